"""Parts that every screen shares. Their look is in static/css/widgets.css."""

import re
from collections.abc import Iterable, Sequence
from functools import cache

from hornburg.kernel.manifest import Option
from hornburg.ui.html import Attrs, Child, Html, classes, fmt, h
from hornburg.ui.taps import tap, typed

_PIPS = {
    1: ((10, 10),),
    2: ((6, 6), (14, 14)),
    3: ((6, 6), (10, 10), (14, 14)),
    4: ((6, 6), (14, 6), (6, 14), (14, 14)),
    5: ((6, 6), (14, 6), (10, 10), (6, 14), (14, 14)),
    6: ((6, 5), (14, 5), (6, 10), (14, 10), (6, 15), (14, 15)),
}


@cache
def icon(name: str, cls: str = "") -> Html:
    """An icon in text: gi-NAME from game-icons, or ui-NAME from Lucide.

    Write the name whole, in quotes: the build ships only the icons that it finds named.
    """
    return fmt('<svg class="icon {}" aria-hidden="true"><use href="#{}"/></svg>', cls, name)


def picture(key: str) -> Html:
    """A box with the game's picture of that key as its background. See `Screens.paint`.

    It is an opaque bitmap of three times the picture's own size, unless its parent is `.enlarged`.
    """
    return fmt('<i class="picture picture-{}"></i>', key)


def glyph(name: str, x: float, y: float, size: float, cls: str = "") -> Html:
    """An icon inside an SVG, centred on a point. It is filled with the current `color`."""
    return fmt(
        '<use class="{}" href="#{}" x="{}" y="{}" width="{}" height="{}"/>',
        *(cls, name, x - size / 2, y - size / 2, size, size),
    )


def button(label: Child, action: Attrs, style: str = "", disabled: bool = False) -> Html:
    """`style` is "", "primary", "quiet" or "danger". A disabled button does nothing."""
    return h("button.btn", label, None if disabled else action, cls=style, disabled=disabled)


def icon_button(name: str, label: str, action: Attrs, disabled: bool = False) -> Html:
    attrs = None if disabled else action
    return h("button.icon-btn", icon(name), attrs, aria_label=label, title=label, disabled=disabled)


def link(label: Child, route: str, style: str = "") -> Html:
    return h("a.btn", label, href=route, cls=style)


def segmented(
    label: str, verb: str, values: Iterable[tuple[object, Child]], current: object
) -> Html:
    """One of a few. A tap calls `on_<verb>(str(value))`."""
    return h(
        ".segmented",
        [
            h("button", text, tap(verb, value), aria_pressed=str(value == current).lower())
            for value, text in values
        ],
        role="group",
        aria_label=label,
    )


def switch(label: str, on: bool, action: Attrs, help: str = "") -> Html:
    words = h("span", h("span.label", label), help and h("small", help))
    state = str(on).lower()
    return h("button.switch", words, h("span.knob"), action, role="switch", aria_checked=state)


def field(label: str, control: Child, help: str = "") -> Html:
    return h(".field", h("span.label", label), control, help and h("small", help))


def text_field(label: str, value: str, verb: str, arg: object = "", **attrs: object) -> Html:
    """Each keystroke calls `on_<verb>(arg, text)`. Give `rows` for several lines."""
    common: dict[str, object] = {
        "id": f"field-{verb}-{arg}",
        "autocomplete": "off",
        **typed(verb, arg),
        **attrs,
    }
    if "rows" in attrs:
        control = h("textarea", value, common)
    else:
        control = h("input", common, type=common.get("type", "text"), value=value)
    return h("label.field", h("span.label", label), control)


def file_button(label: Child, verb: str) -> Html:
    """Picking a file calls `on_<verb>(name, data)` with its name and its bytes."""
    return h("label.btn.file", label, h("input", typed(verb), type="file"))


def option_field(option: Option, value: object, verb: str) -> Html:
    """A switch or a row of values. A tap calls `on_<verb>("NAME:INDEX")`; see `picked`."""
    if type(option.default) is bool:
        action = tap(verb, f"{option.name}:{int(not value)}")
        return switch(option.label, bool(value), action, option.help)
    values = [(f"{option.name}:{n}", text) for n, (_, text) in enumerate(option.values)]
    current = f"{option.name}:{option.allowed.index(value)}" if value in option.allowed else None
    return field(option.label, segmented(option.label, verb, values, current), option.help)


def picked(options: Sequence[Option], arg: str) -> tuple[str, object]:
    """The name and value that a tap on an `option_field` stands for."""
    name, _, index = arg.rpartition(":")
    return name, next(it for it in options if it.name == name).allowed[int(index)]


