"""When Heroic Actions may be declared, when they are lost, and a Broken army's Heroes."""

import pytest

from hornburg.games.strategy_battle.content.scenario import EVIL
from hornburg.games.strategy_battle.rules import queries
from hornburg.games.strategy_battle.rules.core.geometry import gap
from hornburg.games.strategy_battle.rules.core.state import (
    AIMING,
    BALKED,
    DAZED,
    MARCHING,
    TRANSFIXED,
)
from hornburg.games.strategy_battle.rules.heroes import heroics
from tests.games.strategy_battle.kit import (
    ARCHER,
    CAPTAIN,
    MAN,
    ORC,
    ORC_CAPTAIN,
    SIEGE,
    URUK,
    add,
    asks,
    dead,
    declare,
    engage,
    fight,
    kill,
    moves,
    play,
    refused,
    table,
)
from tests.games.strategy_battle.test_fighting import duel
from tests.games.strategy_battle.test_heroics import move_phase
from tests.support import events, offered


def test_with_me_is_cancelled_when_its_hero_flees():
    game, hero, man, _ = table((CAPTAIN, 10), (MAN, 8), (ORC, 40))
    game.broken, hero.might, hero.will = [hero.group], 1, 0
    play(move_phase(game), "heroic:0:move:might", "call:0", dice=[1, 1])
    assert (dead(hero), game.to_act, game.called) == (True, EVIL, [])
    assert (man.leaders, man.marks, events(game, "heroic-lost")) == ((), 0, [(0, "move")])
    play(game, "end")
    assert offered(game) == {"activate:1", "end"}


def test_at_the_double_is_cancelled_when_its_hero_drowns():
    game, hero, man, _ = table(
        (CAPTAIN, 22, 10), (MAN, 18, 10), (ORC, 2, 40), scenario="the-fords-of-isen"
    )
    hero.might = 1
    play(move_phase(game), "heroic:0:march:might", "end", "activate:0", "call:0", dice=[1])
    assert events(game, "casualty") == [(0, -1, "drowned")]
    refused(game, "move:1:1800,1700", "movement")
    assert (man.leaders, man.marks & MARCHING) == ((), 0)


def test_a_call_that_is_cancelled_leaves_another_heros_standing():
    game, first, second, man, _ = table((CAPTAIN, 10), (CAPTAIN, 12), (MAN, 8), (ORC, 40))
    play(move_phase(game), "heroic:0:move:might", "heroic:1:march:might", "call:0", "hold:0")
    play(game, "activate:1", "call:1", "hold:1")
    kill(game, second)
    assert (man.leaders, man.marks & MARCHING, game.called) == (((first.id, 600),), 0, [0, 1, 2])


def test_take_aim_ends_with_its_hero():
    game, hero, archer, _ = table(("legolas", 5), (ARCHER, 7), (ORC, 20))
    play(declare(game, "shoot"), "heroic:0:accuracy:might")
    assert archer.marks & AIMING
    kill(game, hero)
    assert not archer.marks & AIMING


def test_a_heroic_move_is_lost_by_one_who_is_charged_even_if_he_is_freed():
    game, hero, _ = table((CAPTAIN, 10), (ORC, 15))
    game.heroics.append((hero.id, "move"))
    play(moves(game, EVIL), "charge:1:0")
    assert game.heroics == []


def test_sharkus_dagger_earns_no_move_in_a_heroic_combat_that_he_lost():
    game, man, sharku, _ = duel(MAN, "sharku", (MAN, 15))
    sharku.might = 0
    game.heroics.append((sharku.id, "combat"))
    fight(game, man, 6, 1, 1, 1, 6)
    assert (dead(man), events(game, "heroic-combat"), game.called) == (True, [], [])


def test_a_hero_who_has_just_been_thrown_may_declare_a_heroic_strike():
    game, hero, _ = duel("eomer", ORC)
    hero.marks |= DAZED
    play(declare(game, "fight"), "heroic:0:strike:might")
    assert game.heroics == [(0, "strike")]


