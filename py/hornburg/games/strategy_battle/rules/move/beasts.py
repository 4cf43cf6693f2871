"""War Beasts: trampling, the howdah, and Stampede."""

from math import isqrt
from typing import Literal

from hornburg.games.strategy_battle.content.terrain import COMPASS
from hornburg.games.strategy_battle.rules.core import events, hooks
from hornburg.games.strategy_battle.rules.core.answers import Answer, heading
from hornburg.games.strategy_battle.rules.core.blows import RIDER
from hornburg.games.strategy_battle.rules.core.dice import courage
from hornburg.games.strategy_battle.rules.core.geometry import INCH, TOUCH, along, grazes, within
from hornburg.games.strategy_battle.rules.core.models import bulk, commander
from hornburg.games.strategy_battle.rules.core.state import (
    ARRIVED,
    BOARD,
    NOBODY,
    OTHER,
    PANICKED,
    STAMPEDED,
    TRANSFIXED,
    Battle,
    Model,
)
from hornburg.games.strategy_battle.rules.core.traits import TRAMPLE, WAR_BEAST
from hornburg.games.strategy_battle.rules.damage import casualties, wounds
from hornburg.games.strategy_battle.rules.ground.field import bases_near, field_of, put
from hornburg.games.strategy_battle.rules.move import walking
from hornburg.games.strategy_battle.rules.move.mover import DEEDS, Deed, Mover
from hornburg.kernel import IllegalChoice, Step, question, step

#: Obstacles up to this height do not slow it.
STRIDE = 200


def lane(
    game: Battle, beast: Model, facing: int, distance: int, margin: int = 0
) -> list[tuple[int, Model]]:
    """The bases in its path, each with how far it goes before touching; `margin` widens enemies."""
    fx, fy = COMPASS[facing]
    found = []
    for it in bases_near(game, beast.x, beast.y, beast.radius + distance + margin, beast):
        px, py = it.x - beast.x, it.y - beast.y
        ahead, aside = (px * fx + py * fy) // 10000, (px * fy - py * fx) // 10000
        keep = beast.radius + it.radius + 3 + margin * (it.side != beast.side)
        if ahead > 0 and abs(aside) < keep:
            at = max(0, ahead - isqrt(keep * keep - aside * aside))
            found += [(at, it)] * (at <= distance)
    return sorted(found, key=lambda it: (it[0], it[1].id))