def stepper(label: str, value: int | str, less: Attrs | None, more: Attrs | None) -> Html:
    """A number between minus and plus. Pass None for an end that cannot be tapped."""
    return h(
        ".stepper",
        h("button", "−", less, aria_label=f"Fewer: {label}", disabled=less is None),
        h("output", value),
        h("button", "+", more, aria_label=f"More: {label}", disabled=more is None),
        role="group",
        aria_label=label,
    )


def d6(value: int, cls: str = "", key: str | None = None) -> Html:
    """A die; `cls` may be "hit", "miss" or "dark". With a new `key` it tumbles in."""
    pips = [fmt('<circle cx="{}" cy="{}" r="1.9"/>', x, y) for x, y in _PIPS[value]]
    return h(
        "svg.d6",
        Html('<rect x=".5" y=".5" width="19" height="19" rx="4"/>'),
        pips,
        cls=classes(cls, tumble=key),
        id=key,
        viewBox="0 0 20 20",
        role="img",
        aria_label=str(value),
    )


def odds_bar(parts: Sequence[tuple[str, float, str]]) -> Html:
    """Outcomes as (label, probability, "good" | "even" | "bad")."""
    shown = [part for part in parts if part[1] > 0]
    return h(
        ".odds",
        h(".bar", [h("span", cls=tone, style=f"flex:{float(p):.4f}") for _, p, tone in shown]),
        h(".key", [h("span", h("b", percent(p)), " ", text, cls=tone) for text, p, tone in shown]),
    )


def percent(probability: float) -> str:
    """Never rounds a doubt to a certainty."""
    whole = round(100 * probability)
    if 0 < probability < 1 and whole in (0, 100):
        return "<1%" if whole == 0 else ">99%"
    return f"{whole}%"


def plural(count: int, one: str, many: str = "") -> str:
    return f"{count} {one if count == 1 else many or one + 's'}"


def listed(parts: Iterable[str]) -> str:
    """As in "Merry, Pippin and Treebeard"."""
    *first, last = [*parts] or [""]
    return f"{', '.join(first)} and {last}" if first else last


def file_name(title: str, extension: str) -> str:
    stem = re.sub(r"\W+", "-", title).strip("-") or "untitled"
    return f"{stem}.{extension}"


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the names further on as they are."""
    return text[:1].upper() + text[1:]


def viewport(
    key: str,
    size: tuple[int, int],
    *layers: Child,
    label: str,
    max_zoom: float = 6,
    focus: tuple[float, float, float, float] | None = None,
    glance: tuple[float, float, float, float] | None = None,
    point: str | None = None,
    stroke: str | None = None,
    snap: bool = True,
    cover: bool = False,
    enough: float | None = None,
    origin: tuple[int, int] = (0, 0),
) -> Html:
    """An SVG of `size` units that pans and pinches without running any Python.

    focus   a box (x, y, width, height). Whenever it changes, the view moves to show it.
    glance  a box round what others have done. The view shows it, and then goes back.
    point   a verb. A tap on no control calls it with "X,Y" in SVG units.
    stroke  a verb. One finger then draws instead of panning, and calls it with "X,Y X,Y ...".
    snap    a near miss takes the nearest control, or zooms in where that is ambiguous.
    cover   start zoomed to fill the space rather than to fit in it.
    enough  pixels per unit. A focus zooms in this far, and about there the zoom becomes "near".
    origin  the point at its top left corner.

    An element with `data-drag="VERB:ARG"` can be dragged: the drop calls it with "ARG@X,Y", and
    `data-drag-unit="100"` shows the distance in inches meanwhile. CSS can read `--scale` (pixels
    per unit) and `[data-zoom]`, which is "far" until the drawing is 1,600 px wide, then "near".
    """
    box = "{} {} {} {}".format(*origin, *size)

    def from_corner(it: tuple[float, float, float, float] | None) -> str | None:
        return it and f"{it[0] - origin[0]:.0f},{it[1] - origin[1]:.0f},{it[2]:.0f},{it[3]:.0f}"

    return h(
        ".viewport",
        h(
            ".pane",
            h("svg.world", layers, viewBox=box, role="group", aria_label=label),
        ),
        h("svg.trail", aria_hidden="true"),
        h(
            ".zoom",
            h("button", "+", data_zoom_by=2, aria_label="Zoom in"),
            h("button", "−", data_zoom_by=0.5, aria_label="Zoom out"),
        ),
        id=key,
        data_max_zoom=max_zoom,
        data_focus=from_corner(focus),
        data_glance=from_corner(glance),
        data_point=point,
        data_stroke=stroke,
        data_snap=snap,
        data_cover=cover,
        data_enough=enough,
    )
