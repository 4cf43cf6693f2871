"""What an effect would be worth, read from its steps without playing them.

Cards are written in one vocabulary, so this serves every card: whether to use an ability, which
target or option to take, and whether a treachery or shadow effect is worth cancelling.
"""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from hornburg.games.two_towers.opponent.mind import Mind
from hornburg.games.two_towers.rules import choices
from hornburg.games.two_towers.rules.amounts import Amount, work_out
from hornburg.games.two_towers.rules.groups import Cards, find
from hornburg.games.two_towers.rules.state import NONE, Frame
from hornburg.games.two_towers.rules.timing import can_all
from hornburg.kernel import Step

Appraiser = TypeVar("Appraiser", bound=Callable[..., int])
APPRAISERS: dict[object, Callable[..., int]] = {}


def appraises(*names: str) -> Callable[[Appraiser], Appraiser]:
    """Effects by name; or "target:CARD" for what a card chooses, where its steps would mislead."""

    def register(function: Appraiser) -> Appraiser:
        APPRAISERS.update({f"tt.{it}": function for it in names})
        return function

    return register


def appraise(mind: Mind, steps: Iterable[Step], frame: Frame | None = None) -> int:
    """A step that nothing appraises is worth nothing."""
    game = mind.game
    outer = game.frame
    game.frame = frame or outer
    try:
        return sum(APPRAISERS[it[0]](mind, *it[1:]) for it in steps if it[0] in APPRAISERS)
    finally:
        game.frame = outer


def of_target(mind: Mind, uid: int, steps: Iterable[Step]) -> int:
    game = mind.game
    frame = choices.with_it(game, uid)
    special = f"tt.target:{game.names[game.source]}" if game.source != NONE else ""
    return appraise(mind, [(special,)] if special in APPRAISERS else steps, frame)


def of_option(mind: Mind, option: Any) -> int:
    game = mind.game
    given = mind.aims.option(game.names[game.source], option[0]) if game.source != NONE else None
    return appraise(mind, option[1]) if given is None else given


def _each_target(mind: Mind, cards: Cards, steps: tuple[Step, ...]) -> list[int]:
    return [of_target(mind, it, steps) for it in choices.targets(mind.game, cards, steps)]


@appraises("choose", "search")
def _choose(mind: Mind, prompt: str, cards: Cards, *steps: Step) -> int:
    return max(_each_target(mind, cards, steps), default=0)


@appraises("may_choose")
def _may_choose(mind: Mind, prompt: str, cards: Cards, *steps: Step) -> int:
    return max([0, *_each_target(mind, cards, steps)])


@appraises("choose_several")
def _choose_several(mind: Mind, number: int, prompt: str, cards: Cards, *steps: Step) -> int:
    return sum(sorted(_each_target(mind, cards, steps))[-number:])


@appraises("one_of_several")
def _one_of_several(mind: Mind, number: int, prompt: str, cards: Cards, *steps: Step) -> int:
    return appraise(mind, steps)


@appraises("for_each")
def _for_each(mind: Mind, cards: Cards, *steps: Step) -> int:
    return sum(_each_target(mind, cards, steps))


@appraises("at_random")
def _at_random(mind: Mind, cards: Cards, *steps: Step) -> int:
    found = _each_target(mind, cards, steps)
    return sum(found) // max(1, len(found))


@appraises("either")
def _either(mind: Mind, *options: Any) -> int:
    return max((of_option(mind, it) for it in choices.open_options(mind.game, *options)), default=0)


@appraises("choose_player")
def _choose_player(mind: Mind, prompt: str, *steps: Step) -> int:
    return max(of_player(mind, it, steps) for it in mind.game.order)


def of_player(mind: Mind, seat: str, steps: Iterable[Step]) -> int:
    return appraise(mind, steps, choices.with_you(mind.game, seat))


@appraises("by")
def _by(mind: Mind, whom: str, *steps: Step) -> int:
    return sum(of_player(mind, it, steps) for it in choices.seats_meant(mind.game, whom))


@appraises("by_all")
def _by_all(mind: Mind, *steps: Step) -> int:
    return _by(mind, "each", *steps)


@appraises("if_able", "by_its_owner")
def _all_of(mind: Mind, *steps: Step) -> int:
    return appraise(mind, steps)


@appraises("by_the_rules")
def _by_the_rules(mind: Mind, *steps: Step) -> int:
    return appraise(mind, steps, (NONE, *mind.game.frame[1:]))


@appraises("if_any")
def _if_any(mind: Mind, cards: Cards, *steps: Step) -> int:
    return appraise(mind, steps) if find(mind.game, cards) else 0


@appraises("if_none")
def _if_none(mind: Mind, cards: Cards, *steps: Step) -> int:
    return 0 if find(mind.game, cards) else appraise(mind, steps)


@appraises("if_less")
def _if_less(mind: Mind, low: Amount, high: Amount, *steps: Step) -> int:
    return appraise(mind, steps) if work_out(mind.game, low) < work_out(mind.game, high) else 0


@appraises("or_else")
def _or_else(mind: Mind, first: Step, *steps: Step) -> int:
    return appraise(mind, (first,) if can_all(mind.game, (first,)) else steps)


@appraises("and_then")
def _and_then(mind: Mind, first: Step, *steps: Step) -> int:
    return appraise(mind, (first, *steps)) if can_all(mind.game, (first,)) else 0


@appraises("repeat")
def _repeat(mind: Mind, amount: Amount, *steps: Step) -> int:
    return max(0, work_out(mind.game, amount)) * appraise(mind, steps)


@appraises("later")
def _later(mind: Mind, on: str, cards: Cards, *steps: Step) -> int:
    return appraise(mind, steps)
