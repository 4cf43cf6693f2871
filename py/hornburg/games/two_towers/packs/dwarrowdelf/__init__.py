TITLE = "Dwarrowdelf"
