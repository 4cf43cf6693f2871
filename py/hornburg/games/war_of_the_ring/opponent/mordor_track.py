"""Decisions on the Mordor Track, for a level that works out the odds."""

from hornburg.games.war_of_the_ring.content.dice import TILES
from hornburg.games.war_of_the_ring.content.figures import FIGURES, GOLLUM, STRIDER
from hornburg.games.war_of_the_ring.content.nations import FREE, SHADOW
from hornburg.games.war_of_the_ring.opponent.analysis import DECISIVE, Analysis, Verdict
from hornburg.games.war_of_the_ring.opponent.mordor_odds import Climb, draws_of
from hornburg.games.war_of_the_ring.opponent.race import MOVING, SHIELDS, Race, without_die
from hornburg.games.war_of_the_ring.rules.characters import dice_pool
from hornburg.games.war_of_the_ring.rules.fellowship import in_mordor
from hornburg.games.war_of_the_ring.rules.forces import minus
from hornburg.games.war_of_the_ring.rules.hunt import open_hunt
from hornburg.games.war_of_the_ring.rules.state import LOST_TO_THE_RING

#: Cards that help come first, then an Elven Ring, then the step, and all before the Shadow can add
#: to the Hunt. Only what staves off defeat ranks higher.
_STEP, _RING, _CARD = DECISIVE - 50, DECISIVE - 40, DECISIVE - 20

_ANOTHER_WAY = "there-is-another-way"
#: In tenths: what each card heals, and what it heals with the right Guide.
_HEALS = {
    "athelas": (10, STRIDER, 20),
    "bilbos-song": (10, GOLLUM, 20),
    _ANOTHER_WAY: (10, GOLLUM, 10),
}


def _race(analysis: Analysis) -> Race:
    return Race(analysis.game, analysis.side, analysis.dice_to_conquer)


def race_in(analysis: Analysis) -> Race | None:
    return analysis.once(_race) if analysis.style.reckons and in_mordor(analysis.game) else None


def _last_turn(race: Race) -> int:
    """The Ring outranks even the defence when it is the likelier way to escape defeat."""
    return 2 * DECISIVE * (not race.war and race.now > 0.5)


def judge_climb(race: Race, die: str) -> Verdict:
    """Moving or hiding, whichever is open."""
    climb, after = race.climb, race.stepping(die)
    worth = min(_STEP, race.worth(after, race.chance(without_die(climb, die))))
    if after >= race.now - 1e-9:
        wins = climb.steps == 1 and climb.hidden
        worth = _STEP if wins or climb.dice > (die in MOVING) else min(_STEP, worth + 60)
        worth += _last_turn(race)
    elif worth <= 0:
        return worth - 1, "With so many dice in the Hunt Box, the next step is better left."
    if not climb.hidden:
        return worth, "The Fellowship cannot move again until it hides."
    return worth, f"A step now gives the Ring its best chance, about {_rounded(after)}%."


def _rounded(chance: float) -> int:
    return max(5, min(95, int(chance * 20 + 0.5) * 5))


def judge_ring(race: Race) -> Verdict:
    """An Elven Ring for a Character die, once there is no other way on."""
    climb, way = race.climb, race.ascent
    ranger = not climb.hidden and climb.companions[:1] == (STRIDER,)
    if (
        climb.dice
        or ranger
        or race.worth(way.chance(race.with_ring(climb)), way.chance(climb)) < 40
    ):
        return -1000, "The Ring is better kept."
    return _RING + _last_turn(race), "An Elven Ring keeps the Ring-bearers going up the mountain."


def worth_of_help(race: Race, card: str, die: str) -> int | None:
    """Of a Free Peoples card paid for by that die, if any. None if it has no part in the race."""
    climb = without_die(race.climb, die) if die else race.climb
    if card in TILES:
        after = race.chance(climb, race.supposing(card))
    elif card in SHIELDS:
        after = race.chance(climb._replace(corruption=climb.corruption - SHIELDS[card]))
    elif card in _HEALS:
        usual, guide, more = _HEALS[card]
        led = race.game.fellowship.guide == guide
        free_step = led and card == _ANOTHER_WAY
        after = race.corrupted(
            -more if led else -usual, climb._replace(dice=climb.dice + free_step)
        )
    else:
        return None
    worth = race.worth(after, race.chance(climb))
    if worth > 60 and after > race.now:
        return _CARD + worth // 80 + _last_turn(race)
    return min(worth, _STEP - 100)


def _after_tile(race: Race) -> Climb:
    """The die that paid for a move has yet to join the Hunt Box."""
    return race.climb._replace(eye=race.climb.eye + (open_hunt(race.game).cause == "mordor"))


def chance_after(race: Race, how: str) -> float:
    """Once the open tile's damage is met in that way."""
    found, fellowship, climb = open_hunt(race.game), race.game.fellowship, _after_tile(race)
    draw = draws_of(found.tile)[0]
    climb = climb._replace(steps=climb.steps - (found.cause == "mordor" and not draw.stop))
    victims = {"guide": (fellowship.guide,), "random": fellowship.companions}.get(how, ("",))
    total = 0.0
    for victim in victims:
        damage = max(0, found.damage - (FIGURES[victim].level if victim else how == "gollum"))
        left = minus(climb.companions, [victim])
        seen = how == "gollum" or found.gollum_reveals or draw.reveals(left)
        if fellowship.corruption + damage < LOST_TO_THE_RING:
            hurt = climb._replace(corruption=climb.corruption + damage, companions=left)
            total += race.chance(hurt._replace(hidden=climb.hidden and not seen))
    return total / len(victims)


def is_worth_redrawing(race: Race) -> bool:
    """Whether to spend Mithril Coat and Sting on the tile of a move."""
    found, climb, way = open_hunt(race.game), _after_tile(race), race.ascent
    bare = climb._replace(corruption=climb.corruption + SHIELDS["mithril-coat-and-sting"])
    draws = draws_of(found.tile)
    kept = sum(
        it.share * way.struck(climb, it, found.damage if it.damage is None else it.damage)
        for it in draws
    )
    return way.drawing(bare) > kept


def chance_against(race: Race, eyes: int) -> float:
    """Before the roll, with so many dice given to the Hunt and one more Eye to come."""
    way = race.supposing(more_dice=dice_pool(race.game, SHADOW) - eyes - 1)
    climb, dice = race.climb._replace(eye=eyes + 1), dice_pool(race.game, FREE)
    return sum(race.chance(climb._replace(dice=it, spare=dice - it), way) for it in (2, 3)) / 2
