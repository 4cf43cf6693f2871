"""Checking a loaded position."""

from hornburg.games.two_towers.content.cards import CARDS
from hornburg.games.two_towers.rules.state import DECK, DISCARD, HAND, NONE, SHARED_PILES, Saga
from hornburg.kernel import require


def check(game: Saga) -> None:
    require(all(it in CARDS for it in game.names), "it holds an unknown card")
    require(len(game.owners) == len(game.names), "a card has no owner")
    require(set(game.owners) <= {"", *game.seats}, "a card's owner has no seat")
    own = {piles[seat] for seat in game.seats for piles in (HAND, DECK, DISCARD)}
    require(own | set(SHARED_PILES) <= game.piles.keys(), "a pile is missing")
    placed = [*game.board, *(uid for pile in game.piles.values() for uid in pile)]
    placed += [uid for it in game.board.values() for uid in it.shadows + it.turned]
    require(sorted(placed) == list(range(len(game.names))), "a card is missing or in two places")
    require(tuple(game.players) == game.seats, "its players do not match its seats")
    require(len(set(game.order) & set(game.seats)) == len(game.order), "its player order is wrong")
    require(all(it.threat >= 0 for it in game.players.values()), "a threat is below 0")
    for uid, card in game.board.items():
        require(
            uid == card.uid and card.name == game.names[uid] and card.zone, "a card is misfiled"
        )
        require(min(card.damage, card.resources, card.progress) >= 0, "tokens are below 0")
    require(
        all((it.uid, it.name) == (uid, game.names[uid]) for uid, it in game.gone.items()),
        "a card is misfiled",
    )
    named = [it for lasting in game.lasting for it in (lasting.card, lasting.source)]
    named += [*game.gone, *game.lent, *game.lent.values(), *game.from_collection, game.side_quest]
    named += [uid for it in game.hits for uid in it] + [
        it.messenger for it in game.players.values()
    ]
    named += [*game.known, game.frame[0], game.frame[2], game.frame[3]]
    require(all(NONE <= it < len(game.names) for it in named), "an effect names no card")
    if game.result:
        return
    require(game.order, "everyone is eliminated, yet it goes on")
    for card in game.board.values():
        require(card.holder in ("", *game.order), "a card is held by nobody")
        require(card.host == NONE or card.host in game.board, "an attachment has no host")
        require((card.zone == "active") == (card.uid == game.active), "the active location is lost")
        require((card.zone == "quest") == (card.uid == game.quest), "the quest is lost")
    for uid in (game.quest, game.active, game.fellowship):
        require(uid in game.board or uid == NONE, "a card that must be in play is not")
    require(game.phase == "setup" or game.quest != NONE, "there is no quest")
    for attack in game.attacks:
        fighting = attack.characters if attack.over else (attack.enemy, *attack.characters)
        require(all(it in game.board for it in fighting), "an attack names a card out of play")
