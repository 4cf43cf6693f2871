import pytest

import hornburg
from tests.games.helms_deep_cards.kit import position


def wins(seat, level, games):
    won = 0
    for seed in range(games):
        game = hornburg.new_game("helms-deep-cards", seed=seed)
        players = {
            it: hornburg.opponent(level if it == seat else "random", seed) for it in game.seats
        }
        while not game.result:
            game.choose(players[game.to_act].pick(game))
        won += seat in game.result.winners
    return won


def test_as_red_each_level_wins_more_than_the_one_below():
    random, easy, normal = (wins("red", level, 200) for level in ("random", "easy", "normal"))
    assert random < easy < normal


@pytest.mark.soak
def test_as_red_strong_wins_more_than_normal():
    assert wins("red", "normal", 300) < wins("red", "strong", 300)


@pytest.mark.parametrize("level", ["normal", "strong"])
def test_it_takes_the_last_archer(level):
    breach = position("black", "- - 4H 5H 6H 7H 8H", "- 10H JH QH KH AH", ("2D", "", ""))
    assert ":archer:" in hornburg.opponent(level, 1).pick(breach)
