"""What a caster casts, at whom and with how much Will; and how it is resisted."""

from collections.abc import Iterable
from typing import NamedTuple

from hornburg.games.strategy_battle.opponent import powers
from hornburg.games.strategy_battle.opponent.strategy import strategy_of
from hornburg.games.strategy_battle.opponent.threats import fighters, is_free
from hornburg.games.strategy_battle.opponent.values import apart, impetus, power, worth
from hornburg.games.strategy_battle.rules.core.answers import PASS, Answer, point_of
from hornburg.games.strategy_battle.rules.core.dice import store
from hornburg.games.strategy_battle.rules.core.geometry import within
from hornburg.games.strategy_battle.rules.core.models import move_value
from hornburg.games.strategy_battle.rules.core.state import OTHER, Battle, Model
from hornburg.games.strategy_battle.rules.core.traits import CASTER
from hornburg.games.strategy_battle.rules.heroes import magic
from hornburg.games.strategy_battle.rules.move.mover import DEEDS, Mover
from hornburg.games.strategy_battle.rules.special import voice
from hornburg.games.strategy_battle.rules.special.powers import KEPT_UP
from hornburg.opponents import Advice, Thinking

#: A point of Will: a caster's, any other Hero's, and what a caster's last adds if a power needs it.
_WILL, _PLAIN_WILL, _UPKEEP = 2200, 1100, 5000
#: So many of the nearest and the dearest are thought of as targets.
_MARKS = 4
#: What a working of the Voice should gain, since it is had only once.
_ONCE = 9000


class Casting(NamedTuple):
    gain: int
    power: str
    target: int
    dice: int


