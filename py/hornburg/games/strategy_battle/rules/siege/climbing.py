"""Siege Ladders in use: climbing them, defending their heads, and pushing them down."""

from hornburg.games.strategy_battle.content.terrain import Point, Shape
from hornburg.games.strategy_battle.rules.core import events
from hornburg.games.strategy_battle.rules.core.answers import Answer, heading, model_at
from hornburg.games.strategy_battle.rules.core.dice import roll
from hornburg.games.strategy_battle.rules.core.geometry import INCH, gap, inches, length
from hornburg.games.strategy_battle.rules.core.models import is_infantry, on_ladder
from hornburg.games.strategy_battle.rules.core.script import script
from hornburg.games.strategy_battle.rules.core.state import BOARD, NOBODY, RAISED, Battle, Model
from hornburg.games.strategy_battle.rules.core.sums import Sum
from hornburg.games.strategy_battle.rules.damage.falls import falls_from
from hornburg.games.strategy_battle.rules.ground.field import (
    bases_near,
    enemies_at,
    fits,
    free_spot,
    put,
    touching,
)
from hornburg.games.strategy_battle.rules.ground.ladders import (
    LEAN_OUT,
    TOP,
    at_the_head,
    defender,
    head_of,
    mount,
    on_top,
)
from hornburg.games.strategy_battle.rules.ground.paths import Route
from hornburg.games.strategy_battle.rules.move import activation, walking
from hornburg.games.strategy_battle.rules.move.mover import DEEDS, STAY, Deed, Mover
from hornburg.kernel import IllegalChoice, Step, step


def _within_reach(plan: Mover) -> list[Model]:
    """The raised ladders about it, nearest first."""
    model, game = plan.model, plan.game
    if (
        not game.setting.culvert
        or plan.body.prone
        or plan.move.load != NOBODY
        or model.radius > 300
    ):
        return []
    if on_ladder(game, model):
        return [game.models[model.carrier]]
    close = bases_near(game, model.x, model.y, plan.left + 2 * INCH)
    return sorted((it for it in close if it.marks & RAISED), key=lambda it: gap(model, it))


