"""A random game lasts some 60 turns. The soak plays them out; the contract suite stops sooner."""

TURN_LIMITS = {"standard": 20}
OPTIONS = [
    {
        "players": 4,
        "action_tokens": 7,
        "dwarven_rings": 2,
        "shadow_tokens": "unlimited",
        "shadow_rings": 3,
    },
    {"auction": "tokens"},
    {"auction": "rings", "players": 4},
]
