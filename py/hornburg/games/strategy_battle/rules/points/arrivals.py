"""Warbands that arrive by a roll: the roll, the entry point, and coming on behind the Captain."""

from typing import Literal, NamedTuple

from hornburg.games.strategy_battle.content.terrain import Point, Shape
from hornburg.games.strategy_battle.rules.core import armies, dice, events
from hornburg.games.strategy_battle.rules.core.answers import (
    PASS,
    Answer,
    Pass,
    not_now,
    point_of,
    read,
    spot,
)
from hornburg.games.strategy_battle.rules.core.events import event
from hornburg.games.strategy_battle.rules.core.geometry import inches, length, nearest_on, to_core2
from hornburg.games.strategy_battle.rules.core.notes import Note
from hornburg.games.strategy_battle.rules.core.script import script
from hornburg.games.strategy_battle.rules.core.state import (
    ACTED,
    DUE,
    OTHER,
    WAITING,
    Battle,
    Model,
)
from hornburg.games.strategy_battle.rules.ground.field import free_spot, put
from hornburg.games.strategy_battle.rules.move import entering
from hornburg.games.strategy_battle.rules.points import gateways, warbands, zones
from hornburg.kernel import D6, IllegalChoice, Step, question, step

#: About the Captain of a warband for which there was no room. Its next roll is at +1.
CROWDED_OUT = Note("crowded-out", "game")
#: The entry point that is in use, and about the model that must come on at that very point.
ENTRY_X, ENTRY_Y, LEADS_IN = (Note(it, "turn") for it in ("entry-x", "entry-y", "leads-in"))

_UPRIGHT, _ACROSS = ("north", "south"), ("east", "west")
#: By the score, whether the owner picks the point, and on which edges.
MAELSTROM = {
    2: (False, _UPRIGHT),
    3: (False, _ACROSS),
    4: (True, _UPRIGHT),
    5: (True, _ACROSS),
    6: (True, (*_UPRIGHT, *_ACROSS)),
}


@event("arrival-rolled")
class ArrivalRolled(NamedTuple):
    """`need` is 0 in Maelstrom of Battle."""

    captain: int
    die: int
    bonus: int
    need: int


@event("arrival-changed")
class ArrivalChanged(NamedTuple):
    """By a special rule. `was` is 0 where the result is picked with no roll."""

    captain: int
    was: int
    now: int


@event("delayed")
class Delayed(NamedTuple):
    captain: int
    crowded: bool


@event("entry-picked")
class EntryPicked(NamedTuple):
    side: str
    captain: int
    edge: str
    x: int
    y: int


def need(game: Battle) -> int:
    """The score on which a warband arrives."""
    return 2 if script(game).maelstrom else max(1, 5 - game.turn)


def outcome(game: Battle, score: int) -> str:
    if score < need(game):
        return "it does not arrive"
    if not script(game).maelstrom:
        return "it arrives"
    own, edges = MAELSTROM[score]
    where = "any edge" if len(edges) > 2 else " or ".join(edges)
    return f"{'you pick' if own else 'the enemy picks'}, {where}"


# The roll


def _unrolled(game: Battle, seat: str, rolled: tuple[int, ...]) -> list[Answer]:
    """First comes one who can change rolls, since on the table he can change the others'."""
    left = [it for it in warbands.absent(game, seat) if it.id not in rolled]
    left.sort(key=lambda it: not armies.shifts_arrival(game, it))
    return [("next", it.id) for it in left]


@question(
    "sbg.next_warband",
    options=_unrolled,
    prompt="Which warband rolls to arrive next?",
    label=lambda game, seat, answer, rolled: game.models[answer[1]].name,
    auto=True,
)
def roll_in_turn(
    game: Battle, seat: str, answer: tuple[Literal["next"], int], rolled: tuple[int, ...]
) -> None:
    captain = game.models[answer[1]]
    game.then(roll_in_turn(seat, (*rolled, captain.id)))
    bonus = CROWDED_OUT.get(game, captain.id)
    CROWDED_OUT.set(game, 0, captain.id)
    if need(game) == 1:
        game.then(_result(captain.id, False, 6))
    elif script(game).maelstrom and armies.picks_arrival(game, captain):
        game.then(pick_result(seat, captain.id))
    else:
        die = game.roll(D6)
        game.tell(ArrivalRolled(captain.id, die, bonus, need(game) * (not script(game).maelstrom)))
        shifts = armies.shifts_arrival(game, captain)
        game.then(alter_roll(seat, captain.id, min(6, die + bonus), shifts))


