"""The player cards of Ered Mithrin."""

import pytest

from hornburg.games.two_towers import orders
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.groups import find
from tests.games.two_towers.kit import BLANK, P1, P2, covers, fight, table
from tests.games.two_towers.packs.hosts import hosts

GUARD = "guard-of-the-citadel"
BRAND = "brand-son-of-bain-leadership-hero"


@covers("bard-son-of-brand")
def test_bard_pays_for_items_and_saves_attachments():
    t = table("bard-son-of-brand gloin")
    t.discards("arod")
    t.play("dwarven-axe", "gloin")
    assert t.hurt("gloin", 9, "bard-son-of-brand").names("hand") == ["dwarven-axe"]


@covers("glamdring-lore-attachment")
def test_glamdring_waits_on_its_guard():
    t = table()
    t.encounters("rest-by-night oliphaunt snaga")
    sword = t.play("glamdring-lore-attachment")["glamdring-lore-attachment"]
    assert (sword.host, t.value("snaga", "attack"), t.names("staging")) == (
        t["snaga"].uid,
        3,
        ["snaga"],
    )
    assert t.hurt("snaga", 3, "damrod").value("damrod", "attack") == 4
    t.attack(t.put("snaga", "engaged"), "damrod").pick("glamdring-lore-attachment")
    assert len(t.names("hand")) == 1


@covers("wild-stallion")
def test_the_stallion_becomes_an_attachment():
    t = table()
    guard = t.put("guard-of-the-citadel")
    t.use(t.put("wild-stallion"))
    assert (t.stats(guard), find(t.game, "your ally"), find(t.game, "Mount attachment")) == (
        (2, 2, 1),
        [guard],
        [t["wild-stallion"]],
    )


@covers("outmatched")
def test_outmatched_readies_whoever_defends():
    t = table().play("outmatched").engage("oliphaunt").engage("snaga")
    assert t["outmatched"].host == t["snaga"].uid
    assert not t.attacked("snaga", "gimli-hero", "use")["gimli-hero"].exhausted


@covers("reforged")
def test_reforged_plays_an_item_for_its_printed_cost():
    t = table("dunhere", "gloin")
    t.discards("citadel-plate", P2)
    t.play("reforged", "dunhere")
    assert (t.value("dunhere", "hit_points"), t.pools("dunhere")) == (8, [1])


def passed_by(t, given=None):
    """Whether standing orders answer the open question with a pass."""
    usual = {"everywhere": False, "routine_responses": True}
    return orders.answer(t.game, usual | (given or {})) == "pass"


def freed(t, name, *picks):
    """A Guarded card is played, and its guard leaves."""
    t.encounters("eastemnet" if "mithril" in name else "snaga")
    assert t.play(name)[name].kind == "objective"
    return t.do(do.discard("staging enemy|location"), picks=picks)


@pytest.mark.parametrize(
    ("name", "able"),
    [
        ("hauberk-of-mail", "dunhere long-lake-trader"),
        ("map-of-rhovanion", "long-lake-trader snowbourn-scout"),
        ("grey-cloak", "dunhere snowbourn-scout"),
        ("ancestral-armor", "aragorn-fellowship snowbourn-scout"),
        ("leather-boots", "aragorn-fellowship long-lake-trader"),
        ("warrior-sword", "dunhere merry"),
        ("squires-helm", "long-lake-trader snowbourn-scout"),
    ],
)
def test_gear_goes_once_on_each_of_those_it_names(name, able):
    t = table("dunhere merry long-lake-trader snowbourn-scout")
    assert hosts(t, name) == able
    first, second = able.split()
    t.put(name, on=first)
    assert hosts(t, name) == second


@covers(BRAND)
def test_brand_rewards_a_dale_characters_first_attachment():
    t = table(f"{BRAND} gloin")
    assert t.value(BRAND, "willpower") == 2
    t.play("cram", BRAND, BRAND)
    assert (t.value(BRAND, "willpower"), t.names("hand")) == (3, [GUARD])
    assert t.play("cram", BRAND).asking == t.play("cram", "gloin").asking == "tt.act"
    assert t.value("gloin", "willpower") == 2