def _which(game: Battle, answer: Answer) -> str:
    """A ladder's name, and where it is unless the model is at it."""
    model, ladder = game.models[answer[1]], game.models[answer[2]]
    far = gap(model, ladder)
    where = f" ({inches(far)} {heading(ladder.x - model.x, ladder.y - model.y)})"
    return f"ladder {ladder.id}" + where * (far > INCH // 2)


def _ascent(plan: Mover, ladder: Model) -> tuple[Route, int] | None:
    """The way to its foot, and the height that the rest of the Move reaches."""
    model, route = plan.model, STAY
    if not is_infantry(model) or (model.where == BOARD and model.z):
        return None
    above = [it.z for it in plan.game.aboard(ladder) if it.z > model.z]
    ceiling = min(above, default=TOP + INCH) - INCH
    if model.where == BOARD and ceiling:
        found = plan.approach(Shape(ladder.x, ladder.y, ladder.x, ladder.y, ladder.radius))
        if not found:
            return None
        route = found
    height = min(ceiling, model.z + (plan.left - route.cost) // INCH * INCH)
    return (route, height) if height and not plan.strays(ladder.x, ladder.y, height) else None


def _way_over(plan: Mover, ladder: Model, left: int) -> Model | Point | None:
    """From the top: the defender to charge, the place to step to, or neither."""
    game, model, head = plan.game, plan.model, head_of(plan.game, ladder)
    if at_the_head(game, ladder):
        foe = defender(game, ladder, model.side)
        return foe if foe and not plan.barred(foe) else None
    watched = any(not it.foes and not it.prone for it in enemies_at(game, model, *head, INCH))
    if (watched and plan.barred()) or left < 2 * LEAN_OUT + INCH * watched:
        return None
    return head if fits(game, model, *head) else None


def _climbs(plan: Mover, over: bool) -> list[Answer]:
    found: list[Answer] = []
    for ladder in _within_reach(plan):
        ascent = _ascent(plan, ladder)
        if ascent:
            route, height = ascent
            left = plan.left - route.cost - height + plan.model.z
            goes_over = height == TOP and _way_over(plan, ladder, left) is not None
            rises = height > plan.model.z
            if (goes_over or rises) if over else (goes_over and rises):
                found.append(("climb" if over else "ascend", plan.model.id, ladder.id))
    return found


def _climb(plan: Mover, answer: Answer) -> Step:
    ascent = _ascent(plan, plan.game.models[answer[2]])
    assert ascent
    (route, height), over = ascent, answer[0] == "climb"
    # One who will charge at the top tests his nerve before he sets off.
    way = over and height == TOP and _way_over(plan, plan.game.models[answer[2]], 0)
    foe = way.id if isinstance(way, Model) else NOBODY
    return walking.set_off(plan, route, foe, _go_up(answer[2], height, over))


@step("sbg.go_up")
def _go_up(game: Battle, ladder_id: int, height: int, over: bool) -> None:
    """Ruling: a climber takes his sight for a charge from the top of the ladder."""
    (model, move), ladder = game.moving, game.models[ladder_id]
    if height != model.z:
        walking.use(game, abs(height - model.z))
        mount(game, model, ladder, height)
        game.tell(events.Climbed(model.id, ladder_id, height))
    way = _way_over(Mover(game, model), ladder, move.left) if over and height == TOP else None
    if isinstance(way, Model):
        game.then(walking.close_with(way.id))
    elif way:
        walking.use(game, 2 * LEAN_OUT)
        put(game, model, *way)
        move.x, move.y, move.z = model.x, model.y, model.z
        game.tell(events.Scaled(model.id, *way))
        if walking.zone_owners(game, model):
            walking.stop_in_zone(game)
        else:
            game.then(activation.go_on())


_CLIMBING = "Infantry climb a raised ladder an inch for an inch, one model to each inch of it."


DEEDS["climb"] = Deed(
    lambda plan: _climbs(plan, True),
    lambda game, answer: f"Climb {_which(game, answer)}",
    _climb,
    _CLIMBING,
)


DEEDS["ascend"] = Deed(
    lambda plan: _climbs(plan, False),
    lambda game, answer: f"Climb {_which(game, answer)} and wait at the top",
    _climb,
    _CLIMBING,
)


@step("sbg.move_freely")
def _move_freely(game: Battle, model_id: int) -> None:
    """One who has ridden a ladder up to an empty stretch of wall has a Move from its top."""
    activation.start(game, game.models[model_id], activation.go_on())


def _rungs(plan: Mover) -> list[Answer]:
    """The heights short of its highest at which it may stop, going up or down.

    Listed are those of the nearest ladder that it can climb.
    """
    for ladder in _within_reach(plan):
        if heights := _stops(plan, ladder):
            return [("rung", plan.model.id, ladder.id, it // INCH) for it in heights]
    return []


def _stops(plan: Mover, ladder: Model) -> list[int]:
    ascent, z = _ascent(plan, ladder), plan.model.z
    if not ascent:
        return []
    floor = max((it.z for it in plan.game.aboard(ladder) if it.z < z), default=0) + INCH
    return [it for it in range(floor, ascent[1], INCH) if it != z and z - it <= plan.left]


def _make_rung(plan: Mover, answer: Answer) -> Step:
    ladder = model_at(plan.game, answer, 2)
    stops = _stops(plan, ladder) if ladder in _within_reach(plan) else []
    ascent = _ascent(plan, ladder) if answer[3:] in [(it // INCH,) for it in stops] else None
    if not ascent:
        raise IllegalChoice(_CLIMBING)
    return walking.set_off(plan, ascent[0], then=_go_up(ladder.id, answer[3] * INCH, False))


DEEDS["rung"] = Deed(
    _rungs,
    lambda game, answer: f'Stop {answer[3]}" up {_which(game, answer)}',
    _make_rung,
    _CLIMBING,
    free=True,
)


def _to_the_head(plan: Mover, ladder: Model) -> Route | None:
    if plan.model.where != BOARD or not plan.model.z:
        return None
    if any(it.id == plan.model.id for it in at_the_head(plan.game, ladder)):
        return STAY
    head = head_of(plan.game, ladder)
    able = plan.survey.rests(*head) and not plan.strays(*head)
    return plan.survey.route(lambda x, y: head) if able else None


def _descent(plan: Mover, ladder: Model) -> tuple[Route, Point] | None:
    game, model = plan.game, plan.model
    route = _to_the_head(plan, ladder) if model.where == BOARD else STAY
    height = TOP + 2 * LEAN_OUT if model.where == BOARD else model.z
    if not route or not is_infantry(model) or route.cost + height + INCH > plan.left:
        return None
    if any(it.z < height and it is not model for it in game.aboard(ladder)):
        return None
    x, y = free_spot(game, model, ladder.x, ladder.y, low=True)
    beside_it = length(x - ladder.x, y - ladder.y) <= 110 and not plan.strays(x, y)
    return (route, (x, y)) if beside_it and not enemies_at(game, model, x, y, INCH) else None


def _descend(plan: Mover, answer: Answer) -> Step:
    descent = _descent(plan, plan.game.models[answer[2]])
    assert descent
    return walking.set_off(plan, descent[0], then=_go_down(*descent[1]))


@step("sbg.go_down")
def _go_down(game: Battle, x: int, y: int) -> None:
    model, _ = game.moving
    walking.use(game, model.z + INCH + 2 * LEAN_OUT * (model.where == BOARD))
    put(game, model, x, y)
    game.tell(events.Descended(model.id, x, y))
    game.then(activation.go_on())


DEEDS["descend"] = Deed(
    lambda plan: [
        ("descend", plan.model.id, it.id)
        for it in (_within_reach(plan) if plan.model.z else ())
        if _descent(plan, it)
    ],
    lambda game, answer: f"Climb down {_which(game, answer)}",
    _descend,
    "Climbing down takes a clear ladder, room at its foot, and the Move to get there.",
)


def _defences(plan: Mover, verb: str) -> list[Answer]:
    game, model = plan.game, plan.model
    if not model.z or (verb == "push" and script(game).fixed_ladders):
        return []
    found: list[Answer] = []
    for ladder in _within_reach(plan):
        top = on_top(game, ladder)
        if verb == "push":
            wanted = ladder.side != model.side
        else:
            wanted = top is not None and not top.foes and not plan.barred(top)
        if wanted and _to_the_head(plan, ladder):
            found.append((verb, model.id, ladder.id))
    return found


def _defend(plan: Mover, answer: Answer) -> Step:
    ladder = plan.game.models[answer[2]]
    route, top = _to_the_head(plan, ladder), on_top(plan.game, ladder)
    assert route
    if top and answer[0] == "repel":
        return walking.set_off(plan, route, top.id, walking.close_with(top.id))
    return walking.set_off(plan, route, then=_push(ladder.id))


def push_needs(game: Battle, model: Model, ladder: Model) -> int:
    helpers = sum(
        it.side == model.side and not it.foes and not it.unit.thing for it in touching(game, model)
    )
    return 4 - helpers + sum(it.side != model.side for it in game.aboard(ladder))


@step("sbg.push")
def _push(game: Battle, ladder_id: int) -> None:
    model, _ = game.moving
    need = push_needs(game, model, game.models[ladder_id])
    climbers = sum(it.side != model.side for it in game.aboard(game.models[ladder_id]))
    total = Sum(game, model, "push", 4).add("climbers", climbers)
    total.add("helpers", need - total.value).tell()
    if roll(game, model, "push-ladder", need) >= need:
        game.then(topple(ladder_id))


DEEDS["push"] = Deed(
    lambda plan: _defences(plan, "push"),
    lambda game, answer: f"Push {_which(game, answer)} down",
    _defend,
    "A ladder is pushed down by a defender at its head, unless the scenario fixes it.",
)


DEEDS["repel"] = Deed(
    lambda plan: _defences(plan, "repel"),
    lambda game, answer: f"Charge the climber on {_which(game, answer)}",
    _defend,
    "One defender at a ladder’s head may charge the enemy at its top.",
)


@step("sbg.topple")
def topple(game: Battle, ladder_id: int) -> None:
    ladder = game.models[ladder_id]
    if ladder.in_play:
        game.tell(events.Toppled(ladder_id))
        game.then(*falls_from(game, ladder), _lie_flat(ladder_id))


@step("sbg.lie_flat")
def _lie_flat(game: Battle, ladder_id: int) -> None:
    game.models[ladder_id].marks &= ~RAISED
