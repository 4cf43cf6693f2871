"""Finding the way across a whole board: round houses, by the ford, or by stairs and gates."""

from functools import lru_cache

from hornburg.games.strategy_battle.content.terrain import COMPASS, Point, Shape
from hornburg.games.strategy_battle.rules.core.geometry import along, grazes, length, near
from hornburg.games.strategy_battle.rules.ground.field import Field, between

FAR = 1_000_000


def _clear(field: Field, a: Point, b: Point, radius: int = 40) -> bool:
    return not any(
        grazes(it.shape, *a, *b, radius) for it in between(field.obstacles, *a, *b, radius)
    )


def _distance(a: Point, b: Point) -> int:
    return length(a[0] - b[0], a[1] - b[1])


def _village_points(field: Field) -> list[Point]:
    """The corners of houses and the ends of fences."""
    return [
        (x, y)
        for it in field.obstacles
        if it.shape.box or it in field.barriers
        for x in (it.west - 110, it.east + 110)
        for y in (it.north - 110, it.south + 110)
    ]


def _fortress_points(field: Field) -> list[Point]:
    points = [(x, y) for x in (1700, 2250, 2550) for y in (2700, 3300, 3900, 4500)]
    points += [(2240, 2470), (1950, 2130), (2600, 2300), (2100, 1600), (1400, 2300)]
    for radius in (1000, 1740, 2210, 2520):
        for step in range(12):
            (ax, ay), (bx, by) = COMPASS[step : step + 2]
            if step % 2 or step in (2, 6):
                points.append(along(0, 0, ax + bx, ay + by, radius))
    for kind, corners, _, _ in field.platforms:
        if kind == "stairs":
            head, foot = (
                ((a[0] + b[0]) // 2, (a[1] + b[1]) // 2) for a, b in (corners[:2], corners[2:])
            )
            dx, dy = head[0] - foot[0], head[1] - foot[1]
            points += [along(*head, dx, dy, 90), along(*foot, -dx, -dy, 70)]
    return points


@lru_cache(maxsize=8)
def _network(field: Field) -> tuple[list[Point], list[list[int]]]:
    """Waypoints, and the length of the shortest walk between each two."""
    points = _fortress_points(field) if len(field.platforms) > 2 else _village_points(field)
    points = [it for it in points if field.has_room(*it, 49)]
    walks = [[FAR] * len(points) for _ in points]
    for i, a in enumerate(points):
        for j, b in enumerate(points[: i + 1]):
            if _distance(a, b) < 1300 and _clear(field, a, b):
                walks[i][j] = walks[j][i] = _distance(a, b)
    for via, onward in enumerate(walks):
        for row in walks:
            first = row[via]
            if first < FAR:
                row[:] = [
                    a if a <= first + b else first + b for a, b in zip(row, onward, strict=True)
                ]
    return points, walks


def _in_view(field: Field, points: list[Point], at: Point, most: int) -> list[int]:
    order = sorted(
        range(len(points)),
        key=lambda it: (points[it][0] - at[0]) ** 2 + (points[it][1] - at[1]) ** 2,
    )
    return [it for it in order[:most] if _clear(field, at, points[it])]


def way_round(field: Field, start: Point, goal: Point, radius: int) -> Point:
    """The goal, or the nearer shoulder of a tent or a rock that stands close before it."""
    for it in between(field.solids, *start, *goal, radius):
        shape, (x, y) = it.shape, it.shape.centre
        is_round = not shape.box and shape.r >= 100 and (shape.x1, shape.y1) == (x, y)
        is_close = near(shape, *start, 300) and not near(shape, *goal, 2 * radius)
        if is_round and is_close and grazes(shape, *start, *goal, radius // 2):
            dx, dy = goal[0] - start[0], goal[1] - start[1]
            side = 1 if (start[0] - x) * -dy + (start[1] - y) * dx > 0 else -1
            return along(x, y, -side * dy, side * dx, shape.r + radius + 40)
    return goal


def _by_the_ford(field: Field, ford: Shape, start: Point, goal: Point) -> tuple[Point, int]:
    """First to the bank before it, and once in line with it, across."""
    is_upright = field.water[0].shape.x1 == ford.x1 and field.water[0].shape.x2 == ford.x2
    turn = 1 if is_upright else -1
    (x, y), (far_x, far_y) = start[::turn], goal[::turn]
    (west, north), (east, south) = ford[:2][::turn], ford[2:4][::turn]
    lane = min(max(y, north + 70), south - 70)
    if lane == y:
        bank = east + 100 if far_x > x else west - 100
    else:
        bank = west - 50 if 2 * x < west + east else east + 50
    point = (bank, lane) if is_upright else (lane, bank)
    return point, _distance(start, goal) + abs(lane - y) + abs(lane - far_y) // 2


def next_point(field: Field, start: Point, goal: Point) -> tuple[Point, int]:
    """Where to head for now, and the whole distance; FAR if walls shut the goal off."""
    direct = _distance(start, goal)
    wet = not field.in_water(*start) and any(
        grazes(it.shape, *start, *goal, 1) for it in field.water
    )
    fords = [it.shape for it in field.pieces if it.kind == "ford" and it.shape.box] if wet else []
    if fords:
        ways = (_by_the_ford(field, it, start, goal) for it in fords)
        return min(ways, key=lambda it: it[1])
    village = any(it.kind == "house" for it in field.solids)
    if not (village or len(field.platforms) > 2) or _clear(field, start, goal, 10):
        return goal, direct
    points, walks = _network(field)
    ends = [(it, _distance(points[it], goal)) for it in _in_view(field, points, goal, 6)]
    best = goal, FAR
    for first in _in_view(field, points, start, 9):
        step = _distance(start, points[first])
        rest = min((walks[first][it] + last for it, last in ends), default=FAR)
        # Of equal ways, the one whose first waypoint is furthest wastes least of the Move.
        total = step * 19 // 20 + rest
        if step > 30 and total < best[1]:
            best = points[first], total
    return best
