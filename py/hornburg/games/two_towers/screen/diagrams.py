"""Pictures for the rules page, made of the table's own pieces."""

from hornburg.games.two_towers.content.cards import CARDS
from hornburg.games.two_towers.rules.rounds import PHASES
from hornburg.games.two_towers.screen import cards
from hornburg.ui import Child, h

_PHASES = (
    "Gain resources, draw",
    "Play allies and attachments",
    "Commit, reveal, compare",
    "Make a location active",
    "Enemies engage",
    "Defend, then attack",
    "Ready; threat rises by 1",
)


def _tile(card_id: str, tag: str = "", cls: str = "") -> Child:
    card = CARDS[card_id]
    return cards.tile(card, None, cards.corners(card), ribbon=(tag, ""), cls=cls)


def _picture(caption: Child, *parts: Child) -> Child:
    shown = [h("b", it) if type(it) is str else it for it in parts]
    return h(
        "figure.tt-figure", h(".tt-cards", shown, aria_hidden="true"), h("figcaption", caption)
    )


def sample_cards() -> Child:
    key = [
        h("li", cards.number(name, ""), words)
        for name, words in cards.NAMES.items()
        if name != "engagement"
    ]
    return _picture(
        h("ul.tt-key", key), *map(_tile, ("quickbeam", "uruk-hai-fighter", "eastemnet"))
    )


def the_round() -> Child:
    steps = zip(PHASES, _PHASES, strict=True)
    return h("ol.tt-round", [h("li", h("b", name.title()), words) for name, words in steps])


def paying() -> Child:
    return _picture(
        "Quickbeam is Lore and costs 2. Pippin and Treebeard can share that; Merry cannot.",
        _tile("quickbeam"),
        "=",
        _tile("pippin", "Pays 1"),
        _tile("treebeard", "Pays 1"),
    )


def questing() -> Child:
    willpower = CARDS["merry"].willpower + CARDS["pippin"].willpower
    threat = CARDS["the-wold"].threat
    return _picture(
        f"{willpower} Willpower against {threat} Threat makes {willpower - threat} progress.",
        _tile("merry", "Questing", "exhausted committed"),
        _tile("pippin", "Questing", "exhausted committed"),
        "v",
        _tile("the-wold"),
    )


def engaging() -> Child:
    cost = CARDS["uruk-hai-fighter"].engagement
    dial = h("span.tt-dial", h("b", cost), style=f"--turned:{2 * cost}%")
    caption = f"The shield in its corner says {cost}: it engages a player with that much threat."
    return _picture(caption, _tile("uruk-hai-fighter"), "→", dial)


def defending() -> Child:
    attack, defense = CARDS["ugluks-uruk-hai"].attack, CARDS["treebeard"].defense
    return _picture(
        f"{attack} Attack minus {defense} Defense is {attack - defense} damage, "
        "unless the shadow card changes it.",
        _tile("ugluks-uruk-hai", cls="fighting"),
        "→",
        _tile("treebeard", f"Takes {attack - defense}", "exhausted committed"),
    )


def attacking() -> Child:
    attack = CARDS["quickbeam"].attack + CARDS["treebeard"].attack
    defense = CARDS["ugluks-uruk-hai"].defense
    return _picture(
        f"{attack} Attack in all, minus {defense} Defense, is {attack - defense} damage.",
        _tile("quickbeam", cls="fighting"),
        _tile("treebeard", cls="fighting"),
        "→",
        _tile("ugluks-uruk-hai", f"Takes {attack - defense}"),
    )
