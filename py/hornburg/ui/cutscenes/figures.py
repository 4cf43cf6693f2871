"""Silhouettes in `currentColor`. Each faces right, feet at the origin; a man is 100 tall."""


def _solid(path: str) -> str:
    return f'<path fill="currentColor" d="{path}"/>'


def _limb(width: float, path: str) -> str:
    return f'<path fill="none" stroke="currentColor" stroke-width="{width}" d="{path}"/>'


def _ball(x: float, y: float, radius: float) -> str:
    return f'<circle fill="currentColor" cx="{x}" cy="{y}" r="{radius}"/>'


def _at(transform: str, *parts: str) -> str:
    return f'<g transform="{transform}">{"".join(parts)}</g>'


def _blade(x: int, y: int, turn: int, length: int = 44) -> str:
    edge = _solid(f"M-2-5v-{length - 6}l2-7 2 7v{length - 6}z") + _limb(2.4, "M-7-5H7M0-5V7")
    return _at(f"translate({x} {y}) rotate({turn})", edge)


def _spear(x: int, y: int, turn: int, length: int = 80, butt: int = 55) -> str:
    head = _solid(f"M0-{length + 15}l3.5 11-3.5 6-3.5-6z")
    return _at(f"translate({x} {y}) rotate({turn})", _limb(2, f"M0 {butt}V-{length}"), head)


_STAND = _limb(9, "M-4-46l-4 22M4-46l6 21") + _limb(6.5, "M-8-24l-4 21h4M10-25l1 22h5")
_STRIDE = _limb(9.5, "M-4-46l-9 20M4-46l14 17") + _limb(6.5, "M-13-26l-12 23h4M18-29l1 26h6")
_TRUNK = _solid("M-4-84h8l9 6-4 22 5 20q-14 5-28 0l5-20-4-22z")
_HEAD = _ball(1, -90, 6.5) + _solid("M6-93l3.5 5-4 1z")
_HELM = _HEAD + _solid("M-7-83l1-11q2-5 7-9 5 4 7 10z")
_PLUME = _solid("M1-101q-9-9-17 1-3 7-10 9 12 2 16-5 4-4 11-2z")
_HAIR = _HEAD + _solid("M5-96q-9-5-13 4-1 9-9 14 10 1 16-5z")
_CROWN = _HAIR + _solid("M-6-94l-2-11 5 5 4-8 4 8 5-5-2 11z")
_CLOAK = _solid("M-2-83q-12 1-16 16-5 22-22 42 8-1 10 5 7-3 11 3 6-5 14-2z")
_ROBE = _solid("M-4-84h8l9 6q1 40 9 78h-50q13-36 15-78z")
_RAISED = _limb(6, "M9-77l13-8 5-15")
_HOLDING = _limb(6, "M9-77l8 14 10-3")
_HANGING = _limb(6, "M-10-77l-6 16 3 14")
_SHIELD = _ball(-11, -60, 15)
_BOW = _limb(6, "M8-78l26-5M-8-78l-14-4 20-3") + _limb(2.6, "M22-118q4 6 9 12 10 22 3 44-3 8-4 15")
_BOW += _limb(0.9, "M22-118L-2-84l32 37") + _limb(1.4, "M-2-84l50-3")
_MAN = _STAND + _TRUNK
_BRUTE = _STRIDE + _solid("M-8-86h16l12 7-7 24 5 21q-18 6-35 0l5-21-7-22z")
_BRUTE += _ball(4, -90, 7.5) + _solid("M-9-87l4-9 6-3 1-8 5 8 6 3 6 6-7 1 1 8-9-1z")
_SLAB = _solid("M-30-82l9 5 10-5v44l-10 9-9-9z")
_HAT = _solid("M-16-93l11-4q2-14-5-24 13 7 17 23l12 4z")
_BEARD = _solid("M2-88l8 1q2 12-3 21-5-8-5-22z")
_STAFF = _limb(2.8, "M30 0l1-112q-5-5-1-11m1 11q6-4 3-11")

_HORSE = (
    _solid(
        "M-45-55c3-13 19-14 32-10 10 3 20 2 28-4 8-10 16-22 29-25l1-9 5 8c6 3 13 16 19 24"
        "q-1 8-8 6-9-3-14-10c-4 7-5 17-8 25-2 8-9 13-17 14-14 3-30 1-40-3-8 3-20 1-25-5z"
    )
    + _solid("M44-95q-12-5-22 1l5 2q-10 0-17 7l7 1q-9 3-13 11l14 3z")
    + _solid("M-42-61c-14-11-26 0-44-5 5 7 10 7 14 8l-9 9c18 3 25-7 37-5z")
)
_GALLOP = _limb(10, "M29-46l17 9M24-43l13 15M-34-48l-10 17M-28-45l8 17")
_GALLOP += _limb(4.6, "M46-37l17 9 7 5M37-28l-7 13-6 3M-44-31l-12 4-14 17M-20-28l-11 10 5 16")
_ON_HIND = _limb(10, "M29-46l19-2M24-43l17 9M-34-48l-12 14M-29-45l-2 19")
_ON_HIND += _limb(4.6, "M48-48l6 15-3 5M41-34l-1 15-5 4M-46-34l-14 2-10 16M-31-26l-15 6-5 15")
_SEATED = _solid("M-14-62l4-24q3-10 12-11l9 5-1 30z") + _limb(7.5, "M-2-64l13 14-5 16h5")
_STREAMING = _solid("M2-97q-14-3-26 4-12 6-28 3 6 6 13 7l-7 7q22 4 38-8z")
_RIDER = _HORSE + _SEATED + _STREAMING
_ALOFT = _limb(5.5, "M7-91l15-3 8-14")
_WOLF = _solid(
    "M-44-44q6-13 26-11l14-8 3 4 9-7 2 5 10-4 1 4 13 1 4-10 5 11q9 3 22 12l-2 5-15-2 11 9-4 3"
    "-19-7q-8 12-24 13-18-1-30-6-18 3-26-12zM-42-50q-16-6-32 6 18 2 31 2z"
)
_WOLF += _limb(8, "M20-36l19 12M12-34l6 16M-34-40l-10 16M-26-38l5 16")
_WOLF += _limb(4.5, "M39-24l18 8M18-18l-8 12h5M-44-24l-12 3-10 13M-21-22l-9 9 5 11")


