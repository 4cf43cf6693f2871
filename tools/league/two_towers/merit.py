"""How well a table played. A loss earns something for how far it came, so that tuning has a slope
even in a scenario that is seldom won."""

from hornburg.games.two_towers.opponent.features import journey
from hornburg.games.two_towers.rules.state import Saga
from tools.league.matches import Match

#: What a game earns that is lost at its very end.
NEAR_MISS = 0.5
#: If half the way earned half of that, tuning would learn to rush into a stage that it cannot win.
STEEPNESS = 4


def merit(match: Match, seat: str) -> float:
    if seat in match.winners:
        return 1
    furthest = turn = 0
    for game in match.replay():
        assert isinstance(game, Saga)
        if game.turn > turn and game.result is None:
            turn, furthest = game.turn, max(furthest, journey(game)[0])
    return NEAR_MISS * (min(100, furthest) / 100) ** STEEPNESS
