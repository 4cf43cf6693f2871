import json
from pathlib import Path

from hornburg.kernel.manifest import Manifest, Option, Scenario, Seat, Tool

#: A file for each scenario, named by its id.
SCENARIO_FILES = Path(__file__).with_name("scenarios")


def _scenarios() -> tuple[Scenario, ...]:
    found = {it.stem: json.loads(it.read_bytes()) for it in sorted(SCENARIO_FILES.glob("*.json"))}
    in_order = sorted(found.items(), key=lambda it: it[1]["order"])
    return tuple(Scenario(key, it["title"], it["story"], it["length"]) for key, it in in_order)


MANIFEST = Manifest(
    id="strategy-battle",
    title="Strategy Battle Game",
    kind="Miniatures wargame",
    blurb="Eleven battles of Rohan on a measured table, and points battles with your own army.",
    credit="After the Middle-earth Strategy Battle Game, 2024 edition, by Games Workshop.",
    players="1–8",
    length="30 min–4 h",
    weight=4,
    order=5,
    seats=(Seat("good", "Good"), Seat("evil", "Evil")),
    scenarios=_scenarios(),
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
            help="It can also be ended by agreement.",
        ),
        Option("armies", "Armies", None, added=True),
        Option("table", "Table", None, added=True),
        Option("battle", "Your own battle", None, added=True),
        Option("stand_ins", "Stand-ins", None, added=True),
    ),
    people_per_seat=4,
    tools=(
        Tool("armies", "Army builder", keeps="army"),
        Tool("editor", "Battle editor", keeps="battle"),
    ),
)
