"""The Ring's journey, from the Free Peoples' side."""

from hornburg.games.war_of_the_ring.content.dice import TILES
from hornburg.games.war_of_the_ring.content.figures import BOROMIR, FIGURES, GREY, STRIDER
from hornburg.games.war_of_the_ring.content.nations import FREE, SHADOW
from hornburg.games.war_of_the_ring.content.regions import MORDOR_GATES, REGIONS
from hornburg.games.war_of_the_ring.opponent.analysis import (
    Analysis,
    Verdict,
    judges,
    name_of,
)
from hornburg.games.war_of_the_ring.opponent.characters import worth_in_fellowship
from hornburg.games.war_of_the_ring.opponent.mordor_track import (
    chance_after,
    is_worth_redrawing,
    race_in,
)
from hornburg.games.war_of_the_ring.opponent.mustering import worth_of_waking
from hornburg.games.war_of_the_ring.opponent.outlook import BEFORE_DOL_GULDUR, TO_MORDOR
from hornburg.games.war_of_the_ring.opponent.race import MOVING
from hornburg.games.war_of_the_ring.rules.actions import has_ring
from hornburg.games.war_of_the_ring.rules.answers import (
    YES,
    ACard,
    AFigure,
    AnAction,
    AnOption,
    Answer,
    ARoute,
    Done,
)
from hornburg.games.war_of_the_ring.rules.board import distances
from hornburg.games.war_of_the_ring.rules.fellowship import in_mordor, possible_guides
from hornburg.games.war_of_the_ring.rules.forces import tally
from hornburg.games.war_of_the_ring.rules.hunt import (
    BANE,
    open_hunt,
    route_answers,
    tile_reveals,
)
from hornburg.games.war_of_the_ring.rules.odds import hunt_odds
from hornburg.games.war_of_the_ring.rules.politics import is_haven
from hornburg.games.war_of_the_ring.rules.routes import costs_a_tile
from hornburg.games.war_of_the_ring.rules.state import (
    CRACK_OF_DOOM,
    HOME,
    LAST_PROGRESS,
    LOST_TO_THE_RING,
    War,
)

_DOOM = 9000
_USUAL_EYES = 3
#: In ten-thousandths: what each percent of lateness adds to the Hunt's chance on an average step.
_HURRIED = 30


def haste(analysis: Analysis) -> int:
    """By how many tenths of a turn the Ring is losing its race with the war."""
    return max(-30, min(40, analysis.ring_turns - analysis.war_turns))


