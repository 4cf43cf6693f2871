"""The core set's four teaching decks. They alone are legal with 30 cards."""

#: By sphere: the number of its first hero, of its first other card, and the copies of each card
#: from there on. Each deck also has one Gandalf.
_LISTS = {
    "Leadership": (1, 13, "322322122222121"),
    "Tactics": (4, 28, "332132222112221"),
    "Spirit": (7, 43, "232222223211221"),
    "Lore": (10, 58, "321223222212212"),
}

#: By sphere, the codes of the heroes and the copies of the cards.
TEACHING = {
    sphere: (
        tuple(f"01{hero + n:03}" for n in range(3)),
        {f"01{first + n:03}": int(it) for n, it in enumerate(copies)} | {"01073": 1},
    )
    for sphere, (hero, first, copies) in _LISTS.items()
}
