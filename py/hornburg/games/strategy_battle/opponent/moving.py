"""The Move Phase: which model goes next, and where."""

from hornburg.games.strategy_battle.content.scenario import GOOD
from hornburg.games.strategy_battle.content.terrain import Point
from hornburg.games.strategy_battle.opponent import (
    engines,
    garrison,
    knacks,
    monsters,
    pacing,
    purpose,
    siege,
    spells,
)
from hornburg.games.strategy_battle.opponent.charging import best_charge
from hornburg.games.strategy_battle.opponent.going import go
from hornburg.games.strategy_battle.opponent.manoeuvre import manoeuvre
from hornburg.games.strategy_battle.opponent.roles import (
    is_archer,
    is_outmatched,
    is_spear,
    keeps_back,
)
from hornburg.games.strategy_battle.opponent.strategy import Errand, strategy_of
from hornburg.games.strategy_battle.opponent.supporting import support
from hornburg.games.strategy_battle.opponent.values import apart, impetus, power
from hornburg.games.strategy_battle.rules import queries
from hornburg.games.strategy_battle.rules.core.dice import store
from hornburg.games.strategy_battle.rules.core.geometry import along, gap, to_line2, touches, within
from hornburg.games.strategy_battle.rules.core.models import move_value
from hornburg.games.strategy_battle.rules.core.script import script
from hornburg.games.strategy_battle.rules.core.state import ACTED, BOARD, CAST, OTHER, Battle, Model
from hornburg.games.strategy_battle.rules.core.traits import (
    BYSTANDER,
    CASTER,
    CRAWLS,
    EXPLOSIVE,
    OBJECT,
    TORCH,
)
from hornburg.games.strategy_battle.rules.ground.field import bases_near
from hornburg.games.strategy_battle.rules.move import activation, moves
from hornburg.games.strategy_battle.rules.move.mover import Mover, mover
from hornburg.games.strategy_battle.rules.shoot import shooting
from hornburg.games.strategy_battle.rules.siege import teams
from hornburg.games.strategy_battle.rules.special.isengard import BERSERKER_BLADE
from hornburg.opponents import Advice, Thinking


def _has_clear_run(game: Battle, model: Model, foes: list[Model]) -> bool:
    """Whether it could charge at once, without waiting for a friend to get out of its way."""
    reach = move_value(model)
    close = sorted((it for it in foes if within(model, it, reach)), key=lambda it: gap(model, it))
    bases = bases_near(game, model.x, model.y, reach, model) if close else []
    for foe in close[:3]:
        end = along(foe.x, foe.y, model.x - foe.x, model.y - foe.y, foe.radius + model.radius + 2)
        if not any(
            to_line2(it.x, it.y, model.x, model.y, *end) < (it.radius + model.radius - 30) ** 2
            for it in bases
        ):
            return True
    return False


