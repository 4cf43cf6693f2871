"""Random play and the computer's thinking, against python-chess, in processor time."""

import random
from itertools import count
from time import process_time

import chess

import hornburg
from hornburg.kernel import Game, Json
from tools.bench.cases import RETAIL_DECKS
from tools.bench.report import heading, line

SECONDS = 2.0

TARGETS = {
    ("helms-deep-cards", "standard"): 1.0,
    ("helms-deep-board", "battle-of-the-hornburg"): 0.5,
    ("war-of-the-ring", "standard"): 0.2,
    ("strategy-battle", "rampage-over-rohan"): 0.05,
    ("strategy-battle", "siege-of-helms-deep"): 0.02,
} | {("two-towers", it): 0.2 for it in hornburg.catalog()["two-towers"]}
#: In Helm's Deep: nine tenths of the first release's speed with its own decks.
RETAIL_TARGET = 0.26
BUDGETS = {"normal": 250, "strong": 2000}


def chess_move() -> float:
    """Seconds to list the legal moves, and play one, in whole random games."""
    dice, moves, start = random.Random(1), 0, process_time()
    while process_time() - start < SECONDS / 2:
        board = chess.Board()
        while not board.is_game_over():
            board.push(dice.choice(list(board.legal_moves)))
            moves += 1
    return (process_time() - start) / moves


def random_decision(game_id: str, scenario: str, options: Json | None = None) -> float:
    """Seconds to list the choices, labels included, and play one, in whole random games."""
    dice, decisions, start = random.Random(1), 0, process_time()
    for seed in count():
        game = hornburg.new_game(game_id, scenario, seed=seed, options=options)
        while game.result is None:
            game.choose(dice.choice(game.choices()).id)
        decisions += game.decisions
        if process_time() - start > SECONDS:
            break
    return (process_time() - start) / decisions


def _models(game: Game) -> str:
    models = getattr(game, "models", None)
    return f", {len(models)} models" if models else ""


def random_play() -> None:
    heading("Random play: decisions a second, as a multiple of python-chess's")
    for game_id, scenarios in hornburg.catalog().items():
        for scenario in scenarios:
            game = hornburg.new_game(game_id, scenario, seed=0)
            yardstick, cost = chess_move(), random_decision(game_id, scenario)
            detail = f"{cost * 1e6:.0f} µs a decision{_models(game)}"
            line(
                f"{game_id} {scenario}", yardstick / cost, detail, TARGETS.get((game_id, scenario))
            )
    for deck in RETAIL_DECKS:
        options = {"decks": [deck.as_option()]}
        yardstick, cost = chess_move(), random_decision("two-towers", "helms-deep", options)
        detail = f"{cost * 1e6:.0f} µs a decision"
        line(f"two-towers helms-deep {deck.name}", yardstick / cost, detail, RETAIL_TARGET)


def thought(game_id: str, scenario: str, level: str) -> float:
    """Mean seconds over real decisions, which have more than one choice, in whole games.

    The games are played at normal. Strong is timed on every seventh of their real decisions.
    """
    one_in = 7 if level == "strong" else 1
    spent, real, timed = 0.0, 0, 0
    for seed in count():
        game = hornburg.new_game(game_id, scenario, seed=seed)
        while game.result is None:
            is_real = len(game.answers()) > 1
            real += is_real
            sampled = is_real and real % one_in == 0
            start = process_time()
            choice = hornburg.opponent(level if sampled else "normal", seed).pick(game)
            spent, timed = spent + sampled * (process_time() - start), timed + sampled
            game.choose(choice)
        if spent > SECONDS:
            break
    return spent / timed


def thinking() -> None:
    heading("Thinking: the mean cost of a real decision, in python-chess moves")
    for game_id, scenario in TARGETS:
        for level, budget in BUDGETS.items():
            cost = thought(game_id, scenario, level)
            line(
                f"{game_id} {scenario} {level}",
                cost / chess_move(),
                f"{cost * 1e3:.1f} ms",
                most=budget,
            )
