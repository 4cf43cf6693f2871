"""The player cards of Dream-chaser."""

from hornburg.games.two_towers import orders
from hornburg.games.two_towers.rules import rounds, values
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.groups import find
from tests.games.two_towers.kit import BLANK, P1, P2, Table, covers, deck_of, fight, table
from tests.games.two_towers.packs.looking import GUARD, hosts, is_quiet


@covers("cirdan-the-shipwright")
def test_cirdan_discards_one_of_the_two_that_he_draws():
    t = Table("cirdan-the-shipwright")
    t.hand("arod")
    t.deck("feint beorn")
    assert sorted(t.phase("resource").labels) == ["Beorn", "Feint"]
    assert t.pick("feint").names("hand") == ["arod", "beorn"]


@covers("galdor-of-the-havens-lore-hero")
def test_galdor_mends_an_opening_hand_and_refills_an_empty_one():
    deck = deck_of("galdor-of-the-havens-lore-hero merry")
    t = Table.started("journey-to-the-cross-roads", decks=[deck.as_option()]).pick(
        "use", "card", "card", "No more"
    )
    assert (len(t.names("discard")), len(t.names("hand"))) == (2, 7)
    t = Table("galdor-of-the-havens-lore-hero").use("galdor-of-the-havens-lore-hero")
    assert len(t.names("hand")) == 6
    assert not t.do(do.discard("your hand")).end_round().can_use("galdor-of-the-havens-lore-hero")


@covers("denethor-leadership-hero")
def test_denethor_starts_rich_and_shares():
    deck = deck_of("denethor-leadership-hero damrod")
    t = Table.started("journey-to-the-cross-roads", decks=[deck.as_option()])
    assert t.pick("denethor-leadership-hero").pools("denethor-leadership-hero damrod") == [2, 2]


@covers("deorwine")
def test_any_player_pays_for_deorwine_to_cancel_a_shadow():
    t = fight("dunhere", "gloin")
    t.attacked("snaga", t.put("deorwine"), "use", shadow="oliphaunt").finish()
    assert (t["deorwine"].damage, t.pools("gloin")) == (0, [4])


@covers("explorers-almanac")
def test_the_almanac_draws_off_progress():
    t = table()
    t.put("eastemnet")
    t.play("explorers-almanac").quest_with("gimli-hero damrod gloin", "number:2")
    assert (t["eastemnet"].progress, t.quest.progress) == (2, 2)


@covers("vigilant-guard")
def test_vigilant_guard_takes_a_point_for_another():
    t = table()
    t.put("vigilant-guard", on="gimli-hero")
    t.hurt("dunhere", 4, "use")
    assert (t["dunhere"].damage, t["gimli-hero"].damage, t.value("gimli-hero", "hit_points")) == (
        3,
        1,
        7,
    )


@covers("anchor-watch")
def test_anchor_watch_defends_with_the_exhausted():
    t = fight().do(do.exhaust("character"))
    t.discards("anchor-watch")
    t.hand("anchor-watch")
    t.attacked("snaga", "anchor-watch", "gimli-hero", "dunhere").finish()
    assert not find(t.game, "damaged")


@covers("vanish-from-sight")
def test_vanishing_hides_from_enemies_but_not_from_elimination():
    t = table("gloin").at_threat(48).play("vanish-from-sight")
    t.put("snaga")
    assert (rounds.closing_in(t.game, P1), t.cost("timely-aid")) == ([], 1)
    assert t.do(do.raise_threat(2)).game.result.reason == "threat"


@covers("revealed-in-wrath")
def test_revealed_in_wrath_blanks_keywords_and_text():
    t = fight("glorfindel gimli-hero", enemy="soldier-of-isengard").play("revealed-in-wrath")
    assert (t.value("soldier-of-isengard", "toughness"), values.archery_total(t.game)) == (0, 0)
    t.attacked("soldier-of-isengard", t.put("guard-of-the-citadel"))
    assert t.quest.progress == 0


@covers("the-houses-of-healing")
def test_healers_make_the_houses_affordable():
    t = Table("damrod", phase="refresh").fund(4)
    t.discards("eowyn")
    assert not t.can_play("the-houses-of-healing")
    t.put("skilled-healer", on="damrod")
    t.play("the-houses-of-healing")
    assert (t["eowyn"].damage, t["damrod"].exhausted, t.pools("damrod")) == (1, True, [0])


@covers("lanwyn")
def test_lanwyn_answers_two_surges_a_phase():
    t = table("lanwyn")
    t["lanwyn"].exhausted = True
    t.encounters(f"man-of-harad man-of-harad {BLANK}")
    t.reveal("man-of-harad", "use", "Ready", "use")
    assert is_quiet(t) and (t["lanwyn"].exhausted, t.value("lanwyn", "willpower")) == (False, 4)


