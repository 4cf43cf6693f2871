"""Positions in which the computer has to look past the step in hand."""

import hornburg
from hornburg.games.two_towers.opponent.deciding import decide
from hornburg.games.two_towers.opponent.outlook import Outlook
from hornburg.games.two_towers.rules import rounds
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.playing import window
from tests.games.two_towers.kit import P1, Table
from tests.games.two_towers.test_opponent import (
    ENTS,
    GUARD,
    KING,
    STRONG,
    advice,
    after_staging,
    plays_on,
)

CROSS_ROADS = "journey-to-the-cross-roads"


def staged(t, name):
    t.encounters(name)
    return t.do(do.reveal(), window("staged"), rounds.resolve_quest())


def all_in(t):
    return t.commit(*(it for it in t.game.board.values() if it.zone == "area"))


def willpower(t):
    plays_on(t.do(rounds.ask_commit(P1, ())))
    return sum(t.value(it, "willpower") for it in t.game.board.values() if it.committed)


# Wasted cards and resources


def test_gleowine_draws_while_the_card_can_still_be_played():
    t = Table(ENTS).fund(1)
    t.put("gleowine")
    t.deck("quickbeam " * 30)
    assert "quickbeam" in plays_on(t.open())


def test_a_wounded_table_buys_the_healer_first():
    t = Table(ENTS)
    t["treebeard"].resources = t["treebeard"].damage = t["aragorn-fellowship"].damage = 3
    t.hand("quickbeam daughter-of-the-nimrodel")
    assert "daughter-of-the-nimrodel" in plays_on(t.open())


def test_healing_is_not_spent_on_a_scratch_until_the_enemies_have_struck():
    t = Table(ENTS, phase="quest")
    t.put("self-preservation", on="treebeard")
    t["treebeard"].damage = 1
    assert plays_on(t.do(window("quest-begins")))["treebeard"].damage == 1
    t.game.phase = "combat"
    assert plays_on(t.do(rounds.enemies_done(), window("enemies-done")))["treebeard"].damage == 0


def test_the_elf_stone_waits_while_no_more_allies_may_enter():
    t = Table(ENTS, scenario="shelobs-lair", stage=2).fund(1)
    t.put("the-under-way", "active")
    t.hand("elf-stone beorn")
    assert "Elf-stone" in advice(t.open())
    t.game.players[P1].allies = 1
    assert advice(t.open()) == "End planning"


def test_anborn_does_not_shoot_at_armour():
    t = Table(KING, phase="quest")
    t.put("anborn")
    assert advice(staged(t, "ugluk")) == "No response"


def test_gandalf_lowers_a_high_threat_rather_than_add_to_a_full_hand():
    t = Table(KING, scenario="the-passage-of-the-marshes", stage=2).fund()
    t.game.turn, t.game.players[P1].threat = 5, 43
    t.hand("hasty-stroke a-test-of-will dwarven-tomb ever-vigilant grim-resolve " * 2)
    assert advice(t.play("gandalf-ally", "use")) == "Reduce your threat by 5"


# Questing


def test_grim_resolve_in_hand_lets_everyone_quest():
    t = Table(KING, phase="quest").fund(3)
    t["aragorn-fellowship"].resources = 0
    for name in ("ugluks-uruk-hai", "uruk-hai-fighter", "snaga"):
        t.put(name, "engaged")
    t.put("banks-of-entwash")
    t.put("banks-of-entwash")
    t.hand("grim-resolve")
    assert willpower(t) == 9


def test_a_feint_in_hand_frees_a_defender_for_the_quest():
    def committed(hand):
        t = Table(ENTS, phase="quest")
        t["merry"].resources = 1
        t.put("dead-things", "engaged")
        t.put("banks-of-entwash")
        t.hand(hand)
        return willpower(t)

    assert committed("feint") > committed("beorn")


def test_treebeard_does_not_bleed_his_way_into_a_fight_with_ugluk():
    t = Table(ENTS)
    t.put("ugluk")
    t.game.turn, t.quest.progress, t["treebeard"].damage = 5, 13, 1
    after_staging(t, "treebeard", "merry", "pippin", "aragorn-fellowship")
    assert plays_on(t)["treebeard"].damage == 1


