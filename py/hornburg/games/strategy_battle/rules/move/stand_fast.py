"""The test that each model of a Broken army takes as it Activates, and a Hero's Stand Fast."""

from collections.abc import Sequence

from hornburg.games.strategy_battle.rules.core import hooks
from hornburg.games.strategy_battle.rules.core.armies import break_together, is_broken
from hornburg.games.strategy_battle.rules.core.dice import courage
from hornburg.games.strategy_battle.rules.core.geometry import within
from hornburg.games.strategy_battle.rules.core.models import has_declared
from hornburg.games.strategy_battle.rules.core.state import ACTED, NOBODY, STEADFAST, Battle, Model
from hornburg.games.strategy_battle.rules.damage import casualties
from hornburg.games.strategy_battle.rules.ground.sight import sees
from hornburg.kernel import Step, step


def tests(game: Battle, model: Model) -> list[Step]:
    """What comes first in its Activation."""
    if not is_broken(game, model):
        return []
    if model.radius > 300:
        # Those in a howdah pass without a test, so a Hero among them gives his Stand Fast.
        return [held(it.id, True) for it in game.aboard(model)]
    if _is_rallied(game, model) or has_declared(game, model, "resolve"):
        return [held(model.id, True)]
    test = courage(model.id, "broken", held(model.id))
    for rule in hooks.BROKEN_TEST.about(game, model):
        test = rule(game, model, test)
    return [test]


def with_helpers(game: Battle, helpers: Sequence[int], then: Step) -> Step:
    """Those who share a model's Move Activate with it, and so are tested first."""
    tested = game.phase == "move" and any(is_broken(game, game.models[it]) for it in helpers)
    return _test_helpers(tuple(helpers), then) if tested else then


@step("sbg.test_helpers")
def _test_helpers(game: Battle, helpers: tuple[int, ...], then: Step) -> None:
    if game.moving[0].in_play:
        for it in helpers:
            game.models[it].marks |= ACTED
        game.then(*(test for it in helpers for test in tests(game, game.models[it])), then)


def reach(game: Battle, hero: Model) -> int:
    found = 600
    for rule in hooks.STAND_FAST.about(game, hero):
        found = rule(game, hero, found)
    return found


def _is_rallied(game: Battle, model: Model) -> bool:
    return any(
        (it.marks & STEADFAST or (it.foes and has_declared(game, it, "resolve")))
        and break_together(game, it, model)
        and it.in_play
        and (
            not model.unit.hero
            or any(rule(game, it, model) for rule in hooks.RALLIES_HEROES.about(game, it))
        )
        and within(it, model, reach(game, it))
        and sees(game, model, it)
        for it in game.models
    )


@step("sbg.held")
def held(game: Battle, model_id: int, passed: bool = False) -> None:
    model = game.models[model_id]
    if not passed:
        casualties.remove(game, model, NOBODY, "fled")
    elif model.unit.hero:
        model.marks |= STEADFAST


def given(game: Battle, model: Model) -> None:
    """Its Activation has ended, so a Hero's Stand Fast now holds."""
    if model.marks & STEADFAST:
        for rule in hooks.STANDS_FAST.about(game, model):
            game.then(*rule(game, model))
