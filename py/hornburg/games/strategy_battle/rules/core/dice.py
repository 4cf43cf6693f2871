"""Might, Will and Fate, and the rolls that they alter.

A roll that may stop for a question is given `then`: a step that lacks its last argument, the score.
"""

from collections.abc import Sequence
from itertools import compress
from typing import Literal

from hornburg.games.strategy_battle.rules.core import events, hooks
from hornburg.games.strategy_battle.rules.core.answers import PASS, REROLL, Answer, Pass
from hornburg.games.strategy_battle.rules.core.models import commander
from hornburg.games.strategy_battle.rules.core.script import script
from hornburg.games.strategy_battle.rules.core.state import (
    CAST,
    FREE_POINT_SPENT,
    INACTIVE,
    NOBODY,
    Battle,
    Model,
)
from hornburg.games.strategy_battle.rules.core.sums import Sum
from hornburg.games.strategy_battle.rules.core.traits import FREE_MIGHT, FREE_WILL, WAR_BEAST
from hornburg.games.strategy_battle.rules.core.units import UNITS
from hornburg.kernel import D6, Step, question, step

#: By its cause, what a Courage test is for.
COURAGE_TESTS = {
    "terror": "to charge a terrifying enemy",
    "fearful": "to dare to charge",
    "broken": "to stay in the battle",
    "stampede": "to control the beast",
    "detonating": "to light the charge",
    "riderless": "to stay without a rider",
}
_FREE_POINT = {"might": FREE_MIGHT, "will": FREE_WILL}


def d3(game: Battle) -> int:
    return (game.roll(D6) + 1) // 2


def _free_point(model: Model, what: str) -> bool:
    return _FREE_POINT.get(what) in model.has and not model.marks & FREE_POINT_SPENT


def _lender(game: Battle, model: Model) -> Model | None:
    for rule in hooks.LENDER.about(game, model):
        if lender := rule(game, model):
            return lender
    return None


def _purses(game: Battle, model: Model, what: str, casting: bool) -> dict[str, int]:
    """The points that a Hero can spend, by whose they are. Fate is kept for the weaker."""
    if what == "will" and any(rule(game, model) for rule in hooks.NO_WILL.about(game, model)):
        return {}
    lender = _lender(game, model)
    from_mount = 0 if casting or what == "might" else getattr(model, f"mount_{what}")
    own, lent = {"own": getattr(model, what)}, {"lent": getattr(lender, what) if lender else 0}
    found = {"free": int(_free_point(model, what)), "mount": from_mount}
    found |= own | lent if what == "fate" else lent | own
    return {whose: points for whose, points in found.items() if points}


def store(game: Battle, model: Model, what: str, casting: bool = False) -> int:
    """The `might`, `will` or `fate` that a model can spend, its own or lent."""
    return sum(_purses(game, model, what, casting).values()) if model.unit.hero else 0


def spend(game: Battle, model: Model, what: str, points: int = 1, casting: bool = False) -> None:
    """It may ask whose points they are, so call it after `game.then` has what follows."""
    purses = _purses(game, model, what, casting)
    # A free point is lost if it is kept, but unlike a mount's it may yet cast a spell.
    free = "free" in purses and ("mount" not in purses or bool(model.marks & CAST))
    if len(purses) - free > 1 and free < points < sum(purses.values()):
        if free:
            spend(game, model, what, 1, casting)
        game.then(choose_purse(model.side, model.id, what, points - free, casting))
    elif points:
        game.tell(events.Spent(model.id, what, points))
        for _ in range(points):
            _pay(game, model, what, next(iter(_purses(game, model, what, casting))))


def _pay(game: Battle, model: Model, what: str, whose: str) -> None:
    if whose == "free":
        model.marks |= FREE_POINT_SPENT
    elif what != "might" or not any(it(game, model) for it in hooks.REPAYS.about(game, model)):
        payer = (whose == "lent" and _lender(game, model)) or model
        field = f"mount_{what}" if whose == "mount" else what
        setattr(payer, field, getattr(payer, field) - 1)
        if field == "fate":
            script(game).fate_spent(game, payer)
    for rule in hooks.SPENT.about(game, model):
        rule(game, model)


def _purse_label(
    game: Battle, seat: str, answer: Answer, hero: int, what: str, points: int, casting: bool
) -> str:
    model, whose = game.models[hero], answer[1]
    if whose == "free":
        return "The free point"
    owner = (whose == "lent" and _lender(game, model)) or model
    name = UNITS[model.mount].name if whose == "mount" else owner.name
    return f"{name}’s ({_purses(game, model, what, casting)[whose]}\N{NO-BREAK SPACE}left)"


