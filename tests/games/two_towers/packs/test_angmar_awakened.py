"""The player cards of Angmar Awakened."""

from hornburg.games.two_towers.content.cards import CARDS
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.groups import find
from tests.games.two_towers.kit import BLANK, P1, P2, Table, covers, fight, table
from tests.games.two_towers.packs.looking import GUARD, hosts, is_quiet


@covers("gather-information")
def test_gather_information_finds_any_card_in_secret():
    t = table("gloin", "eowyn").play("gather-information")
    t.deck("feint", P2)
    t.do(do.progress("gather-information", 4), picks=["use", "option:1", "Search", "feint"])
    assert (t.names("hand", P2), t.names("victory")) == (["feint"], ["gather-information"])
    assert "feint" not in str(t.game.view(P1))


@covers("delay-the-enemy")
def test_delay_the_enemy_is_a_battle():
    t = fight("legolas-hero")
    t.put("delay-the-enemy", progress=CARDS["delay-the-enemy"].quest_points - 4)
    t.encounters(BLANK)
    t.phase(
        "quest", "delay-the-enemy", "legolas-hero", "aragorn-fellowship", "done", "use", "snaga"
    )
    assert ("snaga" in t, t.names("victory"), t.quest.progress) == (False, ["delay-the-enemy"], 0)


@covers("ranger-summons")
def test_a_player_has_three_rangers_to_summon():
    t = table()
    for _ in range(3):
        t.play("ranger-summons")
    assert (
        t.names("encounter-deck").count("ranger-of-the-north")
        == t.names("removed").count("ranger-summons")
        == 3
    )
    assert not t.can_play("ranger-summons")


@covers("ranger-of-the-north")
def test_the_ranger_joins_a_player_surges_and_never_returns():
    t = fight("dunhere", "gloin")
    t.hand("a-test-of-will")
    t.encounters(BLANK)
    t.reveal("ranger-of-the-north", P2)
    assert (t["ranger-of-the-north"].holder, t["snaga"].damage, t.names("staging")) == (
        P2,
        2,
        [BLANK],
    )
    assert t.hurt("ranger-of-the-north", 9).names("removed") == ["ranger-of-the-north"]


@covers("dunedain-hunter")
def test_the_hunter_stays_only_if_he_finds_an_enemy():
    t = table()
    t.encounters(f"{BLANK} ugluk snaga {BLANK} {BLANK}")
    assert "dunedain-hunter" in t.play("dunedain-hunter") and t.names("engaged") == ["snaga"]
    t.encounters(f"{BLANK} " * 5)
    assert t.play("dunedain-hunter").names("discard") == ["dunedain-hunter"]


@covers("honour-guard")
def test_the_honour_guard_cancels_one_damage_or_with_valour_five():
    t = table()
    guard = t.put("honour-guard")
    assert "Gimli 3" in t.hurt("gimli-hero", 3).game.prompt()
    assert t.pick("use")["gimli-hero"].damage == 2
    guard.exhausted = False
    t.at_threat(40).hurt("dunhere", 7, "use", "Valour", "number:5")
    assert (t["dunhere"].damage, guard in t) == (2, False)


@covers("elven-jeweler")
def test_the_jeweler_comes_in_for_two_other_cards():
    t = Table(phase="combat")
    jeweler, _ = t.hand("elven-jeweler feint")
    assert not t.can_use(jeweler)
    t.hand("beorn")
    assert "elven-jeweler" in t.use(jeweler, "feint") and t.names("discard") == ["feint", "beorn"]


@covers("horns-cry")
def test_horns_cry_is_stronger_with_valour():
    assert fight().play("horns-cry").value("snaga", "attack") == 2
    assert fight().at_threat(40).play("horns-cry", "Valour").value("snaga", "attack") == 0


@covers("favor-of-the-valar")
def test_the_favor_takes_the_place_of_one_elimination():
    t = table("gloin", "eowyn").play("favor-of-the-valar", P2)
    assert t.do(do.raise_threat(30), seat=P2).threat(P2) == 45 and t.game.order == (P1, P2)
    assert t.do(do.raise_threat(5), seat=P2).game.order == (P1,)


@covers("elven-light")
def test_elven_light_is_played_only_from_the_discard_pile():
    t = table()
    assert not t.can_play("elven-light")
    t.use(t.discards("elven-light")[0])
    assert (t.names("hand"), t.pools("dunhere")) == (["elven-light", "guard-of-the-citadel"], [4])


