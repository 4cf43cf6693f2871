"""The army rules of Evil's lists, and its new profiles' own."""

from dataclasses import replace
from unittest.mock import patch

import pytest

from hornburg.games.strategy_battle.content.lists import army_list
from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD
from hornburg.games.strategy_battle.content.terrain import Piece, Shape
from hornburg.games.strategy_battle.rules import odds
from hornburg.games.strategy_battle.rules.core import armies, dice
from hornburg.games.strategy_battle.rules.core.models import move_value, weight
from hornburg.games.strategy_battle.rules.core.script import Script
from hornburg.games.strategy_battle.rules.core.state import (
    ARRIVED,
    BOARD,
    CHARGED,
    MARCHING,
    NO_CHARGE,
    PANICKED,
    WAITING,
)
from hornburg.games.strategy_battle.rules.core.traits import BANNER, SHIELD, SHIELDING
from hornburg.games.strategy_battle.rules.core.units import UNITS
from hornburg.games.strategy_battle.rules.damage import wounds
from hornburg.games.strategy_battle.rules.heroes import calls
from hornburg.games.strategy_battle.rules.move import activation, beasts
from hornburg.games.strategy_battle.rules.move.mover import duties
from hornburg.games.strategy_battle.rules.shoot import shooting
from hornburg.games.strategy_battle.rules.siege import demolition
from hornburg.games.strategy_battle.rules.special import lists
from hornburg.games.strategy_battle.rules.turn import turns
from tests.games.strategy_battle.kit import (
    CAPTAIN,
    MAN,
    ORC,
    ORC_CAPTAIN,
    RIDER,
    add,
    asks,
    at,
    dead,
    declare,
    defaults,
    end_turn,
    engage,
    fight,
    kill,
    moves,
    place,
    play,
    refused,
    run,
    shoot,
    volley,
)
from tests.games.strategy_battle.listed import (
    SCOUT,
    TROLL,
    WARG_RIDER,
    WOOD,
    clash,
    field,
    mumak,
    needs,
    prowess,
    strike_of,
    told,
    ways,
)
from tests.support import loaded_dice, offered

WILD_MAN, MORANNON, HARADRIM = "wild-man-of-dunland", "morannon-orc-warrior", "haradrim-warrior"
ENGINEER, TORCH_BEARER = "uruk-hai-engineer", "uruk-hai-berserker+torch"
CREW = "uruk-hai-siege-crew"


def test_the_commander_of_the_uruk_hai():
    kinds = ("uruk-hai-captain+general", "uruk-hai-captain")
    units = [UNITS[lists.outfitted("assault-upon-helms-deep", it)] for it in kinds]
    assert [(it.attacks, it.wounds) for it in units] == [(3, 3), (2, 2)]


def team(list_id=""):
    crew = (ENGINEER, 10, 43), (ENGINEER, 10, 45), (TORCH_BEARER, 9)
    return field(list_id, ("demolition-charge", 10), *crew, (CAPTAIN, 12.5), (CAPTAIN, 12, 45.5))


def test_a_charge_is_carried_and_lit_on_an_open_table():
    game, charge, *_ = team()
    play(moves(game, EVIL), "carry:1:0:2:900,3900")
    assert charge.y < 4200
    game, _, *men = team()
    for it in men:
        it.fate = 0
    assert run(game, demolition.attempts(EVIL)).answers()[0] == ("detonate", 3, 0)
    with patch.object(type(game), "roll", lambda *_: 5):
        game.choose("detonate:3:0")
        defaults(game)
    assert all(map(dead, men))


def test_break_the_walls_picks_one_of_two_detonation_dice():
    game, charge, *men = team("assault-upon-helms-deep")
    play(run(game, demolition.attempts(EVIL)), "detonate:3:0", dice=[6, 6, 1, 6])
    assert offered(game) == {"die:6", "die:1"}
    play(game, "die:1")
    assert (dead(charge), any(map(dead, men))) == (True, False)


def test_a_partner_in_a_broken_army_is_tested_before_he_carries():
    game, charge, _, partner, *_ = team()
    game.broken.append(EVIL)
    play(moves(game, EVIL), "carry:1:0:2:900,3900", dice=[6, 6, 1, 1])
    assert (dead(partner), at(charge), asks(game)) == (True, (10, 44), "move")


