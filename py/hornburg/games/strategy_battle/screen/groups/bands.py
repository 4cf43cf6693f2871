"""Which models stand together, and so are chosen together."""

from collections.abc import Iterable, Sequence
from math import hypot

from ...content.terrain import Point
from ...rules.geometry import encloses, within
from ...rules.state import OTHER, Battle, Model

#: Models of one force whose bases are this near are a band.
NEAR = 220


def bands(game: Battle, ids: Iterable[int]) -> list[list[int]]:
    """A War Beast goes alone, as it cannot keep a formation."""
    left = [game.models[it] for it in ids if game.models[it].radius < 300]
    found = []
    while left:
        band = [left.pop(0)]
        for one in band:
            x, y, group = one.x, one.y, one.group
            joining = [
                it
                for it in left
                if abs(it.y - y) < 500
                and abs(it.x - x) < 500
                and it.group == group
                and within(one, it, NEAR)
            ]
            if joining:
                taken = {it.id for it in joining}
                left = [it for it in left if it.id not in taken]
                band += joining
        found.append(sorted(it.id for it in band))
    return found


def middle(models: Sequence[Model]) -> Point:
    return sum(it.x for it in models) // len(models), sum(it.y for it in models) // len(models)


def distance(model: Model, to: Point) -> float:
    return hypot(model.x - to[0], model.y - to[1])


def nearest_foe(game: Battle, side: str, to: Point) -> Model | None:
    foes = [it for it in game.on_board(OTHER[side]) if "captive" not in it.has]
    return min(foes, key=lambda it: distance(it, to), default=None)


def circled(game: Battle, ids: Iterable[int], loop: Sequence[Point]) -> list[int]:
    """Those inside a line drawn with a finger, or under it."""
    models = (game.models[it] for it in ids)
    return [
        it.id
        for it in models
        if encloses(loop, it.x, it.y) or any(distance(it, at) < it.radius + 25 for at in loop)
    ]


def standard(game: Battle, band: Sequence[int]) -> tuple[Point, tuple[float, float]]:
    """Where a band's pennant is planted, and the way that it flies: where it hides the least."""
    models = [game.models[it] for it in band]
    (x, y), (width, depth) = middle(models), game.setting.size
    lead = min(models, key=lambda it: distance(it, (x, y)))
    foe = nearest_foe(game, lead.side, (x, y))
    others = [it for it in game.models if it.in_play and distance(it, (x, y)) < 1400]
    places = []
    for dx, dy in ((0, -1), (0, 1), (-1, 0), (1, 0)):
        edge = max(
            models, key=lambda it: (it.x - x) * dx + (it.y - y) * dy - distance(it, (x, y)) / 2
        )
        at = edge.x + dx * edge.radius, edge.y + dy * edge.radius
        flag = at[0] + dx * 170, at[1] + dy * 170
        outside = not (110 < flag[0] < width - 110 and 110 < flag[1] < depth - 110)
        hidden = sum(distance(it, flag) < 170 for it in others)
        ahead = bool(foe and (foe.x - x) * dx + (foe.y - y) * dy > 0)
        places.append(((outside, hidden, distance(edge, (x, y)) // 250, ahead), at, (dx, dy)))
    return min(places)[1:]


def title(game: Battle, band: Sequence[int]) -> str:
    models = [game.models[it] for it in band]
    lead = next((it for it in models if it.unit.hero), models[0])
    return f"The band of {len(band)} with {lead.name}"