@covers("redwater-sentry", "hauberk-of-mail")
def test_the_sentry_wears_armor_cheaply_and_well():
    t = table()
    sentry = t.put("redwater-sentry")
    assert (
        t.cost("hauberk-of-mail", sentry),
        t.cost("hauberk-of-mail", "dunhere"),
        t.has(sentry, "sentinel"),
    ) == (0, 1, False)
    t.play("hauberk-of-mail", sentry).play("hauberk-of-mail", "dunhere")
    assert [(t.value(it, "defense"), t.value(it, "hit_points")) for it in (sentry, "dunhere")] == [
        (4, 4),
        (2, 4),
    ]


@covers("north-realm-lookout", "map-of-rhovanion")
def test_the_lookout_quests_with_a_map():
    t = table()
    lookout, place = t.put("north-realm-lookout"), t.put("eastemnet", "active")
    assert t.value(lookout, "willpower") == 1
    t.play("map-of-rhovanion").commit(lookout).pick("use")
    assert (t.value(lookout, "willpower"), lookout.exhausted, place.progress) == (2, False, 1)


@covers("warrior-of-dale", "bow-of-yew")
def test_the_warrior_shoots_a_bow_of_yew():
    t = fight(enemy="orc-of-cirith-ungol")
    warrior = t.put("warrior-of-dale")
    assert (t.cost("warrior-sword", warrior), t.has(warrior, "ranged")) == (0, False)
    bow = t.put("bow-of-yew", on=warrior)
    t.attack("orc-of-cirith-ungol", warrior).pick(bow)
    assert (t["orc-of-cirith-ungol"].damage, t.has(warrior, "ranged"), bow.exhausted) == (
        2,
        True,
        True,
    )


@covers("long-lake-trader")
def test_the_trader_moves_an_item_to_an_eligible_character():
    t = table("gloin", "damrod")
    axe = t.put("dwarven-axe", on="gloin")
    t.put("unexpected-courage", on="gloin")
    t.use(t.put("long-lake-trader"))
    assert (t.offers("gloin"), t.offers("long-lake-trader")) == (False, False)
    t.pick("damrod")
    assert (axe.host, axe.holder) == (t["damrod"].uid, P2)


@covers("king-of-dale")
def test_the_king_of_dale_counts_different_attachments():
    t = table(BRAND)
    for name in ("king-of-dale", "cram", "cram"):
        t.put(name, on=BRAND)
    assert not t.can_play("warrior-of-dale")
    t.use("king-of-dale").play("warrior-of-dale")
    assert (t.pools(BRAND), t.cost("warrior-of-dale")) == ([4], 3)


@covers("necklace-of-girion")
def test_the_necklace_brings_willpower_and_income():
    t = freed(table("gloin").fund(1), "necklace-of-girion", "gloin").fund(0).phase("resource")
    assert (t.value("gloin", "willpower"), t.pools("gloin")) == (4, [2])


@covers("traffic-from-dale")
def test_traffic_pays_once_a_round():
    t = table(f"{BRAND} damrod")
    for bearer in (BRAND, "damrod", "damrod"):
        t.put("cram", on=bearer)
    assert t.play("traffic-from-dale").pools(BRAND) == [6]
    assert not t.can_play("traffic-from-dale")


@covers("to-arms", "squires-helm")
def test_to_arms_readies_an_equipped_ally():
    t = table()
    guard = t.put(GUARD, exhausted=True)
    assert not t.can_play("to-arms")
    t.play("squires-helm").play("to-arms")
    assert (guard.exhausted, t.value(guard, "hit_points")) == (False, 4)


@covers("valour-of-the-north")
def test_valour_of_the_north_needs_an_attachment_on_the_enemy():
    t = fight(enemy="orc-of-cirith-ungol")
    orc = t["orc-of-cirith-ungol"]
    t.hand("valour-of-the-north valour-of-the-north")
    assert t.attacked(orc, "gimli-hero").asking == "test.idle"
    t.put("ranger-spikes", on=orc)
    assert t.attacked(orc, "dunhere", "valour-of-the-north", "pass")["dunhere"].damage == 0
    t.attack(orc, "damrod").pick("valour-of-the-north")
    assert (orc.damage, t.stats("damrod")) == (3, (2, 2, 1))