@covers("sword-thain")
def test_sword_thain_makes_a_hero_who_escapes_sneak_attack():
    t = table("gloin")
    t.hand("faramir-ally")
    t.play("sneak-attack").play("sword-thain").finish().end_phase().phase("resource").finish()
    assert t.pools("faramir-ally") == [1] and "faramir-ally" in [
        it.name for it in find(t.game, "your hero")
    ]
    assert find(t.do(do.discard("sword-thain")).game, "your ally") == [t["faramir-ally"]]


@covers("aragorn-tactics-hero")
def test_aragorn_weakens_his_enemies_and_draws_in_the_next():
    t = fight("aragorn-tactics-hero", scenario="journey-to-the-cross-roads")
    t.put("wild-hillman")
    assert (t.value("snaga", "defense"), t.value("wild-hillman", "defense")) == (0, 2)
    t.attack("snaga", "aragorn-tactics-hero").pick("use")
    assert (t.names("engaged"), t.value("wild-hillman", "defense")) == (["wild-hillman"], 1)


@covers("halbarad-leadership-hero")
def test_halbarad_engages_two_and_then_quests_without_exhausting():
    hero = "halbarad-leadership-hero"
    assert table(hero).commit(hero)[hero].exhausted
    t = table(hero)
    for _ in range(3):
        t.put("snaga")
    t.phase("encounter", "snaga", "snaga")
    assert t.asking != "tt.engage" and len(t.names("engaged")) == 2
    assert not t.commit(hero)[hero].exhausted


@covers("merry-spirit-hero")
def test_merry_lowers_threat_by_a_revealed_enemys():
    t = table("merry-spirit-hero")
    assert is_quiet(t.reveal(BLANK))
    assert is_quiet(t.reveal("fighting-uruk-hai", "ugluk")) and "ugluk" in t
    t.reveal("wild-hillman", "use")
    assert (t.threat(), t["merry-spirit-hero"].exhausted) == (22, True)


def test_merry_answers_an_enemy_with_surge_and_the_one_that_follows():
    t = table("merry-spirit-hero")
    t.encounters("wild-hillman")
    assert t.reveal("man-of-harad", "pass", "use").threat() == 22


@covers("rossiel")
def test_rossiel_knows_what_is_in_the_victory_display():
    t = fight("rossiel")
    t.put(BLANK, "active")
    assert t.stats("rossiel") == (2, 1, 2)
    t.pile("victory", "eastemnet isengard-orc")
    assert t.stats("rossiel") == (4, 1, 2)
    assert t.attacked("snaga").stats("rossiel") == (4, 1, 4)


@covers("dori-tactics-hero")
def test_dori_lends_his_defense_to_another_hero():
    t = fight("dori-tactics-hero dunhere").attacked("snaga", "dunhere", "use").finish()
    assert (t["dunhere"].damage, t.value("dunhere", "defense")) == (0, 1)
    assert t["dori-tactics-hero"].exhausted
    t = fight("dori-tactics-hero")
    assert is_quiet(t.attacked("snaga", t.put(GUARD)))


@covers("erestor-lore-hero")
def test_erestor_draws_four_and_keeps_none():
    t = table("erestor-lore-hero").phase("resource").finish()
    assert len(t.names("hand")) == 4
    assert (t.end_round().names("hand"), len(t.names("discard"))) == ([], 4)


@covers("amarthiul")
def test_amarthiul_gains_an_icon_and_then_a_resource():
    t = table("amarthiul")
    assert not t.can_play("veteran-axehand")
    t.put("snaga", "engaged")
    assert t.can_play("veteran-axehand") and t.phase("resource").pools("amarthiul") == [6]
    t.put("snaga", "engaged")
    assert t.phase("resource").pools("amarthiul") == [8]


@covers("arwen-undomiel-spirit-hero")
def test_arwen_turns_a_card_into_a_resource_once_a_round():
    arwen = "arwen-undomiel-spirit-hero"
    t = table(f"{arwen} gloin")
    t.hand(f"{GUARD} {GUARD}")
    assert sorted(t.use(arwen, GUARD).labels) == ["Aragorn", "Arwen Undómiel"]
    assert t.pick("aragorn-fellowship").pools("aragorn-fellowship") == [1]
    assert not t.can_use(arwen)


@covers("weather-hills-watchman")
def test_the_watchman_finds_a_signal_among_five():
    t = table()
    t.deck("feint beorn beorn beorn dunedain-message ranger-summons")
    assert t.play("weather-hills-watchman", "use").labels == ["Dúnedain Message", "None"]
    assert t.pick("dunedain-message").names("hand") == ["dunedain-message"]


