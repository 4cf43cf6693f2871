"""What a card costs, who can pay for it, and what else stands in the way of playing it."""

import re

from hornburg.games.two_towers.content.wording import words
from hornburg.games.two_towers.rules import moves
from hornburg.games.two_towers.rules.abilities import ABILITIES, ACTIONS, PLAYING, Playing
from hornburg.games.two_towers.rules.amounts import Amount, work_out
from hornburg.games.two_towers.rules.effects import may_enter
from hornburg.games.two_towers.rules.groups import find, held, is_a
from hornburg.games.two_towers.rules.loading import FACTS, cards_that
from hornburg.games.two_towers.rules.phrases import FAMILIES, WORDS, listed, matches
from hornburg.games.two_towers.rules.state import NONE, Card, Discount, Saga
from hornburg.games.two_towers.rules.timing import can_all, can_any, frame_of, holds
from hornburg.games.two_towers.rules.values import (
    ICONS,
    SECRECY_THREAT,
    belongs_to,
    bonus,
    modifiers,
    resists,
    rule,
    threat_of,
    value,
)
from hornburg.games.two_towers.rules.words import family

PLAIN = Playing()
EVENTS = cards_that(lambda card: card.kind == "event")


def open_top_card(game: Saga, seat: str) -> int:
    """The top card of the seat's deck, if it lies face up."""
    if "top_card_open" in (game._modifiers or modifiers(game)) and game.deck(seat):
        return game.deck(seat)[-1] if rule(game, "top_card_open", seat) else NONE
    return NONE


def wizard(game: Saga, seat: str) -> Card:
    return next(it for it in game.board.values() if (it.name, it.holder) == ("gandalf-hero", seat))


def within_reach(game: Saga, seat: str) -> list[int]:
    """The hand, and once a phase Gandalf's top card."""
    top = open_top_card(game, seat)
    if top == NONE or bonus(game, wizard(game, seat), "used:top"):
        return game.hand(seat)
    return [*game.hand(seat), top]


def terms_for(game: Saga, seat: str, uid: int) -> list[Discount]:
    """The discounts that playing this card would use up."""
    card = Card(uid, game.names[uid], holder=seat)
    return [it for it in game.discounts if it.seat in ("", seat) and matches(game, card, it.cards)]


def is_granted(game: Saga, uid: int) -> bool:
    """Whether an effect is playing it, on terms of its own."""
    return any(it.cards == f"@{uid}" and it.until == "play" for it in game.discounts)


def is_free_of_charge(game: Saga, seat: str, uid: int) -> bool:
    return bool(game.discounts) and any(it.free for it in terms_for(game, seat, uid))


def is_from_hand(game: Saga, seat: str, uid: int) -> bool:
    if game.discounts and is_granted(game, uid):
        return all(it.from_hand for it in terms_for(game, seat, uid))
    return uid not in game.discards(seat)


def is_from_top(game: Saga, seat: str, uid: int) -> bool:
    """Whether it is played by Gandalf's leave."""
    return uid == open_top_card(game, seat) and is_from_hand(game, seat, uid)


def top_mark(uid: int) -> str:
    """The key in `tallies` from a card's leaving the deck by Gandalf's leave until it resolves."""
    return f"phase:from-top:{uid}"


def _has_printed_icon(game: Saga, hero: Card, sphere: str) -> bool:
    """For the text of a card that is played from the top of the deck, Gandalf has all four."""
    if FACTS[hero.name].sphere == sphere:
        return True
    if top_mark(game.source) not in game.tallies and not (
        game.source != NONE and is_from_top(game, game.you, game.source)
    ):
        return False
    texts = (hero.uid, *_lenders(game, hero))
    return hero.holder == game.you and any(game.names[it] == "gandalf-hero" for it in texts)


