TITLE = "Angmar Awakened"
