"""How long events stay on show before play goes on by itself, and what they sound like."""

#: Milliseconds. Whatever is missing is drawn together with what follows it.
PAUSES = {
    "played": 2600,
    "tile": 2000,
    "challenge": 2000,
    "combat-card": 1900,
    "battle-over": 1700,
    **dict.fromkeys(("combat-roll", "hunt-roll", "card-roll", "entered", "mordor"), 1500),
    **dict.fromkeys(("battle", "leader-reroll", "revealed", "declared", "fell", "progress"), 1100),
    **dict.fromkeys(("moved", "retreated", "travelled", "separated", "driven", "rolled"), 850),
    **dict.fromkeys(("recruited", "promoted", "advanced", "hid", "corruption", "die-changed"), 700),
    **dict.fromkeys(("lost", "reduced", "passed"), 450),
}
SOUNDS = {
    "crash": ("captured",),
    "magic": ("tile", "entered", "mordor", "elven-ring"),
    "horn": ("battle",),
    "dice": ("rolled", "combat-roll", "leader-reroll", "hunt-roll", "card-roll"),
    "hit": ("lost", "reduced", "fell"),
    "card": ("played", "drew", "discarded", "sealed"),
    "move": ("moved", "retreated", "travelled", "recruited", "advanced", "progress", "declared"),
}
