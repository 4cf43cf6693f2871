"""One player against another over the points battles, with armies and a table drawn for each seed.

    python -m tools.league.strategy_battle.points --levels strong,normal --seeds 10

Each seed is played twice, with the players changing armies.
"""

import argparse

import hornburg
from hornburg.games.strategy_battle.armies.making import SIZES, ready_made
from hornburg.games.strategy_battle.content.lists import list_ids
from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD, is_points_battle
from hornburg.games.strategy_battle.tables import READY_MADE, SEEDS
from hornburg.kernel import BadSetUp, Chance, Json
from hornburg.kernel.chance import blend
from tools.league.matches import FIRST_SEED, League, Match, Pairing
from tools.strength import STRIDE, interval

GAME = "strategy-battle"
SCENARIOS = [it for it in hornburg.catalog()[GAME] if is_points_battle(it)]


def options_for(seed: int) -> Json:
    """Two ready-made armies of one size, on a ready-made table or a generated one."""
    chance = Chance(blend(seed, 0))
    table = chance.pick(list(READY_MADE)) if chance.below(2) else {"seed": seed % SEEDS}
    while True:
        size = chance.pick(SIZES)
        try:
            armies = {it: ready_made(chance.pick(list_ids(it)), size) for it in (GOOD, EVIL)}
        except BadSetUp:
            continue
        return {"armies": {side: it.document for side, it in armies.items()}, "table": table}


def _report(title: str, pairs: list[tuple[Match, Match]]) -> None:
    games = [
        (match, side) for pair in pairs for match, side in zip(pair, (GOOD, EVIL), strict=True)
    ]
    wins = sum(side in match.winners for match, side in games)
    draws = sum(not match.winners for match, _ in games)
    better = sum(one.score > other.score for one, other in pairs)
    seconds, decisions = (sum(match.thinking[side][it] for match, side in games) for it in (0, 1))
    print(
        f"{title}: won {interval(wins, len(games))}, drew {draws}; the better score "
        f"{interval(better, len(pairs))}; {1e3 * seconds / decisions:.1f} ms to think",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="*", help="default: all six")
    parser.add_argument("--levels", default="strong,normal", metavar="PLAYER,PLAYER")
    parser.add_argument("--seeds", type=int, default=10, help="for each scenario")
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="the first")
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args()
    players, played = args.levels.split(","), []
    with League(GAME, args.jobs) as league:
        for scenario in args.scenarios or SCENARIOS:
            first = args.seed + STRIDE * SCENARIOS.index(scenario)
            matches = league.results(
                [
                    Pairing(GAME, scenario, options_for(seed), order, seed)
                    for seed in range(first, first + args.seeds)
                    for order in (players, players[::-1])
                ]
            )
            pairs = list(zip(matches[::2], matches[1::2], strict=True))
            _report(scenario, pairs)
            played += pairs
    _report("In all", played)


if __name__ == "__main__":
    main()
