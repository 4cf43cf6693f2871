"""What a card is worth in the hand, whether or not it can be played yet."""

from hornburg.games.war_of_the_ring.content.cards import CARDS
from hornburg.games.war_of_the_ring.content.figures import ARAGORN, SARUMAN, STRIDER
from hornburg.games.war_of_the_ring.content.nations import FREE, SEAT_NATIONS
from hornburg.games.war_of_the_ring.opponent.analysis import Analysis, Verdict, judges
from hornburg.games.war_of_the_ring.rules.answers import (
    YES,
    ACard,
    ADeck,
    AnOption,
    Done,
)
from hornburg.games.war_of_the_ring.rules.battle import CORSAIRS
from hornburg.games.war_of_the_ring.rules.decks.free_character import ENTS
from hornburg.games.war_of_the_ring.rules.event_cards import GRANTS
from hornburg.games.war_of_the_ring.rules.hands import LASTS_WHILE, hand_limit, open_decks
from hornburg.games.war_of_the_ring.rules.hunt import BALROG
from hornburg.games.war_of_the_ring.rules.recruiting import fillers
from hornburg.kernel import Plain

_USUAL = 70
_KEEP = {
    card: worth
    for worth, cards in {
        170: "phial-of-galadriel shelobs-lair on-on-they-went cruel-weather corsairs-of-umbar",
        140: """smeagol-helps-nice-master mithril-coat-and-sting ring-is-mine give-it-to-uss
            a-new-power-is-rising isildurs-bane there-is-another-way""",
        110: """elven-cloaks elven-rope athelas bilbos-song wizards-staff ents-treebeard ents-huorns
            ents-entmoot guards-of-the-citadel imrahil-of-dol-amroth celeborns-galadhrim
            thranduils-archers dain-ironfoots-guard cirdans-ships eomer riders-of-theoden
            a-power-too-great grond fighting-uruk-hai ringwraiths-are-abroad black-captain-commands
            shadow-is-moving horde-from-the-east many-kings morgul-wound candles-of-corpses
            orc-patrol foul-thing-from-the-deep half-orcs-and-goblin-men olog-hai""",
        30: """last-battle challenge-of-the-king house-of-the-stewards grey-company spirit-of-mordor
            power-of-tom-bombadil paths-of-the-woses through-a-day-and-a-night eagles-are-coming
            there-and-back-again book-of-mazarbul fear-fire-foes return-to-valinor stormcrow
            threats-and-promises return-of-the-witch-king wormtongue lidless-eye denethors-folly
            king-is-revealed flocks-of-crebain monsters-roused""",
    }.items()
    for card in cards.split()
}
#: In tenths of a point of Corruption: what each event does for the Ring or against it, on average.
RING_TENTHS = {
    card: tenths
    for tenths, cards in {
        11: """phial-of-galadriel mithril-coat-and-sting athelas bilbos-song there-is-another-way
            isildurs-bane shelobs-lair on-on-they-went ring-is-mine candles-of-corpses""",
        8: """smeagol-helps-nice-master elven-cloaks elven-rope give-it-to-uss orc-patrol
            foul-thing-from-the-deep morgul-wound cruel-weather""",
        5: """axe-and-bow horn-of-gondor wizards-staff lure-of-the-ring breaking-of-the-fellowship
            nazgul-strike nazgul-search""",
    }.items()
    for card in cards.split()
}
_A_STRATEGY_CARD = 70
#: The combat effects that are worth saving.
_IN_A_SIEGE = {
    "deadly-strife": 110,
    "desperate-battle": 65,
    "relentless-assault": 30,
    "onslaught": 25,
    "great-host": 25,
    "daylight": 30,
    "confusion": 35,
    "no-quarter": 25,
}
_OUTSIDE_MORDOR = ("cruel-weather", "nazgul-search", "nazgul-strike", "flocks-of-crebain", BALROG)
_NEEDS_COMPANION = ("axe-and-bow", "horn-of-gondor", "wizards-staff")
_NEEDS_SARUMAN = (*ENTS, "a-new-power-is-rising", "palantir-of-orthanc", "wormtongue")
_NEEDS_STRIDER = ("dead-men-of-dunharrow", "grey-company", "challenge-of-the-king", "last-battle")


def is_for_teammate(analysis: Analysis, card: str) -> bool:
    nations = CARDS[card].nations
    return bool(nations) and not any(it in SEAT_NATIONS[analysis.seat] for it in nations)


