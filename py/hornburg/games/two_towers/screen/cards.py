"""Cards as we draw them: a tile for the table, a row for lists, and the full face."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Any

from hornburg.games.two_towers.content.cards import CARDS, Printed
from hornburg.games.two_towers.content.keywords import (
    KEYWORDS,
    TERMS,
    explain,
    printed_keywords,
)
from hornburg.games.two_towers.content.wording import wording_of
from hornburg.ui import Attrs, Child, Html, Sheet, fmt, h, join, opens, widgets
from hornburg.ui.html import classes
from hornburg.ui.widgets import capitalised, icon

NAMES = {
    "willpower": "Willpower",
    "attack": "Attack",
    "defense": "Defense",
    "hit_points": "Hit points",
    "threat": "Threat",
    "engagement": "Engagement cost",
    "quest_points": "Quest points",
}
SPHERE_SIGNS = {
    "leadership": "gi-crown",
    "tactics": "gi-broadsword",
    "spirit": "gi-polar-star",
    "lore": "gi-open-book",
    "fellowship": "gi-ring",
    "neutral": "gi-plain-circle",
}
CHARACTERS = ("hero", "ally", "objective-ally")
_HOSTILE = ("enemy", "location", "treachery")
#: The letters that fit the smallest card in one loosely set line, and in three lines.
_LOOSE, _LONGEST_NAME = 8, 23
#: Words that are wider than the smallest card, with a soft hyphen where each breaks best.
_WIDE_WORDS = """
Adven~turer Annú~minas Arken~stone Aston~ishing Bomba~dillo! Brandy~buck Cease~lessly Dern~dingle
Descen~dant Descen~dants Determi~nation Dwarrow~delf Erken~brand Friend~ship Galadh~rim's
Hammer~smith Hand~maiden Infor~mation Interro~gation Intimi~dation Journey~man Lamp~wright
Leader~ship Lossar~nach Mithran~dir's Nandu~hirion Oaken~shield Out~matched Preser~vation
Prospec~tor Radag~ast's Reinforce~ments Resource~ful Ridder~mark Ridder~mark's Ship~wright
Silver~beard Small~burrow Thorough~bred Under~ground Unex~pected Un~troubled Welling~hall
Wester~nesse
"""
_BREAKS = {it.replace("~", ""): it.replace("~", "\N{SOFT HYPHEN}") for it in _WIDE_WORDS.split()}

#: Titles that take four lines even so.
_SHORTER = {"Misty Mountain Journeyman": "Mountain Journeyman"}

_LABEL = re.compile(
    r"((?:\w+ )?(?:Action|Revealed)|Response|Forced|Setup|Travel|Wizardry|Resolution):"
)
_VALUE = re.compile(r"(?<!The )\b(Willpower|Attack|Defense|Threat)\b")


def title(card_id: str) -> str:
    return CARDS[card_id].title


@cache
def picture(card: Printed) -> Html:
    """It fills the nearest positioned box."""
    return widgets.picture(card.code)


@cache
def tint(card: Printed) -> str:
    """The CSS classes that colour a card: by sphere for players' cards, else by type."""
    colour = f"tt-{card.subtype or card.sphere or card.kind}"
    is_hostile = card.subtype == "burden" or card.kind in _HOSTILE
    return classes(colour, hostile=is_hostile, person=card.kind in (*CHARACTERS, "enemy"))


def numbers_of(card: Printed) -> tuple[str, ...]:
    """The values that a card of this type has."""
    if card.kind in CHARACTERS:
        return ("willpower", "attack", "defense", "hit_points")
    if card.kind == "enemy":
        return ("threat", "attack", "defense", "hit_points", "engagement")
    if card.kind == "location":
        return ("threat", "quest_points")
    return ("quest_points",) if card.quest_points or card.variable else ()


def printed(card: Printed, name: str) -> int | str:
    return "X" if name in card.variable else int(getattr(card, name))


@cache
def sign(name: str) -> Html:
    """A value's symbol. Icons blur at this size, so cards.css cuts out plainer shapes."""
    return fmt('<i class="tt-sign {}"></i>', name)


def number(name: str, value: Child, cls: str = "") -> Html:
    return fmt('<span class="tt-n {}">{}<b>{}</b></span>', classes(name, cls), sign(name), value)


