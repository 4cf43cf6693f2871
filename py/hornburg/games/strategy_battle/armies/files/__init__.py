"""Army lists in files: our own document, and the public list builder's JSON and text."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from json import JSONDecodeError
from typing import NamedTuple

from hornburg.games.strategy_battle.armies import legality
from hornburg.games.strategy_battle.armies.army import WHAT, Army, checked, read_document
from hornburg.games.strategy_battle.armies.files import builder_json, builder_text
from hornburg.games.strategy_battle.armies.names import key, tidy
from hornburg.games.strategy_battle.armies.tally import tally
from hornburg.kernel import BadData, Json
from hornburg.kernel.reading import read_json, read_text
from hornburg.kernel.records import dumps

LARGEST_FILE = 1_000_000
_OTHER_FORMATS = {
    "{\\rtf": "a rich-text document",
    "%pdf": "a PDF",
    "pk\x03\x04": "a zip file or an office document",
    "<!doctype": "a web page",
    "<html": "a web page",
    "<?xml": "XML",
}


@dataclass(slots=True)
class ArmyFile:
    """What `hornburg.read_army` returns."""

    army: Army
    #: What had to be guessed or passed over.
    notes: list[str] = field(default_factory=list)
    #: As it came, if it is one of our own documents and knows which.
    identity: Json | None = None

    @property
    def name(self) -> str:
        return self.army.title

    @property
    def points(self) -> int:
        return tally(self.army).points

    @property
    def models(self) -> int:
        return tally(self.army).models

    @property
    def problems(self) -> list[str]:
        return [it.text for it in legality.problems(self.army)]

    @property
    def unknown(self) -> list[str]:
        return legality.unknown(self.army)

    @property
    def document(self) -> Json:
        return self.army.document

    def call_after(self, file_stem: str) -> None:
        """A text list has no title, so its file's name serves, if that says anything new."""
        if not (self.army.name or self.identity) and key(file_stem) != key(self.army.list_name):
            self.army = replace(self.army, name=tidy(file_stem))

    def remarks(self) -> list[str]:
        problems = self.problems
        lacking = [f"Not in Hornburg: {'; '.join(self.unknown)}"] if self.unknown else []
        verdict = ["Not legal:", *[f"- {it}" for it in problems]] if problems else ["Legal."]
        return [*self.notes, *lacking, *verdict]


class Format(NamedTuple):
    extension: str
    write: Callable[[Army], str]


FORMATS = {
    "text": Format("txt", builder_text.write),
    "json": Format("json", builder_json.write),
    "hornburg": Format("json", lambda army: dumps(army.document) + "\n"),
}


def read_army(data: bytes | str) -> ArmyFile:
    """Raises BadData for what is no army list. An illegal or unfinished one is read."""
    if isinstance(data, str) and len(data) <= LARGEST_FILE < len(data.encode(errors="replace")):
        raise BadData(f"This is too large to be {WHAT}: the limit is 1 MB.")
    _refuse_other_formats(data)
    text = read_text(data, WHAT, LARGEST_FILE).replace("\ufeff", "").strip()
    if not text:
        raise BadData(f"This is not {WHAT}: it is empty.")
    start = re.search(r'\{\s*["“”]', text)
    if start and not builder_text.TOTALS.search(text[: start.start()][:5000]):
        found = _from_json(_object_in(text, start.start()))
    elif "#/link/" in text:
        from hornburg.table.links import find_link, games_needed, read_link

        if games_needed(find_link(text)):
            raise BadData(f"This is not {WHAT}: it is a link to a game.")
        found = _from_json(read_link(text))
    else:
        found = ArmyFile(*builder_text.read(text))
    checked(found.army)
    return found


def _refuse_other_formats(data: object) -> None:
    if isinstance(data, bytes | str):
        start = data[:20].decode("latin-1") if isinstance(data, bytes) else data[:20]
        for mark, name in _OTHER_FORMATS.items():
            if start.lstrip().lower().startswith(mark):
                raise BadData(f"This is {name}. Save the list as plain text or JSON, or paste it.")


def _object_in(text: str, start: int) -> Json:
    """Without the words or the fence that a chat puts round it."""
    before, body = text[:start], text[start : text.rfind("}") + 1] or text[start:]
    try:
        return read_json(body.replace("\xa0", " "), WHAT, LARGEST_FILE)
    except BadData as error:
        if '"' not in body:
            raise BadData(
                "An editor has curled this JSON’s quotation marks. Copy it again."
            ) from None
        if before.strip() == "[":
            raise BadData("This holds several things, or is cut short. Export one list.") from None
        if isinstance(cause := error.__context__, JSONDecodeError):
            line = before.count("\n") + cause.lineno
            raise BadData(f"This JSON is cut short or damaged: check line {line}.") from None
        raise


def _from_json(data: Json) -> ArmyFile:
    if "hornburg" in data:
        return ArmyFile(read_document(data), identity=data.get("identity"))
    return ArmyFile(builder_json.read(data))
