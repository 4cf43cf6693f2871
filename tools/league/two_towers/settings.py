"""Print the computer's settings as `tools.league.tune` takes them, each from its present value.

python -m tools.league.tune two-towers $(python -m tools.league.two_towers.settings always late)
"""

import argparse

from hornburg.games.two_towers.opponent.leanings import Leaning, tuned


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("occasions", nargs="*", help="default: all that tuned.json names")
    parser.add_argument("--stride", type=int, default=25, help="in percent of each value")
    args = parser.parse_args()
    present = tuned()
    for occasion in args.occasions or sorted({it.rpartition(".")[0] for it in present}):
        for name in (f"{occasion}.{it}" for it in Leaning._fields):
            start = present.get(name, 100)
            print(f"{name}={start}:{max(1, start * args.stride // 100)}")


if __name__ == "__main__":
    main()
