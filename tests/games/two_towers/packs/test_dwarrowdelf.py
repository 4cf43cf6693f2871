"""The player cards of Dwarrowdelf."""

from hornburg.games.two_towers.content.cards import CARDS
from hornburg.games.two_towers.rules import rounds
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.groups import find
from tests.games.two_towers.kit import P1, P2, covers, fight, table
from tests.games.two_towers.packs.looking import GUARD, hosts, is_quiet


@covers("ever-onward")
def test_ever_onward_spares_one_player():
    t = table("gloin", "eowyn")
    t.put("eastemnet")
    t.hand("ever-onward")
    t.quest_with("", "ever-onward", P2)
    assert (t.threat(), t.threat(P2)) == (27, 25)


@covers("zigil-miner")
def test_the_miner_is_paid_for_each_card_of_the_named_cost():
    t = table("gloin")
    t.deck("feint quick-strike")
    assert t.use(t.put("zigil-miner"), "number:1", "gloin").pools("gloin") == [7]


@covers("timely-aid")
def test_timely_aid_is_cheap_in_secret():
    t = table()
    assert (t.at_threat(21).cost("timely-aid"), t.at_threat(20).cost("timely-aid")) == (4, 1)
    t.deck("feint beorn feint feint feint")
    assert "beorn" in t.play("timely-aid") and not t.game.known


@covers("hail-of-stones")
def test_hail_of_stones_deals_as_much_as_was_exhausted():
    t = table()
    assert not t.can_play("hail-of-stones")
    t.put("snaga")
    assert t.play("hail-of-stones", "gloin", "damrod", "No more")["snaga"].damage == 2
    assert len(find(t.game, "exhausted")) == 2


@covers("light-of-valinor")
def test_light_of_valinor_needs_a_ready_hero():
    t = table("glorfindel")
    hero = t.put("light-of-valinor", on="glorfindel").host
    assert (t.commit("glorfindel")[hero].committed, t[hero].exhausted) == (True, False)
    assert not t.end_phase().do(do.exhaust(hero), rounds.ask_commit(P1, ())).offers("glorfindel")


@covers("hands-upon-the-bow")
def test_hands_upon_the_bow_shoots_into_the_staging_area():
    t = table("legolas-hero")
    t.put("saruman")
    assert not t.can_play("hands-upon-the-bow")
    t.put("oliphaunt")
    assert (
        t.play("hands-upon-the-bow")["oliphaunt"].damage,
        t.value("legolas-hero", "attack"),
    ) == (2, 3)


@covers("elrond-lore-hero")
def test_elrond_pays_for_allies_and_adds_to_healing():
    t = fight("elrond-lore-hero")
    assert not t.can_play("feint")
    t.game.phase = "planning"
    t.play("gondorian-spearman")["elrond-lore-hero"].damage = 3
    assert (
        t.do(do.heal("hero", 1), picks=["use"])["elrond-lore-hero"].damage == 1
        and t.asking == "test.idle"
    )


@covers("vilya")
def test_vilya_plays_any_top_card_for_nothing():
    for top, pick, pile in (
        ("beorn", "Play", "area"),
        ("citadel-plate", "Put", "attached"),
        ("feint", "Play", "discard"),
    ):
        t = fight("elrond-lore-hero")
        t.deck(top)
        t.use(
            t.put("vilya", on="elrond-lore-hero"),
            pick,
            *["elrond-lore-hero"] * (pile == "attached"),
        )
        assert top in t.names(pile) and t.pools("elrond-lore-hero") == [5]
    t = table("elrond-lore-hero")
    t.deck("feint")
    assert t.use(t.put("vilya", on="elrond-lore-hero")).names("deck")[0] == "feint", (
        "it is a Combat Action"
    )


@covers("dwalin-spirit-hero")
def test_dwalin_lowers_threat_for_orcs_alone():
    t = fight("dwalin-spirit-hero")
    t["snaga"].damage = 2
    assert t.attack("snaga", "dwalin-spirit-hero").pick("use").threat() == 23
    t["dwalin-spirit-hero"].exhausted = False
    assert not t.attack(
        t.put("wolf-of-isengard", "engaged", damage=3), "dwalin-spirit-hero"
    ).offers("use")


