"""The script that every points battle builds on: deploying, breaking, and how it ends."""

from dataclasses import replace
from typing import ClassVar, NamedTuple

from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD, Group
from hornburg.games.strategy_battle.content.terrain import Shape
from hornburg.games.strategy_battle.rules.core import armies, events
from hornburg.games.strategy_battle.rules.core.events import event
from hornburg.games.strategy_battle.rules.core.geometry import length
from hornburg.games.strategy_battle.rules.core.script import Objective, Script
from hornburg.games.strategy_battle.rules.core.state import BRAVED, OTHER, Battle, Model
from hornburg.games.strategy_battle.rules.move.truce import AGREED_TURN
from hornburg.games.strategy_battle.rules.points import (
    arrivals,
    counting,
    markers,
    scoring,
    warbands,
)
from hornburg.kernel import D6, Step

#: Ruling: the book has no last turn, but a battle in which nobody closes must end.
TURN_LIMIT = 20


@event("end-rolled")
class EndRolled(NamedTuple):
    die: int


@event("points-counted")
class PointsCounted(NamedTuple):
    good: int
    evil: int


class PointsBattle(Script):
    endings: ClassVar = {
        "quartered": "An army is down to a quarter of its models.",
        "random-end": "An army is Broken, and the die has ended the battle.",
        "last-turn": "The last turn is over.",
        "sudden-death": "An army has no models left, and loses whatever the score.",
    }
    for_points = by_agreement = True
    #: Whether it ends on a roll once an army is Broken, rather than when one is quartered.
    random_end: ClassVar[bool] = False

    def set_up(self, game: Battle) -> list[Step]:
        return [warbands.take_edges()]

    def deployment(self, game: Battle, group: Group, model: Model) -> Group:
        return replace(group, zone=warbands.zone_for(game, model))

    def start_turn(self, game: Battle) -> None:
        for side in (GOOD, EVIL):
            if side not in game.broken and counting.is_breaking(game, side):
                game.broken.append(side)
                game.tell(events.Broken(side))

    def landmarks(self, game: Battle, model: Model) -> list[Shape]:
        nearest = sorted(game.markers, key=lambda it: length(it[0] - model.x, it[1] - model.y))
        return [markers.shape_of(it) for it in nearest[:1]]

    # Arriving

    def end_activations(self, game: Battle, side: str) -> None:
        if self.by_roll:
            game.then(arrivals.roll_in_turn(side, ()))

    def come_on_alone(self, game: Battle, model: Model) -> list[Step]:
        return [arrivals.alone(model)] if self.by_roll else []

    def arrival_prompt(self, game: Battle) -> str:
        return "The warband comes on."

    def entry(self, game: Battle, model: Model) -> list[Shape]:
        return [arrivals.entry(game, model)]

    def enters_charging(self, game: Battle, model: Model) -> bool:
        return self.maelstrom and game.turn > 0 and armies.ambushes(game, model.side)

    def entered(self, game: Battle, model: Model) -> None:
        model.marks |= BRAVED * self.enters_charging(game, model)

    # Ending

    def last_turn(self, game: Battle) -> int:
        return AGREED_TURN.get(game) or game.setting.turns or TURN_LIMIT

    def ending(self, game: Battle) -> str:
        """Why the turn that is over is the last, if it is. It may roll."""
        if not self.random_end and any(counting.is_quartered(game, it) for it in OTHER):
            return "quartered"
        if game.turn >= self.last_turn(game):
            return "last-turn"
        if self.random_end and any(counting.is_breaking(game, it) for it in OTHER):
            die = game.roll(D6)
            game.tell(EndRolled(die))
            return "random-end" if die <= 2 else ""
        return ""

    def end_turn(self, game: Battle) -> None:
        """Ruling: if both armies are wiped out in one turn, the score decides."""
        alive = [it for it in (GOOD, EVIL) if counting.left(game, it)]
        if len(alive) == 1:
            self.reveal(game)
            game.finish(alive, "sudden-death")
        elif reason := self.ending(game) if alive else "quartered":
            self.score(game, reason)

    def reveal(self, game: Battle) -> None:
        """Tell what was secret."""

    def score(self, game: Battle, reason: str = "last-turn") -> None:
        self.reveal(game)
        points = scoring.totals(game)
        game.tell(PointsCounted(points[GOOD], points[EVIL]))
        game.finish([it for it in points if points[it] > points[OTHER[it]]], reason)

    def objectives(self, game: Battle) -> list[Objective]:
        """What everyone may know of the score."""
        lines, found = scoring.known(game, None), []
        for good, evil in zip(lines[::2], lines[1::2], strict=True):
            holder = (
                GOOD if good.points > evil.points else EVIL if evil.points > good.points else ""
            )
            found.append(Objective(good.title, f"Good {good.points}, Evil {evil.points}", holder))
        return found