@covers("elfhelm-leadership-hero")
def test_elfhelm_rewards_every_mounted_hero_by_sphere():
    t = table("elfhelm-leadership-hero gloin", "dunhere gimli-hero damrod")
    riders = ("elfhelm-leadership-hero", "dunhere", "gimli-hero", "damrod")
    for hero in riders:
        t.put("rohan-warhorse", on=hero)
    assert [t.stats(it) for it in (*riders, "gloin")] == [
        (2, 2, 3),
        (2, 2, 1),
        (2, 3, 2),
        (2, 2, 1),
        (2, 2, 1),
    ]


@covers("argalad")
def test_argalad_hurts_an_enemy_whose_threat_he_brings_to_0():
    for enemy, threat, damage in (("wolf-of-isengard", 0, 1), ("wild-hillman", 1, 0)):
        t = table("argalad")
        t.put(enemy)
        assert (t.use("argalad").value(enemy, "threat"), t[enemy].damage) == (threat, damage)
        assert not t.do(do.ready("argalad")).can_use("argalad")
    t = table("argalad")
    t.put("snaga")
    assert t.do(do.modify("snaga", "phase", threat=-1)).use("argalad")["snaga"].damage == 0


@covers("naasiyah")
def test_naasiyah_spends_on_fighting_and_not_on_allies():
    t = table("naasiyah")
    assert not t.can_play("veteran-axehand") and t.can_play("citadel-plate")
    t = fight("naasiyah")
    assert not t.can_use("naasiyah")
    assert t.attacked("snaga", "naasiyah", "naasiyah", "Defense").finish()["naasiyah"].damage == 0
    t.do(do.ready("naasiyah")).attack("snaga", "naasiyah").pick("naasiyah", "Attack").finish()
    assert ("snaga" in t, t.pools("naasiyah"), t.stats("naasiyah")) == (False, [3], (1, 2, 2))


@covers("prince-imrahil-tactics-hero")
def test_imrahil_calls_a_kindred_ally_for_the_combat_phase():
    prince = "prince-imrahil-tactics-hero"
    t = fight(prince)
    t.deck("wandering-ent feint feint feint faramir-ally")
    assert t.use(prince).labels == ["Faramir", "None"]
    assert "faramir-ally" in t.pick("faramir-ally") and t.pools(prince) == [4]
    assert "faramir-ally" in t.end_phase().finish().names("deck") and not t.can_use(prince)


@covers("mithlond-sea-watcher", "warden-of-the-havens", "sailor-of-lune")
def test_three_noldor_read_the_top_of_the_discard_pile():
    t = table()
    watcher, warden, sailor = map(
        t.put, ("mithlond-sea-watcher", "warden-of-the-havens", "sailor-of-lune")
    )

    def after(discard):
        t.discards(discard)
        numbers = (
            t.value(watcher, "attack"),
            t.value(warden, "defense"),
            t.value(sailor, "willpower"),
        )
        return (*numbers, t.has(watcher, "ranged"), t.has(warden, "sentinel"))

    assert after("beorn") == (3, 1, 1, True, False)
    assert after("citadel-plate") == (1, 3, 1, False, True)
    assert after("feint") == (1, 1, 2, False, False)
    assert t.hurt(sailor, 1).commit(sailor).hurt(sailor, 5)[sailor].damage == 1


@covers("lindon-navigator")
def test_the_navigator_quests_at_any_time_for_a_card():
    t = table()
    navigator = t.put("lindon-navigator")
    t.hand(GUARD)
    assert not t.commit(navigator)[navigator].exhausted
    assert navigator in t.quest_with("", "from your hand") and t.names("hand") == []
    t.end_phase()[navigator].exhausted = True
    assert navigator not in t.commit(navigator).quest_with("")


@covers("azain-silverbeard")
def test_any_player_pays_for_azain_to_hit_a_like_enemy():
    t = fight("dunhere", "gimli-hero")
    t["snaga"].damage = 1
    orc, wolf = t.put("isengard-orc"), t.put("wolf-of-isengard")
    t.attack("snaga", t.put("azain-silverbeard")).pick("use")
    assert (orc.damage, wolf.damage, t.pools("gimli-hero")) == (2, 0, [4])


@covers("glorfindel-spirit-ally")
def test_glorfindel_comes_from_the_discard_pile_and_readies_for_a_card():
    t, ally = table(), "glorfindel-spirit-ally"
    assert t.can_play(ally)
    assert t.use(t.discards(ally)[0]).pools("dunhere") == [0]
    t.hand(f"{GUARD} {GUARD}")
    assert not t.do(do.exhaust(ally)).use(ally, GUARD)[ally].exhausted
    assert not t.do(do.exhaust(ally)).can_use(ally)


