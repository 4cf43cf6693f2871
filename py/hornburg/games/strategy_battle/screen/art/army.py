"""The models on the table, in rows from north to south, so that each stands before those behind.

Every kind of figure is defined once, and only the rows that have changed are drawn again.
"""

from bisect import bisect
from collections.abc import Container, Iterable
from functools import cache, lru_cache, partial
from math import atan2, degrees
from typing import NamedTuple

from hornburg.games.strategy_battle.content.profiles import side_of
from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD, Scenario
from hornburg.games.strategy_battle.content.terrain import Point
from hornburg.games.strategy_battle.rules.core import state
from hornburg.games.strategy_battle.rules.core.state import ABOARD, BOARD, SLAIN, Battle, Model
from hornburg.games.strategy_battle.rules.core.traits import GATE, HOWDAH, LADDER, UNIQUE
from hornburg.games.strategy_battle.rules.core.units import UNITS
from hornburg.games.strategy_battle.screen.art import figures, walls
from hornburg.games.strategy_battle.screen.art.light import lit
from hornburg.games.strategy_battle.screen.art.miniatures import bases, engines
from hornburg.games.strategy_battle.screen.art.pen import emblem, ring, symbol
from hornburg.games.strategy_battle.screen.art.places import front, heading, height, lean, place
from hornburg.games.strategy_battle.screen.art.sketch import inked, put, sketch
from hornburg.ui import Attrs, Host, Html, advance, fmt, join

#: The depth of a row.
ROW = 160
#: What lies flat is drawn under all the rows, in files of so many ids.
_FILE = 64
_BADGES = {
    state.TRANSFIXED: "gi-spiral-arrow",
    state.DAZED: "gi-knocked-out-stars",
    state.BOUND: "gi-rope-coil",
    state.PANICKED: "gi-screaming",
    state.MARCHING: "gi-wingfoot",
}
_SHOWN = sum(_BADGES) | state.PRONE | state.RAISED
_CLASH = """#c42a20 M0-26l7 13 15-4-5 14 11 9-15 4-1 16-12-10-12 10-1-16-15-4 11-9-5-14 15 4z;
    white=5 M-17-17l30 30M17-17l-30 30; gold=4 M6 16l10-10M-6 16l-10-10"""

Kind = tuple[str, str]


class _Look(NamedTuple):
    """All that decides how a model is drawn, whoever is asked what."""

    id: int
    #: Empty for one who has fallen.
    kind: str
    mount: str
    side: str
    x: int
    y: int
    size: int = 0
    #: Degrees for what lies flat. For a figure, 1 faces east and -1 west.
    turn: int = 0
    marks: int = 0
    hurt: int = 0
    might: int = 0
    aboard: bool = False
    head: int = 0
    #: Where its name is lettered.
    caption: Point | None = None
    #: The way back to where it was last seen.
    came: Point | None = None


def _key(kind: str, mount: str) -> str:
    return f"sbg-{kind.replace('+', '_')}--{mount}"


def stamped(kind: str, mount: str, more: str = "") -> str:
    """A figure that is already defined in the page. It answers a tap on its body."""
    r = figures.radius_of(kind, mount)
    body = f"M{-r * 3 // 5} 0v{-r - 42}h{r * 6 // 5}V0z" * (r < 100 and not UNITS[kind].thing)
    return (
        f'<path class="figure" d="M0 0h.1{body}" marker-start="url(#{_key(kind, mount)})"{more}/>'
    )


def _base_key(kind: str, mount: str) -> str:
    unit, radius = UNITS[kind], figures.radius_of(kind, mount)
    return f"sbg-base-{side_of(unit.profile)}-{radius}-{unit.hero:d}{unit.thing:d}"


def _symbols(kinds: Iterable[Kind], night: bool) -> list[str]:
    found = []
    for kind in kinds:
        near, far = figures.miniature(*kind), figures.from_afar(*kind)
        if not far:
            near = f'<g class="{"proud" * UNITS[kind[0]].hero}">{near}</g>'
        else:
            near = f'<g class="close">{near}</g><g class="afar">{far}</g>'
        found.append(symbol(_key(*kind), lit(near, "moonlight" if night else "day")))
    return found


@cache
def _mustered(setting: Scenario) -> list[Kind]:
    return sorted({(row.kind, row.mount) for group in setting.groups for row in group.units})


def _definitions(kinds: list[Kind], known: list[Kind], night: bool) -> Html:
    """Of `kinds`, with whichever of their bases `known` have not already defined."""
    stands = {_base_key(*it): figures.base_of(*it) for it in kinds}
    for it in known:
        stands.pop(_base_key(*it), None)
    parts = _symbols(kinds, night)
    parts += [symbol(key, drawn, scaled=False) for key, drawn in stands.items()]
    if not known:
        parts += [symbol(f"sbg-fallen-{it}", inked(bases.remains(it))) for it in (GOOD, EVIL)]
        parts.append(symbol("sbg-clash", put(inked(sketch(_CLASH)), size=0.8)))
    return Html("".join(parts))


