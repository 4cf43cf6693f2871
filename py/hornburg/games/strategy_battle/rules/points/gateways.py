"""Entry points: where on an edge a warband may come on, and the room that it has there."""

from collections.abc import Iterator
from functools import cache
from itertools import islice

from hornburg.games.strategy_battle.content.terrain import Point, Shape
from hornburg.games.strategy_battle.rules.core.geometry import INCH, length
from hornburg.games.strategy_battle.rules.core.models import move_value
from hornburg.games.strategy_battle.rules.core.state import BOARD, Battle, Model
from hornburg.games.strategy_battle.rules.ground.field import enemies_at, fits, overlaps
from hornburg.games.strategy_battle.rules.ground.paths import Survey
from hornburg.games.strategy_battle.rules.points import zones

#: An entry point keeps this far from a corner, and followers come on this near to it.
FROM_CORNER, SPREAD = 600, 300


def edge_at(game: Battle, at: Point) -> str:
    """The edge that is nearest."""
    return min(zones.OPPOSITE, key=lambda it: zones.measured_by(game, it, at)[1])


def stretch(game: Battle, edge: str, first: int, last: int) -> Shape:
    return Shape(*zones.point_by(game, edge, first, 0), *zones.point_by(game, edge, last, 0))


def allowed(game: Battle, edge: str) -> Shape:
    """The part of an edge on which an entry point may be."""
    return stretch(game, edge, FROM_CORNER, zones.extent(game, edge)[0] - FROM_CORNER)


def gateway(game: Battle, point: Point, spread: int = SPREAD) -> Shape:
    edge = edge_at(game, point)
    along = zones.measured_by(game, edge, point)[0]
    return stretch(game, edge, along - spread, along + spread)


@cache
def _lattice(radius: int, reach: int) -> list[tuple[int, int, int]]:
    """Close-packed places within reach of a gateway, nearest first: aside, in, and by where."""
    pitch, found = 2 * radius + 2, []
    for row in range(reach // pitch + 1):
        most = (SPREAD + reach) // pitch
        for aside in range(-most * pitch, most * pitch + 1, pitch):
            door = min(max(aside, -SPREAD), SPREAD)
            if length(aside - door, row * pitch) <= reach:
                found.append((aside, radius + row * pitch, door))
    return sorted(found, key=lambda it: length(it[0], it[1]))


def _is_clear(game: Battle, model: Model, at: Point) -> bool:
    return fits(game, model, *at) and not enemies_at(game, model, *at, INCH)


def standing_room(game: Battle, model: Model, point: Point) -> Iterator[tuple[Point, Point]]:
    """Free places within its Move of an entry point, each with where it would come on."""
    edge = edge_at(game, point)
    along, radius = zones.measured_by(game, edge, point)[0], model.radius
    for aside, out, door in _lattice(radius, max(0, move_value(model) - 2 * radius)):
        at = zones.point_by(game, edge, along + aside, out)
        if _is_clear(game, model, at):
            yield at, zones.point_by(game, edge, along + door, radius)


def _within_reach(game: Battle, model: Model, point: Point) -> Iterator[Point]:
    surveys: dict[Point, Survey | None] = {}
    left = move_value(model) - 2 * model.radius
    for at, door in standing_room(game, model, point):
        if door not in surveys:
            body = model.copy()
            (body.x, body.y), body.where = door, BOARD
            surveys[door] = Survey(game, body, left) if _is_clear(game, model, door) else None
        survey = surveys[door]
        if survey and not survey.leg(*door, *at) and survey.cost(*door, *at) <= left:
            yield at


def lets_on(game: Battle, band: list[Model], point: Point) -> bool:
    """Whether the leader can come on at this point, and each of the rest walk straight to a place.

    A War Beast needs no place, since it tramples on ahead of them.
    """
    edge = edge_at(game, point)
    along = zones.measured_by(game, edge, point)[0]
    if not _is_clear(game, band[0], zones.point_by(game, edge, along, band[0].radius)):
        return False
    taken: list[Model] = []
    room: dict[tuple[int, int], Iterator[Point]] = {}
    for model in sorted(band, key=lambda it: -it.radius):
        if model.radius < 300 and not model.unit.thing:
            key = model.radius, move_value(model)
            places = room.setdefault(key, _within_reach(game, model, point))
            at = next((it for it in places if not overlaps(taken, *it, model.radius)), None)
            if at is None:
                return False
            taken.append(Model(radius=model.radius, x=at[0], y=at[1]))
    return True


def points(game: Battle, band: list[Model], edges: tuple[str, ...]) -> list[Point]:
    """One every 6" that lets the warband on; or failing those, the first that does."""

    def every(step: int) -> Iterator[Point]:
        for edge in edges:
            for along in range(FROM_CORNER, zones.extent(game, edge)[0] - FROM_CORNER + 1, step):
                if lets_on(game, band, at := zones.point_by(game, edge, along, 0)):
                    yield at

    return list(every(600)) or list(islice(every(50), 1))
