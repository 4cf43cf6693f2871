"""Firing a ballista: scatter, the Piercing Shot, and raising ladders."""

from collections.abc import Iterator
from itertools import islice
from typing import Literal

from hornburg.games.strategy_battle.content.terrain import COMPASS, Point
from hornburg.games.strategy_battle.rules.core import events, forward, hooks
from hornburg.games.strategy_battle.rules.core.answers import (
    PASS,
    Answer,
    Pass,
    heading,
    point_of,
    spot,
)
from hornburg.games.strategy_battle.rules.core.dice import boost, rerolls, roll
from hornburg.games.strategy_battle.rules.core.geometry import (
    INCH,
    along,
    gap,
    grazes,
    inches,
    length,
    to_line2,
    within,
)
from hornburg.games.strategy_battle.rules.core.models import (
    bulk,
    disengage,
    engage,
    is_infantry,
    is_siege_target,
    passenger,
)
from hornburg.games.strategy_battle.rules.core.state import (
    BOARD,
    CHARGED,
    NOBODY,
    OTHER,
    PRONE,
    RAISED,
    SHOT,
    TRANSFIXED,
    TURNED,
    Battle,
    Model,
)
from hornburg.games.strategy_battle.rules.core.sums import Sum
from hornburg.games.strategy_battle.rules.core.traits import BEAST, LADDER, SpecialRule
from hornburg.games.strategy_battle.rules.damage import falls, wounds
from hornburg.games.strategy_battle.rules.ground import ladders
from hornburg.games.strategy_battle.rules.ground.field import (
    bases_near,
    field_of,
    fits,
    overlaps,
    put,
    settle,
    touching,
)
from hornburg.games.strategy_battle.rules.ground.sight import (
    NIGHT_SIGHT,
    Obstruction,
    in_the_way,
    lit,
)
from hornburg.games.strategy_battle.rules.shoot import shots
from hornburg.kernel import D6, Step, question, step

NEAREST, FURTHEST, SCATTER = 1200, 6000, 300

# Every engine fires by these rules.
SpecialRule("accurate", "Accurate", 'Its bolt scatters no more than 3".')
SpecialRule(
    "direct-shot", "Direct Shot", "It has to see its target, and rolls for whatever is in the way."
)
SpecialRule(
    "piercing-shot",
    "Piercing Shot",
    'A model of Strength 5 or less is hurled D6" by the bolt. Those it passes take a Strength 5 '
    "hit, and all are left Prone.",
)
SpecialRule(
    "raise-the-ladders",
    "Raise the Ladders",
    'In place of a bolt, a hit raises a ladder that lies within 6" of the wall. One who touches '
    "the ladder may ride it to the top.",
)


def crew(game: Battle, engine: Model) -> list[Model]:
    """The unengaged friends who touch it, its own crew first."""
    found = [
        it
        for it in touching(game, engine)
        if it.side == engine.side
        and is_infantry(it)
        and BEAST not in it.has
        and not it.foes
        and not it.marks & (PRONE | TRANSFIXED)
    ]
    return sorted(found, key=lambda it: (it.group != engine.group, not it.unit.hero))


def is_held(game: Battle, engine: Model) -> bool:
    return any(it.side != engine.side for it in touching(game, engine))


def why_unable(game: Battle, engine: Model) -> str:
    if engine.marks & SHOT or engine.spent:
        return "It has had its shot." if engine.marks & SHOT else "It cannot fire after moving."
    if is_held(game, engine):
        return "It cannot fire with an enemy touching it."
    return "" if len(crew(game, engine)) >= 2 else "It needs two unengaged crew touching it."


def _tip(engine: Model) -> tuple[int, int, int]:
    return (*along(engine.x, engine.y, *COMPASS[engine.facing], engine.radius), engine.z)


def _why_not_there(engine: Model, x: int, y: int, distance: int) -> str:
    dx, dy = x - engine.x, y - engine.y
    fx, fy = COMPASS[engine.facing]
    if not NEAREST <= distance <= FURTHEST:
        return 'Its range is from 12" to 60".'
    return "" if dx * fx + dy * fy >= 9239 * length(dx, dy) else "That is outside its 45° arc."


