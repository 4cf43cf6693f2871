"""The core set's player cards."""

import pytest

from hornburg.games.two_towers.rules import combat, rounds, values
from hornburg.games.two_towers.rules import vocabulary as do
from tests.games.two_towers.kit import BLANK, FOUR_SPHERES, P1, P2, Table, covers


def table(*heroes, **options):
    return Table(*(heroes or (FOUR_SPHERES,)), **options).fund()


def fight(*heroes, enemy="snaga", **options):
    t = table(*heroes, phase="combat", **options)
    t.put(enemy, "engaged")
    return t


@covers("aragorn-leadership")
def test_aragorn_pays_to_ready_after_committing():
    t = table("aragorn-leadership", scenario="the-passage-of-the-marshes")
    hero = t.commit("aragorn-leadership").pick("use")["aragorn-leadership"]
    assert (hero.exhausted, hero.committed, hero.resources) == (False, True, 4)


@covers("theodred")
def test_theodred_enriches_a_questing_hero():
    t = table("theodred dunhere damrod").commit("theodred", "dunhere").pick("use")
    assert t.labels == ["Théodred", "Dúnhere"]
    assert t.pick("dunhere")["dunhere"].resources == 6


@covers("gloin", "gimli-hero")
def test_the_dwarves_profit_from_damage():
    t = table().do(do.damage("Dwarf", 3), picks=["gloin"])
    assert (t["gloin"].resources, t.value("gimli-hero", "attack")) == (8, 5)


@covers("legolas-hero", "blade-of-gondolin")
def test_legolas_and_the_blade_place_progress_on_a_kill():
    t = fight("legolas-hero")
    t.put("blade-of-gondolin", on="legolas-hero")
    assert t.value("legolas-hero", "attack") == 3
    t.attack("snaga", "legolas-hero").pick("legolas-hero", "blade-of-gondolin")
    assert ("snaga" in t, t.quest.progress) == (False, 3)


@covers("thalin")
def test_thalin_wounds_revealed_enemies_before_their_text():
    t = table("thalin", scenario="helms-deep")
    assert t.reveal("snaga")["snaga"].damage == 0
    t = table("thalin").commit("thalin")
    assert t.reveal("snaga")["snaga"].damage == 1
    t.do(do.discard("snaga"), do.modify_all("enemy", "round", hit_points=-2)).hand("beorn")
    assert ("snaga" in t.reveal("snaga"), t.names("hand")) == (False, ["beorn"])


@pytest.mark.parametrize(("pile", "damage"), [("encounter-deck", 1), ("encounter-discard", 0)])
def test_thalin_wounds_an_enemy_that_is_searched_for_only_if_it_was_in_the_deck(pile, damage):
    t = table("thalin").commit("thalin")
    t.pile(pile, "snaga")
    t.do(do.search("which-enemy", f"{pile} enemy", do.reveal_card("it")))
    if t.asking == "tt.card":
        t.pick("snaga")
    assert t["snaga"].damage == damage


@covers("eowyn")
def test_each_player_may_discard_for_eowyn_once_a_round():
    t = table("eowyn", "damrod", phase="quest")
    t.hand("beorn beorn")
    t.hand("beorn", P2)
    t.use("eowyn", "beorn").use("eowyn", seat=P2)
    assert t.value("eowyn", "willpower") == 6
    assert not t.can_use("eowyn")
    assert t.end_phase().value("eowyn", "willpower") == 4


@covers("eleanor")
def test_eleanor_replaces_a_treachery():
    t = (
        table("eleanor")
        .commit("aragorn-fellowship")
        .reveal(f"strange-weariness {BLANK}", "eleanor")
    )
    assert (t.value("aragorn-fellowship", "willpower"), t.names("staging")) == (2, [BLANK])
    assert t["eleanor"].exhausted
    assert table("eleanor").reveal("snaga").asking == "test.idle"


@covers("dunhere")
def test_dunhere_attacks_the_staging_area_alone():
    t = table(phase="combat")
    t.put("snaga")
    t.do(rounds.player_attacks(P1), picks=["snaga"])
    assert t.labels == ["Dúnhere"]
    assert t.pick("dunhere").labels == ["Attack"]
    assert t.pick("done").finish()["snaga"].damage == 2
    assert fight().attack("snaga", "dunhere").finish()["snaga"].damage == 1


