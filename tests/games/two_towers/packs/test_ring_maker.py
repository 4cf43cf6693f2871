"""The player cards of The Ring-maker."""

import hornburg
from hornburg.games.two_towers import orders
from hornburg.games.two_towers.rules import rounds
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.state import Lasting
from tests.games.two_towers.kit import P1, P2, Table, covers, fight, table
from tests.games.two_towers.packs.looking import GUARD, hosts, is_quiet


@covers("keys-of-orthanc")
def test_the_keys_profit_from_any_doomed():
    t = table()
    t.put("keys-of-orthanc", on="gloin")
    assert t.do(do.raise_threat(1)).asking == "test.idle"
    assert t.reveal("creeping-marshes", "use").pools("gloin") == [6]


@covers("deep-knowledge")
def test_deep_knowledge_dooms_everyone():
    t = table("damrod", "gloin").play("deep-knowledge")
    assert [(t.threat(it), len(t.names("hand", it))) for it in (P1, P2)] == [(27, 2)] * 2


@covers("greyflood-wanderer")
def test_the_wanderer_explores_only_if_doomed():
    t = table()
    t.put("eastemnet")
    assert (t.play("greyflood-wanderer", "option:1").offers("use"), t.threat()) == (False, 25)
    assert (
        t.fund().play("greyflood-wanderer", "Doomed 2", "use")["eastemnet"].progress,
        t.threat(),
    ) == (1, 27)


@covers("haldir-of-lorien-lore-hero")
def test_haldir_shoots_unless_you_engaged_this_round():
    t = table("haldir-of-lorien-lore-hero", phase="combat")
    far = t.put("snaga")
    assert not t.engage("uruk-hai-fighter").can_use("haldir-of-lorien-lore-hero")
    assert t.end_round().use("haldir-of-lorien-lore-hero")[far].damage == 2


@covers("o-lorien")
def test_o_lorien_cheapens_one_silvan_to_a_minimum():
    t = table()
    t.use(t.put("o-lorien", on="gloin"))
    assert [t.cost(it) for it in ("silverlode-archer", "henamarth-riversong", "beorn")] == [2, 1, 6]
    assert t.play("silverlode-archer").cost("silverlode-archer") == 3


@covers("follow-me")
def test_follow_me_takes_the_token_and_the_fellowship_hero():
    t = table("eowyn", "gloin").play("follow-me", seat=P2)
    assert (t.game.first, t["aragorn-fellowship"].holder, len(t.names("hand", P2))) == (P2, P2, 1)


@covers("ride-them-down")
def test_progress_rides_an_enemy_down_after_the_active_location():
    t = table(phase="quest")
    t.put("snaga")
    t.put("plains-of-rohan", "active", progress=3)
    t.play("ride-them-down").quest_with("gimli-hero gloin")
    assert (t["snaga"].damage, t.quest.progress, t.names("active")) == (2, 0, [])


@covers("treebeard-neutral-ally")
def test_treebeard_saves_up_for_ents():
    t = Table("gloin")
    t.put("treebeard-neutral-ally", resources=3)
    t.phase("resource").game.phase = "planning"
    assert t.play("quickbeam", "pass").pools("treebeard-neutral-ally") == [2]
    assert not t.use("treebeard-neutral-ally")["quickbeam"].exhausted


@covers("eomer-tactics-hero")
def test_eomer_avenges_one_loss_a_round():
    t = table("eomer-tactics-hero")
    t.hurt(t.put(GUARD), 2, "use").end_phase()
    assert is_quiet(t.hurt(t.put(GUARD), 2)) and t.value("eomer-tactics-hero", "attack") == 5


@covers("celeborn")
def test_celeborn_welcomes_any_players_silvan_allies():
    t = table("celeborn", "gloin")
    assert is_quiet(t.play(GUARD))
    assert t.play("silverlode-archer", "use", seat=P2).end_phase().stats("silverlode-archer") == (
        2,
        3,
        1,
    )
    assert t.end_round().stats("silverlode-archer") == (1, 2, 0)


@covers("idraen")
def test_idraen_readies_when_a_location_is_explored():
    t = table("idraen").commit("idraen")
    assert not t.do(do.progress(t.put("plains-of-rohan").uid, 4), picks=["use"])["idraen"].exhausted


