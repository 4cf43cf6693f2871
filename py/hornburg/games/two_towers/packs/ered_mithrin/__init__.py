TITLE = "Ered Mithrin"