@covers("bifur-lore-hero")
def test_any_player_pays_bifur_once_a_round():
    t = table("bifur-lore-hero", "gloin").use("bifur-lore-hero", seat=P2)
    assert t.pools("bifur-lore-hero gloin") == [6, 4]
    assert not t.can_use("bifur-lore-hero") and t.end_round().can_use("bifur-lore-hero")


@covers("elrohir-leadership-hero", "elladan-tactics-hero")
def test_the_twins_strengthen_each_other_and_pay_to_ready():
    shield, sword = "elrohir-leadership-hero", "elladan-tactics-hero"
    assert (table(shield).stats(shield), table(sword).stats(sword)) == ((2, 2, 1), (2, 1, 2))
    t = fight(f"{shield} {sword}")
    assert (t.stats(shield), t.stats(sword)) == ((2, 2, 3), (2, 3, 2))
    t.attacked("snaga", shield, "use").attack("snaga", sword).pick("use")
    assert (t.pools(f"{shield} {sword}"), find(t.game, "exhausted")) == ([4, 4], [])


@covers("aragorn-lore-hero")
def test_aragorn_goes_back_to_the_starting_threat_once():
    hero = "aragorn-lore-hero"
    t = table(f"{hero} eowyn", scenario="shelobs-lair").at_threat(40)
    assert not t.can_use(hero)
    t.game.phase = "refresh"
    assert not t.at_threat(15).can_use(hero)
    assert t.at_threat(40).use(hero).threat() == 21
    assert not t.end_round().at_threat(40).can_use(hero)


@covers("hama-tactics-hero")
def test_hama_takes_back_an_event_three_times_a_game():
    t = fight("hama-tactics-hero", enemy="dead-things")
    t.discards("feint feint feint feint sneak-attack")
    t.hand("beorn beorn beorn")
    for _ in range(3):
        t.attack("dead-things", "hama-tactics-hero").pick("use", "beorn")
        t.game.attacks.clear()
        t.end_round().do(do.ready("hero"), do.heal("enemy"))
    assert t.names("hand") == ["feint"] * 3
    assert not t.attack("dead-things", "hama-tactics-hero").offers("use")


@covers("glorfindel-spirit-hero")
def test_glorfindel_raises_threat_only_if_he_exhausts():
    hero = "glorfindel-spirit-hero"
    assert table(hero).commit(hero).threat() == 26
    t = table(hero)
    t.put("light-of-valinor", on=hero)
    assert t.commit(hero).threat() == 25


@covers("veteran-of-nanduhirion", "dunedain-wanderer")
def test_the_veteran_arrives_hurt_and_the_wanderer_in_secret():
    t = table().play("veteran-of-nanduhirion")
    assert t["veteran-of-nanduhirion"].damage == 1
    assert (t.cost("dunedain-wanderer"), t.at_threat(20).cost("dunedain-wanderer")) == (5, 2)
    assert all(t.has(t.put("dunedain-wanderer"), it) for it in ("ranged", "sentinel"))


@covers("erebor-record-keeper")
def test_the_record_keeper_readies_a_dwarf_and_never_fights():
    t = fight()
    keeper = t.put("erebor-record-keeper")
    assert t.has(keeper, "cannot_attack") and t.has(keeper, "cannot_defend")
    t["dunhere"].exhausted = True
    assert not t.can_use(keeper)
    t["gloin"].exhausted = True
    assert (t.use(keeper, "gloin")["gloin"].exhausted, keeper.exhausted, t.pools("damrod")) == (
        False,
        True,
        [4],
    )


@covers("bofur-spirit-ally")
def test_bofur_joins_the_quest_and_leaves_if_it_succeeds():
    for places, stays in ((0, False), (1, True), (2, True)):
        t = table(phase="quest")
        for _ in range(places):
            t.put("eastemnet")
        [bofur] = t.hand("bofur-spirit-ally")
        t.use(bofur)
        assert (t[bofur].exhausted, t[bofur].committed, t.pools("dunhere")) == (True, True, [4])
        assert not t.can_use(t.hand("bofur-spirit-ally")[0]), "he is unique"
        assert (bofur in t.quest_with(""), t.quest.progress) == (stays, 0 if stays else 2)


