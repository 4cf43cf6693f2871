"""The Fords of Isen."""

from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD
from hornburg.games.strategy_battle.opponent.errands import flee
from hornburg.games.strategy_battle.opponent.roles import is_archer
from hornburg.games.strategy_battle.opponent.standings import held, hurt, time_left
from hornburg.games.strategy_battle.opponent.strategy import (
    STRATEGIES,
    Errand,
    Ground,
    Post,
    Strategy,
)
from hornburg.games.strategy_battle.rules.core.cast import plays
from hornburg.games.strategy_battle.rules.core.geometry import near
from hornburg.games.strategy_battle.rules.core.models import move_value
from hornburg.games.strategy_battle.rules.core.script import script
from hornburg.games.strategy_battle.rules.core.state import ACTED, Battle, Model
from hornburg.games.strategy_battle.rules.core.units import named
from hornburg.games.strategy_battle.rules.scenarios.the_fords_of_isen import FORD, breakthrough
from hornburg.games.strategy_battle.rules.special.rohan import THEODRED

_FORD = "The ford goes to whoever has more models on it."
_HIDDEN = "While two commanders live, Good cannot slay three."
_DRUMMER, _CHIEFTAIN = named("uruk-hai-drummer"), named("wild-man-chieftain")


def _hides(model: Model) -> bool:
    return _DRUMMER in model.has or _CHIEFTAIN in model.has


def _fords(game: Battle, model: Model, keen: bool) -> Errand | None:
    place = 2200 + model.id % 5 * 100, 2200 + model.id // 5 % 5 * 100
    ford = Errand(place, _FORD, game.turn == 12 and not keen, vital=True, due=12)
    if model.side == GOOD:
        worn = model.fate < model.unit.fate if keen else not model.fate
        if plays(game, model, THEODRED) or (plays(game, model, named("elfhelm")) and worn):
            return flee(game, model, f"{model.name} is an objective while he lives.")
        return ford if game.turn >= 11 - keen else None
    if keen and _hides(model):
        return flee(game, model, _HIDDEN, far=2900)
    if game.turn < 8:
        return None

    def in_time(it: Model) -> bool:
        moves = 12 - game.turn + (not it.marks & ACTED)
        return not it.foes and it.x + moves * move_value(it) * 3 // 4 >= 3550

    runners = sorted(filter(in_time, game.on_board(EVIL)), key=lambda it: -it.x)
    enough = breakthrough(game)
    spare = len(game.on_board(EVIL)) - enough - 4 > len(game.on_board(GOOD)) or not keen
    if spare and len(runners) >= enough and model in runners[: enough + 1]:
        return Errand(
            (max(model.x, 3750), model.y),
            f"{enough} must break through to the east.",
            game.turn >= 10,
        )
    return ford if game.turn >= 10 else None


def _ground(game: Battle, model: Model) -> Ground | None:
    """The ford is soon full, so whoever is on it early is hard to shift."""
    left = script(game).last_turn(game) - game.turn
    if left > 4:
        return None
    prize = (20_000, 4000, 2500, 1500, 1000)[left]
    return Ground(lambda at: prize * near(FORD, *at, model.radius - 1), _FORD)


def _post(game: Battle, model: Model) -> Post | None:
    if model.side == GOOD:
        return None
    if _hides(model):
        return Post((100, 4400), (2400, 4400), _HIDDEN)
    if is_archer(model):
        y = 1500 if model.id % 2 else 3300
        return Post((1840, y), (2400, y), "The bows line the bank on both sides of the ford.")
    if model.mount:
        return Post((1200, 2400), (2400, 2400), "The Wargs wait behind the foot for a gap.")
    return Post(
        (1650, 2400), (2400, 2400), "The foot is drawn up where Théodred must charge it.", 15
    )


def _standing(game: Battle, lead: int) -> int:
    left = time_left(game)
    doom = (1000 - hurt(game, THEODRED)) * 3 // 2 * min(500, left) // 500
    return (held(game) - doom) * 800 // (300 + 2 * left) + 4 * lead * min(300, left) // 300 - 400


STRATEGIES["the-fords-of-isen"] = Strategy(
    _fords,
    prizes=(THEODRED, named("elfhelm"), _DRUMMER, _CHIEFTAIN),
    ground=_ground,
    post=_post,
    standing=_standing,
)