def tempo(analysis: Analysis) -> int:
    """The worth of one step of the journey."""
    style = analysis.style
    if style.reckons and analysis.side == FREE and not analysis.at_leisure:
        return style.step * max(30, 100 + (analysis.lateness - 35) * style.haste // 100) // 100
    return style.step * (50 if analysis.at_leisure else 100 + haste(analysis)) // 100


def cost_of_hiding(analysis: Analysis) -> int:
    """The worth of the die that it takes to hide again."""
    share = 30 if analysis.game.fellowship.guide == STRIDER else 60
    return analysis.style.step * share * analysis.style.hiding // 10_000


def last_chance(analysis: Analysis) -> bool:
    return analysis.war_turns <= 8


def _cushion(game: War) -> int:
    """The damage that the Fellowship could take from one tile and live."""
    fellowship = game.fellowship
    shield = FIGURES[fellowship.guide].level or int(fellowship.hidden)
    cards = any(it in game.table for it in ("axe-and-bow", "horn-of-gondor"))
    return LOST_TO_THE_RING - 1 - fellowship.corruption + shield + cards


def _deadly(game: War, eye: int) -> int:
    """The percentage of the tiles that would end the quest."""
    values = [TILES[it].value for it in game.pool]
    damages = [it if isinstance(it, int) else eye if it == "eye" else 4 for it in values]
    return 100 * sum(it > _cushion(game) for it in damages) // max(1, len(damages))


def _worth_of_arriving(analysis: Analysis) -> int:
    """Mordor is entered only between turns, so to fall one step short costs a whole turn."""
    game = analysis.game
    dice = (*game.dice[FREE], game.die) if game.die else game.dice[FREE]
    moves = sum(it in MOVING for it in dice)
    if not analysis.style.reckons or analysis.at_leisure:
        return 70 * (analysis.steps_to_gate <= moves)
    moves += has_ring(game, FREE) and len(dice) > moves
    return (
        tempo(analysis) * 2 // 3 * (analysis.steps_to_gate + (not game.fellowship.hidden) <= moves)
    )


def judge_moving_on(analysis: Analysis) -> Verdict:
    game, fellowship = analysis.game, analysis.game.fellowship
    worth = tempo(analysis)
    fewer_eyes = 0
    if analysis.style.reckons and not in_mordor(game):
        # The Shadow cannot keep a full Hunt Box every turn without giving up the war.
        fewer_eyes = max(0, game.box[SHADOW] - _USUAL_EYES)
    now, rested = hunt_odds(game), hunt_odds(game, -game.box[FREE], -fewer_eyes)
    risk = analysis.taint * (now.damage - rested.damage) // 100
    risk += cost_of_hiding(analysis) * (now.revealed - rested.revealed) // 1000
    if analysis.style.reckons:
        # A step that is put off must still be made, and in more haste the later it gets.
        later = rested.found + min(250, analysis.lateness * _HURRIED // 10)
        risk = analysis.hunt * (now.found - later) // 1000
    if in_mordor(game):
        if last_chance(analysis) or not game.box[FREE]:
            return (
                worth + 250,
                "In Mordor the Ring-bearers must press on, or the Ring gains on them.",
            )
        eye = sum(game.box.values())
        if analysis.steps_in_mordor == 1 and _deadly(game, eye) <= _deadly(game, 2):
            return worth + 400, "One more step reaches the Crack of Doom."
        risk += analysis.taint * max(0, eye - 3) // 4 + 12 * (_deadly(game, eye) - _deadly(game, 2))
        if analysis.at_leisure and analysis.margin < 60:
            risk += 200
        elif analysis.margin < 10:
            risk += 4 * max(0, -haste(analysis))
        return (
            worth + 30 - risk * analysis.style.wary // 100,
            "Every step up the mountain is worth its risk.",
        )
    if not analysis.steps_to_gate:
        return -50, "The Fellowship has already gone far enough to enter Mordor."
    if (
        analysis.at_leisure
        and analysis.steps_to_gate == 1
        and analysis.margin < 0
        and analysis.plan.objectives
    ):
        return -10, "The Ring-bearers would not survive Mordor, and the war can be won instead."
    worth += _worth_of_arriving(analysis)
    resting = not fellowship.progress and is_haven(game, fellowship.region)
    if resting and fellowship.corruption > 1 and analysis.margin < -10 and haste(analysis) < 0:
        risk += 170
    if analysis.at_leisure:
        # With time to spare, it waits for a thin Hunt Box and heals in full.
        risk += max(0, now.found - 430) + 300 * bool(resting and fellowship.corruption)
    why = f"The Ring must keep moving, and the Hunt's chance is {(now.found + 5) // 10}%."
    return worth - risk * analysis.style.wary // 100, why


def judge_hiding(analysis: Analysis) -> Verdict:
    idle = in_mordor(analysis.game) and not analysis.game.fellowship.tried
    worth = tempo(analysis) + 20 + analysis.taint * idle + 50 * analysis.style.reckons
    return worth, "The Fellowship cannot move again until it hides."


def _ground(analysis: Analysis) -> int:
    """The worth of a step that is had without a move, and so without a Hunt."""
    return tempo(analysis) + analysis.taint * 3 // 4 * analysis.style.reckons


def _tile_cost(analysis: Analysis) -> int:
    return analysis.taint * 5 // 4


def worth_of_place(analysis: Analysis, region: str) -> int:
    """Of the Ring-bearers' figure standing there, with its progress spent."""
    game, count = analysis.game, tally(analysis.game.force(SHADOW, region))
    worth = -TO_MORDOR[region] * _ground(analysis)
    if not TO_MORDOR[region]:
        return worth
    watched = (count.units > 0) + (count.nazgul > 0) + 4 * costs_a_tile(game, region)
    before_moria = TO_MORDOR[region] == distances("moria")[region] + TO_MORDOR["moria"]
    if before_moria and costs_a_tile(game, "moria") and region != "moria":
        watched += 3
    if analysis.style.reckons and region in BEFORE_DOL_GULDUR:
        watched += 3 * costs_a_tile(game, "dol-guldur")
    return worth - watched * analysis.taint // 4 + 15 * (HOME.get(region) == FREE)


@judges("route.reveal")
def _where_revealed(analysis: Analysis, answer: ARoute) -> Verdict:
    worth = worth_of_place(analysis, answer[1]) - _tile_cost(analysis) * len(answer[2:])
    return worth, f"{name_of(answer[1])} is the best ground gained for the tiles that it costs."


@judges("route.declare")
def _where_declared(analysis: Analysis, answer: ARoute) -> Verdict:
    game, region = analysis.game, answer[1]
    worth = worth_of_place(analysis, region) - _tile_cost(analysis) * len(answer[2:]) * 2 // 3
    if region in MORDOR_GATES:
        return worth + 500, "From there the Fellowship can enter Mordor."
    if not is_haven(game, region):
        return worth, "Declaring there leaves the dangers behind it without costing a tile."
    corruption = game.fellowship.corruption
    worth += analysis.taint * min(
        corruption, 9 if analysis.at_leisure else 2 if analysis.margin < 0 else 1
    )
    worth += worth_of_waking(analysis, REGIONS[region].nation)
    worth += 40 * sum(it in game.table for it in ("worn-with-sorrow-and-toil", "flocks-of-crebain"))
    return worth, f"The Ring-bearers can rest in {name_of(region)}."


def _judge_declaring(analysis: Analysis) -> Verdict:
    game, fellowship = analysis.game, analysis.game.fellowship
    worth, why = max(_where_declared(analysis, it) for it in route_answers(game, False))
    hidden = worth_of_place(analysis, fellowship.region) + fellowship.progress * _ground(analysis)
    if fellowship.progress > TO_MORDOR[fellowship.region] or fellowship.progress == LAST_PROGRESS:
        return 500, why
    return worth - hidden - 10, why


@judges("action.fellowship")
def _phase(analysis: Analysis, answer: AnAction | Done, declared: bool) -> Verdict:
    game = analysis.game
    if answer[0] == "done":
        return 0, "The Fellowship gains nothing by showing itself now."
    if answer[1] == "mordor":
        return 1000, "The road to Mount Doom is open."
    if answer[1] == "declare":
        return _judge_declaring(analysis)
    worth, why = max(_guide(analysis, ("figure", it)) for it in possible_guides(game))
    return (1 if worth > _guide(analysis, ("figure", game.fellowship.guide))[0] else -1), why


@judges("figure.guide")
def _guide(analysis: Analysis, answer: AFigure) -> Verdict:
    game, hero = analysis.game, answer[1]
    if hero == STRIDER:
        return (5 if game.fellowship.hidden else 15), "With Strider as Guide, any die can hide."
    if hero == GREY:
        return 10, "If Gandalf falls as Guide, he can return as the White."
    needed = "horn-of-gondor" if hero == BOROMIR else "axe-and-bow"
    return -(needed in game.table or needed in analysis.hand), "The Guide is the first to fall."


def _cost_of_corruption(analysis: Analysis, damage: int) -> int:
    total = analysis.game.fellowship.corruption + damage
    if total >= LOST_TO_THE_RING:
        return _DOOM
    return analysis.taint * max(0, damage) * (100 + 8 * max(0, total - 5)) // 100


def _cost_of_losing(analysis: Analysis, hero: str, damage: int) -> int:
    worth = worth_in_fellowship(analysis, hero) + (0 if analysis.style.wary else 150)
    return worth + _cost_of_corruption(analysis, damage - FIGURES[hero].level)


@judges("option.damage")
def _damage(analysis: Analysis, answer: ACard | AnOption) -> Verdict:
    worth, why = _damage_by_rule(analysis, answer)
    if race := race_in(analysis):
        free = answer[0] == "card" or answer[1] == "hobbit"
        worth += int(10_000_000 * (1 if free else chance_after(race, answer[1])))
    return worth, why


def _damage_by_rule(analysis: Analysis, answer: ACard | AnOption) -> Verdict:
    game, fellowship = analysis.game, analysis.game.fellowship
    damage, how = open_hunt(game).damage, answer[1]
    if answer[0] == "card":
        return _DOOM, "The card lowers the damage at no other cost."
    if how == "hobbit":
        worth = _DOOM // 2 if analysis.style.wary else 0
        return worth - 1500, "The Hobbit draws off the Hunt and lives."
    if how == "gollum":
        last = fellowship.mordor == CRACK_OF_DOOM - 1 and not TILES[open_hunt(game).tile].stop
        delay = (
            0
            if last
            else cost_of_hiding(analysis) + 3 * haste(analysis) + 200 * last_chance(analysis)
        )
        return -_cost_of_corruption(analysis, damage - 1) - delay, "Corruption is dearer than time."
    if how == "guide":
        cost = _cost_of_losing(analysis, fellowship.guide, damage)
        return -cost, f"{FIGURES[fellowship.guide].name} can take the blow for the Ring-bearers."
    if how == "random":
        costs = [_cost_of_losing(analysis, it, damage) for it in fellowship.companions]
        return -sum(costs) // len(costs), "A lesser Companion may take the blow, sparing the Guide."
    return -_cost_of_corruption(
        analysis, damage
    ), "The Companions are better kept for heavier blows."


@judges("option.gollum")
def _reveal_unhurt(analysis: Analysis, answer: AnOption) -> Verdict:
    if answer == YES:
        return -cost_of_hiding(analysis), "It would take a die to hide again."
    return 0, "A hidden Fellowship can move on at once."


@judges("option.lure")
def _lure(analysis: Analysis, answer: AnOption, hero: str) -> Verdict:
    if answer[1] == "eliminate":
        return -worth_in_fellowship(analysis, hero), "He is worth less than that much Corruption."
    return -_cost_of_corruption(analysis, FIGURES[hero].level), "He is still needed."


def yes_if(answer: Answer, wanted: object, yes: str, no: str) -> Verdict:
    return (1 if wanted else -1, yes) if answer == YES else (0, no)


@judges("option.staff")
def _staff(analysis: Analysis, answer: AnOption, cause: str, eye: int) -> Verdict:
    wanted = cause in ("hunt", "mordor", BANE) or analysis.game.fellowship.corruption > 5
    return yes_if(
        answer, wanted, "It spares the Fellowship a whole tile.", "A worse draw will come."
    )


@judges("option.mithril")
def _mithril(analysis: Analysis, answer: AnOption, eye: int) -> Verdict:
    game, found = analysis.game, open_hunt(analysis.game)
    tile = TILES[found.tile]
    harm = (4 if tile.value == "die" else found.damage) + 2 * tile.stop + tile_reveals(game, tile)
    wanted = in_mordor(game) and harm >= 3 + (analysis.steps_in_mordor > 2)
    if analysis.steps_in_mordor == 1 and found.cause == "mordor" and not tile.stop:
        wanted = False
    elif found.cause == "mordor" and (race := race_in(analysis)):
        wanted = is_worth_redrawing(race)
    wanted = wanted or found.damage > _cushion(game)
    return yes_if(
        answer, wanted, "Another tile is unlikely to be as bad.", "Keep it for a worse tile."
    )


@judges("option.another-way")
def _another_way(analysis: Analysis, answer: AnOption | Done) -> Verdict:
    if answer[0] == "done":
        return 0, "Another step now is not worth its risk."
    if answer[1] == "hide":
        return judge_hiding(analysis)
    if race := race_in(analysis):
        after = race.ascent.drawing(race.climb._replace(eye=race.climb.eye + 1, tried=True))
        return race.worth(after, race.ascent.chance(race.climb)), "The step costs no die."
    return judge_moving_on(analysis)