@covers("bartering")
def test_bartering_credits_a_ready_attachments_cost():
    t = table()
    t.put("unexpected-courage", on="gloin", exhausted=True)
    assert not t.can_play("bartering")
    t.put("dwarven-axe", on="gloin")
    t.play("bartering")
    assert (t.names("hand"), t.cost("citadel-plate")) == (["dwarven-axe"], 2)


@covers("grimbeorn-the-old")
def test_grimbeorn_strikes_back_even_as_a_sentinel():
    t = table("grimbeorn-the-old", "gloin", phase="combat")
    enemy = t.put("captain-of-harad", "engaged", P2)
    t.attacked(enemy, "none", "grimbeorn-the-old", "use", seat=P2)
    assert (enemy.damage, t.value(enemy, "defense"), t.pools("grimbeorn-the-old")) == (2, 3, [4])


@covers("guardian-of-esgaroth")
def test_the_guardian_counts_three_different_attachments():
    t = table()
    guardian = t.put("guardian-of-esgaroth")
    gear = ("born-aloft", "born-aloft", "nor-am-i-a-stranger", "self-preservation", "bow-of-yew")
    for name, worth in zip(gear, (2, 2, 3, 4, 4), strict=True):
        t.put(name, on=guardian)
        assert (*t.stats(guardian), t.value(guardian, "hit_points")) == (worth,) * 4


@covers("beorning-skin-changer")
def test_the_skin_changer_becomes_a_greater_beorning():
    for place in ("hand", "discards"):
        t = fight()
        changer = t.put("beorning-skin-changer")
        getattr(t, place)("beorning-skin-changer")
        assert not t.can_use(changer)
        getattr(t, place)("beorn")
        assert ("beorn" in t.use(changer), changer in t) == (True, False)


@covers("beorns-rage")
def test_beorns_rage_weakens_the_enemy_for_the_phase():
    t = fight(enemy="captain-of-harad")
    enemy, first, second = (
        t["captain-of-harad"],
        t.put("warrior-of-dale"),
        t.put("beorning-beekeeper"),
    )
    t.hand("beorns-rage")
    assert t.attacked(enemy, first).asking == "test.idle"
    assert t.attacked(enemy, second, "beorns-rage").finish().stats(enemy)[1:] == (2, 1)
    t.end_phase().hand("beorns-rage")
    t.attack(enemy, t.put("beorning-beekeeper")).pick("beorns-rage").finish()
    assert enemy.damage == 1


@covers("woodmens-clearing")
def test_the_clearing_calms_the_first_player():
    t = table("gloin", "damrod")
    t.put(BLANK)
    assert hosts(t.play("woodmens-clearing", seat=P2), "woodmens-clearing") == ""
    t.do(do.progress(BLANK, 2), picks=["woodmens-clearing"])
    assert (t.threat(), t.threat(P2)) == (22, 25)


@covers("the-hidden-way")
def test_the_hidden_way_replaces_the_staged_card():
    t = table()
    t.put(BLANK, "active")
    t.encounters("snaga snaga eastemnet snaga snaga")
    t.hand("the-hidden-way")
    t.phase("quest", "the-hidden-way", "done").finish()
    assert (t.names("active"), t.names("staging"), t.asking) == (
        ["eastemnet"],
        [BLANK],
        "test.idle",
    )


@covers("long-lake-fisherman")
def test_the_fisherman_lands_the_cost_that_he_names():
    for number, catch in ((6, "beorn"), (0, "cram")):
        t = table()
        t.deck("cram beorn")
        assert not t.play("long-lake-fisherman", "use", f"number:{number}").offers(GUARD)
        assert t.pick(catch).names("hand") == [catch]


@covers("grey-cloak")
def test_the_grey_cloak_hides_only_you():
    t = table("dunhere", "gloin").at_threat(45).at_threat(45, P2)
    enemy, cloak = t.put("snaga"), t.put("grey-cloak", on="dunhere")
    t.at("optional-engagement").use(cloak).go_on()
    assert (enemy.holder, t["dunhere"].exhausted, cloak in t) == (P2, True, False)


