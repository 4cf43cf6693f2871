"""The player cards of Vengeance of Mordor."""

from hornburg.games.two_towers import orders
from hornburg.games.two_towers.content.cards import CARDS, SPHERES, player_cards
from hornburg.games.two_towers.content.decks import problems
from hornburg.games.two_towers.rules import rounds
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.groups import find
from hornburg.games.two_towers.rules.set_up import dead_heroes
from tests import contract
from tests.games.two_towers.kit import BLANK, P1, P2, P3, Table, covers, deck_of, fight, table

IDLE = "test.idle"


def of_sphere(sphere):
    found = [it for it in player_cards() if it.sphere == sphere and it.kind != "hero"]
    return [it for it in found if it.deck_limit == 3 and not it.unique]


def unattached(number):
    return [it.code for it in CARDS.values() if it.folder == "core_set" and it.kind == "event"][
        :number
    ]


@covers("golden-belt")
def test_a_third_restricted_attachment_goes_with_the_belt():
    t = table("gimli-hero").fund(9)
    t.put("golden-belt", on="gimli-hero")
    for _ in range(3):
        t.play("dwarven-axe", "gimli-hero")
    assert t.names("attached").count("dwarven-axe") == 3
    assert (
        t.do(do.discard("golden-belt"), picks=["dwarven-axe"]).names("attached")
        == ["dwarven-axe"] * 2
    )


@covers("a-desperate-path")
def test_a_desperate_path_suffers_a_treachery_to_ready_the_questers():
    t = table().commit("gimli-hero")
    t.hand("a-desperate-path")
    t.encounters("snaga strange-weariness")
    t.do(rounds.staging_ends(), picks=["a-desperate-path"])
    assert (t["gimli-hero"].exhausted, t.value("gimli-hero", "willpower"), t.names("staging")) == (
        False,
        2,
        [],
    )


@covers("thorongil")
def test_thorongil_lends_another_versions_text_and_icon():
    t = table("denethor damrod")
    before = len(t.game.names)
    t.play("thorongil", "denethor", "use")
    assert len(t.game.names) == before + 2 and t.can_play("guard-of-the-citadel")
    t.fund().use("denethor-leadership-hero")
    assert t.pools("denethor damrod") == [4, 6] and len(find(t.game, "your hero")) == 3
    assert t.do(do.discard("thorongil")).names("removed")[-1] == "denethor-leadership-hero"


@covers("helm-of-secrecy")
def test_the_helm_swaps_a_hero_and_keeps_what_fits():
    t = table("legolas-hero gloin")
    t.put("dwarven-axe", on="legolas-hero")
    t.put("light-of-valinor", on="legolas-hero")
    t.play("helm-of-secrecy", "legolas-hero")
    assert not any(map(t.offers, ("gimli-hero", "gloin", "aragorn-leadership", "legolas-hero")))
    contract.check_secrets_are_kept(t.game, P1)
    t.pick("thalin")
    assert (t["dwarven-axe"].host, t.pools("thalin"), "legolas-hero" in t) == (
        t["thalin"].uid,
        [0],
        False,
    )
    assert "light-of-valinor" in t.names("discard") and dead_heroes(t.game, P1) == []


def test_the_helm_moves_thorongil_and_the_text_that_it_lends():
    t = table("denethor damrod").play("thorongil", "denethor", "use")
    t.fund().play("helm-of-secrecy", "denethor", "eleanor").finish()
    assert (t["thorongil"].host, t.has("eleanor", "leadership_icon")) == (t["eleanor"].uid, True)
    t.fund(1).use("denethor-leadership-hero")
    assert t.pools("eleanor damrod") == [0, 2]


def test_the_helm_finds_nobody_for_an_ally_who_has_become_a_hero():
    t = table("gloin damrod")
    imrahil = t.put("prince-imrahil-spirit-ally")
    t.hurt(t.put("dunhere"), 9).play("helm-of-secrecy")
    assert (imrahil.kind, t.labels) == ("hero", ["Glóin", "Damrod"])


@covers("fellowship-contract")
def test_nine_companions_turn_the_fellowship_over_and_a_loss_turns_it_back():
    t = table()
    t.put("fellowship-contract")
    assert not t.can_play("guard-of-the-citadel")
    for name in ("faramir-ally", "beorn", "gleowine"):
        t.put(name)
    assert t.play("henamarth-riversong").stats("gloin") == (3, 3, 2) and not t.can_play("anborn")
    assert t.hurt("gleowine", 9).stats("gloin") == (2, 2, 1) and t.can_play("anborn")


