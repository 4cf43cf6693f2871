"""The aims of the three scenarios of The Land of Shadow."""

from collections.abc import Sequence
from typing import ClassVar

from hornburg.games.two_towers.opponent import prices
from hornburg.games.two_towers.opponent.aims import Aims, needed, stage_of, tokens
from hornburg.games.two_towers.opponent.leanings import Settings
from hornburg.games.two_towers.packs.the_land_of_shadow.journey_to_the_cross_roads import (
    COLUMN,
    room_under_the_gate,
)
from hornburg.games.two_towers.packs.the_land_of_shadow.the_passage_of_the_marshes import (
    LOCATIONS_TO_CROSS,
)
from hornburg.games.two_towers.rules.groups import find
from hornburg.games.two_towers.rules.state import NONE, Card, Saga
from hornburg.games.two_towers.rules.values import remaining


def _crossed(game: Saga) -> int:
    if stage_of(game) == 3:
        return LOCATIONS_TO_CROSS
    return min(LOCATIONS_TO_CROSS, len(find(game, "victory location")))


class ThePassageOfTheMarshes(Aims):
    quarry = ("gollum",)
    creep = 13

    def __init__(self, game: Saga, sight: int, settings: Settings) -> None:
        super().__init__(game, sight, settings)
        self._landmark = self.delay // 2 * (_crossed(game) < LOCATIONS_TO_CROSS)
        self._threat = sum(
            self.threat_cost(threat + 1) - self.threat_cost(threat)
            for threat in (min(46, game.players[it].threat) for it in game.order)
        )
        if self.stage < 3 and _crossed(game) < LOCATIONS_TO_CROSS - 1:
            # It is the locations that set the pace.
            self.progress = self.progress * 9 // 10

    def rounds_left(self, game: Saga) -> int:
        if self.stage == 3:
            return 1 + self.needed // 7
        return 4 + max(
            LOCATIONS_TO_CROSS - _crossed(game), 1 + self.needed // 6, 3 * (self.stage == 1)
        )

    def standing(self, game: Saga) -> int:
        return super().standing(game) + self._landmark * _crossed(game)

    def advancing(self, game: Saga, amount: int, lacking: int, free: bool) -> int:
        last = self.stage == 2 and _crossed(game) + (game.active != NONE) >= LOCATIONS_TO_CROSS
        return super().advancing(game, amount, lacking, free or last)

    def finishing(self, game: Saga) -> int:
        # Each stage is harder than the last, so there is less hurry to reach it.
        return super().finishing(game) - 490

    def scarcity(self, locations: int) -> int:
        return 180 * max(0, self.players - locations) * (self.stage == 2)

    def arrivals(self, game: Saga) -> tuple[int, list[tuple[str, str]]]:
        if stage_of(game) == 2 and _crossed(game) + (game.active != NONE) >= LOCATIONS_TO_CROSS:
            return needed(game), [("groping-dead", it) for it in game.order]
        return 0, []

    def exploring(self, game: Saga, location: Card) -> int:
        return self._landmark

    def fare(self, game: Saga, location: Card) -> int:
        return self._threat if location.name in ("soft-mires", "evil-smelling-fens") else 90

    def nuisance(self, location: Card) -> int:
        # The Pools grow with each mire token.
        return 3 * self.will // 2 * (location.name == "stagnant-pools")

    def sinking(self, game: Saga, location: Card) -> int:
        match location.name:
            case "evil-smelling-fens":
                left = [remaining(game, it) for it in find(game, "controlled character")]
                return 150 * len(left) + 550 * left.count(1)
            case "shifting-quagmire":
                return min(740, self._threat * len(find(game, "victory location")) * 5 // 4)
            case "stagnant-pools":
                threats = [game.players[it].threat for it in game.order]
                return 500 + sum(
                    self.threat_cost(it + 7) - self.threat_cost(it + 2) for it in threats
                )
        return prices.REVEAL * 5 // 4

    def bounty(self, game: Saga, enemy: Card, seat: str) -> int:
        threat = game.players[seat].threat
        if enemy.name == "dead-things":
            return self.threat_cost(threat + 3) - self.threat_cost(threat)
        return 400 if enemy.name == "candle-bearer" else 50

    def hindrance(self, game: Saga, enemy: Card) -> int:
        undead = "Undead" in game.printed(enemy.uid).traits
        blocks = (undead and self.stage == 3) or (enemy.name == "gollum" and self.needed < 8)
        return (self.delay + 270) * blocks


class JourneyToTheCrossRoads(Aims):
    #: Room for one enemy under The Black Gate, by how much there is beyond the Oliphaunts' share.
    _ROOM = (2800, 2170, 1600, 1010, 660, 490)

    def __init__(self, game: Saga, sight: int, settings: Settings) -> None:
        super().__init__(game, sight, settings)
        self._column = len(game.piles.get(COLUMN, ()))
        self._beasts = sum(game.names[it] == "oliphaunt" for it in game.piles.get(COLUMN, ()))
        self._room = room_under_the_gate(game)
        # There is no going on before the column has passed, but each round it is harder to gain.
        self.progress = self.progress * min(110, 78 + 25 * self.needed // (self._column + 1)) // 100

    def rounds_left(self, game: Saga) -> int:
        if find(game, "active the-cross-roads"):
            return 1
        return 2 + max(len(game.piles.get(COLUMN, ())), self.needed // 4)

    def is_ending(self, game: Saga) -> bool:
        return len(game.piles.get(COLUMN, ())) < 3

    def _escape(self, room: int) -> int:
        """What it costs that the Gate's room falls to this."""
        if room <= 0:
            return prices.LOSS * 3 // 2 - 500 * room + self._escape(1)
        wanted = self._beasts + (self._column > 3) + 1
        price = [self._ROOM[max(0, min(5, it - wanted + 3))] for it in range(room, 8)]
        return sum(price) * min(4, self.rounds - 1) // 4

    def standing(self, game: Saga) -> int:
        # Each enemy of the column has to be met sooner or later.
        waiting = 630 * len(game.piles.get(COLUMN, ()))
        return -self.progress * needed(game) - self._escape(room_under_the_gate(game)) - waiting

    def exploring(self, game: Saga, location: Card) -> int:
        return 3 * prices.WIN * (location.name == "the-cross-roads")

    def visiting(self, game: Saga, location: Card) -> int:
        return {"henneth-annun": -200, "hills-of-ithilien": 145, "ithilien-woods": 90}.get(
            location.name, 0
        )

    def fare(self, game: Saga, location: Card) -> int:
        fares = {"southward-road": 350 * bool(self._column), "ithilien-woods": prices.REVEAL}
        return fares.get(location.name, 0)

    def departs(self, enemy: Card) -> bool:
        return True

    def leaving(self, game: Saga, enemies: Sequence[Card]) -> int:
        room, waiting = room_under_the_gate(game), 0
        if find(game, "active henneth-annun"):
            # They stay for a round, but then each player can engage only one.
            waiting = min(len(enemies), self.players)
        return 1400 * waiting + self._escape(room - len(enemies) + waiting) - self._escape(room)


class ShelobsLair(Aims):
    quarry = ("gollum", "shelob")
    _REWARDS: ClassVar = {"smeagols-secret-way": 620, "morgul-vale": 500}
    #: The last round in which a lone player waits for more allies.
    _MUSTER = 7

    def __init__(self, game: Saga, sight: int, settings: Settings) -> None:
        # Alone, the last stage takes so long that threat is the clock.
        self.creep = 12 if len(game.order) == 1 else Aims.creep
        super().__init__(game, sight, settings)
        #: A resource on Shelob, beyond its Threat: it will take one attack to remove.
        self._feeding = (620 if self.stage < 3 else 1850) + 700 // self.players
        # Until the secret way is taken allies can be played freely, but locations pile up.
        self._mustering = game.turn <= (3, 5, 4, 4)[self.players - 1]
        self._lingers = False
        if self.players == 1:
            # One company is long on the way, so its allies serve for longer.
            self.span = self.fighting_span = max(1, min(sight, 6, self.rounds - 1))
        if self.players == 1 and self.stage == 1:
            self._muster_alone(game)
        hunted = self.stage == 1 and find(game, "staging morgul-wraith") + find(game, "morgul-vale")
        self._price_of_the_way = (2 + bool(find(game, "active smeagols-secret-way"))) * bool(hunted)
        if self.stage == 2:
            # The stage takes only 4 a round, and Shelob comes in each.
            self.progress = (self.delay + 250) // 4

    def _muster_alone(self, game: Saga) -> None:
        """One company must be large before it meets Shelob, and have no Orcs at its back."""
        has_time = game.turn <= self._MUSTER and game.players[game.first].threat < 33
        in_the_vale = bool(find(game, "active morgul-vale"))
        self._mustering = has_time and (in_the_vale or self._spare >= -1)
        self.postponing = 130
        if self._mustering and in_the_vale and game.turn < self._MUSTER:
            # No Wraith comes until the Vale is explored, so it is best to quest and get nowhere.
            self._lingers, self.foretaste, self.toil = True, 0, -200

    def rounds_left(self, game: Saga) -> int:
        if self.stage < 3:
            return 5 + (6 if self.stage == 1 else (self.needed + 3) // 4)
        return 3 + self._stands(game) + tokens(game, "shelob") // self.players + self.needed // 8

    def _stands(self, game: Saga) -> bool:
        return any(remaining(game, it) for it in find(game, "shelob"))

    def standing(self, game: Saga) -> int:
        feeding = self._feeding * tokens(game, "shelob") * self._stands(game)
        return super().standing(game) - feeding

    def arrivals(self, game: Saga) -> tuple[int, list[tuple[str, str]]]:
        return (needed(game), [("gollum", game.first)]) if stage_of(game) == 2 else (0, [])

    def failing(self, game: Saga) -> int:
        return super().failing(game) * (8 if self.players == 1 else 4) // 5

    def finishing(self, game: Saga) -> int:
        return super().finishing(game) - 400

    def exploring(self, game: Saga, location: Card) -> int:
        if location.name == "cleft-of-cirith-ungol":
            return 0 if self._stands(game) else 2100
        if location.name == "morgul-vale" and self._lingers:
            return -600
        if location.name == "the-spiders-lair":
            return self._feeding * bool(tokens(game, "shelob"))
        return self._REWARDS.get(location.name, 0)

    def visiting(self, game: Saga, location: Card) -> int:
        if self.stage == 1 and "Underground" in game.printed(location.uid).traits:
            # It takes no progress yet, so going there is the end.
            return -prices.LOSS
        if location.name == "smeagols-secret-way" and self._mustering:
            return -2000
        # Wounds dealt beforehand stay, and kill her as soon as the Cleft is explored.
        return -1500 * (location.name == "cleft-of-cirith-ungol" and self._stands(game))

    def fare(self, game: Saga, location: Card) -> int:
        fares = {"den-of-night": self._feeding + 200, "the-spiders-lair": 300}
        return fares.get(location.name, 0)

    def holding(self, cards: int) -> int:
        """The secret way shakes off the Nazgûl only if every player has 3 cards to discard."""
        return 30 * cards - 700 * (cards < self._price_of_the_way)

    def riddance(self, game: Saga, enemy: Card) -> int:
        shaken_off = enemy.name == "morgul-wraith" and find(game, "smeagols-secret-way")
        return 415 * self.players + 11 * self.will if shaken_off else prices.LOSS

    def unshielding(self) -> int:
        return self._feeding * 3 // 4

    def menace(self, game: Saga, enemy: Card) -> tuple[int, int]:
        if enemy.name != "shelob":
            return super().menace(game, enemy)
        return (690, 210) if self.stage == 3 and self._stands(game) else (0, 0)
