"""Why a choice is good, in one sentence, from the same terms that the computer weighed."""

from typing import Any

from hornburg.games.helms_deep_board.content.figures import (
    CHARGE,
    ENEMY,
    HEAL,
    KINDS,
    REINFORCE,
    SHOOT,
    URUK,
)
from hornburg.games.helms_deep_board.opponent.arranging import why_arranged
from hornburg.games.helms_deep_board.opponent.judge import distances
from hornburg.games.helms_deep_board.opponent.play import (
    actor,
    forced_march,
    options_now,
    pick,
    tactics_for,
)
from hornburg.games.helms_deep_board.opponent.search import IDLE, exposure
from hornburg.games.helms_deep_board.opponent.tactics import Tactics
from hornburg.games.helms_deep_board.rules.moving import GO, Action
from hornburg.games.helms_deep_board.rules.odds import fight_odds
from hornburg.games.helms_deep_board.rules.position import Position
from hornburg.games.helms_deep_board.rules.state import Assault
from hornburg.opponents import Advice, Thinking
from hornburg.opponents.levels import Opponent


def advise(game: Assault, thinking: Thinking) -> Advice:
    answer = pick(game, thinking)
    reason = _explain(game, answer, thinking)
    return Advice(answer, f"{reason[0].upper()}{reason[1:]}.")


def _explain(game: Assault, answer: Any, thinking: Thinking) -> str:
    name = game.asking[0]
    if name in ("board.roll", "board.shoot"):
        return "everything waits on the die"
    if name == "board.arrange":
        return why_arranged(game, answer)
    if name in ("board.strike", "board.charge"):
        if len(game.answers()) == 1:
            return "the fight goes on while an enemy is adjacent"
        return f"of the enemies in reach, {_called(game, answer[1])} is the one most worth hitting"
    if name == "board.figure":
        # A figure is chosen for what it will do, so think just as the next pick will.
        game.play(answer)
        known, ahead = Opponent(thinking.level, thinking.seed).consider(game, thinking.seat)
        ahead.deadline = thinking.deadline
        answer = pick(known, ahead)
    tactics = tactics_for(game, thinking.seed, rash=thinking.level == "easy")
    return _reason(game, tactics, actor(game), answer)


def _called(game: Assault, figure: int) -> str:
    return KINDS[game.kinds[figure]].called


def _reason(game: Assault, tactics: Tactics, figure: int, action: Action) -> str:
    verb, what = action
    position, who = game.position, _called(game, figure)
    if verb == HEAL:
        return f"healing keeps {_called(game, what)} in the battle"
    if verb == SHOOT:
        return f"{who} can shoot {_called(game, what)} at no risk"
    if verb == REINFORCE:
        return f"{who} can bring a fallen Swordsman back"
    if verb == CHARGE:
        return f"a charge by {who} wounds without a roll"
    attacking, fights = position.sides[figure] == URUK, position.foes_beside(figure, what)
    if attacking and what == game.board.target:
        return f"{who} wins the game by ending the turn on the target"
    if attacking and position.copy().put(figure, what):
        return f"{who} makes three in front of the gates, which opens them"
    if fights:
        chance = fight_odds(position, figure, what, game.lucky).wounds
        return f"striking first, {who} hurts the enemy {chance} times in 100"
    if what == game.at[figure]:
        return f"no move by {who} gains as much as it risks"
    march = forced_march(game, tactics, options_now(game, tactics, position.sides[figure]))
    if march and march[2] == (GO, what):
        return f"the way is long, and {who} must march ahead to arrive before dawn"
    return _quiet_reason(game, tactics, figure, what)


def _quiet_reason(game: Assault, tactics: Tactics, figure: int, space: int) -> str:
    """The largest of a move's three gains: safety, a threat of its own, and ground."""
    before, after = game.position, game.position.copy()
    after.put(figure, space)
    side, place = before.sides[figure], tactics.judge.place[figure]
    who, there = _called(game, figure), game.board.names[space]
    safety = tactics.threat(before, ENEMY[side], IDLE) - tactics.threat(after, ENEMY[side], IDLE)
    menace = tactics.threat(after, side, IDLE) - tactics.threat(before, side, IDLE)
    ground = place[space] - place[game.at[figure]]
    # The enemy moves first, and may step out of a threat.
    most = max(safety, menace // 2, ground)
    if most <= 0:
        return f"no move gains much, and {who} gives least away at {there}"
    if most == ground:
        return f"{who} {_ground_gained(game, tactics, figure, space)}"
    if most != safety:
        return f"with {who} at {there}, your next attack will be stronger"
    if _ways_to_target(tactics, after) < _ways_to_target(tactics, before):
        return f"{who} stands in the way of an Uruk who could reach the target"
    exposed = exposure(tactics, before, side)
    if exposed.get(space, 0) < exposed.get(game.at[figure], 0):
        return f"{who} is in danger, and safer at {there}"
    return f"at {there}, {who} blunts the enemy’s best attack"


def _ways_to_target(tactics: Tactics, position: Position) -> int:
    """The faces of the die with which an Uruk could walk on to it unopposed."""
    target = position.board.target
    if target in position.contested(URUK):
        return 0
    rolls = tactics.by_roll(position, URUK, quiet=False)
    return sum(faces for faces, options in rolls if any(it[2] == (GO, target) for it in options))


def _ground_gained(game: Assault, tactics: Tactics, figure: int, space: int) -> str:
    position, board, here = game.position, game.board, game.at[figure]
    side, to_target = position.sides[figure], tactics.judge.to_target
    foes = [game.at[it] for it in position.army(ENEMY[side])]
    to_foe = distances(position, foes)
    in_range = [any(board.in_range(spot, it) for it in foes) for spot in (here, space)]
    if game.skill(figure) == SHOOT and in_range == [False, True]:
        return "comes within bowshot of the enemy"
    if side == URUK:
        if any(space in it for gate, it in enumerate(board.fronts) if gate not in game.opened):
            return "takes one of the three spaces that open the gates"
        if position.kinds[figure].leader and to_foe[space] > to_foe[here]:
            return "hangs back, since the Warriors can do the fighting"
        goal = "the target" if to_target[space] < to_target[here] else "the Rohirrim Leaders"
        return f"presses on towards {goal}"
    if to_target[space] < to_target[here] and to_foe[space] >= to_foe[here]:
        return "falls back to guard the target"
    return "goes to meet the enemy"
