"""What the view shows: the player's own question, and meanwhile what others are doing."""

from collections.abc import Sequence

from hornburg.games.strategy_battle.content.scenario import GOOD
from hornburg.games.strategy_battle.content.terrain import Point
from hornburg.games.strategy_battle.rules.core import events
from hornburg.games.strategy_battle.rules.core.state import Battle
from hornburg.games.strategy_battle.rules.move import activation
from hornburg.games.strategy_battle.rules.points import warbands
from hornburg.games.strategy_battle.rules.setup import deployment
from hornburg.games.strategy_battle.screen import effects
from hornburg.games.strategy_battle.screen.art.scenery import land_of, scenery_of
from hornburg.games.strategy_battle.screen.camera import Box, Camera, heart, thickest
from hornburg.games.strategy_battle.screen.groups.bands import bands, distance, nearest_foe
from hornburg.games.strategy_battle.screen.modes.base import Mode
from hornburg.kernel import Event

#: Others' moves may be seen from further off than one's own, but not so far as to be specks.
_GLANCE = 2600
_OPENING = _IN_VIEW = 1700


def action(game: Battle, side: str) -> list[Point]:
    """The thick of an army, with the landmark or the nearest enemy if that is close to it."""
    groups = bands(game, (it.id for it in game.on_board(side)))
    if not groups:
        return thickest([(it.x, it.y) for it in game.models if it.in_play], _OPENING)
    ours = heart(
        [[(game.models[it].x, game.models[it].y) for it in ids] for ids in groups], _OPENING
    )
    x, y = (sum(it) // len(ours) for it in zip(*ours, strict=True))
    foe, landmark = nearest_foe(game, side, (x, y)), scenery_of(game.setting).landmark
    if landmark and abs(landmark[0] - x) < _IN_VIEW and abs(landmark[1] - y) < _IN_VIEW:
        return [*ours, landmark]
    return [*ours, (foe.x, foe.y)] if foe and distance(foe, (x, y)) < _IN_VIEW else ours


class Framing:
    def __init__(self, game: Battle, seat: str | None) -> None:
        self.camera, self._others = (Camera(game.setting.size, land_of(game.setting)) for _ in "ab")
        self.camera.look(action(game, seat or GOOD), insist=True)
        self.glance: Box | None = None
        self._situation: object = None

    def follow(self, mode: Mode, shown: Sequence[Event]) -> None:
        """A new kind of question gets a new view. Within one, the view stays while it is of use."""
        game, position, camera = mode.game, mode.position, self.camera
        question = position.question
        situation = (game.turn, game.phase, question)
        fresh, self._situation = situation != self._situation, situation
        scenes = thickest(effects.scenes(game, shown), _GLANCE)
        if scenes:
            self._others.look(scenes, insist=self.glance is None or game.phase == "fight")
            self.glance = self._others.box
        elif question:
            self.glance = None
        if game.result:
            self.glance = None
            camera.look(scenes or action(game, position.seat or GOOD), insist=True)
        elif not question:
            if any(isinstance(it, events.Deployed) for it in shown) and game.phase == "deploy":
                camera.look(action(game, position.seat or GOOD))
        elif position.asks(activation.activate, deployment.deploy, warbands.adjust) and not fresh:
            if not camera.shows_any([(it.x, it.y) for it in mode.models(mode.ready)]):
                camera.look(self._sights(mode))
        else:
            camera.look(self._sights(mode), insist=True)

    @staticmethod
    def _sights(mode: Mode) -> Sequence[Point]:
        deploying = mode.position.asks(deployment.deploy)
        return action(mode.game, mode.side) if deploying else mode.sights()
