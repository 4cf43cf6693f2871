"""The campaign's screens: the list, a new campaign, and the log."""
