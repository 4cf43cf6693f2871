"""The vocabulary of decisions and conditions. "You" decide, and the chosen card becomes "it".

Prompts and options are keys, which `content.wording` turns into words.
"""

import re
from typing import Any

from hornburg.games.two_towers.content.wording import words
from hornburg.games.two_towers.rules import events, moves
from hornburg.games.two_towers.rules.abilities import READS_TOPMOST
from hornburg.games.two_towers.rules.amounts import Amount, Fact, work_out
from hornburg.games.two_towers.rules.answers import (
    NOBODY,
    Answer,
    Nobody,
    PickCard,
    PickOption,
    PickPlayer,
)
from hornburg.games.two_towers.rules.groups import Cards, find, is_a, piles_of
from hornburg.games.two_towers.rules.phrases import parse, uids_in
from hornburg.games.two_towers.rules.state import DECK, DISCARD, NONE, Card, Frame, Saga, called
from hornburg.games.two_towers.rules.timing import can_all, can_any, effect, flow, frame_of
from hornburg.games.two_towers.rules.values import (
    bonus,
    controller,
    engaged_with,
    remaining,
    resists,
)
from hornburg.kernel import Step, question

Steps = tuple[Step, ...]
Option = tuple[str, Steps]
#: The steps that touch only a resource pool. `effects.on_cards` adds its own.
ON_POOLS = {"tt.transfer_to"}


def with_it(game: Saga, uid: int) -> Frame:
    """What was "it" becomes "other"."""
    source, you, it, _, amount, who = game.frame
    return (source, you, uid, it, amount, who)


def with_you(game: Saga, seat: str) -> Frame:
    return (game.frame[0], seat, *game.frame[2:])


# Cards


def _is_out_of_reach(game: Saga, card: Card, steps: Steps) -> bool:
    """An immune hero's resource pool is not immune."""
    if not (card.zone and resists(game, card, game.source)):
        return False
    return not (steps and is_a(card, "hero") and all(it[0] in ON_POOLS for it in steps))


def targets(game: Saga, cards: Cards, steps: Steps) -> list[int]:
    """The cards of a group for which every step can be done."""
    return [
        it.uid
        for it in find(game, cards)
        if not _is_out_of_reach(game, it, steps) and can_all(game, steps, with_it(game, it.uid))
    ]


def _any_target(game: Saga, prompt: str, cards: Cards, *steps: Step) -> bool:
    return game.you in game.order and any(
        not _is_out_of_reach(game, it, steps) and can_all(game, steps, with_it(game, it.uid))
        for it in find(game, cards)
    )


def names_a_secret(game: Saga, *args: object) -> bool:
    """Whether a question's arguments list a card that is in a hand or deck."""
    named = [uid for text in re.findall("@([0-9,]+)", repr(args)) for uid in uids_in(text)]
    return any(moves.pile_of(game, it).endswith(("hand", "deck")) for it in named)


def is_about_a_secret(game: Saga, *args: object) -> bool:
    """The same, or "it" is such a card, or a shadow card that is still face down."""
    is_face_down = any(game.it in it.shadows for it in game.board.values())
    return is_face_down or names_a_secret(game, args, "" if game.it == NONE else f"@{game.it}")


def _is_hidden(game: Saga, seat: str, prompt: str, cards: Cards, *args: object) -> bool:
    if isinstance(cards, str):
        phrase = parse(cards)
        if phrase.narrow.startswith("top:") or not {"hand", "deck"}.isdisjoint(phrase.piles):
            return True
    return names_a_secret(game, cards, args)


def _card_answers(
    game: Saga, seat: str, prompt: str, cards: Cards, steps: Steps, optional: bool, rest: Steps = ()
) -> list[Answer]:
    found = targets(game, cards, steps)
    if isinstance(cards, str) and parse(cards).piles and "hand" not in parse(cards).piles:
        # Copies in one pile are alike, and their order in a deck is no business of the chooser's.
        found = list(
            {(game.names[it], moves.pile_of(game, it)): it for it in sorted(found)}.values()
        )
    answers: list[Answer] = [("card", it) for it in found]
    return [*answers, NOBODY] if optional or not answers else answers


