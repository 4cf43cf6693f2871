"""The army rules of Good's lists, its new profiles, and what every General has."""

from fractions import Fraction

import pytest

from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD
from hornburg.games.strategy_battle.content.terrain import Piece, Shape
from hornburg.games.strategy_battle.rules import odds, queries
from hornburg.games.strategy_battle.rules.core import armies, dice
from hornburg.games.strategy_battle.rules.core.models import causes_terror, weight
from hornburg.games.strategy_battle.rules.core.state import LEFT, PRONE, TRANSFIXED
from hornburg.games.strategy_battle.rules.core.units import named
from hornburg.games.strategy_battle.rules.damage import wounds
from hornburg.games.strategy_battle.rules.fight import combat
from hornburg.games.strategy_battle.rules.ground.sight import sees
from hornburg.games.strategy_battle.rules.heroes import calls
from hornburg.games.strategy_battle.rules.shoot import shooting
from hornburg.games.strategy_battle.rules.special import rohan
from hornburg.games.strategy_battle.rules.turn import turns
from tests.games.strategy_battle.kit import (
    ARCHER,
    CAPTAIN,
    MAN,
    ORC,
    ORC_CAPTAIN,
    RIDER,
    URUK,
    add,
    asks,
    at,
    behind,
    dead,
    declare,
    defaults,
    engage,
    fight,
    kill,
    moves,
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
    needs,
    prowess,
    strike_of,
    told,
    ways,
)
from tests.support import loaded_dice

GUARD = "rohan-royal-guard"


def test_a_general_counts_as_three_and_a_legend_passes_his_first_broken_test():
    game, king, captain, _ = field("", ("theoden+general", 5), (CAPTAIN, 30), (ORC, 40))
    assert [weight(game, it) for it in (king, captain)] == [3, 1]
    game.broken.append(GOOD)
    play(moves(game), "hold:0")
    assert "uses Last Stand" in told(game)
    king.marks = king.might = king.will = 0
    play(moves(game), "hold:0", dice=[1, 1])
    assert dead(king)


@pytest.mark.parametrize(
    ("kind", "rolls"), [("eomer+general", [6, 6]), ("eomer+legend+general", [])]
)
def test_last_stand_goes_by_the_tier_in_the_list(kind, rolls):
    game, hero, _ = field("", (kind, 5), (ORC, 40))
    game.broken.append(GOOD)
    play(moves(game), "hold:0", dice=rolls)
    assert hero.in_play


def test_a_broken_good_army_flees_unless_a_hero_of_any_warband_stands_fast():
    game, _, close, far, _ = field("", (CAPTAIN, 5), (MAN, 10), (MAN, 20), (ORC, 40))
    close.group = "another warband"
    game.broken.append(GOOD)
    play(moves(game), "hold:0", "hold:1", "hold:2", dice=[3, 3, 3, 3])
    assert (dead(close), dead(far)) == (False, True)
    play(moves(game, EVIL), "hold:3")


def test_heroic_resolve_gives_a_stand_fast_though_he_is_charged():
    game, aragorn, man, orc = field("", ("aragorn", 5), (MAN, 8, 46), (ORC, 6))
    game.broken.append(GOOD)
    play(declare(game, "move"), *["pass"] * (game.to_act == EVIL), "heroic:0:resolve:might")
    engage(orc, aragorn)
    play(moves(game), "hold:1")
    assert man.in_play


def test_one_who_flees_casts_nothing():
    game, gandalf, orc = field("", ("gandalf", 5), (ORC, 10))
    game.broken.append(GOOD)
    gandalf.might, gandalf.will = 0, 0
    play(moves(game), "cast:0:transfix", dice=[1, 1])
    play(game, "pass")
    assert dead(gandalf)
    assert not orc.marks & TRANSFIXED


@pytest.mark.parametrize(("list_id", "casualties"), [("", 11), ("lurtzs-scouts", 14)])
def test_the_break_point(list_id, casualties):
    game, *_ = field(
        list_id, *((kind, 2 * n + 2, y) for n in range(20) for kind, y in ((SCOUT, 5), (MAN, 9)))
    )
    assert [armies.breaks_at(game, it) for it in (GOOD, EVIL)] == [11, casualties]


