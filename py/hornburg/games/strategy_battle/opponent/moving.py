"""The Move Phase: which model goes next, and where."""

from hornburg.kernel import choice_id
from hornburg.opponents import Thinking

from ..content.terrain import COMPASS, Point
from ..rules import activation, combat, moves, queries, shooting, steering
from ..rules.answers import spot
from ..rules.field import field_of, overlaps
from ..rules.geometry import along, bearing, gap, touches, within
from ..rules.mover import DEEDS, Mover, allowance, mover
from ..rules.state import ACTED, BOARD, OTHER, Battle, Model
from ..rules.traits import is_infantry, move_value
from . import errands, siege, values
from .errands import Errand
from .routes import next_point
from .values import Advice, apart


def is_archer(model: Model) -> bool:
    return (
        not model.mount
        and not model.unit.hero
        and any(it.range > 1000 for it in model.unit.weapons)
    )


def _is_spear(model: Model) -> bool:
    return not model.mount and not model.unit.hero and combat.has_spear(model)


def _keeps_back(model: Model) -> bool:
    return "banner" in model.has or "war-drum" in model.has


def next_model(game: Battle, thinking: Thinking) -> Model:
    """Carriers, then the front rank from the front, then spears, and bows and banners last."""
    ready = activation.ready(game, thinking.seat)
    foes = game.on_board(OTHER[thinking.seat])
    if thinking.level == "easy" or not foes:
        return ready[0]

    def role(it: Model) -> int:
        if it.group in ("teams", "ladders") or it.where != BOARD:
            return "torch" in it.has or ("berserker-blade" in it.has and it.x < 2800)
        return 5 if _keeps_back(it) else 4 if is_archer(it) else 2 + _is_spear(it)

    roles = [role(it) for it in ready]
    first, some = min(roles), foes[:: len(foes) // 6 + 1]
    able = (it for it, rank in zip(ready, roles, strict=True) if rank == first)
    return min(able, key=lambda it: min([apart(it, foe.x, foe.y) for foe in some]) - it.z * 9999)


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
            and _is_spear(it)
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
    gain -= _exposure(plan, target) if keen else 0
    if friends:
        return gain - values.fight(game, friends, [target], (ours, spears))
    if not target.marks & ACTED and game.phase == "move":
        gain += 2500 * bool(target.mount) + 4000 * errands.spoils(game, target)
        # Unless it is pinned now, a Hero will choose his own fight.
        gain += 2500 * (target.unit.hero and not model.unit.hero and keen)
    return gain + 600 * is_archer(target)


def _best_charge(plan: Mover, thinking: Thinking, least: int) -> Advice | None:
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
    if thinking.level == "easy":
        gains = [(0, it) for it in close[:3]]
    else:
        close = close[: 14 if keen else 5]
        gains = sorted(
            ((charge_gain(plan, it, keen) - gap(model, it), it) for it in close),
            key=lambda it: -it[0],
        )
    for gain, target in gains[: 8 if keen else 4]:
        if (owed or gain >= least) and plan.charge(target):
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


def _support(plan: Mover, foe: Model) -> Advice | None:
    """Get behind a friend who is fighting, or a pike that is behind one."""
    game, model, survey = plan.game, plan.model, plan.survey
    friends = [it for it in survey.bases if it.side == model.side and is_infantry(it)]
    spears = [it for it in friends if _is_spear(it) and not it.foes and it.marks & ACTED]
    fronts = [(it, game.models[it.foes[0]]) for it in friends if it.foes]
    if "pike" in model.has:
        fronts += [
            (it, front)
            for front, _ in fronts
            for it in spears
            if "pike" in it.has and within(it, front, 5)
        ]
    fronts.sort(key=lambda it: (not it[0].foes, apart(model, it[0].x, it[0].y)))
    if not fronts and within(model, foe, 1400) and "spear-mastery" not in model.has:
        fronts = [
            (it, foe)
            for it in friends
            if it.marks & ACTED and not _is_spear(it) and not is_archer(it)
        ]
        fronts = [it for it in fronts if gap(it[0], foe) < gap(model, foe) - 100]
        fronts.sort(key=lambda it: apart(model, it[0].x, it[0].y))
    tries = 0
    for front, before in fronts:
        if any(it is not front and within(it, front, 5) for it in spears if it is not before):
            continue
        why = f"Its spear supports {front.name}."
        if within(model, front, 5) and front.foes:
            return Advice(("hold", model.id), why)
        back = bearing(front.x - before.x, front.y - before.y)
        for turn in (0, 5, -5):
            place = along(
                front.x, front.y, *COMPASS[(back + turn) % 48], front.radius + model.radius + 2
            )
            if apart(model, *place) <= plan.left**2 and not overlaps(
                survey.bases, *place, model.radius
            ):
                choice, tries = f"move:{model.id}:{spot(place)}", tries + 1
                if not survey.touched(*place) and not queries.why_not(game, choice):
                    return Advice(choice, why)
                break
        if tries >= 2:
            break
    return None


def _go(plan: Mover, goal: Point, why: str) -> Advice:
    model = plan.model
    if apart(model, *goal) > 30**2 and not moves.is_rooted(plan):
        point, _ = next_point(field_of(plan.game), (model.x, model.y), goal)
        route = steering.toward(plan, *point, effort=24)
        for _ in range(3):
            if point == goal or route.points[-1:] != (point,) or route.cost > plan.left - 60:
                break
            point, _ = next_point(field_of(plan.game), point, goal)
            further = steering.follow(plan.survey, (*route.points, point), plan.left)
            if further.cost > route.cost and not plan.strays(*further.points[-1]):
                route = further
        if route.points and (route.cost > 40 or plan.rising):
            return Advice(moves.as_answer("move", model, route.points), why)
    return Advice(("stand" if plan.rising else "hold", model.id), why)


def _has_shot(game: Battle, model: Model) -> bool:
    if shooting.why_unable(game, model):
        return False
    close = shooting.in_range(game, model)[:5]
    return any(not it.foes and not shooting.why_no_shot(game, model, it) for it in close)


def _close_in(plan: Mover, thinking: Thinking, foe: Model) -> Advice:
    game, model = plan.game, plan.model
    distance, patient = gap(model, foe), thinking.level != "easy" and game.idle < 4

    def standing_off(inches: int) -> Point:
        return along(
            foe.x, foe.y, model.x - foe.x, model.y - foe.y, inches + model.radius + foe.radius
        )

    if patient and is_archer(model):
        if _has_shot(game, model):
            return _go(plan, (model.x, model.y), "It shoots better if it stands still.")
        if 600 < distance < model.unit.weapons[0].range:
            return _go(plan, standing_off(distance - 280), "Half a Move still allows a shot.")
    if patient and _keeps_back(model):
        busy = [it for it in plan.survey.bases if it.side == model.side and it.foes]
        near = any(within(model, it, 280) for it in busy)
        return _go(
            plan,
            (model.x, model.y) if near else standing_off(250),
            "It keeps close behind the fighting.",
        )
    if patient and model.mount and not foe.foes and move_value(foe) < move_value(model):
        # An enemy who has yet to move can come a Move nearer, and then charge with Priority.
        wary = thinking.level == "strong" and game.priority == model.side and game.idle < 3
        reach = move_value(foe) * (2 if wary and allowance(game, foe) else 1)
        return _go(plan, standing_off(reach + 90), "It waits just beyond the enemy’s charge.")
    return _go(plan, (foe.x, foe.y), f"It closes on {foe.name}.")


def _quarry(game: Battle, model: Model, thinking: Thinking) -> Model | None:
    foes = [it for it in game.on_board(OTHER[model.side]) if "captive" not in it.has]
    if thinking.level == "easy":
        return min(foes, key=lambda it: apart(model, it.x, it.y), default=None)
    foes = [it for it in foes if it.radius < 300] or foes
    if game.scenario == "paths-of-the-druadan" and model.side == "evil":
        foes = [it for it in foes if "rohan" in it.has or within(model, it, 600)] or foes
    return min(foes, key=lambda it: apart(model, it.x, it.y), default=None)


def _special(plan: Mover, thinking: Thinking) -> Advice | None:
    game, model = plan.game, plan.model
    if "wizard" in model.has and thinking.level != "easy":
        for answer in DEEDS["cast"].offers(plan):
            if answer[2] == "sorcerous-blast":
                return Advice(answer, "A blast can kill, and always knocks down.")
    if plan.duty[0]:
        return _best_charge(plan, thinking, 0) or Advice(moves.offers(plan)[0], plan.duty[1])
    if model.radius > 300 or plan.move.stopped or plan.move.load >= 0 or moves.must_move(plan):
        offers = moves.offers(plan)
        best = next((it for it in offers if it[0] in ("trample", "charge")), offers[0])
        return Advice(best, "That way does the enemy most harm.")
    if plan.way_out():
        return Advice(("exit", model.id), "Leaving by this edge is the objective.")
    if model.unit.profile == "legolas" and game.aboard(model) and plan.survey.enemies:
        return Advice(("alight", model.id), "Gimli can fight only on his own feet.")
    if not game.setting.culvert:
        return None
    hold = Advice(("hold", model.id), "It waits its turn on the ladder.")
    return siege.carry(plan) or siege.at_ladders(plan) or (hold if model.where != BOARD else None)


def _run_errand(plan: Mover, errand: Errand) -> Advice | None:
    """What it can finish with this Move."""
    if not errand.shape:
        return None
    route = None if touches(plan.model, errand.shape) else plan.approach(errand.shape)
    if route and route.points and not plan.strays(*route.points[-1]):
        return Advice(moves.as_answer("move", plan.model, route.points), errand.why)
    return (
        _go(plan, (plan.model.x, plan.model.y), errand.why)
        if touches(plan.model, errand.shape)
        else None
    )


def advise(game: Battle, model: Model, thinking: Thinking) -> Advice:
    plan, easy = mover(game, model.id), thinking.level == "easy"
    special, foe = _special(plan, thinking), _quarry(game, model, thinking)
    if special:
        return special
    errand = (
        siege.errand(game, model, foe)
        if game.setting.culvert and foe
        else errands.errand(game, model)
    )
    if (
        easy
        and not game.setting.culvert
        and foe
        and within(model, foe, 900)
        and "captive" not in model.has
    ):
        errand = None  # A beginner forgets the objective when an enemy is near.
    done = errand and game.phase == "move" and _run_errand(plan, errand)
    if done:
        return done
    if not (errand and errand.urgent) and foe:
        supporting = (
            _is_spear(model) and not easy and within(model, foe, 1400) and _support(plan, foe)
        )
        if supporting and (not errand or "hold" in supporting.choice or within(model, foe, 800)):
            return supporting
        shy = _keeps_back(model) or (is_archer(model) and not within(model, foe, 300))
        least = 1500 if shy else -5000 if model.mount else -2500
        charge = _best_charge(plan, thinking, least - 3000 * max(0, game.idle - 2))
        if charge:
            return charge
    if errand:
        advice = _go(plan, errand.goal, errand.why)
        stuck = errand.urgent and advice.choice[0] == "hold" and apart(model, *errand.goal) > 200**2
        return (
            stuck and "captive" not in model.has and _best_charge(plan, thinking, -2000)
        ) or advice
    return (
        _close_in(plan, thinking, foe)
        if foe
        else _go(plan, (model.x, model.y), "No enemy is here yet.")
    )
