"""What can still be bought once staging is seen, found by buying it in a copy."""

from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

from hornburg.games.two_towers.opponent.combat_model import Means, fight
from hornburg.games.two_towers.opponent.enemies import Enemies
from hornburg.games.two_towers.opponent.forces import forces_of
from hornburg.games.two_towers.opponent.holdings import holdings_of
from hornburg.games.two_towers.opponent.knacks import ability_of
from hornburg.games.two_towers.opponent.moments import helped_by
from hornburg.games.two_towers.opponent.previews import margin_of, with_committed
from hornburg.games.two_towers.opponent.trials import begun, unlike, worth_trying
from hornburg.games.two_towers.opponent.viewpoint import Viewpoint
from hornburg.games.two_towers.rules import playing
from hornburg.games.two_towers.rules.groups import find
from hornburg.games.two_towers.rules.state import NONE, Saga
from hornburg.opponents.search import best_line

#: How often one ability is counted on, and the least that a use of it costs.
_USES, _BOTHER = 3, 15


class Reserve(NamedTuple):
    price: int
    willpower: int
    #: The character who must be on the quest for it, and the one who must stay behind.
    quester: int
    keeper: int


def _wealth(game: Saga, view: Viewpoint) -> int:
    forces = forces_of(game, view)
    threat = sum(view.aims.threat_cost(game.players[it].threat) for it in game.order)
    return forces.worth + forces.health + holdings_of(game, view) - threat


def _safety(game: Saga, view: Viewpoint) -> int:
    """A purchase may wound a defender, or draw an enemy on, as the Ring does the Nazgûl."""
    if not find(game, "enemy"):
        return 0
    fighters = forces_of(game, view).fighters
    lineup = Enemies(game, view, fighters).lineup()
    return fight(fighters, lineup.foes, Means(view.shadows)).value - lineup.cost


def _bought(game: Saga, view: Viewpoint, seat: str, answer: Any) -> Iterator[tuple[int, int]]:
    """The price and the gain of each use in a row."""
    wealth, safety, margin = _wealth(game, view), _safety(game, view), margin_of(game)
    for use in range(_USES):
        if use and answer not in playing.actions(game, seat, False):
            return
        game.then(playing.ask_action(seat, "staged", "", 0))
        game = best_line(begun(game, answer), lambda it: worth_trying(it, view), margin_of, 6)[1]
        if game.result or (gain := margin_of(game) - margin) <= 0:
            return
        price, peril = wealth - _wealth(game, view), safety - _safety(game, view)
        yield max(_BOTHER, price + max(0, peril)), gain
        wealth, safety, margin = wealth - price, safety - peril, margin + gain


def reserves(
    game: Saga, view: Viewpoint, party: frozenset[int], free: Collection[int]
) -> list[Reserve]:
    """The best bargain first. `party` is likely to quest, and any of `free` may."""
    found = []
    for seat in game.order:
        for answer in unlike(game, playing.actions(game, seat, False)):
            ability, card = ability_of(game, answer), game.board.get(answer[1])
            if "quest" not in ability.use.split() or not (card or seat == view.seat):
                continue
            helped = helped_by(game, answer[1])
            quester = helped if "self" in ability.use and helped in free else NONE
            tires = card and card.uid in free and ("tt.exhaust", "this") in ability.cost
            keeper = answer[1] if tires else NONE
            future = with_committed(game, (party | {quester}) - {NONE, keeper})
            if answer in playing.actions(future, seat, False):
                bought = _bought(future, view, seat, answer)
                found += [Reserve(*it, quester, keeper) for it in bought]
    return sorted(found, key=lambda it: it.price // it.willpower)


def musters(game: Saga, view: Viewpoint) -> Iterator[tuple[int, frozenset[int]]]:
    """For each event in the hand that would ready several characters: its price, and those."""
    seat = view.seat
    tired = with_committed(game, [it.uid for it in find(game, "controlled character")])
    for answer in unlike(tired, playing.actions(tired, seat, False)):
        if answer[0] != "play" or "ready" not in ability_of(game, answer).use.split():
            continue
        wealth, future = _wealth(tired, view), tired.copy()
        future.then(playing.ask_action(seat, "staged", "", 0))
        future = begun(future, answer)
        future = best_line(future, lambda it: worth_trying(it, view), margin_of, 1)[1]
        readied = frozenset(it.uid for it in find(future, "ready controlled character"))
        if len(readied) > 1 and future.result is None:
            yield max(0, wealth - _wealth(future, view)) + 40, readied
