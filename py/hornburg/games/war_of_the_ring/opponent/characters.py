"""Where Companions are worth most."""

from collections.abc import Iterable

from hornburg.games.war_of_the_ring.content.figures import (
    FIGURES,
    GREY,
    MINIONS,
    SARUMAN,
    STRIDER,
    WHITE,
)
from hornburg.games.war_of_the_ring.content.nations import FREE
from hornburg.games.war_of_the_ring.content.regions import REGIONS
from hornburg.games.war_of_the_ring.opponent.analysis import (
    NOTHING,
    Analysis,
    Verdict,
    judges,
    name_of,
    people,
)
from hornburg.games.war_of_the_ring.opponent.campaign import PRIZES
from hornburg.games.war_of_the_ring.opponent.estimates import chance_of_ents
from hornburg.games.war_of_the_ring.opponent.marching import towards
from hornburg.games.war_of_the_ring.opponent.mustering import peril, worth_of_waking
from hornburg.games.war_of_the_ring.rules.answers import (
    AFigure,
    AMember,
    AnOption,
    ARegion,
    Done,
)
from hornburg.games.war_of_the_ring.rules.board import distances
from hornburg.games.war_of_the_ring.rules.characters import (
    CROWNING,
    GWAIHIR,
    SWIFTER,
    pace,
    travellers,
    travellers_at,
    walk,
)
from hornburg.games.war_of_the_ring.rules.decks.free_character import ENTS
from hornburg.games.war_of_the_ring.rules.fellowship import in_mordor
from hornburg.games.war_of_the_ring.rules.forces import Force, minus, plus, tally
from hornburg.games.war_of_the_ring.rules.politics import is_haven
from hornburg.games.war_of_the_ring.rules.state import HOME

#: The nation that each card calls to arms, and where a Companion must stand for it.
CALLS = {
    "book-of-mazarbul": ("dwarves", ("erebor", "ered-luin")),
    "fear-fire-foes": ("north", ("the-shire", "bree")),
}


#: The part of an extra die's worth that Strider has, by his moves from a crown.
_NEARING = (130, 85, 50, 25, 10, 0)

#: The percentages of Saruman's die that a Companion in Fangorn has, with Ents in hand and without.
_ENTS_HELD, _ENTS_TO_COME = 70, 25

#: Where a Companion can be of use without an army.
_ERRANDS = {"fangorn", *PRIZES, *(it for _, places in CALLS.values() for it in places)}


def worth_of_call(analysis: Analysis, nation: str) -> int:
    return analysis.game.steps[nation] * (25 + peril(analysis, nation)) + worth_of_waking(
        analysis, nation
    )


