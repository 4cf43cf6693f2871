"""Drawing a warband up in ranks about its Captain."""

from collections.abc import Iterator
from itertools import chain

from hornburg.games.strategy_battle.content.terrain import COMPASS, Point
from hornburg.games.strategy_battle.rules.core.geometry import along, bearing, ring
from hornburg.games.strategy_battle.rules.core.state import WAITING, Battle, Model
from hornburg.games.strategy_battle.rules.core.traits import PIKE, SIEGE_ENGINE
from hornburg.games.strategy_battle.rules.fight import combat
from hornburg.games.strategy_battle.rules.ground.field import free_spot, put
from hornburg.games.strategy_battle.rules.points import zones
from hornburg.games.strategy_battle.rules.setup import deployment

#: How far to either side of its Captain a rank reaches.
_WING = 560
#: A place in a formation: how far aside of the Captain, and how far behind him.
Slot = tuple[int, int]


def _is_second_rank(model: Model) -> bool:
    throws = any(it.thrown for it in model.unit.weapons)
    return combat.has_spear(model) and not (model.mount or model.unit.hero or throws)


def _order_in_front(model: Model) -> int:
    """Heroes in the middle, then those who fight, and on the wings those who shoot."""
    if model.unit.hero:
        return 0
    return 1 + (not model.mount and any(not it.thrown for it in model.unit.weapons))


def _rank(models: list[Model]) -> dict[int, int]:
    """As many as fit side by side, from the middle outwards, each with how far aside it is."""
    first, *rest = models
    found, ends = {first.id: 0}, [first.radius, first.radius]
    for model in rest:
        hand = ends[1] < ends[0]
        aside = ends[hand] + 2 + model.radius
        if aside - model.radius - first.radius > _WING:
            break
        found[model.id], ends[hand] = aside * (1 if hand else -1), aside + model.radius
    return found


def slots(band: list[Model]) -> dict[int, Slot]:
    """Spears stand behind the front rank, pikes two deep, and banners and loads behind all."""
    lead, *rest = band
    if SIEGE_ENGINE in lead.has:
        sides = (COMPASS[it % 48] for it in (6, -6, 14, -14, 20, -20))
        crew = zip(rest, sides, strict=False)
        found = {it.id: along(0, 0, y, x, lead.radius + it.radius + 2) for it, (x, y) in crew}
        return {it.id: found.get(it.id, (0, 0)) for it in band}
    last = [it for it in rest if it.unit.thing or (it.unit.banner and not it.unit.hero)]
    spears = [it for it in rest if it not in last and _is_second_rank(it)]
    front = sorted((it for it in rest if it not in last + spears), key=_order_in_front)
    while len(front) + 1 < len(spears) // (2 if all(PIKE in it.has for it in spears) else 1):
        front.append(spears.pop())
    asides = _rank([lead, *front])
    found = {it: (aside, 0) for it, aside in asides.items()}
    files = [it for it in (lead, *front) if it.id in asides and it.radius == 49]
    for model, (deep, ahead) in zip(
        spears[:], ((n, it) for n in (1, 2) for it in files), strict=False
    ):
        found[model.id] = asides[ahead.id], 100 * deep
    waiting = [it for it in (*spears, *front, *last) if it.id not in found]
    while waiting:
        back = max(found[it.id][1] + it.radius for it in band if it.id in found) + 2
        asides = _rank(waiting)
        found |= {it.id: (asides[it.id], back + it.radius) for it in waiting if it.id in asides}
        waiting = waiting[len(asides) :]
    return found


def _about(at: Point, reach: int, step: int = 26) -> Iterator[Point]:
    yield at
    for far in range(step, reach, step):
        yield from ring(*at, far, 4 if far < 200 else 2)


def _stand(game: Battle, model: Model, places: Iterator[Point]) -> bool:
    zone = deployment.zone_of(game, model)
    assert zone
    at = next((it for it in places if not deployment.why_not_here(game, model, zone, *it)), None)
    if at:
        put(game, model, *at)
    return at is not None


def _try(game: Battle, band: list[Model], places: Iterator[Point], edge: str) -> bool:
    """Whether all of them find room, with their leader at the first of these places that has."""
    lead, (fx, fy), wishes = band[0], zones.INWARDS[edge], slots(band)
    for model in band:
        model.where = WAITING
    if not _stand(game, lead, places):
        return False
    lead.facing = bearing(fx, fy) * (lead.radius > 300 or lead.unit.thing)
    for model in sorted(band[1:], key=lambda it: (wishes[it.id][1], abs(wishes[it.id][0]))):
        aside, behind = wishes[model.id]
        wish = lead.x - fx * behind - fy * aside, lead.y - fy * behind + fx * aside
        nearby = chain(_about(wish, 320), _about((lead.x, lead.y), lead.radius + 1300, 34))
        if not _stand(game, model, nearby):
            return False
    return True


def draw_up(game: Battle, band: list[Model], at: Point, edge: str, depth: int) -> None:
    """As near to a point as there is room for it, facing away from an edge.

    The first of `band` is the one about whom the rest stand, and `depth` is how far from the edge
    he may be. Ruling: whoever has no room at all stands at the nearest free place.
    """
    lead, wishes = band[0], slots(band)
    length = zones.extent(game, edge)[0]
    wide = max(abs(wishes[it.id][0]) + it.radius for it in band)
    deep = max(wishes[it.id][1] + it.radius for it in band)
    aside, out = zones.measured_by(game, edge, at)
    aside, out = min(max(aside, wide), length - wide), min(max(out, deep), depth - lead.radius)
    at = zones.point_by(game, edge, aside, out)
    if _try(game, band, _about(at, 500), edge):
        return
    others = [(x, y) for x in range(300, length, 300) for y in range(depth - lead.radius, 0, -300)]
    others.sort(key=lambda it: (it[0] - aside) ** 2 + (it[1] - out) ** 2)
    if any(_try(game, band, iter([zones.point_by(game, edge, *it)]), edge) for it in others):
        return
    for model in band:
        model.where = WAITING
    for model in band:
        put(game, model, *free_spot(game, model, *at))
