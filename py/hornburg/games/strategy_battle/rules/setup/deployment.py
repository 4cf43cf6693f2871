"""Each side's models are drawn up in a default formation, which its player adjusts."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from hornburg.games.strategy_battle.content.scenario import GOOD, Group, Zone
from hornburg.games.strategy_battle.content.terrain import COMPASS, WALL_HEIGHT, Point
from hornburg.games.strategy_battle.rules.core import events
from hornburg.games.strategy_battle.rules.core.answers import (
    Answer,
    model_at,
    not_now,
    point_of,
    read,
)
from hornburg.games.strategy_battle.rules.core.geometry import (
    INCH,
    along,
    holds,
    near,
    ring,
    within,
)
from hornburg.games.strategy_battle.rules.core.script import script
from hornburg.games.strategy_battle.rules.core.state import (
    ABOARD,
    BOARD,
    NOBODY,
    WAITING,
    Battle,
    Model,
)
from hornburg.games.strategy_battle.rules.core.traits import SIEGE_ENGINE
from hornburg.games.strategy_battle.rules.fight import combat
from hornburg.games.strategy_battle.rules.ground import ladders
from hornburg.games.strategy_battle.rules.ground.field import bases_near, field_of, overlaps, put
from hornburg.games.strategy_battle.rules.move import entering
from hornburg.kernel import IllegalChoice, question, step

_FACINGS = {"east": 0, "south": 12, "west": 24, "north": 36}


class NoRoom(RuntimeError):
    def __init__(self, model: Model) -> None:
        super().__init__(f"no room to deploy {model.name}")
        self.side = model.side


def members(game: Battle, group: str) -> list[Model]:
    return [it for it in game.models if it.group == group and it.carrier == NOBODY]


def _group(game: Battle, model: Model) -> Group:
    found = next(it for it in game.setting.groups if it.id == model.group)
    return script(game).deployment(game, found, model)


def zone_of(game: Battle, model: Model) -> Zone | None:
    """Where its player may put it; None if it has a fixed place or waits."""
    return _group(game, model).zone


def why_not_here(game: Battle, model: Model, zone: Zone, x: int, y: int) -> str:
    radius, field = model.radius, field_of(game)
    if zone.wholly:
        inside = any(holds(it, x, y, radius) for it in zone.areas)
    else:
        inside = any(near(it, x, y, radius) for it in zone.areas)
    if not inside or (zone.inside and not holds(zone.inside, x, y, radius)):
        return "That is outside its deployment zone."
    if not field.has_room(x, y, radius) or field.in_water(x, y):
        return "A base must stand on the table, clear of obstacles."
    if zone.on_wall and field.height(x, y) != WALL_HEIGHT:
        return "It deploys on the wall."
    close = bases_near(game, x, y, radius + INCH, model)
    if overlaps(close, x, y, radius):
        return "Bases cannot overlap."
    foes = [it for it in close if it.side != model.side and not it.unit.thing]
    if foes and not model.unit.thing and _near_any(game, model, x, y, foes):
        return 'Nobody deploys within 1" of an enemy.'
    return ""


def _near_any(game: Battle, model: Model, x: int, y: int, foes: list[Model]) -> bool:
    there, field = model.copy(), field_of(game)
    there.x, there.y, there.z = x, y, field.height(x, y) if field.platforms else 0
    return any(within(there, it, INCH) for it in foes)


@step("sbg.line_up")
def line_up(game: Battle, side: str) -> None:
    for group in game.setting.groups:
        waiting = [it for it in members(game, group.id) if it.where == WAITING]
        if group.side != side or not waiting:
            continue
        group = _group(game, waiting[0])
        if not group.zone:
            continue
        posts = group.posts
        size = len(waiting) // len(posts)
        for index, post in enumerate(posts):
            facing = _FACINGS.get(group.facing, 0 if post[0] > 2400 else 24)
            if waiting[0].unit.thing:
                _crew(game, waiting[index * size : (index + 1) * size], group.zone, post, facing)
            else:
                _ranks(game, waiting[index :: len(posts)], group.zone, post, facing)
    game.then(deploy(side))


def _all_over(game: Battle, zone: Zone, radius: int) -> Iterator[Point]:
    """Rings about a post grow sparse, and can miss the far end of a narrow zone."""
    width, depth = game.setting.size
    for west, north, east, south in (it.bounds for it in zone.areas):
        for y in range(max(radius, north), min(depth - radius, south + radius) + 1, 25):
            for x in range(max(radius, west), min(width - radius, east + radius) + 1, 25):
                yield x, y


def _place(game: Battle, model: Model, zone: Zone, places: Iterator[Point], post: Point) -> None:
    """The first of these places that is allowed, or else the nearest anywhere."""
    anywhere = (it for far in range(20, 7000, 20) for it in ring(*post, far, 1))
    for source in (places, anywhere, _all_over(game, zone, model.radius)):
        for x, y in source:
            if not why_not_here(game, model, zone, x, y):
                put(game, model, x, y)
                return
    raise NoRoom(model)


def _crew(game: Battle, team: list[Model], zone: Zone, post: Point, facing: int) -> None:
    """An object, with its crew touching it from behind."""
    thing = team[0]
    _place(game, thing, zone, iter([post]), post)
    thing.facing = facing * (thing.radius > 49)
    for model in team[1:]:
        distance = thing.radius + model.radius + 2
        sides = (COMPASS[(facing + 24 + it) % 48] for it in (4, -4, 12, -12, 20, -20))
        _place(game, model, zone, (along(thing.x, thing.y, *it, distance) for it in sides), post)


def _rank(model: Model) -> int:
    """0 for the front, 1 for a spear behind it, and 2 for a bow."""
    if model.mount or model.unit.hero:
        return 0
    return 1 if combat.has_spear(model) else 2 * any(not it.thrown for it in model.unit.weapons)


def _ranks(game: Battle, models: list[Model], zone: Zone, post: Point, facing: int) -> None:
    """Shields in front with the Heroes in the middle, spears behind them, and bows on the wings.

    In the fortress the bows have the battlements first, since they cannot shoot past friends.
    """
    mounted, manning = bool(models[0].mount), game.setting.culvert and models[0].side == GOOD
    pitch, depth = (160, 139) if mounted else (100, 100)
    fx, fy = (it // 10000 for it in COMPASS[facing])
    free = {
        (file * pitch + mounted * (row % 2) * 80, row * depth)
        for row in range(-4, 8)
        for file in range(-16, 17)
    }
    ranks = [_rank(it) for it in models]
    width = max(4, ranks.count(0) if ranks.count(1) else (len(models) + 1) // 2)
    models = sorted(models, key=lambda it: (not it.unit.hero, (_rank(it) + bool(manning)) % 3))
    for index, model in enumerate(models):
        back = depth * (index >= width if mounted else _rank(model) == 1)
        # A step back costs as much as a step aside from the end of the line, and one forward more.
        costs = {it: abs(it[0]) + max(it[1] - back, 2 * (back - it[1])) * width // 2 for it in free}
        order = sorted(free, key=lambda it: (costs[it], it))

        def places(order: list[Point] = order) -> Iterator[Point]:
            for aside, behind in order:
                free.remove((aside, behind))
                yield post[0] - fx * behind - fy * aside, post[1] - fy * behind + fx * aside

        _place(game, model, zone, places(), post)


def _require_place(game: Battle, model: Model, x: int, y: int) -> None:
    zone = zone_of(game, model)
    if not zone:
        raise IllegalChoice(f"The scenario fixes where {model.name} starts.")
    reason = why_not_here(game, model, zone, x, y)
    if reason:
        raise IllegalChoice(reason)


def _swap(game: Battle, one: Model, other: Model) -> None:
    first, second = one.copy(), other.copy()
    for model, was in ((one, second), (other, first)):
        model.group = was.group
        if was.where == BOARD:
            put(game, model, was.x, was.y)
        else:
            model.where, model.carrier = was.where, was.carrier
            model.x, model.y, model.z = was.x, was.y, was.z


def _require_swap(game: Battle, one: Model, other: Model) -> None:
    pools = {_group(game, it).pool for it in (one, other)}
    mixes = len(pools) == 1 and "" not in pools and not one.unit.hero and not other.unit.hero
    if (
        one is other
        or (one.carrier, other.carrier) != (NOBODY, NOBODY)
        or not (one.group == other.group or mixes)
    ):
        raise IllegalChoice("Those two cannot change places.")
    trial = game.copy()
    pair = trial.models[one.id], trial.models[other.id]
    _swap(trial, *pair)
    for model in pair:
        if model.where == BOARD:
            _require_place(trial, model, model.x, model.y)


def require_change(game: Battle, seat: str, choice: str) -> Answer:
    """`move:MODEL:X,Y`, `swap:MODEL:MODEL`, `climb:MODEL:LADDER` and `wheel:ENGINE:FACING`."""
    answer = read(choice)
    if answer == ("done",):
        return answer
    if len(answer) != 3 or answer[0] not in ("move", "swap", "climb", "wheel"):
        raise not_now(answer)
    model = model_at(game, answer, 1)
    other = model if answer[0] in ("move", "wheel") else model_at(game, answer, 2)
    if model.side != seat or other.side != seat:
        raise IllegalChoice("That model is the enemy’s.")
    if answer[0] == "swap":
        _require_swap(game, model, other)
    elif model.where == WAITING or (model.where == ABOARD and model.z == 0):
        raise IllegalChoice(f"{model.name} has no base on the table yet.")
    elif answer[0] == "move":
        _require_place(game, model, *point_of(answer[2]))
    elif answer[0] == "wheel":
        if SIEGE_ENGINE not in model.has or answer[2] not in range(48):
            raise IllegalChoice("Only the ballista is turned, to a facing from 0 to 47.")
    elif not _group(game, model).on_ladders or not ladders.is_raised(other):
        raise IllegalChoice("Only a force that the scenario names may start on the ladders.")
    elif not _free_rung(game, other):
        raise IllegalChoice("That ladder is full.")
    return answer


def _free_rung(game: Battle, ladder: Model) -> int:
    """The highest below the top, which may be within 1" of a defender."""
    taken = [it.z for it in game.aboard(ladder)]
    return max((it for it in range(INCH, ladders.TOP, INCH) if it not in taken), default=0)


