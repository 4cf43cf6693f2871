"""What can be known: everything but the enemy's secret picks, and the dice to come."""

from hornburg.games.strategy_battle.rules.core import state
from hornburg.games.strategy_battle.rules.core.script import script
from hornburg.games.strategy_battle.rules.core.state import OTHER, Battle, Model
from hornburg.games.strategy_battle.rules.points import scoring, secrets
from hornburg.kernel import Json

#: The marks that a view names.
_MARKS = {
    name.lower().replace("_", "-"): getattr(state, name)
    for name in (
        *("ACTED", "CHARGED", "SHOT", "THREW", "FOUGHT", "SUPPORTED", "DAZED", "NO_CHARGE"),
        *("MARCHING", "TRANSFIXED", "PRONE", "BOUND", "DUE", "RAISED", "PANICKED"),
    )
}


def _model(model: Model) -> Json:
    return {
        "id": model.id,
        "name": model.name,
        "kind": model.kind,
        "mount": model.mount,
        "side": model.side,
        "group": model.group,
        "where": model.where,
        "x": model.x,
        "y": model.y,
        "z": model.z,
        "radius": model.radius,
        "facing": model.facing,
        "wounds": model.wounds,
        "might": model.might,
        "will": model.will,
        "fate": model.fate,
        "marks": [name for name, bit in _MARKS.items() if model.marks & bit] if model.marks else (),
        "spent": model.spent,
        "foes": model.foes,
        "carrier": model.carrier,
        "leaders": model.leaders,
    }


def view(game: Battle, seat: str | None) -> Json:
    rules, move, fight = script(game), game.active, game.fight
    return {
        "phase": game.phase,
        "priority": game.priority,
        "last_turn": rules.last_turn(game),
        "models": [_model(it) for it in game.models],
        "active": move and {"model": move.model, "left": move.left, "load": move.load},
        "fight": fight
        and {
            "fighters": fight.fighters,
            "supports": list(fight.supports.items()),
            "shielding": fight.shielding,
            "two_handed": fight.two_handed,
            "dice": [(it.owner, it.natural, it.score) for it in fight.dice],
            "winner": fight.winner,
            "trapped": fight.trapped,
        },
        "heroics": game.heroics,
        "called": game.called,
        "challenges": game.challenges,
        "heroic_strikes": list(game.heroic_strikes.items()),
        "notes": {name: list(values.items()) for name, values in game.notes.items()},
        "edge": game.edge,
        "fires": game.fires,
        "tents": game.tents,
        "breached": game.breached,
        "broken": game.broken,
        "objectives": [it._asdict() for it in rules.objectives(game)],
        "markers": game.markers,
        "score": [it._asdict() for it in scoring.known(game, seat)],
        "picks": {side: it for side, it in game.picks.items() if side == seat or game.result},
    }


def redeal(game: Battle, seat: str) -> None:
    """The kernel has already replaced the dice. Picks are shown once the battle is over."""
    if not game.result:
        secrets.pick_afresh(game, OTHER[seat])
