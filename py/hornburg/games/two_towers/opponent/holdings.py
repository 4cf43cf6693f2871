"""What a player's hand and resources are worth: what they will buy, and how soon."""

from collections import Counter
from collections.abc import Sequence

from hornburg.games.two_towers.opponent import prices
from hornburg.games.two_towers.opponent.forces import in_play, is_returning
from hornburg.games.two_towers.opponent.knacks import knacks_of, mentions
from hornburg.games.two_towers.opponent.side_quests import worth_at
from hornburg.games.two_towers.opponent.viewpoint import Viewpoint
from hornburg.games.two_towers.rules.abilities import ABILITIES
from hornburg.games.two_towers.rules.costs import obstacle
from hornburg.games.two_towers.rules.groups import held
from hornburg.games.two_towers.rules.loading import FACTS
from hornburg.games.two_towers.rules.state import Saga
from hornburg.games.two_towers.rules.values import ICONS, bonus, modifiers

#: What changes the terms on which a card is paid for.
_TERMS = frozenset(("cost", "may_pay", "no_match", *ICONS.values()))
#: By sphere: the resources in hand, and those gained each round.
Pools = dict[str, tuple[int, int]]


def _keeping(view: Viewpoint, name: str) -> int:
    """What it is worth to keep an event for a better moment."""
    abilities = ABILITIES.get(name, ())
    if not abilities or abilities[0].use == "planning" or mentions(abilities[0].steps, "tt.draw"):
        return prices.TRICK if abilities and FACTS[name].cost else prices.TRICK // 2
    waits = not knacks_of(name).isdisjoint(("cancels", "parries", "summons"))
    # A response is not likely to get a better moment, or any other.
    usual = prices.TRICK // (1 + (abilities[0].kind == "response"))
    return (prices.ANSWER if waits else usual) * min(4, view.aims.rounds) // 4


def card_worth(view: Viewpoint, name: str, seat: str) -> int:
    if (name, seat) not in view.memo:
        if FACTS[name].kind in ("ally", "attachment", "hero"):
            view.memo[name, seat] = in_play(view, name, seat)
        elif FACTS[name].kind == "side-quest":
            view.memo[name, seat] = worth_at(view.aims, name, 0) // 2
        else:
            view.memo[name, seat] = _keeping(view, name) if FACTS[name].kind == "event" else 0
    worth: int = view.memo[name, seat]
    return worth