@question(
    "sbg.whose",
    options=lambda game, seat, hero, what, points, casting: [
        ("whose", it) for it in _purses(game, game.models[hero], what, casting)
    ],
    prompt=lambda game, seat, hero, what, *_: (
        f"{game.models[hero].name} spends 1 {what.title()}. Who pays for it?"
    ),
    label=_purse_label,
)
def choose_purse(
    game: Battle,
    seat: str,
    answer: tuple[Literal["whose"], str],
    hero: int,
    what: str,
    points: int,
    casting: bool,
) -> None:
    model, whose = game.models[hero], answer[1]
    if whose == "mount":
        game.tell(events.MountSpent(hero, model.mount, what))
    else:
        game.tell(events.Spent(((whose == "lent" and _lender(game, model)) or model).id, what, 1))
    _pay(game, model, what, whose)
    spend(game, model, what, points - 1, casting)


def rerolls(game: Battle, model: Model, what: str) -> bool:
    return any(rule(game, model, what) for rule in hooks.REROLL.about(game, model))


def shrugs(game: Battle, model: Model, against: str) -> bool:
    """Roll for the rule, if there is one, by which a natural 6 ignores a Wound or a spell."""
    for rule in hooks.SAVE.about(game, model):
        if trait := rule(game, model, against):
            need = 6
            for easing in hooks.SAVE_SCORE.about(game, model):
                need = easing(game, model, trait, need)
            return roll(game, model, trait.id, need) >= need
    return False


def regain(game: Battle, model: Model, what: str) -> None:
    if getattr(model, what) < getattr(model.unit, what):
        setattr(model, what, getattr(model, what) + 1)
        game.tell(events.Regained(model.id, what))


def will_held(game: Battle, model: Model) -> tuple[int, int, int]:
    """The Will that a Hero may draw on: his own, his mount's and his passenger's."""
    lender = _lender(game, model)
    return model.will, model.mount_will, lender.will if lender else 0


def refund_will(game: Battle, model: Model, before: Sequence[int], earned: Sequence[bool]) -> None:
    """Of the points spent since `will_held` was `before`, those `earned` go back to their owners.

    Ruling: a free point rolls the first die, and does not come back.
    """
    spent = [was - now for was, now in zip(before, will_held(game, model), strict=True)]
    payers = ["own"] * spent[0] + ["mount"] * spent[1] + ["lent"] * spent[2]
    for whose in compress(reversed(payers), reversed(earned)):
        if whose == "mount":
            model.mount_will += 1
            game.tell(events.Regained(model.id, "will"))
        else:
            regain(game, (whose == "lent" and _lender(game, model)) or model, "will")


def roll(game: Battle, model: Model, what: str, need: int) -> int:
    """A logged D6."""
    die = game.roll(D6)
    game.tell(events.Rolled(model.id, what, die, need))
    return die


def boost(
    game: Battle, hero: int, what: str, score: int, needs: tuple[int, ...], then: Step
) -> None:
    """Offer Might if it could lift the score to one of `needs`, and go on with the final score."""
    if hero != NOBODY and score < needs[-1] and _lifts(game, hero, score, needs):
        game.then(use_might(game.models[hero].side, hero, what, score, needs, then))
    else:
        game.then((*then, score))


def _lifts(game: Battle, hero: int, score: int, needs: tuple[int, ...]) -> list[int]:
    might = store(game, game.models[hero], "might")
    return [need - score for need in needs if 0 < need - score <= might]


def _might_options(
    game: Battle, seat: str, hero: int, what: str, score: int, needs: tuple[int, ...], then: Step
) -> list[Answer]:
    return [PASS, *(("might", points) for points in _lifts(game, hero, score, needs))]


def _might_prompt(
    game: Battle, seat: str, hero: int, what: str, score: int, needs: tuple[int, ...], then: Step
) -> str:
    name = game.models[hero].name
    if what == "casting" and score >= needs[0]:
        return f"{name} casts it with a {score}. Spend Might to make it harder to resist?"
    return f"{name} rolls {score} on the {what} roll. Spend Might to raise it?"


def _might_label(
    game: Battle, seat: str, answer: Answer, hero: int, what: str, score: int, *_: object
) -> str:
    if answer == PASS:
        return f"Keep the {score}"
    return f"Spend {answer[1]} Might to make it {score + int(answer[1])}"


