"""The player cards of Haradrim."""

from hornburg.games.two_towers import orders
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.groups import find
from hornburg.games.two_towers.rules.set_up import set_up_cards
from hornburg.games.two_towers.rules.values import staging_threat
from tests.games.two_towers.kit import BLANK, FOUR_SPHERES, P1, P2, covers, fight, table

IDLE = "test.idle"


@covers("the-storm-comes")
def test_the_storm_frees_each_rounds_first_ally_and_is_won_once():
    t = table("gloin")
    for _ in range(2):
        t.do(do.progress(t.put("the-storm-comes").uid, 9))
    assert t.names("victory") == t.names("discard") == ["the-storm-comes"]
    assert not t.play("gondorian-spearman").can_play("gondorian-spearman")


@covers("wait-no-longer")
def test_wait_no_longer_trades_a_reveal_for_an_enemy():
    t = table()
    t.hand("wait-no-longer")
    t.encounters(f"snaga {BLANK} {BLANK} {BLANK} {BLANK}")
    t.phase("quest", "wait-no-longer", "done")
    assert (t.names("engaged"), t.names("staging")) == (["snaga"], [])


@covers("steward-of-orthanc")
def test_stewards_doom_one_event_a_round():
    t = fight()
    t.put("steward-of-orthanc")
    t.put("steward-of-orthanc")
    t.play("feint", "steward-of-orthanc")
    assert (t.threat(), len(t.names("hand")), t.asking) == (26, 1, "test.idle")


@covers("oath-of-eorl")
def test_the_oath_strikes_first():
    t = fight("gimli-hero dunhere damrod", enemy="uruk-hai-fighter")
    t.hand("oath-of-eorl")
    t.phase(
        "combat",
        "oath-of-eorl",
        "uruk-hai-fighter",
        "gimli-hero",
        "dunhere",
        "aragorn-fellowship",
        "done",
    )
    assert not find(t.game, "enemy|damaged")


def won(t, *quests):
    """These side quests, or one whose text stays out of the way, are defeated."""
    for name in quests or ("the-storm-comes",):
        t.do(do.progress(t.put(name).uid, 9))
    return t


def fits(t, phrase):
    return [it.name for it in find(t.game, phrase)]


@covers("gimli-leadership-hero")
def test_gimli_pays_to_ready_a_hero_and_spurs_legolas():
    t = fight("gimli-leadership-hero legolas-hero damrod")
    t["legolas-hero"].exhausted = t["damrod"].exhausted = True
    t.attacked("snaga", "gimli-leadership-hero", "use", "legolas-hero").finish()
    assert (t["legolas-hero"].exhausted, t.value("legolas-hero", "attack")) == (False, 4)
    assert t.pools("gimli-leadership-hero") == [4]
    t["gimli-leadership-hero"].exhausted = False
    assert t.attacked("snaga", "gimli-leadership-hero").asking == IDLE


@covers("legolas-spirit-hero")
def test_legolas_discards_to_ready_a_hero_and_spurs_only_gimli():
    for hero, willpower in (("gimli-hero", 3), ("damrod", 2)):
        t = table("legolas-spirit-hero gimli-hero damrod")
        t.hand("cram")
        t.commit("legolas-spirit-hero", "gimli-hero", "damrod").pick("use", hero)
        assert (t[hero].exhausted, t.value(hero, "willpower")) == (False, willpower)
        assert t.names("discard") == ["cram"]


def test_legolas_may_spur_a_gimli_who_is_ready():
    t = table("legolas-spirit-hero gimli-hero damrod")
    t.hand("cram")
    assert t.commit("legolas-spirit-hero").pick("use").value("gimli-hero", "willpower") == 3


@covers("kahliel")
def test_kahliel_pays_for_harad_allies_and_discards_them_to_ready():
    t = table("kahliel")
    assert not t.can_play("gondorian-spearman")
    assert t.play("yazan").pools("kahliel") == [0]
    t["yazan"].exhausted = t["kahliel"].exhausted = True
    t.hand("cram")
    assert not t.can_use("kahliel")
    t.hand("firyal firyal")
    assert not t.use("kahliel", "firyal", "yazan")["yazan"].exhausted
    assert (t.names("discard"), t.can_use("kahliel")) == (["firyal"], False)