def test_tom_joins_a_full_fellowship_which_is_whole_again_when_he_goes():
    t = table()
    deal = t.put("fellowship-contract")
    for name in ("faramir-ally", "beorn", "gleowine", "anborn"):
        t.put(name)
    assert t.reveal("tom-bombadil").stats("tom-bombadil") == (4, 4, 4)
    t.end_round().finish()
    assert ("tom-bombadil" in t, deal.flipped) == (False, True)


def test_what_a_contract_says_of_playing_cards_marks_none_in_play():
    t = table()
    ally = t.put("guard-of-the-citadel")
    t.put("fellowship-contract", flipped=True)
    t.put("the-grey-wanderer", flipped=True)
    assert (t.has(ally, "cannot_enter"), t.has(ally, "no_match")) == (False, False)


@covers("the-burglars-turn")
def test_the_burglar_finds_loot_where_he_travels():
    deck = deck_of("gloin dunhere", "the-burglars-turn", dict.fromkeys(unattached(17), 3))
    assert (
        "holds no attachment, and Arod is one"
        in problems(deck._replace(cards=deck.cards | {CARDS["arod"].code: 1}))[0]
    )
    t = Table.started(
        "journey-to-the-cross-roads",
        decks=[deck._replace(loot=(CARDS["dwarven-axe"].code,)).as_option()],
    )
    t.pick("Choose the next", "citadel-plate", "at random")
    assert len(set(t.names("loot"))) == 14 and {"dwarven-axe", "citadel-plate"} < set(
        t.names("loot")
    )
    contract.check_secrets_are_kept(t.game, P1)
    t = table()
    t.put("the-burglars-turn", flipped=True)
    t.put("plains-of-rohan")
    t.pile(f"{P1}:loot", "glamdring-lore-attachment", P1)
    assert t.phase("travel", "plains-of-rohan").value("plains-of-rohan", "quest_points") == 5
    assert t.do(do.progress("active", 5), picks=["Put it", "gloin"]).value("gloin", "attack") == 4


@covers("forth-the-three-hunters")
def test_the_three_hunters_arm_themselves():
    assert "holds no ally" in problems(deck_of("gloin", "forth-the-three-hunters"))[0]
    t = table("gimli-hero")
    t.put("forth-the-three-hunters")
    assert t.play("dwarven-axe", "gimli-hero").pools("gimli-hero") == [4]
    assert (t.cost("dwarven-axe", "gimli-hero"), t.cost("dwarven-axe", "aragorn-fellowship")) == (
        2,
        1,
    )
    for hero in ("gimli-hero", "aragorn-fellowship", "aragorn-fellowship"):
        t.put("dwarven-axe", on=hero)
    t.hurt("gimli-hero", 2).game.phase = "refresh"
    t.use("forth-the-three-hunters").use("forth-the-three-hunters")
    assert (t.value("gimli-hero", "willpower"), t["gimli-hero"].damage) == (4, 1)


@covers("the-grey-wanderer")
def test_the_grey_wanderer_travels_alone():
    assert "one hero, and this has 2" in problems(deck_of("gloin eowyn", "the-grey-wanderer"))[0]
    t = Table.started(
        "journey-to-the-cross-roads", decks=[deck_of("gloin", "the-grey-wanderer").as_option()]
    )
    assert (
        t.pick("dagger-of-westernesse", "gloin")["the-grey-wanderer"].flipped
        and "dagger-of-westernesse" in t
    )
    t = table("gloin").do(do.exhaust("gloin"))
    t.use(t.put("the-grey-wanderer", flipped=True), "resources")
    assert (t.pools("gloin"), t["gloin"].exhausted, t.threat()) == ([7], False, 26)
    assert not t.play("gondorian-spearman").can_play("gondorian-spearman")


@covers("council-of-the-wise")
def test_the_council_gives_each_reward_once_a_round():
    assert "at most 1 copy of" in problems(deck_of("gloin", "council-of-the-wise"))[0]
    t = fight()
    t.put("council-of-the-wise")
    assert t.play("for-gondor", "use", "Reduce").threat() == 24
    assert len(t.play("for-gondor", "use").labels) == 2