@covers("denethor", "henamarth-riversong")
def test_looking_at_the_encounter_deck():
    t = table("denethor", "damrod")
    t.put("henamarth-riversong")
    top, second = t.encounters("snaga ugluks-uruk-hai")
    t.use("denethor", "bottom").use("henamarth-riversong")
    assert t.game.deck()[0] == top
    assert t.game.view(P1)["table"]["encounter_top"] == [[second, "ugluks-uruk-hai"]]
    assert t.game.view(P2)["table"]["encounter_top"] == []
    assert t.game.redeal(P1, 3).deck()[-1] == second


@covers("glorfindel", "daughter-of-the-nimrodel", "self-preservation")
def test_healers():
    t = table("glorfindel gimli-hero")
    t.put("daughter-of-the-nimrodel")
    t["gimli-hero"].damage = 4
    assert (t.use("glorfindel")["gimli-hero"].damage, t["glorfindel"].resources) == (3, 4)
    assert not t.can_use("glorfindel")
    assert t.use("daughter-of-the-nimrodel", "Heal 2")["gimli-hero"].damage == 1
    t["gimli-hero"].damage = 3
    assert (
        t.play("self-preservation", "gimli-hero").use("self-preservation")["gimli-hero"].damage == 1
    )


@covers("lore-of-imladris", "beorns-hospitality")
def test_healing_events():
    t = table()
    beorn = t.put("beorn", damage=5)
    t["gimli-hero"].damage = t["dunhere"].damage = 3
    t.play("beorns-hospitality")
    assert [it.damage for it in (beorn, t["gimli-hero"], t["dunhere"])] == [5, 0, 0]
    assert t.fund().play("lore-of-imladris")["beorn"].damage == 0


@covers("beravor", "gleowine", "loriens-wealth")
def test_drawing_for_any_player():
    t = table("beravor", "dunhere")
    t.put("gleowine")
    t.use("beravor", P2).use("gleowine", P2).play("loriens-wealth", P1)
    assert (len(t.names("hand")), len(t.names("hand", P2))) == (3, 3)
    assert not t.do(do.ready("beravor")).can_use("beravor")


@pytest.mark.parametrize(
    ("name", "payer", "stats"),
    [("guard-of-the-citadel", "gloin", (1, 1, 0)), ("veteran-axehand", "gimli-hero", (0, 2, 1))],
)
def test_plain_allies(name, payer, stats):
    t = table().play(name)
    assert (t.stats(name), t[payer].resources, t[name].exhausted) == (stats, 3, False)


@covers("guard-of-the-citadel", "veteran-axehand", "silverlode-archer", "horseback-archer")
def test_only_the_archers_reach_another_players_enemy():
    t = fight("gimli-hero", "damrod")
    for name in (
        "guard-of-the-citadel",
        "veteran-axehand",
        "silverlode-archer",
        "horseback-archer",
    ):
        t.put(name, seat=P2)
    t.do(rounds.player_attacks(P2), picks=["snaga"])
    assert t.labels == ["Silverlode Archer", "Horseback Archer"]
    assert "snaga" not in t.pick("silverlode-archer", "horseback-archer", "done").finish()


@covers("faramir-ally")
def test_faramir_inspires_one_player():
    t = table("gloin", "damrod")
    t.put("faramir-ally")
    t.use("faramir-ally", P2)
    assert (t.value("gloin", "willpower"), t.value("damrod", "willpower")) == (2, 3)


@covers("son-of-arnor")
def test_son_of_arnor_engages():
    t = table("gloin", "damrod")
    t.put("snaga", "engaged", P2)
    t.put("ugluk")
    assert t.play("son-of-arnor", "use")["snaga"].holder == P1


