"""Decisions outside the Move: shots, stances, Strikes and the like."""

from collections.abc import Callable
from typing import Any

from hornburg.games.strategy_battle.opponent import (
    aiming,
    deploying,
    duels,
    garrison,
    heroics,
    knacks,
    might,
    monsters,
    siege,
    spells,
    values,
)
from hornburg.games.strategy_battle.opponent.points import setting_out
from hornburg.games.strategy_battle.opponent.roles import is_archer
from hornburg.games.strategy_battle.opponent.strategy import strategy_of
from hornburg.games.strategy_battle.opponent.traps import ways_back
from hornburg.games.strategy_battle.opponent.values import apart
from hornburg.games.strategy_battle.rules import queries
from hornburg.games.strategy_battle.rules.core.answers import END, PASS, Answer, point_of, spot
from hornburg.games.strategy_battle.rules.core.blows import MOUNT
from hornburg.games.strategy_battle.rules.core.geometry import touches, within
from hornburg.games.strategy_battle.rules.core.models import move_value
from hornburg.games.strategy_battle.rules.core.script import script
from hornburg.games.strategy_battle.rules.core.state import OTHER, Battle
from hornburg.games.strategy_battle.rules.core.traits import HORSE_LORD
from hornburg.games.strategy_battle.rules.fight import combat
from hornburg.games.strategy_battle.rules.move.entering import edge_line
from hornburg.games.strategy_battle.rules.siege import demolition
from hornburg.opponents import Advice, Thinking

#: Moving second is worth nearly as much impetus as one rider has.
_ANSWERING = 13


def _stance(game: Battle, thinking: Thinking) -> Advice | None:
    if thinking.level != "strong":
        return None
    assert game.fight
    side, fight = thinking.seat, game.fight
    if ("shield",) in game.answers() and (why := strategy_of(game).spares(game, side)):
        return Advice(("shield",), why)
    cornered: dict[int, bool] = {}

    def gain(stance: Answer) -> int:
        odds = queries.fight_odds(game, combat.friends(game, fight, side)[0].id, stance, cornered)
        harm = [
            (it.kill + (it.wound - it.kill) / 3) * values.worth(game, game.models[it.target])
            for it in (odds[side], odds[OTHER[side]])
        ]
        return int(1000 * (harm[0] - harm[1]))

    return Advice(
        max(game.answers(), key=gain), "That gives the best balance of Wounds dealt and taken."
    )


def _detonate(game: Battle, thinking: Thinking) -> Advice:
    for answer in [it for it in game.answers() if it != PASS]:
        charge = game.models[answer[2]]
        caught = [it for it in demolition.in_blast(game, charge) if not it.unit.thing]
        gain = sum(
            values.worth(game, it) * (1 if it.side != thinking.seat else -1) for it in caught
        )
        if demolition.at_the_culvert(game, charge):
            return Advice(answer, "The blast would breach the wall.")
        if siege.mark_for(game, charge) and siege.is_placed(game, charge):
            return Advice(answer, "The blast would reach the gate.")
        if gain > 0:
            return Advice(answer, "The blast would cost the enemy more than it costs us.")
    if not game.setting.culvert:
        return Advice(PASS, "The blast would cost us as much as the enemy.")
    return Advice(PASS, "The charge is not yet in place.")


