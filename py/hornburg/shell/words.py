"""How players and saved games are named wherever they are listed."""

import time

from hornburg.kernel import catalog
from hornburg.opponents.levels import LEVELS
from hornburg.table.sitting import Details
from hornburg.ui.widgets import listed, plural


def name_of(details: Details, seat: str) -> str:
    return listed(details.players[seat].names) or catalog.manifest(details.game).seat(seat).name


def line_up(details: Details) -> str:
    """As in "Red · Black (normal)"."""
    return " · ".join(
        name_of(details, seat) + (f" ({player.kind})" if player.kind in LEVELS else "")
        for seat, player in details.players.items()
    )


def verdict(details: Details, winners: tuple[str, ...]) -> str:
    manifest = catalog.manifest(details.game)
    if len({manifest.team(seat) for seat in details.players}) == 1:
        return "Victory" if winners else "Defeat"
    if not winners:
        return "A draw"
    return f"Victory for {listed(dict.fromkeys(name_of(details, it) for it in winners))}"


def standing(details: Details) -> str:
    if details.result:
        return verdict(details, details.result.winners)
    to_play = f"{name_of(details, details.to_act)} to play" if details.to_act else ""
    return f"Turn {details.turn}, {to_play}" if details.turn else f"Setting up, {to_play}"


def game_title(details: Details) -> str:
    manifest = catalog.manifest(details.game)
    if len(manifest.scenarios) == 1:
        return manifest.title
    return details.own_title or manifest.scenario(details.scenario).title


def ago(when: int) -> str:
    seconds = int(time.time()) - when
    for size, unit in ((86_400, "day"), (3600, "hour"), (60, "minute")):
        if seconds >= size:
            return f"{plural(seconds // size, unit)} ago"
    return "just now"
