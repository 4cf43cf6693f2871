"""Rolling To Wound, and the saves that follow."""

from typing import Literal

from hornburg.games.strategy_battle.rules.core import events
from hornburg.games.strategy_battle.rules.core.answers import PASS
from hornburg.games.strategy_battle.rules.core.blows import MOUNT, RIDER, Blow, parried, wound_needs
from hornburg.games.strategy_battle.rules.core.dice import (
    boost,
    rerolls,
    shrugs,
    spend,
    store,
)
from hornburg.games.strategy_battle.rules.core.models import active, is_siege_target, passenger
from hornburg.games.strategy_battle.rules.core.rerolls import attempt, is_worth_keeping, offer
from hornburg.games.strategy_battle.rules.core.state import BOARD, NOBODY, UNHORSED, Battle, Model
from hornburg.games.strategy_battle.rules.core.sums import Sum
from hornburg.games.strategy_battle.rules.core.traits import (
    EXPERT_RIDER,
    HORSE_LORD,
    PIKE,
    SHIELD,
    SHIELDWALL,
    TWO_HANDED,
    WOUNDS_AGAIN,
)
from hornburg.games.strategy_battle.rules.core.units import UNITS
from hornburg.games.strategy_battle.rules.damage import casualties
from hornburg.games.strategy_battle.rules.ground.field import touching
from hornburg.games.strategy_battle.rules.ground.sight import lit
from hornburg.kernel import D6, Step, question, step


def defence(model: Model, part: str) -> int:
    if part == MOUNT:
        return UNITS[model.mount].defence
    return model.unit.defence - (SHIELD in model.has and not is_shielded(model))


def reckon_defence(game: Battle, model: Model, part: str) -> Sum:
    """`defence`, for the log."""
    if part == MOUNT:
        return Sum(game, model, "mount-defence", defence(model, part))
    whole = model.unit.defence
    return Sum(game, model, "defence", whole).add("no-shield", defence(model, part) - whole)


def is_shielded(model: Model) -> bool:
    """Whether a shield adds to its Defence. It does not beside a weapon that takes both hands."""
    has = model.has
    if SHIELD not in has or PIKE in has or TWO_HANDED in has:
        return False
    bow = any(it.id.endswith("bow") for it in model.unit.weapons)
    return not bow or (bool(model.mount) and active(model, EXPERT_RIDER))


def _locks_shields(model: Model) -> bool:
    able = active(model, SHIELDWALL) and SHIELD in model.has
    return able and model.where == BOARD and not model.prone and not model.mount


def in_shieldwall(game: Battle, model: Model) -> bool:
    if not _locks_shields(model):
        return False
    return sum(it.side == model.side and _locks_shields(it) for it in touching(game, model)) >= 2


def stands(model: Model, part: str) -> bool:
    """Whether that part of the model is still there to be hurt."""
    return model.in_play and (part == RIDER or (bool(model.mount) and not model.marks & UNHORSED))


def parts(model: Model) -> list[str]:
    return [part for part in (RIDER, MOUNT) if stands(model, part)]


@step("sbg.hit")
def hit(game: Battle, source: int, target: int, part: str, strength: int, how: str) -> None:
    """A hit of this Strength, with no modifiers but that of a bolt shot at night."""
    model = game.models[target]
    if stands(model, part):
        # In a Combat the Shieldwall is fixed before anyone backs away.
        fight = game.fight
        walled = target in fight.walled if fight else in_shieldwall(game, model)
        needs = wound_needs(strength, defence(model, part) + (walled and how != "fall"))
        parries = part == RIDER and (target, "defence") in game.heroics
        dark = how == "bolt" and game.setting.night and not lit(game, model)
        blow = parried(needs) if parries else Blow(*needs, int(dark))
        armour = reckon_defence(game, model, part).add("shieldwall", walled and how != "fall")
        game.tell(events.Matched(strength, armour.tell()))
        if parries:
            game.tell(events.Parried(target))
        elif source != NOBODY:
            Sum(game, game.models[source], "wound").add("night", dark).tell()
        game.then(to_wound(source, target, part, tuple(blow), how))


@step("sbg.to_wound")
def to_wound(
    game: Battle, source: int, target: int, part: str, numbers: tuple[int | str, ...], how: str
) -> None:
    blow = Blow._make(numbers)
    if not blow.need or not stands(game.models[target], part):
        return
    die, first = game.roll(D6), None
    if blow.rerolls(die, blow.need):
        score, hero = die + blow.bonus, NOBODY if blow.natural else source
        if blow.reroll == "may" and is_worth_keeping(game, hero, die, blow.need - score):
            game.tell(events.WoundRolled(source, target, part, die, blow.need - blow.bonus))
            kept = _wound_rolled(source, target, part, numbers, how, die)
            second = _wound_again(source, target, part, numbers, how)
            side = game.models[source].side
            game.then(offer(side, source, "To Wound", score, blow.need, False, kept, second))
            return
        first, die = die, game.roll(D6)
    _judge(game, source, target, part, numbers, how, die, first)


