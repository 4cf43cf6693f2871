"""Standing orders stop where something matters, and never put a legal play out of reach."""

import random

import pytest

import hornburg
from hornburg.games.two_towers.content.scenarios import PARTS
from hornburg.games.two_towers.orders import ORDERS
from hornburg.games.two_towers.rules import rounds
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import ABILITIES
from tests.games.two_towers.kit import BLANK, Table

DEFAULTS = {it.name: it.default for it in ORDERS.offered}


def stops(t, **orders):
    """Where a player who gives the usual answer is asked, until nothing is pending."""
    asked = []
    while t.asking not in ("test.idle", None):
        choice = ORDERS.answer(t.game, DEFAULTS | orders)
        if choice is None:
            asked.append(t.game.asking[2] if t.asking == "tt.act" else t.asking)
        t.game.choose(choice or t.game.choices()[0].id)
    return asked


def a_round(t):
    t.encounters(f"{BLANK} {BLANK}")
    return t.do(*map(rounds.phase, rounds.PHASES))


def test_a_quiet_round_with_the_starter_heroes_stops_three_times():
    t = a_round(Table("treebeard merry pippin"))
    assert stops(t) == ["planning", "tt.commit", "tt.travel"]


def test_stop_everywhere_stops_at_every_window():
    assert stops(a_round(Table("treebeard")), everywhere=True) == [
        "resource",
        "planning",
        "quest-begins",
        "tt.commit",
        "committed",
        "staged",
        "quest-resolved",
        "tt.travel",
        "travelled",
        "optional-engagement",
        "engagement-checks",
        "shadows-dealt",
        "enemies-done",
        "refresh",
    ]


def test_settings_for_one_window_or_card():
    def windows(**orders):
        return [it for it in stops(a_round(Table("treebeard")), **orders) if "." not in it]

    assert windows(**{"window:refresh": "always"}) == ["planning", "refresh"]
    assert windows(**{"window:refresh": None}) == ["planning"]
    assert len(windows(**{"card:treebeard": "always"})) == 12


def test_a_boost_stops_only_while_its_hero_is_questing():
    def resolving(**orders):
        t = Table("treebeard").commit("treebeard")
        return stops(t.do(rounds.window("committed"), rounds.window("staged")), **orders)

    assert resolving() == ["staged"]
    assert resolving(**{"window:staged": "never"}) == resolving(**{"card:treebeard": "never"}) == []


def test_combat_tricks_stop_when_there_is_a_fight():
    t = Table("merry gimli-hero").fund(1)
    t.hand("feint blade-mastery")
    assert stops(t.phase("combat")) == []
    t.put("uruk-hai-fighter", "engaged")
    t.encounters(BLANK)
    asked = stops(t.end_round().phase("combat"))
    assert [it for it in asked if "." not in it] == [
        "shadows-dealt",
        "shadow-resolved",
        "attackers-declared",
    ]


def test_a_free_response_is_triggered_unless_it_could_backfire():
    def engaging(burden="", **orders):
        t = Table("pippin")
        t.deck(f"beorn {burden}")
        return stops(t.do(do.engage(t.put("snaga").uid)), **orders), len(t.names("hand"))

    assert engaging() == ([], 1)
    assert engaging("poisoned-counsels")[0] == ["tt.respond"]
    assert (
        engaging(routine_responses=False)[0]
        == engaging(**{"card:pippin": "always"})[0]
        == ["tt.respond"]
    )
    assert engaging(**{"card:pippin": "never"}) == ([], 0)
    assert engaging("poisoned-counsels", **{"card:pippin": "use"}) == ([], 1)


def test_the_steward_pays_out_unasked_and_payment_is_asked():
    def planning(**orders):
        t = Table("gloin theodred").fund(1)
        t.put("steward-of-gondor", on="gloin")
        t.hand("snowbourn-scout")
        return stops(t.open().pick("snowbourn-scout"), **orders), t["steward-of-gondor"].exhausted

    assert planning() == (["tt.pay", "planning"], True)
    assert planning(pay_for_me=True, routine_responses=False) == (["planning"], False)


def test_only_a_lone_player_is_spared_the_order_of_engagement():
    def engaging(*heroes, **orders):
        t = Table(*heroes)
        t.put("wild-hillman")
        t.put("wild-hillman", damage=1)
        return stops(t.do(rounds.engagement_checks()), **orders)

    assert engaging("gloin") == []
    assert engaging("gloin", "damrod") == engaging("gloin", order_effects=True) == ["tt.tie"]


def test_every_action_names_moments_that_exist():
    known = """muster quest engagement prevent ready defence attack heal finish spare income
        threat planning self scenario resource travel hunt refresh"""
    used = {word for found in ABILITIES.values() for it in found for word in it.use.split()}
    assert used <= set(known.split())


@pytest.mark.parametrize("scenario", PARTS)
def test_orders_give_legal_answers_from_what_the_seat_knows(scenario):
    game, dice = hornburg.new_game("two-towers", scenario, 3, {"players": 4}), random.Random(3)
    while game.result is None:
        choice = ORDERS.answer(game, DEFAULTS)
        assert ORDERS.answer(game.redeal(game.to_act, 1), DEFAULTS) == choice
        assert ORDERS.answer(game, DEFAULTS | {"everywhere": True}) is None
        game.choose(choice or dice.choice(game.choices()).id)
