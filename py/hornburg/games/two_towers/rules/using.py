"""Triggering an ability, within its limit."""

from hornburg.games.two_towers.rules import events
from hornburg.games.two_towers.rules.abilities import ABILITIES, Ability, Steps
from hornburg.games.two_towers.rules.lasting import add_lasting
from hornburg.games.two_towers.rules.state import Frame, Saga
from hornburg.games.two_towers.rules.timing import (
    can_all,
    can_any,
    effect,
)


def _limit_key(ability: Ability, place: int, seat: str) -> str:
    return f"used:{place}:{seat}" if ability.limit == "round-each" else f"used:{place}"


def _tally_key(game: Saga, ability: Ability, place: int, frame: Frame) -> str:
    """For a limit that outlives the copy which is used; else ""."""
    span, _, whose = ability.limit.partition("-")
    seat = frame[1] if whose == "player" else ""
    return f"{span}:{game.names[frame[0]]}:{place}:{seat}" if whose in ("player", "group") else ""


def _times_used(game: Saga, ability: Ability, place: int, frame: Frame) -> int:
    if key := _tally_key(game, ability, place, frame):
        return game.tallies.get(key, 0)
    key = _limit_key(ability, place, frame[1])
    return sum(it.stat == key and it.card == frame[0] for it in game.lasting)


def count_use(game: Saga, ability: Ability, place: int, frame: Frame) -> None:
    if not ability.limit:
        return
    if key := _tally_key(game, ability, place, frame):
        game.tallies[key] = game.tallies.get(key, 0) + 1
    else:
        until = ability.limit.removesuffix("-each")
        add_lasting(game, _limit_key(ability, place, frame[1]), 1, until, card=frame[0])


def as_a_cost(cost: Steps) -> Steps:
    return tuple([("tt.suffer", *it[1:]) if it[0] == "tt.damage" else it for it in cost])


def is_usable(game: Saga, ability: Ability, place: int, frame: Frame) -> bool:
    """Its limit is not reached, its cost can be paid, and it would do something."""
    if ability.limit and _times_used(game, ability, place, frame) >= ability.times:
        return False
    return (not ability.cost or can_all(game, ability.cost, frame)) and can_any(
        game, ability.steps, frame
    )


@effect("tt.use")
def use(game: Saga, place: int, frame: Frame) -> None:
    uid, seat = frame[:2]
    ability = ABILITIES[game.names[uid]][place]
    count_use(game, ability, place, frame)
    game.tell(events.Used(seat, game.ref(uid)))
    game.announce("used", game.lent.get(uid, uid), seat)
    game.within(frame, *as_a_cost(ability.cost), *ability.steps)