@step("sbg.wound_again")
def _wound_again(
    game: Battle, source: int, target: int, part: str, numbers: tuple[int | str, ...], how: str
) -> None:
    _judge(game, source, target, part, numbers, how, game.roll(D6), None)


def _judge(
    game: Battle,
    source: int,
    target: int,
    part: str,
    numbers: tuple[int | str, ...],
    how: str,
    die: int,
    first: int | None,
) -> None:
    blow = Blow._make(numbers)
    game.tell(events.WoundRolled(source, target, part, die, blow.need - blow.bonus, first))
    hero = NOBODY if blow.natural else source
    then = _wound_rolled(source, target, part, numbers, how, die)
    boost(game, hero, "To Wound", min(6, die + blow.bonus), (blow.need,), then)


@step("sbg.wound_rolled")
def _wound_rolled(
    game: Battle,
    source: int,
    target: int,
    part: str,
    numbers: tuple[int | str, ...],
    how: str,
    die: int,
    score: int = 0,
) -> None:
    blow = Blow._make(numbers)
    if score < blow.need:
        return
    if die == 6 and how == "strike" and active(game.models[source], WOUNDS_AGAIN):
        game.then(to_wound(source, target, part, numbers, "extra"))
    if blow.second:
        # Might spent on the first die raises the second too.
        carried = blow.bonus + score - min(6, die + blow.bonus)
        again = blow._replace(need=blow.second, second=0, bonus=carried)
        game.then(to_wound(source, target, part, tuple(again), "extra" if how == "strike" else how))
        return
    if game.fight:
        game.fight.struck_home = True
    model, count = game.models[target], 1
    if how == "bolt" and not model.unit.thing and not is_siege_target(model):
        tough = model.unit.defence >= 10 or model.unit.wounds >= 10
        count = (model.unit.wounds + 1) // 2 if tough else model.wounds
    game.then(wound(source, target, part, count))


@step("sbg.wound")
def wound(game: Battle, source: int, target: int, part: str, count: int) -> None:
    """One hit that takes `count` Wounds, unless a single save stops it all."""
    model = game.models[target]
    if stands(model, part) and not shrugs(game, model, part):
        game.then(_unsaved(source, target, part, count))


@step("sbg.unsaved")
def _unsaved(game: Battle, source: int, target: int, part: str, count: int, score: int = 0) -> None:
    model = game.models[target]
    if score >= 4:
        game.tell(events.Saved(target, part))
    elif store(game, model, "fate") and (
        part == RIDER or HORSE_LORD in model.has or UNITS[model.mount].hero
    ):
        game.then(use_fate(model.side, source, target, part, count))
    else:
        casualties.lose_wounds(game, source, model, part == MOUNT, count)


_SAVE = "Spend Fate? A roll of 4+ stops the Wound."


def _fate_prompt(game: Battle, seat: str, source: int, target: int, part: str, count: int) -> str:
    model = game.models[target]
    if part == MOUNT:
        return f"{model.name}’s mount will die. Spend Fate? A roll of 4+ saves it."
    return f"{model.name} {'will die' if count >= model.wounds else 'is wounded'}. " + _SAVE


@question(
    "sbg.fate",
    options=lambda game, seat, source, target, part, count: (
        [("fate",), PASS] if part == RIDER else [PASS, ("fate",)]
    ),
    prompt=_fate_prompt,
    label=lambda game, seat, answer, *_: "Take the Wound" if answer == PASS else "Spend 1 Fate",
)
def use_fate(
    game: Battle,
    seat: str,
    answer: tuple[Literal["fate", "pass"]],
    source: int,
    target: int,
    part: str,
    count: int,
) -> None:
    model = game.models[target]
    if answer[0] == "pass":
        casualties.lose_wounds(game, source, model, part == MOUNT, count)
        return
    game.then(_tempt_fate(target, _unsaved(source, target, part, count)))
    spend(game, model, "fate")


@step("sbg.tempt_fate")
def _tempt_fate(game: Battle, hero: int, then: Step) -> None:
    model = game.models[hero]
    attempt(game, model, "fate", "Fate", 4, "may" if rerolls(game, model, "fate") else "", then)


def marks_on(game: Battle, target: Model) -> list[tuple[int, str]]:
    """What a blow aimed at this base may land on: rider, mount and passenger."""
    found = [(target.id, part) for part in parts(target)]
    behind = passenger(game, target) if found else None
    return [*found, (behind.id, RIDER)] if behind else found


def part_name(game: Battle, model_id: int, part: str) -> str:
    name = game.models[model_id].name
    return f"{name}’s mount" if part == MOUNT else name
