"""Cards and characters as faces, and the sheets that lay them out."""

import re
from collections.abc import Iterable
from functools import cache

from hornburg.games.war_of_the_ring.content.card_text import CHARACTER_TEXT, COMBAT_TEXT, EVENT_TEXT
from hornburg.games.war_of_the_ring.content.cards import CARDS, COMBAT, DECKS
from hornburg.games.war_of_the_ring.content.figures import CHARACTERS, GOLLUM, UNLIMITED
from hornburg.games.war_of_the_ring.content.nations import NATIONS, SIDE_NAMES
from hornburg.games.war_of_the_ring.rules.questions import DECK_NAMES
from hornburg.games.war_of_the_ring.rules.state import War
from hornburg.games.war_of_the_ring.screen import art
from hornburg.games.war_of_the_ring.screen.drawings.moulds import portrait
from hornburg.games.war_of_the_ring.screen.pictures import PICTURES
from hornburg.table.position import Position
from hornburg.ui import Attrs, Child, Html, Rule, Sheet, h, join, opens
from hornburg.ui.rulebook import search
from hornburg.ui.widgets import icon, listed, segmented, text_field

#: Words that lead to their rule wherever a card uses them.
KEYWORDS = {
    "At War": "politics",
    "active": "politics",
    "Corruption": "hunt",
    "Hunt": "hunt",
    "Guide": "companions",
    "Level": "companions",
    "separate": "companions",
    "progress": "fellowship",
    "declared": "fellowship",
    "revealed": "revealed",
    "Leadership": "battle",
    "Strike first": "combat-cards",
    "siege": "siege",
    "besieged": "siege",
    "unconquered": "capture",
    "Will of the West": "dice",
    "Elven Ring": "rings",
    "Stays on the table": "cards",
}
_KEYWORD = re.compile(rf"\b({'|'.join(KEYWORDS)})\b")
_SHELVES = (
    ("free-character", "Free Character"),
    ("free-strategy", "Free Strategy"),
    ("shadow-character", "Shadow Character"),
    ("shadow-strategy", "Shadow Strategy"),
    ("characters", "Characters"),
)


def linked(text: str) -> Child:
    return [
        h("span.keyword", part, opens("rule", KEYWORDS[part])) if n % 2 else part
        for n, part in enumerate(_KEYWORD.split(text))
    ]


def wording(halves: tuple[str, str]) -> Html:
    condition, effect = halves
    return h("p", condition and h("i", linked(condition), " "), linked(effect))


def initiative(card: str) -> Html:
    number = "–".join(map(str, COMBAT[CARDS[card].combat].initiative))
    return h("span.initiative", number, role="img", aria_label=f"Initiative {number}")


@cache
def _halves(card: str) -> Html:
    printed = CARDS[card]
    title = h("h3", printed.title, h("small", f"{DECK_NAMES[printed.deck]} {printed.number}"))
    upper = h(
        ".upper",
        h(
            "header",
            icon(PICTURES[card], "picture"),
            title,
            art.die(printed.side, printed.type, True),
        ),
        wording(EVENT_TEXT[card]),
    )
    lower = h(
        ".lower",
        h("h4", initiative(card), COMBAT[printed.combat].title),
        wording(COMBAT_TEXT[printed.combat]),
    )
    return join(upper, lower)


def face(card: str, foot: Child = None, cls: str = "") -> Html:
    """`cls` may be "for-event" or "for-combat", which brings out that half."""
    tone = art.TONES[CARDS[card].side]
    return h("article.card", _halves(card), foot and h("footer", foot), cls=f"{tone} {cls}")


def slip(card: str, action: Attrs, cls: str = "", words: tuple[str, str] | None = None) -> Html:
    """A card in one line, perhaps with the wording of one half under it."""
    printed = CARDS[card]
    names = h("span", h("b", printed.title), h("small", COMBAT[printed.combat].title))
    return h(
        "button.slip",
        icon(PICTURES[card], "picture"),
        names,
        art.die(printed.side, printed.type, True),
        words and h("span.wording", h("i", words[0]), " ", words[1]),
        action,
        cls=f"{art.TONES[printed.side]} {cls}",
    )


