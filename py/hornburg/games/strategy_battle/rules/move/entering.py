"""Models that come on during the game: by a board edge, out of a tent, or up a ladder."""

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
from hornburg.games.strategy_battle.rules.ground.field import enemies_at, fits, put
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
    by, radius = script(game).arrive_by, model.radius
    if by == "ladder":
        return area.centre
    if by == "tent":
        return beside(area, x, y, radius)
    (x, y), (width, depth) = nearest_on(area, x, y), game.setting.size
    return min(max(x, radius), width - radius), min(max(y, radius), depth - radius)


def _is_clear(game: Battle, model: Model, x: int, y: int) -> bool:
    by = script(game).arrive_by
    if by == "ladder":
        return True
    distance = TOUCH if by == "tent" else INCH
    return fits(game, model, x, y) and not enemies_at(game, model, x, y, distance)


def _places(game: Battle, model: Model) -> list[Point]:
    found: list[Point] = []
    for area in script(game).entry(game, model):
        x, y = area.centre
        if script(game).arrive_by != "edge":
            points = ring(x, y, 1000, 4)
        else:
            size = max(area.x2 - area.x1, area.y2 - area.y1) // 2
            steps = sorted(range(-(size // 20), size // 20 + 1), key=abs)
            points = [(x + it * 20, y + it * 20) for it in steps]
        found += [_snap(game, model, area, *it) for it in points]
    return list(dict.fromkeys(found))


def entrances(game: Battle, model: Model) -> list[Point]:
    """Places where a model that is due could come on, from the middle of an edge outwards."""
    return [it for it in _places(game, model) if _is_clear(game, model, *it)]


def _first_entrance(game: Battle, model: Model) -> Point | None:
    return next((it for it in _places(game, model) if _is_clear(game, model, *it)), None)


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
    places = _places(game, model)
    if (x, y) not in places:
        places += [_snap(game, model, it, x, y) for it in script(game).entry(game, model)]
    places.sort(key=lambda it: length(it[0] - x, it[1] - y))
    clear = (it for it in places if _is_clear(game, model, *it))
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
