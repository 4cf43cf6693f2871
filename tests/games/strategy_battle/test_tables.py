"""Ready-made and generated tables, measured with the rules' own geometry."""

import zlib
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hornburg.games.strategy_battle.content.scenario import Scenario
from hornburg.games.strategy_battle.content.terrain import (
    BARRIERS,
    DIFFICULT,
    MARKINGS,
    SOLID,
)
from hornburg.games.strategy_battle.rules.core.geometry import grazes, near
from hornburg.games.strategy_battle.screen.art.battlefield import battlefield
from hornburg.games.strategy_battle.tables import (
    MARKER_PLACES,
    READY_MADE,
    SEEDS,
    generate,
    landmarks,
    table_for,
)
from hornburg.kernel import BadSetUp

HORSE, MUMAK, MARKER = 79, 315, 49
EFFECT = {"ruin": "house", "hedge": "fence"}


def reached(table, kinds, radius, step=100):
    """The points of a grid to which a base can go from the middle without touching these kinds."""
    size = 4800 // step
    shut = set()
    for shape in (it.shape for it in table.pieces if it.kind in kinds):
        west, north, east, south = shape.bounds
        for x in range((west - radius) // step, (east + radius) // step + 2):
            for y in range((north - radius) // step, (south + radius) // step + 2):
                if near(shape, x * step, y * step, radius):
                    shut.add((x, y))
    found = [(size // 2, size // 2)]
    shut.update(found)
    for x, y in found:
        for to in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if to not in shut and radius <= min(to) * step and max(to) * step <= 4800 - radius:
                shut.add(to)
                found.append(to)
    return {(x * step, y * step) for x, y in found}


def check(table):
    pieces = [it for it in table.pieces if it.kind not in MARKINGS]
    as_seen = Counter((EFFECT.get(k, k), s.bounds, s.box, high) for k, s, high in pieces)
    turned = Counter(
        (kind, tuple(4800 - it for it in (e, s, w, n)), box, high)
        for kind, (w, n, e, s), box, high in as_seen.elements()
    )
    assert as_seen == turned, "both sides face the same ground"

    hindering = SOLID | BARRIERS | DIFFICULT | {"river"}
    for at in MARKER_PLACES:
        assert not any(near(it.shape, *at, MARKER) for it in pieces if it.kind in hindering), at
    assert set(MARKER_PLACES) <= reached(table, hindering, HORSE, 50), "a horse gallops to each"

    lanes = reached(table, SOLID | {"wood", "river"}, MUMAK, 50)
    for axis in (0, 1):
        assert min(it[axis] for it in lanes) <= 400 and max(it[axis] for it in lanes) >= 4400

    named = [table.pieces[it].shape.bounds for it in landmarks(table.pieces)]
    for axis in (0, 1):
        assert sum(it[axis + 2] <= 2400 for it in named) >= 4, "Fog of War has pieces to pick"
        assert sum(it[axis] >= 2400 for it in named) >= 4

    solids = [it.shape for it in pieces if it.kind in SOLID]
    for way in (it.shape for it in table.pieces if it.kind == "road"):
        assert not any(grazes(it, *way[:4], way.r) for it in solids), "nothing stands in a road"
    dry = [it.shape.bounds for it in pieces if it.kind != "river"]
    assert all(min(it) >= 0 and max(it) <= 4800 for it in dry)
    assert len(table.pieces) <= 80


@pytest.mark.parametrize("key", READY_MADE)
def test_a_ready_made_table_is_fair_and_open(key):
    table = table_for(key)
    check(table)
    assert "sbg-turf" in battlefield(Scenario(soil=table.soil, pieces=table.pieces))


@settings(max_examples=8, derandomize=True, deadline=None)
@given(st.integers(0, SEEDS - 1))
def test_a_generated_table_is_fair_and_open(seed):
    check(generate(seed))


@pytest.mark.soak
def test_a_thousand_generated_tables_are_fair_and_open():
    for seed in range(1000):
        check(generate(seed))


def test_tables_are_save_format():
    """A link may hold only a table's id or seed. To change a table, add one with a new id."""
    tables = [table_for(it)[1:] for it in ("westfold", "entwade", "fangorn", "wold", "pelennor")]
    tables += [
        table_for(it)[1:]
        for it in ("dunharrow", *({"seed": n} for n in range(12)), {"seed": SEEDS - 1})
    ]
    plain = [(soil, [(k, *s, high) for k, s, high in pieces]) for soil, pieces, _ in tables]
    assert zlib.crc32(repr(plain).encode()) == 4290671876


@pytest.mark.parametrize(
    "key", ["", "mordor", 7, [1], {}, *({"seed": it} for it in (-1, SEEDS, True, 1.0))]
)
def test_what_is_no_table_is_refused(key):
    with pytest.raises(BadSetUp, match="A table is"):
        table_for(key)
