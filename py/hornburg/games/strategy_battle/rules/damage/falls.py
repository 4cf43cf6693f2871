"""Thrown riders, knock-downs, deep water, and falls from walls, ladders and howdahs."""

from hornburg.games.strategy_battle.rules.core import events, hooks
from hornburg.games.strategy_battle.rules.core.blows import MOUNT, RIDER
from hornburg.games.strategy_battle.rules.core.dice import boost, roll
from hornburg.games.strategy_battle.rules.core.geometry import INCH, length, ring
from hornburg.games.strategy_battle.rules.core.models import (
    active,
    disengage,
    engage,
    in_howdah,
    mount_has,
    on_ladder,
    passenger,
)
from hornburg.games.strategy_battle.rules.core.state import (
    BOARD,
    CLINGING,
    DAZED,
    INACTIVE,
    NOBODY,
    PRONE,
    SLAIN,
    UNHORSED,
    Battle,
    Model,
)
from hornburg.games.strategy_battle.rules.core.sums import Sum
from hornburg.games.strategy_battle.rules.core.traits import (
    EXPERT_RIDER,
    HOWDAH,
    LADDER,
    SURE_FOOTED,
    SWARM,
    WAR_BEAST,
)
from hornburg.games.strategy_battle.rules.core.units import MOUNTED_RADIUS
from hornburg.games.strategy_battle.rules.damage import casualties, wounds
from hornburg.games.strategy_battle.rules.damage.agility import agile_test, riding_test
from hornburg.games.strategy_battle.rules.damage.mounts import unmount
from hornburg.games.strategy_battle.rules.ground.field import field_of, fits, settle
from hornburg.kernel import D6, Step, step


@step("sbg.throw_rider")
def throw_rider(game: Battle, model_id: int, flying: bool = False) -> None:
    """A rider or passenger comes off: by the Thrown Rider roll, or Knocked Flying without one."""
    model = game.models[model_id]
    if not model.in_play:
        return
    behind, expert = passenger(game, model), active(model, EXPERT_RIDER)
    if behind:
        fights_on = [_join(behind.id, model_id)] if model.foes and not game.fight else []
        game.then(throw_rider(behind.id, flying), *fights_on)
    if flying:
        game.then(_thrown(model_id, 1))
    else:
        riding_test(game, model, "thrown-rider", expert, 0, (2, 6), _thrown(model_id))
    if model.mount:
        unmount(game, model)
    elif model.where != BOARD:
        settle(game, model, model.x, model.y)


@step("sbg.join_combat")
def _join(game: Battle, model_id: int, rider_id: int) -> None:
    """A passenger whose mount is killed is Engaged with the rider's enemy, if he can touch one."""
    model, rider = game.models[model_id], game.models[rider_id]
    foes = [game.models[it] for it in rider.foes if model.where == BOARD]
    places = [
        (length(x - rider.x, y - rider.y), x, y, foe.id)
        for foe in foes
        for x, y in ring(foe.x, foe.y, foe.radius + model.radius + 2, 1)
    ]
    for far, x, y, foe in sorted(places):
        if far <= 2 * MOUNTED_RADIUS and fits(game, model, x, y):
            settle(game, model, x, y)
            engage(model, game.models[foe])
            return


@step("sbg.thrown")
def _thrown(game: Battle, model_id: int, score: int = 0) -> None:
    if score < 6:
        game.models[model_id].marks |= DAZED
    if score == 1:
        game.then(wounds.hit(NOBODY, model_id, RIDER, 3, "fall"), knock_down(model_id))


@step("sbg.knock_down")
def knock_down(game: Battle, model_id: int) -> None:
    model = game.models[model_id]
    if not model.in_play or model.unit.thing or WAR_BEAST in model.has or model.prone:
        return
    if SWARM in model.has:
        return
    if mount_has(model, SURE_FOOTED) and not model.marks & (UNHORSED | INACTIVE):
        die = roll(game, model, SURE_FOOTED.id, 6)
        boost(game, model_id, SURE_FOOTED.title, die, (6,), _unseated(model_id))
    elif model.mount:
        game.then(throw_rider(model_id, True))
    elif on_ladder(game, model):
        game.then(tumble(model_id))
    elif model.marks & CLINGING:
        drop = model.z - field_of(game).height(model.x, model.y)
        game.then(fall(model_id, drop, model.x, model.y))
    else:
        model.marks |= PRONE
        game.tell(events.FellProne(model_id))
        if field_of(game).in_water(model.x, model.y):
            game.then(swim(model_id, -1, afloat()))


