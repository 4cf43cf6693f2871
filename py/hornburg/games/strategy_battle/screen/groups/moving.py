"""Group orders of the Move Phase: keep formation, gather at a landmark, charge, and come on."""

from collections.abc import Collection, Sequence
from math import hypot

from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD
from hornburg.games.strategy_battle.content.terrain import Point, Shape
from hornburg.games.strategy_battle.rules import queries
from hornburg.games.strategy_battle.rules.core.answers import Act, detail, spot
from hornburg.games.strategy_battle.rules.core.geometry import (
    along,
    beside,
    flat_within,
    gap,
    ring,
    within,
)
from hornburg.games.strategy_battle.rules.core.models import is_infantry, move_value
from hornburg.games.strategy_battle.rules.core.script import script
from hornburg.games.strategy_battle.rules.core.state import (
    ACTED,
    BOARD,
    MARCHING,
    NOBODY,
    OTHER,
    RAISED,
    WAITING,
    Battle,
    Model,
)
from hornburg.games.strategy_battle.rules.core.traits import (
    EXPLOSIVE,
    HEAVY,
    LADDER,
    PIKE,
    THROWING_SPEARS,
    TORCH,
)
from hornburg.games.strategy_battle.rules.fight import combat
from hornburg.games.strategy_battle.rules.ground import ladders
from hornburg.games.strategy_battle.rules.ground.field import field_of, touching
from hornburg.games.strategy_battle.rules.ground.paths import Route
from hornburg.games.strategy_battle.rules.move import activation, moves, steering
from hornburg.games.strategy_battle.rules.move.mover import DEEDS, Mover, mover
from hornburg.games.strategy_battle.rules.points import zones
from hornburg.games.strategy_battle.rules.siege import carrying, demolition, teams
from hornburg.games.strategy_battle.screen.groups.bands import distance, middle, nearest_foe
from hornburg.games.strategy_battle.screen.groups.order import Order
from hornburg.kernel import IllegalChoice, Json

_LADDER = 102


def _as_choice(plan: Mover, route: Route | None) -> Act | None:
    if route is None:
        return None
    return moves.brief(plan, route) if route.points else ("hold", plan.model.id)


def touch(game: Battle, model: Model, shape: Shape) -> Act | None:
    """The move into base contact with a house, a tent or a gate, or else towards it."""
    plan = mover(game, model.id)
    choice = None if moves.is_rooted(plan) else _as_choice(plan, plan.approach(shape))
    if choice and not queries.why_not(game, choice):
        return choice
    return queries.toward(game, model.id, *beside(shape, model.x, model.y, model.radius))


def support(game: Battle, model: Model, front: Model) -> Act | None:
    """The move that puts a spear in contact with a friend, as nearly behind him as may be."""
    plan = mover(game, model.id)
    if moves.is_rooted(plan) or not flat_within(model, front, plan.left):
        return None
    foe = nearest_foe(game, model.side, (front.x, front.y)) or model
    places = ring(front.x, front.y, front.radius + model.radius + 2, 3)
    places.sort(key=lambda it: -distance(foe, it))
    for at in [it for it in places[:9] if plan.survey.rests(*it)][:4]:
        try:
            route = plan.route_to(*at)
        except IllegalChoice:
            continue
        if not plan.survey.hazards(route.points) and not field_of(game).parting(
            *at, front.x, front.y
        ):
            return _as_choice(plan, route)
    return None


def _has_loads(game: Battle) -> bool:
    return HEAVY in game.roster.in_force


def load_of(game: Battle, model: Model) -> Model | None:
    """The ladder or charge that this model stands ready to carry."""
    if not _has_loads(game) or model.where != BOARD or not is_infantry(model):
        return None
    loads = (it for it in touching(game, model) if HEAVY in it.has)
    return next(
        (it for it in loads if it.side == model.side and not it.marks & (RAISED | ACTED)), None
    )


