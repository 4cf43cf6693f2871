"""Quick estimates of a Combat. Chances are in thousandths, and gains in thousandths of a point."""

from functools import cache
from math import comb
from typing import NamedTuple

from hornburg.games.strategy_battle.opponent.values import mount_worth, worth
from hornburg.games.strategy_battle.rules import odds
from hornburg.games.strategy_battle.rules.core.blows import MOUNT, RIDER, Blow, wound_needs
from hornburg.games.strategy_battle.rules.core.geometry import within
from hornburg.games.strategy_battle.rules.core.models import (
    has_charged,
    has_declared,
    is_infantry,
    stays_up,
)
from hornburg.games.strategy_battle.rules.core.state import CHARGED, OTHER, Battle, Fight, Model
from hornburg.games.strategy_battle.rules.core.traits import (
    FREE_MIGHT,
    HAND_WEAPON,
    HORSE_LORD,
    TWO_HANDED,
)
from hornburg.games.strategy_battle.rules.damage.wounds import in_shieldwall
from hornburg.games.strategy_battle.rules.fight import combat


class Stakes(NamedTuple):
    """Our chance in the duel, what we take by winning it, and what they take otherwise."""

    chance: int
    gain: int
    loss: int
    #: Our chance if we Shield.
    guard: int

    @property
    def balance(self) -> int:
        return (self.chance * self.gain - (1000 - self.chance) * self.loss) // 1000


class Hand(NamedTuple):
    """A side's duel dice."""

    dice: int
    #: How many of them are at -1 for a two-handed weapon.
    clumsy: int = 0
    #: How many more are at -1 even on a 6.
    dimmed: int = 0
    #: The Might that would be spent on the best of them.
    lift: int = 0

    def shielding(self, spears: int) -> "Hand":
        dice = 2 * (self.dice - spears)
        return Hand(dice, self.clumsy, dice if self.dimmed else 0, self.lift)

    def at_most(self, score: int) -> int:
        """The ways in which its best die comes to no more than this."""
        score -= self.lift * (score < 6)
        if score < 1:
            return 0
        plain, lame, dim = self.dice - self.clumsy - self.dimmed, score + (score < 5), score + 1
        return int(score**plain * lame**self.clumsy * min(6, dim) ** self.dimmed)


