"""What the points battles share: their armies, deployment, arrivals, scoring and endings."""