@covers("sarn-ford-sentry", "warden-of-annuminas", "guardian-of-arnor", "fornost-bowman")
def test_the_dunedain_count_your_enemies():
    t = table("damrod", "gloin")
    for seat in (P1, P1, P2):
        t.put("snaga", "engaged", seat)
    allies = ("warden-of-annuminas", "guardian-of-arnor", "fornost-bowman")
    assert [t.stats(t.put(it)) for it in allies] == [(2, 2, 2), (1, 1, 3), (1, 3, 1)]
    assert len(t.play("sarn-ford-sentry", "use").names("hand")) == 2


@covers("ingold", "veteran-of-osgiliath")
def test_ingold_counts_funded_heroes_and_the_veteran_needs_40_threat():
    t = table().at_threat(39)
    veteran = t.put("veteran-of-osgiliath")
    assert (t.value(t.put("ingold"), "willpower"), t.stats(veteran)) == (4, (1, 2, 1))
    assert t.at_threat(40).stats(veteran) == (2, 3, 2)


@covers("curious-brandybuck")
def test_the_brandybuck_comes_with_a_journey_and_goes_with_its_end():
    t = table("gloin", "eowyn")
    t.hand("curious-brandybuck")
    t.put(BLANK)
    t.put("plains-of-rohan")
    t.phase("travel", BLANK, "curious-brandybuck", P2)
    assert t.do(do.progress("plains-of-rohan", 4))["curious-brandybuck"].holder == P2
    assert t.do(do.progress("active", 2)).names("deck")[0] == "curious-brandybuck"


@covers("east-road-ranger")
def test_the_east_road_ranger_is_better_on_a_side_quest():
    for quest, willpower in (("double-back", 3), ("main", 1)):
        t = table()
        ranger = t.put("east-road-ranger")
        t.put("double-back")
        t.phase("quest", t.quest if quest == "main" else quest)
        assert t.value(ranger, "willpower") == 1
        assert t.pick(ranger).value(ranger, "willpower") == willpower


@covers("ranger-of-cardolan")
def test_the_ranger_of_cardolan_comes_for_a_round():
    t = table("gloin", "eowyn")
    t.hand("ranger-of-cardolan")
    t.hand("ranger-of-cardolan", P2)
    assert is_quiet(t.engage("snaga", seat=P2))
    assert "ranger-of-cardolan" in t.engage("snaga", "ranger-of-cardolan")
    assert t.pools("gloin") == [4] and "ranger-of-cardolan" in t.end_round().names("deck")


@covers("derndingle-warrior")
def test_the_derndingle_warrior_hurts_himself_to_defend():
    t = fight(enemy="soldier-of-isengard")
    ent = t.put("derndingle-warrior")
    assert not t.can_use(ent)
    t.attacked("soldier-of-isengard", ent, ent)
    assert not t.offers(ent) and t.finish()[ent].damage == 1


@covers("wellinghall-preserver")
def test_the_preserver_heals_an_ent_as_he_readies():
    t = table()
    ent = t.put("derndingle-warrior", damage=2)
    t["gloin"].damage = 1
    t.play("wellinghall-preserver").phase("refresh", "use")
    assert (ent.damage, t["gloin"].damage) == (1, 1)


def test_ents_arrive_exhausted_and_take_nothing_restricted():
    for ent in ("derndingle-warrior", "wellinghall-preserver", "beechbone"):
        t = table().play(ent)
        assert t[ent].exhausted and t.has(ent, "no_restricted")


@covers("beechbone")
def test_beechbone_deals_as_much_as_he_has_unless_it_destroys_him():
    for before, dealt in ((0, 1), (2, 3), (3, 0)):
        t = fight(enemy="candle-bearer")
        t.attack("candle-bearer", t.put("beechbone", damage=before)).pick("use").finish()
        assert t["candle-bearer"].damage == dealt


@covers("longbeard-sentry")
def test_the_longbeard_sentry_digs_in_once_a_phase():
    t = fight()
    sentry = t.put("longbeard-sentry")
    t.use(sentry)
    assert (t.value(sentry, "defense"), t.has(sentry, "sentinel")) == (3, True)
    assert len(t.names("discard")) == 2 and not t.can_use(sentry)


