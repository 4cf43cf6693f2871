"""What has just happened, drawn on the table: trails, arrows, blows, blasts and the breach."""

from collections.abc import Mapping, Sequence
from math import atan2, degrees, dist

from hornburg.games.strategy_battle.content.terrain import Point
from hornburg.games.strategy_battle.rules.core import events
from hornburg.games.strategy_battle.rules.core.geometry import inches
from hornburg.games.strategy_battle.rules.core.state import Battle
from hornburg.games.strategy_battle.rules.points.warbands import WarbandDeployed
from hornburg.games.strategy_battle.rules.scenarios.destroy_the_supplies import SuppliesDestroyed
from hornburg.games.strategy_battle.rules.scenarios.rampage_over_rohan import (
    BellRung,
    Doused,
    Kindled,
)
from hornburg.games.strategy_battle.rules.scenarios.ride_of_the_rohirrim import CityMadeSafe
from hornburg.games.strategy_battle.rules.scenarios.the_prince_of_rohan import TentDestroyed
from hornburg.games.strategy_battle.screen.art import marks
from hornburg.games.strategy_battle.screen.art.army import stamped
from hornburg.games.strategy_battle.screen.art.pen import polyline
from hornburg.games.strategy_battle.screen.art.places import front, height, place
from hornburg.games.strategy_battle.screen.narration import Narrator
from hornburg.kernel import Event
from hornburg.ui import Child, Html, fmt, h

SOUNDS: dict[str, tuple[type, ...]] = {
    "crash": (events.Breached, events.Detonated, events.Toppled, events.Trampled, TentDestroyed),
    "horn": (events.OnceUsed, events.HeroicDeclared, BellRung),
    "magic": (events.Cast,),
    "hit": (events.Casualty, events.Wounded, events.MountSlain),
    "dice": (
        events.DuelRolled,
        events.Rolled,
        events.CourageTested,
        events.PriorityRolled,
        Kindled,
        Doused,
    ),
    "move": (events.Moved, events.Charged),
}
#: Milliseconds for which each kind of event is shown.
PAUSES: dict[type, int] = {
    events.Breached: 2600,
    events.Detonated: 1500,
    events.OnceUsed: 1200,
    events.PriorityRolled: 900,
    events.HeroicDeclared: 900,
    events.Cast: 900,
    events.DuelRolled: 800,
    events.Casualty: 700,
    events.Toppled: 700,
    Kindled: 600,
    Doused: 600,
    events.WoundRolled: 450,
    events.Shot: 400,
    events.Charged: 300,
    events.Moved: 110,
    events.Entered: 110,
}


def _actors(event: Event) -> Sequence[int]:
    match event:
        case events.Shot(shooter, target):
            return shooter, target
        case events.CombatBegan(fighters):
            return fighters[:1]
        case (
            events.Casualty(model)
            | events.Charged(model)
            | events.Moved(model)
            | events.Entered(model)
            | events.Detonated(model)
            | events.Cast(model)
            | events.Toppled(model)
            | events.Scaled(model)
            | events.Wounded(model)
            | Kindled(model)
            | Doused(model)
            | TentDestroyed(model)
            | WarbandDeployed(model)
            | SuppliesDestroyed(model)
        ):
            return (model,)
    return ()


def scenes(game: Battle, fresh: Sequence[Event]) -> list[Point]:
    """The places where these events happened."""
    ids = [it for event in fresh for it in _actors(event) if it < len(game.models)]
    return [(game.models[it].x, game.models[it].y) for it in ids]


def may_be_great(narrator: Narrator, event: Event) -> bool:
    """Whether it is worth asking `cutscenes` about, which is then imported."""
    if isinstance(event, events.Casualty | events.Entered | events.Left | events.Mounted):
        unit = narrator.unit(event.model)
        return unit.hero or not 0 < unit.radius < 100
    great = (
        events.Breached,
        events.OnceUsed,
        events.Stampeded,
        events.Broken,
        Kindled,
        CityMadeSafe,
        SuppliesDestroyed,
    )
    return isinstance(event, great)


def _at(game: Battle, model: int) -> Point:
    return place(game, game.models[model])[:2]


def _chest(game: Battle, model: int) -> Point:
    x, y = _at(game, model)
    return x, y - height(game.models[model]) // 2


def _pointing(start: Point, end: Point, inside: str) -> Html:
    """`inside` is drawn with its origin at the end, heading east, and `{}` for the distance."""
    turn = degrees(atan2(end[1] - start[1], end[0] - start[0]))
    drawn = inside.format(round(dist(start, end)))
    return Html(f'<g transform="translate({end[0]} {end[1]})rotate({turn:.0f})">{drawn}</g>')


def _routes(game: Battle, shown: Sequence[Event], origins: Mapping[int, Point]) -> Child:
    """Footprints behind those who have moved, and a broad arrow behind each who has charged."""
    ends = {it.model: (it.x, it.y) for it in shown if isinstance(it, events.Moved)}
    chargers = {it.model for it in shown if isinstance(it, events.Charged)}
    paths = {model: (origins[model], end) for model, end in ends.items() if model in origins}
    walks = [it for model, it in paths.items() if model not in chargers]
    rush = '<path class="rush {}" d="M-{{}} 0L-96-24v-24L-30 0-96 48v-24z"/>'
    return [
        bool(walks) and marks.lines(walks, "track"),
        [
            _pointing(*it, rush.format(game.models[model].side))
            for model, it in paths.items()
            if model in chargers and dist(*it) > 110
        ],
    ]


