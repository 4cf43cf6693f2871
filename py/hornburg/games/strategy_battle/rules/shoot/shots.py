"""One shot, from the roll to hit to the roll To Wound."""

from typing import Literal, NamedTuple

from hornburg.games.strategy_battle.content.scenario import GOOD
from hornburg.games.strategy_battle.rules.core import events, hooks
from hornburg.games.strategy_battle.rules.core.blows import MOUNT, RIDER, Blow, wound_needs
from hornburg.games.strategy_battle.rules.core.dice import roll
from hornburg.games.strategy_battle.rules.core.geometry import gap
from hornburg.games.strategy_battle.rules.core.hooks import Aim
from hornburg.games.strategy_battle.rules.core.models import active, in_howdah, on_ladder, passenger
from hornburg.games.strategy_battle.rules.core.rerolls import Again, attempt
from hornburg.games.strategy_battle.rules.core.state import (
    AIMING,
    BOARD,
    NOBODY,
    RAISED,
    Battle,
    Model,
)
from hornburg.games.strategy_battle.rules.core.sums import Sum
from hornburg.games.strategy_battle.rules.core.traits import (
    DISGUISED,
    GATE,
    LIGHT_ARMOUR,
    SCATTERED,
    SHARPSHOOTER,
    WEAPONS,
    Weapon,
)
from hornburg.games.strategy_battle.rules.damage import wounds
from hornburg.games.strategy_battle.rules.damage.wounds import marks_on, part_name
from hornburg.games.strategy_battle.rules.ground.field import field_of
from hornburg.games.strategy_battle.rules.ground.sight import Obstruction, in_the_way, lit, sees
from hornburg.kernel import D6, question, step

#: The key in `Battle._memo` of what has been seen, once `queries.remember_sight` has been called.
SIGHT_LINES = "sight-lines"


class Line(NamedTuple):
    """What a shot must get past."""

    obstructions: tuple[Obstruction, ...]
    #: The shooter's friend who is hit on a 1-3, in a shot into a Combat.
    friend: int = NOBODY


def is_target(game: Battle, model: Model) -> bool:
    """Whether it can be picked out. A passenger is hit through the model that carries him."""
    if model.where == BOARD:
        return not model.marks & RAISED
    return (
        model.in_play
        and not model.unit.thing
        and (in_howdah(game, model) or on_ladder(game, model))
    )


def line_of_fire(game: Battle, shooter: Model, target: Model, mode: str = "") -> Line | str:
    """The way to a target, or the rule that forbids the shot. Range is not judged here."""
    known: dict[object, Line | str] | None = game._memo.get(SIGHT_LINES)
    if known is None:
        return _line_of_fire(game, shooter, target, mode)
    key = shooter.id, target.id, mode
    if key not in known:
        known[key] = _line_of_fire(game, shooter, target, mode)
    return known[key]


def _line_of_fire(game: Battle, shooter: Model, target: Model, mode: str) -> Line | str:
    for rule in hooks.NO_SHOT.about(game, target):
        if reason := rule(game, target):
            return reason
    if DISGUISED in target.has:
        return "He is taken for a friend."
    own = shooter.id in target.foes
    if mode == "pinpoint" and not target.foes:
        return "Pinpoint Shot is for an enemy who is Engaged."
    if shooter.side == GOOD and target.foes and not own and mode != "pinpoint":
        return "Good models may not shoot into a Combat."
    if own:
        return Line(())
    found = in_the_way(game, shooter, target)
    if found is None:
        dark = game.setting.night and gap(shooter, target) > 1200 and not lit(game, target)
        return 'At night nobody sees beyond 12".' if dark else "It has no line of sight."
    if mode == "pinpoint":
        return Line(())
    models = game.models
    if shooter.foes:
        found = [it for it in found if it not in shooter.foes]
    if shooter.side == GOOD:
        for it in found:
            if isinstance(it, int) and (
                models[it].foes or models[it].side == GOOD or DISGUISED in models[it].has
            ):
                return (
                    "Good models may not shoot with a friend, or a friend’s opponent, in the way."
                )
    if in_howdah(game, target) and models[target.carrier + 1].in_play:
        found.append(target.carrier + 1)
    if not target.foes:
        return Line(tuple(found))
    friends = sorted((models[it] for it in target.foes), key=lambda it: gap(shooter, it))
    friend = next(
        (it for it in friends if len(friends) > 1 and sees(game, shooter, it)), friends[0]
    )
    combat = {*target.foes, *friend.foes}
    return Line(tuple(it for it in found if it not in combat), friend.id)