@covers("mablung-tactics-hero")
def test_mablung_is_paid_once_a_phase_for_a_real_engagement():
    t = table("mablung-tactics-hero", "gloin")
    t.game.lasting.append(Lasting("considered_engaged", 1, "round", card=t.put("saruman").uid))
    assert is_quiet(t.engage("snaga", seat=P2))
    assert t.engage("snaga", "use").pools("mablung-tactics-hero") == [6] and is_quiet(
        t.engage("snaga")
    )


@covers("galadriel-spirit-hero")
def test_galadriel_counsels_and_speeds_new_allies():
    lady = "galadriel-spirit-hero"
    t = table(f"{lady} gloin", "eowyn")
    assert all(t.has(lady, f"cannot_{it}") for it in ("quest", "attack", "defend"))
    t.use(lady, P2).do(do.ready(lady))
    assert (t.threat(P2), t.names("hand", P2), t.can_use(lady)) == (24, [GUARD], False)
    assert not t.play(GUARD).commit(GUARD)[GUARD].exhausted
    assert t.end_phase().end_round().commit(GUARD)[GUARD].exhausted
    t.game.deck(P1)[:] = []
    assert t.use(lady, P1).threat() == 24


@covers("erkenbrand")
def test_erkenbrand_bleeds_to_cancel_a_shadow_only_while_defending():
    t = fight("erkenbrand gimli-hero")
    assert t.attacked("snaga", "erkenbrand", "use", shadow="oliphaunt")["erkenbrand"].damage == 1
    assert is_quiet(t.attacked("snaga", "gimli-hero", shadow="oliphaunt"))


@covers("orthanc-guard", "isengard-messenger")
def test_isengard_thrives_on_doom():
    t = table()
    guard, messenger = t.put("orthanc-guard", exhausted=True), t.put("isengard-messenger")
    assert is_quiet(t.do(do.raise_threat(1)))
    t.do(do.doomed(1), picks=[guard, messenger]).do(do.doomed(1), picks=[messenger])
    assert (guard.exhausted, t.value(messenger, "willpower")) == (False, 3) and is_quiet(
        t.do(do.doomed(1))
    )


@covers("westfold-outrider")
def test_the_outrider_draws_an_enemy_to_you():
    t = fight("gloin", "eowyn")
    assert not t.can_use(t.put("westfold-outrider"))
    far = t.put("wild-hillman", "engaged", P2)
    assert (t.use("westfold-outrider").names("discard"), far.holder) == (["westfold-outrider"], P1)


@covers("westfold-horse-breeder", "galadhrim-minstrel")
def test_the_breeder_searches_ten_cards_and_the_minstrel_five():
    t = table()
    t.deck("cram " * 9 + "arod snowmane")
    assert t.play("westfold-horse-breeder", "use").labels == ["Arod", "None"]
    t.pick("arod").deck("cram " * 4 + "feint sneak-attack")
    assert t.play("galadhrim-minstrel", "use").labels == ["Feint", "None"]
    assert t.pick("feint").names("hand") == ["arod", "feint"]


@covers("naith-guide")
def test_the_naith_guide_spares_a_hero_for_the_round():
    t = table().play("naith-guide", "use", "dunhere").end_phase().commit("dunhere", "gloin")
    assert (t["dunhere"].exhausted, t["gloin"].exhausted) == (False, True)


@covers("blue-mountain-trader")
def test_the_trader_is_paid_for_or_lost():
    t = table("dunhere", "gloin")
    trader = t.put("blue-mountain-trader")
    assert t.use(trader).game.to_act == P2
    t.pick("Pay 1", "dunhere")
    assert (trader.holder, t.pools("dunhere gloin"), t.can_use(trader, P2)) == (P2, [6, 4], False)
    assert t.end_round().fund(0).use(trader, seat=P2).names("discard") == ["blue-mountain-trader"]


@covers("ithilien-lookout", "celduin-traveler")
def test_each_scout_may_discard_its_own_kind_of_card():
    for ally, kind, other in (
        ("ithilien-lookout", "snaga", "eastemnet"),
        ("celduin-traveler", "eastemnet", "snaga"),
    ):
        t = table().at_threat(20)
        t.encounters(f"{kind} {other}")
        assert t.play(ally, "use", "Leave").names("encounter-discard") == []
        assert t.play(ally, "use", "Discard it").names("encounter-discard") == [kind]
        assert t.play(ally, "use").asking == "tt.act"


