"""The miniatures of a list, as pictures that the page keeps, so that a tap does not redraw them."""

from hornburg.games.strategy_battle.armies.army import Army, Entry
from hornburg.games.strategy_battle.armies.unfolding import rows
from hornburg.games.strategy_battle.content.lists import Unit
from hornburg.games.strategy_battle.content.scenario import Row
from hornburg.games.strategy_battle.screen.art.figures import portrait
from hornburg.ui import Child, h
from hornburg.ui.widgets import icon, picture

PREFIX = "model-"
_SIZE = 64


def _key(row: Row) -> str:
    return f"{PREFIX}{row.kind.replace('+', '_')}__{row.mount}"


def paint(key: str) -> str:
    kind, _, mount = key.removeprefix(PREFIX).partition("__")
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{_SIZE}" height="{_SIZE}">'
        '<radialGradient id="glow"><stop stop-color="#f7edd0"/>'
        '<stop offset="1" stop-color="#d3be8a"/></radialGradient>'
        '<rect width="100%" height="100%" fill="url(#glow)"/>'
        f"{portrait(kind.replace('_', '+'), mount, whole=True)}</svg>"
    )


def row_picture(row: Row) -> Child:
    return picture(_key(row))


def mini(unit: Unit | None, entry: Entry | None) -> Child:
    if unit is None or entry is None:
        return h("span.mini.lacking", icon("ui-circle-question-mark"))
    # Its first part stands for the whole: a Mûmak, a ballista, a charge.
    first = rows(unit, Entry(entry.unit, 1, entry.options))[0]
    return h("span.mini", row_picture(first), cls="hero" if unit.tier else None)


def general_of(army: Army) -> Child:
    """Its General's picture, or else its first Captain's."""
    bands = sorted(army.warbands, key=lambda it: not it.general)
    captain = next((it.captain for it in bands if army.unit(it.captain)), None)
    return mini(army.unit(captain), captain)