def test_bodyguards_and_riders_look_to_the_general_whoever_he_is():
    game, rider, _, guard, eomer, _ = clash(
        "", RIDER, ORC, (GUARD, 30), ("eomer+general", 20), ("theoden", 40), charged=True
    )
    assert (needs(game, guard), prowess(game, rider)[0]) == ([0], 4)
    kill(game, eomer)
    assert (needs(game, guard), prowess(game, rider)[0]) == ([7], 3)


@pytest.mark.parametrize(("kind", "strength"), [(RIDER, 4), ("aragorn@brego", 4), (WARG_RIDER, 4)])
def test_ride_for_ruin_is_for_rohan_alone(kind, strength):
    game, rider, _ = clash("kingdom-of-rohan", kind, MAN if "warg" in kind else ORC, charged=True)
    assert prowess(game, rider)[2] == strength


@pytest.mark.parametrize(("list_id", "mount"), [("kingdom-of-rohan", "horse"), ("ride-out", "")])
def test_home_of_the_horse_lords(list_id, mount):
    game, hero = field(list_id, (CAPTAIN + "@horse", 5))
    hero.fate = 0
    with loaded_dice(5, *[6] * (not mount)):
        defaults(run(game, wounds.wound(-1, 0, "mount", 1)))
    assert hero.mount == mount


@pytest.mark.parametrize(("x", "near"), [(4, True), (2, False)])
def test_allies_to_the_end(x, near):
    game, haldir, orc, _ = clash("defenders-of-helms-deep", "haldir", ORC, ("aragorn", x))
    assert needs(game, haldir) == [0 if near else 4]
    assert strike_of(game, haldir, orc) == (0, "may" * near)
    assert queries.fight_odds(game, 0)[GOOD].banner == near


def test_fall_back_to_the_keep():
    game, man, king, orc = field("defenders-of-helms-deep", (MAN, 5), ("theoden", 10), (ORC, 40))
    assert needs(game, man) == [7]
    game.broken += [GOOD, EVIL]
    assert needs(game, man, king, orc) == [6, 5, 8]
    play(moves(game), "hold:0", dice=[1, 1, 3, 3])
    assert man.in_play


def test_give_them_a_volley():
    game, archer, _ = field("defenders-of-helms-deep", (ARCHER, 5), (ORC + "+orc-bow", 35))
    assert queries.shots(volley(game), 0) == [("shoot", 0, 1, "bow")]
    assert shooting.weapons(game.models[1])[0].range == 1800
    archer.spent = 1
    assert not queries.shots(volley(game), 0)


def test_ride_out_must_charge_harder_and_rerolls_ones_once():
    game, rider, orc, _ = field("ride-out", (RIDER, 5), (ORC, 10), (MAN + "+banner", 8, 46.5))
    assert needs(game, rider, orc) == [0, 8]
    refused(moves(game), "hold:0", "Now for wrath")
    play(game, "charge:0:1")
    assert prowess(game, rider)[2] == 4
    fight(game, rider, 1, 3, 6, 2, until="duel_dice")
    assert [it.score for it in game.fight.dice] == [2, 3, 6]
    assert game.choices()[0].label.endswith("’s 3")
    assert "re-rolls a 1 (Now for wrath) and gets 2" in told(game)


def test_the_odds_count_ones_that_are_rolled_again():
    game, *_ = clash("ride-out", RIDER, WARG_RIDER, charged=True)
    # Each face from 2 has 7/36, and a 1 has 1/36; a tie is even.
    chance = Fraction(1, 36) * Fraction(1, 12) + sum(
        Fraction(7 * (2 * n - 1), 36 * 12) for n in range(2, 7)
    )
    assert queries.fight_odds(game, 0)[GOOD].win == chance


def test_the_horn_and_the_sunrise_come_with_their_lists():
    game, rider, orc = field("ride-out", (RIDER, 5), (ORC, 30))
    play(run(game, turns._move_phase()), "use:horn")
    assert causes_terror(game, rider, orc)
    game, _, orc, _ = clash("riders-of-eomer", RIDER, ORC, ("gandalf", 30), charged=True)
    play(run(game, turns._activation_phase(GOOD)), "use:look-to-the-sun")
    assert combat.score(*odds.foresee(game, 0), orc, 4) == 3


