"""Effects that last, and effects that wait for a trigger."""

from typing import Any

from hornburg.games.two_towers.rules import events
from hornburg.games.two_towers.rules.abilities import check_stats
from hornburg.games.two_towers.rules.amounts import Amount, work_out
from hornburg.games.two_towers.rules.effects import on_cards
from hornburg.games.two_towers.rules.groups import Cards, find
from hornburg.games.two_towers.rules.phrases import parse
from hornburg.games.two_towers.rules.state import NONE, Card, Delayed, Lasting, Saga
from hornburg.games.two_towers.rules.terms import TRIGGERS
from hornburg.games.two_towers.rules.timing import can_all, effect, flow, has_ended
from hornburg.kernel import Step

Changes = tuple[tuple[str, Amount], ...]


def add_lasting(game: Saga, stat: str, amount: int, until: str, **scope: Any) -> None:
    depth = len(game.attacks) if until == "attack" else 0
    game.lasting.append(Lasting(stat, amount, until, game.source, depth=depth, **scope))
    game._modifiers = None


def _worked_out(game: Saga, changes: Changes) -> tuple[tuple[str, int], ...]:
    return tuple((stat, work_out(game, amount)) for stat, amount in changes)


@on_cards("tt.modify", lambda game, card, until, _: card.zone and not has_ended(game, until))
def _modify(game: Saga, card: Card, until: str, changes: Changes) -> None:
    amounts = _worked_out(game, changes)
    for stat, amount in amounts:
        add_lasting(game, stat, amount, until, card=card.uid)
    game.tell(events.Modified(game.ref(card.uid), amounts, until, game.cause))
    if game.source in card.turned and dict(amounts).get("attack", 0) > 0:
        game.announce("strengthened", card.uid, card.holder)


def modify(cards: Cards, until: str, *, trait: str = "", **stats: Amount) -> Step:
    """The cards that fit now, until the end of the "attack", "phase", "combat" or "round"."""
    check_stats(False, *stats)
    return _modify(cards, until, (*stats.items(), *((it, 1) for it in trait.split())))


@effect("tt.modify_all", lambda game, group, until, _: not has_ended(game, until))
def _modify_all(game: Saga, group: str, until: str, changes: Changes) -> None:
    if has_ended(game, until):
        return
    amounts = _worked_out(game, changes)
    for stat, amount in amounts:
        add_lasting(game, stat, amount, until, group=group, seat=game.you)
    game.tell(events.ModifiedAll(group, amounts, until, game.cause))


def modify_all(group: str, until: str, **stats: Amount) -> Step:
    """As `modify`, but whichever cards fit at each moment, as encounter cards' effects work.

    The group may be "players" or "you", for one of `terms.RULES`.
    """
    check_stats(group in ("players", "you"), *stats)
    return _modify_all(group, until, tuple(stats.items()))


@flow("tt.later")
def later(game: Saga, on: str, cards: Cards, *steps: Step) -> None:
    """At the next such trigger, unless that card has left play. NONE: no card in particular."""
    found = find(game, cards)
    if cards == NONE or (found and found[0].zone):
        game.delayed.append(Delayed(on, steps, game.frame, found[0].uid if found else NONE))


@on_cards(
    "tt.modify_against", lambda game, card, until, _: card.zone and not has_ended(game, until)
)
def _modify_against(game: Saga, card: Card, until: str, changes: Changes) -> None:
    amounts = _worked_out(game, changes)
    for stat, amount in amounts:
        add_lasting(game, stat, amount, until, card=card.uid, seat=game.you)
    game.tell(events.Modified(game.ref(card.uid), amounts, until, game.cause))


def modify_against_you(
    cards: Cards, until: str, *, no_checks: int = 0, cannot_engage: int = 0
) -> Step:
    """These enemies make no engagement checks against you, or cannot engage you at all."""
    stats = {"no_checks": no_checks, "cannot_engage": cannot_engage}
    return _modify_against(cards, until, tuple(it for it in stats.items() if it[1]))


@flow("tt.wait_for", lambda game, on, until, *args: not has_ended(game, until))
def _wait_for(
    game: Saga, on: str, until: str, when: str, yours: bool, repeats: bool, *steps: Step
) -> None:
    depth = len(game.attacks) if until == "attack" else 0
    game.delayed.append(Delayed(on, steps, game.frame, NONE, depth, until, when, yours, repeats))


def _checked(on: str, when: str) -> str:
    if on not in TRIGGERS:
        raise ValueError(f"nothing announces {on!r}")
    parse(when)
    return on


def when_next(on: str, until: str, *steps: Step, when: str = "", yours: bool = False) -> Step:
    """At the next such trigger of this "attack", "phase", "round" or "game" that satisfies `when`.

    If the trigger has a card it becomes "it", and what is "it" now becomes "other".
    """
    return _wait_for(_checked(on, when), until, when, yours, False, *steps)


def each_time(on: str, until: str, *steps: Step, when: str = "", yours: bool = False) -> Step:
    """As `when_next`, for every such trigger."""
    return _wait_for(_checked(on, when), until, when, yours, True, *steps)


def on_its_next_attack(attack: Amount) -> Step:
    """More Attack for "it", in the next attack that it makes this phase."""
    bonus = modify("it", "attack", attack=attack)
    return when_next("attacker-declared", "phase", bonus, when="it other")


def _is_unused(game: Saga, span: str, key: str, *steps: Step) -> bool:
    return f"{span}:{key}:{game.you}" not in game.tallies and can_all(game, steps)


@flow("tt.once", _is_unused)
def once(game: Saga, span: str, key: str, *steps: Step) -> None:
    """Steps that you can take once in a "phase", "round" or "game", counted under this key."""
    if _is_unused(game, span, key):
        game.tallies[f"{span}:{key}:{game.you}"] = 1
        game.then(*steps)
