"""What each of the Free Peoples' events would be worth if it were played now."""

from hornburg.games.war_of_the_ring.content.figures import (
    ARAGORN,
    LEADER,
    NAZGUL,
    SARUMAN,
    STRIDER,
    WHITE,
)
from hornburg.games.war_of_the_ring.content.nations import (
    FREE,
    SEAT_NATIONS,
)
from hornburg.games.war_of_the_ring.content.regions import REGIONS
from hornburg.games.war_of_the_ring.opponent.analysis import (
    Analysis,
    Verdict,
    judges,
    name_of,
    people,
)
from hornburg.games.war_of_the_ring.opponent.appraisals import (
    APPRAISALS,
    appraise,
    appraises,
    best_region,
    gollum_guides,
    judge_harrying,
    worth_of_hits_on,
)
from hornburg.games.war_of_the_ring.opponent.attacking import best_attack
from hornburg.games.war_of_the_ring.opponent.characters import (
    CALLS,
    best_errands,
    best_parting,
    worth_of_call,
)
from hornburg.games.war_of_the_ring.opponent.estimates import (
    chance_of_ents,
)
from hornburg.games.war_of_the_ring.opponent.fellowship import (
    judge_hiding,
    judge_moving_on,
)
from hornburg.games.war_of_the_ring.opponent.marching import best_moves
from hornburg.games.war_of_the_ring.opponent.mustering import (
    judge_counsel,
    judge_step,
    worth_of_slots,
)
from hornburg.games.war_of_the_ring.rules.answers import (
    ARegion,
)
from hornburg.games.war_of_the_ring.rules.attacks import RELIEF
from hornburg.games.war_of_the_ring.rules.board import WARDS
from hornburg.games.war_of_the_ring.rules.characters import (
    GWAIHIR,
    SWIFTER,
    WALK,
    entrances,
)
from hornburg.games.war_of_the_ring.rules.decks.free_character import DEAD_MEN, ENTS, eagles_prey
from hornburg.games.war_of_the_ring.rules.decks.free_strategy import RANGERS, SPIRIT, harried_by
from hornburg.games.war_of_the_ring.rules.forces import tally
from hornburg.games.war_of_the_ring.rules.movement import WOSES
from hornburg.games.war_of_the_ring.rules.recruiting import UNIT, slots


