"""Saruman, Gríma and the Shamans."""

import pytest

from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD
from hornburg.games.strategy_battle.content.terrain import Piece, Shape
from hornburg.games.strategy_battle.rules import queries
from hornburg.games.strategy_battle.rules.core import armies, dice
from hornburg.games.strategy_battle.rules.core.models import stays_up
from hornburg.games.strategy_battle.rules.core.state import (
    ACTED,
    BALKED,
    CHARGED,
    TRANSFIXED,
    WAITING,
)
from hornburg.games.strategy_battle.rules.damage import casualties
from hornburg.games.strategy_battle.rules.fight import combat
from hornburg.games.strategy_battle.rules.heroes import heroics, magic
from hornburg.games.strategy_battle.rules.move.mover import allowance
from hornburg.games.strategy_battle.rules.shoot import shooting, shots
from hornburg.games.strategy_battle.rules.special import saruman
from hornburg.games.strategy_battle.rules.turn import turns
from tests.games.strategy_battle.kit import (
    ARCHER,
    CAPTAIN,
    MAN,
    ORC,
    ORC_CAPTAIN,
    RIDER,
    URUK,
    asks,
    at,
    dead,
    declare,
    end_turn,
    engage,
    kill,
    moves,
    place,
    play,
    refused,
    run,
)
from tests.games.strategy_battle.listed import (
    TROLL,
    WARG_RIDER,
    clash,
    field,
    needs,
    prowess,
    told,
    ways,
)
from tests.support import loaded_dice, offered

SHAMAN, ORC_SHAMAN = "uruk-hai-shaman", "isengard-orc-shaman"
WHITE_HAND = "army-of-the-white-hand"
HOUSE = Piece("house", Shape(800, 4200, 900, 4600, 0, True), 400)


def cast(game, power, *answers, rolls=(6,)):
    """By model 0, with one die."""
    with loaded_dice(*rolls):
        moves(game, game.models[0].side).choose(f"cast:0:{power}")
        for choice in (*[it for it in answers if it.startswith("at:")][:1], "dice:1"):
            if choice in game.offer():
                game.choose(choice)
        for choice in answers:
            if not choice.startswith("at:"):
                game.choose(choice)


@pytest.mark.parametrize(
    ("caster", "x", "need"), [("saruman", 23, 3), (SHAMAN, 17, 5), (SHAMAN, 19, None)]
)
def test_each_caster_has_his_own_range_and_casting_value(caster, x, need):
    for die in (need - 1, need) if need else ():
        game, wizard, man = field("", (caster, 5), (MAN, x))
        wizard.might = 0
        cast(game, "transfix", rolls=[die])
        assert bool(man.marks & TRANSFIXED) == (die == need)
    game, wizard, man = field("", (caster, 5), (MAN, x))
    assert magic.targets(game, wizard, "transfix") == [man] * bool(need)


def test_a_shaman_channels_and_heroic_resolve_resists_him():
    game, shaman, man, _ = field("", (SHAMAN, 5), (MAN, 10), ("aragorn", 12, 46))
    game.priority = GOOD
    play(declare(game, "move"), "heroic:0:channelling:might", "heroic:2:resolve:might")
    play(moves(game, EVIL), "cast:0:transfix", "at:1", dice=[6])
    assert (shaman.will, man.marks & TRANSFIXED) == (2, 0)


@pytest.mark.parametrize(
    ("caster", "die", "held"), [("saruman", 5, True), ("saruman", 6, False), (SHAMAN, 5, False)]
)
def test_sarumans_deceit(caster, die, held):
    game, wizard, hero, *_ = field(
        "", (caster, 5), (CAPTAIN, 10), ("gimli", 45), *[("saruman", 5, 5)] * (caster == SHAMAN)
    )
    play(run(game, armies.after_deployment()), "at:1")
    wizard.might = hero.might = 0
    cast(game, "transfix", "dice:1", rolls=[5, die])
    assert (bool(hero.marks & TRANSFIXED), hero.will) == (held, die == 6)
    assert ("-1 (Saruman’s Deceit)" in told(game)) == (caster == "saruman")


def test_the_palantir_wins_priority_once():
    game, *_ = field("", ("saruman", 5), (MAN, 40))
    play(run(game, turns.turn()), "use:palantir")
    assert game.asking == ("sbg.priority", EVIL)
    with loaded_dice(6, 1):
        assert run(game, turns.turn()).asking == ("sbg.priority", GOOD)


def test_fury_steadies_his_own_kind_while_he_has_will():
    kinds = (ORC, 10), (URUK, 3), ("morannon-orc-warrior", 7), (ORC, 13)
    game, shaman, *others = field("", (ORC_SHAMAN, 5), *kinds)
    cast(game, "fury")
    assert needs(game, shaman, *others) == [0, 0, 7, 8, 8]
    dice.spend(game, shaman, "will", 2)
    assert needs(game, others[0]) == [8]