@question(
    "sbg.pick_arrival",
    options=lambda game, seat, captain: [("result", it) for it in D6[::-1]],
    prompt=lambda game, seat, captain: (
        f"{game.models[captain].name} picks his warband’s result instead of rolling."
    ),
    label=lambda game, seat, answer, captain: f"{answer[1]}: {outcome(game, answer[1])}",
)
def pick_result(
    game: Battle, seat: str, answer: tuple[Literal["result"], int], captain: int
) -> None:
    game.tell(ArrivalChanged(captain, 0, answer[1]))
    game.then(_result(captain, False, answer[1]))


def _alterations(game: Battle, seat: str, captain: int, score: int, shifts: bool) -> list[Answer]:
    """Those that lead to another outcome. A free step up is also worth it if Might then does."""
    might, now = dice.store(game, game.models[captain], "might"), outcome(game, score)
    lifts: list[Answer] = [
        ("might", it - score)
        for it in range(score + 1, min(6, score + might) + 1)
        if outcome(game, it) != outcome(game, it - 1)
    ]
    up = shifts and score < 6 and outcome(game, min(6, score + 1 + might)) != now
    down = shifts and score > 1 and outcome(game, score - 1) != now
    return [*[("shift", score + 1)] * up, PASS, *lifts, *[("shift", score - 1)] * down]


def _alteration_label(
    game: Battle, seat: str, answer: Answer, captain: int, score: int, shifts: bool
) -> str:
    if answer == PASS:
        return f"Keep the {score}"
    if answer[0] == "shift":
        return f"Make it {answer[1]} for free: {outcome(game, answer[1])}"
    return f"{answer[1]} Might for a {score + answer[1]}: {outcome(game, score + answer[1])}"


@question(
    "sbg.arrival_roll",
    options=_alterations,
    prompt=lambda game, seat, captain, score, shifts: (
        f"{game.models[captain].name}’s warband has a {score} to arrive: {outcome(game, score)}."
    ),
    label=_alteration_label,
    auto=True,
)
def alter_roll(
    game: Battle,
    seat: str,
    answer: tuple[Literal["might", "shift"], int] | Pass,
    captain: int,
    score: int,
    shifts: bool,
) -> None:
    if answer[0] == "pass":
        game.then(_result(captain, False, score))
    elif answer[0] == "shift":
        game.tell(ArrivalChanged(captain, score, answer[1]))
        game.then(alter_roll(seat, captain, answer[1], False))
    else:
        dice.lift(game, game.models[captain], score, answer[1], _result(captain, False))


@step("sbg.arrival")
def _result(game: Battle, captain_id: int, alone: bool, score: int = 0) -> None:
    captain = game.models[captain_id]
    if score < need(game):
        game.tell(Delayed(captain_id, False))
        return
    own, edges = (
        MAELSTROM[score] if script(game).maelstrom else (True, (zones.edge_of(game, captain.side),))
    )
    if gateways.points(game, newcomers(game, captain, alone), edges):
        game.then(
            pick_point(captain.side if own else OTHER[captain.side], captain_id, edges, alone)
        )
    else:
        CROWDED_OUT.set(game, int(not alone), captain_id)
        game.tell(Delayed(captain_id, True))


def alone(model: Model) -> Step:
    """Bring a model on as a warband by itself, as if it had rolled a 6."""
    return _result(model.id, True, 6)


# The entry point


def newcomers(game: Battle, captain: Model, alone: bool) -> list[Model]:
    return (
        [captain]
        if alone
        else [it for it in warbands.band_of(game, captain) if it.where == WAITING]
    )


def _points(
    game: Battle, seat: str, captain_id: int, edges: tuple[str, ...], alone: bool
) -> list[Answer]:
    """The owner's come nearest to his friends and the centre first, and the opponent's furthest."""
    captain = game.models[captain_id]
    anchors = [zones.centre(game), *((it.x, it.y) for it in game.on_board(captain.side)[:1])]
    found = gateways.points(game, newcomers(game, captain, alone), edges)
    found.sort(
        key=lambda at: sum(length(at[0] - x, at[1] - y) for x, y in anchors),
        reverse=seat != captain.side,
    )
    return [("point", spot(it)) for it in found]