def _card_label(game: Saga, seat: str, answer: PickCard | Nobody, *args: Any) -> str:
    if answer[0] == "none":
        return "No more" if args[4:] and " non-@" in args[1] else "None"
    where = {"encounter-discard": " (discard pile)", "victory": " (victory display)"}
    pile = "" if answer[1] in game.board else moves.pile_of(game, answer[1])
    if isinstance(args[1], str) and "hand" in parse(args[1]).piles and pile.endswith(":discard"):
        where[pile] = " (discard pile)"
    return game.title(answer[1]) + where.get(pile, "")


@question(
    "tt.card",
    options=_card_answers,
    prompt=lambda game, seat, prompt, *args: words(prompt),
    label=_card_label,
    why=lambda game, *args: "That card is not one that this effect can choose.",
    auto=True,
    secret=_is_hidden,
)
def ask_card(
    game: Saga,
    seat: str,
    answer: PickCard | Nobody,
    prompt: str,
    cards: Cards,
    steps: Steps,
    optional: bool,
    otherwise: Steps = (),
) -> None:
    if answer[0] == "card":
        game.within(with_it(game, answer[1]), *steps)
    else:
        game.then(*otherwise)


@flow("tt.choose", can=_any_target)
def choose(game: Saga, prompt: str, cards: Cards, *steps: Step) -> None:
    """Choose a card for which every step can be done. Wrap in `if_able` those that need not be."""
    if game.you in game.order:
        game.then(ask_card(game.you, prompt, cards, steps, False))


@flow("tt.may_choose", can=_any_target)
def may_choose(game: Saga, prompt: str, cards: Cards, *steps: Step) -> None:
    if game.you in game.order:
        game.then(ask_card(game.you, prompt, cards, steps, True))


@flow("tt.choose_several", can=lambda game, n, prompt, cards, *steps: len(find(game, cards)) >= n)
def choose_several(game: Saga, number: int, prompt: str, cards: str, *steps: Step) -> None:
    """That many different cards."""
    if len(find(game, cards)) <= number:
        game.then(for_each(cards, *steps))
    elif number:
        game.then(choose(prompt, cards, _one_of_several(number, prompt, cards, *steps)))


@flow("tt.one_of_several")
def _one_of_several(game: Saga, number: int, prompt: str, cards: str, *steps: Step) -> None:
    game.then(*steps, choose_several(number - 1, prompt, f"{cards} non-#{game.it}", *steps))


@flow("tt.for_each", can=lambda game, cards, *steps: targets(game, cards, steps))
def for_each(game: Saga, cards: Cards, *steps: Step) -> None:
    """One card after another, in the order that they came into play."""
    for card in reversed(find(game, cards)):
        if not _is_out_of_reach(game, card, steps):
            game.within(with_it(game, card.uid), *steps)


@flow("tt.at_random", can=lambda game, cards, *steps: find(game, cards))
def at_random(game: Saga, cards: Cards, *steps: Step) -> None:
    if found := sorted(it.uid for it in find(game, cards)):
        game.within(with_it(game, game.roll(found)), *steps)


def _decks(game: Saga, cards: str) -> list[str]:
    return [it for it in piles_of(game, parse(cards)) if it.endswith("deck")]


def _can_search(game: Saga, prompt: str, cards: str, *steps: Step) -> bool:
    if "deck" in parse(cards).piles:
        return bool(game.deck(game.you))
    return _any_target(game, prompt, cards, *steps)


