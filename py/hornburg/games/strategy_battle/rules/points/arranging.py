"""From a game's options to its scenario, which is then kept with the game.

No later change to an army list or a table can therefore alter a battle that has begun.
"""

from dataclasses import replace

from hornburg.games.strategy_battle.armies.army import Army
from hornburg.games.strategy_battle.armies.legality import fielded
from hornburg.games.strategy_battle.armies.tally import tally
from hornburg.games.strategy_battle.armies.unfolding import general_group, groups
from hornburg.games.strategy_battle.content.scenario import (
    EVIL,
    GOOD,
    Force,
    Group,
    Scenario,
    is_points_battle,
)
from hornburg.games.strategy_battle.rules.core.state import OTHER, Battle
from hornburg.games.strategy_battle.rules.core.traits import GENERAL
from hornburg.games.strategy_battle.rules.core.units import UNITS
from hornburg.games.strategy_battle.rules.setup import muster
from hornburg.games.strategy_battle.rules.special.lists import rules_of
from hornburg.games.strategy_battle.tables import table_for
from hornburg.kernel import BadSetUp


def given_armies(option: object) -> dict[str, Army]:
    """Those that the option `armies` names, each of them legal."""
    if option is None:
        return {}
    if not isinstance(option, dict) or not set(option) <= {GOOD, EVIL}:
        raise BadSetUp('The option \'armies\' is {"good": ARMY, "evil": ARMY}, or either alone.')
    return {it: fielded(option[it], it) for it in (GOOD, EVIL) if option.get(it) is not None}


def _ready_made(side: str, enemy: Army | None) -> Army:
    """As large as the enemy's, if there is one and its list can be built at that size."""
    from hornburg.games.strategy_battle.armies.making import default_army, ready_made

    usual = default_army(side)
    try:
        return ready_made(usual.list, enemy.limit or tally(enemy).points) if enemy else usual
    except BadSetUp:
        return usual


def with_general(warband: Group) -> Group:
    rows = list(warband.units)
    place = next(n for n, it in enumerate(rows) if UNITS[it.kind].hero)
    rows[place] = replace(rows[place], granted=(*rows[place].granted, GENERAL.id))
    return replace(warband, units=tuple(rows))


def with_armies(setting: Scenario, armies: dict[str, Army]) -> Scenario:
    """Each warband is a group with no zone, and each army brings its own rules."""
    warbands = [
        with_general(it) if it.id == general_group(army) else it
        for side, army in armies.items()
        for it in groups(army, side)
    ]
    return replace(
        setting,
        groups=tuple(warbands),
        forces=tuple(
            Force(side, it.list, it.title, tally(it).points) for side, it in armies.items()
        ),
        rules=(*setting.rules, *(rule for it in armies.values() for rule in rules_of(it.list))),
    )


def _points_battle(game: Battle, given: dict[str, Army]) -> Scenario:
    table = table_for(game.options.get("table"), game.scenario)
    bare = Scenario(
        game.setting.title,
        script=game.setting.script,
        size=table.size,
        soil=table.soil,
        pieces=table.pieces,
    )
    armies = {it: given.get(it) or _ready_made(it, given.get(OTHER[it])) for it in (GOOD, EVIL)}
    return with_armies(bare, armies)


def take_armies(game: Battle) -> dict[str, Army]:
    given = given_armies(game.options.get("armies"))
    if "armies" in game.options:
        # For a rematch. Whatever else the documents held would only lengthen a link.
        game.options["armies"] = {side: it.document for side, it in given.items()}
    return given


def set_up(game: Battle) -> None:
    given = take_armies(game)
    if is_points_battle(game.scenario) and not game.own_setting:
        game.setting = game.own_setting = _points_battle(game, given)
    muster.set_up(game)
