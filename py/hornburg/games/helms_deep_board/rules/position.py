"""Where the figures stand, and the mechanics that the rules, the odds and the computer share."""

from typing import Self

from hornburg.games.helms_deep_board.content.figures import KINDS, LEADER_HEALTH, ROHAN, URUK
from hornburg.games.helms_deep_board.rules.board import NOWHERE, Board

Paths = dict[int, tuple[int, ...]]


class Position:
    """A figure is its index in `kinds`. A defeated one has no health and stands NOWHERE.

    The lists are used as given, so that a game's own position changes the game.
    """

    __slots__ = ("at", "board", "health", "kinds", "links", "occupant", "opened", "sides")

    def __init__(
        self, board: Board, kinds: list[str], at: list[int], health: list[int], opened: list[int]
    ) -> None:
        self.board, self.at, self.health, self.opened = board, at, health, opened
        self.kinds = [KINDS[kind] for kind in kinds]
        self.sides = [kind.side for kind in self.kinds]
        self.links = board.links(opened)
        self.occupant = {space: figure for figure, space in enumerate(at) if space != NOWHERE}

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.board, twin.kinds, twin.sides = self.board, self.kinds, self.sides
        twin.at, twin.health, twin.opened = self.at[:], self.health[:], self.opened[:]
        twin.links, twin.occupant = self.links, self.occupant.copy()
        return twin

    def army(self, side: str) -> list[int]:
        health = self.health
        return [it for it, own in enumerate(self.sides) if own == side and health[it]]

    def leaders(self, side: str) -> list[int]:
        return [it for it in self.army(side) if self.kinds[it].leader]

    def leaderless(self) -> str | None:
        """The side that has lost its last Leader, if either has."""
        led = {
            kind.side
            for kind, left in zip(self.kinds, self.health, strict=True)
            if left and kind.leader
        }
        return None if len(led) == 2 else ROHAN if URUK in led else URUK

    def holds_target(self) -> bool:
        figure = self.occupant.get(self.board.target)
        return figure is not None and self.sides[figure] == URUK

    def foes_beside(self, figure: int, space: int | None = None) -> list[int]:
        """The enemies next to a figure, or those that would be if it stood on that space."""
        occupant, sides, side = self.occupant, self.sides, self.sides[figure]
        return [
            occupant[it]
            for it in self.links[self.at[figure] if space is None else space]
            if it in occupant and sides[occupant[it]] != side
        ]

    def in_range(self, archer: int) -> list[int]:
        near, here, side = self.board.in_range, self.at[archer], self.sides[archer]
        return [
            figure
            for figure, space in enumerate(self.at)
            if space != NOWHERE and self.sides[figure] != side and near(here, space)
        ]

    def wounded(self, side: str) -> list[int]:
        return [it for it in self.leaders(side) if self.health[it] < LEADER_HEALTH]

    def contested(self, side: str) -> set[int]:
        """The spaces next to an enemy of this side."""
        links, sides = self.links, self.sides
        return {
            it
            for space, other in self.occupant.items()
            if sides[other] != side
            for it in links[space]
        }

    def reach(
        self, figure: int, steps: int, contested: set[int] | None = None, paths: Paths | None = None
    ) -> dict[int, int]:
        """Moving: where a figure may end, each space with the fewest steps that take it there.

        Rulings: "up to" includes zero. A figure passes friends but never enemies. Entering any
        space next to an enemy ends the move, and a figure that starts on one may step away.
        If `paths` is given, it is filled with the way to each of those spaces.
        """
        links, occupant, sides = self.links, self.occupant, self.sides
        start, side = self.at[figure], sides[figure]
        if contested is None:
            contested = self.contested(side)
        ends = {start: 0}
        walks: Paths = {start: (start,)}
        if paths is not None:
            paths[start] = (start,)
        edge = [start]
        for step in range(1, steps + 1):
            beyond = []
            for here in edge:
                walk = walks[here]
                for there in links[here]:
                    end = there
                    if there in occupant:
                        if sides[occupant[there]] != side:
                            continue
                        end = self._past_friends(figure, there, there - here)
                    if there not in walks:
                        walks[there] = (*walk, there)
                        if there not in contested:
                            beyond.append(there)
                    if end not in ends:
                        ends[end] = step
                        if paths is not None:
                            paths[end] = (*walk, *range(there, end, there - here), end)
            edge = beyond
        return ends

    def _past_friends(self, figure: int, space: int, direction: int) -> int:
        """Ruling: a move that ends on a friend goes straight on to the first empty space.

        If a wall, an enemy or the edge comes first, it leads nowhere new: the figure's own space.
        """
        occupant, start = self.occupant, self.at[figure]
        while space in occupant and space != start:
            if self.sides[occupant[space]] != self.sides[figure]:
                return start
            if space + direction not in self.links[space]:
                return start
            space += direction
        return space

    def put(self, figure: int, space: int) -> list[int]:
        """Stand a figure on an empty space, and return the gates that this opens."""
        self.occupant.pop(self.at[figure], None)
        self.occupant[space] = figure
        self.at[figure] = space
        return self.open_gates() if space in self.board.any_front else []

    def open_gates(self) -> list[int]:
        """Gates. Ruling: they open for good the moment Uruk-hai stand on all three spaces."""
        occupant, sides = self.occupant, self.sides
        opening = [
            gate
            for gate, front in enumerate(self.board.fronts)
            if gate not in self.opened
            and all(it in occupant and sides[occupant[it]] == URUK for it in front)
        ]
        if opening:
            self.opened += opening
            self.links = self.board.links(self.opened)
        return opening

    def hurt(self, figure: int, amount: int) -> int:
        """Take away health, remove the figure if none is left, and return what it lost."""
        lost = min(amount, self.health[figure])
        self.health[figure] -= lost
        if not self.health[figure]:
            del self.occupant[self.at[figure]]
            self.at[figure] = NOWHERE
        return lost

    def behind(self, space: int, opponent: int) -> int:
        """Ruling: a Leader falls back directly away, to an empty space next to its own."""
        back = 2 * space - opponent
        return back if back in self.links[space] and back not in self.occupant else NOWHERE

    def blow(self, figure: int, amount: int, striker: int) -> None:
        """A wound in a fight or from a charge, with its push-back."""
        self.hurt(figure, amount)
        if self.health[figure]:
            back = self.behind(self.at[figure], self.at[striker])
            if back != NOWHERE:
                self.put(figure, back)
