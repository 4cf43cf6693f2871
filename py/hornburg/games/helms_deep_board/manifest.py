from hornburg.kernel.manifest import Manifest, Option, Scenario, Seat, Tool

MANIFEST = Manifest(
    id="helms-deep-board",
    title="The Battle of Helm’s Deep",
    kind="Family board game",
    blurb="Roll the die, climb the ladders, storm the gates. Then build a castle of your own.",
    credit="After the LEGO game 50011 (2013). Unofficial; the missions and the art are our own.",
    players="1–4",
    length="5–35 min",
    weight=2,
    order=2,
    seats=(Seat("uruk-hai", "Uruk-hai"), Seat("rohirrim", "Rohirrim")),
    scenarios=(
        Scenario(
            "first-skirmish",
            "First Skirmish",
            "Scouts of Isengard have raised a ladder. Gimli and Legolas run to meet them.",
            "5–10 min",
        ),
        Scenario(
            "fight-for-the-gates",
            "Fight for the Gates",
            "The Uruk-hai march up the causeway. Three of them together can break the gates.",
            "15–20 min",
        ),
        Scenario(
            "battle-of-the-hornburg",
            "Battle of the Hornburg",
            "The whole army has come. If one Uruk stands at the top of the keep, Rohan falls.",
            "20–35 min",
        ),
    ),
    options=(
        Option(
            "handicap",
            "Help for a younger player",
            "none",
            (
                ("none", "None"),
                ("rohirrim-little", "Rohirrim, a little"),
                ("rohirrim-lot", "Rohirrim, a lot"),
                ("uruk-hai-little", "Uruk-hai, a little"),
                ("uruk-hai-lot", "Uruk-hai, a lot"),
            ),
            "A little: every roll to move goes one space further. "
            "A lot: also, the first Skull of each turn is rolled again.",
        ),
        Option(
            "new_battle_plans",
            "New Battle Plans",
            False,
            help="Both sides rearrange their figures first, and Éowyn and Haldir may join.",
        ),
        Option(
            "advance",
            "Chargers & Berserkers Advance!",
            False,
            help="They lose their charge, but may take a step after every Sword they roll.",
        ),
        Option("mission", "Your own mission", None),
    ),
    people_per_seat=2,
    tools=(Tool("editor", "Mission editor", keeps="mission"),),
    note=(
        "The three missions, the die and the archery range are our reconstruction, not the "
        "poster in the box. If you own the set, you can correct them in the mission editor."
    ),
)
