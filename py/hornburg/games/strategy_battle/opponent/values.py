"""What models are worth, and quick estimates of fights. Chances are in thousandths."""

from functools import cache
from typing import Any, NamedTuple

from ..content.units import wound_needs
from ..rules.script import script
from ..rules.state import CHARGED, EVIL, Battle, Model
from ..rules.traits import is_infantry


class Advice(NamedTuple):
    #: An answer or a choice id.
    choice: Any
    why: str


#: By scenario, those whose death decides an objective.
PRIZES = {
    "the-prince-of-rohan": ("theodred",),
    "the-fords-of-isen": ("theodred", "elfhelm"),
    "warg-attack": ("theoden", "aragorn", "legolas", "gimli", "gamling", "hama"),
    "eomers-return": ("eomer", "gandalf"),
    "siege-of-helms-deep": ("theoden", "eomer", "uruk-hai-captain"),
    "ride-of-the-rohirrim": ("gothmog",),
}


def is_prize(game: Battle, model: Model) -> bool:
    profile = model.unit.profile
    return profile in PRIZES.get(game.scenario, ()) or profile in script(game).precious


def worth(game: Battle, model: Model) -> int:
    """Roughly its points, and more for what the scenario turns on."""
    unit = model.unit
    value = (unit.points or (150 if model.radius > 300 else 10 + 30 * unit.hero)) + 3
    if unit.hero:
        return value + 80 * is_prize(game, model)
    if "banner" in unit.has:
        return value + (80 if game.scenario == "the-prince-of-rohan" else 15)
    if game.scenario == "walls-of-helms-deep" and model.side == EVIL:
        # Good races to 35 kills, and a charge that an arrow sets off may lose the game.
        return 0 if unit.thing else value + (120 if "torch" in unit.has else 15)
    if model.group == "teams" and not game.breached:
        # Anyone can take an engineer's place, but nothing replaces a torch or a charge.
        return value + (250 if unit.thing else 120 if "torch" in unit.has else 10)
    return value + 4 * (model.side == EVIL and "flaming-brand" in unit.has)


@cache
def wins(ours: int, theirs: int, tie: int) -> int:
    """The chance of so many dice beating so many. `tie` is 2 if ties are ours, 1 if rolled for."""
    total = 0
    for top in range(1, 7):
        below = (top - 1) ** theirs
        total += (top**ours - (top - 1) ** ours) * (2 * below + tie * (top**theirs - below))
    return int(total * 500 // 6 ** (ours + theirs))


@cache
def wounding(strength: int, defence: int) -> int:
    need, second = wound_needs(strength, defence)
    return (7 - need) * (7 - second if second else 6) * 1000 // 36 if need else 0


def _harm(game: Battle, strikers: list[tuple[int, int]], losers: list[Model], double: bool) -> int:
    """The worth that these (Strikes, Strength) take from the losers, in thousandths."""
    best = 0
    for it in losers:
        defence, lives = it.unit.defence, 2 * it.wounds + it.fate
        times = 1 + (double or it.prone)
        expected = sum(count * times * wounding(strength, defence) for count, strength in strikers)
        # Wounds beyond the first that kill are wasted, or go to another loser.
        share = 2000 * expected // (1000 * lives + expected * 4 // 3 // len(losers))
        best = max(best, min(share, 1000 * len(losers)) * worth(game, it))
    return best


def _band(
    game: Battle,
    models: list[Model],
    foe: Model,
    spears: int,
    riding: list[int],
    charged: list[int],
) -> tuple[list[tuple[int, int]], int]:
    """Each one's Strikes and Strength, and the best Fight Value. +1 To Wound counts as +2."""
    found, best = [], 0
    for it in models:
        skill, strength = script(game).charge_bonus(game, it) if it.id in charged else (0, 0)
        skill += it.id in charged and "arise" in it.has
        skill += "end-the-race-of-men" in it.has and "man" in foe.has
        strength += 2 * ("hatred-rohan" in it.has and "rohan" in foe.has)
        strength += 2 * ("hatred-orc" in it.has)
        strength += max(it.unit.strength, 4 * (it.mount == "warg"))
        found.append((it.unit.attacks + (it.id in riding), min(10, strength)))
        best = max(best, it.unit.fight + skill)
    found += [(spears, found[0][1] if not models[0].unit.hero else 3)] * bool(spears)
    return found, best


def fight(
    game: Battle,
    ours: list[Model],
    theirs: list[Model],
    spears: tuple[int, int],
    charger: Model | None = None,
    trap: bool = False,
) -> int:
    """What a Combat should gain us, in thousandths of a point."""
    charged = [it.id for it in ours + theirs if it.mount and (it is charger or it.marks & CHARGED)]
    riding = [
        it.id
        for side, other in ((ours, theirs), (theirs, ours))
        if charged and all(map(is_infantry, other))
        for it in side
        if it.id in charged
    ]
    mine, skill = _band(game, ours, theirs[0], spears[0], riding, charged)
    yours, rival = _band(game, theirs, ours[0], spears[1], riding, charged)
    dice = [sum(count for count, _ in it) for it in (mine, yours)]
    # Might is as good as another die.
    dice = [
        count + any(it.might for it in side)
        for count, side in zip(dice, (ours, theirs), strict=True)
    ]
    chance = wins(*dice, 1 + (skill > rival) - (skill < rival))
    downs = [any(it.id in riding or it.radius > 300 for it in side) for side in (ours, theirs)]
    gain, loss = _harm(game, mine, theirs, downs[0] or trap), _harm(game, yours, ours, downs[1])
    return (chance * gain - (1000 - chance) * loss) // 1000


def apart(model: Model, x: int, y: int) -> int:
    """The squared distance from its centre."""
    return (model.x - x) ** 2 + (model.y - y) ** 2