def carry(
    game: Battle,
    model: Model,
    load: Model,
    to: Point,
    among: Collection[int],
    mark: Shape | None = None,
) -> Act | None:
    """A ladder goes straight until it meets a wall. A charge finds its way, and keeps its torch."""
    plan = mover(game, model.id)
    dx, dy = to[0] - model.x, to[1] - model.y
    wall = LADDER in load.has and field_of(game).parting(model.x, model.y, *to)
    partner = next((it.id for it in carrying.partners(plan, load) if it.id in among), NOBODY)
    end = wall and carrying.laden(plan, load, partner).survey.ray(model.x, model.y, dx, dy, 4800)
    if end and distance(model, end) > _LADDER:
        # He stops short, so that it stands before him with both its sides free for climbers.
        end = along(*end, -dx, -dy, _LADDER)
    choice = teams.carry(plan, load, end or to, mark, among)
    return None if choice is None or queries.why_not(game, choice) else choice


def _tethered(game: Battle, model: Model, to: Point) -> Point:
    """The place nearest to a goal that the call of a Hero who has moved allows."""
    for hero, reach in model.leaders:
        leader = game.models[hero]
        most = reach + leader.radius + model.radius - 4
        if leader.in_play and distance(leader, to) > most:
            to = along(leader.x, leader.y, to[0] - leader.x, to[1] - leader.y, most)
    return to


def deed(game: Battle, model: Model, *verbs: str) -> Act | None:
    """The first of these deeds that is open, on whatever is nearest."""
    plan = mover(game, model.id)
    for verb in verbs if not plan.duty[0] and not plan.move.stopped else ():
        found = DEEDS[verb].offers(plan)
        if found:
            return min(found, key=lambda it: gap(model, game.models[it[2]]))
    return None


def _towards_a_ladder(game: Battle, model: Model) -> Act | None:
    raised = [it for it in game.models if ladders.is_raised(it) and it.side == model.side]
    ladder = min(raised, key=lambda it: gap(model, it) + 60 * len(game.aboard(it)), default=None)
    if not ladder or gap(model, ladder) > 1200:
        return None
    return queries.toward(game, model.id, ladder.x, ladder.y)


def advance(game: Battle, model: Model, to: Point, among: Collection[int] = ()) -> Act | None:
    """Towards a point by whatever means: up a ladder, on its feet, or with a load.

    Only a member of a group takes up a load, and only with the help of another.
    """
    load = load_of(game, model) if among and not game.active else None
    if load and EXPLOSIVE in load.has and demolition.at_the_culvert(game, load):
        load = None  # Those who are sent away from a charge that is laid leave it there.
    choice = carry(game, model, load, to, among) if load else None
    if choice:
        return choice
    field = field_of(game)
    walled = model.side == EVIL and (field.height(*to) > model.z or model.where != BOARD)
    if game.setting.culvert and walled:
        choice = deed(game, model, "climb") or _towards_a_ladder(game, model)
        end = (
            None
            if choice
            else mover(game, model.id).survey.ray(
                model.x, model.y, to[0] - model.x, to[1] - model.y, 4800
            )
        )
        return choice or queries.toward(game, model.id, *(end or to))
    edge = script(game).exit_edge(game, model)
    beyond = edge and not among and zones.measured_by(game, edge, to)[1] < model.radius
    if beyond and mover(game, model.id).way_out():
        return ("exit", model.id)
    return queries.toward(game, model.id, *_tethered(game, model, to))


