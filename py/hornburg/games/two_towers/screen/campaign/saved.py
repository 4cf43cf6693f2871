"""Campaign logs as they are kept in the browser, and how a finished game reaches its log."""

import json
import unicodedata
from dataclasses import dataclass, field

from hornburg.games.two_towers.rules import campaign
from hornburg.games.two_towers.rules.campaign import KIND, Log
from hornburg.games.two_towers.screen.decks.saved import SavedDeck
from hornburg.kernel import BadData, Json, Record
from hornburg.kernel.reading import read_record
from hornburg.kernel.records import as_json
from hornburg.ui import Host

ROUTE = "#/tool/two-towers/campaign"
#: In a sitting's series: the log's id in storage.
SERIES = "campaign"
LARGEST_FILE = 1_000_000
_SEATING = "campaign-seating"


@dataclass(slots=True)
class Seating(Record):
    """What this browser knows of a campaign beyond its log. It does not travel with the log."""

    #: The places that the computer holds.
    computers: list[int] = field(default_factory=list)
    #: Those that friends hold, on devices of their own.
    elsewhere: list[int] = field(default_factory=list)
    #: The last game started, and its part.
    sitting: str = ""
    part: int = 0
    #: The games that were left for a new start. The log takes their results only when asked to.
    abandoned: list[str] = field(default_factory=list)


def read_log(document: Json) -> Log:
    # Heroes are logged by title, and some editors save an accent apart from its letter.
    log = campaign.read(unicodedata.normalize("NFC", json.dumps(document, ensure_ascii=False)))
    for deck in log.decks:
        SavedDeck.read(SavedDeck.of(deck).document())
    return log


def logs(host: Host) -> tuple[dict[str, Log], dict[str, str]]:
    """The saved logs by their ids; and why any others cannot be read."""
    documents, found, damaged = host.documents(KIND), {}, {}
    for log_id in documents.ids():
        try:
            found[log_id] = read_log(documents.get(log_id))
        except BadData as error:
            damaged[log_id] = str(error)
    return found, damaged


def seating(host: Host, log_id: str) -> Seating:
    try:
        return read_record(Seating, host.documents(_SEATING).get(log_id), "a seating")
    except BadData:
        return Seating()


def keep_seating(host: Host, log_id: str, seated: Seating) -> None:
    host.documents(_SEATING).put(as_json(seated), log_id)


def remove(host: Host, log_id: str) -> dict[str, str]:
    return host.documents(KIND).remove(log_id) | host.documents(_SEATING).remove(log_id)


def enter_result(host: Host, log_id: object, sitting: str, outcome: Json) -> tuple[str, Log] | None:
    """Record a game, unless it is there already. None: this browser does not have its log.

    Another version of a log is stored under a new id, so it is also sought by its own.
    """
    same = {key: it for key, it in logs(host)[0].items() if it.id == outcome["log"]}
    if not same:
        return None
    key = min(same, key=lambda it: (it != log_id, same[it].part != outcome["part"]))
    log = campaign.record(same[key], sitting, outcome)
    if log is not same[key]:
        host.documents(KIND).put(campaign.write(log), key)
    return key, log
