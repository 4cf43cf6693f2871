"""Tricks that a sharp player would try on the strong level, and blunders that it once made."""

import pytest

import hornburg
from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD
from hornburg.games.strategy_battle.opponent import duels, heroics, might, rehearsal
from hornburg.games.strategy_battle.rules import queries
from hornburg.games.strategy_battle.rules.core.geometry import gap
from hornburg.games.strategy_battle.rules.core.state import ACTED
from hornburg.games.strategy_battle.rules.ground.sight import sees
from hornburg.games.strategy_battle.rules.special.rohan_lists import HORN, SUNRISE
from hornburg.games.strategy_battle.rules.turn import turns
from hornburg.kernel import Chance
from hornburg.opponents import Thinking
from tests.games.strategy_battle.kit import (
    LANCER,
    PIKE,
    RIDER,
    URUK,
    add,
    engage,
    find,
    moves,
    opening,
    run,
    table,
)
from tests.games.strategy_battle.test_opponent import OPEN, let, pick
from tests.games.strategy_battle.test_opponent_heroes import hint
from tests.games.strategy_battle.test_opponent_strong import RAIDER, deployed

PRINCE, SHIELD = "the-prince-of-rohan", URUK + "+shield"


def have_moved(*models):
    for it in models:
        it.marks |= ACTED


def test_an_army_that_falls_back_does_not_draw_a_hero_away_from_his_riders():
    riders = [(RIDER, 6 + 2 * it, 40) for it in range(7)]
    host = [(SHIELD, 8 + it, 12) for it in range(8)]
    game, eomer, *rest = table(("eomer@firefoot", 12, 31), *riders, *host, scenario="eomers-return")
    have_moved(*rest)
    let(moves(game), "strong")
    assert min(gap(eomer, it) for it in rest[:7]) < 1100


def test_theodred_does_not_end_within_reach_of_bait_that_he_would_have_to_charge():
    game, prince, bait = table(("theodred@brego", 10, 24), (RAIDER, 22.5, 24), scenario=PRINCE)
    game.tents = [(3000, 2400)]
    for _ in range(14):
        add(game, RAIDER, 40, 40).where = "waiting"
    have_moved(bait)
    let(moves(game), "strong")
    assert gap(prince, bait) > 1000


def test_gamling_does_not_throw_his_life_after_hamas():
    game = opening("warg-attack")
    let(moves(game), "strong")
    assert find(game, "gamling").x > 3500


def test_a_man_who_is_outshot_gets_behind_a_tent():
    riders = [(RIDER, 12, 22 + 2 * it) for it in range(3)]
    game, man, *foes = table((RAIDER, 26, 27), *riders, scenario=PRINCE)
    game.tents = [(2400, 2400)]
    have_moved(*foes)
    assert "sheltered" in hint(moves(game, EVIL))
    let(game, "strong")
    assert not any(sees(game, it, man) for it in foes)


def test_the_banner_goes_round_the_tent_that_bars_its_flight():
    game, bearer, rider = table((RAIDER + "+banner", 24, 22.6), (RIDER, 24, 33), scenario=PRINCE)
    game.tents = [(2400, 2050)]
    let(moves(game, EVIL), "strong")
    assert gap(bearer, rider) > 1300


@pytest.mark.parametrize("scenario", [OPEN, "eomers-return", "ride-of-the-rohirrim"])
def test_heroes_who_would_be_ridden_down_do_not_deploy_in_the_front_rank(scenario):
    game = deployed(scenario)
    ways = [(min(gap(it, by) for by in game.on_board(GOOD)), it) for it in game.on_board(EVIL)]
    front = min(way for way, _ in ways)
    assert all(way > front + 150 for way, it in ways if it.unit.hero)


def guard_and_captain(hero_is_caught):
    host = [("uruk-hai-captain", 20, 30), (PIKE, 21, 30), (SHIELD, 22, 33), (SHIELD, 22, 34.1)]
    models = ("rohan-royal-guard@horse", 12, 30), ("theoden@snowmane", 20.7, 33.4), *host
    game, guard, king, _, _, *shields = table(*models, scenario=OPEN)
    engage(king, *shields, charged=not hero_is_caught)
    have_moved(king)
    let(moves(game), "strong")
    return guard


def test_a_rider_ties_down_a_captain_only_to_save_a_hero():
    assert not guard_and_captain(hero_is_caught=False).foes
    assert guard_and_captain(hero_is_caught=True).foes


def test_aragorn_on_foot_does_not_run_from_a_few_uruk_hai():
    host = [(SHIELD, 24, 27 + it) for it in range(7)]
    game, aragorn, *_ = table(("aragorn", 19, 30), *host, scenario=OPEN)
    let(moves(game), "strong")
    assert aragorn.foes


def test_the_estimate_of_a_duel_counts_the_sun_in_the_enemys_eyes():
    game, rider, uruk = table((LANCER, 10, 10), (URUK, 11.3, 10), scenario="eomers-return")
    SUNRISE.turn_used.set(game, game.turn)
    guess = duels.stakes(game, [duels.charging(rider)], [uruk]).chance
    engage(rider, uruk, charged=True)
    assert guess == pytest.approx(1000 * queries.fight_odds(game, rider.id)[GOOD].win, abs=1)


def test_the_estimate_of_a_duel_counts_a_shieldwall_and_a_banner():
    game, rider, uruk = table((LANCER, 10, 30), (SHIELD, 14, 30), scenario=OPEN)
    alone = duels.stakes(game, [duels.charging(rider)], [uruk])
    for key, x, y in ((SHIELD, 14, 29), (SHIELD, 14, 31), (URUK + "+banner", 16, 30)):
        add(game, key, x, y)
    backed = duels.stakes(moves(game), [duels.charging(rider)], [uruk])
    assert backed.gain < 0.7 * alone.gain
    assert backed.chance < alone.chance - 100


def before_the_move(*models, captain=(20, 30), scenario=OPEN):
    game, *_ = table(("uruk-hai-captain", *captain), *models, scenario=scenario)
    HORN.turn_used.set(game, 1)
    game.priority = GOOD
    return run(game, turns._move_phase(), turns._shoot_phase(), turns._fight_phase())


def test_a_heroic_move_is_played_out_before_might_is_spent_on_it():
    friends = [(SHIELD, 20, y) for y in (27, 33)]
    riders = [(LANCER, 15, y) for y in (26.5, 28.5, 31.5, 33.5)]
    game = before_the_move(*friends, (SHIELD, 20, 31.5), *riders)
    assert pick(game, "strong") == "heroic:0:move:might"
    # Here they are as near, but a ruin stands between.
    friends, riders = [(SHIELD, x, 5.4) for x in (7, 9)], [(LANCER, x, 10.9) for x in (6.3, 8, 9.7)]
    game = before_the_move(*friends, *riders, captain=(8, 5.4), scenario=PRINCE)
    assert heroics._move(game, game.models[0], keen=True) > might.price(game, game.models[0])
    assert pick(game, "strong") == "pass"


def test_past_the_deadline_nothing_is_played_out(monkeypatch):
    monkeypatch.setattr(rehearsal, "_order", None)
    game = before_the_move((SHIELD, 20, 27), *((LANCER, 15, y) for y in (27, 30, 33)))
    game.choose(hornburg.opponent("strong", 1).pick(game, seconds=-1))
    late = Thinking("strong", EVIL, Chance(0), 0, deadline=0)
    game = before_the_move((LANCER, 15, 30))
    assert rehearsal.heroic_move(game, game.answers()[1], late) is None