@covers("imladris-caregiver")
def test_the_caregiver_heals_twice_a_round():
    t = table()
    healer = t.put("imladris-caregiver")
    t["dunhere"].damage = 3
    t.hand(f"{GUARD} " * 3)
    assert t.use(healer, GUARD).use(healer, GUARD)["dunhere"].damage == 1
    assert not t.end_phase().can_use(healer)


@covers("guardian-of-rivendell")
def test_the_guardian_of_rivendell_also_costs_two_cards_from_hand():
    t = table()
    t.hand("feint")
    assert not t.can_play("guardian-of-rivendell")
    t.hand("feint")
    assert "guardian-of-rivendell" in t.play("guardian-of-rivendell", "feint")
    assert t.names("discard") == ["feint"] * 2
    t = table()
    assert "guardian-of-rivendell" in t.do(do.play(t.discards("guardian-of-rivendell")[0])).finish()


@covers("eldahir")
def test_eldahir_braces_for_a_shadow_effect_even_on_an_immune_enemy():
    for enemy, shadow, defense in (("snaga", BLANK, 2), ("gollum", "oliphaunt", 4)):
        t = fight("gloin", "damrod", enemy=enemy)
        eldahir = t.put("eldahir")
        [uid] = t.encounters(shadow)
        t.do(do.deal_shadow(enemy)).use(eldahir, seat=P2)
        assert (t.value(eldahir, "defense"), t.game.known[uid]) == (defense, (P2,))
        assert t.pools("damrod") == [4] and not t.can_use(eldahir, P2)


@covers("master-ironsmith")
def test_the_ironsmith_arms_the_one_hero_who_paid():
    t = table()
    t.discards("citadel-plate")
    t.hand("dwarven-axe")
    t.play("master-ironsmith", "use", "discard pile")
    assert (t["citadel-plate"].host, t.pools("gimli-hero")) == (t["gimli-hero"].uid, [2])
    assert "dwarven-axe" in t.fund().play("master-ironsmith", "use")
    t = table("gimli-hero thalin").fund(2)
    t.discards("citadel-plate")
    assert is_quiet(t.play("master-ironsmith"))


@covers("sam-gamgee-spirit-ally")
def test_sam_is_roused_by_the_player_whose_threat_rose():
    sam = "sam-gamgee-spirit-ally"
    assert [table(scenario=it).cost(sam) for it in ("the-uruk-hai", "shelobs-lair")] == [3, 1]
    t = table("dunhere", "theoden")
    t.put(sam, exhausted=True)
    t.do(do.raise_threat(1), picks=["use"], seat=P2)
    assert (t[sam].exhausted, t.stats(sam), t.pools("dunhere theoden")) == (
        False,
        (3, 2, 2),
        [5, 4],
    )
    assert is_quiet(t.do(do.raise_threat(1)))


@covers("mirkwood-explorer")
def test_the_explorer_saves_up_progress():
    t = table()
    explorer = t.put("mirkwood-explorer")
    assert is_quiet(t.quest_with("gloin"))
    t.quest_with("mirkwood-explorer", "use").quest_with("mirkwood-explorer", "use")
    place = t.put("plains-of-rohan")
    t.use(explorer)
    assert (explorer.progress, place.progress, explorer.exhausted) == (0, 2, True)


@covers("ceorl")
def test_any_player_readies_ceorl_and_may_pass_him_on():
    t = fight("gloin", "dunhere")
    ceorl = t.put("ceorl", exhausted=True)
    t.use(ceorl, "Pass", seat=P2)
    assert (ceorl.exhausted, ceorl.holder, t.pools("dunhere")) == (False, P2, [4])
    assert not t.do(do.exhaust("ceorl")).can_use(ceorl, P2)


@covers("rhovanion-outrider")
def test_the_outrider_gains_willpower_unless_the_location_is_explored():
    for before, willpower in ((0, 2), (3, 1)):
        t = table()
        place, rider = t.put("plains-of-rohan", progress=before), t.put("rhovanion-outrider")
        t.commit(rider).pick("use")
        assert (place.progress, t.value(rider, "willpower")) == (before + 1, willpower)


@covers("ered-luin-miner")
def test_the_miner_comes_into_play_from_the_deck_and_not_the_hand():
    t = table()
    t.hand("ered-luin-miner")
    assert is_quiet(t.do(do.discard("your hand")))
    t.deck("ered-luin-miner")
    assert "ered-luin-miner" in t.do(do.discard_from_deck(2), picks=["use"])


