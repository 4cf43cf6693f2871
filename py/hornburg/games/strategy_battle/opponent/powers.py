"""What each magical power is worth if it takes effect, in thousandths of a point."""

from collections.abc import Callable

from hornburg.games.strategy_battle.opponent import duels
from hornburg.games.strategy_battle.opponent.strategy import strategy_of
from hornburg.games.strategy_battle.opponent.threats import fighters, is_free
from hornburg.games.strategy_battle.opponent.values import impetus, mount_worth, power, stake, worth
from hornburg.games.strategy_battle.rules.core.dice import courage_needed
from hornburg.games.strategy_battle.rules.core.geometry import within
from hornburg.games.strategy_battle.rules.core.models import causes_terror, move_value
from hornburg.games.strategy_battle.rules.core.notes import Note
from hornburg.games.strategy_battle.rules.core.state import OTHER, Battle, Model
from hornburg.games.strategy_battle.rules.core.traits import CASTER
from hornburg.games.strategy_battle.rules.special.sorcery import ENRAGED, WRATHFUL
from hornburg.kernel import D6

#: For each point of power in an enemy who loses the charge that he would have made.
_HALTED = 220


def failing(game: Battle, model: Model, penalty: int = 0) -> int:
    """The chance, in 36, that it fails a Courage test."""
    need = courage_needed(game, model)
    return sum(a + b < need + penalty for a in D6 for b in D6) if need else 0


def _near(game: Battle, side: str, model: Model, reach: int) -> list[Model]:
    return [it for it in game.on_board(side) if within(model, it, reach)]


def can_charge(game: Battle, foe: Model, reach: int) -> bool:
    return is_free(game, foe) and bool(_near(game, OTHER[foe.side], foe, reach))


def _halted(game: Battle, foe: Model) -> int:
    """For keeping one who is not Engaged from moving."""
    gain = strategy_of(game).denial(game, foe)
    if can_charge(game, foe, move_value(foe)):
        gain += (power(foe) + impetus(foe)) * _HALTED // (1 if foe.unit.attacks > 1 else 2)
    return gain


def _pouncers(game: Battle, foe: Model, nearer: int = 0) -> int:
    """Ours who could still charge him in this turn."""
    ours = (
        it for it in fighters(game, OTHER[foe.side]) if is_free(game, it) and CASTER not in it.has
    )
    return sum(within(it, foe, move_value(it) + nearer) for it in ours)


def _transfix(game: Battle, caster: Model, foe: Model) -> int:
    if foe.foes:
        stakes = duels.engaged(game, foe)
        his = stakes.chance * stakes.gain // 1000
        return his + 3000 * bool(foe.might) * foe.unit.hero
    return _halted(game, foe) + power(foe) * 100 * bool(foe.unit.hero and _pouncers(game, foe))


