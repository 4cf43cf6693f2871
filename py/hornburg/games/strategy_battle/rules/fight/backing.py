"""Backing away, making way, and being Trapped."""

from collections.abc import Iterator
from typing import Literal

from hornburg.games.strategy_battle.content.terrain import COMPASS, Point
from hornburg.games.strategy_battle.rules.core import events
from hornburg.games.strategy_battle.rules.core.answers import (
    Act,
    Answer,
    heading,
    model_at,
    not_now,
    point_of,
    read,
    spot,
)
from hornburg.games.strategy_battle.rules.core.geometry import (
    INCH,
    TOUCH,
    along,
    bearing,
    crosses,
    grazes,
    length,
    to_line2,
)
from hornburg.games.strategy_battle.rules.core.state import (
    BALKED,
    BOARD,
    CLINGING,
    INACTIVE,
    Battle,
    Model,
)
from hornburg.games.strategy_battle.rules.core.traits import DISGUISED, SWARM
from hornburg.games.strategy_battle.rules.damage import falls
from hornburg.games.strategy_battle.rules.ground.field import (
    around,
    bases_near,
    field_of,
    in_contact,
    put,
)
from hornburg.games.strategy_battle.rules.move.mover import allowance
from hornburg.kernel import IllegalChoice, question, step

TRAPPED: Answer = ("trapped",)
_FAN = (0, *(it * side for it in range(1, 24) for side in (1, -1)), 24)


class Surroundings:
    """What lies within an inch of a model that is forced to move, or as `far` as it is."""

    def __init__(self, game: Battle, model: Model, far: int = INCH) -> None:
        self.game, self.model, self.field = game, model, field_of(game)
        reach = model.radius + far + TOUCH
        self.bases = bases_near(game, model.x, model.y, reach, model)
        self.obstacles = around(self.field.obstacles, model.x, model.y, reach)

    def in_the_way(self, x: int, y: int) -> list[Model]:
        """The bases that a straight move to this point would hit, or touch if they are enemies."""
        model, found = self.model, []
        for it in self.bases:
            keep = it.radius + model.radius
            hostile = it.side != model.side and not it.unit.thing
            ahead = (it.x - model.x) * (x - model.x) + (it.y - model.y) * (y - model.y) > 0
            if hostile and (DISGUISED in it.has or DISGUISED in model.has):
                ahead = False
            if (ahead and to_line2(it.x, it.y, model.x, model.y, x, y) < keep * keep) or (
                hostile and (it.x - x) ** 2 + (it.y - y) ** 2 <= (keep + TOUCH) ** 2
            ):
                found.append(it)
        return found

    def is_open(self, x: int, y: int) -> bool:
        """Whether the terrain allows it."""
        model, field, radius = self.model, self.field, self.model.radius
        if not (radius <= x <= field.width - radius and radius <= y <= field.depth - radius):
            return False
        if field.on_marker(x, y, radius):
            return False
        return not any(grazes(it.shape, model.x, model.y, x, y, radius) for it in self.obstacles)

    def is_over_a_drop(self, x: int, y: int) -> bool:
        model = self.model
        met = [
            it for it in self.obstacles if grazes(it.shape, model.x, model.y, x, y, model.radius)
        ]
        return (
            all(it.kind in ("drop", "cliff") for it in met)
            and any(crosses(it.shape, model.x, model.y, x, y) for it in met)
            and self.field.height(x, y) < model.z
            and all(it.z < model.z for it in self.in_the_way(x, y))
        )

    def ends(self, dx: int, dy: int) -> Iterator[Point]:
        """The points an inch away, starting from this direction; last, those that skirt a base."""
        x, y, first = self.model.x, self.model.y, bearing(dx, dy)
        yield along(x, y, dx, dy, INCH)
        for turn in _FAN[1:]:
            yield along(x, y, *COMPASS[(first + turn) % 48], INCH)
        for it in self.bases:
            for side in (1, -1):
                yield along(x, y, side * (it.y - y), side * (x - it.x), INCH)

    def way(self, x: int, y: int, with_help: bool, aside: Point | None = None) -> Answer | None:
        """The answer that backs it to this point, if need be with one friend making way.

        He goes to `aside`, or else as straight and as little as he can.
        """
        model, blockers = self.model, self.in_the_way(x, y)
        if len(blockers) > with_help or not self.is_open(x, y):
            return None
        if not blockers:
            return ("back", model.id, spot((x, y)))
        friend = blockers[0]
        if friend.side != model.side or not may_make_way(self.game, friend):
            return None
        there, keep = Surroundings(self.game, friend), (friend.radius + model.radius) ** 2
        first = bearing(x - model.x, y - model.y)
        usual = (
            along(friend.x, friend.y, *COMPASS[(first + 2 * turn) % 48], distance)
            for turn in _FAN[:13]
            for distance in (35, 70, INCH)
        )
        for to in (aside,) if aside else usual:
            clear = to_line2(*to, model.x, model.y, x, y) >= keep
            if clear and not there.in_the_way(*to) and there.is_open(*to):
                return ("back", model.id, spot((x, y)), friend.id, spot(to))
        return None


