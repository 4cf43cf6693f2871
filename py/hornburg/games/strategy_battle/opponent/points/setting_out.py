"""Markers, edges, warbands and arrivals. Normal takes each as the rules first offer it."""

from collections.abc import Sequence

from hornburg.games.strategy_battle.content.terrain import Point
from hornburg.games.strategy_battle.opponent.values import apart, impetus, power
from hornburg.games.strategy_battle.rules import queries
from hornburg.games.strategy_battle.rules.core.answers import PASS, Answer, point_of, spot
from hornburg.games.strategy_battle.rules.core.geometry import length, near, ring, span
from hornburg.games.strategy_battle.rules.core.models import move_value
from hornburg.games.strategy_battle.rules.core.script import script
from hornburg.games.strategy_battle.rules.core.state import OTHER, Battle, Model
from hornburg.games.strategy_battle.rules.ground.field import field_of
from hornburg.games.strategy_battle.rules.points import (
    arrivals,
    formation,
    markers,
    warbands,
    zones,
)
from hornburg.opponents import Advice, Thinking

#: Where a zone reaches the middle of the table, the army forms up this far short of it.
_STAND_OFF = 550
#: Warbands that arrive this near each other will be fighting in the next turn.
_AT_HAND = 1300
#: The least score, in Maelstrom of Battle, on which a warband picks its own entry point.
_OWN_PICK = 4


def _pace(game: Battle, side: str) -> int:
    army = game.army(side)
    return sum(map(move_value, army)) // max(1, len(army))


