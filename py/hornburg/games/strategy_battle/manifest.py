from hornburg.kernel.manifest import Manifest, Option, Scenario, Seat

MANIFEST = Manifest(
    id="strategy-battle",
    title="Strategy Battle Game",
    kind="Miniatures wargame",
    blurb="Eleven battles of Rohan on a measured table, from a village raid to the whole siege.",
    credit="After the Middle-earth Strategy Battle Game, 2024 edition, by Games Workshop.",
    players="1–8",
    length="30 min–4 h",
    weight=4,
    order=5,
    seats=(Seat("good", "Good"), Seat("evil", "Evil")),
    scenarios=(
        Scenario(
            "rampage-over-rohan",
            "Rampage over Rohan",
            "Dunlendings raid a village, with ten turns to set three of five houses alight.",
            "45 min",
        ),
        Scenario(
            "the-prince-of-rohan",
            "The Prince of Rohan",
            "Théodred raids a sleeping camp, to ride down five tents and its banner.",
            "40 min",
        ),
        Scenario(
            "the-fords-of-isen",
            "The Fords of Isen",
            "Saruman’s army has one order: kill the prince. Rohan must hold the river.",
            "90 min",
        ),
        Scenario(
            "ambush-at-night",
            "Ambush at Night",
            "Éomer’s riders close on Uglúk’s camp, while two Hobbits crawl for Fangorn.",
            "45 min",
        ),
        Scenario(
            "warg-attack",
            "Warg Attack",
            "Sharku’s pack catches the King on the road, and wants three Heroes dead.",
            "45 min",
        ),
        Scenario(
            "walls-of-helms-deep",
            "Walls of Helm’s Deep",
            "Elves hold the Deeping Wall, and must kill 35 before a charge reaches the culvert.",
            "60 min",
        ),
        Scenario(
            "ride-out-from-helms-deep",
            "Ride Out from Helm’s Deep",
            "Eight riders against twenty-five Uruk-hai, until one side is gone.",
            "30 min",
        ),
        Scenario(
            "eomers-return",
            "Éomer’s Return",
            "At first light Gandalf and Éomer charge down on the pikes of Isengard.",
            "45 min",
        ),
        Scenario(
            "siege-of-helms-deep",
            "Siege of Helm’s Deep",
            "The whole fortress: 233 models, ladders, charges, a ballista and seven objectives.",
            "4 h",
        ),
        Scenario(
            "paths-of-the-druadan",
            "Paths of the Drúadan",
            "Guided by the Woses, half the Rohirrim must get through a forest full of Orcs.",
            "45 min",
        ),
        Scenario(
            "ride-of-the-rohirrim",
            "Ride of the Rohirrim",
            "Théoden charges Gothmog’s army on the Pelennor, and then the Mûmakil come.",
            "2 h",
        ),
    ),
    options=(
        Option(
            "general",
            "Rohan has a General",
            True,
            help='Riders who charge within 12" of their leader gain +1 Fight Value.',
        ),
        Option(
            "turns",
            "Length of the Siege",
            15,
            ((12, "12 turns"), (15, "15 turns"), (20, "20 turns"), (30, "30 turns")),
            help="Only the Siege of Helm’s Deep uses this. It can also be ended by agreement.",
        ),
    ),
    people_per_seat=4,
)