@covers("the-arkenstone")
def test_the_arkenstone_changes_hands_once_a_round():
    t = freed(table("gloin", "damrod"), "the-arkenstone", "gloin")
    company = ("gloin", t.put("gamling"), t.put(GUARD), "damrod")
    assert [t.value(it, "willpower") for it in company] == [3, 2, 1, 2]
    t.use("the-arkenstone")
    assert [t.value(it, "willpower") for it in company] == [2, 1, 1, 3]
    assert (t.threat(), t.threat(P2), t.can_use("the-arkenstone", P2)) == (23, 27, False)


@covers("haldan", "forest-road-traveler", "mirkwood-hunter")
def test_woodmen_count_the_active_locations_attachments():
    t = table("haldan")
    traveler, place = t.put("forest-road-traveler"), t.put("plains-of-rohan", "active")
    t.put("power-in-the-earth", on=t.put(BLANK))
    assert (
        t.stats(traveler),
        t.cost("mirkwood-hunter"),
        t.has("haldan", "quests_unexhausted"),
    ) == ((1, 1, 1), 4, False)
    for _ in range(2):
        t.put("power-in-the-earth", on=place)
    assert (
        t.stats(traveler),
        t.cost("mirkwood-hunter"),
        t.commit("haldan")["haldan"].exhausted,
    ) == ((3, 3, 3), 2, False)
    assert t.do(do.progress(BLANK, 2)).asking == "test.idle"
    assert t.do(do.progress("active", 4), picks=["haldan"]).names("hand") == [GUARD] * 2


@covers("wiglaf", "ancestral-armor")
def test_wiglaf_arrives_armed_and_readies_once_a_phase():
    t = table("gloin")
    t.hand("ancestral-armor")
    t.play("wiglaf", "use")
    assert (t.value("wiglaf", "defense"), t.value("wiglaf", "hit_points"), t.pools("gloin")) == (
        3,
        5,
        [0],
    )
    t.do(do.exhaust("wiglaf")).use("wiglaf")
    assert (t["wiglaf"].exhausted, t["ancestral-armor"].exhausted) == (False, True)
    assert not t.do(do.exhaust("wiglaf"), do.ready("ancestral-armor")).can_use("wiglaf")


@covers("woodmens-path")
def test_the_path_shortens_a_location_once_it_is_active():
    t = table()
    place, _ = t.put("plains-of-rohan"), t.put(BLANK, progress=1)
    assert hosts(t, "woodmens-path") == "plains-of-rohan"
    assert t.play("woodmens-path").value(place, "quest_points") == 4
    assert t.do(do.make_active(place.uid)).value(place, "quest_points") == 1


@covers("meneldor", "flight-of-the-eagles")
def test_meneldor_scouts_coming_and_going_and_fetches_an_eagle():
    t = table()
    place = t.put("stagnant-pools")
    assert t.play("meneldor", "use").has("meneldor", "no_restricted")
    t.play("flight-of-the-eagles", "use")
    assert (place.progress, t.names("hand"), t.names("removed")) == (
        4,
        ["meneldor"],
        ["flight-of-the-eagles"],
    )
    assert t.names("encounter-deck").count("eagle-of-the-north") == 1


@covers("eagle-of-the-north")
def test_the_eagle_of_the_north_carries_off_an_enemy():
    t = table("gimli-hero", "damrod")
    t.put("snaga")
    t.put("ugluk")
    t.encounters(BLANK)
    t.reveal("eagle-of-the-north", P2)
    assert (t.game.to_act, t.offers("ugluk")) == (P2, False)
    t.pick("snaga")
    assert (t["eagle-of-the-north"].holder, t.names("staging")) == (P2, ["ugluk", BLANK])


def test_an_encounter_ally_is_removed_in_place_of_going_to_a_hand():
    t = table()
    t.encounters(BLANK)
    t.reveal("eagle-of-the-north").play("meneldors-flight")
    assert (t.names("hand"), t.names("removed")) == ([], ["eagle-of-the-north"])
    assert "to-hand" not in repr(t.game.log)


