"""The Ring's two dangers, as percentages. The slopes were fitted to the computer's own games."""

from hornburg.games.war_of_the_ring.content.figures import FIGURES, STRIDER
from hornburg.games.war_of_the_ring.content.nations import FREE, SHADOW
from hornburg.games.war_of_the_ring.opponent.race import MOVING
from hornburg.games.war_of_the_ring.rules.state import CRACK_OF_DOOM, Fellowship, War
from hornburg.opponents.evaluator import share_of


def odds_of_enduring(fellowship: Fellowship, steps_to_gate: int, steps_in_mordor: int) -> int:
    levels = sum(FIGURES[it].level for it in fellowship.companions)
    journey = 360 * steps_to_gate + 820 * steps_in_mordor
    return 5300 - journey - 380 * fellowship.corruption + 200 * levels


def doubt(fellowship: Fellowship, steps_to_gate: int, steps_in_mordor: int) -> int:
    """That Corruption ends the quest, if the war allows it the time."""
    return share_of(-odds_of_enduring(fellowship, steps_to_gate, steps_in_mordor)) // 100


def lateness(ring_turns: int, war_turns: int) -> int:
    """That the war is lost first."""
    return share_of(60 * (ring_turns - war_turns) - 1100) // 100


def outrun(game: War, steps_to_gate: int, steps_in_mordor: int, war: int, lag: int) -> int:
    """The same, from the tenths of dice that the war needs and the dice that are still in hand.

    `lag` is the tenths of a turn by which the Fellowship is expected to dawdle.
    """
    fellowship = game.fellowship
    odds = 460 * steps_to_gate - 700 * (CRACK_OF_DOOM - steps_in_mordor) + 60 * lag - 10 * war
    odds += 400 * (not fellowship.hidden) - 500 * (STRIDER in fellowship.companions)
    if game.phase == "actions":
        moving = sum(it in MOVING for it in game.dice[FREE])
        odds += 100 * len(game.dice[SHADOW]) - 280 * moving
    return share_of(2100 + odds) // 100
