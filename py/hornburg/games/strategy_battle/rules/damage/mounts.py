"""A rider and his mount part: what he keeps, and whether it fights on."""

from typing import Literal

from hornburg.games.strategy_battle.content.terrain import Point
from hornburg.games.strategy_battle.rules.core import events, hooks
from hornburg.games.strategy_battle.rules.core.answers import (
    Answer,
    heading,
    not_now,
    point_of,
    read,
    spot,
)
from hornburg.games.strategy_battle.rules.core.dice import courage_needed
from hornburg.games.strategy_battle.rules.core.geometry import INCH, TOUCH, along, length, ring
from hornburg.games.strategy_battle.rules.core.models import engage
from hornburg.games.strategy_battle.rules.core.state import (
    ACTED,
    BOARD,
    FOUGHT,
    OTHER,
    UNHORSED,
    Battle,
    Model,
)
from hornburg.games.strategy_battle.rules.core.units import (
    FOOT_RADIUS,
    MOUNTED_RADIUS,
    UNITS,
    granted,
)
from hornburg.games.strategy_battle.rules.ground.field import (
    enemies_at,
    field_of,
    fits,
    free_spot,
    put,
    settle,
)
from hornburg.kernel import D6, IllegalChoice, question, step

#: From a mount's centre to that of a model on foot who touches it.
_BESIDE = MOUNTED_RADIUS + FOOT_RADIUS + 2


def stays(model: Model) -> bool:
    """Whether its mount is alive and has Attacks of its own, and so may fight on without it."""
    return bool(model.mount) and UNITS[model.mount].attacks > 0 and not model.marks & UNHORSED


@step("sbg.loose_mount")
def loose_mount(
    game: Battle, mount: str, rider: int, x: int, y: int, foes: tuple[int, ...], acted: bool = False
) -> None:
    """A mount that passes its Courage test stays as a model of its own."""
    owner = game.models[rider]
    stray = Model(kind=mount, side=owner.side, radius=MOUNTED_RADIUS, x=x, y=y, z=owner.z)
    dice, need = (game.roll(D6), game.roll(D6)), courage_needed(game, stray)
    game.tell(events.CourageTested(rider, "riderless", *dice, need))
    if sum(dice) < need:
        return
    beast = game.enlist(mount, owner.side, owner.group)
    if game.phase != "move" or acted or owner.marks & ACTED:
        beast.marks |= ACTED
    if game.fight:
        beast.marks |= FOUGHT
    game.tell(events.MountLoosed(beast.id))
    settle(game, beast, x, y)
    for foe in foes:
        if game.models[foe].where == BOARD:
            engage(beast, game.models[foe])


def unmount(game: Battle, model: Model) -> None:
    """The rider is on foot from now on, with a foot soldier's kit.

    He stands beside a mount that lives, unless an enemy holds him; or else inside its footprint.
    """
    x, y = model.x, model.y
    loose = [loose_mount(model.mount, model.id, x, y, ())] if stays(model) else []
    if not model.marks & UNHORSED and (game.fight or not model.foes):
        loose.insert(0, step_down(model.side, model.id, x, y))
    if model.foes and game.models[model.foes[0]].where == BOARD:
        foe = game.models[model.foes[0]]
        model.x, model.y = along(x, y, foe.x - x, foe.y - y, MOUNTED_RADIUS - FOOT_RADIUS - 1)
    model.mount, model.radius, model.mount_will, model.mount_fate = "", FOOT_RADIUS, 0, 0
    model.marks &= ~UNHORSED
    game.tell(events.Unhorsed(model.id))
    game.then(choose_kit(model.side, model.id), *loose)


def _has_footing(game: Battle, model: Model, at: Point, x: int, y: int) -> bool:
    """Whether he may get down there from a mount that stands at (x, y)."""
    field = field_of(game)
    if field.parting(x, y, *at) or (field.in_water(*at) and not field.in_water(x, y)):
        return False
    return fits(game, model, *at) and not enemies_at(game, model, *at, TOUCH)


def _footings(game: Battle, seat: str, model_id: int, x: int, y: int) -> list[Answer]:
    """A few places round the mount: out of Control Zones first, and of those the most forward."""
    model = game.models[model_id]
    for every in (8, 1):
        places = [it for it in ring(x, y, _BESIDE, every) if _has_footing(game, model, it, x, y)]
        if places:
            break
    foes = game.on_board(OTHER[model.side])

    def order(at: Point) -> tuple[bool, int]:
        nearest = min((length(it.x - at[0], it.y - at[1]) - it.radius for it in foes), default=0)
        return nearest <= INCH + model.radius, nearest

    # Ruling: with no room beside the mount, he takes its place or the nearest to it.
    return [("down", spot(it)) for it in sorted(places, key=order)[:6]] or [("down", spot((x, y)))]


def _accept_footing(game: Battle, seat: str, choice: str, model_id: int, x: int, y: int) -> Answer:
    """`down:X,Y` is the side of the mount that faces any point."""
    answer = read(choice)
    if answer in _footings(game, seat, model_id, x, y):
        return answer
    if answer[0] != "down" or len(answer) != 2:
        raise not_now(answer)
    tx, ty = point_of(answer[1])
    at = along(x, y, tx - x, ty - y, _BESIDE) if (tx, ty) != (x, y) else None
    if not at or not _has_footing(game, game.models[model_id], at, x, y):
        raise IllegalChoice("He must touch the mount, with room to stand, and touch no enemy.")
    return ("down", spot(at))


def _footing_label(game: Battle, seat: str, answer: Answer, model: int, x: int, y: int) -> str:
    tx, ty = point_of(answer[1])
    return f"To the {heading(tx - x, ty - y)}" if (tx, ty) != (x, y) else "Wherever there is room"


@question(
    "sbg.step_down",
    options=_footings,
    prompt=lambda game, seat, model, x, y: (
        f"{game.models[model].name} gets off his mount. Choose where he stands."
    ),
    label=_footing_label,
    accept=_accept_footing,
)
def step_down(
    game: Battle, seat: str, answer: tuple[Literal["down"], str], model_id: int, x: int, y: int
) -> None:
    """For a rider or a passenger."""
    model, at = game.models[model_id], point_of(answer[1])
    carried = model.where != BOARD
    put(game, model, *(at if fits(game, model, *at) else free_spot(game, model, *at)))
    game.tell((events.Alighted if carried else events.Placed)(model_id, model.x, model.y))


def _kits(game: Battle, seat: str, model_id: int) -> list[Answer]:
    model = game.models[model_id]
    return [("kit", it) for rule in hooks.ON_FOOT.about(game, model) for it in rule(game, model)]


@question(
    "sbg.kit",
    options=_kits,
    prompt=lambda game, seat, model: (
        f"{game.models[model].name} is on foot. Choose what he still carries."
    ),
    label=lambda game, seat, answer, model: (
        " and ".join(it for it in answer[1].split("+")[1:] if it not in granted(answer[1]))
        .replace("-", " ")
        .capitalize()
    ),
    auto=True,
)
def choose_kit(game: Battle, seat: str, answer: tuple[Literal["kit"], str], model_id: int) -> None:
    model = game.models[model_id]
    game.refit(model, "+".join((answer[1], *granted(model.kind))))