@pytest.mark.parametrize(
    ("list_id", "hero", "other"),
    [
        ("riders-of-eomer", "eomer", CAPTAIN),
        ("lurtzs-scouts", "lurtz", "mauhur"),
        ("wolves-of-isengard", "sharku", ORC_CAPTAIN),
    ],
)
def test_a_free_heroic_combat_every_turn(list_id, hero, other):
    game, *heroes = field(list_id, (hero, 5), (other, 10))
    assert [ways(game, it, "combat") for it in heroes] == [["free"], ["might"]]


def test_death_frees_a_combat_or_a_known_strike_near_theoden():
    game, king, _, captain, far = clash(
        "riders-of-theoden", "theoden", ORC, (CAPTAIN, 20), ("eomer", 30)
    )
    play(run(game, turns._fight_phase()), "use:death")
    found = [
        ways(game, it, action) for it in (king, captain, far) for action in ("combat", "strike")
    ]
    assert found == [["free"], ["free"], ["free"], [], ["might"], ["might"]]
    game.turn += 1
    assert ways(game, king, "combat") == ["might"]


@pytest.mark.parametrize(("foe", "offered"), [(ORC_CAPTAIN, True), (ORC, False)])
def test_death_can_be_cried_against_a_heroic_combat_that_may_come(foe, offered):
    game, *_ = clash("riders-of-theoden", MAN, foe, ("theoden", 15))
    run(game, turns._fight_phase())
    assert ("use:death" in [it.id for it in game.choices()]) is offered


def test_forth_eorlingas():
    game, _, *men = field("riders-of-theoden", ("eomer", 5), (RIDER, 9), (MAN, 3), (RIDER, 12))
    assert [weight(game, it) for it in men] == [2, 1, 1]
    men[0].where = LEFT
    assert weight(game, men[0]) == 1


def test_the_fords_of_isen_protect_the_prince_and_hold_when_broken():
    game, man, prince, orc = field("fords-of-isen", (MAN, 5), ("theodred", 40), (ORC, 20))
    assert (needs(game, man, orc), weight(game, man)) == ([0, 8], 1)
    kill(game, prince)
    game.broken += [GOOD, EVIL]
    assert (needs(game, man), weight(game, man), weight(game, orc)) == ([7], 2, 1)


@pytest.mark.parametrize(("x", "marks"), [(20, [2]), (30, [1, 2])])
def test_the_courage_of_elfhelm(x, marks):
    game, orc, prince, man, _ = clash(
        "fords-of-isen", ORC, "theodred", (MAN, 9), ("elfhelm", x - 5)
    )
    prince.might = 0
    engage(orc, man)
    fight(game, orc, 1, 1, 1, 1, 6, *[1] * (len(marks) == 1), until="strike")
    struck = [it[2] for it in game.answers()] if asks(game) else [game.log[-1][3][1]]
    assert sorted(struck) == marks


def test_legolas_fights_with_gimli_and_borrows_from_him_but_not_for_a_shot():
    game, legolas, _ = clash("road-to-helms-deep", "legolas@horse", ORC)
    assert prowess(game, legolas)[1] == 2
    behind(game, legolas, "gimli")
    legolas.might = 0
    assert (prowess(game, legolas)[1], dice.store(game, legolas, "might")) == (3, 3)
    shoot(game, legolas, game.models[1], 1)
    assert (asks(game), dice.store(game, legolas, "might")) == ("target", 3)


@pytest.mark.parametrize(("list_id", "ready"), [("road-to-helms-deep", [2]), ("ride-out", [])])
def test_gimli_activates_after_he_gets_down(list_id, ready):
    game, legolas, _ = field(list_id, ("legolas@horse", 10), (ORC, 40))
    behind(game, legolas, "gimli")
    armies.outfit(game)
    play(moves(game), "alight:0")
    defaults(game, until="move")
    play(game, "hold:0")
    assert queries.ready(game, GOOD) == ready


def test_back_on_your_horses():
    game, hero, rider, _ = field("road-to-helms-deep", (CAPTAIN, 5), (RIDER, 10), (ORC, 40))
    play(moves(game), "move:0:870,4400", "mount:1", "kit:warrior-of-rohan+bow")
    assert (hero.mount, at(hero), hero.radius) == ("horse", (10, 44), 79)
    assert (rider.mount, at(rider), rider.kind) == ("", (8.7, 44), "warrior-of-rohan+bow")


