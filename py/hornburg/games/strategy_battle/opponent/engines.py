"""A ballista and Demolition Teams in the open field, where there is no wall to break."""

from hornburg.games.strategy_battle.content.terrain import Point
from hornburg.games.strategy_battle.opponent import siege
from hornburg.games.strategy_battle.opponent.roles import is_crew
from hornburg.games.strategy_battle.opponent.threats import fighters
from hornburg.games.strategy_battle.opponent.values import apart, stake
from hornburg.games.strategy_battle.rules import queries
from hornburg.games.strategy_battle.rules.core.geometry import along, gap, within
from hornburg.games.strategy_battle.rules.core.state import ACTED, OTHER, Battle, Model
from hornburg.games.strategy_battle.rules.core.traits import EXPLOSIVE
from hornburg.games.strategy_battle.rules.ground.field import in_contact
from hornburg.games.strategy_battle.rules.move.mover import Mover
from hornburg.games.strategy_battle.rules.siege import demolition, teams
from hornburg.opponents import Advice


def _mark(game: Battle, carrier: Model) -> Point | None:
    """Just short of the enemy about whom a blast would catch most, for the way to him."""
    foes = sorted(fighters(game, OTHER[carrier.side]), key=lambda it: gap(carrier, it))[:8]

    def promise(foe: Model) -> int:
        near = (
            it
            for side in OTHER
            for it in game.on_board(side)
            if within(it, foe, demolition.BLAST // 2)
        )
        caught = sum(stake(game, it) * (-1 if it.side == carrier.side else 1) for it in near)
        return 20 * caught - gap(carrier, foe)

    foe = max(foes, key=promise, default=None)
    if not foe:
        return None
    return along(foe.x, foe.y, carrier.x - foe.x, carrier.y - foe.y, foe.radius + 155)


def serve(plan: Mover) -> Advice | None:
    """What a member of a crew or a team does with his Move."""
    game, model = plan.game, plan.model
    if game.phase != "move" or model.prone:
        return None
    if is_crew(game, model):
        return siege.wheel(plan) or Advice(("hold", model.id), "The ballista needs its crew.")
    for charge in siege.things(game, EXPLOSIVE) if not model.unit.hero else ():
        lies = charge.side == model.side and not charge.marks & ACTED
        if lies and in_contact(game, model, charge) and (goal := _mark(game, model)):
            choice = teams.carry(plan, charge, goal) if apart(model, *goal) > 60**2 else None
            if choice and not queries.why_not(game, choice):
                return Advice(
                    choice, "It takes the charge to where a blast would catch most of them."
                )
    return siege.bear_torch(plan)
