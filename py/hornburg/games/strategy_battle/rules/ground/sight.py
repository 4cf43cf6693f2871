"""Line of sight, and what is in the way.

Ruling: a model is an upright cylinder three fifths as wide as its base, which sees from nine tenths
of its height. Whatever hides any of the target is in the way; if all is hidden, it cannot be seen.
"""

from functools import lru_cache
from math import isqrt

from hornburg.games.strategy_battle.rules.core import hooks
from hornburg.games.strategy_battle.rules.core.geometry import gap, grazes, length, near, span
from hornburg.games.strategy_battle.rules.core.notes import Note
from hornburg.games.strategy_battle.rules.core.state import BOARD, RAISED, Battle, Model
from hornburg.games.strategy_battle.rules.core.traits import (
    BYSTANDER,
    KEEN_SIGHT,
    LARGE_TARGET,
    SIEGE_ENGINE,
    STALK_UNSEEN,
)
from hornburg.games.strategy_battle.rules.ground.field import Field, between, field_of

NIGHT_SIGHT = 1200
#: How close to cover a model stands to look over it.
LEAN = 25

#: A model's id, or the kind of a piece of terrain.
Obstruction = int | str
#: Each obstruction with its distance, and the stretches of the target's width that are hidden from
#: head to foot.
_Screened = tuple[tuple[tuple[int, Obstruction], ...], tuple[tuple[int, int], ...]]


# A Shoot Phase asks again after each shot, and on each copy of the game that a screen is given.
@lru_cache(maxsize=2048)
def _past_terrain(
    field: Field, eye: tuple[int, int, int, int], body: tuple[int, int, int, int, int]
) -> _Screened | None:
    """None if terrain hides all of the target."""
    (ax, ay, level, reach), (bx, by, feet, head, radius) = eye, body
    dx, dy = bx - ax, by - ay
    total, half = isqrt(dx * dx + dy * dy), radius * 3 // 5 or 100
    px, py, third = -dy * half // total, dx * half // total, half // 3
    rays = (
        (dx - px, dy - py, (-half, -third)),
        (dx, dy, (-third, third)),
        (dx + px, dy + py, (third, half)),
    )
    found: list[tuple[int, Obstruction]] = []
    hidden: set[tuple[int, int]] = set()
    offset, margin = 2 * (ax * dy - ay * dx), 2 * (half + 4) * (total + 2)
    run, drop = abs(dx), abs(dy)
    for west, north, east, south, kind, shape, height in between(field.cover, ax, ay, bx, by, half):
        aside = abs((west + east) * dy - (north + south) * dx - offset)
        if aside > (east - west) * drop + (south - north) * run + margin:
            continue
        if kind == "hill":
            if near(shape, ax, ay, 0) or near(shape, bx, by, 0):
                continue
        elif (height < level and near(shape, ax, ay, reach)) or (
            kind == "gate" and not radius and near(shape, bx, by, LEAN)
        ):
            continue
        x1, y1, x2, y2, r, box = shape
        # For a wall's side, `crosses` and `span` are written out, since a siege is mostly those.
        ex, ey = x2 - x1, y2 - y1
        start = ex * (ay - y1) - ey * (ax - x1)
        nearest, rise = -1, height - level
        for rx, ry, stretch in rays:
            if r or box:
                if not grazes(shape, ax, ay, ax + rx, ay + ry, 0):
                    continue
                first, last = span(shape, ax, ay, ax + rx, ay + ry, 0) or (total, total)
            else:
                change = ex * ry - ey * rx
                if (start > 0) == (start + change > 0):
                    continue
                if (rx * (y1 - ay) - ry * (x1 - ax)) * (rx * (y2 - ay) - ry * (x2 - ax)) > 0:
                    continue
                first = last = -start * length(rx, ry) // change
            shadow = level + rise * total // max(1, first if rise > 0 else last)
            if shadow > feet + 10:
                nearest = first
                if shadow >= head:
                    hidden.add(stretch)
        if len(hidden) == len(rays):
            return None
        # The sides of one wall are one obstruction.
        if nearest >= 0 and not any(it == kind and abs(at - nearest) < 150 for at, it in found):
            found.append((nearest, kind))
    return tuple(found), tuple(hidden)


