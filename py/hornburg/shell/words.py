"""How players and saved games are named wherever they are listed."""

import time

from hornburg.kernel import catalog
from hornburg.opponents.autoplay import HUMAN
from hornburg.opponents.levels import LEVELS
from hornburg.table.seats import person
from hornburg.table.sitting import Details, Note
from hornburg.ui.widgets import listed, plural


def name_of(details: Details, seat: str) -> str:
    return listed(details.players[seat].names) or catalog.manifest(details.game).seat(seat).name


def person_name(details: Details, seat: str) -> str:
    """Whoever holds this seat, with all their seats: "Éowyn (Gondor and Rohan)"."""
    manifest, names = catalog.manifest(details.game), details.players[seat].names
    sides = listed(manifest.seat(it).name for it in person(details, seat))
    return f"{listed(names)} ({sides})" if names else sides


def note_sentence(details: Details, note: Note) -> str:
    who = person_name(details, note.seat)
    match note.kind:
        case "joined":
            return f"{who} joined the game."
        case "moved":
            return f"The seat of {who} was taken up on another device."
        case "took":
            taker = person_name(details, note.by or note.seat)
            return f"The player of {taker} took the seat of {who}."
        case "left":
            return f"The seat of {who} was given back."
        case "undid":
            return f"{who} took back a move after seeing what it brought."
        case "took-back":
            return f"{who} took back a move, and everyone agreed."
        case "switched":
            return f"{who} went on from a link that had gone another way."
        case "went-back":
            return f"{who} went back to an earlier link, having seen how the game went on."


def line_up(details: Details) -> str:
    """As in "Red · Black (normal)"."""
    return " · ".join(
        name_of(details, seat) + (f" ({player.kind})" if player.kind in LEVELS else "")
        for seat, player in details.players.items()
    )


def verdict(details: Details, winners: tuple[str, ...]) -> str:
    manifest = catalog.manifest(details.game)
    if details.verdict:
        return details.verdict
    if len({manifest.team(seat) for seat in details.players}) == 1:
        return "Victory" if winners else "Defeat"
    if not winners:
        return "A draw"
    return f"Victory for {listed(dict.fromkeys(name_of(details, it) for it in winners))}"


def standing(details: Details) -> str:
    if details.result and details.contact and details.contact.unread and details.contact.invitation:
        return "The next game has begun"
    if details.result and details.is_prelude:
        ready = "; the game is ready to begin" * (details.sequel == "due")
        return verdict(details, details.result.winners) + ready
    if details.result and details.unsent:
        return f"{verdict(details, details.result.winners)}; the ending is not sent yet"
    if details.result and details.sequel == "due":
        return f"{verdict(details, details.result.winners)}; the match goes on"
    if details.result:
        return verdict(details, details.result.winners)
    if request := details.open_request:
        return f"{name_of(details, request.seat)} asks to take back a move"
    to_play = f"{name_of(details, details.to_act)} to play" if details.to_act else ""
    if details.wants_us:
        return "Your turn" if details.to_act in details.seats_of(HUMAN) else "Your move is not sent"
    return f"Turn {details.turn}, {to_play}" if details.turn else f"Setting up, {to_play}"


def game_title(details: Details) -> str:
    manifest = catalog.manifest(details.game)
    if manifest.prelude and details.is_prelude:
        return f"{manifest.title}: {manifest.prelude.title}"
    if len(manifest.scenarios) == 1:
        return manifest.title
    return details.own_title or manifest.scenario(details.scenario).title


def ago(when: int) -> str:
    seconds = int(time.time()) - when
    for size, unit in ((86_400, "day"), (3600, "hour"), (60, "minute")):
        if seconds >= size:
            return f"{plural(seconds // size, unit)} ago"
    return "just now"