def _might_of(models: Sequence[Model]) -> int:
    return sum(power(it) + impetus(it) // 2 for it in models if not it.unit.thing)


def marker(game: Battle, thinking: Thinking) -> Advice | None:
    if thinking.level != "strong":
        return None
    middle, listed = zones.centre(game), [point_of(it[1]) for it in game.answers()]
    if _pace(game, thinking.seat) > _pace(game, OTHER[thinking.seat]) + 100:
        at = max(listed, key=lambda it: length(it[0] - middle[0], it[1] - middle[1]))
        return Advice(("marker", spot(at)), "The faster army wants the markers far apart.")
    close = [
        it for it in ring(*middle, markers.APART + 10, 6) if not markers.why_not_here(game, *it)
    ]
    at = thinking.chance.pick(close) if close else listed[0]
    return Advice(("marker", spot(at)), "An army that is no faster wants the markers close.")


def _clutter(game: Battle, at: Point, reach: int) -> int:
    """The pieces near a place that would break up the ranks or slow them."""
    field = field_of(game)
    return sum(near(it.shape, *at, reach) for it in (*field.obstacles, *field.rough, *field.water))


def edge(game: Battle, thinking: Thinking) -> Advice | None:
    if thinking.level != "strong":
        return None

    def held(name: str) -> int:
        half = zones.extent(game, name)[1] // 2
        return sum(
            max(-300, min(300, half - zones.measured_by(game, name, it)[1])) for it in game.markers
        )

    def clutter(name: str) -> int:
        along, across = zones.extent(game, name)
        places = (zones.point_by(game, name, along // 2, across * it // 8) for it in (2, 3))
        return sum(_clutter(game, it, 600) for it in places)

    names = [it[1] for it in game.answers()]
    best = max(names, key=lambda it: held(it) - 40 * clutter(it))
    if held(best) > 100:
        return Advice(("edge", best), "More of the markers lie on that side.")
    return Advice(("edge", best), "From there the army has the clearest ground to advance over.")


def _half_width(band: list[Model]) -> int:
    slots = formation.slots(band)
    return max(abs(slots[it.id][0]) + it.radius for it in band)


def warband(game: Battle, thinking: Thinking) -> Advice | None:
    """The General takes the centre, and the rest form one line on him."""
    side, captains = thinking.seat, [game.models[it[1]] for it in game.answers()]
    if thinking.level != "strong":
        return None
    captain = max(captains, key=lambda it: (it is game.general(side), power(it)))
    band, name = warbands.band_of(game, captain), zones.edge_of(game, side)
    along, across = zones.extent(game, name)
    if warbands.has_engine(game, captain):
        posts = [it for it in game.answers() if it[1] == captain.id]
        best = min(posts, key=lambda it: _screens(game, point_of(it[2])))
        return Advice(best, "From there the engine has the clearest view of the field.")
    out = min(zones.depth_from(game, name), across // 2 - _STAND_OFF) - band[0].radius
    half = _half_width(band)

    def asides(models: list[Model]) -> list[int]:
        return [zones.measured_by(game, name, (it.x, it.y))[0] for it in models]

    def clutter(aside: int) -> int:
        places = (zones.point_by(game, name, aside, out + it) for it in (0, 500))
        return sum(_clutter(game, it, half * 2 // 3) for it in places)

    line = asides([it for it in game.on_board(side) if not warbands.has_engine(game, it)])
    enemy = asides(game.on_board(OTHER[side]))
    aim = (along // 2 + sum(enemy) // len(enemy)) // 2 if enemy else along // 2
    places = [aim + it for it in range(-600, 601, 200)]
    why = "It takes open ground in the centre, and the army will form on it."
    if line:
        places = [min(line) - half - 85, max(line) + half + 85]
        why = "It forms one line with the rest, so that no warband fights alone."
    places = [it for it in places if half <= it <= along - half]
    if not places:
        places, out, why = [aim], max(100, out - 450), "The line is full, so it forms up behind."
    aside = min(places, key=lambda it: abs(it - aim) + 250 * clutter(it))
    choice = "band", captain.id, spot(zones.point_by(game, name, aside, out))
    return None if queries.why_not(game, choice) else Advice(choice, why)


def _screens(game: Battle, at: Point) -> int:
    middle, field = zones.centre(game), field_of(game)
    return sum(field.parting(*at, *it) is not None for it in (middle, *ring(*middle, 900, 6)))


def arrival_roll(game: Battle, thinking: Thinking) -> Advice:
    _, _, captain, score, _ = game.asking
    assert isinstance(captain, int) and isinstance(score, int)
    first, band = game.answers()[0], warbands.band_of(game, game.models[captain])
    if first[0] == "shift":
        return Advice(first, "The higher result is the better, and costs nothing.")
    maelstrom = script(game).maelstrom
    lift = "might", _OWN_PICK - score if maelstrom else 1
    if thinking.level == "strong" and lift in game.answers() and len(band) >= 5 * lift[1]:
        if maelstrom and score > 1:
            return Advice(lift, "Might keeps the enemy from choosing where it comes on.")
        if not maelstrom and len(band) >= 8 and game.turn > 1 and game.on_board(thinking.seat):
            return Advice(lift, "The rest of the army should not have to wait for it.")
    return Advice(PASS, "Might is better kept for the fighting.")


def _is_wet(game: Battle, at: Point) -> bool:
    """Whether some of a warband that came on there would have to swim."""
    return any(near(it.shape, *at, 450) for it in field_of(game).water)


def _merits(game: Battle, band: list[Model], at: Point) -> dict[str, int]:
    """What an entry point is worth to a warband, by reason, in hundredths of an inch."""
    side, (x, y) = band[0].side, zones.centre(game)
    friends, foes = game.on_board(side), game.on_board(OTHER[side])
    near_friends, near_foes = (
        _might_of([it for it in models if apart(it, *at) < _AT_HAND**2])
        for models in (friends, foes)
    )
    odds = _might_of(band) + near_friends - near_foes * 3 // 2
    ways = sorted(length(it.x - at[0], it.y - at[1]) for it in friends)
    pace = 2 + 2 * sum(bool(it.mount) for it in band) // len(band)
    slow = (span(it.shape, *at, x, y, 150) for it in field_of(game).rough)
    # Only what lies near the edge cannot be gone round.
    mired = sum(min(900, last) - min(900, first) for first, last in filter(None, slow))
    way = length(at[0] - x, at[1] - y) + (pace - 1) * mired + 2000 * _is_wet(game, at)
    return {
        "centre": -way - 120 * _clutter(game, at, 450),
        "friends": -max(700, ways[len(ways) // 2]) // 2 if ways else 0,
        "foes": min(300, 8 * odds) if near_foes else 0,
    }


_ENTRIES = {
    "centre": ("From there it has the best way to the middle.", "From there it has far to come."),
    "friends": ("It comes on near its friends.", "There it is far from its friends."),
    "foes": ("There the enemy cannot overwhelm it.", "There we can fall on it as it arrives."),
}


def entry_point(game: Battle, thinking: Thinking) -> Advice:
    _, _, captain, _, alone = game.asking
    assert isinstance(captain, int)
    band = arrivals.newcomers(game, game.models[captain], bool(alone))
    is_theirs = band[0].side != thinking.seat
    if thinking.level != "strong":
        first = min(game.answers(), key=lambda it: not is_theirs and _is_wet(game, point_of(it[1])))
        return Advice(first, _ENTRIES["centre"][is_theirs])
    sign = -1 if is_theirs else 1
    merits: dict[Answer, dict[str, int]] = {
        it: _merits(game, band, point_of(it[1])) for it in game.answers()
    }
    best = max(merits, key=lambda it: sign * sum(merits[it].values()))
    reason = max(
        _ENTRIES, key=lambda it: sign * sum(merits[best][it] - each[it] for each in merits.values())
    )
    return Advice(best, _ENTRIES[reason][is_theirs])