def traces(game: Battle, shown: Sequence[Event], origins: Mapping[int, Point]) -> Child:
    """What stays on the ground until the next decision: routes, the flight of shots, and blood."""
    shots = [[_at(game, it) for it in shot[:2]] for shot in shown if isinstance(shot, events.Shot)]
    hurt = (events.Casualty, events.Wounded, events.MountSlain)
    stains = [_at(game, it.model) for it in shown if isinstance(it, hurt)]
    return [
        _routes(game, shown, origins),
        bool(shots) and marks.lines(shots, "flight"),
        [
            fmt('<path class="stain" transform="translate({} {})scale(.7)" d="{}"/>', *it, _STAR)
            for it in stains
        ],
    ]


_ARROW = (
    '<path class="arrow" style="--far:-{0}px"'
    ' d="M-20 0l-30-13 5 9h-64l-14-11h-16l12 15-12 15h16l14-11h64l-5 9z"/>'
)
_SLASH = '<path class="slash" d="M-46-62Q44-30 30 64 22-14-46-62z"/>'
_STAR = Html(
    "M0-90l16 52 44-30-20 50 54 12-52 18 30 46-50-24-14 58-18-56-48 "
    "26 26-46-56-16 54-16-26-48 46 26z"
)
#: The greatest distance between two bases' middles at which a roll To Wound is drawn as a blow.
_REACH = 420


def _burst(at: Point, size: float, cls: str) -> Html:
    star = fmt('<path class="burst {}" d="{}"/>', cls, _STAR)
    return h("g", star, transform=f"translate({at[0]} {at[1]})scale({size})")


def _fall(game: Battle, loss: events.Casualty) -> Child:
    dead = game.models[loss.model]
    if not dead.radius:
        return _burst((dead.x, dead.y), 2, "dust")
    struck_from = game.models[loss.source].x if loss.source >= 0 else front(game, dead.side)
    body = h(
        "g",
        Html(stamped(dead.kind, dead.mount)),
        cls="fleeing" if loss.cause == "fled" else "dying",
    )
    way = 1 if struck_from >= dead.x else -1
    return h("g", body, transform=f"translate({dead.x} {dead.y})scale({way} 1)")


def _flash(game: Battle, event: Event) -> Child:
    match event:
        case events.Shot(shooter, target) | events.Scattered(shooter, int(target)):
            return _pointing(_chest(game, shooter), _chest(game, target), _ARROW)
        case events.WoundRolled(source, target) if source >= 0 and game.phase != "shoot":
            ends = _chest(game, source), _chest(game, target)
            return dist(*ends) < _REACH and _pointing(*ends, _SLASH)
        case events.CombatBegan(fighters):
            ends = _chest(game, fighters[0]), _chest(game, fighters[-1])
            return _burst(
                ((ends[0][0] + ends[1][0]) // 2, (ends[0][1] + ends[1][1]) // 2), 0.7, "spark"
            )
        case events.Casualty():
            return _fall(game, event)
        case events.Wounded(model) | events.MountSlain(model):
            return _burst(_chest(game, model), 0.8, "blood")
        case events.Trampled(_, model) | events.Toppled(model) | events.Fell(model):
            return _burst(_at(game, model), 1.3, "dust")
        case events.Detonated(x=x, y=y, score=score) if score > 1:
            return _burst((x, y), 4, "blast")
        case events.Breached() if game.setting.culvert:
            return _burst(game.setting.culvert.centre, 12, "blast")
        case events.SpellTookEffect(target=target):
            return _burst(_chest(game, target), 4, "spell")
    return None


def flashes(game: Battle, fresh: Sequence[Event], key: str) -> Child:
    """`key` is new for each position, so that every animation plays once."""
    found: list[Child] = []
    moves = [it for it in fresh if isinstance(it, events.Moved)]
    if len(moves) == 1:
        found.append(marks.above(game, moves[0].model, inches(moves[0].cost), "distance"))
    found += filter(None, (_flash(game, it) for it in fresh[-200:]))
    return bool(found) and h("g.flashes", found, id=f"flashes-{key}")


def clashes(game: Battle) -> Html:
    """Crossed swords between each pair of enemies who are Engaged."""
    spots = []
    for model in game.models:
        for foe in model.foes if model.side == "good" else ():
            (ax, ay, ar), (bx, by, br) = place(game, model), place(game, game.models[foe])
            x, y = (ax * br + bx * ar) // (ar + br), (ay * br + by * ar) // (ar + br)
            # Between north and south, the bases touch just where the nearer figure's face is.
            spots.append((x + 38 * (abs(ax - bx) < 50), y))
    data = Html(polyline(spots[:1] + spots) * bool(spots))
    return fmt(
        '<path id="clashes" d="{}" marker-mid="url(#sbg-clash)" marker-end="url(#sbg-clash)"/>',
        data,
    )


def headline(fresh: Sequence[Event], key: str) -> Child:
    """A new turn's number, lettered across the table for a moment."""
    turns = [it.turn for it in fresh if isinstance(it, events.TurnBegan)]
    return [
        h("p.headline", f"Turn {it}", id=f"headline-{key}", aria_hidden="true") for it in turns[-1:]
    ]
