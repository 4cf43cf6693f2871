"""The computer general: positions in which a seasoned player would wince at anything else."""

import pytest

import hornburg
from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD
from hornburg.games.strategy_battle.opponent import _USUAL, duels
from hornburg.games.strategy_battle.opponent.siege import errand
from hornburg.games.strategy_battle.opponent.tactics import TACTICS
from hornburg.games.strategy_battle.rules import queries
from hornburg.games.strategy_battle.rules.core.geometry import gap
from hornburg.games.strategy_battle.rules.core.state import ACTED, SLAIN, WAITING
from hornburg.games.strategy_battle.rules.ground import ladders
from hornburg.games.strategy_battle.rules.ground.field import in_contact
from hornburg.games.strategy_battle.rules.scenarios.ride_of_the_rohirrim import CITY_SAFE
from hornburg.games.strategy_battle.rules.turn import turns
from hornburg.kernel.steps import QUESTIONS
from tests.games.strategy_battle.kit import (
    ARCHER,
    CAPTAIN,
    LANCER,
    MAN,
    ORC,
    ORC_CAPTAIN,
    PIKE,
    RIDER,
    SHIELDMAN,
    SIEGE,
    URUK,
    asks,
    at,
    engage,
    fight,
    find,
    moves,
    new,
    opening,
    place,
    run,
    table,
    volley,
)
from tests.games.strategy_battle.test_fighting import duel
from tests.games.strategy_battle.test_heroics import move_phase
from tests.games.strategy_battle.test_magic_and_beasts import herd
from tests.games.strategy_battle.test_sieges import CHARGE, LADDER, TORCH, attempts, escalade, siege

OPEN = "ride-out-from-helms-deep"


def pick(game, level="normal"):
    return hornburg.opponent(level, 1).pick(game)


def let(game, level="normal"):
    """The computer plays all that is staged."""
    while asks(game):
        game.choose(pick(game, level))


def test_spears_support_the_shields_where_a_beginners_charge():
    game, front, spear, man, _ = table(
        (ORC, 10), (ORC + "+spear", 8), (MAN, 14), (MAN, 14, 47), scenario=OPEN
    )
    twin = moves(game, EVIL).copy()
    let(game)
    assert (front.foes, spear.foes, in_contact(game, front, spear)) == ((man.id,), (), True)
    let(twin, "easy")
    assert twin.models[1].foes


def test_cavalry_charge_and_otherwise_wait_beyond_the_reach_of_infantry():
    game, rider, _ = table((RIDER, 5), (URUK, 14), scenario=OPEN)
    let(moves(game))
    assert rider.foes
    game, rider, uruk = table((RIDER, 5), (URUK, 18), scenario=OPEN)
    twin = moves(game).copy()
    let(game)
    let(twin, "easy")
    assert 600 < gap(rider, uruk) < 1000
    assert gap(*twin.models) < 600


def test_an_archer_with_a_shot_stands_still_and_evil_spares_its_own_hero():
    game, archer, _ = table((ARCHER, 5), (ORC, 20), scenario=OPEN)
    let(moves(game))
    assert at(archer) == (5, 44)
    game, _, man, captain = table((ORC + "+orc-bow", 5), (MAN, 15), (ORC_CAPTAIN, 15, 45))
    engage(man, captain)
    volley(game, EVIL).choose("aim:0")
    assert pick(game) == "hold:0"


def test_a_raider_goes_for_the_house_and_a_villager_for_the_fire():
    game, *_ = table(("wild-man-of-dunland+flaming-brand", 12, 42), (MAN, 16, 43))
    assert pick(moves(game, EVIL)) == "move:0:1200,3852"
    game.fires = [1, 1, 0, 1, 0]
    game.choose(pick(moves(game)))
    assert asks(game) == "douse"


def test_nobody_swims_when_there_is_a_ford():
    game, uruk, _ = table((URUK, 19, 10), (MAN, 30, 10), scenario="the-fords-of-isen")
    let(moves(game, EVIL))
    assert uruk.x < 2100 and uruk.y > 1500


def test_might_wins_a_duel_cheaply_but_a_beginner_hoards_it():
    game, hero, _ = duel(CAPTAIN, ORC)
    fight(game, hero, 3, 1, 4, until="duel_dice")
    assert (pick(game), pick(game, "easy")) == ("might:0:1", "pass")