def test_a_stage_of_helms_deep_that_must_fall_is_not_taken_for_the_last():
    t = Table(ENTS, scenario="helms-deep", stage=3, phase="quest")
    t.quest.progress = 7
    for name in ("isengard-uruk", "soldier-of-isengard"):
        t.put("deeping-wall")
        t.put("deeping-wall")
        t.put(name, "engaged")
    assert willpower(t) == 0


# Treacheries


def test_the_chase_takes_wounds_rather_than_rest_by_night():
    t = Table(ENTS)
    t.game.turn, t.game.pursuit = 3, 15
    for name in ("quickbeam", "mablung", "henamarth-riversong"):
        t.put(name)
    assert advice(staged(all_in(t), "rest-by-night")).startswith("Deal 1 damage")


def test_a_barrier_is_cancelled_only_if_it_would_waste_a_great_quest():
    t = Table(KING).fund(1)
    t.game.turn = 3
    t.hand("a-test-of-will")
    assert advice(staged(t.commit("sam-gamgee"), "unseen-barrier")) == "No response"
    t = Table(KING).fund(1)
    t.game.turn = 3
    t.put("gandalf-ally")
    t.hand("a-test-of-will")
    assert advice(staged(all_in(t), "unseen-barrier")).startswith("Play A Test of Will")


def test_arrows_are_cancelled_when_they_would_kill():
    t = Table(KING, scenario=CROSS_ROADS, phase="quest").fund(1)
    t.put("oliphaunt")
    for name in (*KING.split(), "frodo-land-of-shadow"):
        t[name].damage = t.value(name, "hit_points") - 1
    t.hand("a-test-of-will")
    assert advice(staged(t, "arrows-thick-in-the-air")).startswith("Play A Test of Will")


# Travel and combat


def test_the_plains_are_crossed_before_they_grow():
    t = Table()
    t.game.turn = 3
    t.quest.progress = 13
    t.put("plains-of-rohan")
    assert advice(t.phase("travel")) == "Plains of Rohan"


def test_the_southward_road_is_not_taken_with_nobody_left_to_fight():
    t = Table("merry pippin", scenario=CROSS_ROADS)
    t.put("the-cross-roads")
    t.quest.progress = 20
    t.pile("under:the-cross-roads", "haradrim-soldier " * 3)
    t.pile("under:the-black-gate", "oliphaunt " * 3)
    t.put("southward-road")
    assert advice(all_in(t).phase("travel")) == "Stay here"


def test_the_foothills_catch_the_enemy_that_would_lose_the_game():
    t = Table(ENTS, scenario=CROSS_ROADS)
    t.pile("under:the-black-gate", "oliphaunt " * 3)
    for name in ("haradrim-soldier", "haradrim-archer", "foothills-of-ephel-duath"):
        t.put(name)
    all_in(t)
    assert advice(t.phase("travel")).startswith("Foothills")


def test_gandalf_is_sneaked_in_before_the_black_gate_ends_the_game():
    t = Table(KING, scenario=CROSS_ROADS)
    t["sam-gamgee"].resources = 1
    t.pile("under:the-black-gate", "oliphaunt " * 3)
    t.put("man-of-harad")
    t.hand("sneak-attack gandalf-ally")
    assert "man-of-harad" not in plays_on(t.open())


def test_heroes_wear_ugluk_down_before_they_kill_his_guard():
    t = Table(KING, stage=2, phase="combat")
    t.put(GUARD)
    t.put("ugluk", "engaged")
    t.put("uruk-hai-fighter", "engaged")
    assert plays_on(t.do(rounds.enemies_done(), rounds.player_attacks(P1)))["ugluk"].damage >= 4


# What only playing a card shows, and what lies beyond the round


def test_a_shadow_that_lets_an_enemy_escape_is_not_taken_for_free():
    t = Table(ENTS, scenario=CROSS_ROADS, phase="combat")
    t.pile("under:the-cross-roads", "oliphaunt oliphaunt oliphaunt haradrim-soldier")
    t.put("beorn")
    t.put("man-of-harad", "engaged", attacked=True)
    plays_on(t.attacked("man-of-harad", "treebeard", shadow="arrows-thick-in-the-air"))
    assert "man-of-harad" in t


def test_courage_is_used_before_the_attack_that_needs_it():
    t = Table(ENTS, phase="combat")
    t.put("unexpected-courage", on="treebeard")
    t.put("snaga", "engaged")
    for name in ("treebeard", "pippin", "aragorn-fellowship"):
        t[name].exhausted = True
    t.do(rounds.enemies_done(), window("enemies-done"), rounds.player_attacks(P1))
    assert "snaga" not in plays_on(t)