def next_model(game: Battle, thinking: Thinking) -> Model:
    """Carriers, then the front rank from the front, then spears, and bows and banners last.

    At the strong level, Heroes who can charge go first, the greatest first, and then throwers. A
    Hero who would be ridden down waits for the front rank, and takes his place behind it.
    """
    ready = activation.ready(game, thinking.seat)
    foes = game.on_board(OTHER[thinking.seat])
    if thinking.level == "easy" or not foes:
        return ready[0]

    marchers = [it for it in ready if (it.id, "march") in game.heroics]
    if marchers:
        return marchers[0]
    if thinking.seat == GOOD and garrison.is_mined(game):
        return min(ready, key=lambda it: (it.z, garrison.to_the_stairs(it)))

    for it in ready if EXPLOSIVE in game.roster.in_force else ():
        # A torch follows its charge at once, before another can stand in his way.
        if (charge := teams.charge_of(game, it)) and charge.marks & ACTED:
            return it

    if game.is_broken(thinking.seat) and game.force(thinking.seat):
        # A Hero's Stand Fast holds only once he has moved.
        ready = [it for it in ready if it.unit.hero] or ready
    screen = pacing.escort(game) if game.setting.culvert and thinking.level == "strong" else []
    if ahead := [it for it in ready if it in screen and not pacing.relieves(game, it)]:
        return min(ahead, key=lambda it: pacing.way_to_go(game, it))

    def role(it: Model) -> int:
        if it in screen:
            return 2
        if screen and pacing.is_carrier(game, it):
            return 0
        if it.group in ("teams", "ladders") or it.where != BOARD:
            return TORCH in it.has or (BERSERKER_BLADE in it.has and it.x < 2800)
        if CASTER in it.has and keeps_back(it):
            return 3 if thinking.level == "strong" and game.priority != it.side else 2
        if TORCH in it.has and not game.setting.culvert:
            return 5
        if thinking.level == "strong" and not keeps_back(it):
            if not game.setting.culvert and is_outmatched(game, it):
                return 3
            if it.unit.hero and any(within(it, foe, move_value(it)) for foe in foes):
                return 1 if game.setting.culvert else -power(it)
            if impetus(it, False) and _has_clear_run(game, it, foes):
                return 1
        return 5 if keeps_back(it) else 4 if is_archer(it) else 2 + is_spear(it)

    roles = [role(it) for it in ready]
    first, some = min(roles), foes[:: len(foes) // 6 + 1]
    able = (it for it, rank in zip(ready, roles, strict=True) if rank == first)
    return min(able, key=lambda it: min([apart(it, foe.x, foe.y) for foe in some]) - it.z * 9999)


def _has_shot(game: Battle, model: Model) -> bool:
    if shooting.why_unable(game, model):
        return False
    close = shooting.in_range(game, model)[:5]
    return any(not it.foes and not shooting.why_no_shot(game, model, it) for it in close)


def _cost(plan: Mover, advice: Advice) -> int:
    """All that the model will have spent, after a move."""
    standing = plan.move.left - plan.left
    return plan.model.spent + standing + moves.way(plan, advice.choice)[0].cost


def _close_in(plan: Mover, thinking: Thinking, foe: Model) -> Advice:
    game, model = plan.game, plan.model
    distance, patient = gap(model, foe), thinking.level != "easy" and game.idle < 4

    def standing_off(inches: int) -> Point:
        return along(
            foe.x, foe.y, model.x - foe.x, model.y - foe.y, inches + model.radius + foe.radius
        )

    if patient and is_archer(model):
        if _has_shot(game, model):
            return go(plan, (model.x, model.y), "It shoots better if it stands still.")
        if 600 < distance < model.unit.weapons[0].range:
            advice = go(plan, standing_off(distance - 280), "Half a Move still allows a shot.")
            far = advice.choice[0] == "move" and 2 * _cost(plan, advice) > move_value(model)
            return advice._replace(why="It looks for a place to shoot from.") if far else advice
    if patient and keeps_back(model):
        busy = [it for it in plan.survey.bases if it.side == model.side and it.foes]
        near = any(within(model, it, 280) for it in busy)
        return go(
            plan,
            (model.x, model.y) if near else standing_off(250),
            "It keeps close behind the fighting.",
        )
    if patient and model.mount and not foe.foes and move_value(foe) < move_value(model):
        return go(
            plan,
            standing_off(move_value(foe) + 90),
            "It aims to wait just beyond the enemy’s charge.",
        )
    return go(plan, (foe.x, foe.y), f"It closes on {foe.name}.")


#: By verb, why a model that has little choice does it.
_FORCED = {
    "trample": "That way does the enemy most harm.",
    "charge": "A charge is still open to it.",
    "hold": "It can do nothing more of use in this Move.",
}


def _drive(plan: Mover, thinking: Thinking) -> Advice | None:
    """In a points battle a War Beast has objectives to think of, too."""
    game, beast = plan.game, plan.model
    if not script(game).for_points:
        return None
    if ("exit", beast.id) in moves.offers(plan):
        return Advice(("exit", beast.id), "Leaving by this edge is the objective.")
    errand, foe = (
        purpose.errand(game, beast, thinking.level == "strong"),
        purpose.quarry(game, beast),
    )
    if errand:
        return monsters.trample(plan, errand.goal, errand.why)
    return monsters.trample(plan, (foe.x, foe.y), f"It closes on {foe.name}.") if foe else None


def _special(plan: Mover, thinking: Thinking) -> Advice | None:
    game, model = plan.game, plan.model
    if CASTER in model.has and thinking.level != "easy":
        spell = spells.spell(plan)
        if spell:
            return spell
    if thinking.level != "easy" and (feast := knacks.feast(plan)):
        return feast
    if plan.duty[0]:
        return best_charge(plan, thinking, 0) or Advice(moves.offers(plan)[0], plan.duty[1])
    if model.radius > 300 and not plan.move.stopped and (driven := _drive(plan, thinking)):
        return driven
    if model.radius > 300 or plan.move.stopped or plan.move.load >= 0 or moves.must_move(plan):
        offers = moves.offers(plan)
        best = next((it for it in offers if it[0] in ("trample", "charge")), offers[0])
        return Advice(best, _FORCED.get(best[0], "Its Move is bound, and this is open to it."))
    if plan.way_out():
        return Advice(("exit", model.id), "Leaving by this edge is the objective.")
    if model.unit.profile == "legolas" and game.aboard(model) and plan.survey.enemies:
        return Advice(("alight", model.id), "Gimli can fight only on his own feet.")
    if not game.setting.culvert:
        return engines.serve(plan) if OBJECT in game.roster.in_force else None
    if model.side == GOOD and (garrison.is_doomed(game, model) or garrison.is_rider(game, model)):
        return None
    if thinking.level == "strong" and pacing.errand(game, model):
        return None
    hold = Advice(("hold", model.id), "It waits its turn on the ladder.")
    return (
        siege.wheel(plan)
        or siege.carry(plan)
        or siege.bear_torch(plan)
        or siege.at_ladders(plan)
        or (hold if model.where != BOARD else None)
    )


def _run_errand(plan: Mover, errand: Errand) -> Advice | None:
    """What it can finish with this Move."""
    if not errand.shape:
        return None
    route = None if touches(plan.model, errand.shape) else plan.approach(errand.shape)
    if route and route.points and not plan.strays(*route.points[-1]):
        return Advice(moves.as_answer("move", plan.model, route.points), errand.why)
    return (
        go(plan, (plan.model.x, plan.model.y), errand.why)
        if touches(plan.model, errand.shape)
        else None
    )


def _may_wear_down(plan: Mover, foe: Model) -> bool:
    """Cavalry can choose its fights with infantry, until that has come to nothing for two turns."""
    game, model = plan.game, plan.model
    is_beaten = 4 * len(game.on_board(foe.side)) <= len(game.on_board(model.side))
    if is_beaten or strategy_of(game).pitched:
        return False
    faster = bool(model.mount) and not foe.mount and within(model, foe, 2000)
    return faster and game.idle < 3 and not foe.z


def _is_in_the_open(plan: Mover, errand: Errand | None) -> bool:
    """On and under walls there is no room to manoeuvre."""
    walled = plan.game.setting.culvert and (errand or not plan.model.mount)
    bystander = not plan.model.has.isdisjoint((BYSTANDER, CRAWLS))
    return not (walled or bystander or (errand and errand.urgent) or moves.is_rooted(plan))


def advise(game: Battle, model: Model, thinking: Thinking) -> Advice:
    """A caster who has found no use for a spell moves so that he may yet cast on arriving."""
    advice = _choose(game, model, thinking)
    waits = CASTER in model.has and not model.marks & CAST and not model.spent
    if waits and thinking.level != "easy" and game.phase == "move" and advice.choice[0] == "move":
        step = ("step", *advice.choice[1:])
        if store(game, model, "will", casting=True) and not queries.why_not(game, step):
            return advice._replace(choice=step)
    return advice


def _choose(game: Battle, model: Model, thinking: Thinking) -> Advice:
    plan, easy = mover(game, model.id), thinking.level == "easy"
    keen = thinking.level == "strong"
    special, foe = _special(plan, thinking), purpose.quarry(game, model, not easy)
    if special:
        return special
    errand = purpose.errand(game, model, keen, foe)
    if (
        easy
        and not game.setting.culvert
        and foe
        and within(model, foe, 900)
        and BYSTANDER not in model.has
    ):
        errand = None  # A beginner forgets the objective when an enemy is near.
    if keen and (why := strategy_of(game).spares(game, model.side)):
        if not (errand and errand.vital):
            return go(plan, (model.x, model.y), why)
        errand = errand._replace(urgent=True)
    if keen and foe and errand and not errand.vital and _may_wear_down(plan, foe):
        errand = None
    done = errand and game.phase == "move" and _run_errand(plan, errand)
    if done:
        return done
    if keen and foe and not thinking.late and _is_in_the_open(plan, errand):
        return manoeuvre(plan, thinking, foe, errand)
    if not (errand and errand.urgent) and foe:
        supporting = (
            is_spear(model) and not easy and within(model, foe, 1400) and support(plan, foe)
        )
        if supporting and (not errand or "hold" in supporting.choice or within(model, foe, 800)):
            return supporting
        shy = keeps_back(model) or (is_archer(model) and not within(model, foe, 300))
        least = 1500 if shy else -5000 if model.mount else -2500
        charge = best_charge(plan, thinking, least - 3000 * max(0, game.idle - 2))
        if charge:
            return charge
    if errand:
        advice = go(plan, errand.goal, errand.why)
        stuck = errand.urgent and advice.choice[0] == "hold" and apart(model, *errand.goal) > 200**2
        return (
            stuck and BYSTANDER not in model.has and best_charge(plan, thinking, -2000)
        ) or advice
    return (
        _close_in(plan, thinking, foe)
        if foe
        else go(plan, (model.x, model.y), "No enemy is here yet.")
    )