def why_not_at(game: Battle, shooter: Model, target: Model) -> str:
    if field_of(game).in_water(shooter.x, shooter.y):
        return "Nobody shoots from deep water."
    line = line_of_fire(game, shooter, target)
    return line if isinstance(line, str) else ""


def to_hit(game: Battle, shooter: Model, target: Model, weapon: Weapon, mode: str) -> int:
    if SCATTERED in target.has or (shooter.side != GOOD and lit(game, target)):
        return 6
    steady = mode == "charging" or not shooter.spent or aim_of(game, shooter, weapon).steady
    return to_be_hit(game, target, min(6, shooter.unit.shoot + (not steady)))


def to_be_hit(game: Battle, target: Model, need: int) -> int:
    for rule in hooks.TO_BE_HIT.about(game, target):
        need = rule(game, target, need)
    return need


def _tell_to_hit(game: Battle, shooter: Model, target: Model, need: int, moved: bool) -> None:
    total = Sum(game, shooter, "to-hit", shooter.unit.shoot)
    if SCATTERED in target.has:
        total.add(
            next(it.id for it in target.unit.rules if SCATTERED in it.implies), 6 - total.value
        )
    elif shooter.side != GOOD and lit(game, target):
        total.add("blinding-light", 6 - total.value)
    total.add("moved", moved and total.value < need)
    for rule in hooks.TO_BE_HIT.about(game, target):
        total.add(hooks.TO_BE_HIT.owner(game, target, rule).id, need - total.value)
    total.tell()


_PLAIN, _ACCURATE = Aim(), Aim(rerolls_way=True)


def aim_of(game: Battle, shooter: Model, weapon: Weapon) -> Aim:
    aim = _ACCURATE if shooter.marks & AIMING else _PLAIN
    for rule in hooks.AIM.about(game, shooter):
        aim = rule(game, shooter, weapon, aim)
    return aim


def picks_part(game: Battle, shooter: Model) -> bool:
    return active(shooter, SHARPSHOOTER) or (shooter.id, "accuracy") in game.heroics


def blow(game: Battle, shooter: Model, target: Model, part: str, weapon: Weapon) -> Blow:
    if GATE in target.has and weapon.strength < 5:
        return Blow(0)
    defence = wounds.defence(target, part)
    if part == RIDER:
        defence += (LIGHT_ARMOUR in target.has) + wounds.in_shieldwall(game, target)
    bonus = game.setting.night and not lit(game, target)
    aim = aim_of(game, shooter, weapon)
    reroll = "fails" if aim.forced else "may" if aim.rerolls else ""
    found = Blow(*wound_needs(weapon.strength, defence), int(bonus), reroll)
    for rule in hooks.SHOT_WOUND.about(game, shooter):
        found = rule(game, shooter, weapon, found)
    return found


def _tell_blow(game: Battle, shooter: Model, target: Model, part: str, weapon: Weapon) -> None:
    """The sums of `blow`, term by term."""
    defence = wounds.reckon_defence(game, target, part)
    if part == RIDER:
        defence.add(LIGHT_ARMOUR.id, LIGHT_ARMOUR in target.has)
        defence.add("shieldwall", wounds.in_shieldwall(game, target))
    game.tell(events.Matched(weapon.strength, defence.tell()))
    bonus = Sum(game, shooter, "wound").add("night", game.setting.night and not lit(game, target))
    for rule in hooks.AIM.about(game, shooter):
        if rule(game, shooter, weapon, _PLAIN).rerolls:
            bonus.note(hooks.AIM.owner(game, shooter, rule).id)
    bonus.ask_of_blow(hooks.SHOT_WOUND, shooter, weapon).tell()


@step("sbg.fire")
def fire(game: Battle, shooter_id: int, target_id: int, weapon_id: str, mode: str) -> None:
    """`mode` is `charging`, `pinpoint`, or nothing."""
    shooter, target, weapon = game.models[shooter_id], game.models[target_id], WEAPONS[weapon_id]
    line = line_of_fire(game, shooter, target, mode)
    if isinstance(line, str):
        return
    game.tell(events.Shot(shooter_id, target_id, weapon_id))
    need = to_hit(game, shooter, target, weapon, mode)
    aim = aim_of(game, shooter, weapon)
    moved = mode != "charging" and bool(shooter.spent) and not aim.steady
    _tell_to_hit(game, shooter, target, need, moved)
    for rule in hooks.FIRES.about(game, shooter):
        game.then(*rule(game, shooter, weapon))
    again: Again = "must" if aim.forced else "may" if aim.rerolls or aim.rerolls_hit else ""
    then = _flight(shooter_id, target_id, weapon_id, *line, need)
    if SCATTERED not in target.has:
        attempt(game, shooter, "to-hit", "to-hit", need, again, then)
        return
    # Only a natural 6 will do, so Might is not offered.
    die, first = game.roll(D6), None
    if again and die < need:
        first, die = die, game.roll(D6)
    game.tell(events.Rolled(shooter_id, "to-hit", die, need, first))
    game.then((*then, die))


