import pytest

import hornburg
from hornburg.games.helms_deep_cards import opponent
from hornburg.kernel import choice_id
from hornburg.kernel.chance import blend
from tests.games.helms_deep_cards.kit import position
from tools.league.matches import FIRST_SEED


def greedy(game):
    """Kills the highest card that it can, deepest first, and uses the spies at once."""

    def gain(answer):
        match answer:
            case ("shoot", pile, slot):
                archer, attacker = (
                    game.values[game.archers[pile][-1]],
                    game.values[game.assault[slot]],
                )
                return archer > attacker, attacker
            case ("attack", slot, "archer", pile):
                return 3, game.values[game.archers[pile][-1]]
            case ("attack", slot, "wall", place):
                return 1 + (place >= 7), game.values[game.assault[slot]]
        return -(answer in ("hold", "wait")), 0

    return choice_id(max(game.answers(), key=gain))


def wins(seat, level, games):
    """On the deals, and against the random player, that `tools.strength` uses."""
    won = 0
    for seed in range(FIRST_SEED, FIRST_SEED + games):
        game = hornburg.new_game("helms-deep-cards", seed=seed)
        while not game.result:
            playing = level if game.to_act == seat else "random"
            dice = blend(seed, game.seats.index(game.to_act))
            game.choose(
                greedy(game) if playing == "greedy" else hornburg.opponent(playing, dice).pick(game)
            )
        won += seat in game.result.winners
    return won


def test_as_red_each_level_wins_more_than_the_one_below():
    random, easy, normal = (wins("red", level, 200) for level in ("random", "easy", "normal"))
    assert random < easy < normal


@pytest.mark.soak
@pytest.mark.parametrize(
    ("seat", "rival"), [("red", "normal"), ("red", "greedy"), ("black", "greedy")]
)
def test_on_the_same_deals_strong_wins_more(seat, rival):
    assert wins(seat, "strong", 1000) > wins(seat, rival, 1000)


@pytest.mark.parametrize("level", ["normal", "strong"])
def test_it_takes_the_last_archer(level):
    breach = position("black", "- - 4H 5H 6H 7H 8H", "- 10H JH QH KH AH", ("2D", "", ""))
    assert ":archer:" in hornburg.opponent(level, 1).pick(breach)


@pytest.mark.parametrize("seed", range(5))
def test_strong_never_trades_away_the_archer_that_nothing_outranks(seed):
    game = position(archers=("AD", "2D", ""), assault="AS AC -", deck="")
    assert hornburg.opponent("strong", seed).pick(game) == "hold"


def advice(game):
    adviser = hornburg.opponent("strong", 1)
    return adviser.advise(game).why


def test_a_hint_gives_the_maxim_that_decided():
    assert "highest attacker that you outrank, 7♠" in advice(position())
    assert "stalemate" in advice(position(archers=("AD", "2D", ""), assault="AS AC -", deck=""))
    assert "beside a gap" in advice(position("black", "- 3H 4H 9H 10H JH QH", "2H 5H 6H 7H KH AH"))
    assert "beside a weak one" in advice(position("black"))


def test_a_hint_says_when_it_played_deals_out():
    game = position(archers=("7D", "2D", ""), assault="7S 9S KS")
    assert "of 2 choices, this did best over imagined deals" in advice(game)


def test_past_the_deadline_strong_plays_no_deal_out(monkeypatch):
    game, deals = position(archers=("7D", "2D", ""), assault="7S 9S KS"), []
    monkeypatch.setattr(opponent, "_play_out", lambda it: deals.append(it) or 0)
    hornburg.opponent("strong", 1).pick(game, seconds=-1)
    assert not deals
    hornburg.win_chance(game, "red", seconds=-1)
    assert len(deals) == 1


def test_easy_overlooks_an_archer_but_never_misjudges_the_one_it_sees():
    picks = {hornburg.opponent("easy", seed).pick(position()) for seed in range(12)}
    assert picks == {"shoot:0:0", "shoot:1:2"}


def test_an_archer_that_nothing_outranks_is_a_sure_win():
    game = position(archers=("AD", "2D", ""), assault="KS QC 5S")
    assert (hornburg.win_chance(game, "red"), hornburg.win_chance(game, "black")) == (1, 0)
