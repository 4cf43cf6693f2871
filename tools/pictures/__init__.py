"""Contact sheets of the app's screens, for looking at: `make pictures`."""