@covers("snowbourn-scout", "lorien-guide", "northern-tracker", "strength-of-will")
def test_progress_on_locations():
    t = table()
    staged, active = t.put("plains-of-rohan"), t.put("plains-of-rohan", "active")
    t.play("snowbourn-scout", "use", staged)
    t.put("lorien-guide")
    t.put("northern-tracker")
    t.commit("lorien-guide", "northern-tracker").pick("lorien-guide", "northern-tracker")
    assert (staged.progress, active.progress) == (2, 1)
    t.do(do.discard("active")).hand("strength-of-will")
    t.phase("travel", staged, "strength-of-will")
    assert (staged in t, t["dunhere"].exhausted) == (False, True)


@covers("longbeard-orc-slayer")
def test_longbeard_orc_slayer_hits_every_orc():
    t = table()
    enemies = [t.put("snaga"), t.put("snaga", "engaged"), t.put("wild-hillman")]
    t.play("longbeard-orc-slayer", "use")
    assert [it.damage for it in enemies] == [1, 1, 0]


@covers("brok-ironfist", "horn-of-gondor")
def test_a_dwarfs_death_brings_brok_and_sounds_the_horn():
    t = table()
    t.put("horn-of-gondor", on="damrod")
    t.hand("brok-ironfist")
    t.do(do.damage("dunhere", 9))
    assert t.labels == ["Use Horn of Gondor (Dúnhere)", "No response"]
    t.do(do.damage("gimli-hero", 9), picks=["brok-ironfist", "horn-of-gondor"])
    assert ("brok-ironfist" in t, t["damrod"].resources) == (True, 6)


@covers("ever-vigilant", "common-cause", "grim-resolve", "unexpected-courage")
def test_readying():
    t = table()
    beorn = t.put("beorn", exhausted=True)
    assert not t.play("ever-vigilant")[beorn].exhausted
    t["damrod"].exhausted = True
    t.play("common-cause", "dunhere")
    assert (t["damrod"].exhausted, t["dunhere"].exhausted) == (False, True)
    assert (
        not t.play("unexpected-courage", "dunhere").use("unexpected-courage")["dunhere"].exhausted
    )
    t.do(do.exhaust("character")).fund().play("grim-resolve")
    assert [it.name for it in t.game.board.values() if it.exhausted] == ["unexpected-courage"]


@covers("for-gondor", "blade-mastery", "steward-of-gondor")
def test_bonuses_for_a_phase_and_the_stewards_title():
    t = table().play("steward-of-gondor", "dunhere").use("steward-of-gondor")
    assert t["dunhere"].resources == 7
    t.play("for-gondor").play("blade-mastery", "gloin")
    assert [t.stats(it) for it in ("dunhere", "gimli-hero", "gloin")] == [
        (1, 3, 2),
        (2, 3, 2),
        (2, 4, 2),
    ]
    assert t.end_phase().stats("gloin") == (2, 2, 1)


@covers("sneak-attack", "beorn", "valiant-sacrifice")
@pytest.mark.parametrize(("first", "ends_in"), [("sneak-attack", "hand"), ("beorn", "deck")])
def test_the_first_player_orders_sneak_attack_and_beorn(first, ends_in):
    t = table(phase="combat")
    t.hand("beorn valiant-sacrifice")
    t.play("sneak-attack").use("beorn")
    assert (t.value("beorn", "attack"), t.can_use("beorn")) == (8, False)
    t.end_phase("combat", first)
    assert "beorn" in t.names(ends_in)
    held = len(t.names("hand"))
    assert len(t.pick("valiant-sacrifice").names("hand")) == held + 1


@covers("celebrians-stone")
def test_celebrians_stone_lets_aragorn_pay_for_spirit():
    t = table("gloin").play("celebrians-stone", "aragorn-fellowship")
    assert t.value("aragorn-fellowship", "willpower") == 4
    assert t.play("wandering-took")["aragorn-fellowship"].resources == 3
    t = table("gloin").play("celebrians-stone", "gloin")
    assert not t.can_use(t.hand("wandering-took")[0])


@covers("gondorian-spearman", "swift-strike")
def test_killing_the_attacker_ends_its_attack():
    t = fight()
    t.put("gondorian-spearman")
    t.hand("swift-strike")
    t.attacked("snaga", "gondorian-spearman", "use", "swift-strike").finish()
    assert ("snaga" in t, "gondorian-spearman" in t, t.game.attacks) == (False, True, [])


