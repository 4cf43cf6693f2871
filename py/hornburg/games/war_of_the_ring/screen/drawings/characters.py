"""The Companions, the Minions and the Ring-bearers."""

from hornburg.games.war_of_the_ring.screen.drawings.parts import (
    BOW,
    EARS,
    EYES,
    FRINGE,
    GREAT_AXE,
    LEGS,
    LOCKS,
    SWORD,
    beard,
    cloak,
    head,
    red_eye,
    robe,
    round_shield,
    short,
    stout,
    tunic,
    white_tree,
)
from hornburg.games.war_of_the_ring.screen.drawings.pen import (
    BLACK,
    FIRE,
    GOLD,
    INK,
    IRON,
    RED,
    SKIN,
    STEEL,
    WHITE,
    WOOD,
    at,
    disc,
    fill,
    line,
    rod,
    wash,
)
from hornburg.games.war_of_the_ring.screen.drawings.soldiers import WINGS, WRAITH

_DARK_HAIR, _ELVEN_CLOAK = "#3b2a1c", "#5f7a55"
_LONG_BEARD = "M-15-59q7 6 15 2 8 4 15-2 2 24-15 39-17-15-15-39z"
_SHORT_BEARD = "M-15-60q3 7 8 6 7-4 14 0 5 1 8-6 0 16-15 17-15-1-15-17z"
_TO_THE_COLLAR = "M-19-47l1-16a18 18 0 0 1 36 0l1 16z"
_CURLS = (
    "M-15-58q-7-3-4-10-2-9 6-10 3-8 11-5 8-4 12 3 9 0 8 10 5 8-3 12 0-7-5-10-4 3-8-1-5 4-10 0"
    "-6 3-7 11z"
)


def _hobbit(hair: str, coat: str, mantle: str, *more: str) -> str:
    return (
        fill(mantle, "M-12-34q-11 10-12 29h48q-1-19-12-29z")
        + fill(SKIN, "M-16 0q0-5 6-5v-5h8v10zM16 0q0-5-6-5v-5h-8v10z")
        + fill(coat, "M-13-9l1-22q12-8 24 0l1 22q-13 4-26 0z")
        + short(head(), fill(hair, _CURLS), EYES, line(INK, 1.6, "M-3-54q3 2 6 0"))
        + "".join(more)
    )


def _man(hair: str) -> str:
    return head() + fill(hair, FRINGE) + fill(hair, _SHORT_BEARD) + EYES


_DAGGER = fill(STEEL, "M18-22v-24l3.5-7 3.5 7v24z") + rod(GOLD, "M16-21h11M21.5-20v6", 2)

FRODO = _hobbit(
    _DARK_HAIR, "#8c3a2a", _ELVEN_CLOAK, '<circle cy="-21" r="4" fill="none" stroke="#ffd23e"/>'
)
SAM = (
    fill(WOOD, "M-24-14v-28q0-8 10-8h14v36z")
    + disc(IRON, -24, -24, 7)
    + _hobbit("#c98a3c", "#b5a171", _ELVEN_CLOAK)
)

