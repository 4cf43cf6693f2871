"""From the sketch to borders: regions grow over a grid, whose seams become wandering lines."""

import heapq
import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from tools.middle_earth.sketch import HEARTS, HEIGHT, RANGES, WATERS, WIDTH, Point

WATER, PEAKS, BEYOND = "water", "peaks", "beyond"
CELL = 4
COLUMNS, ROWS = WIDTH // CELL, HEIGHT // CELL
Cell = tuple[int, int]
Grid = dict[Cell, str]
Neighbours = Mapping[str, Sequence[str]]
SIDES = ((1, 0), (0, 1), (-1, 0), (0, -1))


class Border(NamedTuple):
    """A line from one meeting of three grounds to the next."""

    left: str
    right: str
    points: list[Point]


def noise(x: float, y: float, salt: int) -> float:
    """Smooth and repeatable, between -1 and 1, changing over about one unit."""

    def corner(i: int, j: int) -> float:
        n = (i * 374761393 + j * 668265263 + salt * 1442695041) & 0xFFFFFFFF
        n = (n ^ n >> 13) * 1274126177 & 0xFFFFFFFF
        return (n ^ n >> 16) / 0x7FFFFFFF - 1

    i, j = math.floor(x), math.floor(y)
    u, v = (t * t * (3 - 2 * t) for t in (x - i, y - j))
    top = corner(i, j) * (1 - u) + corner(i + 1, j) * u
    return top * (1 - v) + (corner(i, j + 1) * (1 - u) + corner(i + 1, j + 1) * u) * v


def middle(cell: Cell) -> Point:
    return (cell[0] + 0.5) * CELL, (cell[1] + 0.5) * CELL


