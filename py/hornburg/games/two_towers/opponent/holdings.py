"""What the players' cards and resources are worth, in the hand and in play."""

from hornburg.games.two_towers.content.cards import CARDS
from hornburg.games.two_towers.opponent import lore, prices
from hornburg.games.two_towers.opponent.mind import Mind
from hornburg.games.two_towers.rules import moves
from hornburg.games.two_towers.rules.groups import held, is_a
from hornburg.games.two_towers.rules.state import NONE, Card
from hornburg.games.two_towers.rules.values import has, rule, value

CARD, RESOURCE = 90, 60


def lasting_worth(name: str) -> int:
    """Of a card wherever it is, before its cost."""
    printed = CARDS[name]
    if printed.kind == "event":
        return lore.EVENTS.get(name, lore.PLAIN_EVENT) + RESOURCE * printed.cost
    if name in lore.GUESTS:
        return 130 * printed.cost
    if printed.hit_points:
        return lore.character_worth(name)
    if printed.kind == "attachment":
        base, *weights = lore.GEAR.get(name, lore.PLAIN_GEAR)
        return base + 5 * sum(weights) // 2
    return 0


def in_hand(mind: Mind, uid: int) -> int:
    """What a card is worth to its owner, who has still to pay for it."""
    game = mind.game
    name, owner = game.names[uid], game.owners[uid]
    printed = CARDS[name]
    spheres = {
        "neutral",
        "fellowship",
        *(CARDS[it.name].sphere for it in held(game, owner, "hero")),
    }
    twin = printed.unique and any(game.names[it] == name and it < uid for it in game.hand(owner))
    if printed.sphere not in spheres or (
        name not in lore.GUESTS and (twin or moves.is_barred(game, uid))
    ):
        return 10
    return max(50, lasting_worth(name) - RESOURCE * printed.cost)


def any_card(mind: Mind, seat: str) -> int:
    """What a card from a hand is worth, unseen."""
    game = mind.game
    hand = game.hand(seat)
    if seat != mind.seat or not hand:
        return CARD
    return sum(in_hand(mind, it) for it in hand) // len(hand)


def drawing(mind: Mind, seat: str, amount: int) -> int:
    """Cards are worth most to a player with resources and nothing to buy."""
    game = mind.game
    hand, heroes = game.hand(seat), held(game, seat, "hero")
    if seat == mind.seat:
        cards = [it for it in hand if game.printed(it).kind != "event" and in_hand(mind, it) > 50]
        backlog = sum(game.printed(it).cost for it in cards)
    else:
        backlog = 3 * len(hand) // 2
    backlog -= min(4, sum(it.resources for it in heroes if it.uid != game.fellowship))
    # A full hand has enough to choose from, whatever it holds.
    backlog += 2 * max(0, len(hand) - 5)
    drawn = range(min(amount, len(game.deck(seat))))
    worth = sum(prices.DRAW * max(3, min(14, 13 - backlog - 2 * it)) // 14 for it in drawn)
    return worth - mind.aims.drawing(seat)


def resource(mind: Mind, hero: Card, besides: int = NONE) -> int:
    """What one in this pool is worth: little, if there is nothing else to buy with it."""
    game = mind.game
    if hero.uid == game.fellowship:
        last = hero.resources <= 1 and "we-hates-them" in mind.unseen
        return 125 if last else 80 if hero.resources <= 2 else 45
    if hero.holder != mind.seat:
        return RESOURCE - 10
    sphere = CARDS[hero.name].sphere
    wanted = sum(
        game.printed(it).cost
        for it in game.hand(hero.holder)
        if game.printed(it).sphere == sphere
        and game.printed(it).kind != "event"
        and it != besides
        and not moves.is_barred(game, it)
    )
    pool = [it for it in held(game, hero.holder, "hero") if CARDS[it.name].sphere == sphere]
    return max(
        20, min(prices.SCARCE_RESOURCE, 60 + 9 * (wanted - sum(it.resources for it in pool)))
    )


def _demand(mind: Mind, hero: Card) -> int:
    """The percentage of its player's deck list, by cost, that a hero can pay for."""
    game = mind.game
    cards = [
        CARDS[name] for name, by in zip(game.names, game.owners, strict=True) if by == hero.holder
    ]
    costs = [(it.sphere, it.cost) for it in cards if it.kind != "hero"]
    own = sum(cost for sphere, cost in costs if sphere in (CARDS[hero.name].sphere, "neutral"))
    return 100 * own // max(1, sum(cost for _, cost in costs))


def hero_worth(mind: Mind, hero: Card) -> int:
    """With the cards that only this hero can pay for."""
    spheres = [CARDS[it.name].sphere for it in held(mind.game, hero.holder, "hero")]
    alone = spheres.count(CARDS[hero.name].sphere) == 1
    # Of two heroes of one sphere, the second still pays for half of its cards.
    return lore.character_worth(hero.name) + _demand(mind, hero) * (5 if alone else 3)


def _nursing(mind: Mind, name: str) -> int:
    return prices.NURSING * min(8, max(0, mind.wounds - mind.healing)) * (name in lore.HEALERS)


def recruiting(mind: Mind, name: str) -> int:
    """What an ally is worth in play, beyond what it does on arrival."""
    if name in lore.GUESTS:
        return 70 * max(CARDS[name].willpower, CARDS[name].attack) * prices.GUESTS // 100
    return lasting_worth(name) + _nursing(mind, name)


def equipping(mind: Mind, name: str, host: Card) -> int:
    """What a player's attachment is worth on this host."""
    game = mind.game
    base, *weights = lore.GEAR.get(name, lore.PLAIN_GEAR)
    stats = ("willpower", "attack", "defense", "hit_points")
    worth = base + sum(n * value(game, host, it) for n, it in zip(weights, stats, strict=True) if n)
    if name == "steward-of-gondor":
        own = host.holder == mind.seat and host.uid != game.fellowship
        return worth + 3 * _demand(mind, host) if own else worth // 2
    if name == "elf-stone":
        allies = (
            [game.printed(it) for it in game.hand(game.first)] if game.first == mind.seat else []
        )
        dearest = max((it.cost for it in allies if it.kind == "ally"), default=0)
        if game.players[game.first].allies and rule(game, "one_ally", game.first):
            return 0
        if mind.aims.progress < 0:
            return 70
        return 110 * (dearest if game.first == mind.seat else 3) - 40
    if not is_a(host, "character"):
        return worth
    if not host.holder:
        return 0
    worth += lore.SUITS.get((name, host.name), 0)
    if "restricted" in CARDS[name].keywords and (name, host.name) != ("snowmane", "theoden"):
        borne = [it for it in game.board.values() if it.host == host.uid]
        if sum(has(game, it, "restricted") for it in borne) >= 2:
            return 0
    if host.name in lore.GUESTS:
        return 0
    if mind.bears(host.uid, name) and name not in ("dagger-of-westernesse", "dwarven-axe"):
        worth = worth * 2 // 3
    if name == "protector-of-lorien" and host.holder != mind.seat:
        worth //= 2
    worth = worth * prices.GEAR // (100 if is_a(host, "hero") else 200)
    return worth + _nursing(mind, name) * bool(host.damage)