def battery(list_id=""):
    crew = (CREW, 7.77), (CREW, 10, 41.77), (CREW, 10, 46.23)
    return field(list_id, ("assault-ballista", 10), *crew, (MAN, 40))


def test_a_ballista_is_hauled_on_an_open_table_and_keeps_its_crew():
    game, engine, *_ = battery()
    refused(moves(game, EVIL), "move:1:177,4400", "within 6")
    play(game, "haul:1:1400,4400")
    assert at(engine) == (14, 44)


def test_a_crewman_who_flees_hauls_nothing():
    game, engine, first, *_ = battery()
    game.broken.append(EVIL)
    play(moves(game, EVIL), "haul:1:1400,4400", dice=[1, 1])
    assert (dead(first), at(engine)) == (True, (10, 44))


def test_break_the_walls_rerolls_a_ballistas_ones():
    game, *_, man = battery("assault-upon-helms-deep")
    play(volley(game, EVIL), "aim:0", "shoot:0:4:ballista", dice=[1, 4, 1, 6, 1, 3])
    assert dead(man)


def test_an_enemy_disables_an_engine_on_an_open_table():
    game, engine, _, _ = field("", ("assault-ballista", 10), (MAN, 12.23), (ORC, 40))
    end_turn(game)
    assert dead(engine)


def test_isengard_unleashed_and_no_dawn():
    game, captain, man, shaman, wizard, drummer = clash(
        "muster-of-isengard",
        "uruk-hai-captain",
        MAN,
        *(("uruk-hai-shaman", 20), ("saruman", 25), ("uruk-hai-drummer", 30)),
        turn=1,
    )
    found = [ways(game, it, "march") for it in (captain, shaman, wizard, drummer)]
    assert found == [["free"], ["free"], [], ["free", "army"]]
    assert (ways(game, captain, "strike"), ways(game, shaman, "strike")) == (["might"], [])
    assert (strike_of(game, captain, man), strike_of(game, man, captain)) == ((1, ""), (0, ""))
    game.turn = 2
    assert ways(game, captain, "march") == ["might"]


@pytest.mark.parametrize(
    ("troll", "friend"), [("isengard-troll+isengard-drum", ORC), (TROLL + "+mordor-drum", MORANNON)]
)
def test_a_trolls_drum_marches_its_own_people_within_twelve_inches(troll, friend):
    game, _, *others = field(
        "", (troll, 5), (friend, 18), (friend, 19, 46), (WILD_MAN, 8), (MAN, 45)
    )
    play(declare(game, "move", activation.activations(EVIL)), "heroic:0:march:free", "hold:0")
    assert [bool(it.marks & MARCHING) for it in others[:3]] == [True, False, False]


def test_a_drum_costs_the_isengard_troll_its_shield():
    plain, drummer = UNITS["isengard-troll"], UNITS["isengard-troll+isengard-drum"]
    assert (plain.defence, drummer.defence, SHIELDING in drummer.has) == (8, 7, False)


def test_serve_the_white_wizard():
    wall = Piece("house", Shape(2000, 4000, 2200, 4800, 0, True), 400)
    game, *models = field(
        "army-of-the-white-hand", ("saruman", 5), (ORC, 15), (ORC, 30), (MAN, 8, 40), pieces=(wall,)
    )
    assert needs(game, *models) == [3, 7, 8, 7]


@pytest.mark.parametrize(("list_id", "quick"), [("ugluks-scouts", 600), ("lurtzs-scouts", 800)])
def test_scouts_run_and_pass_through_woods(list_id, quick):
    game, scout, orc, man = field(list_id, (SCOUT, 12), (ORC, 5), (MAN, 40), pieces=(WOOD,))
    assert [move_value(it) for it in (scout, orc, man)] == [800, quick, 600]
    play(moves(game, EVIL), "move:0:2000,4400")


def test_a_fallen_banner_is_taken_up_with_the_armys_rules_kept():
    game, bearer, heir, _ = field(
        "lurtzs-scouts", (SCOUT + "+banner", 5), (SCOUT + "+shield", 6), (MAN, 40)
    )
    kill(game, bearer)
    play(game, "banner:1")
    assert (BANNER in heir.has, SHIELD in heir.has, move_value(heir)) == (True, False, 800)


