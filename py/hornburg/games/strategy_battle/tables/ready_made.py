"""The ready-made tables. Each lists one half; the other is the same after a half turn."""

from collections.abc import Callable

from hornburg.games.strategy_battle.tables.features import (
    barrier,
    camp,
    copse,
    cottage,
    crag,
    croft,
    farm,
    hill,
    house,
    river,
    rocks,
    rubble,
    scrub,
    tor,
    tree,
    wreck,
)
from hornburg.games.strategy_battle.tables.layout import Table, road, through_middle, with_twins


def _westfold() -> Table:
    half = [
        *house(1650, 1700),
        *house(3150, 1600, turned=True),
        *farm(850, 600, -1),
        *croft(3950, 650, 800, 500),
        *copse(4300, 1600, 350, 4),
        *cottage(620, 1600),
        *barrier("fence", 1400, 2060, 1900, 2060),
        *hill(3050, 500, 350),
        *tree(1650, 950),
        *scrub(1700, 350),
    ]
    roads = road(through_middle([(2200, -300), (2200, 700), (2450, 1600)]))
    roads += road(through_middle([(-300, 2600), (700, 2650), (1600, 2450)]))
    return Table("A Westfold Village", "grass", (*roads, *with_twins(half)))


def _entwade() -> Table:
    half = [
        *copse(600, 650, 450, 5),
        *copse(3150, 600, 380, 10),
        *hill(4150, 1650, 420),
        *rocks(1650, 1700, 130),
        *cottage(3150, 1650),
        *scrub(1900, 500, 130),
        *scrub(600, 1750),
        *barrier("fence", 3900, 700, 4450, 500),
    ]
    way = road(through_middle([(-300, 2150), (600, 2200), (1400, 2450), (2000, 2400)]))
    return Table("The Entwade", "grass", (*way, *river(), *with_twins(half)))


def _fangorn() -> Table:
    half = [
        *copse(600, 600, 500, 3),
        *copse(1600, 1650, 380, 9),
        *copse(3250, 550, 430, 0),
        *copse(4200, 1550, 450, 7),
        *rocks(3050, 1650, 150),
        *scrub(1600, 500, 150),
        *scrub(500, 1700, 130),
        *hill(4250, 480, 330),
    ]
    way = road(through_middle([(2150, -300), (2200, 600), (2550, 1500)]))
    return Table("The Eaves of Fangorn", "forest", (*way, *with_twins(half)))


def _wold() -> Table:
    half = [
        *tor(1650, 650, 2),
        *hill(650, 1750, 480),
        *hill(3100, 1750, 420),
        *crag(4050, 550, 800, 300),
        *rocks(1750, 1750, 160),
        *rocks(500, 500, 180),
        *rocks(4250, 1750, 130),
        *scrub(3050, 650, 150),
        *scrub(4350, 1250),
        *tree(3100, 1600),
    ]
    return Table("The Wold", "plains", tuple(with_twins(half)))


def _pelennor() -> Table:
    half = [
        *wreck(1550, 1720, -1),
        *croft(650, 650, 800, 600, -1),
        *croft(3150, 600, 600, 700),
        *house(4200, 1650, turned=True),
        *barrier("fence", 2850, 1850, 3450, 1650),
        *rubble(4250, 600, 180),
        *tree(1650, 500),
        *tree(1650, 850),
        *scrub(450, 1750),
    ]
    way = road(through_middle([(-300, 2700), (800, 2650), (1700, 2450)]))
    return Table("Townlands of the Pelennor", "dry", (*way, *with_twins(half, raided=True)))


def _dunharrow() -> Table:
    half = [
        *camp(1650, 1750, 21),
        *camp(4100, 700, 30),
        *crag(600, 450, 900, 300),
        *hill(3100, 1700, 420),
        *copse(3050, 500, 340, 2),
        *rocks(500, 1600, 150),
        *barrier("fence", 3950, 1700, 4500, 1800),
        *scrub(1650, 550, 130),
    ]
    way = road(through_middle([(2350, -300), (2250, 700), (2450, 1600)]))
    return Table("The Camp at Dunharrow", "mud", (*way, *with_twins(half)))


READY_MADE: dict[str, Callable[[], Table]] = {
    "westfold": _westfold,
    "entwade": _entwade,
    "fangorn": _fangorn,
    "wold": _wold,
    "pelennor": _pelennor,
    "dunharrow": _dunharrow,
}
