"""Demolition Charges, and breaking gates, doors and engines by hand."""

from typing import Literal, NamedTuple

from hornburg.games.strategy_battle.rules.core import events, hooks
from hornburg.games.strategy_battle.rules.core.answers import PASS, Answer, Pass
from hornburg.games.strategy_battle.rules.core.blows import RIDER
from hornburg.games.strategy_battle.rules.core.dice import courage, rerolls, roll
from hornburg.games.strategy_battle.rules.core.events import event
from hornburg.games.strategy_battle.rules.core.geometry import gap, inches, touches
from hornburg.games.strategy_battle.rules.core.models import BESPELLED, is_siege_target
from hornburg.games.strategy_battle.rules.core.script import script
from hornburg.games.strategy_battle.rules.core.state import (
    BOARD,
    CAST,
    COMBAT_MOVED,
    DAZED,
    FOUGHT,
    LOOSED,
    NOBODY,
    PRONE,
    RAISED,
    SLAIN,
    SUPPORTED,
    TESTED,
    THREW,
    TRANSFIXED,
    Battle,
    Fight,
    Model,
)
from hornburg.games.strategy_battle.rules.core.traits import EXPLOSIVE, OBJECT, SIEGE_ENGINE, TORCH
from hornburg.games.strategy_battle.rules.damage import casualties, wounds
from hornburg.games.strategy_battle.rules.fight import combat
from hornburg.games.strategy_battle.rules.ground.field import touching
from hornburg.kernel import D6, Step, question, step

BLAST = 200
#: What can be disabled.
_DELICATE = frozenset({EXPLOSIVE, SIEGE_ENGINE})
_HELPLESS = DAZED | TRANSFIXED
#: A Heroic Combat clears FOUGHT, so that those who move on may support.
_HAS_FOUGHT = FOUGHT | SUPPORTED | COMBAT_MOVED


def in_blast(game: Battle, charge: Model) -> list[Model]:
    """Ruling: the 2" are measured through the air, so a blast below spares the wall's top."""
    found = []
    for it in game.models:
        if it is charge or not it.in_play or (it.marks & RAISED and script(game).fixed_ladders):
            continue
        if it.radius:
            caught = gap(charge, it) <= BLAST
        else:
            caught = touches(charge, game.setting.gates[it.kind], BLAST)
        found += [it] * caught
    return found


def at_the_culvert(game: Battle, charge: Model, distance: int = 0) -> bool:
    """Whether a blast here would breach the wall."""
    culvert = game.setting.culvert
    if not culvert or game.breached or charge.z:
        return False
    return touches(charge, culvert, max(distance, script(game).culvert_range))


def _pays(game: Battle, charge: Model) -> bool:
    """With no wall to keep it for: whether its blast would catch more points of theirs."""
    caught = () if game.setting.culvert else in_blast(game, charge)
    return sum((it.unit.points or 10) * (-1 if it.side == charge.side else 1) for it in caught) > 0


def _attempts(game: Battle, seat: str) -> list[Answer]:
    """Those that would breach the wall or pay their way come before the choice to wait."""
    first: list[Answer] = []
    last: list[Answer] = []
    for charge in game.bearers(EXPLOSIVE):
        if charge.where != BOARD or charge.marks & TESTED:
            continue
        hands = [
            it
            for it in touching(game, charge)
            if it.side == seat and not it.unit.thing and not it.foes and not it.marks & _HELPLESS
        ]
        caught = [it for it in in_blast(game, charge) if it.side != seat] if hands else []
        if (
            len(caught) > 1
            or any(map(is_siege_target, caught))
            or at_the_culvert(game, charge, BLAST)
        ):
            hands.sort(key=lambda it: TORCH not in it.has)
            found = first if at_the_culvert(game, charge) or _pays(game, charge) else last
            found += [("detonate", it.id, charge.id) for it in hands]
    return [*first, PASS, *last]


