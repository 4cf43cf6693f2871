"""The Free Peoples' rusher that was written without reading the computer."""

import hornburg
from hornburg.games.war_of_the_ring.content.nations import FREE
from tools.league.players import choose_for

IDLE = ("action:skip", "done")


def test_storm_plays_legally_and_takes_four_points_from_an_idle_shadow():
    game = hornburg.new_game("war-of-the-ring", seed=1)
    while game.result is None and game.turn <= 10:
        if game.to_act == FREE:
            game.choose(choose_for("storm", 1, game))
        else:
            offer = list(game.offer())
            game.choose(next((it for it in IDLE if it in offer), offer[0]))
    assert game.result and game.result.reason == "free-peoples-conquest"