@covers("dwarven-sellsword")
def test_the_sellsword_stays_while_anyone_pays():
    t = table("dunhere", "gloin")
    sword = t.put("dwarven-sellsword")
    assert sword in t.end_round("Pay") and t.pools("gloin") == [4]
    assert sword not in t.end_round("Discard")


@covers("marksman-of-lorien")
def test_the_marksman_lowers_defense_for_the_round():
    t = table()
    t.put("grishnakh")
    assert t.play("marksman-of-lorien", "use").end_phase().value("grishnakh", "defense") == 2


@covers("woodland-courier")
def test_the_courier_is_quicker_in_a_forest():
    for name, progress in (("plains-of-rohan", 1), ("ithilien-woods", 2)):
        t = table()
        t.put(name)
        assert t.play("woodland-courier", "use")[name].progress == progress


@covers("robin-smallburrow")
def test_robin_adds_quest_points_to_engagement_costs():
    t = table("damrod", "dunhere")
    for name in ("robin-smallburrow", "plains-of-rohan", "wild-hillman"):
        t.put(name)
    t.phase("travel", "plains-of-rohan", "use").finish()
    assert (t.value("wild-hillman", "engagement"), t.pools("dunhere")) == (28, [4])


@covers("veteran-sword-elf")
def test_the_sword_elf_counts_your_discarded_copies():
    t = table("gloin", "dunhere")
    t.discards("veteran-sword-elf veteran-sword-elf")
    t.discards("veteran-sword-elf", P2)
    assert t.stats(t.put("veteran-sword-elf")) == (1, 3, 3)


@covers("linhir-sea-captain")
def test_the_sea_captain_and_his_payer_quest_without_exhausting():
    t = table().play("linhir-sea-captain", "use").commit("linhir-sea-captain", "dunhere", "gloin")
    assert find(t.game, "exhausted") == [t["gloin"]]
    assert is_quiet(table("dunhere eleanor").fund(2).play("linhir-sea-captain"))


@covers("ioreth")
def test_any_player_pays_ioreth_to_heal_three():
    t = fight("gimli-hero", "damrod")
    ioreth = t.put("ioreth")
    t["gimli-hero"].damage = 4
    t.use(ioreth, seat=P2)
    assert (t["gimli-hero"].damage, ioreth.exhausted, t.pools("damrod")) == (1, True, [4])
    assert t.has(ioreth, "cannot_attack") and t.has(ioreth, "cannot_defend")


@covers("knight-of-the-white-tower")
def test_one_hero_pays_for_the_knight():
    t = table("gloin theodred").fund(3)
    assert not t.can_play("knight-of-the-white-tower")
    t["gloin"].resources = 4
    assert t.play("knight-of-the-white-tower").pools("gloin theodred") == [0, 3]


@covers("soldier-of-dol-amroth")
def test_the_soldier_takes_one_off_the_next_tactics_card():
    t = table().play("soldier-of-dol-amroth", "use")
    assert (t.cost("feint"), t.cost(GUARD)) == (0, 2)
    assert t.play("veteran-axehand").cost("feint") == 1


@covers("sulien")
def test_any_player_pays_sulien_to_lower_staged_locations():
    t = table("dunhere", "damrod", phase="quest")
    cards = (t.put(BLANK), t.put("eastemnet"), t.put("banks-of-entwash", "active"), t.put("snaga"))
    t.use(t.put("sulien"), seat=P2)
    assert [t.value(it, "threat") for it in cards] == [1, 1, 3, 1]
    assert t["sulien"].exhausted and t.pools("damrod") == [4]


@covers("guardian-of-ithilien")
def test_the_guardian_of_ithilien_sends_an_enemy_back():
    t = table()
    t.put("snaga", "engaged")
    assert t.play("guardian-of-ithilien", "use").names("staging") == ["snaga"]


def test_what_the_attachments_go_on():
    t = table("gloin theoden damrod lanwyn", "cirdan-the-shipwright prince-imrahil-tactics-hero")
    t.put("gandalf-hero")
    t.put("sulien")
    aragorn, cirdan, prince = (
        "aragorn-fellowship",
        "cirdan-the-shipwright",
        "prince-imrahil-tactics-hero",
    )
    assert hosts(t, "mariners-compass") == ["gloin", "lanwyn", "sulien"]
    assert hosts(t, "to-the-sea-to-the-sea") == [cirdan]
    assert hosts(t, "narya") == [cirdan, "gandalf-hero"]
    assert hosts(t, "rod-of-the-steward") == ["damrod", prince]
    assert hosts(t, "raiment-of-war") == [prince, "theoden"]
    assert hosts(t, "armored-destrier") == ["gloin", "theoden"]
    assert hosts(t, "rune-master") == [aragorn, "damrod", "gloin"]
    assert hosts(t, "windfola") == [cirdan, "lanwyn", "theoden"]
    assert hosts(t, "ranger-spear") == [aragorn, "damrod"]
    assert hosts(t, "prince-of-dol-amroth") == [prince]


