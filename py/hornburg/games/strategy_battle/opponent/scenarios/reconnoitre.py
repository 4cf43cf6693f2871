"""Reconnoitre."""

from hornburg.games.strategy_battle.opponent.points import clock
from hornburg.games.strategy_battle.opponent.points.bounties import VP, Bounties
from hornburg.games.strategy_battle.opponent.points.details import spare, tenths_to
from hornburg.games.strategy_battle.opponent.points.plans import for_points
from hornburg.games.strategy_battle.opponent.strategy import STRATEGIES, Errand
from hornburg.games.strategy_battle.opponent.threats import fighters, is_free
from hornburg.games.strategy_battle.opponent.values import apart
from hornburg.games.strategy_battle.rules.core.geometry import within
from hornburg.games.strategy_battle.rules.core.models import move_value
from hornburg.games.strategy_battle.rules.core.state import OTHER, WAITING, Battle, Model
from hornburg.games.strategy_battle.rules.points import counting, zones

_ESCAPE = "Models that leave by the enemy’s edge score."
_BLOCK = "It heads off {}, who is making for our edge."


def _place(game: Battle, side: str, model: Model) -> tuple[int, int]:
    """How far along a side's own edge a model is, and how far out from it."""
    return zones.measured_by(game, zones.edge_of(game, side), (model.x, model.y))


def _to_go(game: Battle, model: Model) -> int:
    return _place(game, OTHER[model.side], model)[1]


def _catches(game: Battle, model: Model, enemy: Model) -> bool:
    """Whether it could reach him before he is gone."""
    if enemy.foes or within(model, enemy, move_value(model)):
        return True
    (aside, out), (lane, left) = (_place(game, model.side, it) for it in (model, enemy))
    way = max(abs(aside - lane), out) + min(abs(aside - lane), out) // 3 - 300
    return way * move_value(enemy, False) <= left * move_value(model, False)


def _is_through(game: Battle, enemy: Model) -> bool:
    return not any(_catches(game, it, enemy) for it in fighters(game, OTHER[enemy.side])[::2])


def _run(game: Battle, model: Model, keen: bool) -> Errand:
    """By the lane in which fewest of the enemy wait."""
    side, name = model.side, zones.edge_of(game, model.side)
    (aside, out), (along, across) = _place(game, side, model), zones.extent(game, name)
    places = (_place(game, side, it) for it in fighters(game, OTHER[side]) if not it.foes)
    ahead = [it for it in places if it[1] > out - 200]

    def danger(lane: int) -> int:
        return abs(lane - aside) + 300 * min(8, sum(abs(it[0] - lane) < 800 for it in ahead))

    lane = min((aside, *range(200, along, 440)), key=danger) if keen else aside
    goal = zones.point_by(game, name, lane, min(out + 1400, across - model.radius))
    is_clear = not any(abs(it[0] - aside) < 700 and it[1] < out + 1300 for it in ahead)
    return Errand(goal, _ESCAPE, is_clear, vital=True)


def _runners(game: Battle, side: str) -> list[Model]:
    """Three times as many as the enemy will have score in full, if the fight can spare them."""
    ours, theirs = fighters(game, side), fighters(game, OTHER[side])
    coming = sum(it.where == WAITING for it in game.army(OTHER[side]))
    through = sum(_is_through(game, it) for it in theirs)
    fighting = len(theirs) - through + coming
    if not fighting:
        return ours
    rival = counting.escaped(game, OTHER[side]) + through
    wanted = max(3, 3 * rival) + 1 - counting.escaped(game, side)
    most = max(len(ours) // (3 if len(ours) > fighting else 4), len(ours) - 3 * fighting // 2, 2)
    times = {it.id: tenths_to(game, it, _to_go(game, it)) for it in ours}
    able = [it for it in spare(game, side) if not it.foes]
    able.sort(key=lambda it: times[it.id] + min(25, it.unit.points // 3))
    going = able[: max(0, min(wanted, most))]
    last = 10 * (clock.turns_allowed(game) - 2)
    return going + [it for it in ours if last <= times[it.id] <= last + 25]


def _blocks(game: Battle, side: str, runners: list[Model]) -> dict[int, Model]:
    """By model, the enemy whom it heads off: one who has left his army, and is in reach."""
    theirs, found = fighters(game, OTHER[side]), {}
    ours = [it for it in spare(game, side) if not it.foes and it not in runners]
    if not ours:
        return {}
    line = sorted(_place(game, side, it) for it in fighters(game, side))
    (middle, _), front = line[len(line) // 2], sorted(it[1] for it in line)[len(line) // 2]
    for enemy in sorted(theirs, key=lambda it: _to_go(game, it))[:8]:
        lane, left = _place(game, side, enemy)
        is_loose = left < front or (abs(lane - middle) > 1000 and left < front + 2000)
        able = (
            [it for it in ours if _catches(game, it, enemy)] if is_loose and not enemy.foes else []
        )
        for model in sorted(able, key=lambda it: apart(it, enemy.x, enemy.y))[:1]:
            found[model.id] = enemy
            ours.remove(model)
    return found


def _errand(game: Battle, model: Model, keen: bool) -> Errand | None:
    side = model.side
    if not keen:
        # A beginner sends his fastest, and the rest follow once they have nobody to fight.
        army = sorted(spare(game, side), key=lambda it: (-move_value(it, False), it.id))
        foes = (it for it in fighters(game, OTHER[side]) if _catches(game, model, it))
        goes = model in army[: len(game.army(side)) // 4 - counting.escaped(game, side)]
        return _run(game, model, False) if goes or not any(foes) else None
    if ("scouts", side) not in game._memo:
        runners = _runners(game, side)
        game._memo["scouts", side] = runners, _blocks(game, side, runners)
    runners, blocks = game._memo["scouts", side]
    if model in runners:
        return _run(game, model, True)
    if enemy := blocks.get(model.id):
        lane, left = _place(game, side, enemy)
        lead = min(abs(lane - _place(game, side, model)[0]), left - 100)
        goal = zones.point_by(game, zones.edge_of(game, side), lane, left - max(0, lead))
        return Errand(goal, _BLOCK.format(enemy.name), vital=True)
    theirs = fighters(game, OTHER[side])
    coming = any(it.where == WAITING for it in game.army(OTHER[side]))
    if any(_catches(game, model, it) for it in theirs):
        return None
    found = _run(game, model, True)
    return found._replace(urgent=False, vital=False, massed=True) if coming else found


def _denial(game: Battle, enemy: Model) -> int:
    """One who is held is a turn later, and may be killed."""
    moves = _to_go(game, enemy) // move_value(enemy, False)
    return 1000 * VP // (1 + moves) ** 2 * (1 + is_free(game, enemy)) // 2 if moves < 3 else 0


STRATEGIES["reconnoitre"] = for_points(_errand, Bounties(2))._replace(
    denial=_denial, chases=_catches
)