@covers("rumil")
def test_rumil_shoots_with_every_archer_if_played():
    t = table("legolas-hero")
    t.put("snaga", "engaged")
    assert t.play("rumil", "use")["snaga"].damage == 2
    assert is_quiet(t.do(do.to_hand("rumil"), do.put_into_play("hand rumil")))


@covers("herald-of-anorien")
def test_the_herald_musters_a_cheap_ally_for_doom():
    t = table("gloin", "eowyn")
    t.hand("beorn gleowine", P2)
    assert is_quiet(t.play("herald-of-anorien", "option:1"))
    assert not t.play("herald-of-anorien", "Doomed 2", "use", P2).offers("beorn")
    assert (t.pick("gleowine")["gleowine"].holder, t.threat(P2)) == (P2, 27)


@covers("mirkwood-pioneer", "henneth-annun-guard")
def test_the_pioneer_and_the_guard_help_for_a_round_if_doomed():
    t = table()
    t.put("eastemnet")
    t.play("mirkwood-pioneer", "Doomed 1", "use").play(
        "henneth-annun-guard", "Doomed 1", "use", "gloin"
    ).end_phase()
    assert (t.threat(), t.value("gloin", "defense")) == (27, 3)
    assert t.has("eastemnet", "no_threat") and t.has("gloin", "sentinel")


@covers("gwaihir-tactics-ally")
def test_gwaihir_brings_an_eagle_for_the_round():
    t, eagles = table(), "eagles-of-the-misty-mountains"
    t.discards(f"{eagles} beorn")
    assert eagles in t.play("gwaihir-tactics-ally", "use") and t.has(
        "gwaihir-tactics-ally", "no_restricted"
    )
    assert t.end_round().names("hand") == [eagles]


@covers("defender-of-the-naith")
def test_the_defender_readies_when_your_silvan_leaves():
    t = table("gloin", "eowyn")
    defender = t.put("defender-of-the-naith", exhausted=True)
    assert is_quiet(t.hurt(t.put("silverlode-archer", seat=P2), 1))
    assert not t.hurt(t.put("silverlode-archer"), 1, "use")[defender].exhausted


@covers("galadhon-archer", "orophin", "galadriels-handmaiden")
def test_silvans_help_as_they_arrive():
    t = table()
    near, far = t.put("snaga", "engaged"), t.put("snaga")
    t.discards("silverlode-archer beorn")
    for ally in ("galadhon-archer", "orophin", "galadriels-handmaiden"):
        t.play(ally, "use")
    assert (near.damage, far.damage, t.names("hand"), t.threat()) == (
        0,
        1,
        ["silverlode-archer"],
        24,
    )


@covers("wandering-ent", "booming-ent")
def test_ents_are_slow_and_boom_when_hurt():
    t = table().play("wandering-ent").play("booming-ent")
    for attack, ent in enumerate(("wandering-ent", "booming-ent"), 3):
        assert t[ent].exhausted and t.has(ent, "no_restricted")
        assert t.hurt(ent, 1).value("booming-ent", "attack") == attack


@covers("rivendell-scout", "warden-of-helms-deep")
def test_allies_with_only_keywords():
    t = table().at_threat(20).play("rivendell-scout").play("warden-of-helms-deep")
    assert t.pools("gloin") == [2] and t.has("warden-of-helms-deep", "sentinel")


@covers("rohan-warhorse")
def test_the_warhorse_readies_its_rider_after_a_kill():
    t = fight()
    assert hosts(t, "rohan-warhorse") == ["dunhere", "gimli-hero"]
    horse = t.put("rohan-warhorse", on="dunhere")
    assert (
        not t.attack("snaga", "dunhere", "gloin").pick("use")["dunhere"].exhausted
        and horse.exhausted
    )


@covers("silver-lamp")
def test_the_silver_lamp_shows_shadows_while_its_bearer_is_ready():
    for exhausted in (False, True):
        t = fight()
        t.put("silver-lamp", on="dunhere")
        t["dunhere"].exhausted = exhausted
        [shadow] = t.do(do.deal_shadow("snaga"))["snaga"].shadows
        assert (shadow in t.game.known) != exhausted