def _healing(analysis: Analysis, tenths: int) -> int:
    healed = min(tenths, 10 * analysis.game.fellowship.corruption)
    if analysis.style.reckons and analysis.steps_to_gate:
        # There will be more to heal later, so what would be wasted now counts against it.
        healed -= 2 * max(0, tenths * 3 // 2 - 10 * analysis.game.fellowship.corruption)
    return analysis.taint * max(0, healed) // 10


_SHIELD, _HEAL = "It will shield the Ring-bearers from the Hunt.", "It heals the Ring-bearers."
appraise("mithril-coat-and-sting", _SHIELD, lambda analysis: analysis.taint + 40)
appraise("axe-and-bow horn-of-gondor", _SHIELD, lambda analysis: analysis.taint + 5)
appraise("wizards-staff", _SHIELD, lambda analysis: analysis.taint + 30)
appraise(
    "athelas",
    _HEAL,
    lambda analysis: _healing(analysis, 20 if analysis.game.fellowship.guide == STRIDER else 10),
)
appraise(
    "bilbos-song", _HEAL, lambda analysis: _healing(analysis, 20 if gollum_guides(analysis) else 9)
)
appraise(
    "mirror-of-galadriel",
    "It gives you a Will of the West to use.",
    lambda analysis: (
        _healing(analysis, 10 * (analysis.game.fellowship.region == "lorien"))
        + ("character" in analysis.game.dice[FREE] and "will" not in analysis.game.dice[FREE])
        * (
            analysis.extra_die // 2
            if entrances(analysis.game, WHITE) or entrances(analysis.game, ARAGORN)
            else 5
        )
    ),
)
appraise(
    "challenge-of-the-king",
    "It may take Eyes out of the Hunt for good.",
    lambda analysis: 12 * analysis.game.pool.count("eye"),
)
appraise(
    "last-battle",
    "The Fellowship can hurry without drawing the Hunt.",
    lambda analysis: 60 * analysis.game.fellowship.hidden,
)
appraise(
    "house-of-the-stewards grey-company", "It brings an Elite and two cards.", lambda analysis: 125
)


@appraises("there-is-another-way")
def _another_way(analysis: Analysis, card: str) -> Verdict:
    worth = _healing(analysis, 9)
    if gollum_guides(analysis):
        step = (
            judge_moving_on(analysis) if analysis.game.fellowship.hidden else judge_hiding(analysis)
        )
        worth += max(0, step[0])
    return worth, _HEAL


@appraises("i-will-go-alone", "there-and-back-again")
def _parting(analysis: Analysis, card: str) -> Verdict:
    worth, why = best_parting(analysis, card)
    return worth + _healing(analysis, 10 * (card == "i-will-go-alone")), why


@appraises(GWAIHIR, SWIFTER)
def _swiftness(analysis: Analysis, card: str) -> Verdict:
    return max(best_parting(analysis, card), best_errands(analysis, card))


@appraises(*CALLS)
def _call(analysis: Analysis, card: str) -> Verdict:
    game, (nation, places) = analysis.game, CALLS[card]
    worth, why = best_errands(analysis, WALK)
    there = any(tally(analysis.own(it)).companions and game.unconquered(it) for it in places)
    if there and game.steps[nation]:
        return worth + worth_of_call(analysis, nation), f"It brings {people(nation)} to war."
    return worth, why


@judges("region.eagles")
def _eagles(analysis: Analysis, answer: ARegion) -> Verdict:
    return 35 * analysis.foes(answer[1]).count(
        NAZGUL
    ), "The Eagles will strip that army of its Nazgûl."


APPRAISALS["eagles-are-coming"] = lambda analysis, card: best_region(
    analysis, _eagles, eagles_prey(analysis.game)
)


@appraises(SPIRIT, RANGERS)
def _raid(analysis: Analysis, card: str) -> Verdict:
    worth, why = best_region(analysis, judge_harrying, harried_by(analysis.game, card), card)
    if card == RANGERS and analysis.game.units(FREE, "osgiliath"):
        worth += worth_of_slots(analysis, slots("osgiliath", "gondor", UNIT, LEADER))
        why = "It strikes at the enemy and strengthens Osgiliath."
    return worth, why


@appraises(*ENTS)
def _ents(analysis: Analysis, card: str) -> Verdict:
    power = tally(analysis.foes("orthanc")).strength
    blows = sum(it in ENTS for it in analysis.hand)
    chance = chance_of_ents(power, max(1, blows))
    worth = analysis.extra_die * chance // 100 * analysis.game.in_play(SARUMAN)
    return worth + worth_of_hits_on(
        analysis, "orthanc", 150
    ), "The Ents may throw down Orthanc, and Saruman."


@judges("region.dead-men")
def _dead_men(analysis: Analysis, answer: ARegion) -> Verdict:
    region = answer[1]
    worth = worth_of_hits_on(analysis, region, 350) + analysis.prize(region) + 60
    worth += analysis.reinforcing(region, ("gondor-regular",) * 3)
    if region == "pelargir" and ARAGORN not in analysis.game.entered:
        worth += analysis.extra_die // 2
    return worth, f"The Dead will clear {name_of(region)} and raise men there."


APPRAISALS[DEAD_MEN] = lambda analysis, card: best_region(
    analysis, _dead_men, ("erech", "lamedon", "pelargir")
)


@appraises("a-power-too-great", "power-of-tom-bombadil")
def _ward(analysis: Analysis, card: str) -> Verdict:
    danger = max(
        analysis.urgency(it) * REGIONS[it].points for it, by in WARDS.items() if by == card
    )
    step = judge_step(analysis, "elves" if card == "a-power-too-great" else "north")[0]
    return step + danger, "It bars the Shadow's way, and brings a nation nearer to war."


@appraises("wisdom-of-elrond")
def _elrond(analysis: Analysis, card: str) -> Verdict:
    return max(judge_counsel(analysis, ("nation", it)) for it in SEAT_NATIONS[analysis.seat])


appraise(
    "red-arrow",
    "It rouses Rohan and strengthens Edoras.",
    lambda analysis: (
        judge_step(analysis, "rohan")[0]
        + worth_of_slots(analysis, slots("edoras", "rohan", UNIT, LEADER))
    ),
)
APPRAISALS[RELIEF] = lambda analysis, card: best_attack(analysis, card, "")
APPRAISALS[WOSES] = lambda analysis, card: best_moves(analysis, card, "", 1)
APPRAISALS["through-a-day-and-a-night"] = lambda analysis, card: best_moves(
    analysis, card, "companion", 1
)