@flow("tt.search", can=_can_search)
def search(game: Saga, prompt: str, cards: str, *steps: Step) -> None:
    """Choose from whole piles. A deck is shuffled as soon as the card is out of it."""
    if game.you not in game.order:
        return
    decks = tuple(_decks(game, cards))
    for deck in decks:
        moves.shuffle(game, deck)
        # The encounter deck is searched in the open.
        moves.learn(game, game.seats if deck == DECK[""] else (game.you,), *game.piles[deck])
    if targets(game, cards, steps):
        game.then(ask_card(game.you, prompt, cards, (found(decks), *steps), False))
    else:
        game.tell(events.FoundNothing(game.you, game.cause))
        for deck in decks:
            moves.shuffle(game, deck)


def is_searching(game: Saga) -> bool:
    asking: Any = game.stack[-1] if game.stack else ()
    return asking[:1] == ("tt.card",) and any(
        it[0] in ("tt.found", "tt.picked") for it in asking[4]
    )


@flow("tt.found")
def found(game: Saga, decks: tuple[str, ...]) -> None:
    pile = moves.pile_of(game, game.it)
    game.show(events.Found(game.you, game.ref(game.it), pile))
    game.found_discarded = pile == "encounter-discard"
    moves.put(game, game.it, "limbo")
    for deck in decks:
        moves.shuffle(game, deck)


@flow("tt.order_discards")
def order_discards(game: Saga, cards: tuple[int, ...]) -> None:
    """Their owner orders cards that reached a discard pile together, if any card could tell."""
    for kind in sorted({READS_TOPMOST[it] for it in game.names if it in READS_TOPMOST}):
        for seat in game.order:
            alike = [it.uid for it in find(game, f"{DISCARD[seat]} {kind}") if it.uid in cards]
            if len({game.names[it] for it in alike}) > 1:
                among = f"{DISCARD[seat]} " + "|".join(f"#{it}" for it in alike)
                on_top = choose("discard-order", among, _discard_on_top(tuple(alike)))
                game.within(frame_of(NONE, seat), on_top)


@flow("tt.discard_on_top")
def _discard_on_top(game: Saga, cards: tuple[int, ...]) -> None:
    pile = game.discards(game.you)
    chosen, top = pile.index(game.it), max(map(pile.index, cards))
    pile[chosen], pile[top] = pile[top], pile[chosen]
    game.then(order_discards(tuple(it for it in cards if it != game.it)))


# Options


def option(key: str, *steps: Step) -> Option:
    return (key, steps)


def open_options(game: Saga, *options: Option) -> tuple[Option, ...]:
    """Those that can be done in full, or failing that those that do anything."""
    return tuple(it for it in options if can_all(game, it[1])) or tuple(
        it for it in options if can_any(game, it[1])
    )


@question(
    "tt.option",
    options=lambda game, seat, options: [("option", it) for it in range(len(options))],
    prompt=lambda game, seat, options: (
        "Choose one." if game.source == NONE else f"{game.title(game.source)}: choose one."
    ),
    label=lambda game, seat, answer, options: words(options[answer[1]][0]),
    auto=True,
    secret=is_about_a_secret,
)
def ask_option(game: Saga, seat: str, answer: PickOption, options: tuple[Option, ...]) -> None:
    key, steps = options[answer[1]]
    game.tell(events.Chose(seat, key, game.cause))
    game.then(*steps)


@flow("tt.either", can=lambda game, *options: any(can_all(game, it[1]) for it in options))
def either(game: Saga, *options: Option) -> None:
    """Put the option that is usually best first."""
    if game.you in game.order:
        game.then(ask_option(game.you, open_options(game, *options)))


def may(key: str, *steps: Step, decline: str = "decline") -> Step:
    return either(option(key, *steps), option(decline))


# Players


def _players(game: Saga, prompt: str, *steps: Step) -> list[str]:
    seats = sorted(game.order, key=lambda seat: seat != game.you)
    return [it for it in seats if can_all(game, steps, _chosen(game, it))]


def _chosen(game: Saga, seat: str) -> Frame:
    """The chosen player becomes "you", and the chooser "who"."""
    return (game.frame[0], seat, *game.frame[2:5], game.you)


