"""What each card says, in our own words, with its picture. Keyed by card code."""

from hornburg.games.two_towers.content.text import (
    campaign,
    core_set,
    land_of_shadow,
    saga_players,
    treason_of_saruman,
)
from hornburg.games.two_towers.content.text.wording import Text

TEXT: dict[str, Text] = (
    core_set.TEXT
    | saga_players.TEXT
    | treason_of_saruman.TEXT
    | land_of_shadow.TEXT
    | campaign.TEXT
)

__all__ = ["TEXT", "Text"]
