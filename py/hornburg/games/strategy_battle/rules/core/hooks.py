"""The points at which the core rules ask the special rules.

A rule answers a hook with a function, under one of two decorators:

    @hooks.ATTACKS.own(RULE)       when the model in question, or its mount, has the rule
    @hooks.ATTACKS.everyone(RULE)  for any model, if the scenario or any model has the rule

A model's own rules are asked first. Where a function is last given what it returns, it is given
the value so far, and returns it changed or unchanged.
"""

from collections.abc import Callable
from fractions import Fraction
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from hornburg.games.strategy_battle.content.terrain import Shape
from hornburg.games.strategy_battle.rules.core.blows import Blow, Strike
from hornburg.games.strategy_battle.rules.core.state import INACTIVE, Battle, Fight, Model
from hornburg.games.strategy_battle.rules.core.traits import Trait, Weapon
from hornburg.games.strategy_battle.rules.core.units import UNITS
from hornburg.kernel import Step

F = TypeVar("F")


class Hook(Generic[F]):
    def __init__(self) -> None:
        self._own: list[tuple[Trait, F]] = []
        self._everyone: list[tuple[Trait, F]] = []

    def own(self, rule: Trait) -> Callable[[F], F]:
        return partial(self._register, self._own, rule)

    def everyone(self, rule: Trait) -> Callable[[F], F]:
        """The function must itself find the rule's bearer, who may be dead or far away."""
        return partial(self._register, self._everyone, rule)

    @staticmethod
    def _register(answers: list[tuple[Trait, F]], rule: Trait, function: F) -> F:
        answers.append((rule, function))
        return function

    def about(self, game: Battle, model: Model) -> tuple[F, ...]:
        """The functions to ask about a model."""
        known = (game._roster or game.roster).hooks
        alert = not model.marks & INACTIVE
        key = self, model.kind, model.mount, alert
        found: tuple[F, ...] | None = known.get(key)
        if found is None:
            has = model.has | UNITS[model.mount or model.kind].has
            own = [it for rule, it in self._own if rule in has and (alert or not rule.active)]
            found = known[key] = tuple(dict.fromkeys((*own, *self.in_force(game))))
        return found

    def owner(self, game: Battle, model: Model, function: F) -> Trait:
        """The rule for which one of those functions answers."""
        has = model.has | UNITS[model.mount or model.kind].has
        own = [rule for rule, it in self._own if it is function and rule in has]
        wide = (rule for rule, it in self._everyone if it is function)
        return own[0] if own else next(it for it in wide if it in game.roster.in_force)

    def in_force(self, game: Battle) -> list[F]:
        """The functions to ask about the battle as a whole."""
        return [it for rule, it in self._everyone if rule in game.roster.in_force]


class Duty(NamedTuple):
    """A charge that a model must make if it can."""

    why: str
    #: None: any enemy.
    targets: tuple[int, ...] | None = None
    #: Whether it comes before an accepted Heroic Challenge.
    urgent: bool = False
    #: Whether a Jump, Climb or Swim on the way excuses it.
    if_safe: bool = False
    #: Failing the charge, the model that it must get as near to as it can, and that rule in words.
    goal: Model | None = None
    why_goal: str = ""


class Aim(NamedTuple):
    """How well a model shoots with a weapon."""

    #: Whether it hits as well after moving.
    steady: bool = False
    #: Whether failed dice may be rolled again: to hit and To Wound; and for what is in the way.
    rerolls: bool = False
    rerolls_way: bool = False
    #: Whether the first of those must be.
    forced: bool = False
    #: Whether the die to hit, at least, may be.
    rerolls_hit: bool = False


class Payment(NamedTuple):
    """A way to pay for a Heroic Action."""

    #: `free`, `will` or `might`.
    way: str
    words: str = "free"
    pay: Callable[[Battle, Model], None] | None = None


class Call(NamedTuple):
    """A Hero's With Me, At the Double or Loose."""

    #: Those from whom it may be measured.
    voices: tuple[Model, ...]
    reach: int = 600
    #: Only friends with this trait hear it.
    heard_by: Trait | None = None
    #: Whether he may go alone instead.
    optional: bool = True


# Before the first turn

#: (game, model): a special rule that it is given as it is mustered, if any.
OUTFIT: Hook[Callable[[Battle, Model], Trait | None]] = Hook()
#: (game): steps to take before either army deploys; and once both have.
BEFORE_DEPLOYMENT: Hook[Callable[[Battle], list[Step]]] = Hook()
AFTER_DEPLOYMENT: Hook[Callable[[Battle], list[Step]]] = Hook()

# The turn. These take steps of their own, with `game.then`.

#: (game): Priority is about to be rolled for.
BEFORE_PRIORITY: Hook[Callable[[Battle], None]] = Hook()
#: (game): the side that wins the roll without making it, if one does.
WINS_PRIORITY: Hook[Callable[[Battle], str]] = Hook()
#: (game): the End Phase begins.
TURN_ENDS: Hook[Callable[[Battle], None]] = Hook()