@covers("rain-of-arrows")
def test_rain_of_arrows():
    t = fight()
    assert not t.can_use(t.hand("rain-of-arrows")[0])
    archer, staged = t.put("horseback-archer"), t.put("snaga")
    t.use("rain-of-arrows")
    assert (t["snaga"].damage, staged.damage, archer.exhausted) == (1, 0, True)


@covers("feint", "forest-snare", "a-light-in-the-dark")
@pytest.mark.parametrize("name", ["feint", "forest-snare", "a-light-in-the-dark"])
def test_one_enemy_is_kept_from_attacking(name):
    t = fight()
    t.hand("feint forest-snare a-light-in-the-dark")
    t.game.phase = "combat" if name == "feint" else "planning"
    assert t.use(name).do(combat.enemy_attacks(P1)).asking == "test.idle"
    assert (t["snaga"].zone == "staging") == (name == "a-light-in-the-dark")
    t.end_phase().do(combat.enemy_attacks(P1)).finish()
    assert (t.asking == "tt.defend") == (name == "feint")


@covers("thicket-of-spears")
def test_thicket_of_spears_takes_three_pools():
    t = fight("gimli-hero thalin damrod")
    assert not t.can_use(t.hand("thicket-of-spears")[0])
    t.put("legolas-hero", resources=1)
    t.put("snaga", "engaged")
    t.use("thicket-of-spears")
    assert [t[it].resources for it in ("gimli-hero", "thalin", "legolas-hero")] == [4, 4, 0]
    assert t.do(combat.enemy_attacks(P1)).asking == "test.idle"


@covers("quick-strike")
def test_quick_strike_is_one_extra_attack_even_on_an_immune_enemy():
    t = fight().do(do.modify("snaga", "round", immune=1))
    t.play("quick-strike", "aragorn-fellowship").finish()
    assert (t["snaga"].damage, t["aragorn-fellowship"].exhausted) == (2, True)
    assert "snaga" not in t.attack("snaga", "damrod").finish()


@covers("stand-together")
def test_stand_together_adds_up_defense():
    t = fight(enemy="ugluks-uruk-hai").play("stand-together")
    t.attacked("ugluks-uruk-hai", "gimli-hero", "damrod", "done").finish().pick("damrod")
    assert (t["damrod"].damage, t["gimli-hero"].damage) == (1, 0)


@covers("citadel-plate", "dwarven-axe", "the-favor-of-the-lady", "power-in-the-earth")
def test_plain_attachments():
    t = table().play("citadel-plate", "damrod").fund().play("dwarven-axe", "damrod")
    t.play("dwarven-axe", "gloin").play("the-favor-of-the-lady", "damrod")
    assert (t.stats("damrod"), t.value("damrod", "hit_points")) == ((3, 3, 1), 8)
    assert t.value("gloin", "attack") == 4
    t.put(BLANK)
    assert t.play("power-in-the-earth").value(BLANK, "threat") == 1


@covers("wandering-took")
def test_wandering_took_carries_threat_to_another_player():
    t = table("dunhere", "damrod")
    t.put("wandering-took")
    t.put("self-preservation", on="wandering-took")
    t.use("wandering-took")
    assert (t.threat(), t.threat(P2), t["self-preservation"].holder) == (22, 28, P2)
    assert not t.can_use("wandering-took", P2)


def test_wandering_took_needs_all_three_threat():
    t = table("dunhere", "damrod")
    t.put("wandering-took")
    t.game.players[P1].threat = 2
    assert not t.can_use("wandering-took")
    t.game.players[P1].threat = 3
    assert t.use("wandering-took").threat() == 0


@covers("the-galadhrims-greeting")
def test_the_galadhrims_greeting():
    t = table("dunhere", "damrod").play("the-galadhrims-greeting", "by 6", P2)
    t.fund().play("the-galadhrims-greeting", "by 2")
    assert (t.threat(), t.threat(P2)) == (23, 17)


