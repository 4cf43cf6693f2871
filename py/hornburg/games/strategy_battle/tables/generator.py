"""A table from a seed: a kind of country, two lanes through its middle, and features between."""

from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from hornburg.games.strategy_battle.content.terrain import SOLID, Piece, Point, Shape, SoilName
from hornburg.games.strategy_battle.tables import features
from hornburg.games.strategy_battle.tables.features import Feature
from hornburg.games.strategy_battle.tables.layout import (
    MARKER_PLACES,
    MIDDLE,
    SIDE,
    Table,
    opposite,
    road,
    through_middle,
    with_twins,
)
from hornburg.kernel.chance import Chance, blend

#: Half the width of a lane, which takes a Mûmak; and of a road with its verges.
_LANE, _VERGE = 370, 150
#: Between features, and round a marker: room for a horse.
_GAP = 180
_TRIES = 40
#: These are added while less than this is furnished of one half: about three tenths.
_FILLERS, _COVERED = ("copse", "hill", "copse", "rocks", "fence", "scrub"), 3_400_000


def _between(dice: Chance, low: int, high: int) -> int:
    return low + 10 * dice.below((high - low) // 10 + 1)


def _hand(dice: Chance) -> int:
    return dice.pick((1, -1))


def _fence(dice: Chance) -> Feature:
    long, aside = _between(dice, 230, 330), _between(dice, -80, 80)
    dx, dy = dice.pick(((long, aside), (aside, long)))
    return features.barrier(dice.pick(("fence", "hedge")), -dx, -dy, dx, dy)


#: Each makes its feature about the origin.
_MAKERS: dict[str, Callable[[Chance], Feature]] = {
    "house": lambda dice: features.house(0, 0, not dice.below(3)),
    "cottage": lambda dice: features.cottage(0, 0),
    "farm": lambda dice: features.farm(0, 0, _hand(dice)),
    "croft": lambda dice: features.croft(
        0, 0, 100 * (5 + dice.below(4)), 100 * (4 + dice.below(3)), _hand(dice)
    ),
    "wreck": lambda dice: features.wreck(0, 0, _hand(dice)),
    "rubble": lambda dice: features.rubble(0, 0, _between(dice, 130, 190)),
    "wood": lambda dice: features.copse(0, 0, _between(dice, 400, 520), dice.below(16)),
    "copse": lambda dice: features.copse(0, 0, _between(dice, 300, 380), dice.below(16)),
    "tree": lambda dice: features.tree(0, 0),
    "scrub": lambda dice: features.scrub(0, 0, _between(dice, 100, 170)),
    "hill": lambda dice: features.hill(0, 0, _between(dice, 350, 500)),
    "tor": lambda dice: features.tor(0, 0, dice.below(48)),
    "rocks": lambda dice: features.rocks(0, 0, _between(dice, 120, 190)),
    "crag": lambda dice: features.crag(0, 0, 100 * (6 + dice.below(3))),
    "camp": lambda dice: features.camp(0, 0, 18 + dice.below(12)),
    "fence": _fence,
}


class _Country(NamedTuple):
    nouns: tuple[str, ...]
    soils: tuple[SoilName, ...]
    roads: int
    #: The first two stand near the middle. The rest follow, the largest first.
    features: str
    raided: bool = False
    river: bool = False


_COUNTRIES = (
    _Country(("Village", "Crossroads"), ("grass", "plains"), 2,
             "house house farm croft hill copse cottage fence tree scrub"),
    _Country(("Wood", "Holt"), ("forest",), 1,
             "copse wood wood wood copse hill rocks scrub scrub tree"),
    _Country(("Downs", "Tors"), ("plains", "dry"), 0,
             "tor rocks hill crag hill copse rocks scrub scrub rocks"),
    _Country(("Ford", "Crossings"), ("grass", "forest", "mud"), 1,
             "cottage copse wood hill croft rocks fence scrub tree", river=True),
    _Country(("Garth", "Waste"), ("dry", "mud"), 1,
             "wreck house croft hill cottage rubble fence rocks tree scrub", raided=True),
    _Country(("Camp", "Muster"), ("mud", "plains", "grass"), 1,
             "camp hill wood crag rocks fence fence scrub tree"),
    _Country(("Fields", "Acres"), ("grass", "dry"), 1,
             "farm copse croft croft hill cottage fence tree tree scrub"),
)  # fmt: skip
_NAMES = (
    *("Alder", "Barrow", "Bracken", "Crow", "Elder", "Fallow", "Grey", "Harrow", "Hart", "Heather"),
    *("Mare’s", "Raven", "Rowan", "Shepherd’s", "Stone", "Thorn", "Willow", "Wolf"),
)


def _apart(one: Shape, other: Shape, gap: int) -> bool:
    """A slanting line counts as the box about it."""
    ax1, ay1, ax2, ay2, ar, _ = one
    bx1, by1, bx2, by2, br, _ = other
    dx = max(0, min(ax1, ax2) - max(bx1, bx2), min(bx1, bx2) - max(ax1, ax2))
    dy = max(0, min(ay1, ay2) - max(by1, by2), min(by1, by2) - max(ay1, ay2))
    return dx * dx + dy * dy >= (ar + br + gap) ** 2


def _all_apart(shapes: Iterable[Shape], others: Sequence[Shape], gap: int) -> bool:
    return all(_apart(one, other, gap) for one in shapes for other in others)


def _beads(way: Sequence[Point]) -> list[Shape]:
    """Points along a way."""
    found = []
    for (ax, ay), (bx, by) in pairwise(way):
        count = (abs(bx - ax) + abs(by - ay)) // 170 + 1
        for n in range(count):
            x, y = ax + (bx - ax) * n // count, ay + (by - ay) * n // count
            found.append(Shape(x, y, x, y))
    return found


def _lane(dice: Chance, eastward: bool, beside_river: bool, over_river: bool) -> list[Point]:
    if beside_river:
        bends = [(1860, -300), (1860, 2100)]
    else:
        start = _between(dice, 1700, 3100)
        near = MIDDLE if over_river else _between(dice, 2200, 2600)
        bends = [(start, -300), (start + _between(dice, -150, 150), 700), (near, 1700)]
    return through_middle([(y, x) for x, y in bends] if eastward else bends)


class _Site:
    """The table so far, and what must be kept clear."""

    def __init__(self, lanes: list[Shape], roads: list[Shape], water: Feature) -> None:
        self.lanes, self.roads = lanes, roads
        self.taken = [it.shape for it in water] + [Shape(*it, *it) for it in MARKER_PLACES]
        self.half: list[Piece] = []
        #: The ground that is furnished in the north-east quarter, and in the north-west.
        self.covered = [0, 0]

    def takes(self, feature: Feature) -> bool:
        shapes = [it.shape for it in feature]
        if any(min(it.bounds) < _GAP or max(it.bounds) > SIDE - _GAP for it in shapes):
            return False
        blocking = [it.shape for it in feature if it.kind in SOLID or it.kind == "wood"]
        return (
            _all_apart(shapes, self.taken, _GAP)
            and _all_apart(blocking, self.lanes, _LANE)
            and _all_apart(shapes, self.roads, _VERGE)
            and _all_apart(shapes, [opposite(it) for it in shapes], _GAP)
        )

    def furnish(self, dice: Chance, name: str, central: bool = False) -> None:
        """Try to put a feature in the barer of the northern quarters, and then in the other."""
        barer = self.covered[True] <= self.covered[False]
        for west in (barer, not barer):
            if feature := self._find_room(dice, name, west, central):
                self.half += feature
                self.taken += [it.shape for it in with_twins(feature)]
                for x1, y1, x2, y2 in (it.shape.bounds for it in feature):
                    self.covered[west] += (x2 - x1) * (y2 - y1)
                return

    def _find_room(self, dice: Chance, name: str, west: bool, central: bool) -> Feature:
        for attempt in range(_TRIES):
            reach = min(2100, 900 + 30 * attempt) if central else 2100
            x = MIDDLE + _between(dice, 200, reach) * (-1 if west else 1)
            y = MIDDLE - _between(dice, 200, reach)
            feature = [it._replace(shape=it.shape.moved(x, y)) for it in _MAKERS[name](dice)]
            if self.takes(feature):
                return feature
        return []


def generate(seed: int) -> Table:
    dice = Chance(blend(seed, 0x7AB1E))
    country, eastward = dice.pick(_COUNTRIES), bool(dice.below(2))
    water = features.river(not eastward) if country.river else []
    ways = [
        _lane(dice, eastward, False, country.river),
        _lane(dice, not eastward, country.river, False),
    ]
    roads = ways[: country.roads]
    site = _Site(
        [it for way in ways for it in _beads(way)],
        [it for way in roads for it in _beads(way)],
        water,
    )
    for index, name in enumerate(country.features.split()):
        site.furnish(dice, name, central=index < 2)
    for name in _FILLERS:
        if sum(site.covered) < _COVERED:
            site.furnish(dice, name)
    pieces = [*(it for way in roads for it in road(way)), *water]
    pieces += with_twins(site.half, country.raided)
    title = f"{dice.pick(_NAMES)} {dice.pick(country.nouns)}"
    return Table(title, dice.pick(country.soils), tuple(pieces))
