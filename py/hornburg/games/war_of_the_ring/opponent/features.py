"""The Free Peoples' chance of winning: a few reckonings of the position, with learned weights."""

from bisect import bisect
from typing import NamedTuple

from hornburg.games.war_of_the_ring.content.aids import RINGS, TOKENS
from hornburg.games.war_of_the_ring.content.dice import TILES
from hornburg.games.war_of_the_ring.content.figures import FIGURES, STRIDER
from hornburg.games.war_of_the_ring.content.nations import FREE, SHADOW, SIDE_OF
from hornburg.games.war_of_the_ring.opponent import prospects
from hornburg.games.war_of_the_ring.opponent.analysis import Analysis
from hornburg.games.war_of_the_ring.opponent.campaign import dice_to_conquer
from hornburg.games.war_of_the_ring.opponent.mordor_odds import chance_of_enduring
from hornburg.games.war_of_the_ring.opponent.race import MOVING, SHIELDS, Race, in_order
from hornburg.games.war_of_the_ring.opponent.raids import chance_of_conquest
from hornburg.games.war_of_the_ring.opponent.style import Style
from hornburg.games.war_of_the_ring.rules.aids import is_unlimited
from hornburg.games.war_of_the_ring.rules.characters import dice_pool
from hornburg.games.war_of_the_ring.rules.fellowship import in_mordor
from hornburg.games.war_of_the_ring.rules.forces import plus, tally
from hornburg.games.war_of_the_ring.rules.knowledge import standing_forces
from hornburg.games.war_of_the_ring.rules.state import POINTS_TO_WIN, War
from hornburg.opponents import Thinking
from hornburg.opponents.evaluator import chance_of, evaluator_of, share_of

JUDGED = FREE


class Features(NamedTuple):
    """Those of the road are zero in Mordor, where `ascent` stands for them."""

    #: The odds of the Ring's success by the sums in Mordor, and by `prospects` on the road.
    ascent: int
    road: int
    #: The same by the tiles that Mordor will hold, which count for more as its gate nears.
    gate: int
    in_mordor: int
    steps_to_gate: int
    steps_in_mordor: int
    corruption: int
    levels: int
    ranger: int
    revealed: int
    #: The steps that this turn's dice could still make, less where the Hunt Box is full.
    steps_in_hand: int
    shields: int
    #: In tenths of a point of Corruption: the mean of the tiles, and the special ones to come.
    pool: int
    free_tiles: int
    shadow_tiles: int
    #: In tenths: the extra dice of the turns to come, with Action Tokens and Dwarven Rings.
    free_dice: int
    shadow_dice: int
    free_rings: int
    #: Tenths of the dice that the Shadow's conquest needs, beyond those that it has in hand.
    war: int
    last_dice: int
    shadow_points: int
    shadow_holds: int
    free_strength: int
    shadow_strength: int
    #: The chance of the Free Peoples' conquest, in thousandths.
    conquest: int
    free_points: int
    free_holds: int
    #: Cards for the Ring in the seat's own hand, beyond the usual. The Shadow's count against.
    hand: int


RISING = (
    *(
        "ascent",
        "road",
        "gate",
        "levels",
        "ranger",
        "steps_in_hand",
        "shields",
        "free_tiles",
        "free_dice",
    ),
    *("free_rings", "war", "free_strength", "conquest", "free_points", "free_holds", "hand"),
)
FALLING = (
    *("steps_to_gate", "steps_in_mordor", "corruption", "revealed", "pool", "shadow_tiles"),
    *("shadow_dice", "last_dice", "shadow_points", "shadow_holds", "shadow_strength"),
)

FOR_THE_RING = {
    *(it for it in TILES if TILES[it].side),
    *SHIELDS,
    *("athelas", "bilbos-song", "there-is-another-way", "isildurs-bane", "orc-patrol"),
    *("foul-thing-from-the-deep", "candles-of-corpses", "morgul-wound", "lure-of-the-ring"),
}
_ODDS = range(-4500, 4501, 25)
#: The tenths of a die that an Action Token and a Dwarven Ring each stand for.
_DICE_IN = {TOKENS: 8, RINGS: 6}


def _odds_of(share: int) -> int:
    """From a chance in ten-thousandths."""
    return _ODDS[min(len(_ODDS) - 1, bisect(_ODDS, share, key=share_of))]


