"""Which figures travel without an army, and where to, for either side."""

from hornburg.games.war_of_the_ring.content.figures import (
    FIGURES,
    NAZGUL,
)
from hornburg.games.war_of_the_ring.content.nations import FREE, SHADOW
from hornburg.games.war_of_the_ring.opponent.analysis import (
    NOTHING,
    Analysis,
    Verdict,
    judges,
)
from hornburg.games.war_of_the_ring.opponent.characters import errands, judge_party, judge_post
from hornburg.games.war_of_the_ring.opponent.marching import towards
from hornburg.games.war_of_the_ring.opponent.nazgul import best_flights, flights, landing, why_there
from hornburg.games.war_of_the_ring.rules.answers import (
    AMember,
    ARegion,
    Done,
)
from hornburg.games.war_of_the_ring.rules.forces import minus
from hornburg.games.war_of_the_ring.rules.groups import open_group


@judges("region.travellers")
def _who_travels(analysis: Analysis, answer: ARegion | Done, how: str, optional: bool) -> Verdict:
    if answer[0] == "done":
        return 1, "The rest are already where they are needed."
    if analysis.side == FREE:
        return next(it[0] for it in analysis.once(errands, how) if it[2] == answer[1])
    found = analysis.once(flights, how)
    return best_flights(analysis, how) if found and found[0][2] == answer[1] else NOTHING


@judges("group.travel")
def _with_whom(analysis: Analysis, answer: AMember | Done) -> Verdict:
    group = open_group(analysis.game)
    if group.target:
        return towards(analysis, answer, group.pool, "The King will need his friends in Gondor.")
    how = str(analysis.game.stack[-2][2])
    if analysis.side == FREE:
        (_, why), hero, _ = next(it for it in analysis.once(errands, how) if it[2] == group.region)
        return towards(analysis, answer, (hero,), why)
    found = [it for it in analysis.once(flights, how) if it[2] == group.region]
    if not found:
        return towards(analysis, answer, group.pool[:1], "One is enough.")
    wanted = tuple(sorted(it[1] for it in found if it[3] == found[0][3]))
    return towards(analysis, answer, wanted, why_there(analysis, found[0][3]))


@judges("region.travel")
def _whither(analysis: Analysis, answer: ARegion, how: str) -> Verdict:
    group, region = open_group(analysis.game), answer[1]
    if analysis.side == FREE:
        return judge_party(analysis, group.picked, region)
    if region not in analysis.game.forces[SHADOW] and region != analysis.game.fellowship.region:
        return -1, "They would lead nobody there."
    there = (
        minus(analysis.own(region), group.picked)
        if region == group.region
        else analysis.own(region)
    )
    return landing(analysis, {region: there}, group.picked, region), why_there(analysis, region)


@judges("region.enter", "region.flee")
def _where_to_appear(analysis: Analysis, answer: ARegion, who: str) -> Verdict:
    region = answer[1]
    if analysis.side == FREE:
        return judge_post(analysis, who, region)
    figure = who if who in FIGURES else NAZGUL
    return landing(analysis, analysis.game.forces[SHADOW], (figure,), region), why_there(
        analysis, region
    )