def test_bofur_cannot_stay_by_coming_after_a_success():
    t = table()
    [bofur] = t.hand("bofur-spirit-ally")
    assert bofur not in t.quest_with("gloin").use(bofur) and t.pools("dunhere") == [4]


@covers("ravenhill-scout")
def test_the_ravenhill_scout_moves_up_to_two_progress():
    t = table()
    scout, first = t.put("ravenhill-scout"), t.put("plains-of-rohan", progress=3)
    assert not t.can_use(scout)
    second = t.put("eastemnet")
    assert t.use(scout).labels == ["2", "1"]
    t.pick("number:2")
    assert (first.progress, second.progress, scout.exhausted) == (1, 2, True)


@covers("rider-of-the-mark")
def test_the_rider_rides_to_a_friend_and_discards_a_shadow():
    t = table("dunhere", "eowyn", phase="combat")
    rider, snaga = t.put("rider-of-the-mark"), t.put("snaga", "engaged", P2)
    t.do(do.deal_shadow("snaga")).use(rider, "use")
    assert (rider.holder, snaga.shadows, t.pools("dunhere")) == (P2, (), [4])
    assert not t.can_use(rider, P2)


@covers("bombur-lore-ally")
def test_bombur_quiets_a_location_and_silences_one_underground():
    t = table()
    t.put("eastemnet")
    assert t.use(t.put("bombur-lore-ally")).value("eastemnet", "threat") == 1
    t.put("the-under-way")
    assert (
        t.do(do.ready("ally"))
        .use("bombur-lore-ally", "the-under-way")
        .has("the-under-way", "no_threat")
    )


@covers("watcher-of-the-bruinen")
def test_the_watcher_defends_for_a_card():
    t = fight()
    watcher = t.put("watcher-of-the-bruinen")
    t.hand("beorn")
    t.attacked("snaga", watcher, "from your hand")
    assert (watcher.exhausted, t.names("discard")) == (False, ["beorn"])
    watcher.damage = 0
    assert watcher not in t.attacked("snaga", watcher)


@covers("trollshaw-scout")
def test_the_trollshaw_scout_attacks_for_a_card():
    for pick, gone in (("from your hand", "beorn"), ("the Scout", "trollshaw-scout")):
        t = fight()
        scout = t.put("trollshaw-scout")
        t.hand("beorn")
        assert t.attack("snaga", scout).pick(pick).names("discard") == [gone]
        assert not scout.exhausted


@covers("arwen-undomiel-spirit-ally")
def test_arwen_shields_a_character_for_the_round():
    t = table()
    t.commit(t.put("arwen-undomiel-spirit-ally")).pick("use", "gloin").end_phase()
    assert (t.value("gloin", "defense"), t.has("gloin", "sentinel")) == (2, True)
    assert t.end_round().value("gloin", "defense") == 1


@covers("erestor-leadership-ally")
def test_erestor_trades_a_card_once_a_round():
    t = table()
    t.hand("beorn")
    t.use(t.put("erestor-leadership-ally"))
    assert (t.names("hand"), t.names("discard")) == ([GUARD], ["beorn"])
    assert not t.can_use("erestor-leadership-ally")


@covers("erebor-battle-master")
def test_the_battle_master_counts_up_to_four_other_dwarf_allies():
    t = table()
    master, attacks = t.put("erebor-battle-master"), []
    for _ in range(6):
        attacks.append(t.value(master, "attack"))
        t.put("veteran-axehand")
    assert attacks == [1, 2, 3, 4, 5, 5]


