"""The Prince of Rohan."""

from math import isqrt

from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD
from hornburg.games.strategy_battle.content.terrain import Point, tent
from hornburg.games.strategy_battle.opponent.errands import flee, visit
from hornburg.games.strategy_battle.opponent.standings import hurt, progress
from hornburg.games.strategy_battle.opponent.strategy import STRATEGIES, Errand, Ground, Strategy
from hornburg.games.strategy_battle.opponent.threats import is_free
from hornburg.games.strategy_battle.opponent.values import apart
from hornburg.games.strategy_battle.rules.core.cast import plays
from hornburg.games.strategy_battle.rules.core.geometry import touches, within
from hornburg.games.strategy_battle.rules.core.state import ACTED, WAITING, Battle, Model
from hornburg.games.strategy_battle.rules.core.traits import BANNER
from hornburg.games.strategy_battle.rules.special.rohan import THEODRED


def _prince(game: Battle, model: Model, keen: bool) -> Errand | None:
    if model.side == EVIL:
        # While most of the tents stand, the banner does more good in the fight.
        flees = BANNER in model.has and not (keen and len(game.tents) > 3)
        return flee(game, model, "The camp is not lost while its banner flies.") if flees else None
    if plays(game, model, THEODRED) and model.wounds == 1:
        return flee(game, model, f"Good cannot win if {model.name} falls.")
    others = [it for it in game.on_board(GOOD) if it is not model and it.marks & ACTED]
    tents = [tent(it).shape for it in game.tents]
    free = [shape for shape in tents if not any(touches(it, shape) for it in others)]
    bearer = game.models[0]
    if len(free) > 2 and not (
        bearer.in_play and apart(model, bearer.x, bearer.y) < 1100**2 and model.id % 2
    ):
        return visit(model, free, "A rider who touches a tent destroys it.", not model.unit.hero)
    return Errand((bearer.x, bearer.y), "The banner must fall.") if bearer.in_play else None


def _is_mustering(game: Battle) -> bool:
    asleep = sum(it.where == WAITING for it in game.army(EVIL))
    return asleep > 2 and len(game.tents) > 3 and game.turn < 5


def _wary(game: Battle, rider: Model) -> Ground | None:
    """The camp cannot catch a rider who keeps his distance, and its men wear no armour.

    Sleepers charge as they come out, so a tent is as dangerous as the men in it. Théodred keeps
    further off still, since he must charge whoever he can reach, even one man who is sent as bait.
    """
    asleep, foes = sum(it.where == WAITING for it in game.army(EVIL)), game.on_board(EVIL)
    if asleep + len(foes) < 6 or game.idle > 2:
        return None
    fears_bait = rider.unit.hero and asleep + len(foes) > 13
    room = 1150 if rider.unit.hero else 750
    dangers = [(it.x, it.y, room + 600 * is_free(game, it)) for it in foes]
    dangers += [(x, y, 930) for x, y in game.tents if asleep] * 2

    def worth(at: Point) -> int:
        count = sum((x - at[0]) ** 2 + (y - at[1]) ** 2 < reach**2 for x, y, reach in dangers)
        return -10_000 * min(5, count) if fears_bait else -2000 * min(5, max(0, count - 1))

    return Ground(worth, "It keeps out of reach of the crowd, and of those still in the tents.")


def _ground(game: Battle, model: Model) -> Ground | None:
    """Those who go out as they wake are shot one by one."""
    riders = game.on_board(GOOD)
    if model.side == GOOD:
        return _wary(game, model)
    if not _is_mustering(game) or any(within(model, it, 550) for it in riders):
        return None

    def unseen(at: Point) -> int:
        return 6 * min([1700, *(isqrt(apart(it, *at)) for it in riders)])

    return Ground(unseen, "It keeps out of the riders’ sight until the camp is roused.")


def _entrance(game: Battle) -> Point | None:
    """The tent that is out of bowshot and nearest."""
    riders = game.on_board(GOOD)
    ways = {at: min((apart(it, *at) for it in riders), default=0) for at in game.tents}
    if not _is_mustering(game):
        return None
    return min(ways, key=lambda at: (ways[at] < 1500**2, ways[at]))


def _standing(game: Battle, lead: int) -> int:
    return 8 * lead + progress(game, 0) - 3 * progress(game, 2) - hurt(game, THEODRED)


STRATEGIES["the-prince-of-rohan"] = Strategy(
    _prince, bounties=((BANNER, 65),), ground=_ground, entrance=_entrance, standing=_standing
)