@covers("galadhrim-weaver")
def test_the_weaver_shuffles_back_the_top_discard():
    t = table()
    t.discards("feint beorn")
    t.play("galadhrim-weaver", "use")
    assert t.names("discard") == ["beorn"] and "feint" in t.names("deck")
    assert t.has("galadhrim-weaver", "cannot_attack") and t.has("galadhrim-weaver", "cannot_defend")


@covers("galdor-of-the-havens-lore-ally")
def test_galdor_draws_for_a_discard_once_a_round():
    t = table()
    t.put("galdor-of-the-havens-lore-ally")
    t.hand("feint feint")
    assert t.do(do.discard("your hand"), picks=["use"]).names("hand") == [GUARD]
    assert is_quiet(t) and is_quiet(t.do(do.discard("your hand")))


@covers("lindir")
def test_lindir_fills_a_hand_to_three():
    t = table()
    t.hand("feint")
    assert len(t.play("lindir", "use").names("hand")) == 3
    t = table()
    t.hand("feint " * 4)
    assert is_quiet(t.play("lindir"))


@covers("eothain")
def test_eothain_readies_for_a_discarded_rider_and_not_a_destroyed_one():
    t = table()
    eothain = t.put("eothain", exhausted=True)
    assert is_quiet(t.hurt(t.put("snowbourn-scout"), 1))
    t.do(do.discard(t.put("snowbourn-scout").uid), picks=["use"])
    assert not eothain.exhausted


@covers("galadhrim-healer")
def test_the_galadhrim_healer_heals_one_players_heroes():
    t = table("damrod", "eowyn gloin")
    heroes = [t[it] for it in ("damrod", "eowyn", "gloin")]
    for hero in heroes:
        hero.damage = 2
    t.play("galadhrim-healer", "use", P2)
    assert [it.damage for it in heroes] == [2, 1, 1]


def test_what_the_attachments_go_on():
    t = table("beravor glorfindel legolas-hero theoden damrod pippin")
    t.put("daughter-of-the-nimrodel")
    t.put("galadhrim-healer")
    aragorn = "aragorn-fellowship"
    assert hosts(t, "heir-of-valandil") == [aragorn, "beravor"]
    assert hosts(t, "athelas") == [aragorn, "beravor", "galadhrim-healer"]
    assert hosts(t, "star-brooch") == [aragorn, "beravor", "glorfindel"]
    assert hosts(t, "raven-winged-helm") == hosts(t, "silver-harp") == ["theoden"]
    assert hosts(t, "hobbit-pony") == ["pippin"]
    assert hosts(t, "steed-of-imladris") == ["glorfindel", "theoden"]
    assert hosts(t, "elven-spear") == ["glorfindel", "legolas-hero"]
    assert (
        hosts(t, "sword-of-numenor")
        == hosts(t, "weather-stained-cloak")
        == [aragorn, "beravor", "damrod"]
    )


def test_the_attachments_that_are_one_to_a_host():
    t = fight("beravor theoden")
    t.put(BLANK)
    for name in (
        "secret-vigil",
        "star-brooch",
        "raven-winged-helm",
        "ranger-provisions",
        "the-long-defeat",
        "weather-stained-cloak",
    ):
        first, *rest = hosts(t, name)
        t.put(name, on=first)
        assert hosts(t, name) == rest


@covers("heir-of-valandil")
def test_the_heir_takes_one_off_for_each_enemy():
    t = table()
    t.put("heir-of-valandil", on="aragorn-fellowship")
    assert not t.can_use("heir-of-valandil")
    t.put("snaga", "engaged")
    t.put("snaga", "engaged")
    t.use("heir-of-valandil")
    assert (t.cost("warden-of-annuminas"), t.cost("ingold")) == (2, 3)
    assert t.play("warden-of-annuminas").cost("warden-of-annuminas") == 4


@covers("athelas")
def test_athelas_heals_everything_and_cures_a_condition():
    for damage in (3, 0):
        t = table()
        t["dunhere"].damage = damage
        t.put("sarumans-voice", on="dunhere")
        t.use(t.put("athelas", on="aragorn-fellowship"), "sarumans-voice")
        assert (t["dunhere"].damage, t.names("attached")) == (0, [])
        assert t["aragorn-fellowship"].exhausted


@covers("secret-vigil")
def test_secret_vigil_pays_everyone_the_printed_threat():
    t = table("gimli-hero", "eowyn")
    t.put("wild-hillman")
    assert t.play("secret-vigil").value("wild-hillman", "threat") == 2
    t.hurt("wild-hillman", 3, "use")
    assert (t.threat(), t.threat(P2)) == (22, 22)


