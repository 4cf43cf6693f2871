"""Why a choice is good, in one sentence: the part of the verdict that decided."""

from hornburg.games.two_towers.opponent.deciding import Decision, decide
from hornburg.games.two_towers.opponent.outlook import Verdict
from hornburg.games.two_towers.rules.answers import PASS
from hornburg.games.two_towers.rules.state import Saga
from hornburg.kernel import choice_id
from hornburg.opponents import Advice, Thinking

_GAINS = {
    "ending": "is better for your chance of ending the game well here and now",
    "quest": "does more for the quest",
    "locations": "leaves the locations less of a hindrance",
    "threat": "leaves threat lower",
    "forces": "leaves stronger forces for the rounds to come",
    "health": "leaves your characters in better health",
    "holdings": "leaves you more cards and resources to use",
    "enemies": "leaves you better placed against the enemies",
    "foresight": "leaves less to the luck of the encounter deck",
}


def deciding_part(chosen: Verdict, other: Verdict) -> str:
    """The part in which one verdict is furthest ahead of another, if there is any."""
    lead, part = max(zip(map(int.__sub__, chosen, other), Verdict._fields, strict=True))
    return part if lead > 0 else ""


def advise(game: Saga, thinking: Thinking) -> Advice:
    labels = {it.id: f"“{it.label}”" for it in game.choices()}
    decision = decide(game, thinking)
    return Advice(decision.answer, _reason(decision, labels))


def _reason(decision: Decision, labels: dict[str, str]) -> str:
    if decision.reason:
        return decision.reason
    if len(decision.tried) == 1:
        return "The other choices come to the same."
    # An action is measured against doing nothing, and anything else against the next best.
    rival, its_verdict = next((it for it in decision.tried[1:] if it[0] == PASS), decision.tried[1])
    verdict, other = decision.tried[0][1], labels[choice_id(rival)]
    if decision.answer == PASS and sum(its_verdict) > sum(verdict):
        return f"{other} gains little now, and can wait for a better moment."
    if part := deciding_part(verdict, its_verdict):
        this = f"this and then {decision.sequel}" if decision.sequel else "this"
        return f"Compared with {other}, {this} {_GAINS[part]}."
    return f"This is as good as {other}."
