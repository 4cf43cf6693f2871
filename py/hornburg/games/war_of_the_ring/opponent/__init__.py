"""The computer. docs/games/war-of-the-ring-computer.md has a map of its files."""

from collections.abc import Callable, Mapping

from hornburg.games.war_of_the_ring.content.nations import SIDE_OF, SIDES
from hornburg.games.war_of_the_ring.opponent import (  # noqa: F401  They judge.
    action_dice,
    aids,
    fighting,
    travelling,
)
from hornburg.games.war_of_the_ring.opponent.analysis import (
    JUDGES,
    NOTHING,
    Analysis,
    Verdict,
)
from hornburg.games.war_of_the_ring.opponent.features import win_chance
from hornburg.games.war_of_the_ring.opponent.style import Style, leaning, strong, style_of
from hornburg.games.war_of_the_ring.rules.answers import Answer
from hornburg.games.war_of_the_ring.rules.state import War
from hornburg.games.war_of_the_ring.rules.turn import choose_die
from hornburg.opponents import Advice, Brain, Thinking, best


def weigh(analysis: Analysis, answer: Answer) -> Verdict:
    name, _, *args = analysis.game.asking
    if name == choose_die.name and (answer[0] == "token" or answer[0] == "reroll"):
        return aids.judge_aid(analysis, answer)
    return JUDGES[name](analysis, answer, *args)


def pick_in_style(game: War, style: Style, seed: int) -> Answer:
    if len(game.answers()) == 1:
        only: Answer = game.answers()[0]
        return only
    analysis = Analysis(game, style, seed)
    answer: Answer = best(game.answers(), lambda it: weigh(analysis, it)[0])
    return answer


def pick_with(settings: Mapping[str, int]) -> Callable[[War, Thinking], Answer]:
    """Strong, with some of its tuned settings changed."""
    styles = {side: strong(side, settings) for side in SIDES}

    def pick(game: War, thinking: Thinking) -> Answer:
        side = SIDE_OF[thinking.seat]
        return pick_in_style(game, leaning(styles[side], side, thinking.seed), thinking.seed)

    return pick


def _style(thinking: Thinking) -> Style:
    return style_of(thinking.level, SIDE_OF[thinking.seat], thinking.seed)


def _pick(game: War, thinking: Thinking) -> object:
    if game.auction:
        return aids.bid(game, thinking).choice
    return pick_in_style(game, _style(thinking), thinking.seed)


def _advise(game: War, thinking: Thinking) -> Advice:
    if game.auction:
        return aids.bid(game, thinking)
    analysis = Analysis(game, _style(thinking), thinking.seed)
    weighed = [(it, weigh(analysis, it)) for it in game.answers()]
    answer, verdict = best(weighed, lambda it: it[1][0])
    return Advice(answer, verdict[1] or NOTHING[1])


def _win_chance(game: War, thinking: Thinking) -> float:
    """Bidding is meant to make the sides even."""
    return 0.5 if game.auction else win_chance(game, thinking)


BRAIN = Brain(_pick, _advise, _win_chance)