@question(
    "tt.player",
    options=lambda game, seat, prompt, seats, steps: [("player", it) for it in seats],
    prompt=lambda game, seat, prompt, *args: words(prompt),
    label=lambda game, seat, answer, *args: called(answer[1]),
    auto=True,
    secret=is_about_a_secret,
)
def ask_player(
    game: Saga,
    seat: str,
    answer: PickPlayer,
    prompt: str,
    seats: tuple[str, ...],
    steps: Steps,
) -> None:
    game.within(_chosen(game, answer[1]), *steps)


@flow("tt.choose_player", can=_players)
def choose_player(game: Saga, prompt: str, *steps: Step) -> None:
    if game.you in game.order:
        game.then(ask_player(game.you, prompt, tuple(_players(game, prompt, *steps)), steps))


def seats_meant(game: Saga, whom: str) -> list[str]:
    match whom:
        case "each":
            return list(game.order)
        case "others":
            return list(game.order[1:])
        case "rivals":
            return [it for it in game.order if it != game.you]
        case "first":
            seats = [game.first]
        case "who":
            seats = [game.frame[5]]
        case _ if whom in game.seats:
            seats = [whom]
        case _ if whom.startswith("was:"):
            were = [game.as_it_was(it.uid) for it in find(game, whom[4:])]
            seats = [controller(game, it) or engaged_with(game, it) for it in were]
        case _ if whom.startswith("owner:"):
            seats = [game.owners[it.uid] for it in find(game, whom[6:])]
        case _:
            seats = [controller(game, it) or game.owners[it.uid] for it in find(game, whom)]
    return [it for it in seats if it in game.order]


@flow(
    "tt.by",
    can=lambda game, whom, *steps: any(
        can_any(game, steps, with_you(game, it)) for it in seats_meant(game, whom)
    ),
)
def by(game: Saga, whom: str, *steps: Step) -> None:
    """Let someone else be "you": "each", "first", "others" (all but the first), "rivals" (all but
    you), "who", a seat, or the controller of a card, which for one out of play is its owner.
    Before a card, "owner:" asks for its owner, and "was:" for who had it as it left play."""
    for seat in reversed(seats_meant(game, whom)):
        game.within(with_you(game, seat), *steps)


@flow(
    "tt.by_all",
    can=lambda game, *steps: all(can_all(game, steps, with_you(game, it)) for it in game.order),
)
def by_all(game: Saga, *steps: Step) -> None:
    """As `by("each")`, for a cost or option that every player must be able to meet."""
    game.then(by("each", *steps))


# Conditions


def _by_the_rules(game: Saga) -> Frame:
    return (NONE, *game.frame[1:])


@flow("tt.by_the_rules", can=lambda game, *steps: can_all(game, steps, _by_the_rules(game)))
def by_the_rules(game: Saga, *steps: Step) -> None:
    """Ordinary procedure that a card only sets going, which immunity does not stop."""
    game.within(_by_the_rules(game), *steps)


@flow("tt.if_able")
def if_able(game: Saga, *steps: Step) -> None:
    """Steps that may come to nothing without spoiling the choice or option that holds them."""
    game.then(*steps)


@flow("tt.if_any", can=lambda game, cards, *steps: find(game, cards) and can_any(game, steps))
def if_any(game: Saga, cards: Cards, *steps: Step) -> None:
    if find(game, cards):
        game.then(*steps)


@flow("tt.if_none", can=lambda game, cards, *steps: not find(game, cards) and can_any(game, steps))
def if_none(game: Saga, cards: Cards, *steps: Step) -> None:
    if not find(game, cards):
        game.then(*steps)


def _is_less(game: Saga, low: Amount, high: Amount) -> bool:
    return work_out(game, low) < work_out(game, high)


