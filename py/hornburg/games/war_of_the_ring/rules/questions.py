"""Questions are named `wotr.KIND.PURPOSE` after the kind of their answers.

One piece of screen can therefore serve every question of a kind.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Concatenate, ParamSpec, TypeVar, cast

from hornburg.games.war_of_the_ring.content.aids import TOKEN_KINDS
from hornburg.games.war_of_the_ring.content.cards import CARDS, DECKS
from hornburg.games.war_of_the_ring.content.dice import FACE_NAMES
from hornburg.games.war_of_the_ring.content.figures import FIGURES
from hornburg.games.war_of_the_ring.content.nations import NATIONS, SEAT_NAMES
from hornburg.games.war_of_the_ring.content.regions import REGIONS
from hornburg.games.war_of_the_ring.rules.answers import (
    DONE,
    NO,
    YES,
    Answer,
)
from hornburg.games.war_of_the_ring.rules.state import War
from hornburg.kernel import Asks, Plain, choice_id, question

A = TypeVar("A", bound=Answer)
P = ParamSpec("P")

DECK_NAMES = {deck: deck.partition("-")[2].title() for decks in DECKS.values() for deck in decks}

_IN_WORDS: dict[str, Callable[..., str]] = {
    "done": lambda: "Done",
    "all": lambda: "All of them",
    "pass": lambda: "Pass",
    "die": lambda face: FACE_NAMES[face],
    "ring": lambda face: f"Elven Ring: change {FACE_NAMES[face]}",
    "reroll": lambda face: f"Dwarven Ring: re-roll {FACE_NAMES[face]}",
    "token": lambda kind: f"Action Token: {TOKEN_KINDS[kind].effect}",
    "region": lambda region: REGIONS[region].name,
    "route": lambda region, *via: (
        REGIONS[region].name + (f", by way of {listed(via)}" if via else "")
    ),
    "add": lambda figure: f"Add {FIGURES[figure].name}",
    "figure": lambda figure, region="": (
        FIGURES[figure].name + (f" in {REGIONS[region].name}" if region else "")
    ),
    "remove": lambda figure: f"Remove {FIGURES[figure].name}",
    "reduce": lambda figure: f"Reduce {FIGURES[figure].name} to a Regular",
    "recruit": lambda figure, region: f"{FIGURES[figure].name} in {REGIONS[region].name}",
    "card": lambda card: CARDS[card].title,
    "hand": lambda seat: f"A random Character card from the {SEAT_NAMES[seat]} hand",
    "deck": lambda deck: f"Draw a {DECK_NAMES[deck]} card",
    "nation": lambda nation: NATIONS[nation].name,
    "number": str,
    "option": str.capitalize,
}


def kind_of(question: str) -> str:
    """Empty for no question."""
    return question.removeprefix("wotr.").partition(".")[0]


def listed(regions: Iterable[str]) -> str:
    return " and ".join(REGIONS[it].name for it in regions)


def tagged(tag: str, values: Iterable[Plain], done: bool = False) -> list[Answer]:
    """One answer for each value. `done` adds a way out, unless there is nothing to decide."""
    answers = cast("list[Answer]", [(tag, it) for it in values])
    if done and answers:
        answers.append(DONE)
    return answers


def yes_or_no(game: War, seat: str, *args: Plain) -> list[Answer]:
    return [YES, NO]


def ask(
    name: str,
    options: Callable[..., Sequence[Answer]],
    prompt: str | Callable[..., str],
    *,
    words: dict[str, str] | None = None,
    reword: Callable[[War, Answer], str] | None = None,
    why: Callable[..., str | None] | None = None,
    auto: bool = False,
    secret: bool = False,
) -> Callable[[Callable[Concatenate[War, str, A, P], None]], Asks[A, P]]:
    """Declare a question. One with no answers is passed over, so a secret one must always have one.

    `words` gives labels by choice id, where the answer's tag does not say enough, and `reword` one
    that depends on the position, or "". `why` is given the refused choice as a list of its parts,
    padded with empty strings.
    """
    labels: dict[Answer, str] = {}

    def label(game: War, seat: str, answer: Answer, *args: Plain) -> str:
        if reword and (special := reword(game, answer)):
            return special
        if answer not in labels:
            own = words.get(choice_id(answer)) if words else None
            labels[answer] = own or _IN_WORDS[answer[0]](*answer[1:])
        return labels[answer]

    def refusal(game: War, seat: str, choice: str, *args: Plain) -> str | None:
        return why(game, seat, [*choice.split(":"), "", ""], *args) if why else None

    return question(
        f"wotr.{name}",
        options=options,
        prompt=prompt,
        label=label,
        why=refusal,
        auto=auto,
        skip_empty=True,
        secret=secret,
    )


def about_region(reason: Callable[..., str]) -> Callable[..., str | None]:
    """A `why` from `reason(game, seat, region, *args)`."""

    def why(game: War, seat: str, parts: list[str], *args: Plain) -> str | None:
        known = parts[0] in ("region", "route") and parts[1] in REGIONS
        return reason(game, seat, parts[1], *args) if known else None

    return why