@covers("messenger-of-the-king")
def test_the_messenger_is_a_hero_from_the_start():
    named = deck_of("gloin eowyn faramir-ally", "messenger-of-the-king")
    assert "not a hero" in problems(named._replace(contract=None))[0]
    for deck, picks in (
        (named, ()),
        (deck_of("gloin eowyn", "messenger-of-the-king", faramir_ally=1), ("faramir-ally",)),
    ):
        t = Table.started("journey-to-the-cross-roads", decks=[deck.as_option()]).pick(
            *picks, *["keep"] * len(picks)
        )
        assert (t.threat(), t.pools("faramir-ally")) == (named.threat, [1]) == (26, [1])
    t.do(
        do.exhaust("faramir-ally"),
        do.ready("faramir-ally"),
        do.exhaust("faramir-ally"),
        do.ready("faramir-ally"),
    )
    assert t["faramir-ally"].exhausted
    assert (
        t.hurt("faramir-ally", 9).names("removed") == ["messenger-of-the-king"]
        and len(dead_heroes(t.game, P1)) == 1
    )


@covers("bond-of-friendship")
def test_the_bond_of_friendship_takes_four_spheres_in_equal_parts():
    cards = {
        it.code: 2 for sphere in SPHERES if sphere != "fellowship" for it in of_sphere(sphere)[:5]
    }
    deck = deck_of("gloin eowyn merry pippin", "bond-of-friendship", cards)
    assert problems(deck) == [] and Table.started(decks=[deck.as_option()]).threat() == 30
    assert (
        "different sphere"
        in problems(deck_of("gloin eowyn dunhere", "bond-of-friendship", cards))[0]
    )
    assert (
        "exactly 10 Lore cards, and this has 11"
        in problems(deck_of("gloin", "bond-of-friendship", cards, elf_stone=1))[-1]
    )


@covers("a-perilous-voyage")
def test_the_voyage_survives_one_elimination():
    assert "at least 100 cards" in problems(deck_of("gloin", "a-perilous-voyage"))[0]
    t = table()
    t.deck("feint arod beorn")
    t.use(t.put("a-perilous-voyage"), "arod")
    assert (t.names("hand"), t.names("deck")[0], t.threat()) == (["arod"], "feint", 26)
    assert not t.can_play("the-galadhrims-greeting")
    t.do(do.raise_threat(25), picks=["beorn", "Play it"])
    assert (t.threat(), t.pools("gimli-hero"), t.has("gloin", "quests_unexhausted")) == (
        41,
        [2],
        True,
    )
    assert t.do(do.raise_threat(9)).game.result.reason == "threat"


def exhausted(t):
    return [it.name for it in find(t.game, "exhausted")]


@covers("frodo-baggins-leadership-hero")
def test_frodo_readies_a_quester_and_lowers_threat_on_success():
    frodo = "frodo-baggins-leadership-hero"
    for places, threat in (((), 24), (("morgul-vale", BLANK), 26)):
        t = table(f"{frodo} damrod")
        for name in places:
            t.put(name)
        t.commit(frodo, "damrod", t.put("guard-of-the-citadel")).pick("use").quest_with("")
        assert (exhausted(t), t.pools(frodo)) == ([frodo, "guard-of-the-citadel"], [4])
        assert t.threat() == threat


@covers("thorin-stonehelm")
def test_thorin_stonehelm_digs_to_wound():
    t = fight("thorin-stonehelm", enemy="oliphaunt")
    t.attack("oliphaunt", "thorin-stonehelm").pick("use")
    assert (t["oliphaunt"].damage, len(t.names("discard"))) == (2, 1)


@covers("lothiriel")
def test_lothiriel_brings_a_kindred_ally_on_the_quest():
    t = table("lothiriel")
    t.hand("hama")
    assert t.commit("lothiriel").asking == IDLE
    t = table("lothiriel eomer-leadership-hero")
    t.hand("hama")
    t.commit("lothiriel").pick("use")
    assert (t["hama"].exhausted, t["hama"].committed) == (True, True)
    assert "hama" in t.end_phase().names("deck")


@covers("gildor-inglorion-leadership-hero")
def test_gildor_buys_any_player_a_card_once_a_round():
    gildor = "gildor-inglorion-leadership-hero"
    t = table(gildor, "damrod").use(gildor, P2)
    assert (len(t.names("hand", P2)), t.pools(gildor), t.can_use(gildor)) == (1, [4], False)


