"""The player cards of Against the Shadow."""

from hornburg.games.two_towers import orders
from hornburg.games.two_towers.rules import rounds
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.amounts import work_out
from hornburg.games.two_towers.rules.state import Lasting
from tests.games.two_towers.kit import BLANK, P1, P2, Table, covers, deck_of, fight, table
from tests.games.two_towers.packs.looking import GUARD, hosts, is_quiet


@covers("beregond-tactics-hero")
def test_beregond_is_armed_for_less():
    t = Table("beregond-tactics-hero gimli-hero")
    assert (
        t.cost("citadel-plate", "beregond-tactics-hero"),
        t.cost("citadel-plate", "gimli-hero"),
    ) == (2, 4)
    assert t.play("dwarven-axe")["dwarven-axe"].host == t["beregond-tactics-hero"].uid


@covers("hirluin-the-fair")
def test_hirluin_pays_only_for_outlands_allies():
    t = table("hirluin-the-fair")
    assert not t.can_play("gondorian-spearman")
    t.game.lasting.append(Lasting("Outlands", 1, "round", group="gondorian-spearman"))
    assert t.play("gondorian-spearman").pools("hirluin-the-fair") == [3]


@covers("mirlonde")
def test_mirlonde_lowers_the_starting_threat():
    assert work_out(Table("mirlonde beravor eowyn").game, do.STARTING_THREAT) == 25
    deck = deck_of("mirlonde beravor eowyn")
    assert (
        Table.started("helms-deep", decks=[deck.as_option()]).threat()
        == deck.threat
        == 8 + 10 + 9 - 2
    )


@covers("errand-rider")
def test_the_errand_rider_carries_a_resource():
    t = table("gloin dunhere", "eowyn")
    t.use(t.put("errand-rider"), "gloin", "eowyn")
    assert t.pools("gloin eowyn") == [4, 6]


@covers("minas-tirith-lampwright")
def test_the_lampwright_discards_what_he_foresees_after_a_surge():
    for named, staged in (("enemy", []), ("location", ["snaga"])):
        t = table(phase="quest")
        t.put("minas-tirith-lampwright")
        t.encounters("snaga")
        t.reveal("scaling-ladders", "use", named)
        assert t.names("staging") == staged


@covers("ranger-spikes")
def test_ranger_spikes_pin_the_next_enemy():
    t = table().at_threat(45).play("ranger-spikes")
    t.do(do.to_staging(t.encounters("uruk-hai-fighter")[0]))
    assert t.value("uruk-hai-fighter", "threat") == 1
    assert t.phase("encounter", "none").names("engaged") == []


@covers("book-of-eldacar")
def test_the_book_plays_an_event_from_the_discard_pile():
    t = fight()
    assert t.cost("book-of-eldacar") == 3
    t.discards("feint sneak-attack")
    t.use(t.put("book-of-eldacar", on="gimli-hero"))
    assert (t.has("snaga", "spares_player_1"), t.names("deck")[0], t.pools("gimli-hero")) == (
        True,
        "feint",
        [4],
    )


@covers("a-good-harvest")
def test_a_good_harvest_is_no_match_for_a_free_card():
    t = fight("gloin").play("a-good-harvest", "tactics")
    t.game.phase = "planning"
    assert not t.can_play("golden-belt")
    t.game.phase = "combat"
    assert t.play("feint").pools("gloin") == [4]


@covers("trained-for-war")
def test_trained_for_war_quests_with_attack():
    t = table("gimli-hero legolas-hero", "eowyn", phase="quest")
    assert not t.can_play("trained-for-war"), "the Fellowship hero has no Tactics icon"
    t.do(do.pass_first_player()).play("trained-for-war")
    assert t.quest_with("legolas-hero eowyn").quest.progress == 3 + 1


