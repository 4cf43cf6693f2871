"""Thousands of games with random legal decks, and a thousand with the ready-made ones."""

import pytest

import hornburg
from hornburg.games.two_towers.content.cards import CARDS
from hornburg.games.two_towers.content.scenarios import PARTS
from tests.games.two_towers.soak import Coverage, all_cards, play, random_game, soak


@pytest.mark.parametrize("seed", range(12))
def test_a_few_games_with_random_decks(seed):
    play(random_game(seed), seed, Coverage([]), checks=0.03)


@pytest.mark.soak
def test_every_card_is_played_and_every_ability_resolves_in_three_thousand_games():
    assert {what: found for what, found in soak(all_cards(), 3000).items() if found} == {}


@pytest.mark.soak
def test_every_stage_is_reached_in_a_thousand_games():
    coverage = Coverage([])
    for seed in range(1000):
        options = {"players": 1 + seed // 6 % 4, "mode": ("normal", "easy")[seed // 24 % 2]}
        game = hornburg.new_game("two-towers", list(PARTS)[seed % 6], seed, options)
        play(game, seed, coverage, "normal" if seed % 7 == 0 else "random", checks=0.01)
    assert sorted({it.id for it in CARDS.values() if it.kind == "quest"} - coverage.seen) == []