@covers("hasty-stroke", "a-test-of-will")
def test_cancelling():
    t = fight()
    t.hand("hasty-stroke a-test-of-will")
    t.attacked("snaga", "gimli-hero", "hasty-stroke", shadow="plains-of-rohan").finish()
    assert t["gimli-hero"].damage == 1
    t.reveal("sarumans-voice", "a-test-of-will")
    assert (t.threat(), t.names("staging")) == (27, []), "Doomed is not cancelled"


@covers("will-of-the-west", "dwarven-tomb", "erebor-hammersmith")
def test_taking_cards_back():
    t = table()
    t.discards("feint dwarven-axe hasty-stroke citadel-plate eowyn")
    t.play("dwarven-tomb", "hasty-stroke").play("erebor-hammersmith", "use")
    assert t.names("hand") == ["hasty-stroke", "dwarven-axe"]
    t.play("will-of-the-west")
    assert (t.names("discard"), t.names("removed")) == ([], ["will-of-the-west"])
    assert "feint" in t.names("deck")


@covers("stand-and-fight", "fortune-or-fate")
def test_back_from_a_discard_pile():
    t = table("dunhere", "damrod")
    t.discards("gandalf-ally beorn faramir-ally eowyn", P2)
    t.play("stand-and-fight")
    assert (t["faramir-ally"].holder, t["dunhere"].resources) == (P1, 1)
    assert t.fund().play("fortune-or-fate")["eowyn"].holder == P2
    assert "faramir-ally" in t.do(do.discard("faramir-ally")).names("discard", P2)


@covers("miner-of-the-iron-hills")
def test_the_miner_removes_a_condition():
    t = table()
    t.put("ill-fate", on="gloin")
    t.put("dwarven-axe", on="gloin")
    assert t.play("miner-of-the-iron-hills", "use").names("attached") == ["dwarven-axe"]


@covers("radagasts-cunning", "secret-paths")
def test_ignoring_threat_in_the_staging_area():
    t = table()
    t.put("snaga")
    t.put(BLANK)
    assert not t.can_use(t.hand("secret-paths")[0])
    t.game.phase = "quest"
    assert values.staging_threat(t.use("secret-paths").game) == 1
    assert values.staging_threat(t.play("radagasts-cunning").game) == 0


@covers("gandalfs-search")
def test_gandalfs_search_takes_one_and_orders_the_rest():
    t = table("damrod", "gloin")
    t.deck("feint beorn sneak-attack", P2)
    t.play("gandalfs-search", "number:3", P2)
    assert (t.game.to_act, sorted(t.labels)) == (P1, ["Beorn", "Feint", "Sneak Attack"])
    t.pick("beorn", "sneak-attack")
    assert (t.names("hand", P2), t.names("deck", P2)[-2:]) == (["beorn"], ["feint", "sneak-attack"])
    assert t["damrod"].resources == 2


@covers("protector-of-lorien")
def test_protector_of_lorien_three_times_a_phase():
    t = table().play("protector-of-lorien", "gloin")
    t.hand("beorn beorn beorn beorn")
    for boost in ("Willpower", "Defense", "Defense"):
        t.use("protector-of-lorien", "beorn", boost)
    assert (t.stats("gloin"), t.can_use("protector-of-lorien")) == ((3, 2, 3), False)


@covers("dark-knowledge")
def test_dark_knowledge_shows_a_shadow_card():
    t = fight()
    t.put("dark-knowledge", on="gloin")
    (shadow,) = t.encounters("plains-of-rohan")
    t.do(rounds.in_player_order("shadows"), picks=["dark-knowledge"])
    snaga = next(it for it in t.game.view(P1)["table"]["cards"] if it["id"] == "snaga")
    assert (snaga["shadows"], t.value("gloin", "willpower")) == ([[shadow, "plains-of-rohan"]], 1)


@covers("gandalf-ally")
def test_gandalf_does_one_of_three_things_and_leaves():
    assert table().play("gandalf-ally", "pay", "use", "Reduce").threat() == 20
    assert len(table().play("gandalf-ally", "pay", "use", "Draw").names("hand")) == 3
    t = table()
    t.put("ugluks-uruk-hai")
    assert t.play("gandalf-ally", "pay", "use", "Deal")["ugluks-uruk-hai"].damage == 3
    assert t.end_round().names("discard") == ["gandalf-ally"]
