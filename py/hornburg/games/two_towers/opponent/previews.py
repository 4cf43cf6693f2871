"""What staging may bring, found by revealing each encounter card in a copy of the game."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from hornburg.games.two_towers.opponent.combat_model import Foe
from hornburg.games.two_towers.opponent.outlook import attacks_put_off, cards_to_reveal
from hornburg.games.two_towers.opponent.trials import STOP, worth_trying
from hornburg.games.two_towers.opponent.viewpoint import Viewpoint
from hornburg.games.two_towers.rules import moves
from hornburg.games.two_towers.rules.abilities import LISTENERS
from hornburg.games.two_towers.rules.choices import by
from hornburg.games.two_towers.rules.groups import find
from hornburg.games.two_towers.rules.rounds import staging_ends
from hornburg.games.two_towers.rules.staging import reveal
from hornburg.games.two_towers.rules.state import NONE, Saga
from hornburg.games.two_towers.rules.values import (
    committed_willpower,
    staging_threat,
)
from hornburg.opponents import Thinking


class Preview(NamedTuple):
    uid: int
    copies: int
    #: What it adds to the Threat, or takes from the Willpower.
    threat: int
    #: The size of the enemies that it brings.
    bulk: int = 0
    #: The attacks that it makes at once.
    attacks: tuple[Foe, ...] = ()


def margin_of(game: Saga) -> int:
    return committed_willpower(game) - staging_threat(game)


def with_committed(game: Saga, party: Collection[int]) -> Saga:
    future = game.copy()
    for uid in party:
        future.board[uid].committed = future.board[uid].exhausted = True
    return future


def revealing(
    game: Saga, view: Viewpoint, party: Collection[int], cards: Sequence[int]
) -> tuple[Saga, int, list[Foe]]:
    """The position after these cards, the Threat that they add, and their attacks."""
    future = with_committed(game, party)
    for uid in reversed(cards):
        if uid in future.deck() or uid in future.discards():
            moves.put(future, uid, "encounter-deck")
    before = margin_of(future)
    future.stack.append(STOP)
    future.then(*(by(seat, reveal()) for seat, _ in zip(game.order * 2, cards, strict=False)))
    future.run()
    while future.result is None and (answers := worth_trying(future, view)):
        future.play(answers[0])
    return future, before - margin_of(future), attacks_put_off(future)


def _preview(game: Saga, view: Viewpoint, party: Collection[int], uid: int, copies: int) -> Preview:
    future, threat, attacks = revealing(game, view, party, [uid])
    new = [future.printed(it.uid) for it in find(future, "enemy") if it.uid not in game.board]
    bulk = sum(2 * it.attack + it.defense + it.toughness + it.hit_points for it in new)
    return Preview(uid, copies, threat, bulk, tuple(attacks))


def previews(
    game: Saga, view: Viewpoint, party: Collection[int], thinking: Thinking
) -> list[list[Preview]]:
    """For each card of the coming staging step: all that it may be."""
    count = cards_to_reveal(game)
    usual = (view.usual_threat + 5) // 10
    unknown = [Preview(NONE, 1, usual + it) for it in (-2, 0, 0, 2)]
    if view.style.counts_cards and view.unseen and count > (view.top_card != NONE):
        names = Counter(game.names[it] for it in view.unseen)
        cards: dict[str, Any] = {game.names[it]: it for it in view.unseen}
        seen = [
            _preview(game, view, party, uid, names[name])
            for name, uid in cards.items()
            if not thinking.late
        ]
        unknown = seen if len(seen) == len(cards) else unknown
    found = [unknown] * count
    if view.top_card != NONE and found:
        found[0] = [_preview(game, view, party, view.top_card, 1)]
    return found


def extra_cards(game: Saga, view: Viewpoint) -> int:
    """1 if a card in play would, as things stand, reveal another as staging ends."""
    if not any(it.name in LISTENERS["staging-ends"] for it in game.board.values()):
        return 0
    future = game.copy()
    future.then(staging_ends(), STOP)
    future.run()
    return int(view.top_card == NONE and len(future.deck()) != len(game.deck()))