@step("sbg.flight")
def _flight(
    game: Battle,
    shooter_id: int,
    target: int,
    weapon: str,
    ahead: tuple[Obstruction, ...],
    friend: int,
    need: int,
    score: int = 0,
) -> None:
    if score >= need:
        game.then(_onward(shooter_id, target, weapon, ahead, friend))


@step("sbg.onward")
def _onward(
    game: Battle,
    shooter_id: int,
    target: int,
    weapon: str,
    ahead: tuple[Obstruction, ...],
    friend: int,
) -> None:
    """Roll for the next thing in the way, and last of all for a Combat."""
    if not ahead and friend == NOBODY:
        game.then(_struck(shooter_id, target, weapon))
        return
    shooter = game.models[shooter_id]
    what, rest = (ahead[0], (ahead[1:], friend)) if ahead else (friend, ((), NOBODY))
    again: Again = ""
    if aim_of(game, shooter, WEAPONS[weapon]).rerolls_way:
        enemy = isinstance(what, int) and game.models[what].side != shooter.side
        again = "either" if enemy else "may"
    then = _passed(shooter_id, target, weapon, *rest, what)
    attempt(game, shooter, "in-the-way", "in-the-way", 4, again, then)


@step("sbg.passed")
def _passed(
    game: Battle,
    shooter: int,
    target: int,
    weapon: str,
    ahead: tuple[Obstruction, ...],
    friend: int,
    what: Obstruction,
    score: int = 0,
) -> None:
    if score >= 4:
        game.then(_onward(shooter, target, weapon, ahead, friend))
        return
    game.tell(events.Blocked(shooter, what))
    if isinstance(what, int):
        game.then(_struck(shooter, what, weapon))


@step("sbg.struck")
def _struck(game: Battle, shooter_id: int, target_id: int, weapon: str) -> None:
    shooter, target = game.models[shooter_id], game.models[target_id]
    hostile = target.side != shooter.side
    if not target.mount:
        _wound(game, shooter, target, RIDER, weapon)
    elif hostile and picks_part(game, shooter):
        game.then(_pick_part(shooter.side, shooter_id, target_id, weapon))
    elif hostile:
        # The mount is in the way of its rider, so re-rolls and Might apply.
        again: Again = "either" if aim_of(game, shooter, WEAPONS[weapon]).rerolls_way else ""
        then = _struck_cavalry(shooter_id, target_id, weapon)
        attempt(game, shooter, "rider-or-mount", "rider-or-mount", 4, again, then)
    else:
        die = roll(game, shooter, "rider-or-mount", 4)
        game.then(_struck_cavalry(shooter_id, target_id, weapon, die))


@step("sbg.struck_cavalry")
def _struck_cavalry(
    game: Battle, shooter_id: int, target_id: int, weapon: str, score: int = 0
) -> None:
    shooter, target = game.models[shooter_id], game.models[target_id]
    behind = passenger(game, target)
    if score >= 4 and behind and roll(game, shooter, "rider-or-passenger", 4) < 4:
        target = behind
    _wound(game, shooter, target, RIDER if score >= 4 else MOUNT, weapon)


def _wound(game: Battle, shooter: Model, target: Model, part: str, weapon: str) -> None:
    numbers = blow(game, shooter, target, part, WEAPONS[weapon]).numbers
    _tell_blow(game, shooter, target, part, WEAPONS[weapon])
    for rule in hooks.HITS.about(game, shooter):
        game.then(*rule(game, shooter, WEAPONS[weapon], target))
    game.then(wounds.to_wound(shooter.id, target.id, part, numbers, "shot"))


@question(
    "sbg.part",
    options=lambda game, seat, shooter, target, weapon: [
        ("hit", *it) for it in marks_on(game, game.models[target])
    ],
    prompt="The shot hits. Choose the rider or the mount.",
    label=lambda game, seat, answer, *_: part_name(game, *answer[1:]),
)
def _pick_part(
    game: Battle,
    seat: str,
    answer: tuple[Literal["hit"], int, str],
    shooter: int,
    target: int,
    weapon: str,
) -> None:
    _wound(game, game.models[shooter], game.models[answer[1]], answer[2], weapon)