@covers("thurindir")
def test_thurindir_starts_with_a_side_quest_and_grows_with_each_one_won():
    t = table("thurindir")
    t.deck("keep-watch")
    assert t.do(set_up_cards(False), picks=["keep-watch"]).names("hand") == ["keep-watch"]
    assert won(t, "keep-watch", "the-storm-comes").value("thurindir", "willpower") == 4


@covers("hirgon")
def test_hirgon_plays_a_tactics_ally_after_a_successful_quest():
    t = table("hirgon gloin")
    t.hand("veteran-axehand snowbourn-scout")
    t.quest_with("hirgon", "use", "Raise your threat")
    assert (t.stats("veteran-axehand"), t.threat(), t.pools("hirgon")) == ((0, 3, 2), 26, [4])
    assert t.end_round().stats("veteran-axehand") == (0, 2, 1)
    t = table("hirgon gloin")
    t.hand("northern-bowmaster")
    t.put("snaga", "engaged")
    assert t.quest_with("gloin").asking == IDLE
    t.quest_with("hirgon", "use", "No")
    assert (t.pools("hirgon"), t.threat(), "northern-bowmaster" in t) == ([4], 25, True)


def test_hirgon_can_play_gandalfs_top_card_once_a_phase():
    t = table("hirgon gandalf-hero")
    t.deck("veteran-axehand gondorian-spearman")
    t.quest_with("hirgon", "use", "No")
    assert ("veteran-axehand" in t, sum(t.pools("hirgon gandalf-hero"))) == (True, 9)
    assert t.quest_with("hirgon").asking == IDLE
    t = table("hirgon")
    t.deck("veteran-axehand")
    assert t.quest_with("hirgon").asking == IDLE


@covers("fastred")
def test_fastred_sends_his_attacker_back_once_a_phase():
    t = fight("fastred").attacked("snaga", "fastred", "use")
    assert (t.names("staging"), t.threat()) == (["snaga"], 23)
    t["fastred"].exhausted = False
    assert t.attacked(t.put("snaga", "engaged"), "fastred").asking == IDLE


@covers("folco-boffin")
def test_folco_is_cheap_among_hobbits_and_leaves_once():
    t = table("folco-boffin sam-gamgee damrod")
    assert t.value("folco-boffin", "threat_cost") == 5
    assert (t.use("folco-boffin").threat(), t.names("discard")) == (18, ["folco-boffin"])
    assert not t.do(do.put_into_play("discard hero")).can_use("folco-boffin")


@covers("quickbeam-tactics-hero")
def test_quickbeam_hurts_himself_to_ready():
    t = table("quickbeam-tactics-hero")
    ent = t["quickbeam-tactics-hero"]
    ent.exhausted = True
    assert (t.use(ent)[ent].exhausted, ent.damage, t.has(ent, "no_restricted")) == (False, 2, True)
    ent.exhausted = True
    assert not t.can_use(ent)


def test_play_stops_for_quickbeam_when_he_could_fight_again():
    t = fight("quickbeam-tactics-hero")
    t["quickbeam-tactics-hero"].exhausted = True
    for window in ("shadows-dealt", "enemies-done"):
        t.at(window).open()
        assert orders.stops_for(t.game, t.game.answers()[1])


@covers("greenwood-archer")
def test_greenwood_archer_readies_a_hero():
    t = table()
    t["damrod"].exhausted = True
    assert not t.play("greenwood-archer", "use")["damrod"].exhausted


@covers("erebor-guard")
def test_erebor_guard_may_dig_for_a_discount():
    t = table().play("erebor-guard", "Discard your top 2")
    assert (t.pools("dunhere"), len(t.names("discard"))) == ([3], 2)
    assert table().play("erebor-guard", "Pay for it now").pools("dunhere") == [1]
    t = table().fund(2)
    assert t.can_play("erebor-guard")
    del t.game.deck(P1)[1:]
    assert not t.can_play("erebor-guard")


def test_erebor_guard_on_top_of_the_deck_is_not_one_of_his_two_cards():
    for others in (1, 2):
        t = table("gandalf-hero").fund(2)
        t["aragorn-fellowship"].resources = 0
        del t.game.deck(P1)[others:]
        assert t.can_use(t.deck("erebor-guard")[0]) == (others == 2)


