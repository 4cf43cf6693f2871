"""Where each model is drawn, and which way it looks."""

from hornburg.games.strategy_battle.rules.core.models import in_howdah, on_ladder
from hornburg.games.strategy_battle.rules.core.state import ABOARD, BOARD, OTHER, Battle, Model
from hornburg.games.strategy_battle.rules.core.traits import HOWDAH, WAR_BEAST
from hornburg.games.strategy_battle.rules.ground import ladders

#: The middle of a model's feet, and its radius. Those aboard something are drawn small, and apart.
Place = tuple[int, int, int]

#: The middle of a howdah's floor, from the middle of a beast that heads east.
_DECK = (-46, -204)
#: A raised ladder stays where it is, and every climber asks the way of it.
_LEANS: dict[object, tuple[int, int]] = {}


def place(game: Battle, model: Model) -> Place:
    if model.where != ABOARD:
        return model.x, model.y, model.radius or 100
    carrier = game.models[model.carrier]
    if on_ladder(game, model):
        dx, dy = lean(game, carrier)
        out = 3 * (ladders.TOP - model.z) // 5
        return carrier.x - dx * out // 10000, carrier.y - dy * out // 10000, 32 + model.z // 30
    if HOWDAH in model.has:
        return carrier.x + _DECK[0] * heading(game, carrier), carrier.y + _DECK[1] + 80, 60
    if in_howdah(game, model):
        dx, dy = (model.x - carrier.x) * 3 // 4, (model.y - carrier.y) // 4
        return carrier.x + _DECK[0] * heading(game, carrier) + dx, carrier.y + _DECK[1] + dy, 35
    if carrier.mount:
        return carrier.x - 52 * heading(game, carrier), carrier.y - 38, 36
    side = 1 if model.unit.thing else -1
    return carrier.x + side * carrier.radius * 3 // 4, carrier.y + carrier.radius * 3 // 5, 38


def lean(game: Battle, ladder: Model) -> tuple[int, int]:
    """The direction from a raised ladder's foot to the wall, of length 10,000."""
    key = game.setting, game.breached, ladder.x, ladder.y
    if key not in _LEANS:
        x, y = ladders.landing(game, ladder.x, ladder.y) or (ladder.x - 104, ladder.y)
        _LEANS[key] = (x - ladder.x) * 96, (y - ladder.y) * 96
    return _LEANS[key]


def front(game: Battle, side: str) -> int:
    """The x that a side's models look towards: the middle of their enemies."""
    foes = [it.x for it in game.models if it.side == OTHER[side] and it.where == BOARD]
    return sum(foes) // len(foes) if foes else game.setting.size[0] // 2


def heading(game: Battle, model: Model, towards: int | None = None) -> int:
    """1 for east and -1 for west. `towards` is its side's `front`, if that is known."""
    if model.where == ABOARD and not on_ladder(game, model):
        model = game.models[model.carrier]
    if model.facing and WAR_BEAST in model.has:
        return -1 if 12 < model.facing < 36 else 1
    if model.foes:
        towards = game.models[model.foes[0]].x
    elif towards is None:
        towards = front(game, model.side)
    return 1 if towards >= model.x else -1


def height(model: Model) -> int:
    """How far above the middle of its base a figure's head is drawn."""
    if model.where == ABOARD:
        return 70
    return model.radius * 3 // 2 + 12 if model.radius < 100 else model.radius