def why_not_at(game: Battle, engine: Model, target: Model) -> str:
    reason = _why_not_there(engine, target.x, target.y, gap(engine, target))
    return reason or "It has no line of sight." * (line(game, engine, target) is None)


def line(game: Battle, engine: Model, target: Model) -> list[Obstruction] | None:
    return in_the_way(game, engine, target, _tip(engine))


def obstructions(game: Battle, engine: Model, target: Model) -> list[Obstruction]:
    """What a bolt must pass, and last the friend whom it may hit in a Combat."""
    ahead = line(game, engine, target) or []
    if target.foes:
        friend = min((game.models[it] for it in target.foes), key=lambda it: gap(engine, it))
        ahead = [*(it for it in ahead if it not in (*target.foes, *friend.foes)), friend.id]
    return ahead


def to_hit(game: Battle, engine: Model, target: Model) -> int:
    """The worse of the two who fire it; a stand-in counts as 6+."""
    dark = game.setting.night and gap(engine, target) > NIGHT_SIGHT
    if dark or (target.side != engine.side and lit(game, target)):
        return 6
    firing = crew(game, engine)[:2]
    worst = max(it.unit.shoot if it.group == engine.group else 6 for it in firing)
    return shots.to_be_hit(game, target, min(6, worst + bool(engine.marks & TURNED)))


def _tell_to_hit(game: Battle, engine: Model, target: Model, need: int) -> None:
    firing = crew(game, engine)[:2]
    total = Sum(game, engine, "to-hit", min(it.unit.shoot for it in firing))
    worst = max(it.unit.shoot if it.group == engine.group else 6 for it in firing)
    total.add("poor-crew", worst - total.value)
    total.add("turned", worst < 6 and bool(engine.marks & TURNED))
    for rule in hooks.TO_BE_HIT.about(game, target):
        change = rule(game, target, total.value) - total.value
        total.add(hooks.TO_BE_HIT.owner(game, target, rule).id, change)
    total.add("unseen", need - total.value).tell()


def _veteran(game: Battle, engine: Model) -> int:
    return next(
        (it.id for it in crew(game, engine) if it.unit.hero and it.group == engine.group), NOBODY
    )


def _footings(game: Battle, engine: Model, ladder: Model) -> Iterator[Point]:
    """Where it could raise a ladder, nearest to the ladder first and a base's width apart."""
    found: list[Point] = []
    for x, y in ladders.footings(game, ladder.x, ladder.y, 6 * INCH + ladder.radius):
        far = length(x - engine.x, y - engine.y) - engine.radius
        apart = all(length(x - px, y - py) >= 2 * ladder.radius for px, py in found)
        if apart and not _why_not_there(engine, x, y, far) and fits(game, ladder, x, y):
            found.append((x, y))
            yield x, y


def targets(game: Battle, engine: Model) -> Iterator[Answer]:
    """A `hoist` names the nearest place for its ladder, and `sbg.footing` offers the others."""
    for ladder in game.models:
        if LADDER in ladder.has and ladder.where == BOARD and not ladder.marks & RAISED:
            for place in islice(_footings(game, engine, ladder), 1):
                yield ("hoist", engine.id, ladder.id, spot(place))
    for it in game.models:
        if (
            it.side != engine.side
            and shots.is_target(game, it)
            and not why_not_at(game, engine, it)
        ):
            yield ("shoot", engine.id, it.id, "ballista")


def loose(game: Battle, engine: Model, answer: Answer) -> None:
    if answer[0] == "hoist":
        game.then(choose_footing(engine.side, answer[2], engine.id))
    else:
        need = to_hit(game, engine, game.models[answer[2]])
        game.tell(events.Shot(engine.id, answer[2], "ballista"))
        _tell_to_hit(game, engine, game.models[answer[2]], need)
        _roll_to_hit(game, engine, need, _bolt_hits(engine.id, answer[2], need))


def _roll_to_hit(game: Battle, engine: Model, need: int, then: Step) -> None:
    die = _roll(game, engine, "to-hit", need)
    boost(game, _veteran(game, engine), "to-hit", die, (need,), then)


