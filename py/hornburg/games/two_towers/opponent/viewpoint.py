"""What stays the same through every trial of one decision: the level, the prices, the odds."""

from collections import Counter
from functools import cached_property
from typing import Any, NamedTuple

from hornburg.games.two_towers.opponent import aims_in_mordor, aims_in_rohan, prices
from hornburg.games.two_towers.opponent.aims import Aims
from hornburg.games.two_towers.opponent.combat_model import NO_SHADOWS, Shadows
from hornburg.games.two_towers.opponent.knacks import attacks_again, knacks_of, shadow_amounts
from hornburg.games.two_towers.opponent.leanings import Settings
from hornburg.games.two_towers.rules.amounts import work_out
from hornburg.games.two_towers.rules.loading import FACTS
from hornburg.games.two_towers.rules.state import NONE, Saga


class Style(NamedTuple):
    """How well a level plays."""

    #: How many rounds ahead it prepares for.
    sight: int
    #: The deals on which it tries an answer that meets a hidden card.
    deals: int
    #: It turns over each encounter card in its mind before it commits.
    counts_cards: bool
    fears_shadows: bool
    #: The percentage of rounds in which it remembers a card's action outside planning.
    memory: int
    #: The deals on which it plays on after an action whose effect is yet to come.
    playouts: int = 0
    settings: Settings = ()


STYLES = {
    "easy": Style(3, 1, False, False, 40),
    "normal": Style(6, 2, False, True, 85),
    "strong": Style(12, 4, True, True, 100, 3),
}

_AIMS: dict[str, type[Aims]] = {
    "the-uruk-hai": aims_in_rohan.TheUrukHai,
    "helms-deep": aims_in_rohan.HelmsDeep,
    "the-road-to-isengard": aims_in_rohan.TheRoadToIsengard,
    "the-passage-of-the-marshes": aims_in_mordor.ThePassageOfTheMarshes,
    "journey-to-the-cross-roads": aims_in_mordor.JourneyToTheCrossRoads,
    "shelobs-lair": aims_in_mordor.ShelobsLair,
}


class Viewpoint:
    def __init__(self, game: Saga, seat: str, style: Style) -> None:
        self.game, self.seat, self.style = game, seat, style
        self.aims = _AIMS[game.scenario](game, style.sight, style.settings)
        self.aims.lean()
        #: Most of a position is the same in every trial, so is worked out once.
        self.memo: dict[object, Any] = {}

    @cached_property
    def unseen(self) -> list[int]:
        """What the next encounter card may be, by name. Anyone can count the discard pile."""
        game = self.game
        cards = game.deck() + [uid for it in game.board.values() for uid in it.shadows]
        if len(cards) < 4:
            cards += game.discards()
        return sorted(cards, key=lambda it: (game.printed(it).kind, game.names[it], it))

    @cached_property
    def top_card(self) -> int:
        deck = self.game.deck()
        return deck[-1] if deck and self.seat in self.game.known.get(deck[-1], ()) else NONE

    @cached_property
    def usual_threat(self) -> int:
        """In tenths: what a revealed card adds. Treacheries, and cards with an X, add about 2."""
        printed = [self.game.printed(it) for it in self.unseen]
        return sum(10 * it.threat or 17 for it in printed) // max(1, len(printed))

    @cached_property
    def shadows(self) -> Shadows:
        if not (self.unseen and self.style.fears_shadows):
            return NO_SHADOWS
        game, extras = self.game, Counter[int]()
        for name, copies in Counter(game.names[it] for it in self.unseen).items():
            extras[sum(max(1, work_out(game, it)) for it in shadow_amounts(name))] += copies
        odds = [
            (prices.WARINESS * extras[it] // len(self.unseen), it) for it in sorted(extras) if it
        ]
        return ((100 - sum(it[0] for it in odds), 0), *odds)

    @cached_property
    def again(self) -> int:
        """The percent chance that a shadow card brings another attack."""
        names = [self.game.names[it] for it in self.unseen] if self.style.counts_cards else []
        return prices.DREAD * sum(map(attacks_again, names)) // max(1, len(names))

    @cached_property
    def healers(self) -> int:
        return sum("heals" in knacks_of(it.name) for it in self.game.board.values() if it.holder)

    @cached_property
    def sting(self) -> int:
        """A wound on a hero costs more the longer it must wait for a healer."""
        wait = 8 * self.wounds // self.healers if self.healers else 100
        percent = self.aims.leaning.wounds * min(100, prices.SCRATCH + wait) // 100
        return prices.STING * percent * min(4, self.aims.rounds) // 400

    @cached_property
    def wounds(self) -> int:
        cards = self.game.board.values()
        return sum(it.damage for it in cards if it.holder and FACTS[it.name].kind == "hero")

    @cached_property
    def attack_prices(self) -> dict[str, int]:
        """By seat. Attack is dearest to a player who has little."""
        might = dict.fromkeys(self.game.seats, 0)
        for it in self.game.board.values():
            if it.zone == "area":
                might[it.holder] += FACTS[it.name].attack
        usual = prices.ATTACK * self.aims.leaning.attack // 100
        return {seat: usual * max(70, 170 - 7 * it) // 100 for seat, it in might.items()}

    @cached_property
    def lists(self) -> dict[str, set[str]]:
        """By seat: the cards of its deck list."""
        cards = list(zip(self.game.names, self.game.owners, strict=True))
        return {seat: {name for name, by in cards if by == seat} for seat in self.game.seats}

    @cached_property
    def undrawn(self) -> frozenset[int]:
        """Cards that a trial may draw, but whose faces say nothing of what a real draw brings."""
        game = self.game
        known = {uid for uid, seats in game.known.items() if self.seat in seats}
        return frozenset(uid for seat in game.order for uid in game.deck(seat)) - known