def _odds_at_the_gate(analysis: Analysis, in_time: int) -> int:
    game, fellowship = analysis.game, analysis.game.fellowship
    tiles = plus(game.pool, [*game.waiting, *(it for it in game.drawn if it == "eye")])
    companions = in_order(fellowship.guide, fellowship.companions)
    # Every third step is taken to cost a Companion, who bears his share of the road's damage.
    fallen = analysis.steps_to_gate // 3
    borne = sum(FIGURES[it].level for it in companions[:fallen])
    shields = sum(SHIELDS.get(it, 0) for it in game.table)
    tenths = 10 * (fellowship.corruption - shields) + max(
        0, 10 * analysis.steps_to_gate - 8 * borne
    )
    chance = chance_of_enduring(tiles, min(110, tenths), companions[fallen:])
    return _odds_of(int(100 * chance * in_time))


def _aids(analysis: Analysis, side: str) -> int:
    """One of each can be used in a turn."""
    game, turns = analysis.game, analysis.ring_turns // 10 + 1
    held = {TOKENS: len(game.tokens.get(side, ())), RINGS: game.dwarven_rings.get(side, 0)}
    return sum(
        _DICE_IN[aid] * (turns if is_unlimited(game, aid, side) else min(turns, count))
        for aid, count in held.items()
    )


def features(game: War, seat: str) -> Features:
    if game.battle and game.battle.rearguard:
        game = game.copy()
        game.forces = standing_forces(game)
    analysis, fellowship = Analysis(game, Style(), 0, seat), game.fellowship
    in_time = 100 - prospects.lateness(analysis.ring_turns, analysis.war_turns)
    on_the_road, war = not in_mordor(game), dice_to_conquer(game)
    ascent = road = gate = 0
    if on_the_road:
        steps = analysis.steps_to_gate, analysis.steps_in_mordor
        enduring = share_of(prospects.odds_of_enduring(fellowship, *steps))
        road = _odds_of(enduring * in_time // 100)
        gate = _odds_at_the_gate(analysis, in_time) * max(0, 12 - analysis.steps_to_gate) // 12
    else:
        ascent = _odds_of(int(10_000 * Race(game, FREE, war).now))
    moving = sum(it in MOVING for it in game.dice[FREE])
    tiles = [TILES[it] for it in (*game.pool, *game.waiting)]
    numbers = [it.value for it in tiles if isinstance(it.value, int) and not it.side]
    strengths = {
        side: sum(tally(it).strength for it in forces.values())
        for side, forces in game.forces.items()
    }
    in_hand = 8 * len(game.dice[SHADOW])
    held = sum(it in FOR_THE_RING for it in game.hands[seat]) - 1
    return Features(
        ascent=ascent,
        road=road,
        gate=gate,
        in_mordor=not on_the_road,
        steps_to_gate=analysis.steps_to_gate,
        steps_in_mordor=analysis.steps_in_mordor,
        corruption=fellowship.corruption * on_the_road,
        levels=sum(FIGURES[it].level for it in fellowship.companions) * on_the_road,
        ranger=STRIDER in fellowship.companions and on_the_road,
        revealed=on_the_road and not fellowship.hidden,
        steps_in_hand=min(moving, analysis.steps_to_gate, 3) * (8 - min(6, sum(game.box.values()))),
        shields=sum(SHIELDS.get(it, 0) for it in game.table) * on_the_road,
        pool=10 * sum(numbers) // max(1, len(numbers)) * (analysis.steps_to_gate > 2),
        free_tiles=sum(it.side == FREE for it in tiles) * on_the_road,
        shadow_tiles=sum(it.side == SHADOW for it in tiles) * on_the_road,
        free_dice=(dice_pool(game, FREE) - 4) * analysis.ring_turns + _aids(analysis, FREE),
        shadow_dice=(dice_pool(game, SHADOW) - 7) * analysis.ring_turns + _aids(analysis, SHADOW),
        free_rings=game.rings[FREE] * on_the_road,
        war=min(700, war - in_hand),
        last_dice=max(0, min(150, 150 + in_hand - war)) * analysis.ring_turns // 10,
        shadow_points=min(POINTS_TO_WIN[SHADOW], game.points(SHADOW)),
        shadow_holds=(game.points(SHADOW) >= POINTS_TO_WIN[SHADOW]) * (5 - len(game.dice[FREE])),
        free_strength=strengths[FREE],
        shadow_strength=strengths[SHADOW],
        conquest=chance_of_conquest(analysis.raids.dice),
        free_points=min(POINTS_TO_WIN[FREE], game.points(FREE)),
        free_holds=(game.points(FREE) >= POINTS_TO_WIN[FREE]) * (8 - len(game.dice[SHADOW])),
        hand=held if SIDE_OF[seat] == FREE else -held,
    )


def odds_for(game: War, seat: str) -> int:
    odds = evaluator_of(__package__).odds(features(game, seat))
    return odds if SIDE_OF[seat] == FREE else -odds


def win_chance(game: War, thinking: Thinking) -> float:
    return chance_of(odds_for(game, thinking.seat))