def _enter(game: Battle, thinking: Thinking) -> Advice:
    first = game.answers()[0]
    if thinking.level == "strong" and (why := strategy_of(game).holds_back(game)):
        return Advice(END, why)
    if first != END and thinking.level == "strong" and (at := strategy_of(game).entrance(game)):
        # Bows can answer those who keep their distance, and so are wanted first.
        due = [game.models[it[1]] for it in game.answers() if it != END]
        model = max(due, key=lambda it: 2 * it.unit.hero + is_archer(it))
        return Advice(f"enter:{model.id}:{spot(at)}", "It comes on where it can gather in safety.")
    if first == END or script(game).arrive_by != "edge":
        return Advice(first, "Every model is needed.")
    if script(game).for_points:
        return Advice(first, "It comes on with its warband.")
    model, (width, depth) = game.models[first[1]], game.setting.size
    x, y = point_of(first[2])
    foes = game.on_board(OTHER[thinking.seat])
    foe = min(foes, key=lambda it: apart(it, x, y), default=None)
    goal = (foe.x, foe.y) if foe else (width // 2, depth // 2)
    return Advice(f"enter:{model.id}:{spot(goal)}", "It comes on near the enemy.")


def _pair(game: Battle, thinking: Thinking) -> Advice | None:
    if thinking.level != "strong":
        return None

    def pairing(answer: Answer) -> int:
        ours, theirs = game.models[answer[1]], game.models[answer[2]]
        return duels.fight(game, [ours], [theirs])

    return Advice(min(game.answers(), key=pairing), "That is the worst of the possible pairings.")


def _strike(game: Battle, thinking: Thinking) -> Advice | None:
    assert game.fight
    fight = game.fight

    def gain(answer: Any) -> int:
        target = game.models[answer[2]]
        blow = combat.blow(game, fight, game.models[answer[1]], target, answer[3])
        if answer[3] == MOUNT:
            saves = target.fate * (HORSE_LORD in target.has)
            return duels.landing(blow) * values.mount_worth(target) * duels.share(1, 1, saves)
        # Strikes to come may finish what this one starts.
        dice = sum(fight.strikes.values()) * (1 + combat.is_trapped(game, fight, target))
        likely = max(
            1, min(target.wounds + target.fate, (dice * duels.landing(blow) + 700) // 1000)
        )
        each = duels.share(likely, target.wounds, target.fate) // likely
        return duels.landing(blow) * values.worth(game, target) * each

    strikes = [it for it in game.answers() if it[0] == "strike"]
    if thinking.level != "strong" or game.answers()[0][0] == "sweep":
        return None
    return Advice(max(strikes, key=gain), "That Strike does the most harm for its odds.")


def _next_fight(game: Battle, thinking: Thinking) -> Advice | None:
    """Each Combat that is fought frees ground, and friends who can make way."""
    if thinking.level != "strong" or thinking.late:
        return None

    def urgency(answer: Answer) -> int:
        hub = game.models[answer[1]]
        models = [hub, *(game.models[it] for it in hub.foes)]
        return sum(
            values.stake(game, it) * (-1 if it.side == thinking.seat else 1)
            for it in models
            if not ways_back(game, it)
        )

    gains = {it: urgency(it) for it in game.answers()}
    best = max(gains, key=lambda it: gains[it])
    if gains[best] > 0:
        return Advice(best, "The enemy there is hemmed in, until the Combats around him are over.")
    if best != game.answers()[0]:
        return Advice(best, "Fighting it first may make room for a friend who is hemmed in.")
    return None


def _edge(game: Battle, thinking: Thinking) -> Advice | None:
    if thinking.level != "strong":
        return None

    def guards(answer: Answer) -> int:
        line = edge_line(game, answer[1])
        return sum(touches(it, line, 2200) for it in game.on_board(OTHER[thinking.seat]))

    return Advice(min(game.answers(), key=guards), "Fewest of the enemy are near that edge.")


def _priority(game: Battle, thinking: Thinking) -> Advice | None:
    if thinking.level != "strong" or game.setting.culvert or game.fires:
        return None
    ours, theirs = game.on_board(thinking.seat), game.on_board(OTHER[thinking.seat])
    close = any(within(a, b, min(move_value(a), move_value(b))) for a in ours for b in theirs)
    if close and knacks.charges_at_stake(ours, theirs) > _ANSWERING:
        return None
    if any(heroics.must_get_away(game, it) for it in ours if it.unit.hero):
        return None
    return Advice(
        game.answers()[1], "Few charges could be stolen, so it pays to move second and answer him."
    )


#: By question. One that gives nothing leaves the default answer.
TACTICS: dict[str, Callable[[Battle, Thinking], Advice | None]] = {
    "sbg.deploy": deploying.deploy,
    "sbg.marker": setting_out.marker,
    "sbg.table_edge": setting_out.edge,
    "sbg.warband": setting_out.warband,
    "sbg.arrival_roll": setting_out.arrival_roll,
    "sbg.entry_point": setting_out.entry_point,
    "sbg.fight": _next_fight,
    "sbg.edge": _edge,
    "sbg.priority": _priority,
    "sbg.heroic": heroics.declare,
    "sbg.challenge": heroics.answer_challenge,
    "sbg.cast": spells.dice,
    "sbg.ride_out": garrison.mount_up,
    "sbg.duel_dice": might.in_the_duel,
    "sbg.might": might.on_a_roll,
    "sbg.reroll": might.or_a_reroll,
    "sbg.stance": _stance,
    "sbg.target": aiming.target,
    "sbg.detonate": _detonate,
    "sbg.enter": _enter,
    "sbg.once": knacks.once,
    "sbg.head_taker": knacks.take_a_head,
    "sbg.unhinged": knacks.unhinged,
    "sbg.scout": knacks.scout,
    "sbg.will": knacks.nerve,
    "sbg.brutal": monsters.attack,
    "sbg.hurl": monsters.hurl,
    "sbg.rappel": monsters.rappel,
    "sbg.spell": spells.target,
    "sbg.resist": spells.resist,
    "sbg.compel": spells.steer,
    "sbg.pair": _pair,
    "sbg.strike": _strike,
}