@covers("gwaihir-tactics-hero")
def test_gwaihir_readies_only_as_eagles_come_and_go():
    t = table("gwaihir-tactics-hero")
    eagle = t["gwaihir-tactics-hero"]
    eagle.exhausted = True
    assert t.do(rounds.refresh())[eagle].exhausted
    assert not t.play("eagle-emissary", "use")[eagle].exhausted
    eagle.exhausted = True
    assert t.hurt("eagle-emissary", 2).asking == IDLE
    assert not t.end_phase().hurt(t.put("wilyador"), 3, "use")[eagle].exhausted
    assert t.has(eagle, "no_restricted")


@covers("aragorn-spirit-hero")
def test_aragorn_scouts_a_location():
    for place, threat, progress in (("banks-of-entwash", 1, 0), ("eastemnet", 0, 1)):
        t = table("aragorn-spirit-hero", scenario="shelobs-lair")
        t.put(place)
        t.use("aragorn-spirit-hero")
        assert (t.value(place, "threat"), t[place].progress) == (threat, progress)
        assert not t.do(do.ready("hero")).can_use("aragorn-spirit-hero")


def test_play_stops_for_aragorn_before_the_quest_resolves():
    t = table("aragorn-spirit-hero", scenario="shelobs-lair")
    t.put(BLANK)
    t.at("staged").open()
    assert orders.stops_for(t.game, t.game.answers()[1])


@covers("merry-leadership-ally")
def test_merry_heartens_unique_allies():
    t = table()
    allies = t.put("beorn"), t.put("wandering-took"), "merry-leadership-ally"
    t.play("merry-leadership-ally", "use").end_phase()
    assert [t.value(it, "willpower") for it in allies] == [2, 1, 3]


@covers("pippin-tactics-ally", "hobbit-archer")
def test_pippin_and_the_archer_punish_the_unaware():
    for threat, damage in ((25, 2), (44, 0)):
        t = table().at_threat(threat)
        pippin, archer = t.put("pippin-tactics-ally", exhausted=True), t.put("hobbit-archer")
        assert t.engage("oliphaunt", *["use"] * bool(damage))[pippin].exhausted == (not damage)
        pippin.exhausted = archer.exhausted = False
        assert t.attack("oliphaunt", pippin, archer)["oliphaunt"].damage == damage


@covers("faramir-lore-ally")
def test_faramir_engages_and_wounds():
    for traps, damage in (((), 2), (("ranger-spikes",), 4)):
        t = table()
        enemy = t.put("candle-bearer")
        for name in traps:
            t.put(name, on=enemy)
        t.play("faramir-lore-ally", "use")
        assert (enemy.zone, enemy.damage) == ("engaged", damage)


def test_faramirs_damage_comes_before_anything_answers_the_engagement():
    t = table()
    soldier = t.put("haradrim-soldier", damage=CARDS["haradrim-soldier"].hit_points - 2)
    t.play("faramir-lore-ally", "use")
    assert (soldier in t, t.game.attacks, t.asking) == (False, [], "tt.act")
    t = table().play("followed")
    enemy = t.put("candle-bearer")
    t.play("faramir-lore-ally", "use")
    assert (enemy.damage, t["followed"].host) == (2, enemy.uid)


def test_faramir_wounds_an_enemy_that_cannot_engage_him():
    t = table()
    enemy = t.put("candle-bearer")
    t.do(do.modify_against_you(enemy.uid, "round", cannot_engage=1))
    t.play("faramir-lore-ally", "use")
    assert (enemy.zone, enemy.damage) == ("staging", 2)


@covers("derufin")
def test_derufin_lowers_the_engaged_players_threat():
    t = table("gloin", "damrod", phase="combat")
    t.put("derufin")
    t.attack(t.put("wolf-of-isengard", "engaged", P2, damage=3), "derufin").pick("use")
    assert (t.threat(), t.threat(P2), t.names("discard")) == (25, 23, ["derufin"])


@covers("soldier-of-gondor")
def test_soldier_of_gondor_finds_one_ally_or_with_valour_many():
    for threat, found in ((39, ["boromir"]), (40, ["boromir", "anborn"])):
        t = table().at_threat(threat)
        t.deck("boromir anborn beorn cram cram")
        assert t.play("soldier-of-gondor", "use", *found).names("hand") == found
        assert t.asking == "tt.act"


