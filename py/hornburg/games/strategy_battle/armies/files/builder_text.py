"""The public list builder's text. Its labels may be translated, so a line is told by its shape."""

import re
from dataclasses import dataclass, field, replace

from hornburg.games.strategy_battle.armies import tally as sums
from hornburg.games.strategy_battle.armies.army import WHAT, Army, Entry, Warband
from hornburg.games.strategy_battle.armies.files.sharing_out import share_out
from hornburg.games.strategy_battle.armies.legality import unknown
from hornburg.games.strategy_battle.armies.names import (
    entry_called,
    list_called,
    nearest_lists,
    plain,
    spelt_out,
    tidy,
)
from hornburg.games.strategy_battle.armies.unfolding import heroic_stores
from hornburg.games.strategy_battle.content.lists import army_list, is_list
from hornburg.kernel import BadData

_MOST_LINES, _LONGEST_LINE = 3000, 300
_RULED = "-" * 40

#: As in `| Points: 350 | Units: 18 |`.
TOTALS = re.compile(r"\| ?[^|:\n]{1,30}: ?(\d{1,5}) ?\| ?[^|:\n]{1,30}: ?(\d{1,4}) ?\|")
_RULE = re.compile(r"[-–—_]{5,}")
_PRICE = re.compile(r" ?\(\d[\d,.]* ?[^\W\d]+\.?\)$")
_WARBAND = re.compile(r"[^\W\d][^\d]* #?\d+:?")
_COUNT = re.compile(r"(\d{1,6}) ?[x×*] (?=\S)|(\d{1,6}) (?=\D)", re.IGNORECASE)
#: A chat may show the stars as italics, and a copy then lacks them.
_GENERAL = re.compile(r" ?(\*+[^*]+\*+| GENERAL)$")
_OPTION = re.compile(r"[~∼˜•·-] ?(?=[^-\s])")
#: The two lines that only we write.
_TITLE, _LIMIT = "Title: ", "Points limit: "


@dataclass(slots=True)
class _Line:
    """A unit, by its names."""

    name: str
    #: 0 where none is written: a Captain, or a Unique follower.
    count: int
    general: bool
    options: list[str] = field(default_factory=list)


class _Reader:
    def __init__(self) -> None:
        self.list = self.title = self.above_rule = ""
        self.limit = 0
        #: The points and models that the text claims.
        self.totals: tuple[int, int] | None = None
        self.loose: list[_Line] = []
        self.warbands: list[list[_Line]] = []
        self.passed_over: list[str] = []
        self._last: _Line | None = None
        self._previous = ""
        self._in_prose = self._after_rule = False

    def take(self, line: str) -> None:
        if line.startswith(_TITLE):
            self.title = tidy(line.removeprefix(_TITLE))
        elif limit := re.fullmatch(_LIMIT + r"(\d{1,6})", line):
            self.limit = int(limit[1])
        elif line.startswith("==="):
            self._in_prose = True
        elif _RULE.fullmatch(line):
            self.above_rule = self.above_rule or self._previous
            self._after_rule, self._last = True, None
        elif line.startswith("|"):
            totals = TOTALS.match(line)
            if totals and not self.totals:
                self.totals = int(totals[1]), int(totals[2])
            elif totals and (self.warbands or self.loose):
                raise BadData("This text holds more than one list. Import one at a time.")
        elif not self._in_prose:
            self._content(line)
        self._previous = line

    def _content(self, line: str) -> None:
        words = _PRICE.sub("", line)
        option = _OPTION.match(line)
        if option and self._last and not _COUNT.match(line, option.end()):
            self._last.options.append(tidy(words[option.end() :]) or "Unnamed option")
            return
        words = words[option.end() :] if option else words
        priced, begun = bool(_PRICE.search(line)), self.warbands or self.loose
        if not (self.list or begun) and is_list(found := list_called(words)):
            self.list = found
        elif _WARBAND.fullmatch(words) and (priced or words.lower().startswith("warband")):
            self.warbands.append([])
            self._after_rule, self._last = False, None
        elif (unit := _unit(words)) and (priced or self._is_unit(unit)):
            (self.warbands[-1] if self.warbands else self.loose).append(unit)
            self._after_rule, self._last = False, unit
        elif begun and not self._after_rule and not _is_footer(line):
            self.passed_over.append(tidy(line))

    def _is_unit(self, line: _Line) -> bool:
        """Whether a line with no price, as someone might type it, is a unit all the same."""
        source = army_list(self.list) if self.list else None
        known = source and entry_called(source, line.name, 1, ()).unit in source.units
        return bool(known or (line.count and (source or self.warbands)))


def _is_footer(line: str) -> bool:
    return line.startswith(("Created with", "http"))