def open_ground(game: Battle, beast: Model, facing: int, distance: int) -> tuple[int, str]:
    """How far it can go, and whether the `edge`, a `wood` or impassable `terrain` then stops it."""
    field, stop = field_of(game), ""
    for at, change, size in zip(
        (beast.x, beast.y), COMPASS[facing], (field.width, field.depth), strict=True
    ):
        room = (size - beast.radius - at if change > 0 else at - beast.radius) * 10000
        if change and room // abs(change) < distance + 2:
            distance, stop = max(0, room // abs(change) - 2), "edge"
    walls = [it for it in field.solids if it.height > STRIDE] + [
        it for it in field.rough if it.kind == "wood"
    ]
    for it in walls:
        while distance > 0 and grazes(
            it.shape,
            beast.x,
            beast.y,
            *along(beast.x, beast.y, *COMPASS[facing], distance),
            beast.radius,
        ):
            distance, stop = max(0, distance - 10), "wood" if it.kind == "wood" else "terrain"
    return distance, stop


def _is_held(game: Battle, beast: Model) -> bool:
    """Whether those who have charged it are together stronger than it is."""
    return sum(bulk(game, game.models[it]) for it in beast.foes) > beast.unit.strength


def facings(plan: Mover) -> list[int]:
    """The directions in which it can trample."""
    game, beast = plan.game, plan.model
    driver = commander(game, beast)
    if _is_held(game, beast):
        return []
    # It does not pivot for the Trample that a Heroic Combat earns.
    fixed = game.phase == "fight" or (driver and driver.marks & TRANSFIXED)
    able = [beast.facing] if fixed else range(48)
    return [it for it in able if open_ground(game, beast, it, plan.left)[0] >= 10]


def _worth(game: Battle, beast: Model, facing: int, distance: int) -> tuple[int, int]:
    """Enemies trampled less twice the friends; then how squarely it heads for the nearest enemy."""
    distance = open_ground(game, beast, facing, distance)[0]
    met = [it for _, it in lane(game, beast, facing, distance)]
    score = sum(1 if it.side != beast.side else -10 if it.radius > 300 else -2 for it in met)
    x, y = along(beast.x, beast.y, *COMPASS[facing], distance)
    foes = game.on_board(OTHER[beast.side])
    return score, -min(((it.x - x) ** 2 + (it.y - y) ** 2 for it in foes), default=0)


def _listed(game: Battle, beast: Model, able: list[int], distance: int) -> list[int]:
    some = [it for it in able if it % 3 == 0] or able
    return sorted(some, key=lambda it: _worth(game, beast, it, distance), reverse=True)


def _label(game: Battle, facing: int) -> str:
    return f"Trample {heading(*COMPASS[facing])} ({(facing * 15 // 2 + 90) % 360}°)"


def _make(plan: Mover, answer: Answer) -> Step:
    if len(answer) != 3 or answer[2] not in facings(plan):
        raise IllegalChoice(DEEDS["trample"].rule)
    return _trample(answer[2])


DEEDS["trample"] = Deed(
    lambda plan: [
        ("trample", plan.model.id, it)
        for it in _listed(plan.game, plan.model, facings(plan), plan.left)
    ],
    lambda game, answer: _label(game, answer[2]),
    _make,
    "A War Beast tramples in one of 48 directions, unless those who charged it are stronger.",
    needs=TRAMPLE,
    free=True,
)


def _hits(game: Battle, beast: Model, victim: Model) -> list[Step]:
    game.tell(events.Trampled(beast.id, victim.id))
    marks, impacts = wounds.marks_on(game, victim), beast.unit.impacts
    marks.sort(key=lambda it: (it[0] == victim.id, it[1] != RIDER))
    return [wounds.hit(beast.id, *it, 9, "trample") for it in marks for _ in range(impacts)]


@step("sbg.trample")
def _trample(game: Battle, facing: int) -> None:
    """Those who charged it are hit first, and it pivots only if none of them lives."""
    beast, _ = game.moving
    hits = [hit for it in beast.foes for hit in _hits(game, beast, game.models[it])]
    game.then(*hits, _advance(facing))


def _walk(game: Battle, distance: int) -> None:
    beast, _ = game.moving
    if distance > 0:
        put(game, beast, *along(beast.x, beast.y, *COMPASS[beast.facing], distance))
        walking.use(game, distance)
        game.tell(events.Moved(beast.id, beast.x, beast.y, distance))


@step("sbg.advance")
def _advance(game: Battle, facing: int) -> None:
    beast, move = game.moving
    if not beast.in_play or beast.foes:
        return
    beast.facing, gentle = facing, bool(beast.marks & ARRIVED)
    distance, stop = open_ground(game, beast, facing, move.left)
    met = lane(game, beast, facing, distance, INCH * gentle)
    _walk(game, met[0][0] if met else distance)
    crash = [wounds.hit(NOBODY, beast.id, RIDER, 8, "trample")] * 3
    if gentle:
        return
    if met and met[0][1].radius > 300:
        game.tell(events.Collided(beast.id, met[0][1].id))
        game.then(*crash, *[wounds.hit(beast.id, met[0][1].id, RIDER, 8, "trample")] * 3)
    elif met:
        game.then(*_hits(game, beast, met[0][1]), _trampled(met[0][1].id))
    elif beast.marks & STAMPEDED and stop == "terrain":
        game.then(*crash)
    elif beast.marks & STAMPEDED and stop == "edge":
        for it in (*game.aboard(beast), beast):
            it.carrier = NOBODY
            casualties.remove(game, it, NOBODY, "fled")


@step("sbg.trampled")
def _trampled(game: Battle, victim_id: int) -> None:
    """It goes on over the dead. One who lives stops it, and is charged if an enemy."""
    beast, victim = game.moving[0], game.models[victim_id]
    if victim.where != BOARD:
        game.then(_advance(beast.facing))
    elif victim.side != beast.side:
        if not within(beast, victim, TOUCH):
            # Thrown from his horse, he stands where it stood.
            reach = beast.radius + victim.radius + 2
            place = along(beast.x, beast.y, victim.x - beast.x, victim.y - beast.y, reach)
            if not bases_near(game, *place, victim.radius, victim):
                put(game, victim, *place)
        walking.make_contact(game, victim)


@hooks.WOUNDED.own(WAR_BEAST)
def _goaded(game: Battle, beast: Model, source: int, count: int) -> list[Step]:
    return [test_nerve(beast.id)] * count


@step("sbg.test_nerve")
def test_nerve(game: Battle, beast_id: int) -> None:
    """A Courage test for each Wound."""
    beast = game.models[beast_id]
    if beast.in_play and not beast.marks & PANICKED:
        game.then(courage(beast_id, "stampede", _nerve(beast_id)))


@step("sbg.nerve")
def _nerve(game: Battle, beast_id: int, passed: bool = False) -> None:
    if not passed:
        game.models[beast_id].marks |= PANICKED
        game.tell(events.Panicked(beast_id))


@step("sbg.unridden")
def unridden(game: Battle, then: Step, passed: bool = False) -> None:
    """After the test that a beast with nobody aboard takes as it Activates."""
    game.then(then if passed else stampede())


@step("sbg.stampede")
def stampede(game: Battle) -> None:
    beast, _ = game.moving
    beast.marks = beast.marks & ~PANICKED | STAMPEDED
    game.tell(events.Stampeded(beast.id))
    if not _is_held(game, beast):
        game.then(drive(OTHER[beast.side], beast.id))


def _wild_ways(game: Battle, seat: str, beast_id: int) -> list[Answer]:
    """Off the table if it can be done, and else through as many of its friends as may be."""
    beast, left = game.models[beast_id], game.moving[1].left

    def harm(facing: int) -> tuple[bool, int]:
        distance, stop = open_ground(game, beast, facing, left)
        met = [it for _, it in lane(game, beast, facing, distance)]
        ours = sum(it.side == seat for it in met)
        return stop == "edge" and not ours, len(met) - 4 * ours

    return [("trample", beast_id, it) for it in sorted(range(48), key=harm, reverse=True)]


@question(
    "sbg.drive",
    options=_wild_ways,
    prompt=lambda game, seat, beast: f"{game.models[beast].name} stampedes! Choose where it runs.",
    label=lambda game, seat, answer, beast: _label(game, answer[2]),
)
def drive(
    game: Battle, seat: str, answer: tuple[Literal["trample"], int, int], beast_id: int
) -> None:
    game.then(_trample(answer[2]))
