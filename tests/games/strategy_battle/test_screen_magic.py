"""Spells, Monsters, Gríma and the ballista, by taps."""

import re

from hornburg.games.strategy_battle.armies.army import Entry
from hornburg.games.strategy_battle.content.lists import army_list
from hornburg.games.strategy_battle.content.scenario import EVIL
from hornburg.games.strategy_battle.rules.core.state import TRANSFIXED
from hornburg.games.strategy_battle.rules.special.saruman import DECEIVED
from hornburg.games.strategy_battle.screen.builder.profiles import profile
from hornburg.ui import join
from tests.games.strategy_battle.at_table import Commander
from tests.games.strategy_battle.kit import ARCHER, CAPTAIN, MAN, RIDER, fight, moves, play
from tests.games.strategy_battle.listed import TROLL, clash, field
from tests.support import loaded_dice
from tools.pictures.studio import page_of


def offered(table):
    return re.findall(r'data-choice="([^"]*)"', table.html)


def test_a_caster_reads_his_powers_moves_into_range_casts_and_is_resisted():
    game, shaman, hero = field("", ("uruk-hai-shaman", 5), (CAPTAIN, 20))
    shaman.might = hero.might = 0
    table = Commander(moves(game, EVIL))
    table.pick(shaman)
    table.press("Magic")
    assert "Transfix 5+, 12" in table.text
    assert "cast:0:transfix" not in offered(table)
    table.tap("act:step")
    table.ground(10, 44)
    table.press("Magic")
    table.send("choice", "cast:0:transfix")
    assert "1 Will 33% 2 Will 56% 3 Will 70%" in table.text
    with loaded_dice(5, 1, 4):
        table.send("choice", "dice:2")
        assert "Transfix, cast by Uruk-hai Shaman" in table.text
        assert "None 0% 1 Will 33%" in table.text
        table.send("choice", "dice:1")
    assert table.now(hero).marks & TRANSFIXED
    assert not table.has("sheet:magic")


def test_the_voice_needs_no_will_and_the_deceived_is_told_what_he_must_roll():
    game, saruman, hero = field(
        "army-of-the-white-hand", ("saruman+staff-broken", 5), (CAPTAIN, 20)
    )
    saruman.will = saruman.might = 0
    table = Commander(moves(game.copy(), EVIL))
    table.pick(saruman)
    table.press("Magic")
    assert {it.split(":")[0] for it in offered(table)} == {"voice"}
    saruman.will = 1
    DECEIVED.set(game, about=hero.id)
    play(moves(game, EVIL), "cast:0:transfix", dice=[4])
    assert "needs a 5 to resist" in Commander(game).text


def test_a_rend_at_cavalry_asks_which_part_and_a_failed_hurl_says_why_the_enemy_aims():
    game, troll, *_ = clash("", TROLL, RIDER, (MAN, 14))
    fight(game, troll, 1, 6, 1, 1, until="brutal")
    table = Commander(game)
    table.press("Rend…")
    assert {"rend:0:1:rider", "rend:0:1:mount"} <= set(offered(table))
    with loaded_dice(1, 1, 1):
        table.send("choice", "hurl:0:1")
    assert "failed its test: you aim" in table.text
    assert "<small>Intelligence</small>" in table.html


def test_a_tap_on_the_ballista_and_one_on_an_enemy_aim_it():
    crew = [("uruk-hai-siege-crew", *it) for it in ((10, 21.77), (7.77, 24), (12.23, 24))]
    game, engine, *_, man = field("", ("assault-ballista", 10, 24), *crew, (MAN, 10, 44))
    table = Commander(moves(game, EVIL))
    table.pick(engine)
    assert "Aim the ballista" in table.text
    table.pick(man)
    assert table.now(engine).facing == 12


def test_grima_sees_no_control_zones_and_is_warned_before_he_charges():
    game, grima, man = field("", ("grima+disguised", 10), (MAN, 13))
    table = Commander(moves(game, EVIL))
    table.pick(grima)
    assert '<path class="zone" d=""' in page_of(table)
    table.pick(man)
    assert "unmasks him" in table.text


def test_a_volleys_longer_range_is_drawn():
    game, archer, _ = field("defenders-of-helms-deep", (ARCHER, 10), (TROLL, 40))
    table = Commander(moves(game))
    table.pick(archer)
    assert "shoots 30" in page_of(table)


def test_a_profile_counts_no_shield_beside_a_bow_and_gives_a_casters_own_numbers():
    def shown(list_id, unit, *options):
        source = army_list(list_id)
        drawn = join(profile(source, source.units[unit], Entry(unit, 1, options)))
        return " ".join(re.sub("<[^>]*>", " ", drawn).split())

    assert "Defence 6" in shown("lurtzs-scouts", "lurtz", "shield")
    assert "Defence 5" in shown("ride-out", "rider-of-rohan")
    assert "Transfix Cast on 5+" in shown("army-of-gothmog", "mordor-orc-shaman")
    game, lurtz, _ = field("", ("lurtz+shield", 5), (MAN, 40))
    table = Commander(moves(game, EVIL))
    table.send("sheet", f"profile:{lurtz.id}")
    assert "Defence 6" in table.text
