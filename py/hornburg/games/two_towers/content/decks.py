"""Decks, and the rules for building one. A deck names its cards by RingsDB code."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from hornburg.games.two_towers.content.cards import BY_CODE, Printed
from hornburg.games.two_towers.content.contracts import (
    BURGLAR,
    LOOT,
    MESSENGER,
    Terms,
    can_be_loot,
    can_be_messenger,
    terms_of,
)
from hornburg.games.two_towers.content.scenarios import PARTS
from hornburg.games.two_towers.content.teaching import TEACHING
from hornburg.kernel import BadSetUp, Json

MOST_HEROES = 3
DECK_KINDS = ("ally", "attachment", "event", "side-quest")
_HEROES_ALLOWED = {1: "one hero", 3: "one to three heroes", 4: "one to four heroes"}


class Deck(NamedTuple):
    #: Under Messenger of the King these may include the ally, who is one of the deck's fifty.
    heroes: tuple[str, ...]
    cards: Mapping[str, int]
    name: str = ""
    contract: str | None = None
    #: The Burglar's Turn: loot that is chosen in advance. The rest is chosen during set-up.
    loot: tuple[str, ...] = ()

    @property
    def contract_id(self) -> str:
        return BY_CODE[self.contract].id if self.contract and self.contract in BY_CODE else ""

    @property
    def terms(self) -> Terms:
        return terms_of(self.contract_id)

    @property
    def messengers(self) -> list[str]:
        """The allies among its heroes. A legal deck has one at most."""
        return [it for it in self.heroes if it in BY_CODE and can_be_messenger(BY_CODE[it])]

    @property
    def size(self) -> int:
        """Boons do not count towards the fifty."""
        cards = sum(n for code, n in self.cards.items() if not _is_campaign_card(code))
        return cards + len(self.messengers)

    @property
    def smallest(self) -> int:
        listed = (tuple(sorted(self.heroes)), self.cards)
        is_teaching = not self.contract and listed in TEACHING.values()
        return self.size if is_teaching else self.terms.smallest_deck

    @property
    def threat(self) -> int:
        """The starting threat. Two heroes change threat costs, which matter only here."""
        heroes = [BY_CODE[code] for code in self.heroes if code in BY_CODE]
        starting, ids = [it for it in heroes if it.kind == "hero"], [it.id for it in heroes]
        eased = sum(it.sphere == "lore" for it in starting) * ("mirlonde" in ids)
        eased += sum("Hobbit" in it.traits for it in starting) * ("folco-boffin" in ids)
        return sum(it.threat_cost for it in heroes) - eased

    def as_option(self) -> Json:
        """One item of the game option `decks`."""
        extras = {"name": self.name, "contract": self.contract, "loot": list(self.loot)}
        given = {key: it for key, it in extras.items() if it}
        return {"heroes": list(self.heroes), "cards": dict(self.cards)} | given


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
    contract, loot = data.get("contract"), data.get("loot", [])
    if not isinstance(contract, str | None):
        raise BadSetUp("A deck's contract is a code, or null.")
    if not isinstance(loot, list) or not all(type(code) is str for code in loot):
        raise BadSetUp("A deck's loot is a list of codes.")
    cards = {code: n for code, n in cards.items() if n}
    return Deck(tuple(heroes), cards, name, contract or None, tuple(loot))


def problems(
    deck: Deck,
    scenario: str | None = None,
    boons: Collection[str] = (),
    fallen: Collection[str] = (),
) -> list[str]:
    """Each reason why a deck cannot be played, as a sentence. None: it is legal.

    `boons` are the codes that a campaign lets this deck hold, and `fallen` its fallen titles.
    """
    codes = (*deck.heroes, *deck.cards, *filter(None, [deck.contract]), *deck.loot)
    found = [f"No card has the code {code[:20]!r}." for code in codes if code not in BY_CODE]
    heroes = [BY_CODE[code] for code in deck.heroes if code in BY_CODE]
    cards = {BY_CODE[code]: n for code, n in deck.cards.items() if code in BY_CODE}
    terms = deck.terms
    has_messenger = deck.contract_id == MESSENGER
    for code in deck.messengers if has_messenger else ():
        cards[BY_CODE[code]] = cards.get(BY_CODE[code], 0) + 1
    found += _hero_problems(heroes, has_messenger) + _card_problems(cards, boons, terms)
    if not 1 <= len(deck.heroes) <= terms.most_heroes:
        allowed = _HEROES_ALLOWED[terms.most_heroes]
        found.append(f"A deck has {allowed}, and this has {len(deck.heroes)}.")
    if deck.size < deck.smallest:
        found.append(f"A deck has at least {terms.smallest_deck} cards, and this has {deck.size}.")
    found += _contract_problems(deck, heroes, cards) + _loot_problems(deck)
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


def _contract_problems(deck: Deck, heroes: list[Printed], cards: dict[Printed, int]) -> list[str]:
    if not deck.contract_id:
        return []
    contract, terms = BY_CODE[str(deck.contract)], deck.terms
    if contract.kind != "contract":
        return [f"{contract.title} is not a contract."]
    counted = {card: copies for card, copies in cards.items() if not card.subtype}
    faults = [
        f"a deck holds no {it.kind}, and {it.title} is one"
        for it in counted
        if it.kind == terms.barred
    ]
    return [f"Under {contract.title}, {it}." for it in (*faults, *terms.faults(heroes, counted))]


def _loot_problems(deck: Deck) -> list[str]:
    if deck.loot and deck.contract_id != BURGLAR:
        return ["Only a deck with The Burglar's Turn has loot."]
    loot = [BY_CODE[code] for code in deck.loot if code in BY_CODE]
    found = [
        f"{it.title} is no Item or Artifact attachment, so it cannot be loot."
        for it in loot
        if not can_be_loot(it)
    ]
    if len({it.title for it in loot}) < len(loot) or len(loot) > LOOT:
        found.append(f"The loot is {LOOT} attachments, each of a different title.")
    return found


def _hero_problems(heroes: list[Printed], has_messenger: bool) -> list[str]:
    found = []
    for hero in heroes:
        if hero.kind != "hero" and not (has_messenger and can_be_messenger(hero)):
            found.append(f"{hero.title} ({hero.kind}) is not a hero.")
        elif hero.sphere == "fellowship":
            found.append(f"The scenario supplies the Fellowship {hero.title}: leave him out.")
        elif sum(other.title == hero.title for other in heroes) > 1:
            found.append(f"{hero.title} can be only one of the heroes.")
    return found


def _card_problems(cards: Mapping[Printed, int], boons: Collection[str], terms: Terms) -> list[str]:
    found = []
    limits: dict[str, int] = {}
    titles: Counter[str] = Counter()
    for card, copies in cards.items():
        if card.subtype == "boon":
            if card.code not in boons:
                found.append(f"{card.title} is a boon, which has to be earned in a campaign.")
            elif copies > 1:
                found.append(f"A deck holds one copy of the boon {card.title}.")
        elif card.kind == "hero":
            found.append(f"{card.title} is a hero, and heroes stay outside the deck.")
        elif card.kind == "contract":
            found.append(f"{card.title} is a contract, and contracts stay outside the deck.")
        elif "encounter" in card.keywords:
            found.append(f"{card.title} is set aside for you, and is never part of a deck.")
        elif card.kind not in DECK_KINDS:
            found.append(f"{card.title} is not a card that decks are built from.")
        else:
            titles[card.title] += copies
            limits[card.title] = min(card.deck_limit, terms.most_copies)
    for title, copies in titles.items():
        if copies > limits[title]:
            most = "1 copy" if limits[title] == 1 else f"{limits[title]} copies"
            found.append(f"A deck holds at most {most} of {title}, and this has {copies}.")
    return found
