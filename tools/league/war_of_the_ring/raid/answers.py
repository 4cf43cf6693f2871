"""Each gives a choice id, or anything else to leave the question to normal."""

from collections.abc import Callable
from typing import Any

import hornburg
from hornburg.games.war_of_the_ring.content.cards import CARDS
from hornburg.games.war_of_the_ring.content.figures import (
    STRIDER,
)
from hornburg.games.war_of_the_ring.content.nations import FREE, SHADOW
from hornburg.games.war_of_the_ring.content.regions import ADJACENT
from hornburg.games.war_of_the_ring.rules.board import distances
from hornburg.games.war_of_the_ring.rules.forces import minus
from hornburg.games.war_of_the_ring.rules.groups import open_group, picks_for
from hornburg.games.war_of_the_ring.rules.state import War
from hornburg.games.war_of_the_ring.rules.strength import army, open_battle
from hornburg.kernel import choice_id
from hornburg.opponents import Thinking
from tools.league.war_of_the_ring.raid.odds import might, odds, price, wounded
from tools.league.war_of_the_ring.raid.orders import (
    DAY_AND_NIGHT,
    Order,
    army_orders,
    card_worth,
    forced_marches,
    journeys,
    nation_worth,
    orders,
    recruit_worth,
)
from tools.league.war_of_the_ring.raid.plans import PRIZES, Plan, plan_for

#: What spending each face gives up.
FACE_COST = {"event": 0.0, "muster": 0.5, "character": 1.0, "army-muster": 2.0, "will": 2.5}
#: The best first.
COMBAT_CARDS = (
    *("anduril", "ents-rage", "sudden-strike", "valour", "mighty-attack", "nameless-wood"),
    *("servant-of-the-secret-fire", "charge", "brave-stand", "no-quarter", "confusion"),
    *("daylight", "shield-wall", "fateful-strike"),
)
DEFENCES = ("advantageous-position", "daylight", "shield-wall", "confusion")


def _best(game: War, worth: Callable[..., float]) -> str:
    real = [it for it in game.answers() if it[0] != "done"]
    return choice_id(max(real, key=lambda it: worth(*it[1:]))) if real else "done"


def _spend(game: War, plan: Plan) -> str:
    # Waiting makes the Shadow spend its dice before it sees the blow.
    near = {it for region in game.armies(FREE) for it in (region, *ADJACENT[region])}
    if "pass" in game.offer() and all(it in game.captured for it in near.intersection(PRIZES)):
        return "pass"
    best = {it: max(orders(game, plan, it)) for it in sorted(set(game.dice[FREE]))}
    die = max(best, key=lambda it: best[it].worth - FACE_COST[it])
    urgent = best[die].worth >= 11 and best[die].action in ("move", "attack")
    if f"ring:{die}" in game.offer() and best[die].worth < 6 and plan.dice < 11:
        face = _ring_face(game, plan)
        worth = max(orders(game, plan, face)).worth
        last = "pass" not in game.offer() and plan.dice < 3 + 2 * game.rings[FREE]
        if face != die and worth >= (8 if last else 11):
            return f"ring:{die}"
    return "pass" if "pass" in game.offer() and not urgent else f"die:{die}"


def _ring_face(game: War, plan: Plan) -> str:
    return max(("army-muster", "character"), key=lambda it: max(orders(game, plan, it)).worth)


def _army_order(game: War, plan: Plan, action: str, origin: str = "") -> Order:
    source = forced_marches if game.event == DAY_AND_NIGHT else army_orders
    offered = {it[1] for it in game.answers() if len(it) > 1}
    fitting = (
        it
        for it in source(game, plan)
        if it.action == action
        and (it.subject == origin and it.target in offered if origin else it.subject in offered)
    )
    return max(fitting, default=Order(0, ""))


def _members(game: War, plan: Plan) -> str:
    group = open_group(game)
    wanted = group.pool
    if group.purpose == "travel":
        goals = {it: plan.goal(it, group.region) for it in group.pool}
        lead = max(goals, key=lambda it: (goals[it] != group.region, it == STRIDER))
        wanted = tuple(it for it in group.pool if goals[it] == goals[lead])
    elif group.purpose in ("move", "advance"):
        wanted = minus(wanted, minus(wanted, plan.field_army(group.region))) or wanted
    return choice_id(picks_for(group, wanted)[0])


def _destination(game: War, plan: Plan) -> str:
    group = open_group(game)
    away = distances(plan.goal(group.picked[0], group.region))
    return _best(game, lambda it: -away[it])


