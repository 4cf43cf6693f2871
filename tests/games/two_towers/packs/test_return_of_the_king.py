"""The player cards of The Return of the King."""

from hornburg.games.two_towers import orders
from hornburg.games.two_towers.rules import rounds
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.set_up import set_up_cards
from tests.games.two_towers.kit import BLANK, P1, P2, covers, fight, table

IDLE = "test.idle"


@covers("frodo-mountain-of-fire")
def test_frodo_turns_the_ring_into_a_resource():
    t = table(scenario="shelobs-lair", ring_bearer="frodo-mountain-of-fire").use(
        "frodo-mountain-of-fire", "gloin"
    )
    assert (t.pools("gloin"), t["the-one-ring"].exhausted) == ([6], True)


@covers("prince-imrahil-spirit-ally")
def test_imrahil_steps_up_as_the_last_hero_falls():
    t = table("gloin", "eowyn")
    t.put("prince-imrahil-spirit-ally", seat=P2)
    assert t.hurt("eowyn", 9).game.order == (P1, P2)
    assert t.do(do.modify("prince-imrahil-spirit-ally", "round", blank=1)).game.order == (P1,)


@covers("orc-disguise")
def test_the_disguise_fools_orcs():
    t = table(scenario="shelobs-lair").at_threat(48)
    t.put("orc-disguise", on="frodo-land-of-shadow")
    orc = t.put("snaga")
    assert (rounds.closing_in(t.game, P1), t.value(orc, "engagement")) == ([], 44)
    assert t.do(do.engage(orc.uid), picks=["use"]).has(orc, "spares_player_1")


@covers("eowyn-tactics-hero")
def test_eowyn_starts_low_and_strikes_once_a_game():
    t = table("eowyn-tactics-hero").do(set_up_cards(False))
    eowyn = t["eowyn-tactics-hero"]
    eowyn.exhausted = True
    assert t.threat() == 22
    assert (t.use(eowyn).threat(), eowyn.exhausted, t.value(eowyn, "attack")) == (25, False, 10)
    assert (t.end_round().value(eowyn, "attack"), t.can_use(eowyn)) == (1, False)


def test_play_stops_for_eowyn_when_she_is_exhausted_or_her_attack_falls_short():
    t = fight("eowyn-tactics-hero")
    t.attack("snaga", "eowyn-tactics-hero")
    assert t.game.asking[2] == "attackers-declared"
    assert orders.stops_for(t.game, t.game.answers()[1])
    for exhausted in (True, False):
        t = fight("eowyn-tactics-hero")
        t["eowyn-tactics-hero"].exhausted = exhausted
        t.at("enemies-done").open()
        assert orders.stops_for(t.game, t.game.answers()[1]) == exhausted


@covers("beregond-spirit-hero")
def test_beregond_calms_the_player_whom_he_shields_unhurt():
    t = table("beregond-spirit-hero", "damrod", phase="combat")
    hero, snaga = t["beregond-spirit-hero"], t.put("snaga", "engaged", P2)
    assert t.attacked(t.put("morgul-wraith", "engaged"), hero).asking == IDLE
    hero.exhausted = False
    t.attacked(snaga, "none", hero, "use", seat=P2)
    assert (t.threat(), t.threat(P2)) == (25, 24)
    hero.exhausted = False
    assert t.attacked(snaga, "none", hero, seat=P2).asking == IDLE


def test_beregond_calms_nobody_if_a_shadow_effect_has_hurt_him():
    t = fight("beregond-spirit-hero")
    t.attacked("snaga", "beregond-spirit-hero", shadow="haradrim-archer")
    assert (t["beregond-spirit-hero"].damage, t.asking) == (1, IDLE)


@covers("eomer-leadership-hero")
def test_eomer_attacks_the_staging_area_as_he_commits():
    t = table("eomer-leadership-hero")
    t.put("snaga")
    t.commit("eomer-leadership-hero").pick("use")
    assert (t["snaga"].damage, t.pools("eomer-leadership-hero")) == (2, [4])


