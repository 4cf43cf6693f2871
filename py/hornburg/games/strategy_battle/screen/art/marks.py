"""What is laid on the table while deciding: rings, routes, labels and things to tap.

Labels and pins keep their size on the screen at any zoom, so their insides are in pixels.
"""

from collections.abc import Iterable, Sequence

from hornburg.games.strategy_battle.content.scenario import Zone
from hornburg.games.strategy_battle.content.terrain import COMPASS, Point, Shape
from hornburg.games.strategy_battle.rules.core.geometry import along, inches
from hornburg.games.strategy_battle.rules.core.state import Battle, Model
from hornburg.games.strategy_battle.screen.art.pen import outline, polygon, polyline
from hornburg.games.strategy_battle.screen.art.places import height, place
from hornburg.ui import Attrs, Child, Html, fmt, h, join
from hornburg.ui.widgets import glyph


def ring(game: Battle, model: int, cls: str, action: Attrs | None = None) -> Html:
    x, y, radius = place(game, game.models[model])
    drawn = '<circle class="ring {}" cx="{}" cy="{}" r="{}" pathLength="100"{}/>'
    return fmt(drawn, cls, x, y, radius + 9, action)


def circle(at: Point, radius: int, cls: str) -> Html:
    return fmt('<circle class="{}" cx="{}" cy="{}" r="{}"/>', cls, *at, radius)


def ghost(at: Point, radius: int, action: Attrs) -> Html:
    """Where a base would stand."""
    return fmt('<circle class="ghost" cx="{}" cy="{}" r="{}"{}/>', *at, radius, action)


def area(shapes: Iterable[Shape], cls: str) -> Html:
    return fmt('<path class="{}" d="{}"/>', cls, Html("".join(map(outline, shapes))))


def reach(fans: Iterable[Sequence[Point]], radius: int) -> Html:
    """The ground that a base can cover, given where its centre can go."""
    data = Html("".join(map(polygon, fans)))
    return fmt(
        '<g class="reach"><path d="{0}" stroke-width="{1}"/><path d="{0}" stroke-width="{2}"/></g>',
        *(data, 2 * radius + 12, 2 * radius - 8),
    )


def arc(engine: Model) -> Html:
    """What a siege engine can shoot at."""
    ends = [along(engine.x, engine.y, *COMPASS[(engine.facing + it) % 48], 6000) for it in (-3, 3)]
    return fmt('<path class="zone" d="{}"/>', Html(polygon([(engine.x, engine.y), *ends])))


def lines(routes: Iterable[Sequence[Point]], cls: str) -> Html:
    return fmt('<path class="line {}" d="{}"/>', cls, Html("".join(map(polyline, routes))))


def fixed(at: Point, *inside: Child, cls: str = "", action: Attrs | None = None) -> Html:
    where = f"translate({at[0]} {at[1]})"
    return h("g", h("g.fixed", inside, action, cls=cls), transform=where)


def tag(at: Point, text: str, cls: str = "") -> Html:
    """A few words just above a point."""
    return fixed(at, fmt('<text y="-5">{}</text>', text), cls=f"tag {cls}")


def above(game: Battle, model: int, text: str, cls: str = "") -> Html:
    x, y, _ = place(game, game.models[model])
    return tag((x, y - height(game.models[model])), text, cls)


def span(model: Model, far: int, name: str) -> Html:
    """A named distance from a model's base, lettered on the side towards the table's middle."""
    radius = far + model.radius
    at = model.x, model.y + (radius if model.y < 2400 else -radius)
    return join(
        circle((model.x, model.y), radius, "half"), tag(at, f"{name} {inches(far)}", "quiet")
    )


_TARGET = Html('<circle class="hit" r="22"/>')


def pin(at: Point, name: str, action: Attrs, cls: str = "") -> Html:
    """A round button with an icon."""
    face = Html('<circle class="face" r="15"/>'), glyph(name, 0, 0, 20)
    return fixed(at, _TARGET, face, cls=f"pin {cls}", action=action)


def dot(at: Point, action: Attrs) -> Html:
    """A suggested place. It is small, so that the ground beside it can be tapped."""
    return fixed(at, Html('<circle r="5"/>'), cls="dot", action=action)


def pennant(at: Point, away: Point, count: int, action: Attrs) -> Html:
    """A band's standard, planted at its edge and flying clear of it."""
    x, y = 24 * away[0], 24 * away[1]
    flag = fmt(
        '<path class="staff" d="M0 0L{0} {1}"/><g transform="translate({0} {1})">{2}'
        '<path class="face" d="M-14-14h28v20L0 17-14 6z"/><text y="4">{3}</text></g>',
        *(x, y, _TARGET, count),
    )
    return fixed(at, flag, cls="pin pennant", action=action)


def zone(where: Zone, key: str) -> Html:
    """Where a group may deploy."""
    if not where.inside:
        return area(where.areas, "deploy")
    clip = h("clipPath", area([where.inside], ""), id=key)
    return h("g", clip, h("g", area(where.areas, "deploy"), clip_path=f"url(#{key})"))