@covers("against-the-shadow")
def test_against_the_shadow_defends_with_willpower():
    t = table("gloin", "eowyn").play("against-the-shadow", seat=P2)
    assert (t.value("eowyn", "defense"), t.value("gloin", "defense")) == (4, 1)


@covers("small-target")
def test_small_target_turns_an_attack_on_another_enemy():
    for shadow, outcome in ((BLANK, (True, 1)), ("plains-of-rohan", (False, 0))):
        t = fight("pippin dunhere")
        t.put("oliphaunt", "engaged")
        t.hand("small-target")
        t.attacked("snaga", "pippin", "small-target", shadow=shadow).finish()
        assert ("pippin" in t, t["oliphaunt"].damage) == outcome


@covers("hidden-cache")
def test_hidden_cache_pays_out_from_the_deck_and_draws_from_the_hand():
    t = table("gloin")
    t.deck("hidden-cache")
    assert t.do(do.discard_from_deck(1), picks=["use", "gloin"]).pools("gloin") == [7]
    assert t.play("hidden-cache").names("hand") == ["guard-of-the-citadel"]


@covers("boromir-leadership-hero", "visionary-leadership")
def test_gondor_is_stronger_while_its_leader_has_a_resource():
    hero = "boromir-leadership-hero"
    t = table(f"{hero} gloin", "eowyn").play("visionary-leadership")
    t.put(GUARD, seat=P2)
    assert (t.stats(GUARD), t.stats(hero), t.stats("gloin")) == ((2, 2, 0), (2, 3, 2), (2, 2, 1))
    assert t.fund(0).stats(GUARD) == (1, 1, 0)


@covers("pippin-spirit-hero")
def test_pippin_hides_a_party_of_hobbits():
    assert is_quiet(table("pippin-spirit-hero").engage("snaga")), "Aragorn is no Hobbit"
    t = table("gloin", "pippin-spirit-hero").engage("snaga", "use", seat=P2).end_phase()
    assert (t.threat(P2), t.do(do.engage("snaga"), seat=P2)["snaga"].zone) == (28, "staging")
    assert t.do(do.engage("snaga"))["snaga"].holder == P1


@covers("faramir-lore-hero", "theoden-tactics-hero", "pelargir-shipwright")
def test_characters_that_count_enemies_and_printed_icons():
    t = fight("faramir-lore-hero theoden-tactics-hero dunhere", "thalin eowyn")
    t.put("snaga")
    t.put("song-of-travel", on="faramir-lore-hero")
    assert t.value("faramir-lore-hero", "attack") == 3
    assert [t.value(it, "willpower") for it in ("theoden-tactics-hero", "thalin", "dunhere")] == [
        3,
        2,
        1,
    ]
    assert t.value(t.put("pelargir-shipwright"), "willpower") == 1


@covers("caldara")
def test_caldara_gives_herself_for_spirit_allies_once():
    t = table("caldara dunhere eleanor")
    t.discards("lorien-guide wandering-took northern-tracker beorn")
    assert not t.use("caldara").offers("beorn")
    t.pick("lorien-guide", "northern-tracker")
    assert sorted(t.names("discard")) == ["beorn", "caldara", "wandering-took"]
    assert not t.do(do.put_into_play("discard caldara")).can_use("caldara")


def test_caldara_counts_the_prince_whom_she_makes_a_hero():
    t = table("caldara gloin")
    t.discards("lorien-guide lorien-guide")
    assert not t.can_use("caldara")
    t.put("prince-imrahil-spirit-ally")
    assert t.use("caldara").names("area").count("lorien-guide") == 1


@covers("citadel-custodian", "defender-of-rammas", "guthlaf")
def test_gondor_and_rohan_make_allies_cheaper():
    t = table("gloin", "eowyn")
    t.put("defender-of-rammas", seat=P2)
    assert t.stats("defender-of-rammas") == (0, 1, 4)
    assert (t.cost("citadel-custodian"), t.cost("guthlaf"), table("gloin").cost("guthlaf")) == (
        4,
        2,
        3,
    )
    assert not t.has(t.put("guthlaf"), "sentinel")
    t.put("damrod", seat=P2)
    assert t.has("guthlaf", "sentinel")


