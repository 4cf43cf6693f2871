"""The computer with the spells, Monsters and special rules of the army lists."""

import pytest

from hornburg.games.strategy_battle.content.profiles import profile_ids, profile_of
from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD
from hornburg.games.strategy_battle.opponent.knacks import MOMENTS
from hornburg.games.strategy_battle.opponent.powers import WORTHS
from hornburg.games.strategy_battle.rules.core.geometry import gap
from hornburg.games.strategy_battle.rules.core.state import ACTED
from hornburg.games.strategy_battle.rules.heroes import magic
from hornburg.games.strategy_battle.rules.move import activation
from hornburg.games.strategy_battle.rules.special.isengard import _take_a_head
from hornburg.games.strategy_battle.rules.turn.once import ONCE, use_once
from tests.games.strategy_battle.kit import (
    LANCER,
    MAN,
    ORC,
    URUK,
    asks,
    declare,
    engage,
    fight,
    moves,
    place,
    run,
    table,
)
from tests.games.strategy_battle.points_kit import deployed, lose
from tests.games.strategy_battle.test_opponent import OPEN, let, pick
from tests.games.strategy_battle.test_opponent_heroes import hint
from tests.games.strategy_battle.test_opponent_points import MEN, URUKS, lines, turn
from tests.games.strategy_battle.test_sieges import CHARGE, TORCH

TROLL = "isengard-troll"


def test_every_power_has_a_worth():
    assert {it for each in profile_ids() for it in profile_of(each).powers} == set(WORTHS)


def test_saruman_stops_the_great_hero_who_is_about_to_charge_and_not_the_nearest_man():
    models = ("saruman", 10, 30), (URUK, 14, 30), (MAN, 17, 33), ("eomer@firefoot", 22, 30)
    game, *_, eomer = table(*models, scenario=OPEN)
    game.models[1].marks |= ACTED
    game.choose(pick(moves(game, EVIL), "strong"))
    assert pick(game, "strong") == f"at:{eomer.id}" and "Éomer" in hint(game)


def test_a_hero_spends_will_against_a_blast_that_would_unhorse_him_but_not_against_a_curse():
    game, saruman, king = table(("saruman", 10, 30), ("eomer@firefoot", 20, 30), scenario=OPEN)
    run(game, magic.resist(GOOD, saruman.id, "sorcerous-blast", king.id, 5))
    assert int(pick(game)[-1]) >= 2
    game, saruman, man = table(("saruman", 10, 30), ("aldor", 20, 30), scenario=OPEN)
    assert pick(run(game, magic.resist(GOOD, saruman.id, "curse", man.id, 6))) == "dice:0"


def test_a_shaman_keeps_fury_for_when_the_army_wavers_and_never_spends_his_last_will_on_it():
    game = lines(deployed("to-the-death", MEN, (["uruk-hai-shaman", "11*" + URUK],)), 46, 10)
    shaman = game.on_board(EVIL)[0]
    for it in game.on_board(EVIL)[1:]:
        it.marks |= ACTED
    assert not pick(moves(game, EVIL)).startswith("cast")
    for it in game.on_board(EVIL)[7:]:
        it.where = "slain"
    assert pick(moves(game, EVIL)) == f"cast:{shaman.id}:fury"
    shaman.will = 1
    assert not pick(moves(game, EVIL)).startswith("cast")


def test_a_caster_out_of_range_walks_up_and_then_casts():
    game, gandalf, _ = table(("gandalf@shadowfax", 4, 30), (URUK, 24, 30), scenario=OPEN)
    game.notes["terrifying-aura"] = {gandalf.id: 1}
    game.choose(pick(moves(game)))
    assert pick(game) == f"cast:{gandalf.id}:sorcerous-blast"


def test_a_troll_rends_a_dwarf_in_armour_and_simply_strikes_a_crowd():
    game, troll, gimli = table((TROLL, 10, 30), ("gimli", 11.68, 30), scenario=OPEN)
    engage(troll, gimli)
    fight(game, troll, 1, 1, 1, 6, 6, 6, until="brutal")
    assert pick(game).startswith("rend") and "armour" in hint(game)
    game, troll, *men = table((TROLL, 10, 30), (MAN, 11.68, 30), (MAN, 8.32, 30), scenario=OPEN)
    engage(troll, *men)
    fight(game, troll, 1, 1, 6, 6, 6, until="brutal")
    assert pick(game) == "strikes"


