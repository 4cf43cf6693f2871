"""Answering ahead, while a friend on another device is to play."""

import pytest

from hornburg.games.war_of_the_ring.ahead import AHEAD
from hornburg.games.war_of_the_ring.content.nations import FREE, SHADOW
from hornburg.games.war_of_the_ring.rules.turn import begin_turn
from hornburg.opponents.ahead import PLANS, as_order
from hornburg.opponents.autoplay import LINK, Player, routine, sound_orders
from hornburg.table.library import Library
from hornburg.table.sitting import Sitting
from tests.games.war_of_the_ring.position import (
    declare_attack,
    field,
    give,
    go,
    place,
    ring,
    turn_to,
    war,
)
from tests.headless import Device, MemoryStore
from tests.support import loaded_dice


def ahead(game, seat, **labels):
    """The orders that a player gives by tapping these answers."""
    asked = {it.name: {words: it for it, words in it.values} for it in AHEAD.questions(game, seat)}
    orders = {f"ahead:{name}": asked[f"ahead:{name}"][it] for name, it in labels.items()}
    assert sound_orders(game.id, orders) == orders
    return orders


def ordered(game, orders):
    return routine(game, {it: Player(orders=orders) for it in game.seats})


def battle(*cards):
    game = place(field(), "moria", "3 sauron-regular sauron-elite")
    place(game, "hollin", "2 north-regular north-elite elves-regular")
    declare_attack(give(game, *cards), SHADOW, "moria")
    game.choose("region:hollin")
    game.choose("all")
    return game


def test_a_whole_round_is_answered_with_the_cards():
    game = battle("stormcrow", "axe-and-bow")
    game.choose("done")
    players = {
        SHADOW: Player(orders=ahead(game, SHADOW, press="Press on", losses="Reduce Elites first")),
        FREE: Player(
            orders=ahead(game, FREE, retreat="Trollshaws", losses="Remove Regulars first")
        ),
    }
    played = []
    with loaded_dice(6, 1, 1, 1, 6, 1, 1, 1):
        game.choose("done")
        while choice := routine(game, players):
            played.append(choice)
            game.choose(choice)
    assert played == [
        "reduce:sauron-elite",
        "remove:north-regular",
        "option:press",
        "region:trollshaws",
    ]


@pytest.mark.parametrize("held", ["axe-and-bow", "guards-of-the-citadel"])
def test_no_card_unless_depends_on_the_enemys_card_and_never_on_the_hand(held):
    game = battle("olog-hai", held)
    orders = ahead(game, FREE, cards="No card, unless they play one")
    quiet = game.copy()
    quiet.choose("done")
    game.choose("card:olog-hai")
    for given in (orders, {"combat_cards": "answering"}):
        assert (ordered(quiet, given), ordered(game, given)) == ("done", None)


def test_an_answer_lapses_with_its_battle():
    game = battle("stormcrow")
    orders = ahead(game, SHADOW, cards="No card")
    assert ordered(game, orders) == "done"
    game.battle.began += 30
    assert ordered(game, orders) is None


def shadow_to_play():
    game = turn_to(war(at_war="sauron"), SHADOW, "muster", "army", "army", "army", "event")
    game.dice[FREE] = ("character", "muster", "muster")
    return game


def muster(game):
    return go(game, "die:muster", "action:diplomacy", "nation:isengard")


def march_on_gondor(game):
    return go(
        game, "die:army", "action:move", "region:minas-morgul", "region:north-ithilien", "done"
    )


def test_passing_stops_when_something_happens():
    game = shadow_to_play()
    calm = ahead(game, FREE, **{"pass": "Until something happens"})
    anyhow = ahead(game, FREE, **{"pass": "As long as I may"})
    assert ordered(muster(game.copy()), calm) == "pass"
    march_on_gondor(game)
    assert (ordered(game, calm), ordered(game, anyhow)) == (None, "pass")


