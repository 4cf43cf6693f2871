"""The last race, between the Ring in Mordor and the Shadow's armies, and what would sway it."""

from functools import cached_property

from hornburg.games.war_of_the_ring.content.dice import STANDARD_TILES
from hornburg.games.war_of_the_ring.content.figures import FIGURES, STRIDER
from hornburg.games.war_of_the_ring.content.nations import FREE, SHADOW, SIDE_OF
from hornburg.games.war_of_the_ring.opponent.mordor_odds import HORIZON, Ascent, Climb, ascent
from hornburg.games.war_of_the_ring.rules.actions import has_ring
from hornburg.games.war_of_the_ring.rules.characters import dice_pool
from hornburg.games.war_of_the_ring.rules.forces import Force, plus
from hornburg.games.war_of_the_ring.rules.state import CRACK_OF_DOOM, War

#: The faces that move the Fellowship.
MOVING = ("character", "will")
#: The Corruption that each card on the table is good for.
SHIELDS = {"axe-and-bow": 1, "horn-of-gondor": 1, "mithril-coat-and-sting": 1, "wizards-staff": 2}
#: The most that anything is worth which only sways the race.
_MOST = 1500


def in_order(guide: str, companions: Force) -> Force:
    return tuple(
        sorted(companions, key=lambda it: (it != guide, -FIGURES[it].level, it != STRIDER))
    )


def without_die(climb: Climb, face: str) -> Climb:
    if face in MOVING:
        return climb._replace(dice=max(0, climb.dice - 1))
    return climb._replace(spare=max(0, climb.spare - 1))


class Race:
    """Chances are the Free Peoples'. A die that has been picked but not yet used still counts."""

    def __init__(self, game: War, side: str, war: int) -> None:
        """`war` is the tenths of dice that the Shadow's conquest still needs."""
        self.game, self.side, fellowship = game, side, game.fellowship
        picking = game.asking[0] in ("wotr.action.die", "wotr.card.event")
        picked = SIDE_OF[game.actor] if picking else ""
        dice = game.dice[FREE] + (game.die,) * (picked == FREE)
        moving = sum(it in MOVING for it in dice)
        self.climb = Climb(
            CRACK_OF_DOOM - (fellowship.mordor or 0),
            fellowship.corruption - sum(SHIELDS.get(it, 0) for it in game.table),
            in_order(fellowship.guide, fellowship.companions),
            fellowship.hidden,
            moving,
            len(dice) - moving,
            sum(game.box.values()),
            fellowship.tried,
            game.rings[FREE],
        )
        self.war = war
        self.shadow_dice = len(game.dice[SHADOW]) + (picked == SHADOW)
        self.ascent = self.supposing()

    def supposing(self, tile: str = "", more_dice: int = 0) -> Ascent:
        """With one more tile in the pool, or more dice for the Shadow's war in this turn."""
        game, respite = self.game, []
        for turn in range(HORIZON):
            dice = 10 * max(0, self.shadow_dice + more_dice) + 7 * turn * dice_pool(game, SHADOW)
            # Even odds once it has had the dice that it needs. No turn's wait is quite safe.
            odds = 100 * self.war**3 // (self.war**3 + dice**3) if self.war else 20 >> turn
            respite.append(max(1, odds * (98 - 3 * turn) // 100))
        tiles = plus(game.pool or STANDARD_TILES, [tile] if tile else [])
        return ascent(tiles, tuple(respite), dice_pool(game, FREE))

    def with_ring(self, climb: Climb) -> Climb:
        """After an Elven Ring has made a Character die, if one can."""
        if not (climb.spare and has_ring(self.game, FREE)):
            return climb
        return climb._replace(dice=climb.dice + 1, spare=climb.spare - 1, rings=climb.rings - 1)

    def chance(self, climb: Climb, way: Ascent | None = None) -> float:
        way = way or self.ascent
        return max(way.chance(climb), way.chance(self.with_ring(climb)))

    @cached_property
    def now(self) -> float:
        return self.chance(self.climb)

    @cached_property
    def a_die(self) -> float:
        """How far one die spent on the war moves the chance."""
        sooner = self.chance(self.climb, self.supposing(more_dice=2))
        return max((self.now - sooner) / 2, self.now * (1 - self.now) / 25, 0.0005)

    def worth(self, after: float, before: float | None = None) -> int:
        """Of that change in the chance, to the side that is thinking."""
        gain = after - (self.now if before is None else before)
        worth = int(150 * (gain if self.side == FREE else -gain) / self.a_die)
        return max(-_MOST, min(_MOST, worth))

    def corrupted(self, tenths: int, climb: Climb | None = None) -> float:
        """The chance after that much Corruption on average. Less than none heals."""
        climb = climb or self.climb
        whole, part = divmod(max(tenths, -10 * self.game.fellowship.corruption), 10)
        return sum(
            share * self.chance(climb._replace(corruption=climb.corruption + it)) / 10
            for it, share in ((whole, 10 - part), (whole + 1, part))
            if share
        )

    def hunted(self) -> float:
        """The chance after a card's draw, on which only the Shadow's numbers count."""
        way, total = self.ascent, 0.0
        for draw in way.pool.draws:
            after = self.now
            if draw.damage is not None and (draw.numbered or draw.stop):
                after = max(way.struck(it, draw, draw.damage, False) for it in self._either)
            total += draw.share * after
        return total

    @property
    def _either(self) -> tuple[Climb, Climb]:
        return self.climb, self.with_ring(self.climb)

    def stepping(self, face: str) -> float:
        """The chance after moving or hiding with that die."""
        way = self.ascent
        climbs = [it for it in self._either if (it.dice if face in MOVING else it.spare)]
        if self.climb.hidden:
            return max((way.moving(it) for it in climbs), default=0)
        return max((way.hiding(it, face not in MOVING) for it in climbs), default=0)
