"""Steps and questions: the flow of a game as plain tuples on a stack.

Calling a step only makes its tuple. Its name and arguments are save format.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Concatenate, ParamSpec, Protocol, TypeAlias, TypeVar

from hornburg.kernel.records import Plain

G = TypeVar("G")
A = TypeVar("A")
A_co = TypeVar("A_co", covariant=True)
P = ParamSpec("P")

Step: TypeAlias = tuple[Plain, ...]

#: An answer to a question. Its choice id serves wherever it does.
Answer: TypeAlias = str | int | tuple[str | int, ...]


class Asks(Protocol[A_co, P]):
    """What `@question` returns. Rules call it to ask, and screens name it to get its answers."""

    name: str

    def __call__(self, seat: str, /, *args: P.args, **kwargs: P.kwargs) -> Step: ...

    def _answer_type(self) -> A_co:
        """Only for the type checker."""


@dataclass(slots=True, frozen=True)
class Question:
    """See `question` for the meaning of each field."""

    resolve: Callable[..., None]
    options: Callable[..., Sequence[Any]]
    prompt: str | Callable[..., str]
    label: Callable[..., str]
    why: Callable[..., str | None] | None
    accept: Callable[..., Any] | None
    auto: bool
    skip_empty: bool
    secret: bool | Callable[..., bool]


ACTIONS: dict[Plain, Callable[..., None]] = {}
QUESTIONS: dict[Plain, Question] = {}


def _maker(name: str, function: Callable[..., None]) -> Callable[..., Step]:
    if name in ACTIONS or name in QUESTIONS:
        raise ValueError(f"two steps are named {name}")

    head = (name,)

    def make(*args: Plain) -> Step:
        return head + args

    make.__doc__ = function.__doc__
    return make


def step(name: str) -> Callable[[Callable[Concatenate[G, P], None]], Callable[P, Step]]:
    """Declare `function(game, *args)` as a step. Arguments are plain and positional."""

    def register(function: Callable[Concatenate[G, P], None]) -> Callable[P, Step]:
        make = _maker(name, function)
        ACTIONS[name] = function
        return make

    return register


def question(
    name: str,
    *,
    options: Callable[..., Sequence[Any]],
    prompt: str | Callable[..., str],
    label: Callable[..., str],
    why: Callable[..., str | None] | None = None,
    accept: Callable[..., Any] | None = None,
    auto: bool = False,
    skip_empty: bool = False,
    secret: bool | Callable[..., bool] = False,
) -> Callable[[Callable[Concatenate[G, str, A, P], None]], Asks[A, P]]:
    """Declare `function(game, seat, answer, *args)` as a decision; ask it as `it(seat, *args)`.

    options     (game, seat, *args): the legal answers. Each is a str, an int or a flat tuple of
                them, and its choice id is its parts joined by colons.
    prompt      text, or (game, seat, *args): what is being decided.
    label       (game, seat, answer, *args): the choice in words.
    why         (game, seat, choice_id, *args): the rule that stops a choice which is not offered.
    accept      (game, seat, choice_id, *args): for free movement, the one validator. It returns
                the answer or raises IllegalChoice, and passes everything that is offered.
    skip_empty  pass over the question when it has no answers.
    auto        as `skip_empty`, and a lone answer plays itself. Use either only where the number
                of answers is public.
    secret      true, or (game, seat, *args): the prompt, choices or answer involve the seat's
                secrets, so a shared device is handed over first.
    """

    def register(function: Callable[Concatenate[G, str, A, P], None]) -> Asks[A, P]:
        # A plain function is quicker to call than an object would be.
        make: Any = _maker(name, function)
        make.name = name
        QUESTIONS[name] = Question(
            function, options, prompt, label, why, accept, auto, skip_empty or auto, secret
        )
        asks: Asks[A, P] = make
        return asks

    return register


def choice_id(answer: Any) -> str:
    # Formatting is twice as quick as joining, and every answer on offer comes through here.
    return ("%s:" * len(answer) % answer)[:-1] if isinstance(answer, tuple) else str(answer)


def is_known(pending: Step) -> bool:
    """Whether a loaded step names a registered one and has as many arguments as that takes."""
    if not pending:
        return False
    asked = QUESTIONS.get(pending[0])
    function = asked.resolve if asked else ACTIONS.get(pending[0])
    if function is None:
        return False
    code = function.__code__
    given = len(pending) + bool(asked)
    required = code.co_argcount - len(function.__defaults__ or ())
    takes_more = bool(code.co_flags & 0x04)
    return required <= given and (takes_more or given <= code.co_argcount)