@covers("grappling-hook")
def test_the_hook_commits_a_character_with_its_attack():
    t = table("legolas-hero").at("staged")
    t.use(t.put("grappling-hook", on="legolas-hero"))
    assert (values.committed_willpower(t.game), t["legolas-hero"].exhausted) == (3, True)
    assert t.names("discard") == ["grappling-hook"]
    assert not t.can_use(t.put("grappling-hook", on="legolas-hero"))


@covers("mariners-compass")
def test_the_compass_switches_a_staged_location():
    t = table()
    t.put("mariners-compass", on="gloin")
    assert is_quiet(t.phase("travel"))
    old = t.put("banks-of-entwash")
    t.encounters(f"snaga {BLANK} snaga snaga eastemnet")
    t.phase("travel", "use", "eastemnet")
    assert t.names("staging") == ["eastemnet"] and old.uid in t.game.deck() and t["gloin"].exhausted


@covers("to-the-sea-to-the-sea")
def test_the_sea_takes_one_off_a_noldo_for_each_card():
    t = table("glorfindel", "dunhere")
    t.hand("feint feint feint")
    t.use(t.put("to-the-sea-to-the-sea", on="glorfindel"), "feint", "feint", "No more")
    assert [t.cost(it) for it in ("glorfindel-spirit-ally", "sailor-of-lune", GUARD)] == [3, 1, 2]
    assert (t.cost("lindir", seat=P2), t.names("hand")) == (1, ["feint"])


@covers("narya")
def test_narya_readies_and_strengthens_two_allies():
    t = table("cirdan-the-shipwright")
    ring = t.put("narya", on="cirdan-the-shipwright")
    allies = [t.put(GUARD, exhausted=it) for it in (True, False, True)]
    assert t.can_play(GUARD)
    t.use(ring, *allies[:2])
    assert [(it.exhausted, *t.stats(it)) for it in allies] == [
        (False, 1, 2, 1),
        (False, 1, 2, 1),
        (True, 1, 1, 0),
    ]
    assert t["cirdan-the-shipwright"].exhausted


@covers("rod-of-the-steward", "in-service-of-the-steward")
def test_a_hero_in_the_stewards_service_buys_cards_with_the_rod():
    t = table("gloin").play("in-service-of-the-steward", "gloin").play("rod-of-the-steward")
    t.use("rod-of-the-steward").use("rod-of-the-steward")
    assert (t.names("hand"), t.pools("gloin")) == ([GUARD] * 2, [0])


@covers("raiment-of-war")
def test_the_raiment_fills_both_restricted_places():
    t = table("gimli-hero").play("raiment-of-war")
    assert (t.stats("gimli-hero"), t.value("gimli-hero", "hit_points")) == ((2, 3, 3), 7)
    t.play("dwarven-axe", "gimli-hero", "raiment-of-war")
    assert t.names("attached") == ["dwarven-axe"]


@covers("guarded-ceaselessly")
def test_rangers_lower_a_guarded_locations_threat():
    t = table()
    place = t.put("helms-gate")
    t.play("guarded-ceaselessly").use("guarded-ceaselessly", "damrod").use("guarded-ceaselessly")
    assert t.value(place, "threat") == 1 and not t.can_use("guarded-ceaselessly")


@covers("armored-destrier")
def test_the_destrier_readies_its_rider_and_takes_a_shadow_from_the_attacked_player():
    t = fight("gloin", "theoden")
    t.put("armored-destrier", seat=P2, on="theoden")
    theirs, own = t.put("wild-hillman", "engaged"), t.put("wild-hillman", "engaged", P2)
    t.do(do.deal_shadow("wild-hillman")).attacked("snaga", "none", "theoden", "use")
    assert (t["theoden"].exhausted, len(theirs.shadows), len(own.shadows)) == (False, 0, 1)


@covers("entangling-nets")
def test_the_nets_weaken_the_next_enemy():
    t = table("beravor").play("entangling-nets").reveal("captain-of-harad")
    assert t.stats("captain-of-harad") == (0, 2, 1)


@covers("dunedain-remedy", "rune-master")
def test_the_remedy_heals_where_it_goes_and_the_rune_master_pays():
    t = table()
    t["dunhere"].damage = t["damrod"].damage = 2
    t.put("rune-master", on="gloin")
    t.play("dunedain-remedy", "dunhere", "dunedain-remedy", "rune-master")
    assert (t["dunhere"].damage, t.pools("dunhere")) == (1, [6])
    t.use("dunedain-remedy", "damrod", "dunedain-remedy")
    assert (t["damrod"].damage, t.pools("dunhere damrod")) == (1, [5, 5])