def back(deck: str) -> Html:
    side, _, kind = deck.partition("-")
    picture = art.FACE_ICONS["character" if kind == "character" else "army"][0]
    name = f"{kind.title()} card, face down"
    return h("span.card-back", icon(picture), cls=side, role="img", aria_label=name)


def backs(side: str, counts: dict[str, int]) -> Html:
    tone = art.TONES[side]
    return h("span.backs", [back(f"{tone}-{it}") for it, n in counts.items() for _ in range(n)])


def spread(faces: Iterable[Child], otherwise: str = "") -> Html:
    shown = list(faces)
    return h(".cards", shown) if shown else h("p.none", otherwise)


def character(figure: str, foot: Child = None) -> Html:
    printed = CHARACTERS[figure]
    level = "∞" if printed.level == UNLIMITED else printed.level
    facts = [f"Level {level}", f"Leadership {printed.leadership}"] if figure != GOLLUM else []
    if printed.nation:
        facts.append(NATIONS[printed.nation].name)
    if printed.extra_die:
        facts.append("+1 action die")
    title = h("h3", printed.name, h("small", " · ".join(facts)))
    abilities = [h("p", h("b", name, ". "), linked(text)) for name, text in CHARACTER_TEXT[figure]]
    return h(
        "article.card",
        h(".upper", h("header", portrait(figure), title), abilities),
        foot and h("footer", foot),
        cls=art.TONES[printed.side],
    )


def hand_of(position: Position[War]) -> tuple[str, ...] | None:
    """The viewer's cards; None while they are covered."""
    return position.game.hands[position.seat] if position.seat else None


def _discards_of(position: Position[War]) -> tuple[str, ...]:
    return position.game.discards[position.seat] if position.seat else ()


def sheet_table(position: Position[War]) -> Sheet:
    game, discards = position.game, _discards_of(position)

    def names(cards: Iterable[str]) -> Child:
        return h(".slips", [slip(it, opens("card", it)) for it in cards])

    return Sheet(
        "Cards on the table",
        [
            spread(map(face, game.table), "No card is on the table."),
            game.played and [h("h3", "Played, newest first"), names(game.played[::-1])],
            discards and [h("h3", "Your discards, face down"), names(discards)],
        ],
    )


@cache
def _index() -> list[Rule]:
    cards = [
        Rule(it.id, it.title, " ".join((*EVENT_TEXT[it.id], combat.title, *COMBAT_TEXT[combat.id])))
        for it in CARDS.values()
        for combat in [COMBAT[it.combat]]
    ]
    return cards + [
        Rule(it.id, it.name, " ".join(word for line in CHARACTER_TEXT[it.id] for word in line))
        for it in CHARACTERS.values()
    ]


def _whereabouts(position: Position[War], card: str) -> Child:
    piles = (
        (hand_of(position) or (), "In your hand"),
        (_discards_of(position), "You discarded it"),
        (position.game.table, "On the table"),
        (position.game.played, "Played"),
    )
    return next((h("span.badge", text) for pile, text in piles if card in pile), None)


def sheet_library(position: Position[War], shelf: str, query: str) -> Sheet:
    if query.strip():
        found = [it.id for it in search(_index(), query)]
    elif shelf == "characters":
        found = list(CHARACTERS)
    else:
        found = [it.id for it in CARDS.values() if it.deck == shelf]
    faces = (face(it, _whereabouts(position, it)) if it in CARDS else character(it) for it in found)
    return Sheet(
        "All the cards",
        [
            text_field("Search the cards", query, "search_cards", type="search"),
            segmented("Deck", "shelf", _SHELVES, None if query.strip() else shelf),
            spread(faces, "No card has all of those words."),
        ],
    )


def deck_sizes(game: War, side: str) -> str:
    left = [f"{len(game.decks[it])} {DECK_NAMES[it]}" for it in DECKS[side]]
    return f"{SIDE_NAMES[side]} decks: {listed(left)} cards left."