def test_a_heroic_move_is_called_to_save_the_charge_and_not_for_nothing():
    band = [("eomer@firefoot", 5), *((RIDER, 5, y) for y in (40, 42, 46))]
    for x, choice in ((10, "heroic:0:move:might"), (40, "pass")):
        game, *_ = table(*band, (URUK, x), scenario=OPEN)
        assert pick(move_phase(game)) == choice


def test_the_strong_shield_when_outmatched():
    game, man, *_ = duel(SHIELDMAN, URUK + "+shield", (PIKE, 12), (PIKE, 13))
    fight(game, man, until="stance")
    assert pick(game, "strong") == "shield"


def test_a_team_takes_its_charge_to_the_culvert_and_lights_it_only_there():
    game, charge, *_ = siege(
        (CHARGE, 31, 36), (URUK, 31.87, 36.5), (URUK, 31.87, 35.5), (TORCH, 31, 37), (MAN, 10, 40)
    )
    assert asks(attempts(game)) is None
    let(moves(game, EVIL))
    assert pick(attempts(game)) == f"detonate:6:{charge.id}"


def test_a_fallen_ladder_is_raised_again_and_climbed():
    game, ladder, _, climber, man = siege(
        (LADDER, 24.52), (URUK, 24.52, 45), (URUK, 25.6), (MAN, 23.48)
    )
    let(moves(game, EVIL))
    assert ladders.is_raised(ladder)
    assert man.foes and climber.z + game.models[4].z == 400


def test_defenders_push_ladders_down_and_stay_on_the_wall():
    game, *_ = escalade((MAN, 22.5), (URUK, 30))
    assert pick(moves(game)) == "push:4:3"
    game, man, _ = siege((MAN, 22.5, 45), (URUK, 30))
    let(moves(game))
    assert at(man) == (22.5, 45)


def test_attackers_who_are_through_the_breach_find_the_stairs():
    game, uruk, man = siege((URUK, 19, 38), (MAN, 22.5, 47), (MAN, 2, 8))[:3]
    game.breached = True
    for _ in range(3):
        uruk.marks = 0
        let(moves(game, EVIL))
    assert uruk.foes == (man.id,)


def test_a_mumak_tramples_enemies_and_riders_keep_out_of_its_way():
    game, beast, _, eomer = herd((ORC, 24, 16), ("eomer@firefoot", 31, 10))
    assert pick(moves(game, EVIL)).split(":")[2] in ("0", "3", "45")
    let(moves(game))
    assert gap(eomer, beast) > 800


def test_a_hint_gives_its_reason():
    game, *_ = table(("wild-man-of-dunland", 12, 42), (MAN, 30))
    adviser = hornburg.opponent("strong", 1)
    assert "alight" in adviser.advise(moves(game, EVIL)).why


@pytest.mark.soak
@pytest.mark.parametrize(
    "scenario", [it for it in hornburg.catalog()["strategy-battle"] if it != SIEGE]
)
def test_the_computers_games_do_not_stall(scenario):
    for seed, levels in enumerate((("normal", "strong"), ("strong", "easy"), ("easy", "normal"))):
        game = new(scenario, seed)
        while not game.result:
            game.choose(pick(game, levels[game.to_act != GOOD]))
        assert game.result.reason != "stalemate"
        assert queries.objectives(game)


@pytest.mark.parametrize(("x", "side"), [(11, GOOD), (14, EVIL), (25, EVIL)])
def test_the_strong_give_priority_away_unless_their_charge_could_be_stolen(x, side):
    game, *_ = table((RIDER, 5), (URUK, x), scenario=OPEN)
    assert pick(run(game, turns.choose_priority(GOOD)), "strong") == f"priority:{side}"