def _rearing(*rider: str) -> str:
    """The rider leans forward, so as to sit upright."""
    upright = _at("rotate(14 -4 -62) translate(-6 -2)", _SEATED, _STREAMING, _ALOFT, *rider)
    return _at("translate(0 -22) rotate(-24)", _HORSE, _ON_HIND, upright)


FIGURES = {
    "spearman": _MAN + _HELM + _PLUME + _SHIELD + _HOLDING + _spear(27, -66, 4, 62, 64),
    "swordsman": _STRIDE + _TRUNK + _HELM + _SHIELD + _RAISED + _blade(27, -100, 18),
    "archer": _MAN + _HAIR + _BOW + _limb(5, "M-12-62l-7-28"),
    "captain": _MAN + _HAIR + _CLOAK + _HANGING + _RAISED + _blade(27, -100, 8, 54),
    "king": _MAN + _CROWN + _CLOAK + _HANGING + _RAISED + _blade(27, -100, 8, 54),
    "mourner": _ROBE + _solid("M-8-80q-3-16 9-17 11 2 11 14z") + _limb(6, "M8-76l5 15 8-2"),
    "herald": _MAN
    + _HELM
    + _CLOAK
    + _limb(6, "M9-77l13-3-2-12")
    + _solid("M7-90q20 0 27-24l12 9q-14 22-39 18z"),
    "wizard": _ROBE + _HAIR + _HAT + _BEARD + _CLOAK + _HOLDING + _STAFF,
    "sorcerer": _ROBE
    + _HAIR
    + _BEARD
    + _limb(5, "M8-78l13 5 9-12M-9-78l-14 3-10-12")
    + _limb(1.6, "M-33-87l-6-4m6 4l-3-7m3 7l1-7")
    + _solid("M8-80l14 5 4-4q2 18-4 30l-12-16zM-8-80l-15 3-5-4q-2 20 5 32l13-16z")
    + _limb(2.6, "M26 0l5-124m0 0l-5-6 1-8m4 14l6-6v-8"),
    "hobbit": _at("scale(.68 .56)", _STAND, _TRUNK, _CLOAK, _HOLDING, _ball(-15, -68, 12))
    + _ball(1, -52, 6)
    + _ball(-2, -55, 5)
    + _limb(1.6, "M19 0V-58"),
    "dwarf": _at("scale(1.1 .68)", _STAND, _TRUNK, _HANGING, _RAISED)
    + _ball(1, -62, 8)
    + _solid("M2-60h10q3 14-4 24z")
    + _solid("M26-92q-9-2-12-8-5 12 2 22 3-6 11-7zM30-92q8-3 10-10 8 11 2 23-4-6-11-6z")
    + _limb(2.6, "M31-50l-3-48"),
    "uruk": _BRUTE + _SLAB + _limb(7.5, "M14-77l13-8 3-14") + _solid("M28-96l5-44 17 2-9 7-6 36z"),
    "pikeman": _BRUTE + _limb(7.5, "M14-77l6 15 9-4") + _spear(29, -66, 10, 100, 60),
    "torchbearer": _BRUTE + _limb(7.5, "M14-77l13-8 3-14") + _limb(3.4, "M29-92l5-32"),
    "wraith": _solid(
        "M-8-84q0-16 9-20 10 6 9 19l8 8 14 14-3 12-11-9q1 30 10 60l-10-5-5 5-8-6-8 6-9-6-9 6-7-5"
        "-14 4q20-30 22-72z"
    )
    + _blade(31, -60, 14, 52),
    "fallen": _at("translate(46 -9) rotate(-88)", _STAND, _TRUNK, _HELM, _HANGING),
    "horse": _HORSE + _GALLOP,
    "rider": _RIDER
    + _GALLOP
    + _at("translate(4 -13)", _HELM, _PLUME)
    + _limb(5.5, "M7-91l8 10 10-3")
    + _spear(25, -84, 48, 70, 45),
    "horse-lord": _rearing(_blade(30, -108, 22, 48), _at("translate(4 -13)", _HELM, _PLUME)),
    "white-rider": _rearing(_limb(2.6, "M25-84l14-64"), _at("translate(4 -13)", _HAIR, _BEARD)),
    "warg": _WOLF,
    "warg-rider": _WOLF
    + _at("translate(-2 10)", _SEATED, _ALOFT, _blade(30, -108, 40, 36), _ball(7, -101, 7)),
}
