"""The worth of the Shadow's orders and recruits, by what they save of its plans of conquest."""

from hornburg.games.war_of_the_ring.content.figures import WHITE, WITCH_KING
from hornburg.games.war_of_the_ring.content.nations import FREE, NATIONS_OF, SHADOW
from hornburg.games.war_of_the_ring.content.regions import (
    ADJACENT,
    REGIONS,
    SETTLEMENTS,
    STRONGHOLDS,
)
from hornburg.games.war_of_the_ring.opponent.analysis import DECISIVE, Analysis, Verdict, name_of
from hornburg.games.war_of_the_ring.opponent.assaults import ORDER, Fight, fight, led_fight
from hornburg.games.war_of_the_ring.opponent.conquest import Conquest, Task
from hornburg.games.war_of_the_ring.opponent.estimates import (
    host_against,
    host_of,
    punch,
    strength,
    weakest_first,
)
from hornburg.games.war_of_the_ring.opponent.expeditions import STRIDE, Column, priced
from hornburg.games.war_of_the_ring.opponent.survey import column_of
from hornburg.games.war_of_the_ring.rules.board import distances
from hornburg.games.war_of_the_ring.rules.forces import Force, minus, plus, tally
from hornburg.games.war_of_the_ring.rules.odds import Host
from hornburg.games.war_of_the_ring.rules.state import HOME, MOST_DICE, MOST_UNITS

#: The worth of a point of Leadership, by the army's distance from the Stronghold that it is for.
_LEADING = (62, 36, 10, 4)
#: The percentages that are added while a garrison can grow: for a move towards it, and the siege.
_CLOSING, _BESIEGING = 55, 115
#: What taking a City saves of a plan, and a round of an assault with a die and without.
_SEIZING, _STORMING, _PROLONGING = 110, 125, 88
#: The percentages that count of what haste costs, and of what want of Leadership does.
_PATIENCE, _UNLED = 65, 110
#: The percentages for a blow that wakes a nation while besiegers lag, or while it can answer.
_LAGGING, _ANSWERED = 65, 55
#: The most that an assault is worth while help is one move away.
_WAITING = 90
#: What a blow gains by bringing the first nation to war, which lets in the Witch-king.
_CROWNING = 130
#: How much more say the cheapest points have.
_GREED = 50
#: The least chance on which it storms a Stronghold where raiders are shut in.
_SURE = 55
#: The worth of a point of Leadership against their sortie.
_WARDING = 22


