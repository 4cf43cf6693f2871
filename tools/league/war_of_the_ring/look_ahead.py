"""Strong, but where two actions are nearly tied it plays both out and asks the evaluator."""

from hornburg.games.war_of_the_ring.content.nations import SIDE_OF
from hornburg.games.war_of_the_ring.opponent import pick_in_style, weigh
from hornburg.games.war_of_the_ring.opponent.analysis import Analysis
from hornburg.games.war_of_the_ring.opponent.features import odds_for
from hornburg.games.war_of_the_ring.opponent.style import style_of
from hornburg.games.war_of_the_ring.rules.answers import Answer
from hornburg.games.war_of_the_ring.rules.state import War
from hornburg.opponents import Thinking
from hornburg.opponents.evaluator import share_of
from hornburg.opponents.search import sample_best

#: In hundredths of a die: how near the second action must be.
_TIED = 60
_PLAYOUTS = 6


def _as_strong(game: War, seed: int) -> Answer:
    return pick_in_style(game, style_of("strong", SIDE_OF[str(game.to_act)], seed), seed)


def pick(game: War, thinking: Thinking) -> Answer:
    seat, seed = thinking.seat, thinking.seed
    if game.asking[0] != "wotr.action.die":
        return _as_strong(game, seed)
    analysis = Analysis(game, style_of("strong", SIDE_OF[seat], seed), seed)
    worths = {it: weigh(analysis, it)[0] for it in game.answers()}
    first, *others = sorted(worths, key=lambda it: -worths[it])
    rivals = [it for it in others[:1] if worths[it] > max(0, worths[first] - _TIED)]

    def playout(future: War) -> int:
        while future.result is None and future.asking[0] != "wotr.die.spend":
            future.play(_as_strong(future, seed))
        if future.result:
            return 10_000 * (seat in future.result.winners)
        return share_of(odds_for(future, seat))

    answer: Answer = sample_best(game, [first, *rivals], thinking, playout, _PLAYOUTS)
    return answer