@question(
    "sbg.deploy",
    options=lambda game, seat: [("done",)],
    prompt="Your army is in place. Move any models, then confirm.",
    label=lambda game, seat, answer: "Deploy like this",
    accept=require_change,
)
def deploy(
    game: Battle,
    seat: str,
    answer: tuple[Literal["done"]]
    | tuple[Literal["move"], int, str]
    | tuple[Literal["swap", "climb", "wheel"], int, int],
) -> None:
    if answer[0] == "done":
        game.tell(events.Deployed(seat))
    else:
        change(game, answer)
        game.then(deploy(seat))


def change(game: Battle, answer: Answer) -> None:
    """Carry out what `require_change` has allowed."""
    model = game.models[answer[1]]
    if answer[0] == "move":
        put(game, model, *point_of(answer[2]))
    elif answer[0] == "wheel":
        model.facing = answer[2]
    elif answer[0] == "swap":
        _swap(game, model, game.models[answer[2]])
    else:
        ladder = game.models[answer[2]]
        ladders.mount(game, model, ladder, _free_rung(game, ladder))


@question(
    "sbg.edge",
    options=lambda game, seat: [("edge", it) for it in ("south", "north", "west", "east")],
    prompt="Choose the edge of the table that you attack from.",
    label=lambda game, seat, answer: answer[1].title(),
)
def choose_edge(game: Battle, seat: str, answer: tuple[Literal["edge"], str]) -> None:
    game.edge = answer[1]
    game.tell(events.EdgeChosen(seat, game.edge))


_OPPOSITE = {"north": "south", "south": "north", "east": "west", "west": "east"}


def by_the_edge(game: Battle, group: Group, depth: int, places: tuple[int, ...]) -> Group:
    """The group within `depth` of the chosen edge, formed up at these inches along it."""
    line = entering.edge_line(game, game.edge)._replace(r=depth)
    level = line.y1 == line.y2
    inset = max(80, depth)
    out = inset if game.edge in ("north", "west") else game.setting.size[level] - inset
    posts = tuple((it * INCH, out) if level else (out, it * INCH) for it in places)
    return replace(group, zone=Zone((line,)), posts=posts, facing=_OPPOSITE[game.edge])
