"""Holding walls: posts, leaving a mined wall, and riding out."""

from hornburg.games.strategy_battle.content.fortress import (
    CULVERT,
    GREAT_GATE,
    HORNBURG,
    MINED_STRETCH,
)
from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD
from hornburg.games.strategy_battle.opponent.errands import detail
from hornburg.games.strategy_battle.opponent.routes import next_point
from hornburg.games.strategy_battle.opponent.siege import CAUSEWAY, is_fortress, things
from hornburg.games.strategy_battle.opponent.strategy import Errand
from hornburg.games.strategy_battle.opponent.values import apart
from hornburg.games.strategy_battle.rules.core.answers import PASS
from hornburg.games.strategy_battle.rules.core.cast import on_stage, plays
from hornburg.games.strategy_battle.rules.core.geometry import (
    along,
    flat_within,
    holds,
    touches,
    within,
)
from hornburg.games.strategy_battle.rules.core.script import script
from hornburg.games.strategy_battle.rules.core.state import RAISED, Battle, Model
from hornburg.games.strategy_battle.rules.core.traits import EXPLOSIVE, LADDER, TORCH
from hornburg.games.strategy_battle.rules.ground import ladders
from hornburg.games.strategy_battle.rules.ground.field import field_of
from hornburg.games.strategy_battle.rules.scenarios.siege_of_helms_deep import HORSED, on_causeway
from hornburg.games.strategy_battle.rules.shoot import shooting
from hornburg.games.strategy_battle.rules.special.rohan import THEODEN
from hornburg.opponents import Advice, Thinking

_CAUSEWAY = "The causeway is an objective."
#: In the outer court, far from the gate.
_REFUGE = (300, 1720)
#: Inside the gate, where the horses are.
_YARD = (1850, 630)
#: The heads of the Deeping Wall's two stairs.
_STAIRS = ((2150, 2700), (2150, 4500))


def is_mined(game: Battle) -> bool:
    """Whether a charge and a torch are within two Moves of the Deeping Wall's culvert."""
    if not is_fortress(game) or game.breached:
        return False
    charges = [it for it in things(game, EXPLOSIVE) if touches(it, CULVERT, 1500)]
    torches = [it for it in game.on_board(EVIL) if TORCH in it.has] if charges else []
    return any(within(it, torch, 600) for it in charges for torch in torches)


def is_doomed(game: Battle, model: Model) -> bool:
    """Whether it stands on the stretch that the charge would bring down."""
    return bool(model.z) and touches(model, MINED_STRETCH, 10) and is_mined(game)


def to_the_stairs(model: Model) -> int:
    return min(apart(model, *it) for it in _STAIRS)


def _evacuate(game: Battle, model: Model) -> Errand | None:
    """Those by the stairs go down first, or nobody behind them could get off the wall."""
    if model.group == "wall" and 0 < model.z < 400 and game.breached and game.turn < 6:
        return Errand((1600, model.y), "It leaves the stairs clear.")
    if model.group != "wall" or not 2550 < model.y < 4650 or not is_mined(game):
        return None
    south = model.y > 3600
    doomed = is_doomed(game, model)
    in_the_way = model.x < 2300 and not model.unit.hero
    if not (doomed or in_the_way):
        return None
    why = (
        "This stretch of the wall is about to be blown up."
        if doomed
        else "It leaves the stairs clear, and waits behind the mined wall for the breach."
    )
    if model.x > 2300 and (model.unit.hero or model.unit.weapons):
        # The front rank is still wanted at the battlements.
        return Errand((2250, 4400 if south else 2800), why, True)
    goal = 1600 + model.id % 3 * 110, (3650 if south else 3050) + model.id // 3 % 5 * 110
    return Errand(goal, why, True) if model.z or to_the_stairs(model) < 600**2 else None


def _may_sally(game: Battle, hero: Model) -> bool:
    """The King goes only in the last turns, and only against a few."""
    if not plays(game, hero, THEODEN):
        return True
    late = game.turn >= script(game).last_turn(game) - 1
    return late and sum(touches(it, GREAT_GATE, 900) for it in game.on_board(EVIL)) <= 4


def is_rider(game: Battle, model: Model) -> bool:
    """Whether he has a horse waiting by the gate, and reason to fetch it now that that is down."""
    unmounted = model.unit.profile == "gamling" and not HORSED.get(game, model.id)
    return unmounted and game.turn >= 6 and is_fortress(game) and not game.models[0].in_play


def mount_up(game: Battle, thinking: Thinking) -> Advice:
    for answer in game.answers()[1:]:
        hero = game.models[answer[1]]
        afoot = any(not it.z and within(hero, it, 1500) for it in game.on_board(EVIL))
        if afoot and _may_sally(game, hero):
            return Advice(answer, "On a horse he can ride down those at the gate.")
    return Advice(PASS, "He is of more use on foot.")