def _pools(game: Saga, seat: str) -> Pools:
    pools: Pools = {}
    heroes = [it for it in held(game, seat, "hero") if it.uid != game.fellowship]
    stewards = [it.host for it in game.board.values() if "income" in knacks_of(it.name)]
    for hero in heroes:
        funds, income = pools.get(sphere := FACTS[hero.name].sphere, (0, 0))
        income += 1 + 2 * stewards.count(hero.uid) + max(0, bonus(game, hero, "income"))
        pools[sphere] = (funds + hero.resources, income)
    for sphere, icon in ICONS.items():
        # An icon that is only lent for now buys nothing in later rounds.
        if sphere not in pools and any(it.text_of for it in modifiers(game).get(icon, ())):
            # The pool is shared with the hero's own sphere, so counts for half.
            gifted = [it.resources // 2 for it in heroes if bonus(game, it, icon)]
            pools |= {sphere: (sum(gifted), len(gifted))} if gifted else {}
    return pools


def _in_time(view: Viewpoint, worth: int, short: int, income: int) -> int:
    """A card is worth less for each round until it can be paid for. None is played before one."""
    wait = max(100, 100 * short // income)
    return max(
        prices.DEAD_CARD,
        worth * max(12, prices.PROMISE - 18 * wait // (20 * view.aims.fighting_span + 10)) // 100,
    )


def _purchases(view: Viewpoint, seat: str, names: Sequence[str], pools: Pools) -> int:
    total, owed = 0, dict.fromkeys(pools, 0)
    funds, income = sum(it[0] for it in pools.values()), sum(it[1] for it in pools.values())
    cards = [(card_worth(view, it, seat), FACTS[it]) for it in names]
    cards.sort(key=lambda it: (it[1].sphere == "neutral", -it[0] // (it[1].cost + 1)))
    reserved, neutral, seen = False, 0, list[str]()
    for worth, printed in cards:
        sphere, copies = printed.sphere, seen.count(printed.id)
        seen.append(printed.id)
        if not (sphere in pools or (sphere in ("neutral", "fellowship") and pools)):
            total += prices.DEAD_CARD
        elif printed.kind == "event":
            total += worth * 3 // (3 + copies)
            if (
                worth > prices.TRICK
                and not reserved
                and pools.get(sphere, (0, 0))[0] >= printed.cost
            ):
                total, reserved = total + 60, True
        elif printed.unique and copies and "guest" not in knacks_of(printed.id):
            total += prices.DEAD_CARD
        elif sphere in pools:
            owed[sphere] += printed.cost
            total += _in_time(view, worth, owed[sphere] - pools[sphere][0], pools[sphere][1])
        else:
            neutral += printed.cost
            total += _in_time(view, worth, neutral + sum(owed.values()) // 2 - funds, income)
    spare = sum(2 * min(5, it[0]) + min(12, it[0]) for it in pools.values())
    return total + spare * prices.SPARE_RESOURCE * min(4, view.aims.rounds - 1) // 12 + funds


def _playable(game: Saga, names: Sequence[str]) -> list[str]:
    titles = {FACTS[it.name].title for it in game.board.values() if FACTS[it.name].unique}
    return [it for it in names if FACTS[it].title not in titles or "guest" in knacks_of(it)]


def worth_of(game: Saga, view: Viewpoint, seat: str, cards: Sequence[int]) -> int:
    """Of these cards as the seat's hand, with its resources."""
    names, pools = _playable(game, [game.names[it] for it in cards]), _pools(game, seat)
    key = (seat, *names, *pools.items())
    if key not in view.memo:
        view.memo[key] = _purchases(view, seat, names, pools)
    worth: int = view.memo[key]
    return worth + prices.DEAD_CARD * (len(cards) - len(names))


def _a_draw(view: Viewpoint, seat: str) -> int:
    """What a card from the deck adds to the hand, on average."""
    if ("draw", seat) not in view.memo:
        game = view.game
        names, pools = (
            _playable(game, [game.names[it] for it in game.hand(seat)]),
            _pools(game, seat),
        )
        deck = Counter(sorted(_playable(game, [game.names[it] for it in game.deck(seat)])))
        now = _purchases(view, seat, names, pools)
        gains = [(_purchases(view, seat, [*names, it], pools) - now) * n for it, n in deck.items()]
        view.memo["draw", seat] = max(
            2 * prices.DEAD_CARD, sum(gains) * 11 // max(1, 10 * len(game.deck(seat)))
        )
    worth: int = view.memo["draw", seat]
    return worth


def _partnered(game: Saga, view: Viewpoint, seat: str, cards: Sequence[int]) -> int:
    """A guest is worth keeping for an event that will bring it in for a moment."""
    if not any("guest" in knacks_of(game.names[it]) and game.printed(it).cost > 3 for it in cards):
        return 0
    events = [game.names[it] for it in view.game.hand(seat) if game.printed(it).kind == "event"]
    return (480 + 11 * view.aims.will) * min(2, sum("summons" in knacks_of(it) for it in events))


def _opening(game: Saga, view: Viewpoint) -> int:
    """The best card that passing leave, or a discount, has just brought within reach."""
    lent = game.discounts or any(it.stat in _TERMS for it in game.lasting)
    if not lent or game.phase != "planning" or view.seat not in game.order:
        return 0
    seat = view.seat
    held_before = [it for it in game.hand(seat) if it in view.game.hand(seat)]
    opened = [
        it for it in held_before if obstacle(view.game, seat, it) and not obstacle(game, seat, it)
    ]
    return max((card_worth(view, game.names[it], seat) // 3 for it in opened), default=0)


def holdings_of(game: Saga, view: Viewpoint) -> int:
    fellow = game.board.get(game.fellowship)
    total = prices.FELLOWSHIP[min(6, fellow.resources)] + fellow.resources if fellow else 0
    total = total * min(3, view.aims.rounds) // 3
    if fellow and fellow.resources and game.phase in ("resource", "planning"):
        # It answers We Hates Them.
        total += 130 * any(it.name == "smeagol" for it in game.board.values())
    returning = [it.card for it in game.delayed if is_returning(it) and it.card in game.board]
    for seat in game.order:
        hand = game.hand(seat)
        cards = [it for it in hand if it not in view.undrawn]
        tenths = sum(max(4, 10 - it) for it in range(len(hand) - len(cards)))
        worth = _a_draw(view, seat) * tenths // 10 if tenths else 0
        cards += [it for it in returning if game.owners[it] == seat]
        worth += worth_of(game, view, seat, cards) + _partnered(game, view, seat, cards)
        total += worth * view.aims.leaning.cards // 100 + view.aims.holding(len(hand))
    return total + _opening(game, view)


def cheapest(game: Saga, view: Viewpoint, seat: str, cards: Sequence[int]) -> int:
    """The one of these that the hand would miss least."""
    hand = game.hand(seat)
    return max(cards, key=lambda it: worth_of(game, view, seat, [o for o in hand if o != it]))
