"""The luck of the dice, the Hunt tiles and the decks, and what names an action."""

from collections.abc import Iterator
from fractions import Fraction

from hornburg.games.war_of_the_ring.content.aids import other_faces
from hornburg.games.war_of_the_ring.content.dice import FACES, TILES
from hornburg.games.war_of_the_ring.content.figures import CHARACTERS
from hornburg.games.war_of_the_ring.content.nations import ENEMY, FREE, SHADOW, SIDE_OF
from hornburg.games.war_of_the_ring.rules import events
from hornburg.games.war_of_the_ring.rules.state import War
from hornburg.kernel import D6, Event
from hornburg.review import Measure, News, Review, Roll, drawn, successes
from hornburg.review.luck import d6_chance

_DICE, _TILES = ("die", "dice"), ("tile", "tiles")
HITS = Measure("Combat hits", _DICE, note="With Leader re-rolls.")
HUNT = Measure("Hunt successes", _DICE)
DAMAGE = Measure("Damage on Hunt tiles", _TILES, note="Against the pool as it stood at each draw.")
REVEALS = Measure("Tiles with a Reveal icon", _TILES)
MOVES = Measure("Dice that can move the Fellowship", _DICE, note="Character or Will of the West.")
WILLS = Measure("Wills of the West", _DICE)
MUSTERS = Measure("Dice that can muster", _DICE)
ATTACKS = Measure("Dice that can attack", _DICE, note="Character, Army or Army/Muster.")
EYES = Measure("Eyes rolled", _DICE, sense=0)
CARD_DICE = Measure("Successes rolled for cards", _DICE)
SPECIALS = Measure("Special tile cards drawn", ("Character card", "Character cards"))

_ACTION_DICE = {
    FREE: ((MOVES, ("character", "will")), (WILLS, ("will",))),
    SHADOW: (
        (ATTACKS, ("character", "army", "army-muster")),
        (MUSTERS, ("muster", "army-muster")),
        (EYES, ("eye",)),
    ),
}
#: What Shelob's tile counts for until her die is rolled.
_SHELOB = 3


def _eye_damage(game: War, cause: str) -> int:
    if cause != "hunt":
        return sum(game.box.values()) if cause == "mordor" else 0
    total = 0
    for entry in game.log:
        if isinstance(roll := game.rules.events.read(entry), events.HuntRolled):
            total = total * roll.is_reroll + roll.successes
    return total


def _tile(game: War, tile_id: str, cause: str) -> Iterator[Roll]:
    eye, by_card = _eye_damage(game, cause), cause not in ("hunt", "mordor", "stronghold")
    damage, reveals = [], []
    for tile in (TILES[it] for it in (tile_id, *game.pool)):
        counts = not (by_card and (tile.value == "eye" or tile.side == FREE))
        value = eye if tile.value == "eye" else _SHELOB if tile.value == "die" else int(tile.value)
        damage.append(value * counts)
        reveals.append(tile.reveal and counts)
    yield drawn(DAMAGE, SHADOW, damage, damage[0])
    yield drawn(REVEALS, SHADOW, reveals, reveals[0])


def _rolls(game: War, event: Event, before: War) -> Iterator[Roll]:
    match event:
        case events.ActionDiceRolled(side, faces):
            for measure, wanted in _ACTION_DICE[side]:
                chance = Fraction(sum(it in wanted for it in FACES[side]), len(FACES[side]))
                got = sum(it in wanted for it in faces)
                yield successes(measure, side, chance, got, len(faces))
        case events.DieRerolled(side, old, new):
            faces = other_faces(side, old)
            for measure, wanted in _ACTION_DICE[side]:
                chance = Fraction(sum(it in wanted for it in faces), len(faces))
                if 0 < chance < 1:
                    yield successes(measure, side, chance, new in wanted)
        case events.CombatRolled(side, dice, needs, hits) | events.LeadersRerolled(
            side, dice, needs, hits
        ):
            yield successes(HITS, side, d6_chance(needs), hits, len(dice))
        case events.CardRolled(side, _, dice, needs, hits):
            if needs:
                yield successes(CARD_DICE, side, d6_chance(needs), hits, len(dice))
            else:
                yield drawn(CARD_DICE, side, D6, hits)
        case events.HuntRolled(dice, needs, found):
            yield successes(HUNT, SHADOW, d6_chance(needs), found, len(dice))
        case events.TileDrawn(tile, cause):
            yield from _tile(game, tile, cause)
        case events.ShelobRolled(damage):
            roll = drawn(DAMAGE, SHADOW, [it - _SHELOB for it in D6], damage - _SHELOB)
            yield roll._replace(is_try=False)
        case events.CardReceived(seat, card):
            draw = game.rules.events.read(game.log[-2])
            if isinstance(draw, events.Drew) and draw.deck.endswith("character"):
                special = [it in TILES for it in (card, *game.decks[draw.deck])]
                yield drawn(SPECIALS, SIDE_OF[seat], special, special[0])


def _news(game: War, event: Event) -> News | None:
    match event:
        case events.Captured(side, _, points):
            return News(20 + 30 * points, side)
        case events.EnteredPlay(character):
            return News(35 if character in CHARACTERS else 10)
        case events.EnteredMordor() | events.Climbed():
            return News(40, FREE)
        case events.CorruptionChanged(change):
            return News(14 * abs(change), SHADOW if change > 0 else FREE)
        case events.CompanionFell() | events.Stopped() | events.FellowshipRevealed():
            return News(25, SHADOW)
        case events.Eliminated(side, _, figures):
            lost = sum(30 if it in CHARACTERS else 3 for it in figures)
            return News(lost, ENEMY[side])
        case events.CardPlayed() | events.BattleEnded() | events.SiegeLaid():
            return News(16)
        case events.FellowshipMoved() | events.FellowshipDeclared() | events.FellowshipHid():
            return News(12, FREE)
        case events.TokenUsed() | events.DieRerolled():
            return News(11)
        case events.TileDrawn() | events.Separated() | events.ActionDiceRolled():
            return News(10)
        case events.Marched() | events.Recruited() | events.NationAdvanced() | events.Travelled():
            return News(5)
    return None


def _scene(game: War) -> object:
    """An action; or before those, the Fellowship's choice, the Hunt allocation or a re-roll."""
    name = game.asking[0]
    if name == "wotr.die.spend":
        return game.decisions
    before = ("wotr.action.fellowship", "wotr.number.hunt", "wotr.option.dwarven")
    return (game.turn, name) if name in before else None


REVIEW: Review[War] = Review(
    measures=(
        *(HUNT, DAMAGE, REVEALS, HITS, MOVES, WILLS, ATTACKS, MUSTERS, EYES, CARD_DICE, SPECIALS),
    ),
    rolls=_rolls,
    scene=_scene,
    news=_news,
    has_dice=True,
    luck="the luck of dice and tiles",
    scenes_ahead=4,
    # Its plans pay off turns later, which leaves the most to the evaluator.
    margin=80,
)
