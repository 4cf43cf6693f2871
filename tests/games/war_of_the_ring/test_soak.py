"""Random games, played to the end."""

import random
from collections import Counter

import pytest

import hornburg
from hornburg.games.war_of_the_ring.content.cards import CARDS
from hornburg.games.war_of_the_ring.content.nations import FREE, SHADOW
from hornburg.games.war_of_the_ring.rules.audit import check
from hornburg.games.war_of_the_ring.rules.seats import team
from tests.games.war_of_the_ring.position import asked


def random_game(seed, played, check_every):
    """`played` collects the cards used as events, and those used in battle."""
    game = hornburg.new_game("war-of-the-ring", seed=seed, options={"players": 2 + seed % 3})
    dice = random.Random(seed)
    while game.result is None:
        answer = dice.choice(game.answers())
        if answer[0] == "card":
            played.setdefault(asked(game), set()).add(answer[1])
        game.play(answer)
        if game.decisions % check_every == 0:
            check(game)
    check(game)
    return game


@pytest.mark.parametrize("seed", range(3))
def test_a_random_game_ends_with_everything_conserved(seed):
    game = random_game(seed, {}, check_every=7)
    assert game.result.winners in (team(game, FREE), team(game, SHADOW))


@pytest.mark.soak
def test_a_thousand_random_games_play_every_card():
    played = {}
    endings = Counter(random_game(seed, played, 29).result.reason for seed in range(1000))
    assert len(endings) == 4
    assert played["card.event"] == set(CARDS)
    assert played["card.combat"] == set(CARDS)
