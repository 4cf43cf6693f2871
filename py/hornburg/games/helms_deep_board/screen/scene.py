"""The figures on the board, and the show that one decision's events put on. Timings are in CSS."""

from collections.abc import Sequence

from hornburg.games.helms_deep_board.content.figures import KINDS
from hornburg.games.helms_deep_board.rules import events
from hornburg.games.helms_deep_board.rules.board import NOWHERE
from hornburg.games.helms_deep_board.rules.mission import SKULL
from hornburg.games.helms_deep_board.rules.state import Assault
from hornburg.games.helms_deep_board.screen.art.figures import cast, health_bar
from hornburg.games.helms_deep_board.screen.art.layout import Layout
from hornburg.kernel import Event, Told
from hornburg.ui.html import Child, Html, fmt, h, join
from hornburg.ui.widgets import glyph

#: The keyframes of `hdb-walk` cut a walk into this many equal parts.
_STRIDES = 12


def trail(layout: Layout, path: Sequence[int], cls: str) -> Html:
    points = " ".join("{},{}".format(*layout.feet(it)) for it in path)
    return h("polyline.way", points=points, cls=cls)


def _strides(layout: Layout, path: Sequence[int]) -> str:
    """CSS variables for the points of a walk, measured from its end."""
    feet = [layout.feet(it) for it in (*path, path[-1])]
    style = ""
    for stride in range(_STRIDES):
        leg, part = divmod(stride * (len(path) - 1), _STRIDES)
        x, y = (
            start + (stop - start) * part // _STRIDES - end
            for start, stop, end in zip(feet[leg], feet[leg + 1], feet[-1], strict=True)
        )
        style += f"--p{stride}:{x}px,{y}px;"
    return style


class Traces:
    """What the other side did since the viewer's last move: its walks, and who was hurt where."""

    def __init__(self, layout: Layout, meanwhile: Sequence[Told], on_stage: int) -> None:
        self.spaces: list[int] = []
        self._layers: dict[str, list[Child]] = {"under": [], "over": []}
        hurt: dict[int, tuple[int, int, int]] = {}
        for at, event in meanwhile:
            match event:
                case events.Moved(path=path) | events.Advanced(path=path):
                    self.spaces += path
                    x, y = layout.feet(path[0])
                    self._layers["under"] += [
                        at != on_stage and trail(layout, path, "past"),
                        len(path) > 1 and h("ellipse.left", cx=x, cy=y, rx=30, ry=13),
                    ]
                case events.Shot(space=space, foe_space=foe_space):
                    self.spaces += [space, foe_space]
                    self._layers["under"].append(trail(layout, (space, foe_space), "shot"))
                case events.Wounded(figure, _, space, lost, left):
                    hurt[figure] = (space, lost + hurt.get(figure, (0, 0))[1], left)
                case events.Pushed(figure, _, _, back) if back != NOWHERE and figure in hurt:
                    hurt[figure] = (back, *hurt[figure][1:])
                case events.Healed(space=space) | events.Reinforced(space=space):
                    self.spaces.append(space)
                    self._badge(layout, space, h("text", "+", y=9), "gain")
        for space, lost, left in hurt.values():
            self.spaces.append(space)
            sign = h("text", f"−{lost}", y=9) if left else glyph("gi-death-skull", 0, 0, 30)
            self._badge(layout, space, sign, "loss")

    def _badge(self, layout: Layout, space: int, sign: Child, cls: str) -> None:
        x, y = layout.feet(space)
        place = f"translate({x - 28} {y - 62})"
        self._layers["over"].append(h("g.trace", h("circle", r=21), sign, cls=cls, transform=place))

    def draw(self, layer: str) -> Html:
        return h("g", self._layers[layer], id=f"traces-{layer}", aria_hidden="true")