def _sally(game: Battle, model: Model) -> Errand | None:
    """In the last turns, those whom the Hornburg can spare make for the causeway."""
    last = script(game).last_turn(game)
    if game.turn < last - 6 or model.group != "hornburg" or model.unit.hero:
        return None
    guard = [it for it in game.on_board(GOOD) if it.group == "hornburg" and not it.unit.hero]
    inside = sum(holds(HORNBURG, it.x, it.y, 0) for it in game.on_board(EVIL))
    if model.id not in detail(guard, [(CAUSEWAY, max(0, len(guard) - inside - 6))]):
        return None
    goal = along(*CAUSEWAY, 3, 1, (model.id % 4 - 2) * 100)
    there = on_causeway(model)
    return Errand((model.x, model.y) if there else goal, _CAUSEWAY, there and game.turn == last)


def _ride_out(game: Battle, model: Model, keen: bool) -> Errand | None:
    """Once the gate is down, its Heroes meet the enemy there on horseback."""
    last = script(game).last_turn(game)
    if model.mount:
        if keen and model.id % 2 and not model.unit.hero and model.y > 1800:
            lane = 3200 + model.id % 3 * 170, 1200
            return Errand(
                lane, "It rides wide of the fighting, for the causeway.", True, vital=True
            )
        # A crowd covers about two thirds of its Move. The Heroes are needed in the fight.
        early = apart(model, *CAUSEWAY) < (650 * (last - game.turn)) ** 2 and game.turn < last - 1
        if (early and not (keen and model.y <= 1800)) or model.unit.profile in ("eomer", "gandalf"):
            return None
        goal = along(*CAUSEWAY, 3, 1, (model.id % 3 - 1) * 160)
        return Errand(
            (model.x, model.y) if on_causeway(model) else goal,
            _CAUSEWAY,
            vital=True,
            due=last,
        )
    if is_rider(game, model):
        return Errand(_YARD, "His horse is waiting by the gate.", bool(model.z))
    return None


def _snipe(game: Battle, model: Model) -> Errand | None:
    """On the Walls, nothing that an archer could do with a sword matters as much as the teams."""
    if not any(not it.thrown for it in model.unit.weapons) or shooting.why_unable(game, model):
        return None
    teams = [it for it in game.on_board(EVIL) if it.group == "teams" and within(model, it, 3000)]
    if any(
        not within(model, it, 2400) or not shooting.why_no_shot(game, model, it) for it in teams
    ):
        return Errand((model.x, model.y), "It stands still to shoot at the Demolition Teams.", True)
    return None


def errand(game: Battle, model: Model, keen: bool) -> Errand | None:
    here = model.x, model.y
    king = on_stage(game, THEODEN) if model.group == "hornburg" else None
    if king and not king.mount and (keen or not king.fate):
        if model is king:
            return Errand(_REFUGE, f"{king.name} is an objective while he lives.", True)
        ahead = 400**2 < apart(model, *_REFUGE) < apart(king, *_REFUGE)
        if ahead and not model.z and within(model, king, 60):
            return Errand(_REFUGE, "It clears the King’s way to safety.")
    if is_fortress(game):
        found = _ride_out(game, model, keen) or _evacuate(game, model)
        found = found or (_sally(game, model) if keen else None)
        if found or model.mount or model.group == "relief":
            return found
    elif keen and (found := _snipe(game, model)):
        return found
    field = field_of(game)
    within_walls = [
        it
        for it in game.on_board(EVIL)
        if it.z or (is_fortress(game) and (it.x < 2150 or holds(HORNBURG, it.x, it.y, 0)))
    ]
    for it in sorted(within_walls, key=lambda it: apart(model, it.x, it.y))[:1]:
        limit = 900 if model.group == "hornburg" or model.unit.weapons else 2400
        if next_point(field, here, (it.x, it.y))[1] < limit:
            return Errand((it.x, it.y), "The enemy is inside.")
    for ladder in sorted(things(game, LADDER), key=lambda it: apart(model, it.x, it.y))[:2]:
        if ladder.marks & RAISED and not model.z and model.x > 400 and not is_fortress(game):
            return Errand((ladder.x, ladder.y), "The ladder leads back to the wall.")
        if ladder.marks & RAISED and model.z and flat_within(model, ladder, 900):
            held = ladders.at_the_head(game, ladder)
            if not held or (model in held):
                return Errand(
                    here if held else ladders.head_of(game, ladder), "Each ladder needs a defender."
                )
    return Errand(here, "It holds its post.")
