from hornburg.kernel.manifest import Manifest, Option, Scenario, Seat, Tool

_SEATS = ("player-1", "player-2", "player-3", "player-4")

MANIFEST = Manifest(
    id="two-towers",
    title="The Two Towers",
    kind="Co-operative card game",
    blurb="Lead a band of heroes from the plains of Rohan to Shelob's lair, alone or together.",
    credit="After The Lord of the Rings: The Card Game and its saga expansion, "
    "by Fantasy Flight Games.",
    players="1–4",
    length="45–90 min",
    weight=4,
    order=4,
    seats=tuple(Seat(seat, f"Player {seat[-1]}", "fellowship") for seat in _SEATS),
    seating=tuple((players, _SEATS[:players]) for players in (1, 2, 3, 4)),
    scenarios=(
        Scenario(
            "the-uruk-hai",
            "The Uruk-hai",
            "Orcs have carried off your friends. Run them down before they reach Isengard.",
        ),
        Scenario(
            "helms-deep",
            "Helm's Deep",
            "Saruman's host is at the wall. Hold for eight rounds, then ride out.",
        ),
        Scenario(
            "the-road-to-isengard",
            "The Road to Isengard",
            "Rouse the Ents, break the ring of Isengard, and withstand the wizard's voice.",
        ),
        Scenario(
            "the-passage-of-the-marshes",
            "The Passage of the Marshes",
            "Tame Gollum, and follow him over ground that sinks beneath you.",
        ),
        Scenario(
            "journey-to-the-cross-roads",
            "Journey to the Cross-roads",
            "Ambush the Haradrim in Ithilien before too many of them reach the Black Gate.",
        ),
        Scenario(
            "shelobs-lair",
            "Shelob's Lair",
            "Climb to Cirith Ungol behind a guide who means to betray you.",
        ),
    ),
    options=(
        Option("players", "Players", 1, ((1, "One"), (2, "Two"), (3, "Three"), (4, "Four"))),
        Option(
            "mode",
            "Mode",
            "normal",
            (("normal", "Normal"), ("easy", "Easy")),
            "Easy mode leaves out the hardest encounter cards, and each hero starts with a "
            "resource.",
        ),
        Option("decks", "Decks", None),
        Option(
            "ring_bearer",
            "Ring-bearer",
            "frodo-land-of-shadow",
            (
                ("frodo-land-of-shadow", "Land of Shadow"),
                ("frodo-black-riders", "Black Riders"),
                ("frodo-road-darkens", "Road Darkens"),
                ("frodo-mountain-of-fire", "Mountain of Fire"),
            ),
            "Which box's Frodo carries the Ring in the last three scenarios.",
        ),
        Option("campaign", "Campaign", None),
    ),
    secrets=True,
    tools=(Tool("decks", "Deck builder", "deck"), Tool("campaign", "Campaign", "campaign")),
)
