"""A deck at a glance: its heroes, its legality and its figures."""

from collections import Counter
from collections.abc import Sequence

from hornburg.games.two_towers.content.cards import BY_CODE, SPHERES
from hornburg.games.two_towers.content.decks import Deck, problems
from hornburg.games.two_towers.content.scenarios import PARTS
from hornburg.games.two_towers.screen.cards import SPHERE_SIGNS, picture, tint
from hornburg.games.two_towers.screen.finder import COSTS, cost_band
from hornburg.ui import Child, h
from hornburg.ui.widgets import icon, listed, plural


def banner(deck: Deck, remark: str = "", faults: Sequence[str] = ()) -> Child:
    """The inside of a button or link that stands for a deck."""
    heroes = [BY_CODE[code] for code in deck.heroes[:4]]
    contract = f" · {BY_CODE[deck.contract].title}" if deck.contract else ""
    figures = f"{plural(deck.size, 'card')} · threat {deck.threat}{contract}"
    return (
        h("span.tt-fan", [h("span.tt-art", picture(it), cls=tint(it)) for it in heroes]),
        h(
            "span.tt-row-words",
            h("b", deck.name),
            h("small", ", ".join(it.title for it in heroes) or "No heroes yet"),
            h("small", figures),
            remark and h("small", remark),
            faults and h("small.tt-fault", faults[0]),
        ),
    )


def advice(deck: Deck) -> list[str]:
    """What is legal, but worth knowing before sitting down."""
    spheres = {BY_CODE[code].sphere for code in deck.heroes} | {"neutral", "fellowship"}
    split = sphere_split(deck)
    return [
        f"No hero of this deck can pay for its {plural(copies, sphere.capitalize() + ' card')}."
        for sphere, copies in split.items()
        if sphere not in spheres and deck.heroes
    ]


def barred_parts(deck: Deck) -> dict[str, str]:
    """The scenarios that refuse this deck for a reason of their own, with that reason."""
    always = problems(deck)
    own = {part: [it for it in problems(deck, part) if it not in always] for part in PARTS}
    return {part: reasons[0] for part, reasons in own.items() if reasons}


def limits(deck: Deck) -> str:
    """As in "It cannot play parts 7, 8 and 9, which supply their own Aragorn."."""
    barred = [PARTS[it] for it in barred_parts(deck)]
    numbers = listed(str(it.number) for it in barred)
    heroes = listed(dict.fromkeys(it.fellowship_title for it in barred))
    return f"It cannot play parts {numbers}, which supply their own {heroes}." * bool(barred)


def sphere_split(deck: Deck) -> dict[str, int]:
    split: Counter[str] = Counter()
    for code, copies in deck.cards.items():
        split[BY_CODE[code].sphere] += copies
    return {sphere: split[sphere] for sphere in SPHERES if split[sphere]}


def figures(deck: Deck) -> Child:
    """The cost curve, stacked by sphere, and the sphere split."""
    curve: dict[str, Counter[str]] = {band: Counter() for band in (*COSTS, "X")}
    for code, copies in deck.cards.items():
        if (card := BY_CODE[code]).sphere:
            curve[cost_band(card)][card.sphere] += copies
    tallest = max(1, *(it.total() for it in curve.values()))
    columns = [
        h(
            "li",
            h("b", counts.total()),
            [
                h("span", cls=f"tt-{sphere}", style=f"height:{counts[sphere] * 96 // tallest}px")
                for sphere in SPHERES
                if counts[sphere]
            ],
            h("small", band),
            aria_label=f"Cost {band}: {plural(counts.total(), 'card')}",
        )
        for band, counts in curve.items()
        if band != "X" or counts
    ]
    split = sphere_split(deck)
    return (
        h("h2", "Cost curve"),
        h("ol.tt-curve", columns),
        h("h2", "Spheres"),
        h(".tt-split", [h("span", cls=f"tt-{it}", style=f"flex:{n}") for it, n in split.items()]),
        h(
            "ul.tt-key",
            [
                h("li", icon(SPHERE_SIGNS[it]), f"{it.capitalize()} {n}", cls=f"tt-{it}")
                for it, n in split.items()
            ],
        ),
    )
