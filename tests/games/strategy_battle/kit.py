"""Positions for rule tests. Places are in inches; the default board is open from y = 39 to 48."""

import pytest

import hornburg
from hornburg.games.strategy_battle.content.profiles import side_of
from hornburg.games.strategy_battle.content.scenario import GOOD, is_points_battle
from hornburg.games.strategy_battle.rules.core.models import engage as join
from hornburg.games.strategy_battle.rules.core.state import ABOARD, CHARGED, SLAIN
from hornburg.games.strategy_battle.rules.core.traits import TRAITS
from hornburg.games.strategy_battle.rules.core.units import UNITS, named
from hornburg.games.strategy_battle.rules.damage import casualties
from hornburg.games.strategy_battle.rules.fight import fighting
from hornburg.games.strategy_battle.rules.ground.field import put
from hornburg.games.strategy_battle.rules.heroes import heroics
from hornburg.games.strategy_battle.rules.move import activation
from hornburg.games.strategy_battle.rules.shoot import shooting
from hornburg.games.strategy_battle.rules.turn import turns
from tests.support import loaded_dice, stage

MAN, SHIELDMAN, ARCHER = "warrior-of-rohan", "warrior-of-rohan+shield", "warrior-of-rohan+bow"
RIDER, LANCER = "rider-of-rohan@horse", "rider-of-rohan+throwing-spears@horse"
ORC, URUK, PIKE = "isengard-orc-warrior", "uruk-hai-warrior", "uruk-hai-warrior+pike"
CAPTAIN, ORC_CAPTAIN = "captain-of-rohan", "isengard-orc-captain"
SIEGE = "siege-of-helms-deep"

NARRATIVE = [it for it in hornburg.catalog()["strategy-battle"] if not is_points_battle(it)]

#: Waits under whatever a test stages, so that the game has somewhere to stop.
HALT = ("sbg.edge", GOOD)


def new(scenario, seed=1, **options):
    return hornburg.new_game("strategy-battle", scenario, seed=seed, options=options)


def opening(scenario, turn=1, **options):
    """A scenario's own forces in their default deployment, with nothing pending."""
    game = new(scenario, **options)
    while game.phase == "deploy":
        game.play(game.answers()[0])
    game.turn, game.phase, game.priority = turn, "move", GOOD
    return run(game)


def table(*models, scenario="rampage-over-rohan", turn=2, **options):
    """A board with only these models on it: (kind@mount, x, y), where y may be left out."""
    game = new(scenario, **options)
    game.models = [it for it in game.models if TRAITS["gate"] in it.has]
    game.turn, game.phase, game._roster = turn, "move", None
    added = [add(game, *it) for it in models]
    return run(game), *added


def add(game, key, x, y=44):
    kind, _, mount = key.partition("@")
    side = side_of(UNITS[kind].profile)
    group = next(it.id for it in game.setting.groups if it.side == side)
    return place(game, game.enlist(kind, side, group, mount), x, y)


def find(game, profile):
    return game.find(named(profile))


def place(game, model, x, y):
    put(game, model, round(x * 100), round(y * 100))
    return model


def behind(game, carrier, kind):
    model = add(game, kind, carrier.x / 100, carrier.y / 100)
    model.where, model.carrier = ABOARD, carrier.id
    return model


def at(model):
    return model.x / 100, model.y / 100


def run(game, *steps):
    return stage(game, *steps, HALT)


def asks(game):
    """The open question's name without its prefix; None once the staged steps are done."""
    return None if not game.stack or game.asking == HALT else game.asking[0][4:]


def play(game, *choices, dice=()):
    with loaded_dice(*dice):
        for choice in choices:
            game.choose(choice)


def defaults(game, until=None):
    while asks(game) not in (None, until):
        game.play(game.answers()[0])


def refused(game, choice, why):
    with pytest.raises(hornburg.HornburgError, match=why):
        game.choose(choice)


def moves(game, side=GOOD):
    game.phase = "move"
    return run(game, activation.activations(side))


def volley(game, side=GOOD):
    game.phase = "shoot"
    return run(game, shooting.volley(side))


def shoot(game, shooter, target, *dice, weapon=None):
    volley(game, shooter.side)
    weapon = weapon or shooter.unit.weapons[0].id
    play(game, f"aim:{shooter.id}", f"shoot:{shooter.id}:{target.id}:{weapon}", dice=dice)


def engage(model, *foes, charged=False):
    for foe in foes:
        join(model, foe)
    model.marks |= CHARGED * charged


def fight(game, model, *dice, answers=(), until=None):
    """Resolve a Combat: these answers where they are offered, and otherwise the defaults.

    The dice are Good's duel dice, then Evil's, then whatever follows.
    """
    game.phase, waiting = "fight", list(answers)
    with loaded_dice(*dice):
        run(game, fighting.resolve(model.id))
        while asks(game) not in (None, until):
            if waiting and waiting[0] in game.offer():
                game.choose(waiting.pop(0))
            else:
                game.play(game.answers()[0])
    assert not waiting, f"never offered: {waiting}"


def declare(game, phase, *steps):
    game.phase = phase
    return run(game, heroics.declarations(), *steps)


def end_turn(game, *dice):
    """The End Phase, with the usual answers, stopping before the next turn."""
    with loaded_dice(*dice):
        game.stack.clear()
        game.then(turns._end_phase(), HALT)
        while game.stack and game.stack[-1][0] != "sbg.turn":
            name, *args = game.stack.pop()
            if name in hornburg.kernel.steps.QUESTIONS:
                asked = hornburg.kernel.steps.QUESTIONS[name]
                asked.resolve(game, args[0], asked.options(game, *args)[0], *args[1:])
            else:
                hornburg.kernel.steps.ACTIONS[name](game, *args)
    if not game.result:
        run(game)


def kill(game, *models):
    for model in models:
        casualties.remove(game, model, -1, "slain")
    if not game.result:
        game.run()


def dead(model):
    return model.where == SLAIN


def outcome(game):
    return game.result and (game.result.winners, game.result.reason)


def holders(game):
    return {it["title"]: it["holder"] for it in game.view(None)["table"]["objectives"]}