@covers("damrod-spirit-ally")
def test_damrod_lowers_threat_for_each_staged_enemy():
    t = fight("gloin")
    assert not t.can_use(t.put("damrod-spirit-ally"))
    t.put("snaga")
    t.put("snaga")
    assert (t.use("damrod-spirit-ally").threat(), t.names("discard")) == (
        23,
        ["damrod-spirit-ally"],
    )


@covers("hunter-of-lamedon")
def test_the_hunter_keeps_only_an_outlands_card():
    t = table()
    t.deck("forlong beorn")
    t.play("hunter-of-lamedon", "use").play("hunter-of-lamedon", "use")
    assert (t.names("hand"), t.names("discard")) == (["forlong"], ["beorn"])


@covers("ithilien-tracker")
def test_the_tracker_blunts_the_next_enemy():
    t = table(phase="quest")
    t.use(t.put("ithilien-tracker")).reveal("eastemnet").reveal("wild-hillman").reveal(
        "dead-things"
    )
    assert [t.value(it, "threat") for it in ("eastemnet", "wild-hillman", "dead-things")] == [
        2,
        0,
        3,
    ]
    assert t.end_phase().value("wild-hillman", "threat") == 3


@covers("master-of-lore")
def test_the_master_of_lore_cheapens_one_card_of_a_kind():
    t = table()
    t.use(t.put("master-of-lore"), "ally")
    assert [t.cost(it) for it in ("gleowine", "henamarth-riversong", GUARD, "loriens-wealth")] == [
        1,
        1,
        2,
        3,
    ]
    assert t.play("gleowine").cost("erebor-hammersmith") == 2


@covers("envoy-of-pelargir", "squire-of-the-citadel", "pelargir-ship-captain", "wealth-of-gondor")
def test_gondor_moves_its_wealth_about():
    t = table("gloin", "damrod dunhere")
    assert not t.play("envoy-of-pelargir", "use").offers("dunhere")
    t.pick("damrod").play("wealth-of-gondor").hurt(t.put("squire-of-the-citadel"), 1, "use")
    assert t.pools("gloin damrod") == [3, 8]
    assert t.play("pelargir-ship-captain", "use", "dunhere").pools("gloin dunhere") == [0, 6]


@covers(
    "warrior-of-lossarnach",
    "knights-of-the-swan",
    "ethir-swordsman",
    "anfalas-herdsman",
    "forlong",
    "sword-of-morthond",
)
def test_the_outlands_strengthen_each_other():
    t = table("gloin", "hirluin-the-fair")
    forlong = t.put("forlong", exhausted=True)
    for ally in ("warrior-of-lossarnach", "knights-of-the-swan", "ethir-swordsman"):
        t.put(ally)
    assert t.phase("travel")[forlong].exhausted
    t.put("anfalas-herdsman")
    assert (t.stats(forlong), t.value(forlong, "hit_points"), t.stats("hirluin-the-fair")) == (
        (2, 2, 2),
        4,
        (1, 1, 1),
    )
    t.put(GUARD)
    assert hosts(t, "sword-of-morthond") == [GUARD] and t.stats(GUARD) == (1, 1, 0)
    t.put("sword-of-morthond", on=GUARD)
    assert t.stats(GUARD) == (2, 2, 1) and not t.phase("travel")[forlong].exhausted


@covers("silvan-refugee")
def test_the_refugee_flees_when_anyone_leaves():
    t = table("gloin", "eowyn")
    t.put("silvan-refugee")
    assert "silvan-refugee" in t.hurt(t.put("snaga"), 3)
    assert "silvan-refugee" not in t.do(do.to_hand(t.put(GUARD, seat=P2).uid))