@step("sbg.unseated")
def _unseated(game: Battle, model_id: int, score: int = 0) -> None:
    if score < 6:
        game.then(throw_rider(model_id, True))


def swim_modifier(model: Model) -> int:
    return bool(model.mount) - sum(it.burden for it in model.has)


@step("sbg.swim")
def swim(game: Battle, model_id: int, modifier: int, then: Step) -> None:
    """A Swim test. `then` is given the score of a model that does not drown."""
    model = game.models[model_id]
    needs = (2,) if modifier or then == afloat() else (2, 6)
    burden = swim_modifier(model) - bool(model.mount)
    total = Sum(game, model, "swim").add("mount", bool(model.mount)).add("burden", burden)
    total.add("floundering", modifier).tell()
    agile_test(game, model, "swim", swim_modifier(model) + modifier, needs, _swum(model_id, then))


@step("sbg.swum")
def _swum(game: Battle, model_id: int, then: Step, score: int = 0) -> None:
    if score > 1:
        game.then((*then, score))
    else:
        casualties.remove(game, game.models[model_id], NOBODY, "drowned")


@step("sbg.afloat")
def afloat(game: Battle, score: int = 0) -> None:
    """Surviving is all that a knocked-down swimmer's test decides."""


@step("sbg.fall")
def fall(game: Battle, model_id: int, height: int, x: int, y: int) -> None:
    """It lands Prone near (x, y). Beyond its own height: an S3 hit, and one more for each inch."""
    model = game.models[model_id]
    if not model.in_play:
        return
    beyond = height - (model.height if model.mount else model.unit.height)
    game.tell(events.Fell(model_id, height))
    disengage(game, model)
    settle(game, model, x, y, low=not field_of(game).height(x, y))
    part = MOUNT if model.mount else RIDER
    hits = [wounds.hit(NOBODY, model_id, part, 3, "fall")] * (
        1 + beyond // INCH if beyond > 0 else 0
    )
    game.then(*hits, knock_down(model_id))


@hooks.FALLS.own(LADDER)
def falls_from(game: Battle, ladder: Model) -> list[Step]:
    return [fall(it.id, it.z, ladder.x, ladder.y) for it in game.aboard(ladder)]


@step("sbg.hang_on")
def hang_on(game: Battle, model_id: int, shakes: bool = True) -> None:
    """A climber who loses a duel, or on whom another falls, keeps his hold on a 4+."""
    model = game.models[model_id]
    if model.in_play and on_ladder(game, model):
        die = game.roll(D6)
        game.tell(events.Rolled(model_id, "hang-on", die, 4))
        if die < 4:
            game.then(tumble(model_id, shakes))


@step("sbg.tumble")
def tumble(game: Battle, model_id: int, shakes: bool = True) -> None:
    model = game.models[model_id]
    below = [it.id for it in game.aboard(game.models[model.carrier]) if it.z < model.z]
    game.then(
        fall(model_id, model.z, model.x, model.y),
        *(hang_on(it, False) for it in below if shakes),
    )


@step("sbg.spill")
def spill(game: Battle, beast_id: int) -> None:
    """The beast or its howdah is gone, and everyone aboard falls."""
    beast, drops = game.models[beast_id], []
    for it in game.aboard(beast):
        if it.unit.thing:
            it.where, it.carrier = SLAIN, NOBODY
        else:
            drops.append(fall(it.id, it.z - beast.z, it.x, it.y))
            disembark(game, it)
    game.then(*drops)


def disembark(game: Battle, model: Model) -> None:
    for rule in hooks.DISEMBARKS.about(game, model):
        rule(game, model)


@hooks.FALLS.own(WAR_BEAST)
def _beast_falls(game: Battle, beast: Model) -> list[Step]:
    return [spill(beast.id)]


@hooks.FALLS.own(HOWDAH)
def _howdah_falls(game: Battle, howdah: Model) -> list[Step]:
    return [spill(howdah.carrier)] if in_howdah(game, howdah) else []
