"""Record a win of each Two Towers scenario afresh, for the tests to replay.

    python -m tools.two_towers_wins [NAME ...]

A recording is the computer's first win with the starter decks in easy mode, trying seeds in order
from the one that won last time. Run it when a change to the rules renames a choice or moves a deal.
"""

import json
import sys
from itertools import count
from pathlib import Path

import hornburg
from hornburg.kernel import Json

WINS = Path(__file__).parent.parent / "tests" / "games" / "two_towers" / "wins"
#: By file name: the scenario and the number of players.
WANTED = {it: (it, 2) for it in hornburg.catalog()["two-towers"]} | {
    "solo": ("the-road-to-isengard", 1)
}


def record(scenario: str, players: int, first_seed: int) -> Json:
    options = {"players": players, "mode": "easy"}
    computer = hornburg.opponent("strong", seed=1)
    for seed in count(first_seed):
        game = hornburg.new_game("two-towers", scenario, seed=seed, options=options)
        choices = []
        while game.result is None:
            choices.append(computer.pick(game))
            game.choose(choices[-1])
        if game.result.winners:
            break
    return {"scenario": scenario, "seed": seed, "options": options, "choices": choices}


def main() -> None:
    WINS.mkdir(exist_ok=True)
    for name in sys.argv[1:] or WANTED:
        path = WINS / f"{name}.json"
        seed = json.loads(path.read_text())["seed"] if path.exists() else 1
        scenario, players = WANTED[name]
        win = record(scenario, players, seed)
        path.write_text(json.dumps(win, separators=(",", ":")) + "\n")
        print(f"{name}: seed {win['seed']}, {len(win['choices'])} choices")


if __name__ == "__main__":
    main()