@question(
    "sbg.might",
    options=_might_options,
    prompt=_might_prompt,
    label=_might_label,
    auto=True,
)
def use_might(
    game: Battle,
    seat: str,
    answer: tuple[Literal["might"], int] | Pass,
    hero: int,
    what: str,
    score: int,
    needs: tuple[int, ...],
    then: Step,
) -> None:
    if answer[0] == "pass":
        game.then((*then, score))
    else:
        lift(game, game.models[hero], score, answer[1], then)


def lift(game: Battle, hero: Model, score: int, points: int, then: Step) -> None:
    """Add Might to the die just rolled."""
    game.then(_lifted(hero.id, score, points, then))
    spend(game, hero, "might", points)


@step("sbg.lifted")
def _lifted(game: Battle, hero: int, score: int, points: int, then: Step) -> None:
    game.tell(events.Lifted(hero, score, score + points))
    game.then((*then, score + points))


def courage_needed(game: Battle, model: Model) -> int:
    """The 2D6 score that passes; 0 if it cannot fail."""
    need = model.unit.courage
    for rule in hooks.COURAGE.about(game, model):
        need = rule(game, model, need)
    return need


@step("sbg.courage")
def courage(game: Battle, model_id: int, cause: str, then: Step) -> None:
    """A Courage test. `then` is given whether it was passed."""
    model = game.models[model_id]
    if WAR_BEAST in model.has:
        driver = commander(game, model)
        model = driver if driver and not driver.marks & INACTIVE else model
    _test(game, model, cause, then, rerolls(game, model, cause))


def _test(game: Battle, model: Model, cause: str, then: Step, again: bool) -> None:
    need = courage_needed(game, model)
    for rule in hooks.COURAGE_FOR.about(game, model):
        need = rule(game, model, cause, need)
    if not need:
        game.then((*then, True))
        return
    dice = game.roll(D6), game.roll(D6)
    game.tell(events.CourageTested(model.id, cause, *dice, need))
    total = Sum(game, model, "courage", model.unit.courage).ask(hooks.COURAGE, model)
    total.ask(hooks.COURAGE_FOR, model, cause).tell()
    short = need - sum(dice)
    mendable = 0 < short <= store(game, model, "might") + store(game, model, "will")
    if again and short > 0 and not (mendable and sum(dice) > 2):
        _test_again(game, model, cause, then)
    elif mendable:
        game.then(use_will(model.side, model.id, cause, short, then, again))
    else:
        game.then((*then, short <= 0))


def _test_again(game: Battle, model: Model, cause: str, then: Step) -> None:
    game.tell(events.RolledAgain(model.id, 2))
    _test(game, model, cause, then, False)


def _will_options(
    game: Battle, seat: str, hero: int, cause: str, short: int, then: Step, again: bool = False
) -> list[Answer]:
    might, will = (store(game, game.models[hero], it) for it in ("might", "will"))
    mixes = [
        ("will", it, short - it) for it in range(min(will, short), -1, -1) if short - it <= might
    ]
    if again:
        return [REROLL, *mixes, PASS]
    return [*mixes, PASS] if will >= short else [PASS, *mixes]


def _will_label(game: Battle, seat: str, answer: Answer, *_: object) -> str:
    if answer == PASS:
        return "Fail the test"
    if answer == REROLL:
        return "Roll again"
    parts = [
        f"{count} {name}"
        for count, name in zip(answer[1:], ("Will", "Might"), strict=True)
        if count
    ]
    return f"Spend {' and '.join(parts)} to pass"


@question(
    "sbg.will",
    options=_will_options,
    prompt=lambda game, seat, hero, cause, short, *_: (
        f"{game.models[hero].name} needs {short} more to pass a Courage test "
        f"({COURAGE_TESTS.get(cause, cause)})."
    ),
    label=_will_label,
)
def use_will(
    game: Battle,
    seat: str,
    answer: tuple[Literal["will"], int, int] | tuple[Literal["reroll"]] | Pass,
    hero: int,
    cause: str,
    short: int,
    then: Step,
    again: bool = False,
) -> None:
    model = game.models[hero]
    if answer[0] == "reroll":
        _test_again(game, model, cause, then)
    elif answer[0] == "pass":
        game.then((*then, False))
    else:
        game.then(_steadied(hero, then))
        spend(game, model, "will", answer[1])
        spend(game, model, "might", answer[2])


@step("sbg.steadied")
def _steadied(game: Battle, hero: int, then: Step) -> None:
    game.tell(events.Steadied(hero))
    game.then((*then, True))
