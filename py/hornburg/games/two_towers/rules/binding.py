"""Choosing several cards, a number or a name, and giving cards a name that later steps can use.

`$hero` in a step's phrase is replaced by the cards so named before that step is taken.
"""

import re
from collections.abc import Callable, Iterable
from typing import Any

from hornburg.games.two_towers.content.wording import words
from hornburg.games.two_towers.rules.amounts import Amount, work_out
from hornburg.games.two_towers.rules.answers import PickNumber
from hornburg.games.two_towers.rules.choices import (
    Option,
    Steps,
    ask_card,
    either,
    for_each,
    if_able,
    is_about_a_secret,
    option,
    targets,
)
from hornburg.games.two_towers.rules.groups import Cards, find, uids
from hornburg.games.two_towers.rules.phrases import listed
from hornburg.games.two_towers.rules.state import Frame, Saga
from hornburg.games.two_towers.rules.timing import can_all, can_any, flow
from hornburg.kernel import Step, question

ANY_NUMBER = 99
PLAYER_KINDS = ("ally", "attachment", "event", "side-quest")
ENCOUNTER_KINDS = ("enemy", "location", "treachery", "objective")


def bound(steps: Any, name: str, cards: Iterable[int]) -> Any:
    """These steps, with the cards in place of `$name`."""
    pattern, phrase = re.compile(rf"\${name}\b"), listed(cards)

    def fill(part: Any) -> Any:
        if isinstance(part, tuple):
            return tuple([fill(it) for it in part])
        return pattern.sub(phrase, part) if isinstance(part, str) and "$" in part else part

    return fill(steps)


def _called(game: Saga, name: str, cards: Cards, *steps: Step) -> Steps:
    found: Steps = bound(steps, name, uids(find(game, cards)))
    return found


@flow("tt.call", can=lambda game, *args: can_all(game, _called(game, *args)))
def call(game: Saga, name: str, cards: Cards, *steps: Step) -> None:
    """The cards that fit now are `$name` in these steps, whatever becomes of them."""
    game.then(*_called(game, name, cards, *steps))


def with_number(game: Saga, number: int) -> Frame:
    return (*game.frame[:4], number, game.frame[5])


@flow(
    "tt.with_amount",
    can=lambda game, n, *steps: can_all(game, steps, with_number(game, work_out(game, n))),
)
def with_amount(game: Saga, amount: Amount, *steps: Step) -> None:
    """The amount as it is now is THAT_MUCH in these steps."""
    game.within(with_number(game, work_out(game, amount)), *steps)


# Several cards


@flow("tt.picking")
def picking(
    game: Saga,
    prompt: str,
    cards: str,
    least: int,
    most: int,
    needs: Steps,
    last: Step,
    so_far: tuple[int, ...],
    frame: Frame,
) -> None:
    """One card at a time, for each of which `needs` can be done. `last` is given them all."""
    game.frame = frame
    left = f"{cards} non-{listed(so_far)}" if so_far else cards
    found = targets(game, left, needs) if len(so_far) < most and game.you in game.order else []
    if len(found) <= least - len(so_far) and all(it in game.board for it in found):
        so_far, found = (*so_far, *found), []
    if found:
        again = _picked(prompt, cards, least, most, needs, last, so_far, frame)
        game.then(
            ask_card(game.you, prompt, left, (again,), len(so_far) >= least, ((*last, so_far),))
        )
    else:
        game.then((*last, so_far))


@flow("tt.picked", can=lambda game, prompt, cards, least, most, needs, *args: can_all(game, needs))
def _picked(
    game: Saga,
    prompt: str,
    cards: str,
    least: int,
    most: int,
    needs: Steps,
    last: Step,
    so_far: tuple[int, ...],
    frame: Frame,
) -> None:
    game.then(picking(prompt, cards, least, most, needs, last, (*so_far, game.it), frame))


def _can_pick(
    game: Saga, prompt: str, cards: str, least: Amount, most: Amount, each: Steps, then: Steps
) -> bool:
    found = targets(game, cards, each)[: max(0, work_out(game, most))]
    if game.you not in game.order or len(found) < max(1, work_out(game, least)):
        return False
    return not then or can_any(game, bound(then, "picked", found), with_number(game, len(found)))


@flow("tt.pick", can=_can_pick)
def _pick(
    game: Saga, prompt: str, cards: str, least: Amount, most: Amount, each: Steps, then: Steps
) -> None:
    low, high = work_out(game, least), work_out(game, most)
    game.then(
        picking(prompt, cards, low, high, each, ("tt.use_picked", each, then), (), game.frame)
    )


@flow("tt.use_picked")
def _use_picked(game: Saga, each: Steps, then: Steps, picked: tuple[int, ...]) -> None:
    if picked:
        game.within(with_number(game, len(picked)), *bound(then, "picked", picked))
        game.then(for_each(listed(picked), *each))


def pick(
    prompt: str,
    cards: str,
    *each: Step,
    least: Amount = 0,
    most: Amount = ANY_NUMBER,
    then: Steps = (),
) -> Step:
    """Choose different cards, and take `each` with every one as "it".

    If any were chosen, `then` follows with them as `$picked` and their number as THAT_MUCH.
    """
    return _pick(prompt, cards, least, most, each, then)


# Numbers and names


def _numbers(game: Saga, prompt: str, least: Amount, most: Amount, *steps: Step) -> tuple[int, ...]:
    span = range(work_out(game, most), work_out(game, least) - 1, -1)
    return tuple(it for it in span if not it or can_all(game, steps, with_number(game, it)))


@question(
    "tt.amount",
    options=lambda game, seat, prompt, numbers, steps: [("number", it) for it in numbers],
    prompt=lambda game, seat, prompt, *args: words(prompt),
    label=lambda game, seat, answer, *args: str(answer[1]),
    auto=True,
    secret=is_about_a_secret,
)
def ask_amount(
    game: Saga, seat: str, answer: PickNumber, prompt: str, numbers: tuple[int, ...], steps: Steps
) -> None:
    game.within(with_number(game, answer[1]), *steps)


@flow("tt.choose_number", can=lambda game, *args: any(_numbers(game, *args)))
def choose_number(game: Saga, prompt: str, least: Amount, most: Amount, *steps: Step) -> None:
    """It is THAT_MUCH in the steps. Those for which they can all be done are offered, and 0."""
    if game.you in game.order:
        game.then(ask_amount(game.you, prompt, _numbers(game, prompt, least, most, *steps), steps))


def name_one(names: Iterable[str], steps: Callable[[str], Steps]) -> Step:
    """Name a kind of card or a sphere. Every name is offered, whatever would come of it."""
    return either(*(option(f"name:{it}", if_able(*steps(it))) for it in names))


def two_of(*options: Option) -> Step:
    """Choose two different options."""
    return either(
        *(
            option(key, *steps, if_able(either(*(it for it in options if it[0] != key))))
            for key, steps in options
        )
    )
