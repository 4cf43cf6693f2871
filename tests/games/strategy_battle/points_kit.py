"""Points battles between small forces on a bare table. Good has the south edge."""

from contextlib import nullcontext

import hornburg
from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD, Force, Group, Row, Scenario
from hornburg.games.strategy_battle.rules.core.script import script
from hornburg.games.strategy_battle.rules.core.state import SLAIN, Battle
from hornburg.games.strategy_battle.rules.points import scoring
from hornburg.games.strategy_battle.rules.setup.muster import set_up
from hornburg.kernel import Chance
from tests.games.strategy_battle import kit
from tests.support import loaded_dice

SCENARIOS = (
    "domination",
    "to-the-death",
    "hold-ground",
    "destroy-the-supplies",
    "reconnoitre",
    "fog-of-war",
)
ROHAN = (["captain-of-rohan+general", "7*warrior-of-rohan+shield"],)
ISENGARD = (["uruk-hai-captain+general", "7*uruk-hai-warrior+shield"],)


def row(text):
    """As in "^3*rider-of-rohan+banner@horse", where a caret puts them aboard the one before."""
    count, _, rest = text.lstrip("^").rpartition("*")
    kind, _, mount = rest.partition("@")
    profile, *extras = kind.split("+")
    return Row(profile, int(count or 1), granted=tuple(extras), mount=mount, rides=text[0] == "^")


def begin(scenario, good=ROHAN, evil=ISENGARD, dice=(), **more):
    """At its first question. Each army is a list of warbands, and each of those a list of rows."""
    groups = tuple(
        Group(f"{side}-{n}", f"Warband {n}", side, tuple(map(row, rows)))
        for side, army in ((GOOD, good), (EVIL, evil))
        for n, rows in enumerate(army, 1)
    )
    forces = Force(GOOD, name="Rohan"), Force(EVIL, name="Isengard")
    game = Battle(
        id="strategy-battle",
        scenario=scenario,
        options=hornburg.kernel.catalog.manifest("strategy-battle").kept(None),
        seats=(GOOD, EVIL),
        chance=Chance(1),
        own_setting=Scenario(scenario, script=scenario, groups=groups, forces=forces, **more),
    )
    with loaded_dice(*dice) if dice else nullcontext():
        set_up(game)
        game.run()
    return game


def deployed(scenario, *armies, **more):
    """Everyone is on the table, in a row by his own edge, in the Move Phase of turn 2."""
    game = begin(scenario, *armies, **more)
    game.edge, game.turn, game.phase = "south", 2, "move"
    script(game).edges_taken(game)
    for side, y in ((GOOD, 46), (EVIL, 2)):
        for n, model in enumerate(it for it in game.models if it.side == side and it.carrier < 0):
            kit.place(game, model, 2 + 2 * n, y)
    return kit.run(game)


def warriors(game, side):
    return [it for it in game.army(side) if not it.unit.hero and it.where != SLAIN]


def gather(game, at, good=0, evil=0):
    """So many Warriors stand close to a point: Good's to its south, and Evil's to its north."""
    for side, count, way in ((GOOD, good, 1), (EVIL, evil, -1)):
        for n, model in enumerate(warriors(game, side)[:count]):
            kit.place(game, model, at[0] - 1.5 + n % 4, at[1] + way * (1.2 + n // 4))


def lose(game, side, count):
    for model in [*warriors(game, side), *game.army(side)][:count]:
        model.where = SLAIN


def points(game, title):
    """Good's and Evil's on one line."""
    found = tuple(it.points for it in scoring.score(game) if it.title == title)
    assert found, [it.title for it in scoring.score(game)]
    return found
