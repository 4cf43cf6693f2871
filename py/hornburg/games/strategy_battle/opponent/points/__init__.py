"""What the points battles share: the clock, the score, details for objectives, and setting up."""
