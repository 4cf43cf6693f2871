"""Attacking and holding walls."""

from hornburg.kernel import choice_id

from ..content import fortress
from ..content.terrain import Point, Shape
from ..rules import carrying, demolition, ladders, queries, steering
from ..rules.answers import spot
from ..rules.field import field_of, in_contact
from ..rules.geometry import along, beside, holds, nearest_on, touches, within
from ..rules.mover import DEEDS, Mover, nearest
from ..rules.scenarios.helms_deep import HORNBURG, on_causeway
from ..rules.script import script
from ..rules.state import ACTED, BOARD, EVIL, GOOD, RAISED, Battle, Model
from .errands import Errand
from .routes import FAR, next_point
from .values import Advice, apart

_CAUSEWAY = (2490, 846)
#: In the outer court, far from the gate.
_REFUGE = (300, 1720)


def _things(game: Battle, kind: str) -> list[Model]:
    return [it for it in game.models if it.kind == kind and it.where == BOARD]


def _gate(game: Battle) -> Shape | None:
    shut = len(game.setting.platforms) > 1 and game.models[0].in_play
    return fortress.GATES["fortress-gate"] if shut else None


def mark_for(game: Battle, charge: Model) -> Shape | None:
    """The culvert or the gate, whichever is nearer and still stands."""
    marks = [it for it in (None if game.breached else game.setting.culvert, _gate(game)) if it]
    return min(marks, key=lambda it: apart(charge, *it.centre), default=None)


def is_placed(game: Battle, charge: Model) -> bool:
    mark = mark_for(game, charge)
    if mark == game.setting.culvert:
        return demolition.at_the_culvert(game, charge)
    return not mark or touches(charge, mark, demolition.BLAST)


def _is_wanted(game: Battle, load: Model) -> bool:
    if load.kind == "siege-ladder":
        return not load.marks & RAISED
    return not is_placed(game, load)


def _destination(game: Battle, load: Model) -> Point:
    mark = mark_for(game, load) if load.kind == "demolition-charge" else None
    if mark:
        return beside(mark, load.x, load.y, 155)
    walls = [beside(it.shape, load.x, load.y, 52) for it in field_of(game).battlements]
    places = ladders.footings(game, *nearest(walls, load.x, load.y), 300)
    standing = [it for it in _things(game, "siege-ladder") if it.marks & RAISED]
    free = [at for at in places if all(apart(it, *at) > 200**2 for it in standing)]
    x, y = (free or [nearest(walls, load.x, load.y)])[0]
    wall = min(field_of(game).battlements, key=lambda it: apart(load, *nearest_on(it.shape, x, y)))
    return beside(wall.shape, x, y, 150)


def carry(plan: Mover) -> Advice | None:
    """Take a charge or a ladder onwards, if it touches one."""
    game, model = plan.game, plan.model
    if model.side != EVIL or model.z or model.prone or plan.move.load >= 0:
        return None
    for load in game.models:
        if load.kind not in carrying.HEAVY or load.where != BOARD or load.marks & ACTED:
            continue
        if not in_contact(game, model, load) or not _is_wanted(game, load) or game.phase != "move":
            continue
        points: tuple[Point, ...] = ((model.x, model.y),)
        if load.kind != "siege-ladder" or not ladders.footings(game, model.x, model.y, 140):
            points = steering.toward(carrying.laden(plan, load), *_destination(game, load)).points
        if points:
            way = (points[-1], *points[:-1])
            choice = choice_id(("carry", model.id, load.id, *map(spot, way)))
            if not queries.why_not(game, choice):
                what = "ladder to the wall" if load.kind == "siege-ladder" else "charge to its mark"
                return Advice(choice, f"It takes the {what}.")
    return None


def at_ladders(plan: Mover) -> Advice | None:
    game, model = plan.game, plan.model
    if model.side == GOOD:
        for answer in DEEDS["push"].offers(plan) if model.z else ():
            if ladders.push_needs(game, model, game.models[answer[2]]) <= 6:
                return Advice(answer, "A ladder that is down brings nobody up.")
        for answer in DEEDS["repel"].offers(plan) if model.z else ():
            return Advice(answer, "A climber fights at a disadvantage.")
        if model.z:
            return None
    elif (
        model.group in ("teams", "ballista")
        and model.where == BOARD
        and _things(game, "demolition-charge")
    ):
        return None
    climbs = DEEDS["climb"].offers(plan)
    if model.where == BOARD and model.side == EVIL:
        # Half-way up a defended ladder is only a place to fall from.
        held = (game.models[it[2]] for it in climbs if ladders.defender(game, game.models[it[2]]))
        risky = [
            it.id
            for it in held
            if not within(model, it, plan.left - ladders.TOP) or game.aboard(it)
        ]
        climbs = [it for it in climbs if script(game).fixed_ladders or it[2] not in risky]
    best = min(
        climbs,
        key=lambda it: apart(model, game.models[it[2]].x, game.models[it[2]].y),
        default=None,
    )
    return Advice(best, "The ladder leads to the top of the wall.") if best else None


def _touch(model: Model, thing: Model, why: str, urgent: bool = True) -> Errand:
    shape = Shape(thing.x, thing.y, thing.x, thing.y, thing.radius)
    return Errand(beside(shape, model.x, model.y, model.radius), why, urgent, shape)