def test_an_aura_of_dismay_is_foiled():
    game, _, gandalf, close, far = field(
        "", ("saruman", 5), ("gandalf", 15, 40), (MAN, 11), (MAN, 13)
    )
    cast(game, "aura-of-dismay")
    assert needs(game, close, far) == [8, 7]
    gandalf.might = 0
    play(moves(game), "cast:1:foil-magic", "dice:1", "dice:0", dice=[6])
    assert needs(game, close) == [7]


def test_a_broken_staff_is_no_weapon_either():
    game, _, wizard = field("", ("gandalf", 5), ("saruman", 15))
    cast(game, "your-staff-is-broken", "dice:0")
    assert (dice.store(game, wizard, "will"), combat.may_use_both_hands(wizard)) == (6, False)


def test_gandalf_may_fortify_himself_against_a_shaman():
    game, gandalf, _ = field("", ("gandalf", 5), (SHAMAN, 15))
    cast(game, "fortify-spirit")
    assert magic.free_dice(game, gandalf) == 1


def test_bladewrath_is_strength_six_whatever_else_and_ends_with_its_caster():
    game, shaman, captain = field("", (SHAMAN, 5), ("uruk-hai-captain", 10))
    cast(game, "bladewrath", "at:1")
    game.heroics.append((1, "strength"))
    assert combat.strength(game, captain) == 6
    kill(game, shaman)
    assert combat.strength(game, captain) == 10


def test_an_enraged_beast_fights_harder_and_then_takes_a_wound():
    game, shaman, warg, _, man = field(
        "", (ORC_SHAMAN, 5), ("isengard-warg", 10), (WARG_RIDER, 5, 46), (MAN, 11.3)
    )
    assert magic.targets(game, shaman, "enrage-beast") == [warg]
    cast(game, "enrage-beast", "hold:0")
    engage(warg, man)
    assert (prowess(game, warg), needs(game, warg), stays_up(game, warg)) == ((5, 3, 6), [0], True)
    end_turn(game)
    assert dead(warg)


def test_flameburst_is_a_strength_six_hit():
    game, wizard, man = field("", ("saruman", 5), (MAN, 15))
    wizard.might = 0
    cast(game, "flameburst", rolls=[5, 3])
    assert dead(man)


def test_saruman_may_blast_into_his_own_cavalry():
    game, wizard, man, warg = field("", ("saruman", 5), (MAN, 15), (WARG_RIDER, 16.3))
    engage(man, warg)
    assert magic.targets(game, wizard, "sorcerous-blast") == [man]


def test_a_curse_takes_fate_from_rider_or_mount():
    game, _, gandalf = field("", ("mordor-orc-shaman", 5), ("gandalf@shadowfax", 15))
    cast(game, "curse", "dice:0", "hit:1:mount")
    assert (gandalf.fate, gandalf.mount_fate) == (3, 0)


def test_compel_moves_half_a_move_and_the_victim_may_still_cast():
    fence = Piece("fence", Shape(1400, 4500, 1700, 4500), 80)
    game, _, gandalf = field("", ("saruman", 5), ("gandalf", 15), pieces=(fence,))
    cast(game, "compel", "dice:0")
    refused(game, "spot:1150,4400", "movement")
    refused(game, "spot:1550,4600", "Jump")
    play(game, "spot:1200,4400", "hold:0")
    refused(moves(game), "move:1:1300,4400", "Compelled")
    assert (at(gandalf), ("cast", 1, "transfix") in queries.acts(game, 1)) == ((12, 44), True)


def test_compel_makes_a_charge_with_no_terror_test_and_may_end_the_casters_move():
    game, wizard, man, _ = field("", ("saruman", 5), (MAN, 8), (TROLL, 12))
    cast(game, "compel")
    assert {"at:0", "at:2"} <= offered(game)
    play(game, "at:0")
    assert (wizard.foes, man.marks & CHARGED, queries.ready(game, EVIL)) == ((1,), CHARGED, [2])


def test_compel_takes_nobody_out_of_a_combat():
    game, _, man, orc = field("", ("saruman", 5), (MAN, 15), (ORC, 16))
    engage(man, orc)
    cast(game, "compel")
    assert (asks(game), at(man)) == ("move", (15, 44))


def test_lightning_strikes_far_from_friends_in_place_of_a_spell():
    game, wizard, one, other, far = field(
        WHITE_HAND, ("saruman", 5), (MAN, 30), (MAN, 32), (MAN, 40)
    )
    play(moves(game, EVIL), "voice:0:lightning")
    refused(game, "spot:1600,4400", '12"')
    play(game, "spot:3100,4400", dice=[3, 3])
    assert (dead(one), dead(other), dead(far), wizard.will) == (True, True, False, 6)
    assert not [it for it in game.answers() if it[0] in ("cast", "voice")]
    wizard.marks = 0
    assert [it[2] for it in queries.acts(moves(game, EVIL), 0) if it[0] == "voice"] == [
        "gale",
        "thunder",
    ]


