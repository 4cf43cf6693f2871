"""How often a level wins alone with each ready-made deck. A run that is stopped resumes.

python -m tools.league.two_towers.decks --games 4 --mode easy
"""

import argparse

from hornburg.games.two_towers.content.decks import table_problems
from hornburg.games.two_towers.content.ready_made import SHELVES
from hornburg.games.two_towers.content.scenarios import PARTS
from tools.league.matches import FIRST_SEED, League, Pairing
from tools.strength import STRIDE, interval


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*", help="only decks whose names begin with one of these")
    parser.add_argument("--level", default="strong")
    parser.add_argument("--mode", default="easy", choices=("easy", "normal"))
    parser.add_argument("--games", type=int, default=10, help="for each scenario")
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="the first")
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args()
    with League("two-towers", args.jobs) as league:
        for deck in (it for shelf in SHELVES.values() for it in shelf):
            if args.words and not deck.name.startswith(tuple(args.words)):
                continue
            options = {"mode": args.mode, "decks": [deck.as_option()]}
            pairings = [
                Pairing("two-towers", it, options, [args.level], args.seed + STRIDE * place + game)
                for place, it in enumerate(PARTS)
                if not table_problems([deck], it)
                for game in range(args.games)
            ]
            wins = sum(bool(it.winners) for it in league.results(pairings))
            print(f"{deck.name}: {interval(wins, len(pairings))}")


if __name__ == "__main__":
    main()