#: (game): the Move, Shoot or Fight Phase begins.
PHASE_BEGINS: Hook[Callable[[Battle], None]] = Hook()
#: (game, side): a side is about to Activate its models.
SIDE_ACTIVATES: Hook[Callable[[Battle, str], None]] = Hook()
#: (game): what is shot after Heroic Actions are declared, before any other shot.
FIRST_SHOTS: Hook[Callable[[Battle], None]] = Hook()

# Moving

#: (game, model, kind of difficult terrain, times its length that it costs)
TERRAIN_COST: Hook[Callable[[Battle, Model, str, int], int]] = Hook()
#: (game, model): areas in which difficult terrain is nothing to it.
EASY_GROUND: Hook[Callable[[Battle, Model], list[Shape]]] = Hook()
#: (game, model): steps to take once its Activation is over.
MOVED: Hook[Callable[[Battle, Model], list[Step]]] = Hook()
#: (game, Captain, x, y): steps to take once his warband has come on at that point.
ARRIVED: Hook[Callable[[Battle, Model, int, int], list[Step]]] = Hook()
#: (game, model): it has charged, or has acted on a marker.
SHOWS_HAND: Hook[Callable[[Battle, Model], None]] = Hook()
#: (game, model): it is no longer in a howdah.
DISEMBARKS: Hook[Callable[[Battle, Model], None]] = Hook()
#: (game, model): friends from whom it may take its line of sight.
EYES: Hook[Callable[[Battle, Model], list[Model]]] = Hook()
#: (game, target, charger): whether the target causes Terror.
TERROR: Hook[Callable[[Battle, Model, Model], bool]] = Hook()
#: (game, charger, target): the rule that forbids the charge, if one does.
NO_CHARGE: Hook[Callable[[Battle, Model, Model], str]] = Hook()
#: (game, model)
DUTY: Hook[Callable[[Battle, Model], Duty | None]] = Hook()
#: (game, model, the models that it counts as in holding ground)
WEIGHT: Hook[Callable[[Battle, Model, int], int]] = Hook()

# Shooting

#: (game, shooter, shots in a turn)
SHOTS: Hook[Callable[[Battle, Model, int], int]] = Hook()
#: (game, shooter, weapon, aim)
AIM: Hook[Callable[[Battle, Model, Weapon, Aim], Aim]] = Hook()
#: (game, target): the rule that forbids shots at it, if one does.
NO_SHOT: Hook[Callable[[Battle, Model], str]] = Hook()
#: (game, target, the score that hits it)
TO_BE_HIT: Hook[Callable[[Battle, Model, int], int]] = Hook()
#: (game, shooter, weapon): it shoots. Steps to take once that shot is over.
FIRES: Hook[Callable[[Battle, Model, Weapon], list[Step]]] = Hook()
#: (game, shooter, weapon, the model hit): steps to take after the roll To Wound.
HITS: Hook[Callable[[Battle, Model, Weapon, Model], list[Step]]] = Hook()
#: (game, shooter, weapon, the roll To Wound)
SHOT_WOUND: Hook[Callable[[Battle, Model, Weapon, Blow], Blow]] = Hook()

# Fighting

#: (game, Combat, model, its value)
FIGHT_VALUE: Hook[Callable[[Battle, Fight, Model, int], int]] = Hook()
ATTACKS: Hook[Callable[[Battle, Fight, Model, int], int]] = Hook()
DUEL_MODIFIER: Hook[Callable[[Battle, Fight, Model, int], int]] = Hook()
#: (game, model, its Strength). An `own` rule is for its Strikes alone.
STRENGTH: Hook[Callable[[Battle, Model, int], int]] = Hook()
#: (game, model): a Strength for its Strikes that nothing else alters, or 0.
FIXED_STRENGTH: Hook[Callable[[Battle, Model], int]] = Hook()
#: (game, model): steps to take in its Combat, before any dice.
BEFORE_DUEL: Hook[Callable[[Battle, Model], list[Step]]] = Hook()
#: (game, model): whether its duel dice that show a 1 are rolled again.
DUEL_ONES: Hook[Callable[[Battle, Model], bool]] = Hook()
#: (game, loser): whether it may be struck only when no other can be.
GUARDED: Hook[Callable[[Battle, Model], bool]] = Hook()
#: (game, model): whether it has a banner's re-roll with no banner near.
UNDER_BANNER: Hook[Callable[[Battle, Model], bool]] = Hook()
#: (game, the Strike, its roll To Wound), about the striker.
STRIKE_WOUND: Hook[Callable[[Battle, Strike, Blow], Blow]] = Hook()
#: (game, the Strike), about its target: steps to take once it is resolved.
STRUCK_AT: Hook[Callable[[Battle, Strike], list[Step]]] = Hook()
#: (game, model): steps to take before it strikes, having won a duel with no help.
WINS_ALONE: Hook[Callable[[Battle, Model], list[Step]]] = Hook()
#: (game, Combat, model, target): for the odds, the chance that those steps knock the target down.
TRIP_ODDS: Hook[Callable[[Battle, Fight, Model, Model], Fraction]] = Hook()

