"""The worth of effects on hands, threat and the encounter deck."""

from collections import Counter

from hornburg.games.two_towers.content.cards import CARDS
from hornburg.games.two_towers.opponent import holdings, prices
from hornburg.games.two_towers.opponent.appraisal import appraise, appraises
from hornburg.games.two_towers.opponent.card_effects import danger, unknown_card
from hornburg.games.two_towers.opponent.mind import Mind
from hornburg.games.two_towers.rules.abilities import WHEN_REVEALED
from hornburg.games.two_towers.rules.amounts import Amount, work_out
from hornburg.games.two_towers.rules.cards.journey_to_the_cross_roads import COLUMN
from hornburg.games.two_towers.rules.groups import Cards, find, is_a
from hornburg.games.two_towers.rules.state import NONE, Card
from hornburg.games.two_towers.rules.timing import frame_of
from hornburg.games.two_towers.rules.values import (
    rule,
)
from hornburg.kernel import Step

# Players


@appraises("draw")
def _draw(mind: Mind, amount: Amount = 1) -> int:
    game = mind.game
    if rule(game, "cannot_draw", game.you):
        return 0
    return holdings.drawing(mind, game.you, work_out(game, amount))


@appraises("take_one")
def _take_one(mind: Mind, amount: Amount) -> int:
    return holdings.CARD


@appraises("find_attachment")
def _find_attachment(mind: Mind, number: int) -> int:
    deck = mind.game.deck(mind.game.you)
    gear = sum(mind.game.printed(it).kind == "attachment" for it in deck)
    return min(350, 300 * number * gear // max(1, len(deck)))


@appraises("gather")
def _gather(mind: Mind, number: int, phrase: str) -> int:
    return 50


@appraises("discard_at_random")
def _discard_at_random(mind: Mind, amount: int, *steps: Step) -> int:
    seat = mind.game.you
    amount = min(amount, len(mind.game.hand(seat)))
    return -amount * (holdings.any_card(mind, seat) + mind.aims.holding(seat))


@appraises("raise_threat")
def _raise_threat(mind: Mind, amount: Amount) -> int:
    return -mind.threat_cost(mind.game.you, work_out(mind.game, amount))


@appraises("raise_every_threat")
def _raise_every_threat(mind: Mind, amount: Amount) -> int:
    return -mind.all_threats_cost(work_out(mind.game, amount))


@appraises("reduce_threat", "pay_threat")
def _reduce_threat(mind: Mind, amount: Amount) -> int:
    game = mind.game
    if rule(game, "cannot_reduce_threat", game.you):
        return 0
    return -mind.threat_cost(game.you, -work_out(game, amount))


@appraises("lose", "eliminate")
def _lose(mind: Mind, reason: str) -> int:
    return -prices.LOSS


@appraises("pursue")
def _pursue(mind: Mind, amount: Amount) -> int:
    return -mind.aims.pursuit(work_out(mind.game, amount))


# The encounter deck


@appraises("reveal")
def _reveal(mind: Mind, amount: Amount = 1) -> int:
    return -unknown_card(mind) * work_out(mind.game, amount)


@appraises("gain_surge")
def _gain_surge(mind: Mind, cards: Cards) -> int:
    return -unknown_card(mind)


def _next_in_the_column(mind: Mind, engaged: bool) -> int:
    """It lies face down, but anyone can count which enemies are left."""
    game, total = mind.game, 0
    column = Counter(sorted(game.names[it] for it in game.piles.get(COLUMN, ())))
    for name, copies in column.items():
        card = Card(game.names.index(name), name)
        foes = [
            mind.foe(card, it)._replace(uid=NONE) for it in ([game.you] if engaged else game.order)
        ]
        worth = max(mind.battle(foes=[*mind.coming, it]) for it in foes)
        if not engaged:
            worth = max(worth, -mind.aims.escape())
        total += copies * worth
    # And the column no longer lowers the Threat of The Cross-roads by as much.
    return total // max(1, column.total()) - 150


@appraises("reveal_card")
def _reveal_card(mind: Mind, cards: Cards, engaged: bool = False, from_deck: bool = True) -> int:
    if not from_deck:
        return _next_in_the_column(mind, engaged)
    total = 0
    for card in find(mind.game, cards)[:1]:
        printed = CARDS[card.name]
        total -= mind.burden(card) if engaged else danger(mind, card)
        total -= mind.all_threats_cost(printed.doomed)
        total -= unknown_card(mind) * ("surge" in printed.keywords)
        if printed.kind != "treachery":
            steps = WHEN_REVEALED.get(card.name, ())
            total += appraise(mind, steps, frame_of(card.uid, mind.game.you))
    return total


@appraises("cancel")
def _cancel(mind: Mind, cards: Cards) -> int:
    game = mind.game
    found = [it for it in find(game, cards) if it.name in WHEN_REVEALED and it.uid != game.source]
    dens = len(find(game, "staging den-of-night")) * len(find(game, "shelob"))
    return sum(
        -appraise(mind, WHEN_REVEALED[it.name], frame_of(it.uid, game.frame[5])) - 330 * dens
        for it in found
    )


@appraises("cancel_card")
def _cancel_card(mind: Mind, cards: Cards) -> int:
    staying = [it for it in find(mind.game, cards) if not is_a(it, "treachery")]
    return _cancel(mind, cards) + sum(danger(mind, it) for it in staying)


@appraises("wizardry")
def _wizardry(mind: Mind, cards: str, alone: bool = False) -> int:
    return -90 * len(mind.game.order)


@appraises("make_active")
def _make_active(mind: Mind, cards: Cards) -> int:
    return -40 * sum(CARDS[it.name].quest_points for it in find(mind.game, cards))


@appraises("look")
def _look(mind: Mind, cards: Cards) -> int:
    useful = mind.window == "quest-begins" and not mind.top_card
    return (75 if len(mind.game.order) == 1 else 40) * useful


@appraises("to_bottom")
def _to_bottom(mind: Mind, cards: Cards) -> int:
    if not mind.top_card:
        return 0
    return sum(danger(mind, it) - unknown_card(mind) for it in find(mind.game, cards))


@appraises("end_quest_phase")
def _end_quest_phase(mind: Mind) -> int:
    # A round goes for nothing, though some cards stay unrevealed.
    spared = mind.yet_to_reveal * unknown_card(mind) // 2
    return spared - mind.questing(mind.margin) - mind.aims.pursuit(2)