@covers("star-brooch")
def test_the_star_brooch_holds_willpower_up_while_you_are_engaged():
    t = table("beravor")
    t.put("star-brooch", on="beravor")
    assert t.do(do.modify("beravor", "phase", willpower=-1)).value("beravor", "willpower") == 1
    assert t.engage("snaga").value("beravor", "willpower") == 3


@covers("raven-winged-helm")
def test_the_helm_cancels_one_damage_to_its_wearer():
    t = table("theoden dunhere")
    t.put("raven-winged-helm", on="theoden")
    assert is_quiet(t.hurt("dunhere", 1))
    assert t.hurt("theoden", 2, "use")["theoden"].damage == 1
    assert is_quiet(t.hurt("theoden", 1))


@covers("weather-stained-cloak")
def test_the_cloak_cancels_one_damage_only_on_the_quest():
    t = table()
    t.put("weather-stained-cloak", on="damrod")
    assert is_quiet(t.hurt("damrod", 1))
    assert t.commit("damrod").hurt("damrod", 2, "use")["damrod"].damage == 2


@covers("hobbit-pony")
def test_the_pony_brings_a_ready_hobbit_to_the_quest_late():
    t = table("pippin").at("staged")
    pony, pippin = t.put("hobbit-pony", on="pippin"), t["pippin"]
    pippin.exhausted = True
    assert not t.can_use(pony)
    pippin.exhausted = False
    t.use(pony)
    assert pippin.committed and pippin.exhausted and pony.exhausted


@covers("ranger-provisions")
def test_provisions_go_to_the_first_player():
    t = table("dunhere", "gloin")
    t.put("plains-of-rohan")
    t.play("ranger-provisions", seat=P2).do(do.progress("location", 4), picks=["use"])
    assert t.pools("dunhere aragorn-fellowship gloin") == [6, 1, 4]


@covers("steed-of-imladris")
def test_the_steed_turns_a_card_into_progress():
    t = table()
    t.put("steed-of-imladris", on="dunhere")
    place = t.put("plains-of-rohan", "active")
    t.hand(GUARD)
    t.commit("dunhere").pick("use")
    assert (place.progress, t.names("discard")) == (2, [GUARD])


@covers("elven-spear")
def test_the_elven_spear_takes_three_cards_a_phase():
    t = table("legolas-hero")
    spear = t.put("elven-spear", on="legolas-hero")
    t.hand(f"{GUARD} " * 4)
    for _ in range(3):
        t.use(spear, GUARD)
    assert t.value("legolas-hero", "attack") == 6 and not t.can_use(spear)


@covers("silver-harp")
def test_the_harp_returns_a_discard():
    t = table()
    harp = t.put("silver-harp", on="dunhere")
    t.hand("feint beorn")
    t.do(do.discard("your hand"), picks=["(Beorn)"])
    assert (t.names("hand"), t.names("discard"), harp.exhausted) == (["beorn"], ["feint"], True)


@covers("elf-friend")
def test_an_elf_friend_is_noldor_and_silvan():
    t = table().play("elf-friend", "gloin")
    assert find(t.game, "Noldor Silvan") == [t["gloin"]]


@covers("the-long-defeat")
def test_the_long_defeat_gives_each_player_cards_or_healing():
    t = table("damrod gimli-hero", "eowyn")
    t["damrod"].damage, t["gimli-hero"].damage = 3, 4
    t.put("delay-the-enemy")
    t.play("the-long-defeat", "delay-the-enemy")
    t.do(
        do.progress("delay-the-enemy", 8),
        picks=["the-long-defeat", "Share", "gimli-hero", "number:3"],
    )
    assert t.pick("damrod").labels == ["2", "1"]
    t.pick("number:2", "Draw")
    assert (t["damrod"].damage, t["gimli-hero"].damage, len(t.names("hand", P2))) == (1, 1, 2)


def test_the_long_defeat_answers_a_stage_too():
    t = table().play("the-long-defeat")
    t.do(do.progress("quest", 30), picks=["use", "Draw"])
    assert len(t.names("hand")) == 2 and t.names("discard") == ["the-long-defeat"]