@covers("tom-cotton")
def test_tom_cotton_rouses_hobbits():
    t = table("tom-cotton")
    assert not t.can_play("wandering-took")
    t.put("snaga", "engaged")
    assert t.play("wandering-took", "use").end_phase().value("wandering-took", "attack") == 3
    assert not t.can_play("wandering-took")


@covers("grimbold")
def test_grimbold_gives_himself_to_stop_an_attack():
    t = fight()
    t.use(t.put("grimbold"))
    assert (t.has("snaga", "spares_player_1"), t.names("discard")) == (True, ["grimbold"])


@covers("halbarad-leadership-ally")
def test_halbarad_comes_cheaper_to_a_fight():
    t = table()
    enemies = t.put("snaga", "engaged"), t.put("snaga")
    assert t.play("halbarad-leadership-ally").pools("gloin") == [2]
    assert [t.value(it, "engagement") for it in enemies] == [54, 44]


@covers("ghan-buri-ghan")
def test_ghan_knows_the_active_location_and_a_free_way_to_the_next():
    t = table().at("travelled")
    ghan, place = t.put("ghan-buri-ghan"), t.put("banks-of-entwash", "active")
    t.put(BLANK)
    assert (t.value(ghan, "willpower"), t.can_use(ghan)) == (3, False)
    t.do(do.discard(place.uid)).use(ghan)
    assert (t.names("active"), t.game.pursuit, ghan in t) == ([BLANK], 20, False)


@covers("rosie-cotton")
def test_rosie_lends_her_willpower_to_any_attribute():
    for pick, stats in (("Willpower", (5, 1, 1)), ("Attack", (3, 3, 1)), ("Defense", (3, 1, 3))):
        t = table("sam-gamgee damrod")
        assert t.use(t.put("rosie-cotton"), pick).stats("sam-gamgee") == stats
        assert not t.do(do.ready("ally")).can_use("rosie-cotton")


@covers("elfhelm-tactics-ally")
def test_elfhelm_rides_in_for_a_phase():
    t = fight()
    t.play("elfhelm-tactics-ally")
    assert ("elfhelm-tactics-ally" in t, t.pools("dunhere")) == (True, [4])
    assert t.end_phase().finish().names("discard") == ["elfhelm-tactics-ally"]
    assert not fight("gimli-hero").can_play("elfhelm-tactics-ally")


@covers("elladan-lore-ally", "elrohir-spirit-ally")
def test_the_twins_strengthen_each_other_and_hunt_orcs():
    t = table()
    twins = [t.put("elladan-lore-ally", exhausted=True)]
    assert t.stats(twins[0]) == (2, 1, 1)
    twins.append(t.put("elrohir-spirit-ally", exhausted=True))
    assert [t.stats(it) for it in twins] == [(2, 3, 1), (2, 1, 3)]
    assert t.engage("snaga").asking == t.engage("oliphaunt", by_choice=True).asking == IDLE
    t.engage("snaga", "use", "use", by_choice=True)
    assert [it.exhausted for it in twins] == [False, False]


@covers("golden-shield")
def test_golden_shield_adds_willpower_to_defense_for_one_attack():
    t = table("theoden gimli-hero").play("golden-shield")
    t.attacked(t.put("morgul-wraith", "engaged"), "theoden", "use")
    assert (t["theoden"].damage, t.value("theoden", "defense")) == (1, 2)


@covers("livery-of-the-tower")
def test_the_livery_buys_off_damage():
    t = table().play("livery-of-the-tower").fund(2).hurt("damrod", 3, "use")
    assert t.labels == ["2", "1"]
    assert (t.pick("number:2")["damrod"].damage, t.pools("damrod")) == (1, [0])


