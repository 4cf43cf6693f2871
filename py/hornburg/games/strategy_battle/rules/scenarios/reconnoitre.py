"""Reconnoitre."""

from functools import partial
from typing import ClassVar, Literal

from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD
from hornburg.games.strategy_battle.rules.core.notes import Note
from hornburg.games.strategy_battle.rules.core.script import Line
from hornburg.games.strategy_battle.rules.core.state import LEFT, OTHER, Battle, Model
from hornburg.games.strategy_battle.rules.points import counting, scoring, zones
from hornburg.games.strategy_battle.rules.points.battle import PointsBattle
from hornburg.kernel import question

STOPPED = Note("scouting-stopped", "game")


def _got_through(ours: int, theirs: int) -> int:
    return scoring.best(
        (True, 4), (ours >= max(2, 2 * theirs), 8), (ours >= max(3, 3 * theirs), 12)
    )


class Reconnoitre(PointsBattle, id="reconnoitre"):
    endings: ClassVar = PointsBattle.endings | {"field-left": "The scouts have left the field."}
    by_roll = True

    def exit_edge(self, game: Battle, model: Model) -> str:
        return zones.edge_of(game, OTHER[model.side])

    def _in_the_field(self, game: Battle) -> list[str]:
        return [it for it in (GOOD, EVIL) if not self.wiped_out(game, it)]

    def end_phase(self, game: Battle) -> None:
        """Ruling: a side that is left alone on the table plays on until it chooses to stop."""
        sides = self._in_the_field(game)
        if len(sides) == 1 and not super().ending(game):
            game.then(play_on(sides[0]))

    def ending(self, game: Battle) -> str:
        over = STOPPED.get(game) or not self._in_the_field(game)
        return super().ending(game) or ("field-left" if over else "")

    def lines(self, game: Battle) -> list[Line]:
        def heroes(side: str) -> scoring.Tally:
            gone = sum(it.unit.hero and it.where == LEFT for it in game.army(side))
            return min(3, gone), f"{gone} escaped"

        return [
            *scoring.contest("Models escaped", 12, partial(counting.escaped, game), _got_through),
            *scoring.line("Heroes escaped", 3, heroes),
            *scoring.general(game, 1, 2),
            *scoring.broken(game, 1, 3),
        ]


def _go_on_or_stop(game: Battle, seat: str) -> list[tuple[str]]:
    """One who is ahead has nothing to gain by going on."""
    points = scoring.totals(game)
    return [("stop",), ("on",)] if points[seat] > points[OTHER[seat]] else [("on",), ("stop",)]


@question(
    "sbg.play_on",
    options=_go_on_or_stop,
    prompt="The enemy has nobody left on the table. Do you play on?",
    label=lambda game, seat, answer: "Play on" if answer == ("on",) else "Stop, and score",
)
def play_on(game: Battle, seat: str, answer: tuple[Literal["on", "stop"]]) -> None:
    STOPPED.set(game, int(answer[0] == "stop"))
