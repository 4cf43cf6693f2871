"""Magical powers."""

from typing import Literal

from hornburg.games.strategy_battle.content.scenario import GOOD
from hornburg.games.strategy_battle.rules.core import hooks
from hornburg.games.strategy_battle.rules.core.answers import Answer
from hornburg.games.strategy_battle.rules.core.blows import RIDER
from hornburg.games.strategy_battle.rules.core.dice import regain
from hornburg.games.strategy_battle.rules.core.geometry import within
from hornburg.games.strategy_battle.rules.core.models import (
    bulk,
    faces_magic,
    locked_with,
    on_ladder,
    passenger,
)
from hornburg.games.strategy_battle.rules.core.notes import Note
from hornburg.games.strategy_battle.rules.core.state import (
    TRANSFIXED,
    Battle,
    Model,
)
from hornburg.games.strategy_battle.rules.core.traits import (
    CASTER,
    EXPLOSIVE,
    WAR_BEAST,
    SpecialRule,
)
from hornburg.games.strategy_battle.rules.core.units import UNITS
from hornburg.games.strategy_battle.rules.damage import falls, wounds
from hornburg.games.strategy_battle.rules.ground.field import field_of
from hornburg.games.strategy_battle.rules.ground.sight import SHINING
from hornburg.games.strategy_battle.rules.heroes.magic import POWERS, Power
from hornburg.games.strategy_battle.rules.move import walking
from hornburg.games.strategy_battle.rules.shoot import shots
from hornburg.games.strategy_battle.rules.special.keywords import SPIRIT
from hornburg.games.strategy_battle.rules.special.wargear import STAFF_OF_POWER
from hornburg.kernel import question

#: About each caster whose aura is up.
AURA = Note("terrifying-aura", "game")
#: About each model that is Transfixed, or whose spirit is fortified: one more than the caster's id.
HELD_BY, FORTIFIED_BY = Note("transfixed-by", "turn"), Note("fortified-by", "game")
#: By power, those that a caster keeps up on himself until he has no Will.
KEPT_UP = {"terrifying-aura": AURA}
#: Others that last for the turn, unless he leaves play. Each is noted as HELD_BY is.
FOR_THE_TURN: list[Note] = []


def _under(game: Battle, power: Note, caster: Model) -> list[Model]:
    return [it for it in power.models(game) if power.get(game, it.id) == caster.id + 1]


def _exhaust(game: Battle, caster: Model) -> None:
    for aura in KEPT_UP.values():
        aura.set(game, 0, caster.id)
    for it in _under(game, FORTIFIED_BY, caster):
        FORTIFIED_BY.set(game, 0, it.id)


POWERS["blinding-light"] = Power(
    "Blinding Light",
    'For this turn, enemy shots at anyone within 6" of him need a 6 to hit.',
    range=0,
    cast=3,
    suits=lambda game, caster, _: True,
    effect=lambda game, caster, _: SHINING.set(game, about=caster.id),
)

POWERS["terrifying-aura"] = Power(
    "Terrifying Aura",
    "He causes Terror for as long as he has any Will.",
    range=0,
    cast=3,
    suits=lambda game, caster, _: not AURA.get(game, caster.id),
    effect=lambda game, caster, _: AURA.set(game, min(1, caster.will), caster.id),
)


@hooks.TERROR.own(CASTER)
def _aura(game: Battle, target: Model, charger: Model) -> bool:
    return bool(AURA.get(game, target.id) and target.will)


@hooks.SPENT.own(CASTER)
def _powers_fade(game: Battle, caster: Model) -> None:
    if not caster.will:
        _exhaust(game, caster)


def is_enemy(game: Battle, caster: Model, target: Model) -> bool:
    return target.side != caster.side and shots.is_target(game, target)


def _may_transfix(game: Battle, caster: Model, target: Model) -> bool:
    """A War Beast is immune, though its commander is not."""
    free = not target.unit.thing and WAR_BEAST not in target.has and not target.marks & TRANSFIXED
    return free and is_enemy(game, caster, target)


def _transfix(game: Battle, caster: Model, target: Model) -> None:
    for it in filter(None, (target, passenger(game, target))):
        it.marks |= TRANSFIXED
        HELD_BY.set(game, caster.id + 1, it.id)
        walking.lose_march(game, it)


@hooks.LEAVES_PLAY.own(CASTER)
def _powers_end(game: Battle, caster: Model) -> None:
    for it in _under(game, HELD_BY, caster):
        it.marks &= ~TRANSFIXED
        HELD_BY.set(game, 0, it.id)
    for power in FOR_THE_TURN:
        for it in _under(game, power, caster):
            power.set(game, 0, it.id)
    SHINING.set(game, 0, caster.id)
    _exhaust(game, caster)


POWERS["transfix"] = Power(
    "Transfix",
    "For this turn the enemy cannot move, shoot, strike or declare a Heroic Action.",
    range=1200,
    cast=3,
    suits=_may_transfix,
    effect=_transfix,
)


def _is_weary(game: Battle, caster: Model, friend: Model) -> bool:
    if friend.id != caster.id:
        return friend.side == caster.side and friend.will < friend.unit.will
    return bool(caster.mount) and caster.mount_will < UNITS[caster.mount].will


