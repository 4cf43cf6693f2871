"""What has happened since the person last decided. The table keeps it in sight until they do."""

from collections import Counter
from collections.abc import Sequence

from hornburg.games.two_towers.content.cards import CARDS
from hornburg.games.two_towers.rules import events
from hornburg.kernel import Event, Told

#: A card that has just turned up is held over the table for a beat or two of so many milliseconds.
BEAT = 1500
MOST_SHOWN = 4
#: The fate of an event, which is shown only among the cards of the other players.
PLAYED = "Played"


class News:
    def __init__(self, log: Sequence[Told], since: int) -> None:
        #: By uid, changes in damage and progress. By seat, in threat.
        self.damage: Counter[int] = Counter()
        self.progress: Counter[int] = Counter()
        self.threat: Counter[str] = Counter()
        self.pursuit = 0
        self.arrived: set[int] = set()
        self.used: set[int] = set()
        #: By uid, cards that came and went or were lost: (card id, its player, what became of it).
        self.gone: dict[int, tuple[str, str, str]] = {}
        #: By uid, cards discarded from a hand: (card id, seat).
        self.shed: dict[int, tuple[str, str]] = {}
        self.explored = ""
        #: The last attack's event, and the shadow cards turned for it.
        self.strike: events.EnemyStruck | events.PlayerStruck | None = None
        self.shadows: list[str] = []
        #: This round's quest, once it is resolved.
        self.quest: events.QuestResolved | None = None
        for at, event in log:
            if isinstance(event, events.QuestResolved):
                self.quest = event
            elif isinstance(event, events.RoundBegan):
                self.quest = None
            if at >= since:
                self._note(event)

    def _note(self, event: Event) -> None:
        match event:
            case events.Damaged((uid, _), taken):
                self.damage[uid] += taken
            case events.Healed((uid, _), amount):
                self.damage[uid] -= amount
            case events.ProgressChanged((uid, _), placed):
                self.progress[uid] += placed
            case events.ThreatChanged(seat, change):
                self.threat[seat] += change
            case events.PursuitChanged(change, _):
                self.pursuit += change
            case events.Revealed(_, (uid, card_id)):
                self.arrived.add(uid)
                if CARDS[card_id].kind == "treachery":
                    self.gone[uid] = (card_id, "", "Resolved")
            case events.Played(seat, (uid, card_id)) if CARDS[card_id].kind == "event":
                self.gone[uid] = (card_id, seat, PLAYED)
            case events.Moved((uid, _), _, "area" | "engaged" | "staging" | "attached"):
                self.arrived.add(uid)
            case events.Used(_, (uid, _)):
                self.used.add(uid)
            case events.Cancelled((uid, card_id), _) if uid in self.gone:
                self.gone[uid] = (card_id, "", "Cancelled")
            case events.Destroyed((uid, card_id), holder):
                self.gone[uid] = (card_id, holder, "Destroyed")
            case events.Discarded((uid, card_id), "play", holder):
                self.gone[uid] = (card_id, holder, "Discarded")
            case events.Discarded((uid, card_id), pile, seat) if pile.endswith(":hand"):
                self.shed[uid] = (card_id, seat)
            case events.Explored((_, card_id), _):
                self.explored = card_id
            case events.Sank((uid, card_id)):
                self.gone[uid] = (card_id, "", "Sank")
            case events.DrewCards(_, drawn):
                self.arrived.update(uid for uid, _ in drawn)
            case events.EnemyAttacks() | events.AttackersDeclared():
                self.strike, self.shadows = None, []
            case events.ShadowTurned(_, (_, card_id), _):
                self.shadows.append(card_id)
            case events.EnemyStruck() | events.PlayerStruck():
                self.strike = event


def turned_up(told: Sequence[Event]) -> list[tuple[str, str, int]]:
    """The cards that deserve a moment over the table: (caption, card id, beats)."""
    found = []
    for event in told:
        match event:
            case events.Revealed(_, (_, card_id)):
                found.append(("Revealed", card_id, 1 + (CARDS[card_id].kind == "treachery")))
            case events.ShadowTurned(_, (_, card_id), True):
                found.append(("Shadow", card_id, 1))
            case events.Saw(_, ((_, card_id),)):
                found.append(("You see", card_id, 1))
            case events.StageShown((_, card_id), "A"):
                found.append(("New stage", card_id, 2))
    return found[-MOST_SHOWN:]
