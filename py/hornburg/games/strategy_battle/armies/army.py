"""An army as it is stored and sent. It may be unfinished or illegal, or name what we lack."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import final

from hornburg.games.strategy_battle.content.lists import ArmyList, Unit, army_list, is_list
from hornburg.kernel import BadData, Json, Record
from hornburg.kernel.reading import read_record
from hornburg.kernel.records import as_json
from hornburg.kernel.saves import require_kind

KIND, FORMAT = "army", 1
WHAT = "an army list"

#: Bounds on a document, far beyond any army that can be played.
LONGEST_NAME, HIGHEST_LIMIT = 80, 9999
MOST_WARBANDS, MOST_ENTRIES, MOST_OPTIONS, LARGEST_COUNT = 60, 60, 16, 999


@dataclass(slots=True, frozen=True)
class Entry(Record):
    """So many of one unit, armed alike. What the list lacks has its name in place of an id."""

    unit: str
    count: int = 1
    #: Without those that the list makes compulsory.
    options: tuple[str, ...] = ()


@dataclass(slots=True, frozen=True)
class Warband(Record):
    captain: Entry | None = None
    followers: tuple[Entry, ...] = ()
    #: Whether its Captain is the General.
    general: bool = False

    @property
    def entries(self) -> tuple[Entry, ...]:
        return (self.captain, *self.followers) if self.captain else self.followers


@final
@dataclass(slots=True, frozen=True)
class Army(Record):
    #: The id of its army list, or the name of one that we lack.
    list: str
    name: str = ""
    #: The points limit; 0 if it has none.
    limit: int = 0
    warbands: tuple[Warband, ...] = ()

    @property
    def source(self) -> ArmyList | None:
        """The list that it is chosen from, if we have it."""
        return army_list(self.list) if is_list(self.list) else None

    @property
    def side(self) -> str:
        return self.source.side if self.source else ""

    @property
    def list_name(self) -> str:
        return self.source.name if self.source else self.list

    @property
    def title(self) -> str:
        return self.name.strip() or self.list_name

    def unit(self, entry: Entry | None) -> Unit | None:
        source = self.source
        return source.units.get(entry.unit) if source and entry else None

    def entries(self) -> Iterator[Entry]:
        return (entry for warband in self.warbands for entry in warband.entries)

    def known(self) -> Iterator[tuple[Entry, Unit]]:
        return ((it, unit) for it in self.entries() if (unit := self.unit(it)))

    @property
    def document(self) -> Json:
        contents: Json = as_json(self)
        return {"hornburg": KIND, "format": FORMAT} | contents


def read_document(document: object) -> Army:
    """Raises BadData for what is no army. Whether it is a legal one is another matter."""
    if not isinstance(document, dict):
        raise BadData(f"This is not {WHAT}.")
    require_kind(document, KIND, FORMAT, WHAT)
    own = {key: it for key, it in document.items() if key not in ("hornburg", "format", "identity")}
    return checked(read_record(Army, own, WHAT))


def checked(army: Army) -> Army:
    """Refuses an army that is beyond the bounds of the format."""

    def need(condition: bool, problem: str) -> None:
        if not condition:
            raise BadData(f"This army list cannot be read: {problem}.")

    need(bool(army.list.strip()), "it does not say which list it is chosen from")
    need(0 <= army.limit <= HIGHEST_LIMIT, f"a points limit is from 0 to {HIGHEST_LIMIT:,}")
    need(len(army.warbands) <= MOST_WARBANDS, f"it has over {MOST_WARBANDS} warbands")
    for warband in army.warbands:
        need(len(warband.followers) <= MOST_ENTRIES, f"a warband has over {MOST_ENTRIES} lines")
        need(not warband.captain or warband.captain.count == 1, "a warband has one Captain")
    names = [army.list, army.name]
    for entry in army.entries():
        need(1 <= entry.count <= LARGEST_COUNT, f"a unit’s count is from 1 to {LARGEST_COUNT}")
        need(len(entry.options) <= MOST_OPTIONS, f"a unit has over {MOST_OPTIONS} options")
        need(all(it.strip() for it in (entry.unit, *entry.options)), "something has no name")
        names += [entry.unit, *entry.options]
    need(max(map(len, names)) <= LONGEST_NAME, f"a name is over {LONGEST_NAME} characters")
    need(not any("\ud800" <= it <= "\udfff" for it in "".join(names)), "a name is not text")
    return army
