"""The tools that match, tune and train the computer."""

import random
import subprocess

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import hornburg
from hornburg.opponents.evaluator import chance_of, share_of
from tools.league import champions, matches, train, tune
from tools.league.matches import League, Pairing
from tools.league.players import choose_for

CARDS = "helms-deep-cards"


@pytest.fixture
def own_league(tmp_path, monkeypatch):
    monkeypatch.setenv("LEAGUE", str(tmp_path))
    matches._path.cache_clear()
    yield
    matches._path.cache_clear()


def test_a_kept_game_is_not_played_again_and_replays_to_its_result(own_league, monkeypatch):
    pairings = [Pairing(CARDS, "standard", {}, ["normal", "random"], it) for it in (1, 2)]
    with League(CARDS, jobs=1) as league:
        first = league.results(pairings)
    monkeypatch.setattr(matches, "play", None)
    with League(CARDS, jobs=1) as league:
        assert league.results(pairings) == first
    *_, end = first[0].replay()
    assert list(end.result.winners) == first[0].winners


def test_a_level_in_the_league_picks_as_it_does_at_the_table():
    game = hornburg.new_game("war-of-the-ring", seed=3)
    for _ in range(40):
        choice = hornburg.opponent("normal", 5).pick(game)
        assert choose_for("normal", 5, game) == choice
        game.choose(choice)


def test_an_unknown_player_is_refused():
    with pytest.raises(hornburg.HornburgError, match="no level or sparring style 'fierce'"):
        choose_for("fierce", 0, hornburg.new_game(CARDS, seed=1))


def test_a_champion_is_the_code_of_its_commit_and_not_todays(tmp_path, monkeypatch):
    folder = tmp_path / "py/hornburg/games/helms_deep_cards/opponent"
    folder.mkdir(parents=True)
    (shared := tmp_path / "py/hornburg/opponents").mkdir()
    (shared / "__init__.py").write_text("from types import SimpleNamespace as Brain\nLAST = -1")
    (folder / "last.py").write_text(
        "from hornburg.opponents import LAST\ndef pick(game, thinking): return game.answers()[LAST]"
    )
    (folder / "__init__.py").write_text(
        "from hornburg.games.helms_deep_cards.opponent.last import pick\n"
        "from hornburg.opponents import Brain\n"
        "BRAIN = Brain(pick=pick)"
    )
    who = ["-c", "user.name=Test", "-c", "user.email=test@localhost", "-c", "commit.gpgsign=false"]
    for command in (["init", "-q"], ["add", "."], [*who, "commit", "-qm", "Old"], ["tag", "old"]):
        subprocess.run(["git", *command], cwd=tmp_path, check=True)
    monkeypatch.setattr(champions, "ROOT", tmp_path)
    game = hornburg.new_game(CARDS, seed=1)
    assert choose_for("strong@old", 0, game) == game.choices()[-1].id


@pytest.mark.parametrize(("hinges", "decay"), [(0, 1), (0, 0.7), (2, 1)])
def test_training_finds_the_odds_that_the_games_were_drawn_from(hinges, decay):
    dice, courses = random.Random(1), []
    for _ in range(3000):
        lead = dice.randint(-20, 20)
        rows = [[lead, dice.randint(0, 9)] for _ in range(2)]
        courses.append(train.Course(np.array(rows, float), dice.random() < chance_of(100 * lead)))
    evaluator = train.fit(courses, {"lead": 1, "noise": 0}, hinges, decay, 0.001)
    for lead in (-15, 0, 15):
        assert evaluator.odds([lead, 4]) == pytest.approx(100 * lead, abs=250)


def test_a_weight_keeps_the_sign_that_it_is_given():
    courses = [train.Course(np.array([[it % 2]], float), it % 2 == 0) for it in range(40)]
    assert train.fit(courses, {"lead": 1}, 0, 1, 0.001).weights == [0]


def test_tuning_finds_the_best_settings_through_noise():
    dice = random.Random(2)

    def won(it):
        return dice.random() < 0.7 - (abs(it["a"] - 60) + abs(it["b"] - 20)) / 150

    def leads(pairs):
        return [won(one) - won(other) for one, other in pairs]

    tuned = {"a": 30, "b": 40}
    for seed in range(8):
        tuned = tune.stage(tuned, {"a": 10, "b": 10}, 1000, leads, seed)
    assert tuned == pytest.approx({"a": 60, "b": 20}, abs=10), "within a stride"


@given(st.integers(-20_000, 20_000))
def test_the_chance_in_whole_numbers_follows_the_true_one(odds):
    assert share_of(odds) == pytest.approx(10_000 * chance_of(odds), abs=5)
    assert share_of(odds) <= share_of(odds + 1)
