"""A scenario's whole table: its ground, its terrain, and what the battle has done to them."""

from collections.abc import Iterable, Sequence
from random import Random

from hornburg.games.strategy_battle.content.scenario import Scenario
from hornburg.games.strategy_battle.content.terrain import Piece, Point, Shape, tent
from hornburg.games.strategy_battle.rules.core.geometry import near, to_core2
from hornburg.games.strategy_battle.screen.art import pieces, stamps, walls
from hornburg.games.strategy_battle.screen.art.aims import ground_marks
from hornburg.games.strategy_battle.screen.art.ground import FLAGSTONES, SOILS, ground, roads
from hornburg.games.strategy_battle.screen.art.light import GLOWS, RAIN, firelight, lit
from hornburg.games.strategy_battle.screen.art.pen import (
    blob,
    fill,
    label,
    lumps,
    outline,
    ring,
    scatter,
    stroke,
)
from hornburg.games.strategy_battle.screen.art.scenery import Scenery, hour_of, land_of, scenery_of
from hornburg.games.strategy_battle.screen.art.stamps import stamp
from hornburg.ui import Html, h

#: What lies flat, from the bottom up.
_FLAT = ("field", "hill", "road", "wood", "river", "ford", "causeway")


def _beyond(shape: Shape, size: Point, land: Shape) -> Shape:
    """A river that leaves the table runs on through the land beyond it."""
    x1, y1, x2, y2, r, box = shape
    x1, y1 = (land.x1 - 99 if x1 < 0 else x1), (land.y1 - 99 if y1 < 0 else y1)
    x2, y2 = (land.x2 + 99 if x2 > size[0] else x2), (land.y2 + 99 if y2 > size[1] else y2)
    return Shape(x1, y1, x2, y2, r, box)


def _flows_east(setting: Scenario, ford: Shape) -> bool:
    """Whether the river nearest to a ford does."""
    x, y = ford.centre
    rivers = [it.shape for it in setting.pieces if it.kind == "river"] or [Shape(0, 0, 0, 1)]
    nearest = min(rivers, key=lambda it: to_core2(it, x, y))
    return nearest.x2 - nearest.x1 >= nearest.y2 - nearest.y1


def _painted(setting: Scenario, piece: Piece, land: Shape, dice: Random) -> str:
    kind, shape, _ = piece
    if kind == "river":
        return pieces.river(_beyond(shape, setting.size, land), dice)
    if kind == "ford":
        return pieces.ford(shape, dice, _flows_east(setting, shape))
    return pieces.PAINTERS[kind](shape, dice)


def _terrain(setting: Scenario, land: Shape) -> tuple[list[str], list[str]]:
    """What lies flat, and what stands. Each has its own dice, so moving one alters no other."""

    def paint(found: Iterable[Piece]) -> list[str]:
        in_order = sorted(found, key=lambda it: it.shape.y1)
        return [_painted(setting, it, land, Random(sum(it.shape.centre))) for it in in_order]

    flat = []
    for kind in _FLAT:
        found = [it for it in setting.pieces if it.kind == kind]
        flat += [roads([it.shape for it in found])] if kind == "road" else paint(found)
    return flat, paint(it for it in setting.pieces if it.kind not in (*_FLAT, "keep"))


def _buildings(setting: Scenario, scenery: Scenery, breached: bool, dice: Random) -> list[str]:
    culvert, parts = setting.culvert, []
    if culvert:
        parts.append(walls.stream(culvert, 0, land_of(setting).x2))
    parts += scenery.buildings(breached, dice)
    if breached and setting.rubble:
        parts.append(pieces.rubble(setting.rubble, dice))
    parts.append(walls.raised_ground(setting.platforms, breached, Random(1)))
    if culvert and breached and not setting.rubble:
        # The battle ends as this wall falls, so its breach is only a picture.
        x, y = culvert.centre
        gap = Shape(0, y - 300, x + 110, y + 300, 0, True)
        spill = pieces.rubble(gap._replace(x1=x - 60, x2=x + 140), dice)
        parts += [walls.hole(gap), spill, label("The breach", x + 700, y + 190, 110)]
    if culvert and not breached:
        x, y = culvert.centre
        parts += [walls.grating(culvert), label("Culvert", x + 370, y + 190, 76)]
    return parts


def _edge(table: Shape, land: Shape) -> str:
    """The land beyond is in shade. The edge has a tick every inch, and a long one every six."""
    (x1, y1, x2, y2, _, _), wide, deep = land, table.x2, table.y2
    margins = ((x1, y1, x2, 0), (x1, deep, x2, y2), (x1, 0, 0, deep), (wide, 0, x2, deep))
    parts = [fill(outline(Shape(*it, box=True)), "#10160c4d") for it in margins]
    for side in (f"M0 0H{wide}", f"M0 {deep}H{wide}", f"M0 0V{deep}", f"M{wide} 0V{deep}"):
        for width, dashes in ((7, "none"), (30, "5 95"), (70, "8 592")):
            parts.append(stroke(side, "#fff7dcaa", width, f'stroke-dasharray="{dashes}"'))
    return "".join(parts)


