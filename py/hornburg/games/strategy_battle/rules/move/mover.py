"""What one model may do with its Move: the one judge of moves and charges."""

from collections.abc import Callable, Sequence
from functools import cached_property
from math import isqrt
from typing import NamedTuple

from hornburg.games.strategy_battle.content.scenario import EVIL
from hornburg.games.strategy_battle.content.terrain import Point, Shape
from hornburg.games.strategy_battle.rules.core import hooks
from hornburg.games.strategy_battle.rules.core.answers import Answer
from hornburg.games.strategy_battle.rules.core.geometry import (
    INCH,
    TOUCH,
    along,
    beside,
    flat_within,
    gap,
    grazes,
    inches,
    length,
    nearest_on,
    pockets,
    ring,
    within,
)
from hornburg.games.strategy_battle.rules.core.hooks import Duty
from hornburg.games.strategy_battle.rules.core.models import crawl, has_zone, may_stand, move_value
from hornburg.games.strategy_battle.rules.core.script import script
from hornburg.games.strategy_battle.rules.core.state import (
    BOARD,
    BOUND,
    CLINGING,
    COMPELLED,
    GROUNDED,
    LEFT,
    MARCHING,
    NO_CHARGE,
    NOBODY,
    PRONE,
    Activation,
    Battle,
    Model,
)
from hornburg.games.strategy_battle.rules.core.traits import (
    CRAWLS,
    DISGUISED,
    FLY,
    SIEGE_ENGINE,
    Trait,
)
from hornburg.games.strategy_battle.rules.ground import maze
from hornburg.games.strategy_battle.rules.ground.field import Obstacle, field_of, in_contact
from hornburg.games.strategy_battle.rules.ground.paths import Block, Route, Survey, flies
from hornburg.games.strategy_battle.rules.ground.sight import is_shown, sees
from hornburg.kernel import IllegalChoice, Step

STAY = Route((), 0)
CLIMB_ON = "It is part-way through a Climb, and must test to go on or come down."

_BLOCKED = {
    "base": "Bases cannot pass through each other, and a gap must fit the base.",
    "zone": 'A model may come within 1" of an enemy only to charge it (Control Zone).',
    "edge": "A model cannot leave the battlefield unless the scenario allows it.",
    "gate": "The gate is barred, and must be broken first.",
    "battlement": "Fortress walls cannot be climbed without a ladder.",
    "drop": "The wall is reached by its stairs or by a ladder. Leaving by its edge takes a Climb.",
    "rail": "Stairs are walked from their foot or their head.",
}


def refusal(block: Block) -> IllegalChoice:
    name = block.kind.replace("-", " ")
    return IllegalChoice(_BLOCKED.get(block.kind, f"It cannot cross the {name} there."))


def allowance(game: Battle, model: Model) -> int:
    """The movement that a model has as it Activates."""
    if game.turn == 1 and model.side == EVIL and script(game).ambush:
        return 0
    if model.marks & COMPELLED:
        return 0
    if model.marks & PRONE and not may_stand(model):
        return crawl(model)
    if FLY in model.has and not flies(game, model):
        model = model.copy()
        model.marks |= GROUNDED
    return move_value(model, marching=game.phase == "move")


def why_still(model: Model) -> str:
    """For a model whose allowance is nothing."""
    if model.marks & COMPELLED:
        return "It has been Compelled, and moves no further in this turn."
    return "Evil models cannot move on the first turn."


def begin(game: Battle, model: Model) -> Activation:
    kind = "combat" if game.phase == "fight" else "move"
    return Activation(model.id, model.x, model.y, model.z, allowance(game, model), kind)


def duties(game: Battle, model: Model) -> list[Duty]:
    return [duty for rule in hooks.DUTY.about(game, model) if (duty := rule(game, model))]


