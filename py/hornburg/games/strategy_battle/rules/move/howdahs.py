"""Those who ride a War Beast: who commands it, and moving about its howdah."""

from typing import Literal

from hornburg.games.strategy_battle.rules.core import events, forward, hooks
from hornburg.games.strategy_battle.rules.core.answers import (
    PASS,
    Answer,
    heading,
    model_at,
    point_of,
    spot,
)
from hornburg.games.strategy_battle.rules.core.geometry import inches, length, ring, to_line2
from hornburg.games.strategy_battle.rules.core.models import (
    IN_COMMAND,
    commander,
    howdah_crew,
    in_howdah,
    move_value,
)
from hornburg.games.strategy_battle.rules.core.state import (
    ACTED,
    INACTIVE,
    PRONE,
    Battle,
    Model,
)
from hornburg.games.strategy_battle.rules.core.traits import HAND_WEAPON, WAR_BEAST
from hornburg.games.strategy_battle.rules.ground.field import overlaps
from hornburg.games.strategy_battle.rules.move.mover import DEEDS, Deed, Mover
from hornburg.kernel import IllegalChoice, Step, question, step

#: How far from the middle of a howdah the centre of a base may be.
_FLOOR = 217
#: Where its thirteen stand at first: the commander in the middle.
SEATS = ((0, 0), *ring(0, 0, 110, 12), *ring(0, 0, 215, 6))


@hooks.FALLS.everyone(WAR_BEAST)
def _commander_falls(game: Battle, model: Model) -> list[Step]:
    led = in_howdah(game, model) and commander(game, game.models[model.carrier]) is model
    return [succeed(model.side, model.carrier)] if led else []


def _arms(rider: Model) -> str:
    carried = (it for it in rider.unit.wargear if not it.armour and it is not HAND_WEAPON)
    return next(carried, HAND_WEAPON).title.lower()


def _heir_label(game: Battle, seat: str, answer: Answer, beast: int) -> str:
    heir = game.models[answer[1]]
    return f"{heir.name} ({_arms(heir)}{': he shoots no more' * bool(heir.unit.weapons)})"


@question(
    "sbg.commander",
    options=lambda game, seat, beast: [
        ("command", it.id) for it in howdah_crew(game, game.models[beast])
    ],
    prompt=lambda game, seat, beast: f"Who takes command of {game.models[beast].name}?",
    label=_heir_label,
    auto=True,
)
def succeed(game: Battle, seat: str, answer: tuple[Literal["command"], int], beast_id: int) -> None:
    """He goes at once to the commander's place."""
    heir, beast = game.models[answer[1]], game.models[beast_id]
    IN_COMMAND.set(game, about=heir.id)
    heir.x, heir.y = beast.x, beast.y
    game.tell(events.TookCommand(heir.id, beast_id))


def _movers(game: Battle, beast: Model) -> list[Model]:
    """Those who may still move about its howdah. The commander has a fixed place."""
    crew = howdah_crew(game, beast)[1:] if game.phase == "move" else []
    return [it for it in crew if not it.marks & (ACTED | INACTIVE | PRONE)]


def _can_go(beast: Model, crew: list[Model], rider: Model, x: int, y: int) -> bool:
    return (
        length(x - beast.x, y - beast.y) <= _FLOOR
        and 0 < length(x - rider.x, y - rider.y) <= move_value(rider) - rider.spent
        and all(
            to_line2(it.x, it.y, rider.x, rider.y, x, y) >= (it.radius + rider.radius) ** 2
            for it in crew
            if it is not rider
        )
    )


def _shifts(plan: Mover) -> list[Answer]:
    """Listed are the places that the fallen have left. Any with room is accepted."""
    game, beast = plan.game, plan.model
    crew = howdah_crew(game, beast)
    seats = [(beast.x + x, beast.y + y) for x, y in SEATS]
    empty = [it for it in seats if not overlaps(crew, *it, 1)]
    return [
        ("shift", beast.id, rider.id, spot(at))
        for rider in (_movers(game, beast) if empty else ())
        for at in empty
        if _can_go(beast, crew, rider, *at)
    ]


def _make_shift(plan: Mover, answer: Answer) -> Step:
    """`shift:BEAST:RIDER:X,Y`, before the beast tramples."""
    game, beast = plan.game, plan.model
    rider = model_at(game, answer, 2)
    if len(answer) != 4 or rider not in _movers(game, beast):
        raise IllegalChoice(DEEDS["shift"].rule)
    x, y = point_of(answer[3])
    if not _can_go(beast, howdah_crew(game, beast), rider, x, y):
        raise IllegalChoice("He has no clear way to that part of the howdah.")
    return _shift(rider.id, x, y)


def _shift_label(game: Battle, answer: Answer) -> str:
    rider, (x, y) = game.models[answer[2]], point_of(answer[3])
    arms = _arms(rider)
    dx, dy = x - rider.x, y - rider.y
    return f"In the howdah: {rider.name} ({arms}) goes {inches(length(dx, dy))} {heading(dx, dy)}"


@step("sbg.shift")
def _shift(game: Battle, rider_id: int, x: int, y: int) -> None:
    rider = game.models[rider_id]
    if in_howdah(game, rider):
        cost = length(x - rider.x, y - rider.y)
        rider.x, rider.y, rider.spent = x, y, rider.spent + cost
        rider.marks |= ACTED
        game.tell(events.Moved(rider_id, x, y, cost))
    game.then(forward.go_on())


DEEDS["shift"] = Deed(
    _shifts,
    _shift_label,
    _make_shift,
    "Each who rides in a howdah, but for its commander, may move about it once in a turn.",
    needs=WAR_BEAST,
    free=True,
)


def rouse(game: Battle, side: str) -> None:
    """Those who lie in a howdah may stand, as their side begins to Activate."""
    lying = (it for it in game.models if it.marks & PRONE and it.side == side)
    game.then(
        *(_rise(side, it.id) for it in lying if in_howdah(game, it) and not it.marks & INACTIVE)
    )


@question(
    "sbg.rise",
    options=lambda game, seat, rider: [("rise",), PASS],
    prompt=lambda game, seat, rider: f"Does {game.models[rider].name} stand up in the howdah?",
    label=lambda game, seat, answer, rider: "Stay Prone" if answer == PASS else "Stand up",
)
def _rise(game: Battle, seat: str, answer: tuple[Literal["rise", "pass"]], rider_id: int) -> None:
    if answer[0] == "rise":
        rider = game.models[rider_id]
        rider.marks &= ~PRONE
        rider.spent = move_value(rider) // 2
        game.tell(events.Stood(rider_id))
