"""The upper half of every Shadow card."""

import pytest

from hornburg.games.war_of_the_ring.content.cards import CARDS
from hornburg.games.war_of_the_ring.content.figures import (
    ARAGORN,
    BOROMIR,
    GIMLI,
    GOLLUM,
    GREY,
    NAZGUL,
    SARUMAN,
    STRIDER,
    WITCH_KING,
)
from hornburg.games.war_of_the_ring.content.nations import FREE, SHADOW
from hornburg.games.war_of_the_ring.rules.battle import CORSAIRS
from hornburg.games.war_of_the_ring.rules.forces import tally
from hornburg.games.war_of_the_ring.rules.hunt import BALROG, BANE, FOUL_THING
from hornburg.games.war_of_the_ring.rules.turn import fellowship_phase, hunt_phase
from tests.games.war_of_the_ring.position import (
    act,
    asked,
    at,
    covered,
    covers,
    exhaust,
    field,
    fight,
    force,
    give,
    go,
    is_over,
    lay,
    menu,
    move_on,
    only,
    place,
    play,
    playable,
    ring,
    turn_to,
    war,
)
from tests.support import events, offered, stage


def test_every_card_has_a_test():
    assert covered(globals()) == {it.id for it in CARDS.values() if it.side == SHADOW}


def wild(**fields):
    return ring(war(), "hollin", **fields)


def siege(attackers="5 sauron-regular", garrison="5 gondor-regular", region="minas-tirith"):
    return place(place(field(), region, garrison), region, attackers)


@covers("shelobs-lair", "ring-is-mine", "on-on-they-went", "give-it-to-uss")
def test_a_red_tile_waits_for_mordor_and_then_stops_the_fellowship(card):
    assert play(war(), card).waiting == (card,)
    game = play(ring(war(), mordor=2), card)
    move_on(game, "option:corruption", dice=[card, 5][: 1 + (card == "shelobs-lair")], eyes=4)
    damage = {"shelobs-lair": 5, "ring-is-mine": 4, "on-on-they-went": 3, "give-it-to-uss": 1}[card]
    assert (game.fellowship.corruption, game.fellowship.mordor) == (damage, 2)
    assert game.fellowship.hidden == (card in ("shelobs-lair", "on-on-they-went"))


@covers("orc-patrol")
def test_a_patrol_draws_a_tile_on_which_an_eye_does_nothing(card):
    game = play(wild(), card, "option:corruption", dice=["2r"])
    assert (game.fellowship.corruption, game.fellowship.hidden) == (2, False)
    game = play(wild(), card, dice=["eye"])
    assert (game.fellowship.hidden, game.drawn) == (True, ("eye",))
    game = play(
        lay(ring(war(), mordor=1, corruption=3), "phial-of-galadriel"),
        card,
        dice=["phial-of-galadriel"],
    )
    assert (game.fellowship.corruption, game.fellowship.mordor) == (3, 1)


@pytest.mark.parametrize("card", ["orc-patrol", BANE, FOUL_THING, "candles-of-corpses"])
def test_any_free_peoples_settlement_shelters_even_when_captured(card):
    game = ring(war(), "folde")
    game.captured["folde"] = SHADOW
    assert not playable(game, card)
    assert playable(ring(war(), "osgiliath"), card)


@covers("isildurs-bane")
def test_nothing_lowers_isildurs_bane(card):
    game = play(lay(wild(), "axe-and-bow"), card, dice=["3"])
    assert (game.fellowship.corruption, game.table, is_over(game)) == (3, ("axe-and-bow",), True)


@covers("foul-thing-from-the-deep")
def test_the_foul_thing_takes_a_random_companion_first(card):
    game = play(wild(), card, dice=["3", GIMLI])
    assert (game.gone, game.fellowship.corruption) == ((GIMLI,), 1)
    game = play(lay(wild(), "axe-and-bow"), card, "card:axe-and-bow", dice=["1"])
    assert (game.gone, game.fellowship.corruption) == ((), 0)