def _unit(words: str) -> _Line | None:
    count = _COUNT.match(words)
    words = words[count.end() :] if count else words
    name = tidy(_GENERAL.sub("", words))
    if count and not int(count[1] or count[2]):
        return None
    number = int(count[1] or count[2]) if count else 0
    return _Line(name, number, bool(_GENERAL.search(words))) if name else None


def _lines(text: str) -> list[str]:
    lines = [it for it in text.splitlines() if it.strip()]
    if len(lines) > _MOST_LINES:
        raise BadData(f"This is not {WHAT}: it has over {_MOST_LINES:,} lines.")
    # A chat or a mail adds fences, quotation marks and invisible characters.
    cleaned = (re.sub("[\u200b\u200e\u200f\u2060\xad\x1a]", "", it[:_LONGEST_LINE]) for it in lines)
    bare = (" ".join(it.split()).lstrip("> ").strip("`").strip() for it in cleaned)
    return [it for it in bare if it]


def read(text: str) -> tuple[Army, list[str]]:
    """The army, and notes on what had to be guessed."""
    lines, reader = _lines(text), _Reader()
    if lines and 2 * sum(it[0] + it[-1] == "()" for it in lines) > len(lines):
        raise BadData(
            "This is the list builder’s Tabletop Simulator text, which names no army list and no "
            "General. Export the list as JSON or as plain text instead."
        )
    for line in lines:
        reader.take(line)
    has_units = reader.loose or any(reader.warbands)
    if not (reader.totals or (has_units and (reader.list or reader.warbands))):
        raise BadData(
            f"This is not {WHAT}. Hornburg reads the JSON and the text of the MESBG List Builder."
        )
    named = reader.list or (reader.totals and tidy(reader.above_rule))
    army, notes = _army(reader, Army(named or "?", reader.title, reader.limit))
    if not named:
        guesses = nearest_lists(army)
        if not guesses:
            raise BadData("This does not say which army list it is from. Copy it from its top.")
        army, notes = _army(reader, replace(army, list=guesses[0]))
        notes.append(f"It names no army list, so we took it for {army.list_name}.")
    return army, notes + _doubts(reader, army)


def _army(reader: _Reader, army: Army) -> tuple[Army, list[str]]:
    def entry(line: _Line) -> Entry:
        return entry_called(army.source, line.name, line.count or 1, line.options)

    if reader.loose and not reader.warbands:
        general = next((entry(it) for it in reader.loose if it.general), None)
        note = "It has no warbands, so we shared the followers out among the Heroes."
        return share_out(army, list(map(entry, reader.loose)), general), [note]
    warbands = []
    for lines in [reader.loose, *reader.warbands] if reader.loose else reader.warbands:
        if lines and (not lines[0].count or (lines[0].count == 1 and lines[0].general)):
            head, *rest = lines
            warbands.append(Warband(entry(head), tuple(map(entry, rest)), head.general))
        else:
            warbands.append(Warband(None, tuple(map(entry, lines))))
    return replace(army, warbands=tuple(warbands)), []


def _doubts(reader: _Reader, army: Army) -> list[str]:
    notes, total = [], sums.tally(army)
    if reader.passed_over:
        notes.append(f"These lines were not understood: {'; '.join(reader.passed_over[:20])}")
    if reader.totals and reader.totals[0] != total.points and not unknown(army):
        notes.append(
            f"The text says {reader.totals[0]} points, and what it lists comes to {total.points}. "
            "It may be cut short, or have other prices."
        )
    return notes


def _written(army: Army, entry: Entry, before: str, after: str = "") -> list[str]:
    name, options = spelt_out(army, entry)
    head = f"{before}{tidy(name)}{after} ({sums.points_of(army, entry)} points)"
    return [head, *[f"~ {tidy(it)}" for it in options]]


def write(army: Army) -> str:
    total = sums.tally(army)
    stores = " / ".join(map(str, heroic_stores(army)))
    lines = [
        plain(army.list_name) if army.source else tidy(army.list),
        _RULED,
        f"| Points: {total.points} | Units: {total.models} | Broken: {total.break_point} dead "
        f"| Quartered: {total.quartered} left |",
        f"| Bows: {total.bows} | Throwing weapons: {total.throwing} | Might/Will/Fate: {stores} |",
    ]
    for number, band in enumerate(army.warbands, 1):
        lines += ["", _RULED, f"Warband {number} ({sums.points_of(army, *band.entries)} points)"]
        if band.captain:
            lines += _written(army, band.captain, "", " *GENERAL*" * band.general)
        for entry in band.followers:
            lines += _written(army, entry, f"{entry.count}x ")
    lines += ["", _RULED]
    if title := tidy(army.name):
        lines.append(_TITLE + title)
    if army.limit:
        lines.append(f"{_LIMIT}{army.limit}")
    return "\n".join([*lines, "Created with Hornburg", ""])
