"""The locations and the stage: what they cost as they lie, and what each quest result is worth."""

from typing import NamedTuple

from hornburg.games.two_towers.opponent import prices
from hornburg.games.two_towers.opponent.aims import Aims, needed
from hornburg.games.two_towers.opponent.combat_model import UNLIMITED
from hornburg.games.two_towers.opponent.side_quests import worth_at
from hornburg.games.two_towers.rules.groups import find
from hornburg.games.two_towers.rules.rounds import why_not_travel
from hornburg.games.two_towers.rules.state import NONE, Card, Saga
from hornburg.games.two_towers.rules.values import bonus, reasons, rule, value


class Site(NamedTuple):
    """A location in the staging area."""

    #: Its cost for each round that it stays, and for being left there to the end or until it sinks.
    drag: int
    neglect: int
    #: What going there comes to, and how many other locations can go first.
    visit: int
    patience: int
    card: Card


def _as_active(game: Saga, aims: Aims, card: Card) -> int:
    """Part of the reward for exploring is kept back, so that finishing is better than starting."""
    lacking = value(game, card, "quest_points") - card.progress
    return (
        aims.exploring(game, card) * aims.foretaste // 100
        + aims.visiting(game, card)
        - lacking * aims.toil
    )


def _site(game: Saga, aims: Aims, card: Card) -> Site:
    drag = value(game, card, "threat") * aims.will * aims.leaning.locations // 100
    drag += aims.nuisance(card)
    neglect, patience = drag * aims.lingering, UNLIMITED
    if (mire := value(game, card, "mire")) and mire - card.resources < aims.rounds:
        patience = mire - card.resources - 1
        neglect = drag * patience + aims.sinking(game, card)
    if bonus(game, card, "cannot_travel"):
        patience = 0
    visit = _as_active(game, aims, card) - aims.fare(game, card)
    return Site(drag, neglect, visit, patience, card)


def _queue(aims: Aims, sites: list[Site]) -> int:
    """What they cost, if the players go to one after another as long as that pays."""
    total, place = aims.scarcity(sum([it.patience > 0 for it in sites])), 0
    for site in sites:
        waiting = site.drag * (place + 1) * aims.queueing // 10
        # A reward is less sure for being further off.
        cost = waiting - (site.visit // 2 if site.visit > 0 else site.visit)
        if cost < site.neglect and place < site.patience:
            total, place = total + cost, place + 1
        else:
            total += site.neglect
    return total


class Terrain:
    def __init__(self, game: Saga, aims: Aims) -> None:
        self.game, self.aims = game, aims
        self.sites = [_site(game, aims, it) for it in find(game, "staging location")]
        self.sites.sort(key=lambda it: (min(2, it.patience), -it.drag - it.visit // 3))
        self.active = active = game.board.get(game.active)
        self.queued = -_queue(aims, self.sites)
        #: The progress that the active location lacks.
        self.lacking = value(game, active, "quest_points") - active.progress if active else 0
        self.worth = self.queued + (_as_active(game, aims, active) if active else 0)
        self._results: dict[int, int] = {}

    def travelling(self) -> int:
        """The gain from the best journey, once no location is active."""
        best = 0
        for site in self.sites:
            rest = _queue(self.aims, [it for it in self.sites if it is not site])
            gain = site.visit - rest - self.queued
            if gain > best and not why_not_travel(self.game, site.card):
                best = gain
        return best

    def prepare(self) -> None:
        """For `questing`, while the position is still as it will be judged."""
        game, aims, active = self.game, self.aims, self.active
        quest = game.board[game.quest]
        self._needed, self._free = needed(game), not bonus(game, quest, "cannot_advance")
        caps = [max(0, it - quest.this_round) for _, it in reasons(game, quest, "most_per_round")]
        #: How much more progress the stage can take this round.
        self.most = 0 if bonus(game, quest, "cannot_take_progress") else min([UNLIMITED, *caps])
        if game.side_quest != NONE:
            self.most = 0
        self._failing, self._succeeding = aims.failing(game), aims.succeeding(game)
        self._clearing = self.travelling()
        if active is None:
            self.worth += self._clearing
            self._clearing = 0
        elif bonus(game, active, "cannot_take_progress"):
            self._clearing = -self.lacking * aims.toil
        else:
            self._clearing += aims.exploring(game, active) * (100 - aims.foretaste) // 100
            self._clearing -= min(0, aims.visiting(game, active)) // 3

    def _progress(self, amount: int) -> int:
        aims = self.aims
        if amount < self.lacking:
            return amount * aims.toil
        game, placed = self.game, amount - self.lacking
        if side := game.board.get(game.side_quest):
            stage = worth_at(aims, side.name, side.progress + placed)
            stage -= worth_at(aims, side.name, side.progress)
        else:
            stage = aims.advancing(game, min(self.most, placed), self._needed, self._free)
        return self.lacking * aims.toil + self._clearing + stage

    def questing(self, margin: int) -> int:
        """What a quest is worth in which Willpower beats Threat by this much."""
        if margin not in self._results:
            self._results[margin] = self._result(margin)
        return self._results[margin]

    def _result(self, margin: int) -> int:
        aims, game = self.aims, self.game
        if aims.besieged and game.side_quest == NONE:
            return self._progress(-margin) if margin < 0 else 0
        if margin >= 0:
            return self._progress(margin) + self._succeeding if margin else 0
        threats = [
            game.players[it].threat for it in game.order if not rule(game, "spared_failure", it)
        ]
        cost = sum(aims.threat_cost(it - margin) - aims.threat_cost(it) for it in threats)
        setback = (prices.SETBACK - prices.ROUT * margin) * margin
        return setback - min(2 * prices.LOSS, cost) - self._failing