def worth_of_keeping(analysis: Analysis, card: str) -> int:
    game = analysis.game
    spent = (
        is_for_teammate(analysis, card)
        or (card in _OUTSIDE_MORDOR and not analysis.steps_to_gate)
        or (card in _NEEDS_COMPANION and not LASTS_WHILE[card](game))
        or (card in _NEEDS_SARUMAN and SARUMAN in game.gone)
        or (card in _NEEDS_STRIDER and STRIDER in game.gone and not game.in_play(ARAGORN))
        or (card in GRANTS and not any(fillers(game, it) for it in GRANTS[card]))
    )
    worth = _KEEP.get(card, _USUAL)
    if CARDS[card].type == "character" and worth > _USUAL:
        worth = worth * (300 if analysis.style.reckons else 100 + analysis.style.taint) // 200
    return 10 if spent else worth


def worth_to_the_plan(analysis: Analysis, card: str) -> int:
    """What is lost beyond `worth_of_keeping` if its event is never played."""
    if card == CORSAIRS and (conquest := analysis.conquest):
        return 3 * sum(it.share for it in conquest.tasks if it.target.port != it.target.region)
    if (
        not analysis.style.reckons
        or analysis.ring_is_idle
        or worth_of_keeping(analysis, card) <= 10
    ):
        return 0
    return analysis.taint * RING_TENTHS.get(card, 0) // 13


def worth_of_a_card(analysis: Analysis, deck: str) -> int:
    """Of the next one from that deck."""
    if not deck.endswith("character"):
        return _A_STRATEGY_CARD
    cards = analysis.game.decks[deck]
    tenths = 0 if analysis.ring_is_idle else sum(RING_TENTHS.get(it, 0) for it in cards)
    return 25 + analysis.taint * tenths // (13 * max(1, len(cards)))


def worth_of_drawing(analysis: Analysis) -> int:
    """A card that is all but useless takes up no room."""
    room = hand_limit(analysis.seat) - sum(
        worth_of_keeping(analysis, it) > 30 for it in analysis.hand
    )
    if analysis.style.reckons:
        decks = open_decks(analysis.game, analysis.seat)
        worth = max([0, *(worth_of_a_card(analysis, it) for it in decks)])
        return worth * (45, 60, 80, 95)[max(0, min(room, 3))] * analysis.style.drawing // 10_000
    return (12, 22, 35, 50)[min(room, 3)] * analysis.style.drawing // 100


def worth_in_a_siege(analysis: Analysis, card: str) -> int:
    """Of keeping its combat effect for one. Each better card in hand makes it less needed."""
    worth = _IN_A_SIEGE.get(CARDS[card].combat, 0)
    better = sum(_IN_A_SIEGE.get(CARDS[it].combat, 0) > worth for it in analysis.hand)
    return worth * analysis.style.combat_cards // (100 + 50 * better)


def edge_in_a_siege(analysis: Analysis) -> int:
    """The percentage that the cards in hand should add to its hits."""
    if analysis.side == FREE:
        return 0
    worths = sorted(_IN_A_SIEGE.get(CARDS[it].combat, 15) for it in analysis.hand)
    return analysis.style.edge * min(150, 20 + sum(worths[-3:]) * 2 // 3) // 100


@judges("card.discard", "card.toll")
def _discard(analysis: Analysis, answer: ACard | Done, *_: Plain) -> Verdict:
    if answer[0] == "done":
        return -1000, "You have no Army card to pay with."
    worth = worth_of_keeping(analysis, answer[1]) + worth_in_a_siege(analysis, answer[1])
    worth += worth_to_the_plan(analysis, answer[1])
    return -worth, "That card is the least likely to be of use."


@judges("card.swap")
def _swap(analysis: Analysis, answer: ACard | Done) -> Verdict:
    if answer[0] == "done":
        return (-1000 if analysis.game.offers else 0), "You can play all of your cards yourself."
    if is_for_teammate(analysis, answer[1]):
        return _KEEP.get(answer[1], _USUAL), "Only your teammate can play that event."
    return -worth_of_keeping(analysis, answer[1]), "You will miss that card least."


@judges("deck.draw", "deck.bonus")
def _deck(analysis: Analysis, answer: ADeck | Done, *_: Plain) -> Verdict:
    if answer[0] == "done":
        return -1000, "Your hand is full."
    held = sum(CARDS[it].deck == answer[1] for it in analysis.hand)
    for_the_ring = answer[1].endswith("character")
    worth = (analysis.taint if for_the_ring else 85) - 15 * held
    if analysis.style.reckons:
        worth = worth_of_a_card(analysis, answer[1]) - 5 * held
    if for_the_ring:
        return worth, "Character cards bear on the Ring's journey."
    return worth, "Strategy cards bear on the war."


@judges("option.mix")
def _mix(analysis: Analysis, answer: AnOption, region: str) -> Verdict:
    return int(answer == YES), "One army moves and fights for fewer dice than two."
