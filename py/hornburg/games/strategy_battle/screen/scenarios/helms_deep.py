"""The battles at Helm's Deep."""

from random import Random

from hornburg.games.strategy_battle.content.scenario import built_in
from hornburg.games.strategy_battle.content.terrain import Platform, Shape
from hornburg.games.strategy_battle.screen.art import pieces, towers, walls
from hornburg.games.strategy_battle.screen.art.battlefield import fringe
from hornburg.games.strategy_battle.screen.art.pen import block, fill, label, scatter
from hornburg.games.strategy_battle.screen.art.scenery import SCENERY, Scenery
from hornburg.games.strategy_battle.screen.art.sketch import put
from hornburg.games.strategy_battle.screen.art.stamps import stamp


def _mountains(dice: Random, x1: int, y1: int, x2: int, y2: int, size: float = 1.5) -> str:
    """Peaks with their feet in this box."""
    spots = [
        (x + dice.randint(-90, 90) + y // 360 % 2 * 200, y + dice.randint(-70, 70))
        for y in range(y1, y2 + 1, 360)
        for x in range(x1, x2 + 1, 520)
    ]
    return stamp("peak" if size > 1.2 else "crag", spots, size)


def _dawn(x: int, y: int, wide: int) -> str:
    """The sky behind the mountains."""
    bands = ("#8fa9cf", "#c7b9cf", "#f3c9ae", "#fbe0a0")
    return "".join(
        fill(block(x, y + 130 * n, wide, 900 - 130 * n), it) for n, it in enumerate(bands)
    )


def _stretch(x1: int, y1: int, x2: int, y2: int) -> Platform:
    return Platform("wall", ((x2, y1), (x2, y2), (x1, y2), (x1, y1)), "bddd")


def _fortress(breached: bool, dice: Random) -> list[str]:
    wall = "The breach" if breached else "Deeping Wall"
    return [
        walls.courts(dice),
        label("Causeway", 3130, 1130, 76, 12),
        label(wall, 1900, 3520, 84, -90),
    ]


def _under_thrihyrne(breached: bool, dice: Random) -> list[str]:
    """The mountain is drawn over the rest of the Hornburg's rings, which run off the table."""
    return [
        *_fortress(breached, dice),
        fill(block(-700, -900, 3200, 900) + block(-700, 0, 700, 5200), "#4b4e5a"),
        _mountains(dice, -600, -520, 4900, -160),
        _mountains(dice, -560, 200, -500, 5300, 1.15),
    ]


def _behind_the_wall(dice: Random) -> list[str]:
    return [
        fringe(built_in("walls-of-helms-deep"), dice, "es"),
        _mountains(dice, -900, -560, 5000, -200),
        _mountains(dice, -1000, 1100, -900, 5200, 1.15),
        put(towers.hornburg(0, 0), 180, -30, 0.55),
        walls.raised_ground([_stretch(0, 4800, 400, 5100)], False, dice),
        fill(block(-6, 0, 12, 4800), walls.DARK),
        label("The Deep", -260, 2400, 130, -90),
    ]


def _the_gate_at_dawn(dice: Random) -> list[str]:
    setting = built_in("ride-out-from-helms-deep")
    breach = Shape(-420, 3000, -120, 3700, 0, True)
    stretches = [_stretch(-420, 1300, -120, 3000), _stretch(-420, 3700, -120, 5100)]
    ramp = "M-470 1130L0 900V1500H-170q-300 0-300-250z"
    return [
        fringe(setting, dice, "es"),
        _dawn(-1900, -1200, 7000),
        _mountains(dice, -1700, -500, 5000, -130),
        _mountains(dice, -1750, 100, -1500, 5200),
        pieces.rubble(breach, dice),
        walls.raised_ground(stretches, False, dice),
        pieces.paving(ramp),
        pieces.causeway(setting.pieces[0].shape, dice),
        towers.hornburg(-330, 1180),
        label("The Deep", -800, 3000, 130, -90),
    ]


def _the_slope(dice: Random) -> list[str]:
    return [
        _dawn(-700, -1100, 3800),
        _mountains(dice, -500, -200, 2900, -200),
        put(towers.hornburg(0, 0), 1450, -70, 0.5),
        _mountains(dice, -620, 100, -500, 5200, 1.15),
        _mountains(dice, 2750, 100, 2800, 5200, 1.15),
        stamp("pine", scatter(dice, Shape(0, 5100, 2400, 5200, box=True), 14)),
    ]


SCENERY["ride-out-from-helms-deep"] = Scenery(
    "M600 1200Q1800 1250 2400 2400T5100 3700",
    hour="dawn",
    margins=(1900, 1200, 300, 300),
    beyond=_the_gate_at_dawn,
    landmark=(-900, 300),
)
SCENERY["eomers-return"] = Scenery(
    "M1200 5100Q1350 3400 1150 2400T1400 -60",
    hour="dawn",
    margins=(700, 1100, 700, 300),
    beyond=_the_slope,
)
SCENERY["walls-of-helms-deep"] = Scenery(
    hour="storm",
    margins=(900, 1100, 300, 300),
    beyond=_behind_the_wall,
    braziers=tuple((40, y) for y in range(400, 4800, 800)),
)
SCENERY["siege-of-helms-deep"] = Scenery(
    "M2750 935Q3500 1200 5100 1150",
    buildings=_under_thrihyrne,
    hour="storm",
    margins=(700, 900, 300, 300),
    beyond=lambda dice: [fringe(built_in("siege-of-helms-deep"), dice, "es")],
    braziers=(
        (2030, 560),
        (1930, 830),
        (1500, 1500),
        (860, 1960),
        (560, 2010),
        (2120, 2920),
        (2120, 4280),
        (1170, 500),
        (120, 1270),
    ),
)
