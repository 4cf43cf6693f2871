"""What each of the Shadow's events would be worth if it were played now."""

from hornburg.games.war_of_the_ring.content.dice import TILES
from hornburg.games.war_of_the_ring.content.figures import (
    ELITE,
    NAZGUL,
    REGULAR,
)
from hornburg.games.war_of_the_ring.content.nations import (
    FREE,
    NATIONS_OF,
    SHADOW,
)
from hornburg.games.war_of_the_ring.content.regions import GONDOR_COAST, REGIONS, STRONGHOLDS
from hornburg.games.war_of_the_ring.opponent.analysis import (
    NOTHING,
    Analysis,
    Verdict,
    judges,
    name_of,
)
from hornburg.games.war_of_the_ring.opponent.appraisals import (
    APPRAISALS,
    appraise,
    appraises,
    best_region,
    gollum_guides,
    judge_harrying,
)
from hornburg.games.war_of_the_ring.opponent.attacking import best_attack
from hornburg.games.war_of_the_ring.opponent.estimates import (
    duel,
    host_of,
    strength,
)
from hornburg.games.war_of_the_ring.opponent.hunting import worth_of_eye
from hornburg.games.war_of_the_ring.opponent.marching import best_moves, crew_of
from hornburg.games.war_of_the_ring.opponent.mordor_track import race_in
from hornburg.games.war_of_the_ring.opponent.mustering import (
    worth_of_slots,
    worth_of_upgrade,
)
from hornburg.games.war_of_the_ring.opponent.nazgul import best_flights
from hornburg.games.war_of_the_ring.opponent.outlook import TO_MORDOR
from hornburg.games.war_of_the_ring.opponent.race import MOVING
from hornburg.games.war_of_the_ring.opponent.warfare import outlasts, worth_of_attack
from hornburg.games.war_of_the_ring.rules.answers import (
    AnOption,
    ARegion,
    Done,
)
from hornburg.games.war_of_the_ring.rules.battle import ASSAULTS, CORSAIRS
from hornburg.games.war_of_the_ring.rules.characters import (
    FLY,
    closed_to_minions,
    travellers_at,
)
from hornburg.games.war_of_the_ring.rules.decks.shadow_character import LURE, SPELLS, sorcerers
from hornburg.games.war_of_the_ring.rules.decks.shadow_strategy import DUNLANDS, ELVEN_STRONGHOLDS
from hornburg.games.war_of_the_ring.rules.event_cards import (
    near_armies,
)
from hornburg.games.war_of_the_ring.rules.forces import tally
from hornburg.games.war_of_the_ring.rules.hunt import BALROG, BANE, BREAKING
from hornburg.games.war_of_the_ring.rules.movement import STEP, unmoved
from hornburg.games.war_of_the_ring.rules.recruiting import slots, upgrades
from hornburg.games.war_of_the_ring.rules.state import LOST_TO_THE_RING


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
    delay = 35 * (analysis.game.fellowship.hidden and not gollum_guides(analysis))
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
appraise("orc-patrol foul-thing-from-the-deep", _HURT, lambda analysis: _drawing(analysis, 100))
appraise(BANE, _HURT, lambda analysis: _drawing(analysis, 120))
appraise(
    "candles-of-corpses",
    _HURT,
    lambda analysis: _harm(analysis, 5 if gollum_guides(analysis) else 15),
)
appraise(
    "morgul-wound",
    _HURT,
    lambda analysis: _harm(analysis, 20 if analysis.game.fellowship.corruption < 4 else 10),
)
appraise(
    f"{LURE} {BREAKING}",
    _HURT,
    lambda analysis: _harm(analysis, 10 if gollum_guides(analysis) else 16),
)
appraise("cruel-weather", "It sets the Fellowship back a step.", _weather)
appraise(
    "worn-with-sorrow-and-toil",
    "Every Companion who falls will cost the enemy a card.",
    lambda analysis: _sized(analysis, 16) * len(analysis.game.fellowship.companions),
)
appraise(
    "flocks-of-crebain",
    "It will sharpen a Hunt.",
    lambda analysis: (
        _sized(analysis, 65 if analysis.style.reckons else 50) * (analysis.steps_to_gate > 1)
    ),
)
appraise(
    BALROG,
    "The Fellowship has yet to pass Moria.",
    lambda analysis: (
        _sized(analysis, 85)
        * (TO_MORDOR.get(analysis.game.fellowship.region, 0) >= TO_MORDOR["moria"])
    ),
)
appraise(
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
appraise(
    "palantir-of-orthanc", "It will draw you cards.", lambda analysis: 30 + analysis.ring_turns
)
appraise(
    "wormtongue",
    "It keeps Rohan asleep.",
    lambda analysis: 55 * ("rohan" not in analysis.game.active),
)
appraise(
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
appraise("denethors-folly", "It weakens the defence of Minas Tirith.", lambda analysis: 130)
appraise(
    "day-without-dawn",
    "It takes the enemy's best dice.",
    _darkness,
)
appraise(
    "threats-and-promises",
    "It keeps the passive nations from preparing.",
    lambda analysis: 10 * sum(it not in analysis.game.active for it in NATIONS_OF[FREE]),
)
appraise("stormcrow", "It sets a nation back and costs it a figure.", lambda analysis: 85)
appraise(
    "return-of-the-witch-king",
    "It raises an army in the North.",
    lambda analysis: (
        worth_of_slots(analysis, slots("angmar", "sauron", REGULAR, REGULAR, ELITE)) - 220
    ),
)
appraise(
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


@appraises("hill-trolls")
def _trolls(analysis: Analysis, card: str) -> Verdict:
    found = upgrades(analysis.game, analysis.seat, 2, "", "sauron")
    each = max((worth_of_upgrade(analysis, it[2], it[1]) for it in found), default=0)
    return each * min(
        2, analysis.game.reinforcements["sauron-elite"]
    ), "Elites keep an assault going."


@appraises("nazgul-search", "nazgul-strike")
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


@appraises(*ASSAULTS)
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


@appraises("ringwraiths-are-abroad", "black-captain-commands")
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
    crew = crew_of(analysis, unmoved(game, analysis.seat, "umbar"))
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


@appraises(CORSAIRS)
def _sail(analysis: Analysis, card: str) -> Verdict:
    if analysis.game.besieged(SHADOW, "umbar"):
        return NOTHING
    return best_region(analysis, _corsairs, GONDOR_COAST)


@judges("region.spells-from")
def _spells(analysis: Analysis, answer: ARegion) -> Verdict:
    return best_region(
        analysis, judge_harrying, near_armies(analysis.game, FREE, answer[1]), answer[1]
    )


APPRAISALS[SPELLS] = lambda analysis, card: best_region(analysis, _spells, sorcerers(analysis.game))