@covers("south-away")
def test_south_away_lowers_every_threat():
    t = table("dunhere", "gloin", phase="travel")
    t.put(BLANK, "active")
    place = t.put("eastemnet")
    assert not t.can_play("south-away")
    for _ in range(2):
        t.put("power-in-the-earth", on=place)
    t.play("south-away")
    assert (t.names("active"), t.names("staging"), t.threat(), t.threat(P2)) == (
        ["eastemnet"],
        [BLANK],
        23,
        23,
    )


@covers("thranduil", "galion")
def test_thranduil_plays_one_silvan_in_combat_with_no_match():
    t = fight("thranduil")
    t.hand("galion lorien-guide")
    t.use("thranduil", "galion", "galion")
    assert (t.value("galion", "willpower"), t.can_use("thranduil")) == (1, False)
    assert (t.has("galion", "cannot_attack"), t.has("galion", "cannot_defend")) == (True, True)
    t.end_round().use("thranduil")
    assert (t.value("galion", "willpower"), "lorien-guide" in t, t.pools("thranduil")) == (
        0,
        True,
        [2],
    )


@covers("the-elvenking")
def test_the_elvenking_recalls_an_ally_to_ready():
    t = table("thranduil").play("the-elvenking").do(do.exhaust("thranduil"))
    assert not t.can_use("the-elvenking")
    t.put("galion")
    t.use("the-elvenking")
    assert (t["thranduil"].exhausted, t.names("hand")) == (False, ["galion"])


@covers("orcrist")
def test_orcrist_pays_for_a_kill():
    t = freed(table("gloin"), "orcrist", "gloin")
    t.attack(t.put("snaga", "engaged"), "gloin").pick("orcrist")
    assert ("snaga" in t, t.pools("gloin")) == (False, [5])


@covers("leather-boots")
def test_the_boots_answer_a_location():
    t = table().play("leather-boots", "damrod").do(do.exhaust("damrod"))
    assert t.reveal("oliphaunt").asking == "test.idle"
    t.reveal(BLANK, "use")
    assert (t["damrod"].exhausted, t["leather-boots"].exhausted) == (False, True)


@covers("giant-bear")
def test_the_bear_readies_once_and_leaves():
    t = table()
    bear = t.put("giant-bear", exhausted=True)
    assert (t.use(bear)[bear].exhausted, t.has(bear, "no_attachments")) == (False, True)
    assert not t.do(do.exhaust("giant-bear")).can_use(bear)
    assert "giant-bear" in t.end_phase().names("deck")


@covers("quicker-than-sight")
def test_a_silvan_slips_away_with_the_shadow():
    t = fight()
    t.put("galion")
    t.hand("quicker-than-sight")
    t.attacked("snaga", "damrod", "quicker-than-sight", shadow="oliphaunt")
    assert (t["damrod"].damage, t.names("hand")) == (2, ["galion"])


@covers("thalion")
def test_thalion_grows_with_side_quests():
    t = table("gloin")
    thalion = t.put("thalion", exhausted=True)
    assert t.happen("combat-begins")[thalion].exhausted
    t.pile("victory", "delay-the-enemy gather-information", P1)
    assert (t.happen("combat-begins")[thalion].exhausted, thalion.kind) == (False, "")
    t.pile("victory", "the-storm-comes", P1)
    t.phase("resource").finish()
    assert (thalion.kind, thalion.resources, find(t.game, "sphere:tactics hero")) == (
        "hero",
        1,
        [thalion],
    )
    assert not find(t.game, "sphere:lore hero")


@covers("dain-ironfoot-spirit-hero")
def test_dain_digs_in_three_times_a_phase():
    dain = "dain-ironfoot-spirit-hero"
    t = fight(dain, enemy="oliphaunt")
    assert not t.can_use(dain)
    t.attacked("oliphaunt", dain, dain, dain, dain)
    assert (t.asking, t[dain].damage, t.value(dain, "defense"), len(t.names("discard"))) == (
        "test.idle",
        0,
        3,
        3,
    )


