"""Events and endings in words."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from hornburg.games.helms_deep_cards.rules import events
from hornburg.games.helms_deep_cards.rules.cards import GANDALF, NAMES, SARUMAN
from hornburg.kernel import Event, Told
from hornburg.ui import GREAT, NOTABLE, Group
from hornburg.ui.widgets import plural

ENDINGS = {
    "assault-destroyed": "The last attacker has fallen. Helm’s Deep stands.",
    "archers-destroyed": "The last archer has fallen. Helm’s Deep is taken.",
    "both-destroyed": "The last archer and the last attacker fell together.",
    "stalemate": "Neither side can strike another blow, so the fortress holds.",
}

_PLAIN: dict[type, str] = {
    events.HeldFire: "Red holds fire.",
    events.NoShot: "No archer can shoot, so Red’s turn passes.",
    events.NoAttack: "No attacker is high enough, so Black’s turn passes.",
    events.SpiesPlaced: "The spies slip into two gaps in the outer wall.",
    events.Breached: "A breach! Black can now reach the archers.",
}


_ICONS: dict[type, str] = {
    events.Shot: "gi-bowman",
    events.Crumbled: "gi-broken-wall",
    events.WallHeld: "gi-stone-wall",
    events.Slain: "gi-death-skull",
    events.Breached: "gi-flame",
    events.GandalfCame: "gi-wizard-staff",
    events.SarumanCame: "gi-warlock-hood",
}
_GREAT = (events.Breached, events.GandalfCame, events.SarumanCame)
_TURNED_UP = (events.WallTurnedUp, events.AttackerDealt, events.ArcherTurnedUp)


def _all_of(cards: tuple[str, ...]) -> str:
    return ", ".join(NAMES[it] for it in cards) or "nobody"


def narrate(event: Event, at: int) -> str:
    match event:
        case events.Shot(archer, _, attacker, _, both_fall):
            end = ", its equal, and both fall." if both_fall else "."
            return f"{NAMES[archer]} shoots {NAMES[attacker]}{end}"
        case events.Crumbled(attacker, _, card):
            return f"{NAMES[attacker]} breaks down {NAMES[card]}."
        case events.WallHeld(attacker, _, card):
            return f"{NAMES[card]} holds against {NAMES[attacker]}, and stays face up."
        case events.Slain(attacker, _, archer):
            return f"{NAMES[attacker]} kills the archer {NAMES[archer]}."
        case events.WallTurnedUp(card):
            return f"The hidden card is {NAMES[card]}."
        case events.ArcherTurnedUp(card) if card != GANDALF and at:
            return f"{NAMES[card]} is the next archer."
        case events.AttackerDealt(card) if card != SARUMAN and at:
            return f"{NAMES[card]} joins the assault."
        case events.GandalfCame(victims):
            return f"Gandalf rides in, and sweeps away {_all_of(victims)}."
        case events.SarumanCame(victims):
            return f"Saruman’s fire takes {_all_of(victims)}."
    return _PLAIN.get(type(event), "")


def _headline(event: Event) -> str:
    """Shorter than its sentence, where that lists cards."""
    match event:
        case events.GandalfCame(victims):
            return f"Gandalf destroys {plural(len(victims), 'black card')}."
        case events.SarumanCame(victims):
            return f"Saruman’s fire takes {plural(len(victims), 'red card')}."
    return ""


def groups(told: Sequence[Told], tell: Callable[[Event, int], str]) -> Iterator[Group]:
    """Each deed is a line, with the cards that it turned up inside it."""
    for at, same in groupby(told, key=lambda it: it.at):
        deeds: list[tuple[Event, list[Told]]] = []
        waiting: list[Told] = []
        for it in same:
            if type(it.event) in _ICONS:
                deeds.append((it.event, [*waiting, it]))
                waiting = []
            elif isinstance(it.event, _TURNED_UP):
                (deeds[-1][1] if deeds else waiting).append(it)
        for deed, parts in deeds:
            weight = GREAT if isinstance(deed, _GREAT) else NOTABLE
            yield Group(_headline(deed) or tell(deed, at), parts, _ICONS[type(deed)], weight)
