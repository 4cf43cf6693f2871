TITLE = "Shadows of Mirkwood"