class Manoeuvre(Order):
    """`act` gives a model's move, whether it is about to Activate or has just come on."""

    #: Whether a Hero with a Heroic March goes first, so that the others may hear his call.
    led = True

    def __init__(self, game: Battle, ids: Sequence[int], goal: Point) -> None:
        super().__init__(game, ids)
        self.goal = goal
        self._moving: set[int] = set()
        self._carried: set[int] = set()
        if self.led:
            self.waiting.sort(key=lambda it: (it, "march") not in game.heroics)

    def act(self, game: Battle, model: Model) -> Act | None:
        raise NotImplementedError

    def entrance(self, game: Battle, model: Model) -> Point:
        return self.goal

    def begin(self, game: Battle, model: Model) -> Act | None:
        if model.where == WAITING:
            return ("enter", model.id, spot(self.entrance(game, model)))
        if game.asking[0] != activation.activate.name or activation.why_idle(game, model):
            return None
        if self.led and (model.id, "march") in game.heroics:
            # How far he goes depends on who answers his call.
            return ("activate", model.id)
        charge = self._followed(game, model)
        return _to_the_charge(game, model, charge) if charge else self.act(game, model)

    def _followed(self, game: Battle, torch: Model) -> Model | None:
        """The charge that a torch-bearer must now go to: one that this order has moved."""
        charge = teams.charge_of(game, torch) if _has_loads(game) else None
        return charge if charge and charge.id in self._carried else None

    def next(self, game: Battle, standing: Json) -> Act | str | None:
        # A torch follows its charge at once, before another can stand in his way.
        if self._carried:
            self.waiting.sort(key=lambda it: not self._followed(game, game.models[it]))
        choice = super().next(game, standing)
        if isinstance(choice, tuple) and choice[0] == "carry":
            self._carried.add(detail(choice))
        return choice

    def go_on(self, game: Battle, model: Model) -> Act | None:
        """Each model gets one more move: after it enters, climbs, or kills with a throw."""
        again = model.id in self._moving
        self._moving.add(model.id)
        choices = (None if again else self.act(game, model), ("hold", model.id))
        return next((it for it in choices if it and not queries.why_not(game, it)), None)


def _to_the_charge(game: Battle, torch: Model, charge: Model) -> Act | None:
    plan = mover(game, torch.id)
    choice = None if moves.is_rooted(plan) else _as_choice(plan, teams.way_to(plan, charge))
    return choice or queries.toward(game, torch.id, charge.x, charge.y)


def _goes_last(model: Model) -> bool:
    """A torch-bearer keeps his hands free while others can carry."""
    return TORCH in model.has


class March(Manoeuvre):
    """The middle of the group heads for a point, and each model keeps its place in it."""

    def __init__(self, game: Battle, ids: Sequence[int], goal: Point, half: bool = False) -> None:
        models = [game.models[it] for it in ids]
        x, y = middle(models)
        dx, dy = goal[0] - x, goal[1] - y
        models.sort(
            key=lambda it: (_goes_last(it), -it.z * (it.where != BOARD), -it.x * dx - it.y * dy)
        )
        super().__init__(game, [it.id for it in models], goal)
        self._half, self._shift = half, (dx, dy)
        self._starts = {it.id: (it.x, it.y) for it in models}

    def _place(self, game: Battle, model: Model) -> Point:
        """Its place in the formation. Those on a Heroic March do not wait for those who are not."""
        (x, y), (dx, dy) = self._starts[model.id], self._shift
        paces = {
            move_value(it) // (1 + self._half)
            for it in (game.models[each] for each in self._starts)
            if it.marks & MARCHING == model.marks & MARCHING
        }
        if (self._half or len(paces) > 1) and hypot(dx, dy) > min(paces) - 2:
            dx, dy = along(0, 0, dx, dy, min(paces) - 2)
        return x + dx, y + dy

    def _swims_unbidden(self, game: Battle, model: Model, choice: Act | None) -> bool:
        field = field_of(game)
        if not choice or choice[0] != "move" or not field.water or field.in_water(*self.goal):
            return False
        return (
            not field.in_water(model.x, model.y) and "swim" in queries.preview(game, choice).tests
        )

    def act(self, game: Battle, model: Model) -> Act | None:
        goal, field = self._place(game, model), field_of(game)
        if game.setting.culvert and field.height(*self.goal) > field.height(*goal):
            # Sent to the wall, he stops at it rather than look for a way to the ground behind.
            goal = self._on_the_wall(game, model, goal)
        choice = advance(game, model, goal, self.members)
        if self._swims_unbidden(game, model, choice):
            # His place in the line is not worth drowning for: he closes on its middle.
            goal = self.goal
            route = steering.toward(mover(game, model.id), *goal, daring=False)
            choice = _as_choice(mover(game, model.id), route) if route.points else None
        if self._half and choice and choice[0] == "move":
            most = move_value(model) // 2
            for share in (70, 45, 20):
                if not choice or queries.preview(game, choice).cost <= most:
                    break
                to = along(
                    model.x, model.y, goal[0] - model.x, goal[1] - model.y, most * share // 100
                )
                choice = queries.toward(game, model.id, *to)
        return choice

    def _on_the_wall(self, game: Battle, model: Model, goal: Point) -> Point:
        field = field_of(game)
        steps = (it for far in range(60, 900, 60) for it in ring(*goal, far, 6))
        return next(
            (it for it in steps if field.height(*it) >= field.height(*self.goal)), self.goal
        )


