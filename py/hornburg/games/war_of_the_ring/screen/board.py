"""The map with everything on it."""

from collections.abc import Iterator, Sequence
from functools import cache

from hornburg.games.war_of_the_ring.content.regions import ADJACENT
from hornburg.games.war_of_the_ring.rules.actions import choose_action
from hornburg.games.war_of_the_ring.rules.answers import Answer
from hornburg.games.war_of_the_ring.rules.attacks import choose_target
from hornburg.games.war_of_the_ring.rules.decks.free_character import flee_the_dead
from hornburg.games.war_of_the_ring.rules.decks.shadow_character import cast_spells
from hornburg.games.war_of_the_ring.rules.movement import choose_destination, choose_march
from hornburg.games.war_of_the_ring.rules.state import Fellowship, OpenBattle, War
from hornburg.games.war_of_the_ring.screen import art, atlas, labels, pieces, scene
from hornburg.games.war_of_the_ring.screen.map_taps import (
    OWN,
    STRIKE,
    MapTaps,
    is_instant,
    way_in_hand,
)
from hornburg.games.war_of_the_ring.screen.order import Order
from hornburg.games.war_of_the_ring.screen.sheets import describe
from hornburg.games.war_of_the_ring.screen.troops import Stand
from hornburg.kernel import Event
from hornburg.table.position import Position
from hornburg.ui import Child, Host, Html, advance, fmt, h, tap
from hornburg.ui.widgets import glyph, viewport

#: With more regions than this on offer, the map stays where the player has it.
_MANY = 40
#: So many destinations are named even from afar.
_FEW = 10
#: Pixels to a unit of the map at which armies show their detail.
_CLOSE_ENOUGH = 0.76


def origin_of(order: Order) -> str:
    draft = order.draft
    for question in (choose_destination, choose_target, choose_march):
        if draft.asks(question):
            return draft.args(question)[0]
    for other in (cast_spells, flee_the_dead):
        if draft.asks(other):
            return draft.args(other)[0]
    if order.game.battle and order.kind == "region":
        return order.game.battle.region
    return order.game.group.region if order.game.group else order.selected


def _intent(order: Order, taps: MapTaps) -> list[tuple[tuple[str, ...], str]]:
    """The ways that the order being drafted would go, each with its tone."""
    group = order.game.group
    if route := way_in_hand(order, taps):
        return [(route.path, "plan")]
    if order.target:
        start = origin_of(order) or order.target
        return [((start, order.target), STRIKE if order.is_attack else "plan")]
    if group and group.target:
        way = (group.region, *group.via, group.target)
        return [(way, STRIKE if group.purpose == "attack" else "plan")]
    return []


def interest(order: Order, taps: MapTaps, looking_at: list[str]) -> list[str]:
    """The regions that a decision needs in sight. With none, the map stays where it is."""
    if ways := _intent(order, taps):
        return [region for way, _ in ways for region in way]
    origin = origin_of(order)
    if len(taps) > _MANY:
        return []
    if origin:
        return [origin, *taps]
    starting = any(it[0].tone == OWN for it in taps.values())
    if starting and any(near in taps for it in looking_at for near in (it, *ADJACENT[it])):
        return []
    return list(taps)


@cache
def _near_miss(region: str) -> Html:
    circle = '<circle class="reach" cx="{}" cy="{}" data-tap="region:{}"/>'
    return fmt(circle, *atlas.ANCHORS[region], region)


def _lit(order: Order, taps: MapTaps, hinted: Answer | None) -> Iterator[Child]:
    if taps:
        yield fmt('<rect class="veil" width="{}" height="{}"/>', *atlas.SIZE)
    lit = {it: taps[it] for it in taps if it != order.selected or not order.asks(choose_action)}
    if len(lit) <= _MANY:
        # From afar a region is smaller than a finger, so a near miss counts as a tap on it.
        yield map(_near_miss, lit)
    # Once a place is picked the way on is its button, though another may still be picked instead.
    settled = order.held or (order.selected and not order.asks(choose_action))
    for region, found in lit.items():
        name = describe(order.game, region)
        if settled:
            hook = tap("region", region, name)
        elif is_instant(order, region, found):
            hook = order.hook(*found[0].answers, label=name)
        else:
            hook = advance("select", region, name)
        advised = " advised" * any(hinted in it.answers[-1:] for it in found)
        yield fmt('<use class="lit {}{}" href="#r-{}"{}/>', found[0].tone, advised, region, hook)
    for region in filter(None, {origin_of(order): 0, order.target: 0}):
        yield fmt('<use class="origin" href="#r-{}"/>', region)


