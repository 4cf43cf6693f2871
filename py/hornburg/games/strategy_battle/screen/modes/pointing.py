"""A special rule asks for a place: a tap shows what would come of it, and a second confirms."""

from collections.abc import Sequence
from functools import cached_property

from hornburg.games.strategy_battle.content.terrain import Point, Shape
from hornburg.games.strategy_battle.rules.core.answers import number, point_of, spot
from hornburg.games.strategy_battle.rules.core.state import Model
from hornburg.games.strategy_battle.rules.core.units import FOOT_RADIUS
from hornburg.games.strategy_battle.rules.fight.brutal import aim, shove
from hornburg.games.strategy_battle.rules.special import (
    mumakil,
    rohan_lists,
    saruman,
    sorcery,
    voice,
)
from hornburg.games.strategy_battle.screen import reach
from hornburg.games.strategy_battle.screen.art import marks
from hornburg.games.strategy_battle.screen.modes.choosing import Choosing, Listed
from hornburg.kernel.steps import QUESTIONS as ASKED
from hornburg.ui import Child, advance, choice
from hornburg.ui.widgets import button, icon

#: By question, the argument that names the model whose base goes there.
_PLACED = {
    shove.name: 0,
    aim.name: 1,
    sorcery.steer.name: 0,
    saruman.plant.name: 0,
    mumakil.land.name: 0,
}
#: For the others, how far from the place it has its effect.
_REACH = {
    voice.strike.name: voice.FLASH,
    rohan_lists.place_waypoint.name: rohan_lists.WAYPOINT_REACH,
}
QUESTIONS = (*_PLACED, *_REACH)


def _place(answer: Listed) -> Point:
    return point_of(answer[-1])


class Pointing(Choosing):
    #: The answer for the place that has been tapped.
    picked: Listed | None = None

    @cached_property
    def subject(self) -> list[int]:
        index = _PLACED.get(self.position.question)
        return [] if index is None else [number(self.game.asking[2 + index])]

    @cached_property
    def spots(self) -> list[Listed]:
        return [it for it in self.answers if it[0] == "spot"]

    def snaps(self) -> bool:
        return False

    def sights(self) -> Sequence[Point]:
        far = _REACH.get(self.position.question, 200)
        points = (_place(it) for it in self.spots)
        return [*super().sights(), *((x + it, y + it) for x, y in points for it in (-far, far))]

    def under(self) -> Child:
        game, question = self.game, self.position.question
        if question == sorcery.steer.name:
            plan = sorcery.puppet(game, self.subject[0])
            return marks.reach(reach.outline(plan, bound=False), plan.model.radius)
        if question == saruman.plant.name and not game.asking[3:]:
            return marks.span(saruman.host_of(game, game.models[self.subject[0]]), 600, "within")
        if question not in _REACH:
            return None
        shown = [_place(it) for it in ([self.picked] if self.picked else self.spots[:1])]
        return marks.area((Shape(*it, *it, _REACH[question]) for it in shown), "lane")

    def over(self) -> Child:
        radius = self.game.models[self.subject[0]].radius if self.subject else FOOT_RADIUS
        return [
            super().over(),
            [
                marks.ghost(_place(it), radius, choice(it, self._label(it)))
                for it in ([self.picked] if self.picked else self.spots)
            ],
        ]

    def _label(self, answer: Listed) -> str:
        name, seat, *args = self.game.asking
        return ASKED[name].label(self.game, seat, answer, *args)

    def prompt(self) -> Child:
        if self.picked:
            return f"{self._label(self.picked)}?"
        ways = ["the ground"] * bool(self.spots) + ["a ringed model"] * bool(self.named)
        return f"{self.position.prompt} Tap {' or '.join(ways) or 'the ground'}."

    def actions(self) -> Child:
        if not self.picked:
            return super().actions()
        return [
            button(icon("ui-x"), advance("act", "again", "Think again"), "narrow"),
            button("There", choice(self.picked), "primary"),
        ]

    def act(self, what: str) -> None:
        self.picked = None

    def tap_ground(self, at: Point) -> None:
        self.picked = self.game.validate(f"spot:{spot(at)}")

    def tap_model(self, model: Model) -> None:
        if model.id in self.named:
            self.host.play(self.named[model.id])
        else:
            self.tap_ground((model.x, model.y))
