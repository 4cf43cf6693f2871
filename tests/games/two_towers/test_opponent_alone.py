"""What one company must do to win alone, and cards whose worth shows only later."""

import hornburg
from hornburg.games.two_towers.opponent import previews
from hornburg.games.two_towers.opponent.reserves import reserves
from hornburg.games.two_towers.opponent.trials import Trials
from hornburg.games.two_towers.opponent.viewpoint import STYLES, Viewpoint
from hornburg.games.two_towers.rules import rounds
from hornburg.games.two_towers.rules.playing import window
from hornburg.opponents.search import best_line
from tests.games.two_towers.kit import P1, Table
from tests.games.two_towers.test_opponent import ENTS, STRONG, advice, plays_on
from tests.games.two_towers.test_opponent_any_deck import circle
from tests.games.two_towers.test_opponent_foresight import willpower

#: Another phase, for the computer to play on to.
LATER = rounds.phase("refresh")


def test_a_hand_is_judged_without_the_hero_who_will_be_taken_captive():
    def keeps(scenario):
        game = hornburg.new_game("two-towers", scenario, 1)
        cards = game.hand(P1) + game.deck(P1)
        wanted = (
            "skinbark",
            "boromir",
            "legolas-ally",
            "feint",
            "dagger-of-westernesse",
            "mablung",
        )
        hand = [next(it for it in cards if game.names[it] == name) for name in wanted]
        game.hand(P1)[:], game.deck(P1)[:] = hand, [it for it in cards if it not in hand]
        return STRONG.pick(game) == "keep"

    assert keeps("the-passage-of-the-marshes") and not keeps("the-uruk-hai")


def test_a_healer_is_bought_and_used_to_keep_the_last_captive_alive():
    t = Table("treebeard pippin")
    t["treebeard"].resources = 3
    t.put("to-isengard", "staging")
    t.put("grishnakh", "engaged")
    t.put("merry", "captive", on="grishnakh", holder="", damage=1)
    t.hand("quickbeam daughter-of-the-nimrodel")
    assert plays_on(t.open())["merry"].damage == 0


def test_the_chase_leaves_a_location_for_the_second_stage_when_the_first_is_all_but_done():
    t = Table("treebeard pippin")
    t.game.turn, t.game.pursuit, t.quest.progress = 4, 16, 14
    t.put("plains-of-rohan")
    assert advice(t.phase("travel")) == "Stay here"


def test_morgul_vale_is_left_unexplored_while_the_company_musters():
    def committed(turn):
        t = Table(ENTS, scenario="shelobs-lair", phase="quest")
        t.game.turn = turn
        t.put("morgul-vale", "active")
        for name in ("smeagol", "smeagols-secret-way", "quickbeam"):
            t.put(name)
        t.encounters("deep-dark-passage " * 8)
        return willpower(t)

    assert committed(2) < 6 <= committed(8)


def test_the_ring_is_no_bargain_while_it_would_draw_a_wraith():
    def price(enemy):
        t = Table(ENTS, scenario="shelobs-lair", phase="quest")
        t["frodo-land-of-shadow"].resources = 3
        t.put(enemy)
        frodo, game = t["frodo-land-of-shadow"].uid, t.game
        party = frozenset(t[it].uid for it in ENTS.split()) | {frodo}
        found = reserves(game, Viewpoint(game, P1, STYLES["strong"]), party, party)
        return next(it.price for it in found if it.quester == frodo)

    assert price("morgul-wraith") > 10 * price("morgul-orc")


def test_a_known_card_that_surges_is_not_taken_to_bring_one_certain_card():
    t = Table(ENTS, scenario="journey-to-the-cross-roads", phase="quest")
    t.encounters("man-of-harad " + "captain-of-harad henneth-annun " * 4)
    t.game.known[t.game.deck()[-1]] = (P1,)
    game, thinking = STRONG.consider(t.game, P1)
    trials = Trials(game, Viewpoint(game, P1, STYLES["strong"]), thinking)
    (card,) = previews.previews(trials, ())
    assert len({it.threat for it in card}) > 1


def test_two_cheap_allies_are_bought_rather_than_one_that_is_a_little_better():
    t = Table("eowyn", scenario="the-passage-of-the-marshes", stage=2)
    t["eowyn"].resources = 4
    t.hand("lorien-guide west-road-traveller galadriels-handmaiden")
    assert "lorien-guide" not in plays_on(t.open()) and "west-road-traveller" in t


def test_the_lure_of_moria_in_hand_lets_more_dwarves_quest():
    def committed(hand):
        t = Table("gloin ori bifur-lore-hero", phase="quest")
        t["gloin"].resources, t["aragorn-fellowship"].resources = 3, 0
        for name in ("uruk-hai-fighter", "isengard-uruk", "snaga"):
            t.put(name, "engaged")
        t.put("banks-of-entwash")
        t.hand(hand)
        return willpower(t)

    assert committed("lure-of-moria") > committed("beorn")


def test_an_event_that_opens_the_staging_area_to_attack_is_played_for_the_kill():
    t = Table("eomer-tactics-hero theoden", phase="combat").fund(4)
    t.put("snaga")
    t.hand("forth-eorlingas")
    t.do(rounds.enemies_done(), window("enemies-done"), rounds.player_attacks(P1), LATER)
    assert "snaga" not in plays_on(t)


def test_an_event_that_waits_for_an_enemy_is_played_only_if_one_is_likely():
    def played(deck):
        t = Table(ENTS, scenario="helms-deep", stage=2, phase="quest").fund(4)
        t.hand("expecting-mischief")
        t.encounters(f"{deck} " * 60)
        t.do(window("quest-begins"), rounds.in_player_order("staging"), LATER)
        return STRONG.pick(t.game) != "pass"

    assert played("soldier-of-isengard") and not played("deeping-wall")


def test_a_search_tries_no_other_line_after_a_long_one():
    game, ends = Table(ENTS).do(circle(P1)).game, []
    last = game.decisions + 30

    def open_answers(it):
        return it.answers() if it.asking[0] == "test.circle" and it.decisions < last else ()

    best_line(game, open_answers, lambda it: ends.append(it) or 0, 16)
    assert len(ends) == 1