def _purses(game: Saga, seat: str, uid: int, from_top: bool) -> tuple[list[Card], bool]:
    """Who can pay for a card, and whether it has a resource match."""
    sphere, heroes = FACTS[game.names[uid]].sphere, held(game, seat, "hero")
    kin = PLAYING.get(game.names[uid], PLAIN).matched_by
    if not (kin or from_top or game.discounts or "~paying" in (game._modifiers or modifiers(game))):
        found = heroes
        if sphere != "neutral":
            found = [it for it in heroes if FACTS[it.name].sphere == sphere]
        return found, bool(found)
    outer, game._playing = game._playing, (uid, NONE)
    waived = bonus(game, Card(uid, game.names[uid], holder=seat), "no_match") or any(
        it.no_match or it.free for it in terms_for(game, seat, uid)
    )
    matching = [
        it.uid
        for it in heroes
        if sphere == "neutral"
        or belongs_to(game, it, sphere)
        or (kin and matches(game, it, kin))
        or (
            from_top and sphere in ICONS and wizard(game, seat).uid in (it.uid, *_lenders(game, it))
        )
    ]
    found = [
        it
        for it in held(game, seat)
        if (it.uid in matching or _has_leave(game, it, bool(waived)))
        and not bonus(game, it, "cannot_pay")
    ]
    game._playing = outer
    return found, bool(matching or waived)


def _lenders(game: Saga, hero: Card) -> list[int]:
    return [uid for uid, borrower in game.lent.items() if borrower == hero.uid]


def _has_leave(game: Saga, card: Card, waived: bool) -> object:
    """The Fellowship hero pays for another sphere only with its icon."""
    if card.uid == game.fellowship:
        return False
    return (waived and is_a(card, "hero")) or bonus(game, card, "may_pay")


def payers(game: Saga, seat: str, uid: int, from_top: bool) -> list[Card]:
    return _purses(game, seat, uid, from_top)[0]


def funds(game: Saga, seat: str, uid: int, from_top: bool) -> int:
    return sum([it.resources for it in payers(game, seat, uid, from_top)])


def amount_for(game: Saga, seat: str, uid: int, amount: Amount, target: int = NONE) -> int:
    outer, game.frame = game.frame, frame_of(uid, seat, target)
    found = work_out(game, amount)
    game.frame = outer
    return found


def cost_of(game: Saga, seat: str, uid: int, target: int = NONE, x: int = 0) -> int:
    """Ruling: a reduction that has a minimum is applied before those that have none."""
    name = game.names[uid]
    printed, in_force = FACTS[name], game._modifiers or modifiers(game)
    cost, rebate = printed.cost + x, 0
    if name in PLAYING and PLAYING[name].extra_cost:
        extra = amount_for(game, seat, uid, PLAYING[name].extra_cost, target)
        cost, rebate = cost + max(0, extra), max(0, -extra)
    if game.discounts:
        for it in sorted(terms_for(game, seat, uid), key=lambda it: -it.least):
            if it.free:
                return 0
            cost = max(min(cost, it.least), cost - it.amount)
    if "cost" in in_force:
        outer, game._playing = game._playing, (uid, target)
        cost += bonus(game, Card(uid, name, holder=seat), "cost")
        game._playing = outer
    has_secrecy = printed.secrecy or "secrecy" in in_force
    if has_secrecy and threat_of(game, seat) <= SECRECY_THREAT and is_from_hand(game, seat, uid):
        cost -= value(game, Card(uid, name, holder=seat), "secrecy")
    return max(0, cost - rebate)


def legal_hosts(game: Saga, seat: str, uid: int, phrase: str = "") -> list[int]:
    """What an attachment could be attached to, your own cards first."""
    card, phrase = game.card(uid), phrase or PLAYING.get(game.names[uid], PLAIN).host
    outer, game.frame = game.frame, frame_of(uid, seat)
    found = [
        it
        for it in (find(game, phrase) if phrase else ())
        if it.zone and not resists(game, it, uid) and moves.may_attach(game, card, it)
    ]
    game.frame = outer
    return [it.uid for it in sorted(found, key=lambda it: it.holder != seat)]


def _host_while_played(game: Saga, seat: str, uid: int, from_top: bool) -> str:
    """The icons that your heroes have only while a card is played make them its hosts too."""
    phrase = PLAYING.get(game.names[uid], PLAIN).host
    if "sphere:" not in phrase or not (from_top or "~paying" in modifiers(game)):
        return phrase
    reader = wizard(game, seat).uid if from_top else NONE

    def widened(word: re.Match[str]) -> str:
        heroes = [
            it.uid
            for it in held(game, seat, "hero")
            if belongs_to(game, it, word[1]) or reader in (it.uid, *_lenders(game, it))
        ]
        return f"{word[0]}|{listed(heroes)}"

    outer, game._playing = game._playing, (uid, NONE)
    phrase = re.sub(r"sphere:(\w+)", widened, phrase)
    game._playing = outer
    return phrase


