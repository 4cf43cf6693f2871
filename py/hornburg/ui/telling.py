"""How a game tells its story: events in groups, cutscenes for great moments, and a guide."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from hornburg.kernel import Game, Told
from hornburg.table.position import Position
from hornburg.ui.html import Child

G = TypeVar("G", bound=Game)

#: Where a recap has no room for every line, the weightier ones stay.
ROUTINE, NOTABLE, GREAT = 0, 1, 2

#: Part of a sound: its start and length in seconds, its source, its pitch from and to, its
#: loudness, and the seconds that it takes to swell. `ui/cutscenes/music.py` makes them.
Tone = tuple[float, float, str, float, float, float, float]


class Group(NamedTuple):
    """One line of the log and the recap, which opens to the sentences of its events."""

    #: With one event it may be "", which stands for that event's own sentence.
    text: str
    #: Some of those that `Screen.group` was given. They need not be neighbours.
    told: Sequence[Told]
    icon: str = ""
    weight: int = NOTABLE


class Cutscene(NamedTuple):
    """An opening, a great moment or an ending. Everyone at the table sees it."""

    title: str
    words: str
    #: Draws its layers, from the back forwards, with the kit in `ui/cutscenes`.
    art: Callable[[], Child]
    sound: Sequence[Tone]
    #: For an opening: how the game is won and lost.
    aim: str = ""


class Lesson(NamedTuple, Generic[G]):
    """One idea. The coach shows the first unfinished lesson whose moment has come."""

    text: str
    #: Whether all that it says is true now. Asked only when the learner is to decide.
    when: Callable[[Position[G]], bool] = lambda position: True
    #: A CSS selector for the thing to look at or tap, which is lit and brought into view.
    point: str = ".board [data-advance], .board [data-choice]"
    #: Finished by a decision. Otherwise it stays until "Next" is tapped.
    act: bool = True
    #: Whether a decision did what it asks. The position's `events` are that decision's.
    done: Callable[[Position[G]], bool] = lambda position: True


class Guide(NamedTuple, Generic[G]):
    """A guided first game. A test plays it by the hints and expects every lesson to come up."""

    scenario: str
    seed: int
    #: For each seat, "human" or a level.
    seats: tuple[str, ...]
    lessons: tuple[Lesson[G], ...]
    options: tuple[tuple[str, Any], ...] = ()
    #: Said once the last of the lessons is finished and no other is due.
    farewell: str = "That was the last lesson. The lamp gives a hint whenever you want one."