@covers("firefoot")
def test_firefoot_tramples_on_after_a_lone_attack():
    t = fight("eomer-tactics-hero dunhere")
    second = t.put("dead-things", "engaged")
    t.put("grima", "engaged")
    horse = t.put("firefoot", on="eomer-tactics-hero")
    t.attack("snaga", "eomer-tactics-hero").pick("use")
    assert (second.damage, horse.exhausted) == (5 - 1 - 3, True)
    t = fight()
    t.put("dead-things", "engaged")
    t.put("firefoot", on="dunhere")
    assert t.value("dunhere", "attack") == 3 and is_quiet(t.attack("snaga", "dunhere", "gloin"))


@covers("the-fall-of-gil-galad")
def test_the_fall_of_gil_galad_gives_back_the_heros_threat_cost():
    for hero, cost in (("dunhere", 8), ("mirlonde", 7)):
        t = table(f"{hero} gloin")
        t.put("the-fall-of-gil-galad", on=hero)
        assert (t.hurt(hero, 9, "use").threat(), t.names("victory")) == (
            25 - cost,
            ["the-fall-of-gil-galad"],
        )


@covers("elven-mail", "cloak-of-lorien")
def test_elves_wear_mail_and_cloaks():
    t = table("legolas-hero gloin")
    assert hosts(t, "elven-mail") == hosts(t, "cloak-of-lorien") == ["legolas-hero"]
    t.play("elven-mail").put("cloak-of-lorien", on="legolas-hero")
    assert [t.value("legolas-hero", it) for it in ("hit_points", "defense")] == [6, 2]
    t.put("ithilien-woods", "active")
    assert t.value("legolas-hero", "defense") == 3 and t.has("legolas-hero", "sentinel")
    assert hosts(t, "cloak-of-lorien") == []


@covers("warden-of-arnor")
def test_the_warden_of_arnor_scouts_the_rounds_first_location():
    t = table("idraen gloin").play("warden-of-arnor").commit("idraen")
    t.reveal("wild-hillman").reveal("eastemnet").reveal("plains-of-rohan")
    assert (t["eastemnet"].progress, t["plains-of-rohan"].progress) == (1, 0)
    assert t.end_phase().end_round().reveal("the-wold")["the-wold"].progress == 0


@covers("leaf-brooch")
def test_the_brooch_gives_secrecy_to_one_event_a_round():
    t = table()
    t.put("leaf-brooch", on="damrod")
    assert t.cost("loriens-wealth") == 3 and "damrod" not in hosts(t, "leaf-brooch")
    assert [t.at_threat(20).cost(it) for it in ("loriens-wealth", "grim-resolve", "gleowine")] == [
        2,
        5,
        2,
    ]
    assert (t.play("loriens-wealth").pools("damrod"), t.cost("loriens-wealth")) == ([3], 3)


@covers("lembas")
def test_lembas_needs_an_elf_and_restores_any_hero():
    assert not table().can_play("lembas")
    t = (
        table("mirlonde gimli-hero")
        .play("lembas", "gimli-hero")
        .commit("gimli-hero")
        .hurt("gimli-hero", 4)
        .use("lembas")
    )
    assert (t["gimli-hero"].damage, t["gimli-hero"].exhausted, "lembas" in t) == (1, False, False)


@covers("bow-of-the-galadhrim")
def test_the_bow_of_the_galadhrim_is_better_from_afar():
    for seat, dealt in ((P1, 2), (P2, 3)):
        t = table("legolas-hero mirlonde", "gloin", phase="combat")
        assert hosts(t, "bow-of-the-galadhrim") == ["legolas-hero"]
        t.put("bow-of-the-galadhrim", on="legolas-hero")
        assert (
            t.attack(t.put("dead-things", "engaged", seat), "legolas-hero")["dead-things"].damage
            == dealt
        )


@covers("wingfoot")
def test_wingfoot_readies_on_the_named_kind():
    t = table()
    title = t.put("wingfoot", on="damrod")
    assert t.commit("damrod").pick("use", "enemy").reveal("eastemnet")["damrod"].exhausted
    assert (t.reveal("wild-hillman")["damrod"].exhausted, title.exhausted) == (False, True)
    assert t.do(do.exhaust("damrod")).reveal("wild-hillman")["damrod"].exhausted


