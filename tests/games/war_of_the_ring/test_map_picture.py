"""The map as shipped says the same as the rules about which regions are adjacent."""

import json
import math
import re
from collections import defaultdict
from importlib.resources import files
from itertools import pairwise

import pytest

from hornburg.games.war_of_the_ring.content.regions import ADJACENT, COAST, REGIONS

SCREEN = files("hornburg.games.war_of_the_ring") / "screen"
PICTURE = (SCREEN / "map.svg").read_text(encoding="utf-8")
SHAPES = json.loads((SCREEN / "regions.json").read_text(encoding="utf-8"))
WIDTH, HEIGHT = map(int, re.search(r'viewBox="0 0 (\d+) (\d+)"', PICTURE).groups())


def strokes(data):
    for stroke in data.split("M")[1:]:
        x, y, *moves = map(int, re.findall(r"-?\d+", stroke))
        points = [(x, y)]
        for dx, dy in zip(moves[::2], moves[1::2], strict=True):
            points.append((points[-1][0] + dx, points[-1][1] + dy))
        yield points


def edges(data):
    return {frozenset(pair) for points in strokes(data) for pair in pairwise(points)}


def drawn(style):
    return edges(re.search(f'class="m-{style}" d="([^"]+)"', PICTURE)[1])


EDGES = {region: edges(outline) for region, (_, _, outline) in SHAPES.items()}
OWNERS = defaultdict(set)
for _region, _edges in EDGES.items():
    for _edge in _edges:
        OWNERS[_edge].add(_region)


def test_shapes_share_a_border_exactly_where_regions_are_adjacent():
    assert SHAPES.keys() == REGIONS.keys()
    for region in REGIONS:
        touching = set().union(*(OWNERS[edge] for edge in EDGES[region])) - {region}
        assert touching == set(ADJACENT[region]), region


def test_every_open_border_is_long_enough_to_see():
    lengths = {
        (region, other): sum(math.dist(*edge) for edge in EDGES[region] & EDGES[other])
        for region in REGIONS
        for other in ADJACENT[region]
    }
    assert {pair: round(length) for pair, length in lengths.items() if length < 20} == {}


def test_the_picture_draws_the_open_borders_and_no_others():
    assert drawn("border") == {edge for edge, owners in OWNERS.items() if len(owners) == 2}


def test_every_other_edge_is_mountain_or_shore_or_the_rim_of_the_map():
    closed = drawn("rock") | drawn("coast")
    for edge, owners in OWNERS.items():
        on_rim = all(x in (0, WIDTH) or y in (0, HEIGHT) for x, y in edge)
        assert (len(owners) == 1) == (edge in closed or on_rim), owners


def test_regions_that_are_not_adjacent_keep_well_apart():
    squares = defaultdict(list)
    for region in REGIONS:
        for x, y in set().union(*EDGES[region]):
            squares[x // 10, y // 10].append((region, (x, y)))
    close = {
        (region, other)
        for (i, j), points in squares.items()
        for region, point in points
        for square in ((i + a, j + b) for a in (-1, 0, 1) for b in (-1, 0, 1))
        for other, near in squares.get(square, ())
        if other != region and other not in ADJACENT[region] and math.dist(point, near) < 10
    }
    assert close == set()


def test_coastal_regions_lie_on_the_shore():
    shore = drawn("coast")
    assert [region for region in COAST if not EDGES[region] & shore] == []


@pytest.mark.parametrize("region", REGIONS)
def test_a_region_has_room_for_its_army(region):
    x, y, _ = SHAPES[region]
    crossings = sum(
        (ay > y) != (by > y) and x < ax + (y - ay) * (bx - ax) / (by - ay)
        for (ax, ay), (bx, by) in EDGES[region]
    )
    assert crossings % 2 == 1
    assert min(math.dist((x, y), point) for edge in EDGES[region] for point in edge) >= 28
