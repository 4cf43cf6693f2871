"""Orders for several models at once. Each is played as the choices of single models."""
