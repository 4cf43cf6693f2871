"""The table as its author sees it: terrain, zones, objectives, faults and what is chosen."""

from collections.abc import Sequence
from functools import partial

from hornburg.games.strategy_battle.battles.items import (
    SORTS,
    form_of,
    new_item,
    pieces_of,
    platforms_of,
)
from hornburg.games.strategy_battle.battles.plan import MARKED, Plan
from hornburg.games.strategy_battle.content.scenario import Scenario
from hornburg.games.strategy_battle.content.terrain import Shape
from hornburg.games.strategy_battle.rules.core.state import OTHER
from hornburg.games.strategy_battle.rules.own.building import is_narrative, table_of
from hornburg.games.strategy_battle.screen.art import markers
from hornburg.games.strategy_battle.screen.art.aims import goals
from hornburg.games.strategy_battle.screen.art.battlefield import battlefield, thumbnail
from hornburg.games.strategy_battle.screen.art.pen import outline
from hornburg.games.strategy_battle.screen.art.scenery import land_of
from hornburg.games.strategy_battle.screen.editor import shaping
from hornburg.games.strategy_battle.screen.editor.shaping import SIDES, Pick
from hornburg.games.strategy_battle.tables.features import copse
from hornburg.ui import Child, Host, Html, h
from hornburg.ui.widgets import viewport


def _at(x: int, y: int, *drawn: Child) -> Html:
    """Drawn in pixels, whatever the zoom."""
    return h("g", h("g.fixed", drawn), transform=f"translate({x} {y})")


def _zones(plan: Plan) -> Child:
    return [
        (
            h("path.muster", d=outline(zone), cls=side),
            h("g.tag", _at(*zone.centre, h("text", f"{side.title()} deploys", y=5))),
        )
        for side in SIDES
        for zone in [plan.muster(side).zone]
    ]


def _goals(plan: Plan) -> Child:
    """Lettering on the ground would be too small to read while all of the table is in sight."""
    return [
        (
            h("path.goal.aimed", d=outline(area)),
            h("g.tag", _at(*area.centre, h("text", words, y=5, transform=f"rotate({turn})"))),
        )
        for area, words, turn in goals(plan.aims, plan.size)
    ]


def _marks(plan: Plan) -> Child:
    return [
        (
            aim.kind == "marker" and markers.scope(aim.area.centre, 300, ""),
            markers.marker(aim.area.centre, markers.STANDARD, "")
            if aim.kind == "marker"
            else markers.marker(aim.area.centre, markers.SUPPLIES, OTHER[aim.side]),
        )
        for aim in plan.aims
        if aim.area and aim.kind in MARKED
    ]


def _chosen(plan: Plan, pick: Pick, grips: bool) -> Child:
    shape, (least, most) = shaping.shape_of(plan, pick), shaping.limits(plan, pick)
    rim = outline(shape, 30 if shape.r or shape.box else 110)
    corner = (shape.x2 + shape.r, shape.y2) if form_of(shape) == "disc" else (shape.x2, shape.y2)
    pulls = grips and least < most
    # The handle's target lies under the thing itself, or a small one could not be dragged.
    return (
        pulls and _at(*corner, h("circle.handle.around", r=22, data_drag="pull:")),
        h("path.grasped-halo", d=rim),
        h("path.grasped", d=rim, data_drag="drop:" if grips else None),
        pulls and _at(*corner, h("circle.handle", r=7, data_drag="pull:")),
    )


def canvas(
    host: Host, plan: Plan, tray: str, pick: Pick | None, grips: bool, faults: Sequence[Shape]
) -> Html:
    table = table_of(plan)
    look = table.script, table.size, table.soil, table.night, table.pieces, table.platforms
    land = land_of(table)
    over: Child = not plan.scenario and (
        h("g.zones", _zones(plan), cls="faint" if tray != "zone" else None),
        _goals(plan),
        _marks(plan),
    )
    layers = (
        host.once("ground", look, partial(battlefield, table)),
        h("g.drafted", over, [h("path.at-fault", d=outline(it, 60)) for it in faults]),
        h("g", pick and not is_narrative(plan) and _chosen(plan, pick, grips), id="picked"),
    )
    size, origin = (land.x2 - land.x1, land.y2 - land.y1), (land.x1, land.y1)
    return viewport(
        "draft",
        size,
        layers,
        label="The table",
        max_zoom=8,
        point="ground",
        snap=False,
        origin=origin,
    )


def swatch(kind: str) -> Html:
    """A piece of this kind, on a scrap of grass."""
    side = max(400, min(1000, max(shaping.measures(SORTS[kind].shape)) + 260))
    lift = {"trunk": 130, "tent": 50, "keep": 200, "wood": 60}.get(kind, 0)
    item = new_item(kind, (side // 2, side // 2 + lift))
    pieces = tuple(copse(*item.shape.centre)) if kind == "wood" else pieces_of([item])
    scrap = Scenario(size=(side, side), pieces=pieces, platforms=platforms_of([item]))
    return thumbnail(scrap, f"swatch-{kind}")