def _strengthen(game: Battle, caster: Model, friend: Model) -> None:
    if friend.id == caster.id:
        caster.mount_will += 1
    else:
        regain(game, friend, "will")


POWERS["strengthen-will"] = Power(
    "Strengthen Will",
    "A friend regains a point of Will.",
    range=1200,
    cast=4,
    suits=_is_weary,
    effect=_strengthen,
    for_mount=True,
)


def _may_blast(game: Battle, caster: Model, target: Model) -> bool:
    """Good may not risk a friend: by a fall, by drowning, or by setting off a charge."""
    if not is_enemy(game, caster, target):
        return False
    if caster.side != GOOD:
        return True
    if EXPLOSIVE in target.has:
        return not any(within(target, it, 200) for it in game.in_play(caster.side))
    return not any(
        it.side == caster.side
        and (it.mount or on_ladder(game, it) or field_of(game).in_water(it.x, it.y))
        for it in _caught(game, target)
    )


def _caught(game: Battle, target: Model) -> list[Model]:
    """The others of S5 or less in its Combat, paired off provisionally."""
    foes = target.foes
    return [
        it
        for it in (game.models[each] for each in locked_with(game, target)[1:])
        if bulk(game, it) <= 5 and (it.id in foes or (len(foes) == 1 and it.foes == foes))
    ]


def _blast(game: Battle, caster: Model, target: Model) -> None:
    # The rider is rolled for last, since his death would part the others from him.
    marks = wounds.marks_on(game, target)[::-1]
    felled = dict.fromkeys((target.id, *(it for it, _ in marks)))
    game.then(
        *(wounds.hit(caster.id, *it, 5, "spell") for it in marks),
        *map(falls.knock_down, (*felled, *(it.id for it in _caught(game, target)))),
    )


POWERS["sorcerous-blast"] = Power(
    "Sorcerous Blast",
    "A Strength 5 hit. The enemy is knocked Prone, as are those of Strength 5 or less in his "
    "Combat.",
    range=1200,
    cast=5,
    suits=_may_blast,
    effect=_blast,
)


# Against other casters, and Spirits


def _is_exposed(game: Battle, caster: Model, friend: Model) -> bool:
    open_to_it = friend.side == caster.side and not friend.unit.thing
    return open_to_it and not FORTIFIED_BY.get(game, friend.id) and faces_magic(game, friend.side)


POWERS["fortify-spirit"] = Power(
    "Fortify Spirit",
    "A friend has a free die to resist each spell, for as long as the caster has any Will.",
    range=1200,
    cast=4,
    suits=_is_exposed,
    effect=lambda game, caster, friend: FORTIFIED_BY.set(
        game, caster.id + 1 if caster.will else 0, friend.id
    ),
)


@hooks.RESISTS.everyone(CASTER)
def _fortified(game: Battle, model: Model) -> bool:
    return bool(FORTIFIED_BY.get(game, model.id))


def _kept_up(game: Battle, seat: str, caster_id: int) -> list[Answer]:
    """His Exhaustion powers, each with the model that it is on."""
    found: list[Answer] = [
        ("foil", power, caster_id) for power, it in KEPT_UP.items() if it.get(game, caster_id)
    ]
    friends = _under(game, FORTIFIED_BY, game.models[caster_id])
    return [*found, *(("foil", "fortify-spirit", it.id) for it in friends)]


@question(
    "sbg.foil",
    options=_kept_up,
    prompt="Foil Magic: choose the spell to end.",
    label=lambda game, seat, answer, caster: (
        f"{POWERS[answer[1]].name} on {game.models[answer[2]].name}"
    ),
    auto=True,
)
def _foil(game: Battle, seat: str, answer: tuple[Literal["foil"], str, int], caster: int) -> None:
    KEPT_UP.get(answer[1], FORTIFIED_BY).set(game, 0, answer[2])


POWERS["foil-magic"] = Power(
    "Foil Magic",
    "It ends one lasting power that an enemy caster keeps up.",
    range=1200,
    cast=4,
    suits=lambda game, caster, it: (
        CASTER in it.has and is_enemy(game, caster, it) and bool(_kept_up(game, it.side, it.id))
    ),
    effect=lambda game, caster, it: game.then(_foil(caster.side, it.id)),
)

POWERS["banishment"] = Power(
    "Banishment",
    "An enemy Spirit takes a Wound.",
    range=1200,
    cast=5,
    suits=lambda game, caster, it: SPIRIT in it.has and is_enemy(game, caster, it),
    effect=lambda game, caster, it: game.then(wounds.wound(caster.id, it.id, RIDER, 1)),
)


STAFF_BROKEN = SpecialRule(
    "staff-broken", "Broken staff", "He has lost his Staff of Power.", displaces=(STAFF_OF_POWER,)
)

POWERS["your-staff-is-broken"] = Power(
    "Your Staff is Broken",
    "An enemy’s Staff of Power is destroyed.",
    range=1200,
    cast=5,
    suits=lambda game, caster, it: STAFF_OF_POWER in it.has and is_enemy(game, caster, it),
    effect=lambda game, caster, it: game.refit(it, f"{it.kind}+{STAFF_BROKEN.id}"),
)
