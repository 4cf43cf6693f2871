from hornburg.kernel.manifest import Manifest, Option, Scenario, Seat

MANIFEST = Manifest(
    id="helms-deep-cards",
    title="Battle of Helms Deep",
    kind="54-card game",
    blurb="Hearts are the walls, diamonds the archers, and the black cards keep coming.",
    credit="By Henry and Matthew Frigon (2005), who share it freely for non-commercial use.",
    players="1–2",
    length="5 min",
    weight=1,
    order=1,
    seats=(Seat("red", "Red"), Seat("black", "Black")),
    scenarios=(
        Scenario(
            "standard",
            "The Long Night",
            "Red holds the fortress. Black must breach both walls and destroy every archer.",
        ),
    ),
    options=(
        Option("aces", "Aces", "high", (("high", "High"), ("low", "Low"))),
        Option(
            "equal_shots",
            "Equal shot as a last resort",
            True,
            help="With no higher archer, Red may still trade an archer for its equal.",
        ),
    ),
    note=(
        "As written, the game favours Black, who wins eight or nine games in ten. "
        "For a fair contest play a match: two games, with sides swapped."
    ),
)
