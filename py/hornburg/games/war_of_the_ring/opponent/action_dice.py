"""Which die to spend, and on what."""

from hornburg.games.war_of_the_ring.content.cards import CARDS
from hornburg.games.war_of_the_ring.content.figures import (
    FIGURES,
    GREY,
    MINIONS,
    REGULAR,
    SARUMAN,
    STRIDER,
    WHITE,
)
from hornburg.games.war_of_the_ring.content.nations import FREE, NATIONS_OF, SHADOW
from hornburg.games.war_of_the_ring.content.regions import ADJACENT, REGIONS
from hornburg.games.war_of_the_ring.opponent.analysis import Analysis, Verdict, judges
from hornburg.games.war_of_the_ring.opponent.attacking import best_attack, judge_attack
from hornburg.games.war_of_the_ring.opponent.card_values import worth_of_drawing
from hornburg.games.war_of_the_ring.opponent.characters import (
    best_errands,
    best_parting,
)
from hornburg.games.war_of_the_ring.opponent.danger import Danger
from hornburg.games.war_of_the_ring.opponent.event_cards import best_event
from hornburg.games.war_of_the_ring.opponent.fellowship import (
    judge_hiding,
    judge_moving_on,
    last_chance,
)
from hornburg.games.war_of_the_ring.opponent.hunting import worth_of_eye
from hornburg.games.war_of_the_ring.opponent.marching import best_moves
from hornburg.games.war_of_the_ring.opponent.mordor_track import judge_climb, judge_ring, race_in
from hornburg.games.war_of_the_ring.opponent.mustering import (
    best_muster,
    judge_step,
    worth_of_slots,
    worth_of_upgrade,
)
from hornburg.games.war_of_the_ring.opponent.nazgul import best_flights, flights
from hornburg.games.war_of_the_ring.rules.actions import open_actions
from hornburg.games.war_of_the_ring.rules.aids import goes_left
from hornburg.games.war_of_the_ring.rules.answers import (
    ADie,
    AnAction,
    ARing,
    Pass,
)
from hornburg.games.war_of_the_ring.rules.board import WARDS
from hornburg.games.war_of_the_ring.rules.characters import MINIONS_MOVE, WALK, entrances
from hornburg.games.war_of_the_ring.rules.fellowship import in_mordor
from hornburg.games.war_of_the_ring.rules.forces import tally
from hornburg.games.war_of_the_ring.rules.movement import STEP
from hornburg.games.war_of_the_ring.rules.politics import diplomacy_options
from hornburg.games.war_of_the_ring.rules.recruiting import SETTLEMENTS_OF
from hornburg.games.war_of_the_ring.rules.state import POINTS_TO_WIN
from hornburg.kernel.chance import blend

#: What is given up by spending a die that could have done other things.
_VERSATILITY = {
    FREE: {"will": 55, "character": 30, "army-muster": 10},
    SHADOW: {"army-muster": 25, "army": 10, "character": 5},
}
#: The faces that can move an army, and the most that one is worth keeping to answer a raid.
_ORDERS, _RESERVE = ("army", "army-muster", "character", "will"), 200


def _ward_worth(analysis: Analysis, card: str) -> Verdict:
    game = analysis.game
    if not any(CARDS[it].type == "army" for it in analysis.hand):
        return -100, "You have no Army card to pay with."
    closed = [it for it, by in WARDS.items() if by == card and REGIONS[it].points]
    power = max(
        tally(analysis.own(near)).strength * REGIONS[it].points
        for it in closed
        for near in (it, *ADJACENT[it])
    )
    idle = not analysis.plan.objectives and game.points(SHADOW) < POINTS_TO_WIN[SHADOW]
    return 10 * power - 50 + 150 * idle, "It stands between your army and its prize."


def _riddance(analysis: Analysis, card: str, die: str) -> Verdict:
    if card == "palantir-of-orthanc":
        return analysis.ring_turns - 150 * (die != "will"), "It is feeding the Shadow cards."
    if card == "denethors-folly":
        return 12 * len(analysis.hand), "Minas Tirith needs its combat cards."
    return _ward_worth(analysis, card)


def _voice(analysis: Analysis, name: str) -> Verdict:
    if name == "voice-recruit":
        wanted = [(it, "isengard", REGULAR) for it in SETTLEMENTS_OF["isengard"]]
        return worth_of_slots(analysis, wanted), "Saruman raises three Regulars for one die."
    count = min(
        2,
        analysis.own("orthanc").count("isengard-regular"),
        analysis.game.reinforcements["isengard-elite"],
    )
    worth = worth_of_upgrade(analysis, "orthanc", "isengard-regular", count) + 8 * count
    return worth, "Isengard's Elites are Leaders too, and keep an assault going."