def _clash(origin: str, region: str, side: str) -> Child:
    (ax, ay), (bx, by) = atlas.ANCHORS[origin], atlas.ANCHORS[region]
    x, y = ((ax + bx) // 2, (ay + by) // 2 - 8) if origin != region else (bx + 50, by - 24)
    badge = h("g.clash", Html('<circle r="13"/>'), glyph(art.SWORDS, 0, 0, 19))
    return pieces.arrow((origin, region), art.TONES[side]), h(
        "g", badge, transform=f"translate({x} {y})"
    )


def _traces(events: Sequence[Event], battle: OpenBattle | None) -> Child:
    ways = dict.fromkeys(scene.journeys(events))
    left = {way[0] for _, way in ways} - {way[-1] for _, way in ways}
    touched = [it for it in dict.fromkeys(scene.places(events)) if it not in left]
    return [
        [fmt('<use class="touched" href="#r-{}"/>', it) for it in touched],
        [pieces.arrow(way, art.TONES.get(side, side)) for side, way in ways],
        _clash(battle.origin, battle.region, battle.attacker) if battle else None,
    ]


def _badges(events: Sequence[Event], fellowship: Fellowship) -> Iterator[Child]:
    for (side, region), count in scene.changes(events).items():
        tone = "gain" if count > 0 else "loss"
        yield pieces.badge(atlas.ANCHORS[region], side, f"{count:+}", tone)
    if change := scene.corruption(events):
        at, tone = pieces.ring_point(fellowship), "loss" if change > 0 else "gain"
        yield pieces.badge(at, "", f"{change:+}", tone, art.RING)


def _figures(position: Position[War], found: dict[str, Stand]) -> Child:
    arrivals = {way[-1]: way[0] for side, way in scene.journeys(position.events) if side != "ring"}
    fellowship, moment = position.game.fellowship, position.game.decisions
    return [
        pieces.armies(found, arrivals, moment),
        pieces.ring(fellowship, found.get(fellowship.region)),
    ]


def where(events: Sequence[Event], game: War) -> list[str]:
    """The regions in which these things happened."""
    ring = [game.fellowship.region or atlas.MOUNT_DOOM] if scene.concerns_the_ring(events) else []
    return scene.places(events) + ring


def draw(
    app: Host,
    position: Position[War],
    marked: Sequence[Event],
    order: Order | None,
    taps: MapTaps,
    hinted: Answer | None,
    focus: atlas.Box | None,
    glance: atlas.Box | None,
) -> Html:
    """`marked` are the events whose traces stay on the map."""
    game = position.game
    found = pieces.stands(game)
    version = (found, game.fellowship)
    few = list(taps) if len(taps) <= _FEW and order and origin_of(order) else []
    planning = order is not None and order.before is not None
    return viewport(
        "middle-earth",
        atlas.SIZE,
        app.once("wotr-map", 0, atlas.picture),
        app.once("wotr-conquests", game.captured, lambda: pieces.conquests(found)),
        h("g", _lit(order, taps, hinted) if order else None, id="wotr-lit"),
        app.once("wotr-settlements", 0, atlas.settlements),
        h(
            "g",
            [pieces.arrow(*it) for it in _intent(order, taps)] if order else None,
            not planning and _traces(marked, game.battle),
            id="wotr-arrows",
        ),
        app.once("wotr-figures", version, lambda: _figures(position, found)),
        h(
            "g",
            not planning and _badges(marked, game.fellowship),
            id="wotr-badges",
            aria_hidden="true",
        ),
        app.once("wotr-names", 0, atlas.names),
        app.once(
            "wotr-far-names",
            (found, game.fellowship.region, few),
            lambda: h(
                "g", labels.draw(pieces.spans(found, game.fellowship), few), aria_hidden="true"
            ),
        ),
        label="Map of Middle-earth",
        max_zoom=7,
        focus=focus,
        glance=glance,
        enough=_CLOSE_ENOUGH,
        snap=False,
        cover=True,
    )
