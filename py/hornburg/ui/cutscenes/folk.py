"""People and beasts, alone and in crowds. Their kinds are the keys of `figures.FIGURES`."""

from collections.abc import Sequence

from hornburg.ui.cutscenes import moving, put, scatter, shape, stroke
from hornburg.ui.html import Child, Html, join

#: Devices for a banner.
WHITE_HAND = join(
    stroke("M-3.5 0l-1.5-7M-1 0l-.5-9M1.5 0l.5-9M4 1l1.5-7M-3 5l-5-4", "#f4f2ec", 2),
    shape("M-4.5-1h9.5q0 8-4.5 9-5-1-5-9z", "#f4f2ec"),
)
WHITE_HORSE = put(Html('<use href="#cs-figure-horse" color="#f4f2ec"/>'), 1, 9, 0.18)


def figure(
    kind: str, x: float, y: float, scale: float, colour: str, flip: bool = False, rim: str = ""
) -> Html:
    """Its feet are at (x, y), and it faces right unless flipped. `rim` lights its upper edge."""
    use = f'<use href="#cs-figure-{kind}" color='
    edge, across = 2.4 / scale, -scale if flip else scale
    lit = rim and f'{use}"{rim}" x="{edge:.2f}" y="{-edge:.2f}"/>'
    place = f"translate({x:.0f} {y:.0f}) scale({across:.3f} {scale:.3f})"
    return Html(f'<g transform="{place}">{lit}{use}"{colour}"/></g>')


def crowd(
    kinds: Sequence[str],
    start: tuple[float, float],
    end: tuple[float, float],
    count: int,
    scale: float,
    colour: str,
    flip: bool = False,
) -> Html:
    """A ragged rank along a line."""
    luck, drawn = scatter(int(start[0] + end[1] + count)), []
    for place in range(count):
        share = (place + next(luck) * 0.7) / count
        x, y = (a + (b - a) * share for a, b in zip(start, end, strict=True))
        kind, size = kinds[int(next(luck) * len(kinds))], scale * (0.88 + 0.24 * next(luck))
        drawn.append(figure(kind, x, y + 10 * scale * next(luck), size, colour, flip))
    return join(drawn)


def banner(
    x: float,
    y: float,
    height: float,
    cloth: str,
    pole: str,
    device: Child = None,
    flip: bool = False,
) -> Html:
    """Its pole stands at (x, y). A device is drawn about the origin, some 16 units across."""
    flag = [
        shape("M0 0q14-6 28 0t30-1l-11 13 13 13q-16 7-31 1t-29 1z", cloth),
        shape("M14-3q7 0 14 3v27q-7-3-14-3z", "#000000", 0.16),
        put(device, 22, 12, flip=flip),
    ]
    staff = [stroke("M0 0V-104", pole, 1.8), shape("M0-112l2.5 8h-5z", pole)]
    return put([put(moving("sway", flag), 0, -100), staff], x, y, height / 100, flip)


def arrows(
    x: float, y: float, wide: float, high: float, count: int, turn: float, colour: str
) -> Html:
    """A volley inside a box, flying `turn` degrees clockwise from the right."""
    luck = scatter(count + int(x))
    arrow = [stroke("M-30 0H14M-30-3l5 3-5 3", colour, 1.8), shape("M22 0l-10-3v6z", colour)]
    return join(
        put(arrow, x + wide * next(luck), y + high * next(luck), turn=turn + 12 * next(luck) - 6)
        for _ in range(count)
    )