@covers("soldier-of-erebor")
def test_the_soldier_readies_once_a_round():
    t = table()
    soldier = t.put("soldier-of-erebor", exhausted=True)
    assert (t.use(soldier)[soldier].exhausted, len(t.names("discard"))) == (False, 3)
    assert not t.end_phase().do(do.exhaust("ally")).can_use(soldier)


@covers("man-the-walls")
def test_those_who_man_the_walls_cannot_quest():
    t = table("gloin", "theodred").play("man-the-walls")
    assert (t.cost(GUARD, seat=P2), t.can_play("man-the-walls", P2)) == (1, False)
    t.play(GUARD).play("silverlode-archer")
    assert (
        t.pools("gloin"),
        t.has(GUARD, "cannot_quest"),
        t.has("silverlode-archer", "cannot_quest"),
    ) == ([1], True, False)
    assert not t.end_round().has(GUARD, "cannot_quest")


@covers("familiar-lands")
def test_familiar_lands_are_those_with_attachments():
    t = table()
    known, strange = t.put("banks-of-entwash"), t.put(BLANK)
    t.put("ancient-mathom", on=known)
    t.play("familiar-lands")
    assert (t.value(known, "threat"), t.value(strange, "threat")) == (1, 2)


@covers("warrior-sword")
def test_the_warrior_sword_counts_three_enemies():
    t = table().play("warrior-sword", "dunhere")
    for attack in (3, 4, 5, 5):
        t.put("snaga", "engaged")
        assert t.value("dunhere", "attack") == attack


@covers("swift-and-strong")
def test_swift_and_strong_fuels_one_more_attack():
    t = fight()
    axe, _ = t.put("dwarven-axe", on="gloin"), t.hand("swift-and-strong")
    t.attack("snaga", "gloin").pick("swift-and-strong")
    wraith = t.put("morgul-wraith", "engaged")
    t.attack(wraith, "gloin")
    assert (wraith.damage, axe.exhausted, t.value("gloin", "attack")) == (2, True, 4)


@covers("descendant-of-girion", "valiant-determination")
def test_girions_heir_gets_items_cheaply_and_may_quest_unwearied():
    t = table()
    heir = t.put("descendant-of-girion")
    assert (t.cost("armor-of-erebor", heir), t.cost("valiant-determination", heir)) == (1, 2)
    assert not t.play("valiant-determination").commit(heir)[heir].exhausted


@covers("ring-of-thror")
def test_thrors_ring_readies_and_may_turn_up_an_attachment():
    t = freed(table("gloin damrod").fund(1), "ring-of-thror").do(do.exhaust("gloin"))
    t.deck("citadel-plate beorn")
    t.use("ring-of-thror", "damrod")
    assert (t["gloin"].exhausted, t.value("damrod", "hit_points")) == (False, 8)
    assert t.do(do.ready("ring-of-thror")).use("ring-of-thror").names("discard") == ["beorn"]


@covers("bilbo-baggins-tactics-hero")
def test_bilbo_riddles_an_enemy_and_stings_a_guard_harder():
    bilbo = "bilbo-baggins-tactics-hero"
    for guarding in (False, True):
        t = table(bilbo)
        if guarding:
            t.encounters("captain-of-harad")
            t.play("necklace-of-girion")
        else:
            t.put("captain-of-harad")
        assert t.commit(bilbo).pick("use").value(bilbo, "willpower") == 5
        assert t.quest_with("")["captain-of-harad"].damage == 1 + guarding


@covers("greenwood-defender")
def test_the_defender_is_tireless_in_his_first_round():
    t = table().play("greenwood-defender", "use")
    assert not t.attacked(t.put("snaga", "engaged"), "greenwood-defender")[
        "greenwood-defender"
    ].exhausted
    assert not t.end_round().has("greenwood-defender", "defends_unexhausted")


@covers("elf-guide")
def test_an_elf_guide_earns_a_resource():
    t = table()
    t.put("galion")
    assert (t.play("elf-guide", "damrod").pools("damrod"), t.names("hand")) == ([6], ["galion"])