@covers("roheryn")
def test_roheryn_carries_aragorn_into_an_enemy_of_his_choosing():
    t = table().play("roheryn")
    assert t.has("aragorn-fellowship", "tactics_icon")
    assert t.engage("isengard-orc").asking == IDLE
    t.engage("snaga", "use", by_choice=True)
    assert t["snaga"].damage == 2
    assert t["roheryn"].exhausted and t["aragorn-fellowship"].exhausted


@covers("banner-of-elendil")
def test_the_banner_helps_those_who_go_with_aragorn():
    t = table()
    t["aragorn-fellowship"].resources = 3
    t.play("banner-of-elendil")
    assert t.commit("damrod").value("damrod", "willpower") == 2
    t.commit("aragorn-fellowship")
    assert [t.stats(it)[0] for it in ("damrod", "gloin", "aragorn-fellowship")] == [3, 2, 2]
    t["aragorn-fellowship"].exhausted = False
    t.attack(t.put("candle-bearer", "engaged"), "aragorn-fellowship", "gloin")
    assert t["candle-bearer"].damage == 4


@covers("guthwine")
def test_guthwine_wins_back_a_rider_with_a_kill():
    for enemy, hand in (("snaga", ["hama"]), ("oliphaunt", [])):
        t = table().play("guthwine")
        t.discards("beorn hama")
        assert t.attack(t.put(enemy, "engaged"), "dunhere").pick("use").names("hand") == hand


@covers("friend-of-friends")
def test_friends_come_in_twos():
    t = table("sam-gamgee pippin").play("friend-of-friends", "pippin")
    assert t.stats("pippin") == (2, 1, 1)
    t.play("friend-of-friends", "sam-gamgee")
    assert (t.stats("pippin"), t.value("sam-gamgee", "hit_points")) == ((3, 2, 2), 4)
    assert not t.can_play("friend-of-friends")
    assert t.do(do.bring_in(t.hand("friend-of-friends")[0])).names("hand") == ["friend-of-friends"]


@covers("sterner-than-steel")
def test_sterner_than_steel_exhausts_the_defenders_gear_against_a_shadow():
    t = fight()
    t.put("dwarven-axe", on="gloin")
    plate = t.put("citadel-plate", on="damrod")
    t.hand("sterner-than-steel")
    t.attacked("snaga", "damrod", "sterner-than-steel", shadow="plains-of-rohan")
    assert (t["damrod"].damage, plate.exhausted) == (2, True)


@covers("desperate-defense")
def test_desperate_defense_readies_a_sentinel_who_is_not_hurt():
    for enemy, damage in (("snaga", 0), ("morgul-wraith", 1)):
        t = fight("theoden", enemy=enemy)
        t.hand("desperate-defense")
        t.attacked(enemy, "theoden", "desperate-defense")
        assert (t["theoden"].damage, t["theoden"].exhausted) == (damage, bool(damage))


def test_desperate_defense_readies_him_if_the_attacker_dies_first():
    for picks in (("use", "desperate-defense"), ("desperate-defense", "use")):
        t = fight()
        t["snaga"].damage = 2
        t.hand("desperate-defense")
        spearman = t.put("gondorian-spearman")
        t.attacked("snaga", spearman, *picks)
        assert ("snaga" in t, spearman.exhausted) == (False, False)


@covers("captains-of-the-west")
def test_noble_captains_quest_without_exhausting():
    t = table().at("quest-begins").play("captains-of-the-west").commit("gloin", "damrod")
    after = [(t.value(it, "willpower"), t[it].exhausted) for it in ("gloin", "damrod")]
    assert after == [(3, False), (2, True)]


@covers("raise-the-shire")
def test_raise_the_shire_searches_deeper_against_the_unaware():
    for threat, found in ((25, ["wandering-took"]), (44, [])):
        t = table().at_threat(threat)
        t.hand("raise-the-shire")
        t.deck("cram " * 5 + "wandering-took")
        t.engage("snaga", "raise-the-shire", *found)
        assert ("wandering-took" in t, t.asking) == (bool(found), IDLE)
        assert t.end_round().names("hand") == found