@covers("cautious-halfling")
def test_cautious_halfling_draws_unless_an_enemy_is_next():
    for top, cards in (("snaga", 0), (BLANK, 1)):
        t = table()
        [uid] = t.encounters(top)
        assert len(t.play("cautious-halfling", "use").names("hand")) == cards
        assert t.game.known[uid] == (P1,)


@covers("tom-bombadillo", "tom-bombadil")
def test_tom_comes_for_a_round_when_he_is_called():
    assert not table().can_play("tom-bombadillo")
    t = table("pippin", "gloin").play("tom-bombadillo")
    assert (t.names("victory"), t.can_play("tom-bombadillo")) == (["tom-bombadillo"], False)
    t.game.phase = "quest"
    tom = t.do(do.reveal_card("encounter-deck tom-bombadil"), picks=[P2])["tom-bombadil"]
    assert (tom.holder, tom.committed, tom.exhausted) == (P2, True, False)
    assert t.end_round().names("removed")[-2:] == ["tom-bombadil", "tom-bombadillo"]


def test_toms_song_leaves_the_victory_display_even_if_he_has_fallen():
    t = table("pippin").play("tom-bombadillo").do(do.reveal_card("encounter-deck tom-bombadil"))
    assert t.hurt("tom-bombadil", 6).end_round().names("victory") == []


@covers("angbor-the-fearless")
def test_angbor_is_tireless_with_valour():
    for threat, after in ((39, (1, True)), (40, (3, False))):
        t = table().at_threat(threat)
        angbor = t.put("angbor-the-fearless")
        assert (t.commit(angbor).value(angbor, "attack"), angbor.exhausted) == after


@covers("woodland-sentry")
def test_woodland_sentry_discards_a_copy_of_what_is_in_the_victory_display():
    t = table()
    t.put("snaga")
    t.put(BLANK)
    t.pile("victory", "snaga")
    assert t.play("woodland-sentry", "use").names("staging") == [BLANK]


@covers("knight-of-belfalas")
def test_knight_of_belfalas_takes_back_a_gondor_ally():
    t = table()
    t.discards("beorn boromir")
    assert t.play("knight-of-belfalas", "use").names("hand") == ["boromir"]


@covers("soldier-of-isengard-lore-ally")
def test_soldier_of_isengard_follows_doom():
    t = table("damrod", "gloin").play("soldier-of-isengard-lore-ally", "use")
    assert (t["soldier-of-isengard-lore-ally"].holder, t.threat(), t.threat(P2)) == (P2, 27, 27)


def test_each_rise_from_doom_is_answered_by_whoever_has_the_soldier():
    t = table("damrod", "gloin", "eleanor").play("soldier-of-isengard-lore-ally")
    assert [it[-10:] for it in t.labels[1:]] == ["(Player 2)", "(Player 3)"]
    t.pick("Player 2")
    assert (t.game.to_act, [it[-10:] for it in t.labels[1:]]) == (P2, ["(Player 1)", "(Player 3)"])
    t.pick("Player 3", "pass")
    assert (t["soldier-of-isengard-lore-ally"].holder, t.asking) == (P3, "tt.act")


@covers("nori-tactics-ally")
def test_nori_recycles_the_top_discard():
    t = fight()
    t.discards("cram beorn")
    t.attack("snaga", t.put("nori-tactics-ally"), "damrod").pick("use")
    assert (t.names("deck")[0], t.names("discard")) == ("cram", ["beorn"])


@covers("rohirrim-scout")
def test_rohirrim_scout_keeps_an_enemy_from_you_alone():
    t = table("dunhere", "gloin")
    enemy = t.put("wolf-of-isengard")
    t.use(t.put("rohirrim-scout")).do(rounds.engagement_checks())
    assert (enemy.holder, t.names("discard")) == (P2, ["rohirrim-scout"])


@covers("wandering-exile")
def test_wandering_exile_discards_to_ready():
    t = table()
    t.hand("cram")
    t.commit(t.put("wandering-exile")).pick("use")
    assert (exhausted(t), t.names("discard")) == ([], ["cram"])


@covers("northern-bowmaster", "misty-mountain-journeyman")
def test_two_dunedain_come_only_to_a_fight():
    for name in ("northern-bowmaster", "misty-mountain-journeyman"):
        t = table()
        assert not t.can_play(name)
        assert name in t.do(do.play(t.deck(name)[0], free=True))
        t.put("snaga", "engaged")
        assert t.can_play(name)