def _current(card: Printed, name: str, values: Mapping[str, int]) -> Html:
    """A value as it stands, marked when it differs from the printed one."""
    base = printed(card, name)
    now = values.get(name, base)
    changed = isinstance(base, int) and now != base
    return number(name, now, ("up" if int(now) > int(base) else "down") if changed else "")


def cost_badge(card: Printed, cost: int | None = None) -> Html | None:
    if card.kind == "hero":
        return h("span.tt-cost.threat", card.cost)
    if not card.sphere:
        return None
    if cost is None or "cost" in card.variable:
        return h("span.tt-cost", printed(card, "cost"))
    return h("span.tt-cost", cost, cls="up" if cost < card.cost else None)


@lru_cache(maxsize=256)
def chip(cls: str, symbol: Html, value: int | str) -> Html:
    return fmt('<span class="tt-token {}">{}<b>{}</b></span>', cls, symbol, value)


@lru_cache(maxsize=256)
def corners(card: Printed, cost: int | None = None) -> Html:
    """The printed numbers at the top of a small card that is out of play."""
    return join(
        h("span.tt-token.reach", card.engagement)
        if card.kind == "enemy"
        else cost_badge(card, cost),
        bool(card.hit_points) and chip("health", sign("hit_points"), card.hit_points),
    )


def control(selector: str, action: Attrs, *picture: Child, **attrs: Any) -> Html:
    """A button whose label is read out in place of its scattered numbers."""
    return _control(selector, join(picture), tuple({**action, **attrs}.items()))


@lru_cache(maxsize=256)
def _control(selector: str, picture: Html, pairs: tuple[tuple[str, Any], ...]) -> Html:
    """Most cards are the same after a tap as before it."""
    attrs = dict(pairs)
    label = attrs.pop("aria-label")
    if not label:
        return h(selector, picture, **attrs)
    spoken = fmt('<span class="unseen">{}</span>', str(label))
    drawn = fmt('<span class="tt-drawn" aria-hidden="true">{}</span>', picture)
    return h(selector, spoken, drawn, **attrs)


def tile(
    card: Printed,
    action: Attrs | None,
    *marks: Child,
    values: Mapping[str, int] | None = None,
    ribbon: tuple[str, str] = ("", ""),
    cls: str = "",
    key: str | None = None,
    flipped: bool = False,
) -> Html:
    """A small card. `marks` are laid over it: tokens, a cost, attachments.

    The `ribbon` is a word across the foot of its picture, and that word's tone.
    """
    body = _small_face(card.id, tuple(values.items()) if values else (), ribbon, flipped)
    look = classes(tint(card), cls, hero=card.kind == "hero")
    if action is None:
        return h(".tt-card", body, marks, cls=look)
    return control("button.tt-card", action, body, marks, cls=look, id=key)


@lru_cache(maxsize=512)
def _small_face(
    card_id: str, changed: tuple[tuple[str, int], ...], ribbon: tuple[str, str], flipped: bool
) -> Html:
    """cards.css shows as much of it as there is room for."""
    card, values, (word, tone) = CARDS[card_id], dict(changed), ribbon
    foot = [_current(card, name, values) for name in numbers_of(card)[:3]]
    if values.get("progress") and "quest_points" in values and foot:
        foot[-1] = number("quest_points", f"{values['progress']}/{values['quest_points']}")
    words = card.title.removeprefix("The " if len(card.title) > _LONGEST_NAME else "").split()
    words = _SHORTER.get(card.title, "").split() or words
    name = " ".join(_BREAKS.get(word, word) for word in words)
    tag = word and h("span.tt-tag", tone == "fatal" and icon("gi-death-skull"), word, cls=tone)
    return h(
        "span.tt-body",
        h("span.tt-art", picture(card), tag),
        h("span.tt-name", name, cls="tight" if len(card.title) > _LOOSE else None),
        brief(card_id, flipped),
        h("span.tt-foot", foot or h("small", card.kind.replace("-", " "))),
    )


@cache
def brief(card_id: str, flipped: bool = False) -> Html:
    """Its keywords and text as one paragraph. A card with neither gives its traits."""
    card, text = CARDS[card_id], wording_of(card_id)
    side = text.front if card.kind == "contract" and text.front and not flipped else text.rules
    keywords = "".join(f"{it}. " for it in printed_keywords(card))
    lines = [_labelled(it) for it in side.split("\n") if it]
    # Where the room runs out, what has already happened is what can be spared.
    lines.sort(key=lambda it: it[0] in ("When Revealed:", "Setup:"))
    traits = not lines and h("i", " · ".join(card.traits))
    said = [(label and h("b", label), rest, " ") for label, rest in lines]
    return h("span.tt-brief", h("span", keywords and h("b", keywords), said, traits))


