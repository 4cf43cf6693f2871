"""The worth of recruits and of steps towards war."""

from collections.abc import Iterable

from hornburg.games.war_of_the_ring.content.figures import (
    ELITE,
    FIGURES,
    MOUTH,
    NAZGUL,
    REGULAR,
    SARUMAN,
    SUPPLY,
    WITCH_KING,
    figure_id,
)
from hornburg.games.war_of_the_ring.content.nations import FREE, NATIONS_OF, SHADOW
from hornburg.games.war_of_the_ring.content.regions import REGIONS, STRONGHOLDS
from hornburg.games.war_of_the_ring.opponent.analysis import (
    NOTHING,
    Analysis,
    Verdict,
    judges,
    name_of,
    people,
)
from hornburg.games.war_of_the_ring.opponent.gathering import MARCH
from hornburg.games.war_of_the_ring.opponent.warfare import worth_of_army
from hornburg.games.war_of_the_ring.rules.answers import (
    AFigureAt,
    ANation,
    ARecruit,
    ARegion,
    Done,
)
from hornburg.games.war_of_the_ring.rules.board import stacking_limit
from hornburg.games.war_of_the_ring.rules.event_cards import GRANTS, LEVIES
from hornburg.games.war_of_the_ring.rules.forces import Force, kinds, minus, plus, tally
from hornburg.games.war_of_the_ring.rules.recruiting import (
    SETTLEMENTS_OF,
    Slot,
    fillers,
    muster_options,
    slots,
)
from hornburg.games.war_of_the_ring.rules.state import HOME, MOST_UNITS
from hornburg.kernel import Plain

#: What strong adds for a step to war by Sauron, who brings the Witch-king, and by Southrons who
#: have a part in its plan.
_SAURON, _SOUTHRONS = 120, 70
#: What an alarm adds, since a nation at peace can neither muster nor strike back.
_ALARMED = 260
#: The worth of a point of strength in a thin garrison while raiders are about, and up to how many.
_DEPTH, _DEEP = 22, 5