@covers("candles-of-corpses")
def test_candles_corrupt_on_four_or_only_on_six_with_gollum(card):
    assert play(wild(), card, dice=[3, 4, 6]).fellowship.corruption == 2
    assert play(only(wild()), card, dice=[5, 4, 6]).fellowship.corruption == 1


@covers("nazgul-search")
def test_nazgul_who_reach_the_fellowship_reveal_it(card):
    assert not playable(wild(), card)
    game = play(wild(progress=2), card, "region:morannon", "region:hollin", "done")
    go(game, "route:dimrill-dale:moria", "option:corruption", dice=["1"])
    assert (game.fellowship.hidden, game.fellowship.corruption) == (False, 1)
    assert play(wild(progress=2), card, "done").fellowship.hidden


@covers("cruel-weather")
def test_weather_shifts_the_figure_and_nothing_else(card):
    assert not playable(wild(), card)
    fellowship = play(wild(progress=2), card, "region:moria").fellowship
    assert (fellowship.region, fellowship.progress, fellowship.hidden) == ("moria", 2, True)


@covers("nazgul-strike")
def test_the_nazgul_strike_hunts_or_discards_a_table_card(card):
    game = lay(place(wild(progress=1), "hollin", NAZGUL), "axe-and-bow", "a-power-too-great")
    game.box.update({SHADOW: 1, FREE: 1})
    play(game, card, "done")
    assert offered(game) == {"option:hunt", "card:axe-and-bow", "done"}
    assert go(game.copy(), "card:axe-and-bow").table == ("a-power-too-great",)
    go(game, "option:hunt", "option:corruption", dice=[4, 5, "2"])
    assert (game.fellowship.corruption, game.fellowship.progress) == (2, 1)


@covers("morgul-wound")
def test_the_wound_adds_two_up_to_three_corruption_and_one_after(card):
    assert not playable(wild(), card)
    assert play(wild(hidden=False, corruption=3), card).fellowship.corruption == 5
    assert play(wild(hidden=False, corruption=4), card).fellowship.corruption == 5


@covers("lure-of-the-ring")
def test_the_lure_costs_a_companion_or_his_level(card):
    game = play(wild(hidden=False), card, dice=[BOROMIR])
    assert go(game.copy(), "option:corruption").fellowship.corruption == 2
    assert go(game, "option:eliminate").gone == (BOROMIR,)
    game = play(wild(hidden=False), card, "option:eliminate", "region:moria", dice=["peregrin"])
    assert game.where("peregrin") == "moria"
    assert play(only(wild(hidden=False)), card).fellowship.corruption == 1


@covers("breaking-of-the-fellowship")
def test_the_breaking_leaves_companions_where_the_fellowship_stands(card):
    game = play(wild(hidden=False), card, "figure:gimli", f"figure:{GREY}", dice=["2r"])
    assert (at(game, "hollin"), game.fellowship.guide) == ((GREY, GIMLI), STRIDER)
    assert game.fellowship.corruption == 0
    assert at(play(wild(hidden=False), card, dice=["eye"]), "hollin") == ()
    game = play(only(ring(war(), mordor=1, hidden=False), GIMLI, BOROMIR), card, dice=["3"])
    assert (len(game.gone), game.fellowship.guide) == (7, GOLLUM)
    assert play(only(wild(hidden=False)), card).fellowship.corruption == 1


@covers("worn-with-sorrow-and-toil")
def test_sorrow_costs_a_character_card_for_each_casualty(card):
    game = give(lay(play(wild(), card), "mithril-coat-and-sting"), "athelas", "eomer")
    move_on(game, "option:no", "option:guide", dice=[6, "3"])
    assert go(game.copy(), "card:mithril-coat-and-sting").table == (card,)
    go(game, f"hand:{FREE}", dice=["athelas"])
    assert game.hands[FREE] == ("eomer",)


