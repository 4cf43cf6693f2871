"""An action whose effect is yet to come is judged by playing on, with it and without it."""

from collections.abc import Callable
from dataclasses import replace
from itertools import islice
from typing import Any, TypeAlias

from hornburg.games.two_towers.opponent.outlook import Verdict
from hornburg.games.two_towers.opponent.trials import Trials
from hornburg.games.two_towers.rules.answers import PASS
from hornburg.games.two_towers.rules.state import NONE, Saga
from hornburg.opponents import Thinking

Policy: TypeAlias = Callable[[Saga, Thinking], Any]

#: The lasting effects that the judge reads for itself.
_READ = """willpower attack defense hit_points threat engagement no_threat staging_threat sentinel
    ranged cannot_attack cannot_defend cannot_quest cannot_ready cannot_engage no_checks may_pay
    quests_unexhausted defends_unexhausted fewer_reveals fewer_reveals_to_one skip_quest cost"""
_UNDERSTOOD = frozenset(_READ.split())
_BOOK_KEEPING = ("used:", "spares_player")
#: The most decisions that are played on.
_REACH = 60


def span_of(game: Saga, after: Saga) -> str:
    """For how long an effect that the judge cannot read is left waiting; "" if there is none."""
    spans = [it.until for it in after.delayed if it.until and it not in game.delayed]
    spans += [
        it.until
        for it in after.lasting
        if it not in game.lasting
        and it.source != NONE
        and game.owners[it.source]
        and not (it.stat in _UNDERSTOOD or it.stat.startswith(_BOOK_KEEPING))
        and not (it.stat.endswith("_icon") or it.stat[0].isupper())
    ]
    if not spans:
        return ""
    return "phase" if {"attack", "phase"}.issuperset(spans) else "round"


class Playouts:
    def __init__(self, trials: Trials, policy: Policy) -> None:
        self.trials, self.policy = trials, policy
        self._ends: dict[tuple[Any, str], list[Verdict]] = {}

    def _play_on(self, deal: Saga, answer: Any, span: str) -> Verdict:
        game, thinking = deal.copy(), self.trials.thinking
        game.play(answer)
        while (
            game.result is None
            and game.turn == deal.turn
            and (span == "round" or game.phase == deal.phase)
            and game.phase != "refresh"
            and game.decisions < deal.decisions + _REACH
            and not thinking.late
        ):
            seat = str(game.to_act)
            game.play(self.policy(game.copy(), replace(thinking, seat=seat)))
        return self.trials.as_it_ends(game)

    def _on_each_deal(self, answer: Any, span: str) -> list[Verdict]:
        if (answer, span) not in self._ends:
            deals = islice(self.trials.deals(), self.trials.view.style.playouts)
            self._ends[answer, span] = [self._play_on(it, answer, span) for it in deals]
        return self._ends[answer, span]

    def instead_of(self, waiting: Verdict, answer: Any) -> Verdict | None:
        """The verdict on passing, changed by what the answer gains when it is played on.

        None if the trial of the answer has seen all that it does.
        """
        trials = self.trials
        span = span_of(trials.game, trials.ends[answer])
        if not (span and trials.view.style.playouts) or trials.thinking.late:
            return None
        pairs = list(zip(*(self._on_each_deal(it, span) for it in (answer, PASS)), strict=False))
        if trials.thinking.late:
            return None
        return Verdict._make(
            base + sum(one[part] - other[part] for one, other in pairs) // len(pairs)
            for part, base in enumerate(waiting)
        )