@flow("tt.if_less", can=lambda game, a, b, *steps: _is_less(game, a, b) and can_any(game, steps))
def if_less(game: Saga, low: Amount, high: Amount, *steps: Step) -> None:
    if _is_less(game, low, high):
        game.then(*steps)


def _branch(game: Saga, condition: Fact, steps: Steps, otherwise: Steps) -> Steps:
    return steps if work_out(game, condition) > 0 else otherwise


@flow("tt.when", can=lambda game, *args: can_any(game, _branch(game, *args)))
def _when(game: Saga, condition: Fact, steps: Steps, otherwise: Steps) -> None:
    game.then(*_branch(game, condition, steps, otherwise))


def when(condition: Fact, *steps: Step, otherwise: Steps = ()) -> Step:
    return _when(condition, steps, otherwise)


@flow("tt.or_else", can=lambda game, first, *steps: can_any(game, (first, *steps)))
def or_else(game: Saga, first: Step, *steps: Step) -> None:
    """The first step if it can be done, and otherwise the rest."""
    game.then(*((first,) if can_all(game, (first,)) else steps))


@flow("tt.and_then", can=lambda game, first, *steps: can_all(game, (first,)))
def and_then(game: Saga, first: Step, *steps: Step) -> None:
    """The rules' "then": the rest happens only if the first step does."""
    if can_all(game, (first,)):
        game.then(first, *steps)


@flow("tt.repeat", can=lambda game, n, *steps: work_out(game, n) > 0 and can_any(game, steps))
def repeat(game: Saga, amount: Amount, *steps: Step) -> None:
    game.then(*steps * work_out(game, amount))


# Sharing out damage


def _with_room(game: Saga, cards: str, assigned: tuple[int, ...]) -> list[int]:
    """Ruling: no character is assigned more damage than would destroy it."""
    open_to_harm = [it for it in find(game, cards) if not bonus(game, it, "cannot_take_damage")]
    room = {it.uid: remaining(game, it) - assigned.count(it.uid) for it in open_to_harm}
    return sorted((it for it in room if room[it] > 0), key=lambda it: -room[it])


def _victims(
    game: Saga, seat: str, left: int, cards: str, first: str, assigned: tuple[int, ...]
) -> list[tuple[str, int]]:
    found = (first and _with_room(game, first, assigned)) or _with_room(game, cards, assigned)
    return [("card", it) for it in found]


def _assign_prompt(game: Saga, seat: str, left: int, *args: Any) -> str:
    cause = "Archery" if game.source == NONE else game.title(game.source)
    return f"{cause}: assign {left} damage, a point at a time."


@question(
    "tt.assign",
    options=_victims,
    prompt=_assign_prompt,
    label=lambda game, seat, answer, *args: game.title(answer[1]),
    why=lambda game, *args: "That character cannot be given this damage.",
    auto=True,
)
def ask_assign(
    game: Saga,
    seat: str,
    answer: PickCard,
    left: int,
    cards: str,
    first: str,
    assigned: tuple[int, ...],
) -> None:
    game.then(assigning(left - 1, cards, first, (*assigned, answer[1])))


@effect("tt.assigning")
def assigning(game: Saga, left: int, cards: str, first: str, assigned: tuple[int, ...]) -> None:
    if left and _with_room(game, cards, assigned):
        game.then(ask_assign(game.you, left, cards, first, assigned))
        return
    for uid in dict.fromkeys(assigned):
        moves.deal_damage(game, game.board[uid], assigned.count(uid))


def _can_assign(game: Saga, amount: Amount, cards: str, first: str = "") -> bool:
    return sum(remaining(game, it) for it in find(game, cards)) >= work_out(game, amount) > 0


@flow("tt.assign_damage", can=_can_assign)
def assign(game: Saga, amount: Amount, cards: str, first: str = "") -> None:
    """Share damage among a group, and among `first` while any of those can take it."""
    if game.you in game.order:
        game.then(assigning(work_out(game, amount), cards, first, ()))