@covers("flocks-of-crebain")
def test_crebain_add_one_to_a_hunt_and_its_rerolls(card):
    game = play(place(wild(), "hollin", NAZGUL), card)
    move_on(game, "option:yes", "option:corruption", dice=[4, 5, "1"])
    assert (game.fellowship.corruption, game.table) == (1, ())


@pytest.mark.parametrize("card", ["worn-with-sorrow-and-toil", "flocks-of-crebain"])
def test_resting_in_a_haven_ends_the_shadows_pursuit(card):
    game = stage(lay(wild(progress=3), card), fellowship_phase(), hunt_phase(0))
    assert go(game.copy(), "action:declare", "route:dimrill-dale").table == (card,)
    assert go(game, "action:declare", "route:lorien").table == ()


@covers("balrog-of-moria")
def test_the_balrog_draws_a_tile_that_cannot_reveal_in_a_haven(card):
    game = stage(play(wild(progress=3), card), fellowship_phase(), hunt_phase(0))
    assert go(game.copy(), "action:declare", "route:high-pass").table == (card,)
    go(game, "action:declare", "route:lorien:moria", "option:yes", "option:corruption", dice=["2r"])
    assert (game.fellowship.corruption, game.fellowship.hidden, game.table) == (2, True, ())


def test_the_balrog_fights_from_the_table():
    game = lay(
        place(place(field(), "moria", "sauron-regular"), "hollin", "2 elves-regular"), BALROG
    )
    fight(game, SHADOW, "moria", "hollin", f"card:{BALROG}", dice=[4, 4, 1])
    assert (at(game, "hollin"), game.table) == ((), ())


@covers("lidless-eye")
def test_the_lidless_eye_sends_up_to_three_dice_to_the_hunt(card):
    game = turn_to(give(war(), card), SHADOW, "character", *["muster"] * 4)
    go(game, "die:character", "action:play", f"card:{card}", *["die:muster"] * 3)
    assert (game.box[SHADOW], game.dice[SHADOW]) == (3, ("event", "muster"))


@covers("dreadful-spells")
def test_spells_can_wipe_out_a_garrison_but_not_its_companions(card):
    assert not playable(siege(), card)
    game = siege("sauron-regular 2 nazgul witch-king", "2 gondor-regular gondor-leader boromir")
    play(game, card, dice=[5, 4, 6])
    assert (at(game, "minas-tirith", FREE), game.points(SHADOW)) == ((BOROMIR,), 2)


@covers("grond", "fighting-uruk-hai")
def test_an_assault_lasts_three_rounds_and_the_first_allows_no_card(card):
    assert not playable(siege(), card)
    game = place(siege("isengard-regular witch-king", "gondor-regular"), "orthanc", SARUMAN)
    play(give(game, "eomer", "athelas"), card, "region:minas-tirith", dice=[5, 1, 5] * 3)
    assert is_over(game)
    assert [it for it in events(game, "sealed") if it[0] == FREE] == [(FREE, "")] * 2


def test_a_companion_lets_a_stormed_garrison_play_a_card_at_once():
    game = give(siege("sauron-regular witch-king", "gondor-regular gimli"), "eomer", "grond")
    turn_to(game, SHADOW, "character")
    for choice in ("die:character", "action:play", "card:grond", "region:minas-tirith", "all"):
        game.choose(choice)
    assert (asked(game), game.to_act, game.battle.round) == ("card.combat", FREE, 1)


@covers("palantir-of-orthanc")
def test_the_palantir_draws_after_an_event_die_until_it_is_broken(card):
    assert not playable(war(), card)
    game = play(place(war(), "orthanc", SARUMAN), card, face="event")
    assert is_over(play(game, "shelobs-lair"))
    play(game, "ring-is-mine", "deck:shadow-strategy", face="event")
    assert len(game.hands[SHADOW]) == 1
    assert act(game.copy(), FREE, "will", f"dismiss:{card}").rings == {FREE: 3, SHADOW: 0}
    act(game, FREE, "muster", f"dismiss:{card}")
    assert (game.table, game.rings) == ((), {FREE: 2, SHADOW: 1})


