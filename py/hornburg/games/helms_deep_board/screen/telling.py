"""Events in groups: one line for a roll and its move, and one for a whole fight."""

from collections.abc import Iterator, Sequence

from hornburg.games.helms_deep_board.content.figures import KINDS
from hornburg.games.helms_deep_board.rules import events
from hornburg.games.helms_deep_board.rules.board import Board
from hornburg.kernel import Told
from hornburg.ui import GREAT, NOTABLE, ROUTINE, Group
from hornburg.ui.widgets import capitalised, listed

_ATTACKS = {
    events.Struck: ("fights", "gi-crossed-swords"),
    events.Shot: ("shoots", "gi-high-shot"),
    events.Charged: ("charges", "gi-crossed-swords"),
}
_OUTCOMES = (events.Wounded, events.Pushed, events.Spared, events.Advanced)


def groups(board: Board, told: Sequence[Told]) -> Iterator[Group]:
    for run in _runs(told):
        first, last = run[0].event, run[-1].event
        if isinstance(first, events.Struck | events.Shot | events.Charged):
            yield _attack(first, run)
        elif isinstance(last, events.Moved):
            yield Group(_walk(board, last), run, "gi-walking-boot")
        elif isinstance(last, events.Rolled):
            yield Group("", run, "gi-perspective-dice-six-faces-random", ROUTINE)
        elif isinstance(last, events.Placed) and len(run) > 1:
            yield Group(f"{len(run)} figures take new places.", run, "gi-walking-boot", ROUTINE)
        elif isinstance(last, events.GatesOpened | events.DawnNears):
            yield Group("", run, weight=GREAT)


def _runs(told: Sequence[Told]) -> list[list[Told]]:
    runs: list[list[Told]] = []
    for it in told:
        first, event = runs[-1][0].event if runs else None, it.event
        moves = isinstance(runs[-1][-1].event, events.Rolled) if runs else False
        if (
            (moves and isinstance(event, events.Moved))
            or (type(first) in _ATTACKS and isinstance(event, _OUTCOMES))
            or (isinstance(first, events.Struck) and isinstance(event, events.Struck))
            or (isinstance(first, events.Placed) and isinstance(event, events.Placed))
        ):
            runs[-1].append(it)
        else:
            runs.append([it])
    return runs


def _walk(board: Board, moved: events.Moved) -> str:
    verb = "moves to" if len(moved.path) > 1 else "stays at"
    return f"{capitalised(KINDS[moved.kind].called)} {verb} {board.names[moved.path[-1]]}."


def _attack(first: events.Struck | events.Shot | events.Charged, run: list[Told]) -> Group:
    verb, picture = _ATTACKS[type(first)]
    wounds = [it.event for it in run if isinstance(it.event, events.Wounded)]
    latest = {it.figure: it for it in wounds}.values()
    outcomes = [
        f"{KINDS[it.kind].called} {f'has {it.left} health left' if it.left else 'falls'}"
        for it in latest
    ]
    who = capitalised(KINDS[first.kind].called)
    if outcomes:
        text = f"{who} {verb}: {listed(outcomes)}."
    else:
        missed = " and misses" * isinstance(first, events.Shot)
        text = f"{who} {verb} {KINDS[first.foe_kind].called}{missed}."
    grave = any(not it.left and KINDS[it.kind].leader for it in latest)
    return Group(text, run, picture, GREAT if grave else NOTABLE)