def hosts(game: Saga, seat: str, uid: int, from_top: bool = False) -> list[int]:
    """The legal targets of a card that needs one before it is paid for."""
    name = game.names[uid]
    if name not in EVENTS:
        only = [it.host for it in game.discounts if it.cards == f"@{uid}" and it.host != NONE]
        legal = legal_hosts(game, seat, uid, _host_while_played(game, seat, uid, from_top))
        return [it for it in legal if it in only or not only]
    steps, free = ABILITIES[name][ACTIONS[name][0]].steps, is_free_of_charge(game, seat, uid)
    outer, game.frame = game.frame, frame_of(uid, seat)
    found = [
        it.uid
        for it in find(game, PLAYING[name].target)
        if (not resists(game, it, uid) if it.zone else may_enter(game, it))
        and can_any(game, steps, frame_of(uid, seat, it.uid))
        # For no cost, X is 0.
        and not (free and amount_for(game, seat, uid, PLAYING[name].extra_cost, it.uid))
    ]
    game.frame = outer
    return found


def _too_dear(cost: int, saved: int) -> str:
    return f"It costs {cost}, and the heroes who can pay for it have {saved}."


def _other_demands(game: Saga, seat: str, uid: int, needs: Playing, purses: list[Card]) -> str:
    """What a card's own text asks."""
    frame, free = frame_of(uid, seat), is_free_of_charge(game, seat, uid)
    if needs.source == "discard" and (
        uid not in game.discards(seat) or is_from_hand(game, seat, uid)
    ):
        return "It can be played only from your discard pile."
    funded = sum(it.resources > 0 for it in purses)
    if needs.pools and not free and min(cost_of(game, seat, uid), funded) < needs.pools:
        return f"It must be paid for from {needs.pools} different pools."
    if needs.one_pool and cost_of(game, seat, uid) > max([0, *(it.resources for it in purses)]):
        return "It must be paid for from one pool."
    if not holds(game, needs.only_if, frame):
        return words(needs.needs)
    if needs.also and not free and not can_all(game, needs.also, frame):
        return "Its additional cost cannot be paid."
    if (needs.most_x and free) or (needs.arrives and not can_all(game, needs.arrives, frame)):
        return "It would do nothing now."
    return ""


def obstacle(game: Saga, seat: str, uid: int) -> str:
    """Why a card cannot be played or paid for, timing aside; "" when it can."""
    name = game.names[uid]
    printed, needs = FACTS[name], PLAYING.get(name, PLAIN)
    in_force = game._modifiers or modifiers(game)
    from_top = "top_card_open" in in_force and is_from_top(game, seat, uid)
    purses, is_matched = _purses(game, seat, uid, from_top)
    if not (is_matched or (purses and (printed.cost or "cost" in printed.variable))):
        return f"You control no {printed.sphere.capitalize()} hero to pay for it."
    saved = sum([it.resources for it in purses])
    cost = cost_of(game, seat, uid, NONE, bool(needs.most_x))
    if needs.rebate:
        cost -= needs.rebate.amount * amount_for(game, seat, uid, needs.rebate.times)
    by_target = needs.target and (needs.extra_cost or (cost > saved and "cost" in in_force))
    if cost > saved and not by_target:
        return _too_dear(cost, saved)
    if needs is not PLAIN and (reason := _other_demands(game, seat, uid, needs, purses)):
        return reason
    if printed.unique and moves.is_barred(game, uid):
        return f"{printed.title} is unique, and is already in play."
    if printed.kind == "ally":
        if game.players[seat].allies and rule(game, "one_ally", seat):
            return "Only one ally a round may enter play for you now."
        if "cannot_enter" in in_force and bonus(game, Card(uid, name, holder=seat), "cannot_enter"):
            return "Your contract does not let it enter play."
    if needs.target:
        found = hosts(game, seat, uid, from_top)
        if not found:
            return "There is nothing that it can be played on."
        if by_target and (cost := min(cost_of(game, seat, uid, it) for it in found)) > saved:
            return _too_dear(cost, saved)
    return ""


@family("host-for:")
def _is_a_host(game: Saga, card: Card, attachments: str) -> bool:
    return any(card.uid in legal_hosts(game, game.you, it.uid) for it in find(game, attachments))


FAMILIES["icon:"] = lambda sphere: lambda game, card: _has_printed_icon(game, card, sphere)
WORDS["from-hand"] = lambda game, card: is_from_hand(game, game.you, card.uid)
WORDS["within-reach"] = lambda game, card: card.uid in within_reach(game, game.you)