def planned(game, *actions):
    orders = {}
    for choices in actions:
        plans, draft = AHEAD.plans_to_come(game.redeal(unknown_to=FREE, seed=0), FREE, orders)
        for it in choices:
            draft.choose(it)
        assert not draft.is_open
        orders = {PLANS: as_order([*plans, draft.plan])}
    assert sound_orders(game.id, orders) == orders
    return orders


ROUSE = ("die:muster", "action:diplomacy", "nation:elves")
WALK = ("die:character", "action:move-fellowship")


def play_orders(game, orders):
    played = []
    while game.to_act == FREE and (choice := ordered(game, orders)):
        played.append(choice)
        game.choose(choice)
    return tuple(played)


def test_plans_are_played_in_order_one_for_each_go():
    game = shadow_to_play()
    orders = planned(game, ROUSE, WALK)
    assert play_orders(muster(game), orders) == ROUSE
    go(game, "die:army", "action:move", "region:barad-dur", "region:gorgoroth", "done")
    assert play_orders(game, orders) == WALK


def test_a_plan_is_not_begun_once_the_enemy_comes_near():
    game = shadow_to_play()
    orders = planned(game, ROUSE)
    assert play_orders(march_on_gondor(game), orders) == ()


def test_a_plan_is_not_begun_unless_all_of_it_is_legal():
    game = shadow_to_play()
    orders = planned(game, ROUSE)
    muster(game).steps["elves"] = 0
    assert play_orders(game, orders) == ()


def test_nothing_can_be_planned_beyond_a_roll():
    game = shadow_to_play()
    game.box[SHADOW] = 2
    plans, draft = AHEAD.plans_to_come(game, FREE, planned(game, WALK))
    assert len(plans) == 1 and draft is None


def test_the_next_hunt_is_asked_after_all_on_news_of_the_ring():
    game = turn_to(war(), FREE, "event")
    orders = ahead(game, SHADOW, hunt="2")
    game.stack = [begin_turn()]
    game.run()
    game.choose("done")
    assert ordered(game, orders) == "number:2"
    assert ordered(ring(game, "lorien"), orders) is None


def test_withdrawing_unasked_never_disbands_an_army():
    for garrison, answer in (("2 gondor-regular", "option:withdraw"), ("6 gondor-regular", None)):
        game = place(place(field(), "minas-tirith", garrison), "osgiliath", "9 sauron-regular")
        declare_attack(game, SHADOW, "osgiliath")
        game.choose("region:minas-tirith")
        game.choose("all")
        assert (ordered(game, {}), ordered(game, {"withdraw": "weaker"})) == (None, answer)


def waiting(game, seat):
    players = {it: Player("human" if it == seat else LINK) for it in game.seats}
    sitting, store = Sitting.around(game, players, 1), MemoryStore()
    Library(store).save(sitting)
    return Device(f"#/game/{sitting.details.id}", store)


def test_a_plan_is_made_on_the_table_and_played_on_the_friends_device():
    device = waiting(shadow_to_play(), FREE)
    before = device.saves()
    device.tap("sheet:ahead:")
    device.tap("plan")
    for choice in ROUSE:
        device.decide(choice)
    assert "Elves" in device.text and "Plan another" in device.text and device.saves() == before
    device.tap("close")
    friend = Device().join(device.link_for())
    steps = friend.sitting.game.steps["elves"]
    for choice in ("die:muster", "action:diplomacy", "nation:isengard"):
        friend.decide(choice)
    assert friend.app.page.flow.asked == SHADOW and friend.sitting.game.steps["elves"] == steps - 1


def test_press_and_retreat_are_asked_with_the_link_that_carries_the_card():
    device = waiting(battle("stormcrow", "axe-and-bow"), SHADOW)
    device.decide("done")
    device.tap("send_turn")
    device.tap("ahead_of_link:free-peoples:ahead:press:3")
    device.tap("send:copy")
    friend = Device().join(device.actions("copy")[-1][0])
    with loaded_dice(*[1] * 8):
        friend.decide("done")
    assert friend.sitting.game.battle is None