def may_make_way(game: Battle, model: Model) -> bool:
    """Not one who is Engaged, or whom a rule or a spell keeps from Moving."""
    held = model.foes or model.marks & (INACTIVE | BALKED | CLINGING) or not allowance(game, model)
    return not held and not model.unit.thing and model.radius < 300


def away(game: Battle, model: Model, foes: list[Model]) -> Point:
    dx, dy = (sum(model.x - it.x for it in foes), sum(model.y - it.y for it in foes))
    return (dx, dy) if dx or dy else (model.y - foes[0].y, foes[0].x - model.x)


def ways_back(game: Battle, model: Model, foes: list[Model]) -> list[Answer]:
    """A few ways to back away, the straightest first. With none, it is Trapped."""
    here, (dx, dy) = Surroundings(game, model), away(game, model, foes)
    field, wet = here.field, []
    dry = not field.water or field.in_water(model.x, model.y)
    for end in here.ends(dx, dy):
        answer = here.way(*end, with_help=False)
        if answer and (dry or not field.in_water(*end)):
            ex, ey = end[0] - model.x, end[1] - model.y
            sides = (along(model.x, model.y, ex - it * ey, ey + it * ex, INCH) for it in (1, -1))
            return [answer, *filter(None, (here.way(*it, with_help=False) for it in sides))]
        wet += [answer] if answer else []
    if wet:
        return wet[:1]
    drops = [it for it in here.ends(dx, dy) if model.z and here.is_over_a_drop(*it)]
    otherwise: Answer = ("drop", model.id, spot(drops[0])) if drops else TRAPPED
    for end in here.ends(dx, dy):
        answer = here.way(*end, with_help=True)
        if answer:
            return [answer, otherwise]
    return [otherwise] if drops else []


def _in_turn(game: Battle, seat: str, waiting: tuple[int, ...]) -> list[Answer]:
    """Those with a clear way go first, since they may leave room for the others."""
    models = [game.models[it] for it in waiting if game.models[it].where == BOARD]
    if len(models) > 1:
        models.sort(key=lambda it: not _has_clear_way(game, it))
    return [("next", it.id) for it in models]


def _has_clear_way(game: Battle, model: Model) -> bool:
    here = Surroundings(game, model)
    ends = here.ends(*away(game, model, _opponents(game, model)))
    return any(here.way(*it, with_help=False) for it in ends)


def _opponents(game: Battle, model: Model) -> list[Model]:
    assert game.fight
    return [game.models[it] for it in game.fight.fighters if game.models[it].side != model.side]


@question(
    "sbg.next_back",
    options=_in_turn,
    prompt="Your side lost the duel. Who steps back next?",
    label=lambda game, seat, answer, waiting: game.models[answer[1]].name,
    auto=True,
)
def one_by_one(
    game: Battle, seat: str, answer: tuple[Literal["next"], int], waiting: tuple[int, ...]
) -> None:
    rest = tuple(it for it in waiting if it != answer[1])
    game.then(give_ground(answer[1]), one_by_one(seat, rest))


@step("sbg.give_ground")
def give_ground(game: Battle, model_id: int) -> None:
    model = game.models[model_id]
    if model.where != BOARD:
        return
    if model.marks & CLINGING:
        _retreat(game, model, ("drop", model_id, spot((model.x, model.y))))
        return
    ways = ways_back(game, model, _opponents(game, model))
    if ways and ways[0][0] == "back":
        game.then(back_away(model.side, model_id, tuple(ways)))
    else:
        _retreat(game, model, ways[0] if ways else TRAPPED)