def test_a_banner_is_taken_up_in_a_howdah():
    game, _, _, bearer, heir = mumak("harad", riders=(HARADRIM + "+banner", HARADRIM + "+bow"))
    heir.x, heir.y = bearer.x + 100, bearer.y
    kill(game, bearer)
    play(game, f"banner:{heir.id}")
    assert heir.unit.banner


def test_get_a_fire_going(monkeypatch):
    monkeypatch.setattr(Script, "marker_range", 300)
    game, ugluk, *others = field("ugluks-scouts", ("ugluk", 5), (ORC, 13), (ORC, 15), (MAN, 10, 41))
    game.markers = ((1000, 4400),)
    play(moves(game, EVIL), "move:0:900,4400", "kindle:0:1000,4400")
    assert [weight(game, it) for it in others] == [2, 1, 1]
    kill(game, ugluk)
    assert weight(game, others[0]) == 1


def test_animosity_needs_the_other_race_in_the_combat_itself():
    game, man, orc, scout = clash("ugluks-scouts", MAN, ORC, (SCOUT, 9))
    assert strike_of(game, orc, man) == (0, "")
    engage(man, scout)
    assert [strike_of(game, it, man) for it in (orc, scout)] == [(1, "")] * 2
    assert strike_of(game, man, orc) == (0, "")
    spear = add(game, ORC + "+spear", 8)
    assert spear.id in odds.foresee(game, 0)[1].supports
    assert strike_of(game, spear, man) == (0, "")


def test_lurtz_hunts_the_general():
    game, lurtz, general = clash("lurtzs-scouts", "lurtz", CAPTAIN + "+general")
    lurtz.might = general.might = general.fate = 0
    fight(game, lurtz, 1, 1, 6, 1, 1, 6, 6)
    assert (dead(general), lurtz.might) == (True, 1)


def test_lurtz_throws_his_shield_once():
    game, lurtz, man = field("", ("lurtz+shield", 5), (MAN, 10))
    lurtz.might = 0
    assert wounds.defence(lurtz, "rider") == 6
    play(moves(game, EVIL), "throw:0:1", dice=[1, 3, 1])
    assert (man.prone, lurtz.foes, wounds.defence(lurtz, "rider")) == (True, (1,), 6)
    assert [it.id for it in lurtz.unit.weapons] == ["uruk-hai-bow"]


def test_who_alters_an_arrival():
    game, lurtz, guritz, captain = field(
        "wolves-of-isengard", ("lurtz", 5), ("guritz", 10), (ORC_CAPTAIN, 15)
    )
    assert [armies.picks_arrival(game, it) for it in (lurtz, guritz)] == [True, False]
    assert armies.shifts_arrival(game, captain)
    guritz.where = WAITING
    assert [armies.shifts_arrival(game, it) for it in (guritz, captain)] == [True, False]
    assert [armies.ambushes(game, it) for it in (EVIL, GOOD)] == [True, False]


def test_an_ambush_wins_the_first_priority_of_a_maelstrom(monkeypatch):
    monkeypatch.setattr(Script, "maelstrom", True)
    game, *_ = field("wolves-of-isengard", (WARG_RIDER, 5), (MAN, 40), turn=0)
    with loaded_dice():
        assert run(game, turns.turn()).asking == ("sbg.priority", EVIL)
    with loaded_dice(6, 1):
        assert run(game, turns.turn()).asking == ("sbg.priority", GOOD)


def test_mauhurs_unhinged_charge():
    game, mauhur, man = clash("", "mauhur", MAN, charged=True)
    mauhur.might = 0
    fight(game, mauhur, 1, 6, 1, 1, 1, 4, answers=["unhinged"])
    assert dead(man)
    assert "Evil rolls 5, 1, 1" in told(game)


def test_the_oathmaker():
    game, wild, man, _, far, orc, wizard = clash(
        "", WILD_MAN, "gimli", ("wild-man-oathmaker", 5), (WILD_MAN, 20), (ORC, 3), ("saruman", 40)
    )
    assert (needs(game, wild, far, orc), strike_of(game, wild, man)) == ([0, 7, 8], (0, "ones"))
    kill(game, wizard)
    assert strike_of(game, wild, man) == (0, "")