def _prompt(game: Battle, seat: str) -> str:
    """What would come of the best attempt that is open."""
    culvert = game.setting.culvert
    charge = next(game.models[it[2]] for it in _attempts(game, seat) if it != PASS)
    if at_the_culvert(game, charge):
        return "Light a Demolition Charge? Its blast would breach the wall."
    caught = [it.side for it in in_blast(game, charge) if not it.unit.thing]
    ours, far = caught.count(seat), ""
    if culvert and not game.breached:
        need = inches(script(game).culvert_range)
        far = f" It is not within {need} of the culvert, and would not breach the wall."
    return (
        f"Light a Demolition Charge?{far} In the blast: {ours} of yours and "
        f"{len(caught) - ours} of the enemy’s."
    )


@question(
    "sbg.detonate",
    options=_attempts,
    prompt=_prompt,
    label=lambda game, seat, answer: (
        "Not now"
        if answer == PASS
        else f"{game.models[answer[1]].name} lights charge {answer[2]}"
        + (": a breach" if at_the_culvert(game, game.models[answer[2]]) else ": no breach")
        * bool(game.setting.culvert and not game.breached)
        + " (no torch: needs a 6)" * (TORCH not in game.models[answer[1]].has)
    ),
    auto=True,
)
def attempts(game: Battle, seat: str, answer: tuple[Literal["detonate"], int, int] | Pass) -> None:
    if answer[0] != "pass":
        game.models[answer[2]].marks |= TESTED
        game.then(courage(answer[1], "detonating", _light(*answer[1:])), attempts(seat))


@step("sbg.light")
def _light(game: Battle, model_id: int, charge: int, passed: bool = False) -> None:
    model = game.models[model_id]
    if passed and (TORCH in model.has or roll(game, model, "no-torch", 6) == 6):
        _detonate(game, game.models[charge])


def _detonate(game: Battle, charge: Model) -> None:
    if rerolls(game, charge, "detonation"):
        dice = sorted((game.roll(D6), game.roll(D6)), reverse=True)
        game.tell(TwoDiceRolled(charge.id, *dice))
        game.then(_pick_die(charge.side, charge.id, *dice))
    else:
        _explode(game, charge, game.roll(D6))


@event("detonation-dice")
class TwoDiceRolled(NamedTuple):
    charge: int
    high: int
    low: int


def _result(game: Battle, die: int) -> str:
    score = min(6, die + script(game).detonation_bonus)
    return {1: "a dud", 6: "2D6 Wounds each"}.get(score, "D6 Wounds each")


@question(
    "sbg.detonation_die",
    options=lambda game, seat, charge, high, low: [
        ("die", it) for it in (high, low)[: 1 + (_result(game, high) != _result(game, low))]
    ],
    prompt="You roll two dice on the Detonation table. Which counts?",
    label=lambda game, seat, answer, *_: f"The {answer[1]}: {_result(game, answer[1])}",
    auto=True,
)
def _pick_die(
    game: Battle, seat: str, answer: tuple[Literal["die"], int], charge: int, high: int, low: int
) -> None:
    _explode(game, game.models[charge], answer[1])


def _explode(game: Battle, charge: Model, die: int) -> None:
    score = min(6, die + script(game).detonation_bonus)
    game.tell(events.Detonated(charge.id, charge.x, charge.y, die, score))
    caught = in_blast(game, charge) if score > 1 else []
    charge.where, charge.marks, game.idle = SLAIN, 0, 0
    if score > 1 and at_the_culvert(game, charge):
        script(game).culvert_blown(game)
    dice = 1 + (score == 6)
    # Models first, so that a charge which this one sets off finds them already hurt.
    caught.sort(key=lambda it: it.unit.thing)
    blasts = [_blast(charge.id, it.id, part, dice) for it in caught for part in wounds.parts(it)]
    game.then(*blasts, _spent(charge.id))


@step("sbg.charge_spent")
def _spent(game: Battle, charge: int) -> None:
    script(game).casualty(game, game.models[charge])