@cache
def wins(ours: Hand, theirs: Hand, tie: int) -> int:
    """The chance of one hand beating another. `tie` is 2 if ties are ours, 1 if rolled for."""
    total = 0
    for top in range(1, 7):
        below = theirs.at_most(top - 1)
        ways = ours.at_most(top) - ours.at_most(top - 1)
        total += ways * (2 * below + tie * (theirs.at_most(top) - below))
    return int(total * 500 // 6 ** (ours.dice + theirs.dice))


@cache
def landing(blow: Blow) -> int:
    return int(1000 * odds.wounds(blow))


@cache
def wounding(strength: int, defence: int) -> int:
    return landing(Blow(*wound_needs(strength, defence)))


@cache
def share(dealt: int, wounds: int, fate: int) -> int:
    """How much of a model so many Wounds take. Hurting it counts for less than killing it."""
    dies = 1000 * sum(comb(fate, saved) for saved in range(dealt - wounds + 1)) >> fate
    return dies + (1000 - dies) * min(800, 1400 * dealt // (2 * wounds + fate)) // 1000


@cache
def toll(dice: int, percent: int, wounds: int, fate: int, losers: int) -> int:
    """How many such models the dice take, if what one does not need goes to the next."""
    total, enough = 0, wounds + fate
    for dealt in range(1, dice + 1):
        ways = comb(dice, dealt) * percent**dealt * (100 - percent) ** (dice - dealt)
        spare = min(1000 * (losers - 1), 1000 * max(0, dealt - enough) // enough)
        total += ways * (share(min(dealt, enough), wounds, fate) + spare * 4 // 5)
    return int(total // 100**dice)


def _harm(
    game: Battle, fight: Fight, strikes: list[tuple[Model, int]], losers: list[Model], trapped: bool
) -> int:
    """The worth that so many Strikes of each winner take from the losers."""
    strikes = [it for it in strikes if combat.may_strike(game, fight, it[0])]
    count, best = sum(number for _, number in strikes), 0
    ridden = bool(fight.charging)
    for it in losers if count else ():
        is_down = it.prone or trapped or (ridden and not stays_up(game, it))
        dice, value = count * (1 + is_down), worth(game, it)
        marks = [(RIDER, it.wounds, it.fate, value)]
        if it.mount and it.unit.hero:
            marks.append((MOUNT, 1, it.fate * (HORSE_LORD in it.has), mount_worth(it)))
        peers = sum(2 * worth(game, other) > value for other in losers) if losers[1:] else 1
        for part, wounds, fate, prize in marks:
            total = sum(n * landing(combat.blow(game, fight, by, it, part)) for by, n in strikes)
            best = max(best, prize * toll(dice, total // (10 * count), wounds, fate, peers or 1))
    return best


def charging(model: Model) -> Model:
    """The model as it would be after a charge."""
    charger = model.copy()
    charger.id, charger.marks = model.id, model.marks | CHARGED
    return charger


def _dimmed(game: Battle, fight: Fight, models: list[Model]) -> list[str]:
    """The sides that cannot score a 6. The rules are shown the models as they would be."""
    real = [game.models[it.id] for it in models]
    for it in models:
        game.models[it.id] = it
    clear = {it.side for it in models if combat.score(game, fight, it, 6) == 6}
    for it in real:
        game.models[it.id] = it
    return [it for it in OTHER if it not in clear]


def _banners(game: Battle, models: list[Model]) -> list[str]:
    """The sides whose banners reach. One who has yet to charge will be where the others are."""
    if "banners" not in game._memo:
        game._memo["banners"] = [it for it in game.models if it.unit.banner and it.in_play]
    there = next((it for it in models if game.models[it.id] is it), models[0])
    return [it.side for it in game._memo["banners"] if within(it, there, it.unit.banner + 50)]


def _is_walled(game: Battle, model: Model) -> bool:
    key = "walled", model.id
    if key not in game._memo:
        game._memo[key] = in_shieldwall(game, game.models[model.id])
    return bool(game._memo[key]) and game.models[model.id] is model


def stakes(
    game: Battle,
    ours: list[Model],
    theirs: list[Model],
    spears: tuple[int, int] = (0, 0),
    trap: bool = False,
) -> Stakes:
    """For a Combat that may not be joined yet. A spear is taken to strike as its friend does."""
    fight = Fight([it.id for it in ours + theirs])
    dice, skills, harms = [], [], []
    dimmed, flying = _dimmed(game, fight, ours + theirs), _banners(game, ours + theirs)
    fight.walled = [it.id for it in ours + theirs if _is_walled(game, it)]
    for side, other, behind in ((ours, theirs, spears[0]), (theirs, ours, spears[1])):
        riding = [it.id for it in side if has_charged(it) and all(map(is_infantry, other))]
        fight.charging = riding
        strikes = [(it, combat.attacks(game, fight, it)) for it in side]
        strikes[0] = side[0], strikes[0][1] + behind
        clumsy = [it for it in strikes if TWO_HANDED in it[0].has and HAND_WEAPON not in it[0].has]
        fight.two_handed = [it.id for it, _ in clumsy]
        count = sum(count for _, count in strikes)
        lame = min(count - behind, sum(count for _, count in clumsy))
        # A last point of Might is as good as another die, and so is a banner.
        lift = any(it.might > 1 or FREE_MIGHT in it.has for it in side)
        count += (not lift and any(it.might for it in side)) + (side[0].side in flying)
        dim = count * (side[0].side in dimmed)
        dice.append(Hand(count, 0 if dim else lame, dim, lift))
        skills.append(max(_skill(game, fight, it) for it in side))
        down = side[0].radius > 300 or (trap and side is ours)
        harms.append(_harm(game, fight, strikes, other, down))
    tie = 1 + (skills[0] > skills[1]) - (skills[0] < skills[1])
    return Stakes(
        wins(dice[0], dice[1], tie),
        harms[0],
        harms[1],
        wins(dice[0].shielding(spears[0]), dice[1], tie),
    )


def _skill(game: Battle, fight: Fight, model: Model) -> int:
    """A Heroic Strike that is still to be rolled counts as its middle score."""
    due = has_declared(game, model, "strike") and model.id not in game.heroic_strikes
    return combat.fight_value(game, fight, model) + 2 * due


def fight(
    game: Battle,
    ours: list[Model],
    theirs: list[Model],
    spears: tuple[int, int] = (0, 0),
    trap: bool = False,
    shields: bool = False,
) -> int:
    """What a Combat should gain us. With `shields`, we Shield if we can and that is better."""
    found = stakes(game, ours, theirs, spears, trap)
    if shields and all(map(combat.may_shield, ours)):
        return max(found.balance, (found.guard - 1000) * found.loss // 1000)
    return found.balance


def engaged(game: Battle, model: Model) -> Stakes:
    """For the Combat that a model is in, as it will be paired off and supported."""
    game, found = odds.foresee(game, model.id)
    ours, theirs = combat.friends(game, found, model.side), combat.enemies(game, found, model.side)
    behind = sum(game.models[it].side == model.side for it in found.supports)
    return stakes(game, ours, theirs, (behind, len(found.supports) - behind))