def _chance(dice: int, need: int) -> int:
    """In thousandths, that the best of them is at least so much."""
    return int(1000 - 1000 * (min(need, 7) - 1) ** dice // 6**dice)


def _price(game: Battle, model: Model, dice: int, casting: bool) -> int:
    free = store(game, model, "will", casting=True) - model.will if casting else 0
    paid = max(0, dice - free)
    if CASTER not in model.has:
        return paid * _PLAIN_WILL
    keeps_up = any(it.get(game, model.id) for it in KEPT_UP.values())
    # A full store has points to spare, and the last few are kept for need.
    each = _WILL if model.will - paid < 3 else _WILL * 3 // 4
    return dice + paid * each + _UPKEEP * (keeps_up and 0 < model.will <= paid)


def _resistance(game: Battle, target: Model, need: int, harm: int) -> tuple[int, int]:
    """The least that the target can expect to lose, and the Will that he spends for that."""
    free = magic.free_dice(game, target)
    return min(
        (
            harm * (1000 - _chance(it + free, need)) // 1000
            + _price(game, target, it, False) * 5 // 6,
            it,
        )
        for it in range(min(4, store(game, target, "will")) + 1)
    )


def _effect(game: Battle, caster: Model, name: str, target: Model) -> int:
    return powers.WORTHS[name][0](game, caster, target) if name in powers.WORTHS else 0


def _by_score(game: Battle, caster: Model, name: str, target: Model) -> dict[int, int]:
    """What the casting gains, by each score with which it succeeds."""
    effect, scores = (
        _effect(game, caster, name, target),
        range(magic.power_of(caster, name).cast, 7),
    )
    if target.side == caster.side or effect <= 0:
        return dict.fromkeys(scores, effect)
    return {it: _resistance(game, target, it, effect)[0] for it in scores}


def _castings(
    game: Battle, caster: Model, name: str, targets: Iterable[Model], channelled: bool
) -> Iterable[Casting]:
    most = store(game, caster, "will", casting=True)
    for target in targets:
        gains = _by_score(game, caster, name, target)
        for dice in range(1, 2 if channelled else min(4, most) + 1):
            gain = sum(
                it * (_chance(dice, score) - _chance(dice, score + 1))
                for score, it in gains.items()
            )
            gain = gains[6] if channelled else gain // 1000
            if name in powers.LASTING and dice >= most:
                gain = 0
            yield Casting(gain - _price(game, caster, dice, True), name, target.id, dice)


def _marks(game: Battle, caster: Model, name: str) -> list[Model]:
    found = magic.targets(game, caster, name)
    if len(found) <= _MARKS:
        return found
    denial = strategy_of(game).denial

    def promise(it: Model) -> int:
        return worth(game, it) + 10 * bool(it.foes) + denial(game, it) // 1000

    return sorted(found, key=promise, reverse=True)[:_MARKS]


def best_casting(
    game: Battle, caster: Model, names: Iterable[str], channelled: bool
) -> Casting | None:
    found = (
        it
        for name in names
        for it in _castings(game, caster, name, _marks(game, caster, name), channelled)
    )
    return max(found, key=lambda it: it.gain, default=None)


def _is_channelling(game: Battle, caster: Model) -> bool:
    return (caster.id, "channelling") in game.heroics


def _why(game: Battle, casting: Casting) -> str:
    return powers.WORTHS[casting.power][1].format(game.models[casting.target].name)


def _working(game: Battle, side: str, name: str) -> tuple[int, str]:
    if name == "lightning":
        marks = (voice.struck(game, point_of(it[1])) for it in voice.marks(game, side))
        gain = max((sum(powers.hit(game, it, 6) for it in struck) for struck in marks), default=0)
        return gain, "The lightning can catch several of them, before they come too close for it."
    foes = [it for it in fighters(game, OTHER[side]) if powers.can_charge(game, it, move_value(it))]
    if name == "gale":
        short = (it for it in foes if not powers.can_charge(game, it, move_value(it) // 2))
        gain = sum(200 * impetus(it) + 40 * power(it) for it in short)
        return gain, "At half their Move, many who were about to charge will fall short."
    gain = sum((200 * impetus(it) + 60 * power(it)) * powers.failing(game, it) // 36 for it in foes)
    return gain, "Many are about to charge, and some will not dare."


def spell(plan: Mover) -> Advice | None:
    game, caster = plan.game, plan.model
    if strategy_of(game).holds_fire(game, caster):
        return None
    names = [it[2] for it in DEEDS["cast"].offers(plan)]
    best, found = best_casting(game, caster, names, _is_channelling(game, caster)), []
    if best:
        found.append((best.gain, Advice(("cast", caster.id, best.power), _why(game, best))))
    for answer in DEEDS["voice"].offers(plan) if DEEDS["voice"].needs in caster.has else ():
        gain, why = _working(game, caster.side, answer[2])
        found.append((gain - _ONCE * max(2, 12 - game.turn) // 10, Advice(answer, why)))
    gain, advice = max(found, key=lambda it: it[0], default=(0, None))
    return advice if gain > 0 else None


def _asked(game: Battle) -> tuple[Model, str]:
    return game.models[int(str(game.asking[2]))], str(game.asking[3])


def target(game: Battle, thinking: Thinking) -> Advice | None:
    caster, name = _asked(game)
    best = best_casting(game, caster, [name], _is_channelling(game, caster))
    return best and Advice(("at", best.target), _why(game, best))


def dice(game: Battle, thinking: Thinking) -> Advice:
    (caster, name), mark = _asked(game), game.models[int(str(game.asking[4]))]
    best = max(_castings(game, caster, name, [mark], _is_channelling(game, caster)))
    if best.dice == 1:
        return Advice(("dice", 1), "A second die would not be worth its point of Will.")
    return Advice(("dice", best.dice), "It is worth that much Will to make it likely to work.")


def resist(game: Battle, thinking: Thinking) -> Advice:
    (caster, name), (mark, need) = _asked(game), (int(str(it)) for it in game.asking[4:6])
    harm = _effect(game, caster, name, game.models[mark])
    _, count = _resistance(game, game.models[mark], need, harm)
    if count:
        return Advice(("dice", count), "The spell would cost more than that much Will.")
    return Advice(("dice", 0), "Will is better kept for a spell that would do more harm.")


def at_stake(game: Battle, caster: int, name: str, mark: int, score: int = 0) -> int:
    """What it gains to cast with this score; or with none, to resist."""
    by, target = game.models[caster], game.models[mark]
    return (
        _by_score(game, by, name, target).get(score, 0)
        if score
        else _effect(game, by, name, target)
    )


def channelling(game: Battle, caster: Model) -> int:
    """What a sure 6 adds to the best that he could cast from where he stands."""
    if not store(game, caster, "will", casting=True):
        return 0
    sure, usual = (best_casting(game, caster, caster.unit.powers, it) for it in (True, False))
    # He may be charged before he can cast, and his target may be gone.
    return (sure.gain - max(0, usual.gain)) * 2 // 3 if sure and usual else 0


def steer(game: Battle, thinking: Thinking) -> Advice:
    """Where a Compelled enemy is walked."""
    foe, denial = game.models[int(str(game.asking[2]))], strategy_of(game).denial
    ours, theirs = fighters(game, thinking.seat), fighters(game, foe.side)

    def gains(answer: Answer) -> tuple[int, int]:
        there = foe.copy()
        there.id = foe.id
        if answer != PASS:
            there.x, there.y = point_of(answer[1])
        mob = sum(
            power(it) for it in ours if is_free(game, it) and within(it, there, move_value(it))
        )
        help_ = sum(
            power(it) for it in theirs if it is not foe and apart(it, there.x, there.y) < 400**2
        )
        return -denial(game, there), 50 * (min(mob, 4 * power(foe)) - help_)

    best = max((it for it in game.answers() if it[0] != "at"), key=lambda it: sum(gains(it)))
    if gains(best)[0] > gains(PASS)[0]:
        return Advice(best, "That takes him away from his objective.")
    return Advice(best, "There we can best get at him, and his friends can least help.")