@step("sbg.blast")
def _blast(game: Battle, charge: int, target: int, part: str, dice: int) -> None:
    if wounds.stands(game.models[target], part):
        count = sum(game.roll(D6) for _ in range(dice))
        game.tell(events.Blasted(target, part, count))
        game.then(*[wounds.wound(charge, target, part, 1)] * count)


@hooks.WOUNDED.own(EXPLOSIVE)
def _jolt(game: Battle, charge: Model, source: int, count: int) -> list[Step]:
    return [jolted(charge.id, source)]


@step("sbg.jolted")
def jolted(game: Battle, charge_id: int, source: int) -> None:
    """Each Wound may set a charge off."""
    charge = game.models[charge_id]
    need = 4 if source != NOBODY and EXPLOSIVE in game.models[source].has else 6
    if roll(game, charge, "jolted", need) >= need:
        _detonate(game, charge)
    elif not charge.wounds:
        casualties.remove(game, charge, source, "destroyed")


def _assailants(game: Battle, thing: Model) -> list[Model]:
    if thing.radius:
        close = touching(game, thing)
    else:
        gate = game.setting.gates[thing.kind]
        close = [it for it in game.models if it.where == BOARD and not it.z and touches(it, gate)]
    return [it for it in close if it.side != thing.side and not it.unit.thing]


def _things(game: Battle) -> list[Model]:
    if OBJECT not in game.roster.in_force:
        return []
    return [
        it for it in game.models if it.unit.thing and it.where == BOARD and not it.marks & RAISED
    ]


def _blows(game: Battle, seat: str) -> list[Answer]:
    """Gates come before the choice to stop. A charge or engine is better disabled."""
    found = [
        ("batter", it.id, thing.id)
        for thing in _things(game)
        if thing.side != seat
        for it in _assailants(game, thing)
        if not it.marks & (PRONE | _HELPLESS | _HAS_FOUGHT)
    ]
    safe = [it for it in found if not game.models[it[2]].has & _DELICATE]
    return [*safe, PASS, *(it for it in found if it not in safe)]


@question(
    "sbg.batter",
    options=_blows,
    prompt="Attack a gate or siege equipment?",
    label=lambda game, seat, answer: (
        "No more"
        if answer == PASS
        else "{} strikes {}".format(*(game.models[it].name for it in answer[1:]))
    ),
    auto=True,
)
def battering(game: Battle, seat: str, answer: tuple[Literal["batter"], int, int] | Pass) -> None:
    """No duel, and the Strikes are doubled as if it were Trapped. Spears and pikes support."""
    if answer[0] == "pass":
        return
    model, thing = game.models[answer[1]], game.models[answer[2]]
    model.marks |= FOUGHT
    game.tell(events.Battered(model.id, thing.id))
    fight = Fight([model.id, thing.id], two_handed=[model.id] * combat.may_use_both_hands(model))
    file = [model]
    # One who touches a target himself is left to strike it or disable it, as his player likes.
    wreckers = {it.id for each in _things(game) for it in _assailants(game, each)}
    for front in file:
        spears = combat.supporters(game, fight, front)
        for spear in [it for it in spears if it.id not in wreckers][:1]:
            fight.supports[spear.id] = front.id
            spear.marks |= SUPPORTED
            file.append(spear)
    blows: list[Step] = []
    for it in file:
        blow = combat.blow(game, fight, it, thing, RIDER, True).numbers
        blows += [wounds.to_wound(it.id, thing.id, RIDER, blow, "strike")] * (
            2 * combat.attacks(game, fight, it)
        )
    game.then(*blows, battering(seat))


def disable(game: Battle) -> None:
    """In the End Phase, an enemy who has only moved puts a charge or engine out of use."""
    busy = _HELPLESS | _HAS_FOUGHT | LOOSED | THREW | CAST
    for thing in _things(game):
        if thing.has & _DELICATE:
            able = (it for it in _assailants(game, thing) if not it.marks & busy)
            for it in [it for it in able if not BESPELLED.get(game, it.id)][:1]:
                game.tell(events.Disabled(it.id, thing.id))
                casualties.remove(game, thing, it.id, "destroyed")