def test_an_ally_is_not_sneaked_in_for_a_phase_in_which_it_can_do_nothing():
    t = Table(KING, scenario=CROSS_ROADS)
    t["sam-gamgee"].resources = 1
    t.put("haradrim-soldier", "engaged")
    t.put("haradrim-soldier", "engaged")
    t.hand("sneak-attack anborn")
    assert advice(t.open()) == "End planning"


def test_the_walls_defense_is_not_taken_for_lasting_strength():
    t = Table(ENTS, scenario="helms-deep", stage=2, phase="travel")
    t.put("deeping-wall")
    tried = dict(decide(*STRONG.consider(t.phase("travel").game, P1)).tried)
    assert len({it.forces for it in tried.values()}) == 1 < len(tried)


def test_the_ring_bearer_is_not_wounded_on_hit_points_that_are_only_lent():
    t = Table(ENTS, scenario="shelobs-lair", stage=2)
    t.put("ent-draught", on="frodo-land-of-shadow")
    plays_on(t.do(do.assign(3, "your character")))
    assert t["frodo-land-of-shadow"].damage == 0


def test_saruman_is_not_fought_before_the_stage_has_its_progress():
    t = Table(ENTS, scenario="the-road-to-isengard", stage=3)
    t.hand(f"{GUARD} " * 5)
    for name in ("saruman", "orthanc", "beorn", "skinbark", "boromir"):
        t.put(name)
    t.put("sarumans-staff", on="saruman")
    t.quest.progress = 11
    assert advice(t.phase("travel")) == "Stay here"


def test_three_cards_are_kept_for_shaking_off_the_nazgul():
    def played(wraith):
        t = Table(ENTS, scenario="shelobs-lair").fund(1)
        t.put("smeagols-secret-way", "active")
        if wraith:
            t.put("morgul-wraith")
        t.hand("henamarth-riversong feint quick-strike")
        return "henamarth-riversong" in plays_on(t.open())

    assert played(wraith=False) and not played(wraith=True)


def test_an_ally_is_worth_buying_for_later_rounds_though_it_is_no_use_in_this_one():
    t = Table(ENTS, scenario="helms-deep").fund(3)
    t.hand("skinbark")
    assert "skinbark" in plays_on(t.open())


# Hints and the deadline


def hint(t):
    return STRONG.advise(t.game).why


def test_a_hint_names_what_decided():
    t = Table(KING, scenario="the-passage-of-the-marshes", stage=2).fund()
    t.game.turn, t.game.players[P1].threat = 5, 47
    assert hint(t.play("gandalf-ally", "use")).endswith("leaves threat lower.")
    t = Table(ENTS, scenario="helms-deep").fund(3)
    t.hand("skinbark")
    assert hint(t.open()) == (
        "Compared with “End planning”, this leaves stronger forces for the rounds to come."
    )


def test_a_deadline_that_has_passed_leaves_few_trials(monkeypatch):
    t = Table(ENTS, KING).fund()
    t.hand("quickbeam mablung boromir ent-draught dagger-of-westernesse self-preservation")
    game, judged, verdict = t.open().game, [], Outlook.verdict
    monkeypatch.setattr(Outlook, "verdict", lambda it: judged.append(1) or verdict(it))
    assert STRONG.pick(game, seconds=-1) in game.offer()
    hurried = len(judged)
    STRONG.pick(game)
    assert hurried <= 2 and len(judged) > 15


def test_the_chance_of_winning_is_the_same_for_every_seat_and_falls_with_threat():
    game = Table.started("helms-deep", players=4).game
    (chance,) = {hornburg.win_chance(game, it) for it in game.seats}
    game.players[P1].threat = 48
    assert 0 < hornburg.win_chance(game, P1) < chance < 1


# Silly engagements


def test_an_enemy_that_nobody_is_ready_to_hurt_is_not_engaged_by_choice():
    t = Table(KING, scenario="the-passage-of-the-marshes", stage=2)
    t.game.players[P1].threat = 31
    t.put("snowbourn-scout")
    for name in ("morgul-wraith", "dead-things"):
        t.put(name)
    t.commit("faramir-hero", "theoden", "frodo-land-of-shadow")
    t["sam-gamgee"].damage = 1
    assert advice(t.phase("encounter")) == "Engage nobody"


