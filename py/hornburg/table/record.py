"""What a finished game adds to the record of results."""

from dataclasses import replace

from hornburg.opponents.levels import LEVELS
from hornburg.table.settings import Entry, Settings
from hornburg.table.sitting import Sitting

#: In place of the scenario, for a player's own.
OWN = "own"


def entry_for(sitting: Sitting) -> Entry | None:
    """None while it is under way, for a prelude, and for a game that nobody here played."""
    game = sitting.game
    team = game.manifest.team
    ours = {team(seat) for seat in sitting.local_seats}
    if game.result is None or not ours or sitting.details.is_prelude:
        return None
    rivals = [it.kind for seat, it in sitting.players.items() if team(seat) not in ours]
    against = next((it for it in reversed(LEVELS) if it in rivals), "people")
    if len(ours) == 1 and not rivals:
        against = "the game"
    scenario = OWN if game.own_title else game.scenario
    entry = Entry(game.id, scenario, against, "played", sitting.details.updated)
    if len(ours) > 1:
        return entry
    if ours & set(map(team, game.result.winners)):
        return replace(entry, outcome="won")
    return replace(entry, outcome="drawn" if rivals and not game.result.winners else "lost")


def note_result(settings: Settings, sitting: Sitting) -> bool:
    """Entries are kept by the game's id, so its first result stands. Returns whether it is new."""
    details = sitting.details
    old = settings.results.get(details.id)
    entry = entry_for(sitting) if details.counts or old else None
    if entry is None or (old and old.outcome != "undone"):
        return False
    settings.results[details.id] = entry
    return True


def take_back(settings: Settings, sitting_id: str) -> None:
    """The game's last move is undone."""
    if entry := settings.results.get(sitting_id):
        settings.results[sitting_id] = replace(entry, outcome="undone", removed=True)


def is_counted(settings: Settings, sitting_id: str) -> bool:
    entry = settings.results.get(sitting_id)
    return entry is not None and not entry.removed


def count(settings: Settings, sitting_id: str, counted: bool) -> None:
    if entry := settings.results.get(sitting_id):
        settings.results[sitting_id] = replace(entry, removed=not counted)
