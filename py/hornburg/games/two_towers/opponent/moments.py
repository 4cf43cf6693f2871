"""When an action is worth a trial, and how much it must gain to be taken."""

from typing import Any

from hornburg.games.two_towers.opponent.knacks import ability_of, mentions
from hornburg.games.two_towers.rules import combat
from hornburg.games.two_towers.rules.abilities import Ability
from hornburg.games.two_towers.rules.groups import find
from hornburg.games.two_towers.rules.state import Saga
from hornburg.games.two_towers.rules.values import archery_total, remaining

#: By window: the kinds of action that are worth a trial, as each card's `use` names them.
_MOMENTS = {
    "resource": ("resource",),
    "planning": ("income", "planning", "threat"),
    "quest-begins": ("muster", "ready", "spare"),
    "staged": ("quest", "threat"),
    "travelled": ("travel",),
    "optional-engagement": ("engagement",),
    "engagement-checks": ("heal", "hunt"),
    "shadows-dealt": ("prevent",),
    "attack-begins": ("ready",),
    "shadow-resolved": ("defence", "heal"),
    "enemies-done": ("ready", "finish", "spare", "income", "heal", "threat"),
    "attackers-declared": ("attack",),
    "attack-damage": ("ready",),
    "refresh": ("refresh",),
}
#: Where an action that names no use waits for a better moment, and where it is not tried.
_WAITING = {
    "planning": 60,
    "quest-begins": 20,
    "resource": None,
    "travelled": None,
    "refresh": None,
}
#: What an action must gain for each time that it has just been taken, if nothing limits that.
_TEDIUM = 40
#: Several times the decisions that one player makes in a round.
_LONG_ROUND = 200


def overrun(game: Saga) -> int:
    """By how many decisions the game is longer than any that is not going round in circles."""
    return max(0, game.decisions - _LONG_ROUND * len(game.seats) * game.turn)


def is_quiet(game: Saga, window: str) -> bool:
    """Whether nothing is at stake in this window."""
    attack = combat.live_attack(game)
    match window:
        case "engagement-checks":
            return not find(game, "enemy")
        case "optional-engagement":
            return not find(game, "staging enemy")
        case "shadows-dealt" | "attack-damage":
            return not find(game, "engaged enemy")
        case "shadow-resolved":
            return not (attack and combat.arithmetic(game, attack)[2])
        case "attackers-declared" if attack:
            return combat.arithmetic(game, attack)[2] >= remaining(game, game.board[attack.enemy])
    return window not in _MOMENTS


def helped_by(game: Saga, uid: int) -> int:
    """For a card that helps only itself or its host: that one."""
    card = game.card(game.lent.get(uid, uid))
    return game.board.get(card.host, card).uid


def _is_involved(game: Saga, uid: int, window: str) -> bool:
    """Whether the card is questing or fighting, where that is what the window is for."""
    if window == "staged":
        return game.card(uid).committed
    return not game.attacks or window.startswith("attack-") or uid in game.attacks[-1].characters


def _tedium(game: Saga, uid: int, ability: Ability) -> int:
    if ability.limit or mentions(ability.cost, "tt.exhaust", "tt.spend"):
        return 0
    lately = [it[3] for it in game.log if it[1] in ("used", "played")]
    return _TEDIUM * sum(game.ref(uid) in it for it in lately)


def _for_its_use(game: Saga, uid: int, ability: Ability, window: str) -> int | None:
    uses = ability.use.split()
    if not uses:
        return _WAITING.get(window, 0)
    if window == "planning":
        # What is drawn or gained now can be spent at once, and The Black Gate will not wait.
        if "muster" in uses and game.scenario == "journey-to-the-cross-roads":
            return 1000
        if mentions(ability.steps, "tt.draw", "tt.add_resources", "tt.move_resources"):
            return 0
    if "heal" in uses and window in ("planning", "staged") and find(game, "damaged captive"):
        # His captor wounds him before any other moment for healing.
        return 400
    timely = [it for it in uses if it in _MOMENTS[window]]
    if window == "engagement-checks" and timely == ["heal"] and not archery_total(game):
        return None
    if not timely or ("self" in uses and not _is_involved(game, helped_by(game, uid), window)):
        return None
    return 120 * ("heal" in uses and window != "enemies-done")


def patience(game: Saga, answer: Any, window: str) -> int | None:
    """How much an action must gain here, since it could wait; None if this is not its moment."""
    if answer[0] == "play" and game.printed(answer[1]).kind != "event":
        return 0
    ability = ability_of(game, answer)
    waiting = _for_its_use(game, answer[1], ability, window)
    return None if waiting is None else waiting + _tedium(game, answer[1], ability)
