"""Every refusal the engine makes. Each message is fit to show a player."""


class HornburgError(Exception):
    """Base of every refusal."""


class IllegalChoice(HornburgError):
    """The rules do not allow this choice now. The game is unchanged."""


class BadSetUp(HornburgError):
    """An unknown game, scenario, seat or level, or an option that cannot be played."""


class BadData(HornburgError):
    """A save, link or file that cannot be read."""


class NewerData(BadData):
    """Data written by a later version, which must be left as it is."""
