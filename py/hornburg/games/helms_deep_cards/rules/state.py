"""The fortress and the assault on it."""

from dataclasses import dataclass, field

from hornburg.games.helms_deep_cards.rules.cards import VALUES
from hornburg.kernel import Game

RED, BLACK = "red", "black"
EMPTY = ""

#: `Siege.wall` holds the seven outer places, then the six inner ones.
OUTER = range(7)
INNER = range(7, 13)

#: For each inner place, the archer piles from nearest to farthest.
NEAREST_PILES = ((0, 1, 2), (0, 1, 2), (1, 0, 2), (1, 2, 0), (2, 1, 0), (2, 1, 0))


@dataclass(slots=True, kw_only=True)
class Siege(Game):
    wall: list[str] = field(default_factory=list)
    face_down: list[bool] = field(default_factory=list)
    #: Three piles. The last card of each is its archer, face up.
    archers: list[list[str]] = field(default_factory=list)
    spies: list[str] = field(default_factory=list)
    assault: list[str] = field(default_factory=list)
    deck: list[str] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)
    #: Turns begun since the last shot, attack or placing of spies.
    idle: int = 0

    @property
    def values(self) -> dict[str, int]:
        return VALUES[self.options["aces"]]

    def exposed(self, place: int) -> bool:
        """An inner place is exposed once both outer places in front of it are empty."""
        return place < 7 or not (self.wall[place - 7] or self.wall[place - 6])

    def breaches(self) -> list[int]:
        wall = self.wall
        return [it for it in INNER if not (wall[it] or wall[it - 7] or wall[it - 6])]

    def piles_in_reach(self) -> list[int]:
        """Each breach leads to the nearest pile that still has cards."""
        reached = set()
        for place in self.breaches():
            for pile in NEAREST_PILES[place - 7]:
                if self.archers[pile]:
                    reached.add(pile)
                    break
        return sorted(reached)

    def black_left(self) -> int:
        return len(self.deck) + 3 - self.assault.count(EMPTY)