@covers("gaffer-gamgee")
def test_the_gaffer_sends_an_unaware_enemy_away():
    t = fight().at_threat(44)
    gaffer = t.put("gaffer-gamgee")
    assert not t.can_use(gaffer)
    t.at_threat(43).use(gaffer).end_phase()
    assert (t.attacked("snaga").asking, t.names("hand")) == ("test.idle", ["gaffer-gamgee"])


@covers("drinking-song")
def test_a_drinking_song_redraws_the_hand():
    for hero, cards in (("damrod", 2), ("pippin", 3)):
        t = table(hero)
        t.hand("feint cram")
        t.play("drinking-song")
        assert (len(t.names("hand")), len(t.names("deck"))) == (cards, 22 - cards)
    assert table("pippin").play("drinking-song").names("hand") == [GUARD]


@covers("sting-tactics-attachment")
def test_sting_pricks_in_attack_and_defence():
    sting = "sting-tactics-attachment"
    t = freed(table("merry gloin"), sting)
    enemy = t.put("wild-hillman", "engaged")
    assert t.stats("merry") == (3, 2, 2)
    t.attacked(enemy, "merry", sting).do(do.ready("merry")).attack(enemy, "merry").pick(sting)
    assert enemy.damage == 2


@covers("round-shield")
def test_the_round_shield_answers_a_shadow_effect():
    t = fight()
    shield = t.put("round-shield", on="gimli-hero")
    t.attacked("snaga", "gimli-hero", shield, shadow="oliphaunt")
    assert (t["gimli-hero"].damage, t.value("gimli-hero", "defense"), shield.exhausted) == (
        2,
        2,
        True,
    )
    other = t.put("round-shield", on="gloin")
    t.attacked("snaga", "damrod", shadow="plains-of-rohan")
    assert (passed_by(t), passed_by(t, {"card:round-shield": "always"})) == (True, False)
    assert (t.pick(other).asking, other.exhausted) == ("test.idle", True)


@covers("erebor-toymaker", "armor-of-erebor")
def test_the_toymaker_pays_for_the_next_attachment():
    t = table().play("erebor-toymaker", "use")
    assert hosts(t, "armor-of-erebor") == "erebor-toymaker gimli-hero gloin"
    t.play("armor-of-erebor", "gloin")
    assert (
        t.pools("dunhere"),
        t.value("gloin", "defense"),
        t.has("gloin", "sentinel"),
        t.cost("armor-of-erebor"),
    ) == ([2], 2, True, 2)


@covers("the-shirefolk")
def test_the_shirefolk_are_all_hobbits():
    t = table("merry", "pippin")
    assert not t.can_play("the-shirefolk")
    assert t.play("the-shirefolk", seat=P2).threat(P2) == 21


@covers("radagast-lore-hero")
def test_radagast_pays_for_creatures_and_then_quests_unwearied():
    t = table("radagast-lore-hero")
    assert not t.can_play("veteran-axehand")
    t.play("winged-guardian", "use").end_phase().commit("radagast-lore-hero")
    assert not t["radagast-lore-hero"].exhausted


@covers("messenger-raven")
def test_the_raven_brings_the_kind_that_is_named():
    for kind, pile in (("ally", "hand"), ("event", "discard")):
        t = table("gloin", "damrod", phase="refresh")
        raven = t.put("messenger-raven")
        assert all(t.has(raven, it) for it in ("cannot_attack", "cannot_defend", "no_attachments"))
        t.use(raven, kind, P2)
        assert (t.names(pile, P2), t.names("hand")) == ([GUARD], ["messenger-raven"])


@covers("the-kings-return")
def test_the_kings_return_brings_a_guarded_card():
    t = table()
    t.deck("cram orcrist")
    t.encounters("snaga")
    assert not t.play("the-kings-return").offers("cram")
    assert t.pick("orcrist")["orcrist"].host == t["snaga"].uid