@covers("warden-of-healing")
def test_the_warden_heals_two_and_readies_for_two():
    t = table()
    warden = t.put("warden-of-healing")
    hurt = [t[it] for it in ("gloin", "dunhere", "damrod")]
    for hero in hurt:
        hero.damage = 2
    t.use(warden, "gloin", "dunhere", "Pay 2")
    assert ([it.damage for it in hurt], warden.exhausted, t.pools("damrod")) == (
        [1, 1, 2],
        False,
        [3],
    )
    t.use(warden, "damrod", "No more", "option:1")
    assert ([it.damage for it in hurt], warden.exhausted) == ([1, 1, 1], True)


@covers("longbeard-elder")
def test_the_elder_hopes_for_a_location():
    for top, outcome in (("eastemnet", (1, 2)), ("snaga", (0, 1))):
        t = table()
        t.encounters(top)
        t.commit(t.put("longbeard-elder")).pick("use")
        assert (t.quest.progress, t.value("longbeard-elder", "willpower")) == outcome


@covers("imladris-stargazer")
def test_the_stargazer_lets_any_player_order_five_cards():
    t = table("gloin", "eowyn")
    order = ["arod", "feint", "beorn", "cram", "gamling"]
    t.deck("gamling cram beorn feint arod", P2)
    assert t.use(t.put("imladris-stargazer"), P2).game.to_act == P2
    assert t.pick(*order[:4]).names("deck", P2)[:-6:-1] == order


@covers("master-of-the-forge")
def test_the_master_of_the_forge_finds_an_attachment_among_five():
    t = table()
    t.deck("feint feint beorn feint cram arod")
    assert t.use(t.put("master-of-the-forge")).labels == ["Cram", "None"]
    assert t.pick("cram").names("hand") == ["cram"]


@covers("narvis-belt")
def test_narvis_belt_lends_an_icon_for_the_phase():
    t = table("gloin theodred")
    assert hosts(t, "narvis-belt") == ["gloin"] and not t.can_play("gleowine")
    assert t.use(t.put("narvis-belt", on="gloin"), "Lore").can_play("gleowine")
    assert not t.end_phase().can_play("gleowine")


@covers("dwarrowdelf-axe")
def test_the_dwarrowdelf_axe_bites_after_the_attack_which_is_no_kill_by_it():
    t = fight("dwalin-spirit-hero dunhere")
    assert hosts(t, "dwarrowdelf-axe") == ["dwalin-spirit-hero"]
    t.put("dwarrowdelf-axe", on="dwalin-spirit-hero")
    assert t.attack("snaga", "dwalin-spirit-hero")["snaga"].damage == 2
    assert "snaga" not in t.pick("use") and is_quiet(t)


@covers("boots-from-erebor", "ring-mail", "hardy-leadership")
def test_dwarves_and_hobbits_are_made_hardier():
    t = table("gloin pippin dunhere", "thalin")
    assert hosts(t, "ring-mail") == ["gloin", "pippin", "thalin"]
    assert hosts(t, "hardy-leadership") == ["gloin"]
    for card in ("boots-from-erebor", "ring-mail", "hardy-leadership"):
        t.put(card, on="gloin")
    assert hosts(t, "boots-from-erebor") == ["pippin", "thalin"]
    assert [t.value(it, "hit_points") for it in ("gloin", "pippin", "thalin")] == [7, 2, 5]
    assert t.value("gloin", "defense") == 2


@covers("keeping-count")
def test_keeping_count_spurs_whoever_is_behind():
    t = fight()
    own = t.put("keeping-count", on="gloin")
    t.put("keeping-count", on="dunhere", resources=2)
    t.put("keeping-count", on="damrod", resources=1)
    assert [t.value(it, "attack") for it in ("gloin", "dunhere", "damrod")] == [4, 2, 3]
    assert "gloin" not in hosts(t, "keeping-count")
    assert (t.attack("snaga", "gloin").value("gloin", "attack"), own.resources) == (3, 1)


@covers("good-meal")
def test_a_good_meal_cheapens_one_event_of_the_heros_sphere():
    t = table("pippin gloin")
    assert hosts(t, "good-meal") == ["pippin"]
    t.use(t.put("good-meal", on="pippin")).end_phase()
    assert [t.cost(it) for it in ("loriens-wealth", "grim-resolve", "gleowine")] == [1, 5, 2]
    assert (t.play("loriens-wealth").pools("pippin"), t.cost("loriens-wealth")) == ([4], 3)


