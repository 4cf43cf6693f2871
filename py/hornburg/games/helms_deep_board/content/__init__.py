"""The figures in the box, and our three missions."""