@covers("halfling-bounder", "dunedain-lookout")
def test_the_bounder_and_the_lookout_cancel_when_revealed_effects():
    t = table().commit("gimli-hero")
    t.put("halfling-bounder")
    t.put("dunedain-lookout")
    assert t.reveal("unseen-barrier").asking == IDLE
    won(t).reveal("strange-weariness", "halfling-bounder")
    assert (t.value("gimli-hero", "willpower"), "halfling-bounder" in t) == (2, False)
    t.hand("cram")
    t.reveal("snaga", "dunedain-lookout")
    assert (t.names("hand"), "dunedain-lookout" in t, "snaga" in t) == (["cram"], False, True)


@covers("vigilant-dunadan", "rider-of-rohan")
def test_a_won_side_quest_keeps_the_dunadan_and_the_rider_ready():
    for is_won in (False, True):
        t = won(fight()) if is_won else fight()
        allies = t.put("vigilant-dunadan"), t.put("rider-of-rohan")
        t.attacked("snaga", "vigilant-dunadan").commit("rider-of-rohan")
        assert [it.exhausted for it in allies] == [not is_won] * 2


@covers("andrath-guardsman")
def test_andrath_guardsman_holds_off_an_enemy_only_when_played():
    t = table()
    t.put("snaga", "engaged")
    t.put("grishnakh", "engaged")
    assert t.do(do.put_into_play(t.hand("andrath-guardsman")[0])).asking == IDLE
    t.play("andrath-guardsman", "use").end_phase()
    assert fits(t, "spares_player_1") == ["snaga"]


@covers("yazan")
def test_yazan_shoots_any_common_enemy_as_he_attacks():
    t = fight()
    t.put("yazan")
    t.put("grishnakh")
    t.put("isengard-orc")
    t.attack("snaga", "yazan").pick("use")
    assert not t.offers("grishnakh")
    assert t.pick("isengard-orc")["isengard-orc"].damage == 1


@covers("jubayr")
def test_jubayr_discards_a_shadow_card():
    t = fight()
    t.put("jubayr")
    t.attacked("snaga", "jubayr", "use", shadow="plains-of-rohan")
    assert (t["jubayr"].damage, t.names("encounter-discard")) == (0, ["plains-of-rohan"])


def test_jubayr_discards_an_immune_enemys_shadow_card():
    t = fight(enemy="morgul-wraith", scenario="shelobs-lair")
    t["the-one-ring"].exhausted = True
    t.attacked("morgul-wraith", t.put("jubayr"), "use", shadow="plains-of-rohan")
    assert (t.has("morgul-wraith", "immune"), t["morgul-wraith"].turned) == (True, ())


@covers("firyal")
def test_firyal_may_discard_the_next_encounter_card():
    for pick, discarded in (("Discard it", ["snaga"]), ("Leave it", [])):
        t = table()
        t.put("firyal")
        t.encounters("snaga")
        assert t.commit("firyal").pick("use", pick).names("encounter-discard") == discarded


@covers("kahliels-tribesman", "southron-refugee")
def test_the_tribesman_and_the_refugee_help_other_southrons():
    t = table()
    t.put("kahliels-tribesman")
    assert not t.can_use("kahliels-tribesman")
    t.put("southron-refugee")
    assert t.use("kahliels-tribesman").stats("southron-refugee") == (2, 2, 1)
    assert (t.use("southron-refugee").cost("yazan"), t.cost("beorn")) == (4, 6)
    assert t.play("yazan").cost("firyal") == 5


@covers("dunedain-pathfinder")
def test_the_pathfinder_stays_only_if_he_finds_a_location():
    for place, staged in ((BLANK, [BLANK]), ("orthanc", [])):
        t = table()
        t.encounters(f"snaga snaga snaga snaga {place} eastemnet")
        t.play("dunedain-pathfinder")
        assert (t.names("staging"), "dunedain-pathfinder" in t) == (staged, bool(staged))


@covers("eryn-galen-settler")
def test_the_settler_clears_a_namesake_of_the_explored_location():
    t = table()
    for name in ("eryn-galen-settler", "plains-of-rohan", BLANK):
        t.put(name)
    t.do(do.progress(t.put("plains-of-rohan", "active").uid, 4), picks=["use"])
    assert (t.names("staging"), t.names("discard")) == ([BLANK], ["eryn-galen-settler"])