@covers("rivendell-blade")
def test_the_rivendell_blade_lowers_defense_for_the_phase():
    t = fight("glorfindel gloin", enemy="dead-things")
    assert hosts(t, "rivendell-blade") == ["glorfindel"]
    t.put("rivendell-blade", on="glorfindel")
    assert t.attack("dead-things", "glorfindel").finish()["dead-things"].damage == 3
    assert (t.value("dead-things", "defense"), t.end_phase().value("dead-things", "defense")) == (
        0,
        2,
    )


@covers("song-of-earendil")
def test_the_song_of_earendil_takes_on_a_friends_threat():
    t = table("dunhere", "gloin").play("song-of-earendil", "use")
    assert t.names("hand") == [GUARD] and is_quiet(t.do(do.raise_threat(1)))
    t.do(do.raise_threat(3), seat=P2, picks=["use"])
    assert (t.threat(), t.threat(P2)) == (27, 27)


@covers("sword-that-was-broken")
def test_the_broken_sword_inspires_only_in_aragorns_hands():
    t = table("dunhere", "eowyn")
    sword = t.put("sword-that-was-broken", on="dunhere")
    assert t.can_play(GUARD) and t.value("dunhere", "willpower") == 1
    t.do(do.attach(sword.uid, "titled:Aragorn"))
    assert [t.value(it, "willpower") for it in ("dunhere", "aragorn-fellowship", "eowyn")] == [
        2,
        3,
        4,
    ]


@covers("rivendell-bow")
def test_the_rivendell_bow_adds_to_a_born_archers_ranged_attack():
    for hero, seat, dealt in (
        ("legolas-hero", P2, 2),
        ("legolas-hero", P1, 1),
        ("glorfindel", P2, 1),
    ):
        t = table(hero, "gloin", phase="combat")
        t.put("rivendell-bow", on=hero)
        assert hosts(t, "rivendell-bow") == ["aragorn-fellowship"]
        enemy = t.put("dead-things", "engaged", seat)
        assert t.attack(enemy, hero).finish()[enemy].damage == dealt


@covers("legacy-of-durin")
def test_the_legacy_of_durin_draws_for_a_dwarf_that_is_played():
    t = table()
    t.put("legacy-of-durin", on="gloin")
    assert is_quiet(t.play(GUARD)) and is_quiet(
        t.do(do.put_into_play(t.hand("veteran-axehand")[0]))
    )
    assert (
        t.play("veteran-axehand", "use").names("hand") == [GUARD] and t["legacy-of-durin"].exhausted
    )


@covers("resourceful")
def test_a_resourceful_hero_collects_two():
    t = table("gloin", "eowyn").at_threat(20)
    assert "eowyn" not in hosts(t, "resourceful")
    assert t.play("resourceful", "gloin").phase("resource").pools("gloin eowyn") == [6, 6]


@covers("ever-my-heart-rises")
def test_a_dwarfs_heart_rises_underground():
    t = table()
    t.put("ever-my-heart-rises", on="gloin")
    t["gloin"].exhausted = True
    assert is_quiet(t.do(do.travel_to(t.put("eastemnet").uid)))
    t.do(do.travel_to(t.put("the-under-way").uid), picks=["use"])
    assert (t["gloin"].exhausted, t.threat()) == (False, 24)


@covers("love-of-tales")
def test_love_of_tales_profits_from_anyones_song():
    t = table("damrod", "gloin")
    t.put("love-of-tales", on="damrod")
    assert hosts(t, "love-of-tales") == []
    assert (
        t.play("durins-song", "use", seat=P2).pools("damrod") == [6]
        and t["love-of-tales"].exhausted
    )


