"""The state and the operations that every game shares. A game subclasses `Game` with its fields."""

import os
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, Self, TypeVar

from hornburg.kernel import catalog
from hornburg.kernel.chance import Chance, blend
from hornburg.kernel.errors import BadData, BadSetUp, IllegalChoice
from hornburg.kernel.events import DECLARED, Event, Events, LogEntry
from hornburg.kernel.manifest import Manifest
from hornburg.kernel.records import SHARED, Json, Record, as_json
from hornburg.kernel.steps import ACTIONS, QUESTIONS, Step, choice_id

T = TypeVar("T")
G = TypeVar("G", bound="Game")

#: The log keeps the events of this many decisions, and at most twice as many. Counting decisions,
#: not events, keeps the length of the tail from betraying private events.
LOG_TAIL = 6

D6 = (1, 2, 3, 4, 5, 6)


class Choice(NamedTuple):
    id: str
    label: str


@dataclass(slots=True, frozen=True)
class Result(Record):
    winners: tuple[str, ...]
    reason: str
    turns: int


@dataclass(slots=True, kw_only=True)
class Game(Record):
    """A game in progress or over. Every field that a subclass adds needs a default."""

    id: str
    scenario: str
    options: Json = field(metadata=SHARED)
    seats: tuple[str, ...]
    chance: Chance
    turn: int = 0
    decisions: int = 0
    #: The last decision after which anyone learned anything.
    learned: int = 0
    result: Result | None = None
    #: Pending steps; the last is next, and is a question whenever the game is at rest.
    stack: list[Step] = field(default_factory=list)
    log: list[LogEntry] = field(default_factory=list)
    _answers: Any = field(default=None, compare=False, repr=False)
    _offer: Any = field(default=None, compare=False, repr=False)

    # The public interface

    @property
    def to_act(self) -> str | None:
        return str(self.stack[-1][1]) if self.stack else None

    def choices(self) -> list[Choice]:
        if not self.stack:
            return []
        name, seat, *args = self.stack[-1]
        label = QUESTIONS[name].label
        make = tuple.__new__
        return [
            make(Choice, (key, label(self, seat, answer, *args)))
            for key, answer in self.offer().items()
        ]

    def choose(self, choice_id: str) -> None:
        """Play a choice. An illegal one raises IllegalChoice and changes nothing."""
        self.play(self.validate(choice_id))

    def view(self, seat: str | None) -> Json:
        """All that a seat may know. With None: all that everyone knows."""
        if seat is not None:
            self._require_seat(seat)
        view: Json = {
            "game": self.id,
            "scenario": self.scenario,
            "seat": seat,
            "seats": self.seats,
            "turn": self.turn,
            "decisions": self.decisions,
            "to_act": self.to_act,
            "result": self.result,
            "question": None,
            "args": (),
            "prompt": None,
            "choices": (),
            "log": seen_by(seat, self.log),
            "table": self.rules.view(self, seat),
        }
        if self.stack and (seat == self.to_act or (seat is None and not self.asks_secret)):
            view["question"], view["args"] = self.asking[0], self.asking[2:]
            view["prompt"] = self.prompt()
            view["choices"] = [{"id": it.id, "label": it.label} for it in self.choices()]
        plain: Json = as_json(view)
        return plain

    def redeal(self, unknown_to: str, seed: int | None = None) -> Self:
        """A copy with everything hidden from that seat dealt afresh, future dice too."""
        self._require_seat(unknown_to)
        twin = self.copy()
        twin.chance = Chance(blend(settle_seed(seed), 1))
        twin.log = [it for it in self.log if it[2] is None or unknown_to in it[2]]
        self.rules.redeal(twin, unknown_to)
        return twin

    def concede(self, seat: str) -> None:
        """The seat's team gives up, and every other team wins."""
        self._require_seat(seat)
        if self.result:
            raise IllegalChoice("The game is over.")
        team = self.manifest.team
        self.decisions += 1
        self.finish([it for it in self.seats if team(it) != team(seat)], "conceded")

    # For opponents, the table and screens

    @property
    def manifest(self) -> Manifest:
        return catalog.manifest(self.id)

    @property
    def rules(self) -> "Rules[Any]":
        return rules_of(self.id)

    @property
    def own_title(self) -> str:
        """The title of a player's own scenario, when an option has put one in place of ours."""
        return ""

    @property
    def story(self) -> str:
        """What it is about. A player's own scenario tells its own."""
        return self.manifest.scenario(self.scenario).story

    @property
    def has_secrets(self) -> bool:
        """As the manifest says, unless only some of the game's scenarios have them."""
        return self.manifest.secrets

    @property
    def asking(self) -> Step:
        """The open question: its name, its seat, its arguments."""
        return self.stack[-1]

    @property
    def asks_secret(self) -> bool:
        name, *args = self.stack[-1]
        secret = QUESTIONS[name].secret
        return secret if isinstance(secret, bool) else secret(self, *args)

    @property
    def is_forced(self) -> bool:
        """Whether the open question has one answer. Free movement accepts more than it lists."""
        return QUESTIONS[self.stack[-1][0]].accept is None and len(self.answers()) == 1

    def prompt(self) -> str:
        """The open question in words."""
        name, *args = self.stack[-1]
        prompt = QUESTIONS[name].prompt
        return prompt if isinstance(prompt, str) else prompt(self, *args)

    def answers(self) -> Sequence[Any]:
        """The open question's answers as the rules hold them. Faster than `choices`."""
        if self._answers is None:
            name, *args = self.stack[-1]
            self._answers = QUESTIONS[name].options(self, *args)
        answers: Sequence[Any] = self._answers
        return answers

    def offer(self) -> dict[str, Any]:
        """The open question's answers by choice id."""
        if self._offer is None:
            self._offer = {choice_id(answer): answer for answer in self.answers()}
        offer: dict[str, Any] = self._offer
        return offer

    def validate(self, choice: str) -> Any:
        """The answer that a choice id stands for, or IllegalChoice with the rule that stops it."""
        if not self.stack:
            raise IllegalChoice("The game is over.")
        if not isinstance(choice, str):
            raise IllegalChoice("A choice is given by its id, which is text.")
        name, seat, *args = self.stack[-1]
        asked = QUESTIONS[name]
        if asked.accept:
            return asked.accept(self, seat, choice, *args)
        offer = self.offer()
        if choice in offer:
            return offer[choice]
        reason = asked.why(self, seat, choice, *args) if asked.why else None
        raise IllegalChoice(reason or f"{choice[:40]!r} is not one of the choices now.")

    def play(self, answer: Any) -> None:
        """Play one of `answers()` unchecked, as a search does."""
        name, seat, *args = self.stack.pop()
        self.decisions += 1
        if self.decisions % LOG_TAIL == 0:
            oldest = self.decisions - LOG_TAIL
            # In place, since a review listens to the rules through a list of its own.
            self.log[:] = [event for event in self.log if event[0] > oldest]
        QUESTIONS[name].resolve(self, seat, answer, *args)
        self.run()

    def run(self) -> None:
        """Take steps until a seat must decide or the game is over."""
        self._answers = self._offer = None
        while self.stack:
            pending = self.stack[-1]
            action = ACTIONS.get(pending[0])
            if action:
                self.stack.pop()
                # Most steps have one argument or none, and a plain call is twice as quick.
                if len(pending) == 1:
                    action(self)
                elif len(pending) == 2:
                    action(self, pending[1])
                else:
                    action(self, *pending[1:])
                continue
            asked = QUESTIONS[pending[0]]
            if not asked.skip_empty:
                return
            answers = asked.options(self, *pending[1:])
            if len(answers) > asked.auto:
                self._answers = answers
                return
            self.stack.pop()
            if answers:
                asked.resolve(self, pending[1], answers[0], *pending[2:])
        if self.result is None:
            raise RuntimeError("the game has run out of steps without a result")

    # For rules

    def then(self, *steps: Step) -> None:
        """Take these steps in order, ahead of whatever was waiting."""
        if self.result is None:
            self.stack += steps if len(steps) == 1 else steps[::-1]

    def finish(self, winners: Iterable[str], reason: str) -> None:
        """End the game. The first result stands."""
        if self.result is None:
            self.result = Result(tuple(winners), reason, self.turn)
            self.stack.clear()

    def tell(self, event: Event, to: tuple[str, ...] | None = None) -> None:
        """Log an event, for everyone or only for the seats in `to`."""
        kind, flatten = DECLARED[type(event)]
        self.log.append((self.decisions, kind, to, flatten(event) if flatten else event))

    def show(self, event: Event, to: tuple[str, ...] | None = None) -> None:
        """Log a draw, peek or reveal. Someone has learned something, so undo closes."""
        self.learned = self.decisions
        kind, flatten = DECLARED[type(event)]
        self.log.append((self.decisions, kind, to, flatten(event) if flatten else event))

    def roll(self, faces: Sequence[T]) -> T:
        """Roll a die, or pick blind. Undo closes."""
        self.learned = self.decisions
        return faces[self.chance.below(len(faces))]

    def _require_seat(self, seat: str) -> None:
        if seat not in self.seats:
            raise BadSetUp(f"This game has no seat {seat!r}. It has: {', '.join(self.seats)}.")