def _labelled(line: str) -> tuple[str, str]:
    """An ability's timing, if it has one, and the rest."""
    label = _LABEL.match(line)
    return (label[0], line[label.end() :]) if label else ("", line)


def token_name(card: Printed) -> str:
    return "resource" if card.kind == "hero" else "mire token" if card.mire else "token"


def kind_line(card: Printed) -> str:
    kind = f"Stage {card.stage}" if card.stage else card.kind.replace("-", " ").capitalize()
    return " · ".join(filter(None, (card.sphere.capitalize(), card.subtype.capitalize(), kind)))


def row(card: Printed, action: Attrs, *after: Child, cls: str = "") -> Html:
    """A line of a list: the picture, the title and the numbers, then any controls."""
    main = h("button.tt-row-card", _row_face(card.id), action)
    return h("li.tt-row", main, after, cls=classes(tint(card), cls))


@cache
def _row_face(card_id: str) -> Html:
    card = CARDS[card_id]
    figures = [
        (number(name, printed(card, name)), h("span.unseen", f"{NAMES[name]} "))
        for name in numbers_of(card)[:4]
    ]
    gist = wording_of(card.id).rules.replace("\n", " ")
    return join(
        h("span.tt-art", picture(card), cost_badge(card)),
        h("span.tt-row-words", h("b", card.title), h("small", figures or gist)),
    )


@cache
def wording(text: str) -> Html:
    """A card's text, with its timings in bold and a sign beside each value."""
    paragraphs = []
    for line in filter(None, text.split("\n")):
        label, rest = _labelled(line)
        pieces = _VALUE.split(rest)
        words = [
            h("span.tt-word", sign(it.lower()), it) if place % 2 else it
            for place, it in enumerate(pieces)
        ]
        paragraphs.append(h("p", label and h("b", label), words))
    return join(paragraphs)


def face(card: Printed, values: Mapping[str, int] | None = None, blank: bool = False) -> Html:
    """The whole card, large."""
    text = wording_of(card.id)
    keywords, has_sides = printed_keywords(card), card.kind == "contract" and bool(text.front)
    figures = [
        h("li", _current(card, name, values or {}), h("small", NAMES[name]))
        for name in numbers_of(card)
    ]
    return h(
        "article.tt-face",
        h(
            "header",
            h("span.tt-art.enlarged", picture(card), cost_badge(card)),
            h(
                "div",
                h("h3", card.unique and h("span", "✦ ", title="Unique"), card.title),
                h("p", card.sphere and icon(SPHERE_SIGNS[card.sphere]), kind_line(card)),
                card.traits and h("p.tt-traits", " · ".join(card.traits)),
            ),
        ),
        figures and h("ul.tt-figures", figures),
        h(
            ".tt-text",
            text.front and h(".tt-front", has_sides and h("b", "Side A"), wording(text.front)),
            has_sides and h("b", "Side B"),
            keywords and h("p.tt-keywords", " · ".join(keywords)),
            wording(text.rules),
            cls="blank" if blank else None,
        ),
        text.shadow and h(".tt-shadow", h("b", "Shadow"), wording(text.shadow)),
        cls=tint(card),
    )


def glossary(card: Printed, gained: tuple[str, ...] = (), linked: bool = True) -> Child:
    """What the card's keywords and terms mean. At the table, each leads to its rule."""
    text = wording_of(card.id)
    said = f"{text.rules} {text.front} {text.shadow}"
    meanings = {it: explain(it) for it in (*printed_keywords(card), *gained)}
    meanings |= {capitalised(it): meaning for it, meaning in TERMS.items() if it in said}
    entries = [
        h("button", h("b", term), " ", meaning, opens("rule", rule_of(term)))
        if linked
        else h("p", h("b", term), " ", meaning)
        for term, meaning in meanings.items()
    ]
    return entries and h(".tt-glossary", entries)


def card_sheet(card_id: str) -> Sheet:
    """For pages away from the table."""
    card = CARDS[card_id]
    return Sheet(card.title, (face(card), glossary(card, linked=False)))


def rule_of(term: str) -> str:
    """The id of the rule for a keyword or term."""
    return (
        term.split()[0].lower() if term.split()[0] in KEYWORDS else term.lower().replace(" ", "-")
    )