@covers("path-of-need")
def test_the_path_of_need_spares_heroes_while_it_is_active():
    t = fight()
    t.put("path-of-need", on=t.put("eastemnet"))
    assert t.commit("gloin")["gloin"].exhausted
    t.do(do.make_active("eastemnet")).commit("gimli-hero", t.put(GUARD))
    t.attacked("snaga", "gimli-hero").attack("snaga", "gimli-hero")
    assert (t["gimli-hero"].exhausted, t[GUARD].exhausted, CARDS["path-of-need"].deck_limit) == (
        False,
        True,
        1,
    )


@covers("healing-herbs")
def test_healing_herbs_heal_everything():
    t = table()
    assert hosts(t, "healing-herbs") == ["damrod"]
    t["gloin"].damage = 3
    t.use(t.put("healing-herbs", on="damrod"))
    assert (t["gloin"].damage, t["damrod"].exhausted, t.names("discard")) == (
        0,
        True,
        ["healing-herbs"],
    )


@covers("asfaloth")
def test_asfaloth_is_swifter_under_glorfindel():
    for hero, progress in (("glorfindel", 2), ("legolas-hero", 1)):
        t = table(hero)
        t.put("eastemnet")
        assert t.use(t.put("asfaloth", on=hero))["eastemnet"].progress == progress


@covers("miruvor")
def test_miruvor_does_two_different_things():
    t = table()
    t["gloin"].exhausted = True
    assert not t.use(t.put("miruvor", on="gloin"), "gains 1").offers("gains 1")
    assert (t.pick("on top").names("deck")[-1], t.pools("gloin")) == ("miruvor", [6])
    t.use(t.put("miruvor", on="gloin"), "Ready", "Willpower").end_phase()
    assert (t["gloin"].exhausted, t.value("gloin", "willpower"), t.names("discard")) == (
        False,
        3,
        ["miruvor"],
    )


@covers("durins-song", "khazad-khazad")
def test_durins_song_lasts_the_round_and_the_war_cry_the_phase():
    t = table().play("durins-song", "gloin").play("khazad-khazad", "gloin")
    assert (t.stats("gloin"), t.end_phase().stats("gloin"), t.end_round().stats("gloin")) == (
        (4, 7, 3),
        (4, 4, 3),
        (2, 2, 1),
    )


@covers("untroubled-by-darkness", "ancestral-knowledge")
def test_dwarven_lore_counts_double_underground():
    for place, much in (("plains-of-rohan", 1), ("blocked-tunnel", 2)):
        t = table()
        t.put(place, "active")
        t.play("untroubled-by-darkness").play("ancestral-knowledge", "gloin")
        assert [t.value(it, "willpower") for it in ("gloin", "dunhere")] == [2 + much, 1]
        assert (t[place].progress, t["gloin"].exhausted) == (2 * much, True)


@covers("taking-initiative")
def test_taking_initiative_needs_a_cost_as_high_as_your_numbers():
    for top, outcome in ((GUARD, (2, 2)), ("feint", (0, 0))):
        t = fight("gloin")
        t.deck(top)
        assert (len(t.play("taking-initiative").names("hand")), t["snaga"].damage) == outcome


@covers("unseen-strike")
def test_an_unseen_strike_needs_an_unaware_enemy():
    for threat, dealt in ((31, 3), (32, 0)):
        t = fight(enemy="dead-things").at_threat(threat).play("unseen-strike", "gloin")
        assert t.value("gloin", "attack") == 2
        assert t.attack("dead-things", "gloin")["dead-things"].damage == dealt


@covers("renewed-friendship")
def test_renewed_friendship_thanks_the_giver_as_you_choose():
    for picks, outcome in (
        (["draw"], (1, 25, True)),
        (["falls"], (0, 23, True)),
        (["Ready", "thalin"], (0, 25, False)),
    ):
        t = table("dunhere", "gloin thalin")
        t.hand("renewed-friendship")
        t.do(do.exhaust("Dwarf")).play(
            "cram", "dunhere", "renewed-friendship", *picks[:-1], seat=P2
        )
        assert t.game.to_act == P1
        t.pick(picks[-1])
        assert (len(t.names("hand", P2)), t.threat(P2), t["thalin"].exhausted) == outcome
    t = table()
    t.hand("renewed-friendship")
    assert is_quiet(t.play("cram", "dunhere"))


