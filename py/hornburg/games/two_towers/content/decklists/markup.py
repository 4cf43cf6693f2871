"""Lists in HTML, BBCode or Markdown. RingsDB links each card to its page, which gives its code."""

import re
from html.parser import HTMLParser

_CARD_PAGE = r"[^\s\"()\[\]]*/card/(\d{5,9})/?"
_BREAKS = ("br", "p", "div", "li", "tr", "h1", "h2", "h3", "h4", "h5", "h6")


def _coded(title: str, code: str) -> str:
    return f"{title} (card {code})"


def with_codes(line: str) -> str:
    """A linked card keeps its code, as a hint after its title."""
    forum = rf"\[url=\"?{_CARD_PAGE}\"?\]([^\[\]]*)\[/url\]"
    line = re.sub(forum, lambda it: _coded(it[2], it[1]), line, flags=re.I)
    return re.sub(rf"\[([^\[\]]*)\]\({_CARD_PAGE}\)", lambda it: _coded(it[1], it[2]), line)


class _Text(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []
        self._code = ""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.parts.append("\n" * (tag in _BREAKS))
        if tag == "a" and (found := re.fullmatch(_CARD_PAGE, dict(attrs).get("href") or "")):
            self._code = found[1]

    def handle_endtag(self, tag: str) -> None:
        if tag == "a" and self._code:
            self.parts.append(_coded("", self._code))
            self._code = ""
        self.parts.append("\n" * (tag in _BREAKS))

    def handle_data(self, data: str) -> None:
        if not self.cdata_elem:
            self.parts.append(data.replace("\n", " "))


def is_html(text: str) -> bool:
    return bool(re.search(r"<(p|br|li|div|h[1-6])[\s/>]", text, re.I)) and "<deck" not in text


def text_of(html: str) -> str:
    reader = _Text()
    reader.feed(html)
    reader.close()
    return "".join(reader.parts)
