"""Positions in which the computer must not be silly, and what its levels are worth."""

from types import SimpleNamespace

import pytest

import hornburg
from hornburg.cli.simulate import simulate
from hornburg.games.helms_deep_board.content.figures import ROHAN, URUK
from hornburg.games.helms_deep_board.opponent.play import tactics_for
from hornburg.games.helms_deep_board.opponent.search import MOST_EFFORT
from hornburg.games.helms_deep_board.opponent.tactics import Tactics
from hornburg.opponents import levels
from tests.games.helms_deep_board.field import GATES, RING, THREE, TWO, WALLED, Field, mission

GAME = "helms-deep-board"
ABLE = ("normal", "strong")


def moves(field, level):
    """What the computer does with the roll, over a few seeds: (from, verb, space)."""
    found = set()
    for seed in range(4):
        game, computer = field.game.copy(), hornburg.opponent(level, seed)
        game.choose(computer.pick(game))
        verb, what = game.validate(computer.pick(game))
        space = game.at[what] if verb in ("heal", "shoot") else what
        found.add((game.board.names[game.at[game.asking[2]]], verb, game.board.names[space]))
    return found


@pytest.mark.parametrize("level", ["easy", *ABLE])
def test_it_takes_a_win_on_the_target(level):
    field = Field("uruk E6 A9 B9 C9 D9, rider B7", target=[4, 3]).roll(TWO)
    assert moves(field, level) == {("E6", "go", "E4")}


@pytest.mark.parametrize("level", ["easy", *ABLE])
def test_it_finishes_the_last_leader_with_a_charge_and_not_with_a_roll(level):
    field = Field("berserker E7, uruk A9 B9, gimli E4", health={"E4": 2}).roll(RING)
    assert moves(field, level) == {("E7", "charge", "E5")}


@pytest.mark.parametrize("level", ABLE)
def test_it_does_not_ignore_an_uruk_about_to_reach_the_target(level):
    field = Field("uruk E3 I7, gimli C1, rider I5 H5", turn_of=ROHAN, target=[4, 0]).roll(TWO)
    assert {start for start, _, _ in moves(field, level)} == {"C1"}


@pytest.mark.parametrize("level", ABLE)
def test_it_does_not_stake_its_last_leader_on_a_fight_with_a_warrior(level):
    field = Field("uruk E7, gimli E4", turn_of=ROHAN, health={"E4": 1}).roll(THREE)
    out_of_reach = {"B4", "C3", "D2", "E1", "F2", "G3", "H4"}
    assert {space for _, _, space in moves(field, level)} <= out_of_reach


@pytest.mark.parametrize("level", ABLE)
def test_it_does_not_waste_the_ring_when_a_leader_needs_healing(level):
    field = Field("eowyn A1, gimli C1", turn_of=ROHAN, health={"C1": 1}).roll(RING)
    assert moves(field, level) == {("A1", "heal", "C1")}


def test_easy_never_throws_a_roll_away():
    field = Field("gimli E1", turn_of=ROHAN, target=[4, 0], health={"E1": 1}).roll(TWO)
    assert ("E1", "go", "E1") not in moves(field, "easy")


def test_easy_does_not_walk_away_from_the_battle():
    field = Field("general E7, uruk E5 E6 D6 F6 D7 F7, gimli A1", target=[4, 0]).roll(TWO)
    assert all(int(end[1:]) < int(start[1:]) for start, _, end in moves(field, "easy"))


def test_strong_opens_the_gates_when_they_are_the_only_way_in():
    sheer = [row.replace("H", ".") for row in WALLED]
    field = Field("uruk D5 E5 F7", sheer, gates=GATES, target=[4, 0]).roll(TWO)
    assert moves(field, "strong") == {("F7", "go", "F5")}


@pytest.mark.parametrize("level", ["easy", *ABLE])
def test_the_uruk_hai_cross_the_largest_board_before_dawn(level):
    army = "gimli O1, rider N2 P2, general O30, uruk " + " ".join(f"{x}29" for x in "CEGIKMOQSUWY")
    game = hornburg.new_game(GAME, seed=1, options={"mission": mission(army, ["." * 30] * 30)})
    while not game.stirred and not game.result:
        mover = hornburg.opponent(level, 1).pick(game) if game.to_act == URUK else None
        game.choose(mover or game.choices()[0].id)
    assert not game.result


def test_every_hint_of_a_game_is_one_sentence():
    options = {"advance": True, "new_battle_plans": True}
    game = hornburg.new_game(GAME, "fight-for-the-gates", seed=5, options=options)
    adviser = hornburg.opponent("normal", 1)
    while game.result is None:
        choice, why = adviser.advise(game)
        assert why[0].isupper() and why.endswith(".") and why.count(".") == 1
        game.choose(choice)


