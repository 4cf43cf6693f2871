"""Fit a game's evaluator to the games that the league has kept, and write its `weights.json`.

    python -m tools.league.train GAME [--hinges 8] [--last 3000]

It reads `features(game, seat)` in the game's `opponent/features.py`: a NamedTuple of integers.
`RISING` and `FALLING` there name the features whose weights may have only that sign. If the
features describe one seat's chance whoever looks at them, `JUDGED` names that seat.
"""

import argparse
import json
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit
from tqdm import tqdm

from hornburg.kernel import catalog
from hornburg.opponents.evaluator import SCALE, Evaluator
from tools.league.matches import CUT_SHORT, FIRST_SEED, Match, kept

Array: TypeAlias = NDArray[np.float64]


class Course(NamedTuple):
    """One game's positions in order, as one seat knew them, and how it ended."""

    rows: Array
    won: bool


def course_of(match: Match, every: int) -> Course:
    """The seats take turns, from game to game, at being the one that looks."""
    describing = catalog.part(match.pairing.game, "opponent.features")
    rows, seat = [], ""
    for game in match.replay():
        seat = seat or game.seats[int(match.key, 16) % len(game.seats)]
        if game.result is None and (game.decisions + match.pairing.seed) % every == 0:
            rows.append(describing.features(game.redeal(seat, game.decisions), seat))
    judged = getattr(describing, "JUDGED", seat)
    return Course(np.array(rows, dtype=np.float64), judged in match.winners)


def _targets(courses: Sequence[Course], chances: Array, decay: float) -> Array:
    """TD(λ): a position is worth what the next ones are, which is steadier than the result."""
    targets, end = np.empty_like(chances), 0
    for course in courses:
        start, end = end, end + len(course.rows)
        ahead = float(course.won)
        for index in range(end - 1, start - 1, -1):
            targets[index] = ahead
            ahead = decay * ahead + (1 - decay) * chances[index]
    return targets


class _Net:
    """The evaluator while it is fitted: floating point, on features scaled to a spread of one."""

    def __init__(self, rows: Array, signs: Sequence[int], hinges: int) -> None:
        self.middle, self.spread = rows.mean(0), np.maximum(rows.std(0), 1e-9)
        self.spread[self.spread < 1e-6] = 1
        self.rows, self.hinges = self._scaled(rows), hinges
        width = len(signs) + 1
        start = np.random.default_rng(0).normal(0, 0.1, hinges * (width + 1))
        self.values: Array = np.concatenate([np.zeros(width), start])
        self.bounds = [(0 if it > 0 else None, 0 if it < 0 else None) for it in signs]
        self.bounds += [(None, None)] * (len(self.values) - len(signs))

    def _scaled(self, rows: Array) -> Array:
        return np.column_stack([(rows - self.middle) / self.spread, np.ones(len(rows))])

    def _parts(self, values: Array) -> tuple[Array, Array, Array]:
        width = self.rows.shape[1]
        direct, outer, inner = np.split(values, [width, width + self.hinges])
        return direct, outer, inner.reshape(self.hinges, width)

    def chances(self, rows: Array) -> Array:
        (direct, outer, inner), scaled = self._parts(self.values), self._scaled(rows)
        chances: Array = expit(scaled @ direct + np.maximum(0, scaled @ inner.T) @ outer)
        return chances

    def fit(self, targets: Array, shrink: float) -> None:
        def loss(values: Array) -> tuple[float, Array]:
            direct, outer, inner = self._parts(values)
            bent = np.maximum(0, self.rows @ inner.T)
            odds = self.rows @ direct + bent @ outer
            error = (expit(odds) - targets) / len(targets)
            inward = (np.outer(error, outer) * (bent > 0)).T @ self.rows
            slope = np.concatenate([error @ self.rows, error @ bent, inward.ravel()])
            cost = np.mean(np.logaddexp(0, odds) - targets * odds) + shrink * values @ values / 2
            return float(cost), slope + shrink * values

        options = {"maxiter": 60}
        self.values = minimize(
            loss, self.values, jac=True, bounds=self.bounds, method="L-BFGS-B", options=options
        ).x

    def evaluator(self, names: list[str]) -> Evaluator:
        def whole(values: Array) -> tuple[int, list[int]]:
            weights = values[:-1] / self.spread
            return round(SCALE * (values[-1] - weights @ self.middle)), [
                round(SCALE * it) for it in weights
            ]

        direct, outer, inner = self._parts(self.values)
        hinges = [(round(SCALE * out), *whole(it)) for out, it in zip(outer, inner, strict=True)]
        return Evaluator(names, *whole(direct), [it for it in hinges if abs(it[0]) > SCALE // 100])


def fit(
    courses: Sequence[Course], signs: dict[str, int], hinges: int, decay: float, shrink: float
) -> Evaluator:
    rows = np.concatenate([it.rows for it in courses])
    net = _Net(rows, list(signs.values()), hinges)
    for round_ in range(1 if decay == 1 else 6):
        net.fit(_targets(courses, net.chances(rows), decay if round_ else 1), shrink)
    return net.evaluator(list(signs))


def signs_of(describing: Any) -> dict[str, int]:
    rising, falling = getattr(describing, "RISING", ()), getattr(describing, "FALLING", ())
    return {it: (it in rising) - (it in falling) for it in describing.Features._fields}


def courses_of(matches: Iterable[Match], every: int) -> list[Course]:
    courses = [course_of(it, every) for it in tqdm(matches, unit="game", disable=None)]
    return [it for it in courses if len(it.rows)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=list(catalog.manifests()))
    parser.add_argument("--last", type=int, default=20_000, help="games to learn from")
    parser.add_argument("--below", type=int, default=FIRST_SEED, help="only games on lower seeds")
    parser.add_argument("--every", type=int, default=12, help="decisions between two positions")
    parser.add_argument("--hinges", type=int, default=0)
    parser.add_argument("--decay", type=float, default=0.85, help="1 learns from results alone")
    parser.add_argument("--shrink", type=float, default=0.001, help="the pull of weights to zero")
    args = parser.parse_args()
    describing = catalog.part(args.game, "opponent.features")
    matches = [it for it in kept(args.game) if it.pairing.seed < args.below]
    matches = [it for it in matches if it.reason != CUT_SHORT][-args.last :]
    if not matches:
        parser.error(f"Play some games first, with tools.strength and a --seed below {args.below}.")
    courses = courses_of(matches, args.every)
    evaluator = fit(courses, signs_of(describing), args.hinges, args.decay, args.shrink)
    path = Path(str(describing.__file__)).with_name("weights.json")
    path.write_text(json.dumps(evaluator._asdict(), separators=(",", ":")) + "\n")
    print(f"{path.name}: {len(evaluator.features)} features, from {len(courses)} games")


if __name__ == "__main__":
    main()
