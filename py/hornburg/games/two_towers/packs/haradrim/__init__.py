TITLE = "Haradrim"