def test_a_gale_halves_moves_and_thunder_frightens():
    game, _, rider, archer = field(WHITE_HAND, ("saruman", 5), (RIDER, 10), (ARCHER, 20))
    archer.marks, archer.spent = ACTED, 300
    play(moves(game, EVIL), "voice:0:gale")
    assert (allowance(game, rider), bool(shooting.weapons(archer))) == (500, True)
    run(game, turns._fight_phase())
    game, _, rider = field(WHITE_HAND, ("saruman", 5), (RIDER, 10))
    play(moves(game, EVIL), "voice:0:thunder", "hold:0")
    play(moves(game), "charge:1:0", dice=[3, 3])
    assert rider.marks & BALKED


def test_the_voice_belongs_to_one_list():
    game, *_ = field("muster-of-isengard", ("saruman", 5), (MAN, 30))
    refused(moves(game, EVIL), "voice:0:gale", "once in a game")


@pytest.mark.parametrize("list_id", [WHITE_HAND, ""])
def test_spies_of_saruman(list_id):
    game, wizard, man, _ = field(
        list_id, ("saruman", 5), (MAN, 12), ("crebain", 30), pieces=(HOUSE,)
    )
    assert magic.targets(game, wizard, "transfix") == [man] * bool(list_id)


def test_wormtongue_doubles_the_price_of_what_is_not_free():
    game, captain, eomer, _ = field("riders-of-eomer", (CAPTAIN, 5), ("eomer", 7), ("grima", 10))
    assert ways(game, eomer, "combat") == ["free"]
    game.priority = EVIL
    play(declare(game, "move"), "heroic:0:move:might")
    assert captain.might == 0
    captain.might = 1
    assert ways(game, captain, "move") == []


@pytest.mark.parametrize(("x", "near"), [(4, True), (2, False)])
def test_theoden_is_easily_corrupted(x, near):
    game, king, _, _ = clash("", "theoden", ORC, ("grima", x))
    assert (prowess(game, king)[0], dice.store(game, king, "will")) == ((3, 0) if near else (5, 3))
    assert bool(heroics.why_closed(game, king, "strike")) == near


def planted(*others, master=("saruman", 45)):
    game, grima, king, *rest = field("", ("grima", 40, 5), ("theoden", 10), master, *others, turn=0)
    grima.where = WAITING
    run(game, armies.before_deployment())
    return game, grima, king, *rest


def test_grima_may_start_with_saruman():
    game, grima, _, wizard = planted()
    wizard.group = "his"
    play(game, "at:2")
    assert (grima.group, armies.is_planted(game, grima)) == ("his", False)
    assert not armies.is_pickable(grima)


def lurking(*others):
    game, grima, *rest = planted(*others)
    play(game, "at:1")
    game.turn = 2
    run(game, saruman.plant(EVIL, 0))
    refused(game, "spot:1800,4400", 'within 6"')
    refused(game, "spot:1100,4400", "too close")
    play(game, "spot:1300,4400")
    grima.marks = 0
    return game, grima, *rest


def test_grima_is_taken_for_a_friend():
    game, grima, king, _, archer, orc, gandalf = lurking(
        (ARCHER, 16), (ORC, 2), ("gandalf", 13, 38)
    )
    refused(moves(game), "charge:1:0", "friend")
    refused(game, "move:1:1200,4400", "friend")
    assert queries.preview(game, "move:1:1450,4400").cost == 450
    place(game, king, 10, 30)
    assert "friend" in shots.why_not_at(game, archer, grima)
    place(game, orc, 2, 45.5)
    assert "in the way" in shots.why_not_at(game, archer, orc)
    assert grima in magic.targets(game, gandalf, "sorcerous-blast")
    play(moves(game, EVIL), "move:0:1800,4400")


@pytest.mark.parametrize("how", ["charge", "wound", "marker"])
def test_grima_is_unmasked(how):
    game, grima, _, wizard = lurking()
    if how == "charge":
        play(moves(game, EVIL), "charge:0:1")
    elif how == "wound":
        casualties.lose_wounds(game, -1, wizard, False, 1)
    else:
        armies.acts_on_marker(game, grima)
    assert (grima.kind, "is unmasked" in told(game)) == ("grima", True)


def test_without_saruman_grima_starts_among_the_enemy_unmasked():
    game, grima, *_ = planted(master=(ORC_CAPTAIN, 45))
    assert (armies.is_planted(game, grima), grima.kind) == (True, "grima")


def test_grima_moves_on_behind_a_warband_that_arrives():
    game, grima, *_ = planted()
    play(game, "at:1")
    game.turn = 2
    refused(run(game, armies.arrived(1, 1000, 4800)), "spot:2000,4800", 'within 3"')
    play(game, "spot:1200,4600")
    assert at(grima) == (12, 47.51)
    refused(game, "charge:0:1", "arrive")
    play(game, "move:0:1300,4300")
