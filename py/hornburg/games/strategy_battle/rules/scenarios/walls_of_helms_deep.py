"""Walls of Helm's Deep."""

from typing import ClassVar

from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD, Zone
from hornburg.games.strategy_battle.content.terrain import Shape, box
from hornburg.games.strategy_battle.rules.core import events, hooks
from hornburg.games.strategy_battle.rules.core.cast import CASTINGS, Casting, in_proportion, worded
from hornburg.games.strategy_battle.rules.core.geometry import within
from hornburg.games.strategy_battle.rules.core.notes import Note
from hornburg.games.strategy_battle.rules.core.script import Objective, Script
from hornburg.games.strategy_battle.rules.core.state import (
    DUE,
    NOBODY,
    RAISED,
    SLAIN,
    WAITING,
    Battle,
    Model,
)
from hornburg.games.strategy_battle.rules.core.traits import EXPLOSIVE, SpecialRule
from hornburg.games.strategy_battle.rules.core.units import FOOT_RADIUS, named
from hornburg.games.strategy_battle.rules.ground import ladders
from hornburg.games.strategy_battle.rules.ground.field import put
from hornburg.games.strategy_battle.rules.ground.sight import sees

KILLS = 35
ATTACKERS_SLAIN = Note("attackers-slain", "game")
_BERSERKER = named("uruk-hai-berserker")

HEROES_OF_THE_WALL = SpecialRule("heroes-of-the-wall")


@hooks.UNDER_BANNER.everyone(HEROES_OF_THE_WALL)
def _beside_a_hero(game: Battle, model: Model) -> bool:
    if model.side != GOOD or model.unit.hero:
        return False
    heroes = (it for it in game.on_board(GOOD) if it.unit.hero and not it.prone)
    return any(within(it, model, 300) and sees(game, model, it) for it in heroes)


def toll(game: Battle) -> int:
    return in_proportion(game, EVIL, KILLS, 41)


class Walls(Script, id="walls-of-helms-deep"):
    endings: ClassVar = {
        "assault-broken": "Thirty-five of the enemy lie dead, and the wall stands.",
        "charges-lost": "Every Demolition Charge is gone, and the wall stands.",
        "wall-breached": "The charge goes off in the culvert, and the wall is breached.",
    }
    may_wait = enter_charging = fixed_ladders = True
    arrive_by = "ladder"
    culvert_range, detonation_bonus = 100, 1

    def set_up(self, game: Battle) -> None:
        for ladder, y in zip(game.models, (11, 16, 21, 27, 32, 37), strict=False):
            put(game, ladder, 400 + ladder.radius + 3, y * 100)
            ladder.marks |= RAISED

    def casualty(self, game: Battle, model: Model) -> None:
        if model.side == EVIL and not model.unit.thing:
            ATTACKERS_SLAIN.add(game)
            if ATTACKERS_SLAIN.get(game) >= toll(game):
                game.finish([GOOD], "assault-broken")
        if not game.present(EXPLOSIVE):
            game.finish([GOOD], "charges-lost")

    def end_activations(self, game: Battle, side: str) -> None:
        for model in game.army(side) if side == EVIL else ():
            returns = not model.unit.hero and _BERSERKER not in model.has
            climbs = model.radius <= FOOT_RADIUS
            if returns and climbs and model.where in (SLAIN, WAITING):
                model.where, model.hurt, model.marks, model.carrier = WAITING, 0, DUE, NOBODY

    def arrival_prompt(self, game: Battle) -> str:
        return f"More {worded(game, EVIL, 'Uruk-hai', 'attackers')} reach the tops of the ladders."

    def entry(self, game: Battle, model: Model) -> list[Shape]:
        free = [it for it in game.models[:6] if not ladders.on_top(game, it)]
        free.sort(key=lambda it: (bool(ladders.defender(game, it)), abs(it.y - 2400)))
        return [Shape(it.x, it.y, it.x, it.y) for it in free]

    def culvert_blown(self, game: Battle) -> None:
        game.breached = True
        game.tell(events.Breached())
        game.finish([EVIL], "wall-breached")

    def wiped_out(self, game: Battle, side: str) -> bool:
        return side == GOOD and super().wiped_out(game, side)

    def objectives(self, game: Battle) -> list[Objective]:
        kills, goal = ATTACKERS_SLAIN.get(game), toll(game)
        charges = (it for it in game.models if EXPLOSIVE in it.has)
        left = sum(it.in_play or it.where == WAITING for it in charges)
        return [
            Objective(
                "Evil models killed", f"{kills} of {goal}", GOOD * (kills >= goal), kills, goal
            ),
            Objective("The culvert", "Blown: the wall is breached", EVIL)
            if game.breached
            else Objective("The culvert", f'Charges left: {left}. One must go off within 1"'),
        ]


CASTINGS["walls-of-helms-deep"] = Casting(
    afoot=("wall",),
    open_ground=Zone((box(24, 0, 48, 48),), wholly=True),
    endings={"assault-broken": "The attackers have lost too many, and the wall stands."},
)
