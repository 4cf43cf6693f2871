"""The sheets that give the state of the war in full."""

from functools import lru_cache

from hornburg.games.war_of_the_ring.content.dice import FACE_NAMES
from hornburg.games.war_of_the_ring.content.figures import (
    ARAGORN,
    CHARACTERS,
    ELITE,
    FIGURES,
    GREY,
    LEADER,
    MINIONS,
    REGULAR,
    STRIDER,
    WHITE,
    figure_id,
)
from hornburg.games.war_of_the_ring.content.nations import (
    ENEMY,
    FREE,
    NATIONS,
    NATIONS_OF,
    SEAT_NAMES,
    SIDE_NAMES,
    SIDE_OF,
    SIDES,
)
from hornburg.games.war_of_the_ring.content.regions import REGIONS, STRONGHOLDS
from hornburg.games.war_of_the_ring.rules.answers import ANation
from hornburg.games.war_of_the_ring.rules.characters import dice_pool
from hornburg.games.war_of_the_ring.rules.forces import Force
from hornburg.games.war_of_the_ring.rules.knowledge import standing_forces
from hornburg.games.war_of_the_ring.rules.politics import FARTHEST_FROM_WAR
from hornburg.games.war_of_the_ring.rules.seats import lead
from hornburg.games.war_of_the_ring.rules.state import HOME, POINTS_TO_WIN, War
from hornburg.games.war_of_the_ring.screen import art
from hornburg.games.war_of_the_ring.screen.drawings.moulds import view_of
from hornburg.games.war_of_the_ring.screen.fellowship_panel import track
from hornburg.games.war_of_the_ring.screen.gauges import team_scores
from hornburg.games.war_of_the_ring.screen.order import Order
from hornburg.ui import Child, Html, Sheet, h, opens, tap
from hornburg.ui.html import classes
from hornburg.ui.widgets import button, icon, plural

_KINDS = (REGULAR, ELITE, LEADER)


def _standing(steps: int, active: bool) -> str:
    mood = "active" if active else "passive"
    return f"{plural(steps, 'step')} from war, {mood}" if steps else "At War"


def nation_of(game: War, nation: str, order: Order | None = None) -> Html:
    return nation_row(nation, game.steps[nation], nation in game.active, order)


def nation_row(nation: str, steps: int, active: bool, order: Order | None = None) -> Html:
    """With an order, a tap picks the nation or says why it cannot be picked."""
    name = NATIONS[nation].name
    marker = "ui-moon" if not active else "ui-sun" if steps else art.SWORDS
    cells = [
        h("span", n == steps and h("span.marker", icon(marker)), cls=classes(war=not n))
        for n in range(FARTHEST_FROM_WAR, -1, -1)
    ]
    body = h("span", h("b", name), h("small", _standing(steps, active))), h("span.steps", cells)
    answer: ANation = ("nation", nation)
    colours = f"n-{nation}"
    if order is None:
        return h(".nation", body, cls=colours)
    if order.draft.offers(answer):
        return h("button.nation.lit", body, order.hook(answer), cls=colours)
    return h("button.nation", body, tap("why", answer), cls=colours)


def sheet_politics(game: War) -> Sheet:
    tracks = [
        [
            h("h3", SIDE_NAMES[side]),
            h(".nations", [nation_of(game, it) for it in NATIONS_OF[side]]),
        ]
        for side in SIDES
    ]
    rule = button("How politics works", opens("rule", "politics"), "quiet")
    return Sheet("The political track", [tracks, rule])


def _reserves(game: War, side: str) -> Html:
    def cell(figure: str) -> Html:
        left, dead = game.reinforcements.get(figure), game.casualties.get(figure)
        return h("td", "–" if left is None else left, bool(dead) and h("small", f" †{dead}"))

    heads = ("Regulars", "Elites", "Leaders" if side == FREE else "Nazgûl")
    rows = [
        h(
            "tr",
            h("th", h("i.swatch", cls=f"n-{nation}"), NATIONS[nation].name, scope="row"),
            [cell(figure_id(nation, kind)) for kind in _KINDS],
        )
        for nation in NATIONS_OF[side]
    ]
    head = h("tr", [h("th", it, scope="col") for it in (SIDE_NAMES[side], *heads)])
    return h("table.reserves", h("thead", head), h("tbody", rows))


def _region_row(region: str, detail: Child) -> Html:
    return h("button.line", h("b", art.place(region)), detail, opens("region", region))


