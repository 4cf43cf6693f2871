"""What the miniatures are made of. A Man stands on the origin, and his eyes are 62 units up."""

from hornburg.games.war_of_the_ring.screen.drawings.pen import (
    GOLD,
    INK,
    IRON,
    SKIN,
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

LEGS = fill("#43301f", "M-15 0l3-5v-12h9v17zM15 0l-3-5v-12h-9v17z")
EYES = line(INK, 3.4, "M-5.5-62v1M5.5-62v1")
GLARE = line("#ffd23e", 3, "M-9-64l5.5 2M9-64l-5.5 2")
FRINGE = "M-16-59a16 19 0 1 1 32 0q-8-4-16-14-8 10-16 14z"
LOCKS = "M-19-40l1-23a18 18 0 0 1 36 0l1 23z"
EARS = "M-14-65l-11-6 5 13 6 1zM14-65l11-6-5 13-6 1z"

SWORD = fill(STEEL, "M22-36v-46l4.5-9 4.5 9v46z") + rod(GOLD, "M18-35h17M26.5-33v9")
SPEAR = rod(WOOD, "M26-2v-80") + fill(STEEL, "M26-104l6 16-6 8-6-8z")
AXE = rod(WOOD, "M28-4v-64") + fill(STEEL, "M28-66l14-9q8 16-1 30l-13-10z")
GREAT_AXE = rod(WOOD, "M30-3v-72") + fill(STEEL, "M30-68l13-11q9 16 0 32l-13-11-12 10q-7-15 0-30z")
BOW = line(WHITE, 1.5, "M22-86V-8") + rod("#d9a75a", "M22-88q2 8 9 17 12 24 0 48-7 9-9 17")
CLEAVER = fill("#aeb4bb", "M22-32v-54h19l-9 9v45z") + rod(IRON, "M27-31v9")
SCIMITAR = fill("#aeb4bb", "M23-32q-3-32 17-54l2 18-5-1q-7 16-6 37z") + rod(IRON, "M27-31v9")


def tunic(colour: str, belt: str = WOOD) -> str:
    body = fill(colour, "M-18-12l2-33q16-11 32 0l2 33q-18 6-36 0z")
    return body + line(belt, 4, "M-15-24h30") + shade("M8-49l8 4 2 33-10 3z")


def robe(colour: str) -> str:
    return fill(colour, "M-23 0l7-45q16-11 32 0l7 45q-23 5-46 0z") + shade("M7-49l9 4 7 45-13 2z")


def cloak(colour: str) -> str:
    return fill(colour, "M-14-50q-13 16-15 47h58q-2-31-15-47z")


def head(skin: str = SKIN) -> str:
    return disc(skin, 0, -62, 15)


def round_shield(colour: str, boss: str) -> str:
    return disc(colour, -15, -29, 16) + disc(boss, -15, -29, 5)


def banner(colour: str, device: str) -> str:
    """`device` is drawn about the origin."""
    cloth = fill(colour, "M24-116h-48l9 14-9 14h48z")
    return rod(WOOD, "M25-2v-116") + cloth + at(6, -102, 1, device)


def white_tree(x: int, y: int) -> str:
    return line(WHITE, 2.2, f"M{x} {y + 9}v-18m0 12l-7-7m7 7l7-7m-7 1l-4-6m4 6l4-6m-8 16h8")


def white_hand(x: int, y: int) -> str:
    fingers = line(WHITE, 2.6, f"M{x} {y}v-11m-5 2l3 9m7-9l-3 9m-10-3l7 5h3")
    return fingers + line(WHITE, 7, f"M{x} {y}v1")


def red_eye(x: int, y: int) -> str:
    return fill("#ffb03a", f"M{x - 10} {y}q10-12 20 0-10 12-20 0z") + line(
        INK, 3, f"M{x} {y - 4}v8"
    )


def horse(coat: str, mane: str, cloth: str) -> str:
    return (
        fill(mane, "M-30-38q-16 0-14 28 9-6 13-20zM22-71q-16 6-18 28h8z")
        + fill(
            coat,
            "M-33-30q0-14 16-14h25l11-21 5-10 4 9q10 6 17 20l-3 6-6-1-8-5-4 18q-1 7-5 10l2 18h-9"
            "l-4-16h-24l-5 6 1 10h-9l-3-13 3-7q-3-4-3-10z",
        )
        + line(INK, 3, "M31-56v.5")
        + fill(cloth, "M-21-44h31l-2 23h-27z")
    )


def riding(mount: str, *rider: str, seat: int = -30) -> str:
    return mount + at(-6, seat, 0.8, *rider) + rod("#43301f", f"M-3 {seat - 8}l3 16h4", 5)


def short(*parts: str) -> str:
    """A Dwarf's or a Hobbit's head and shoulders, which are lower than a Man's."""
    return at(0, 16, 1, *parts)


def stout(colour: str, belt: str = WOOD) -> str:
    boots = fill("#43301f", "M-19 0l3-9h13v9zM19 0l-3-9h-13v9z")
    body = fill(colour, "M-23-6l3-26q20-11 40 0l3 26q-23 5-46 0z")
    return boots + body + line(belt, 4, "M-20-14h40")


def beard(colour: str) -> str:
    return fill(colour, "M-16-61q7 8 16 4 9 4 16-4 4 25-16 36-20-11-16-36z")
