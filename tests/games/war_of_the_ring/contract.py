"""A random game lasts some 60 turns. The soak plays them out; the contract suite stops sooner."""

TURN_LIMITS = {"standard": 20}