@covers("sword-of-numenor")
def test_the_sword_of_numenor_pays_for_a_big_enemy():
    for enemy, damage, pool in (("warrior-of-dunland", 3, 6), ("wolf-of-isengard", 3, 5)):
        t = fight(enemy=enemy)
        t[enemy].damage = damage
        t.put("sword-of-numenor", on="damrod")
        t.attack(enemy, "damrod")
        if not is_quiet(t):
            t.pick("use")
        assert (enemy in t, t.pools("damrod")) == (False, [pool])


@covers("tireless-hunters")
def test_tireless_hunters_take_an_enemy_without_its_shadow():
    t = fight("dunhere", "gimli-hero").do(do.deal_shadow("snaga"))
    assert not t.at("enemies-done").can_play("tireless-hunters", P2)
    t.at("shadows-dealt").play("tireless-hunters", seat=P2)
    assert (t["snaga"].holder, t["snaga"].shadows) == (P2, ())


@covers("expert-trackers")
def test_trackers_turn_printed_threat_into_progress():
    t = table()
    place = t.put("plains-of-rohan")
    t.hand("expert-trackers")
    t.engage("wild-hillman", "expert-trackers", "damrod")
    assert (place.progress, t["damrod"].exhausted) == (3, True)


@covers("rallying-cry")
def test_rallying_cry_saves_one_ally_or_with_valour_all():
    t = table()
    assert not t.can_play("rallying-cry")
    t.hand("rallying-cry")
    assert t.hurt(t.put(GUARD), 2, "rallying-cry").finish().names("hand") == [GUARD]
    t.at_threat(40).play("rallying-cry")
    assert t.hurt(t.put(GUARD), 2).do(do.discard(t.put(GUARD).uid)).names("hand") == [GUARD] * 3
    assert GUARD in t.end_phase().hurt(t.put(GUARD), 2).names("discard")


@covers("descendants-of-kings")
def test_one_dunadan_readies_for_each_enemy():
    t = table("gloin beravor amarthiul").do(do.exhaust("hero"))
    assert not t.can_play("descendants-of-kings")
    t.put("snaga", "engaged")
    t.put("snaga", "engaged")
    t.play("descendants-of-kings", "beravor", "amarthiul")
    assert [it.name for it in find(t.game, "ready hero")] == ["beravor", "amarthiul"]


@covers("boomed-and-trumpeted")
def test_a_hurt_ent_readies_in_anger():
    t = table()
    ent = t.put("wandering-ent", exhausted=True)
    t.hand("boomed-and-trumpeted")
    assert is_quiet(t.hurt("dunhere", 1))
    t.hurt(ent, 1, "boomed-and-trumpeted")
    assert (ent.exhausted, t.value(ent, "attack")) == (False, 5)


@covers("leave-no-trace", "none-return")
def test_three_locations_and_three_enemies_can_be_put_out_of_the_deck():
    for event, name, end in (
        ("leave-no-trace", "plains-of-rohan", do.progress),
        ("none-return", "snaga", do.damage),
    ):
        t = table()
        t.hand(f"{event} " * 4)
        for _ in range(3):
            t.do(end(t.put(name).uid, 4), picks=[event])
        assert t.names("victory") == [event, name] * 3
        assert is_quiet(t.do(end(t.put(name).uid, 4)))
    t = table()
    t.hand("none-return")
    assert is_quiet(t.hurt(t.put("grima"), 3))


@covers("distant-stars")
def test_distant_stars_change_the_active_location():
    t = table()
    t.put("banks-of-entwash", "active")
    t.play("distant-stars", "damrod", "eastemnet")
    assert (t.names("active"), t.names("encounter-discard")) == (
        ["eastemnet"],
        ["banks-of-entwash"],
    )
    t = table()
    t.put("henneth-annun", "active")
    assert not t.can_play("distant-stars")


@covers("keen-as-lances")
def test_keen_as_lances_gets_cheaper_and_gives_one_of_three():
    t = table()
    t.pile("victory", "snaga ugluk")
    assert t.cost("keen-as-lances") == 4
    assert t.play("keen-as-lances", "Reduce").threat() == 21
    assert len(t.play("keen-as-lances", "Draw").names("hand")) == 3
    assert t.play("keen-as-lances", "Add", "aragorn-fellowship").pools("aragorn-fellowship") == [2]
    assert t.cost("keen-as-lances") == 1


@covers("dunedain-message")
def test_the_message_finds_a_side_quest_at_any_depth():
    t = table()
    t.deck("double-back")
    t.deck(f"{GUARD} " * 12)
    assert t.play("dunedain-message", "double-back").names("hand") == ["double-back"]


