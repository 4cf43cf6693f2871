from hornburg.kernel.manifest import Manifest, Option, Prelude, Scenario, Seat

#: In the auction for sides, the seats that bid.
BIDDERS = ("bidder-1", "bidder-2")

MANIFEST = Manifest(
    id="war-of-the-ring",
    title="War of the Ring",
    kind="Grand strategy board game",
    blurb="Hold the West against the Shadow’s hosts while the Ring creeps towards Mount Doom.",
    credit=(
        "After the second edition of the game by Roberto Di Meglio, Marco Maggi and Francesco "
        "Nepitello (Ares Games). Unofficial; the map, the art and the wording are our own."
    ),
    players="1–4",
    length="2–3 hours",
    weight=5,
    order=3,
    seats=(
        Seat("free-peoples", "Free Peoples"),
        Seat("shadow", "Shadow"),
        Seat("gondor", "Gondor", "free-peoples"),
        Seat("rohan", "Rohan", "free-peoples"),
        Seat("witch-king", "Witch-king", "shadow"),
        Seat("saruman", "Saruman", "shadow"),
        Seat("bidder-1", "Player 1"),
        Seat("bidder-2", "Player 2"),
        Seat("partner-1", "Partner 1", "bidder-1"),
        Seat("partner-2", "Partner 2", "bidder-2"),
    ),
    scenarios=(
        Scenario(
            "standard",
            "The War of the Ring",
            "The Fellowship sets out from Rivendell, and the armies of Mordor begin to muster.",
            "2–3 hours",
        ),
    ),
    options=(
        Option(
            "players",
            "Players",
            2,
            ((2, "Two"), (3, "Three"), (4, "Four")),
            "With three, the Witch-king and Saruman share the Shadow. With four, Gondor and Rohan "
            "also share the Free Peoples.",
        ),
        Option("action_tokens", "Action Tokens for the Free Peoples", 0, added=True),
        Option("dwarven_rings", "Dwarven Rings for the Free Peoples", 0, added=True),
        Option("shadow_tokens", "Action Tokens for the Shadow", 0, added=True),
        Option("shadow_rings", "Dwarven Rings for the Shadow", 0, added=True),
        Option("auction", "Bid for sides", "", added=True),
        Option("opener", "Who opens the bidding", "coin", added=True),
    ),
    seating=(
        (2, ("free-peoples", "shadow")),
        (3, ("free-peoples", "witch-king", "saruman")),
        (4, ("gondor", "rohan", "witch-king", "saruman")),
    ),
    secrets=True,
    prelude=Prelude(
        "auction",
        "bidding for sides",
        ((2, BIDDERS), (4, ("bidder-1", "partner-1", "bidder-2", "partner-2"))),
    ),
)
