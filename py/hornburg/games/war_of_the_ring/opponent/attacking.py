"""The worth of attacking with an army."""

from hornburg.games.war_of_the_ring.content.figures import (
    WITCH_KING,
)
from hornburg.games.war_of_the_ring.content.nations import FREE, SHADOW
from hornburg.games.war_of_the_ring.content.regions import (
    ADJACENT,
    SETTLEMENTS,
    STRONGHOLDS,
)
from hornburg.games.war_of_the_ring.opponent import warfare
from hornburg.games.war_of_the_ring.opponent.analysis import (
    DECISIVE,
    LIFE,
    NOTHING,
    Analysis,
    Verdict,
    judges,
    name_of,
)
from hornburg.games.war_of_the_ring.opponent.assaults import fight
from hornburg.games.war_of_the_ring.opponent.card_values import edge_in_a_siege
from hornburg.games.war_of_the_ring.opponent.conquest import Conquest
from hornburg.games.war_of_the_ring.opponent.estimates import (
    Forecast,
    behind_walls,
    duel,
    host_against,
    host_of,
    strength,
    weakest_first,
)
from hornburg.games.war_of_the_ring.opponent.marching import stake
from hornburg.games.war_of_the_ring.opponent.standing import worth_held
from hornburg.games.war_of_the_ring.rules.answers import (
    ARegion,
)
from hornburg.games.war_of_the_ring.rules.attacks import RELIEF, armies_in_reach, attackers, targets
from hornburg.games.war_of_the_ring.rules.forces import Force, minus, tally
from hornburg.games.war_of_the_ring.rules.odds import Host
from hornburg.games.war_of_the_ring.rules.state import (
    HOME,
    MOST_UNITS,
    POINTS_TO_WIN,
)
from hornburg.games.war_of_the_ring.rules.strength import has_walls
from hornburg.kernel import Plain

#: An army this weak could be wiped out in one assault, and the Witch-king with it.
_BODYGUARD = 3
#: The most by which the chance of winning may fall short in an attack on raiders.
_MOST_DARING = 12
_BESIEGING = "A siege stops the enemy mustering in {}, and is the way to take it."


def trade(analysis: Analysis, forecast: Forecast) -> int:
    """The balance of the losses, for the attacker."""
    return (forecast.dealt * LIFE[analysis.enemy] - forecast.lost * LIFE[analysis.side]) // 100


def _reserves(analysis: Analysis, region: str) -> int:
    """The strength that one move would bring up for the siege."""
    near = [it for it in ADJACENT[region] if it in analysis.plan.orders]
    return sum(
        tally(analysis.own(it)).strength for it in near if analysis.plan.orders[it].region == region
    )


def _urged(analysis: Analysis, origin: str, target: str, worth: int) -> int:
    """An attack on the objective is worth the more, the more the plan is."""
    objective = analysis.objective(origin)
    planned = objective and objective.region == target
    return worth * max(100, objective.priority) // 100 if objective and planned else worth


