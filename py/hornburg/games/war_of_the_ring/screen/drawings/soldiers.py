"""Each nation's figures. A Regular is on foot, an Elite is mounted or huge, a Leader has a flag."""

from hornburg.games.war_of_the_ring.screen.drawings.parts import (
    AXE,
    BOW,
    CLEAVER,
    EARS,
    EYES,
    GLARE,
    GREAT_AXE,
    LEGS,
    LOCKS,
    SCIMITAR,
    SPEAR,
    SWORD,
    banner,
    beard,
    cloak,
    head,
    horse,
    red_eye,
    riding,
    robe,
    round_shield,
    short,
    stout,
    tunic,
    white_hand,
    white_tree,
)
from hornburg.games.war_of_the_ring.screen.drawings.pen import (
    BLACK,
    GOLD,
    INK,
    IRON,
    RED,
    STEEL,
    WHITE,
    WOOD,
    at,
    disc,
    fill,
    line,
    rod,
    shade,
)

_BLUE, _TEAL, _SKY, _GREEN, _BROWN = "#2f52b0", "#169683", "#3c97d2", "#3b8f2c", "#96592a"
_YELLOW, _ORANGE, _ORC = "#e3bd2d", "#ee8a30", "#8c9670"

_OF_GONDOR = (
    tunic(_BLUE, STEEL)
    + head()
    + fill(WHITE, "M-14-68q-12-4-11-22 9 5 14 14zM14-68q12-4 11-22-9 5-14 14z")
    + fill(STEEL, "M-16-50v-15q1-15 16-25 15 10 16 25v15l-5-3v-13l-11 3-11-3v13z")
    + EYES
)
_GONDOR_SHIELD = fill(_BLUE, "M-30-46q14-5 28 0v24q-3 12-14 17-11-5-14-17z") + white_tree(-16, -28)
_OF_ROHAN = (
    fill("#eab54a", LOCKS)
    + tunic(_GREEN, GOLD)
    + head()
    + fill(WHITE, "M3-79q-2-20-26-4 12-1 14 8z")
    + fill("#d2b567", "M-16-51v-13a16 16 0 0 1 32 0v13l-5-3v-12h-22v12z")
    + line("#d2b567", 3.5, "M0-67v8")
    + EYES
)
_OF_THE_ELVES = (
    fill("#f6e08a", LOCKS)
    + tunic(_TEAL, GOLD)
    + fill("#f0c59b", EARS)
    + head()
    + fill(GOLD, "M-16-61q0-15 11-20l5-15 5 15q11 5 11 20l-9-7-7 4-7-4z")
    + EYES
)
_OF_THE_NORTH = (
    tunic(_SKY)
    + fill("#cdbb9a", "M-21-42q4-11 21-11t21 11l-8 2-5 5-8-3-8 3-5-5z")
    + head()
    + fill("#6d4326", "M-13-56q13 5 26 0-3 12-13 12t-13-12z")
    + fill("#aab3ba", "M-22-66l7-4q3-13 15-16 12 3 15 16l7 4z")
    + EYES
)
_URUK = (
    tunic(_YELLOW, BLACK)
    + head("#8a6a55")
    + fill(IRON, "M-25-66l10-7q15-15 30 0l10 7-9 1v17l-8-2v-6h-16v6l-8 2v-17z")
    + line(INK, 7, "M-9-63h18")
    + GLARE
)
_ORC_HEAD = (
    fill(_ORC, "M-13-67l-17-7 9 16 8 2zM13-67l17-7-9 16-8 2z")
    + head(_ORC)
    + fill(BLACK, "M-16-62q0-14 11-17l5-13 5 13q11 3 11 17l-16 4z")
    + GLARE
    + line(WHITE, 2.6, "M-5-50v-3M5-50v-3")
)
_OF_HARAD = (
    tunic(_ORANGE, RED)
    + head("#b9794a")
    + fill(RED, "M-16-66q-3-17 16-19 19 2 16 19zM-15-57h30q-2 14-15 17-13-3-15-17z")
    + disc(GOLD, 0, -74, 3.5)
    + EYES
)


def _dwarf(coat: str, hair: str, helm: str) -> str:
    cap = fill(helm, "M-17-66v-6l8-10h18l8 10v6z")
    return stout(coat, GOLD) + short(head(), beard(hair), cap, EYES)