@covers("odo-proudfoot")
def test_odo_finds_a_hobbit():
    t = table()
    t.deck("wandering-took")
    assert t.play("odo-proudfoot", "use", "wandering-took").names("hand") == ["wandering-took"]


@covers("dale-messenger")
def test_dale_messenger_heals_the_equipped():
    t = table().hurt("damrod", 2).hurt("dunhere", 2)
    t.put("cram", on="damrod")
    t.play("dale-messenger", "use")
    assert (t["damrod"].damage, t["dunhere"].damage) == (1, 2)


@covers("eagle-emissary")
def test_eagle_emissary_must_be_paid_for_a_success():
    t = table()
    eagle = t.put("eagle-emissary")
    assert (t.has(eagle, "no_restricted"), t.quest_with("damrod").asking) == (True, IDLE)
    assert t.quest_with("eagle-emissary", "Pay").pools("gimli-hero") == [4]
    t["gimli-hero"].resources = 0
    assert eagle not in t.quest_with("eagle-emissary")


@covers("wilyador")
def test_wilyador_stays_while_anybody_pays():
    t = table("gloin", "damrod")
    assert t.has(t.put("wilyador"), "no_restricted")
    assert t.end_round("Pay", "damrod").pools("gloin damrod") == [5, 4]
    assert "wilyador" not in t.end_round("Discard")


@covers("haleth")
def test_haleth_finds_an_attachment_after_a_success():
    t = table()
    t.put("haleth")
    t.deck("cram")
    assert t.quest_with("haleth", "use", "cram").names("hand") == ["cram"]


@covers("westfold-lancer")
def test_westfold_lancer_rides_at_a_staged_enemy():
    t = table()
    t.put("westfold-lancer")
    t.put("snaga")
    t.quest_with("westfold-lancer", "use")
    assert (t["snaga"].damage, t.names("discard"), t.quest.progress) == (2, ["westfold-lancer"], 1)


@covers("put-off-pursuit")
def test_put_off_pursuit_trades_an_enemy_for_a_location():
    t = table()
    place, enemy = t.put("plains-of-rohan", "active"), t.put("snaga")
    t.encounters("rest-by-night eastemnet")
    assert t.play("put-off-pursuit").value(place, "quest_points") == 6
    t.do(do.progress(place.uid, 6), picks=["use"])
    assert (t.names("staging"), enemy.uid in t.game.deck()) == (["eastemnet"], True)


@covers("durins-axe")
def test_durins_axe_is_won_from_an_enemy_and_strikes_on():
    t = table()
    t.encounters("isengard-orc")
    t.play("durins-axe").hurt("isengard-orc", 3, "damrod")
    t.put("oliphaunt", "engaged")
    t.attack(t.put("snaga", "engaged"), "damrod").pick("use")
    assert ("snaga" in t, t["oliphaunt"].damage) == (False, 1)


@covers("silver-circlet")
def test_silver_circlet_is_for_a_spirit_hero():
    t = table().play("silver-circlet")
    assert (t.value("dunhere", "willpower"), t.can_play("silver-circlet")) == (3, False)


@covers("keen-longbow")
def test_keen_longbow_shoots_up_to_three_cards():
    t = table().play("keen-longbow")
    cards = t.hand("cram cram cram cram")
    t.attack(t.put("oliphaunt", "engaged"), "damrod").pick("use", *cards[:3])
    assert (t.has("damrod", "ranged"), t["oliphaunt"].damage, t.names("hand")) == (
        True,
        3,
        ["cram"],
    )


def test_toughness_lessens_the_longbows_damage_once():
    t = table().play("keen-longbow")
    enemy, cards = t.put("oliphaunt", "engaged"), t.hand("cram cram cram")
    t.do(do.modify(enemy.uid, "phase", toughness=1))
    assert t.attack(enemy, "damrod").pick("use", *cards)[enemy].damage == 2


@covers("war-axe")
def test_war_axe_counts_restricted_attachments():
    t = table().play("war-axe")
    t.put("cram", on="gimli-hero")
    t.put("citadel-plate", on="gimli-hero")
    assert (t.value("gimli-hero", "attack"), t.can_play("war-axe")) == (4, False)