@covers("hithlain")
def test_hithlain_adds_progress_for_silvan_allies_that_are_played():
    t = table()
    place = t.put("plains-of-rohan")
    assert is_quiet(t.play("hithlain").play(GUARD)) and hosts(t, "hithlain") == []
    assert t.play("galadhrim-weaver", "hithlain")[place].progress == 1


@covers("strider")
def test_strider_rewards_a_small_company():
    t = table("gloin").play("strider", "gloin")
    assert t.has("gloin", "quests_unexhausted")
    for name in ("dunhere", GUARD, GUARD):
        t.put(name)
    assert (t.has("gloin", "quests_unexhausted"), t.value("gloin", "willpower")) == (False, 4)
    t.put(GUARD)
    assert t.value("gloin", "willpower") == 2


@covers("windfola")
def test_windfola_carries_her_rider_back_to_the_quest():
    t = table().play("windfola").commit("dunhere").do(do.uncommit("dunhere"), picks=["use"])
    assert (values.committed_willpower(t.game), t["windfola"].exhausted) == (2, True)


@covers("ranger-spear")
def test_the_ranger_spear_is_better_against_an_enemy_with_an_attachment():
    for attachments, damage in (((), 1), (("secret-vigil",), 2)):
        t = fight(enemy="candle-bearer")
        t.put("ranger-spear", on="damrod")
        for name in attachments:
            t.put(name, on="candle-bearer")
        assert t.attack("candle-bearer", "damrod").finish()["candle-bearer"].damage == damage
        assert t.value("damrod", "attack") == 3


@covers("prince-of-dol-amroth")
def test_the_prince_leads_the_outlands():
    prince = "prince-imrahil-tactics-hero"
    t = table(prince)
    t.put("prince-of-dol-amroth", on=prince)
    for name in ("ethir-swordsman", "knights-of-the-swan", "warrior-of-lossarnach"):
        t.put(name)
    assert (t.stats(prince), t.phase("resource").pools(prince)) == ((3, 4, 3), [6])
    t.put("anfalas-herdsman")
    assert t.phase("resource").pools(prince) == [8]


@covers("skyward-volley")
def test_the_volley_needs_an_archer_and_repeats():
    assert not fight().can_play("skyward-volley")
    t = fight("legolas-hero")
    wolf = t.put("wolf-of-isengard", "engaged")
    t.discards("skyward-volley")
    t.play("skyward-volley", "snaga", wolf)
    assert (t["snaga"].damage, wolf.damage, t["legolas-hero"].exhausted) == (2, 2, True)


@covers("the-evening-star")
def test_the_evening_star_repeats_for_each_discarded_copy():
    t = table()
    place = t.put("stagnant-pools")
    assert t.play("the-evening-star")[place].progress == 2
    assert t.play("the-evening-star")[place].progress == 6


@covers("elwings-flight")
def test_elwings_flight_readies_questers():
    t = table().commit("gloin", "damrod")
    t.discards("elwings-flight elwings-flight")
    t.play("elwings-flight", "gloin", "gloin", "damrod")
    assert (values.committed_willpower(t.game), find(t.game, "exhausted")) == (7, [])


@covers("last-stand")
def test_a_fallen_warrior_strikes_back():
    t = fight()
    t.hand("last-stand")
    assert is_quiet(t.hurt(t.put("veteran-axehand"), 2))
    assert t.attacked("snaga", t.put("veteran-axehand"), "last-stand")["snaga"].damage == 2


@covers("tides-of-fate")
def test_tides_of_fate_answer_a_stronger_attack():
    t = fight("dunhere", "gimli-hero", enemy="candle-bearer")
    t.hand("tides-of-fate")
    t.attacked("candle-bearer", "aragorn-fellowship", "tides-of-fate", "Pay 2", shadow="oliphaunt")
    assert (t.finish()["aragorn-fellowship"].damage, t.pools("gimli-hero")) == (3, [3])
    assert t.attack("candle-bearer", "aragorn-fellowship").finish()["candle-bearer"].damage == 4
    assert t.stats("aragorn-fellowship") == (2, 3, 2)


@covers("heed-the-dream")
def test_heeding_the_dream_finds_one_card_or_for_a_price_two():
    t = table("damrod gloin", "dunhere")
    t.deck(f"feint {GUARD} {GUARD} {GUARD} {GUARD} beorn", P2)
    assert not t.play("heed-the-dream", P2).offers("beorn")
    assert t.pick("feint").game.to_act == P1
    t.pick("Pay 3", "beorn")
    assert (t.names("hand", P2), t.pools("gloin")) == (["feint", "beorn"], [2])