@dataclass(slots=True, frozen=True)
class Rules(Generic[G]):
    """What a game's `rules` package exports as `RULES`."""

    state: type[G]
    #: Lays out a new game and queues its first step. Raises BadSetUp for unplayable options.
    set_up: Callable[[G], None]
    #: Builds up what a seat may know of the table; for None, what everyone knows.
    view: Callable[[G, str | None], Json]
    #: Deals again, in place and with `game.chance`, whatever is hidden from the seat.
    redeal: Callable[[G, str], None]
    #: Raises BadData, through `require`, unless the position is one the rules can reach.
    check: Callable[[G], None]
    events: Events
    #: Migration n turns the saved state of rules version n + 1 into that of the next.
    migrations: tuple[Callable[[Json], Json], ...] = ()
    #: For links: a saved state without what it says twice, and the exact way back.
    abridge: Callable[[Json], Json] = dict
    unabridge: Callable[[Json], Json] = dict


def rules_of(game_id: str) -> Rules[Any]:
    rules: Rules[Any] = catalog.part(game_id, "rules").RULES
    return rules


def require(condition: object, what: str) -> None:
    """For `Rules.check`: `what` completes "This saved game is damaged: ..."."""
    if not condition:
        raise BadData(f"This saved game is damaged: {what}.")


def seen_by(seat: str | None, events: Iterable[LogEntry]) -> list[Json]:
    return [
        {"at": at, "kind": kind, "data": data}
        for at, kind, to, data in events
        if to is None or seat in to
    ]


def settle_seed(seed: int | None) -> int:
    if seed is None:
        return int.from_bytes(os.urandom(6), "big")
    if type(seed) is not int:
        raise BadSetUp("A seed is a whole number.")
    return seed


def new_game(
    game: str, scenario: str | None = None, seed: int | None = None, options: Json | None = None
) -> Game:
    """Start a game. The scenario defaults to the first, the seed to fresh entropy."""
    manifest = catalog.manifest(game)
    settled = manifest.kept(options)
    rules = rules_of(game)
    state: Game = rules.state(
        id=game,
        scenario=(manifest.scenarios[0] if scenario is None else manifest.scenario(scenario)).id,
        options=settled,
        seats=manifest.seats_for(settled),
        chance=Chance(blend(settle_seed(seed))),
    )
    rules.set_up(state)
    state.run()
    return state