@covers("needful-to-know")
def test_needful_to_know_lowers_threat_by_the_top_cards():
    t = table()
    [top] = t.encounters("dead-things")
    assert (t.play("needful-to-know").threat(), t.game.known[top]) == (23, (P1,))


@covers("lure-of-moria")
def test_the_lure_of_moria_readies_every_players_dwarves():
    t = table("gloin dunhere", "thalin").do(do.exhaust("hero")).play("lure-of-moria")
    assert [it.name for it in find(t.game, "ready hero")] == ["gloin", "thalin"]


@covers("out-of-the-wild")
def test_out_of_the_wild_takes_a_card_that_is_worth_nothing():
    t = table()
    t.encounters("ugluk ent-of-fangorn snaga eastemnet soft-mires oliphaunt")
    assert sorted(t.play("out-of-the-wild").labels) == ["Eastemnet", "Snaga"]
    assert t.pick("snaga").names("victory") == ["snaga", "out-of-the-wild"]


@covers("the-end-comes", "grave-cairn")
def test_a_fallen_dwarf_is_mourned():
    t = table()
    t.pile("encounter-discard", "oliphaunt")
    t.hand("the-end-comes grave-cairn")
    assert not t.hurt(t.put(GUARD), 2).offers("the-end-comes")
    t.hurt(t.put("veteran-axehand"), 2, "the-end-comes", "grave-cairn", "dunhere")
    assert (
        "oliphaunt" in t.names("encounter-deck") and t.end_phase().value("dunhere", "attack") == 4
    )


@covers("elronds-counsel")
def test_elronds_counsel_heartens_another_character():
    assert not table().can_play("elronds-counsel")
    t = table("dunhere glorfindel").play("elronds-counsel")
    assert not t.offers("glorfindel")
    assert (t.pick("dunhere").value("dunhere", "willpower"), t.threat()) == (2, 22)
    t.put("erestor-leadership-ally")
    assert t.play("elronds-counsel", "glorfindel").value("glorfindel", "willpower") == 4


@covers("short-cut")
def test_a_short_cut_swaps_a_location_for_a_new_card():
    t = table("pippin")
    t.game.deck()[:] = []
    t.hand("short-cut")
    t.reveal("eastemnet")["eastemnet"].progress = 1
    t.pick("short-cut").finish()
    assert (t["eastemnet"].progress, t["pippin"].exhausted) == (0, True)


@covers("fresh-tracks")
def test_fresh_tracks_wound_and_delay_a_new_enemy():
    t = table()
    t.hand("fresh-tracks")
    assert t.reveal("wild-hillman", "fresh-tracks").finish()["wild-hillman"].damage == 1
    assert t.phase("encounter", "none").names("engaged") == []
    assert t.end_round().phase("encounter", "none").names("engaged") == ["wild-hillman"]


@covers("out-of-sight")
def test_out_of_sight_stops_only_attacks_on_you():
    t = fight("dunhere", "gloin").at_threat(20).play("out-of-sight")
    assert (
        t.has("snaga", "spares_player_1"),
        t.has("snaga", "spares_player_2"),
        t.pools("dunhere"),
    ) == (True, False, [3])


@covers("word-of-command")
def test_a_word_of_command_finds_any_card():
    t = table()
    assert not t.can_play("word-of-command")
    t.deck(f"{GUARD} " * 10 + "beorn")
    wizard = t.put("gandalf-ally")
    assert t.play("word-of-command", "beorn").names("hand") == ["beorn"] and wizard.exhausted


@covers("heavy-stroke")
def test_a_heavy_stroke_repeats_a_dwarfs_share_once_a_phase():
    t = fight(enemy="haradrim-archer")
    t.hand("heavy-stroke heavy-stroke")
    assert (
        t.attack("haradrim-archer", "gloin").pick("heavy-stroke").finish()["haradrim-archer"].damage
        == 2
    )
    assert is_quiet(t.attack(t.put("snaga", "engaged"), "gimli-hero"))
    t = fight(enemy="morgul-wraith")
    t.hand("heavy-stroke")
    t.attack("morgul-wraith", "gloin", "dunhere", "damrod", "aragorn-fellowship").pick(
        "heavy-stroke"
    ).finish()
    assert t["morgul-wraith"].damage == 5 + 2
    assert is_quiet(fight().attack("snaga", "dunhere"))