@covers("wormtongue")
def test_wormtongue_keeps_rohan_passive_until_its_seats_are_attacked(card):
    assert not playable(war(), card)
    game = play(place(war(at_war="isengard"), "orthanc", SARUMAN), card)
    play(game, "wisdom-of-elrond", "nation:rohan")
    fight(game, SHADOW, "orthanc", "fords-of-isen", "all", "all", dice=[6, 6, 6, 6, 6, 1, 1, 1])
    assert ("rohan" in game.active, game.steps["rohan"]) == (False, 1)
    fight(game, SHADOW, "fords-of-isen", "helms-deep", "option:withdraw", "all")
    assert ("rohan" in game.active, game.steps["rohan"], game.table) == (True, 0, ())


@covers("ringwraiths-are-abroad")
def test_ringwraiths_fly_and_then_lead_two_armies(card):
    game = play(
        war(at_war="sauron"), card, "region:barad-dur", "region:moria", "done", "option:move"
    )
    assert offered(game) == {
        f"region:{it}" for it in ("moria", "dol-guldur", "morannon", "minas-morgul")
    }
    go(game, "region:moria", "region:hollin", "region:morannon", "region:dagorlad")
    assert (at(game, "hollin"), is_over(game)) == (force("2 sauron-regular nazgul"), True)
    game = play(siege("sauron-regular nazgul"), card, "done", "option:attack")
    assert offered(game) == {"region:minas-tirith"}


@covers("black-captain-commands")
def test_the_black_captain_gathers_nazgul_and_leads_his_army(card):
    assert not playable(war(), card)
    game = place(war(), "moria", WITCH_KING)
    play(game, card, "option:recruit", "option:move", "region:moria", "region:hollin")
    assert at(game, "hollin") == force("2 sauron-regular 2 nazgul witch-king")
    game = play(
        place(war(), "moria", WITCH_KING), card, "option:fly", "region:moria", "region:nurn"
    )
    go(game, "done", "option:move")
    assert offered(game) == {"region:nurn"}


@covers("return-to-valinor")
def test_elves_sail_from_each_stronghold_that_is_not_besieged(card):
    game = place(
        siege("sauron-regular", "elves-regular", "lorien"),
        "rivendell",
        "2 elves-regular north-regular",
    )
    assert not playable(game, card)
    play(place(game, "woodland-realm", "sauron-regular"), card, dice=[6, 5])
    assert at(game, "rivendell") == force("elves-regular north-regular")


@covers("denethors-folly")
def test_denethor_burns_a_leader_and_forbids_cards_in_the_city(card):
    assert not playable(war(), card)
    game = give(
        play(siege("sauron-regular", "gondor-regular gondor-leader strider"), card), "eomer"
    )
    assert at(game, "minas-tirith", FREE) == force("gondor-regular strider")
    fight(game, SHADOW, "minas-tirith", "minas-tirith", dice=[1, 1, 1, 1])
    assert not events(game, "sealed")
    assert f"dismiss:{card}" in menu(game, FREE, "will") - menu(game, FREE, "muster")
    assert not act(place(game, "minas-tirith", GREY), FREE, "muster", f"dismiss:{card}").table


@covers("day-without-dawn")
def test_the_day_without_dawn_takes_every_will(card):
    assert not playable(war(at_war="sauron isengard"), card)
    game = field()
    game.dice[FREE] = ("muster", "will", "will")
    assert play(game, card).dice[FREE] == ("muster",)


@covers("threats-and-promises")
def test_threats_stop_diplomacy_with_the_passive_until_an_attack(card):
    game = play(war(at_war="isengard"), card)
    assert offered(act(game, FREE, "muster", "diplomacy")) == {"nation:elves"}
    go(game, "nation:elves")
    assert game.table == (card,)
    fight(game, SHADOW, "orthanc", "fords-of-isen", "all", "all", dice=[6, 6, 6, 6, 6, 1, 1, 1])
    assert game.table == ()