@covers("fair-and-perilous")
def test_an_elf_adds_willpower_to_attack():
    t = table("dunhere glorfindel").play("fair-and-perilous")
    assert t.stats("glorfindel") == (3, 6, 1) and t.end_phase().stats("glorfindel") == (3, 3, 1)


@covers("hope-rekindled")
def test_hope_cheapens_a_valour_event_or_finds_one():
    t = table().play("hope-rekindled")
    assert [t.cost(it) for it in ("doom-hangs-still", "honour-guard", "feint")] == [3, 2, 1]
    t.deck("honour-guard horns-cry")
    assert t.at_threat(40).play("hope-rekindled", "Valour").labels == ["Horn's Cry", "None"]


@covers("reinforcements")
def test_reinforcements_come_from_any_hands_for_a_phase():
    t = table("gloin theodred sam-gamgee", "eowyn")
    t.hand("beorn")
    t.hand(f"beorn {GUARD}", P2)
    t.play("reinforcements", P1, "beorn", P2, P2)
    assert t.labels == ["Guard of the Citadel", "None"]
    t.pick(GUARD, P1)
    assert (t["beorn"].holder, t[GUARD].holder, t.pools("gloin theodred")) == (P2, P1, [4, 4])
    t.end_phase().finish()
    assert (t.names("hand"), t.names("hand", P2)) == (["beorn"], ["beorn", GUARD])


def test_reinforcements_need_three_pools_and_may_stop_at_one_ally():
    t = table("gloin theodred")
    t.hand(f"beorn {GUARD}")
    assert not t.can_play("reinforcements")
    t.put("sam-gamgee", resources=1)
    assert "beorn" in t.play("reinforcements", "beorn", "none") and t.names("hand") == [GUARD]


@covers("the-door-is-closed")
def test_the_door_is_closed_to_a_card_in_the_victory_display():
    t = table()
    t.hand("the-door-is-closed")
    t.pile("victory", "man-of-harad")
    assert is_quiet(t.reveal(BLANK))
    t.reveal("man-of-harad", "the-door-is-closed")
    assert (t.names("staging"), t.names("encounter-discard")) == ([BLANK], ["man-of-harad"])


@covers("doom-hangs-still")
def test_doom_spares_a_failed_quest_or_skips_it():
    t = table("gloin", "eowyn").play("doom-hangs-still")
    t.put("banks-of-entwash")
    assert (t.quest_with("").threat(), t.threat(P2)) == (25, 25)
    t = table("gloin", "eowyn").at_threat(40).play("doom-hangs-still", "Valour").phase("quest")
    assert (t.threat(), t.threat(P2), t.asking) == (42, 27, "test.idle")


@covers("hold-your-ground")
def test_one_sentinel_readies_or_with_valour_all():
    for threat, pick, ready in ((25, "theoden", 1), (40, "Valour", 2)):
        t = table("dori-tactics-hero gloin", "theoden").do(do.exhaust("hero")).at_threat(threat)
        assert len(find(t.play("hold-your-ground", pick).game, "ready hero")) == ready


@covers("lords-of-the-eldar")
def test_the_lords_are_played_from_the_discard_pile_and_go_under_the_deck():
    t = table("dunhere", "glorfindel")
    assert not t.can_play("lords-of-the-eldar")
    t.use(t.discards("lords-of-the-eldar")[0]).end_phase()
    assert (t.stats("glorfindel"), t.stats("dunhere")) == ((4, 4, 2), (1, 2, 1))
    assert (t.names("deck")[0], t.pools("dunhere")) == ("lords-of-the-eldar", [2])


@covers("quick-ears")
def test_quick_ears_swap_an_enemy_for_another_card():
    t = table()
    t.hand("quick-ears")
    assert is_quiet(t.reveal(BLANK))
    t.game.deck().clear()
    t.encounters(f"{BLANK} " * 40)
    t.reveal("man-of-harad", "quick-ears", "damrod")
    assert t.names("staging") == [BLANK] * 2 and "man-of-harad" in t.names("encounter-deck")
    assert t["damrod"].exhausted


@covers("hour-of-wrath")
def test_in_the_hour_of_wrath_heroes_fight_without_exhausting():
    t = fight().play("hour-of-wrath", "gimli-hero")
    t.attacked("snaga", "gimli-hero").finish().attack("snaga", "gimli-hero", "dunhere")
    assert find(t.game, "exhausted") == [t["dunhere"]]
    t = fight("gimli-hero", "eowyn gloin").at_threat(40).play("hour-of-wrath", "Valour", P2)
    assert find(t.game, "attacks_unexhausted defends_unexhausted") == [t["eowyn"], t["gloin"]]