def test_a_heavy_stroke_follows_a_dwarfs_ability_only_in_combat():
    for phase, dealt in (("combat", 2), ("planning", 1)):
        t = table(phase=phase)
        t.put("snaga")
        t.hand("heavy-stroke")
        t.do(do.put_into_play(t.hand("longbeard-orc-slayer")[0]), picks=["use"])
        assert (t if is_quiet(t) else t.pick("heavy-stroke").finish())["snaga"].damage == dealt


@covers("daerons-runes")
def test_daerons_runes_draw_two_and_discard_one():
    t = table()
    t.deck("beorn feint")
    assert t.play("daerons-runes", "feint").names("hand") == ["beorn"]


@covers("we-are-not-idle")
def test_we_are_not_idle_works_with_any_number_of_dwarf_heroes():
    t = table()
    t.put("veteran-axehand")
    assert t.play("we-are-not-idle", "none").names("hand") == [GUARD]
    t.play("we-are-not-idle", "gloin", "gimli-hero", "damrod")
    assert (t.pools("damrod"), len(t.names("hand")), len(find(t.game, "exhausted"))) == ([7], 2, 2)


@covers("a-elbereth-gilthoniel")
def test_a_elbereth_banishes_an_attacker_at_the_price_of_its_engagement_cost():
    for before, after in ((25, 44), (46, 46)):
        t = fight().at_threat(before)
        t.hand("a-elbereth-gilthoniel")
        t.attacked("snaga", "gimli-hero", "a-elbereth-gilthoniel").finish()
        assert (t.names("encounter-deck")[0], "snaga" in t, t.threat()) == ("snaga", False, after)
    t = fight(enemy="ugluk")
    t.hand("a-elbereth-gilthoniel")
    assert is_quiet(t.attacked("ugluk", "gimli-hero"))


@covers("peace-and-thought")
def test_peace_and_thought_draw_five_while_refreshing():
    assert not table().can_play("peace-and-thought")
    t = table(phase="refresh").play("peace-and-thought", "gloin", "damrod")
    assert (len(t.names("hand")), len(find(t.game, "exhausted"))) == (5, 2)


@covers("risk-some-light")
def test_risk_some_light_may_bury_one_of_three():
    t = table().at_threat(20)
    t.encounters("snaga oliphaunt eastemnet")
    deck = t.play("risk-some-light", "Keep", "eastemnet", "snaga").names("encounter-deck")
    assert deck[-3:] == ["oliphaunt", "snaga", "eastemnet"]
    deck = t.play("risk-some-light", "Move one", "oliphaunt", "snaga").names("encounter-deck")
    assert (deck[0], deck[-2:]) == ("oliphaunt", ["eastemnet", "snaga"])


def test_the_rider_discards_the_shadow_of_an_immune_enemy():
    t = table("eowyn", "dunhere", scenario="the-passage-of-the-marshes", phase="combat")
    rider, gollum = t.put("rider-of-the-mark", seat=P2), t.put("gollum", "engaged")
    assert t.do(do.deal_shadow("gollum"))[gollum].shadows
    assert t.use(rider, "use", seat=P2)[gollum].shadows == ()


def test_daerons_runes_discard_nothing_after_a_short_draw():
    t = table()
    del t.game.deck(P1)[1:]
    assert t.play("daerons-runes").names("hand") == [GUARD]
    assert not t.can_play("daerons-runes")


def test_elronds_borrowed_text_does_not_answer_its_own_healing():
    t = table("gloin")
    lent = t.put("elrond-lore-hero", on="gloin")
    t.game.lent[lent.uid], t["gloin"].damage = t["gloin"].uid, 3
    assert t.do(do.heal("gloin", 1), picks=["use"])["gloin"].damage == 1 and is_quiet(t)
