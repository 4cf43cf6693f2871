"""Losing Wounds, and being removed as a casualty."""

from typing import Literal

from hornburg.games.strategy_battle.content.profiles import profile_of
from hornburg.games.strategy_battle.rules.core import events, forward, hooks
from hornburg.games.strategy_battle.rules.core.answers import PASS, Pass
from hornburg.games.strategy_battle.rules.core.dice import regain
from hornburg.games.strategy_battle.rules.core.geometry import within
from hornburg.games.strategy_battle.rules.core.models import (
    challenged,
    disengage,
    howdah_crew,
    in_howdah,
)
from hornburg.games.strategy_battle.rules.core.script import script
from hornburg.games.strategy_battle.rules.core.state import (
    ACTED,
    BOARD,
    NOBODY,
    SLAIN,
    UNHORSED,
    Battle,
    Model,
)
from hornburg.games.strategy_battle.rules.core.traits import (
    BANNER,
    EXPLOSIVE,
    LADDER,
    STEED,
    WAR_BEAST,
)
from hornburg.games.strategy_battle.rules.core.units import granted
from hornburg.games.strategy_battle.rules.damage import lapses
from hornburg.games.strategy_battle.rules.damage.mounts import loose_mount, stays
from hornburg.games.strategy_battle.rules.ground.field import touching
from hornburg.kernel import Step, question


def lose_wounds(game: Battle, source: int, model: Model, mount: bool, count: int) -> None:
    game.idle = 0
    if mount:
        game.tell(events.MountSlain(model.id, source))
        model.marks |= UNHORSED
        # One who is about to be knocked down is Knocked Flying then, with no roll now.
        fighting = game.fight is not None and model.id in game.fight.fighters
        if not fighting and forward.knock_down(model.id) not in game.stack:
            game.then(forward.throw_rider(model.id))
        return
    count = min(count, model.wounds)
    model.hurt += count
    if not model.wounds and EXPLOSIVE not in model.has:
        remove(game, model, source, "slain")
        return
    for rule in hooks.WOUNDED.about(game, model):
        game.then(*rule(game, model, source, count))
    game.tell(events.Wounded(model.id, source, model.wounds))


def remove(game: Battle, model: Model, source: int, cause: str) -> None:
    """Take a casualty off the table. `cause` is `slain`, `fled`, `drowned` or `destroyed`."""
    unit, foes, riders = model.unit, model.foes, game.aboard(model)
    game.tell(events.Casualty(model.id, source, "destroyed" if unit.thing else cause))
    game.idle = 0
    steps: list[Step] = []
    if BANNER in unit.has:
        heirs = tuple(it.id for it in _beside(game, model) if _may_bear(it, model.side))
        steps += [take_banner(model.side, heirs)] if heirs else []
    for rule in hooks.FALLS.about(game, model):
        steps += rule(game, model)
    if stays(model) and cause == "slain":
        held, acted = () if game.fight else foes, bool(model.marks & ACTED)
        steps.append(loose_mount(model.mount, model.id, model.x, model.y, held, acted))
    if WAR_BEAST not in unit.has and LADDER not in unit.has:
        steps += [forward.throw_rider(it.id) for it in riders if not it.unit.thing]
    disengage(game, model)
    lapses.lose_calls(game, model)
    lapses.leave_play(game, model)

    model.where, model.carrier, model.marks, model.spent, model.leaders = SLAIN, NOBODY, 0, 0, ()
    game.then(*steps)
    if not unit.thing and STEED not in unit.has:
        _credit(game, model, source)
    script(game).casualty(game, model)


def _credit(game: Battle, model: Model, source: int) -> None:
    if source != NOBODY:
        killer = game.models[source]
        for rule in hooks.KILLS.about(game, killer):
            rule(game, killer, model)
        if challenged(game, killer, model):
            regain(game, killer, "might")
    game.challenges = [it for it in game.challenges if model.id not in it[:2]]


def _beside(game: Battle, model: Model) -> list[Model]:
    """Those who touch it. Ruling: in a howdah, neighbours do."""
    if in_howdah(game, model):
        crew = howdah_crew(game, game.models[model.carrier])
        return [it for it in crew if within(it, model, 25)]
    return touching(game, model) if model.where == BOARD else []


def _may_bear(model: Model, side: str) -> bool:
    able = model.side == side and not model.prone and not model.foes and BANNER not in model.has
    return able and BANNER.id in profile_of(model.unit.profile).options


@question(
    "sbg.take_banner",
    options=lambda game, seat, heirs: [*(("banner", it) for it in heirs), PASS],
    prompt="The banner falls. Who picks it up?",
    label=lambda game, seat, answer, heirs: (
        "Leave it" if answer == PASS else f"{game.models[answer[1]].name} takes the banner"
    ),
)
def take_banner(
    game: Battle, seat: str, answer: tuple[Literal["banner"], int] | Pass, heirs: tuple[int, ...]
) -> None:
    if answer[0] != "pass":
        model = game.models[answer[1]]
        game.refit(model, "+".join((model.unit.profile, BANNER.id, *granted(model.kind))))
        game.tell(events.BannerTaken(model.id))