@covers("tale-of-tinuviel")
def test_the_tale_passes_between_noldor_and_dunedain():
    t = table("dunhere glorfindel beravor")
    t["beravor"].exhausted = True
    t.play("tale-of-tinuviel", "glorfindel", "beravor")
    assert (t.stats("beravor"), find(t.game, "exhausted")) == ((5, 5, 5), [t["glorfindel"]])
    t.play("tale-of-tinuviel", "beravor")
    assert (t.stats("glorfindel"), find(t.game, "exhausted")) == ((5, 5, 3), [t["beravor"]])


@covers("scout-ahead")
def test_scouting_ahead_takes_one_card_of_five_and_orders_the_rest():
    t = table().play("scout-ahead")
    t.encounters(f"ugluk snaga {BLANK} eastemnet grishnakh wild-hillman")
    t.do(do.progress("scout-ahead", 4), picks=["use"])
    assert sorted(t.labels) == ["Eastemnet", "Snaga", "The Wold"]
    t.pick("snaga", "eastemnet", "grishnakh", BLANK)
    assert t.names("victory") == ["scout-ahead", "snaga"]
    assert t.names("encounter-deck")[-5:] == [
        "wild-hillman",
        "ugluk",
        BLANK,
        "grishnakh",
        "eastemnet",
    ]


@covers("double-back")
def test_doubling_back_lowers_every_threat():
    t = table("dunhere", "gloin").play("double-back")
    t.do(do.progress("double-back", 4), picks=["use"])
    assert (t.threat(), t.threat(P2)) == (20, 20)


@covers("send-for-aid")
def test_each_player_may_send_for_an_ally():
    t = table("gloin", "eowyn").play("send-for-aid")
    t.deck("beorn", P2)
    t.do(do.progress("send-for-aid", 6), picks=["use", "option:1", "Search", "beorn"])
    assert [(it.name, it.holder) for it in find(t.game, "ally")] == [("beorn", P2)]


def test_merry_does_not_answer_a_search_that_finds_the_top_card():
    t = table("merry-spirit-hero")
    t.game.deck().clear()
    t.encounters("snaga")
    t.do(do.search("which-enemy", "encounter-deck enemy", do.reveal_card("it")))
    assert is_quiet(t) and t.names("staging") == ["snaga"]


def test_a_neutral_ally_with_a_gained_icon_can_be_a_sword_thain():
    t = table()
    wizard = t.put("gandalf-ally")
    assert hosts(t, "sword-thain") == []
    t.put("narya", on=wizard)
    assert hosts(t, "sword-thain") == ["gandalf-ally"]


def test_the_heir_and_fair_and_perilous_fix_their_amounts_as_they_resolve():
    t = table("dunhere glorfindel")
    t.put("snaga", "engaged")
    t.use(t.put("heir-of-valandil", on="aragorn-fellowship")).engage("snaga")
    assert t.cost("warden-of-annuminas") == 3
    t.play("fair-and-perilous").do(do.modify("glorfindel", "phase", willpower=-3))
    assert t.stats("glorfindel") == (0, 6, 1) and not t.can_play("fair-and-perilous")


def test_a_rallied_ally_never_reaches_the_discard_pile():
    t = table("gloin", "eowyn").at_threat(40).play("rallying-cry")
    t.put("silvan-refugee", seat=P2)
    t.hurt(t.put(GUARD), 2)
    assert t.asking == "test.idle", "there are not two Forced effects to order"
    assert (t.names("hand"), t.names("hand", P2)) == ([GUARD], ["silvan-refugee"])
    thain = t.put("faramir-ally")
    t.put("sword-thain", on=thain)
    assert "faramir-ally" in t.hurt(thain, 1).hurt(thain, 9).names("discard")


def test_the_rally_is_over_before_what_happens_as_the_phase_ends():
    t = table().at_threat(40).play("rallying-cry")
    t.do(do.later("phase-ends", t.put(GUARD).uid, do.discard(GUARD))).end_phase()
    assert t.names("discard") == ["rallying-cry", GUARD]


def test_additional_cards_are_drawn_by_a_player_card():
    for hero, threat in (("erestor-lore-hero", 27), ("damrod", 25)):
        t = table(hero)
        t.put("open-pit")
        assert t.phase("resource").finish().threat() == threat