def test_the_palantir_is_kept_until_many_charges_hang_on_priority():
    def asked(x):
        riders = [(LANCER, x, 26 + 2 * it) for it in range(6)]
        game, *_ = table(*riders, *((URUK, 10, 26 + 2 * it) for it in range(6)), scenario=OPEN)
        return pick(run(game, use_once(EVIL, "palantir")))

    assert (asked(30), asked(15)) == ("pass", "use:palantir")


def test_grima_keeps_at_theodens_ear():
    models = ("grima+disguised", 10, 30), ("theoden", 19, 30), ("eomer", 8, 34), (ORC, 40, 10)
    game, grima, king, *_ = table(*models, scenario=OPEN)
    let(moves(game, EVIL))
    assert gap(grima, king) <= 600 and not grima.foes


def test_a_trolls_drum_is_beaten_on_the_way_to_the_fight():
    game = lines(deployed("to-the-death", MEN, ([*URUKS[0], TROLL + "+isengard-drum"],)), 46, 4)
    place(game, game.on_board(EVIL)[-1], 24, 7)
    game.priority = GOOD
    declare(game, "move")
    assert pick(game).endswith("march:free") and "drum" in hint(game)


def test_in_a_broken_army_the_hero_moves_first_for_his_stand_fast():
    game = lines(deployed("to-the-death", MEN, URUKS), 40, 4)
    lose(game, GOOD, 7)
    game.broken.append(GOOD)
    general = place(game, game.general(GOOD), 28, 43)
    assert pick(moves(game)).split(":")[1] == str(general.id)


def test_heroic_resolve_is_called_when_a_broken_armys_hero_would_be_charged_first():
    good = (["eowyn+general", "24*warrior-of-rohan"],)
    game = deployed("to-the-death", good, URUKS)
    lose(game, GOOD, 13)
    lines(game, 28, 24)
    place(game, game.general(GOOD), 24, 29.1)
    game.broken, game.priority = [GOOD], EVIL
    assert "resolve" in pick(declare(game, "move"))


def test_a_demolition_team_carries_its_charge_at_the_enemy_in_the_open():
    evil = (["uruk-hai-captain+general", CHARGE, "2*uruk-hai-engineer", TORCH],)
    game = lines(deployed("to-the-death", MEN, evil), 30, 2)
    charge, *_, torch = team = game.models[-4:]
    for it, at in zip(team, ((24, 10), (23, 10), (25, 10), (24, 9)), strict=True):
        place(game, it, *at)
    turn(game, EVIL, "normal")
    assert asks(game) is None and charge.y > 1500 and gap(torch, charge) <= 5


def test_every_rule_that_is_used_once_has_its_moment():
    assert set(MOMENTS) == set(ONCE)


@pytest.mark.parametrize("name", ["time-of-the-orc", "horn", "death", "look-to-the-sun"])
def test_a_rule_that_is_used_once_is_kept_until_the_armies_meet(name):
    def asked(x):
        riders = [("theoden@horse", x, 24), *((LANCER, x, 26 + 2 * it) for it in range(6))]
        game, king, *rest = table(*riders, *((URUK, 10, 24 + 2 * it) for it in range(7)))
        game.priority = EVIL
        for ours, theirs in zip((king, *rest[:2]), rest[6:], strict=False) if x < 20 else ():
            engage(ours, theirs)
        return pick(run(game, use_once(GOOD, name)))

    assert (asked(40), asked(11.3)) == ("pass", f"use:{name}")


def ugluks(count):
    """Uglúk, an Orc at his elbow, and so many Uruk-hai about him who are going to fight."""
    uruks = [(URUK, 6 + it % 7 * 1.2, 42.5 - it // 7 * 1.2) for it in range(count)]
    return table(("ugluk", 10), (ORC, 11.2), (MAN, 8, 39), (MAN, 12, 39), *uruks, scenario=OPEN)


def test_ugluk_kills_an_orc_only_when_many_uruk_hai_would_gain_by_it():
    for count, survives in ((2, True), (14, False)):
        game, _, orc, *_ = ugluks(count)
        moves(game, EVIL).choose(pick(game, "strong"))
        assert orc.in_play == survives


def test_ugluk_takes_a_head_to_hold_a_crowd_that_his_own_test_would_not():
    far = [(ORC, 18, 38 + it * 1.1) for it in range(8)]
    game, *_ = table(("ugluk", 10), (ORC, 11.2), (MAN, 40), *far, scenario=OPEN)
    assert pick(run(game, _take_a_head(EVIL, 0, activation.go_on()))) == "behead:1"