@covers("defender-of-cair-andros")
def test_the_defender_hardens_with_threat():
    for threat, defense, damage in ((29, 2, 0), (41, 4, 1)):
        t = fight().at_threat(threat)
        ally = t.put("defender-of-cair-andros")
        t.attacked("snaga", ally, *["use"] * damage)
        assert (t.value(ally, "defense"), t["snaga"].damage, t.asking) == (defense, damage, IDLE)


@covers("knight-of-dale")
def test_knight_of_dale_readies_once_for_pay_and_once_for_valour():
    t = table()
    knight = t.put("knight-of-dale", exhausted=True)
    assert (t.use(knight)[knight].exhausted, t.pools("gloin")) == (False, [4])
    knight.exhausted = True
    assert not t.can_use(knight)
    assert (t.at_threat(40).use(knight)[knight].exhausted, t.pools("gloin")) == (False, [4])
    knight.exhausted = True
    assert not t.can_use(knight)


@covers("riddermark-knight")
def test_riddermark_knight_gives_all_for_one_attack():
    t = fight()
    t.put("riddermark-knight")
    t.attack("snaga", "riddermark-knight").pick("use").finish()
    assert ("snaga" in t, t.names("discard")) == (False, ["riddermark-knight"])


@covers("eregion-survivor")
def test_eregion_survivor_likes_an_empty_hand():
    t = table()
    assert t.stats(t.put("eregion-survivor")) == (2, 2, 2)
    t.hand("cram")
    assert t.stats("eregion-survivor") == (1, 1, 1)


@covers("leaflock")
def test_leaflock_wakes_as_ents_are_hurt():
    t = table().play("leaflock")
    assert (t["leaflock"].exhausted, t.has("leaflock", "no_restricted")) == (True, True)
    assert t.hurt("leaflock", 1).hurt("damrod", 1).value("leaflock", "willpower") == 1
    for _ in range(4):
        t.put("skinbark", damage=1)
    assert t.value("leaflock", "willpower") == 4


@covers("halfast-gamgee")
def test_halfast_is_cheaper_for_each_side_quest_and_brings_a_resource():
    t = won(table(), "keep-watch", "rally-the-west").play("halfast-gamgee", "use", "damrod")
    assert t.pools("gloin damrod") == [4, 6]


def test_a_reduction_with_a_minimum_comes_before_halfasts_own():
    t = won(table(), "keep-watch", "rally-the-west").do(do.discount("ally", 1, least=1))
    assert t.cost("halfast-gamgee") == 0


@covers("beorning-guardian")
def test_beorning_guardian_turns_a_kill_into_progress():
    t = fight(enemy="uruk-hai-fighter")
    t.put("beorning-guardian")
    t.put("plains-of-rohan")
    t.attack("uruk-hai-fighter", "beorning-guardian", "damrod", "gloin").pick("use")
    assert (t["plains-of-rohan"].progress, t.names("discard")) == (3, ["beorning-guardian"])


@covers("emyn-arnen-ranger")
def test_emyn_arnen_ranger_borrows_a_trapped_enemys_printed_threat():
    t = table()
    t.put("snaga")
    t.put("ranger-spikes", on=t.put("uruk-hai-fighter"))
    assert t.commit(t.put("emyn-arnen-ranger")).pick("use").stats("emyn-arnen-ranger")[0] == 3


@covers("dwarven-shield")
def test_dwarven_shield_earns_only_from_attacks():
    t = table("gimli-hero gloin").play("dwarven-shield", "gimli-hero")
    assert t.hurt("gimli-hero", 1).asking == IDLE
    t.attacked(t.put("ugluks-uruk-hai", "engaged"), "gimli-hero", "use")
    assert (t["gimli-hero"].damage, t.pools("gimli-hero")) == (2, [6])
    assert t["dwarven-shield"].exhausted


@covers("mirkwood-long-knife")
def test_the_long_knife_is_for_silvan_heroes():
    assert not table().can_play("mirkwood-long-knife")
    t = table("legolas-hero dunhere").play("mirkwood-long-knife")
    assert t.stats("legolas-hero") == (2, 4, 1)