@covers("harbor-master")
def test_the_harbor_master_answers_added_resources_but_not_moved_ones():
    t = table()
    master = t.put("harbor-master")
    assert is_quiet(t.use(t.put("errand-rider"), "gloin", "damrod")) and is_quiet(
        t.do(rounds.collect())
    )
    assert t.play("wealth-of-gondor", "use").end_phase().value(master, "defense") == 1


@covers("white-tower-watchman")
def test_the_watchman_shields_heroes_of_one_sphere():
    t = table("gloin", "thalin dunhere")
    watchman = t.put("white-tower-watchman", seat=P2)
    assert not t.has(watchman, "takes_undefended")
    t.put("song-of-travel", seat=P2, on="thalin")
    assert t.attacked(t.put("snaga", "engaged", P2), "none", seat=P2).offers(watchman)


@covers("denethor-leadership-ally")
def test_denethor_despairs_with_each_damaged_hero():
    t = table()
    steward = t.put("denethor-leadership-ally")
    assert t.hurt("dunhere", 2).hurt("damrod", 1).value(steward, "willpower") == 1
    assert steward not in t.hurt("gimli-hero", 1)


@covers("ithilien-archer")
def test_the_archer_drives_back_an_enemy_that_he_damages():
    t = fight()
    assert is_quiet(t.attack(t.put("dead-things", "engaged"), t.put("ithilien-archer")))
    assert t.attack("snaga", t.put("ithilien-archer")).pick("use")["snaga"].zone == "staging"


@covers("knight-of-minas-tirith")
def test_the_knight_charges_for_tactics_heroes():
    t = table("gimli-hero", "thalin")
    snaga = t.put("snaga")
    assert is_quiet(t.play("knight-of-minas-tirith"))
    [knight] = t.hand("knight-of-minas-tirith", P2)
    t.use(knight, "use", seat=P2)
    assert (snaga.holder, snaga.damage, t[knight].exhausted) == (P2, 2, True)


@covers("emery")
def test_emery_stays_unless_another_sphere_is_discarded():
    for third, stays in (("gandalf-ally", True), ("feint", False)):
        t = table("gloin", "thalin")
        t.deck(f"lorien-guide lorien-guide {third}")
        t.use(t.hand("emery")[0], P2)
        assert ("emery" in t, len(t.names("discard"))) == (stays, 3 if stays else 4)
        assert t.can_use(t.hand("emery")[0]) != stays


@covers("anborn-lore-ally")
def test_anborn_takes_back_a_trap():
    t = table()
    t.discards("cram forest-snare")
    assert t.use(t.put("anborn-lore-ally")).names("hand") == ["forest-snare"]


@covers("ered-nimrais-prospector")
def test_the_prospector_digs_three_and_saves_one():
    t = table()
    t.discards("beorn")
    assert t.play("ered-nimrais-prospector", "use", "beorn").names("discard") == [GUARD] * 3
    assert "beorn" in t.names("deck")
    del t.game.deck(P1)[2:]
    assert t.play("ered-nimrais-prospector", "use").names("deck") == []


@covers("spear-of-the-citadel")
def test_the_spear_of_the_citadel_wounds_the_attacker():
    t = fight()
    assert hosts(t, "spear-of-the-citadel") == ["gimli-hero"]
    t.put("spear-of-the-citadel", on="gimli-hero")
    assert (
        t.attacked("snaga", "gimli-hero", "use")["snaga"].damage == 1
        and hosts(t, "spear-of-the-citadel") == []
    )


@covers("blood-of-numenor", "gondorian-fire")
def test_blood_and_fire_count_what_is_left_once_a_phase():
    t = table()
    assert (
        hosts(t, "blood-of-numenor")
        == hosts(t, "gondorian-fire")
        == ["aragorn-fellowship", "damrod"]
    )
    t.use(t.put("blood-of-numenor", on="damrod")).use(t.put("gondorian-fire", on="damrod"))
    assert (t.stats("damrod"), t.pools("damrod"), t.can_use("gondorian-fire")) == (
        (2, 5, 5),
        [3],
        False,
    )


