"""The computer. Most of these positions are silly moves that it once made."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import hornburg
from hornburg.games.two_towers.opponent.combat_model import Body, Fighter, Foe, Means, fight
from hornburg.games.two_towers.rules import combat, rounds
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.playing import window
from tests.games.two_towers.kit import BLANK, P1, P2, Table
from tests.games.two_towers.soak import all_cards, random_decks

GUARD = "guard-of-the-citadel"
ENTS, KING = "treebeard merry pippin", "faramir-hero theoden sam-gamgee"
SCENARIOS = hornburg.catalog()["two-towers"]
STRONG = hornburg.opponent("strong", seed=1)


def advice(t):
    choice = STRONG.pick(t.game)
    return next(it.label for it in t.game.choices() if it.id == choice)


def plays_on(t, until="test.idle"):
    while t.asking not in (until, "test.idle", None):
        t.game.choose(STRONG.pick(t.game))
    return t


def after_staging(t, *questers):
    t.commit(*questers)
    return t.do(window("staged"), rounds.resolve_quest())


# Planning


def test_a_captive_is_given_no_weapon():
    t = Table("treebeard merry").fund(1)
    t.put("to-isengard", "staging")
    t.put("faramir-hero", "captive", on="to-isengard", holder="")
    t.hand("dagger-of-westernesse")
    assert t[plays_on(t.open())["dagger-of-westernesse"].host].zone == "area"


def test_the_steward_comes_first_and_pays_for_the_rest():
    t = Table(KING).fund(1)
    t.hand(f"{GUARD} steward-of-gondor")
    assert {"steward-of-gondor", GUARD} <= {
        it.name for it in plays_on(t.open()).game.board.values()
    }


def test_snowmane_fits_beside_two_weapons_on_theoden():
    t = Table(KING).fund(1)
    t.put("herugrim", on="theoden")
    t.put("celebrians-stone", on="theoden")
    t.hand("snowmane")
    assert "snowmane" in plays_on(t.open())


def test_gandalf_waits_for_the_sneak_attack():
    t = Table(KING).fund(2)
    t.hand("gandalf-ally sneak-attack")
    assert advice(t.open()) == "End planning"
    t.game.phase = "quest"
    assert advice(t.do(window("quest-begins"), rounds.in_player_order("commit"))).startswith("Play")


# Questing


def test_someone_stays_home_to_meet_an_engaged_enemy():
    t = Table(ENTS, phase="quest")
    t.put("dead-things", "engaged")
    plays_on(t.do(rounds.ask_commit(P1, ())))
    assert t["pippin"].committed and not t["treebeard"].committed


def test_the_last_point_of_a_stage_is_not_put_off_for_fear_of_the_next():
    t = Table(ENTS, phase="quest")
    t.game.turn, t.quest.progress = 6, 19
    plays_on(t.do(rounds.ask_commit(P1, ())))
    assert sum(t.value(it, "willpower") for it in t.game.board.values() if it.committed) >= 4


def test_treebeard_does_not_bleed_for_progress_that_cannot_be_placed():
    t = Table(ENTS).reveal("unseen-barrier")
    assert plays_on(after_staging(t, "treebeard", "pippin"))["treebeard"].damage == 0


def test_treebeard_bleeds_to_keep_smeagol_from_turning():
    t = Table(ENTS, scenario="the-passage-of-the-marshes", stage=2)
    t.put("smeagol")
    t.put("evil-smelling-fens")
    assert "smeagol" in plays_on(after_staging(t, "treebeard"))


def test_willpower_is_not_bought_in_the_middle_of_an_attack():
    t = Table(ENTS, phase="quest")
    t.put("protector-of-lorien", on="treebeard")
    t.put("beorn")
    t.put("snaga", "engaged")
    t.hand("quickbeam")
    t.commit("treebeard").encounters(BLANK)
    plays_on(t.do(combat.enemy_attack(t["snaga"].uid, P1, 1), rounds.resolve_quest()))
    assert t.names("hand") == ["quickbeam"]


def test_smeagol_stays_ready_when_only_he_knows_the_way():
    t = Table(ENTS, scenario="shelobs-lair", stage=2, phase="quest")
    t.put("smeagol")
    t.put("deep-dark-passage")
    t.put("faramir-ally")
    t.put("galadriel")
    assert not plays_on(t.do(rounds.ask_commit(P1, ())))["smeagol"].committed


def test_a_cancel_is_kept_for_a_card_that_matters():
    t = Table(KING).fund(1)
    t.hand("a-test-of-will")
    assert advice(t.reveal("strange-weariness")) == "No response"
    t = Table(KING, scenario="shelobs-lair", stage=2).fund(1)
    t.hand("a-test-of-will")
    assert advice(t.reveal("shelobs-poison")).startswith("Play A Test of Will")


# Travel and each scenario's demands


def test_nobody_goes_underground_before_the_secret_way():
    t = Table(scenario="shelobs-lair")
    t.put("the-under-way")
    assert advice(t.phase("travel")) == "Stay here"


def test_the_chase_does_not_stop_for_the_banks_of_entwash():
    t = Table()
    t.quest.progress = 14
    t.put("banks-of-entwash")
    assert advice(t.phase("travel")) == "Stay here"


def test_orthanc_waits_until_the_stage_has_its_progress():
    t = Table(scenario="the-road-to-isengard", stage=3)
    t.hand(f"{GUARD} " * 5)
    t.put("saruman")
    t.put("sarumans-staff", on="saruman")
    t.put("orthanc")
    assert advice(t.phase("travel")) == "Stay here"
    t.quest.progress = 15
    assert advice(t.phase("travel")) == "Orthanc"


def test_the_last_card_is_not_played_before_saruman():
    t = Table(ENTS, scenario="the-road-to-isengard", stage=3).fund()
    t.hand("quickbeam")
    assert advice(t.open()) == "End planning"


def test_shelob_is_wounded_before_the_cleft_and_never_at_stage_two():
    t = Table(scenario="shelobs-lair", stage=3)
    t.put("shelob")
    t.put("cleft-of-cirith-ungol")
    assert advice(t.phase("travel")) == "Stay here"
    t["shelob"].damage = 8
    assert advice(t.phase("travel")) == "Cleft of Cirith Ungol"
    t = Table(KING, scenario="shelobs-lair", stage=2).fund()
    t.put("shelob")
    assert plays_on(t.play("gandalf-ally"), until="tt.act")["shelob"].damage == 0


def test_shelob_is_not_fed_while_someone_can_stand_up_to_her():
    t = Table(ENTS, scenario="shelobs-lair", stage=2, phase="quest")
    t.put("shelob")
    assert advice(t.happen("quest-begins")) == "Shelob attacks you"


def test_two_sinking_mires_are_not_picked_at_the_start():
    t = plays_on(Table.started("the-passage-of-the-marshes", players=2), until="tt.act")
    assert t.names("staging").count("soft-mires") <= 1


def test_henneth_annun_is_no_refuge_from_the_black_gate():
    t = Table(ENTS, scenario="journey-to-the-cross-roads")
    t.pile("under:the-cross-roads", "oliphaunt oliphaunt haradrim-soldier haradrim-archer")
    for name in ("henneth-annun", "beorn", "boromir"):
        t.put(name)
    for _ in range(3):
        t.put("man-of-harad", "engaged")
    assert advice(t.phase("travel")) == "Stay here"


def test_the_last_haradrim_that_the_gate_has_room_for_is_engaged():
    t = Table(ENTS, scenario="journey-to-the-cross-roads")
    t.pile("under:the-black-gate", "oliphaunt oliphaunt oliphaunt")
    t.put("haradrim-archer")
    assert advice(t.phase("encounter")) == "Haradrim Archer"


def test_a_scout_does_not_undermine_helms_deep():
    t = Table(KING, scenario="helms-deep", stage=2).fund()
    t.put("the-hornburg")
    assert advice(t.play("snowbourn-scout")) == "No response"


# Combat


def test_a_partners_sentinel_is_left_to_defend():
    t = Table("merry pippin", KING, phase="combat")
    t["aragorn-fellowship"].exhausted = True
    t.put("snaga", "engaged", attacked=True)
    assert advice(t.attacked("snaga").finish()) == "No defender"
    assert (advice(t.pick("none")), t.game.to_act) == ("Théoden", P2)


def test_a_dagger_is_counted_once_so_both_enemies_fall():
    t = Table("merry pippin", phase="combat", scenario="helms-deep", stage=2)
    t["aragorn-fellowship"].exhausted = True
    t.put("dagger-of-westernesse", on="merry")
    for name in ("boromir", "mablung", "henamarth-riversong"):
        t.put(name)
    t.put("soldier-of-isengard", "engaged")
    t.put("soldier-of-isengard", "engaged")
    assert plays_on(t.do(rounds.player_attacks(P1))).names("engaged") == []


def test_the_draught_that_keeps_treebeard_alive_is_not_the_one_discarded():
    t = Table(ENTS)
    t.put("ent-draught", on="treebeard")
    t.put("self-preservation", on="treebeard")
    t["treebeard"].damage = 5
    assert advice(t.do(do.discard_attachment())) == "Self Preservation"


def test_archery_does_not_kill_gandalf_before_he_has_defended():
    t = Table("merry damrod", phase="combat")
    t.put("gandalf-ally")
    t.put("dead-things", "engaged")
    t.put("isengard-uruk")
    t.put("isengard-uruk")
    assert "gandalf-ally" in plays_on(t.do(rounds.archery()))


FIGHTERS = st.lists(st.tuples(st.integers(0, 5), st.integers(0, 3), st.integers(0, 2)), max_size=6)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(FIGHTERS, st.lists(st.tuples(st.integers(0, 4), st.integers(1, 6)), max_size=3))
def test_a_battle_plan_uses_nobody_too_often_and_makes_no_hopeless_attack(numbers, enemies):
    fighters = [
        Fighter(uid, P1, 0, attack, defense, Body(3, 500, 20), uses, True)
        for uid, (attack, defense, uses) in enumerate(sorted(numbers, reverse=True))
    ]
    foes = [Foe(uid, P1, 3, guard, health, 400, 50) for uid, (guard, health) in enumerate(enemies)]
    strikes = fight(fighters, foes, Means()).strikes
    for it in fighters:
        assert sum(it.uid in party for _, party in strikes) <= it.uses
    for enemy, party in strikes:
        assert sum(fighters[it].attack for it in party) > foes[enemy].guard


# Whole games


def check_a_game(scenario, level, seed, players):
    decks = random_decks(random.Random(seed), players, scenario, all_cards())
    options = {"players": players, "decks": decks}
    game = hornburg.new_game("two-towers", scenario, seed, options)
    computer = hornburg.opponent(level, seed)
    while game.result is None:
        choice, why = computer.advise(game)
        assert why.endswith(".") and ". " not in why.replace("Mr. ", ""), why
        game.choose(choice)
        assert game.decisions < 9000


@pytest.mark.parametrize(("seed", "scenario"), list(enumerate(SCENARIOS)))
def test_any_level_plays_any_deck_and_says_why_in_one_sentence(seed, scenario):
    check_a_game(scenario, ("easy", "normal", "strong")[seed % 3], seed, 1)


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(100, 172))
def test_any_table_of_any_decks_is_played_to_the_end(seed):
    level = ("easy", "normal", "strong")[seed // 6 % 3]
    check_a_game(SCENARIOS[seed % 6], level, seed, 1 + seed // 18 % 4)