def advice(field):
    adviser = hornburg.opponent("strong", 1)
    return adviser.advise(field.game).why


def test_the_reason_for_choosing_a_figure_is_that_of_the_move_it_then_makes():
    game, adviser = hornburg.new_game(GAME, seed=5), hornburg.opponent("strong", 3)
    reasons = []
    while game.turn < 14:
        choice, why = adviser.advise(game)
        if game.asking[0] in ("board.figure", "board.act"):
            reasons.append(why)
        game.choose(choice)
    assert reasons[::2] == reasons[1::2]
    assert len(set(reasons)) > 4


def test_a_hint_names_the_danger_that_it_meets():
    field = Field("uruk E3 I8, gimli C1, rider I6", turn_of=ROHAN, target=[4, 0]).roll(TWO)
    assert "target" in advice(field)
    field = Field("uruk E7, gimli E4", turn_of=ROHAN, health={"E4": 1}).roll(THREE)
    assert "in danger" in advice(field)


@pytest.fixture
def clock(monkeypatch):
    """It ticks once for each blow that is priced, which is where a crowded board's time goes."""
    ticks, price = [0], Tactics.loss

    def loss(*args):
        ticks[0] += 1
        return price(*args)

    monkeypatch.setattr(Tactics, "loss", loss)
    monkeypatch.setattr(levels, "time", SimpleNamespace(monotonic=lambda: ticks[0]))
    return ticks


def crowded():
    """Forty Leaders and forty defenders, all in range of each other on the largest board."""
    columns = "BCDEFGHIJKLMNOPQRSTU"
    archers = " ".join(f"{x}{y}" for x in columns for y in (17, 18))
    riders = " ".join(f"{x}{y}" for x in columns[3:] for y in (13, 14))
    army = f"archer {archers}, rider {riders}, legolas B14, haldir C14, gimli D14, aragorn C13"
    return Field(army, ["." * 30] * 30, range=30).roll(RING).game


@pytest.mark.parametrize("level", ["easy", *ABLE])
@pytest.mark.parametrize("allowed", [0, 20_000])
def test_it_stops_within_a_few_glances_of_the_deadline(clock, level, allowed):
    game = crowded()
    tactics_for(game, 0).threat(game.position, URUK, 0)
    glance, clock[0] = clock[0], 0
    game.choose(hornburg.opponent(level, 1).pick(game, allowed))
    assert clock[0] <= allowed + 3 * glance


def test_without_a_deadline_its_effort_is_bounded_all_the_same(clock):
    hornburg.opponent("strong", 1).pick(crowded())
    assert 20_000 < clock[0] < 6 * MOST_EFFORT


def test_the_chance_of_winning_follows_the_material_and_the_target():
    def chance(army, **rest):
        return hornburg.win_chance(Field(army, **rest).game, URUK)

    even = "uruk C8 E8 G8, rider C2 E2 G2"
    assert chance(f"{even} A3 B3 C3") < chance(even) < chance(f"{even}, uruk A7 B7 C7")
    assert chance(f"{even}, uruk I2", target=[8, 0]) > 0.9
    game = Field(even).game
    assert hornburg.win_chance(game, URUK) + hornburg.win_chance(game, ROHAN) == pytest.approx(1)


def wins(scenario, level, rival, games):
    """Sides alternate."""
    seeds = range(900_000, 900_000 + games // 2)
    attack = simulate(GAME, scenario, {}, [level, rival], seeds, jobs=1)["wins"][URUK]
    return attack + simulate(GAME, scenario, {}, [rival, level], seeds, jobs=1)["wins"][ROHAN]


def test_normal_beats_random():
    assert wins("first-skirmish", "normal", "random", 20) >= 18


@pytest.mark.soak
@pytest.mark.parametrize("scenario", hornburg.catalog()[GAME])
def test_each_mission_is_balanced_and_fits_its_playing_time(scenario):
    summary = simulate(GAME, scenario, {}, None, range(900_000, 900_200))
    reasons = summary["reasons"]
    assert 80 <= summary["wins"][URUK] <= 120
    assert reasons.get("fortress-holds", 0) < 10
    if scenario != "first-skirmish":
        assert 0 < reasons["target-reached"] < summary["wins"][URUK]
    length = hornburg.new_game(GAME).manifest.scenario(scenario).length
    least, most = map(int, length.removesuffix(" min").split("–"))
    assert least <= summary["median_turns"] / 4 <= most
