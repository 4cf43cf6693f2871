"""`make bench`: each figure is a ratio to a yardstick that is measured in the same run."""
