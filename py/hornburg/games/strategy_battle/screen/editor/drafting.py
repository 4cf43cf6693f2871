"""Whole changes to a battle: beginning one, and its table, size, zones and rules."""

from dataclasses import replace

from hornburg.games.strategy_battle.armies.making import default_army
from hornburg.games.strategy_battle.battles.items import items_of
from hornburg.games.strategy_battle.battles.plan import AREAS, MARKED, NARROWEST, Muster, Plan
from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD, Aim, AimKind, built_in
from hornburg.games.strategy_battle.content.terrain import Point, Shape
from hornburg.games.strategy_battle.rules.own.building import facing_of, is_narrative
from hornburg.games.strategy_battle.rules.own.forces import as_free_rows
from hornburg.games.strategy_battle.screen.editor.shaping import on_the_table, open_spot
from hornburg.games.strategy_battle.tables import Table

#: For each way to lay the zones out: its name, and Good's and Evil's boxes in 48ths of the table.
LAYOUTS = {
    "lines": ("North and south", (0, 36, 48, 48), (0, 0, 48, 12)),
    "flanks": ("West and east", (0, 0, 12, 48), (36, 0, 48, 48)),
    "corners": ("In the corners", (0, 30, 18, 48), (30, 0, 48, 18)),
    "raid": ("Good in the middle", (14, 16, 34, 34), (0, 0, 48, 7)),
}


def _zones(size: Point, layout: str) -> list[Shape]:
    boxes = ([at * size[n % 2] // 48 for n, at in enumerate(it)] for it in LAYOUTS[layout][1:])
    return [Shape(x1, y1, x2, max(y2, y1 + NARROWEST), 0, True) for x1, y1, x2, y2 in boxes]


def with_zones(plan: Plan, good: Shape, evil: Shape) -> Plan:
    return replace(plan, good=replace(plan.good, zone=good), evil=replace(plan.evil, zone=evil))


def laid_out(plan: Plan, layout: str) -> Plan:
    return with_zones(plan, *_zones(plan.size, layout))


def _bare() -> Plan:
    good, evil = _zones((4800, 4800), "lines")
    return Plan(Muster(good), Muster(evil))


_USUAL_AIMS = (
    Aim("marker", area=Shape(2400, 2400, 2400, 2400)),
    Aim("break", "good"),
    Aim("break", "evil"),
)


def blank() -> Plan:
    """It can be played as it is."""
    plan = replace(_bare(), turns=10, aims=_USUAL_AIMS)
    for side in (GOOD, EVIL):
        plan = plan.with_muster(side, replace(plan.muster(side), army=default_army(side)))
    return plan


def story(scenario: str) -> Plan:
    written = built_in(scenario)
    return replace(_bare(), title=written.title, story=written.story, scenario=scenario)


def on_table(plan: Plan, table: Table) -> Plan:
    plan = resized(plan, table.size)
    return replace(
        plan, title=plan.title or table.title, soil=table.soil, items=items_of(table.pieces)
    )


def resized(plan: Plan, size: Point) -> Plan:
    """Zones stay by their edges. Whatever would be left off the table is moved on to it."""

    def zone(shape: Shape) -> Shape:
        low, high = list(shape[:2]), list(shape[2:4])
        for it, (old, new) in enumerate(zip(plan.size, size, strict=True)):
            if high[it] >= old:
                low[it], high[it] = low[it] and low[it] + new - old, new
        return on_the_table(size, Shape(low[0], low[1], high[0], high[1], 0, True), wholly=True)

    items = [it._replace(shape=on_the_table(size, it.shape)) for it in plan.items]
    aims = [replace(it, area=it.area and on_the_table(size, it.area)) for it in plan.aims]
    changed = replace(plan, size=size, items=tuple(items), aims=tuple(aims))
    return with_zones(changed, zone(plan.good.zone), zone(plan.evil.zone))


def with_own_force(plan: Plan, side: str) -> Plan:
    """The narrative scenario's force, as free rows."""
    groups = [it for it in built_in(plan.scenario).groups if it.side == side and it.teams == 1]
    rows = as_free_rows([it for it in groups if it.id != "ballista"], side)
    return plan.with_muster(side, Muster(plan.muster(side).zone, rows=rows))


def with_rules(plan: Plan, scenario: str) -> Plan:
    """A story that gets objectives of its own brings its terrain and its forces along."""
    changed = replace(plan, scenario=scenario, stand_ins={})
    if not is_narrative(plan) or is_narrative(changed):
        return changed
    written = built_in(plan.scenario)
    for side in (it for it in (GOOD, EVIL) if plan.muster(it).is_empty):
        changed = changed.with_muster(side, with_own_force(plan, side).muster(side))
    if plan.items or plan.aims:
        return changed
    return replace(
        resized(changed, written.size),
        soil=written.soil,
        night=written.night,
        turns=written.turns,
        items=items_of(written.pieces, written.platforms),
        aims=_USUAL_AIMS[1:],
    )


def new_aim(plan: Plan, kind: AimKind) -> Aim:
    """With whatever makes sense on this table. Raids are Evil's, and the rest Good's."""
    aim = Aim(kind, "evil" if kind in ("burn", "supplies") else "good")
    if kind in MARKED or kind in AREAS:
        marks = [it.area for it in plan.aims if it.area]
        shape = Shape(0, 0, 0, 0) if kind in MARKED else Shape(-400, -400, 400, 400, 0, True)
        at = open_spot(plan, shape._replace(r=100), marks)
        return replace(aim, area=shape.moved(*at), count=6 if kind == "reach" else 1)
    if kind in ("burn", "raze"):
        wanted = "house" if kind == "burn" else "tent"
        return replace(aim, count=sum(it.kind == wanted for it in plan.items) // 2 + 1)
    if kind == "leave":
        return replace(aim, count=6, edge=facing_of(plan.good.zone, plan.evil.zone))
    return replace(aim, count={"kill": 12, "heroes": 2}.get(kind, 1))
