"""The Wild Men: furs, matted hair and whatever comes to hand."""

from hornburg.games.strategy_battle.screen.art.miniatures.likeness import (
    LIKENESSES,
    PEOPLES,
    Likeness,
)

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