def shifted(friend: Model, to: Point) -> Point:
    """As far towards a point as one who makes way may go."""
    dx, dy = to[0] - friend.x, to[1] - friend.y
    return along(friend.x, friend.y, dx, dy, INCH) if length(dx, dy) > INCH + 1 else to


def _accept(
    game: Battle, seat: str, choice: str, model_id: int, ways: tuple[Answer, ...]
) -> Answer:
    """`back:MODEL:X,Y` backs an inch towards any point. `:FRIEND:X,Y` says where he makes way."""
    answer, model = read(choice), game.models[model_id]
    if answer in ways:
        return answer
    if answer[:2] != ("back", model_id) or len(answer) not in (3, 5):
        raise not_now(answer)
    x, y = point_of(answer[2])
    if length(x - model.x, y - model.y) not in (INCH, INCH + 1):
        x, y = along(model.x, model.y, x - model.x, y - model.y, INCH)
    aside = shifted(model_at(game, answer, 3), point_of(answer[4])) if answer[3:] else None
    found = Surroundings(game, model).way(x, y, True, aside)
    if aside and (not found or found[3:4] != answer[3:4]):
        raise IllegalChoice(
            "One friend who is in the way, and free to Move, may shift an inch to clear it."
        )
    if not found:
        raise IllegalChoice("It must back a full inch, clear of enemies and obstacles.")
    return found


def _label(game: Battle, seat: str, answer: Answer, model_id: int, ways: object) -> str:
    if answer[0] != "back":
        return "Nobody makes way: " + ("Trapped" if answer == TRAPPED else "over the edge")
    model, (x, y) = game.models[model_id], point_of(answer[2])
    helper = f", {game.models[answer[3]].name} making way" if len(answer) > 3 else ""
    return f"Back away {heading(x - model.x, y - model.y)}{helper}"


@question(
    "sbg.back_away",
    options=lambda game, seat, model, ways: ways,
    prompt=lambda game, seat, model, ways: f'{game.models[model].name} must step back 1".',
    label=_label,
    accept=_accept,
)
def back_away(
    game: Battle,
    seat: str,
    answer: Act | tuple[Literal["trapped"]],
    model_id: int,
    ways: tuple[Answer, ...],
) -> None:
    _retreat(game, game.models[model_id], answer)


def _retreat(game: Battle, model: Model, answer: Answer) -> None:
    fight, field = game.fight, field_of(game)
    assert fight
    if answer == TRAPPED:
        if model.side != fight.winner and not fight.struck and SWARM not in model.has:
            fight.trapped.append(model.id)
            game.tell(events.Trapped(model.id))
    elif answer[0] == "drop" and fight.struck:
        game.then(falls.fall(model.id, model.z, *point_of(answer[2])))
    elif answer[0] == "drop":
        fight.falling.append((model.id, *point_of(answer[2])))
    else:
        for index, kind in ((3, events.MadeWay), (1, events.Backed))[len(answer) == 3 :]:
            it, (x, y) = game.models[answer[index]], point_of(answer[index + 1])
            if field.in_water(x, y) and not field.in_water(it.x, it.y):
                game.then(falls.swim(it.id, 0, falls.afloat()))
            put(game, it, x, y)
            game.tell(kind(it.id, x, y))


def ease_apart(game: Battle, winner: Model, trapped: Model) -> None:
    """Take a winner just out of contact with a Trapped loser who lives, if there is room."""
    if winner.where != BOARD or winner.radius > 300 or not in_contact(game, winner, trapped):
        return
    here, first = Surroundings(game, winner), bearing(winner.x - trapped.x, winner.y - trapped.y)
    for turn in (0, 4, -4, 8, -8):
        x, y = along(winner.x, winner.y, *COMPASS[(first + turn) % 48], TOUCH + 2 + abs(turn))
        wet = here.field.in_water(x, y) != here.field.in_water(winner.x, winner.y)
        if not wet and not here.in_the_way(x, y) and here.is_open(x, y):
            put(game, winner, x, y)
            game.tell(events.Placed(winner.id, x, y))
            return