def _will_to_spare(analysis: Analysis, die: str) -> bool:
    """Whether Strider, once he has arrived, could be crowned in this same turn."""
    game = analysis.game
    wills = game.dice[FREE].count("will") - (die == "will" and not game.die)
    return wills > 0 and bool(game.where(STRIDER))


def _scaled(verdict: Verdict, percent: int) -> Verdict:
    return verdict[0] * percent // 100, verdict[1]


def _assault_to_come(analysis: Analysis) -> int:
    """The worth of an assault that another die can make once Nazgûl have flown to it."""
    game = analysis.game
    orders = sum(
        it in ("character", "army", "army-muster") for it in (*game.dice[SHADOW], game.die)
    )
    if orders < 2 or not analysis.style.waits:
        return 0
    landings = [it[3] for it in analysis.once(flights, MINIONS_MOVE)]
    led = [it for it in game.sieges if game.besieging(SHADOW, it) and landings.count(it) > 1]
    return max([0, *(analysis.once(judge_attack, it, it, 0)[0] for it in led)])


def _holds_back_a_minion(analysis: Analysis) -> bool:
    """The first Minion lets Gandalf return, so he waits until the enemy's Will has been spent."""
    game = analysis.game
    if analysis.side == FREE or not analysis.style.waits or "will" not in game.dice[FREE]:
        return False
    awaited = GREY not in game.fellowship.companions and not any(
        it in game.entered for it in MINIONS
    )
    return awaited and len(game.dice[SHADOW]) + bool(game.die) > goes_left(game, FREE)


def _judge(analysis: Analysis, name: str, detail: str, die: str) -> Verdict:
    need = "leader" if die == "character" else ""
    if name in ("move-fellowship", "hide") and (race := race_in(analysis)):
        return judge_climb(race, die)
    match name:
        case "move-fellowship":
            return analysis.once(judge_moving_on)
        case "hide":
            return judge_hiding(analysis)
        case "move":
            return analysis.once(best_moves, STEP, need, 1 if need else 2)
        case "attack":
            return analysis.once(best_attack, "attack", need)
        case "recruit":
            return _scaled(best_muster(analysis), analysis.style.recruits)
        case "diplomacy":
            nations = diplomacy_options(analysis.game, analysis.seat)
            return _scaled(
                max(judge_step(analysis, it[1]) for it in nations), analysis.style.politics
            )
        case "rouse":
            return judge_step(analysis, FIGURES[detail].nation)
        case "separate":
            return best_parting(analysis, "")
        case "move-companions":
            worth, why = best_errands(analysis, WALK)
            return worth + 100 * (worth > 100 and _will_to_spare(analysis, die)), why
        case "move-minions":
            worth, why = best_flights(analysis, MINIONS_MOVE)
            return worth + _assault_to_come(analysis), why
        case "enter" if _holds_back_a_minion(analysis):
            return -1, "A Minion now would let Gandalf return with the enemy's Will of the West."
        case "enter":
            last = min(analysis.ring_turns, analysis.war_turns) <= 6
            return (
                60 if last else 80 + analysis.extra_die
            ), f"{FIGURES[detail].name} brings an extra die every turn."
        case "voice-recruit" | "voice-upgrade":
            return _scaled(_voice(analysis, name), analysis.style.recruits)
        case "play":
            worth, why = best_event(analysis, die)
            return worth + min(worth, 200) * (analysis.style.events - 100) // 100, why
        case "draw":
            return worth_of_drawing(analysis), "A new card is the best that this die can get."
        case "dismiss":
            return _riddance(analysis, detail, die)
    return 0, "This die can do nothing useful."


@judges("action.die")
def judge_action(analysis: Analysis, answer: AnAction, die: str) -> Verdict:
    name = answer[1]
    worth, why = _judge(analysis, name, answer[-1], die)
    if analysis.style.habits and worth > 0:
        worth += blend(analysis.seed, sum(name.encode())) % analysis.style.habits
    return worth, why


def _best_use(analysis: Analysis, die: str) -> Verdict:
    return max(
        judge_action(analysis, it, die) for it in open_actions(analysis.game, analysis.seat, die)
    )


def _judge_die(analysis: Analysis, face: str) -> Verdict:
    worth, why = analysis.once(_best_use, face)
    return worth - _worth_kept(analysis, face), why


