"""Deck lists as text: RingsDB's two forms, and whatever people type."""

import re
from collections.abc import Mapping

from hornburg.games.two_towers.content.cards import Printed
from hornburg.games.two_towers.content.contracts import can_be_messenger
from hornburg.games.two_towers.content.decklists import lines, titles
from hornburg.games.two_towers.content.decklists.lines import Entry
from hornburg.games.two_towers.content.decklists.listing import (
    DeckList,
    SeveralVersions,
    tidy,
    version_name,
)
from hornburg.games.two_towers.content.decklists.strangers import Stranger
from hornburg.games.two_towers.content.decks import MOST_HEROES
from hornburg.games.two_towers.content.printings import by_popularity, identify
from hornburg.kernel import BadData

MOST_LINES = 1000
LONGEST_LINE = 1000
NO_DECK = 'This does not look like a deck. A list has one card a line, such as "3x Feint".'


def read_text(text: str, chosen: Mapping[str, str] | None) -> DeckList:
    written = [it for it in text.splitlines() if it.strip()]
    if len(written) > MOST_LINES:
        raise BadData(f"This is not a deck: it has more than {MOST_LINES} lines.")
    rows = [(it, lines.plain(re.sub(" +", " ", it)[:LONGEST_LINE])) for it in written]
    reader = _Reader(chosen)
    if _opens_the_list([line for _, line in rows[1:2]]):
        # RingsDB's own frame follows, so this is the name even if it reads like a card.
        reader.found.name = tidy(re.sub(r"^#+|\[/?(b|size)(=\w+)?\]", "", rows.pop(0)[0]))
    said = [line for _, line in rows if line]
    if said and not reader.found.name and _is_title(said):
        reader.found.name = tidy(re.sub(r"(?i)^(deck ?name|deck|name|title) ?:", "", said.pop(0)))
    for line in said:
        reader.read(line)
    return reader.finish(len(said))


def _opens_the_list(following: list[str]) -> bool:
    return any(re.match(r"(?i)packs:|main deck$", it) for it in following)


def _is_title(said: list[str]) -> bool:
    first, second = said[0], "".join(said[1:2])
    if heading := lines.heading(first):
        named = heading.section == "deck" and heading.rest
        return bool(named) and not any(
            titles.titled(it.title) for it in lines.entries(heading.rest)
        )
    if lines.is_frame(first):
        return False
    entry = lines.entries(first)[0]
    follows = lines.heading(second)
    above_heroes = follows is not None and follows.section == "hero"
    if titles.titled(entry.title):
        return above_heroes and entry.copies is None and not entry.hints
    if follows or lines.is_frame(second):
        return above_heroes or entry.copies is None or entry.copies > 3
    if entry.copies is not None:
        return entry.copies > 3 or not re.match(r"(?i)x?\d|.*x ?\d$", first)
    # Heroes often come first, with a pack and no number.
    next_entry = lines.entries(second)[0]
    return not (entry.hints and next_entry.hints and next_entry.copies is None)


def _versions(entry: Entry, hero: bool | None) -> list[Printed]:
    if entry.code:
        card = identify(entry.code)[0]
        return [card] if card and (card.player_back or card.sphere) else []
    if entry.is_messenger:
        return [
            it for it in titles.versions(entry.title, entry.hints, False) if can_be_messenger(it)
        ]
    return titles.versions(entry.title, entry.hints, False if (entry.copies or 1) > 1 else hero)


class _Reader:
    def __init__(self, chosen: Mapping[str, str] | None) -> None:
        self.found = DeckList()
        self.chosen = chosen
        self.section = self.kind = ""
        self.heroes_listed = 0
        self.sideboard = 0
        self.known = 0
        #: Whether a number or a heading has shown this to be a deck list.
        self.sure = False
        self.skipped: list[str] = []
        self.unsettled: dict[str, list[Printed]] = {}

    def read(self, line: str) -> None:
        if lines.is_frame(line):
            return
        heading = lines.heading(line)
        if not heading:
            for entry in lines.entries(line):
                self._card(entry, line)
            return
        before, self.kind = self.section, heading.kind
        if heading.section == "deck":
            if before != "sideboard" or line.lower().startswith("main"):
                self.section = "other" if self.heroes_listed else ""
        elif before != "sideboard":
            self.section = heading.section
        if heading.rest:
            for entry in lines.entries(heading.rest, listed=True):
                self._card(entry, line)
            if line.lower().startswith("sb"):
                self.section = before

    def _card(self, entry: Entry, line: str) -> None:
        copies = 1 if entry.copies is None else entry.copies
        ours = titles.titled(entry.title)
        if not ours and not self._names_a_card(entry):
            self.skipped.append(tidy(line))
            return
        if self.section == "sideboard":
            self.sideboard += copies
            return
        if (
            self.section == "hero"
            and not entry.is_messenger
            and self._heroes_are_over(ours, copies)
        ):
            self.section, self.kind = "other", ""
        hero = {"hero": True, "other": False}.get(self.section)
        self.known += bool(ours)
        self.sure |= bool(hero) or (bool(ours) and (entry.copies is not None or hero is False))
        stranger = Stranger(entry.name, entry.title, entry.code, entry.hints, self.kind)
        versions = [] if stranger.is_fan_made else _versions(entry, hero)
        if len(versions) > 1 and not (versions := self._settled(entry, copies, versions)):
            return
        card = versions[0] if versions else None
        self.found.add(card or stranger, copies, as_hero=entry.is_messenger)
        is_extra = card and (card.sphere == "fellowship" or card.kind == "contract")
        self.heroes_listed += bool(hero) and not is_extra

    def _settled(self, entry: Entry, copies: int, versions: list[Printed]) -> list[Printed]:
        """One of several versions, or none if the player must be asked."""
        asked = tidy(f"{copies}x {entry.name}")
        if self.chosen is not None:
            meant = [it for it in versions if it.code == self.chosen.get(asked)]
        elif len(meant := [it for it in versions if not it.printed_in]) == 1:
            another = "Put a pack in brackets after it for another."
            self.found.notes.append(f"{entry.title} is read as {version_name(meant[0])}. {another}")
        if len(meant) == 1:
            return meant
        self.unsettled[asked] = by_popularity(versions)
        return []

    def _names_a_card(self, entry: Entry) -> bool:
        """Whether a line that is none of our cards is another card, or only a remark."""
        if not re.search(r"[^\W\d]", entry.title) or len(entry.title.split()) > 8:
            return False
        if entry.copies is not None and entry.copies <= 9:
            return True
        begun = bool(self.section or self.known or entry.hints)
        return begun and entry.copies is None and not re.search(r"\.$|:", entry.title)

    def _heroes_are_over(self, ours: list[Printed], copies: int) -> bool:
        """Some lists have a heading for the heroes and none for the rest."""
        if ours and ours[0].kind == "contract":
            return False
        if copies > 1 or (ours and not any(titles.has_namesakes(it) for it in ours)):
            return True
        full = self.heroes_listed >= MOST_HEROES
        return full and bool(ours) and not any(it.kind == "hero" for it in ours)

    def finish(self, line_count: int) -> DeckList:
        if not (self.sure or self.known * 2 > line_count):
            raise BadData(NO_DECK)
        if self.unsettled:
            raise SeveralVersions(self.unsettled)
        self.found.note_sideboard(self.sideboard)
        self.found.notes += [f'"{it}" is not a card, so it was skipped.' for it in self.skipped]
        return self.found
