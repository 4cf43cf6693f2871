"""The computer in the Siege: the mined wall, the ballista, the Captains and the ride out."""

import pytest

from hornburg.games.strategy_battle.content.fortress import POSTERN
from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD
from hornburg.games.strategy_battle.opponent import garrison, pacing
from hornburg.games.strategy_battle.rules.core.geometry import gap, touches
from hornburg.games.strategy_battle.rules.core.state import ACTED, SLAIN, TURN_MARKS
from hornburg.games.strategy_battle.rules.scenarios.siege_of_helms_deep import _ride_out
from hornburg.games.strategy_battle.rules.shoot import ballista
from tests.games.strategy_battle.kit import (
    ARCHER,
    MAN,
    SIEGE,
    URUK,
    at,
    find,
    moves,
    opening,
    place,
    run,
    table,
)
from tests.games.strategy_battle.test_opponent import let, pick
from tests.games.strategy_battle.test_opponent_heroes import hint
from tests.games.strategy_battle.test_opponent_strong import deployed
from tests.games.strategy_battle.test_sieges import CHARGE, TORCH, siege


def turns(game, side, count, level="normal"):
    for _ in range(count):
        for it in game.models:
            it.marks &= ~TURN_MARKS
            it.spent = 0
        let(moves(game, side), level)


def test_most_defenders_get_off_a_crowded_wall_that_is_mined():
    game = opening(SIEGE)

    def doomed():
        return sum(garrison.is_doomed(game, it) for it in game.on_board(GOOD))

    before = doomed()
    turns(game, GOOD, 2)
    assert before >= 18 and doomed() <= before // 2


def test_defenders_stay_on_the_wall_if_the_charge_has_no_torch():
    game, man, _, _ = siege((MAN, 22.5, 40), (CHARGE, 30, 36), (URUK, 31, 36))
    man.group = "wall"
    let(moves(game))
    assert at(man) == (22.5, 40)


def test_the_ballista_is_turned_only_when_its_arc_is_empty():
    game = opening(SIEGE)
    engine = find(game, "assault-ballista")
    for it in game.on_board(EVIL):
        it.marks |= ACTED * (it.group != "ballista")
    assert pick(moves(game, EVIL)).startswith("hold")
    rider = find(game, "eomer")
    for it in game.models:
        it.where = it.where if it.group in ("ballista", "gates") else SLAIN
    rider.where = "board"
    place(game, rider, 42, 42)
    assert "arc" in hint(moves(game, EVIL))
    let(game)
    assert not ballista.why_not_at(game, engine, rider)


@pytest.mark.parametrize(
    ("hero", "turn", "choice"),
    [("gamling", 8, "mount:3"), ("theoden", 8, "pass"), ("theoden", 14, "mount:3")],
)
def test_heroes_ride_out_against_those_at_the_gate_but_the_king_only_at_the_end(hero, turn, choice):
    game, *_ = table((hero, 18.5, 6.3), (URUK, 26, 9), scenario=SIEGE, turn=turn)
    assert pick(run(game, _ride_out(GOOD))) == choice


def test_gamling_comes_down_for_his_horse_once_the_gate_is_broken():
    models = ("gamling", 22, 3), (URUK, 30, 9)
    game, gamling, _ = table(*models, scenario=SIEGE, turn=8)
    game.models[0].where = SLAIN
    turns(game, GOOD, 2)
    let(run(game, _ride_out(GOOD)))
    assert gamling.mount


def test_three_strong_captains_keep_out_of_bowshot():
    captains = [("uruk-hai-captain", 42, y) for y in (9, 12, 15, 40)]
    game, archer, *captains = siege((ARCHER, 23.48, 27), *captains)
    turns(game, EVIL, 1, "strong")
    assert [gap(archer, it) > 2400 for it in captains] == [True, True, True, False]


def test_strong_attackers_go_through_the_breach_to_the_door():
    game, uruk, _ = siege((URUK, 19, 36), (MAN, 22.5, 47))
    game.breached = True
    assert "door" in hint(moves(game, EVIL))
    turns(game, EVIL, 4, "strong")
    assert touches(uruk, POSTERN)


def test_on_the_walls_a_strong_archer_keeps_shooting_at_the_teams():
    models = ("galadhrim-warrior+elf-bow", 3.48, 24), (TORCH, 20, 24), (URUK, 2, 34)
    game, _, torch, _ = table(*models, scenario="walls-of-helms-deep")
    torch.group = "teams"
    assert pick(moves(game), "strong") == "hold:0"


def test_on_the_walls_an_escort_screens_the_teams_and_a_captain_marches_them_in():
    game = deployed("walls-of-helms-deep")
    for it in game.on_board(GOOD):
        it.where = it.where if it.unit.profile == "gimli" else SLAIN
    turns(game, EVIL, 3, "strong")
    charge = find(game, "demolition-charge")
    assert sum(150 < charge.x - it.x < 450 for it in game.on_board(EVIL)) >= 6
    assert any(pacing.hurries(game, it) for it in game.on_board(EVIL) if it.unit.hero)


def test_on_the_walls_one_of_the_escort_takes_a_dead_carriers_place():
    models = (CHARGE, 20, 24), (TORCH, 21, 24), (URUK, 16, 24), (MAN, 2, 40)
    game, charge, torch, uruk, _ = table(*models, scenario="walls-of-helms-deep")
    charge.group = torch.group = "teams"
    turns(game, EVIL, 1, "strong")
    assert charge.x < 2000 and gap(uruk, charge) <= 5
