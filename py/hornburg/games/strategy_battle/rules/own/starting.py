"""The options `battle` and `stand_ins`, and `armies` in a narrative scenario."""

from hornburg.games.strategy_battle.armies.army import Army
from hornburg.games.strategy_battle.battles.plan import from_json, to_json
from hornburg.games.strategy_battle.content.scenario import Scenario
from hornburg.games.strategy_battle.rules.core.cast import CASTINGS, Casting
from hornburg.games.strategy_battle.rules.core.script import script
from hornburg.games.strategy_battle.rules.core.state import Battle
from hornburg.games.strategy_battle.rules.own import building, problems
from hornburg.games.strategy_battle.rules.own.recasting import parts_of, recast
from hornburg.games.strategy_battle.rules.points.arranging import take_armies
from hornburg.games.strategy_battle.rules.setup import muster
from hornburg.games.strategy_battle.rules.setup.deployment import NoRoom
from hornburg.kernel import BadData, BadSetUp


def _own_battle(game: Battle) -> Scenario:
    try:
        plan = from_json(game.options["battle"])
    except BadData as error:
        raise BadSetUp(str(error)) from None
    if faults := [it.text for it in problems.problems(plan) if not it.slight]:
        raise BadSetUp(f"This battle cannot be played. {' '.join(faults[:3])}")
    game.options["battle"] = to_json(plan)
    return building.setting_of(plan)


def _with_other_forces(game: Battle, armies: dict[str, Army]) -> Scenario | None:
    wishes, written = game.options.get("stand_ins") or {}, game.setting
    named = CASTINGS.get(written.script, Casting()).parts
    if not isinstance(wishes, dict) or not set(wishes) <= set(named):
        parts = ", ".join(named) or "nobody"
        raise BadSetUp(f"The option 'stand_ins' maps parts to Heroes. This scenario names {parts}.")
    troops = {side: building.troops_of_army(it) for side, it in armies.items()}
    if not all(isinstance(it, str) for it in wishes.values()):
        raise BadSetUp("A stand-in is named by his profile.")
    for part, able, key in (it for own in troops.values() for it in parts_of(written, own, wishes)):
        if wishes.get(part, key) != key:
            raise BadSetUp(f"Each part needs a stand-in of its own. For {part}: {', '.join(able)}.")
    return recast(written, troops, wishes) if troops else None


def _rehearse(game: Battle) -> None:
    """Deploy on a copy, so that a force with no room is refused now rather than later."""
    if script(game).for_points and not game.setting.aims:
        return
    trial = game.copy()
    try:
        trial.run()
        while not trial.turn:
            trial.play(trial.answers()[0])
    except NoRoom as error:
        raise BadSetUp(problems.no_room(error.side)) from None


def set_up(game: Battle) -> None:
    """An own battle has its forces and its table, so it passes over the options that give those."""
    armies = take_armies(game)
    own = _own_battle(game) if "battle" in game.options else _with_other_forces(game, armies)
    if own:
        game.setting = game.own_setting = own
    muster.set_up(game)
    _rehearse(game)
