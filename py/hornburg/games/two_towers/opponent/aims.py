"""What a scenario asks of the players, as prices.

They are fixed from the position in which a decision is made, so that every trial is judged alike.
A method that takes a `game` is asked about a trial.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import ClassVar

from hornburg.games.two_towers.content.scenarios import PARTS
from hornburg.games.two_towers.opponent import prices
from hornburg.games.two_towers.opponent.knacks import knacks_of
from hornburg.games.two_towers.opponent.leanings import Settings, leaning_of
from hornburg.games.two_towers.rules.answers import Answer
from hornburg.games.two_towers.rules.groups import find
from hornburg.games.two_towers.rules.loading import FACTS
from hornburg.games.two_towers.rules.moves import ELIMINATING_THREAT
from hornburg.games.two_towers.rules.state import Card, Saga
from hornburg.games.two_towers.rules.values import bonus, value


@lru_cache(maxsize=1024)
def _threat_cost(threat: int, to_come: int) -> int:
    excess = max(0, threat + to_come - 38)
    rising = prices.STEEPNESS * (excess * excess - max(0, excess - 22) ** 2)
    return prices.THREAT * threat + rising + prices.CLIFF * max(0, threat - 41) ** 2


def stage_of(game: Saga) -> int:
    return game.printed(game.quest).stage if game.quest in game.board else 1


def needed(game: Saga) -> int:
    """The progress that the stage still lacks."""
    quest = game.board.get(game.quest)
    return max(0, value(game, quest, "quest_points") - quest.progress) if quest else 0


def tokens(game: Saga, cards: str) -> int:
    return sum(it.resources for it in find(game, cards))


class Aims:
    """The prices that suit most quests."""

    #: Enemies that must be destroyed before the end.
    quarry: ClassVar[tuple[str, ...]] = ()
    #: Whether failing is what places progress.
    besieged = False
    #: In tenths: by how much a threat tends to rise each round.
    creep = 8
    #: The percentage of what exploring brings that counts once a location is active.
    foretaste = 60
    #: The percentage of its burden for an enemy that is put off.
    postponing = prices.LATER
    #: The percentage that counts of how ready the table is for the next stage's enemies.
    caution = 50

    def __init__(self, game: Saga, sight: int, settings: Settings) -> None:
        self.stage, self.needed, self.players = stage_of(game), needed(game), len(game.order)
        #: By how much the table's Willpower is ahead of the staging area, once it is added to.
        self._spare = self._spare_willpower(game)
        self.leaning = leaning_of(self._signs(game), settings)
        #: How many more rounds a won game would take, this one included.
        self.rounds = self.rounds_left(game)
        self._to_come = min(sight, self.rounds) * self.creep // 10
        pressure = sum(
            _threat_cost(threat + 1, self._to_come) - _threat_cost(threat, self._to_come)
            for threat in (min(46, game.players[it].threat) for it in game.order)
        )
        #: What one more round costs.
        self.delay = prices.DELAY + pressure * 3 // 4
        #: A point of progress on the stage, and a point of Willpower for one round.
        self.progress = self.will = min(120, self.delay * prices.PACE // 100)
        #: A location's quest point.
        self.toil = self.will
        #: The rounds for which Willpower, and fighting strength, are counted.
        self.span = self.fighting_span = max(1, min(sight, prices.SPAN, self.rounds - 1))
        #: Those for which a card that is left in the staging area weighs.
        self.lingering = min(sight, prices.LINGERING, self.rounds - 1)
        #: In tenths of a round: how long each location ahead keeps another waiting.
        self.queueing = prices.QUEUEING * (10 + 6 * self.players) // 10

    def rounds_left(self, game: Saga) -> int:
        return 5

    def is_ending(self, game: Saga) -> bool:
        return self.stage == len(PARTS[game.scenario].stages())

    def _spare_willpower(self, game: Saga) -> int:
        spare = -6 * self.players
        for card in game.board.values():
            printed = FACTS[card.name]
            if card.zone == "area":
                spare += printed.willpower * ("guest" not in knacks_of(card.name))
            elif card.zone == "staging" and not (printed.kind == "enemy" and self.departs(card)):
                spare -= value(game, card, "threat")
        return spare

    def _signs(self, game: Saga) -> dict[str, int]:
        """The occasions that `tuned.json` names, and how far each holds."""
        players, order = self.players, game.order
        foes = sum(not bonus(game, it, "cannot_leave_staging") for it in find(game, "enemy"))
        wounds = sum(it.damage for it in find(game, "controlled hero"))
        return {
            "always": 100,
            game.scenario: 100,
            f"{game.scenario}.end": 100 * self.is_ending(game),
            f"{game.scenario}.alone": 100 * (players == 1),
            "company": 100 * (players > 1),
            "threatened": 100 * (max(game.players[it].threat for it in order) - 36) // 7,
            "late": 100 * (game.turn - 5) // 3,
            "ahead": 20 * self._spare // players,
            "beset": 100 * foes // players - 100,
            "wounded": 100 * wounds // (3 * players) - 100,
            "stocked": 40 * sum(min(8, len(game.hand(it))) for it in order) // players - 180,
        }

    def lean(self) -> None:
        """Once a scenario has set its prices. Willpower is dearer when the table is short of it."""
        leaning = self.leaning
        self.toil = self.toil * leaning.toil // 100
        self.progress = self.progress * leaning.progress // 100
        percent = prices.WILL - prices.SHORTAGE * max(-8, min(5, self._spare // self.players))
        self.will = self.will * percent * leaning.willpower // 10_000
        self.queueing = self.queueing * leaning.queue // 100

    def threat_cost(self, threat: int) -> int:
        last = ELIMINATING_THREAT - 1
        # At 49, the next refresh phase is the end.
        doom = prices.LOSS // 2 * ((threat >= last) + (threat > last))
        return _threat_cost(min(last, threat), self._to_come) * self.leaning.threat // 100 + doom

    def standing(self, game: Saga) -> int:
        """How far the quest has come."""
        return 3000 * stage_of(game) - self.progress * needed(game)

    def advancing(self, game: Saga, amount: int, lacking: int, free: bool) -> int:
        """What progress on the stage is worth. `free`: progress alone can defeat it."""
        if amount < lacking or not (lacking and free):
            return self.progress * min(amount, lacking)
        last = self.stage == len(PARTS[game.scenario].stages())
        return self.progress * lacking + (prices.WIN if last else self.finishing(game))

    def finishing(self, game: Saga) -> int:
        return self.delay * prices.FINISH // 100

    def arrivals(self, game: Saga) -> tuple[int, list[tuple[str, str]]]:
        """The progress on the stage that brings new enemies, and each with its player."""
        return 0, []

    def succeeding(self, game: Saga) -> int:
        return 0

    def failing(self, game: Saga) -> int:
        """What a failed quest costs, beyond the threat."""
        return 1500 if find(game, "smeagol") else 0

    def exploring(self, game: Saga, location: Card) -> int:
        """What exploring it is worth, beyond being rid of it."""
        return 0

    def visiting(self, game: Saga, location: Card) -> int:
        """What having it as the active location is worth."""
        return 0

    def fare(self, game: Saga, location: Card) -> int:
        """About what its Travel cost will come to."""
        return 0

    def nuisance(self, location: Card) -> int:
        """What its text costs for each round in the staging area."""
        return 0

    def scarcity(self, locations: int) -> int:
        """What it costs that only so many locations will stay in the staging area."""
        return 0

    def riddance(self, game: Saga, enemy: Card) -> int:
        """What it will cost to be rid of it without a fight, if there is a way."""
        return prices.LOSS

    def sinking(self, game: Saga, location: Card) -> int:
        return 0

    def menace(self, game: Saga, enemy: Card) -> tuple[int, int]:
        """The further cost of its being alive, and of each hit point that it has left."""
        return (prices.GOLLUM * min(2, self.players), 50) if enemy.name == "gollum" else (0, 0)

    def unshielding(self) -> int:
        """What it is worth to strike a token off an enemy that loses one instead of hit points."""
        return 0

    def bounty(self, game: Saga, enemy: Card, seat: str) -> int:
        """What its text costs when its attack destroys a character."""
        return prices.BOUNTY

    def hindrance(self, game: Saga, enemy: Card) -> int:
        """The further cost of its being engaged."""
        return 0

    def departs(self, enemy: Card) -> bool:
        """Whether it leaves play if it stays in the staging area."""
        return False

    def leaving(self, game: Saga, enemies: Sequence[Card]) -> int:
        """What the scenario charges for the enemies that stay in the staging area."""
        return 0

    def holding(self, cards: int) -> int:
        """What the size of a hand is worth."""
        return 0

    def custom(self, game: Saga) -> tuple[Answer, str] | None:
        """An answer whose gain lies beyond any trial, and its reason."""
        return None
