"""Timing, written once.

After every effect the position is settled: cards are destroyed or explored and players eliminated.
Then come constant conditions, Forced and delayed effects, responses, and last a defeated stage.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Concatenate, ParamSpec, TypeAlias

from hornburg.games.two_towers.rules import events, moves
from hornburg.games.two_towers.rules.abilities import (
    ABILITIES,
    HAND_LISTENERS,
    LISTENERS,
    READS_TOPMOST,
    WATCHERS,
    Ability,
)
from hornburg.games.two_towers.rules.answers import (
    First,
)
from hornburg.games.two_towers.rules.groups import find
from hornburg.games.two_towers.rules.state import (
    ALWAYS_FOR_HANDS,
    NONE,
    Card,
    Frame,
    Saga,
    Trigger,
    called,
)
from hornburg.games.two_towers.rules.upkeep import (
    fallen_side_quests,
    is_overloaded,
    one_thing_gives,
    stage_is_defeated,
)
from hornburg.games.two_towers.rules.values import (
    PLAYER_CARDS,
    bonus,
    controller,
    is_blank,
)
from hornburg.kernel import Plain, Step, question, step

P = ParamSpec("P")

#: An ability that has been triggered: its place on the card, its frame, and whether the card left
#: play with the trigger.
Heard: TypeAlias = tuple[int, Frame, bool]
#: A mandatory effect that waits its turn: its frame, its steps, and whether it is early.
Due: TypeAlias = tuple[Frame, tuple[Step, ...], bool]

_CAN: dict[Plain, Callable[..., object]] = {}
_RARE = frozenset(("side-quests", "extra_restricted"))
DEFEAT_STAGE: Step = ("tt.defeat_stage",)
#: The same, once abilities have answered.
STAGE_FALLS: Step = ("tt.defeat_stage", True)


def effect(
    name: str, can: Callable[..., object] | None = None
) -> Callable[[Callable[Concatenate[Saga, P], None]], Callable[P, Step]]:
    """Declare a step after which the position is settled and its triggers are answered.

    `can(game, *args)` says whether it could be done, which is what decides whether a cost can be
    paid, a target chosen or an ability offered. Without it, it always can.
    """

    def register(function: Callable[Concatenate[Saga, P], None]) -> Callable[P, Step]:
        resolve: Callable[..., None] = function

        def run(game: Saga, *args: Any) -> None:
            resolve(game, *args)
            settle(game)

        run.__doc__ = function.__doc__
        made: Callable[..., Step] = flow(name, can)(run)
        return made

    return register


def flow(
    name: str, can: Callable[..., object] | None = None
) -> Callable[[Callable[Concatenate[Saga, P], None]], Callable[P, Step]]:
    """As `effect`, for a step that only queues others."""
    if can:
        _CAN[name] = can
    return step(name)


def can_all(game: Saga, steps: Iterable[Step], frame: Frame | None = None) -> bool:
    outer = game.frame
    game.frame = frame or outer
    try:
        for it in steps:  # noqa: SIM110 (a generator is measurably slower)
            if it[0] in _CAN and not _CAN[it[0]](game, *it[1:]):
                return False
        return True
    finally:
        game.frame = outer


def can_any(game: Saga, steps: Iterable[Step], frame: Frame | None = None) -> bool:
    outer = game.frame
    game.frame = frame or outer
    try:
        for it in steps:  # noqa: SIM110 (a generator is measurably slower)
            if it[0] not in _CAN or _CAN[it[0]](game, *it[1:]):
                return True
        return False
    finally:
        game.frame = outer


def holds(game: Saga, test: Callable[[Saga], object] | None, frame: Frame) -> bool:
    if test is None:
        return True
    outer, game.frame = game.frame, frame
    try:
        return bool(test(game))
    finally:
        game.frame = outer


def frame_of(source: int, you: str, it: int = NONE) -> Frame:
    return (source, you, it, NONE, 0, "")


@step("tt.frame")
def set_frame(game: Saga, source: int, you: str, it: int, other: int, much: int, who: str) -> None:
    game.frame = (source, you, it, other, much, who)


@effect("tt.happen")
def happen(
    game: Saga, kind: str, card: int = NONE, seat: str = "", other: int = NONE, amount: int = 0
) -> None:
    game.announce(kind, card, seat, other, amount)


@flow("tt.moment")
def moment(game: Saga, kind: str, seat: str = "") -> None:
    """As `happen`, for a trigger that few games have any use for."""
    if kind in game.heeded or game.delayed:
        game.then(happen(kind, NONE, seat))


def settle(game: Saga) -> None:
    while game.result is None and one_thing_gives(game):
        pass
    if game.result is not None:
        game._triggers.clear()
        game._left.clear()
        game._hits = ()
        return
    if stage_is_defeated(game) and DEFEAT_STAGE not in game.stack and STAGE_FALLS not in game.stack:
        game.then(DEFEAT_STAGE)
    if not _RARE.isdisjoint(game.heeded):
        _rare_upkeep(game)
    if game._triggers:
        _answer_triggers(game)
    for card in game.board.values():
        if card.name in WATCHERS and not is_blank(game, card):
            _watch(game, card)
    if game._hits:
        game.then(("tt.hits", game._hits))
        game._hits = ()


def _rare_upkeep(game: Saga) -> None:
    waiting: list[Step] = []
    if "side-quests" in game.heeded:
        waiting += [("tt.defeat_side_quest", it.uid) for it in fallen_side_quests(game)]
    if "extra_restricted" in game.heeded:
        hosts = [it for it in game.board.values() if it.zone == "area"]
        waiting += [("tt.lighten", it.uid) for it in hosts if is_overloaded(game, it)]
    game.then(*(it for it in waiting if it not in game.stack))


@effect("tt.reprieved")
def reprieved(game: Saga, seat: str) -> None:
    """While this waits on the stack, the seat is not eliminated by threat."""


def _is_at_the_limit(game: Saga, *steps: Step) -> bool:
    return game.you in game.order and game.players[game.you].threat >= moves.ELIMINATING_THREAT


@flow("tt.reprieve", _is_at_the_limit)
def reprieve(game: Saga, *steps: Step) -> None:
    if _is_at_the_limit(game):
        game.then(*steps)


def _watch(game: Saga, card: Card) -> None:
    frame = (card.uid, card.holder or controller(game, card), NONE, NONE, 0, "")
    for place in WATCHERS[card.name]:
        ability = ABILITIES[card.name][place]
        if not holds(game, ability.when, frame):
            continue
        if (marker := watched(card.uid, place)) not in game.stack:
            game.then(marker)
            game.within(frame, *ability.steps)


@step("tt.watched")
def watched(game: Saga, card: int, place: int) -> None:
    """While this waits on the stack, its condition is being dealt with."""


def hears(game: Saga, ability: Ability, frame: Frame) -> bool:
    return (not ability.yours or frame[1] == frame[5]) and holds(game, ability.when, frame)


def _is_deaf(game: Saga, card: Card) -> bool:
    return "blank" in card.marks or is_blank(game, card)


def _answer_triggers(game: Saga) -> None:
    triggers, game._triggers = game._triggers, []
    left, game._left = game._left, []
    game._recalled = {it.uid: it for it in left} if left else None
    due: list[Due] = []
    heard: list[Heard] = []
    rivals: dict[tuple[int, int], list[Frame]] = {}
    for trigger in triggers:
        if game.delayed:
            due += _delayed_until(game, trigger)
        listeners = LISTENERS[trigger[0]]
        if not listeners:
            continue
        kind, it, who, other, amount = trigger
        cards = [card for card in game.board.values() if card.name in listeners]
        if left:
            cards += [one for one in left if one.name in listeners and it in (one.uid, one.host)]
        if kind == "drawn":
            cards = [game.card(it)]
        elif kind == "milled" and game.names[it] in listeners:
            cards.append(Card(it, game.names[it], holder=who))
        for card in cards:
            if _is_deaf(game, card):
                continue
            own = card.name in PLAYER_CARDS or card.zone == "attached"
            you = controller(game, card) if own else who or card.holder
            frame = (card.uid, you, it, other, amount, who)
            for place in listeners[card.name]:
                ability = ABILITIES[card.name][place]
                if kind == "milled" and ability.from_deck == bool(card.zone):
                    continue
                if not hears(game, ability, frame):
                    continue
                if ability.kind == "response":
                    decider = who if ability.theirs else controller(game, card) or game.first
                    heard.append(
                        (place, (card.uid, decider, *frame[2:]), card.uid not in game.board)
                    )
                elif ability.which:
                    rivals.setdefault((card.uid, place), []).append(frame)
                elif not bonus(game, card, "no_forced"):
                    due.append((frame, ability.steps, ability.early))
    for (uid, place), frames in rivals.items():
        due.append(_one_of(ABILITIES[game.names[uid]][place], frames))
    game._recalled = None
    for_hands = tuple(
        [
            it
            for it in triggers
            if it[0] in ALWAYS_FOR_HANDS
            or (HAND_LISTENERS[it[0]] and f"hand:{it[0]}" in game.heeded)
        ]
    )
    if heard or for_hands:
        game.then(("tt.responses", tuple(heard), for_hands, game.first, 0))
    if due:
        game.then(mandatory(tuple(due)))
    if len(left) > 1 and _is_in_a_deck(game, READS_TOPMOST):
        game.then(("tt.order_discards", tuple(it.uid for it in left)))


def bring_forward(game: Saga, kind: str, uid: int) -> tuple[Step, ...]:
    """Take the responses to one card's trigger out of the round in which they wait."""
    for depth in reversed(range(len(game.stack))):
        waiting: Any = game.stack[depth]
        if waiting[0] != "tt.responses":
            continue
        name, heard, triggers, *turn = waiting
        own_heard = tuple(
            (place, frame, gone)
            for place, frame, gone in heard
            if (ABILITIES[game.names[frame[0]]][place].on, frame[2]) == (kind, uid)
        )
        own_triggers = tuple(it for it in triggers if it[:2] == (kind, uid))
        if own_heard or own_triggers:
            heard = tuple(it for it in heard if it not in own_heard)
            triggers = tuple(it for it in triggers if it not in own_triggers)
            game.stack[depth] = (name, heard, triggers, *turn)
            return ((name, own_heard, own_triggers, game.first, 0),)
    return ()


