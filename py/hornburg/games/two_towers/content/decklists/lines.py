"""What one line of a typed deck list says."""

import html
import re
import unicodedata
from typing import NamedTuple

from hornburg.games.two_towers.content.decklists.markup import with_codes
from hornburg.games.two_towers.content.decklists.titles import fold, titled

_SECTIONS = {
    "hero": r"(starting )?hero(e?s)?",
    "other": r"all(y|ies|ys)|attachments?|events?|(player )?side[ -]?quests?|player objectives?"
    r"|contracts?|campaign|boons?|treasures?",
    "deck": r"main( ?(deck|board))?|(player |draw )?deck( ?list)?|cards",
    "sideboard": r"side[ -]?(board|deck)|maybe ?board|sb",
}
_TALLY = r"(?:[(\[]?x?\d{1,3}x?(?: cards?)?[)\]]?)"
_HEADING = re.compile(
    rf"\[?(?:\d{{1,3}} )?(?:{'|'.join(f'(?P<{k}>{v})' for k, v in _SECTIONS.items())})\]?"
    rf"(?: ?[-–—:]? ?{_TALLY})?(?: ?[:–—-] ?(?P<rest>.*))?",
    re.I,
)
#: What RingsDB and blogs put around a list.
_FRAME = re.compile(
    r"packs?:|cards up to\b|(deck(list)?|fellowship) buil[dt]\b"
    r"|https?://|total\b|(starting )?threat\b.{0,9}\d"
    r"|\d+ heroe?s?,? \d+ cards|\d+ cards( total)?$",
    re.I,
)
_LEADING = re.compile(r"(?:[(\[]?(\d{1,9}) ?x[)\]]?|x ?(\d{1,9})|[(\[]?(\d{1,9})[)\]]?)", re.I)
_TRAILING = re.compile(r"(?:[\s,;:(\[–—-]+)(?:x ?(\d{1,9})|(\d{1,9}) ?x|(\d{1,2}))[)\]]?$", re.I)
_BRACKETS = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
_MESSENGER = r"motka?|messengerofthekingallies"
_NO_PACK = rf"x?\d*x?|card\d+|{_MESSENGER}"
_SEPARATORS = " \t,;:|–—-"


class Heading(NamedTuple):
    section: str
    #: Cards that follow on the same line.
    rest: str
    #: "hero", "ally", "attachment" or "event", if it is one of those.
    kind: str = ""


class Entry(NamedTuple):
    title: str
    #: None where the line gives no number.
    copies: int | None
    #: Packs, spheres or card types named after the title.
    hints: tuple[str, ...]
    #: Its RingsDB code, if it was a link.
    code: str = ""
    #: Whether it is marked as the Messenger of the King.
    is_messenger: bool = False

    @property
    def name(self) -> str:
        """For a card outside our pool. The pack is kept where the title alone is one of ours."""
        if self.hints and titled(self.title):
            return f"{self.title} ({', '.join(self.hints)})"
        return self.title


def plain(line: str) -> str:
    """A line without bullets, forum or Markdown markup, and odd spaces."""
    line = unicodedata.normalize("NFKC", html.unescape(line).replace("´", "'"))
    line = re.sub("[\u00ad\u200b-\u200f\u2060]", "", line).replace("×", "x")
    line = with_codes(line)
    line = re.sub(r"\[/?(?:b|i|u|url|size|color|list|\*)(?:=[^\]]*)?\]", "", line, flags=re.I)
    line = re.sub(r"\[([^\[\]]*)\]\(https?:[^()]*\)", r"\1", line)
    line = re.sub(r"(?<=\d) ?\* ", "x ", line)
    line = re.sub(r'[*_`"“”]', "", line)
    line = re.sub(r"^(?:[^\w(\[]|\[[ x]?\])*(?:\d{1,3}[.)]\s+)?", "", line)
    return re.sub(r"[^\S\t]+", " ", line).rstrip(_SEPARATORS + "=#").strip()


def is_frame(line: str) -> bool:
    return bool(_FRAME.match(line))


def heading(line: str) -> Heading | None:
    found = _HEADING.fullmatch(line.replace("\t", " "))
    if not found:
        return None
    section = next(it for it in _SECTIONS if found[it])
    kinds = (
        it for it in ("hero", "ally", "attachment", "event") if it[:3] in found[section].lower()
    )
    return Heading(section, found["rest"] or "", next(kinds, ""))


def entries(line: str, listed: bool = False) -> list[Entry]:
    """The cards on a line. Commas part them if it is `listed`, or if that finds several of ours."""
    parts = [it.strip() for it in re.split(r"[,;](?![^()]*\))", line) if it.strip()]
    if len(parts) > 1:
        several = [_entry(it) for it in parts]
        if listed or sum(bool(titled(it.title)) for it in several) > 1:
            return several
    return [_entry(line)]


def _entry(text: str) -> Entry:
    copies, text = _copies(re.split(r"\s(?:#(?!\d)|//)", text)[0].strip())
    hints = [part for inside in _BRACKETS.findall(text) for part in re.split("[,/]", inside)]
    title = _BRACKETS.sub("", text).strip(_SEPARATORS)
    if copies is None:
        copies, title = _copies(title)
    if not titled(title):
        # A spreadsheet's further columns, or a pack after a dash.
        first, *others = re.split(r"\s[-–—]\s|[\t,;|]", title)
        if titled(first):
            title, hints = first, hints + others
    for hint in hints:
        if copies is None and (number := re.fullmatch(r"\s*x?([1-3])x?\s*", hint, re.I)):
            copies = int(number[1])
    folded = {fold(it): it.strip() for it in hints}
    code = next((it[4:] for it in folded if re.fullmatch(r"card\d+", it)), "")
    is_messenger = any(re.fullmatch(_MESSENGER, it) for it in folded)
    words = (it for key, it in folded.items() if not re.fullmatch(_NO_PACK, key))
    return Entry(title.strip(), copies, tuple(words), code, is_messenger)


def _copies(text: str) -> tuple[int | None, str]:
    """The number of copies at either end of the text, and the rest of it."""
    if found := _LEADING.match(text):
        rest = text[found.end() :]
        if rest[:1] in _SEPARATORS or found[1] or titled(_BRACKETS.sub("", rest)):
            return int(found[found.lastindex or 0]), rest.strip(_SEPARATORS)
    found = _TRAILING.search(text)
    # A bare number in brackets is more often a collector number.
    if found and not (text[-1] in ")]" and found[3]):
        return int(found[found.lastindex or 0]), text[: found.start()]
    return None, text
