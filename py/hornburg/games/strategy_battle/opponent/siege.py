"""Attacking walls, and the ladders on which both sides fight."""

from hornburg.games.strategy_battle.content.fortress import GREAT_GATE, HORNBURG, POSTERN
from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD
from hornburg.games.strategy_battle.content.terrain import Point, Shape
from hornburg.games.strategy_battle.opponent.errands import flee
from hornburg.games.strategy_battle.opponent.routes import FAR, next_point
from hornburg.games.strategy_battle.opponent.strategy import Errand
from hornburg.games.strategy_battle.opponent.values import apart
from hornburg.games.strategy_battle.rules import queries
from hornburg.games.strategy_battle.rules.core.answers import Act, spot
from hornburg.games.strategy_battle.rules.core.geometry import (
    along,
    bearing,
    beside,
    flat_within,
    holds,
    nearest_on,
    touches,
    within,
)
from hornburg.games.strategy_battle.rules.core.script import script
from hornburg.games.strategy_battle.rules.core.state import ACTED, BOARD, RAISED, Battle, Model
from hornburg.games.strategy_battle.rules.core.traits import (
    EXPLOSIVE,
    HEAVY,
    LADDER,
    SIEGE_ENGINE,
    TORCH,
    Trait,
)
from hornburg.games.strategy_battle.rules.ground import ladders
from hornburg.games.strategy_battle.rules.ground.field import field_of, in_contact
from hornburg.games.strategy_battle.rules.move import moves
from hornburg.games.strategy_battle.rules.move.mover import DEEDS, Mover, nearest
from hornburg.games.strategy_battle.rules.scenarios.siege_of_helms_deep import on_causeway
from hornburg.games.strategy_battle.rules.shoot import ballista
from hornburg.games.strategy_battle.rules.siege import climbing, teams
from hornburg.opponents import Advice

CAUSEWAY = (2490, 846)
#: Beyond the reach of every bow on the walls.
_REAR = (4740, 1100)


def is_fortress(game: Battle) -> bool:
    """Whether it is the whole Siege, and not the Deeping Wall alone."""
    return len(game.setting.platforms) > 1


def things(game: Battle, kind: Trait) -> list[Model]:
    return [it for it in game.bearers(kind) if it.where == BOARD]


def _gate(game: Battle) -> Shape | None:
    return GREAT_GATE if is_fortress(game) and game.models[0].in_play else None


def mark_for(game: Battle, charge: Model) -> Shape | None:
    """The culvert or the gate, whichever is nearer and still stands."""
    marks = [it for it in (None if game.breached else game.setting.culvert, _gate(game)) if it]
    return min(marks, key=lambda it: apart(charge, *it.centre), default=None)


def is_placed(game: Battle, charge: Model) -> bool:
    mark = mark_for(game, charge)
    return not mark or teams.is_placed(game, charge, mark)


def _destination(game: Battle, load: Model) -> Point:
    mark = mark_for(game, load) if EXPLOSIVE in load.has else None
    if mark:
        return beside(mark, load.x, load.y, 155)
    walls = [beside(it.shape, load.x, load.y, 52) for it in field_of(game).battlements]
    places = ladders.footings(game, *nearest(walls, load.x, load.y), 300)
    standing = [it for it in things(game, LADDER) if it.marks & RAISED]
    free = [at for at in places if all(apart(it, *at) > 200**2 for it in standing)]
    x, y = (free or [nearest(walls, load.x, load.y)])[0]
    wall = min(field_of(game).battlements, key=lambda it: apart(load, *nearest_on(it.shape, x, y)))
    return beside(wall.shape, x, y, 146)


