"""Re-rolls. One that is optional is asked about whenever the die in hand could be the better."""

from typing import Literal

from hornburg.games.strategy_battle.rules.core import events
from hornburg.games.strategy_battle.rules.core.answers import PASS, REROLL, Answer
from hornburg.games.strategy_battle.rules.core.dice import boost, lift, roll, store
from hornburg.games.strategy_battle.rules.core.state import NOBODY, Battle, Model
from hornburg.kernel import D6, Step, question, step

#: Whether a failed die is rolled again. With `either` he may, and might prefer the failure.
Again = Literal["", "must", "may", "either"]


def is_worth_keeping(game: Battle, hero: int, die: int, short: int) -> bool:
    """Whether Might could mend this die, while another might be worse."""
    return hero != NOBODY and die > 1 and short <= store(game, game.models[hero], "might")


def attempt(
    game: Battle, model: Model, what: str, title: str, need: int, again: Again, then: Step
) -> None:
    """A D6 with its re-roll, and then Might. `then` is given the score."""
    die, first = game.roll(D6), None
    if again and die < need:
        keeps = again == "may" and is_worth_keeping(game, model.id, die, need - die)
        if keeps or again == "either":
            game.tell(events.Rolled(model.id, what, die, need))
            second = _second_attempt(model.id, what, title, need, then)
            game.then(
                offer(model.side, model.id, title, die, need, again == "either", then, second)
            )
            return
        first, die = die, game.roll(D6)
    game.tell(events.Rolled(model.id, what, die, need, first))
    boost(game, model.id, title, die, (need,), then)


@step("sbg.second_attempt")
def _second_attempt(game: Battle, model: int, what: str, title: str, need: int, then: Step) -> None:
    boost(game, model, title, roll(game, game.models[model], what, need), (need,), then)


def _options(
    game: Battle, seat: str, model: int, title: str, score: int, need: int, either: bool, *_: Step
) -> list[Answer]:
    found = [REROLL]
    if need - score <= store(game, game.models[model], "might"):
        # A sure save comes before a second chance of one.
        found.insert(title != "Fate", ("might", need - score))
    return [*found, PASS] if either else found


def _label(
    game: Battle, seat: str, answer: Answer, model: int, title: str, score: int, *_: object
) -> str:
    if answer[0] == "might":
        return f"Spend {answer[1]} Might to make it {score + int(answer[1])}"
    return "Roll again" if answer == REROLL else f"Keep the {score}"


@question(
    "sbg.reroll",
    options=_options,
    prompt=lambda game, seat, model, title, score, need, *_: (
        f"{game.models[model].name} rolls {score} on the {title} roll, and needs {need}. "
        "If you roll again, you must keep the new roll."
    ),
    label=_label,
)
def offer(
    game: Battle,
    seat: str,
    answer: tuple[Literal["might"], int] | tuple[Literal["reroll", "pass"]],
    model: int,
    title: str,
    score: int,
    need: int,
    either: bool,
    then: Step,
    second: Step,
) -> None:
    """`then` is given the score of a die that is kept, and `second` rolls another."""
    if answer[0] == "might":
        lift(game, game.models[model], score, answer[1], then)
    elif answer[0] == "pass":
        game.then((*then, score))
    else:
        game.tell(events.RolledAgain(model, 1))
        game.then(second)
