"""Which event to play, and the worth of those that both sides have: recruits and tiles."""

from hornburg.games.war_of_the_ring.content.cards import CARDS
from hornburg.games.war_of_the_ring.content.dice import TILES
from hornburg.games.war_of_the_ring.content.figures import (
    GREY,
)
from hornburg.games.war_of_the_ring.content.nations import (
    FREE,
)
from hornburg.games.war_of_the_ring.opponent import free_events, shadow_events  # noqa: F401  They appraise.
from hornburg.games.war_of_the_ring.opponent.analysis import (
    NOTHING,
    Analysis,
    Verdict,
    judges,
)
from hornburg.games.war_of_the_ring.opponent.appraisals import (
    APPRAISALS,
    appraises,
)
from hornburg.games.war_of_the_ring.opponent.card_values import (
    RING_TENTHS,
    worth_in_a_siege,
    worth_of_keeping,
)
from hornburg.games.war_of_the_ring.opponent.mordor_track import race_in, worth_of_help
from hornburg.games.war_of_the_ring.opponent.mustering import (
    worth_of_levy,
)
from hornburg.games.war_of_the_ring.opponent.race import MOVING
from hornburg.games.war_of_the_ring.rules.answers import (
    ACard,
    Done,
)
from hornburg.games.war_of_the_ring.rules.decks.shadow_character import LURE
from hornburg.games.war_of_the_ring.rules.event_cards import (
    DRAWS_TOO,
    GRANTS,
    LEVIES,
    bar_to_event,
)
from hornburg.games.war_of_the_ring.rules.hands import hand_limit
from hornburg.games.war_of_the_ring.rules.hunt import BALROG, BREAKING

#: The worth of drawing a card.
A_CARD = 35
#: The most that an event is worth which could as well be played later, and those that could not.
_WAITING = 130
_FOR_THE_HUNT = (BALROG, "flocks-of-crebain", "worn-with-sorrow-and-toil")
_FLEETING = ("morgul-wound", LURE, BREAKING, "nazgul-strike", "nazgul-search", "cruel-weather")


def judge_event(analysis: Analysis, card: str) -> Verdict:
    return APPRAISALS[card](analysis, card)


@appraises(*GRANTS, *LEVIES)
def _levy(analysis: Analysis, card: str) -> Verdict:
    worth = worth_of_levy(analysis, card) + A_CARD * (card in DRAWS_TOO)
    return worth, f"{CARDS[card].title} raises troops where they are needed."


@appraises(*(it for it in TILES if it in CARDS))
def _tile(analysis: Analysis, card: str) -> Verdict:
    tile = TILES[card]
    if race := race_in(analysis):
        worth = race.worth(race.chance(race.climb, race.supposing(card)))
        # It counts only if it is in the pool before the next step.
        worth += 150 * (worth > 80 and race.climb.dice > 0)
        return worth, "Its tile could be the very next one drawn."
    value = tile.value if isinstance(tile.value, int) else 3
    swing = 21 - 10 * value if tile.side == FREE else 10 * value + 14
    worth = (
        swing
        * analysis.steps_in_mordor
        * (analysis.taint + 80)
        // (230 if analysis.style.reckons else 300)
    )
    return worth * (100 - 4 * analysis.steps_to_gate) // 100, "Its tile will tell in Mordor."


def _can_wait(analysis: Analysis, card: str, die: str) -> bool:
    """Whether an Event die of a later turn would play it as well as this better die does now."""
    far = analysis.style.reckons and analysis.steps_to_gate > 1
    return far and die in MOVING and card in RING_TENTHS and card not in _FLEETING


def judge_play(analysis: Analysis, card: str, die: str) -> Verdict:
    """The event's worth now, less a share of what the card would be worth kept."""
    game = analysis.game
    worth, why = analysis.once(judge_event, card)
    if analysis.side == FREE and (race := race_in(analysis)):
        paid = "" if game.asking[0] == "wotr.card.free" else die
        if (help_ := worth_of_help(race, card, paid)) is not None:
            return help_, why
    if worth <= 0:
        return worth - 30, why
    if analysis.ring_is_idle and (card in RING_TENTHS or card in _FOR_THE_HUNT):
        worth //= 4
    if _can_wait(analysis, card, die):
        worth = min(worth, _WAITING)
    drawn = (
        game.fellowship.guide == GREY
        if analysis.side == FREE
        else "palantir-of-orthanc" in game.table
    )
    worth += A_CARD * (drawn and die in ("event", "will"))
    room = hand_limit(analysis.seat) - len(analysis.hand)
    kept = worth_of_keeping(analysis, card) * min(room, 3) // 12 + worth_in_a_siege(analysis, card)
    return worth - kept, why


@judges("card.event", "card.free")
def _play(analysis: Analysis, answer: ACard | Done, die: str) -> Verdict:
    if answer[0] == "done":
        return -25, "None of these cards would do any good now."
    return judge_play(analysis, answer[1], die)


def best_event(analysis: Analysis, die: str) -> Verdict:
    playable = [
        it for it in analysis.hand if not bar_to_event(analysis.game, analysis.seat, it, die)
    ]
    return max((judge_play(analysis, it, die) for it in playable), default=(-100, NOTHING[1]))
