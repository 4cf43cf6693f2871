"""Casting and resisting magical powers. Each power registers itself, in `special`."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from hornburg.games.strategy_battle.content.profiles import profile_of
from hornburg.games.strategy_battle.rules.core import events, hooks
from hornburg.games.strategy_battle.rules.core.answers import Answer
from hornburg.games.strategy_battle.rules.core.armies import HEXED
from hornburg.games.strategy_battle.rules.core.dice import (
    boost,
    refund_will,
    shrugs,
    spend,
    store,
    will_held,
)
from hornburg.games.strategy_battle.rules.core.geometry import within
from hornburg.games.strategy_battle.rules.core.models import BESPELLED
from hornburg.games.strategy_battle.rules.core.state import CAST, Battle, Model
from hornburg.games.strategy_battle.rules.core.sums import Sum
from hornburg.games.strategy_battle.rules.core.traits import CASTER
from hornburg.games.strategy_battle.rules.core.units import UNITS, Unit
from hornburg.games.strategy_battle.rules.ground.sight import is_shown, sees
from hornburg.games.strategy_battle.rules.move import activation
from hornburg.games.strategy_battle.rules.move.mover import DEEDS, Deed, Mover
from hornburg.kernel import D6, question, step


class Power(NamedTuple):
    name: str
    text: str
    #: 0 for a power that the caster casts on himself.
    range: int
    cast: int
    #: (game, caster, target): whether it may be cast on that model, and what it then does.
    suits: Callable[[Battle, Model, Model], bool]
    effect: Callable[[Battle, Model, Model], None]
    #: Whether the caster, as its target, stands for his mount.
    for_mount: bool = False


#: By the id that a profile lists.
POWERS: dict[str, Power] = {}


def power_for(unit: Unit, power: str) -> Power:
    """With this caster's own range and casting value."""
    own = profile_of(unit.profile).casting.get(power)
    return POWERS[power]._replace(range=own[0], cast=own[1]) if own else POWERS[power]


def power_of(caster: Model, power: str) -> Power:
    return power_for(caster.unit, power)


def targets(game: Battle, caster: Model, power: str) -> list[Model]:
    """Heroes first, then the nearest, and the caster last."""
    reach, suits = power_of(caster, power).range, POWERS[power].suits
    if not caster.in_play:
        return []
    if not reach:
        return [caster] if suits(game, caster, caster) else []
    close = [it for it in game.models if it.radius and it.in_play and within(caster, it, reach)]
    found = [it for it in close if suits(game, caster, it)]
    found.sort(key=lambda it: (not it.unit.hero, (it.x - caster.x) ** 2 + (it.y - caster.y) ** 2))
    if not POWERS[power].for_mount:
        found.sort(key=lambda it: it is caster)
    return [it for it in found if sees(game, caster, it) or is_shown(game, caster, it)]


def may_cast(plan: Mover) -> bool:
    caster = plan.model
    return not caster.marks & CAST and not caster.prone and plan.game.phase == "move"


def _powers(plan: Mover) -> list[Answer]:
    game, caster = plan.game, plan.model
    if not may_cast(plan) or not store(game, caster, "will", casting=True):
        return []
    return [("cast", caster.id, it) for it in caster.unit.powers if targets(game, caster, it)]


@question(
    "sbg.spell",
    options=lambda game, seat, caster, power: [
        ("at", it.id) for it in targets(game, game.models[caster], power)
    ],
    prompt=lambda game, seat, caster, power: f"Choose the target of {POWERS[power].name}.",
    label=lambda game, seat, answer, caster, power: (
        UNITS[game.models[caster].mount].name
        if answer[1] == caster and POWERS[power].for_mount
        else game.models[answer[1]].name
    ),
    auto=True,
)
def choose_target(
    game: Battle, seat: str, answer: tuple[Literal["at"], int], caster: int, power: str
) -> None:
    game.models[caster].marks |= CAST
    game.then(commit_will(seat, caster, power, answer[1]), activation.go_on())


def _need(game: Battle, caster: int, power: str) -> int:
    return power_of(game.models[caster], power).cast


def _chance(dice: int, need: int) -> str:
    ways = 6**dice
    return f"{min(99, (200 * (ways - (need - 1) ** dice) + ways) // (2 * ways))}%"


def odds_to_cast(game: Battle, caster: int, power: str, will: int) -> str:
    return _chance(will, _need(game, caster, power))


def _casting_dice(game: Battle, seat: str, caster: int, power: str, target: int) -> list[Answer]:
    most = store(game, game.models[caster], "will", casting=True)
    if (caster, "channelling") in game.heroics:
        return [("dice", 1)]
    usual = min(most, 1 + (_need(game, caster, power) > 3))
    return [("dice", it) for it in sorted(range(1, most + 1), key=lambda it: it != usual)]


@question(
    "sbg.cast",
    options=_casting_dice,
    prompt=lambda game, seat, caster, power, target: (
        POWERS[power].name
        + f" on {game.models[target].name}" * (target != caster)
        + f" needs {_need(game, caster, power)}+ on one die. How much Will? Each point is a die."
    ),
    label=lambda game, seat, answer, caster, power, target: (
        f"{answer[1]} Will ({odds_to_cast(game, caster, power, answer[1])})"
    ),
    auto=True,
)
def commit_will(
    game: Battle,
    seat: str,
    answer: tuple[Literal["dice"], int],
    caster: int,
    power: str,
    target: int,
) -> None:
    game.then(_roll_to_cast(caster, power, target, answer[1]))
    spend(game, game.models[caster], "will", answer[1], casting=True)


