"""The Hunt for the Ring, from the Shadow's side."""

from hornburg.games.war_of_the_ring.content.nations import FREE, SHADOW
from hornburg.games.war_of_the_ring.opponent.analysis import (
    NOTHING,
    Analysis,
    Verdict,
    judges,
)
from hornburg.games.war_of_the_ring.opponent.fellowship import (
    cost_of_hiding,
    worth_of_place,
    yes_if,
)
from hornburg.games.war_of_the_ring.opponent.mordor_track import (
    chance_against,
    race_in,
)
from hornburg.games.war_of_the_ring.rules.answers import (
    ACard,
    ADie,
    AHand,
    AnOption,
    ANumber,
    ARegion,
    Done,
)
from hornburg.games.war_of_the_ring.rules.characters import dice_pool
from hornburg.games.war_of_the_ring.rules.fellowship import in_mordor
from hornburg.games.war_of_the_ring.rules.hunt import (
    hunt_dice,
)
from hornburg.games.war_of_the_ring.rules.odds import hunt_odds
from hornburg.games.war_of_the_ring.rules.state import (
    MOST_DICE,
)

#: More dice than this in the Hunt are never worth weighing.
_MOST_EYES = 4
#: The percentage of a Hunt that one more die adds over a turn's moves, by the dice already there.
_ANOTHER_EYE = (50, 36, 27, 20, 14, 0)


def worth_of_eye(analysis: Analysis, eyes: int) -> int:
    """Of one more die in a Hunt Box that holds this many."""
    if race := race_in(analysis):
        return race.worth(race.chance(race.climb._replace(eye=race.climb.eye + 1)))
    if in_mordor(analysis.game):
        return analysis.taint // 2
    if not analysis.steps_to_gate:
        return 0
    if analysis.style.reckons:
        return analysis.hunt * _ANOTHER_EYE[min(eyes, MOST_DICE)] * analysis.steps_to_come // 2000
    each = (analysis.taint + cost_of_hiding(analysis) // 2) * min(2, analysis.steps_to_gate) // 2
    return each * (50, 40, 31, 24, 18, 0)[min(eyes, MOST_DICE)] // 100


@judges("number.hunt")
def _allocate(analysis: Analysis, answer: ANumber, least: int) -> Verdict:
    if race := race_in(analysis):
        chance = chance_against(race, answer[1]) if answer[1] <= _MOST_EYES else 1
        return -int(chance * 10_000) - answer[1], "That gives the Ring the least chance."
    price = analysis.style.eye_price + 2 * max(0, 25 - analysis.war_turns)
    # Early dice are the ones that bring the Minions.
    price += 60 * max(0, 9 - dice_pool(analysis.game, SHADOW)) * analysis.style.reckons
    wanted = (
        sum(worth_of_eye(analysis, it) > price for it in range(1, 4)) + analysis.style.extra_eyes
    )
    wanted += analysis.steps_to_gate > 0 or in_mordor(analysis.game)
    opening = analysis.style.reckons and analysis.game.turn == 1
    if not (least or opening or analysis.style.extra_eyes):
        # The Fellowship did not move last turn, and may be staying where it is for good.
        wanted = min(wanted, analysis.game.points(FREE) < 2 and analysis.lateness < 60)
        wanted *= not analysis.ring_is_idle
    return -abs(answer[1] - wanted), "That keeps up the Hunt and leaves dice for the war."


@judges("number.hunt-reroll")
def _hunt_again(analysis: Analysis, answer: ANumber, most: int) -> Verdict:
    return answer[1], "Over a whole game, every tile drawn brings the Ring-bearers nearer ruin."


@judges("die.eye")
def _lidless_eye(analysis: Analysis, answer: ADie | Done, left: int) -> Verdict:
    if answer[0] == "done":
        return 0, "The other dice are worth more as they are."
    price = {"event": 45, "muster": 55}.get(answer[1], 90) * (2 if analysis.style.reckons else 1)
    return worth_of_eye(
        analysis, analysis.game.box[SHADOW]
    ) - price, "That die is worth more to the Hunt."


@judges("option.crebain", "option.balrog")
def _spend(analysis: Analysis, answer: AnOption) -> Verdict:
    game = analysis.game
    wanted = (
        game.asking[0] == "wotr.option.balrog" or hunt_dice(game) > 1 or analysis.steps_to_gate < 3
    )
    return yes_if(answer, wanted, "This is as good a chance as it will get.", "Wait for more dice.")


@judges("option.sorrow", "option.nazgul-strike")
def _despoil(analysis: Analysis, answer: AHand | ACard | Done | AnOption) -> Verdict:
    if answer[0] == "card":
        return 2 * analysis.taint, "That card would have shielded the Ring-bearers."
    if answer[0] == "hand":
        return 50, "It costs the enemy a card for nothing."
    if answer[0] == "done":
        return NOTHING
    return analysis.taint * hunt_odds(analysis.game).damage // 100 + 1, "It is a Hunt for no move."


@judges("region.weather")
def _weather(analysis: Analysis, answer: ARegion) -> Verdict:
    return -worth_of_place(analysis, answer[1]), "That sets the Ring-bearers farthest back."
