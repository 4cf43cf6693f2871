"""Computer self-play over every core."""

import os
import statistics
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import NamedTuple

from tqdm import tqdm

from hornburg.kernel import BadSetUp, Game, Json, Result
from hornburg.kernel.chance import blend
from hornburg.kernel.game import new_game
from hornburg.opponents.levels import opponent


class Played(NamedTuple):
    result: Result
    decisions: int
    #: By seat: seconds of thinking, and the number of decisions with more than one choice.
    thinking: dict[str, tuple[float, int]]


def play(game_id: str, scenario: str, options: Json, levels: Sequence[str], seed: int) -> Played:
    return play_out(new_game(game_id, scenario, seed, options), levels, seed)


def play_out(game: Game, levels: Sequence[str], seed: int) -> Played:
    players = {
        seat: opponent(level, blend(seed, index))
        for index, (seat, level) in enumerate(zip(game.seats, levels, strict=True))
    }
    thinking = dict.fromkeys(game.seats, (0.0, 0))
    while game.result is None:
        seat = str(game.to_act)
        real = len(game.answers()) > 1
        start = time.process_time()
        choice = players[seat].pick(game)
        spent, count = thinking[seat]
        thinking[seat] = (spent + time.process_time() - start, count + real)
        game.choose(choice)
    return Played(game.result, game.decisions, thinking)


def simulate(
    game_id: str,
    scenario: str | None,
    options: Json,
    levels: Sequence[str] | None,
    seeds: range,
    jobs: int | None = None,
) -> Json:
    """Play one game for each seed, and sum them up."""
    first = new_game(game_id, scenario, seeds[0], options)
    levels = levels or ["normal"] * len(first.seats)
    if len(levels) != len(first.seats):
        raise BadSetUp(f"Give one level for each seat: {', '.join(first.seats)}.")
    for level in levels:
        opponent(level)
    one = partial(play, game_id, first.scenario, options, levels)
    runs = _spread(one, seeds, jobs or os.cpu_count() or 1)
    games: list[Played] = list(tqdm(runs, total=len(seeds), unit="game", mininterval=1))
    return {
        "game": game_id,
        "scenario": first.scenario,
        "games": len(games),
        "seed": seeds[0],
        "seats": dict(zip(first.seats, levels, strict=True)),
        "wins": {seat: sum(seat in it.result.winners for it in games) for seat in first.seats},
        "no_winner": sum(not it.result.winners for it in games),
        "reasons": dict(Counter(it.result.reason for it in games).most_common()),
        "median_turns": statistics.median(it.result.turns for it in games),
        "median_decisions": statistics.median(it.decisions for it in games),
        "mean_thinking_ms": {seat: _mean_thinking(games, seat) for seat in first.seats},
    }


def _spread(one: partial[Played], seeds: range, jobs: int) -> Iterator[Played]:
    if jobs == 1:
        yield from map(one, seeds)
        return
    with ProcessPoolExecutor(min(jobs, len(seeds))) as pool:
        yield from pool.map(one, seeds, chunksize=max(1, len(seeds) // (jobs * 50)))


def _mean_thinking(games: list[Played], seat: str) -> float:
    decisions = sum(it.thinking[seat][1] for it in games)
    return round(1000 * sum(it.thinking[seat][0] for it in games) / max(1, decisions), 3)


def report(summary: Json) -> str:
    games = summary["games"]
    lines = [
        f"{summary['game']} / {summary['scenario']}: {games} games from seed {summary['seed']}"
    ]
    for seat, level in summary["seats"].items():
        wins, thinking = summary["wins"][seat], summary["mean_thinking_ms"][seat]
        lines.append(
            f"  {seat} ({level}): {wins} wins, {wins / games:.1%}; {thinking} ms a decision"
        )
    if summary["no_winner"]:
        lines.append(f"  no winner: {summary['no_winner']}")
    lines.append("  endings: " + ", ".join(f"{it} {n}" for it, n in summary["reasons"].items()))
    turns, decisions = summary["median_turns"], summary["median_decisions"]
    lines.append(f"  median game: {turns:g} turns, {decisions:g} decisions")
    return "\n".join(lines)
