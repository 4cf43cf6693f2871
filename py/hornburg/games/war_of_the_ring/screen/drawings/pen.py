"""Strokes of SVG, and the colours that the drawings share."""

INK, SKIN, STEEL, GOLD, WHITE = "#1b1611", "#f0c59b", "#d9e0e6", "#f0c040", "#f7f4ea"
IRON, BLACK, WOOD, RED, FIRE = "#565a63", "#26222a", "#8a5a2b", "#b9281e", "#ffb03a"


def fill(colour: str, path: str) -> str:
    return f'<path fill="{colour}" d="{path}"/>'


def wash(colour: str, opacity: float, path: str) -> str:
    """A fill with no outline."""
    return f'<path fill="{colour}" fill-opacity="{opacity}" stroke="none" d="{path}"/>'


def shade(path: str) -> str:
    return wash("#000", 0.22, path)


def line(colour: str, width: float, path: str) -> str:
    return f'<path fill="none" stroke="{colour}" stroke-width="{width}" d="{path}"/>'


def rod(colour: str, path: str, width: float = 3) -> str:
    """A line with an outline."""
    return line(INK, width + 4, path) + line(colour, width, path)


def disc(colour: str, x: float, y: float, radius: float) -> str:
    return f'<circle fill="{colour}" cx="{x}" cy="{y}" r="{radius}"/>'


def at(x: float, y: float, scale: float, *parts: str, mirrored: bool = False) -> str:
    across = -scale if mirrored else scale
    return f'<g transform="matrix({across} 0 0 {scale} {x} {y})">{"".join(parts)}</g>'


def inked(*parts: str, width: float = 2.4) -> str:
    style = f'stroke="{INK}" stroke-width="{width}" stroke-linejoin="round" stroke-linecap="round"'
    return f"<g {style}>{''.join(parts)}</g>"
