TITLE = "The Ring-maker"
