TITLE = "Against the Shadow"
