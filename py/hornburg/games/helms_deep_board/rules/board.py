"""A mission's geometry. A space is one number: its row times the width, plus its column."""

from collections.abc import Iterable
from functools import lru_cache
from typing import TypeAlias

from hornburg.games.helms_deep_board.content.figures import KINDS, ROHAN, URUK
from hornburg.games.helms_deep_board.rules.mission import (
    BLOWS,
    IMPASSABLE,
    LADDER,
    PAVING,
    RING,
    STAIRS,
    WALL,
    Mission,
    Point,
    point_name,
)

#: For each space, the spaces next to it.
Links: TypeAlias = tuple[tuple[int, ...], ...]

NOWHERE = -1


class Board:
    """Everything about a mission that play does not change."""

    def __init__(self, mission: Mission) -> None:
        self.mission = mission
        self.width, self.height = mission.width, mission.height
        self.points = [(x, y) for y in range(self.height) for x in range(self.width)]
        self.names = [point_name(x, y) for x, y in self.points]
        self.gates = [self.spaces(gate.spaces) for gate in mission.gates]
        self.fronts = [self.spaces(gate.front) for gate in mission.gates]
        self.any_front = {space for front in self.fronts for space in front}
        self.gate_at = {space: gate for gate, spaces in enumerate(self.gates) for space in spaces}
        marks = enumerate("".join(mission.map))
        self.terrain = "".join(PAVING if it in self.gate_at else mark for it, mark in marks)
        self.reinforcements = self.spaces(mission.reinforcements)
        self.target = self.spaces([mission.target])[0] if mission.target else NOWHERE
        blows = [blow for _, blow in mission.die]
        #: How many faces show each result in a fight.
        self.blows = {blow: blows.count(blow) for blow in BLOWS}
        #: Every special skill needs the Ring as a move, which a mission's die may lack.
        self.has_skills = any(move == RING for move, _ in mission.die)
        self._links: dict[tuple[int, ...], Links] = {}

    def spaces(self, points: Iterable[Point]) -> tuple[int, ...]:
        return tuple(y * self.width + x for x, y in points)

    def around(self, space: int) -> list[int]:
        """The spaces that share an edge with this one, whatever stands between."""
        x, y = self.points[space]
        steps = (
            (y > 0, -self.width),
            (x > 0, -1),
            (x < self.width - 1, 1),
            (y < self.height - 1, self.width),
        )
        return [space + step for inside, step in steps if inside]

    def links(self, opened: Iterable[int]) -> Links:
        """Which spaces are next to which, for moving and fighting alike, with these gates open.

        Ruling: ground and wall top meet only through stairs or a ladder, and closed gates block
        both sides.
        """
        key = tuple(sorted(opened))
        if key not in self._links:
            free = [
                mark not in IMPASSABLE and (space not in self.gate_at or self.gate_at[space] in key)
                for space, mark in enumerate(self.terrain)
            ]
            self._links[key] = tuple(
                tuple(it for it in self.around(space) if free[it] and self._meet(space, it))
                if free[space]
                else ()
                for space in range(len(free))
            )
        return self._links[key]

    def _meet(self, one: int, other: int) -> bool:
        marks = self.terrain[one] + self.terrain[other]
        return marks.count(WALL) != 1 or LADDER in marks or STAIRS in marks

    def standable(self, space: int) -> bool:
        """Whether a figure may be set down here before the game."""
        return self.terrain[space] not in IMPASSABLE and space not in self.gate_at

    def in_range(self, one: int, other: int) -> bool:
        """Ruling: range is a straight line between centres, which nothing blocks."""
        (x, y), (far_x, far_y) = self.points[one], self.points[other]
        across, down = x - far_x, y - far_y
        return across * across + down * down <= self.mission.range * self.mission.range

    def blue_spaces(self) -> list[int]:
        """Ruling: a space where the mission puts a Rohirrim Leader is a blue space too."""
        figures = self.mission.figures
        leaders = [(x, y) for it, x, y in figures if KINDS[it].leader and KINDS[it].side == ROHAN]
        return sorted(set(self.spaces([*self.mission.starts, *leaders])))

    def first_rows(self) -> list[int]:
        """Ruling: the Uruk-hai's side of the board is the edge that their army starts nearest."""
        army = [(x, y) for kind, x, y in self.mission.figures if KINDS[kind].side == URUK]

        def depth(edge: int, x: int, y: int) -> int:
            return (self.height - 1 - y, y, x, self.width - 1 - x)[edge]

        edge = min(range(4), key=lambda it: sum(depth(it, x, y) for x, y in army))
        return [
            space
            for space, (x, y) in enumerate(self.points)
            if depth(edge, x, y) < 2 and self.standable(space) and space != self.target
        ]


@lru_cache(maxsize=8)
def board_of(mission: Mission) -> Board:
    return Board(mission)
