"""A game as one viewer knows it. Screens draw it, and draft choices on copies of it."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import Any, ClassVar, Generic, TypeVar, TypeVarTuple

from hornburg.kernel import Answer, Asks, Event, Game, LogEntry, Step, Told, choice_id
from hornburg.kernel.steps import QUESTIONS

G = TypeVar("G", bound=Game)
A = TypeVar("A")
Args = TypeVarTuple("Args")


class Position(Generic[G]):
    """Each part is worked out when it is first read, so a screen pays only for what it draws."""

    #: Seeds the redeal. Nothing that is drawn may depend on it.
    SEED: ClassVar[int] = 0

    def __init__(
        self,
        game: G,
        seat: str | None,
        asked: bool = True,
        fresh: Sequence[LogEntry] = (),
        read: Callable[[LogEntry], Event | None] | None = None,
    ) -> None:
        self._source, self._fresh = game, fresh
        self._read = read or game.rules.events.read
        #: Whose secrets may be drawn. None draws only what everyone knows.
        self.seat = seat
        self.to_act = game.to_act
        may_see = bool(game.stack) and (seat == game.to_act if seat else not game.asks_secret)
        self._asking: Step = game.asking if asked and may_see else ()
        #: The open question's name; empty unless the viewer is to decide.
        self.question = str(self._asking[0]) if self._asking else ""
        #: In a draft, the ids of the choices that have been tried and not yet played.
        self.drafted: tuple[str, ...] = ()
        #: In a draft, the position that it was made from.
        self.before: Position[G] | None = None

    @cached_property
    def game(self) -> G:
        """A redeal: whatever the viewer cannot know is made up. Never change it, or draw that."""
        game = self._source
        for seat in [self.seat] if self.seat else game.seats:
            game = game.redeal(unknown_to=seat, seed=self.SEED)
        return game

    # The open question

    def asks(self, *questions: Asks[Any, ...]) -> bool:
        return self.question in [it.name for it in questions]

    def answers(self, question: Asks[A, ...]) -> Sequence[A]:
        """Empty unless this is the open question."""
        return self._source.answers() if self.asks(question) else ()

    def answer(self, question: Asks[A, ...], choice: Answer) -> A | None:
        """What a tap's argument or a hint stands for, if it is an answer to this question."""
        return self.offer.get(choice_id(choice)) if self.asks(question) else None

    def args(self, question: Callable[[str, *Args], Step]) -> tuple[*Args]:
        """What the open question was asked with, after its seat. It must be this question."""
        asked: Any = question
        if not self.asks(asked):
            raise LookupError(f"{asked.name} is not the open question")
        resolve = QUESTIONS[self.question].resolve
        given: Any = self._asking[2:]
        missing = resolve.__code__.co_argcount - 3 - len(given)
        if missing > 0 and resolve.__defaults__:
            given += resolve.__defaults__[-missing:]
        args: tuple[*Args] = given
        return args

    @property
    def offer(self) -> dict[str, Any]:
        """Every answer, by its choice id."""
        return self._source.offer() if self.question else {}

    def offers(self, answer: Answer) -> bool:
        return choice_id(answer) in self.offer

    def label(self, answer: Answer) -> str:
        """An answer that is on offer, in words."""
        _, seat, *args = self._asking
        offered = self.offer[choice_id(answer)]
        return QUESTIONS[self.question].label(self._source, seat, offered, *args)

    @cached_property
    def prompt(self) -> str:
        return self._source.prompt() if self.question else ""

    # Events

    def reading_with(self, read: Callable[[LogEntry], Event | None]) -> "Position[G]":
        return Position(self._source, self.seat, bool(self.question), self._fresh, read)

    def _told(self, entries: Iterable[LogEntry]) -> list[Told]:
        seen = [it for it in entries if it[2] is None or self.seat in it[2]]
        return [Told(it[0], event) for it in seen if (event := self._read(it)) is not None]

    @cached_property
    def fresh(self) -> list[Told]:
        """What has happened since the last drawing; in a draft, since `before`."""
        return self._told(self._fresh)

    @cached_property
    def events(self) -> list[Event]:
        """The fresh events without their numbers."""
        return [it.event for it in self.fresh]

    @cached_property
    def recent(self) -> list[Told]:
        """The events of the last few decisions, fresh or not."""
        return self._told(self._source.log)

    # Drafts

    def after(self, *answers: Answer, leniently: bool = False) -> "Position[G]":
        """A draft: these answers tried on a copy. `host.play(*draft.drafted)` then plays them.

        An illegal answer raises IllegalChoice, or with `leniently` is passed over.
        """
        game = self.game.copy()
        tried: list[str] = []
        fresh: list[LogEntry] = []
        for choice in map(choice_id, answers):
            if leniently and not (game.stack and choice in game.offer()):
                continue
            game.choose(choice)
            tried.append(choice)
            fresh += [it for it in game.log if it[0] == game.decisions]
        draft = Position(game, self.seat, game.to_act == self.to_act, fresh, self._read)
        draft.game, draft.drafted, draft.before = game, (*self.drafted, *tried), self
        return draft

    @property
    def root(self) -> "Position[G]":
        """The position at the table, from which a draft began."""
        return self.before.root if self.before else self

    @property
    def is_guesswork(self) -> bool:
        """Whether a draft has rolled, drawn or revealed something, and so made it up."""
        return self._source.learned != self.root._source.learned

    @property
    def is_past_recall(self) -> bool:
        """Whether undo would close, or another seat could act, once a draft was played."""
        return self.is_guesswork or self.to_act != self.root.to_act