def has_ended(game: Saga, until: str) -> bool:
    """Whether that phase or round is ending, so that nothing can last until its end."""
    if until == "attack":
        return not game.attacks
    if until == "round":
        return ("tt.forget_round",) in game.stack
    return until in ("phase", game.phase) and ("tt.forget_phase",) in game.stack


def _is_in_a_deck(game: Saga, cards: Mapping[str, object]) -> bool:
    """Deck lists are public, so this betrays no hand."""
    return not cards.keys().isdisjoint(game.names)


def _one_of(ability: Ability, frames: list[Frame]) -> Due:
    """The first player picks which of the cards that triggered it together becomes "it"."""
    steps = ability.steps
    if len(frames) > 1:
        cards = "|".join(f"#{it[2]}" for it in frames)
        steps = (("tt.by", "first", ("tt.choose", ability.which, cards, *steps)),)
    return (frames[0], steps, ability.early)


def _delayed_until(game: Saga, trigger: Trigger) -> list[Due]:
    kind, uid, who, _, amount = trigger
    due: list[Due] = []
    kept = []
    for it in game.delayed:
        frame, is_due = it.frame, it.on == kind and it.depth in (0, len(game.attacks))
        if is_due and it.until:
            cards = frame[2:4] if uid == NONE else (uid, frame[2])
            frame = (frame[0], frame[1], cards[0], cards[1], amount, who)
            is_due = (not it.yours or who == frame[1]) and _fits(game, it.when, frame)
        if is_due:
            due.append((frame, it.steps, False))
        if it.repeats or not is_due:
            kept.append(it)
    game.delayed = kept
    return due


