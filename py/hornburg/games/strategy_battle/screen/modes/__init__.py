"""What the table shows and what a tap means, for each kind of question."""

from hornburg.games.strategy_battle.rules.core.script import script
from hornburg.games.strategy_battle.rules.core.state import Battle
from hornburg.games.strategy_battle.rules.damage import mounts
from hornburg.games.strategy_battle.rules.fight import backing, brutal
from hornburg.games.strategy_battle.rules.fight.fighting import fights
from hornburg.games.strategy_battle.rules.heroes import heroics, magic
from hornburg.games.strategy_battle.rules.move import activation, beasts, entering
from hornburg.games.strategy_battle.rules.points import zones
from hornburg.games.strategy_battle.rules.scenarios.the_prince_of_rohan import pitch
from hornburg.games.strategy_battle.rules.setup import deployment
from hornburg.games.strategy_battle.rules.shoot.shooting import choose_shooter, choose_target
from hornburg.games.strategy_battle.screen.modes import pointing, points
from hornburg.games.strategy_battle.screen.modes.base import Mode
from hornburg.games.strategy_battle.screen.modes.casting import Aiming, Willing
from hornburg.games.strategy_battle.screen.modes.choosing import (
    Backing,
    Choosing,
    ChoosingAnEdge,
    Declaring,
    Pitching,
    SteppingDown,
)
from hornburg.games.strategy_battle.screen.modes.deploying import Deploying, Entering
from hornburg.games.strategy_battle.screen.modes.fighting import Fighting
from hornburg.games.strategy_battle.screen.modes.mauling import Mauling
from hornburg.games.strategy_battle.screen.modes.moving import Moving
from hornburg.games.strategy_battle.screen.modes.shooting import Shooting
from hornburg.games.strategy_battle.screen.modes.trampling import Driving

_MODES: dict[str, type[Mode]] = {
    deployment.deploy.name: Deploying,
    deployment.choose_edge.name: ChoosingAnEdge,
    pitch.name: Pitching,
    entering.enter.name: Entering,
    activation.activate.name: Moving,
    activation.move.name: Moving,
    beasts.drive.name: Driving,
    choose_shooter.name: Shooting,
    choose_target.name: Shooting,
    fights.name: Fighting,
    backing.back_away.name: Backing,
    mounts.step_down.name: SteppingDown,
    heroics.declare.name: Declaring,
    magic.choose_target.name: Aiming,
    magic.commit_will.name: Willing,
    magic.resist.name: Willing,
    brutal.choose.name: Mauling,
    **dict.fromkeys(pointing.QUESTIONS, pointing.Pointing),
    zones.choose_edge.name: ChoosingAnEdge,
    **points.MODES,
}


def mode_for(game: Battle, question: str) -> type[Mode]:
    if question == entering.enter.name and script(game).by_roll:
        return points.ComingOn
    return _MODES.get(question, Choosing) if question else Mode