def carry(plan: Mover) -> Advice | None:
    """Take a charge or a ladder onwards, if it touches one."""
    game, model = plan.game, plan.model
    if model.side != EVIL or model.z or model.prone or plan.move.load >= 0:
        return None
    for load in game.models:
        if HEAVY not in load.has or load.where != BOARD or load.marks & ACTED:
            continue
        if not in_contact(game, model, load) or load.marks & RAISED or game.phase != "move":
            continue
        mark = mark_for(game, load) if EXPLOSIVE in load.has else None
        if LADDER in load.has and ladders.footings(game, model.x, model.y, 100):
            choice: Act | None = ("carry", model.id, load.id, spot((model.x, model.y)))
        elif mark or LADDER in load.has:
            choice = teams.carry(plan, load, _destination(game, load), mark)
        else:
            continue
        if choice and not queries.why_not(game, choice):
            what = "ladder towards the wall" if LADDER in load.has else "charge towards its mark"
            return Advice(choice, f"It takes the {what}.")
    return None


def bear_torch(plan: Mover) -> Advice | None:
    """Keep touching the charge, once that has moved or is in place."""
    game, model = plan.game, plan.model
    charge = teams.charge_of(game, model) if game.phase == "move" else None
    if not charge or (game.setting.culvert and not mark_for(game, charge)) or moves.is_rooted(plan):
        return None
    route = teams.way_to(plan, charge)
    if route is None:
        return None
    why = "A torch must touch the charge to light it."
    if route.points:
        return Advice(moves.as_answer("move", model, route.points), why)
    return Advice(("stand" if plan.rising else "hold", model.id), why)


def at_ladders(plan: Mover) -> Advice | None:
    game, model = plan.game, plan.model
    if model.side == GOOD:
        for answer in DEEDS["push"].offers(plan) if model.z else ():
            if climbing.push_needs(game, model, game.models[answer[2]]) <= 6:
                return Advice(answer, "A ladder that is down brings nobody up.")
        for answer in DEEDS["repel"].offers(plan) if model.z else ():
            return Advice(answer, "A climber fights at a disadvantage.")
        if model.z:
            return None
    elif model.group in ("teams", "ballista") and model.where == BOARD and things(game, EXPLOSIVE):
        return None
    useful = [it for it in things(game, LADDER) if it.marks & RAISED]
    if model.where == BOARD:
        useful = [it for it in useful if flat_within(model, it, plan.left + 5)]
    if model.where == BOARD and model.side == EVIL and not script(game).fixed_ladders:
        # Half-way up a defended ladder is only a place to fall from.
        useful = [
            it
            for it in useful
            if (within(model, it, plan.left - ladders.TOP) and not game.aboard(it))
            or not ladders.defender(game, it)
        ]
    # Finding the way to a ladder is dear, so it is not tried where none would do.
    climbs = (
        [it for it in DEEDS["climb"].offers(plan) if game.models[it[2]] in useful] if useful else []
    )
    best = min(
        climbs,
        key=lambda it: apart(model, game.models[it[2]].x, game.models[it[2]].y),
        default=None,
    )
    return Advice(best, "The ladder leads to the top of the wall.") if best else None


def touch(model: Model, thing: Model, why: str, urgent: bool = True) -> Errand:
    shape = Shape(thing.x, thing.y, thing.x, thing.y, thing.radius)
    return Errand(beside(shape, model.x, model.y, model.radius), why, urgent, shape)


def wheel(plan: Mover) -> Advice | None:
    """Turning spoils the ballista's aim for a turn, so it waits until its arc is empty."""
    game, model = plan.game, plan.model
    engine = next((it for it in things(game, SIEGE_ENGINE) if it.group == model.group), None)
    if not engine or not DEEDS["wheel"].offers(plan):
        return None
    if any(
        it[0] == "hoist" or not game.models[it[2]].foes for it in ballista.targets(game, engine)
    ):
        return None
    marks = [
        it for it in game.on_board(GOOD) if not it.foes and not within(engine, it, ballista.NEAREST)
    ]
    turned = engine.copy()
    turned.id = engine.id
    for it in sorted(marks, key=lambda it: apart(engine, it.x, it.y))[:8]:
        turned.facing = bearing(it.x - engine.x, it.y - engine.y)
        if turned.facing != engine.facing and not ballista.why_not_at(game, turned, it):
            why = "The ballista has nothing left to shoot at in its arc."
            return Advice(("wheel", model.id, turned.facing), why)
    return None