@pytest.mark.parametrize("mark", [DAZED, TRANSFIXED, BALKED])
def test_one_who_cannot_move_takes_no_move_from_a_heroic_combat(mark):
    game, hero, orc, man, _ = duel(CAPTAIN, ORC, (MAN, 11, 45), (ORC, 15))
    engage(man, orc)
    man.marks |= mark
    game.heroics.append((hero.id, "combat"))
    hero.might = 0
    fight(game, hero, 6, 1, 1, 1, *[1] * (mark == BALKED), 5, until="activate")
    assert events(game, "heroic-combat") == [(0,)]


def test_a_heroic_combats_move_is_free_of_a_march_and_allows_no_spell():
    game, gandalf, _, _, captain = duel("gandalf", ORC, (ORC, 15), (CAPTAIN, 2))
    gandalf.marks, gandalf.leaders = MARCHING, ((captain.id, 600),)
    game.heroics.append((gandalf.id, "combat"))
    fight(game, gandalf, 6, 1, 1, 1, 6, until="activate")
    refused(game, "cast:0:transfix", "casts once")
    play(game, "charge:0:2")
    assert gandalf.foes == (2,)


def test_heroic_resolve_is_open_only_against_magic_or_when_broken():
    game, hero, _ = table(("aragorn", 10), (ORC, 40))
    assert "not Broken" in queries.heroic_actions(move_phase(game), 0)["resolve"]
    game.broken = [hero.group]
    play(move_phase(game), "heroic:0:resolve:might", "end", "hold:0")
    assert not dead(hero)


def test_heroic_resolve_gives_a_stand_fast_though_he_is_charged_first():
    game, hero, man, orc = table(("aragorn", 10), (MAN, 5), (ORC, 11))
    game.broken, game.heroics = [hero.group], [(hero.id, "resolve")]
    engage(hero, orc)
    play(moves(game), "hold:1")
    assert not dead(man)


def test_head_taker_spares_ugluk_his_test_and_steadies_heroes_within_twelve():
    game, ugluk, victim, captain, _ = table(
        ("ugluk", 5), (URUK, 5, 46), (ORC_CAPTAIN, 16), (MAN, 40)
    )
    game.broken = [ugluk.group]
    play(moves(game, EVIL), "activate:0", "behead:1", "hold:0", "hold:2")
    assert (dead(victim), dead(captain), asks(game)) == (True, False, None)


@pytest.mark.parametrize(("answer", "thrown"), [("sound", []), ("pass", [6, 6])])
def test_a_war_horn_once_lengthens_a_stand_fast(answer, thrown):
    game, hero, *_ = table((CAPTAIN, 10), (MAN + "+war-horn", 10, 46), (MAN, 19), (ORC, 40))
    game.broken = [hero.group]
    play(moves(game), "hold:0", answer, "hold:2", dice=[6, 6, *thrown])
    assert len(events(game, "courage")) == 1 + bool(thrown)


def test_one_who_cannot_keep_up_with_a_call_does_nothing_and_takes_no_test():
    game, _, gandalf, _ = table((CAPTAIN + "@horse", 10), ("gandalf", 3), (ORC, 3, 47))
    play(move_phase(game), "heroic:0:move:might", "pass", "call:0", "move:0:2000,4400")
    refused(game, "cast:1:transfix", "does nothing")
    game.broken = [gandalf.group]
    play(game, "hold:1")
    assert not events(game, "courage")


def test_one_who_answers_a_call_by_casting_must_then_end_in_range():
    game, _, gandalf, _ = table((CAPTAIN, 10), ("gandalf", 5), (ORC, 40))
    gandalf.might = 0
    play(move_phase(game), "heroic:0:move:might", "call:0", "move:0:1600,4400")
    play(game, "cast:1:blinding-light", "dice:1", dice=[6])
    refused(game, "hold:1", "must end within")
    game.play(game.answers()[0])
    assert gap(gandalf, game.models[0]) <= 600


def test_a_hero_at_a_gate_may_declare_heroic_strength():
    game, *_ = table(scenario=SIEGE)
    x, y = game.setting.gates[game.models[0].kind].centre
    captain = add(game, "uruk-hai-captain", x / 100, y / 100)
    game.phase = "fight"
    assert not heroics.why_closed(game, captain, "strength")
    assert heroics.why_closed(game, captain, "strike") == "He is not Engaged."