def _roll(game: Battle, engine: Model, what: str, need: int) -> int:
    die, first = game.roll(D6), None
    if die == 1 and rerolls(game, engine, "engine"):
        first, die = die, game.roll(D6)
    game.tell(events.Rolled(engine.id, what, die, need, first))
    return die


def _footing_label(game: Battle, seat: str, answer: Answer, ladder_id: int, engine: int) -> str:
    ladder, (x, y) = game.models[ladder_id], point_of(answer[1])
    dx, dy = x - ladder.x, y - ladder.y
    return f"Raise it {inches(length(dx, dy))} {heading(dx, dy)}"


@question(
    "sbg.footing",
    options=lambda game, seat, ladder, engine: [
        ("lean", spot(it)) for it in _footings(game, game.models[engine], game.models[ladder])
    ],
    prompt="Where on the wall does the ladder go?",
    label=_footing_label,
    auto=True,
)
def choose_footing(
    game: Battle, seat: str, answer: tuple[Literal["lean"], str], ladder_id: int, engine_id: int
) -> None:
    engine = game.models[engine_id]
    need = to_hit(game, engine, game.models[ladder_id])
    game.tell(events.Shot(engine_id, ladder_id, "hoist"))
    _roll_to_hit(game, engine, need, _hoisted(ladder_id, *point_of(answer[1]), need))


@step("sbg.hoisted")
def _hoisted(game: Battle, ladder_id: int, x: int, y: int, need: int, score: int = 0) -> None:
    if score >= need:
        ladder = game.models[ladder_id]
        hands = crew(game, ladder)
        put(game, ladder, x, y)
        ladder.marks |= RAISED
        game.tell(events.Raised(ladder_id))
        game.then(_ride_up(ladder.side, ladder_id, tuple(it.id for it in hands)))


@question(
    "sbg.ride_ladder",
    options=lambda game, seat, ladder, hands: [*(("ride", it) for it in hands), PASS],
    prompt="Who goes up with the ladder?",
    label=lambda game, seat, answer, *_: (
        "Nobody" if answer == PASS else game.models[answer[1]].name
    ),
    auto=True,
)
def _ride_up(
    game: Battle,
    seat: str,
    answer: tuple[Literal["ride"], int] | Pass,
    ladder_id: int,
    hands: tuple[int, ...],
) -> None:
    if answer[0] == "pass":
        return
    model, ladder = game.models[answer[1]], game.models[ladder_id]
    ladders.mount(game, model, ladder, ladders.TOP)
    game.tell(events.Climbed(model.id, ladder_id, ladders.TOP))
    foe = ladders.defender(game, ladder)
    if foe:
        engage(model, foe)
        model.marks |= CHARGED
        game.tell(events.Charged(model.id, (foe.id,)))
    else:
        game.then(forward.move_freely(model.id))


@step("sbg.bolt_hits")
def _bolt_hits(game: Battle, engine_id: int, target: int, need: int, score: int = 0) -> None:
    engine = game.models[engine_id]
    if score < need:
        return
    if is_siege_target(game.models[target]):
        game.then(_bolt_flies(engine_id, target))
    else:
        die = _roll(game, engine, "scatter", 6)
        boost(game, _veteran(game, engine), "scatter", die, (2, 6), _scattered(engine_id, target))


@step("sbg.scattered")
def _scattered(game: Battle, engine: int, target: int, score: int = 0) -> None:
    if score == 6:
        game.then(_bolt_flies(engine, target))
    else:
        game.then(_scatter(OTHER[game.models[engine].side], engine, target, score == 1))


def strays(game: Battle, seat: str, engine_id: int, target_id: int, wild: bool) -> list[Answer]:
    """The enemy's own first, then a miss, then the least valuable."""
    engine, target = game.models[engine_id], game.models[target_id]
    close = [
        it
        for it in game.models
        if (wild or it.side == seat)
        and not it.unit.thing
        and not is_siege_target(it)
        and shots.is_target(game, it)
        and within(it, target, SCATTER)
        and (it is target or line(game, engine, it) is not None)
    ]
    close.sort(key=lambda it: (it.side == seat, it.unit.hero, it.unit.points))
    found: list[Answer] = [("scatter", it.id) for it in close]
    found[sum(it.side != seat for it in close) : 0] = [("miss",)] * wild
    return found