@covers("the-road-goes-ever-on")
def test_the_road_leads_from_either_kind_of_quest_to_a_side_quest():
    for quest in ("keep-watch", "follow-the-orcs"):
        t = table()
        t.put("keep-watch")
        t.deck("rally-the-west")
        t.play("the-road-goes-ever-on", quest)
        t.do(do.progress(t[quest].uid, 20), picks=["use", "rally-the-west"])
        assert t.names("hand") == ["rally-the-west"]


@covers("dwarf-pipe")
def test_dwarf_pipe_saves_a_card_that_the_deck_loses():
    t = table("gloin dunhere").play("dwarf-pipe")
    assert not t.can_play("dwarf-pipe")
    t.deck("cram")
    t.do(do.discard_from_deck(1), picks=["use"])
    assert (t.names("deck")[0], t.names("discard"), t["dwarf-pipe"].exhausted) == ("cram", [], True)


@covers("kahliels-headdress")
def test_the_headdress_heartens_harad_and_returns_the_topmost_ally():
    t = table("kahliel damrod").play("kahliels-headdress")
    t.discards("cram yazan firyal")
    assert [t.value(it, "willpower") for it in ("kahliel", "damrod")] == [3, 2]
    assert not t.can_use("kahliels-headdress")
    t.at("refresh").use("kahliels-headdress")
    assert (t.names("discard"), "yazan" in t.names("deck")) == (["firyal", "cram"], True)


@covers("steed-of-the-north")
def test_the_steed_readies_its_rider_on_engaging():
    t = table().play("steed-of-the-north", "damrod")
    t["damrod"].exhausted = True
    assert fits(t.engage("snaga", "use"), "exhausted") == ["steed-of-the-north"]


@covers("mighty-warrior", "doughty-ranger", "fearless-scout", "diligent-noble")
def test_each_skill_gives_its_trait_and_a_card():
    t = table(f"{FOUR_SPHERES} mirlonde")
    for name in ("mighty-warrior", "doughty-ranger", "fearless-scout", "diligent-noble"):
        t.play(name, "mirlonde", "use")
    assert (fits(t, "Warrior Ranger Scout Noble"), len(t.names("hand"))) == (["mirlonde"], 4)
    assert not t.play("diligent-noble").offers("mirlonde")


def test_a_skill_on_another_players_hero_draws_a_card_for_whoever_played_it():
    t = table("gloin", "damrod").play("diligent-noble", "damrod", "use")
    assert (len(t.names("hand")), t.names("hand", P2), t["diligent-noble"].holder) == (1, [], P2)


@covers("haradrim-spear")
def test_the_spear_can_be_thrown():
    t = table("kahliel").play("haradrim-spear")
    assert t.value("kahliel", "attack") == 3
    t.attack(t.put("candle-bearer", "engaged"), "kahliel").pick("use").finish()
    assert (t["candle-bearer"].damage, t.names("discard")) == (4, ["haradrim-spear"])


@covers("the-red-arrow")
def test_the_red_arrow_summons_an_ally_with_valour():
    t = table().play("the-red-arrow")
    t.deck("beorn")
    assert (t.value("damrod", "willpower"), t.quest_with("damrod").asking) == (3, IDLE)
    t.at_threat(40).quest_with("damrod", "use", "beorn")
    assert ("beorn" in t, t.names("victory")) == (True, ["the-red-arrow"])


@covers("fireside-song", "burst-into-song")
def test_songs_add_up_and_ready_their_singers():
    t = table("sam-gamgee dunhere").play("fireside-song")
    t.put("song-of-travel", on="sam-gamgee")
    t.commit("sam-gamgee", "dunhere").play("burst-into-song")
    assert (t.value("sam-gamgee", "willpower"), fits(t, "exhausted")) == (5, ["dunhere"])


@covers("song-of-hope")
def test_song_of_hope_is_sung_three_times_a_phase():
    t = table().play("song-of-hope", "damrod")
    for _ in range(3):
        t.use("song-of-hope")
    assert (t.value("damrod", "willpower"), t.pools("damrod")) == (5, [2])
    assert not t.can_use("song-of-hope")