@step("sbg.roll_to_cast")
def _roll_to_cast(game: Battle, caster: int, power: str, target: int, count: int) -> None:
    seat, channelled = game.models[caster].side, (caster, "channelling") in game.heroics
    dice = [6] if channelled else [game.roll(D6) for _ in range(count)]
    need, victim = _need(game, caster, power), game.models[target]
    game.tell(events.Cast(caster, power, target, need, tuple(dice)))
    resists = victim.side != seat and store(game, victim, "will") + free_dice(game, victim)
    needs = tuple(range(need, 7 if resists else need + 1))
    boost(game, caster, "casting", max(dice), needs, _cast(caster, power, target))


def free_dice(game: Battle, model: Model) -> int:
    heroes = (game.models[it] for it, what in game.heroics if what == "resolve")
    resolved = any(it.side == model.side and it.in_play and within(it, model, 600) for it in heroes)
    return resolved + sum(rule(game, model) for rule in hooks.RESISTS.about(game, model))


@step("sbg.was_cast")
def _cast(game: Battle, caster: int, power: str, target: int, score: int = 0) -> None:
    victim = game.models[target]
    if score < _need(game, caster, power):
        return
    if victim.side == game.models[caster].side:
        game.then(_take_effect(caster, power, target, 1))
    else:
        game.then(resist(victim.side, caster, power, target, score))


def _handicap(game: Battle, caster: int, target: int) -> Sum:
    victim = game.models[target]
    total = Sum(game, victim, "resist")
    for rule in hooks.RESIST_MODIFIER.about(game, victim):
        change = rule(game, victim, game.models[caster], total.value) - total.value
        total.add(hooks.RESIST_MODIFIER.owner(game, victim, rule).id, change)
    return total


def odds_to_resist(game: Battle, caster: int, target: int, need: int, will: int) -> str:
    natural = min(6, need - _handicap(game, caster, target).value)
    return _chance(will + free_dice(game, game.models[target]), natural)


def _resist_label(
    game: Battle, seat: str, answer: Answer, caster: int, power: str, target: int, need: int
) -> str:
    odds = odds_to_resist(game, caster, target, need, answer[1])
    return f"{answer[1]} Will ({odds})" if answer[1] else f"Spend no Will ({odds})"


def _resist_dice(
    game: Battle, seat: str, caster: int, power: str, target: int, need: int
) -> list[Answer]:
    most = store(game, game.models[target], "will")
    return [("dice", it) for it in (*range(1, most + 1), 0)]


@question(
    "sbg.resist",
    options=_resist_dice,
    prompt=lambda game, seat, caster, power, target, need: (
        f"{game.models[target].name} needs a {min(6, need - _handicap(game, caster, target).value)}"
        f" to resist {POWERS[power].name}. How much Will? Each point is a die."
    ),
    label=_resist_label,
    auto=True,
)
def resist(
    game: Battle,
    seat: str,
    answer: tuple[Literal["dice"], int],
    caster: int,
    power: str,
    target: int,
    need: int,
) -> None:
    before = will_held(game, game.models[target])
    game.then(_roll_to_resist(caster, power, target, need, answer[1], before))
    spend(game, game.models[target], "will", answer[1])


@step("sbg.roll_to_resist")
def _roll_to_resist(
    game: Battle,
    caster: int,
    power: str,
    target: int,
    need: int,
    paid: int,
    before: tuple[int, ...] = (),
) -> None:
    victim = game.models[target]
    dice = [game.roll(D6) for _ in range(paid + free_dice(game, victim))]
    if dice:
        modifier = _handicap(game, caster, target).tell()
        dice = [it if it == 6 else max(1, it + modifier) for it in dice]
        game.tell(events.Resisted(target, need, tuple(dice)))
    own, *others = will_held(game, victim)
    refund_will(game, victim, before or (own + paid, *others), [it == 6 for it in dice[:paid]])
    then = _take_effect(caster, power, target, need)
    if dice:
        boost(game, target, "resisting", max(dice), (need,), then)
    else:
        game.then(then)


@step("sbg.take_effect")
def _take_effect(
    game: Battle, caster: int, power: str, target: int, need: int, resisted: int = 0
) -> None:
    model = game.models[target]
    hostile = model.side != game.models[caster].side
    if resisted < need and not (hostile and shrugs(game, model, "spell")):
        game.tell(events.SpellTookEffect(caster, power, target))
        BESPELLED.set(game, about=target)
        if hostile:
            HEXED.set(game, about=target)
        POWERS[power].effect(game, game.models[caster], model)


DEEDS["cast"] = Deed(
    _powers,
    lambda game, answer: f"Cast {POWERS[answer[2]].name} ({_need(game, answer[1], answer[2])}+)",
    lambda plan, answer: choose_target(plan.model.side, *answer[1:]),
    "A caster on his feet casts once in his Activation, with Will, at a target in range and sight.",
    needs=CASTER,
    always=True,
)