def _worth_of_crown(analysis: Analysis, region: str) -> int:
    """With Strider there. The Fellowship carries him for nothing, so he leaves only to arrive."""
    game = analysis.game
    crowns = [
        it for it in CROWNING if is_haven(game, it) and (it == region or it not in game.sieges)
    ]
    moves = (min((distances(region)[it] for it in crowns), default=99) + 2) // 3
    if STRIDER not in game.fellowship.companions:
        return analysis.extra_die * _NEARING[min(moves, len(_NEARING) - 1)] // 100
    if moves:
        return 0
    # The crown takes a Will of the West, which Gandalf may need first.
    wills = game.dice[FREE].count("will") - (GREY in game.gone and WHITE not in game.entered)
    worth = analysis.extra_die * analysis.style.crown // 100
    return max(0, worth * (100 if wills > 0 else 70) // 100 - analysis.style.step // 2)


def judge_post(analysis: Analysis, hero: str, region: str) -> Verdict:
    """A Companion's worth in a region, beside whoever else is there."""
    game, figure, land = analysis.game, FIGURES[hero], REGIONS[region].nation
    others = minus(analysis.own(region), [hero])
    verdicts = [(0, "He is out of harm's way there.")]
    if not others and hero != STRIDER and region not in _ERRANDS:
        return verdicts[0]
    if tally(others).units:
        worth = analysis.guard(region, plus(others, [hero])) - analysis.guard(region, others)
        worth += 40 * (region in analysis.plan.orders)
        if hero == WHITE and tally(others).strength > 3:
            # The White Rider takes the Nazgûl's Leadership from the besiegers.
            worth += analysis.guard(region, others) * analysis.style.leadership // 300
        verdicts.append((worth + 5, f"He will strengthen the army in {name_of(region)}."))
    if is_haven(game, region) and figure.nation in ("", land):
        verdicts.append((worth_of_waking(analysis, land), f"He will rouse {people(land)}."))
    if hero == STRIDER:
        why = "In Gondor, Strider can be crowned and bring an extra die."
        verdicts.append((_worth_of_crown(analysis, region), why))
    if region == "fangorn" and not tally(others).companions and game.in_play(SARUMAN):
        held = sum(it in ENTS for it in analysis.hand)
        weak = tally(analysis.foes("orthanc")).strength < 3
        worth = (30 + 90 * held) * (2 if weak else 1) + 40 * weak
        if analysis.style.reckons:
            power = tally(analysis.foes("orthanc")).strength
            worth = analysis.extra_die * max(4, chance_of_ents(power, held or 1)) // 100
            worth = worth * (_ENTS_HELD if held else _ENTS_TO_COME) // 100
            worth //= 1 if WHITE in (hero, *game.entered) else 2
        verdicts.append((worth, "A Companion in Fangorn lets the Ents awake."))
    for card, (nation, places) in CALLS.items():
        wanted = region in places and (card in analysis.hand or card == game.event)
        if wanted and not tally(others).companions and game.unconquered(region):
            worth = worth_of_call(analysis, nation) // (1 if card == game.event else 2)
            verdicts.append((worth, f"There he can bring {people(nation)} to war."))
    worth = sum(it for it, _ in verdicts)
    if (
        (figure.extra_die or hero == STRIDER)
        and tally(others).units
        and region in analysis.pressures
    ):
        power, urgency, _ = analysis.pressures[region]
        if urgency > 50 and power > 2 * tally(others).strength:
            worth -= analysis.extra_die * urgency // 250
    return worth, max(verdicts)[1]


def _best_post(analysis: Analysis, hero: str, regions: Iterable[str]) -> Verdict:
    return max(analysis.once(judge_post, hero, it) for it in regions)


def judge_errand(analysis: Analysis, hero: str, origin: str, how: str) -> Verdict:
    reach = walk(analysis.game, FREE, origin, pace((hero,), how), how in (GWAIHIR, SWIFTER))
    worth, why = _best_post(analysis, hero, reach)
    return worth - analysis.once(judge_post, hero, origin)[0], why


def errands(analysis: Analysis, how: str) -> list[tuple[Verdict, str, str]]:
    """Each Companion who may still move, with his region, the most worthwhile first."""
    game, seat = analysis.game, analysis.seat
    found = [
        (judge_errand(analysis, hero, region, how), hero, region)
        for region in travellers_at(game, seat, how)
        for hero in travellers(game, seat, region, how)
    ]
    return sorted(found, reverse=True)


def best_errands(analysis: Analysis, how: str) -> Verdict:
    found = analysis.once(errands, how)[: 1 if how in (GWAIHIR, SWIFTER) else None]
    return (sum(it[0][0] for it in found) - 5, found[0][0][1]) if found else NOTHING


def worth_in_fellowship(analysis: Analysis, hero: str) -> int:
    """His worth as a shield for the Ring-bearers, which is less if there are more than tiles."""
    game = analysis.game
    tiles = analysis.steps_to_gate // 2 + analysis.steps_in_mordor - 1
    share = 100 if tiles > len(game.fellowship.companions) else 70 if tiles > 1 else 40 * tiles
    worth = FIGURES[hero].level * analysis.taint * share * analysis.style.shield // 10_000
    if hero == STRIDER:
        # With him as Guide any die hides, which counts right up to the last step.
        return worth + 2 * analysis.ring_turns + analysis.style.ranger
    if hero == GREY:
        soon = any(it in game.entered for it in MINIONS) or game.at_war("isengard")
        reborn = analysis.extra_die * analysis.style.rebirth // (100 if soon else 200)
        at_once = soon and analysis.style.reckons and "will" in game.dice[FREE]
        return worth - reborn * (3 if at_once else 2) // 2
    return worth


def partings(analysis: Analysis, how: str) -> list[tuple[Verdict, str]]:
    game, fellowship = analysis.game, analysis.game.fellowship
    found = []
    for hero in fellowship.companions:
        worth, why = 0, "He is the one whom the Ring-bearers will miss least."
        if not in_mordor(game):
            steps = fellowship.progress + pace((hero,), how)
            reach = walk(game, FREE, fellowship.region, steps, how in (GWAIHIR, SWIFTER))
            worth, why = _best_post(
                analysis, hero, [it for it in reach if _matters(analysis, hero, it)] or reach[:1]
            )
        loss = max(worth_in_fellowship(analysis, hero), FIGURES[hero].level * 50)
        found.append(((worth - loss, why), hero))
    return sorted(found, reverse=True)


def _matters(analysis: Analysis, hero: str, region: str) -> bool:
    return hero == STRIDER or HOME.get(region) == FREE or region == "fangorn"


def best_parting(analysis: Analysis, how: str) -> Verdict:
    found = analysis.once(partings, how)
    return found[0][0] if found else NOTHING


@judges("group.separate")
def _who_separates(analysis: Analysis, answer: AMember | Done) -> Verdict:
    (_, why), hero = analysis.once(partings, analysis.game.event)[0]
    return towards(analysis, answer, (hero,), why)


@judges("region.separate")
def _where_to_leave(analysis: Analysis, answer: ARegion, how: str) -> Verdict:
    return judge_party(analysis, analysis.game.fellowship.leaving, answer[1])


def judge_party(analysis: Analysis, heroes: Force, region: str) -> Verdict:
    verdicts = [judge_post(analysis, it, region) for it in heroes]
    return sum(worth for worth, _ in verdicts), max(verdicts)[1]


@judges("option.separate-or-move")
def _who_hastens(analysis: Analysis, answer: AnOption, card: str) -> Verdict:
    return best_parting(analysis, card) if answer[1] == "separate" else best_errands(analysis, card)


@judges("figure.breaking")
def _who_breaks_away(analysis: Analysis, answer: AFigure, left: int) -> Verdict:
    return -worth_in_fellowship(analysis, answer[1]), "The Ring-bearers will miss him least."
