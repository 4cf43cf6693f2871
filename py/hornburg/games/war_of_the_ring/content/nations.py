"""The two sides, their eight nations, and the armies they begin with."""

from typing import NamedTuple

FREE, SHADOW = "free-peoples", "shadow"
SIDES = (FREE, SHADOW)
ENEMY = {FREE: SHADOW, SHADOW: FREE}
SIDE_NAMES = {FREE: "Free Peoples", SHADOW: "Shadow"}


class Nation(NamedTuple):
    id: str
    name: str
    adjective: str
    side: str
    #: Steps from At War at set-up.
    steps: int
    active: bool
    #: Regulars, Elites and Leaders in the box. Sauron's Leaders are the Nazgûl.
    figures: tuple[int, int, int]


NATIONS = {
    it.id: it
    for it in (
        Nation("dwarves", "Dwarves", "Dwarven", FREE, 3, False, (5, 5, 4)),
        Nation("elves", "Elves", "Elven", FREE, 3, True, (5, 10, 4)),
        Nation("gondor", "Gondor", "Gondor", FREE, 2, False, (15, 5, 4)),
        Nation("north", "The North", "North", FREE, 3, False, (10, 5, 4)),
        Nation("rohan", "Rohan", "Rohan", FREE, 3, False, (10, 5, 4)),
        Nation("isengard", "Isengard", "Isengard", SHADOW, 1, True, (12, 6, 0)),
        Nation("sauron", "Sauron", "Sauron", SHADOW, 1, True, (36, 6, 8)),
        Nation("southrons", "Southrons & Easterlings", "Southron", SHADOW, 2, True, (24, 6, 0)),
    )
}
NATIONS_OF = {side: tuple(it.id for it in NATIONS.values() if it.side == side) for side in SIDES}

#: The nations that each seat commands.
SEAT_NATIONS = {
    **NATIONS_OF,
    "gondor": ("elves", "gondor"),
    "rohan": ("dwarves", "north", "rohan"),
    "witch-king": ("sauron",),
    "saruman": ("isengard", "southrons"),
}
SEAT_NAMES = {
    **SIDE_NAMES,
    "gondor": "Gondor",
    "rohan": "Rohan",
    "witch-king": "Witch-king",
    "saruman": "Saruman",
}
SIDE_OF = {seat: NATIONS[nations[0]].side for seat, nations in SEAT_NATIONS.items()}

#: Regulars, Elites and Leaders on the board at set-up. The rest are reinforcements.
STARTING_ARMIES = {
    "dwarves": {
        "erebor": (1, 2, 1),
        "ered-luin": (1, 0, 0),
        "iron-hills": (1, 0, 0),
    },
    "elves": {
        "grey-havens": (1, 1, 1),
        "rivendell": (0, 2, 1),
        "woodland-realm": (1, 1, 1),
        "lorien": (1, 2, 1),
    },
    "gondor": {
        "minas-tirith": (3, 1, 1),
        "dol-amroth": (3, 0, 0),
        "osgiliath": (2, 0, 0),
        "pelargir": (1, 0, 0),
    },
    "north": {
        "bree": (1, 0, 0),
        "carrock": (1, 0, 0),
        "dale": (1, 0, 1),
        "north-downs": (0, 1, 0),
        "the-shire": (1, 0, 0),
    },
    "rohan": {
        "edoras": (1, 1, 0),
        "fords-of-isen": (2, 0, 1),
        "helms-deep": (1, 0, 0),
    },
    "isengard": {
        "orthanc": (4, 1, 0),
        "north-dunland": (1, 0, 0),
        "south-dunland": (1, 0, 0),
    },
    "sauron": {
        "barad-dur": (4, 1, 1),
        "dol-guldur": (5, 1, 1),
        "gorgoroth": (3, 0, 0),
        "minas-morgul": (5, 0, 1),
        "moria": (2, 0, 0),
        "mount-gundabad": (2, 0, 0),
        "nurn": (2, 0, 0),
        "morannon": (5, 0, 1),
    },
    "southrons": {
        "far-harad": (3, 1, 0),
        "near-harad": (3, 1, 0),
        "north-rhun": (2, 0, 0),
        "south-rhun": (3, 1, 0),
        "umbar": (3, 0, 0),
    },
}