@covers("defender-of-the-west")
def test_the_defender_of_the_west_guards_the_first_player():
    t = fight("gimli-hero", "gloin")
    t.game.phase = "planning"
    beorn = t.put("beorn", seat=P2)
    t.put(GUARD)
    t.put("smeagol")
    assert t.play("defender-of-the-west")[beorn].holder == P1
    assert t.attacked("snaga", "none").finish().pick(beorn).finish()[beorn].damage == 3
    assert t.do(do.pass_first_player())[beorn].holder == P2


@covers("heir-of-mardil")
def test_the_heir_readies_on_resources_from_a_card():
    t = table().do(do.exhaust("gloin"))
    t.put("heir-of-mardil", on="gloin")
    assert is_quiet(t.do(rounds.collect()))
    assert not t.use(t.put("errand-rider"), "damrod", "gloin", "use")["gloin"].exhausted


@covers("mirror-of-galadriel")
def test_the_mirror_finds_a_card_and_loses_one():
    t = table("galadriel-spirit-hero")
    t.deck("cram " * 9 + "beorn feint")
    assert not t.play("mirror-of-galadriel").use("mirror-of-galadriel").offers("feint")
    assert (t.pick("beorn").names("hand"), t.names("discard")) == ([], ["beorn"])


@covers("nenya")
def test_nenya_lends_willpower_that_is_fixed_when_used():
    lady = "galadriel-spirit-hero"
    t = table(f"{lady} gloin").play("nenya")
    assert t.can_play("gleowine") and not t.can_use("nenya")
    t.game.phase = "quest"
    t.use("nenya", "gloin").do(do.modify(lady, "phase", willpower=2))
    assert (t.value("gloin", "willpower"), t[lady].exhausted, t["nenya"].exhausted) == (
        6,
        True,
        True,
    )


@covers("the-days-rising")
def test_the_days_rising_pays_only_for_no_damage_of_any_kind():
    t = fight("erkenbrand gloin")
    assert hosts(t, "the-days-rising") == ["erkenbrand"]
    t.put("the-days-rising", on="erkenbrand")
    assert is_quiet(t.attacked("snaga", "erkenbrand", "use", shadow="oliphaunt"))
    assert t.do(do.ready("hero")).attacked("snaga", "erkenbrand", "use").pools("erkenbrand") == [6]


@covers("captain-of-gondor")
def test_the_captain_rises_to_an_optional_engagement():
    t = table()
    t.put("captain-of-gondor", on="dunhere")
    assert is_quiet(t.engage("snaga"))
    assert t.engage("snaga", "use", by_choice=True).end_phase().stats("dunhere") == (1, 3, 2)


@covers("legacy-of-numenor", "waters-of-nimrodel")
def test_doom_enriches_and_heals_everyone():
    t = table("gloin damrod", "dunhere").hurt("dunhere", 3).play("legacy-of-numenor")
    assert (t.pools("gloin dunhere aragorn-fellowship"), t.threat(P2)) == ([6, 6, 1], 29)
    assert (t.play("waters-of-nimrodel")["dunhere"].damage, t.threat(P2)) == (0, 32)


@covers("the-wizards-voice")
def test_the_wizards_voice_stays_one_enemy_for_each_player():
    t = fight("gimli-hero", "gloin")
    free, theirs = t.put("wild-hillman", "engaged"), t.put("dead-things", "engaged", P2)
    t.play("the-wizards-voice", "snaga")
    assert t.has("snaga", "spares_player_1") and t.has(theirs, "spares_player_2")
    assert not t.has(free, "spares_player_1") and t.threat(P2) == 28


@covers("power-of-orthanc")
def test_each_player_may_discard_a_condition():
    t = table("dunhere", "gloin")
    for _ in range(3):
        t.put("the-favor-of-the-lady", on="dunhere")
    t.play("power-of-orthanc", "the-favor-of-the-lady")
    assert t.game.to_act == P2 and t.pick("none").value("dunhere", "willpower") == 3


@covers("the-seeing-stone")
def test_the_seeing_stone_finds_printed_doom():
    t = table()
    t.deck("close-call herald-of-anorien deep-knowledge")
    assert sorted(t.play("the-seeing-stone").labels) == ["Close Call", "Deep Knowledge", "None"]
    assert (t.pick("close-call").names("hand"), t.threat()) == (["close-call"], 26)


