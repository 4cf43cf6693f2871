"""The die of a Jump, Climb, Leap, Swim or Thrown Rider test: 1 is a disaster, 6 does no harm."""

from typing import Literal

from hornburg.games.strategy_battle.rules.core import events
from hornburg.games.strategy_battle.rules.core.answers import PASS
from hornburg.games.strategy_battle.rules.core.dice import boost, store
from hornburg.games.strategy_battle.rules.core.models import active, mount_has
from hornburg.games.strategy_battle.rules.core.state import Battle, Model
from hornburg.games.strategy_battle.rules.core.traits import EXPERT_RIDER, NIMBLE
from hornburg.kernel import D6, Step, question


def agile_test(
    game: Battle, model: Model, what: str, modifier: int, needs: tuple[int, ...], then: Step
) -> None:
    """A Jump, Climb, Leap or Swim. `needs` are the scores that matter; `then` is given his."""
    if mount_has(model, NIMBLE):
        dice = game.roll(D6), game.roll(D6)
        for die in sorted(dice):
            game.tell(events.Rolled(model.id, what, die, 2 - modifier))
        _settle(game, model.id, what, max(dice) + modifier, needs, then)
    else:
        expert = what != "leap" and bool(model.mount) and active(model, EXPERT_RIDER)
        riding_test(game, model, what, expert, modifier, needs, then)


def riding_test(
    game: Battle,
    model: Model,
    what: str,
    expert: bool,
    modifier: int,
    needs: tuple[int, ...],
    then: Step,
) -> None:
    """An Expert Rider always re-rolls a disaster, and is asked about a middling die."""
    die = game.roll(D6)
    if expert and die + modifier < 2:
        _roll_again(game, model.id, what, die, modifier, needs, then)
        return
    game.tell(events.Rolled(model.id, what, die, 2 - modifier))
    best = 6 + modifier + store(game, model, "might")
    if expert and die < 6 and die + modifier < needs[-1] <= best:
        game.then(_expert_rider(model.side, model.id, what, die, modifier, needs, then))
    else:
        _settle(game, model.id, what, die + modifier, needs, then)


def _roll_again(
    game: Battle,
    model: int,
    what: str,
    first: int,
    modifier: int,
    needs: tuple[int, ...],
    then: Step,
) -> None:
    die = game.roll(D6)
    game.tell(events.Rolled(model, what, die, 2 - modifier, first))
    _settle(game, model, what, die + modifier, needs, then)


def _name(what: str) -> str:
    return what.replace("-", " ").title()


def _settle(
    game: Battle, model: int, what: str, score: int, needs: tuple[int, ...], then: Step
) -> None:
    boost(game, model, _name(what), min(6, max(1, score)), needs, then)


@question(
    "sbg.expert_rider",
    options=lambda game, seat, *_: [PASS, ("reroll",)],
    prompt=lambda game, seat, model, what, die, modifier, *_: (
        f"{game.models[model].name} rolls {die + modifier} on the {_name(what)} roll. "
        "Roll again? A 6 is better, but a 1 is worse."
    ),
    label=lambda game, seat, answer, *_: "Keep it" if answer == PASS else "Roll again",
)
def _expert_rider(
    game: Battle,
    seat: str,
    answer: tuple[Literal["reroll", "pass"]],
    model: int,
    what: str,
    die: int,
    modifier: int,
    needs: tuple[int, ...],
    then: Step,
) -> None:
    if answer[0] == "pass":
        _settle(game, model, what, die + modifier, needs, then)
    else:
        _roll_again(game, model, what, die, modifier, needs, then)
