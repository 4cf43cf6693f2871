"""Responses go round the table from the first player, until all pass in a row."""

from hornburg.games.two_towers.rules.abilities import (
    ABILITIES,
    HAND_LISTENERS,
    Ability,
)
from hornburg.games.two_towers.rules.answers import PASS, Answer, PlayResponse, Response, Use
from hornburg.games.two_towers.rules.costs import EVENTS, obstacle, within_reach
from hornburg.games.two_towers.rules.paying import play
from hornburg.games.two_towers.rules.playing import next_after
from hornburg.games.two_towers.rules.state import NONE, Frame, Saga, Trigger, called
from hornburg.games.two_towers.rules.timing import (
    Heard,
    flow,
    hears,
)
from hornburg.games.two_towers.rules.using import is_usable, use
from hornburg.kernel import question


def _set_off(game: Saga, place: int, frame: Frame) -> None:
    name = game.names[frame[0]]
    if name in EVENTS and ABILITIES[name][place].in_hand:
        game.then(play(frame[1], frame[0], place, frame))
    else:
        game.then(use(place, frame))


Triggers = tuple[Trigger, ...]
#: The triggers whose cards a condition sees as they were when they left play.
_PARTINGS = frozenset(
    (
        "left",
        "destroyed",
        "discarded",
        "explored",
        "defeated",
        "slew",
        "slain",
        "killed",
        "struck-down",
    )
)


def _hears_in_hand(game: Saga, ability: Ability, frame: Frame) -> bool:
    game._recalled = game.gone if ability.on in _PARTINGS else None
    heard = hears(game, ability, frame)
    game._recalled = None
    return heard


def open_responses(
    game: Saga, seat: str, heard: tuple[Heard, ...], triggers: Triggers
) -> dict[PlayResponse | Use, tuple[int, Frame]]:
    """By answer: ("use", card, which of `heard`) and ("play", card, which trigger)."""
    found: dict[PlayResponse | Use, tuple[int, Frame]] = {}
    for index, (place, frame, gone) in enumerate(heard):
        uid = frame[0]
        ability = ABILITIES[game.names[uid]][place]
        if ability.anyone:
            frame = (uid, seat, *frame[2:])
        if (
            frame[1] == seat
            and (gone or uid in game.board)
            and is_usable(game, ability, place, frame)
        ):
            found["use", uid, index] = (place, frame)
    for index, (kind, it, who, other, amount) in enumerate(triggers):
        listeners = HAND_LISTENERS[kind]
        for uid in within_reach(game, seat) if listeners else ():
            name = game.names[uid]
            for place in listeners.get(name, ()):
                ability, frame = ABILITIES[name][place], (uid, seat, it, other, amount, who)
                if (
                    _hears_in_hand(game, ability, frame)
                    and not (
                        obstacle(game, seat, uid) if name in EVENTS else uid not in game.hand(seat)
                    )
                    and is_usable(game, ability, place, frame)
                ):
                    found["play", uid, index] = (place, frame)
    return found


@flow("tt.responses")
def responses(
    game: Saga, heard: tuple[Heard, ...], triggers: Triggers, seat: str, passes: int
) -> None:
    """As a window. Each ability answers each trigger once."""
    if seat not in game.order:
        seat = next_after(game, seat)
    while passes < len(game.order):
        if game.peril in ("", seat) and open_responses(game, seat, heard, triggers):
            game.then(ask_response(seat, heard, triggers, passes))
            return
        seat, passes = next_after(game, seat), passes + 1


def _response_answers(
    game: Saga, seat: str, heard: tuple[Heard, ...], triggers: Triggers, passes: int
) -> list[Answer]:
    """Routine responses come before passing, and the rest after."""
    found = open_responses(game, seat, heard, triggers)
    routine = [it for it in found if ABILITIES[game.names[it[1]]][found[it][0]].routine]
    return [*routine, PASS, *(it for it in found if it not in routine)]


def _response_label(
    game: Saga, seat: str, answer: Response, heard: tuple[Heard, ...], triggers: Triggers, _: int
) -> str:
    if answer[0] == "pass":
        return "No response"
    verb, uid, index = answer
    subject = heard[index][1][2] if verb == "use" else triggers[index][1]
    about = "" if subject in (NONE, uid) else f" ({game.title(subject)})"
    if verb == "use" and subject == NONE and (who := heard[index][1][5]) not in ("", seat):
        about = f" ({called(who)})"
    return f"{verb.capitalize()} {game.title(uid)}{about}"


def _response_prompt(game: Saga, *args: object) -> str:
    if game.hits and game.stack[-2][0] in ("tt.hits_dealt", "tt.hits_land"):
        blows = [f"{game.title(uid)} {n}" for uid, n in game.hits[-1].items() if n]
        return f"Damage is about to land: {', '.join(blows) or 'none'}. Do you respond?"
    return "Do you respond?"


@question(
    "tt.respond",
    options=_response_answers,
    prompt=_response_prompt,
    label=_response_label,
    why=lambda game, *args: "That card does not answer what has just happened.",
    secret=True,
)
def ask_response(
    game: Saga,
    seat: str,
    answer: Response,
    heard: tuple[Heard, ...],
    triggers: Triggers,
    passes: int,
) -> None:
    if answer[0] == "pass":
        game.then(responses(heard, triggers, next_after(game, seat), passes + 1))
        return
    place, frame = open_responses(game, seat, heard, triggers)[answer]
    if answer[0] == "use":
        heard = heard[: answer[2]] + heard[answer[2] + 1 :]
    game.then(responses(heard, triggers, next_after(game, seat), 0))
    _set_off(game, place, frame)
