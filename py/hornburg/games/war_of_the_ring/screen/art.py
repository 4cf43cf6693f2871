"""Small pictures and names that every part of the table uses: dice, tiles, figures, sides."""

from collections import Counter
from collections.abc import Iterable
from functools import cache

from hornburg.games.war_of_the_ring.content.dice import FACE_NAMES, TILES
from hornburg.games.war_of_the_ring.content.figures import (
    CHARACTER,
    CHARACTERS,
    ELITE,
    FIGURES,
    LEADER,
    NAZGUL,
    REGULAR,
)
from hornburg.games.war_of_the_ring.content.nations import FREE, SHADOW
from hornburg.games.war_of_the_ring.content.regions import REGIONS
from hornburg.games.war_of_the_ring.screen.drawings.moulds import portrait
from hornburg.ui import Child, Html, h, join
from hornburg.ui.html import classes
from hornburg.ui.widgets import icon, listed

#: Each side's class in the style sheet, and its emblem.
TONES = {FREE: "free", SHADOW: "shadow"}
EMBLEMS = {FREE: "gi-round-star", SHADOW: "gi-stone-tower"}
RING, EYE, SWORDS, STEPS = "gi-ring", "gi-sunken-eye", "gi-crossed-swords", "gi-boot-prints"

FACE_ICONS = {
    "character": ("gi-broadsword",),
    "army": ("gi-flying-flag",),
    "muster": ("gi-barbute",),
    "army-muster": ("gi-flying-flag", "gi-barbute"),
    "event": ("gi-crystal-ball",),
    "will": ("gi-seven-pointed-star",),
    "eye": (EYE,),
}
_RANKS = (REGULAR, ELITE, LEADER, CHARACTER)


def place(region: str) -> str:
    return REGIONS[region].name


def counted(figures: Iterable[str]) -> list[tuple[str, int]]:
    """Each figure with its number: Regulars, then Elites, Leaders and characters."""
    return sorted(Counter(figures).items(), key=lambda it: _RANKS.index(FIGURES[it[0]].kind))


def named(figure: str, count: int = 1) -> str:
    name = FIGURES[figure].name
    if figure in CHARACTERS:
        return name
    return f"{count} {name}{'s' if count != 1 and figure != NAZGUL else ''}"


def roll_call(figures: Iterable[str]) -> str:
    return listed(named(*it) for it in counted(figures)).replace(" The ", " the ")


def colours_of(figure: str) -> str:
    printed = FIGURES[figure]
    if figure in CHARACTERS:
        return f"hero {TONES[printed.side]}"
    return f"n-{NAZGUL if figure == NAZGUL else printed.nation} {TONES[printed.side]}"


@cache
def figure_chip(figure: str, count: int | None = None) -> Html:
    """With a count it names itself. Without one it is an ornament beside its name."""
    shown = count is not None and figure not in CHARACTERS and h("b", count)
    name = None if count is None else named(figure, count)
    return h(
        "span.figure",
        portrait(figure),
        shown,
        cls=colours_of(figure),
        role=name and "img",
        aria_label=name,
        title=name,
    )


def figure_chips(figures: Iterable[str]) -> Html:
    return h("span.figures", [figure_chip(*it) for it in counted(figures)])


@cache
def die(side: str, face: str, speaks: bool = False) -> Html:
    return h(
        "span.die",
        [icon(it) for it in FACE_ICONS[face]],
        cls=f"{TONES[side]} {face}",
        role="img" if speaks else None,
        aria_label=FACE_NAMES[face] if speaks else None,
    )


def tile_name(tile_id: str) -> str:
    tile = TILES[tile_id]
    value = {"eye": "Eye", "die": "a die’s roll"}.get(str(tile.value), str(tile.value))
    marks = listed(["Reveal"] * tile.reveal + ["Stop"] * tile.stop)
    return value.replace("-", "−") + (f" with {marks}" if marks else "")


@cache
def tile(tile_id: str) -> Html:
    printed = TILES[tile_id]
    value: Child = str(printed.value).replace("-", "−")
    if isinstance(printed.value, str):
        value = icon(EYE if printed.value == "eye" else "gi-perspective-dice-six-faces-random")
    return h(
        "span.tile",
        value,
        printed.reveal and icon("ui-eye", "reveals"),
        printed.stop and icon("ui-hand", "stops"),
        cls=classes(TONES.get(printed.side)),
        role="img",
        aria_label=tile_name(tile_id),
    )


def spoken(name: str, *shown: Child) -> Html:
    """A button's contents, where its pictures and short words need a fuller name."""
    return join(h("span.shown", shown, aria_hidden="true"), h("span.unseen", name))


def fact(value: Child, label: Child, cls: str = "") -> Html:
    """A large figure over a small caption."""
    return h(".fact", h("b", value), h("small", label), cls=cls)


def hundredths(amount: int) -> str:
    return f"{amount / 100:.1f}".replace("-", "−")
