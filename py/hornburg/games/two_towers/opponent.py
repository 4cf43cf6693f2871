"""The computer as a partner: rules of thumb, one question at a time."""

from typing import Any

from hornburg.games.two_towers.rules import combat
from hornburg.games.two_towers.rules.groups import held, is_a
from hornburg.games.two_towers.rules.state import Saga
from hornburg.games.two_towers.rules.values import (
    committed_willpower,
    remaining,
    staging_threat,
    value,
)
from hornburg.opponents.levels import Brain, Thinking

#: The Threat that one revealed card is expected to add, and the progress worth questing for.
EXPECTED_THREAT, WANTED_PROGRESS = 3, 4


def _plan(game: Saga, answers: Any) -> Any:
    cards = [it for it in answers if it[0] == "play" and game.printed(it[1]).kind != "event"]
    return max(cards, key=lambda it: game.printed(it[1]).cost, default=answers[0])


def _commit(game: Saga, seat: str, answers: Any) -> Any:
    wanted = staging_threat(game) + EXPECTED_THREAT * len(game.order) + WANTED_PROGRESS
    free = [it for it in held(game, seat) if not (it.exhausted or it.committed)]
    if committed_willpower(game) >= wanted or len(free) <= 1 + len(combat.enemies_of(game, seat)):
        return answers[0]
    best = max(free, key=lambda it: 2 * value(game, it, "willpower") - value(game, it, "attack"))
    return ("card", best.uid) if value(game, best, "willpower") else answers[0]


def _defend(game: Saga, answers: Any) -> Any:
    strength = value(game, game.board[game.attacks[-1].enemy], "attack")
    cards = [game.board[it[1]] for it in answers if it[0] == "card"]
    safe = [it for it in cards if value(game, it, "defense") + remaining(game, it) > strength + 1]
    allies = sorted(
        (it for it in cards if is_a(it, "ally")), key=lambda it: game.printed(it.uid).cost
    )
    return ("card", (safe or allies or cards)[0].uid)


def pick(game: Saga, thinking: Thinking) -> Any:
    """Where no rule of thumb applies, the first answer, which the rules make the usual one."""
    answers = game.answers()
    match game.asking[0]:
        case "tt.act":
            return _plan(game, answers)
        case "tt.commit":
            return _commit(game, thinking.seat, answers)
        case "tt.defend":
            return _defend(game, answers)
        case "tt.attackers":
            return answers[-1]
    return answers[0]


def explain(game: Saga, choice: str) -> str:
    return {
        "tt.act": "Put your dearest allies and attachments into play, and otherwise wait.",
        "tt.commit": "Quest for a few points of progress, and keep someone back to defend.",
        "tt.defend": "Defend with someone who will survive, or else with a cheap ally.",
        "tt.attackers": "Attack with everyone who is still ready.",
    }.get(str(game.asking[0]), "This is the usual choice here.")


BRAIN = Brain(pick, explain)
