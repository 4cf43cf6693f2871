"""What each event would be worth if it were played now."""

from collections.abc import Callable, Iterable
from typing import TypeAlias

from hornburg.games.war_of_the_ring.content.cards import CARDS
from hornburg.games.war_of_the_ring.content.dice import TILES
from hornburg.games.war_of_the_ring.content.figures import (
    ARAGORN,
    ELITE,
    GOLLUM,
    GREY,
    LEADER,
    NAZGUL,
    REGULAR,
    SARUMAN,
    STRIDER,
    WHITE,
)
from hornburg.games.war_of_the_ring.content.nations import (
    FREE,
    NATIONS_OF,
    SEAT_NATIONS,
    SHADOW,
)
from hornburg.games.war_of_the_ring.content.regions import GONDOR_COAST, REGIONS, STRONGHOLDS
from hornburg.games.war_of_the_ring.opponent.analysis import (
    LIFE,
    NOTHING,
    Analysis,
    Judge,
    Verdict,
    judges,
    name_of,
    people,
)
from hornburg.games.war_of_the_ring.opponent.attacking import best_attack
from hornburg.games.war_of_the_ring.opponent.card_values import (
    RING_TENTHS,
    worth_in_a_siege,
    worth_of_keeping,
)
from hornburg.games.war_of_the_ring.opponent.characters import (
    CALLS,
    best_errands,
    best_flights,
    best_parting,
    worth_of_call,
)
from hornburg.games.war_of_the_ring.opponent.estimates import (
    chance_of_ents,
    duel,
    host_of,
    strength,
)
from hornburg.games.war_of_the_ring.opponent.fellowship import (
    judge_hiding,
    judge_moving_on,
    worth_of_eye,
)
from hornburg.games.war_of_the_ring.opponent.marching import best_moves
from hornburg.games.war_of_the_ring.opponent.mordor_track import race_in, worth_of_help
from hornburg.games.war_of_the_ring.opponent.mustering import (
    judge_counsel,
    judge_step,
    worth_of_levy,
    worth_of_slots,
    worth_of_upgrade,
)
from hornburg.games.war_of_the_ring.opponent.outlook import TO_MORDOR
from hornburg.games.war_of_the_ring.opponent.race import MOVING
from hornburg.games.war_of_the_ring.opponent.warfare import outlasts, worth_of_attack
from hornburg.games.war_of_the_ring.rules.answers import (
    ACard,
    AnOption,
    ARegion,
    Done,
)
from hornburg.games.war_of_the_ring.rules.attacks import RELIEF
from hornburg.games.war_of_the_ring.rules.battle import ASSAULTS, CORSAIRS
from hornburg.games.war_of_the_ring.rules.board import WARDS
from hornburg.games.war_of_the_ring.rules.characters import (
    FLY,
    GWAIHIR,
    SWIFTER,
    WALK,
    closed_to_minions,
    entrances,
    travellers_at,
)
from hornburg.games.war_of_the_ring.rules.decks.free_character import DEAD_MEN, ENTS, eagles_prey
from hornburg.games.war_of_the_ring.rules.decks.free_strategy import RANGERS, SPIRIT, harried_by
from hornburg.games.war_of_the_ring.rules.decks.shadow_character import LURE, SPELLS, sorcerers
from hornburg.games.war_of_the_ring.rules.decks.shadow_strategy import DUNLANDS, ELVEN_STRONGHOLDS
from hornburg.games.war_of_the_ring.rules.event_cards import (
    DRAWS_TOO,
    GRANTS,
    LEVIES,
    bar_to_event,
    near_armies,
)
from hornburg.games.war_of_the_ring.rules.forces import minus, tally
from hornburg.games.war_of_the_ring.rules.hands import hand_limit
from hornburg.games.war_of_the_ring.rules.hunt import BALROG, BANE, BREAKING
from hornburg.games.war_of_the_ring.rules.movement import STEP, WOSES, unmoved
from hornburg.games.war_of_the_ring.rules.recruiting import UNIT, slots, upgrades
from hornburg.games.war_of_the_ring.rules.state import LOST_TO_THE_RING, MOST_DICE
from hornburg.kernel import Plain

