"""What builds, draws and measures Hornburg. None of it is shipped."""