def test_shelob_is_engaged_once_she_can_be_hurt_and_withstood():
    t = Table(ENTS, scenario="shelobs-lair", stage=3)
    t.put("shelob", resources=1)
    for name in ("skinbark", "legolas-ally"):
        t.put(name)
    assert advice(t.phase("encounter")) == "Shelob"


# Plans


def test_a_draw_is_priced_the_same_whatever_lies_on_top_of_the_deck():
    t = Table(ENTS).fund(1)
    t.put("gleowine")
    t.deck("quickbeam " * 10 + "feint " * 10)
    game = t.open().game
    players = [hornburg.opponent("strong", seed) for seed in range(5)]
    assert len({decide(*it.consider(game, P1)).tried for it in players}) == 1


def test_less_is_committed_while_the_ring_can_make_up_the_difference():
    def committed(resources):
        t = Table(KING, scenario="the-passage-of-the-marshes", stage=2, phase="quest")
        t["frodo-land-of-shadow"].resources = resources
        for name in ("smeagol", "haunted-mere", "gamling", "hama"):
            t.put(name)
        t.put("dead-things", "engaged")
        t.do(rounds.ask_commit(P1, ()))
        why = STRONG.advise(t.game).why
        plays_on(t)
        return t.game.view(P1)["table"]["questing"]["willpower"], why

    (with_it, why), (without, _) = committed(3), committed(0)
    assert with_it < without and "2 more can be bought after staging" in why


def test_the_pony_does_not_defend_while_hobbits_live_by_him():
    t = Table(ENTS, KING, phase="combat")
    t.put("bill-the-pony")
    t.put("quickbeam")
    t["merry"].damage = t["pippin"].damage = 2
    t["treebeard"].exhausted = t["aragorn-fellowship"].exhausted = True
    t.put("dead-things", "engaged", attacked=True)
    assert "merry" in plays_on(t.attacked("dead-things"))


def test_a_passing_bonus_does_not_make_an_enemy_look_easier_for_later_rounds():
    t = Table(ENTS, phase="combat").fund(1)
    t.put("morgul-wraith", "engaged", attacked=True)
    for name in ("merry", "pippin", "aragorn-fellowship"):
        t[name].exhausted = True
    t["aragorn-fellowship"].resources = 0
    t.hand("halfling-determination")
    assert plays_on(t.attacked("morgul-wraith", "treebeard")).names("hand")


def test_an_orc_is_cut_down_in_the_chase_while_aragorn_has_the_means():
    t = Table("treebeard pippin", phase="combat")
    t["aragorn-fellowship"].resources = 5
    t.put("quickbeam")
    t.put("uruk-hai-fighter", "engaged", attacked=True)
    for name in ("treebeard", "pippin", "aragorn-fellowship"):
        t[name].exhausted = True
    t.do(rounds.enemies_done(), window("enemies-done"), rounds.player_attacks(P1))
    assert "uruk-hai-fighter" not in plays_on(t)


def test_the_entmoot_goes_on_for_an_ent_who_is_all_but_roused():
    def at_the_rounds_end(tokens):
        t = Table(ENTS, scenario="the-road-to-isengard")
        t.quest.resources = 6
        t.put("ent-of-fangorn", "staging", holder="", resources=tokens)
        return hint(t.happen("round-ends"))

    assert "all but roused" in at_the_rounds_end(2)
    assert "would cost more" in at_the_rounds_end(1)


def test_smeagol_is_kept_ready_for_the_secret_way_once_the_company_has_mustered():
    t = Table(ENTS, scenario="shelobs-lair", phase="quest")
    t.game.turn = 6
    for name in ("smeagol", "smeagols-secret-way", "den-of-night", "the-under-way"):
        t.put(name)
    t.hand("feint")
    assert not plays_on(t.do(rounds.ask_commit(P1, ())))["smeagol"].committed


def test_aragorn_readies_beravor_for_her_cards_and_the_hint_says_so():
    t = Table("eowyn beravor", phase="combat")
    t["aragorn-fellowship"].resources, t["beravor"].exhausted = 6, True
    t.deck("northern-tracker lorien-guide " * 10)
    t.do(rounds.enemies_done(), window("enemies-done"))
    assert "this and then Beravor" in hint(t)
    assert len(plays_on(t).names("hand")) == 2