@question(
    "sbg.scatter",
    options=strays,
    prompt="The enemy’s shot goes off course. Choose what it hits.",
    label=lambda game, seat, answer, *_: (
        "It misses" if len(answer) == 1 else game.models[answer[1]].name
    ),
    auto=True,
)
def _scatter(
    game: Battle,
    seat: str,
    answer: tuple[Literal["scatter"], int] | tuple[Literal["miss"]],
    engine: int,
    target: int,
    wild: bool,
) -> None:
    game.tell(events.Scattered(engine, *answer[1:]))
    if answer[0] == "scatter":
        game.then(_bolt_flies(engine, answer[1]))


@step("sbg.bolt_flies")
def _bolt_flies(game: Battle, engine_id: int, target_id: int) -> None:
    engine, target = game.models[engine_id], game.models[target_id]
    for what in obstructions(game, engine, target):
        if roll(game, engine, "in-the-way", 4) < 4:
            game.tell(events.Blocked(engine_id, what))
            if isinstance(what, str):
                return
            target = game.models[what]
            break
    source = _veteran(game, engine)
    source = engine_id if source == NOBODY else source
    behind = passenger(game, target)
    hits = [
        wounds.hit(source, it.id, part, 9, "bolt")
        for it in (target, behind)
        if it
        for part in wounds.parts(it)
    ]
    thrown = target.where == BOARD and not target.unit.thing and bulk(game, target) <= 5
    after = _pierce(game, engine, target) if thrown else []
    game.then(*hits, *after, falls.knock_down(target.id))


def _flight_ends(
    game: Battle, model: Model, dx: int, dy: int, distance: int
) -> tuple[Point, Model | bool]:
    """Where a hurled model comes down, and the model or terrain, if any, that stopped it."""
    field, end = field_of(game), (model.x, model.y)
    walls = [it for it in field.solids if it.kind != "drop" or not model.z]
    for gone in range(20, distance + 1, 20):
        x, y = along(model.x, model.y, dx, dy, gone)
        inside = (
            model.radius <= x <= field.width - model.radius
            and model.radius <= y <= field.depth - model.radius
        )
        if not inside:
            break
        for it in bases_near(game, x, y, model.radius - 1, model):
            if bulk(game, it) >= 6:
                return end, it
        if any(it.height > model.z and grazes(it.shape, *end, x, y, model.radius) for it in walls):
            return end, True
        end = x, y
    return end, False


def _pierce(game: Battle, engine: Model, model: Model) -> list[Step]:
    """Piercing Shot: it flies D6" straight away, through whoever stands behind."""
    field, die = field_of(game), game.roll(D6)
    (x, y), stop = _flight_ends(game, model, model.x - engine.x, model.y - engine.y, die * INCH)
    game.tell(events.Hurled(model.id, die))
    passed = [
        it
        for it in bases_near(game, model.x, model.y, die * INCH + model.radius, model)
        if not it.unit.thing
        and abs(it.z - model.z) < 130
        and to_line2(it.x, it.y, model.x, model.y, x, y) < (it.radius + model.radius) ** 2
    ]
    steps: list[Step] = []
    for it in passed:
        steps += [wounds.hit(engine.id, it.id, part, 5, "hurl") for part in wounds.parts(it)]
        steps.append(falls.knock_down(it.id))
    for it in [model, stop] if isinstance(stop, Model) else [model] * stop:
        steps += [wounds.hit(engine.id, it.id, part, 6, "hurl") for part in wounds.parts(it)]
    drop = model.z - field.height(x, y)
    if drop > 0:
        return [falls.fall(model.id, drop, x, y), *steps]
    if (x, y) != (model.x, model.y):
        disengage(game, model)
        under = bases_near(game, x, y, model.radius - 1, model)
        if field.has_room(x, y, model.radius) and all(it in passed and not it.foes for it in under):
            put(game, model, x, y)
            game.tell(events.Placed(model.id, x, y))
            for it in passed:
                if overlaps([model], it.x, it.y, it.radius):
                    settle(game, it, it.x, it.y)
        else:
            settle(game, model, x, y)
    return steps
