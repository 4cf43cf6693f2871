"""The rules page, which is imported only when it is opened."""
