"""Models that come on during the game: by a board edge, out of a tent, or up a ladder."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Literal

from hornburg.games.strategy_battle.content.terrain import Point, Shape
from hornburg.games.strategy_battle.rules.core import armies, events
from hornburg.games.strategy_battle.rules.core.answers import (
    END,
    Answer,
    End,
    model_at,
    not_now,
    point_of,
    read,
    spot,
)
from hornburg.games.strategy_battle.rules.core.geometry import (
    INCH,
    TOUCH,
    beside,
    length,
    nearest_on,
    ring,
)
from hornburg.games.strategy_battle.rules.core.script import script
from hornburg.games.strategy_battle.rules.core.state import (
    ACTED,
    ARRIVED,
    BOARD,
    DUE,
    NO_CHARGE,
    WAITING,
    Activation,
    Battle,
    Model,
)
from hornburg.games.strategy_battle.rules.ground import ladders
from hornburg.games.strategy_battle.rules.ground.field import enemies_at, fits, overlaps, put
from hornburg.games.strategy_battle.rules.move import activation, moves, walking
from hornburg.games.strategy_battle.rules.move.mover import Mover, allowance
from hornburg.kernel import IllegalChoice, Step, question, step

#: The model, its place, and any step that takes it on from there.
Arrival = tuple[Literal["enter"], int, str, *tuple[Step, ...]]


def edge_line(game: Battle, edge: str) -> Shape:
    width, depth = game.setting.size
    return {
        "north": Shape(0, 0, width, 0),
        "east": Shape(width, 0, width, depth),
        "south": Shape(0, depth, width, depth),
        "west": Shape(0, 0, 0, depth),
    }[edge]


def due(game: Battle, side: str) -> list[Model]:
    return [it for it in game.models if it.marks & DUE and it.side == side and it.where == WAITING]


def _snap(game: Battle, model: Model, area: Shape, x: int, y: int) -> Point:
    """The place by this entrance that is nearest to a point."""
    return _nearest(script(game).arrive_by, game.setting.size, model.radius, area, x, y)


def _nearest(by: str, size: Point, radius: int, area: Shape, x: int, y: int) -> Point:
    if by == "ladder":
        return area.centre
    if by == "tent":
        return beside(area, x, y, radius)
    (x, y), (width, depth) = nearest_on(area, x, y), size
    return min(max(x, radius), width - radius), min(max(y, radius), depth - radius)


def _clear(game: Battle, model: Model, places: Sequence[Point]) -> Iterator[Point]:
    """Those of these places at which it could come on."""
    by, radius = script(game).arrive_by, model.radius
    if by == "ladder" or not places:
        yield from places
        return
    distance = TOUCH if by == "tent" else INCH
    # Most places in a crowded entrance are taken, which the few bases there are enough to show.
    xs, ys = zip(*places, strict=True)
    west, east, north, south = min(xs) - INCH, max(xs) + INCH, min(ys) - INCH, max(ys) + INCH
    crowd = [
        it
        for it in game.models
        if north < it.y < south and west < it.x < east
        if it.where == BOARD and it.radius and it.id != model.id
    ]
    for x, y in places:
        is_free = not overlaps(crowd, x, y, radius) and fits(game, model, x, y)
        if is_free and not enemies_at(game, model, x, y, distance):
            yield x, y


@lru_cache(maxsize=16)
def _spaced(by: str, size: Point, radius: int, areas: tuple[Shape, ...]) -> tuple[Point, ...]:
    found: list[Point] = []
    for area in areas:
        x, y = area.centre
        if by != "edge":
            points = ring(x, y, 1000, 4)
        else:
            half = max(area.x2 - area.x1, area.y2 - area.y1) // 2
            steps = sorted(range(-(half // 20), half // 20 + 1), key=abs)
            points = [(x + it * 20, y + it * 20) for it in steps]
        found += [_nearest(by, size, radius, area, *it) for it in points]
    return tuple(dict.fromkeys(found))


def _places(game: Battle, model: Model) -> tuple[Point, ...]:
    rules = script(game)
    areas = tuple(rules.entry(game, model))
    return _spaced(rules.arrive_by, game.setting.size, model.radius, areas)


def entrances(game: Battle, model: Model) -> list[Point]:
    """Places where a model that is due could come on, from the middle of an edge outwards."""
    return list(_clear(game, model, _places(game, model)))


def _first_entrance(game: Battle, model: Model) -> Point | None:
    return next(_clear(game, model, _places(game, model)), None)


def _offers(game: Battle, side: str) -> list[Answer]:
    by_size: dict[int, Point | None] = {}
    found: list[Answer] = []
    for model in due(game, side):
        if model.radius not in by_size:
            by_size[model.radius] = _first_entrance(game, model)
        place = by_size[model.radius]
        found += [("enter", model.id, spot(place))] if place else []
    return found


@step("sbg.arrivals")
def arrivals(game: Battle, side: str) -> None:
    """Any that cannot fit wait for the next turn."""
    offers = _offers(game, side)
    if offers:
        game.then(enter(side))
    else:
        _close(game, side)


def _close(game: Battle, side: str) -> None:
    for model in due(game, side):
        model.marks &= ~DUE


def entering(game: Battle, model: Model, x: int, y: int) -> Mover:
    """The Mover that a model would be, having come on by a board edge at this place."""
    body = model.copy()
    body.x, body.y, body.where = x, y, BOARD
    body.marks |= NO_CHARGE * (not script(game).enters_charging(game, model))
    left = allowance(game, body) - 2 * body.radius
    return Mover(game, body, move=Activation(body.id, x, y, 0, left))


def _into_a_zone(game: Battle, model: Model, x: int, y: int) -> Answer | None:
    """One who may charge as he arrives may come on inside a Control Zone, to charge its owner."""
    rules = script(game)
    if not rules.enters_charging(game, model) or rules.arrive_by != "edge":
        return None
    places = (_snap(game, model, it, x, y) for it in rules.entry(game, model))
    place = min(places, key=lambda it: length(it[0] - x, it[1] - y))
    plan = entering(game, model, *place)
    for owner in walking.zone_owners(game, plan.model)[:1]:
        if fits(game, model, *place) and (route := plan.any_charge(owner)):
            return ("enter", model.id, spot(place), walking.set_off(plan, route, owner.id))
    return None


def _accept(game: Battle, seat: str, choice: str) -> Answer:
    """`enter:MODEL:X,Y` comes on near a point. `move:MODEL:X,Y` comes on and goes there."""
    answer = read(choice)
    if answer == END:
        return answer
    if (
        answer[0] not in ("enter", "move")
        or len(answer) < 3
        or (answer[0] == "enter" and answer[3:])
    ):
        raise not_now(answer)
    model, (x, y) = model_at(game, answer, 1), point_of(answer[2])
    if model not in due(game, seat):
        raise IllegalChoice("That model is not due to arrive now.")
    if answer[0] == "enter" and (charging := _into_a_zone(game, model, x, y)):
        return charging
    places = list(_places(game, model))
    if (x, y) not in places:
        places += [_snap(game, model, it, x, y) for it in script(game).entry(game, model)]
    places.sort(key=lambda it: length(it[0] - x, it[1] - y))
    clear = _clear(game, model, places)
    refusal = IllegalChoice("There is no room to come on there.")
    for _, place in zip(range(6), clear, strict=False):
        arrival = ("enter", model.id, spot(place))
        if answer[0] == "enter" or place == (x, y):
            return arrival
        if script(game).arrive_by != "edge":
            raise IllegalChoice("It must be placed before it moves.")
        try:
            return (*arrival, moves.make(game, answer, entering(game, model, *place)))
        except IllegalChoice as error:
            refusal = error
    raise refusal


def _label(game: Battle, seat: str, answer: Answer) -> str:
    if answer != END:
        return f"Bring on {game.models[answer[1]].name}"
    return "The rest stay away" if script(game).may_wait else "The rest enter and stop"


@question(
    "sbg.enter",
    options=lambda game, seat: [*_offers(game, seat), END],
    prompt=lambda game, seat: script(game).arrival_prompt(game),
    label=_label,
    accept=_accept,
)
def enter(game: Battle, seat: str, answer: Arrival | End) -> None:
    if answer[0] == "end":
        waiting = [] if script(game).may_wait else due(game, seat)
        for model in waiting:
            if place := _first_entrance(game, model):
                bring_on(game, model, *place)
        halt(game, [it for it in waiting if it.in_play])
        _close(game, seat)
        return
    model = game.models[answer[1]]
    bring_on(game, model, *point_of(answer[2]))
    game.then(arrivals(seat))
    if script(game).arrive_by != "tent":
        activation.start(game, model, answer[3] if len(answer) > 3 else activation.go_on())
        assert game.active
        game.active.left -= model.spent


def halt(game: Battle, entered: list[Model]) -> None:
    """They go no further. That is still an Activation, so the Broken are tested, Heroes first."""
    for model in entered:
        model.marks |= ACTED
    shaken = [it for it in entered if armies.is_broken(game, it)]
    game.then(*(_halt(it.id) for it in sorted(shaken, key=lambda it: not it.unit.hero)))


@step("sbg.halt")
def _halt(game: Battle, model: int) -> None:
    activation.start(game, game.models[model], moves.stay())


def _inwards(game: Battle, x: int, y: int) -> int:
    """The facing that leads away from the nearest edge."""
    width, depth = game.setting.size
    return min((width - x, 24), (x, 0), (y, 12), (depth - y, 36), key=lambda it: it[0])[1]


def bring_on(game: Battle, model: Model, x: int, y: int) -> None:
    """Ruling: by an edge, a model has used the width of its base once it is on the table."""
    rules = script(game)
    model.marks = (
        model.marks & ~DUE | ARRIVED | NO_CHARGE * (not rules.enters_charging(game, model))
    )
    if rules.arrive_by == "ladder":
        ladders.mount(game, model, ladders.standing_at(game, x, y), ladders.TOP)
    else:
        put(game, model, x, y)
    if rules.arrive_by == "edge":
        model.spent = 2 * model.radius
        model.facing = _inwards(game, x, y) * (model.radius > 300)
    game.tell(events.Entered(model.id, x, y))
    rules.entered(game, model)
