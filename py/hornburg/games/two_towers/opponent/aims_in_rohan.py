"""The aims of the three scenarios of The Treason of Saruman."""

from collections.abc import Sequence
from itertools import accumulate
from typing import Any, ClassVar

from hornburg.games.two_towers.opponent import prices
from hornburg.games.two_towers.opponent.aims import Aims, needed, stage_of, tokens
from hornburg.games.two_towers.opponent.knacks import knacks_of
from hornburg.games.two_towers.opponent.leanings import Settings
from hornburg.games.two_towers.packs.the_treason_of_saruman.the_road_to_isengard import (
    TO_BREAK_ISENGARD,
    TO_ROUSE_AN_ENT,
)
from hornburg.games.two_towers.packs.the_treason_of_saruman.the_uruk_hai import (
    PURSUIT_AT_ISENGARD,
)
from hornburg.games.two_towers.rules.answers import Answer
from hornburg.games.two_towers.rules.groups import find
from hornburg.games.two_towers.rules.state import Card, Saga
from hornburg.games.two_towers.rules.values import remaining

# As in the pack, which a game of another scenario does not load.
DEFENSE, ROUNDS_TO_DAWN = "the-defense-of-helms-deep", 8
_BEFORE_THE_WOUND = ("resource", "planning", "quest")


def _nurses(game: Saga, captives: Sequence[Card]) -> list[Card]:
    """The cards in play that can heal a Captive."""
    hosts = [it.uid for it in captives]
    healers = [it for it in game.board.values() if "heals" in knacks_of(it.name)]
    return [it for it in healers if it.zone == "area" or it.host in hosts]


def _option(game: Saga, key: str) -> Answer | None:
    asking: Any = game.asking
    options = asking[2] if asking[0] == "tt.option" else ()
    return next((("option", place) for place, it in enumerate(options) if it[0] == key), None)