def _fits(game: Saga, phrase: str, frame: Frame) -> bool:
    return not phrase or holds(game, lambda game: find(game, phrase), frame)


def _likeness(game: Saga, uid: int) -> object:
    """Equal for two cards that nothing but their uids tells apart."""
    if uid not in game.board:
        return uid != NONE and game.names[uid]
    twin = game.board[uid].copy()
    twin.uid = NONE
    carried = [it.uid for it in game.board.values() if it.host == uid]
    return twin, carried, [it for it in game.lasting if it.card == uid]


def _next_in_line(game: Saga, seat: str, due: tuple[Due, ...]) -> list[First]:
    """Effects that are alike in every way share one answer."""
    if len(due) == 1:
        return [("first", due[0][0][0], 0)]
    early = any(it[2] for it in due)
    found: list[First] = []
    seen: list[object] = []
    for place, ((source, you, it, other, amount, who), steps, is_early) in enumerate(due):
        cards = [_likeness(game, uid) for uid in (source, it, other)]
        if is_early == early and (effect := (steps, you, who, amount, cards)) not in seen:
            seen.append(effect)
            found.append(("first", source, place))
    return found


def _effect_label(game: Saga, seat: str, answer: First, due: tuple[Due, ...]) -> str:
    """The card's title, and whatever sets this effect apart from its namesakes."""
    source, you, it, _, _, who = due[answer[2]][0]
    if source == NONE:
        return "Mire tokens"
    frames = [due[place][0] for _, _, place in _next_in_line(game, seat, due)]
    namesakes = [
        frame for frame in frames if frame[0] != NONE and game.title(frame[0]) == game.title(source)
    ]
    details = []
    if len(namesakes) > 1:
        if it not in (NONE, source):
            details.append(game.title(it))
        if damage := game.card(source if it == NONE else it).damage:
            details.append(f"{damage} damage")
        if len({frame[5] or frame[1] for frame in namesakes}) > 1:
            details.append(called(who or you or seat))
    return game.title(source) + (f" ({', '.join(details)})" if details else "")


@step("tt.mandatory")
def mandatory(game: Saga, due: tuple[Due, ...]) -> None:
    """The first player orders effects that must all happen at one moment."""
    if any(can_any(game, steps, frame) for frame, steps, _ in due):
        game.then(order_effects(game.first, due))


@question(
    "tt.order",
    options=_next_in_line,
    prompt="These effects happen together. Which comes first?",
    label=_effect_label,
    auto=True,
)
def order_effects(game: Saga, seat: str, answer: First, due: tuple[Due, ...]) -> None:
    place = answer[2]
    frame, steps, _ = due[place]
    if len(due) > 1:
        game.then(mandatory(due[:place] + due[place + 1 :]))
    if can_any(game, steps, frame):
        if frame[0] != NONE:
            game.tell(events.Forced(game.ref(frame[0])))
        game.within(frame, *steps)
