"""What staging may bring, found by revealing each encounter card in a copy of the game."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from hornburg.games.two_towers.opponent.combat_model import Foe
from hornburg.games.two_towers.opponent.outlook import attacks_put_off, cards_to_reveal
from hornburg.games.two_towers.opponent.trials import STOP, Trials, worth_trying
from hornburg.games.two_towers.rules import moves
from hornburg.games.two_towers.rules.abilities import LISTENERS
from hornburg.games.two_towers.rules.choices import by
from hornburg.games.two_towers.rules.groups import find
from hornburg.games.two_towers.rules.rounds import staging_ends
from hornburg.games.two_towers.rules.staging import reveal
from hornburg.games.two_towers.rules.state import NONE, Saga
from hornburg.games.two_towers.rules.values import committed_willpower, staging_threat

#: With how many different cards a known one is followed, if it brings another.
_SEQUELS = 8
#: How many ways to answer one encounter card are tried.
_WIDTH = 3


class Preview(NamedTuple):
    uid: int
    copies: int
    #: What it adds to the Threat, or takes from the Willpower.
    threat: int
    #: The size of the enemies that it brings.
    bulk: int = 0
    #: The attacks that it makes at once.
    attacks: tuple[Foe, ...] = ()
    future: Saga | None = None


def margin_of(game: Saga) -> int:
    return committed_willpower(game) - staging_threat(game)


def with_committed(game: Saga, party: Collection[int]) -> Saga:
    future = game.copy()
    for uid in party:
        future.board[uid].committed = future.board[uid].exhausted = True
    return future


def _cut(game: Saga, places: int) -> None:
    """Only the unknown cards move."""
    deck = game.deck()
    hidden = [place for place, it in enumerate(deck) if it not in game.known]
    cards = [deck[it] for it in hidden]
    for index, place in enumerate(hidden):
        deck[place] = cards[(index + places) % len(cards)]


def revealing(trials: Trials, party: Collection[int], cards: Sequence[int], cut: int = 0) -> Saga:
    """The position after these cards. Each `cut` has other cards follow them."""
    game = trials.game
    future = with_committed(game, party)
    _cut(future, cut)
    for uid in reversed(cards):
        if uid in future.deck() or uid in future.discards():
            moves.put(future, uid, "encounter-deck")
    future.stack.append(STOP)
    if cards_to_reveal(game) == 1:
        future.then(staging_ends())
    future.then(*(by(seat, reveal()) for seat, _ in zip(game.order * 2, cards, strict=False)))
    future.run()
    while future.result is None and (answers := worth_trying(future, trials.view)):
        if future.asking[0] == "tt.option" and answers[1:]:
            return trials.finish(future, _WIDTH)[1]
        future.play(answers[0])
    return future


def _previews_of(
    trials: Trials, party: Collection[int], cards: Sequence[int], cuts: Sequence[int]
) -> Iterator[Preview]:
    """Of copies of one card. If it brings another, each copy brings a different one."""
    game = trials.game
    before = margin_of(with_committed(game, party))
    for uid, cut in zip(cards, cuts, strict=True):
        future = revealing(trials, party, [uid], cut)
        new = [future.printed(it.uid) for it in find(future, "enemy") if it.uid not in game.board]
        bulk = sum(2 * it.attack + it.defense + it.toughness + it.hit_points for it in new)
        is_alone = uid == cards[0] and cut == cuts[0] and len(future.deck()) >= len(game.deck()) - 1
        copies, attacks = len(cards) if is_alone else 1, tuple(attacks_put_off(future))
        yield Preview(uid, copies, before - margin_of(future), bulk, attacks, future)
        if is_alone or trials.thinking.late:
            return


def previews(trials: Trials, party: Collection[int]) -> list[list[Preview]]:
    """For each card of the coming staging step: all that it may be."""
    game, view, count = trials.game, trials.view, cards_to_reveal(trials.game)
    usual = (view.usual_threat + 5) // 10
    unknown = [Preview(NONE, 1, usual + it) for it in (-2, 0, 0, 2)]
    if view.style.counts_cards and view.unseen and count > (view.top_card != NONE):
        copies: dict[str, list[int]] = {}
        for uid in view.unseen:
            copies.setdefault(game.names[uid], []).append(uid)
        seen = [
            it
            for cards in copies.values()
            if not trials.thinking.late
            for it in _previews_of(trials, party, cards, list(map(view.unseen.index, cards)))
        ]
        unknown = unknown if trials.thinking.late else seen
    found = [unknown] * count
    if view.top_card != NONE and found:
        sequels = _SEQUELS if view.style.counts_cards else 2
        found[0] = list(_previews_of(trials, party, [view.top_card] * sequels, range(sequels)))
    if (count > 1 or unknown[0].uid == NONE == view.top_card) and _brings_another(game):
        found.append(unknown)
    return found


def _brings_another(game: Saga) -> bool:
    """Whether a card in play would, as things stand, reveal another as staging ends."""
    if not any(it.name in LISTENERS["staging-ends"] for it in game.board.values()):
        return False
    future = game.copy()
    future.then(staging_ends(), STOP)
    future.run()
    return len(future.deck()) != len(game.deck())
