"""For special rules that ask for a place on the table, or remember one.

Such a question lists a few places as `spot:X,Y`, and accepts any other that is allowed.
"""

from collections.abc import Callable, Sequence
from typing import Literal

from hornburg.games.strategy_battle.content.terrain import Point
from hornburg.games.strategy_battle.rules.core.answers import (
    Answer,
    heading,
    not_now,
    point_of,
    read,
    spot,
)
from hornburg.games.strategy_battle.rules.core.geometry import inches, length
from hornburg.games.strategy_battle.rules.core.notes import Note
from hornburg.games.strategy_battle.rules.core.state import Battle, Model
from hornburg.kernel import IllegalChoice

Spot = tuple[Literal["spot"], str]
#: Tells the model, as in `at:ID`.
At = tuple[Literal["at"], int]
_ROW = 10_000


def spots(points: Sequence[Point]) -> list[Answer]:
    return [("spot", spot(it)) for it in dict.fromkeys(points)]


def tapped(choice: str, listed: Sequence[Answer], judge: Callable[[Point], Point]) -> Answer:
    """A listed answer, or a `spot` as `judge` takes it, which may raise IllegalChoice."""
    answer = read(choice)
    if answer in listed:
        return answer
    if answer[0] != "spot" or len(answer) != 2:
        raise not_now(answer)
    return ("spot", spot(judge(point_of(answer[1]))))


def on_table(game: Battle, at: Point) -> Point:
    width, depth = game.setting.size
    if not (0 <= at[0] <= width and 0 <= at[1] <= depth):
        raise IllegalChoice("That is off the table.")
    return at


def way_from(model: Model, answer: Answer) -> str:
    """As in `3" north-east`."""
    x, y = point_of(answer[1])
    dx, dy = x - model.x, y - model.y
    return f"{inches(length(dx, dy))} {heading(dx, dy)}"


def bearings(answer: Answer) -> str:
    x, y = point_of(answer[1])
    return f"{inches(x)} from the west, {inches(y)} from the north"


def remember(game: Battle, note: Note, at: Point) -> None:
    note.set(game, at[0] * _ROW + at[1] + 1)


def recall(game: Battle, note: Note) -> Point | None:
    value = note.get(game)
    return divmod(value - 1, _ROW) if value else None