def sheet_forces(game: War) -> Sheet:
    waiting = [it for it in (WHITE, ARAGORN, *MINIONS) if it not in game.entered]

    reborn = [old for new, old in ((WHITE, GREY), (ARAGORN, STRIDER)) if new in game.entered]
    gone = [it for it in game.gone if it not in reborn]

    def characters(title: str, figures: list[str]) -> Child:
        row = [button([art.figure_chip(it), FIGURES[it].name], opens("card", it)) for it in figures]
        return row and [h("h3", title), h(".row", row)]

    def on_the_map(side: str) -> Child:
        forces = sorted(standing_forces(game)[side].items(), key=lambda it: art.place(it[0]))
        rows = [_region_row(region, art.figure_chips(force)) for region, force in forces]
        return h("h3", f"On the map: {SIDE_NAMES[side]}"), h(".entries", rows)

    return Sheet(
        "Reinforcements",
        [
            [_reserves(game, it) for it in SIDES],
            h("small", "† Lost for good. The Shadow’s dead return to its reinforcements."),
            characters("Yet to appear", waiting),
            characters("Out of the game", gone),
            map(on_the_map, SIDES),
        ],
    )


def sheet_victory(game: War) -> Sheet:
    parts: list[Child] = []
    for side in SIDES:
        goal = POINTS_TO_WIN[side]
        prizes = [it for it in HOME if HOME[it] != side and REGIONS[it].points]
        taken = [it for it in prizes if it in game.captured]
        besieged = [it for it in prizes if it in game.sieges and it not in taken]
        rows = [_region_row(it, plural(REGIONS[it].points, "point")) for it in taken]
        rows += [_region_row(it, "besieged") for it in besieged]
        parts += [
            track(SIDE_NAMES[side], min(goal, game.points(side)), goal, art.TONES[side]),
            h(".entries", rows) if rows else h("p.none", "Nothing captured yet."),
        ]
    return Sheet(
        "Victory points",
        [
            parts,
            team_scores(game),
            h("small", "A City is worth 1 and a Stronghold 2. Points are counted as a turn ends."),
            button("How the war is won", opens("rule", "winning"), "quiet"),
        ],
    )


def sheet_dice(game: War) -> Sheet:
    parts: list[Child] = []
    for side in SIDES:
        faces = game.dice[side]
        spent = " One has been used this turn." if side in game.used else ""
        leader = lead(game, side)
        parts += [
            h("h3", f"{SIDE_NAMES[side]}: {len(faces)} left of {dice_pool(game, side)}"),
            h(".row.named-dice", [h("span", art.die(side, it), FACE_NAMES[it]) for it in faces]),
            h(
                "small",
                f"{game.box[side]} in the Hunt Box. ",
                f"{plural(game.rings[side], 'Elven Ring')}.{spent}",
                leader != side and f" {SEAT_NAMES[leader]} has the lead.",
            ),
        ]
    return Sheet(
        "Action dice", [parts, button("What each face does", opens("rule", "dice"), "quiet")]
    )


def _about(game: War, region: str) -> str:
    printed = REGIONS[region]
    land = NATIONS[printed.nation].name if printed.nation else "No nation"
    facts = [land, printed.site.title(), printed.points and plural(printed.points, "victory point")]
    if printed.nation:
        facts.append(_standing(game.steps[printed.nation], printed.nation in game.active))
    if region in game.captured:
        facts.append(f"captured by the {SIDE_NAMES[SIDE_OF[game.captured[region]]]}")
    if region in game.sieges:
        facts.append("under siege")
    return " · ".join(str(it) for it in facts if it)


def describe(game: War, region: str) -> str:
    """A region and what stands in it, as a control's name."""
    sides = standing_forces(game) if game.battle else game.forces
    return _described(region, *[it[region] for it in sides.values() if region in it])


@lru_cache(maxsize=512)
def _described(region: str, *armies: Force) -> str:
    forces = [art.roll_call(it) for it in armies]
    return f"{art.place(region)}: {'; '.join(forces)}" if forces else art.place(region)


def sheet_region(game: War, region: str, refusal: str) -> Sheet:
    about = h(".pictured", region in STRONGHOLDS and view_of(region), h("p", _about(game, region)))
    parts: list[Child] = [refusal and h("p.warn", refusal), about]
    holder = HOME.get(region, FREE)
    inside = ENEMY[holder] if region in game.captured else holder
    for side in SIDES:
        force = standing_forces(game)[side].get(region, ())
        rows = [
            h(
                "button.line" if figure in CHARACTERS else ".line",
                art.figure_chip(figure),
                h("b", art.named(figure, count)),
                opens("card", figure) if figure in CHARACTERS else None,
            )
            for figure, count in art.counted(force)
        ]
        role = (", besieged" if side == inside else ", besieging") * (region in game.sieges)
        mixed = ", in one army" * ((side, region) in game.mixed)
        parts.append(rows and [h("h3", SIDE_NAMES[side], role, mixed), h(".entries", rows)])
    if game.fellowship.region == region:
        seen = [icon(art.RING), "The Fellowship was last seen here"]
        parts.append(button(seen, opens("fellowship")))
    near = [button(art.place(it), opens("region", it)) for it in REGIONS[region].adjacent]
    find = button("Show it on the map", tap("find", region), "quiet")
    return Sheet(art.place(region), [parts, h("h3", "Borders on"), h(".row", near), find])