def _say(task: Task) -> int:
    """Cheap points come first, since they will not stay cheap."""
    if task.share > 100:
        return task.share
    each = task.way.cost // REGIONS[task.target.region].points
    return task.share * (100 + _GREED * max(-100, min(100, 230 - each)) // 100) // 100


def _worth(analysis: Analysis, saved: int) -> int:
    """`saved` is a cost times a percentage."""
    return saved * analysis.style.march // (100 * STRIDE)


def _marchers(analysis: Analysis, origin: str, target: str, party: Force) -> Column:
    """The party once it has moved. Guards whom it should have left behind count for nothing."""
    left = tally(analysis.own(origin)).units - tally(party).units
    owed = max(0, len(analysis.guards.get(origin, ())) - left)
    column = column_of(analysis.game, target, minus(party, weakest_first(party)[:owed]))
    return column._replace(besieging=False)


def _is_mustering(analysis: Analysis, task: Task) -> bool:
    """Whether the defenders of its Stronghold grow with every delay."""
    game, site = analysis.game, task.target.region
    if site not in STRONGHOLDS or site in game.sieges or HOME[site] == SHADOW:
        return False
    expected = strength(task.target.foe) - tally(analysis.foes(site)).strength
    return game.steps[SETTLEMENTS[site]] <= 1 or expected > 1


def worth_of_march(
    analysis: Analysis, conquest: Conquest, origin: str, target: str, party: Force
) -> int:
    column, saved = _marchers(analysis, origin, target, party), 0
    staying = minus(analysis.own(origin), plus(party, analysis.guards.get(origin, ())))
    behind, waiting = column_of(analysis.game, origin, staying), tally(analysis.own(target)).units
    for task in conquest.duties.get(origin, ()):
        gain = task.gain(origin, column)
        if behind.power > 1 and tally(party).units + waiting >= MOST_UNITS:
            gain = max(gain, task.gain(origin, column, behind))
        if gain > 0 and _is_mustering(analysis, task):
            gain += gain * (_BESIEGING if target == task.target.region else _CLOSING) // 100
        saved += gain * _say(task)
    return _worth(analysis, saved)


def errand(conquest: Conquest, origin: str, target: str) -> str:
    """The settlement that has most say in that move, if any."""
    tasks = conquest.duties.get(origin, ())
    nearer = [it for it in tasks if it.is_served(origin, target)]
    return max(nearer, key=lambda it: it.share).target.region if nearer else ""


def worth_of_army(analysis: Analysis, conquest: Conquest, region: str, force: Force) -> int:
    """Of having that force in the region, in place of the one that is there."""
    column = column_of(analysis.game, region, minus(force, analysis.guards.get(region, ())))
    duties = conquest.duties.get(region, [])
    saved = sum(max(0, it.gain(region, column)) * it.share for it in duties)
    idle = 100 - sum(it.share for it in duties)
    if idle > 20:
        away = distances(region)
        near = [it for it in conquest.tasks if away[it.target.port] <= column.power // 2 + 1]
        saved += max([0, *(it.gain(region, column) * min(idle, it.share) for it in near)])
    return _worth(analysis, saved)


def _haste(task: Task, column: Column) -> int:
    """What it adds to the cost if that column fights before the rest have joined it."""
    alone = priced(task.target, (column._replace(levies=0),), task.credit)
    return max(0, alone.net - task.way.net)


def _column_in(task: Task, region: str) -> Column:
    return next(it for it in task.way.columns if it.real and it.region == region)


def _timeliness(analysis: Analysis, conquest: Conquest, origin: str, target: str) -> int:
    """A percentage. A blow that lets a nation muster should wait until a siege can follow it."""
    game, nation = analysis.game, REGIONS[target].nation
    if nation not in NATIONS_OF[FREE] or not 0 < game.steps[nation] <= 2:
        return 100
    beyond = [
        task
        for task in conquest.tasks
        if task.share > 40
        and STRONGHOLDS.get(task.target.region) == nation
        and task.target.region not in (target, *game.sieges)
    ]
    lagging = any(
        it.real and it.region != origin and task.target.march(it.region) > 4 * STRIDE
        for task in beyond
        for it in task.way.columns
    )
    answered = beyond and any(it in ("muster", "army-muster", "will") for it in game.dice[FREE])
    return (_LAGGING if lagging else 100) * (_ANSWERED if answered else 100) // 100


def _brings_the_witch_king(analysis: Analysis, target: str) -> bool:
    game, nation = analysis.game, SETTLEMENTS.get(target, "")
    awaited = not any(map(game.at_war, NATIONS_OF[FREE]))
    return awaited and nation in NATIONS_OF[FREE] and game.steps[nation] <= 2


def worth_of_attack(
    analysis: Analysis, conquest: Conquest, origin: str, target: str, party: Force
) -> int:
    """Of winning there in the field, or of laying the siege."""
    column, saved = _marchers(analysis, origin, target, party), 0
    for task in conquest.duties.get(origin, ()):
        if task.target.region == target and not task.target.walls:
            gain = _SEIZING - _haste(task, column._replace(region=origin))
        else:
            gain = task.gain(origin, column)
            gain -= max(0, task.toll(origin, target) - ORDER)
            if task.target.region != target and gain <= STRIDE:
                # The army is not ready to follow the blow up.
                gain = 0
            elif task.target.region == target and tally(party).units >= MOST_UNITS - 1:
                # Nobody else could join it first.
                gain = max(gain, ORDER)
            if gain > 0 and task.target.region == target and _is_mustering(analysis, task):
                gain += gain * _BESIEGING // 100
        saved += gain * _say(task)
    worth = _worth(analysis, saved)
    if worth > 0 and _brings_the_witch_king(analysis, target):
        worth += _CROWNING
    return worth * _timeliness(analysis, conquest, origin, target) // 100


def _best_led(analysis: Analysis, region: str, ours: Host, foe: Host) -> Fight:
    """No Nazgûl is worth flying in against the White Rider."""
    return (fight if WHITE in analysis.foes(region) else led_fight)(*ours[:3], foe, True)


def _is_pen(analysis: Analysis, region: str) -> bool:
    """Whether keeping the garrison in matters more than the chance of taking the place."""
    return region in analysis.lairs and analysis.prize(region) < DECISIVE


def judge_storming(analysis: Analysis, conquest: Conquest, region: str, ours: Host) -> Verdict:
    foe, name = host_of(analysis.game, analysis.foes(region)), name_of(region)
    now, led = fight(*ours[:3], foe, True), _best_led(analysis, region, ours, foe)
    tasks = [it for it in conquest.duties.get(region, ()) if it.target.region == region]
    if _is_pen(analysis, region) and now.chance < _SURE:
        return -10, f"A failed assault would let the army in {name} out."
    haste = max([_haste(it, _column_in(it, region)) for it in tasks], default=0)
    # One round costs little while the army keeps its five dice, whoever has yet to join it.
    sturdy = strength(ours) - punch(foe, 5) // 100 > MOST_DICE
    saved = _STORMING - haste * _PATIENCE // (300 if sturdy else 100)
    saved -= min(ORDER, now.cost - led.cost) * _UNLED // 100
    share = sum(it.share for it in tasks)
    share = max(share, min(100, share + now.chance * 2 // 3))
    worth = _worth(analysis, saved * share)
    if WITCH_KING in analysis.own(region):
        worth -= analysis.extra_die * _chance_of_ruin(ours, foe) // 60
    if analysis.raided and analysis.prize(region) >= DECISIVE and now.chance > _SURE:
        # Raiders may leave no time for a surer way to the tenth point.
        worth = max(worth, ORDER)
    if worth <= 0 or (now.chance < 12 and not sturdy):
        return min(worth, -10), f"The army is too weak to storm {name}."
    # Against raiders, points in hand shorten the war and free the army to meet them.
    prize = analysis.prize(region) * (100 + 2 * analysis.watch * bool(analysis.danger)) // 100
    worth += prize * now.chance // (400 + now.cost)
    joiners = [it.region for task in tasks if task.share > 50 for it in task.way.columns if it.real]
    if not sturdy and any(it in ADJACENT[region] for it in joiners):
        # They are to come in any case, so they had better come first.
        worth = min(worth, _WAITING)
    return worth, f"The besiegers are strong enough to storm {name}."


def _chance_of_ruin(ours: Host, foe: Host) -> int:
    """Roughly, that one round leaves nobody."""
    return max(0, min(90, (punch(foe, 5) + 190 - 100 * strength(ours)) // 4))


def outlasts(analysis: Analysis) -> bool:
    """Whether the Witch-king, if he is at a siege, should live through an assault to the end."""
    game, region = analysis.game, analysis.game.where(WITCH_KING)
    if not game.besieging(SHADOW, region):
        return True
    foes = analysis.foes(region)
    ours, foe = host_against(game, analysis.own(region), foes), host_of(game, foes)
    lost = punch(foe, 5) + punch(foe.after(1), 5) + punch(foe.after(2), 5)
    return fight(*ours[:3], foe, True).chance > 93 or 100 * strength(ours) > lost + 250


def worth_of_prolonging(analysis: Analysis, region: str, ours: Host, foe: Host) -> int:
    """Of an Elite's step for another round, against a die for it later."""
    later, worn = _best_led(analysis, region, ours, foe), ours.after(1)
    now = fight(*worn[:3], foe, True)
    if _is_pen(analysis, region) and now.chance < _SURE * 2 // 3:
        return -ORDER
    worth = later.cost - now.cost + _PROLONGING
    if WITCH_KING in analysis.own(region):
        worth -= 3 * _chance_of_ruin(worn, foe)
    return worth


def roosts(analysis: Analysis, conquest: Conquest) -> dict[str, int]:
    """By army: the worth of each point of Leadership that it can use."""
    found = {}
    for region, tasks in conquest.duties.items():
        if units := analysis.game.units(analysis.side, region):
            worth = sum(_leading(it, region) * it.share for it in tasks) // 100
            found[region] = worth * min(units, MOST_DICE) // MOST_DICE
    for region in analysis.lairs:
        if analysis.game.besieging(SHADOW, region):
            found[region] = max(found.get(region, 0), _WARDING)
    # Against the White Rider, one is enough to let a Character die order the army.
    return {at: it // 8 if WHITE in analysis.foes(at) else it for at, it in found.items()}


def _leading(task: Task, region: str) -> int:
    away = 0 if region == task.target.region else task.target.march(region) // STRIDE
    worth = _LEADING[min(away, len(_LEADING) - 1)]
    if not task.target.walls:
        return worth if task.share > 100 else worth // 2
    worth = worth * (3 + min(5, strength(task.target.foe))) // 6
    return worth // 2 if away < 2 and _haste(task, _column_in(task, region)) > ORDER else worth