def in_the_way(
    game: Battle, viewer: Model, target: Model, eye: tuple[int, int, int] | None = None
) -> list[Obstruction] | None:
    """What obstructs the view, nearest first; None if the target cannot be seen."""
    ax, ay, az = eye or (viewer.x, viewer.y, viewer.z)
    bx, by = target.x, target.y
    dx, dy = bx - ax, by - ay
    total = isqrt(dx * dx + dy * dy)
    apart = total - viewer.radius - target.radius
    if az != target.z:
        apart = isqrt(max(0, apart) ** 2 + (az - target.z) ** 2)
    dark = game.setting.night and apart > NIGHT_SIGHT and SIEGE_ENGINE not in viewer.has
    if dark and not lit(game, target):
        return None
    if not total:
        return []
    level = az + viewer.height * 9 // 10
    feet, head = target.z, target.z + target.height
    half = target.radius * 3 // 5 or 100
    screened = _past_terrain(
        field_of(game), (ax, ay, level, viewer.radius + LEAN), (bx, by, feet, head, target.radius)
    )
    if screened is None:
        return None
    found, hidden = list(screened[0]), list(screened[1])
    if found and apart > 600 and STALK_UNSEEN in target.has and _stalks(game, target):
        return None

    # The broadest body is a War Beast's, so nothing further from the line can matter.
    offset, widest = ax * dy - ay * dx, (190 + half) * total
    low, high = offset - widest, offset + widest
    for other in [it for it in game.models if low < it.x * dy - it.y * dx < high]:
        ahead = ((other.x - ax) * dx + (other.y - ay) * dy) // total
        if not 0 < ahead < total or other.where != BOARD or other.id in (viewer.id, target.id):
            continue
        aside, body = (offset - other.x * dy + other.y * dx) // total, other.radius * 3 // 5
        left, right = (aside - body) * total // ahead, (aside + body) * total // ahead
        if (
            left >= half
            or right <= -half
            or not body
            or other.id in (viewer.carrier, target.carrier)
        ):
            continue
        shadow = level + (other.z + other.height - level) * total // ahead
        if shadow <= feet + 10 or level + (other.z - level) * total // ahead >= head:
            continue
        if other.marks & RAISED or BYSTANDER in other.has:
            continue
        if LARGE_TARGET in target.has and other.radius < 100:
            continue
        found.append((ahead, other.id))
        if shadow >= head:
            hidden.append((left, right))
    if hidden and _covers(hidden, half):
        return None
    found.sort(key=lambda it: it[0])
    return [it for _, it in found]


def _stalks(game: Battle, model: Model) -> bool:
    watchers = (it for it in game.bearers(KEEN_SIGHT) if it.side != model.side)
    return not model.mount and all(gap(it, model) > 1200 for it in watchers)


def is_shown(game: Battle, viewer: Model, target: Model) -> bool:
    """Whether a friend who lends it his eyes can see the target."""
    eyes = (it for rule in hooks.EYES.about(game, viewer) for it in rule(game, viewer))
    return any(sees(game, it, target) for it in eyes)


def _covers(stretches: list[tuple[int, int]], half: int) -> bool:
    reached = -half
    for low, high in sorted(stretches):
        if low > reached:
            break
        reached = max(reached, high)
    return reached >= half


def sees(
    game: Battle, viewer: Model, target: Model, eye: tuple[int, int, int] | None = None
) -> bool:
    return viewer is target or in_the_way(game, viewer, target, eye) is not None


#: About each model that sheds a Blinding Light.
SHINING = Note("shining", "turn")


def lit(game: Battle, model: Model) -> bool:
    """Whether it stands in Blinding Light."""
    for source in SHINING.models(game):
        if source.in_play and gap(source, model) <= 600:
            wall = field_of(game).parting(source.x, source.y, model.x, model.y)
            if not wall or wall.height < source.z + source.height:
                return True
    return False