class Mover:
    """A model that is moving, or about to. A Prone one is taken to stand first, unless `crawling`.

    It describes the table as it was when it was made.
    """

    def __init__(
        self, game: Battle, model: Model, crawling: bool = False, move: Activation | None = None
    ) -> None:
        self.game, self.model = game, model
        under_way = game.active if game.active and game.active.model == model.id else None
        self.move = move = move or under_way or begin(game, model)
        #: The model as it will move, and the movement that it will then have.
        self.body, self.left = model, move.left
        self.rising = False
        if model.marks & PRONE:
            half = move_value(model) // 2
            if may_stand(model) and not crawling and not move.turned and move.left >= half:
                self.body, self.left, self.rising = model.copy(), move.left - half, True
                self.body.marks &= ~PRONE
            else:
                self.left = min(move.left, crawl(model))
        self._charges: dict[int, Route | None] = {}
        self._hard_charges: dict[int, Route | None] = {}
        self._approaches: dict[Shape, Route | None] = {}
        engines = game.bearers(SIEGE_ENGINE)
        self._engines = [it for it in engines if it.group == model.group]

    @cached_property
    def survey(self) -> Survey:
        return Survey(self.game, self.body, self.left)

    # Moving

    def strays(self, x: int, y: int, z: int | None = None) -> str:
        """Why a With Me or an At the Double stops it from ending here, if one does."""
        if not self.model.leaders and not self._engines:
            return ""
        there, field = self.model.copy(), field_of(self.game)
        there.x, there.y = x, y
        if z is not None:
            there.z = z
        elif field.platforms and (x, y) != (self.model.x, self.model.y):
            there.z = field.height(x, y)
        for hero, distance in self.model.leaders:
            leader = self.game.models[hero]
            if leader.where == LEFT:
                return f"It must follow {leader.name} off the battlefield, or stay where it is."
            if leader.in_play and not within(there, leader, distance):
                return f"It must end within {inches(distance)} of {leader.name}, who called it."
        for engine in self._engines:
            if not within(there, engine, 600):
                return 'A crew stays within 6" of its engine.'
        return ""

    def route_to(
        self, x: int, y: int, waypoints: Sequence[Point] = (), thorough: bool = True
    ) -> Route:
        """The way to a point where it touches no enemy, or IllegalChoice."""
        survey = self.survey
        if (x, y) == survey.start and not waypoints:
            return STAY
        self._require_reach(x, y)
        if survey.touched(x, y):
            raise IllegalChoice("Touching an enemy is a charge, and this model cannot make it.")
        if survey.flying and survey.is_watched(x, y):
            raise IllegalChoice(_BLOCKED["zone"])
        return self._find((x, y), waypoints, None, thorough)

    def _require_reach(self, x: int, y: int) -> None:
        model, field = self.model, field_of(self.game)
        radius = model.radius
        if not (radius <= x <= field.width - radius and radius <= y <= field.depth - radius):
            raise IllegalChoice(_BLOCKED["edge"])
        distance = length(x - model.x, y - model.y)
        if distance > self.left:
            raise self._too_far(distance)
        if field.on_marker(x, y, radius):
            raise IllegalChoice("A model may cross a marker, but cannot stop on it.")
        if not field.has_room(x, y, radius):
            raise IllegalChoice("A base cannot stand on an obstacle or hang over an edge.")
        if self.survey.flying and not self.survey.can_land(x, y):
            raise IllegalChoice("It cannot land in a wood or in deep water. It may walk there.")
        if not self.survey.has_room(x, y):
            raise IllegalChoice("Bases cannot overlap.")

    def _too_far(self, cost: int) -> IllegalChoice:
        why = " after standing up" if self.rising else " (crawling)" if self.body.prone else ""
        need = inches(max(cost, self.left + 10))
        return IllegalChoice(f"That takes {need} of movement, and it has {inches(self.left)}{why}.")

    def _find(
        self, end: Point, waypoints: Sequence[Point], target: Model | None, thorough: bool = True
    ) -> Route:
        survey = self.survey
        found = None if waypoints else survey.route(lambda x, y: end, target)
        if thorough and not waypoints and (not found or survey.hazards(found.points)):
            doors = self._doors(target, 1)
            found = found if doors == [] else maze.find(survey, found, [end], target, doors or ())
        given = found or survey.follow((*waypoints, end), target)
        if isinstance(given, Block):
            raise refusal(given)
        if given.cost > self.left:
            raise self._too_far(given.cost)
        return given

    def approach(self, shape: Shape) -> Route | None:
        """A way into base contact with an outline, if it can get there."""
        if shape not in self._approaches:
            self._approaches[shape] = self._approach(shape)
        return self._approaches[shape]

    def _approach(self, shape: Shape) -> Route | None:
        survey, radius = self.survey, self.model.radius
        x, y = survey.start
        gx, gy = beside(shape, x, y, radius)
        if length(gx - x, gy - y) <= 3:
            return STAY
        if length(gx - x, gy - y) > self.left:
            return None
        spots = [(gx, gy)]
        if not survey.rests(gx, gy):
            spots = [beside(shape, *it, radius) for it in ring(gx, gy, 2 * radius + 4, 4)]
            spots += [beside(shape, *it, radius) for it in ring(gx, gy, 4 * radius + 8, 6)]
            spots = [it for it in spots if survey.rests(*it)]
        return survey.route(lambda x, y: nearest(spots, x, y)) if spots else None

    def way_out(self) -> Route | None:
        """A way off the edge by which the scenario lets it leave."""
        game, model = self.game, self.model
        edge = script(game).exit_edge(game, model)
        if not edge or any(game.models[it].where != LEFT for it, _ in model.leaders):
            return None
        if model.foes or self.move.load != NOBODY:
            return None
        field, radius = self.survey.field, model.radius

        def brink(x: int, y: int) -> Point:
            if edge in ("north", "south"):
                return x, radius if edge == "north" else field.depth - radius
            return radius if edge == "west" else field.width - radius, y

        def is_near(at: Point) -> bool:
            return length(at[0] - model.x, at[1] - model.y) < self.left

        if not is_near(brink(model.x, model.y)):
            return None
        if radius > 300:
            return self._tramples_off(brink(model.x, model.y))
        route = self.survey.route(brink)
        if not route:
            aside = sorted(range(-self.left, self.left, 25), key=abs)
            near = filter(is_near, (brink(model.x + it, model.y + it) for it in aside))
            route = maze.find(self.survey, None, [it for it in near if self.survey.rests(*it)])
        return route if route and route.cost < self.left else None

    def _tramples_off(self, end: Point) -> Route | None:
        """Ruling: a War Beast leaves straight ahead, and only by a way that is clear."""
        (x, y), radius = self.survey.start, self.model.radius
        woods = (it.shape for it, _ in self.survey.rough if it.kind == "wood")
        if self.survey.leg(x, y, *end) or any(grazes(it, x, y, *end, radius) for it in woods):
            return None
        return Route((end,), length(end[0] - x, end[1] - y))

    # Charging

    def barred(self, target: Model | None = None) -> str:
        """The rule that stops it from charging, or from charging this model, if any does."""
        model, move = self.body, self.move
        if model.marks & NO_CHARGE and not self.game.turn:
            return "A model cannot charge before the first turn."
        if model.marks & NO_CHARGE:
            return "Reinforcements cannot charge in the turn in which they arrive."
        if model.marks & MARCHING and move.kind == "move":
            return "A model on a Heroic March cannot charge."
        if model.marks & BOUND or (model.marks & PRONE and CRAWLS not in model.has):
            return "A Prone model cannot charge."
        if model.marks & CLINGING:
            return CLIMB_ON
        if move.partner != NOBODY:
            return "Two who carry a Heavy Object cannot charge."
        if not move.left and not allowance(self.game, model):
            return why_still(model)
        if not target:
            return ""
        if target.side == model.side or target.unit.thing or not target.in_play:
            return "Only an enemy model can be charged."
        if DISGUISED in target.has:
            return "He is taken for a friend."
        if target.marks & CLINGING:
            ground = field_of(self.game).height(target.x, target.y)
            if target.z > ground + model.height:
                return "That climber is out of reach."
        for rule in hooks.NO_CHARGE.about(self.game, model):
            if reason := rule(self.game, model, target):
                return reason
        if move.stopped and target.id not in move.quarry:
            return "Its Move has been stopped."
        if target.id in move.shunned and not move.stopped:
            return "That charge takes a Courage test at the start of the Move, before any step."
        return ""

    def sees(self, target: Model) -> bool:
        move = self.move
        own = sees(self.game, self.body, target, (move.x, move.y, move.z))
        return own or is_shown(self.game, self.model, target)

    def charge(self, target: Model) -> Route | None:
        """A way to charge this model, with no test if there is one. A crowd may hide it."""
        if target.id not in self._charges:
            route = None
            if self._may_charge(target):
                route = self.reach(target)
                if route and self.strays(*(route.points or [self.survey.start])[-1]):
                    route = None
            self._charges[target.id] = route
        return self._charges[target.id]

    def _may_charge(self, target: Model) -> bool:
        possible = target.where == BOARD and flat_within(self.model, target, self.left + 40)
        return possible and not self.barred(target) and self.sees(target)

    def any_charge(self, target: Model) -> Route | None:
        """As `charge`, however hard the way is to find. It is too slow to ask of every enemy."""
        if target.id not in self._hard_charges:
            route = self.charge(target)
            if not route and self._may_charge(target):
                route = self._worm_in(target)
            self._hard_charges[target.id] = route
        return self._hard_charges[target.id]

    @cached_property
    def targets(self) -> list[Model]:
        """The enemies on the table that it can charge, nearest first."""
        if self.model.where != BOARD or self.barred():
            return []
        close = sorted(self.survey.enemies, key=lambda it: gap(self.model, it))
        return [it for it in close if self.charge(it)]

    def reach(self, target: Model) -> Route | None:
        """A way into contact, whatever else might forbid the charge."""
        survey, model = self.survey, self.body
        if in_contact(self.game, model, target):
            return STAY
        x, y = survey.start
        across = self._across_barrier(target)
        if across:
            route = survey.route(lambda x, y: nearest(across, x, y), target, daring=False)
            if route:
                return route
        keep = model.radius + target.radius + 2
        direct = along(target.x, target.y, x - target.x, y - target.y, keep)
        if length(direct[0] - x, direct[1] - y) > self.left:
            return None
        if self._meets(direct, target) and not survey.leg(x, y, *direct, target):
            cost = survey.cost(x, y, *direct)
            if cost <= self.left:
                return Route((direct,), cost)
        doors = self._doors(target)
        spots = self._contacts(target, keep, direct) if doors != [] else []
        survey.met_hazard, route = False, None
        for daring in (False, True) if spots else ():
            route = self._close_in(target, doors, spots, daring)
            if route or not survey.met_hazard:
                break
        return route

    def _worm_in(self, target: Model) -> Route | None:
        """A way into contact that `reach` has missed."""
        survey, keep = self.survey, self.model.radius + target.radius + 2
        doors = self._doors(target, 1)
        if doors == []:
            return None
        direct = along(target.x, target.y, self.model.x - target.x, self.model.y - target.y, keep)
        spots = self._across_barrier(target) + self._contacts(target, keep, direct)
        spots = [it for it in spots if not self.strays(*it)]
        return maze.find(survey, None, spots, target, doors or ())

    def _close_in(
        self, target: Model, doors: list[Point] | None, spots: list[Point], daring: bool
    ) -> Route | None:
        survey, first = self.survey, STAY
        if doors:
            found = survey.search(
                lambda x, y: nearest(doors, x, y), self.left - INCH + 4, target, daring, 40
            )
            if not found:
                return None
            first = found
        start = first.points[-1] if first.points else None
        rest = survey.search(
            lambda x, y: nearest(spots, x, y),
            self.left - first.cost,
            target,
            daring,
            40,
            None,
            start,
        )
        return rest and Route(first.points + rest.points, first.cost + rest.cost)

    def _doors(self, target: Model | None, every: int = 2) -> list[Point] | None:
        """Where it can enter the target's Control Zone before any other; None if anywhere."""
        survey = self.survey
        x, y = survey.start
        if not target or not has_zone(target):
            return None
        radius = self.model.radius + target.radius + INCH - 2
        if length(target.x - x, target.y - y) <= radius + 2:
            return None
        rivals = [
            (zx, zy, min(keep2, (zx - x) ** 2 + (zy - y) ** 2), (keep - 4) ** 2)
            for zx, zy, keep, keep2, owner in survey.zones
            if owner is not target
            and length(zx - target.x, zy - target.y) < radius + keep
            and not survey.field.parting(zx, zy, target.x, target.y)
        ]
        if not rivals:
            return None
        most = (self.left - INCH + 4) ** 2
        places = ring(target.x, target.y, radius, every)
        if every == 1:
            # The narrowest door lies hard against another's zone.
            centre = target.x, target.y
            for zx, zy, _, inner in rivals:
                places += pockets(centre, radius, (zx, zy), isqrt(inner) + 5)
        return [
            (px, py)
            for px, py in places
            if (px - x) ** 2 + (py - y) ** 2 <= most
            and all((zx - px) ** 2 + (zy - py) ** 2 >= min(a, b) for zx, zy, a, b in rivals)
            and survey.has_room(px, py)
        ]

    def _contacts(self, target: Model, keep: int, direct: Point) -> list[Point]:
        """The places beside the target that have room and are near enough."""
        survey, centre = self.survey, (target.x, target.y)
        x, y = survey.start
        spots = [direct, *ring(*centre, keep, 3)]
        for it in survey.bases:
            if it is not target and flat_within(it, target, 2 * self.model.radius):
                spots += pockets(centre, keep, (it.x, it.y), it.radius + self.model.radius + 2)
        most = self.left**2
        spots = [
            it
            for it in spots
            if (it[0] - x) ** 2 + (it[1] - y) ** 2 <= most and self._meets(it, target)
        ]
        if has_zone(target):
            return spots
        clear = [
            (px, py)
            for px, py in spots
            if all((zx - px) ** 2 + (zy - py) ** 2 >= keep2 for zx, zy, _, keep2, _ in survey.zones)
        ]
        return clear or spots

    def _meets(self, at: Point, target: Model) -> bool:
        survey = self.survey
        if survey.flying and not has_zone(target) and survey.is_watched(*at):
            return False
        if survey.spies and any(it in survey.spies for it in survey.touched(*at)):
            return False
        return survey.has_room(*at) and not survey.field.parting(*at, target.x, target.y)

    def _barrier(self, target: Model, at: Point) -> Obstacle | None:
        """The barrier that the target would defend against it, if it charged from there."""
        survey = self.survey
        wall = survey.field.parting(*at, target.x, target.y) if survey.obstacles else None
        if not wall or not survey.defends(target, wall):
            return None
        taken = any(not in_contact(self.game, target, self.game.models[it]) for it in target.foes)
        return None if taken else wall

    def _across_barrier(self, target: Model, side: Point | None = None) -> list[Point]:
        """Where it could stand to fight over a barrier, coming from `side`. The best is first."""
        survey, radius = self.survey, self.model.radius
        wall = self._barrier(target, side or survey.start)
        if not wall:
            return []
        x, y = nearest_on(wall.shape, target.x, target.y)
        dx, dy = x - target.x, y - target.y
        facing = along(x, y, dx, dy, wall.shape.r + radius + 3)
        if survey.has_room(*facing):
            return [facing]
        places = (along(*facing, -dy, dx, it * way) for it in (15, 30, 45) for way in (1, -1))
        fair = (it for it in places if survey.has_room(*it) and self._barrier(target, it))
        return list(fair)[:1]

    def charge_at(
        self, target: Model, toward: Point | None = None, waypoints: Sequence[Point] = ()
    ) -> Route:
        """A charge that ends on the side of the target that faces `toward`, or IllegalChoice."""
        reason = self.barred(target)
        if reason or target.where != BOARD:
            raise IllegalChoice(reason or "That model cannot be reached from here.")
        if not self.sees(target):
            raise IllegalChoice("A model must see its target as its Move starts, to charge it.")
        if toward is None:
            route = self.any_charge(target)
            if route:
                return route
        x, y = toward or self.survey.start
        keep = self.model.radius + target.radius
        if not keep <= length(x - target.x, y - target.y) <= keep + TOUCH:
            x, y = along(target.x, target.y, x - target.x, y - target.y, keep + 2)
        across = self._across_barrier(target, (x, y))
        x, y = across[0] if across else (x, y)
        self._require_reach(x, y)
        if not across and not self._meets((x, y), target):
            parted = self.survey.field.parting(x, y, target.x, target.y)
            raise IllegalChoice(
                "An obstacle lies between the two bases." if parted else _BLOCKED["zone"]
            )
        if self.strays(x, y):
            raise IllegalChoice(self.strays(x, y))
        return self._find((x, y), waypoints, target)

    @cached_property
    def bindings(self) -> list[Duty]:
        """What special rules ask of this Move."""
        return duties(self.game, self.model)

    @cached_property
    def duty(self) -> tuple[list[Model], str]:
        """The models of which it must charge one, if there are any, and the rule that says so."""
        model, wanted = self.model, [it for it in self.bindings if it.urgent]
        if self.move.forced:
            wanted.insert(0, Duty("It must complete its charge.", self.move.quarry))
        for one, other, accepted in self.game.challenges:
            if accepted and model.id in (one, other):
                rival = one + other - model.id
                wanted.append(Duty("Heroic Challenge: he must charge his rival.", (rival,)))
        for duty in wanted + [it for it in self.bindings if not it.urgent]:
            if able := self._owed(duty):
                return able, duty.why
        return [], ""

    def fulfils(self, target: Model) -> bool:
        """Whether charging this model does its duty, though the way to him was not listed."""
        owed, why = self.duty
        return target in owed or any(it.why == why and it.targets is None for it in self.bindings)

    def _owed(self, duty: Duty) -> list[Model]:
        found = (
            self.targets or self.survey.enemies
            if duty.targets is None
            else [self.game.models[it] for it in sorted(duty.targets)]
        )
        return [
            it
            for it in sorted(found, key=lambda it: gap(self.model, it))
            if self.model.where == BOARD
            and (route := self.any_charge(it))
            and not (duty.if_safe and self.survey.hazards(route.points))
        ]


def nearest(spots: Sequence[Point], x: int, y: int) -> Point:
    return min(spots, key=lambda it: (it[0] - x) ** 2 + (it[1] - y) ** 2)


def mover(game: Battle, model_id: int, crawling: bool = False) -> Mover:
    """The Mover of a game at rest, kept until the next decision."""
    key = "mover", model_id, crawling
    if key not in game._memo:
        game._memo[key] = Mover(game, game.models[model_id], crawling)
    found: Mover = game._memo[key]
    return found


class Deed(NamedTuple):
    """Something that a model may do in its Move, other than go to a point or charge."""

    #: The answers of this verb that are open now.
    offers: Callable[[Mover], Sequence[Answer]]
    label: Callable[[Battle, Answer], str]
    #: The step that does it. Where `free`, it also judges the answer, and raises IllegalChoice.
    make: Callable[[Mover, Answer], Step]
    #: What the deed needs, for a refusal.
    rule: str
    #: A trait that the model must have, which saves asking `offers`.
    needs: Trait | None = None
    free: bool = False
    #: Whether it is open to a model that must charge, or whose Move has been stopped.
    always: bool = False


#: By verb. Each chapter of the rules, and any special rule, adds its own.
DEEDS: dict[str, Deed] = {}