def test_a_flaming_brand_counts_double_only_near_a_marker():
    game, bearer = field("", (WILD_MAN + "+flaming-brand", 5))
    assert (armies.marker_weight(game, bearer), weight(game, bearer)) == (2, 1)


@pytest.mark.parametrize(("kind", "bonus"), [(MORANNON, 1), (TROLL, 0)])
def test_the_destruction_of_men_reaches_further_but_only_orcs(kind, bonus):
    game, striker, man, gothmog = clash("army-of-gothmog", kind, MAN, ("gothmog", 22))
    assert strike_of(game, striker, man) == (bonus, "")
    assert strike_of(game, striker, man, trapped=True) == (bonus, "ones" * bonus)
    place(game, gothmog, 45, 5)
    play(run(game, turns._fight_phase()), "use:time-of-the-orc")
    assert strike_of(game, striker, man) == (0, "may" * bonus)


@pytest.mark.parametrize(
    ("list_id", "leader", "x", "rolls"),
    [("army-of-gothmog", "gothmog", 10, 2), ("", "gothmog", 10, 4), ("", "saruman", 17, 2)],
)
def test_whose_stand_fast_holds_for_heroes(list_id, leader, x, rolls):
    game, _, hero, _ = field(list_id, (leader, 5), ("guritz", x), (MAN, 40))
    game.broken.append(EVIL)
    play(moves(game, EVIL), "hold:0", "hold:1", dice=[6] * rolls)
    assert hero.in_play


@pytest.mark.parametrize(("list_id", "attacks"), [("wolves-of-isengard", 2), ("", 1)])
def test_savage_charge(list_id, attacks):
    game, warg, rider = clash(list_id, WARG_RIDER, RIDER, charged=True)
    rider.marks |= CHARGED
    assert [prowess(game, it)[1] for it in (warg, rider)] == [attacks, 1]
    game, warg, _ = clash(list_id, WARG_RIDER, MAN, charged=True)
    assert prowess(game, warg)[1] == 2


def test_warg_scouts_move_and_shoot_before_the_battle_and_are_then_fresh():
    archer = "isengard-warg-rider+orc-bow@warg"
    game, scout, _, _, man = field(
        "wolves-of-isengard",
        (archer, 5),
        (archer, 5, 40),
        ("sharku@warg", 5, 36),
        (MAN, 14),
        turn=0,
    )
    with loaded_dice(1):
        assert offered(run(game, armies.after_deployment())) == {"pass", "at:0", "at:1"}
    play(game, "at:0")
    refused(game, "charge:0:3", "cannot charge")
    play(game, "move:0:900,4400", "shoot:0:3:orc-bow", dice=[6, 6])
    assert (dead(man), asks(game), scout.marks, scout.spent) == (True, None, 0, 0)


def test_a_raiders_war_spear_and_what_he_keeps_on_foot():
    raider = "haradrim-raider+bow+war-spear@horse"
    game, rider, man = clash("", raider, MAN, charged=True)
    assert strike_of(game, rider, man) == (1, "")
    game.setting = replace(game.setting, pieces=(Piece("bush", Shape(900, 4400, 900, 4400, 100)),))
    assert strike_of(game, rider, man) == (0, "")
    game, *_ = field("", (raider, 5), (MAN, 40))
    play(moves(game, EVIL), "dismount:0")
    defaults(game, until="kit")
    assert offered(game) == {f"kit:{HARADRIM}+bow", f"kit:{HARADRIM}+spear"}


@pytest.mark.parametrize(("die", "might"), [(4, 2), (3, 1)])
def test_whips_of_the_master(die, might):
    masters = ("haradrim-taskmaster", 8), ("haradrim-taskmaster", 3)
    game, hero, *_ = field("", ("haradrim-chieftain", 5), *masters, (MAN, 40))
    play(declare(game, "move"), "heroic:0:march:might", dice=[die])
    assert hero.might == might


def test_harbingers_of_evil_and_the_scorpions_sting():
    game, _, _, _, close, far, spear = mumak(
        "harad", "", (MAN, 39, 24), (MAN, 42, 24), (HARADRIM, 43, 24)
    )
    assert needs(game, close, far, spear) == [8, 7, 7]
    engage(spear, far)
    assert (strike_of(game, spear, far), strike_of(game, far, spear)) == ((0, "ones"), (0, ""))


