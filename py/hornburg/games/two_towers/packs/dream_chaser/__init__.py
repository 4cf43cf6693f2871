TITLE = "Dream-chaser"