def fringe(setting: Scenario, dice: Random, sides: str = "nesw") -> str:
    """The soil's own trees or stones, beyond these edges, and clear of any river or road."""
    width, depth = setting.size
    rows = {
        "n": [(x, -130) for x in range(-200, width + 300, 190)],
        "s": [(x, depth + 330) for x in range(-200, width + 300, 190)],
        "w": [(-210, y) for y in range(0, depth + 200, 190)],
        "e": [(width + 210, y) for y in range(0, depth + 200, 190)],
    }
    land = land_of(setting)
    ways = [_beyond(it.shape, setting.size, land) for it in setting.pieces if it.kind == "river"]
    ways += [it.shape for it in setting.pieces if it.kind == "road"]
    spots = [
        (x + dice.randint(-50, 50), y + dice.randint(-50, 50))
        for side in sides
        for x, y in rows[side]
        if dice.random() < 0.75 and not any(near(it, x, y, 170) for it in ways)
    ]
    return stamp(SOILS[setting.soil].growth, spots)


def _lights(setting: Scenario, scenery: Scenery, dice: Random) -> list[str]:
    parts = [firelight(x, y - 40, 330) for x, y in scenery.braziers]
    parts += [stamp("brazier", scenery.braziers)]
    parts += [stamp("flame", [(x, y - 66) for x, y in scenery.braziers], 0.45)]
    for kind, shape, _ in setting.pieces:
        x, y = shape.centre
        if kind == "campfire":
            parts += [
                firelight(x, y, 1150 if setting.night else 330),
                stamp("flame", [(x, y + 22)], 0.85),
            ]
        elif kind == "ruin":
            parts += [firelight(x, y, 620), stamp("flame", scatter(dice, shape, 5, 70), 0.5)]
    return parts


def battlefield(
    setting: Scenario, breached: bool = False, plain: bool = False, key: str = ""
) -> Html:
    """A `plain` one is the bare table, and can share a page with any of another script or `key`."""
    scenery, dice = scenery_of(setting), Random(setting.script)
    table, land = Shape(0, 0, *setting.size, box=True), land_of(setting)
    if plain:
        parts = [fill(outline(table), SOILS[setting.soil].base)]
    else:
        parts = [ground(setting.soil, scenery.track, land, dice)]
    flat, standing = _terrain(setting, land)
    parts += flat
    if not plain:
        parts.append(_edge(table, land))
        parts += scenery.beyond(dice) if scenery.beyond else [fringe(setting, dice)]
    parts += standing + _buildings(setting, scenery, breached, dice)
    parts += [walls.keep(it.shape) for it in setting.pieces if it.kind == "keep"]
    lights = _lights(setting, scenery, dice)
    if scenery.hour == "storm" and not plain:
        lights.append(f"<defs>{RAIN}</defs>" + fill(outline(land), "url(#sbg-rain)"))
    if scenery.goal:
        area, name, lettering = scenery.goal
        lights += [f'<path class="goal" d="{outline(area)}"/>', label(name, *lettering)]
    lights.append(ground_marks(setting.aims, setting.size))
    body = "".join(parts)
    unlit = stamps.definitions(stamps.used_in(body))
    drawn = (
        f"<defs>{GLOWS}{stamps.definitions(('flame', 'brazier'))}</defs>"
        + lit(f"<defs>{FLAGSTONES}{unlit}</defs>{body}", hour_of(setting))
        + f'<path class="dusk" d="{outline(land)}"/>'
        + "".join(lights)
    )
    return Html(drawn.replace("sbg-", f"sbg-{key or setting.script}-") if plain else drawn)


def thumbnail(setting: Scenario, key: str) -> Html:
    drawn, box = battlefield(setting, plain=True, key=key), "0 0 {} {}".format(*setting.size)
    return h("svg.thumbnail", drawn, viewBox=box, aria_hidden="true")


def _burning(shape: Shape, dice: Random) -> str:
    x, y = shape.centre
    smoke = [
        ring(x + n * 90 + dice.randint(-50, 50), y - 130 - n * 90, 70 + n * 22) for n in range(6)
    ]
    scorch = fill(blob(lumps(dice, x, y - 50, 210, 9, 0.3)), "#2a1708", 'opacity=".75"')
    flames = stamp("flame", [(x - 70, y - 60), (x + 100, y - 30)], 1.7)
    flames += stamp("flame", [(x - 200, y + 30), (x + 215, y + 60), (x, y + 70)], 1.1)
    cloud = fill(smoke, "#2b2826", 'opacity=".5"')
    return f'<g class="blaze">{firelight(x, y, 650)}{scorch}{cloud}{flames}</g>'


def camp_and_fires(setting: Scenario, fires: Sequence[int], tents: Sequence[Point]) -> Html:
    dice, hour = Random(1), "moonlight" if setting.night else "day"
    parts = [firelight(x, y + 90, 520) for x, y in tents]
    parts += [lit(pieces.tent(tent(at).shape, dice), hour) for at in tents]
    houses = [it.shape for it in setting.pieces if it.kind == "house"]
    for shape, fire in zip(houses, fires, strict=False):
        x, y = shape.centre
        if fire == 1:
            parts.append(_burning(shape, dice))
        elif fire:
            bare = shape._replace(x1=shape.x1 - 30, y1=shape.y1 - 40, x2=shape.x2 + 30)
            parts.append(pieces.ruin(bare, dice))
            parts.append(stamp("flame", [(x - 120, y + 60), (x + 110, y + 20)], 1.1))
    return Html("".join(parts))
