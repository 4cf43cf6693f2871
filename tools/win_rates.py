"""Measures how hard each scenario is, for the set-up screen, and writes `screen/win_rates.json`.

The normal computer plays each side against each level, or alone against the deck. The league keeps
the games, so a run that is stopped, or repeated with more games, goes on from where it was.
"""

import argparse
import json
from collections.abc import Iterator, Sequence

from hornburg.kernel import Json, catalog
from hornburg.opponents.levels import LEVELS
from hornburg.ui.difficulty import STAND_IN, Sample, path_of
from tools.league.matches import FIRST_SEED, League, lined_up, sides
from tools.strength import STRIDE

#: The options that are measured apart. A newcomer is offered the earlier ones first.
VARIANTS: dict[str, list[Json]] = {
    "two-towers": [
        {"players": players, "mode": mode} for players in (1, 2) for mode in ("easy", "normal")
    ]
}


def _line_ups(teams: int, levels: Sequence[str]) -> list[tuple[str, ...]]:
    if teams == 1:
        return [(STAND_IN,)]
    both_ways = (pair for it in levels for pair in ((STAND_IN, it), (it, STAND_IN)))
    return list(dict.fromkeys([(STAND_IN, STAND_IN), *both_ways]))


def measure(league: League, game_id: str, levels: Sequence[str], games: int) -> Iterator[Sample]:
    for number, scenario in enumerate(catalog.catalog()[game_id]):
        first = FIRST_SEED + STRIDE * number
        for options in VARIANTS.get(game_id, [{}]):
            teams = sides(game_id, scenario, options)
            for line_up in _line_ups(len(teams), levels):
                side = next(iter(teams))
                pairing = lined_up(game_id, scenario, options, side, line_up[0], line_up[-1])
                played = league.results([pairing._replace(seed=first + n) for n in range(games)])
                wins = [sum(seats[0] in it.winners for it in played) for seats in teams.values()]
                yield Sample(scenario, options, list(line_up), wins, games)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.win_rates", description=__doc__)
    parser.add_argument("game", choices=list(catalog.manifests()))
    parser.add_argument("--games", type=int, default=40, help="for each scenario and line-up")
    parser.add_argument("--levels", nargs="+", choices=LEVELS[1:], default=LEVELS[1:])
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args()
    with League(args.game, args.jobs) as league:
        rows = [json.dumps(it) for it in measure(league, args.game, args.levels, args.games)]
    path_of(args.game).write_text("[\n" + ",\n".join(rows) + "\n]\n")
    print(*rows, sep="\n")


if __name__ == "__main__":
    main()