def judge_assault(analysis: Analysis, region: str, ours: Host) -> Verdict:
    if analysis.conquest:
        return warfare.judge_storming(analysis, analysis.conquest, region, ours)
    garrison = host_of(analysis.game, analysis.foes(region))
    # A full army can grow no stronger by waiting, and those behind it will make good its losses.
    full = ours.regulars + ours.elites >= MOST_UNITS - 1
    reserves = _reserves(analysis, region)
    forecast = duel(
        ours._replace(regulars=ours.regulars + reserves * full),
        garrison,
        6,
        6,
        analysis.once(edge_in_a_siege),
    )
    bar = analysis.style.storm if analysis.style.caution > 100 and not full else 15
    if analysis.side == SHADOW and analysis.ring_turns <= 18:
        bar = 15
    if WITCH_KING in analysis.own(region) and not full:
        bar += 30 if strength(ours) <= _BODYGUARD else 15
    if forecast.chance < bar:
        return forecast.chance - bar - 10, f"The army is too weak to storm {name_of(region)}."
    dice = 1 + max(0, forecast.rounds - 1 - ours.elites)
    worth = (
        (analysis.style.assault * 2 // 3 + analysis.prize(region) // (2 * dice))
        * forecast.chance
        // 85
    )
    worth = _urged(analysis, region, region, worth)
    if analysis.style.waits and forecast.chance < 80 and reserves > 2 and not full:
        worth = min(worth // 2, 90)
    return worth, f"The besiegers are strong enough to storm {name_of(region)}."


def _judge_by_plan(
    analysis: Analysis,
    conquest: Conquest,
    origin: str,
    target: str,
    pool: Force,
    forecast: Forecast,
) -> Verdict:
    game, name, chance = analysis.game, name_of(target), forecast.chance
    walls = target in STRONGHOLDS and game.holder(target) == FREE
    if analysis.points_lost >= POINTS_TO_WIN[FREE] and HOME.get(target) == SHADOW:
        chance = max(chance, 45)
    checked = _checking(analysis, origin, target, pool, forecast)
    bar = 45 if walls or analysis.prize(target) >= DECISIVE else 54
    if target in analysis.lairs and walls:
        bar -= _MOST_DARING
    elif origin != target and not walls:
        # The raiders' dead do not come back, so even a lost battle can end their raid.
        bar -= min(_MOST_DARING, checked // 10)
    if chance < bar:
        return chance - 100, f"The attack on {name} would probably fail."
    worth = warfare.worth_of_attack(analysis, conquest, origin, target, pool)
    if walls:
        worth -= analysis.once(worth_held, origin) * (origin in game.sieges)
        if analysis.raided and (windfall := _windfall(analysis, target, pool)) > max(
            worth, checked
        ):
            return windfall, f"The enemy has left too few in {name} to hold it."
        why = "A siege shuts the raiders up in {}." if checked > worth else _BESIEGING
        return (max(0, worth) if checked > 0 else worth) + checked, why.format(name)
    gained = analysis.prize(target) // 4
    if game.besieged(SHADOW, target):
        gained += 3 * analysis.ambition
    worth = max(0, worth) if checked > 0 else worth
    worth += gained * chance // 100 + trade(analysis, forecast) // 3
    if checked > worth:
        return worth + checked, f"Every loss leaves the army in {name} less fit to raid."
    return worth + checked, f"The odds are good against the army in {name}."


def _windfall(analysis: Analysis, target: str, pool: Force) -> int:
    """Raiders strip their Strongholds, which is a chance whatever the plan was."""
    game, foes = analysis.game, analysis.foes(target)
    storm = fight(*host_against(game, pool, foes)[:3], host_of(game, foes), True)
    return analysis.prize(target) * storm.chance // max(100, storm.cost * 2 // 3)


def _checking(analysis: Analysis, origin: str, target: str, pool: Force, forecast: Forecast) -> int:
    """What the attack does against raids: by shutting an army in, or by the losses on each side."""
    if not analysis.danger:
        return 0
    game, force = analysis.game, analysis.own(origin)
    if target in STRONGHOLDS and game.holder(target) == FREE:
        power = tally(minus(pool, analysis.guards.get(origin, ()))).strength
        return analysis.feared(analysis.danger.saved_by_siege(target, power))
    # They can retreat after any round.
    rounds = max(2, forecast.rounds)
    dealt, lost = ((it * 2 // rounds + 50) // 100 for it in (forecast.dealt, forecast.lost))
    left = minus(force, weakest_first(pool)[:lost])
    spent = analysis.guard(origin, force) - analysis.guard(origin, left)
    return analysis.menace(target, dealt) + analysis.cover({origin: left}) // 2 - spent


def judge_attack(analysis: Analysis, origin: str, target: str, fewer_dice: int = 0) -> Verdict:
    game, name = analysis.game, name_of(target)
    pool = attackers(game, analysis.seat, origin, target, "").pool
    foes = analysis.foes(target)
    ours = host_against(game, pool, foes) if analysis.style.plans else host_of(game, pool)
    theirs = host_of(game, foes)
    if analysis.stand and (worth := analysis.stand.worth(origin, target)):
        return worth, f"Unless {name_of(analysis.stand.site)} is taken this turn, all is lost."
    if game.besieging(analysis.side, target):
        return judge_assault(analysis, target, ours)
    forecast = duel(ours, theirs, 6 if has_walls(target) else 5, 5)
    chance = min(98, forecast.chance + 10 * fewer_dice + max(0, 100 - analysis.style.caution) // 2)
    if analysis.conquest:
        forecast = forecast._replace(chance=chance)
        return _judge_by_plan(analysis, analysis.conquest, origin, target, pool, forecast)
    if target in STRONGHOLDS and game.holder(target) == analysis.enemy:
        objective = analysis.objective(origin)
        storm = duel(ours, behind_walls(theirs), 6, 6, analysis.once(edge_in_a_siege)).chance
        if chance < 55 or not (storm > 60 or (objective and objective.region == target)):
            return -30, f"The army could not hold {name} under siege."
        worth = analysis.style.assault * (50 + storm // 2) // 90 + 40 * game.at_war(
            SETTLEMENTS[target]
        )
        worth = _urged(analysis, origin, target, worth)
        if origin in game.sieges:
            worth -= analysis.once(worth_held, origin)
        return worth, _BESIEGING.format(name)
    if chance < (45 if analysis.prize(target) >= DECISIVE else analysis.style.battle):
        return chance - 100, f"The attack on {name} would probably fail."
    balance = trade(analysis, forecast) + 25 * fewer_dice
    worth = stake(analysis, origin, target) * chance // 100 + balance // 2
    if analysis.side == FREE:
        worth -= analysis.guard(origin, pool) * forecast.lost // (150 * strength(ours))
    if game.besieged(analysis.side, target):
        return worth, f"The odds are good of breaking the siege of {name}."
    return worth, f"The odds are good against the army in {name}."


def judge_attacker(analysis: Analysis, origin: str, cause: str, need: str) -> Verdict:
    found = targets(analysis.game, analysis.seat, origin, cause, need)
    return max(
        (_target(analysis, ("region", it), origin, cause) for it in found), default=(-500, "")
    )


def best_attack(analysis: Analysis, cause: str, need: str) -> Verdict:
    regions = armies_in_reach(analysis.game, analysis.seat, cause, need)
    return max(
        (judge_attacker(analysis, it, cause, need) for it in regions), default=(-20, NOTHING[1])
    )


@judges("region.attacker")
def _attacker(analysis: Analysis, answer: ARegion, cause: str, need: str) -> Verdict:
    return judge_attacker(analysis, answer[1], cause, need)


@judges("region.attack")
def _target(analysis: Analysis, answer: ARegion, origin: str, cause: str, *_: Plain) -> Verdict:
    fewer_dice = analysis.game.units(FREE, answer[1]) if cause == RELIEF else 0
    return analysis.once(judge_attack, origin, answer[1], fewer_dice)
