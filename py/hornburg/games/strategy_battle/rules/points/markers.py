"""Objective markers: where one may lie, and placing them in turn."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple

from hornburg.games.strategy_battle.content.terrain import Point, Shape
from hornburg.games.strategy_battle.rules.core.answers import (
    Answer,
    heading,
    not_now,
    point_of,
    read,
    spot,
)
from hornburg.games.strategy_battle.rules.core.events import event
from hornburg.games.strategy_battle.rules.core.geometry import inches, length, ring
from hornburg.games.strategy_battle.rules.core.state import OTHER, Battle
from hornburg.games.strategy_battle.rules.core.units import FOOT_RADIUS, MARKER_RADIUS
from hornburg.games.strategy_battle.rules.ground.field import bases_near, field_of
from hornburg.games.strategy_battle.rules.points import zones
from hornburg.kernel import IllegalChoice, question, step

#: From a marker's centre to that of any other, and to an edge. Ranges run from its rim.
APART, FROM_EDGE = 1200 + 2 * MARKER_RADIUS, 600 + MARKER_RADIUS


@event("marker-placed")
class MarkerPlaced(NamedTuple):
    side: str
    x: int
    y: int


def shape_of(marker: Point) -> Shape:
    return Shape(*marker, *marker, MARKER_RADIUS)


def where(game: Battle, at: Point) -> str:
    """`centre`, or a direction from there."""
    x, y = zones.centre(game)
    return heading(at[0] - x, at[1] - y) if length(at[0] - x, at[1] - y) > 400 else "centre"


def titles(game: Battle) -> list[str]:
    """Each marker by where it lies, and by its number where two lie the same way."""
    places = [where(game, it) for it in game.markers]
    shared = Counter(places)
    return [
        f"{it.capitalize()} marker" + f" {number}" * (shared[it] > 1)
        for number, it in enumerate(places, 1)
    ]


def _can_be_touched(game: Battle, x: int, y: int) -> bool:
    field = field_of(game)
    if not field.has_room(x, y, MARKER_RADIUS) or bases_near(game, x, y, MARKER_RADIUS):
        return False
    return any(
        field.has_room(*it, FOOT_RADIUS) and not field.parting(x, y, *it)
        for it in ring(x, y, MARKER_RADIUS + FOOT_RADIUS + 2)
    )


def nearest_place(game: Battle, at: Point) -> Point:
    """Ruling: a marker whose place the terrain fills goes as near to it as it can."""
    places = (it for far in range(0, 4800, 25) for it in ring(*at, far, 2 if far else 48))
    return next((it for it in places if _can_be_touched(game, *it)), at)


def why_not_here(game: Battle, x: int, y: int) -> str:
    width, depth = game.setting.size
    if min(x, y, width - x, depth - y) < FROM_EDGE:
        return 'A marker must be at least 6" from every edge.'
    if any((x - mx) ** 2 + (y - my) ** 2 < APART * APART for mx, my in game.markers):
        return 'A marker must be at least 12" from every other.'
    return "" if _can_be_touched(game, x, y) else "A marker must lie where a model can touch it."


def _anywhere(game: Battle) -> Iterator[Point]:
    width, depth = game.setting.size
    for y in range(FROM_EDGE, depth - FROM_EDGE + 1, 50):
        for x in range(FROM_EDGE, width - FROM_EDGE + 1, 50):
            if not why_not_here(game, x, y):
                yield x, y
                return


def _places(game: Battle, seat: str) -> list[Answer]:
    """The four quarters first, which favour no edge."""
    middle = zones.centre(game)
    around = [
        *ring(*middle, 1700, 6)[1::2],
        *ring(*middle, 1400, 12),
        *ring(*middle, 2400, 6)[1::2],
    ]
    found = [it for it in around if not why_not_here(game, *it)] or _anywhere(game)
    return [("marker", spot(it)) for it in found]


def _accept(game: Battle, seat: str, choice: str) -> Answer:
    answer = read(choice)
    if answer[0] != "marker" or len(answer) != 2:
        raise not_now(answer)
    if reason := why_not_here(game, *point_of(answer[1])):
        raise IllegalChoice(reason)
    return answer


def _label(game: Battle, seat: str, answer: Answer) -> str:
    (x, y), (cx, cy) = point_of(answer[1]), zones.centre(game)
    return f"{inches(length(x - cx, y - cy))} {heading(x - cx, y - cy)} of the centre"


@question(
    "sbg.marker",
    options=_places,
    prompt=lambda game, seat: (
        f"Place marker {len(game.markers) + 1} of 5. Edges are chosen afterwards."
    ),
    label=_label,
    accept=_accept,
    skip_empty=True,
)
def place_marker(game: Battle, seat: str, answer: tuple[Literal["marker"], str]) -> None:
    at = point_of(answer[1])
    game.markers += (at,)
    game.tell(MarkerPlaced(seat, *at))


@step("sbg.place_markers")
def place_in_turn(game: Battle, count: int) -> None:
    first = zones.roll_off(game, "markers")
    game.then(*(place_marker(OTHER[first] if it % 2 else first) for it in range(count)))