# Wounds

#: (game, model, `rider`, `mount` or `spell`): the rule by which a 6 ignores it, if there is one.
SAVE: Hook[Callable[[Battle, Model, str], Trait | None]] = Hook()
#: (game, model, that rule, the natural score that it needs)
SAVE_SCORE: Hook[Callable[[Battle, Model, Trait, int], int]] = Hook()
#: (game, model, source, Wounds): steps to take when it is hurt and still there.
WOUNDED: Hook[Callable[[Battle, Model, int, int], list[Step]]] = Hook()
#: (game, model): steps to take once it is removed. It is asked while it is still on the table.
FALLS: Hook[Callable[[Battle, Model], list[Step]]] = Hook()
#: (game, model): it leaves play, dead or alive, and what it kept up must end.
LEAVES_PLAY: Hook[Callable[[Battle, Model], None]] = Hook()
#: (game, killer, victim), about the killer.
KILLS: Hook[Callable[[Battle, Model, Model], None]] = Hook()
#: (game, model): the kinds that it may become on losing its mount, the usual one first.
ON_FOOT: Hook[Callable[[Battle, Model], list[str]]] = Hook()

# Courage, Might, Will and Fate

#: (game, model, the score that passes, or 0 if it cannot fail)
COURAGE: Hook[Callable[[Battle, Model, int], int]] = Hook()
#: (game, model, the cause of a test, that score)
COURAGE_FOR: Hook[Callable[[Battle, Model, str, int], int]] = Hook()
#: (game, Hero, the reach of his Stand Fast)
STAND_FAST: Hook[Callable[[Battle, Model, int], int]] = Hook()
#: (game, Hero, another Hero): whether his Stand Fast holds for that one too.
RALLIES_HEROES: Hook[Callable[[Battle, Model, Model], bool]] = Hook()
#: (game, Hero): steps to take as his Stand Fast begins.
STANDS_FAST: Hook[Callable[[Battle, Model], list[Step]]] = Hook()
#: (game, model, the step that tests its Courage in a Broken army)
BROKEN_TEST: Hook[Callable[[Battle, Model, Step], Step]] = Hook()
#: (game, model, `fate` or the cause of a Courage test): whether a failure may be rolled again.
#: For an `engine`, whether a 1 to hit or to scatter is. For a `detonation`: has it two dice?
REROLL: Hook[Callable[[Battle, Model, str], bool]] = Hook()
#: (game, Hero): another whose Might, Will and Fate he may spend.
LENDER: Hook[Callable[[Battle, Model], Model | None]] = Hook()
#: (game, Hero): whether the point of Might that he spends comes back. It may roll.
REPAYS: Hook[Callable[[Battle, Model], bool]] = Hook()
#: (game, Hero): whether he is kept from spending Will.
NO_WILL: Hook[Callable[[Battle, Model], bool]] = Hook()
#: (game, model, caster, what is added to its dice to resist, but for a natural 6)
RESIST_MODIFIER: Hook[Callable[[Battle, Model, Model, int], int]] = Hook()
#: (game, Hero): he has spent Might, Will or Fate.
SPENT: Hook[Callable[[Battle, Model], None]] = Hook()
#: (game, model): whether it has a free die to resist a spell.
RESISTS: Hook[Callable[[Battle, Model], bool]] = Hook()

# Heroic Actions

#: (game, Hero, action): the rule that forbids it, if one does.
NO_HEROIC: Hook[Callable[[Battle, Model, str], str]] = Hook()
#: (game, model, action): ways to pay for it, besides the usual point of Might.
PAYMENTS: Hook[Callable[[Battle, Model, str], list[Payment]]] = Hook()
#: (game, Hero, action): what stands in place of that usual point, and the Might that it takes.
PRICE: Hook[Callable[[Battle, Model, str], tuple[Payment, int] | None]] = Hook()
#: (game, action, the score with which Good goes first, when both sides have declared it)
ROLL_OFF: Hook[Callable[[Battle, str, int], int]] = Hook()
#: (game, Hero, action, payment): steps to take once it is declared.
DECLARED: Hook[Callable[[Battle, Model, str, Payment], list[Step]]] = Hook()
#: (game, Hero, action): whether it comes to nothing as it is declared. It may roll.
CANCELS: Hook[Callable[[Battle, Model, str], bool]] = Hook()
#: (game, Hero, action, his call)
CALL: Hook[Callable[[Battle, Model, str, Call], Call]] = Hook()
#: (game, model): it has gained from another Hero's action.
HELPED: Hook[Callable[[Battle, Model], None]] = Hook()
