"""Battles between random legal armies on generated tables, with no failure and no stall."""

import random

import pytest

import hornburg
from hornburg.games.strategy_battle.armies.making import random_army
from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD
from hornburg.games.strategy_battle.rules import check
from hornburg.games.strategy_battle.screen.narration import Narrator
from hornburg.ui.screen import screens_of
from tests.games.strategy_battle import watch
from tests.games.strategy_battle.kit import new
from tests.games.strategy_battle.points_kit import SCENARIOS


def fight_out(seed, points):
    """Each side is the easy computer, the normal one, or random play that closes with the enemy."""
    dice = random.Random(seed)
    armies = {it: random_army(it, points, seed).document for it in (GOOD, EVIL)}
    game = new(SCENARIOS[seed % 6], seed, armies=armies, table={"seed": seed})
    levels = {it: dice.choice(("keen", "keen", "easy", "normal")) for it in (GOOD, EVIL)}
    screens_of(game)
    narrator, turn = Narrator(game.setting), -1
    while not game.result:
        if game.turn != turn:
            turn, began = game.turn, game.decisions
            check.check(game)
            watch.check_position(game)
            assert hornburg.load(hornburg.save(game)) == game
        level = levels[game.to_act]
        if level == "keen":
            game.choose(watch.keen_choice(game, dice))
        else:
            game.choose(hornburg.opponent(level, seed).pick(game))
        for entry in game.log:
            if entry[0] == game.decisions:
                narrator.tell(game.rules.events.read(entry))
        assert game.decisions < began + 60 * len(game.models), "a turn does not end"
    assert game.result.turns <= 20
    return game


@pytest.mark.parametrize("seed", [2, 3])
def test_a_skirmish_between_random_armies_ends(seed):
    assert fight_out(seed, 250).result.reason


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(100, 400))
def test_a_battle_between_random_armies_ends(seed):
    assert fight_out(seed, (400, 600, 800, 400, 600)[seed % 5]).result.reason
