"""What a card looks like, and where on the table each belongs."""

from functools import cache

from hornburg.games.helms_deep_cards.rules.cards import GANDALF, NAMES, SARUMAN
from hornburg.ui import Attrs, Child, Html, h, join
from hornburg.ui.cutscenes import land
from hornburg.ui.cutscenes.figures import FIGURES
from hornburg.ui.widgets import icon

Spot = tuple[float, float]

_SUIT_NAMES = {"H": "hearts", "D": "diamonds", "S": "spades", "C": "clubs"}
_RANK_NAMES = {"J": "jack", "Q": "queen", "K": "king", "A": "ace"}
_SUIT_ICONS = {"H": "gi-hearts", "D": "gi-diamonds", "S": "gi-spades", "C": "gi-clubs"}
_JOKERS = {GANDALF: "wizard", SARUMAN: "sorcerer"}
#: By suit: who stands on the numbered cards, and on the court cards and the ace.
_FIGURES = {"D": ("archer", "archer"), "S": ("uruk", "warg-rider"), "C": ("pikeman", "torchbearer")}
_STONE = "#4b4a52"

#: In hundredths of the table's width and height.
DECK: Spot = (10, 13)
SPIES: Spot = (93, 88)
FALLEN: Spot = (90, 13)


def attacker_spot(slot: int) -> Spot:
    return 33 + 17 * slot, 13


def wall_spot(place: int) -> Spot:
    return ((place + 0.5) * 100 / 7, 40.5) if place < 7 else ((place - 6) * 100 / 7, 62.5)


def pile_spot(pile: int) -> Spot:
    return 26 + 24 * pile, 86.5


def at(spot: Spot, name: str = "") -> str:
    return f"--{name}x:{spot[0]:.1f};--{name}y:{spot[1]};"


def spoken(card: str) -> str:
    if card in _JOKERS:
        return NAMES[card]
    return f"{_RANK_NAMES.get(card[:-1], card[:-1])} of {_SUIT_NAMES[card[-1]]}"


def suit_of(card: str) -> str:
    return card if card in _JOKERS else _SUIT_NAMES[card[-1]]


def _window(art: Child, view: str = "-48 -128 110 128") -> Html:
    shape = {"viewBox": view, "preserveAspectRatio": "xMidYMax meet"}
    return h("svg.window", art, shape, stroke_linecap="round", stroke_linejoin="round")


def _rampart(rank: str) -> Html:
    """The court cards and the ace are towers."""
    if rank.isdigit():
        return join(land.wall(-90, 90, -30 - 5 * int(rank), 0, _STONE, 13))
    return join(land.wall(-90, 90, -48, 0, _STONE, 13), land.tower(0, 0, 52, 100, _STONE, False))


@cache
def face(card: str) -> Html:
    if card in _JOKERS:
        return join(h("span.index", "★"), _window(Html(FIGURES[_JOKERS[card]])))
    rank, suit = card[:-1], card[-1]
    if suit == "H":
        art = _window(_rampart(rank), "-55 -128 110 128")
    else:
        art = _window(Html(FIGURES[_FIGURES[suit][not rank.isdigit()]]))
    return join(h("span.index", rank, icon(_SUIT_ICONS[suit])), art)


def card_button(control: Attrs, *shown: Child, cls: str, **attrs: object) -> Html:
    """Its name is spoken in place of what it shows."""
    hooks = {name: value for name, value in control.items() if name != "aria-label"}
    name = h("span.unseen", str(control["aria-label"]))
    return h("button.card", h("span", shown, aria_hidden="true"), name, hooks, attrs, cls=cls)


def small_card(card: str) -> Child:
    """A card in a row of text or in a sheet."""
    return h("span.card.loose", face(card), cls=suit_of(card), role="img", aria_label=spoken(card))