def _caption(hero: Model, crowd: list[tuple[int, int, int]]) -> Point | None:
    """Below him, above him or beside him: wherever his name would hide no figure."""
    half, r = 9 * len(hero.unit.name), hero.radius
    hx, hy = hero.x, hero.y
    rank = crowd[bisect(crowd, (hy - 400,)) : bisect(crowd, (hy + 400,))]
    near = [(x - hx, y - hy, it) for y, x, it in rank if abs(x - hx) < 500 and (x, y) != (hx, hy)]
    for x, y in (
        (0, r + 44),
        (0, -height(hero) - 12 - 26 * bool(hero.hurt)),
        (-r - half - 8, 20),
        (r + half + 20, 20),
    ):
        if not any(
            abs(dx - x) < half + 2 * it // 3 and -it - 24 < dy - y < 90 for dx, dy, it in near
        ):
            return x, y
    return None


def _pips(count: int, lost: int, y: int, cls: str, size: int = 10) -> str:
    step = 2 * size + 2
    left = -step * (count - 1) // 2
    return "".join(
        f'<circle class="{cls}{" lost" * (n >= count - lost)}"'
        f' cx="{left + step * n}" cy="{y}" r="{size}"/>'
        for n in range(count)
    )


def _badge(name: str, x: int, y: int) -> str:
    return f'<circle class="state" cx="{x}" cy="{y}" r="23"/>' + emblem(name, 36, "#ffffff", x, y)


