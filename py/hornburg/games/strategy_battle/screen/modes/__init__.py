"""What the table shows and what a tap means, for each kind of question."""

from .base import Mode
from .choosing import Backing, Choosing, Declaring, Placing
from .deploying import Deploying, Entering
from .fighting import Fighting
from .moving import Moving
from .shooting import Shooting
from .trampling import Driving

_MODES: dict[str, type[Mode]] = {
    "sbg.deploy": Deploying,
    "sbg.edge": Placing,
    "sbg.tent": Placing,
    "sbg.enter": Entering,
    "sbg.activate": Moving,
    "sbg.move": Moving,
    "sbg.drive": Driving,
    "sbg.shoot": Shooting,
    "sbg.target": Shooting,
    "sbg.fight": Fighting,
    "sbg.back_away": Backing,
    "sbg.heroic": Declaring,
}


def mode_for(question: str | None) -> type[Mode]:
    return _MODES.get(question, Choosing) if question else Mode
