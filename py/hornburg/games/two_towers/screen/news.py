"""What has happened since the person last decided. The table keeps it in sight until they do."""

from collections import Counter

from hornburg.games.two_towers.content.cards import CARDS
from hornburg.kernel import Json

#: A card that has just turned up is held over the table for a beat or two of so many milliseconds.
BEAT = 1500
MOST_SHOWN = 4


class News:
    def __init__(self, log: list[Json], since: int) -> None:
        #: By uid, changes in damage and progress. By seat, in threat.
        self.damage: Counter[int] = Counter()
        self.progress: Counter[int] = Counter()
        self.threat: Counter[str] = Counter()
        self.pursuit = 0
        self.arrived: set[int] = set()
        #: By uid, cards that came and went or were lost: (card id, its player, what became of it).
        self.gone: dict[int, tuple[str, str, str]] = {}
        #: By uid, cards discarded from a hand: (card id, seat).
        self.shed: dict[int, tuple[str, str]] = {}
        self.explored = ""
        #: The last attack's event, and the shadow cards turned for it.
        self.strike: Json | None = None
        self.shadows: list[str] = []
        #: This round's Willpower, Threat and whether the stage had Defense, once resolved.
        self.quest: list[int] | None = None
        for event in log:
            if event["kind"] in ("quest", "round"):
                self.quest = event["data"] if event["kind"] == "quest" else None
            if event["at"] >= since:
                self._note(event)

    def _note(self, event: Json) -> None:
        match event["kind"], event["data"]:
            case "damaged", [[uid, _], taken, *_]:
                self.damage[uid] += taken
            case "healed", [[uid, _], amount]:
                self.damage[uid] -= amount
            case "progress", [[uid, _], placed, *_]:
                self.progress[uid] += placed
            case "threat", [seat, change, *_]:
                self.threat[seat] += change
            case "pursuit", [change, _]:
                self.pursuit += change
            case "revealed", [_, [uid, card_id]]:
                self.arrived.add(uid)
                if CARDS[card_id].kind == "treachery":
                    self.gone[uid] = (card_id, "", "Resolved")
            case "cancelled", [[uid, card_id], _] if uid in self.gone:
                self.gone[uid] = (card_id, "", "Cancelled")
            case "destroyed", [[uid, card_id], holder]:
                self.gone[uid] = (card_id, holder, "Destroyed")
            case "discarded", [[uid, card_id], "play", holder]:
                self.gone[uid] = (card_id, holder, "Discarded")
            case "discarded", [[uid, card_id], pile, seat] if pile.endswith(":hand"):
                self.shed[uid] = (card_id, seat)
            case "explored", [[_, card_id], _]:
                self.explored = card_id
            case "sank", [[uid, card_id]]:
                self.gone[uid] = (card_id, "", "Sank")
            case "drew-cards", [_, drawn]:
                self.arrived.update(uid for uid, _ in drawn)
            case "enemy-attacks" | "attackers", _:
                self.strike, self.shadows = None, []
            case "shadow-turned", [_, [_, card_id], _]:
                self.shadows.append(card_id)
            case "enemy-strikes" | "player-strikes", _:
                self.strike = event


def turned_up(events: list[Json]) -> list[tuple[str, str, int]]:
    """The cards that deserve a moment over the table: (caption, card id, beats)."""
    found = []
    for event in events:
        match event["kind"], event["data"]:
            case "revealed", [_, [_, card_id]]:
                found.append(("Revealed", card_id, 1 + (CARDS[card_id].kind == "treachery")))
            case "shadow-turned", [_, [_, card_id], True]:
                found.append(("Shadow", card_id, 1))
            case "saw", [_, [[_, card_id]]]:
                found.append(("You see", card_id, 1))
            case "stage", [[_, card_id], "A"]:
                found.append(("New stage", card_id, 2))
    return found[-MOST_SHOWN:]