class TheUrukHai(Aims):
    quarry = ("ugluk", "grishnakh")
    creep = 6
    #: A point of pursuit while Isengard is far off, and the progress that saves a round.
    _CHASE, _PACE = 200, 12

    def __init__(self, game: Saga, sight: int, settings: Settings) -> None:
        super().__init__(game, sight, settings)
        #: How much the pursuit will yet rise.
        self._drift = self.rounds * 2 - 3 if self.stage == 1 else self.rounds * 2 // 3
        self.chase = min(600, self._behind(game.pursuit + 1) - self._behind(game.pursuit))
        # At stage 2 the Orcs are slower, and each that falls slows them more.
        self.delay += 2 * self.chase if self.stage == 1 else self.chase // 2
        self.progress = self.toil = min(110, self.delay // self._PACE)
        if self.players == 1 and self.stage == 1:
            # A location can wait for stage 2, where progress is far easier to make.
            self.lingering = min(self.lingering, max(1, self.needed * 2 // 3))
            self.caution = 80

    def rounds_left(self, game: Saga) -> int:
        if self.stage == 1:
            return 6 + (self.needed if game.pursuit else 10) // 5
        return 2 + self.needed // 5 + 2 * bool(find(game, "ugluk"))

    def _behind(self, pursuit: int) -> int:
        excess = max(0, pursuit + self._drift - 20)
        rising = 9 * (excess * excess - max(0, excess - 12) ** 2)
        return self._CHASE * pursuit + rising + 2500 * (pursuit >= PURSUIT_AT_ISENGARD - 1)

    def standing(self, game: Saga) -> int:
        work = needed(game) + game.pursuit * (stage_of(game) == 1)
        captives = sum(min(4, remaining(game, it)) for it in find(game, "captive"))
        doom = self._doom_of_the_captive(game)
        return 20 * captives - self.progress * work - self._behind(game.pursuit) - doom

    def finishing(self, game: Saga) -> int:
        # Stage 2 opens with a fight, which is best not met before there are allies for it.
        return min(super().finishing(game), 900 * game.turn - 3750)

    def arrivals(self, game: Saga) -> tuple[int, list[tuple[str, str]]]:
        if stage_of(game) > 1:
            return 0, []
        guards = [("uruk-hai-fighter", it) for it in game.order]
        return needed(game), [("ugluk", game.first), *guards]

    def exploring(self, game: Saga, location: Card) -> int:
        if location.name == "eastemnet":
            return 100 * len(find(game, "controlled hero"))
        return 140 * self.players * (location.name == "the-wold")

    def visiting(self, game: Saga, location: Card) -> int:
        if location.name != "banks-of-entwash":
            return 0
        # Within reach of stage 2, where the Orcs are slower, it would cost a round as well.
        late = self.delay * (self.stage == 1 and self.needed <= 8)
        return -(self.chase + self.progress) * 6 // 5 - late

    def nuisance(self, location: Card) -> int:
        # The Plains grow with every location that is revealed.
        return 2 * self.will * (location.name == "plains-of-rohan")

    def fare(self, game: Saga, location: Card) -> int:
        return 2 * (self.chase + self.progress) * (location.name in ("eastemnet", "the-wold"))

    def menace(self, game: Saga, enemy: Card) -> tuple[int, int]:
        if enemy.name == "ugluk":
            return (700, 335) if self.stage == 2 else (0, 0)
        if enemy.name == "grishnakh":
            return self._peril_of_the_captive(game), 0
        return self.chase * (self.stage == 2), 0

    def _peril_of_the_captive(self, game: Saga) -> int:
        """Grishnákh wounds his Captive as each quest phase ends, and the last must not die."""
        captives = find(game, "captive")
        left = min((remaining(game, it) for it in captives), default=9)
        left += 2 * bool(_nurses(game, captives)) - (game.phase in _BEFORE_THE_WOUND)
        return 500 if len(captives) > 1 else prices.LOSS // max(1, left) ** 2 + 500

    def _doom_of_the_captive(self, game: Saga) -> int:
        """This round's wound comes before any fight, so only healing can answer it."""
        captives = find(game, "captive")
        if len(captives) != 1 or game.phase not in _BEFORE_THE_WOUND:
            return 0
        if game.names[captives[0].host] != "grishnakh" or remaining(game, captives[0]) > 1:
            return 0
        return 800 if any(not it.exhausted for it in _nurses(game, captives)) else prices.LOSS

    def leaving(self, game: Saga, enemies: Sequence[Card]) -> int:
        return (self.chase // 2 + self.progress) * len(enemies) * (self.stage == 1)

    def custom(self, game: Saga) -> tuple[Answer, str] | None:
        if game.asking[2:3] != ("follow-the-orcs.captive",):
            return None
        heroes = {it: game.printed(it[1]) for it in game.answers()}
        spheres = [it.sphere for it in heroes.values()]

        def missed(answer: Answer) -> int:
            it = heroes[answer]
            return 15 * it.willpower + 10 * it.attack + 9 * (spheres.count(it.sphere) == 1)

        answer = min(heroes, key=missed)
        return answer, f"The chase will miss {heroes[answer].title} least."


class HelmsDeep(Aims):
    """Here progress is the enemy's, and the active location is a buffer."""

    besieged = True
    #: What holding the enemy off is worth, for each hour until dawn.
    _WALL = 295
    foretaste = 73
    #: What a location's fall costs, and how much more for each enemy in play.
    _FALLS: ClassVar = {
        "the-hornburg": (0, 50),
        "postern-door": (100, 385),
        "helms-gate": (0, 140),
    }

    def __init__(self, game: Saga, sight: int, settings: Settings) -> None:
        super().__init__(game, sight, settings)
        self._hours = ROUNDS_TO_DAWN - tokens(game, DEFENSE) if self.stage < 5 else 0
        self._to_come = min(sight, self._hours + 3) * 6 // 10
        self.span = self.lingering = max(0, min(sight, 5, self._hours - 1))
        steps = [min(350, 17 + self._WALL * self._hours // (it + 2)) for it in range(25)]
        self.progress = steps[max(0, self._left(game) - 1)]
        self.will = max(55, min(100, self.progress * 3 // 4))
        #: By the progress that the enemy still needs: what that is worth.
        self._wall = [it * self.leaning.progress // 100 for it in accumulate(steps, initial=0)]
        # A location that has fallen makes way for the next to leave the staging area.
        self.toil = -30
        self.queueing, self._enemies = 25, len(find(game, "enemy"))

    def rounds_left(self, game: Saga) -> int:
        return 3 + (ROUNDS_TO_DAWN - tokens(game, DEFENSE)) * (self.stage < 5)

    def _left(self, game: Saga) -> int:
        stage = stage_of(game)
        return 24 if stage == 1 else min(24, needed(game) + 8 * max(0, 4 - stage))

    def is_ending(self, game: Saga) -> bool:
        return self.stage > 3

    def standing(self, game: Saga) -> int:
        if stage_of(game) == 5:
            return self._wall[24]
        return self._wall[self._left(game)] + 830 * tokens(game, DEFENSE)

    def advancing(self, game: Saga, amount: int, lacking: int, free: bool) -> int:
        stage, left = stage_of(game), self._left(game)
        if stage not in (2, 3, 4) or not amount:
            return 0
        if stage == 4 and amount >= lacking:
            return -prices.LOSS - 60 * amount
        # Progress beyond what defeats a stage is lost. At stage 3, none at all brings a card.
        cost = self._wall[left] - self._wall[max(0, left - min(amount, lacking))]
        gate = 550 * self.players * bool(find(game, "active helms-gate"))
        fall = (270, 550 * self.players + gate, 0)[stage - 2] * (amount >= lacking)
        return 940 * (stage == 3) - cost - fall

    def exploring(self, game: Saga, location: Card) -> int:
        if location.name == "deeping-wall":
            threats = [game.players[it].threat for it in game.order]
            return sum(self.threat_cost(it) - self.threat_cost(it + 4) for it in threats) * 2 // 3
        if location.name == "deeping-culvert":
            return -430 * self.players
        fixed, each = self._FALLS.get(location.name, (0, 0))
        return -fixed - each * (1 + self._enemies)

    def visiting(self, game: Saga, location: Card) -> int:
        return {"helms-gate": -285, "the-hornburg": 60, "deeping-wall": 80}.get(location.name, 0)

    def leaving(self, game: Saga, enemies: Sequence[Card]) -> int:
        if self.stage != 2:
            return 310 * len(enemies) * (self.stage == 5)
        return self.progress * len(enemies) * 3 // 2 + 445 * (len(enemies) < self.players)

    def custom(self, game: Saga) -> tuple[Answer, str] | None:
        if answer := _option(game, "the-king-of-the-golden-hall.stay"):
            why = "A free ally and a round's resources are worth the risk of Poisoned Counsels."
            return answer, why
        return None


class TheRoadToIsengard(Aims):
    #: By the Ents who have been roused: the rounds that the Entmoot is worth. Each round of it
    #: means another encounter card.
    _MOOT = (6, 4, 0, 0)

    def __init__(self, game: Saga, sight: int, settings: Settings) -> None:
        super().__init__(game, sight, settings)
        #: One of the five locations of stage 2.
        self._ruin = (self.delay + 100) // 2
        if self.stage == 3:
            # Saruman strikes at each player who draws.
            self.delay += 850 * self.players
            self.progress = self.will = self.toil = min(150, self.delay * prices.PACE // 130)

    def rounds_left(self, game: Saga) -> int:
        if self.stage == 3:
            return 2 + self.needed // 7
        return 4 + TO_BREAK_ISENGARD - tokens(game, "breaking-isengard")

    def standing(self, game: Saga) -> int:
        if stage_of(game) == 3:
            return self._ruin * TO_BREAK_ISENGARD + self.progress * game.board[game.quest].progress
        return self._ruin * tokens(game, "breaking-isengard")

    def advancing(self, game: Saga, amount: int, lacking: int, free: bool) -> int:
        if find(game, "active orthanc"):
            return 0
        return self.progress * min(amount, lacking) + self.finishing(game) * (amount >= lacking > 0)

    def _saruman_stands(self, game: Saga) -> bool:
        return any(remaining(game, it) for it in find(game, "saruman"))

    def exploring(self, game: Saga, location: Card) -> int:
        if self.stage == 2 and not game.printed(location.uid).unique:
            return self._ruin - 100 * self.players
        return 70 * (location.name == "gates-of-isengard")

    def visiting(self, game: Saga, location: Card) -> int:
        if location.name == "orthanc":
            return 1500 if not needed(game) and self._saruman_stands(game) else -prices.LOSS
        return 0

    def arrivals(self, game: Saga) -> tuple[int, list[tuple[str, str]]]:
        if find(game, "active gates-of-isengard"):
            return 0, [("isengard-orc", it) for it in game.order]
        if stage_of(game) == 3 and not find(game, "active orthanc"):
            return needed(game) or -1, [("saruman", game.first)]
        return 0, []

    def succeeding(self, game: Saga) -> int:
        return (-155 if self.stage == 2 else -390) if find(game, "staging orthanc") else 0

    def menace(self, game: Saga, enemy: Card) -> tuple[int, int]:
        if enemy.name == "saruman" and self.stage == 3:
            return 2300 * bool(remaining(game, enemy)), 200
        return 0, 0

    def nuisance(self, location: Card) -> int:
        return {"steaming-vent": 80 * self.players, "open-pit": 40}.get(location.name, 0)

    def holding(self, cards: int) -> int:
        return (-prices.LOSS, -2250, -1000, -440, -150, 0)[min(5, cards)] * (self.stage == 3)

    def custom(self, game: Saga) -> tuple[Answer, str] | None:
        if self.stage > 1:
            return None
        asleep = find(game, "staging ent-of-fangorn")
        if march := _option(game, "rouse-the-ents.march"):
            stay = _option(game, "rouse-the-ents.stay")
            if stay and any(it.resources == TO_ROUSE_AN_ENT - 1 for it in asleep):
                return stay, "An Ent is all but roused, and is worth another encounter card."
            roused = len(find(game, "controlled ent-of-fangorn"))
            if stay and asleep and game.board[game.quest].resources < self._MOOT[roused]:
                return stay, "Too few Ents are roused as yet to break Isengard."
            return march, "Another round would cost more in encounter cards than it gains in Ents."
        for ent in sorted(asleep, key=lambda it: -it.resources):
            if ("use", ent.uid, 0) in game.answers():
                return ("use", ent.uid, 0), "This Ent is the nearest to being roused."
        return None
