"""What an own battle's objectives letter on the ground: areas, and edges to leave by."""

from collections.abc import Iterable

from hornburg.games.strategy_battle.content.scenario import Aim
from hornburg.games.strategy_battle.content.terrain import Point, Shape
from hornburg.games.strategy_battle.screen.art.pen import label, outline


def _way_out(aim: Aim, size: Point) -> tuple[Shape, Point, int]:
    (width, depth), band = size, 150
    return {
        "north": (Shape(0, 0, width, band, box=True), (width // 2, 115), 0),
        "south": (Shape(0, depth - band, width, depth, box=True), (width // 2, depth - 35), 0),
        "west": (Shape(0, 0, band, depth, box=True), (115, depth // 2), -90),
        "east": (Shape(width - band, 0, width, depth, box=True), (width - 115, depth // 2), 90),
    }[aim.edge]


def ground_marks(aims: Iterable[Aim], size: Point) -> str:
    parts = []
    for aim in aims:
        side = "Good" if aim.side == "good" else "Evil"
        if aim.kind == "leave":
            area, at, turn = _way_out(aim, size)
            words = label(f"{side} leaves here", *at, 110, turn)
        elif aim.area and aim.kind in ("hold", "reach"):
            area, (x, y) = aim.area, aim.area.centre
            words = label("Hold" if aim.kind == "hold" else f"{side}’s goal", x, y + 50, 140)
        else:
            continue
        parts.append(f'<path class="goal aimed" d="{outline(area)}"/>{words}')
    return "".join(parts)
