"""Build, serve and simulate. Never shipped to the browser."""