@covers("horn-of-the-mark")
def test_horn_of_the_mark_mourns_kin():
    t = table()
    t.put("merry-leadership-ally")
    t.put("hama")
    assert t.play("horn-of-the-mark").labels == ["Dúnhere", "Merry"]
    assert t.pick("dunhere").hurt(t.put("wandering-took"), 2).asking == IDLE
    assert (len(t.hurt("hama", 2, "use").names("hand")), exhausted(t)) == (1, ["horn-of-the-mark"])


def test_the_horn_has_gone_with_its_bearer_before_it_could_be_exhausted():
    t = table().play("horn-of-the-mark").hurt("dunhere", 9)
    assert (t.asking, t.names("hand"), "horn-of-the-mark" in t) == (IDLE, [], False)


@covers("valiant-sword", "shining-shield")
def test_a_nobles_sword_and_shield_grow_with_valour():
    t = table().play("valiant-sword", "gloin").play("shining-shield", "gloin")
    assert (t.stats("gloin"), t.at_threat(40).stats("gloin")) == ((2, 3, 2), (2, 4, 3))


@covers("stone-of-elostirion")
def test_the_stone_works_once_its_location_is_explored():
    t = table()
    t.encounters(BLANK)
    assert len(t.play("stone-of-elostirion").phase("resource").names("hand")) == 1
    t.do(do.progress(t[BLANK].uid, 2), picks=["damrod"]).phase("resource")
    assert (t.value("damrod", "willpower"), len(t.names("hand"))) == (4, 3)


@covers("red-book-of-westmarch")
def test_the_red_book_heartens_hobbits_and_pays_for_success():
    t = table("sam-gamgee").play("red-book-of-westmarch")
    took = t.put("wandering-took")
    assert t.value(took, "willpower") == 1
    t.quest_with("sam-gamgee", "use")
    assert (t.value(took, "willpower"), t.quest.progress, t.pools("sam-gamgee")) == (2, 4, [3])


@covers("song-of-healing")
def test_any_player_may_sing_the_song_of_healing():
    t = table("damrod", "gloin").play("song-of-healing", "damrod").hurt("damrod", 2)
    t.hand("cram", P2)
    t.use("song-of-healing", seat=P2)
    assert (t["damrod"].damage, t.names("discard", P2)) == (1, ["cram"])


@covers("spare-pipe", "smoke-and-think")
def test_spare_pipe_finds_an_event_and_smoking_cheapens_the_next_card():
    t = table()
    assert not t.can_play("smoke-and-think")
    t.deck("smoke-and-think")
    t.play("spare-pipe", "damrod", "use", "smoke-and-think").use("smoke-and-think")
    assert (t.value("damrod", "hit_points"), t.end_round().cost("beorn")) == (5, 5)
    assert t.play("beorn").cost("boromir") == 4


@covers("tireless-thoroughbred")
def test_the_thoroughbred_gives_a_warrior_two_keywords():
    t = table("gimli-hero damrod").play("tireless-thoroughbred")
    assert (t.has("gimli-hero", "ranged"), t.has("gimli-hero", "sentinel")) == (True, True)


@covers("the-gathering-storm")
def test_the_gathering_storm_stages_an_enemy_to_cheapen_the_first_ally():
    t = table()
    t.encounters(f"uruk-hai-fighter {BLANK} {BLANK} {BLANK} {BLANK}")
    t.play("the-gathering-storm")
    assert (t.names("staging"), t.cost("beorn")) == (["uruk-hai-fighter"], 3)
    assert (t.play("beorn").cost("boromir"), t.can_play("the-gathering-storm")) == (4, False)


@covers("pillars-of-the-kings")
def test_the_pillars_set_threat_to_40():
    for threat, cards, left in ((30, 4, 5), (31, 1, 5), (45, 0, 1)):
        t = table().at_threat(threat).play("pillars-of-the-kings")
        assert (t.threat(), len(t.names("hand")), t.pools("gloin")) == (40, cards, [left])


@covers("charge-into-battle")
def test_the_charge_attacks_each_common_staged_enemy_once():
    t = table()
    for name in ("snaga", "isengard-orc", "grishnakh"):
        t.put(name)
    assert not t.at("committed").can_play("charge-into-battle")
    t.at("staged").play("charge-into-battle", "snaga", "damrod", "done")
    assert t.labels == ["Isengard Orc", "None"]
    t.pick("isengard-orc", "gimli-hero", "gloin", "done")
    assert (t["snaga"].damage, "isengard-orc" in t) == (1, False)