@covers("stormcrow")
def test_stormcrow_sets_back_a_nation_with_a_guest(card):
    assert not playable(wild(), card)
    game = play(place(wild(), "erech", GIMLI), card, "figure:gondor-elite:minas-tirith")
    assert (game.steps["gondor"], game.casualties) == (3, {"gondor-elite": 1})


@covers("shadows-gather")
def test_shadows_gather_three_regions_into_another_army(card):
    game = play(war(), card, "region:dol-guldur")
    assert {it[1] for it in game.answers()} == {"moria"}
    game.choose(game.choices()[0].id)
    assert tally(at(go(game), "moria")).units == 8


@covers("shadow-lengthens")
def test_the_shadow_lengthens_must_bring_two_armies_to_others(card):
    game = play(war(), card, "region:nurn", "route:morannon:gorgoroth")
    assert "done" not in offered(game)
    go(game, "region:north-rhun", "route:south-rhun:east-rhun")
    assert (game.units(SHADOW, "morannon"), game.units(SHADOW, "south-rhun")) == (7, 6)


@covers("shadow-is-moving")
def test_the_shadow_is_moving_takes_four_armies_one_region(card):
    assert not playable(war(), card)
    moves = {
        "moria": "hollin",
        "umbar": "west-harondor",
        "morannon": "dagorlad",
        "nurn": "gorgoroth",
    }
    game = play(war(at_war="all"), card, *(f"region:{it}" for move in moves.items() for it in move))
    assert is_over(game)
    assert not any(at(game, it) for it in moves)


@covers("corsairs-of-umbar")
def test_corsairs_land_and_cannot_break_off(card):
    assert not playable(war(), card)
    game = war(at_war="southrons")
    play(game, card, "region:pelargir", dice=[5, 5, 5, 1])
    assert asked(game) == "region.retreat"
    go(game, "region:lamedon")
    assert (at(game, "pelargir"), game.points(SHADOW)) == (force("3 southrons-regular"), 1)
    assert game.steps["gondor"] == 0
    game = play(war(at_war="southrons"), card, "region:dol-amroth", "option:withdraw")
    assert game.sieges == ("dol-amroth",)


def test_corsairs_who_join_a_siege_are_trimmed_and_then_assault():
    game = place(
        siege("9 southrons-regular", "gondor-regular", "dol-amroth"), "umbar", "3 southrons-regular"
    )
    play(game, CORSAIRS, "region:dol-amroth", dice=[5] * 5 + [1])
    assert (game.units(SHADOW, "dol-amroth"), is_over(game)) == (10, True)


def test_corsairs_relieve_a_shadow_garrison_without_its_help():
    game = place(place(field(), "dol-amroth", "sauron-regular"), "dol-amroth", "gondor-regular")
    play(place(game, "umbar", "southrons-regular"), CORSAIRS, "region:dol-amroth", dice=[5, 1])
    assert (at(game, "dol-amroth"), game.sieges) == (force("sauron-regular southrons-regular"), ())


@covers("rage-of-the-dunlendings")
def test_dunlendings_gather_beside_their_land(card):
    assert not playable(war(), card)
    game = play(war(at_war="isengard"), card)
    assert "region:orthanc" not in offered(game)
    go(game, "region:moria", "figure:isengard-regular:south-dunland", "done")
    assert at(game, "moria") == force("3 isengard-regular 2 sauron-regular")


@covers("return-of-the-witch-king")
def test_the_witch_king_returns_to_angmar_with_troops(card):
    assert not playable(war(), card)
    game = play(place(war(), "moria", WITCH_KING), card)
    assert at(game, "angmar") == force("witch-king 2 sauron-regular sauron-elite")