@covers("swift-and-silent", "noiseless-movement", "courage-awakened")
def test_three_events_come_back_once_a_round_in_secret():
    for event, pick, worked in (
        ("swift-and-silent", "gloin", lambda t: not t["gloin"].exhausted),
        ("noiseless-movement", "snaga", lambda t: t.end_phase().has("snaga", "no_checks")),
        ("courage-awakened", "gloin", lambda t: t.value("gloin", "willpower") == 4),
    ):
        for threat, kept in ((21, []), (20, [event])):
            t = table().at_threat(threat).do(do.exhaust("hero"))
            t.put("snaga")
            t.put("wild-hillman")
            assert t.play(event, pick).names("hand") == kept and worked(t)
        assert t.use(event, "card").names("discard") == [event]


@covers("close-call")
def test_a_close_call_trades_damage_for_doom_even_on_beorn():
    t = table("beorn-tactics-hero", "gloin")
    t.hand("close-call")
    assert is_quiet(t.hurt(t.put(GUARD), 1))
    t.hurt("beorn-tactics-hero", 4, "close-call", "Cancel 3")
    assert (t["beorn-tactics-hero"].damage, t.threat(), t.threat(P2)) == (1, 28, 28)


def test_doomed_x_is_no_cost_that_another_sphere_could_pay():
    t = table("dunhere").play("a-good-harvest", "tactics")
    t.hand("close-call")
    assert is_quiet(t.hurt("dunhere", 1))


@covers("the-tree-people")
def test_the_tree_people_swap_a_silvan_once_a_phase():
    t = table()
    t.put("silverlode-archer")
    t.deck("beorn cram cram cram lorien-guide orophin")
    assert not t.play("the-tree-people").offers("orophin")
    assert "lorien-guide" in t.pick("lorien-guide") and t.names("hand") == ["silverlode-archer"]
    assert not t.can_play("the-tree-people") and t.end_phase().can_play("the-tree-people")


@covers("the-white-council")
def test_each_member_of_the_council_takes_a_different_option():
    t = table("gloin", "dunhere", "damrod", "thalin").do(do.exhaust("damrod"))
    t.discards("beorn", "player-4")
    t.play("the-white-council", "Draw", seat=P2)
    assert (t.names("hand"), t.pools("dunhere"), t["damrod"].exhausted) == (
        [GUARD],
        [5 - 4 + 1],
        False,
    )
    assert "beorn" in t.names("deck", "player-4")


@covers("feigned-voices", "pursuing-the-enemy", "island-amid-perils")
def test_silvans_slip_back_into_the_hand():
    t = fight()
    for event in ("feigned-voices", "pursuing-the-enemy", "island-amid-perils"):
        assert not t.can_play(event)
        t.put("silverlode-archer")
        t.play(event)
    assert (t.has("snaga", "spares_player_1"), t["snaga"].damage, t.threat()) == (True, 1, 22)
    assert t.names("hand") == ["silverlode-archer"] * 3


@covers("message-from-elrond")
def test_a_message_lends_a_card_for_the_round():
    for fate, pile in (
        ((), "deck"),
        ((do.put_into_play("hand beorn"),), "deck"),
        ((do.discard("hand beorn"),), "discard"),
    ):
        t = table("damrod", "thalin")
        assert not t.can_play("message-from-elrond")
        t.hand("beorn")
        assert t.play("message-from-elrond", "beorn").names("hand", P2) == ["beorn"]
        assert "beorn" in t.do(*fate, seat=P2).end_round().names(pile)


@covers("free-to-choose")
def test_free_to_choose_undoes_only_an_encounter_cards_rise():
    t = table()
    t.hand("free-to-choose")
    assert is_quiet(t.play("deep-knowledge")) and is_quiet(t.do(rounds.refresh()))
    assert t.reveal("creeping-marshes", "free-to-choose").threat() == 28


@covers("tighten-our-belts")
def test_thrifty_heroes_are_rewarded_once_a_round():
    t = table("gloin damrod", "theodred")
    [event] = t.hand("tighten-our-belts")
    t.play(GUARD).game.phase = "refresh"
    assert t.use(event, P1).pools("gloin damrod theodred") == [3, 6, 5]
    assert not t.can_play("tighten-our-belts", P2)