def _attack(game: Battle, model: Model, foe: Model) -> Errand | None:
    if model.group == "ballista" and game.present("assault-ballista"):
        return Errand((model.x, model.y), "The ballista needs its crew.")
    for kind, group in (("demolition-charge", "teams"), ("siege-ladder", "ladders")):
        loads = [it for it in _things(game, kind) if not it.marks & RAISED and not model.z]
        for load in sorted(loads, key=lambda it: apart(model, it.x, it.y))[:1]:
            if kind == "demolition-charge" and not mark_for(game, load):
                continue
            hands = sum(within(it, load, 60) for it in game.on_board(EVIL) if it is not model)
            close = within(model, load, 500)
            if (model.group == group and (close or group == "teams")) or (close and hands < 2):
                return _touch(
                    model,
                    load,
                    "The charge needs hands and a torch."
                    if group == "teams"
                    else "That ladder needs carrying.",
                )
    field, here, gate = field_of(game), (model.x, model.y), _gate(game)
    for charge in _things(game, "demolition-charge") if not model.z else ():
        mark = mark_for(game, charge)
        lit = any("torch" in it.has and within(it, charge, 600) for it in game.on_board(EVIL))
        if mark and lit and touches(charge, mark, 700) and touches(model, mark, 1000):
            x, y = mark.centre
            return Errand(
                along(x, y, model.x - x, model.y - y, 560), "It keeps clear of the blast."
            )
    outside = not model.z and not holds(HORNBURG, *here, 0)
    if len(field.platforms) > 1 and outside and game.turn > script(game).last_turn(game) - 3:
        ours = sorted(game.on_board(EVIL), key=lambda it: apart(it, *_CAUSEWAY))
        if model in ours[:5]:
            return _hold_causeway(model)
    _, walk = next_point(field, here, (foe.x, foe.y))
    if model.z or walk < (3000 if game.breached else 1500):
        return None
    raised = [it for it in _things(game, "siege-ladder") if it.marks & RAISED]
    ways = [(apart(model, it.x, it.y) + 300**2 * len(game.aboard(it)), it.x, it.y) for it in raised]
    if gate and outside:
        ways.append(
            (apart(model, *gate.centre), *beside(gate, *along(*gate.centre, 3, 1, 100), 49))
        )
    if walk < FAR:
        ways.append(((walk // 2) ** 2, foe.x, foe.y))
    if not ways:
        return Errand(
            (max(2600, min(model.x, 2900)), model.y), "It waits under the wall for a way in."
        )
    _, x, y = min(ways)
    at_gate = gate and outside and touches(model, gate, 650)
    return Errand((x, y), "That is the nearest way in.", shape=gate if at_gate else None)


def _hold_causeway(model: Model) -> Errand:
    goal = along(*_CAUSEWAY, 3, 1, (model.id % 4 - 1) * 70)
    return Errand(
        (model.x, model.y) if on_causeway(model) else goal, "The causeway is an objective.", True
    )


def _defend(game: Battle, model: Model, keen: bool) -> Errand | None:
    here = model.x, model.y
    king = game.present("theoden") if model.group == "hornburg" else None
    if king and (keen or not king.fate):
        if model is king:
            return Errand(_REFUGE, "Théoden is an objective while he lives.", True)
        ahead = 400**2 < apart(model, *_REFUGE) < apart(king, *_REFUGE)
        if ahead and not model.z and within(model, king, 60):
            return Errand(_REFUGE, "It clears the King’s way to safety.")
    if model.group == "relief":
        late = game.turn > script(game).last_turn(game) - 4 and not model.unit.hero
        return Errand(_CAUSEWAY, "The causeway is an objective.", vital=True) if late else None
    culvert = game.setting.culvert
    assert culvert
    if len(game.setting.platforms) > 1 and not game.breached and model.z and 2940 < model.y < 4260:
        mined = any(touches(it, culvert, 900) for it in _things(game, "demolition-charge"))
        if mined and (model.unit.hero or not model.unit.weapons):
            goal = (2250, 2850) if model.y < 3600 else (2250, 4350)
            return Errand(goal, "This stretch of the wall is about to be blown up.", True)
    field = field_of(game)
    within_walls = [
        it
        for it in game.on_board(EVIL)
        if it.z or (len(field.platforms) > 1 and (it.x < 2150 or holds(HORNBURG, it.x, it.y, 0)))
    ]
    for it in sorted(within_walls, key=lambda it: apart(model, it.x, it.y))[:1]:
        limit = 900 if model.group == "hornburg" or model.unit.weapons else 2400
        if next_point(field, here, (it.x, it.y))[1] < limit:
            return Errand((it.x, it.y), "The enemy is inside.")
    for ladder in sorted(_things(game, "siege-ladder"), key=lambda it: apart(model, it.x, it.y))[
        :2
    ]:
        if ladder.marks & RAISED and not model.z and model.x > 400 and len(field.platforms) == 1:
            return Errand((ladder.x, ladder.y), "The ladder leads back to the wall.")
        if ladder.marks & RAISED and model.z and within(model, ladder, 900):
            held = ladders.at_the_head(game, ladder)
            if not held or (model in held):
                return Errand(
                    here if held else ladders.head_of(game, ladder), "Each ladder needs a defender."
                )
    return Errand(here, "It holds its post.")


def errand(game: Battle, model: Model, foe: Model, keen: bool) -> Errand | None:
    return _attack(game, model, foe) if model.side == EVIL else _defend(game, model, keen)
