"""Whatever is tried, bases never overlap, and no move is too long or crosses what it may not."""

import random
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import hornburg
from hornburg.games.strategy_battle.rules import queries
from hornburg.games.strategy_battle.rules.core.state import PRONE, SLAIN
from hornburg.games.strategy_battle.rules.ground.field import fits
from hornburg.kernel import choice_id
from hornburg.kernel.records import dumps
from hornburg.table.history import History
from hornburg.table.packing import pack
from tests.games.strategy_battle import watch
from tests.games.strategy_battle.kit import (
    MAN,
    NARRATIVE,
    ORC,
    RIDER,
    SIEGE,
    add,
    defaults,
    moves,
    new,
    table,
)

SCENARIOS = hornburg.catalog()["strategy-battle"]
#: Boards, each with a point where terrain crowds.
PLACES = [
    ("rampage-over-rohan", 17, 12),
    ("the-fords-of-isen", 21, 20),
    ("warg-attack", 15, 33),
    ("paths-of-the-druadan", 24, 22),
    (SIEGE, 20, 27),
    (SIEGE, 19, 8),
]
offsets = st.tuples(st.integers(-600, 600), st.integers(-600, 600))
crowds = st.lists(
    st.tuples(st.sampled_from([MAN, RIDER, ORC, ORC]), offsets, st.booleans()),
    min_size=2,
    max_size=14,
)


@cache
def board(scenario):
    return table(scenario=scenario)[0]


@settings(max_examples=120)
@given(
    st.sampled_from(PLACES), crowds, st.lists(offsets, min_size=1, max_size=3), st.integers(0, 99)
)
def test_any_accepted_move_is_sound_and_any_refused_one_changes_nothing(place, crowd, way, seed):
    scenario, x, y = place
    game = board(scenario).copy()
    game.chance.state = seed
    for kind, (dx, dy), prone in crowd:
        model = add(game, kind, x + dx / 100, y + dy / 100)
        model.marks = PRONE * (prone and kind == ORC)
        if not fits(game, model, model.x, model.y):
            model.where = SLAIN
    for model in game.on_board("good")[:2]:
        points = ":".join(f"{model.x + dx},{model.y + dy}" for dx, dy in way)
        if model.id not in queries.ready(moves(game), "good"):
            continue
        listed = [
            choice_id(it) for it in queries.acts(game, model.id) if it[0] in ("move", "charge")
        ]
        nearest = queries.toward(game, model.id, model.x + 3 * way[0][0], model.y + 3 * way[0][1])
        for choice in filter(None, (*listed, nearest and choice_id(nearest))):
            watch.check_move(game, choice)
        choice, before = f"move:{model.id}:{points}", game.copy()
        if queries.why_not(game, choice):
            assert game == before
            choice = random.Random(seed).choice([*listed, f"activate:{model.id}"])
        else:
            watch.check_move(game, choice)
        game.choose(choice)
        defaults(game, until="activate")
        assert model.spent <= 1040
        watch.check_position(game)


@settings(max_examples=200)
@given(
    st.lists(
        st.sampled_from(
            [
                "move",
                "charge",
                "throw",
                "carry",
                "climb",
                "hold",
                "put",
                "haul",
                "wheel",
                "trample",
                "lift",
                "cast",
                "0",
                "3",
                "60",
                "-1",
                "2300,2700",
                "1,1",
                "x",
                "",
            ]
        ),
        max_size=5,
    )
)
def test_nonsense_is_refused_in_words(parts):
    assert isinstance(queries.why_not(activations(), ":".join(parts)), str)


@cache
def activations():
    game = new(SIEGE)
    defaults(game, until="activate")
    return game


@pytest.mark.parametrize("scenario", [it for it in (*NARRATIVE, "domination") if it != SIEGE])
def test_the_first_clashes_of_a_keenly_fought_battle_keep_every_rule(scenario):
    seen = watch.play_out(new(scenario, 3), 3, keen=True, last_turn=3, every=5)
    assert "moved" in seen


@pytest.mark.soak
@pytest.mark.parametrize("scenario", SCENARIOS)
def test_random_games_run_to_their_end(scenario):
    great = scenario in ("walls-of-helms-deep", "eomers-return", SIEGE, "ride-of-the-rohirrim")
    for seed in range(20 if great else 50):
        game = new(scenario, seed)
        watch.play_out(game, seed, keen=seed % 4 == 3, every=17)
        assert hornburg.load(hornburg.save(game)).result == game.result


def test_the_siege_in_mid_move_fits_a_link():
    game, dice = new(SIEGE), random.Random(1)
    while game.turn < 2 or game.decisions < 400:
        game.choose(watch.keen_choice(game, dice))
    assert len(pack(hornburg.save(game))) < 6000


@pytest.mark.soak
def test_a_whole_siege_always_fits_a_link_and_its_replay_fits_storage():
    game, computer = new(SIEGE), hornburg.opponent("normal", 1)
    history, largest = History.begin(game), 0
    while not game.result:
        choice = computer.pick(game)
        game.choose(choice)
        history.record(choice, game)
        if game.decisions % 20 == 0:
            largest = max(largest, len(pack(hornburg.save(game))))
    stored = sum(map(len, (*history.packed, pack(dumps(history.open))))) + largest
    print(f"largest save {largest}, stored {stored}, {game.decisions} decisions")
    assert largest < 6000
    assert stored < 200_000
