"""Ways to choose among answers. Scores are integers, so every platform picks alike."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from hornburg.kernel import Game
from hornburg.opponents.levels import Thinking

A = TypeVar("A")
G = TypeVar("G", bound=Game)

#: The most decisions in a line whose alternatives `best_line` still tries.
_LONG_LINE = 10


def best(answers: Sequence[A], score: Callable[[A], int]) -> A:
    """The first answer with the highest score."""
    return answers[0] if len(answers) == 1 else max(answers, key=score)


def sample_best(
    game: G, answers: Sequence[Any], thinking: Thinking, playout: Callable[[G], int], playouts: int
) -> Any:
    """The answer that does best over about `playouts` imagined futures, by successive halving.

    `playout` gets the game just after the answer, plays on as far as it likes, and scores the
    position for the thinking seat. All answers meet the same deals and dice, so that luck cancels.
    Ties go to the earlier answer, so pass them best first.
    """
    alive = list(range(len(answers)))
    totals = [0] * len(answers)
    rounds = (len(answers) - 1).bit_length()
    while len(alive) > 1 and not thinking.late:
        for _ in range(max(1, playouts // (rounds * len(alive)))):
            world = game.redeal(unknown_to=thinking.seat, seed=thinking.chance.below(1 << 48))
            for index in alive:
                future = world.copy()
                future.play(answers[index])
                totals[index] += playout(future)
            if thinking.late:
                break
        alive.sort(key=lambda index: (-totals[index], index))
        del alive[(len(alive) + 1) // 2 :]
    return answers[alive[0]]


def best_line(
    game: G, open_answers: Callable[[G], Sequence[Any]], judge: Callable[[G], int], width: int
) -> tuple[int, G]:
    """Play on by the rules until `open_answers` gives none: the best score, and that position.

    Only about `width` lines are tried, so pass the likeliest answers first. After a long line, no
    other is. `game` is used up.
    """
    while game.result is None and (answers := open_answers(game)[: max(1, width)]):
        if len(answers) > 1:
            ends = []
            for answer in answers:
                future = game.copy()
                future.play(answer)
                ends.append(best_line(future, open_answers, judge, width // len(answers)))
                if ends[-1][1].decisions > game.decisions + _LONG_LINE:
                    break
            return max(ends, key=lambda it: it[0])
        game.play(answers[0])
    return judge(game), game