@covers("gondorian-shield")
def test_the_shield_is_better_in_gondors_hands():
    t = table().play("gondorian-shield", "damrod").play("gondorian-shield", "gloin")
    assert (t.value("damrod", "defense"), t.value("gloin", "defense")) == (3, 2)
    assert "gloin" not in hosts(t, "gondorian-shield")


@covers("ring-of-barahir")
def test_the_ring_of_barahir_counts_artifacts():
    t = table("dunhere").play("ring-of-barahir", "dunhere")
    t.put("celebrians-stone", on="dunhere")
    t.put("cram", on="dunhere")
    assert (t.value("dunhere", "hit_points"), t.has("dunhere", "lore_icon")) == (6, False)
    t.do(do.attach("ring-of-barahir", "titled:Aragorn"))
    assert (
        t.value("aragorn-fellowship", "hit_points"),
        t.has("aragorn-fellowship", "lore_icon"),
    ) == (6, True)


@covers("mighty-prowess")
def test_mighty_prowess_wounds_the_slain_enemys_kin():
    t = fight()
    t.put("mighty-prowess", on="gimli-hero")
    orc, man = t.put("isengard-orc"), t.put("wild-hillman")
    t.attack("snaga", "gimli-hero", "dunhere").pick("use")
    assert (orc.damage, man.damage, hosts(t, "mighty-prowess")) == (1, 0, [])


@covers("lord-of-morthond")
def test_the_lord_of_morthond_draws_for_allies_of_other_spheres():
    t = table("gloin", "hirluin-the-fair").play("lord-of-morthond", seat=P2)
    assert is_quiet(t.play(GUARD, seat=P2))
    assert t.play("anfalas-herdsman", "use", seat=P2).names("hand", P2) == [GUARD]
    assert is_quiet(t.do(do.pass_first_player()).play("anfalas-herdsman", seat=P2))


@covers("ithilien-pit", "poisoned-stakes", "forest-patrol")
def test_waiting_traps_all_take_the_next_enemy():
    t = table("beravor").play("ithilien-pit").play("poisoned-stakes").end_round()
    t.put("snaga")
    assert not t.can_play("forest-patrol")
    t.reveal("candle-bearer").finish().end_round()
    assert t["candle-bearer"].damage == 2
    assert t.play("forest-patrol")["candle-bearer"].damage == 5
    assert (
        "candle-bearer" not in t.attack("candle-bearer", "beravor", "aragorn-fellowship").finish()
    )


@covers("map-of-earnil", "tome-of-atanatar", "scroll-of-isildur")
def test_each_record_replays_an_event_of_its_sphere():
    for card, hero, event, left in (
        ("map-of-earnil", "dunhere", "untroubled-by-darkness", 0),
        ("tome-of-atanatar", "gloin", "for-gondor", 0),
        ("scroll-of-isildur", "damrod", "mithrandirs-advice", 1),
    ):
        t = table()
        t.discards(f"{event} khazad-khazad")
        t.play(card).use(card)
        assert (card in t, t.names("deck")[0], t.pools(hero)) == (False, event, [left])


@covers("ranger-bow")
def test_the_ranger_bow_shoots_into_the_staging_area():
    t = fight()
    bow, far = t.put("ranger-bow", on="damrod"), t.put("wild-hillman")
    assert (t.use(bow)[far].damage, bow.exhausted, t["damrod"].exhausted) == (1, True, True)


@covers("palantir")
def test_the_palantir_draws_for_hits_and_punishes_misses():
    t = table()
    t.encounters("snaga eastemnet oliphaunt")
    t.use(t.put("palantir", on="gloin"), "enemy")
    assert (len(t.names("hand")), t.threat(), t["gloin"].exhausted, len(t.game.known)) == (
        2,
        27,
        True,
        3,
    )


