"""Numbers that are worked out when an effect resolves. As a condition, one holds above 0."""

from collections.abc import Callable
from typing import Any, Concatenate, ParamSpec, TypeAlias

from hornburg.games.two_towers.content.decks import Deck
from hornburg.games.two_towers.rules.groups import Cards, find
from hornburg.games.two_towers.rules.phrases import face, matches
from hornburg.games.two_towers.rules.state import NONE, Saga
from hornburg.games.two_towers.rules.values import threat_of, traits_of, value
from hornburg.games.two_towers.rules.words import TOKENS, remembered
from hornburg.kernel import Plain

P = ParamSpec("P")
Amount: TypeAlias = int | tuple[Plain, ...]
#: A phrase, which holds when any card fits, or an amount.
Fact: TypeAlias = str | Amount

#: The players still in the game.
PLAYERS: Amount = ("players",)
#: The trigger's amount, or the X that was paid.
THAT_MUCH: Amount = ("that-much",)
PURSUIT: Amount = ("pursuit",)
_WORKINGS: dict[str, Callable[..., int]] = {}


def worked_out(
    name: str,
) -> Callable[[Callable[Concatenate[Saga, P], int]], Callable[P, tuple[Plain, ...]]]:
    """Declare `function(game, *args)` as an amount. Its name and arguments are save format."""

    def register(function: Callable[Concatenate[Saga, P], int]) -> Callable[P, tuple[Plain, ...]]:
        if _WORKINGS.setdefault(name, function) is not function:
            raise ValueError(f"two amounts are named {name}")

        def make(*args: Plain) -> tuple[Plain, ...]:
            return (name, *args)

        made: Callable[..., tuple[Plain, ...]] = make
        return made

    return register


def count(cards: Cards) -> Amount:
    return ("count", cards)


def total(cards: Cards, stat: str) -> Amount:
    """A number, or "resources", "damage" or "progress", added up over a group."""
    return ("total", cards, stat)


def printed(cards: Cards, stat: str) -> Amount:
    """An X is 0 here. Ruling: so is a number that is missing."""
    return ("printed", cards, stat)


def plus(*amounts: Amount) -> Amount:
    return ("plus", *amounts)


def times(amount: Amount, factor: Amount) -> Amount:
    return ("times", amount, factor)


def work_out(game: Saga, amount: Any) -> int:
    if type(amount) is int:
        return amount
    match amount:
        case ("count", cards):
            return len(find(game, cards))
        case ("total", cards, stat) if stat in TOKENS:
            return sum(getattr(it, stat) for it in find(game, cards))
        case ("total", cards, stat):
            return sum(value(game, it, stat) for it in find(game, cards))
        case ("printed", cards, stat):
            return sum(getattr(game.printed(it.uid), stat) for it in find(game, cards))
        case ("plus", *parts):
            return sum(work_out(game, it) for it in parts)
        case ("times", part, factor):
            return work_out(game, part) * work_out(game, factor)
        case ("players",):
            return len(game.order)
        case ("that-much",):
            return game.frame[4]
        case ("pursuit",):
            return game.pursuit
        case str():
            return len(find(game, amount))
        case (str(name), *args) if name in _WORKINGS:
            return int(_WORKINGS[name](game, *args))
    raise ValueError(f"{amount!r} is not an amount")


def minus(amount: Amount, less: Amount) -> Amount:
    return plus(amount, times(less, -1))


@worked_out("least")
def least(game: Saga, *amounts: Amount) -> int:
    return min(work_out(game, it) for it in amounts)


@worked_out("most")
def most(game: Saga, *amounts: Amount) -> int:
    return max(work_out(game, it) for it in amounts)


@worked_out("divided")
def divided(game: Saga, amount: Amount, divisor: int) -> int:
    """Rounding down."""
    return work_out(game, amount) // divisor


@worked_out("depending")
def depending(game: Saga, condition: Fact, yes: Amount, no: Amount = 0) -> int:
    return work_out(game, yes if work_out(game, condition) > 0 else no)


@worked_out("at-least")
def at_least(game: Saga, amount: Fact, needed: Amount) -> int:
    return work_out(game, amount) >= work_out(game, needed)


@worked_out("at-most")
def at_most(game: Saga, amount: Fact, allowed: Amount) -> int:
    return work_out(game, amount) <= work_out(game, allowed)


@worked_out("all-of")
def all_of(game: Saga, *conditions: Fact) -> int:
    return all(work_out(game, it) > 0 for it in conditions)


@worked_out("any-of")
def any_of(game: Saga, *conditions: Fact) -> int:
    return any(work_out(game, it) > 0 for it in conditions)


def no(condition: Fact) -> Amount:
    return at_most(condition, 0)


@worked_out("different")
def different(game: Saga, cards: Cards, what: str) -> int:
    """How many different "title"s, "sphere"s or "trait"s a group has. Neutral is no sphere."""
    found = find(game, cards)
    if what == "trait":
        return len({trait for it in found for trait in traits_of(game, it)})
    return len({getattr(face(it), what) for it in found} - {"neutral", ""})


@worked_out("happened")
def happened(
    game: Saga, trigger: str, span: str, cards: str = "", yours: bool = False, other: str = ""
) -> int:
    """How often this "round" or "phase", to such `cards`. The card declares `remembers`."""

    def fits(uid: int, phrase: str) -> bool:
        return not phrase or (uid != NONE and matches(game, game.card(uid), phrase))

    return sum(
        fits(uid, cards) and fits(second, other) and (not yours or seat == game.you)
        for uid, seat, second in remembered(game, trigger, span)
    )


@worked_out("played")
def played(game: Saga, cards: str) -> int:
    """How many such cards you have paid for this round, the one that is resolving included."""
    return sum(matches(game, game.card(it), cards) for it in game.players[game.you].played)


@worked_out("threat")
def _threat(game: Saga) -> int:
    return threat_of(game, game.you)


@worked_out("starting-threat")
def _starting_threat(game: Saga) -> int:
    campaign = game.options["campaign"]
    penalty: int = campaign["penalties"][game.seats.index(game.you)] if campaign else 0
    heroes = tuple(game.printed(it).code for it in game.own_heroes(game.you))
    return Deck(heroes, {}).threat + penalty


@worked_out("incoming")
def _incoming(game: Saga) -> int:
    return game.hits[-1].get(game.it, 0) if game.hits else 0


@worked_out("attack-damage")
def _attack_damage(game: Saga) -> int:
    return sum(it for _, it in game.attacks[-1].wounds) if game.attacks else 0


THREAT: Amount = _threat()
STARTING_THREAT: Amount = _starting_threat()
#: In answer to "assigned" or "damaging": what is still on its way to "it".
INCOMING: Amount = _incoming()
#: What the attack under way has dealt.
ATTACK_DAMAGE: Amount = _attack_damage()
DWARVES = plus(count("your Dwarf character"), count("your Dwarf character counts_twice"))