class Show:
    """An element keeps its id while the same events are drawn, so each plays only once."""

    def __init__(self, layout: Layout, told: list[Told]) -> None:
        self.layout = layout
        self.key = told[0].at if told else 0
        #: By figure: the class and style of each of its animations.
        self.motions: dict[int, list[tuple[str, str]]] = {}
        #: The kind and space of each figure that has just been defeated.
        self.fallen: dict[int, tuple[str, int]] = {}
        self.under: list[Child] = []
        self.over: list[Child] = []
        #: Where it all happens.
        self.spaces: list[int] = []
        for it in told:
            self._stage(it.event)

    def _stage(self, event: Event) -> None:
        match event:
            case events.Moved() | events.Advanced():
                self._walk(event.figure, event.path)
            case events.Charged() | events.Struck():
                self._lunge(event.figure, event.space, event.foe_space)
            case events.Shot():
                self._arrow(event.space, event.foe_space, event.blow)
            case events.Spared():
                self.over = [it for it in self.over if "float" not in str(it)]
                self._say(self.spaces[0], "Lucky!", "gain")
            case events.Wounded():
                self._wound(event)
            case events.Pushed(figure, _, space, back) if back != NOWHERE:
                self._move(figure, "walk late", _strides(self.layout, (space, back)))
            case events.Healed(space=space, gained=gained):
                self.spaces.append(space)
                self._say(space, f"+{gained}", "gain soon")
            case events.Reinforced(figure, space):
                self.spaces.append(space)
                self._move(figure, "drop")

    def _move(self, figure: int, cls: str, style: str = "") -> None:
        self.motions.setdefault(figure, []).append((cls, style))

    def _towards(self, here: int, there: int) -> str:
        (x, y), (far_x, far_y) = self.layout.feet(here), self.layout.feet(there)
        return f"--to:{far_x - x}px,{far_y - y}px;--near:{(far_x - x) // 3}px,{(far_y - y) // 3}px"

    def _say(self, space: int, text: str, cls: str) -> None:
        x, y = self.layout.feet(space)
        self.over.append(h("text.float", text, x=x, y=y - 50, cls=cls))

    def _walk(self, figure: int, path: Sequence[int]) -> None:
        self.spaces += path
        if len(path) > 1:
            self._move(figure, "walk", _strides(self.layout, path))
            self.under.append(trail(self.layout, path, "past"))

    def _lunge(self, figure: int, here: int, there: int) -> None:
        self.spaces += [here, there]
        self._move(figure, "lunge", self._towards(here, there))
        (x, y), (far_x, far_y) = self.layout.feet(here), self.layout.feet(there)
        clash = glyph("gi-sword-clash", (x + far_x) // 2, (y + far_y) // 2 - 40, 70)
        self.over.append(h("g.clash", clash))

    def _arrow(self, here: int, there: int, blow: str) -> None:
        self.spaces += [here, there]
        (x, y), (far_x, far_y) = self.layout.feet(here), self.layout.feet(there)
        arc = f"M{x} {y - 40}Q{(x + far_x) // 2} {min(y, far_y) - 110} {far_x} {far_y - 40}"
        self.over.append(h("path.arrow", d=arc, pathLength=100))
        if blow == SKULL:
            self._say(there, "Miss", "miss")

    def _wound(self, wounded: events.Wounded) -> None:
        figure, kind, space, lost, left = wounded
        if not left:
            self.fallen[figure] = (kind, space)
        self._move(figure, "flinch" if left else "topple")
        if KINDS[kind].leader:
            self._say(space, f"−{lost}", "loss")

    def effects(self, layer: str) -> Html:
        return h("g", self.over if layer == "over" else self.under, id=f"{layer}-{self.key}")

    def figures(self, game: Assault, picked: int | None) -> Html:
        """Everyone on the board, from the back forwards."""
        standing = [
            (space, figure, kind)
            for figure, (kind, space) in enumerate(zip(game.kinds, game.at, strict=True))
            if space != NOWHERE
        ]
        standing += [(space, figure, kind) for figure, (kind, space) in self.fallen.items()]
        drawn = []
        for space, figure, kind in sorted(standing):
            body = cast(kind)
            if KINDS[kind].leader:
                body = join(body, health_bar(game.health[figure]))
            for cls, style in self.motions.get(figure, ()):
                key = f"{cls[:4]}-{self.key}-{figure}"
                body = h("g", body, cls=cls, style=style or None, id=key)
            drawn.append(
                fmt(
                    '<g id="piece-{}" class="piece{}" transform="translate({} {})">{}</g>',
                    *(figure, " picked" * (figure == picked), *self.layout.feet(space), body),
                )
            )
        return h("g", drawn, id="pieces", aria_hidden="true")