def _accept_point(
    game: Battle, seat: str, choice: str, captain: int, edges: tuple[str, ...], alone: bool
) -> Answer:
    """`point:X,Y` takes the place on the nearest edge that is nearest."""
    answer = read(choice)
    if answer[0] != "point" or len(answer) != 2:
        raise not_now(answer)
    at = point_of(answer[1])
    edge = min(edges, key=lambda it: to_core2(gateways.allowed(game, it), *at))
    if to_core2(gateways.allowed(game, edge), *at) > gateways.FROM_CORNER**2:
        raise IllegalChoice(f'The point is on the {" or ".join(edges)} edge, 6" from any corner.')
    point = nearest_on(gateways.allowed(game, edge), *at)
    if not gateways.lets_on(game, newcomers(game, game.models[captain], alone), point):
        raise IllegalChoice("The point must let the whole warband on.")
    return "point", spot(point)


def _point_prompt(
    game: Battle, seat: str, captain: int, edges: tuple[str, ...], alone: bool
) -> str:
    model = game.models[captain]
    who = model.name + "’s warband" * (not alone)
    where = "any edge" if len(edges) > 2 else f"the {' or '.join(edges)} edge"
    enemy = "You pick for the enemy. " * (model.side != seat)
    return f"{enemy}Choose where {who} comes on: {where}."


def _point_label(game: Battle, seat: str, answer: Answer, *_: object) -> str:
    at = point_of(answer[1])
    edge = gateways.edge_at(game, at)
    end = "west" if edge in _UPRIGHT else "north"
    return f"{edge.title()} edge, {inches(zones.measured_by(game, edge, at)[0])} from the {end}"


@question(
    "sbg.entry_point",
    options=_points,
    prompt=_point_prompt,
    label=_point_label,
    accept=_accept_point,
)
def pick_point(
    game: Battle,
    seat: str,
    answer: tuple[Literal["point"], str],
    captain_id: int,
    edges: tuple[str, ...],
    alone: bool,
) -> None:
    captain, (x, y) = game.models[captain_id], point_of(answer[1])
    lead = newcomers(game, captain, alone)[0]
    game.tell(EntryPicked(seat, captain_id, gateways.edge_at(game, (x, y)), x, y))
    ENTRY_X.set(game, x)
    ENTRY_Y.set(game, y)
    LEADS_IN.set(game, about=lead.id)
    lead.marks |= DUE
    rest = _follow(captain_id), _close_up(captain_id), armies.arrived(captain_id, x, y)
    game.then(entering.arrivals(captain.side), *(() if alone else rest))


def entry_point(game: Battle) -> Point:
    return ENTRY_X.get(game), ENTRY_Y.get(game)


def entry(game: Battle, model: Model) -> Shape:
    """The Captain comes on at the very point, and each follower within 3" of it."""
    spread = 0 if LEADS_IN.get(game, model.id) else gateways.SPREAD
    return gateways.gateway(game, entry_point(game), spread)


# Coming on


def _followers(game: Battle, captain: Model) -> list[Model]:
    band = (it for it in game.models if it.group == captain.group and it.carrier < 0)
    return [it for it in band if it.where == WAITING and not armies.is_planted(game, it)]


@step("sbg.follow_on")
def _follow(game: Battle, captain: int) -> None:
    for model in _followers(game, game.models[captain]):
        model.marks |= DUE * (not model.unit.thing)
    game.then(entering.arrivals(game.models[captain].side))


@step("sbg.close_up")
def _close_up(game: Battle, captain: int) -> None:
    """Ruling: one whose friends have filled the way takes the nearest free place.

    A Heavy Object is carried on, and set down by one of its team.
    """
    point, last = entry_point(game), _followers(game, game.models[captain])
    for model in sorted(last, key=lambda it: it.unit.thing):
        if model.unit.thing:
            _set_down(game, model, point)
            continue
        at, _ = next(gateways.standing_room(game, model, point), (None, None))
        entering.bring_on(game, model, *(at or free_spot(game, model, *point)))
    entering.halt(game, [it for it in last if not it.unit.thing])


def _set_down(game: Battle, thing: Model, point: Point) -> None:
    team = [it for it in game.on_board(thing.side) if it.group == thing.group and not it.unit.hero]
    bearer = min(team, key=lambda it: (abs(it.id - thing.id), it.id), default=None)
    put(game, thing, *free_spot(game, thing, *((bearer.x, bearer.y) if bearer else point)))
    thing.marks |= ACTED
    game.tell(events.Placed(thing.id, thing.x, thing.y))