@covers("charge-of-the-rohirrim")
def test_only_mounted_rohirrim_charge():
    t = table("dunhere theodred gimli-hero")
    t.put("rohan-warhorse", on="dunhere")
    t.put("rohan-warhorse", on="gimli-hero")
    t.play("charge-of-the-rohirrim")
    assert [t.value(it, "attack") for it in ("dunhere", "theodred", "gimli-hero")] == [5, 2, 2]


@covers("shadows-give-way")
def test_shadows_give_way_to_three_pools():
    assert not fight().do(do.deal_shadow("snaga")).can_play("shadows-give-way")
    t = fight("dunhere eleanor theoden")
    t.put("wild-hillman", "engaged")
    t.do(*[do.deal_shadow("enemy")] * 2).play("shadows-give-way")
    assert (len(t.names("encounter-discard")), t.pools("dunhere eleanor theoden")) == (4, [4, 4, 4])


@covers("dont-be-hasty")
def test_a_quester_steps_back_before_the_card_resolves():
    t = table().commit("dunhere", "damrod")
    t.hand("dont-be-hasty")
    t.reveal("rest-by-night", "dont-be-hasty", "dunhere", "damage")
    assert (t["dunhere"].exhausted, t["dunhere"].damage, t["damrod"].damage) == (False, 0, 1)


def test_a_game_saved_in_the_middle_of_an_answer_to_a_reveal_loads():
    t = table().commit("dunhere", "damrod")
    t.hand("dont-be-hasty")
    t.reveal("eastemnet", "dont-be-hasty")
    assert t.asking == "tt.card" and hornburg.load(hornburg.save(t.game)) == t.game


def test_haldir_reaches_an_immune_enemy_only_if_it_is_engaged():
    haldir = "haldir-of-lorien-lore-hero"
    t = table("gloin", haldir, phase="combat")
    t.put("saruman")
    assert not t.can_use(haldir, P2)
    gollum = t.put("gollum", "engaged")
    dealt = t.value(haldir, "attack") - t.value(gollum, "defense")
    assert t.use(haldir, seat=P2).finish()[gollum].damage == dealt > 0


def test_shadows_give_way_on_an_immune_enemy():
    t = fight("dunhere eleanor theoden", enemy="gollum", scenario="the-passage-of-the-marshes")
    assert t.do(do.deal_shadow("gollum"))["gollum"].shadows
    assert t.play("shadows-give-way")["gollum"].shadows == ()


def test_the_heir_readies_on_a_resource_that_a_card_lets_him_collect():
    t = table().do(do.exhaust("gloin"))
    t.put("heir-of-mardil", on="gloin")
    t.put("resourceful", on="gloin")
    assert not t.do(rounds.collect(), picks=["use"])["gloin"].exhausted


def test_the_council_does_not_meet_if_nobody_could_take_an_option():
    t = table(scenario="the-road-to-isengard")
    assert not t.can_play("the-white-council")
    assert t.do(do.exhaust("gloin")).can_play("the-white-council")


def test_play_stops_for_haldir_when_no_enemy_is_engaged():
    t = table("haldir-of-lorien-lore-hero")
    t.put("snaga")
    t.at("enemies-done").open()
    assert orders.stops_for(t.game, t.game.answers()[1])


def test_the_first_player_picks_which_of_two_enemies_is_ridden_down():
    for picked, damage in (("snaga", [2, 0]), ("wolf-of-isengard", [0, 2])):
        t = table("gimli-hero gloin eowyn", "dunhere", phase="quest")
        enemies = [t.put("snaga"), t.put("wolf-of-isengard")]
        t.play("ride-them-down", "snaga").play("ride-them-down", "wolf-of-isengard", seat=P2)
        t.do(do.modify("enemy", "phase", no_threat=1))
        assert t.quest_with("gloin").game.to_act == P1
        t.pick(picked)
        assert ([it.damage for it in enemies], t.quest.progress) == (damage, 0)


def test_a_close_call_may_be_more_doomed_than_the_damage_needs():
    t = table("gimli-hero", "gloin").at_threat(30)
    t.hand("close-call")
    t.hurt("gimli-hero", 1, "close-call", "higher X")
    assert t.labels == [str(it) for it in range(2, 26)]
    t.pick("number:10")
    assert (t["gimli-hero"].damage, t.threat(), t.threat(P2)) == (0, 40, 35)
