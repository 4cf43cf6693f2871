"""A Free Peoples player that goes all out for four points, written without reading the computer.

It weighs every way of taking two Strongholds, and gives the next order of the likeliest.
Only routine questions go to the computer, as a black box.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

from hornburg.games.war_of_the_ring.content.cards import CARDS
from hornburg.games.war_of_the_ring.content.figures import ARAGORN, BOROMIR, STRIDER, UNITS, WHITE
from hornburg.games.war_of_the_ring.content.nations import FREE, SHADOW
from hornburg.games.war_of_the_ring.content.regions import ADJACENT, REGIONS, STRONGHOLDS
from hornburg.games.war_of_the_ring.rules.actions import ACTIONS, need_of
from hornburg.games.war_of_the_ring.rules.answers import ALL, DONE
from hornburg.games.war_of_the_ring.rules.attacks import targets
from hornburg.games.war_of_the_ring.rules.board import distances
from hornburg.games.war_of_the_ring.rules.characters import CROWNING
from hornburg.games.war_of_the_ring.rules.event_cards import GRANTS, bar_to_event
from hornburg.games.war_of_the_ring.rules.forces import minus, tally
from hornburg.games.war_of_the_ring.rules.groups import fault_in, open_group, picks_for
from hornburg.games.war_of_the_ring.rules.movement import STEP, legal_paths
from hornburg.games.war_of_the_ring.rules.politics import bar_to_diplomacy
from hornburg.games.war_of_the_ring.rules.recruiting import muster_options
from hornburg.games.war_of_the_ring.rules.state import War
from hornburg.games.war_of_the_ring.rules.strength import army, open_battle
from hornburg.opponents import Thinking
from hornburg.opponents.levels import brain_of
from tools.league.war_of_the_ring.storm.plans import (
    HAVENS,
    PRIZES,
    Leg,
    chief_legs,
    fight,
    front_of,
    hits_of,
    host_of,
    plans,
)

#: The least precious first.
FACES = ("event", "character", "muster", "army-muster", "will")
ENVOYS = {"elves": "legolas", "gondor": BOROMIR, "dwarves": "gimli"}
HABITS = {
    "action.fellowship": DONE,
    "die.ring": ("die", "army-muster"),
    "deck.draw": ("deck", "free-strategy"),
}
#: Lórien is nearer to the prizes, but is besieged before its army is ready.
BASE = "rivendell"
FORCED_MARCH = "through-a-day-and-a-night"
COMBAT_CARDS = """ents-rage nameless-wood anduril no-quarter mighty-attack sudden-strike charge
valour servant-of-the-secret-fire brave-stand huorn-dark confusion daylight shield-wall
advantageous-position heroic-death fateful-strike daring-defiance""".split()  # noqa: SIM905


def is_arming(game: War) -> bool:
    """Whether the first army, of Elven Elites, is still being raised."""
    room = 0 < game.units(FREE, BASE) < 6 and BASE not in game.sieges
    return room and game.reinforcements["elves-elite"] > 0


def errands(game: War) -> dict[str, str]:
    """Where each Companion who should move is bound: Strider to his crown, others to an army."""
    camps = [it.uses[0] for it in chief_legs(game)]
    thrones = [it for it in ("minas-tirith", *CROWNING) if not game.units(SHADOW, it)]
    thrones = [it for it in thrones if game.unconquered(it)]
    found = {}
    for region, force in game.forces[FREE].items():
        wanting = [it for it in camps if it == region or tally(game.force(FREE, it)).leadership < 4]
        for companion in () if game.besieged(FREE, region) else tally(force).companions:
            goal = min(wanting or camps or [region], key=distances(region).__getitem__)
            if STRIDER in force and companion in (STRIDER, BOROMIR) and thrones:
                goal = region if region in thrones else thrones[0]
            elif is_arming(game) and companion not in (ARAGORN, BOROMIR):
                goal = BASE
            elif game.units(FREE, region) and not wanting:
                goal = region
            if goal != region:
                found[companion] = goal
    return found


class Order(NamedTuple):
    urgency: float
    #: A key of `ACTIONS`.
    action: str
    #: The army's region, the figure, the nation or the card; then the region that it is bound for.
    what: str = ""
    where: str = ""


def campaign(game: War, leg: Leg, urgency: float) -> Iterator[Order]:
    """What the leg needs next: war, recruits, its second army, and only then the road."""
    start, road = leg.uses[0], front_of(game).roads[leg.prize]
    (dice, _, onward), force = road[start], game.force(FREE, start)
    if leg.prize in game.captured or (start in game.captured and game.points(FREE) >= 4):
        return
    for nation in tally(sum((game.force(FREE, it) for it in leg.uses), ())).nations:
        if nation in ENVOYS:
            yield Order(urgency + 1.1, f"rouse:{ENVOYS[nation]}")
        yield Order(urgency + 1, "diplomacy", nation)
    for part in leg.uses[1:]:
        if part in REGIONS:
            yield Order(
                urgency, "move", part, min(ADJACENT[part], key=distances(start).__getitem__)
            )
        else:
            yield Order(urgency + 0.5, "recruit", f"{part}-elite", start)
    count, home = tally(force), REGIONS[start].nation
    if count.leadership < 5:
        yield Order(urgency + 0.2 - 2 * (count.leadership > 2), "recruit", f"{home}-leader", start)
    # The few Elven Regulars are needed to replace Elites that are hit.
    if count.units < 10 and home != "elves":
        yield Order(urgency - 2 * (count.units > 6), "recruit", f"{home}-regular", start)
    if (not leg.uses[1:] or count.strength >= 10) and not (start == BASE and is_arming(game)):
        urgency += -1 if leg.uses[1:] else 4 if dice <= 1 else 0.1
        yield Order(urgency, "attack" if game.units(SHADOW, onward) else "move", start, onward)
        if dice >= 2 and tally(force).companions and not game.units(SHADOW, onward):
            beyond = road[onward][2]
            end = onward if game.units(SHADOW, beyond) else beyond
            if not any(game.steps[it] for it in tally(force).nations):
                yield Order(urgency + 1.5, "play", FORCED_MARCH, end)


def events(game: War) -> Iterator[Order]:
    camps = {it for leg in chief_legs(game) for it in leg.uses} | {BASE, "elves"}
    rousing = {"a-power-too-great": "elves", "power-of-tom-bombadil": "north", "red-arrow": "rohan"}
    for card in game.hands[FREE]:
        places = [it[0] for it in GRANTS.get(card, ()) if it[0] not in game.captured]
        if places:
            yield Order(2.2 if camps.isdisjoint(places) else 6.3, "play", card)
        elif card in rousing and game.steps[rousing[card]]:
            yield Order(6.3 if rousing[card] in camps else 2.2, "play", card)
        elif card in ("eomer", "riders-of-theoden", "grey-company", "house-of-the-stewards"):
            yield Order(5.6 if "rohan" in camps else 2.1, "play", card)
        elif card == "wisdom-of-elrond" and any(game.steps.values()):
            yield Order(3, "play", card)


def orders(game: War) -> list[Order]:
    """All that is worth a die, possible or not, the most urgent first."""
    front, found = front_of(game), list(events(game))
    for rank, (worth, plan) in enumerate(plans(game)[:3]):
        for leg in (it for it in plan if it.uses):
            urgency = (5 if rank == 0 else 3 + worth - plans(game)[0][0]) + 0.1 * leg.worth + 0.3
            found += [it for it in campaign(game, leg, urgency) if rank == 0 or it.urgency < 5]
    for site in (it for it in PRIZES if it not in front.hosts and it not in game.captured):
        near = [it for it in ADJACENT[site] if site in STRONGHOLDS or game.units(FREE, it) < 3]
        found += [Order(8, "move", it, site) for it in near if it not in game.captured]
    for site in (it for it in HAVENS if front.threat[it] > 5 and it in STRONGHOLDS):
        if game.units(FREE, site) < 5 and game.unconquered(site):
            found.append(Order(3.5, "recruit", f"{STRONGHOLDS[site]}-elite", site))
            found += [Order(2.4, "move", it, site) for it in ADJACENT[site] if it not in HAVENS]
    if not game.units(FREE, BASE) and front.threat[BASE]:
        found.append(Order(4 + front.threat[BASE], "recruit", "elves-regular", BASE))
    if going := errands(game):
        alone = any(it == STRIDER or not game.units(FREE, game.where(it)) for it in going)
        found.append(Order(7 if alone else 5.8, "move-companions"))
    if not game.box[FREE] and game.fellowship.corruption < 7:
        # A feint: one move a turn costs the Shadow a die for the Hunt.
        found += [Order(1.5, "move-fellowship"), Order(0.9, "hide")]
    found += [Order(12, f"enter:{it}") for it in (WHITE, ARAGORN)]
    if is_arming(game):
        found += [Order(6.9, "rouse:legolas"), Order(6.8, "diplomacy", "elves")]
        found.append(Order(6.7, "recruit", "elves-elite", BASE))
    found += [Order(1.8, "rouse:boromir"), Order(1.7, "diplomacy", "rohan")]
    found += [Order(1.6, "diplomacy", "north")]
    found += [Order(7, "separate"), Order(1, "draw"), Order(0.5, "recruit"), Order(0, "skip")]
    return sorted(found, reverse=True)


def can_give(game: War, order: Order, face: str) -> bool:
    _, name, what, where = order
    if face != "will" and face not in ACTIONS[name].faces:
        return False
    match name:
        case "move":
            paths = legal_paths(game, FREE, what, STEP, need_of(face))
            return face != "muster" and (where,) in paths
        case "attack":
            return face != "muster" and where in targets(game, FREE, what, name, need_of(face))
        case "recruit" if what:
            return ("recruit", what, where) in muster_options(game, FREE)
        case "diplomacy":
            return not bar_to_diplomacy(game, FREE, what)
        case "play":
            return what in game.hands[FREE] and not bar_to_event(game, FREE, what, face)
    return not ACTIONS[name].bar(game, FREE, face)


def spend(game: War) -> Any:
    """Arm and strike at once, but march only when the Shadow has spent what dice it will."""
    faces = [it for it in FACES if it in game.dice[FREE]]
    for order in orders(game):
        if face := next((it for it in faces if can_give(game, order, it)), ""):
            waits = order.urgency < (8 if order.action in ("move", "attack") else 3)
            return ("pass",) if waits and ("pass",) in game.answers() else ("die", face)
        late = game.points(FREE) >= 2 or game.points(SHADOW) >= 7
        pressing = order.action in ("move", "attack") and order.urgency >= (5 if late else 8)
        pressing |= order.where == BASE and order.urgency > 6 and "event" in faces
        if pressing and ("ring", faces[0]) in game.answers() and can_give(game, order, "will"):
            return ("ring", faces[0])
    return None


def party(game: War) -> Any:
    """Companions go by their errands. An army leaves a garrison in what it has taken."""
    group = open_group(game)
    if group.purpose == "travel":
        goals = errands(game)
        goal = max(goals.get(it, "") for it in group.pool)
        return picks_for(group, [it for it in group.pool if goals.get(it, "") == goal])[0]
    units = sorted((it for it in group.pool if it in UNITS), key=lambda it: "elite" in it)
    stay = 0
    if group.purpose in ("move", "advance") and group.region in PRIZES:
        stay = min(len(units) // 2, 1 + round(front_of(game).threat[group.region] / 3))
    elif group.purpose == "move" and group.region in HAVENS:
        stay = len(units) > 6 and "regular" in units[0]
    going = minus(group.pool, units[:stay])
    return ALL if fault_in(game, group, going) else picks_for(group, going)[0]


def question(game: War) -> str:
    return str(game.asking[0]).removeprefix("wotr.")


def wishes(game: War) -> Iterator[Any]:
    """Answers to a question that is part of an order, the best first. Not all need be legal."""
    name, args = question(game), game.asking[2:]
    answers, given = game.answers(), orders(game)
    wanted = {"attacker": "attack", "attack": "attack"}.get(name.split(".")[-1], "move")
    marches = (it for it in given if it.action == wanted and can_give(game, it, game.die))
    camps = [it for leg in chief_legs(game) for it in leg.uses]
    match name:
        case "action.die":
            possible = (it for it in given if can_give(game, it, game.die))
            yield from (("action", *it.action.split(":")) for it in possible)
        case "region.army" if game.event == FORCED_MARCH:
            yield from (("region", it) for it in camps if it in REGIONS and forced(game, it))
        case "route.march":
            yield from (it for it in answers if it[1] == forced(game, str(args[0])))
        case "region.army" | "region.attacker":
            yield from (("region", it.what) for it in marches)
            yield DONE
        case "region.move" | "region.attack":
            yield from (("region", it.where) for it in marches if it.what == args[0])
        case "recruit.muster":
            yield from (("recruit", it.what, it.where) for it in given)
        case "recruit.card":
            # The Elites of a nation that is arming are kept for its army.
            yield from (it for it in answers if it[2] in camps and "elite" in it[1])
            yield from (
                it for it in answers if ("elite" in it[1]) != (it[1].split("-")[0] in camps)
            )
        case "region.recruit" | "region.enter":
            yield from (("region", it) for it in camps)
        case "nation.advance" | "nation.elrond":
            yield from (("nation", it.what) for it in given if it.action == "diplomacy")
        case "card.event":
            yield from (("card", it.what) for it in given if it.action == "play")
        case "region.travellers":
            yield from (("region", game.where(it)) for it in errands(game))
            yield DONE
        case "region.travel":
            group = open_group(game)
            far = distances(errands(game).get(group.picked[0], group.region))
            yield min(answers, key=lambda it: far[it[1]])
        case "region.separate":
            yield min(answers, key=lambda it: distances("minas-tirith")[it[1]] - (it[1] == "moria"))


def forced(game: War, start: str) -> str:
    """Where Through a Day and a Night would take the army, or ""."""
    given = (
        it for leg in chief_legs(game) if leg.uses[0] == start for it in campaign(game, leg, 0)
    )
    return next((it.where for it in given if it.what == FORCED_MARCH), "")


def in_battle(game: War) -> Any:
    """An attacker's answer, or None to leave it to the computer."""
    answers, siege = game.answers(), open_battle(game).kind == "siege"
    ours, theirs = host_of(army(game, FREE)), host_of(army(game, SHADOW))
    match question(game):
        case "option.extend":
            return answers[0] if fight(ours.after(1), theirs, True)[0] > 0.2 else DONE
        case "option.press":
            return answers[fight(ours, theirs, False)[0] < 0.5]
        case "loss.hits":
            spare = siege or ours.regulars + ours.elites + ours.captains > 5
            regulars = [it for it in answers if it[1].endswith("regular")] * spare
            return (regulars or answers)[0]
        case "card.combat" if siege or hits_of(theirs) > 3:
            cards = [it for it in answers if it != DONE and CARDS[it[1]].combat in COMBAT_CARDS]
            return min(cards, key=lambda it: COMBAT_CARDS.index(CARDS[it[1]].combat), default=DONE)
    return None


def pick(game: War, thinking: Thinking) -> Any:
    name, answers = question(game), game.answers()
    if thinking.seat != FREE:
        answer = None
    elif game.battle:
        answer = in_battle(game) if game.battle.attacker == FREE else None
    elif name == "die.spend" and game.dice[FREE]:
        answer = spend(game)
    elif name.startswith("group."):
        answer = party(game)
    elif name == "card.discard":
        spare = [it for it in answers if CARDS[it[1]].deck == "free-character"]
        answer = next((it for it in spare if CARDS[it[1]].combat not in COMBAT_CARDS[:11]), None)
    else:
        answer = HABITS.get(name) or next((it for it in wishes(game) if it in answers), None)
    return answer if answer in answers else brain_of(game.id).pick(game, thinking)
