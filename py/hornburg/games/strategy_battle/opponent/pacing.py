"""On the Walls an escort goes out to the Demolition Teams, screens them, and marches them in."""

from collections.abc import Iterable

from hornburg.games.strategy_battle.content.scenario import EVIL
from hornburg.games.strategy_battle.content.terrain import Point
from hornburg.games.strategy_battle.opponent.siege import touch
from hornburg.games.strategy_battle.opponent.strategy import Errand
from hornburg.games.strategy_battle.opponent.values import apart
from hornburg.games.strategy_battle.rules.core.geometry import TOUCH, touches, within
from hornburg.games.strategy_battle.rules.core.models import move_value
from hornburg.games.strategy_battle.rules.core.script import script
from hornburg.games.strategy_battle.rules.core.state import ACTED, BOARD, Battle, Model
from hornburg.games.strategy_battle.rules.core.traits import EXPLOSIVE, TORCH
from hornburg.games.strategy_battle.rules.ground.field import touching

#: The Warriors of the escort, how many walk abreast, and how far before a charge.
_SCREEN, _RANK, _AHEAD = 16, 8, 200
#: Between the teams as they set out, and between the men of the screen.
_LANE, _FILE = 215, 100
#: How far to one side the escort stands, to let the teams by.
_ASIDE = 480


def _in_file(game: Battle, front: int, lanes: Iterable[int]) -> dict[int, Point]:
    """Each team with its carriers before the charge, and the torch sheltered behind it."""
    found = {}
    for charge, y in zip(game.bearers(EXPLOSIVE), lanes, strict=False):
        team = [it for it in game.models[charge.id : charge.id + 4] if it.group == charge.group]
        if len(team) == 4 and TORCH in team[3].has:
            places = (87, 0), (0, 50), (0, -50), (187, 0)
            for model, (dx, dy) in zip(team, places, strict=True):
                found[model.id] = front + dx, y + dy
    return found


def siege_stations(game: Battle) -> dict[int, Point]:
    return _in_file(game, 3650, (3600, 3300, 3900, 1150, 850))


def stations(game: Battle) -> dict[int, Point]:
    """The teams start abreast, opposite the culvert, and their escort at the foot of the wall."""
    assert game.setting.culvert
    y = game.setting.culvert.centre[1]
    found = _in_file(game, 3552, (y, y - _LANE, y + _LANE))
    if not found:
        return {}
    warriors = [it for it in game.on_board(EVIL) if it.id not in found and it.unit.attacks == 1]
    for index, model in enumerate(warriors[:_SCREEN]):
        rank, file = divmod(index, _RANK)
        found[model.id] = 745 - rank * _FILE, y + _aside(file, _RANK)
    for hero in [it for it in game.on_board(EVIL) if "march" in it.unit.actions][:1]:
        found[hero.id] = 745, y - _ASIDE
    return found


def _aside(file: int, files: int) -> int:
    return (2 * file + 1 - files) * _FILE // 2


def _lead(game: Battle) -> Model | None:
    """The charge that is nearest to the culvert."""
    culvert = game.setting.culvert
    if not culvert or not script(game).fixed_ladders:
        return None
    lying = (it for it in game.bearers(EXPLOSIVE) if it.where == BOARD)
    return min(lying, key=lambda it: apart(it, *culvert.centre), default=None)


def is_carrier(game: Battle, model: Model) -> bool:
    hand = not model.unit.hero and TORCH not in model.has
    return hand and any(within(model, it, TOUCH) for it in game.bearers(EXPLOSIVE))


def relieves(game: Battle, model: Model) -> Model | None:
    """The charge at which one of the screen takes the place of a carrier who has been shot."""
    if "reliefs" not in game._memo:
        free = [it for it in escort(game) if not it.unit.hero and not it.marks & ACTED]
        found = game._memo["reliefs"] = {}
        for charge in game.bearers(EXPLOSIVE) if free else ():
            hands = sum(TORCH not in it.has for it in touching(game, charge) if not it.unit.thing)
            free.sort(key=lambda it: apart(charge, it.x, it.y))
            for it in [it for it in free if within(it, charge, 900)][: max(0, 2 - hands)]:
                found[it.id] = charge
                free.remove(it)
    load: Model | None = game._memo["reliefs"].get(model.id)
    return load


def escort(game: Battle) -> list[Model]:
    """A Captain, if one is on the ground, and the Warriors who are nearest."""
    if "escort" not in game._memo:
        lead, found = _lead(game), []
        if lead:
            below = [it for it in game.on_board(EVIL) if not it.z and it.group != lead.group]
            below = [it for it in below if not is_carrier(game, it)]
            below.sort(key=lambda it: apart(it, lead.x, lead.y))
            found += [it for it in below if "march" in it.unit.actions][:1]
            found += [it for it in below if it.unit.attacks == 1][:_SCREEN]
        game._memo["escort"] = found
    party: list[Model] = game._memo["escort"]
    return party


def errand(game: Battle, model: Model) -> Errand | None:
    lead = _lead(game) if model.side == EVIL and not model.z else None
    if not lead or model not in escort(game):
        return None
    assert game.setting.culvert
    wall, middle = game.setting.culvert.centre
    end = lead.x if lead.marks & ACTED else lead.x - move_value(model)
    side = 1 if model.y > middle else -1
    if model.unit.hero:
        why = "He keeps with the Demolition Teams, to march them to the culvert."
        return Errand((max(wall + 150, end - 100), middle + side * _ASIDE), why, True)
    if load := relieves(game, model):
        return touch(model, load, "It takes the place of a carrier who has been shot.")
    if end - _AHEAD < wall + 150:
        why = "It leaves the teams a clear way to the culvert."
        return Errand((max(wall + 150, model.x - 200), middle + side * (_ASIDE + 100)), why, True)
    gone = sum(bool(it.marks & ACTED) for it in escort(game) if not it.unit.hero)
    lane = max(lead.y - _ASIDE + _FILE, min(lead.y + _ASIDE - _FILE, model.y))
    why = "It walks between the Demolition Teams and the bows on the wall."
    return Errand((end - _AHEAD - _FILE * (gone < _RANK), lane), why, True)


def way_to_go(game: Battle, model: Model) -> int:
    """Those with least go first, and so are not in the way of the rest."""
    found = errand(game, model)
    return abs(found.goal[0] - model.x) if found else 0


def hurries(game: Battle, hero: Model) -> bool:
    """Whether his march would bring the escort out, or the charges in, a turn sooner."""
    lead = _lead(game)
    if not lead or hero not in escort(game):
        return False
    assert game.setting.culvert
    if within(hero, lead, 600):
        return not touches(lead, game.setting.culvert, 550)
    return hero.might > 1 and within(hero, lead, 1800)