CHARACTERS = {
    "gandalf-the-grey": rod(WOOD, "M29-1v-84q-7-6 0-13 6 4 3 10")
    + robe("#8d9199")
    + fill("#cfd0cf", LOCKS)
    + head()
    + fill("#dcdcd8", _LONG_BEARD)
    + EYES
    + fill("#66758c", "M-28-66q6-6 15-8l8-26 17-8-7 12 8 22q9 2 15 8-28 4-56 0z"),
    "gandalf-the-white": wash("#fff3b0", 0.75, "M29-112l4 14 14 4-14 4-4 14-4-14-14-4 14-4z")
    + rod(WHITE, "M29-1v-86l-4-7 4-8 4 8-4 7")
    + cloak("#e4ecf5")
    + robe("#fff")
    + fill("#fff", LOCKS)
    + head()
    + fill("#fff", FRINGE)
    + fill("#fff", _LONG_BEARD)
    + EYES,
    "strider": SWORD
    + cloak("#3c5540")
    + LEGS
    + tunic("#5b4632", INK)
    + fill("#3c5540", "M-20-47q-5-28 20-40 25 12 20 40-20 8-40 0z")
    + _man(_DARK_HAIR)
    + disc(STEEL, 0, -38, 3),
    "aragorn": SWORD
    + cloak(RED)
    + LEGS
    + tunic("#1f2740", GOLD)
    + at(0, -30, 0.9, white_tree(0, 0))
    + fill(_DARK_HAIR, _TO_THE_COLLAR)
    + _man(_DARK_HAIR)
    + fill(WHITE, "M-15-70q-11-6-10-24 10 6 13 16zM15-70q11-6 10-24-10 6-13 16z")
    + fill(GOLD, "M-16-69l-1-14 9 5 8-15 8 15 9-5-1 14q-16-4-32 0z"),
    "boromir": cloak("#5a2333")
    + LEGS
    + tunic("#8f2f3c", GOLD)
    + fill("#a3672e", _TO_THE_COLLAR)
    + _man("#a3672e")
    + round_shield("#43301f", STEEL)
    + fill(WHITE, "M12-44q20 4 18-26l14 4q-2 34-31 27z")
    + line(GOLD, 3, "M31-66l11 3"),
    "legolas": LEGS
    + tunic("#5f9447")
    + fill("#f6e08a", LOCKS)
    + fill(SKIN, EARS)
    + head()
    + fill("#f6e08a", FRINGE)
    + EYES
    + BOW,
    "gimli": stout("#6d4326", GOLD)
    + short(
        head(),
        beard("#d4621f"),
        fill("#a99a7c", "M-17-66a17 17 0 0 1 34 0z"),
        line(GOLD, 3.4, "M-15-68h30M0-69v-12"),
        EYES,
    )
    + GREAT_AXE,
    "meriadoc": _hobbit("#d9a441", "#e0b92e", "#2f7a35", _DAGGER),
    "peregrin": _hobbit(
        "#8f4f24", "#1f2740", "#3f63b8", at(0, -18, 0.65, white_tree(0, 0)), _DAGGER
    ),
    "gollum": rod("#bdb99c", "M-8-14l-15-9-3 21h-5M8-14l15-9 3 21h5M-7-28l-4 26M7-28l4 26", 4)
    + fill("#bdb99c", "M-11-9q-3-24 11-26 14 2 11 26z")
    + short(
        fill("#cfcbb0", EARS),
        head("#cfcbb0"),
        disc("#d8f1f7", -6.5, -63, 5.5),
        disc("#d8f1f7", 6.5, -63, 5.5),
        line(INK, 3, "M-6-63v.5M6-63v.5"),
        line(INK, 1.4, "M-6-53q6 3 12 0M-4-77q-8 0-11 8M3-77q8-3 12 6"),
    ),
    "saruman": rod(BLACK, "M29-1v-84m-6-16l2 15h8l2-15")
    + disc(WHITE, 29, -93, 4)
    + robe("#e6e2d6")
    + line("#b58ad1", 2, "M-14-22l-3 18")
    + line("#6fb9c9", 2, "M13-24l3 20")
    + fill("#eeeade", "M-20-30l2-33a18 18 0 0 1 36 0l2 33z")
    + head("#e4c0a0")
    + fill("#eeeade", "M-11-55q11-5 22 0-2 22-11 34-9-12-11-34z")
    + line("#4a4650", 3, "M-5-53q5-3 10 0M0-49v13")
    + EYES
    + line(INK, 2.6, "M-11-69l8 3.5M11-69l-8 3.5")
    + disc("#2a1f45", -22, -30, 10)
    + wash(FIRE, 1, "M-28-30q6-7 12 0-6 7-12 0z"),
    "witch-king": WINGS
    + WRAITH
    + fill(FIRE, "M23-36q-7-18-1-28-3-14 7-32 0 14 6 22-2 8 1 14 1 12-5 24z")
    + rod(STEEL, "M27-26v-52m-8 43h16", 2)
    + fill(BLACK, "M-18-47q-2-20 4-28h28q6 8 4 28-18 8-36 0z")
    + fill("#b4bcc6", "M-16-68l-7-26 11 13 2-16 6 13 4-24 4 24 6-13 2 16 11-13-7 26-16 4z")
    + line("#ff4a2e", 3.4, "M-8-59l4 1.5M8-59l-4 1.5"),
    "mouth-of-sauron": cloak("#6e1511")
    + robe(BLACK)
    + red_eye(0, -28)
    + head("#d6d0bf")
    + fill(IRON, "M-17-50l-2-20-5-22 13 11 3-15 8 10 8-10 3 15 13-11-5 22-2 20-4-11h-26z")
    + line(GOLD, 1.6, "M-12-68h24M0-68v-12")
    + fill("#f1e6b8", "M-10-57h20q-2 9-10 9t-10-9z")
    + line(INK, 1.2, "M-5-57v7M0-57v9M5-57v7"),
}
