"""Casting and resisting magical powers. Each power registers itself, in `special`."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from hornburg.games.strategy_battle.rules.core import events, hooks
from hornburg.games.strategy_battle.rules.core.answers import Answer
from hornburg.games.strategy_battle.rules.core.dice import boost, regain, shrugs, spend, store
from hornburg.games.strategy_battle.rules.core.geometry import within
from hornburg.games.strategy_battle.rules.core.models import BESPELLED
from hornburg.games.strategy_battle.rules.core.state import CAST, Battle, Model
from hornburg.games.strategy_battle.rules.core.traits import WIZARD
from hornburg.games.strategy_battle.rules.core.units import UNITS
from hornburg.games.strategy_battle.rules.ground.sight import sees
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


#: By the id that a profile lists.
POWERS: dict[str, Power] = {}


def targets(game: Battle, caster: Model, power: str) -> list[Model]:
    """Heroes first, then the nearest. In a ranged power, the caster stands for his mount."""
    reach, suits = POWERS[power].range, POWERS[power].suits
    if not reach:
        return [caster] if suits(game, caster, caster) else []
    close = [it for it in game.models if it.radius and it.in_play and within(caster, it, reach)]
    found = [it for it in close if suits(game, caster, it)]
    found.sort(key=lambda it: (not it.unit.hero, (it.x - caster.x) ** 2 + (it.y - caster.y) ** 2))
    return [it for it in found if sees(game, caster, it)]


def _powers(plan: Mover) -> list[Answer]:
    game, caster = plan.game, plan.model
    if caster.marks & CAST or caster.prone or game.phase != "move":
        return []
    if not store(game, caster, "will", casting=True):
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
        if answer[1] == caster and POWERS[power].range
        else game.models[answer[1]].name
    ),
    auto=True,
)
def _choose_target(
    game: Battle, seat: str, answer: tuple[Literal["at"], int], caster: int, power: str
) -> None:
    game.models[caster].marks |= CAST
    game.then(_commit(seat, caster, power, answer[1]), activation.go_on())


def _chance(dice: int, need: int) -> str:
    return f"{100 - 100 * (need - 1) ** dice // 6**dice}%"


def _casting_dice(game: Battle, seat: str, caster: int, power: str, target: int) -> list[Answer]:
    most = store(game, game.models[caster], "will", casting=True)
    if (caster, "channelling") in game.heroics:
        return [("dice", 1)]
    usual = min(most, 1 + (POWERS[power].cast > 3))
    return [("dice", it) for it in sorted(range(1, most + 1), key=lambda it: it != usual)]


@question(
    "sbg.cast",
    options=_casting_dice,
    prompt=lambda game, seat, caster, power, target: (
        f"How much Will do you spend on {POWERS[power].name}? Each point is one die."
    ),
    label=lambda game, seat, answer, caster, power, target: (
        f"{answer[1]} Will ({_chance(answer[1], POWERS[power].cast)})"
    ),
    auto=True,
)
def _commit(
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
    need, victim = POWERS[power].cast, game.models[target]
    game.tell(events.Cast(caster, power, target, need, tuple(dice)))
    resists = victim.side != seat and store(game, victim, "will") + _free_dice(game, victim)
    needs = tuple(range(need, 7 if resists else need + 1))
    boost(game, caster, "casting", max(dice), needs, _cast(caster, power, target))


def _free_dice(game: Battle, model: Model) -> int:
    heroes = (game.models[it] for it, what in game.heroics if what == "resolve")
    resolved = any(it.side == model.side and it.in_play and within(it, model, 600) for it in heroes)
    return resolved + sum(rule(game, model) for rule in hooks.RESISTS.about(game, model))


@step("sbg.was_cast")
def _cast(game: Battle, caster: int, power: str, target: int, score: int = 0) -> None:
    victim = game.models[target]
    if score < POWERS[power].cast:
        return
    if victim.side == game.models[caster].side:
        game.then(_take_effect(caster, power, target, 1))
    else:
        game.then(_resist(victim.side, caster, power, target, score))


def _resist_dice(
    game: Battle, seat: str, caster: int, power: str, target: int, need: int
) -> list[Answer]:
    most = store(game, game.models[target], "will")
    return [("dice", it) for it in (*range(1, most + 1), 0)]


@question(
    "sbg.resist",
    options=_resist_dice,
    prompt=lambda game, seat, caster, power, target, need: (
        f"{game.models[target].name} needs a {need} to resist {POWERS[power].name}. "
        "Each point of Will is one die."
    ),
    label=lambda game, seat, answer, caster, power, target, need: (
        f"{answer[1]} Will ({_chance(answer[1], need)})" if answer[1] else "Spend no Will"
    ),
    auto=True,
)
def _resist(
    game: Battle,
    seat: str,
    answer: tuple[Literal["dice"], int],
    caster: int,
    power: str,
    target: int,
    need: int,
) -> None:
    game.then(_roll_to_resist(caster, power, target, need, answer[1]))
    spend(game, game.models[target], "will", answer[1])


@step("sbg.roll_to_resist")
def _roll_to_resist(
    game: Battle, caster: int, power: str, target: int, need: int, paid: int
) -> None:
    victim = game.models[target]
    dice = [game.roll(D6) for _ in range(paid + _free_dice(game, victim))]
    if dice:
        game.tell(events.Resisted(target, need, tuple(dice)))
    for _ in range(dice[:paid].count(6)):
        regain(game, victim, "will")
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
        POWERS[power].effect(game, game.models[caster], model)


DEEDS["cast"] = Deed(
    _powers,
    lambda game, answer: f"Cast {POWERS[answer[2]].name} ({POWERS[answer[2]].cast}+)",
    lambda plan, answer: _choose_target(plan.model.side, *answer[1:]),
    "A standing wizard casts once in his Activation, with Will, at a target in range and sight.",
    needs=WIZARD,
    always=True,
)