def _fight_on(game: War, plan: Plan) -> str:
    battle = open_battle(game)
    ours, theirs = might(army(game, FREE)), might(army(game, SHADOW))
    if battle.kind != "siege":
        return "option:press" if odds(ours, theirs, False)[0] > 0.5 else "option:cease"
    elite = game.answers()[0][1]
    regular = elite.replace("elite", "regular")
    loss = 1 if game.reinforcements[regular] or game.casualties.get(regular) else 2
    now, later = (odds(wounded(ours, it), theirs, True)[0] for it in (loss, 0))
    again = any(it in ("character", "army-muster", "will") for it in game.dice[FREE])
    haste = 1 + 2 * (not again) * (1 + (plan.wanted <= 2)) + plan.threat(battle.region) / 5
    return f"reduce:{elite}" if now > 0.2 and price(now) - price(later) < haste else "done"


def _combat_card(game: War, plan: Plan) -> str:
    battle = open_battle(game)
    if battle.attacker != FREE and battle.region not in PRIZES:
        # The best cards are kept for the conquests.
        spare = (it for it in game.answers()[:-1] if it[1] != DAY_AND_NIGHT)
        return next((choice_id(it) for it in spare if CARDS[it[1]].combat in DEFENCES), "done")
    held = {CARDS[it[1]].combat: it[1] for it in game.answers() if it[0] == "card"}
    return next((f"card:{held[it]}" for it in COMBAT_CARDS if it in held), "")


def _discard(game: War, plan: Plan) -> str:
    def worth(card: str) -> float:
        combat = CARDS[card].combat
        fights = 6 - COMBAT_CARDS.index(combat) / 4 if combat in COMBAT_CARDS else 0
        return max(fights, card_worth(game, plan, card), 6 * (card == DAY_AND_NIGHT))

    return _best(game, lambda it: -worth(it))


def _event(game: War, plan: Plan) -> str:
    choice = _best(game, lambda it: card_worth(game, plan, it))
    useful = choice != "done" and card_worth(game, plan, choice.removeprefix("card:")) > 0
    return choice if useful else "done"


def _or_done(region: str) -> str:
    return f"region:{region}" if region else "done"


def _onward(game: War, plan: Plan, action: str) -> str:
    target = _army_order(game, plan, action, str(game.asking[2])).target
    return next((choice_id(it) for it in game.answers() if it[1] == target), "")


ANSWERS: dict[str, Callable[[War, Plan], str]] = {
    "die.spend": _spend,
    "die.ring": lambda game, plan: f"die:{_ring_face(game, plan)}",
    "action.die": lambda game, plan: f"action:{max(orders(game, plan, game.die)).action}",
    "nation.advance": lambda game, plan: _best(game, lambda it: nation_worth(plan, it)),
    "nation.elrond": lambda game, plan: _best(game, lambda it: nation_worth(plan, it)),
    "recruit.muster": lambda game, plan: _best(game, lambda *it: recruit_worth(plan, *it)),
    "recruit.card": lambda game, plan: _best(game, lambda *it: recruit_worth(plan, *it)),
    "region.army": lambda game, plan: _or_done(_army_order(game, plan, "move").subject),
    "region.attacker": lambda game, plan: _or_done(_army_order(game, plan, "attack").subject),
    "region.move": lambda game, plan: _onward(game, plan, "move"),
    "route.march": lambda game, plan: _onward(game, plan, "move"),
    "region.attack": lambda game, plan: _onward(game, plan, "attack"),
    "region.travellers": lambda game, plan: _or_done(
        max(journeys(game, plan), default=Order(0, "")).subject
    ),
    "region.travel": _destination,
    "group.move": _members,
    "group.advance": _members,
    "group.travel": _members,
    "option.press": _fight_on,
    "option.extend": _fight_on,
    "number.reroll": lambda game, plan: choice_id(game.answers()[0]),
    "card.combat": _combat_card,
    "card.discard": _discard,
    "card.event": _event,
    "card.free": _event,
}
#: Answers that need no plan. Moria is on the Companions' shortest way to Lórien and Gondor.
HABITS = {
    "action.fellowship": "done",
    "group.separate": "all",
    "group.attack": "all",
    "region.separate": "region:moria",
    "region.dead-men": "region:pelargir",
    "number.dead-men": "number:3",
    "option.separate-or-move": "option:move",
    "option.withdraw": "option:withdraw",
    "option.white-rider": "option:yes",
    "deck.draw": "deck:free-strategy",
}


def pick(game: War, thinking: Thinking) -> Any:
    question = str(game.asking[0]).removeprefix("wotr.")
    choice = ""
    if thinking.seat == FREE:
        answer = ANSWERS.get(question)
        choice = answer(game, plan_for(game)) if answer else HABITS.get(question, "")
    if choice in game.offer():
        return choice
    return hornburg.opponent("normal", thinking.seed).pick(game)