@covers("loyal-hound")
def test_the_hound_guards_only_your_heroes():
    t = table("damrod", "dunhere")
    hound = t.put("loyal-hound")
    assert (t.hurt("dunhere", 1).asking, t.has(hound, "no_attachments")) == ("test.idle", True)
    t.hurt("damrod", 3, hound, "number:2")
    assert (t["damrod"].damage, hound in t) == (1, False)


@covers("the-great-hunt")
def test_the_great_hunt_takes_three_pools():
    t = table("damrod denethor", phase="combat")
    t.put("oliphaunt")
    t.put("ugluk")
    assert not t.can_play("the-great-hunt")
    t.put("beravor", resources=1)
    assert (t.play("the-great-hunt").names("staging"), t.pools("damrod denethor beravor")) == (
        ["ugluk"],
        [4, 4, 0],
    )


@covers("bywater-shirriff")
def test_the_shirriff_is_bold_against_the_unaware():
    t = fight()
    shirriff = t.put("bywater-shirriff")
    assert (t.stats(shirriff), t.at_threat(44).stats(shirriff)) == ((2, 2, 2), (1, 1, 1))


@covers("gwaihirs-debt")
def test_gwaihirs_debt_lends_an_ally_for_the_round():
    t = table("gimli-hero radagast-lore-hero")
    t.deck("winged-guardian")
    assert not t.can_play("gwaihirs-debt")
    t.put("landroval")
    assert "winged-guardian" in t.play("gwaihirs-debt", "winged-guardian").end_phase()
    assert t.end_round().names("hand") == ["winged-guardian"]


@covers("mithril-shirt-spirit-attachment")
def test_mithril_turns_a_point_of_every_blow():
    t = freed(table(), "mithril-shirt-spirit-attachment", "damrod")
    assert t.hurt("damrod", 3, "use").hurt("damrod", 1, "use")["damrod"].damage == 2


@covers("radagasts-staff")
def test_radagasts_staff_has_three_uses():
    t = table("radagast-lore-hero").play("radagasts-staff")
    hound, beast = t.put("loyal-hound", exhausted=True), t.put("oliphaunt", "engaged")
    for use in ("costs 2 less", "Ready a Creature"):
        t.use("radagasts-staff", use).do(do.ready("radagasts-staff"))
    t.use("radagasts-staff", "Return")
    assert (t.cost("landroval"), hound.exhausted, beast.zone) == (3, False, "staging")


def test_bard_has_every_icon_for_bearing_an_item_that_his_player_plays():
    bard = "bard-son-of-brand"
    t = table(bard, "gimli-hero dunhere")
    assert not t.play("warrior-sword", seat=P2).offers(bard)
    assert t.pick("dunhere").play("a-burning-brand")["a-burning-brand"].host == t[bard].uid


def test_grimbeorn_strikes_an_immune_enemy_in_the_staging_area_only_if_it_counts_as_engaged():
    for engaged in (0, 1):
        t = table("grimbeorn-the-old", phase="combat")
        t.do(do.modify(t.put("snaga").uid, "phase", immune=1, considered_engaged=engaged))
        t.attacked("snaga", "grimbeorn-the-old")
        assert t.offers("grimbeorn-the-old") == bool(engaged)


def test_the_fisherman_cannot_land_a_card_that_has_no_cost():
    t = table()
    t.deck("poisoned-counsels cram")
    t.play("long-lake-fisherman", "use", "number:0")
    assert (t.offers("cram"), t.offers("poisoned-counsels")) == (True, False)


def test_the_skin_changer_tells_the_hand_from_the_discard_pile():
    t = fight()
    t.hand("beorn")
    t.discards("beorn")
    assert t.use(t.put("beorning-skin-changer")).labels == ["Beorn", "Beorn (discard pile)"]


def test_play_stops_for_reforged_and_for_dain_before_a_defender_is_hurt():
    dain = "dain-ironfoot-spirit-hero"
    for by_event in (False, True):
        t = fight("dunhere" if by_event else dain, enemy="oliphaunt")
        if by_event:
            t.hand("reforged")
            t.discards("citadel-plate")
        t.attacked("oliphaunt", "dunhere" if by_event else dain)
        assert passed_by(t)
        assert not passed_by(t.pick("pass"))
