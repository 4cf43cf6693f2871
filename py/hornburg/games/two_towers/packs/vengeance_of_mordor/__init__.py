TITLE = "Vengeance of Mordor"