def _worth_in_reserve(analysis: Analysis, danger: Danger, face: str) -> int:
    """A raider passes until the Shadow has spent the dice that could answer him."""
    ours, theirs = analysis.game.dice[SHADOW], analysis.game.dice[FREE]
    blows = sum(it in _ORDERS for it in theirs)
    worth = min(_RESERVE, analysis.feared(danger.total) // 6) * min(2, blows) // 2
    if face in _ORDERS:
        return worth * (sum(it in _ORDERS for it in ours) <= blows)
    return worth * 2 // 3 * (face == "muster" and sum("muster" in it for it in ours) == 1)


def _worth_kept(analysis: Analysis, face: str) -> int:
    """Of a die that is left for later in the turn."""
    game, worth = analysis.game, _VERSATILITY[analysis.side].get(face, 0)
    if "muster" in face and _holds_back_a_minion(analysis) and entrances(game, SARUMAN):
        return worth + 500 * (sum("muster" in it for it in game.dice[SHADOW]) == 1)
    if analysis.danger:
        return worth + _worth_in_reserve(analysis, analysis.danger, face)
    if face != "will" or not analysis.style.waits:
        return worth
    if game.dice[FREE].count("will") > 1:
        # The Day Without Dawn would take them all.
        feared = all(game.at_war(it) for it in NATIONS_OF[SHADOW])
        return 25 if feared and "day-without-dawn" not in game.played else worth
    # Gandalf can return as soon as the Shadow brings in a Minion.
    awaited = GREY in game.gone and WHITE not in game.entered and not entrances(game, WHITE)
    musters = sum("muster" in it for it in game.dice[SHADOW])
    return worth + 300 * (awaited and musters > game.steps["isengard"])


def _ring_faces(analysis: Analysis) -> list[str]:
    """Only a face that it lacks, and only late in the turn, when the need is known."""
    dice = analysis.game.dice[analysis.side]
    if analysis.side == FREE:
        return [] if "character" in dice or "will" in dice else ["character"]
    late = len(dice) <= 3 and "army-muster" not in dice
    hunting = race_in(analysis) and not {"character", "event"} & {*dice}
    return ["army-muster"] * late + ["event"] * bool(hunting)


def _judge_ring(analysis: Analysis, face: str) -> Verdict:
    game = analysis.game
    if analysis.side == FREE and (race := race_in(analysis)):
        worth, why = judge_ring(race)
        return worth - min(9, analysis.once(_best_use, face)[0] // 40), why
    turns = min(analysis.ring_turns, analysis.war_turns + 10)
    price = analysis.style.ring_price * min(150, 40 + 3 * turns // game.rings[analysis.side]) // 100
    if analysis.side == SHADOW:
        price //= 2
    elif not in_mordor(game) and not last_chance(analysis):
        # Mordor seldom has a use for all three.
        spare = analysis.style.reckons and game.rings[FREE] == 3 and not analysis.at_leisure
        price = price * (analysis.style.spare_ring if spare else 100) // 100
        if analysis.style.reckons:
            # A Ring is no use to a Fellowship that will not be given the time to spend it.
            price = price * min(100, 110 - analysis.lateness) // 100
        else:
            price += 40 * game.box[FREE]
    if analysis.side == SHADOW and analysis.style.reckons and game.dice[FREE]:
        gain = worth_of_eye(analysis, game.box[SHADOW]) - analysis.once(_best_use, face)[0] - price
        if gain > 40:
            return 2000 + gain, "It is worth an Elven Ring to have one more die in the Hunt Box."
    for new in _ring_faces(analysis):
        worth, why = analysis.once(_best_use, new)
        gain = worth - analysis.once(_best_use, face)[0] - price
        if gain > 0:
            return 2000 + gain, f"It is worth an Elven Ring: {why[0].lower()}{why[1:]}"
    return -1000, "The Ring is better kept."


@judges("die.spend")
def _die(analysis: Analysis, answer: ADie | ARing | Pass) -> Verdict:
    if answer[0] == "die":
        return _judge_die(analysis, answer[1])
    if answer[0] == "ring":
        return _judge_ring(analysis, answer[1])
    return (95 if analysis.style.waits else 5), "Nothing is urgent, so let the enemy show his hand."


@judges("die.ring")
def _new_face(analysis: Analysis, answer: ADie, face: str) -> Verdict:
    if answer[1] == "eye":
        return worth_of_eye(analysis, analysis.game.box[SHADOW]), "The Hunt needs it most."
    if analysis.side == FREE and race_in(analysis):
        return int(answer[1] == "character"), "A Character die moves or hides the Fellowship."
    return _best_use(analysis, answer[1])
