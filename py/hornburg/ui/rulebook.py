"""A game's rules as the app shows them: in our words, searchable, with rulings marked."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from hornburg.ui.html import Child, Html, h
from hornburg.ui.taps import opens

_MARKS = {"ruling": "Our ruling", "unverified": "Unverified", "reconstructed": "Reconstructed"}


class Rule(NamedTuple):
    id: str
    title: str
    #: Paragraphs, parted by blank lines.
    text: str
    kind: Literal["rule", "ruling", "unverified", "reconstructed"] = "rule"
    diagram: Callable[[], Child] | None = None


def _plain(text: str) -> str:
    import unicodedata

    letters = unicodedata.normalize("NFKD", text.casefold().replace("’", "'"))
    return "".join(it for it in letters if not unicodedata.combining(it))


def search(rules: Sequence[Rule], query: str) -> list[Rule]:
    """The rules that hold every word, whatever its case or accents; title matches first."""
    words = _plain(query).split()
    if not words:
        return list(rules)
    texts = (_plain(f"{it.title} {it.text} {_MARKS.get(it.kind, '')}") for it in rules)
    found = [it for it, text in zip(rules, texts, strict=True) if all(w in text for w in words)]
    return sorted(found, key=lambda it: not all(w in _plain(it.title) for w in words))


def _heading(rule: Rule) -> Child:
    return rule.title, rule.kind != "rule" and h("span.badge", _MARKS[rule.kind])


def draw_contents(rules: Sequence[Rule]) -> Html:
    return h(".contents", [h("button", _heading(it), opens("rule", it.id)) for it in rules])


def draw_rule(rule: Rule) -> Html:
    return h(
        "article.rule",
        h("h3", _heading(rule)),
        rule.diagram and h(".diagram", rule.diagram()),
        [h("p", paragraph) for paragraph in rule.text.split("\n\n")],
        cls=rule.kind if rule.kind != "rule" else None,
    )
