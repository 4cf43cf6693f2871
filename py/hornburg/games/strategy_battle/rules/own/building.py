"""The scenario that a battle document describes."""

from dataclasses import replace
from typing import Literal

from hornburg.games.strategy_battle.armies.army import Army
from hornburg.games.strategy_battle.armies.legality import fielded
from hornburg.games.strategy_battle.armies.unfolding import general_group, groups
from hornburg.games.strategy_battle.battles.items import pieces_of, platforms_of
from hornburg.games.strategy_battle.battles.plan import Muster, Plan
from hornburg.games.strategy_battle.content.scenario import (
    EVIL,
    GOOD,
    Aim,
    Group,
    Scenario,
    Zone,
    built_in,
    is_points_battle,
)
from hornburg.games.strategy_battle.content.terrain import Shape
from hornburg.games.strategy_battle.rules.core.state import OTHER
from hornburg.games.strategy_battle.rules.core.units import UNITS
from hornburg.games.strategy_battle.rules.own import forces
from hornburg.games.strategy_battle.rules.own.recasting import Troops, recast
from hornburg.games.strategy_battle.rules.points.arranging import with_armies, with_general
from hornburg.kernel import BadSetUp


def is_narrative(plan: Plan) -> bool:
    return bool(plan.scenario) and not is_points_battle(plan.scenario)


def troops_of_army(army: Army) -> Troops:
    return Troops(groups(army, army.side), general_group(army))


def troops_of(muster: Muster, side: str) -> Troops:
    """Raises BadSetUp for a force that cannot take the field."""
    if muster.army:
        return troops_of_army(fielded(muster.army.document, side))
    if not muster.rows:
        raise BadSetUp(f"{side.title()} has no force yet.")
    bands = forces.warbands(muster.rows, side)
    led = any(UNITS[it.kind].hero for it in bands[0].units)
    return Troops(bands, bands[0].id if led else "")


def table_of(plan: Plan) -> Scenario:
    """All that can be seen before anyone deploys."""
    if is_narrative(plan):
        return built_in(plan.scenario)
    return Scenario(
        night=plan.night,
        size=plan.size,
        soil=plan.soil,
        pieces=pieces_of(plan.items),
        platforms=platforms_of(plan.items),
    )


def _enlisted(plan: Plan, table: Scenario) -> Scenario:
    """An army from a list brings its own rules. Free rows have only a General."""
    troops = {it: troops_of(plan.muster(it), it) for it in (GOOD, EVIL)}
    listed = with_armies(table, {it: army for it in troops if (army := plan.muster(it).army)})
    free = [
        with_general(it) if it.id == troops[side].general else it
        for side in troops
        if not plan.muster(side).army
        for it in troops[side].groups
    ]
    in_order = sorted((*listed.groups, *free), key=lambda it: it.side != plan.first)
    return replace(listed, groups=tuple(in_order))


def _with_crews_apart(group: Group) -> list[Group]:
    """A charge is drawn up with its team about it, which takes a group of its own."""
    stands = forces.stands_of(group)
    crews = [it for it in stands if forces.is_crewed(it)]
    if not crews or len(stands) == 1:
        return [group]
    rest = forces.merged(it for it in stands if not forces.is_crewed(it))
    apart = [
        Group(f"{group.id}-{place}", forces.company_name(it), group.side, forces.merged([it]))
        for place, it in enumerate(crews)
    ]
    return [replace(group, units=rest)] * bool(rest) + apart


def facing_of(zone: Shape, enemy: Shape) -> Literal["north", "east", "south", "west"]:
    """Across the wider of the gaps between them."""
    east, south = (enemy.centre[it] - zone.centre[it] for it in (0, 1))
    gaps = [max(enemy[it] - zone[it + 2], zone[it] - enemy[it + 2]) for it in (0, 1)]
    if gaps[0] > gaps[1]:
        return "east" if east > 0 else "west"
    return "south" if south > 0 else "north"


def _posted(plan: Plan, side: str, bands: list[Group]) -> list[Group]:
    """Side by side along the front of the zone, with the first in the middle and engines behind."""
    zone = plan.muster(side).zone
    facing = facing_of(zone, plan.muster(OTHER[side]).zone)
    lows = [max(0, zone[it]) for it in (0, 1)]
    highs = [min(plan.size[it], zone[it + 2]) for it in (0, 1)]
    along = int(facing in ("east", "west"))
    ahead = 1 if facing in ("east", "south") else -1
    back, front = (lows[1 - along], highs[1 - along])[::ahead]
    radii = [[forces.radius_of(row) for row in it.roll_call() if not row.rides] for it in bands]
    widths = [max(2 * max(it), sum(it)) + 150 for it in radii]
    order = [*range(len(bands) - 1 - len(bands) % 2, 0, -2), *range(0, len(bands), 2)]
    length, total = highs[along] - lows[along], sum(widths)
    span = min(length, total)
    posted, gone = list(bands), 0
    for place in order:
        aside = (
            lows[along] + (length - span) // 2 + span * (2 * gone + widths[place]) // (2 * total)
        )
        inset, gone = max(radii[place]) + 2, gone + widths[place]
        engine = UNITS[bands[place].units[0].kind].thing and inset > 100
        out = back + ahead * (inset + 110) if engine else front - ahead * inset
        post = (out, aside) if along else (aside, out)
        posted[place] = replace(
            bands[place], zone=Zone((zone,), True), posts=(post,), facing=facing
        )
    return posted


def marked_side(aim: Aim) -> str:
    """The side of the Hero whom it names."""
    return aim.side if aim.kind == "protect" else OTHER[aim.side]


def _named(plan: Plan, aim: Aim) -> Aim:
    if aim.kind not in ("slay", "protect"):
        return replace(aim, hero="")
    side = marked_side(aim)
    troops = troops_of(plan.muster(side), side)
    key = aim.hero or troops.general_key
    if key not in forces.heroes_of(troops.groups):
        raise BadSetUp(f"The Hero to {aim.kind} is not in {side.title()}’s force. Choose another.")
    return replace(aim, hero=key)


def setting_of(plan: Plan) -> Scenario:
    """Raises BadSetUp if a force is at fault. `problems` finds the rest."""
    if is_narrative(plan):
        written = built_in(plan.scenario)
        sides = [it for it in (GOOD, EVIL) if not plan.muster(it).is_empty]
        troops = {it: troops_of(plan.muster(it), it) for it in sides}
        cast = recast(written, troops, plan.stand_ins)
        return replace(cast, title=plan.name, story=plan.story or written.story)
    table = replace(table_of(plan), title=plan.name, story=plan.story, turns=plan.turns)
    setting = _enlisted(plan, table)
    if plan.scenario:
        return replace(setting, script=built_in(plan.scenario).script)
    bands = [part for it in setting.groups for part in _with_crews_apart(it)]
    sides = [plan.first, OTHER[plan.first]]
    posted = [
        it for side in sides for it in _posted(plan, side, [b for b in bands if b.side == side])
    ]
    tents = [it for it in table.pieces if it.kind == "tent"]
    tents = tents if any(it.kind == "raze" for it in plan.aims) else []
    return replace(
        setting,
        script="own",
        groups=tuple(posted),
        pieces=tuple(it for it in table.pieces if it not in tents),
        tents=tuple(dict.fromkeys(it.shape.centre for it in tents)),
        aims=tuple(_named(plan, it) for it in plan.aims),
        breaking=plan.breaking,
    )
