"""Whom to charge."""

from hornburg.kernel import choice_id
from hornburg.opponents import Thinking

from ..rules import moves, queries
from ..rules.answers import spot
from ..rules.geometry import gap, within
from ..rules.mover import Mover
from ..rules.paths import Route
from ..rules.state import ACTED, BOARD, Battle, Model
from . import errands, values
from .roles import is_archer, is_spear
from .threats import Threats
from .values import Advice


def _spears(plan: Mover, model: Model) -> int:
    """How many spears seem to stand behind it."""
    if model.mount:
        return 0
    for it in plan.survey.bases:
        if (
            it.side == model.side
            and it is not model
            and not it.foes
            and within(it, model, 5)
            and is_spear(it)
        ):
            return 1 + ("pike" in it.has)
    return 0


def _exposure(plan: Mover, target: Model) -> int:
    """What it stands to lose to enemies near the target who have yet to move."""
    game, model = plan.game, plan.model
    if game.phase != "move" or game.priority != model.side:
        return 0
    free = [
        it
        for it in plan.survey.bases
        if not it.foes and it is not target and within(it, target, 350)
    ]
    crowd = sum(-1 if it.side == model.side else not it.marks & ACTED for it in free)
    return min(4, max(0, crowd)) * values.worth(game, model) * (15 if model.unit.hero else 45)


def charge_gain(plan: Mover, target: Model, keen: bool) -> int:
    game, model = plan.game, plan.model
    friends = [game.models[it] for it in target.foes]
    spears = _spears(plan, target)
    if len(friends) == 1 and len(friends[0].foes) > 1:
        # Pairing off will take this enemy from a friend who is outnumbered.
        gang = [game.models[it] for it in friends[0].foes]
        rest = [it for it in gang if it is not target]
        relief = values.fight(game, friends, rest, (0, 0)) - values.fight(
            game, friends, gang, (0, 0)
        )
        return relief + values.fight(game, [model], [target], (0, spears), model)
    ours = max([_spears(plan, it) for it in friends], default=0)
    gain = values.fight(
        game, [*friends, model], [target], (ours, spears), model, keen and len(friends) > 1
    )
    if friends:
        return gain - values.fight(game, friends, [target], (ours, spears))
    if not target.marks & ACTED and game.phase == "move":
        gain += 2500 * bool(target.mount) + 4000 * errands.spoils(game, target)
        # Unless it is pinned now, a Hero will choose his own fight.
        gain += 2500 * (target.unit.hero and not model.unit.hero and keen)
    return gain + 600 * is_archer(target)


def _swims(plan: Mover, route: Route) -> bool:
    return any(it.kind == "swim" for it in plan.survey.hazards(route.points))


def best_charge(
    plan: Mover, thinking: Thinking, least: int, threats: Threats | None = None
) -> Advice | None:
    model, owed = plan.model, plan.duty[0]
    if plan.barred() or model.where != BOARD:
        return None
    close = owed or [
        it
        for it in plan.survey.enemies
        if within(model, it, plan.left + 5) and abs(it.z - model.z) < 400
    ]
    close = sorted(close, key=lambda it: gap(model, it))
    keen = thinking.level == "strong"

    def risk(target: Model) -> int:
        if threats:
            return threats.danger((target.x, target.y), target)
        return _exposure(plan, target) if keen else 0

    if thinking.level == "easy":
        gains = [(0, it) for it in close[:3]]
    else:
        close = close[: 14 if keen else 5]
        gains = sorted(
            ((charge_gain(plan, it, keen) - gap(model, it) - risk(it), it) for it in close),
            key=lambda it: -it[0],
        )
    for gain, target in gains[: 8 if keen else 4]:
        route = (owed or gain >= least) and plan.charge(target)
        if route and (owed or thinking.level == "easy" or not _swims(plan, route)):
            verb = "charge" if moves.why_no_throw(plan, target) else "throw"
            why = plan.duty[1] or (
                f"It outnumbers {target.name}."
                if target.foes
                else f"{target.name} is its best opponent."
            )
            choice = choice_id((verb, model.id, target.id))
            if keen and target.foes and verb == "charge" and plan.game.priority != model.side:
                friend = plan.game.models[target.foes[0]]
                rear = f"{choice}:{spot((2 * target.x - friend.x, 2 * target.y - friend.y))}"
                if _is_easy_going(plan.game, rear):
                    return Advice(rear, f"From behind, it may trap {target.name}.")
            return Advice(choice, why)
    return None


def _is_easy_going(game: Battle, choice: str) -> bool:
    return not queries.why_not(game, choice) and not queries.preview(game, choice).tests