def _body(look: _Look) -> str:
    unit, size = UNITS[look.kind], look.size
    if look.marks & state.RAISED:
        raised = inked(engines.ladder(330), 3.5)
        return (
            f'<circle class="base" r="{size + 4}"/>'
            f'<g transform="rotate({look.turn}) translate(-24)">{raised}</g>'
        )
    stand = f' marker-start="url(#{_base_key(look.kind, look.mount)})"' * (not look.aboard)
    scale = size / 49 if size < 49 else 1
    if unit.thing and HOWDAH not in unit.has:
        pose = f"rotate({look.turn})scale({scale:.2g})"
    else:
        pose = f"scale({look.turn * scale:.2g} {scale:.2g})"
    if HOWDAH in unit.has:
        pose += "translate(46 124)"
    if look.marks & state.PRONE:
        pose += "translate(26 14)rotate(-84)scale(.85)"
    parts = [
        f'<path class="base" d="M0 0h.1{ring(0, 0, size + 4)}"{stand}/>',
        stamped(look.kind, look.mount, f' transform="{pose}"'),
    ]
    if look.hurt and size > 100:
        parts.append(_pips(unit.wounds, look.hurt, size - 60, "wound", 18))
    elif look.hurt:
        parts.append(_pips(unit.wounds, look.hurt, -look.head - 22, "wound"))
    if unit.hero and size >= 49:
        parts.append(_pips(unit.might, unit.might - look.might, size - 8, "might", 9))
    for badge in [it for mark, it in _BADGES.items() if look.marks & mark][:1]:
        parts.append(_badge(badge, size * 3 // 4, -size // 2))
    return "".join(parts)


@lru_cache(maxsize=1000)
def _token(setting: Scenario, look: _Look, standing: str, handed: bool) -> Html:
    """Its outer id is new at each place, so a model that moves is animated once, and alone."""
    number, kind, _, side, x, y, size, *_ = look
    march = ' class="went" style="--dx:{}px;--dy:{}px"'.format(*look.came) if look.came else ""
    start = f'<g id="at{number}_{x}_{y}"{march}>'
    start += f'<g id="m{number}" style="transform:translate({x}px,{y}px)"'
    if not kind:
        mark = f'd="M0 0h.1" marker-start="url(#sbg-fallen-{side})"'
        return Html(f'{start} class="fallen"><path {mark} transform="rotate({x % 60})"/></g></g>')
    unit, start = UNITS[kind], f'{start} data-side="{side}"'
    if gate := setting.gates.get(kind):
        body = walls.gate(gate, max(0, unit.wounds - look.hurt), unit.wounds)
    else:
        body = _body(look)
    body += _badge("gi-cog", -size * 3 // 4, -size // 2) * handed
    if look.caption:
        body += fmt('<text class="name" x="{}" y="{}">{}</text>', *look.caption, unit.name)
    if standing != "ready":
        return Html(f'{start} class="model {standing}" data-tap="model:{number}">{body}</g></g>')
    # A hundred tab stops would bury the orders. The keyboard steps through models instead.
    name = Model(number, kind, radius=size).name
    hooks: Attrs = {**advance("model", number, name), "tabindex": -1}
    grip = f'<ellipse class="grip" cy="-18" rx="{size}" ry="{size + 22}" data-drag="drop:{number}"'
    return Html(
        f'{start} class="model ready"{join(hooks)}>{body}{grip} data-drag-unit="100"/></g></g>'
    )


class Army:
    """It remembers where each model was last drawn, so as to show it going from there."""

    def __init__(self) -> None:
        self._game: Battle | None = None
        self._looks: dict[int, _Look] = {}
        #: Every base's y, x and radius, from north to south.
        self._crowd: list[tuple[int, int, int]] = []
        self._states: dict[int, object] = {}
        self._rows: list[tuple[str, list[_Look]]] = []
        self._newcomers: list[Kind] = []

    def _look(self, game: Battle, model: Model, towards: int) -> _Look | None:
        where, unit = model.where, model.unit
        if where == SLAIN and (model.radius or GATE not in unit.has):
            return None if unit.thing else _Look(model.id, "", "", model.side, model.x, model.y)
        if where not in (BOARD, ABOARD, SLAIN):
            return None
        x, y, size = place(game, model)
        if model.marks & state.RAISED:
            dx, dy = lean(game, model)
            turn = round(degrees(atan2(-dy, -dx)))
        elif unit.thing and HOWDAH not in unit.has:
            turn = model.facing * 15 // 2
        else:
            turn = heading(game, model, towards)
        last, came = self._looks.get(model.id), None
        if last:
            came = last.came if last.x == x and last.y == y else (last.x - x, last.y - y)
        named = unit.hero and size >= 49 and UNIQUE in unit.has
        return _Look(
            *(model.id, model.kind, model.mount, model.side, x, y, size, turn),
            *(model.marks & _SHOWN, model.hurt, model.might, where == ABOARD, height(model)),
            *(_caption(model, self._crowd) if named else None, came),
        )

    def _known(self, game: Battle, model: Model, towards: int) -> _Look | None:
        """Most models are Warriors to whom nothing has happened since the last drawing."""
        if model.where == ABOARD or model.foes or model.unit.hero:
            self._states.pop(model.id, None)
            return self._look(game, model, towards)
        now = (
            model.x,
            model.y,
            model.where,
            model.marks & _SHOWN,
            model.hurt,
            model.facing,
            model.kind,
            model.mount,
            towards >= model.x,
        )
        if self._states.get(model.id) == now:
            return self._looks.get(model.id)
        self._states[model.id] = now
        return self._look(game, model, towards)

    def _form_up(self, game: Battle) -> None:
        self._crowd = sorted([(it.y, it.x, it.radius) for it in game.models if it.where == BOARD])
        fronts = {it: front(game, it) for it in (GOOD, EVIL)}
        looks = (self._known(game, it, fronts[it.side]) for it in game.models)
        self._game, self._looks = game, {it.id: it for it in looks if it}
        order = []
        for look in self._looks.values():
            model = game.models[look.id]
            if not look.kind:
                order.append((-3000 + look.id // _FILE, 0, 0, look.id))
            elif not look.aboard and (
                LADDER in model.has or (model.unit.thing and model.radius != 49)
            ):
                order.append((-2000 + look.id // _FILE, 0, 0, look.id))
            elif look.aboard and not game.models[model.carrier].marks & state.RAISED:
                # A howdah lies between its beast and its crew.
                ground = game.models[model.carrier].y
                order.append((ground // ROW, ground + 2 - (HOWDAH in model.has), look.y, look.id))
            else:
                order.append((look.y // ROW, look.y, 0, look.id))
        rows: dict[int, list[_Look]] = {}
        for row, _, _, number in sorted(order):
            rows.setdefault(row, []).append(self._looks[number])
        self._rows = [(f"row{row}", found) for row, found in rows.items()]
        kinds = {(it.kind, it.mount) for it in game.models}
        self._newcomers = sorted(kinds.difference(_mustered(game.setting)))

    def origins(self, game: Battle) -> dict[int, Point]:
        """Where each model that has been seen to move last set out from."""
        if game is not self._game:
            self._form_up(game)
        went = (it for it in self._looks.values() if it.came)
        return {it.id: (it.x + it.came[0], it.y + it.came[1]) for it in went if it.came}

    def draw(
        self,
        app: Host,
        game: Battle,
        ready: Container[int],
        done: Container[int],
        handed: Container[int],
    ) -> Html:
        """`ready` models can be chosen now, and those that are `done` have had their turn."""
        if game is not self._game:
            self._form_up(game)
        setting, first, later = game.setting, _mustered(game.setting), self._newcomers
        parts = [
            app.once("figures", setting, partial(_definitions, first, [], setting.night), "defs"),
            app.once("unhorsed", later, partial(_definitions, later, first, setting.night), "defs"),
        ]
        for key, looks in self._rows:
            row = [
                (it, "ready" if it.id in ready else "done" * (it.id in done), it.id in handed)
                for it in looks
            ]
            parts.append(app.once(key, row, partial(_tokens, setting, row)))
        return join(parts)


def _tokens(setting: Scenario, row: list[tuple[_Look, str, bool]]) -> list[Html]:
    return [_token(setting, *it) for it in row]