@covers("captains-wisdom")
def test_a_noble_exhausts_for_two_resources():
    assert not table().can_play("captains-wisdom")
    t = table(phase="resource").play("captains-wisdom")
    assert not t.offers("dunhere")
    assert t.pick("gloin").pools("gloin") == [7] and t["gloin"].exhausted


@covers("elevenses")
def test_elevenses_is_taken_only_straight_after_staging():
    t = table("dunhere pippin sam-gamgee").commit("dunhere", "pippin", "sam-gamgee")
    assert not t.at("committed").can_play("elevenses")
    assert not t.at("quest-resolved").can_play("elevenses")
    t.at("staged").play("elevenses", "pippin", "sam-gamgee")
    assert (t.threat(), find(t.game, "committed|exhausted")) == (23, [t["dunhere"]])


@covers("scouting-party")
def test_a_party_of_nothing_but_scouts_gains_willpower():
    t = table("lanwyn gloin")
    t.put("sulien")
    t.hand("scouting-party")
    assert is_quiet(t.commit("lanwyn", "gloin"))
    t.end_phase().do(do.ready("hero")).commit("lanwyn", "sulien").pick("scouting-party")
    assert values.committed_willpower(t.game) == 9


@covers("arrows-from-the-trees")
def test_arrows_fall_if_nobody_has_engaged():
    t = table()
    wolf, soldier = t.put("wolf-of-isengard"), t.put("soldier-of-isengard")
    assert not t.at("optional-engagement").can_play("arrows-from-the-trees")
    t.at("engagement-checks").play("arrows-from-the-trees", "Pay 3")
    assert (wolf.damage, soldier.damage, t.pools("gimli-hero")) == (3, 1, [2])
    t.hand("arrows-from-the-trees")
    assert not t.engage("snaga").can_play("arrows-from-the-trees")


@covers("battle-fury")
def test_battle_fury_attacks_before_staging_and_may_then_quest():
    t = fight()
    assert not t.at("staged").can_play("battle-fury")
    t.at("committed").play("battle-fury", "gimli-hero", "Pay 1")
    assert (t["snaga"].damage, t["gimli-hero"].committed, t.pools("dunhere")) == (1, True, [4])


@covers("interrogation")
def test_a_trapped_enemy_shows_the_encounter_deck():
    t = table()
    t.put("wild-hillman")
    assert not t.can_play("interrogation")
    t.put("ranger-spikes", on="wild-hillman")
    t.encounters(f"snaga ugluk {BLANK} eastemnet")
    assert len(t.play("interrogation").labels) == 4
    assert t.pick("ugluk").names("encounter-deck")[-3:] == ["eastemnet", BLANK, "snaga"]


@covers("terrible-to-behold")
def test_a_noble_defender_sends_the_enemy_back():
    t = fight()
    t.hand("terrible-to-behold")
    assert is_quiet(t.attacked("snaga", "dunhere"))
    t.finish().attacked("snaga", "gloin", "terrible-to-behold").finish()
    assert (t.names("staging"), t["gloin"].damage, t["gloin"].exhausted) == (["snaga"], 0, True)


@covers("knife-work")
def test_knife_work_lowers_defense_and_may_draw_for_each_kill():
    t = fight("gloin", "gimli-hero damrod")
    second = t.put("snaga", "engaged", damage=1)
    t.play("knife-work", seat=P2)
    assert t.game.to_act == P2
    t.pick("Pay 2").attack("snaga", "aragorn-fellowship").finish().attack(second, "gloin").finish()
    assert (t.names("engaged"), t.names("hand"), t.pools("damrod")) == ([], [GUARD] * 2, [3])


@covers("justice-shall-be-done")
def test_justice_gives_one_last_round():
    t = table("dunhere", "gloin damrod").play("justice-shall-be-done", seat=P2)
    assert (t.pools("dunhere gloin damrod"), len(t.names("hand", P2))) == ([5, 8, 8], 3)
    assert t.names("victory") == ["justice-shall-be-done"] and t.end_round().game.order == (P1,)


@covers("hold-the-line")
def test_three_hold_the_line_and_the_unhurt_may_ready():
    t = fight(enemy="candle-bearer")
    t.hand("hold-the-line hold-the-line")
    t.attacked("candle-bearer", "hold-the-line")
    assert is_quiet(t)
    t.pick("gimli-hero", "dunhere", "damrod", "Pay 2", "dunhere").finish()
    assert find(t.game, "exhausted") == find(t.game, "damaged") == [t["dunhere"]]