@pytest.mark.parametrize("kind", ["gimli", "hama"])
def test_two_heroes_take_no_horse(kind):
    game, *_ = field("road-to-helms-deep", (kind, 5), (RIDER, 10), (ORC, 40))
    play(moves(game), "move:0:870,4400")
    assert asks(game) == "activate"


@pytest.mark.parametrize(("list_id", "first"), [("paths-of-the-druadan", GOOD), ("", EVIL)])
def test_know_all_paths(list_id, first):
    game, *_ = field(list_id, (CAPTAIN, 5), (ORC_CAPTAIN, 40))
    game.heroics = [(0, "move"), (1, "move")]
    with loaded_dice(3):
        assert run(game, calls.in_order("move")).to_act == first


@pytest.mark.parametrize(("foe", "again"), [(ORC, "ones"), (URUK, "ones"), (TROLL, "")])
def test_kill_orc_folk(foe, again):
    game, man, other = clash("paths-of-the-druadan", MAN, foe)
    assert (strike_of(game, man, other), strike_of(game, other, man)) == ((0, again), (0, ""))


def test_waypoints_ease_only_the_ground_within_six_inches_and_only_for_rohan():
    game, rider, _, orc = field(
        "paths-of-the-druadan", (RIDER, 11), (URUK, 11, 41), (ORC, 18, 47), pieces=(WOOD,)
    )
    refused(moves(game), "move:0:1600,4400", "movement")
    refused(run(game, armies.after_deployment()), "spot:5000,100", "off the table")
    play(game, "spot:1200,4400", "pass")
    moves(game)
    assert queries.preview(game, "move:0:1900,4400").cost == 800
    # His base leaves its reach at 19.28", and the rest costs four times over.
    assert abs(queries.preview(game, "move:0:1960,4400").cost - (860 + 3 * 32)) <= 6
    play(game, "charge:0:2")
    assert prowess(game, rider)[1] == 2
    assert queries.preview(moves(game, EVIL), "move:1:1400,4100").cost > 400
    assert orc.foes


def test_erkenbrand_is_a_banner_to_redshields_alone_even_on_foot():
    for kind, flagged in (("westfold-redshield@horse", True), (RIDER, False)):
        game, rider, _, lord = clash("", kind, ORC, ("erkenbrand@horse", 6))
        assert queries.fight_odds(game, 0)[GOOD].banner == flagged
    game, rider, _, lord = field("", ("westfold-redshield@horse", 10), (ORC, 40), ("erkenbrand", 8))
    play(moves(game), "dismount:0")
    defaults(game, until="move")
    assert rider.kind == "warrior-of-rohan+shield+redshield"
    assert rohan.is_under(game, rider, named("erkenbrand"), 300 + 260)
    lord.marks |= PRONE
    assert not rohan.is_under(game, rider, named("erkenbrand"), 600)


def test_the_horn_of_the_hammerhand():
    game, lord, man, close, far = field(
        "", ("erkenbrand", 5), (MAN, 10), (WARG_RIDER, 25), (ORC, 35)
    )
    assert (needs(game, man), weight(game, lord)) == ([6], 2)
    play(run(game, turns._move_phase()), "use:hammerhand")
    assert needs(game, close, far) == [9, 8]
    with loaded_dice(4, 4):
        kill(game, close)
    assert len(game.models) == 4, "the Warg needed 9, and fled"


@pytest.mark.parametrize(
    ("kind", "need"), [("legolas+elven-cloak", 5), ("legolas+elven-cloak@horse", 4)]
)
def test_an_elven_cloak_hides_only_one_on_foot(kind, need):
    fence = Piece("fence", Shape(1400, 4000, 1400, 4800), 80)
    game, elf, scout = field("", (kind, 15), (SCOUT + "+uruk-hai-bow", 5), pieces=(fence,))
    assert sees(game, scout, elf) == bool(elf.mount)
    add(game, "crebain", 25, 40)
    assert sees(game, scout, elf), "Keen Sight"
    shoot(game, scout, elf, 1)
    assert game.log[-1][3][3] == need
    assert ("+ 1 (Elven cloak) = 5+" in told(game)) == (need == 5)
