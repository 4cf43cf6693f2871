"""Decks, and the rules for building one. A deck names its cards by RingsDB code."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from hornburg.games.two_towers.content.cards import BY_CODE, Printed
from hornburg.games.two_towers.content.scenarios import PARTS
from hornburg.kernel import BadSetUp, Json

SMALLEST_DECK = 50
MOST_COPIES = 3
MOST_HEROES = 3


class Deck(NamedTuple):
    heroes: tuple[str, ...]
    cards: Mapping[str, int]
    name: str = ""

    @property
    def size(self) -> int:
        """Boons do not count towards the fifty."""
        return sum(n for code, n in self.cards.items() if not _is_campaign_card(code))

    @property
    def threat(self) -> int:
        return sum(BY_CODE[code].cost for code in self.heroes if code in BY_CODE)

    def as_option(self) -> Json:
        """One item of the game option `decks`."""
        named = {"name": self.name} if self.name else {}
        return {"heroes": list(self.heroes), "cards": dict(self.cards)} | named


def from_option(data: Any) -> Deck:
    """One item of the game option `decks`, checked for shape only."""
    shape = 'A deck is {"heroes": [code, ...], "cards": {code: copies, ...}}.'
    if not isinstance(data, dict) or not {"heroes", "cards"} <= data.keys():
        raise BadSetUp(shape)
    heroes, cards, name = data["heroes"], data["cards"], data.get("name", "")
    if not (isinstance(heroes, list) and isinstance(cards, dict) and isinstance(name, str)):
        raise BadSetUp(shape)
    if not all(type(code) is str for code in heroes):
        raise BadSetUp(shape)
    if not all(type(copies) is int and copies >= 0 for copies in cards.values()):
        raise BadSetUp("A card's number of copies is a whole number, and not below 0.")
    return Deck(tuple(heroes), {code: n for code, n in cards.items() if n}, name)


def problems(
    deck: Deck,
    scenario: str | None = None,
    boons: Collection[str] = (),
    fallen: Collection[str] = (),
) -> list[str]:
    """Each reason why a deck cannot be played, as a sentence. None: it is legal.

    `boons` are the codes that a campaign lets this deck hold, and `fallen` its fallen titles.
    """
    codes = (*deck.heroes, *deck.cards)
    found = [f"No card has the code {code[:20]!r}." for code in codes if code not in BY_CODE]
    heroes = [BY_CODE[code] for code in deck.heroes if code in BY_CODE]
    cards = {BY_CODE[code]: n for code, n in deck.cards.items() if code in BY_CODE}
    found += _hero_problems(heroes) + _card_problems(cards, boons)
    if not 1 <= len(deck.heroes) <= MOST_HEROES:
        found.append(f"A deck has one to three heroes, and this has {len(deck.heroes)}.")
    if deck.size < SMALLEST_DECK:
        found.append(f"A deck has at least {SMALLEST_DECK} cards, and this has {deck.size}.")
    for card in (*heroes, *cards):
        if card.kind not in ("hero", "ally") or card.sphere == "fellowship":
            continue
        if scenario and card.title == PARTS[scenario].fellowship_title:
            title = PARTS[scenario].title
            found.append(f"{title} supplies its own {card.title}, so no deck may have another.")
        elif card.title in fallen:
            found.append(f"{card.title} has fallen in this campaign and cannot be used again.")
    return list(dict.fromkeys(found))


def table_problems(decks: Sequence[Deck], scenario: str | None = None) -> list[str]:
    """Each reason why these decks cannot sit down together outside a campaign."""
    found = [
        f"{called(decks, place)}: {problem}"
        for place, deck in enumerate(decks)
        for problem in problems(deck, scenario)
    ]
    return found + clashes(decks)


def clashes(decks: Sequence[Deck]) -> list[str]:
    """The heroes that two decks both field."""
    found = []
    fielded: dict[str, int] = {}
    for place, deck in enumerate(decks):
        for title in (BY_CODE[code].title for code in deck.heroes if code in BY_CODE):
            if (other := fielded.setdefault(title, place)) != place:
                found.append(
                    f"{called(decks, other)} and {called(decks, place)} both have {title} as a "
                    "hero, and only one card of a unique title can be in play."
                )
    return found


def called(decks: Sequence[Deck], place: int) -> str:
    name = decks[place].name[:40]
    return f"Player {place + 1}'s deck" + (f" ({name})" if name else "")


def _is_campaign_card(code: str) -> bool:
    return code in BY_CODE and bool(BY_CODE[code].subtype)


def _hero_problems(heroes: list[Printed]) -> list[str]:
    found = []
    for hero in heroes:
        if hero.kind != "hero":
            found.append(f"{hero.title} ({hero.kind}) is not a hero.")
        elif hero.sphere == "fellowship":
            found.append(f"The scenario supplies the Fellowship {hero.title}: leave him out.")
        elif sum(other.title == hero.title for other in heroes) > 1:
            found.append(f"{hero.title} can be only one of the heroes.")
    return found


def _card_problems(cards: Mapping[Printed, int], boons: Collection[str]) -> list[str]:
    found = []
    titles: Counter[str] = Counter()
    for card, copies in cards.items():
        if card.subtype == "boon":
            if card.code not in boons:
                found.append(f"{card.title} is a boon, which has to be earned in a campaign.")
            elif copies > 1:
                found.append(f"A deck holds one copy of the boon {card.title}.")
        elif card.kind == "hero":
            found.append(f"{card.title} is a hero, and heroes stay outside the deck.")
        elif card.kind not in ("ally", "attachment", "event"):
            found.append(f"{card.title} is not a card that decks are built from.")
        else:
            titles[card.title] += copies
    return found + [
        f"A deck holds at most {MOST_COPIES} copies of {title}, and this has {copies}."
        for title, copies in titles.items()
        if copies > MOST_COPIES
    ]
