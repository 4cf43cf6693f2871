"""The powers that only Saruman and the Shamans cast."""

from functools import partial
from typing import Literal, NamedTuple

from hornburg.games.strategy_battle.content.terrain import COMPASS, Point
from hornburg.games.strategy_battle.rules.core import hooks, places
from hornburg.games.strategy_battle.rules.core.answers import PASS, Answer, Pass, point_of
from hornburg.games.strategy_battle.rules.core.blows import MOUNT, RIDER
from hornburg.games.strategy_battle.rules.core.events import event
from hornburg.games.strategy_battle.rules.core.geometry import gap, inches, within
from hornburg.games.strategy_battle.rules.core.models import move_value
from hornburg.games.strategy_battle.rules.core.notes import Note
from hornburg.games.strategy_battle.rules.core.state import (
    BOARD,
    CLINGING,
    COMPELLED,
    NOBODY,
    Activation,
    Battle,
    Fight,
    Model,
)
from hornburg.games.strategy_battle.rules.core.traits import (
    BEAST,
    KNOWN,
    WAR_BEAST,
    SpecialRule,
    Trait,
)
from hornburg.games.strategy_battle.rules.damage import wounds
from hornburg.games.strategy_battle.rules.ground.paths import Route
from hornburg.games.strategy_battle.rules.heroes.magic import POWERS, Power
from hornburg.games.strategy_battle.rules.move import walking
from hornburg.games.strategy_battle.rules.move.mover import Mover
from hornburg.games.strategy_battle.rules.special.keywords import ISENGARD, MORDOR, ORC, URUK_HAI
from hornburg.games.strategy_battle.rules.special.powers import FOR_THE_TURN, KEPT_UP, is_enemy
from hornburg.kernel import IllegalChoice, question

#: About each caster who keeps one up.
DISMAY = KEPT_UP["aura-of-dismay"] = Note("aura-of-dismay", "game")
FURY = KEPT_UP["fury"] = Note("fury", "game")
#: About each model that is under one: one more than the caster's id.
WRATHFUL, ENRAGED = Note("bladewrath", "turn"), Note("enraged", "turn")
FOR_THE_TURN += WRATHFUL, ENRAGED


def _aura(name: str, text: str, cast: int, note: Note) -> Power:
    return Power(
        name,
        f"{text} It lasts for as long as he has any Will.",
        range=0,
        cast=cast,
        suits=lambda game, caster, _: not note.get(game, caster.id),
        effect=lambda game, caster, _: note.set(game, min(1, caster.will), caster.id),
    )


def _named(power: str) -> Trait:
    """What a caster has by knowing a power, so that its hooks are named after it in the log."""
    return KNOWN.setdefault(power, SpecialRule(power, POWERS[power].name))


POWERS["aura-of-dismay"] = _aura(
    "Aura of Dismay", 'Enemies within 6" of him have -1 on Courage tests.', 5, DISMAY
)
POWERS["fury"] = _aura(
    "Fury", 'Friends of his own race and army within 6" never fail a Courage test.', 3, FURY
)


@hooks.COURAGE.everyone(_named("aura-of-dismay"))
def _dismayed(game: Battle, model: Model, need: int) -> int:
    casters = (it for it in DISMAY.models(game) if it.side != model.side)
    return need and need + any(within(it, model, 600) for it in casters)


@hooks.COURAGE.everyone(_named("fury"))
def _furious(game: Battle, model: Model, need: int) -> int:
    for shaman in FURY.models(game):
        kin = shaman.has & {ORC, URUK_HAI, ISENGARD, MORDOR}
        if kin <= model.has and within(shaman, model, 600):
            return 0
    return need


def _is_friend(caster: Model, friend: Model) -> bool:
    return friend.side == caster.side and not friend.unit.thing


POWERS["bladewrath"] = Power(
    "Bladewrath",
    "For this turn a friend’s Strikes are at Strength 6, whatever else applies.",
    range=600,
    cast=4,
    suits=lambda game, caster, it: _is_friend(caster, it) and not WRATHFUL.get(game, it.id),
    effect=lambda game, caster, it: WRATHFUL.set(game, caster.id + 1, it.id),
)


@hooks.FIXED_STRENGTH.everyone(_named("bladewrath"))
def _wrathful(game: Battle, model: Model) -> int:
    return 6 if WRATHFUL.get(game, model.id) else 0


POWERS["enrage-beast"] = Power(
    "Enrage Beast",
    "For this turn a friendly Beast has +2 Fight Value, Strength and Attacks, and never fails a "
    "Courage test. In the End Phase it takes a Wound.",
    range=600,
    cast=4,
    suits=lambda game, caster, it: (
        _is_friend(caster, it) and BEAST in it.has and not ENRAGED.get(game, it.id)
    ),
    effect=lambda game, caster, it: ENRAGED.set(game, caster.id + 1, it.id),
)
_ENRAGE = _named("enrage-beast")


@hooks.STRENGTH.everyone(_ENRAGE)
def _stronger(game: Battle, model: Model, value: int) -> int:
    return value + 2 * bool(ENRAGED.get(game, model.id))


@hooks.FIGHT_VALUE.everyone(_ENRAGE)
@hooks.ATTACKS.everyone(_ENRAGE)
def _fiercer(game: Battle, fight: Fight, model: Model, value: int) -> int:
    return _stronger(game, model, value)


