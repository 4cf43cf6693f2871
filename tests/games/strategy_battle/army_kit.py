"""Armies in a line or two: `army("harad", "*haradrim-chieftain, 6 haradrim-warrior+bow")`."""

from pathlib import Path

from hornburg.games.strategy_battle.armies.army import Army, Entry, Warband
from hornburg.games.strategy_battle.armies.legality import problems

FILES = Path(__file__).with_name("army_files")
ESCORT_TEXT = (FILES / "the-kings-escort.txt").read_text("utf-8")
ESCORT_JSON = (FILES / "the-kings-escort.json").read_text("utf-8")


def entry(text):
    count, _, rest = text.partition(" ")
    unit, *options = (rest if count.isdigit() else text).split("+")
    return Entry(unit, int(count) if count.isdigit() else 1, tuple(options))


def army(list_id, *warbands, limit=0, name=""):
    """Each warband is its Captain and then its followers. A star marks the General."""
    bands = []
    for text in warbands:
        captain, *followers = text.removeprefix("*").split(", ")
        head = entry(captain) if captain else None
        bands.append(Warband(head, tuple(map(entry, followers)), text.startswith("*")))
    return Army(list_id, name, limit, tuple(bands))


def faults(it):
    return [problem.text for problem in problems(it)]


ESCORT = army(
    "kingdom-of-rohan",
    "*theoden+snowmane-armoured+heavier-armour, 2 rohan-royal-guard+throwing-spears, "
    "warrior-of-rohan+horn-shield-and-spears, 2 warrior-of-rohan+bow, 5 warrior-of-rohan+shield",
    "erkenbrand, 2 westfold-redshield+throwing-spears, warrior-of-rohan+banner",
    limit=400,
    name="The King’s Escort",
)
