"""Keeping rank: shields side by side, spears and pikes behind them, and the army together."""

from collections.abc import Iterator
from math import isqrt

from hornburg.games.strategy_battle.content.terrain import Point
from hornburg.games.strategy_battle.opponent.roles import (
    is_archer,
    is_outmatched,
    is_spear,
    keeps_back,
)
from hornburg.games.strategy_battle.opponent.threats import Threats, is_free
from hornburg.games.strategy_battle.opponent.values import apart, power
from hornburg.games.strategy_battle.rules.core.geometry import along, within
from hornburg.games.strategy_battle.rules.core.models import move_value
from hornburg.games.strategy_battle.rules.core.state import Model
from hornburg.games.strategy_battle.rules.core.traits import PIKE

#: Fewer than this are neither an escort to wait for, nor a crowd to fear.
_ESCORT = 6


def body(threats: Threats, goal: Point) -> tuple[Point, int]:
    """Where the middle of the army will be once it has moved, and the room that it needs."""
    army = [threats.model, *threats.friends]
    weights = [min(30, power(it)) for it in army]
    x = sum(it.x * weight for it, weight in zip(army, weights, strict=True)) // sum(weights)
    y = sum(it.y * weight for it, weight in zip(army, weights, strict=True)) // sum(weights)
    stride = sum(move_value(it) for it in army if is_free(threats.game, it)) * 2 // 3 // len(army)
    stride = min(stride, isqrt((goal[0] - x) ** 2 + (goal[1] - y) ** 2))
    room = isqrt(sum(2 * it.radius**2 for it in army))
    return along(x, y, goal[0] - x, goal[1] - y, stride), room


def escort(threats: Threats) -> list[Model]:
    """The Warriors whom a mounted Hero should not outride."""
    hero = threats.model
    band = [it for it in threats.friends if not it.unit.hero]
    is_crowded = min(len(band), len(threats.foes)) >= _ESCORT
    return band if hero.unit.hero and hero.mount and is_crowded else []


def slots(threats: Threats, near: Point, foe: Model) -> Iterator[tuple[Point, int]]:
    """Places in the ranks of those who have moved, each with how much it adds to them."""
    model = threats.model
    if model.mount:
        return
    settled = [
        it
        for it in threats.friends
        if not it.mount and not is_free(threats.game, it) and apart(it, *near) < 450**2
    ]
    shy = keeps_back(model) or is_outmatched(threats.game, model)
    dx, dy = foe.x - near[0], foe.y - near[1]
    for friend in sorted(settled, key=lambda it: apart(it, *near))[:5]:
        pitch = friend.radius + model.radius + 3
        before = [
            it
            for it in settled
            if within(it, friend, 5) and 4 * _ahead(friend, it, dx, dy) > 3 * pitch
        ]
        behind = along(friend.x, friend.y, -dx, -dy, pitch)
        if is_spear(model) and not is_archer(friend):
            if not before:
                yield behind, 3
            elif PIKE in model.has and PIKE in friend.has and PIKE not in before[0].has:
                yield behind, 2
        elif shy:
            yield behind, 2
        if not before and not friend.foes and not shy:
            for side in (1, -1):
                yield along(friend.x, friend.y, -side * dy, side * dx, pitch), 2 - is_spear(model)


def _ahead(model: Model, other: Model, dx: int, dy: int) -> int:
    """How far the other stands in front of it, when it faces that way."""
    return ((other.x - model.x) * dx + (other.y - model.y) * dy) // max(1, isqrt(dx * dx + dy * dy))