@covers("spear-of-the-mark", "forth-eorlingas")
def test_rohan_rides_into_the_staging_area():
    t = table("theodred eowyn gimli-hero", phase="combat")
    enemy = t.put("dead-things")
    t.put("spear-of-the-mark", on="theodred")
    assert t.value("theodred", "attack") == 3
    assert not t.play("forth-eorlingas").has("gimli-hero", "raids_staging")
    assert t.attack(enemy, "theodred", "eowyn").finish()[enemy].damage == 4 + 1 - 2


@covers("steed-of-the-mark")
def test_the_steed_readies_a_quester_for_a_resource():
    t = table().play("steed-of-the-mark", "damrod").commit("damrod").pick("use")
    assert (t["damrod"].exhausted, t["damrod"].committed, t.pools("damrod")) == (False, True, [4])


@covers("mutual-accord")
def test_mutual_accord_joins_two_peoples_for_a_phase():
    t = table().play("mutual-accord")
    assert (
        hosts(t, "spear-of-the-mark") == hosts(t, "visionary-leadership") == ["damrod", "dunhere"]
    )
    assert hosts(t.end_phase(), "spear-of-the-mark") == ["dunhere"]


@covers("behind-strong-walls")
def test_a_gondor_defender_stands_behind_strong_walls():
    t = fight()
    assert not t.can_play("behind-strong-walls")
    t.hand("behind-strong-walls")
    t.attacked("snaga", "damrod", "behind-strong-walls").finish()
    assert (t["damrod"].damage, t["damrod"].exhausted) == (1, False)


@covers("light-the-beacons")
def test_the_beacons_burn_all_round():
    t = fight().play("light-the-beacons").end_phase().attacked("snaga", "damrod")
    assert (t["damrod"].damage, t["damrod"].exhausted) == (0, False)


@covers("a-watchful-peace")
def test_a_watchful_peace_brings_back_a_location_worth_nothing():
    t = table()
    t.hand("a-watchful-peace")
    assert is_quiet(t.do(do.progress(t.put("soft-mires").uid, 4)))
    t.do(do.progress(t.put("ithilien-woods").uid, 3), picks=["a-watchful-peace"])
    assert t.names("encounter-deck")[-1] == "ithilien-woods"


@covers("gaining-strength")
def test_gaining_strength_turns_two_into_three_and_spends_nothing():
    assert not table().fund(1).can_play("gaining-strength")
    t = table("gloin beorn-tactics-hero", phase="refresh")
    [belts] = t.hand("tighten-our-belts")
    assert t.play("gaining-strength", "beorn-tactics-hero").use(belts).pools(
        "beorn-tactics-hero"
    ) == [7]


@covers("mithrandirs-advice")
def test_mithrandirs_advice_counts_lore_heroes():
    assert len(table("damrod beravor gloin").play("mithrandirs-advice").names("hand")) == 2


@covers("strength-of-arms")
def test_strength_of_arms_readies_every_ally():
    t = table("theodred", "gloin")
    t.put(GUARD, exhausted=True)
    assert not t.can_play("strength-of-arms")
    assert not t.play("strength-of-arms", seat=P2)[GUARD].exhausted


@covers("advance-warning")
def test_advance_warning_stops_engagement_checks():
    t = table("damrod", "mirlonde", phase="encounter")
    t.put("wild-hillman")
    assert not t.can_play("advance-warning")
    assert t.play("advance-warning", seat=P2).do(rounds.engagement_checks()).names("engaged") == []


@covers("gondorian-discipline")
def test_gondorian_discipline_cancels_up_to_two():
    t = table()
    t.hand("gondorian-discipline")
    assert is_quiet(t.hurt("dunhere", 1))
    assert t.hurt("damrod", 3, "gondorian-discipline").labels == ["2", "1"]
    assert t.pick("number:2")["damrod"].damage == 1


