"""The games of a match. Each follows from the last, so every device starts the same one."""

from contextlib import suppress

from hornburg.kernel import BadData
from hornburg.kernel.chance import blend
from hornburg.table.saved_games import SavedGames
from hornburg.table.sitting import Details
from hornburg.table.stamps import note_sent
from hornburg.table.store import id_from


def sequel_id(details: Details) -> str:
    return details.sequel_id or id_from(f"{details.id}, and then")


def sequel_seed(details: Details) -> int:
    return blend(details.seed, 3) >> 16


def note_begun(games: SavedGames, sequel: Details) -> None:
    """The game before it is settled now. Its rules must be installed."""
    with suppress(BadData):
        if sequel.after and games.details(sequel.after).game == sequel.game:
            earlier = games.open(sequel.after)
            if earlier.details.is_prelude:
                # Its outcome travels with the game itself, so its ending need never be sent.
                if earlier.game.result is None:
                    games.delete(sequel.after)
                    return
                note_sent(earlier)
            earlier.details.sequel = "begun"
            earlier.close_undo()
            games.save(earlier, dated=False)


def note_standing(games: SavedGames, details: Details, due: bool, verdict: str) -> bool:
    """Keep what the lists of games need to know of a match. Returns whether that has changed."""
    before = (details.sequel, details.verdict)
    if due and games.has(sequel_id(details)):
        details.sequel = "begun"
    elif details.sequel != "begun":
        details.sequel = "due" if due else ""
    details.verdict = verdict
    return before != (details.sequel, details.verdict)
