"""What an own battle's objectives letter on the ground: areas, and edges to leave by."""

from collections.abc import Iterable, Iterator

from hornburg.games.strategy_battle.content.scenario import Aim
from hornburg.games.strategy_battle.content.terrain import Point, Shape
from hornburg.games.strategy_battle.screen.art.pen import label, outline


def goals(aims: Iterable[Aim], size: Point) -> Iterator[tuple[Shape, str, int]]:
    """Each area or way out, with its name and the angle at which that is written."""
    (width, depth), band = size, 150
    edges = {
        "north": (Shape(0, 0, width, band, box=True), 0),
        "south": (Shape(0, depth - band, width, depth, box=True), 0),
        "west": (Shape(0, 0, band, depth, box=True), -90),
        "east": (Shape(width - band, 0, width, depth, box=True), 90),
    }
    for aim in aims:
        side = "Good" if aim.side == "good" else "Evil"
        if aim.kind == "leave":
            area, turn = edges[aim.edge]
            yield area, f"{side} leaves here", turn
        elif aim.area and aim.kind in ("hold", "reach"):
            yield aim.area, "Hold" if aim.kind == "hold" else f"{side}’s goal", 0


def ground_marks(aims: Iterable[Aim], size: Point) -> str:
    parts = []
    for area, text, turn in goals(aims, size):
        (x, y), (west, _, east, _) = area.centre, area.bounds
        # It fits the area, unless it would then be too small to read.
        high = min(120, max(90, (east - west) * 4 // (3 * len(text))))
        drop = high // 3
        words = label(text, x - drop * turn // 90, y + drop * (not turn), high, turn)
        parts.append(f'<path class="goal aimed" d="{outline(area)}"/><g class="aimed">{words}</g>')
    return "".join(parts)