_WARG = (
    fill(
        "#7a6a58",
        "M-32-28l-15-14 18 3q14-8 26-7l8-7 4 4 8-6 3-9 6 9q9 2 11 9l13 5-2 7-12 1 9 5-4 5-17-4"
        "-4 9 5 18h-11l-6-15h-22l-6 6 2 9h-11l-4-13z",
    )
    + line("#ffd23e", 3, "M28-47l4 1")
    + line(WHITE, 2.4, "M44-33v3M39-33v3")
)
_TROLL = (
    rod(WOOD, "M34-26l4-50", 5)
    + fill(IRON, "M30-72l-5-8 5-4-2-9 7 1 5-8 4 9 7 1-3 8 4 7-9 6z")
    + fill("#8b9189", "M-24 0l3-24h17l-1 24zM24 0l-3-24h-17l1 24z")
    + fill("#8b9189", "M-22-24l-2-16-3 14q-8 5-13-2-6-50 24-56h32q22 5 24 46-6 7-13 2l-5 12z")
    + shade("M14-84q24 4 26 46-6 7-13 2l-5 12h-9z")
    + fill(RED, "M-23-32h46l-3 14-11 2-9 8-9-8-11-2z")
    + fill("#8b9189", "M-16-66v-16a16 16 0 0 1 32 0v16q-16 12-32 0z")
    + fill(BLACK, "M-17-78v-6a17 16 0 0 1 34 0v6z")
    + at(0, -19, 1, GLARE)
    + line(INK, 2.4, "M-9-67h18")
    + line(WHITE, 3.4, "M-8-67v-5M8-67v-5")
)
_MUMAK = (
    fill(RED, "M-26-66v-22h30v22z")
    + fill(_ORANGE, "M-32-88l21-20 21 20z")
    + fill(
        "#9a948c",
        "M-38 0l-2-42q2-28 32-28h16q8-10 20-6 14 6 13 28 0 22 7 32l-7 4q-11-10-13-28l-8 4 1 36h-14"
        "l-3-20h-25l-3 20z",
    )
    + fill(_ORANGE, "M-29-67l31-3v34l-8-5-8 5-8-5-7 5z")
    + fill("#7f7972", "M18-70q-16-2-14 16 2 14 13 14 5-14 1-30z")
    + rod(WHITE, "M28-44q12 12 24-4")
    + line(INK, 3.4, "M31-59v.5")
)
WINGS = fill(
    "#463c4c",
    "M-8-48q-12-34-36-46 3 22-2 48 8-6 13 4 7-5 11 8z"
    "M8-48q12-34 36-46-3 22 2 48-8-6-13 4-7-5-11 8z",
)
WRAITH = robe(BLACK) + line("#6b6274", 1.6, "M-8-38l-4 32M4-36l2 30")

_HORSE_HEAD = fill(WHITE, "M-8 9q0-14 8-17l1-3 3 3 8 8-2 4-7-3 1 8z")
_STAR = fill(WHITE, "M0-11l3 8 8 3-8 3-3 8-3-8-8-3 8-3z")

SOLDIERS = {
    "gondor-regular": SPEAR + LEGS + _OF_GONDOR + _GONDOR_SHIELD,
    "gondor-elite": riding(horse("#e9e6dc", "#9a9ca3", _BLUE), SWORD, _OF_GONDOR),
    "gondor-leader": banner(_BLUE, white_tree(0, 0)) + cloak(WHITE) + LEGS + _OF_GONDOR,
    "rohan-regular": SPEAR + LEGS + _OF_ROHAN + round_shield(_GREEN, GOLD),
    "rohan-elite": riding(horse("#a8672f", "#f3e2b0", _GREEN), SPEAR, _OF_ROHAN),
    "rohan-leader": banner(_GREEN, _HORSE_HEAD) + cloak("#7d2c3a") + LEGS + _OF_ROHAN,
    "elves-regular": LEGS + _OF_THE_ELVES + BOW,
    "elves-elite": riding(horse(WHITE, "#f6e08a", _TEAL), _OF_THE_ELVES, BOW),
    "elves-leader": banner(_TEAL, _STAR) + cloak("#cfd9d4") + LEGS + _OF_THE_ELVES,
    "north-regular": SWORD + LEGS + _OF_THE_NORTH + round_shield(_SKY, STEEL),
    "north-elite": riding(horse("#6b5646", "#2d241d", _SKY), SPEAR, _OF_THE_NORTH),
    "north-leader": banner(_SKY, rod(WHITE, "M-10 0h20m-6-6l6 6-6 6", 2))
    + cloak("#33424f")
    + LEGS
    + _OF_THE_NORTH,
    "dwarves-regular": AXE + _dwarf(_BROWN, "#5b3a22", "#aab3ba"),
    "dwarves-elite": at(
        0,
        0,
        1.25,
        fill(WHITE, "M-15-54q-14-2-13-22 5 11 16 13zM15-54q14-2 13-22-5 11-16 13z"),
        _dwarf("#b9c0c7", "#2d241d", GOLD),
        GREAT_AXE,
        fill(_BROWN, "M-34-30l11-7 11 7v20l-11 8-11-8z"),
    ),
    "dwarves-leader": at(0, 0, 0.9, banner(_BROWN, fill(GOLD, "M-9-8h18v8h-7v10h-4v-10h-7z")))
    + _dwarf(_BROWN, WHITE, GOLD),
    "isengard-regular": CLEAVER
    + LEGS
    + _URUK
    + fill(BLACK, "M-31-48l13 4 13-4v37l-13 7-13-7z")
    + white_hand(-17, -22),
    "isengard-elite": riding(_WARG, CLEAVER, _URUK, seat=-28),
    "sauron-regular": SCIMITAR
    + LEGS
    + tunic(RED, BLACK)
    + _ORC_HEAD
    + disc(BLACK, -15, -27, 16)
    + red_eye(-15, -27),
    "sauron-elite": _TROLL,
    "nazgul": WINGS
    + WRAITH
    + fill(BLACK, "M-18-48q-3-26 18-40 21 14 18 40-18 9-36 0z")
    + '<path fill="#000" stroke="#8d83a0" d="M-10-53q-1-15 10-22 11 7 10 22-10 5-20 0z"/>'
    + line("#ff4a2e", 3, "M-6-62l3 1M6-62l-3 1")
    + fill(STEEL, "M-3-34h6v26l-3 7-3-7z")
    + rod("#8d939b", "M-9-35h18M0-37v-6", 2),
    "southrons-regular": SPEAR
    + LEGS
    + _OF_HARAD
    + fill(GOLD, "M-16-50l14 22-14 23-14-23z")
    + line(INK, 2.6, "M-16-39q-8 5 0 10t0 11"),
    "southrons-elite": _MUMAK,
}
