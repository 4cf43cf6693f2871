"""An army and its units in a few words, for the builder and the set-up screen."""

from functools import lru_cache

from hornburg.games.strategy_battle.armies import tally as sums
from hornburg.games.strategy_battle.armies.army import Army, Entry
from hornburg.games.strategy_battle.armies.legality import option_name
from hornburg.games.strategy_battle.content.lists import FOLLOWERS, Unit
from hornburg.games.strategy_battle.screen.builder.pictures import general_of, mini
from hornburg.games.strategy_battle.screen.builder.stored import summary
from hornburg.ui import Child, Html, h, join
from hornburg.ui.widgets import plural


@lru_cache(maxsize=512)
def army_card(army: Army, about: str = "") -> Html:
    """The inside of an `.army-card`."""
    total, faults = summary(army)
    facts = [f"{total.points} points", plural(total.models, "model")] if army.source else []
    return join(
        general_of(army),
        h(
            "span.words",
            h("b", army.title),
            army.list_name not in army.title and h("small", army.list_name),
            h("small", " · ".join(facts)),
            about and h("small", about),
            bool(faults) and h("small.fault", f"Not legal: {plural(faults, 'problem')}"),
        ),
    )


def rank(unit: Unit) -> str:
    if unit.engine:
        return "Siege engine"
    if unit.tier in ("minor", "independent"):
        return f"{unit.tier.title()} Hero"
    return f"Hero of {unit.tier.title()}" if unit.tier else "Warrior"


def standing(unit: Unit) -> str:
    """As in "Hero of Valour · leads 15 · Unique"."""
    followers = FOLLOWERS.get(unit.tier, 0)
    words = (
        rank(unit),
        f"leads {followers}" if followers else "",
        f"{unit.models} models" if unit.models > 1 else "",
        "Unique" if unit.unique else "",
        "Legacy" if unit.legacy else "",
    )
    return " · ".join(filter(None, words))


def gear(unit: Unit | None, entry: Entry) -> str:
    options = (*unit.included, *entry.options) if unit else entry.options
    return ", ".join(option_name(it, unit) for it in options)


def unit_card(army: Army, entry: Entry, badge: Child = None) -> Child:
    """The inside of a `.unit`: its picture, name, options and price."""
    unit = army.unit(entry)
    if unit is None:
        price: Child = h("small.fault", "No profile")
    else:
        each = " each" if entry.count > 1 else ""
        price = h("small", f"{sums.price(unit, entry)} points{each}")
    options = gear(unit, entry)
    name = h("b", unit.name if unit else entry.unit, badge and [" ", badge])
    return mini(unit, entry), h("span.words", name, options and h("small.gear", options), price)


def gauges(army: Army) -> Child:
    """The points and the limits, as they stand."""
    total = summary(army)[0]

    def gauge(label: str, value: int, limit: int | None = None) -> Child:
        over = limit is not None and value > limit
        figure = h("b", value, limit is not None and h("small", f"/{limit}"))
        return h("span", figure, h("small", label), cls="fault" if over else None)

    spent = min(100, 100 * total.points // army.limit) if army.limit else 0
    return (
        gauge("Points", total.points, army.limit or None),
        gauge("Models", total.models),
        gauge("Bows", total.bows, total.bow_limit),
        gauge("Throwing", total.throwing, total.throwing_limit),
        gauge("Breaks at", total.break_point),
        h("span.meter", h("span", style=f"width:{spent}%")),
    )