@covers("dunedain-pipe", "old-toby")
def test_the_pipe_trades_a_card_and_old_toby_rewards_it():
    t = table("beravor damrod").play("dunedain-pipe", "beravor")
    assert not t.can_use("dunedain-pipe")
    t.hand("cram")
    assert (t.use("dunedain-pipe").names("deck")[0], len(t.names("hand"))) == ("cram", 1)
    t.hurt("beravor", 2).hurt("damrod", 2).play("old-toby")
    assert (t["beravor"].damage, t["damrod"].damage, len(t.names("hand"))) == (1, 2, 2)


@covers("legacy-blade", "dour-handed")
def test_the_blade_and_dour_handed_count_side_quests():
    t = table().play("legacy-blade", "damrod")
    t.put("candle-bearer", "engaged")
    t.put("snaga")
    assert (t.value("damrod", "attack"), t.can_play("dour-handed")) == (2, False)
    won(t, "keep-watch", "rally-the-west", "the-storm-comes", "prepare-for-battle")
    assert (t.value("damrod", "attack"), t.play("dour-handed")["candle-bearer"].damage) == (5, 4)


@covers("followed")
def test_followed_lowers_the_staging_threat_while_its_enemy_is_engaged():
    t = table("gimli-hero").play("followed")
    t.put("morgul-vale")
    assert staging_threat(t.engage("uruk-hai-fighter").game) == 1
    assert staging_threat(t.do(do.to_staging("uruk-hai-fighter")).game) == 7


@covers("magic-ring")
def test_magic_ring_does_one_of_three_things_for_threat():
    for pick, after in (
        ("resource", (6, True, 1)),
        ("Ready", (5, False, 1)),
        ("Heal", (5, True, 0)),
    ):
        t = table()
        hero = t["damrod"]
        t.put("magic-ring", on=hero)
        hero.exhausted, hero.damage = True, 1
        t.use("magic-ring", pick)
        assert ((hero.resources, hero.exhausted, hero.damage), t.threat()) == (after, 26)


@covers("unlikely-friendship")
def test_unlikely_friendship_needs_an_elf_and_a_dwarf():
    assert not table().can_play("unlikely-friendship")
    t = table("gloin legolas-hero").play("unlikely-friendship", "gloin")
    assert (t.pools("gloin"), len(t.names("hand"))) == ([6], 1)


@covers("well-warned")
def test_well_warned_helps_whoever_engages():
    t = table("eowyn haldir-of-lorien-lore-hero", "damrod")
    t.hand("well-warned")
    t.engage("uruk-hai-fighter", "well-warned", seat=P2)
    assert (t.threat(), t.threat(P2)) == (25, 22)


@covers("coney-in-a-trap")
def test_coney_in_a_trap_spares_you_for_the_round():
    t = table()
    t.hand("coney-in-a-trap")
    assert t.engage("snaga", "coney-in-a-trap").end_phase().has("snaga", "spares_player_1")
    assert not t.end_round().has("snaga", "spares_player_1")


@covers("proud-hunters")
def test_proud_hunters_pays_a_hero_for_a_kill():
    t = fight(enemy="wolf-of-isengard")
    t["wolf-of-isengard"].damage = 3
    t.hand("proud-hunters")
    assert t.attack("wolf-of-isengard", "damrod").pick("proud-hunters").pools("damrod") == [7]


@covers("backtrack")
def test_backtrack_moves_progress_unless_the_quest_has_a_keyword():
    t = table()
    t.quest.progress = 4
    t.put("plains-of-rohan")
    t.play("backtrack", "number:3")
    assert (t.quest.progress, t["plains-of-rohan"].progress) == (1, 3)
    t = table(scenario="helms-deep", stage=2)
    t.quest.progress = 4
    t.put("plains-of-rohan")
    assert not t.can_play("backtrack")


@covers("hunting-party")
def test_hunting_party_trades_an_enemy_for_a_reveal():
    t = table("theodred haldir-of-lorien-lore-hero")
    t.put("snaga")
    t.put("grishnakh")
    t.hand("hunting-party")
    t.encounters(f"{BLANK} eastemnet")
    t.phase("quest", "done", "hunting-party").finish()
    assert t.names("staging") == ["grishnakh", BLANK, "eastemnet"]