def _compel(game: Battle, caster: Model, foe: Model) -> int:
    if foe.foes:
        return 0
    mob = min(5, _pouncers(game, foe, move_value(foe) // 2))
    return _halted(game, foe) * 11 // 10 + stake(game, foe) * 50 * mob * (mob > 2)


def hit(game: Battle, foe: Model, strength: int) -> int:
    """For one hit on a model, and on its mount."""
    gain = duels.wounding(strength, foe.unit.defence) * stake(game, foe)
    if foe.steed:
        gain += duels.wounding(strength, foe.steed.defence) * mount_worth(foe) * 2 // 3
    return gain


def _blast(game: Battle, caster: Model, foe: Model) -> int:
    gain = duels.wounding(5, foe.unit.defence) * stake(game, foe)
    gain += 1000 * mount_worth(foe) * bool(foe.mount) + _halted(game, foe) * 2 // 3
    # Those of ours in his Combat go down with him.
    return gain - sum(
        1500 + 1000 * mount_worth(it) * bool(it.mount)
        for it in map(game.models.__getitem__, foe.foes)
    )


def _aura(game: Battle, caster: Model, _: Model) -> int:
    return 1500 + 500 * min(6, len(_near(game, OTHER[caster.side], caster, 1400)))


def _dismay(game: Battle, caster: Model, _: Model) -> int:
    foes = _near(game, OTHER[caster.side], caster, 1000)
    tested = [it for it in foes if game.is_broken(it.side) or causes_terror(game, caster, it)]
    each = 1000 if game.is_broken(OTHER[caster.side]) else 150
    return sum(each for it in tested if failing(game, it, 1))


def _fury(game: Battle, caster: Model, _: Model) -> int:
    army, foes = game.army(caster.side), _near(game, OTHER[caster.side], caster, 1600)
    wavering = 5 * sum(not it.in_play for it in army) > 2 * len(army)
    terrible = sum(causes_terror(game, it, caster) for it in foes)
    each = 50 if wavering else 5 * min(4, terrible)
    return sum(each * failing(game, it) * 3 for it in _near(game, caster.side, caster, 600))


def _light(game: Battle, caster: Model, _: Model) -> int:
    return 1600 * sum(
        any(not arm.thrown and within(it, caster, arm.range) for arm in it.unit.weapons)
        for it in game.in_play(OTHER[caster.side])
        if not it.foes
    )


def _aided(note: Note, game: Battle, caster: Model, friend: Model) -> int:
    """How much better his Combat looks under the power."""
    if not friend.foes:
        return 0
    trial = game.copy()
    note.set(trial, caster.id + 1, friend.id)
    return duels.engaged(trial, friend).balance - duels.engaged(game, friend).balance


def _fortify(game: Battle, caster: Model, friend: Model) -> int:
    casters = (it for it in game.bearers(CASTER) if it.side != caster.side)
    return worth(game, friend) * 6 * min(5, sum(it.will for it in casters)) * friend.unit.hero


#: By power: (game, caster, target), and the reason for casting it, in which {} is the target.
WORTHS: dict[str, tuple[Callable[[Battle, Model, Model], int], str]] = {
    "transfix": (_transfix, "Transfixed, {} can neither charge nor strike back."),
    "compel": (_compel, "Compelled, {} goes where we want him, and no further."),
    "sorcerous-blast": (_blast, "A blast can kill {}, and always knocks down."),
    "flameburst": (lambda game, _, foe: hit(game, foe, 6), "The flame may well wound {}."),
    "banishment": (lambda game, _, foe: 1000 * stake(game, foe), "It is a sure Wound on {}."),
    "curse": (
        lambda game, _, foe: 300 * stake(game, foe) * bool(foe.fate),
        "With less Fate, {} is easier to kill.",
    ),
    "terrifying-aura": (_aura, "The aura lasts, and keeps some from charging him."),
    "aura-of-dismay": (_dismay, "The enemy near him have Courage tests to take."),
    "fury": (_fury, "Those about him have Courage tests to take, and will pass them all."),
    "blinding-light": (_light, "In Blinding Light the enemy’s shots hit only on a 6."),
    "bladewrath": (
        lambda game, caster, friend: _aided(WRATHFUL, game, caster, friend),
        "At Strength 6, {} is far likelier to kill.",
    ),
    "enrage-beast": (
        lambda game, caster, it: _aided(ENRAGED, game, caster, it) - 1000 * stake(game, it),
        "Enraged, {} gains more in this Combat than the Wound costs.",
    ),
    "strengthen-will": (
        lambda game, caster, friend: 1100,
        "The staff’s free point would otherwise go to waste.",
    ),
    "fortify-spirit": (_fortify, "The enemy’s spells are likely to be aimed at {}."),
    "foil-magic": (lambda game, caster, foe: 4000, "It ends a power that {} keeps up."),
    "your-staff-is-broken": (
        lambda game, caster, foe: 16_000,
        "Without his staff, {} has no free Will in each turn.",
    ),
}
#: Those that end when their caster has no Will.
LASTING = frozenset({"terrifying-aura", "aura-of-dismay", "fury", "fortify-spirit"})