def test_the_line_readies_if_the_attacker_dies_first():
    t = fight()
    t["snaga"].damage = 2
    t.hand("hold-the-line")
    t.attacked(
        "snaga", "hold-the-line", t.put("gondorian-spearman"), "done", "Pay 2", "use"
    ).finish()
    assert ("snaga" in t, find(t.game, "exhausted")) == (False, [])


@covers("inspiring-presence")
def test_a_hero_inspires_those_of_lower_threat_cost():
    t = table("dunhere damrod", "gloin pippin").play("inspiring-presence", "damrod", "Pay 2")
    assert [t.stats(it) for it in ("dunhere", "pippin", "damrod", "gloin")] == [
        (1, 4, 3),
        (2, 3, 3),
        (2, 2, 1),
        (2, 2, 1),
    ]


def test_cirdan_discards_a_drawn_card_though_the_other_is_played_first():
    t = Table("cirdan-the-shipwright gimli-hero").fund(1)
    t[t.game.fellowship].resources = 0
    t.put("sarumans-staff", on=t.put("saruman"))
    t.hand("arod")
    t.deck("blade-mastery beorn")
    t.encounters(f"{BLANK} {BLANK}")
    t.phase("resource", "sarumans-staff", "blade-mastery", "gimli-hero", "gimli-hero").finish()
    assert (t.names("hand"), t.names("discard")) == (["arod"], ["blade-mastery", "beorn"])


def test_a_captive_is_an_attachment_to_the_ranger_spear():
    t = fight(enemy="candle-bearer")
    t.put("ranger-spear", on="damrod")
    t.put("eowyn", "captive", on="candle-bearer")
    assert t.attack("candle-bearer", "damrod").finish()["candle-bearer"].damage == 2


def test_cirdan_may_discard_the_card_that_ori_adds():
    t = Table("cirdan-the-shipwright ori gloin gimli-hero thalin")
    t.put("veteran-axehand")
    t.deck("feint beorn arod")
    assert sorted(t.phase("resource").labels) == ["Arod", "Beorn", "Feint"]


def test_play_stops_for_actions_that_random_games_seldom_hold_at_their_moment():
    moments = {
        "staged": "distant-stars elwings-flight grappling-hook lords-of-the-eldar "
        "mirkwood-explorer sulien tale-of-tinuviel hobbit-pony the-evening-star elevenses",
        "optional-engagement": "vanish-from-sight",
        "shadows-dealt": "ceorl descendants-of-kings hold-your-ground horns-cry hour-of-wrath "
        "glorfindel-spirit-ally narya reinforcements revealed-in-wrath",
        "enemies-done": "ioreth",
    }
    for window, names in moments.items():
        t = table("gimli-hero", "dunhere").at(window).at_threat(45)
        heroes = "gloin damrod cirdan-the-shipwright pippin sam-gamgee theodred"
        for hero in heroes.split():
            t.put(hero, resources=5)
        t["sam-gamgee"].committed = True
        for ally in ("ceorl", "glorfindel-spirit-ally", "guardian-of-arnor"):
            t.put(ally, exhausted=True)
        t.put("sulien", damage=1)
        t.put("ioreth")
        t.hand(GUARD)
        t.put("mirkwood-explorer", progress=1)
        t.put("grappling-hook", on="gloin")
        t.put("hobbit-pony", on="pippin")
        t.put("narya", on="cirdan-the-shipwright")
        t.put(BLANK)
        t.put("eastemnet", "active")
        t.put("snaga")
        t.put("snaga", "engaged")
        t.discards("lords-of-the-eldar")
        t.hand(" ".join(it for it in names.split() if it not in t and "lords" not in it))
        if window == "optional-engagement":
            t.do(do.discard("hero non-gimli-hero non-dunhere non-fellowship"))
        game = t.open().game
        stops = {game.names[it[1]] for it in game.answers()[1:] if orders.stops_for(game, it)}
        assert set(names.split()) - stops == set()


def test_play_stops_for_fair_and_perilous_when_an_attack_falls_short():
    t = fight("dunhere glorfindel", enemy="candle-bearer")
    [uid] = t.hand("fair-and-perilous")
    assert orders.stops_for(t.attack("candle-bearer", "glorfindel").game, ("play", uid))


def test_play_stops_for_the_derndingle_warrior_before_he_is_hurt():
    t = fight(enemy="candle-bearer")
    ent = t.put("derndingle-warrior")
    t.attacked("candle-bearer", ent).pick("pass")
    assert t.game.asking[2] == "shadow-resolved" and orders.stops_for(t.game, ("use", ent.uid, 0))