def worth_of_recruits(analysis: Analysis, region: str, figures: Force) -> int:
    game, count, present = analysis.game, tally(figures), tally(analysis.own(region))
    room = stacking_limit(game, analysis.side, region) - present.units
    worth = analysis.once(Analysis.reinforcing, region, figures)
    added = count.strength - max(0, count.units - room)
    objective = analysis.objective(region)
    if analysis.side == FREE:
        each = objective.priority * (50 if objective.short else 30) // 100 if objective else 0
        return worth + added * max(12, each) + 6 * count.leaders
    flying = SUPPLY[NAZGUL] - game.reinforcements[NAZGUL]
    wings = count.nazgul * (70 - 7 * flying) * analysis.style.leadership // 100
    each = 9
    if conquest := analysis.conquest:
        saved = worth_of_army(analysis, conquest, region, plus(analysis.own(region), figures))
        worth += analysis.cover({region: plus(analysis.own(region), figures)}) * (room > 0)
        if analysis.raided and region in STRONGHOLDS and HOME[region] == SHADOW:
            # Raiders turn to whichever is softest, faster than it can be manned.
            worth += _DEPTH * max(0, min(added, _DEEP - present.strength))
        if objective:
            each += max(0, 12 - 2 * objective.road[region] // MARCH)
        return worth + saved * max(0, added) // max(1, count.strength) + added * each + wings
    if objective:
        away = objective.road[region] // MARCH
        wanted = objective.short > 0 or present.strength < min(objective.need + 3, 13)
        each = max(each, ((68 if objective.short else 48 if wanted else 30) - 5 * away))
        each = each * (objective.priority + 100) // 200
        if region not in analysis.plan.orders:
            each = max(9, each * (2 + (away < 2) + (present.units > 2)) // 5)
    # Elites are few, and are worth most where they will keep an assault going.
    storming = region in analysis.plan.orders and analysis.plan.orders[region].region in STRONGHOLDS
    elites = analysis.style.elites if storming and present.elites < 4 else -10
    return worth + added * each + count.elites * elites + wings


def _recruit(analysis: Analysis, figure: str, region: str) -> Verdict:
    worth, objective = worth_of_recruits(analysis, region, (figure,)), analysis.objective(region)
    if objective and 2 * analysis.once(Analysis.reinforcing, region, (figure,)) <= worth:
        return (
            worth,
            f"Troops from {name_of(region)} can be sent against {name_of(objective.region)}.",
        )
    if analysis.once(Analysis.reinforcing, region, (figure,)) <= 0:
        return worth, f"Troops raised in {name_of(region)} can go where they are needed."
    return worth, f"{name_of(region)} needs defenders before the enemy arrives."


def _musters(analysis: Analysis) -> dict[ARecruit, Verdict]:
    """Each first recruit, counted together with the best second one that could follow it."""
    singles = {
        it: _recruit(analysis, *it[1:]) for it in muster_options(analysis.game, analysis.seat)
    }
    seconds = sorted(
        ((worth, *it[1:]) for it, (worth, _) in singles.items() if FIGURES[it[1]].kind != ELITE),
        reverse=True,
    )
    whole = {}
    for answer, (worth, why) in singles.items():
        if FIGURES[answer[1]].kind != ELITE:
            last = analysis.game.reinforcements[answer[1]] == 1
            able = (
                it for it in seconds if it[2] != answer[2] and not (last and it[1] == answer[1])
            )
            worth += max(0, next(able, (0,))[0])
        whole[answer] = (worth, why)
    return whole


def best_muster(analysis: Analysis) -> Verdict:
    return max(analysis.once(_musters).values(), default=NOTHING)


@judges("recruit.muster")
def _muster(analysis: Analysis, answer: ARecruit | Done, first: str) -> Verdict:
    if answer[0] == "done":
        return NOTHING
    return _recruit(analysis, *answer[1:]) if first else analysis.once(_musters)[answer]


@judges("recruit.card")
def _levy(analysis: Analysis, answer: ARecruit, *_: Plain) -> Verdict:
    return _recruit(analysis, *answer[1:])


def worth_of_slots(analysis: Analysis, wanted: Iterable[Slot]) -> int:
    """All that a card grants, as far as the reinforcements go."""
    game, taken = analysis.game, list[tuple[str, str]]()
    for slot in wanted:
        used = [figure for _, figure in taken]
        if able := [it for it in fillers(game, slot) if used.count(it) < game.reinforcements[it]]:
            taken.append((slot[0], able[-1]))
    return sum(
        worth_of_recruits(analysis, region, tuple(sorted(it for at, it in taken if at == region)))
        for region in kinds(region for region, _ in taken)
    )


def worth_of_levy(analysis: Analysis, card: str) -> int:
    if card in GRANTS:
        return worth_of_slots(analysis, GRANTS[card])
    places, nation, wanted, picks = LEVIES[card]
    each = [worth_of_slots(analysis, slots(it, nation, *wanted)) for it in places(analysis.game)]
    spare = analysis.game.reinforcements[figure_id(nation, REGULAR)]
    return sum(sorted(each, reverse=True)[: max(1, min(picks, spare // 2))])


@judges("region.recruit")
def _where_to_levy(analysis: Analysis, answer: ARegion, card: str, *picked: str) -> Verdict:
    _, nation, wanted, _ = LEVIES[card]
    worth = worth_of_slots(analysis, slots(answer[1], nation, *wanted))
    return worth, f"New troops will do most good in {name_of(answer[1])}."


@judges("region.dunlendings")
def _where_to_gather(analysis: Analysis, answer: ARegion) -> Verdict:
    worth = worth_of_recruits(analysis, answer[1], ("isengard-regular",) * 2)
    return worth, f"{name_of(answer[1])} is on the way to the war."


@judges("figure.dunlendings")
def _whom_to_gather(
    analysis: Analysis, answer: AFigureAt | Done, region: str, left: int
) -> Verdict:
    if answer[0] == "done":
        return 0, "The rest are better placed where they are."
    objective = analysis.objective(answer[2])
    nearer = objective is None or objective.road[region] <= objective.road[answer[2]]
    fits = analysis.game.units(SHADOW, region) < MOST_UNITS
    return (1 if nearer and fits else -1), "They gather for nothing, which saves a move."


def worth_of_upgrade(analysis: Analysis, region: str, regular: str, count: int = 1) -> int:
    force = analysis.own(region)
    better = plus(
        minus(force, [regular] * count), [figure_id(FIGURES[regular].nation, ELITE)] * count
    )
    worth = analysis.station(region, better) - analysis.station(region, force) + 15 * count
    if conquest := analysis.conquest:
        worth += worth_of_army(analysis, conquest, region, better)
    elif objective := analysis.objective(region):
        worth += max(5, 50 - objective.road[region] // 3) * min(8, tally(force).units) // 8 * count
    return worth


@judges("figure.upgrade")
def _upgrade(analysis: Analysis, answer: AFigureAt, *_: Plain) -> Verdict:
    worth = worth_of_upgrade(analysis, answer[2], answer[1])
    return worth, f"The army in {name_of(answer[2])} is the likeliest to fight."


def peril(analysis: Analysis, nation: str) -> int:
    """From 0 to 100 and more: how much a Free Peoples nation needs to be mustering."""
    sites = [it for it in SETTLEMENTS_OF[nation] if it not in analysis.game.sieges]
    dangers = sorted(analysis.urgency(it) * REGIONS[it].points // 2 for it in sites)
    return dangers[-1] + sum(dangers[:-1]) // 4 if dangers else 0


def judge_step(analysis: Analysis, nation: str) -> Verdict:
    """One step towards war."""
    game, steps, name = analysis.game, analysis.game.steps[nation], people(nation)
    if not steps:
        return NOTHING
    if nation == "isengard" and SARUMAN not in game.entered:
        return (
            60 + analysis.extra_die // 2,
            "Once Isengard is At War, Saruman can bring an extra die.",
        )
    if analysis.side == SHADOW:
        waiting = any(nation in tally(analysis.own(it)).nations for it in analysis.plan.orders)
        worth = (200 if nation == "sauron" else 135 if waiting else 85) + 5 * game.turn
        if analysis.conquest:
            worth += _SAURON if nation == "sauron" else _SOUTHRONS * waiting
            worth += _ALARMED * analysis.watch // 100 * bool(analysis.danger)
        return worth, f"The armies of {name} cannot attack or muster until At War."
    danger = peril(analysis, nation) + 40 * (analysis.at_leisure and nation in game.active)
    worth = (25 + danger * 3 // 2) * (100, 100, 75, 55)[steps] // 100
    if nation not in game.active:
        worth = worth * 3 // 4
    wars = sum(game.at_war(it) for it in NATIONS_OF[FREE])
    lets_in = {0: WITCH_KING, 4: MOUTH}.get(wars)
    if (
        steps == 1
        and lets_in
        and lets_in not in game.entered
        and danger < 70
        and analysis.style.wary
    ):
        worth //= 3
    orders = analysis.plan.orders.items() if analysis.style.zeal else ()
    urge = max(
        (it.priority for at, it in orders if nation in tally(analysis.own(at)).nations), default=0
    )
    if nation == analysis.style.front:
        urge = max(urge, analysis.style.bent)
    if urge > worth:
        return urge + worth // 2, f"Only At War can {name} march on the Shadow's Strongholds."
    return worth + urge // 2, f"Only At War can {name} muster against the coming attack."


@judges("nation.advance")
def _nation(analysis: Analysis, answer: ANation) -> Verdict:
    return judge_step(analysis, answer[1])


def worth_of_waking(analysis: Analysis, nation: str) -> int:
    return 0 if nation in ("", *analysis.game.active) else 15 + peril(analysis, nation) * 2 // 3


@judges("nation.elrond")
def judge_counsel(analysis: Analysis, answer: ANation) -> Verdict:
    worth, why = judge_step(analysis, answer[1])
    return worth + worth_of_waking(analysis, answer[1]), why


@judges("nation.stormcrow")
def _stormcrow(analysis: Analysis, answer: ANation) -> Verdict:
    return -analysis.game.steps[answer[1]], "That nation is the nearest to war."


@judges("figure.stormcrow")
def _deserter(analysis: Analysis, answer: AFigureAt, nation: str) -> Verdict:
    force = analysis.own(answer[2])
    loss = analysis.station(answer[2], force) - analysis.station(
        answer[2], minus(force, [answer[1]])
    )
    loss += 30 * tally((answer[1],)).strength + 40 * (tally(force).units == 1)
    return -loss, "That figure will be missed least."