def _shelter(game: Battle, captain: Model, foe: Model) -> Errand | None:
    """Good has an objective for three of the five Captains, so three stay out of bowshot."""
    alive = [it for it in game.in_play(EVIL) if it.kind == captain.kind]
    if len(alive) < 3 or captain not in sorted(alive, key=lambda it: apart(it, *_REAR))[:3]:
        return None
    why = "While three Captains live, Good cannot slay three."
    if within(captain, foe, 1300) and foe.mount:
        return flee(game, captain, why)
    return Errand((_REAR[0], _REAR[1] + captain.id % 5 * 105), why, True, vital=True)


def _storm(game: Battle, model: Model) -> Errand | None:
    """Behind the breach, a weak door leads into the Hornburg."""
    on_the_way = model.y >= (3000 if model.x > 2100 else 2400) or model.x <= 1600
    if model.z or not game.breached or not on_the_way:
        return None
    if game.models[1].in_play:
        goal = beside(POSTERN, *along(*POSTERN.centre, 1, 3, 100), model.radius)
        near = touches(model, POSTERN, 650)
        return Errand(
            goal,
            "The door behind the breach leads into the Hornburg.",
            shape=POSTERN if near else None,
        )
    if holds(HORNBURG, model.x, model.y, model.radius):
        return None
    return Errand((600, 1700), "The Hornburg goes to whoever has more models in it.")


def errand(game: Battle, model: Model, foe: Model, keen: bool) -> Errand | None:
    guarded = keen and model.kind == "uruk-hai-captain" and is_fortress(game)
    if guarded and (shelter := _shelter(game, model, foe)):
        return shelter
    if model.group == "ballista" and game.present(SIEGE_ENGINE):
        return Errand((model.x, model.y), "The ballista needs its crew.")
    for kind, group in ((EXPLOSIVE, "teams"), (LADDER, "ladders")):
        loads = [it for it in things(game, kind) if not it.marks & RAISED and not model.z]
        for load in sorted(loads, key=lambda it: apart(model, it.x, it.y))[:1]:
            if kind is EXPLOSIVE and not mark_for(game, load):
                continue
            hands = sum(within(it, load, 60) for it in game.on_board(EVIL) if it is not model)
            close = within(model, load, 500)
            if (model.group == group and (close or group == "teams")) or (close and hands < 2):
                return touch(
                    model,
                    load,
                    "The charge needs hands and a torch."
                    if group == "teams"
                    else "That ladder needs carrying.",
                )
    field, here, gate = field_of(game), (model.x, model.y), _gate(game)
    for charge in things(game, EXPLOSIVE) if not model.z else ():
        mark = mark_for(game, charge)
        lit = any(TORCH in it.has and within(it, charge, 600) for it in game.on_board(EVIL))
        if mark and lit and touches(charge, mark, 1300) and touches(model, mark, 1000):
            x, y = mark.centre
            if mark == game.setting.culvert and abs(model.y - y) < 450:
                aside = model.x, y + (560 if model.y > y else -560)
                return Errand(aside, "It keeps clear of the blast, and of the team’s way.", True)
            if touches(charge, mark, 700):
                clear = along(x, y, model.x - x, model.y - y, 560)
                return Errand(clear, "It keeps clear of the blast.")
    outside = not model.z and not holds(HORNBURG, *here, 0)
    if is_fortress(game) and outside and game.turn > script(game).last_turn(game) - 3:
        ours = sorted(game.on_board(EVIL), key=lambda it: apart(it, *CAUSEWAY))
        if model in ours[:5]:
            return _hold_causeway(model, script(game).last_turn(game))
    storming = keen and is_fortress(game) and _storm(game, model)
    if storming:
        return storming
    _, walk = next_point(field, here, (foe.x, foe.y))
    if model.z or walk < (3000 if game.breached else 1500):
        return None
    raised = [it for it in things(game, LADDER) if it.marks & RAISED]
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


def _hold_causeway(model: Model, last: int) -> Errand:
    goal = along(*CAUSEWAY, 3, 1, (model.id % 4 - 1) * 70)
    return Errand(
        (model.x, model.y) if on_causeway(model) else goal,
        "The causeway is an objective.",
        True,
        due=last,
    )