def cell_at(x: float, y: float) -> Cell:
    return int(x // CELL), int(y // CELL)


def disc(x: float, y: float, radius: float) -> Iterator[Cell]:
    (left, top), (right, bottom) = cell_at(x - radius, y - radius), cell_at(x + radius, y + radius)
    for i in range(max(0, left), min(COLUMNS, right + 1)):
        for j in range(max(0, top), min(ROWS, bottom + 1)):
            if math.dist(middle((i, j)), (x, y)) <= radius:
                yield i, j


def _wilds() -> Grid:
    grid: Grid = {}
    for line in RANGES:
        for start, end in pairwise(line):
            for n in range(25):
                x, y, half = (a + (b - a) * n / 24 for a, b in zip(start, end, strict=True))
                grid.update(dict.fromkeys(disc(x, y, half), PEAKS))
    for shore in WATERS:
        for j in range(ROWS):
            y = (j + 0.5) * CELL + 0.01
            crossings = sorted(
                ax + (y - ay) * (bx - ax) / (by - ay)
                for (ax, ay), (bx, by) in pairwise([*shore, shore[0]])
                if (ay < y) != (by < y)
            )
            for west, east in zip(crossings[::2], crossings[1::2], strict=True):
                for i in range(max(0, round(west / CELL)), min(COLUMNS, round(east / CELL))):
                    grid[i, j] = WATER
    return grid


def grow(neighbours: Neighbours) -> Grid:
    """Each region spreads from its heart and from a spoke towards each of its neighbours.

    The spokes make neighbours meet. Wherever two others would meet, a ridge rises between them.
    """
    grid = _wilds()
    front: list[tuple[float, Cell, str, Point, float]] = []
    for region, (x, y) in HEARTS.items():
        front.append((-14.0, cell_at(x, y), region, (x, y), -14.0))
        for other in neighbours[region]:
            for n in range(1, 10):
                at = x + (HEARTS[other][0] - x) * n / 20, y + (HEARTS[other][1] - y) * n / 20
                front.append((0.0, cell_at(*at), region, at, 0.0))
    heapq.heapify(front)
    while front:
        _, (i, j), region, seed, lead = heapq.heappop(front)
        if (i, j) in grid:
            continue
        grid[i, j] = region
        for di, dj in SIDES:
            near = i + di, j + dj
            if near not in grid and 0 <= near[0] < COLUMNS and 0 <= near[1] < ROWS:
                far = math.dist(middle(near), seed) + lead
                heapq.heappush(front, (far, near, region, seed, lead))
    for i in range(COLUMNS):
        for j in range(ROWS):
            grid.setdefault((i, j), PEAKS)
    clashes = [
        (i, j)
        for (i, j), region in grid.items()
        if region in HEARTS
        for other in (grid.get((i + di, j + dj), BEYOND) for di in (-2, 0, 2) for dj in (-2, 0, 2))
        if other in HEARTS and other != region and other not in neighbours[region]
    ]
    for clash in sorted(set(clashes)):
        grid.update({cell: PEAKS for cell in disc(*middle(clash), 7) if grid[cell] != WATER})
    _drop_islets(grid)
    return grid


def _drop_islets(grid: Grid) -> None:
    """A scrap cut off from its region's heart becomes rock."""
    joined = {cell_at(*heart) for heart in HEARTS.values()}
    edge = list(joined)
    while edge:
        i, j = edge.pop()
        for di, dj in SIDES:
            near = i + di, j + dj
            if near not in joined and grid.get(near) == grid[i, j]:
                joined.add(near)
                edge.append(near)
    grid.update({c: PEAKS for c, ground in grid.items() if ground in HEARTS and c not in joined})


def borders(grid: Grid) -> list[Border]:
    """Every seam of the grid, smoothed and set wandering."""
    seams: dict[Cell, dict[Cell, tuple[str, str]]] = defaultdict(dict)
    for i in range(COLUMNS + 1):
        for j in range(ROWS + 1):
            here = grid.get((i, j), BEYOND)
            for end, left, right in (
                ((i + 1, j), grid.get((i, j - 1), BEYOND), here),
                ((i, j + 1), here, grid.get((i - 1, j), BEYOND)),
            ):
                if left != right:
                    seams[i, j][end] = left, right
                    seams[end][i, j] = right, left
    knots = {corner for corner, ways in seams.items() if len(ways) > 2}
    knots |= {(0, 0), (COLUMNS, 0), (0, ROWS), (COLUMNS, ROWS)}
    found = []
    for start in [*sorted(knots), *sorted(seams)]:
        while seams[start]:
            line = [start]
            left, right = next(iter(seams[start].values()))
            while len(line) == 1 or (line[-1] not in knots and line[-1] != start):
                onward = next(iter(seams[line[-1]]))
                del seams[line[-1]][onward], seams[onward][line[-1]]
                line.append(onward)
            found.append(Border(left, right, _wander(line, {left, right})))
    return found


def _wander(corners: list[Cell], grounds: set[str]) -> list[Point]:
    points: list[Point] = [(i * CELL, j * CELL) for i, j in corners]
    if BEYOND in grounds:
        return [_warp(points[0]), _warp(points[-1])]
    points = smooth(points, 3 if WATER in grounds else 14)
    kept = [points[0]]
    for point in points[1:-1]:
        if math.dist(point, kept[-1]) > 4.5 and math.dist(point, points[-1]) > 3:
            kept.append(point)
    if WATER in grounds:
        kept[1:] = [
            (x + 3.4 * noise(x / 11, y / 11, 5), y + 3.4 * noise(x / 11, y / 11, 6))
            for x, y in kept[1:]
        ]
    return [_warp(point) for point in [*kept, points[-1]]]


def smooth(points: list[Point], passes: int) -> list[Point]:
    for _ in range(passes):
        inner = [
            ((a[0] + b[0] + c[0]) / 3, (a[1] + b[1] + c[1]) / 3)
            for a, b, c in zip(points, points[1:], points[2:], strict=False)
        ]
        points = [points[0], *inner, points[-1]]
    return points


def _warp(point: Point) -> Point:
    """One gentle distortion of the whole sheet, so that no two lines come to cross."""
    x, y = point
    hold = min(1, min(x, y, WIDTH - x, HEIGHT - y) / 30)
    dx, dy = (6 * noise(x / 46, y / 46, n) + 2.2 * noise(x / 17, y / 17, n + 2) for n in (1, 2))
    return round(x + hold * dx), round(y + hold * dy)


def rings(lines: Sequence[Border], grounds: set[str]) -> list[list[Point]]:
    """The closed outlines of some grounds taken together."""
    pieces = [
        points if left in grounds else points[::-1]
        for left, right, points in lines
        if (left in grounds) != (right in grounds)
    ]
    closed = []
    while pieces:
        ring = list(pieces.pop())
        while ring[-1] != ring[0]:
            onward = next(piece for piece in pieces if piece[0] == ring[-1])
            pieces.remove(onward)
            ring += onward[1:]
        closed.append(ring)
    return closed


def anchor(region: str, outline: Sequence[Point]) -> Point:
    """The roomiest spot near the region's heart."""
    x, y = HEARTS[region]
    spots = [(x + dx, y + dy) for dx in range(-24, 25, 3) for dy in range(-24, 25, 3)]

    def room(spot: Point) -> float:
        walls = sorted(math.dist(spot, point) for point in outline)
        return sum(walls[:12]) / 12 - 0.15 * math.dist(spot, (x, y))

    x, y = max(spots, key=room)
    return x, y - 4  # The name hangs below it.


def course(lines: Sequence[Border], waypoints: Sequence[Point]) -> list[Point]:
    """The shortest way along borders past each waypoint in turn."""
    ways: dict[Point, list[Point]] = defaultdict(list)
    for left, right, points in lines:
        if not {left, right} & {WATER, BEYOND}:
            for a, b in pairwise(points):
                ways[a].append(b)
                ways[b].append(a)
    stops = [min(ways, key=lambda point: math.dist(point, stop)) for stop in waypoints]
    route = [stops[0]]
    for stop in stops[1:]:
        front, seen = [(0.0, [route[-1]])], set()
        while front[0][1][-1] != stop:
            far, way = heapq.heappop(front)
            if way[-1] not in seen:
                seen.add(way[-1])
                for onward in ways[way[-1]]:
                    heapq.heappush(front, (far + math.dist(way[-1], onward), [*way, onward]))
        for point in front[0][1][1:]:
            # A waypoint up a side border would make the river double back.
            route = route[: route.index(point) + 1] if point in route else [*route, point]
    return route