Appraisal: TypeAlias = Callable[[Analysis, str], Verdict]

APPRAISALS: dict[str, Appraisal] = {}

#: The worth of drawing a card.
A_CARD = 35
#: The most that an event is worth which could as well be played later, and those that could not.
_WAITING = 130
_FOR_THE_HUNT = (BALROG, "flocks-of-crebain", "worn-with-sorrow-and-toil")
_FLEETING = ("morgul-wound", LURE, BREAKING, "nazgul-strike", "nazgul-search", "cruel-weather")


def _worth(cards: str, why: str, worth: Callable[[Analysis], int]) -> None:
    for card in cards.split():
        APPRAISALS[card] = lambda analysis, card: (worth(analysis), why)


def _appraises(*cards: str) -> Callable[[Appraisal], Appraisal]:
    def register(appraisal: Appraisal) -> Appraisal:
        APPRAISALS.update(dict.fromkeys(cards, appraisal))
        return appraisal

    return register


def judge_event(analysis: Analysis, card: str) -> Verdict:
    return APPRAISALS[card](analysis, card)


def _healing(analysis: Analysis, tenths: int) -> int:
    healed = min(tenths, 10 * analysis.game.fellowship.corruption)
    if analysis.style.reckons and analysis.steps_to_gate:
        # There will be more to heal later, so what would be wasted now counts against it.
        healed -= 2 * max(0, tenths * 3 // 2 - 10 * analysis.game.fellowship.corruption)
    return analysis.taint * max(0, healed) // 10


def _gollum(analysis: Analysis) -> bool:
    return analysis.game.fellowship.guide == GOLLUM


def _hits_on(analysis: Analysis, region: str, hundredths: int) -> int:
    """Hits outside a battle count for most on an army that is at a siege."""
    power = tally(analysis.foes(region)).strength
    each = LIFE[analysis.enemy] * (5 if region in analysis.game.sieges else 2) // 2
    return min(hundredths, 100 * power) * each // 100


@_appraises(*GRANTS, *LEVIES)
def _levy(analysis: Analysis, card: str) -> Verdict:
    worth = worth_of_levy(analysis, card) + A_CARD * (card in DRAWS_TOO)
    return worth, f"{CARDS[card].title} raises troops where they are needed."


@_appraises(*(it for it in TILES if it in CARDS))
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


# The Free Peoples

_SHIELD, _HEAL = "It will shield the Ring-bearers from the Hunt.", "It heals the Ring-bearers."
_worth("mithril-coat-and-sting", _SHIELD, lambda analysis: analysis.taint + 40)
_worth("axe-and-bow horn-of-gondor", _SHIELD, lambda analysis: analysis.taint + 5)
_worth("wizards-staff", _SHIELD, lambda analysis: analysis.taint + 30)
_worth(
    "athelas",
    _HEAL,
    lambda analysis: _healing(analysis, 20 if analysis.game.fellowship.guide == STRIDER else 10),
)
_worth("bilbos-song", _HEAL, lambda analysis: _healing(analysis, 20 if _gollum(analysis) else 9))
_worth(
    "mirror-of-galadriel",
    "It gives you a Will of the West to use.",
    lambda analysis: (
        _healing(analysis, 10 * (analysis.game.fellowship.region == "lorien"))
        + ("character" in analysis.game.dice[FREE] and "will" not in analysis.game.dice[FREE])
        * (
            analysis.extra_die // 2
            if entrances(analysis.game, WHITE) or entrances(analysis.game, ARAGORN)
            else 5
        )
    ),
)
_worth(
    "challenge-of-the-king",
    "It may take Eyes out of the Hunt for good.",
    lambda analysis: 12 * analysis.game.pool.count("eye"),
)
_worth(
    "last-battle",
    "The Fellowship can hurry without drawing the Hunt.",
    lambda analysis: 60 * analysis.game.fellowship.hidden,
)
_worth(
    "house-of-the-stewards grey-company", "It brings an Elite and two cards.", lambda analysis: 125
)


@_appraises("there-is-another-way")
def _another_way(analysis: Analysis, card: str) -> Verdict:
    worth = _healing(analysis, 9)
    if _gollum(analysis):
        step = (
            judge_moving_on(analysis) if analysis.game.fellowship.hidden else judge_hiding(analysis)
        )
        worth += max(0, step[0])
    return worth, _HEAL


@_appraises("i-will-go-alone", "there-and-back-again")
def _parting(analysis: Analysis, card: str) -> Verdict:
    worth, why = best_parting(analysis, card)
    return worth + _healing(analysis, 10 * (card == "i-will-go-alone")), why


@_appraises(GWAIHIR, SWIFTER)
def _swiftness(analysis: Analysis, card: str) -> Verdict:
    return max(best_parting(analysis, card), best_errands(analysis, card))


@_appraises(*CALLS)
def _call(analysis: Analysis, card: str) -> Verdict:
    game, (nation, places) = analysis.game, CALLS[card]
    worth, why = best_errands(analysis, WALK)
    there = any(tally(analysis.own(it)).companions and game.unconquered(it) for it in places)
    if there and game.steps[nation]:
        return worth + worth_of_call(analysis, nation), f"It brings {people(nation)} to war."
    return worth, why


@judges("region.eagles")
def _eagles(analysis: Analysis, answer: ARegion) -> Verdict:
    return 35 * analysis.foes(answer[1]).count(
        NAZGUL
    ), "The Eagles will strip that army of its Nazgûl."


@judges("region.harry", "region.spells")
def _harry(analysis: Analysis, answer: ARegion, source: str) -> Verdict:
    dice = {SPIRIT: 5, RANGERS: 3}.get(source) or min(MOST_DICE, tally(analysis.own(source)).nazgul)
    worth = _hits_on(analysis, answer[1], 33 * dice)
    return worth, f"It wears down the army in {name_of(answer[1])} at no cost."


@judges("region.spells-from")
def _spells(analysis: Analysis, answer: ARegion) -> Verdict:
    return _best(analysis, _harry, near_armies(analysis.game, FREE, answer[1]), answer[1])


def _best(analysis: Analysis, judge: Judge, regions: Iterable[str], *args: Plain) -> Verdict:
    return max((judge(analysis, ("region", it), *args) for it in regions), default=NOTHING)


APPRAISALS["eagles-are-coming"] = lambda analysis, card: _best(
    analysis, _eagles, eagles_prey(analysis.game)
)
APPRAISALS[SPELLS] = lambda analysis, card: _best(analysis, _spells, sorcerers(analysis.game))


@_appraises(SPIRIT, RANGERS)
def _raid(analysis: Analysis, card: str) -> Verdict:
    worth, why = _best(analysis, _harry, harried_by(analysis.game, card), card)
    if card == RANGERS and analysis.game.units(FREE, "osgiliath"):
        worth += worth_of_slots(analysis, slots("osgiliath", "gondor", UNIT, LEADER))
        why = "It strikes at the enemy and strengthens Osgiliath."
    return worth, why


@_appraises(*ENTS)
def _ents(analysis: Analysis, card: str) -> Verdict:
    power = tally(analysis.foes("orthanc")).strength
    blows = sum(it in ENTS for it in analysis.hand)
    chance = chance_of_ents(power, max(1, blows))
    worth = analysis.extra_die * chance // 100 * analysis.game.in_play(SARUMAN)
    return worth + _hits_on(
        analysis, "orthanc", 150
    ), "The Ents may throw down Orthanc, and Saruman."


@judges("region.dead-men")
def _dead_men(analysis: Analysis, answer: ARegion) -> Verdict:
    region = answer[1]
    worth = _hits_on(analysis, region, 350) + analysis.prize(region) + 60
    worth += analysis.reinforcing(region, ("gondor-regular",) * 3)
    if region == "pelargir" and ARAGORN not in analysis.game.entered:
        worth += analysis.extra_die // 2
    return worth, f"The Dead will clear {name_of(region)} and raise men there."


APPRAISALS[DEAD_MEN] = lambda analysis, card: _best(
    analysis, _dead_men, ("erech", "lamedon", "pelargir")
)


@_appraises("a-power-too-great", "power-of-tom-bombadil")
def _ward(analysis: Analysis, card: str) -> Verdict:
    danger = max(
        analysis.urgency(it) * REGIONS[it].points for it, by in WARDS.items() if by == card
    )
    step = judge_step(analysis, "elves" if card == "a-power-too-great" else "north")[0]
    return step + danger, "It bars the Shadow's way, and brings a nation nearer to war."


@_appraises("wisdom-of-elrond")
def _elrond(analysis: Analysis, card: str) -> Verdict:
    return max(judge_counsel(analysis, ("nation", it)) for it in SEAT_NATIONS[analysis.seat])


_worth(
    "red-arrow",
    "It rouses Rohan and strengthens Edoras.",
    lambda analysis: (
        judge_step(analysis, "rohan")[0]
        + worth_of_slots(analysis, slots("edoras", "rohan", UNIT, LEADER))
    ),
)
APPRAISALS[RELIEF] = lambda analysis, card: best_attack(analysis, card, "")
APPRAISALS[WOSES] = lambda analysis, card: best_moves(analysis, card, "", 1)
APPRAISALS["through-a-day-and-a-night"] = lambda analysis, card: best_moves(
    analysis, card, "companion", 1
)

# The Shadow


def _harm(analysis: Analysis, tenths: int) -> int:
    """Corruption counts for far more when it could be the last."""
    if race := race_in(analysis):
        return race.worth(race.corrupted(tenths))
    left = LOST_TO_THE_RING - analysis.game.fellowship.corruption
    return analysis.taint * tenths // 10 + 400 * (10 * left <= tenths + 5)


def _tile_damage(analysis: Analysis) -> int:
    """In tenths, from a draw on which only the Shadow's numbers count."""
    tiles = [TILES[it] for it in analysis.game.pool]
    harms = [it.value if isinstance(it.value, int) else 3 * (it.value == "die") for it in tiles]
    return 10 * sum(max(0, it) for it in harms) // max(1, len(tiles))


def _drawing(analysis: Analysis, share: int) -> int:
    if race := race_in(analysis):
        return race.worth(race.hunted()) * share // 100
    delay = 35 * (analysis.game.fellowship.hidden and not _gollum(analysis))
    return _harm(analysis, _tile_damage(analysis) * share // 100) + delay


def _sized(analysis: Analysis, worth: int) -> int:
    """A worth that grows with that of Corruption, for a level that reckons it."""
    return worth * analysis.taint // 170 if analysis.style.reckons else worth


def _darkness(analysis: Analysis) -> int:
    wills = analysis.game.dice[FREE].count("will")
    if race := race_in(analysis):
        fewer = race.climb._replace(dice=race.climb.dice - wills)
        return max(120 * wills, race.worth(race.chance(fewer)))
    return 170 * wills


def _weather(analysis: Analysis) -> int:
    """At the gate of Mordor it costs the Fellowship a turn, unless a die is left to move it."""
    game, fellowship = analysis.game, analysis.game.fellowship
    if fellowship.progress == TO_MORDOR[fellowship.region]:
        answered = any(it in MOVING for it in game.dice[FREE])
        later = sum(it in ("character", "event") for it in (*game.dice[SHADOW], game.die)) > 1
        return 20 if answered and later and analysis.style.waits else 600
    saved = analysis.style.waits and analysis.steps_to_gate < 4
    return analysis.style.step * (1 if saved else 3) // 4 * bool(analysis.steps_to_gate)


_HURT = "It brings the Ring-bearers nearer to Corruption."
_worth("orc-patrol foul-thing-from-the-deep", _HURT, lambda analysis: _drawing(analysis, 100))
_worth(BANE, _HURT, lambda analysis: _drawing(analysis, 120))
_worth(
    "candles-of-corpses", _HURT, lambda analysis: _harm(analysis, 5 if _gollum(analysis) else 15)
)
_worth(
    "morgul-wound",
    _HURT,
    lambda analysis: _harm(analysis, 20 if analysis.game.fellowship.corruption < 4 else 10),
)
_worth(
    f"{LURE} {BREAKING}", _HURT, lambda analysis: _harm(analysis, 10 if _gollum(analysis) else 16)
)
_worth("cruel-weather", "It sets the Fellowship back a step.", _weather)
_worth(
    "worn-with-sorrow-and-toil",
    "Every Companion who falls will cost the enemy a card.",
    lambda analysis: _sized(analysis, 16) * len(analysis.game.fellowship.companions),
)
_worth(
    "flocks-of-crebain",
    "It will sharpen a Hunt.",
    lambda analysis: (
        _sized(analysis, 65 if analysis.style.reckons else 50) * (analysis.steps_to_gate > 1)
    ),
)
_worth(
    BALROG,
    "The Fellowship has yet to pass Moria.",
    lambda analysis: (
        _sized(analysis, 85)
        * (TO_MORDOR.get(analysis.game.fellowship.region, 0) >= TO_MORDOR["moria"])
    ),
)
_worth(
    "lidless-eye",
    "Dice that have no better use can join the Hunt.",
    lambda analysis: (
        sum(it in ("event", "muster") for it in analysis.game.dice[SHADOW][:3])
        * (
            worth_of_eye(analysis, analysis.game.box[SHADOW])
            - (110 if analysis.style.reckons else 50)
        )
        * bool(analysis.game.dice[FREE])
    ),
)
_worth("palantir-of-orthanc", "It will draw you cards.", lambda analysis: 30 + analysis.ring_turns)
_worth(
    "wormtongue",
    "It keeps Rohan asleep.",
    lambda analysis: 55 * ("rohan" not in analysis.game.active),
)
_worth(
    "return-to-valinor",
    "It thins the Elven garrisons.",
    lambda analysis: (
        9
        * sum(
            analysis.game.units(FREE, it)
            for it in ELVEN_STRONGHOLDS
            if it not in analysis.game.sieges
        )
    ),
)
_worth("denethors-folly", "It weakens the defence of Minas Tirith.", lambda analysis: 130)
_worth(
    "day-without-dawn",
    "It takes the enemy's best dice.",
    _darkness,
)
_worth(
    "threats-and-promises",
    "It keeps the passive nations from preparing.",
    lambda analysis: 10 * sum(it not in analysis.game.active for it in NATIONS_OF[FREE]),
)
_worth("stormcrow", "It sets a nation back and costs it a figure.", lambda analysis: 85)
_worth(
    "return-of-the-witch-king",
    "It raises an army in the North.",
    lambda analysis: (
        worth_of_slots(analysis, slots("angmar", "sauron", REGULAR, REGULAR, ELITE)) - 220
    ),
)
_worth(
    "rage-of-the-dunlendings",
    "It raises and gathers the Dunlendings.",
    lambda analysis: (
        (
            worth_of_slots(analysis, slots("south-dunland", "isengard", REGULAR, REGULAR))
            + 12 * sum(analysis.game.units(SHADOW, it) for it in DUNLANDS)
        )
        * bool(analysis.game.reinforcements["isengard-regular"])
    ),
)


@_appraises("hill-trolls")
def _trolls(analysis: Analysis, card: str) -> Verdict:
    found = upgrades(analysis.game, analysis.seat, 2, "", "sauron")
    each = max((worth_of_upgrade(analysis, it[2], it[1]) for it in found), default=0)
    return each * min(
        2, analysis.game.reinforcements["sauron-elite"]
    ), "Elites keep an assault going."


@_appraises("nazgul-search", "nazgul-strike")
def _nazgul_hunt(analysis: Analysis, card: str) -> Verdict:
    game = analysis.game
    worth, why = best_flights(analysis, FLY)
    if closed_to_minions(game, game.fellowship.region) or not travellers_at(
        game, analysis.seat, FLY
    ):
        return worth, why
    if card == "nazgul-search":
        return (
            worth + analysis.style.step * 2 // 3,
            "The Nazgûl can find and reveal the Fellowship.",
        )
    return worth + analysis.taint * 2 // 3, "The Nazgûl can hunt the Fellowship where it stands."


@_appraises(*ASSAULTS)
def _assault(analysis: Analysis, card: str) -> Verdict:
    worth, why = best_attack(analysis, card, "witch-king" if card == "grond" else "isengard")
    if analysis.conquest and not outlasts(analysis):
        worth = min(worth, 125)
    # Its three rounds cannot be broken off, so a doubtful assault is better made with a die.
    return worth + 90 if worth > 125 else worth // 3, why


@judges("option.move-or-attack")
def _order(analysis: Analysis, answer: AnOption | Done, need: str, armies: int) -> Verdict:
    if answer[0] == "done":
        return NOTHING
    if answer[1] == "move":
        return best_moves(analysis, STEP, need, armies)
    return best_attack(analysis, "attack", need)


@judges("option.black-captain")
def _summon(analysis: Analysis, answer: AnOption) -> Verdict:
    if answer[1] == "fly":
        return best_flights(analysis, FLY)
    return 45 * min(2, analysis.game.reinforcements[NAZGUL]), "More Nazgûl give more re-rolls."


@_appraises("ringwraiths-are-abroad", "black-captain-commands")
def _ringwraiths(analysis: Analysis, card: str) -> Verdict:
    args = ("nazgul", 2) if card == "ringwraiths-are-abroad" else ("witch-king", 1)
    worth, why = max(_order(analysis, ("option", it), *args) for it in ("move", "attack"))
    flown, reason = best_flights(analysis, FLY)
    if worth <= 0:
        why = reason if flown > 0 else "The card moves Nazgûl, and then an army that has them."
    return max(0, worth) + max(20, flown), why


APPRAISALS["shadows-gather"] = lambda analysis, card: best_moves(analysis, card, "", 1)
APPRAISALS["shadow-lengthens"] = lambda analysis, card: best_moves(analysis, card, "", 2)
APPRAISALS["shadow-is-moving"] = lambda analysis, card: best_moves(analysis, STEP, "", 4)


@judges("region.valinor")
def _valinor(analysis: Analysis, answer: ARegion, *left: str) -> Verdict:
    worth = -tally(analysis.foes(answer[1])).elites
    return worth, "Leave the Elites until last, when no Regular may be left to replace them."


@judges("region.corsairs")
def _corsairs(analysis: Analysis, answer: ARegion) -> Verdict:
    game, region = analysis.game, answer[1]
    crew = minus(unmoved(game, analysis.seat, "umbar"), analysis.guards.get("umbar", ()))
    ours = host_of(game, crew)
    theirs = host_of(game, analysis.foes(region))
    needs = 6 if region in STRONGHOLDS else 5
    chance = duel(ours, theirs, 6, needs).chance if strength(ours) else 0
    worth = (analysis.prize(region) + 10 * strength(ours)) * (chance - 45) // 50
    if not (REGIONS[region].points and analysis.prize(region)):
        worth = -10
    if analysis.conquest and strength(ours) and analysis.prize(region):
        worth = worth_of_attack(analysis, analysis.conquest, "umbar", region, crew) * 2
        worth *= chance > 45
    return worth, f"The Corsairs can fall on {name_of(region)} before it is ready."


@_appraises(CORSAIRS)
def _sail(analysis: Analysis, card: str) -> Verdict:
    if analysis.game.besieged(SHADOW, "umbar"):
        return NOTHING
    return _best(analysis, _corsairs, GONDOR_COAST)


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