@covers("the-free-peoples")
def test_the_free_peoples_need_nine_traits():
    t = table(FOUR_SPHERES, "eleanor")
    t["eleanor"].exhausted = True
    t.put("beorn")
    assert not t.can_play("the-free-peoples")
    t.put("wandering-took")
    t.play("the-free-peoples")
    assert (fits(t, "exhausted"), t.stats("eleanor")[0], t.stats("beorn")[0]) == ([], 1, 2)


@covers("fierce-defense")
def test_fierce_defense_wounds_or_with_valour_discards():
    assert fight(enemy="oliphaunt").play("fierce-defense")["oliphaunt"].damage == 3
    assert "oliphaunt" not in fight(enemy="oliphaunt").at_threat(40).play(
        "fierce-defense", "Valour"
    )
    assert not fight(enemy="grishnakh").can_play("fierce-defense")


@covers("heirs-of-earendil")
def test_the_heirs_discard_a_location_for_threat():
    t = table("cirdan-the-shipwright")
    t.put("eastemnet")
    t.put("morgul-vale")
    assert (t.play("heirs-of-earendil").names("staging"), t.threat()) == (["morgul-vale"], 28)


@covers("open-the-armory")
def test_the_armory_gives_from_ten_cards_or_with_valour_equips_from_five():
    t = table()
    t.deck("cram " * 9 + "citadel-plate")
    assert t.play("open-the-armory", "citadel-plate").names("hand") == ["citadel-plate"]
    t = table().at_threat(40)
    t.deck("citadel-plate")
    t.play("open-the-armory", "Valour", "citadel-plate", "damrod")
    assert t.value("damrod", "hit_points") == 8


@covers("bulwark-of-the-west")
def test_the_bulwark_trades_an_ally_for_a_condition():
    t = table()
    t.put("dark-knowledge", on="damrod")
    assert not t.can_play("bulwark-of-the-west")
    t.put("snowbourn-scout")
    assert t.play("bulwark-of-the-west").names("discard")[:2] == [
        "snowbourn-scout",
        "dark-knowledge",
    ]


@covers("flight-to-the-sea", "wind-from-the-sea", "wind-from-the-sea:shadow")
def test_the_wind_from_the_sea_readies_questers_or_a_defender():
    assert not table().can_play("flight-to-the-sea")
    t = table("dunhere mirlonde").play("flight-to-the-sea")
    assert t.names("removed") == ["flight-to-the-sea"]
    t.commit("dunhere", t.put("snowbourn-scout"))
    t.do(do.reveal_card("encounter-deck wind-from-the-sea"))
    assert (fits(t, "exhausted"), t.names("removed")[1:]) == (
        ["snowbourn-scout"],
        ["wind-from-the-sea"],
    )
    t = fight().attacked("snaga", "damrod", shadow="wind-from-the-sea").end_phase()
    assert (fits(t, "exhausted"), t.names("encounter-discard")) == ([], ["wind-from-the-sea"])


@covers("the-dam-bursts")
def test_the_dam_bursts_readies_damaged_ents():
    t = table("pippin")
    t.put("leaflock", exhausted=True, damage=1)
    t.put("skinbark", exhausted=True)
    assert fits(t.play("the-dam-bursts"), "exhausted") == ["skinbark"]


@covers("prepare-for-battle")
def test_prepare_for_battle_draws_the_first_player_a_card():
    t = won(table("gloin", "damrod"), "prepare-for-battle").phase("resource")
    assert (len(t.names("hand")), len(t.names("hand", P2))) == (2, 1)


@covers("explore-secret-ways")
def test_secret_ways_silence_the_active_locations_namesakes():
    t = table()
    t.put(BLANK, "active")
    t.put(BLANK)
    t.put("banks-of-entwash")
    assert staging_threat(won(t, "explore-secret-ways").game) == 3


@covers("keep-watch", "rally-the-west")
def test_keep_watch_weakens_engaged_enemies_and_the_rally_heartens_heroes():
    t = won(fight(), "keep-watch", "rally-the-west")
    enemies = "snaga", t.put("snaga"), t.put("grishnakh", "engaged")
    assert [t.value(it, "attack") for it in enemies] == [2, 3, 3]
    assert [t.value(it, "willpower") for it in ("damrod", t.put("beorn"))] == [3, 1]
