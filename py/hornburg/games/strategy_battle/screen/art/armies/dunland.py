"""The Wild Men: furs, matted hair and whatever comes to hand."""

from hornburg.games.strategy_battle.rules.core.units import Unit
from hornburg.games.strategy_battle.screen.art.miniatures.likeness import (
    CREATURES,
    LIKENESSES,
    PEOPLES,
    Likeness,
)
from hornburg.games.strategy_battle.screen.art.sketch import put, sketch

WILD_MAN = PEOPLES["dunland"] = Likeness(
    locks="wild",
    beard="bushy",
    garb="furs",
    blade="club",
    shield="hide",
    device="hand",
    skin="#dba577",
    hair="#2e2019",
    cloth="#6b4226",
    trim="#a89a84",
    legs="#3d3028",
    field="#6b4226",
)

LIKENESSES["wild-man-chieftain"] = WILD_MAN.but(helm="pelt", cloak="#77746c", cloth="#7c2a20")


LIKENESSES["wild-man-oathmaker"] = WILD_MAN.but(
    beard="long",
    weapon="dagger",
    on_body="blood/3 M-8-62l5 12M0-63l3 13M8-62l1 11",
    hair="#8d8a82",
    cloak="#3d3028",
)

_CROW = """#23222b M-4 0q-14-22-34-18 8 4 9 9l-6 1 9 6-4 3 14 3-12 9 20-2q14 2 20-5l12-2-11-5
    q-2-5-8-4 2-20 20-28-24-2-29 33z; spark/2.6 M14-1h.1; #5a5f78/2 M-24-13l14 9M12-22l-9 13"""
#: Where each bird of a flock flies, its size and its tilt.
_FLOCK = (
    (-34, -150, 0.8, -14),
    (36, -132, 0.9, 10),
    (-44, -92, 0.9, 8),
    (6, -100, 0.7, -24),
    (44, -62, 1, -8),
    (-14, -36, 1.15, 4),
)


def _crebain(unit: Unit) -> str:
    shadow = sketch("shade~ M-52 20a52 18 0 1 0 0-.1z")
    return shadow + "".join(put(sketch(_CROW), *it) for it in _FLOCK)


CREATURES["crebain"] = _crebain
