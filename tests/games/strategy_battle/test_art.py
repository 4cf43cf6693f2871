"""The figures and the ground."""

import re
from xml.etree import ElementTree

import pytest

import hornburg
from hornburg.games.strategy_battle.content.profiles import profile_ids
from hornburg.games.strategy_battle.content.scenario import built_in
from hornburg.games.strategy_battle.rules.core.traits import UNIQUE
from hornburg.games.strategy_battle.rules.core.units import UNITS
from hornburg.games.strategy_battle.screen.art import figures
from hornburg.games.strategy_battle.screen.art.battlefield import battlefield
from hornburg.games.strategy_battle.screen.art.miniatures.likeness import COATS, LIKENESSES
from hornburg.games.strategy_battle.screen.art.sketch import sketch
from tests.games.strategy_battle import kit
from tests.games.strategy_battle.at_table import Commander, staged
from tests.games.strategy_battle.kit import MAN, ORC, RIDER
from tools.pictures.studio import page_of

SCENARIOS = hornburg.catalog()["strategy-battle"]


def test_every_profile_can_be_drawn_and_no_named_hero_looks_like_another():
    drawn = {it: figures.figure(it) for it in profile_ids()}
    for name, svg in drawn.items():
        ElementTree.fromstring(f"<g>{svg}{figures.from_afar(name)}</g>")
        if UNIQUE in UNITS[name].has:
            assert name in LIKENESSES
            assert list(drawn.values()).count(svg) == 1, name
    assert {*LIKENESSES, *COATS} <= set(drawn)


def test_a_part_that_is_misspelt_is_named():
    with pytest.raises(ValueError, match="horsetial"):
        sketch("horsetial")


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_a_table_defines_all_that_it_stamps_once_and_opens_close_up(scenario):
    table = Commander(kit.new(scenario))
    page = page_of(table)
    defined = re.findall(r' id="(sbg-[^"]*)"', page)
    assert len(defined) == len(set(defined))
    assert set(re.findall(r"url\(#(sbg-[^)]*)\)", page)) <= set(defined)
    if table.asked == "deploy":
        assert max(table.screen.camera.box[2:]) < 2600


def test_the_rules_pages_maps_share_no_id():
    maps = "".join(battlefield(built_in(it), plain=True) for it in SCENARIOS)
    defined = re.findall(r' id="([^"]*)"', maps)
    assert len(defined) == len(set(defined))


def test_a_figure_stands_before_those_north_of_it_and_faces_its_enemy():
    game, south, north, orc = staged((MAN, 20, 44.6), (MAN, 20.9, 44.1), (ORC, 10, 40))
    page = page_of(Commander(kit.moves(game)))
    assert re.findall(r'<g id="m(\d)"', page) == [str(it.id) for it in (orc, north, south)]
    assert re.findall(r'class="figure"[^>]*scale\((-?1) ', page) == ["1", "-1", "-1"]


def test_a_rider_who_dismounts_is_drawn_on_foot():
    game, rider, *_ = staged((RIDER, 10), (MAN, 30), (ORC, 40))
    table = Commander(kit.moves(game))
    table.send("choice", f"dismount:{rider.id}")
    while table.now(rider).mount:
        table.send(*table.hooks("choice")[0])
    page = page_of(table)
    key = re.search(f'id="m{rider.id}".*?class="figure"[^>]*#(sbg-[^)]*)', page)[1]
    assert key.endswith("--")
    assert f'<marker id="{key}"' in page