@hooks.COURAGE.everyone(_ENRAGE)
def _maddened(game: Battle, model: Model, need: int) -> int:
    return 0 if ENRAGED.get(game, model.id) else need


@hooks.TURN_ENDS.everyone(_ENRAGE)
def _spent(game: Battle) -> None:
    game.then(*(wounds.wound(NOBODY, it.id, RIDER, 1) for it in ENRAGED.models(game)))


def _burn(game: Battle, caster: Model, target: Model) -> None:
    marks = wounds.marks_on(game, target)[::-1]
    game.then(*(wounds.hit(caster.id, *it, 6, "spell") for it in marks))


POWERS["flameburst"] = Power(
    "Flameburst", "A Strength 6 hit.", range=1200, cast=5, suits=is_enemy, effect=_burn
)


# Curse


@event("cursed")
class Cursed(NamedTuple):
    model: int
    part: str


def _fated(game: Battle, seat: str, target: int) -> list[Answer]:
    """Of rider, mount and passenger, those that have Fate to lose."""
    return [
        ("hit", it, part)
        for it, part in wounds.marks_on(game, game.models[target])
        if (game.models[it].mount_fate if part == MOUNT else game.models[it].fate)
    ]


@question(
    "sbg.curse",
    options=_fated,
    prompt="Curse: who loses a point of Fate?",
    label=lambda game, seat, answer, target: wounds.part_name(game, *answer[1:]),
    auto=True,
)
def _curse(game: Battle, seat: str, answer: tuple[Literal["hit"], int, str], target: int) -> None:
    model = game.models[answer[1]]
    if answer[2] == MOUNT:
        model.mount_fate -= 1
    else:
        model.fate -= 1
    game.tell(Cursed(*answer[1:]))


POWERS["curse"] = Power(
    "Curse",
    "An enemy loses a point of Fate.",
    range=1200,
    cast=4,
    suits=lambda game, caster, it: is_enemy(game, caster, it) and bool(_fated(game, "", it.id)),
    effect=lambda game, caster, it: game.then(_curse(caster.side, it.id)),
)


# Compel


def _may_compel(game: Battle, caster: Model, target: Model) -> bool:
    """A War Beast is immune."""
    free = not target.unit.thing and WAR_BEAST not in target.has and not target.marks & COMPELLED
    return free and is_enemy(game, caster, target)


def _compel(game: Battle, caster: Model, target: Model) -> None:
    target.marks |= COMPELLED
    target.leaders = ()
    if target.where == BOARD and not target.foes and not target.marks & CLINGING:
        game.then(steer(caster.side, target.id))


POWERS["compel"] = Power(
    "Compel",
    "The caster moves an enemy up to half its Move, even into a charge, but not out of a Combat "
    "or through any test. It then moves no further in that turn.",
    range=1800,
    cast=3,
    suits=_may_compel,
    effect=_compel,
)


def puppet(game: Battle, model_id: int) -> Mover:
    """The Move that the caster makes with it. One that is Prone only crawls."""
    model = game.models[model_id]
    half = move_value(model, marching=False) // 2
    move = Activation(model_id, model.x, model.y, model.z, half, "compelled", begun=True)
    return Mover(game, model, crawling=True, move=move)


def _is_plain(plan: Mover, route: Route | None) -> bool:
    return route is not None and not plan.survey.hazards(route.points)


def _steerings(game: Battle, seat: str, model_id: int) -> list[Answer]:
    """Towards the nearest of the caster's side first, where they can surround it."""
    plan = puppet(game, model_id)
    x, y = plan.survey.start
    nearest = min(game.on_board(seat), key=lambda it: gap(it, plan.model), default=plan.model)
    ways = [(nearest.x - x, nearest.y - y), *COMPASS[::12]]
    ends = [end for it in ways if any(it) and (end := plan.survey.ray(x, y, *it, plan.left))]
    charges = [("at", it.id) for it in plan.targets if _is_plain(plan, plan.charge(it))]
    return [*places.spots(ends), *charges, PASS]


def _judge(game: Battle, model_id: int, at: Point) -> Point:
    plan = puppet(game, model_id)
    if not _is_plain(plan, plan.route_to(*at)):
        raise IllegalChoice("A model cannot be Compelled to Jump, Climb, Leap or Swim.")
    return at


def _steering_label(game: Battle, seat: str, answer: Answer, model_id: int) -> str:
    if answer[0] == "at":
        return f"Make it charge {game.models[answer[1]].name}"
    if answer == PASS:
        return "Leave it where it is"
    return f"Move it {places.way_from(game.models[model_id], answer)}"


@question(
    "sbg.compel",
    options=_steerings,
    prompt=lambda game, seat, model: (
        f"Compel: move {game.models[model].name} up to {inches(puppet(game, model).left)}."
    ),
    label=_steering_label,
    accept=lambda game, seat, choice, model: places.tapped(
        choice, _steerings(game, seat, model), partial(_judge, game, model)
    ),
)
def steer(game: Battle, seat: str, answer: places.Spot | places.At | Pass, model_id: int) -> None:
    if answer[0] == "pass":
        return
    plan = puppet(game, model_id)
    foe = game.models[answer[1]] if answer[0] == "at" else None
    route = plan.charge(foe) if foe else plan.route_to(*point_of(answer[1]))
    assert route
    # The caster's own Move is under way, and goes on afterwards.
    his, game.active = game.active, plan.move
    walking.advance(game, *route)
    plan.model.spent += route.cost
    if foe:
        walking.make_contact(game, foe)
    game.active = his
