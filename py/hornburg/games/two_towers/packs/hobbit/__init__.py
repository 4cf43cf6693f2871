TITLE = "The Hobbit"