def test_a_monstrous_rampage_tramples_straight_on_once():
    game, beast, driver, _, first, second = mumak("harad", "", (MAN, 27.66, 24), (MAN, 33, 24))
    engage(beast, first)
    with loaded_dice(1, 6, 1, 1, 6):
        declare(game, "fight", calls.in_order("combat")).choose("heroic:0:combat:free")
        defaults(game, until="activate")
    refused(game, "trample:0:12", "tramples")
    play(game, "trample:0:0", dice=[6])
    assert (dead(first), dead(second), driver.might) == (True, True, 2)
    assert ways(game, beast, "combat") == []


def test_a_mumaks_options_change_its_profile():
    plain, bought = UNITS["mumak"], UNITS["mumak+gnarled-hide+tusk-weapons+foul-temperament"]
    assert [(it.defence, it.impacts, it.attacks) for it in (plain, bought)] == [
        (7, 3, 3),
        (8, 4, 4),
    ]
    game, *_, man = mumak("", "+tusk-weapons", (MAN, 30, 24))
    play(moves(game, EVIL), "trample:0:0", dice=[1, 1, 1, 6])
    assert dead(man)


@pytest.mark.parametrize(("options", "panics"), [("+foul-temperament", True), ("", False)])
def test_a_foul_temperament_stampedes_sooner(options, panics):
    game, beast, driver, _ = mumak("", options)
    driver.might = driver.will = 0
    with loaded_dice(3, 3):
        run(game, beasts.test_nerve(0))
    assert bool(beast.marks & PANICKED) == panics


def test_bought_sigils_and_a_beastmasters_horn():
    game, _, driver, rider = mumak("", "+sigils-of-defiance", leader="mahud-beastmaster-chieftain")
    with loaded_dice(6):
        run(game, wounds.wound(-1, rider.id, "rider", 1))
    assert (rider.in_play, needs(game, driver, rider)) == (True, [4, 6])


def test_rocks_are_thrown_only_from_the_howdah_by_one_who_stood_still():
    game, _, _, rider, man = mumak("", "+rocks", (MAN, 29, 24))
    shoot(game, rider, man, 4, 3, weapon="rock")
    assert dead(man)
    rider.spent = 1
    assert not shooting.weapons(rider)
    with patch.object(type(game), "roll", lambda *_: 1):
        kill(game, game.models[1])
    assert not rider.unit.weapons


def test_rappelling_lines_before_and_after_the_beast_moves():
    bows = (HARADRIM + "+bow",) * 2
    game, _, _, first, second, man = mumak("", "+rappelling-lines", (MAN, 16, 24), riders=bows)
    play(moves(game, EVIL), "rappel:0:3", "spot:1000,2400", dice=[2])
    assert (first.where, at(first)) == (BOARD, (20.34, 24))
    play(game, "trample:0:0", "at:4", "spot:3200,4000", dice=[1, *[1] * 5])
    assert (second.prone, second.where) == (True, BOARD)
    assert shooting.why_unable(game, first)
    play(game, f"charge:3:{man.id}")
    assert first.foes


def test_no_army_rule_touches_the_other_side():
    for list_id in lists.list_ids():
        evil = army_list(list_id).side == EVIL
        pair = ("eomer@horse", "sharku@warg") if evil else ("sharku@warg", "eomer@horse")
        found = []
        for rules in ("", list_id):
            game, ours, theirs = clash(rules, *pair, charged=True)
            game.broken += [GOOD, EVIL]
            stores = dice.store(game, ours, "might"), ways(game, ours, "combat")
            found.append(
                (
                    ours.kind,
                    prowess(game, ours),
                    strike_of(game, ours, theirs, trapped=True),
                    stores,
                    needs(game, ours),
                    weight(game, ours),
                    duties(game, ours),
                )
            )
        assert found[0] == found[1], list_id


def test_one_who_goes_down_from_a_beast_that_has_just_arrived_moves_but_cannot_charge():
    game, beast, _, rider, _ = mumak("", "+rappelling-lines", (MAN, 16, 24))
    beast.marks |= ARRIVED | NO_CHARGE
    play(moves(game, EVIL), "hold:0", "at:3", "spot:1000,2400", dice=[2])
    refused(game, "charge:3:4", "arrive")
    play(game, "move:3:2000,2000")
    assert at(rider) == (20, 20)