class Gather(Manoeuvre):
    """Each model makes for a house, a tent or a gate, and touches it if it can."""

    def __init__(self, game: Battle, ids: Sequence[int], shape: Shape) -> None:
        goal = shape.centre

        def rank(it: int) -> tuple[bool, float]:
            return _goes_last(game.models[it]), distance(game.models[it], goal)

        super().__init__(game, sorted(ids, key=rank), goal)
        self._shape = shape

    def act(self, game: Battle, model: Model) -> Act | None:
        load = None if game.active else load_of(game, model)
        if load and LADDER not in load.has:
            to = beside(self._shape, model.x, model.y, 3 * model.radius + 5)
            choice = carry(game, model, load, to, self.members, self._shape)
            if choice or TORCH in model.has:
                return choice or ("hold", model.id)
            if teams.is_placed(game, load, self._shape):
                return self._stand_by(game, model, load)
        if load:
            to = beside(self._shape, model.x, model.y, 2 * model.radius)
            return advance(game, model, to, self.members)
        charge = teams.charge_of(game, model)
        return _to_the_charge(game, model, charge) if charge else touch(game, model, self._shape)

    def _stand_by(self, game: Battle, model: Model, charge: Model) -> Act | None:
        """Beside a charge that is in place: he makes room if the torch cannot get to it."""
        torch = teams.torch_for(game, charge, self.members)
        if teams.is_ready(game, charge, self._shape, torch):
            return ("hold", model.id)
        away = along(model.x, model.y, model.x - charge.x, model.y - charge.y, 300)
        return queries.toward(game, model.id, *away)


def _is_spear(model: Model) -> bool:
    """One who does more good in the second rank than with a throw."""
    thrower = THROWING_SPEARS in model.has
    return combat.has_spear(model) and is_infantry(model) and not model.unit.hero and not thrower