@covers("half-orcs-and-goblin-men", "olog-hai")
def test_a_unit_joins_any_army_even_at_a_siege(card):
    assert not playable(war(), card)
    elite = "sauron-elite" if card == "olog-hai" else "isengard-elite"
    game = play(siege("southrons-regular"), card, f"recruit:{elite}:minas-tirith")
    assert at(game, "minas-tirith", SHADOW) == force(f"southrons-regular {elite}")


@covers("hill-trolls")
def test_two_sauron_regulars_anywhere_become_elites(card):
    assert not playable(war(), card)
    game = play(
        war(at_war="sauron"), card, "figure:sauron-regular:moria", "figure:sauron-regular:nurn"
    )
    assert at(game, "moria") == at(game, "nurn") == force("sauron-regular sauron-elite")


@covers("a-new-power-is-rising")
def test_a_new_power_fills_isengard(card):
    assert not playable(war(), card)
    game = place(field(), "orthanc", SARUMAN)
    play(game, card, "recruit:isengard-elite:orthanc", "recruit:isengard-regular:orthanc")
    assert at(game, "north-dunland") == at(game, "south-dunland") == force("2 isengard-regular")
    assert at(game, "orthanc") == force("saruman isengard-elite isengard-regular")


@covers("many-kings", "pits-of-mordor")
def test_three_different_places_get_two_regulars_each(card):
    nation, places = {
        "many-kings": ("southrons", ("umbar", "far-harad", "north-rhun")),
        "pits-of-mordor": ("sauron", ("moria", "morannon", "dol-guldur")),
    }[card]
    game = play(field(), card, f"region:{places[0]}")
    assert not {f"region:{places[0]}", "region:angmar", "region:khand"} & offered(game)
    go(game, *(f"region:{it}" for it in places[1:]))
    assert game.forces[SHADOW] == dict.fromkeys(places, force(f"2 {nation}-regular"))
    assert playable(war(), card) == (card == "many-kings")


@covers("misty-mountains")
def test_the_misty_mountains_give_two_units_and_a_nazgul(card):
    game = play(war(), card)
    assert offered(game) == {"region:moria", "region:mount-gram"}
    go(game, "region:mount-gram", *["recruit:sauron-elite:mount-gram"] * 2)
    assert at(game, "mount-gram") == force("2 sauron-elite nazgul")


@covers("horde-from-the-east")
def test_the_horde_comes_from_the_eastern_edge(card):
    assert not playable(war(), card)
    game = play(place(field(), "east-rhun", "dwarves-regular"), card)
    assert offered(game) == {"region:khand", "region:far-harad", "region:south-rhun"}
    assert at(go(game, "region:khand"), "khand") == force("5 southrons-regular")


HOSTS = {
    "king-is-revealed": {"minas-morgul": "5 sauron-regular nazgul"},
    "orcs-multiplying-again": dict.fromkeys(("dol-guldur", "mount-gundabad"), "3 sauron-regular"),
    "long-planned-war": {"gorgoroth": "5 southrons-regular", "nurn": "5 sauron-regular"},
    "monsters-roused": dict.fromkeys(("angmar", "ettenmoors", "weather-hills"), "sauron-regular")
    | {"trollshaws": "sauron-elite"},
}


@covers(*HOSTS)
def test_a_host_is_raised_where_its_card_says(card):
    game = play(place(field(), "pelargir", ARAGORN), card)
    assert game.forces[SHADOW] == {region: force(it) for region, it in HOSTS[card].items()}
    assert playable(war(), card) == (card in ("orcs-multiplying-again", "monsters-roused"))


def test_the_player_shares_out_figures_that_run_short():
    game = field()
    exhaust(game, "sauron-regular", left=2)
    play(game, "orcs-multiplying-again")
    go(game, "recruit:sauron-regular:mount-gundabad", "recruit:sauron-regular:dol-guldur")
    assert at(game, "dol-guldur") == at(game, "mount-gundabad") == force("sauron-regular")
