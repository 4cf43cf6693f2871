"""Between games: starting a log, changing decks and heroes, and setting up the next part.

Every function returns a new log. Ruling: hero changes and healing are counted against the last
won game, and become final only with the next win, since nothing from a loss is recorded.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from hornburg.games.two_towers.content.cards import BY_CODE, CARDS, campaign_cards, cards_with
from hornburg.games.two_towers.content.contracts import MESSENGER, can_be_a_hero
from hornburg.games.two_towers.content.decks import Deck, called, clashes
from hornburg.games.two_towers.content.decks import problems as deck_problems
from hornburg.games.two_towers.content.scenarios import RING_BEARERS
from hornburg.games.two_towers.rules.campaign.arrival import Handover
from hornburg.games.two_towers.rules.campaign.log import (
    NOBODY,
    Earned,
    Log,
    Member,
    faults,
    is_permanent,
    titles,
)
from hornburg.kernel import BadSetUp, Json
from hornburg.kernel.records import as_json

FREE_CHANGES_BEFORE = (8, 10)
#: Part 7 takes these out of the pool.
_LEFT_BEHIND = ("gildor-inglorion", "mr-underhill")
_FROM_THIS_BOX = ("143", "144")
#: Boons that nothing can carry in one half of the box, by whether that half has the Ring.
_UNPLAYABLE = {False: ("mithril-shirt", "brace-of-coneys"), True: ("palantir-of-orthanc",)}


def earlier_cards() -> list[str]:
    """What a log of parts 1 to 6 may hold."""
    found = [it for it in campaign_cards() if it.code[:3] not in _FROM_THIS_BOX]
    return [it.id for it in sorted(found, key=lambda it: it.code)]


class Past(NamedTuple):
    """A log of parts 1 to 6. Heroes are card ids, and lists go by player."""

    #: As the sixth part ended, any who fell in it included.
    heroes: Sequence[Sequence[str]]
    penalties: Sequence[int] = ()
    fallen: Sequence[str] = ()
    pool: Sequence[Earned] = ()
    captives: Sequence[str] = ()
    #: Expert mode only.
    damage: Mapping[str, int] = {}


def _checked(log: Log) -> Log:
    if found := faults(log):
        raise BadSetUp(found[0])
    return log


def start(
    log_id: str,
    decks: Sequence[Deck],
    name: str = "",
    *,
    expert: bool = False,
    mode: Literal["normal", "easy"] = "normal",
    ring_bearer: str = RING_BEARERS[0],
    players: Sequence[str] = (),
    past: Past | None = None,
) -> Log:
    """A log at part 7. Raises BadSetUp for a past that cannot have happened."""
    members = [Member(who) for who in [*players, *[""] * len(decks)][: len(decks)]]
    log = Log(log_id, members, name, expert=expert, mode=mode, ring_bearer=ring_bearer)
    if past:
        for member, deck in zip(members, decks, strict=True):
            member.contract = deck.contract_id
        _take_over(log, past)
    return with_decks(log, decks)


def _take_over(log: Log, past: Past) -> None:
    named = [*past.fallen, *past.captives, *past.damage, *(it for row in past.heroes for it in row)]
    if not all(it in CARDS and can_be_a_hero(CARDS[it]) for it in named):
        raise BadSetUp("A card that is listed as a hero is not one.")
    if len(past.heroes) != len(log.members) or len(past.penalties) not in (0, len(log.members)):
        raise BadSetUp("The earlier log needs heroes and a threat penalty for each player.")
    if not all(it.card in earlier_cards() for it in past.pool):
        raise BadSetUp("The earlier log holds a card that parts 1 to 6 do not give.")
    fallen = titles(list(past.fallen))
    # The Fellowship Aragorn takes over from any other, and with him his Permanent cards.
    log.fallen = [it for it in past.fallen if CARDS[it].title != "Aragorn"]
    for place, (member, heroes) in enumerate(zip(log.members, past.heroes, strict=True)):
        others = [it for it in heroes if CARDS[it].title != "Aragorn"]
        member.heroes = [it for it in others if CARDS[it].title not in fallen]
        member.vacancies = len(others) - len(member.heroes)
        member.penalty = (past.penalties[place] if past.penalties else 0) + ("Aragorn" in fallen)
    log.earned = [it for it in past.pool if it.card not in _LEFT_BEHIND]
    log.captives = titles(list(past.captives))
    log.damage = {CARDS[it].title: n for it, n in past.damage.items() if n and log.expert}


def is_carried(earned: Earned) -> bool:
    """Whether players choose who brings this card, if anyone."""
    printed = CARDS[earned.card]
    return printed.subtype == "boon" and printed.player_back and not is_permanent(earned.card)


def with_decks(log: Log, decks: Sequence[Deck]) -> Log:
    """The decks for the next game, legal or not. A pool boon in a list goes to that player."""
    if len(decks) != len(log.members):
        raise BadSetUp(f"This campaign takes one deck for each of its players: {len(log.members)}.")
    log = log.copy()
    for place, (member, deck) in enumerate(zip(log.members, decks, strict=True)):
        cards = dict(deck.cards)
        for index, it in sorted(enumerate(log.earned), key=lambda pair: pair[1].player != place):
            if it.card in CARDS and is_carried(it) and cards.pop(CARDS[it.card].code, 0):
                log.earned[index] = replace(it, player=place)
        member.deck = deck._replace(cards=cards).as_option()
    return _checked(log)


def with_carrier(log: Log, index: int, player: int) -> Log:
    """Who brings `log.earned[index]`: a player's place, or NOBODY."""
    if not 0 <= index < len(log.earned) or not is_carried(log.earned[index]):
        raise BadSetUp("That card cannot change hands.")
    log = log.copy()
    log.earned[index] = replace(log.earned[index], player=player)
    return _checked(log)


