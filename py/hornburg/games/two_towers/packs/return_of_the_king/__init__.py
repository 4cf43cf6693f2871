TITLE = "The Return of the King"