def test_strong_riders_keep_two_moves_from_a_mob_and_charge_a_straggler():
    mob = [("wild-man-of-dunland", 20 + it % 3 * 1.1, 30 + it // 3 * 1.1) for it in range(9)]
    game, rider, *mob = table((LANCER, 14, 31), *mob, scenario="warg-attack")
    let(moves(game), "strong")
    assert 1200 < min(gap(rider, it) for it in mob) < 1500
    game, rider, _ = table((LANCER, 16, 31), (ORC, 22, 31), scenario=OPEN)
    assert pick(moves(game), "strong").startswith("throw")


def test_nobody_sticks_behind_a_house():
    game, raider, _ = table(("wild-man-of-dunland+flaming-brand", 12, 38.5), (MAN, 45, 3))
    game.fires = [0, 0, 0, 2, 2]
    for _ in range(3):
        raider.marks = 0
        let(moves(game, EVIL))
    assert raider.y < 3000


def test_nobody_charges_through_deep_water_but_a_beginner():
    game, *_ = table((URUK, 20, 19.5), (MAN, 24, 19.5), scenario="the-fords-of-isen")
    assert pick(moves(game, EVIL), "easy").startswith("charge")
    assert not pick(game).startswith("charge")


def test_the_strong_go_round_a_crowd():
    crowd = [(URUK, 20, 30 + it) for it in (-2, -1, 0, 1, 2)]
    game, last, man, *uruks = table((URUK, 19, 30), (MAN, 21, 30), *crowd, scenario=OPEN)
    engage(man, uruks[2])
    for it in uruks:
        it.marks |= ACTED
    let(moves(game, EVIL), "strong")
    assert abs(last.y - 3000) > 250


def test_the_wall_shoots_torches_and_then_charges_rather_than_captains():
    captains = [("uruk-hai-captain", 30, y) for y in (40, 42, 44, 46)]
    game, elf, torch, charge, *_ = siege(
        ("galadhrim-warrior+elf-bow", 23.48), (TORCH, 33, 36), (CHARGE, 33, 33), *captains
    )
    for target in (torch, charge):
        elf.marks = 0
        volley(game).choose(f"aim:{elf.id}")
        assert pick(game) == f"shoot:{elf.id}:{target.id}:elf-bow"
        target.where = SLAIN


def test_attackers_wait_only_for_a_charge_that_has_a_torch():
    game, _, uruk, _, torch = siege(
        (CHARGE, 25.6, 36), (URUK, 33, 38), (MAN, 10, 40), (TORCH, 27, 36)
    )
    foe, uruk.group = game.on_board(GOOD)[0], "legions"
    assert "blast" in errand(game, uruk, foe, False).why
    torch.where = SLAIN
    assert "blast" not in errand(game, uruk, foe, False).why


def test_the_strong_spend_might_to_get_a_hunted_hero_away():
    game, *_ = table(
        ("theodred+shield@brego", 35, 24), (URUK, 31, 24), scenario="the-fords-of-isen"
    )
    assert pick(move_phase(game), "strong") == "heroic:0:move:might"
    assert pick(game) == "pass"


def test_the_strong_leave_a_fire_until_the_raiders_are_gone():
    game, man, _ = table((MAN, 12, 38.52), (ORC, 12, 43))
    game.fires = [0, 0, 0, 1, 0]
    moves(game).choose(f"hold:{man.id}")
    assert (pick(game), pick(game, "strong")) == ("douse", "pass")


def test_gandalf_transfixes_a_hero_in_a_fight_and_raises_his_aura_when_nobody_is_near():
    game, _, man, captain = table(
        ("gandalf@shadowfax", 5, 10), (MAN, 12, 10), ("uruk-hai-captain", 13, 10), scenario=OPEN
    )
    engage(man, captain)
    assert pick(moves(game)) == "cast:0:transfix"
    game, *_ = table(("gandalf@shadowfax", 5, 10), (URUK, 40, 10), scenario=OPEN)
    assert pick(moves(game)) == "cast:0:terrifying-aura"


def test_on_the_walls_no_arrow_is_wasted_on_a_charge():
    models = ("galadhrim-warrior+elf-bow", 3.48, 24), (CHARGE, 12, 22), (URUK, 14, 27)
    game, elf, _, uruk = table(*models, scenario="walls-of-helms-deep")
    volley(game).choose(f"aim:{elf.id}")
    assert pick(game) == f"shoot:{elf.id}:{uruk.id}:elf-bow"


def test_strong_orcs_bar_the_road_instead_of_chasing_riders():
    game, orc, _ = table((ORC, 30, 33), (RIDER, 20, 15), scenario="paths-of-the-druadan")
    let(moves(game, EVIL), "strong")
    assert orc.x < 2600 and orc.y > 3150


def test_strong_raiders_make_for_the_unguarded_house():
    guards = [(MAN, x, 27) for x in (21, 22, 23, 24, 25, 26)]
    game, raider, *_ = table(("wild-man-of-dunland", 14, 20), *guards)
    game.fires = [0, 0, 0, 1, 1]
    let(moves(game, EVIL), "strong")
    assert raider.y < 1500


def test_riders_without_bows_charge_with_their_friends_and_do_not_skirmish():
    mob = [(URUK, 20 + it % 3 * 1.1, 30 + it // 3 * 1.1) for it in range(9)]
    guard = "rohan-royal-guard+throwing-spears@horse"
    game, king, guard, *_ = table(
        ("theoden@snowmane", 12, 29), (guard, 12, 33), *mob, scenario=OPEN
    )
    let(moves(game), "strong")
    assert king.foes and (guard.foes or guard.x > 1700)


def test_a_mounted_archer_who_is_safe_stands_still_to_shoot():
    game, *_ = table((RIDER, 20, 30), (URUK, 33.5, 30), scenario=OPEN)
    assert pick(moves(game), "strong") == "hold:0"


def test_a_strong_hero_charges_two_at_once():
    game, eomer, *_ = table(("eomer@firefoot", 5), (ORC, 12, 43.4), (ORC, 12, 44.6), scenario=OPEN)
    let(moves(game), "strong")
    assert len(eomer.foes) == 2


def test_a_strong_captain_keeps_behind_the_line_when_a_great_hero_is_near():
    game, *_ = table(("uruk-hai-captain", 10), ("eomer@firefoot", 24), scenario=OPEN)
    twin = moves(game, EVIL).copy()
    let(game, "strong")
    let(twin)
    assert game.models[0].x <= twin.models[0].x - 200


def test_the_strong_strike_at_the_horse_of_a_hero_whom_they_cannot_hurt():
    game, aragorn, _ = duel("aragorn+armour@brego", URUK)
    aragorn.might = aragorn.fate = 0
    fight(game, aragorn, 1, 1, 1, 6, until="strike")
    assert pick(game, "strong") == "strike:1:0:mount"


def test_the_strong_hunt_grishnakh_before_he_reaches_a_hobbit():
    game = opening("ambush-at-night", 3)
    eomer = place(game, find(game, "eomer"), 24, 34)
    let(moves(game), "strong")
    assert find(game, "grishnakh").id in eomer.foes


def test_riders_leave_the_ground_where_the_mumakil_will_come_on():
    models = (RIDER, 42, 10), (ORC, 42, 25), ("mumak", 10, 40)
    game, rider, _, beast = table(*models, scenario="ride-of-the-rohirrim")
    beast.where = WAITING
    CITY_SAFE.set(game)
    let(moves(game))
    assert rider.x < 3400


def test_a_strong_villager_fights_a_raider_rather_than_stand_by_a_fire():
    game, man, raider = table((SHIELDMAN, 12, 38.52), ("wild-man-of-dunland", 12, 43))
    game.fires = [0, 1, 1, 1, 0]
    let(moves(game), "strong")
    assert man.foes == (raider.id,)


def test_a_mount_and_the_scenarios_bonuses_count_in_an_estimate():
    game, rider, uruk = table((RIDER, 5), (URUK, 14), scenario=OPEN)
    standing = duels.stakes(game, [rider], [uruk])
    assert (standing.chance, standing.gain) == (416, 12 * 330)
    # Two dice, each doubled by the knock-down, at Strength 4: 1 - 0.67 ** 4.
    assert duels.stakes(game, [duels.charging(rider)], [uruk]).gain == 12 * 798


def test_every_question_has_a_reason_for_its_hint():
    asked = {it for it in QUESTIONS if it.startswith("sbg.")}
    assert asked - {*TACTICS, *_USUAL} == {"sbg.activate", "sbg.move", "sbg.truce"}


def test_riders_close_on_a_last_straggler_and_do_not_circle_him():
    riders = [(RIDER, 20, 26 + 2 * it) for it in range(4)]
    game, *riders, uruk = table(*riders, (URUK, 34, 30), scenario=OPEN)
    let(moves(game), "strong")
    assert all(gap(it, uruk) < 1000 for it in riders)


def test_strong_wargs_pass_aragorn_by_for_an_easier_hero():
    models = ("isengard-warg-rider@warg", 24, 24), ("aragorn", 40, 24), ("hama", 6, 24)
    game, warg, *_ = table(*models, scenario="warg-attack")
    let(moves(game, EVIL), "strong")
    assert warg.x < 1600
