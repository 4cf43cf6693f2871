"""Where a scenario meets the special rules of whole armies: Generals, breaking and arriving."""

from hornburg.games.strategy_battle.content.scenario import EVIL
from hornburg.games.strategy_battle.rules.core import hooks
from hornburg.games.strategy_battle.rules.core.models import weight
from hornburg.games.strategy_battle.rules.core.notes import Note
from hornburg.games.strategy_battle.rules.core.state import Battle, Model
from hornburg.games.strategy_battle.rules.core.traits import (
    AMBUSHES,
    BEACON,
    MARSHALS,
    SEEKS,
    TREACHEROUS,
    UNFEELING,
    Trait,
)
from hornburg.kernel import step

#: About one who starts among the enemy: one more than the id of the Hero whom he is with.
PLANTED = Note("planted", "game")
#: About each on whom an enemy's spell has taken effect in this turn.
HEXED = Note("hexed", "turn")


def outfit(game: Battle) -> None:
    """Give each model, as the battle is set up, what its army's rules add to its profile."""
    for model in game.models:
        for rule in hooks.OUTFIT.about(game, model):
            if (gift := rule(game, model)) and gift not in model.has:
                game.refit(model, f"{model.kind}+{gift.id}")


def is_broken(game: Battle, model: Model) -> bool:
    """A whole side breaks together, or else each group by itself."""
    return model.side in game.broken or model.group in game.broken


def break_together(game: Battle, one: Model, other: Model) -> bool:
    return one.group == other.group or (one.side == other.side and one.side in game.broken)


def _army_has(game: Battle, side: str, ability: Trait) -> bool:
    """Only lists of Evil have such rules."""
    return side == EVIL and any(ability in it.implies for it in game.roster.in_force)


def breaks_at(game: Battle, side: str) -> int:
    """The casualties that break it."""
    return len(game.army(side)) * (66 if _army_has(game, side, UNFEELING) else 50) // 100 + 1


@step("sbg.before_deployment")
def before_deployment(game: Battle) -> None:
    game.then(*(it for rule in hooks.BEFORE_DEPLOYMENT.in_force(game) for it in rule(game)))


@step("sbg.after_deployment")
def after_deployment(game: Battle) -> None:
    game.then(*(it for rule in hooks.AFTER_DEPLOYMENT.in_force(game) for it in rule(game)))


def is_planted(game: Battle, model: Model) -> bool:
    """Whether it starts among the enemy, so that a rule of its own puts it on the table."""
    return bool(PLANTED.get(game, model.id))


@step("sbg.warband_arrived")
def arrived(game: Battle, captain_id: int, x: int = -1, y: int = -1) -> None:
    """A warband has come on by a roll: at this point, or else near its Captain."""
    captain = game.models[captain_id]
    at = (captain.x, captain.y) if x < 0 else (x, y)
    game.then(*(it for rule in hooks.ARRIVED.in_force(game) for it in rule(game, captain, *at)))


def shifts_arrival(game: Battle, captain: Model) -> bool:
    """Whether his player may add 1 to the arrival roll of his warband, or take 1 from it."""
    marshals = (game.models[it] for it in game.roster.bearers(MARSHALS))
    return any(it is captain or (it.in_play and it.side == captain.side) for it in marshals)


def picks_arrival(game: Battle, captain: Model) -> bool:
    """Whether he picks his warband's result in Maelstrom of Battle."""
    return SEEKS in captain.has


def ambushes(game: Battle, side: str) -> bool:
    """Whether, in Maelstrom of Battle, it charges as it arrives and has no Terror test then."""
    return _army_has(game, side, AMBUSHES)


def marker_weight(game: Battle, model: Model) -> int:
    """How many models it counts as near a marker."""
    return max(weight(game, model), 1 + (BEACON in model.has))


def is_pickable(model: Model) -> bool:
    """Whether a scenario may make it a Hero to kill or to protect."""
    return TREACHEROUS not in model.has


def hexed(game: Battle, model: Model) -> bool:
    return bool(HEXED.get(game, model.id))


def acts_on_marker(game: Battle, model: Model) -> None:
    for rule in hooks.SHOWS_HAND.about(game, model):
        rule(game, model)