@covers("hobbit-sense")
def test_hobbit_sense_keeps_the_peace_both_ways():
    t = fight("pippin", scenario="shelobs-lair").play("hobbit-sense")
    assert t.do(rounds.enemy_attacks(P1), rounds.player_attacks(P1)).asking == "test.idle"
    assert not fight("pippin").can_play("hobbit-sense")


@covers("men-of-the-west")
def test_men_of_the_west_return_as_many_as_were_paid_for():
    t = table()
    assert not t.can_play("men-of-the-west")
    t.discards("forlong ethir-swordsman anfalas-herdsman beorn")
    assert t.play("men-of-the-west").labels == ["1", "2", "3"]
    t.pick("number:2", "forlong", "ethir-swordsman")
    assert (sorted(t.names("hand")), t.pools("gloin")) == (["ethir-swordsman", "forlong"], [3])


@covers("the-hammer-stroke")
def test_the_hammer_stroke_engages_every_enemy_that_it_can():
    t = table("gimli-hero", "gloin", phase="encounter")
    enemies = (t.put("snaga"), t.put("wild-hillman", "engaged", P2), t.put("saruman"))
    t.play("the-hammer-stroke")
    assert [it.holder for it in enemies] == [P1, P1, ""]


@covers("children-of-the-sea")
def test_a_child_of_the_sea_quests_well_and_sails():
    t = table()
    t.put("lorien-guide")
    assert t.play("children-of-the-sea").value("lorien-guide", "willpower") == 3
    assert "lorien-guide" in t.end_phase().names("deck")


@covers("well-equipped")
def test_well_equipped_arms_a_dwarf_from_the_deck():
    t = table()
    t.discards("cram")
    t.deck("citadel-plate snowmane")
    assert t.play("well-equipped").labels == ["Citadel Plate", "None"]
    assert not t.pick("citadel-plate").offers("dunhere")
    assert t.pick("gloin").value("gloin", "hit_points") == 8


@covers("lay-of-nimrodel")
def test_the_lay_of_nimrodel_is_fixed_by_the_pool_as_it_is_sung():
    assert table().play("lay-of-nimrodel").fund(0).value("dunhere", "willpower") == 1 + 4


def test_hobbit_sense_leaves_an_archer_free_to_join_a_friends_attack():
    t = fight("gimli-hero", "pippin")
    archer = t.put("silverlode-archer", seat=P2)
    t.play("hobbit-sense", seat=P2)
    assert t.do(rounds.player_attacks(P2)).asking == "test.idle"
    assert "snaga" not in t.attack("snaga", "gimli-hero").pick(archer, "done").finish()


def test_play_stops_for_the_errand_rider_only_at_the_last_call():
    for window, stops in (("quest-begins", False), ("staged", False), ("enemies-done", True)):
        t = table()
        t.put("errand-rider")
        t.at(window).open()
        assert orders.stops_for(t.game, t.game.answers()[1]) == stops


def test_the_palantir_draws_and_raises_threat_card_by_card():
    t = table()
    t.put("open-pit")
    t.encounters("snaga eastemnet oliphaunt")
    t.use(t.put("palantir", on="gloin"), "enemy")
    assert (len(t.names("hand")), t.threat()) == (2, 25 + 2 * 2 + 2)
    t = table()
    t.encounters("snaga snaga snaga")
    t.use(t.put("palantir", on="gloin"), "location")
    assert [it[3][1] for it in t.game.log if it[1] == "threat"] == [2, 2, 2]


def test_the_lampwright_waits_for_the_next_card_even_into_another_round():
    t = table(phase="travel")
    t.put("minas-tirith-lampwright")
    t.game.deck().clear()
    t.reveal("man-of-harad", "use", "enemy").end_round()
    assert "snaga" not in t.reveal("snaga") and "snaga" in t.reveal("snaga")
