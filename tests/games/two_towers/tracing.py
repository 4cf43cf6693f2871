"""Noting which abilities resolve."""

from contextlib import contextmanager
from dataclasses import replace

from hornburg.games.two_towers.rules.abilities import ABILITIES
from hornburg.games.two_towers.rules.timing import can_any
from hornburg.kernel.steps import ACTIONS, QUESTIONS


def abilities_of(card):
    return {(card, place) for place in range(len(ABILITIES.get(card, ())))}


def described(card, place):
    ability = ABILITIES[card][place]
    return f"{card} ({ability.kind} {place}{f' on {ability.on}' * bool(ability.on)})"


@contextmanager
def tracing(resolved):
    """Adds (card id, place) to a set, for each action, response or forced effect."""
    actions = {it: ACTIONS[it] for it in ("tt.use", "tt.watched")}
    questions = {it: QUESTIONS[it] for it in ("tt.pay", "tt.order")}

    def use(game, place, frame):
        resolved.add((game.names[frame[0]], place))
        actions["tt.use"](game, place, frame)

    def watched(game, card, place):
        resolved.add((game.names[card], place))

    def pay(game, seat, answer, uid, place, frame, from_top, cost):
        resolved.add((game.names[uid], place))
        questions["tt.pay"].resolve(game, seat, answer, uid, place, frame, from_top, cost)

    def order(game, seat, answer, due):
        frame, steps, _ = due[answer[2]]
        name = game.names[frame[0]]
        if can_any(game, steps, frame):
            declared = enumerate(ABILITIES.get(name, ()))
            resolved.update((name, place) for place, it in declared if it.steps == steps)
        questions["tt.order"].resolve(game, seat, answer, due)

    ACTIONS.update({"tt.use": use, "tt.watched": watched})
    QUESTIONS["tt.pay"] = replace(questions["tt.pay"], resolve=pay)
    QUESTIONS["tt.order"] = replace(questions["tt.order"], resolve=order)
    try:
        yield resolved
    finally:
        ACTIONS.update(actions)
        QUESTIONS.update(questions)