class Charge(Manoeuvre):
    """The front rank takes an enemy each, throwing if it can, and spears step in behind.

    With a `mark`, they go for him and those about him, and whoever cannot reach closes up.
    """

    def __init__(self, game: Battle, ids: Sequence[int], mark: Model | None = None) -> None:
        models = [game.models[it] for it in ids]
        foes = [mark] if mark else game.on_board(OTHER[models[0].side])

        def rank(model: Model) -> tuple[bool, int, int]:
            closest = min(((it.x - model.x) ** 2 + (it.y - model.y) ** 2 for it in foes), default=0)
            return _is_spear(model) or _goes_last(model), -model.z * (model.where != BOARD), closest

        goal = (mark.x, mark.y) if mark else middle(foes or models)
        # A call to march would forbid the very charges that were ordered.
        self.led = mark is not None and not any(
            flat_within(it, mark, move_value(it, False)) for it in models
        )
        super().__init__(game, [it.id for it in sorted(models, key=rank)], goal)
        self._marked = mark is not None

    def act(self, game: Battle, model: Model) -> Act | None:
        behind = self._support(game, model) if _is_spear(model) else None
        choice = behind or self._charge(game, model)
        if not choice and game.setting.culvert:
            choice = deed(game, model, "repel", "push") if model.side == GOOD else None
            choice = choice or (deed(game, model, "climb") if model.side == EVIL else None)
        if not choice and combat.has_spear(model) and is_infantry(model):
            choice = self._support(game, model)
        return choice or (advance(game, model, self.goal, self.members) if self._marked else None)

    def _charge(self, game: Battle, model: Model) -> Act | None:
        routes, plan = queries.charges(game, model.id), mover(game, model.id)

        def cost(target: int) -> float:
            foe = game.models[target]
            far = distance(foe, self.goal) if self._marked else routes[target].cost
            return (
                far + 400 * len(foe.foes) + 600 * bool(plan.survey.hazards(routes[target].points))
            )

        if not routes:
            return None
        target = min(routes, key=cost)
        throws = not game.models[target].foes and not moves.why_no_throw(plan, game.models[target])
        return ("throw" if throws else "charge", model.id, target)

    def _support(self, game: Battle, model: Model) -> Act | None:
        if queries.duty(game, model.id):
            return None
        reach = move_value(model)
        friends = [
            it for it in game.on_board(model.side) if it is not model and within(model, it, reach)
        ]
        wanting = [it for it in friends if it.radius <= model.radius and _wants(game, it, model)]
        wanting.sort(key=lambda it: (not it.foes, gap(model, it)))
        return next(filter(None, (support(game, model, it) for it in wanting[:3])), None)


def _wants(game: Battle, front: Model, spear: Model) -> bool:
    """Whether a fighter, or a pike behind one, has nobody yet to back it."""
    if not front.foes and not (PIKE in front.has and PIKE in spear.has and front.marks & ACTED):
        return False
    close = [it for it in touching(game, front) if it.side == front.side and it is not spear]
    backers = [it for it in close if not it.foes and combat.has_spear(it) and it.marks & ACTED]
    if front.foes:
        return not backers
    return any(it.foes for it in close) and all(
        any(other.foes for other in touching(game, it)) for it in backers
    )


class Muster(Manoeuvre):
    """Reinforcements come on abreast and form ranks about a point."""

    def __init__(self, game: Battle, ids: Sequence[int], goal: Point, edge: Shape) -> None:
        super().__init__(game, ids, goal)
        upright = edge.x1 == edge.x2
        back = 1 if (edge.x1 - goal[0] if upright else edge.y1 - goal[1]) > 0 else -1
        self._goals = {}
        for index, it in enumerate(ids):
            pitch, (rank, file) = 2 * game.models[it].radius + 8, divmod(index, 9)
            aside, behind = pitch * ((file + 1) // 2) * (-1) ** file, pitch * rank * back
            self._goals[it] = (
                (goal[0] + behind, goal[1] + aside)
                if upright
                else (goal[0] + aside, goal[1] + behind)
            )

    def entrance(self, game: Battle, model: Model) -> Point:
        return self._goals[model.id]

    def act(self, game: Battle, model: Model) -> Act | None:
        return queries.toward(game, model.id, *self._goals[model.id])


class Halt(Order):
    """They stay where they are, standing up if Prone. One that may not is asked what it does."""

    def begin(self, game: Battle, model: Model) -> Act | None:
        choices = ((verb, model.id) for verb in ("stand", "hold", "activate"))
        return next((it for it in choices if not queries.why_not(game, it)), None)

    def go_on(self, game: Battle, model: Model) -> Act | None:
        return None if queries.why_not(game, ("hold", model.id)) else ("hold", model.id)
