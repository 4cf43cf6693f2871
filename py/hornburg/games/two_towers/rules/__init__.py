"""The rules of The Two Towers. docs/games/two-towers-extending.md says which file holds what."""

from hornburg.games.two_towers.rules import responses as responses
from hornburg.games.two_towers.rules import vocabulary as vocabulary
from hornburg.games.two_towers.rules.abridging import abridge, unabridge
from hornburg.games.two_towers.rules.check import check
from hornburg.games.two_towers.rules.events import event
from hornburg.games.two_towers.rules.knowledge import redeal, view
from hornburg.games.two_towers.rules.migrations import MIGRATIONS
from hornburg.games.two_towers.rules.set_up import set_up
from hornburg.games.two_towers.rules.state import Saga
from hornburg.kernel import Rules

RULES = Rules(
    Saga,
    set_up,
    view,
    redeal,
    check,
    events=event,
    migrations=MIGRATIONS,
    abridge=abridge,
    unabridge=unabridge,
)