@covers("need-drives-them")
def test_need_readies_only_the_valiant():
    t = table("gloin", "damrod").at_threat(40, P2)
    t["gloin"].exhausted = t["damrod"].exhausted = True
    assert exhausted(t.play("need-drives-them")) == ["gloin"]


@covers("host-of-galadhrim")
def test_the_host_replays_every_silvan_ally_for_nothing():
    t = table("gimli-hero")
    t["gimli-hero"].exhausted = True
    t.put("greenwood-archer", exhausted=True)
    t.put("lorien-guide", damage=1)
    t.hand("silverlode-archer")
    t.play("host-of-galadhrim", "greenwood-archer", "use")
    assert (exhausted(t), t["lorien-guide"].damage, t.pools("gimli-hero")) == ([], 0, [1])
    assert t.names("hand") == ["silverlode-archer"]


@covers("horns-horns-horns")
def test_the_horns_lend_each_player_an_ally_for_the_phase():
    t = table("gloin", "damrod")
    t.hand("boromir")
    t.hand("beorn", P2)
    t.play("horns-horns-horns", "boromir", "beorn")
    assert (t["boromir"].holder, t["beorn"].holder, t.threat(P2)) == (P1, P2, 27)
    t.end_phase().finish()
    assert ("boromir" in t.names("deck"), "beorn" in t.names("deck", P2)) == (True, True)


@covers("far-sighted")
def test_far_sighted_shows_five_cards():
    t = table()
    deck = list(t.game.deck())
    t.play("far-sighted")
    assert (t.game.deck(), set(t.game.known), t.threat()) == (deck, set(deck[-5:]), 26)


@covers("the-muster-of-rohan")
def test_rohan_heroes_pay_for_the_muster_which_lasts_a_round():
    assert not table("gloin").can_play("the-muster-of-rohan")
    t = table("theodred gloin")
    assert not t.can_play("wandering-took")
    t.deck("horseback-archer " * 5)
    t.play("the-muster-of-rohan", *["horseback-archer"] * 4)
    assert (t.names("area").count("horseback-archer"), t.pools("theodred gloin")) == (4, [1, 5])
    assert t.end_round().finish().names("discard").count("horseback-archer") == 4


@covers("reckless-attack", "defiant-challenge")
def test_two_doomed_events_serve_every_player():
    t = table("gimli-hero dunhere", "damrod")
    enemies = t.put("snaga", "engaged"), t.put("snaga", "engaged", P2)
    t["dunhere"].exhausted = t["damrod"].exhausted = True
    t.play("reckless-attack").play("defiant-challenge", "none", "damrod")
    assert ([it.damage for it in enemies], exhausted(t), t.threat(P2)) == ([2, 2], ["dunhere"], 29)


@covers("bilbos-plan")
def test_bilbos_plan_trades_a_location_for_an_enemy_of_as_much_threat():
    cases = (
        ("wolf-of-isengard", BLANK, True),
        ("snaga", BLANK, False),
        ("haradrim-archer", "den-of-night", True),
    )
    for enemy, place, works in cases:
        t = table(phase="combat")
        t.game.deck().clear()
        t.put(place)
        t.hand("bilbos-plan")
        t.attack(t.put(enemy, "engaged", damage=CARDS[enemy].hit_points - 1), "damrod")
        assert t.pick("bilbos-plan").names("staging") == [enemy if works else place]


@covers("knowledge-of-the-enemy")
def test_knowledge_of_the_enemy_pays_once_a_round():
    t = table()
    for zone in ("engaged", "engaged", "staging"):
        t.put("snaga", zone)
    assert t.play("knowledge-of-the-enemy", "damrod").pools("damrod") == [7]
    assert not t.can_play("knowledge-of-the-enemy")


@covers("woodman-lore")
def test_woodman_lore_readies_one_for_each_marked_location():
    t = table()
    t.put("haleth", exhausted=True)
    t.put("eryn-galen-settler", exhausted=True)
    t.put("eastemnet")
    assert not t.can_play("woodman-lore")
    t.put("power-in-the-earth", on=t.put(BLANK))
    assert exhausted(t.play("woodman-lore", "haleth")) == ["eryn-galen-settler"]