def with_healing(log: Log, player: int, heroes: Sequence[str]) -> Log:
    """Expert mode: the titles that a player heals, each for +1 to their own starting threat."""
    if not 0 <= player < len(log.members) or not set(heroes) <= set(healable(log, player)):
        raise BadSetUp("A player can heal only their own damaged heroes, and the Fellowship hero.")
    log = log.copy()
    for member in log.members:
        member.healing = [it for it in member.healing if it not in heroes]
    log.members[player].healing = list(dict.fromkeys(heroes))
    return log


def _fielded(deck: Deck) -> list[str]:
    return [BY_CODE[it].title for it in deck.heroes if it in BY_CODE]


def healable(log: Log, player: int) -> list[str]:
    fellowship = [log.next_part.fellowship_title] if log.next_part else []
    return [it for it in _fielded(log.decks[player]) + fellowship if log.damage.get(it)]


class Changes(NamedTuple):
    """One player's heroes for the next game against the log's, by title."""

    joining: list[str]
    leaving: list[str]
    #: Replacements that add 1 to every player's starting threat.
    paid: int
    vacancies: int
    healed: list[str]


def changes(log: Log) -> list[Changes]:
    """Another version of a hero, or one from another player, is no change at all."""
    decks = log.decks
    logged = [title for it in log.members for title in titles(it.heroes)]
    fielded = [title for it in decks for title in _fielded(it)]
    found = []
    for place, (member, deck) in enumerate(zip(log.members, decks, strict=True)):
        joining = [it for it in _fielded(deck) if it not in logged]
        leaving = [it for it in titles(member.heroes) if it not in fielded]
        places = max(member.places, deck.terms.most_heroes)
        room = places - len(member.heroes) - member.vacancies
        filled = max(0, min(member.vacancies, len(joining) - len(leaving) - room))
        paid = 0 if log.part in FREE_CHANGES_BEFORE else len(leaving) + filled
        unfilled = max(0, min(member.vacancies - filled, places - len(deck.heroes)))
        healed = [it for it in member.healing if it in healable(log, place)]
        found.append(Changes(joining, leaving, paid, unfilled, healed))
    return found


def penalties(log: Log) -> list[int]:
    """What each player adds to their starting threat in the next game."""
    found = changes(log)
    shared = sum(it.paid for it in found)
    return [
        it.penalty + shared + len(own.healed) for it, own in zip(log.members, found, strict=True)
    ]


def problems(log: Log) -> list[str]:
    """Each reason why the next game cannot start, as a sentence."""
    part, decks, changed = log.next_part, log.decks, changes(log)
    if log.resolution:
        return ["The last part's resolution is still to be chosen."]
    if part is None:
        return ["This campaign has reached the end of The Two Towers."]
    fielded = {title for it in decks for title in _fielded(it)}
    # With no replacement left in the collection, a fallen hero may be kept.
    heroes = {it.title for it in cards_with("kind", "hero")}
    spare = heroes - fielded - {*log.fallen_titles, part.fellowship_title, "Frodo Baggins"}
    fallen = [it for it in log.fallen_titles if spare or it not in fielded]
    found = [
        f"{called(decks, place)}: {problem}"
        for place, deck in enumerate(decks)
        for problem in deck_problems(deck, part.id, fallen=fallen)
    ]
    found += [
        f"{called(decks, place)}: list the Messenger's ally among the heroes, for the log."
        for place, deck in enumerate(decks)
        if deck.contract_id == MESSENGER and not deck.messengers
    ]
    found += [
        f"{it} is a captive, and has to be one of the heroes."
        for it in log.captives
        if it not in fielded
    ]
    if log.part not in FREE_CHANGES_BEFORE:
        for place, it in enumerate(changed):
            if len(it.leaving) > 1:
                swapped = " and ".join(it.leaving)
                found.append(
                    f"{called(decks, place)} drops {swapped}, but only one hero may be swapped."
                )
        if sum(len(it.leaving) - len(it.joining) for it in changed) > 0:
            found.append("A hero in the log can be replaced, but not simply left out.")
    return found + clashes(decks)


def next_game(log: Log) -> tuple[str, Json]:
    """The scenario and options for `new_game`. Raises BadSetUp with the problems."""
    found, part = problems(log), log.next_part
    if found or part is None:
        raise BadSetUp(" ".join(found[:4]))
    changed = changes(log)
    healed = [title for it in changed for title in it.healed]
    handover = Handover(
        penalties(log),
        log.id,
        [it.vacancies for it in changed],
        [
            it
            for it in log.pool
            if it.card not in _UNPLAYABLE[part.has_the_ring]
            and not (is_carried(it) and it.player == NOBODY)
        ],
        log.captives,
        {title: n for title, n in log.damage.items() if title not in healed},
        log.fallen_titles,
    )
    return part.id, {
        "players": len(log.members),
        "mode": log.mode,
        "decks": [it.as_option() for it in log.decks],
        "ring_bearer": log.ring_bearer,
        "campaign": as_json(handover),
    }
