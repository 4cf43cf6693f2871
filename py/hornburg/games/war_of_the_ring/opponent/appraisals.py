"""The table of who appraises each event, and what both sides' appraisals share."""

from collections.abc import Callable, Iterable
from typing import TypeAlias

from hornburg.games.war_of_the_ring.content.figures import (
    GOLLUM,
)
from hornburg.games.war_of_the_ring.opponent.analysis import (
    LIFE,
    NOTHING,
    Analysis,
    Judge,
    Verdict,
    judges,
    name_of,
)
from hornburg.games.war_of_the_ring.rules.answers import (
    ARegion,
)
from hornburg.games.war_of_the_ring.rules.decks.free_strategy import RANGERS, SPIRIT
from hornburg.games.war_of_the_ring.rules.forces import tally
from hornburg.games.war_of_the_ring.rules.state import MOST_DICE
from hornburg.kernel import Plain

Appraisal: TypeAlias = Callable[[Analysis, str], Verdict]

APPRAISALS: dict[str, Appraisal] = {}


def appraise(cards: str, why: str, worth: Callable[[Analysis], int]) -> None:
    for card in cards.split():
        APPRAISALS[card] = lambda analysis, card: (worth(analysis), why)


def appraises(*cards: str) -> Callable[[Appraisal], Appraisal]:
    def register(appraisal: Appraisal) -> Appraisal:
        APPRAISALS.update(dict.fromkeys(cards, appraisal))
        return appraisal

    return register


def gollum_guides(analysis: Analysis) -> bool:
    return analysis.game.fellowship.guide == GOLLUM


def worth_of_hits_on(analysis: Analysis, region: str, hundredths: int) -> int:
    """Hits outside a battle count for most on an army that is at a siege."""
    power = tally(analysis.foes(region)).strength
    each = LIFE[analysis.enemy] * (5 if region in analysis.game.sieges else 2) // 2
    return min(hundredths, 100 * power) * each // 100


@judges("region.harry", "region.spells")
def judge_harrying(analysis: Analysis, answer: ARegion, source: str) -> Verdict:
    dice = {SPIRIT: 5, RANGERS: 3}.get(source) or min(MOST_DICE, tally(analysis.own(source)).nazgul)
    worth = worth_of_hits_on(analysis, answer[1], 33 * dice)
    return worth, f"It wears down the army in {name_of(answer[1])} at no cost."


def best_region(analysis: Analysis, judge: Judge, regions: Iterable[str], *args: Plain) -> Verdict:
    return max((judge(analysis, ("region", it), *args) for it in regions), default=NOTHING)
