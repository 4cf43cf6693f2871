"""Special rules that several armies share."""

from hornburg.games.strategy_battle.rules.core import events, hooks
from hornburg.games.strategy_battle.rules.core.blows import MOUNT, RIDER, Blow, Strike
from hornburg.games.strategy_battle.rules.core.dice import regain
from hornburg.games.strategy_battle.rules.core.hooks import Payment
from hornburg.games.strategy_battle.rules.core.models import mount_has
from hornburg.games.strategy_battle.rules.core.notes import Note
from hornburg.games.strategy_battle.rules.core.state import Battle, Model
from hornburg.games.strategy_battle.rules.core.traits import (
    FREE_MIGHT,
    GENERAL,
    HORSE_LORD,
    TIERS,
    SpecialRule,
    Trait,
    Weapon,
    missile,
)
from hornburg.games.strategy_battle.rules.move import stand_fast
from hornburg.games.strategy_battle.rules.special.keywords import ORC, ROHAN, URUK_HAI
from hornburg.kernel import Step, step

MIGHTY_HERO = SpecialRule(
    "mighty-hero", "Mighty Hero", "One free point of Might in each turn.", implies=(FREE_MIGHT,)
)
STONES = missile(Weapon("stones", 800, 1, 0), "Throw Stones", SpecialRule)

BOULDERS = missile(Weapon("boulders", 1200, 8, 0), "Throw Stones (Troll)", SpecialRule)

TERROR = SpecialRule(
    "terror", "Terror", "An enemy must pass a Courage test to charge it, or not move at all."
)


@hooks.TERROR.own(TERROR)
def _terror(game: Battle, target: Model, charger: Model) -> bool:
    return True


DOMINANT = SpecialRule("dominant", "Dominant", "It counts as ten models when holding ground.")


@hooks.WEIGHT.own(DOMINANT)
def _dominant(game: Battle, model: Model, count: int) -> int:
    return max(count, 10)


DOMINANT_3 = SpecialRule(
    "dominant-3", "Dominant (3)", "It counts as three models when holding ground."
)


@hooks.WEIGHT.own(DOMINANT_3)
@hooks.WEIGHT.own(GENERAL)
def _counts_as_three(game: Battle, model: Model, count: int) -> int:
    return max(count, 3)


#: About a General who has used his Last Stand.
STOOD = Note("last-stand", "game")
LAST_STAND = SpecialRule(
    "last-stand", "Last Stand", "A General who is a Hero of Legend passes his first Broken test."
)


@hooks.BROKEN_TEST.own(GENERAL)
def _may_stand(game: Battle, model: Model, test: Step) -> Step:
    return (
        _last_stand(model.id) if TIERS[-1] in model.has and not STOOD.get(game, model.id) else test
    )


@step("sbg.last_stand")
def _last_stand(game: Battle, model_id: int) -> None:
    STOOD.set(game, about=model_id)
    game.tell(events.RuleActed(model_id, LAST_STAND.id))
    game.then(stand_fast.held(model_id, True))


FEARLESS = SpecialRule("fearless", "Fearless", "He never fails a Courage test.")


@hooks.COURAGE.own(FEARLESS)
def _fearless(game: Battle, model: Model, need: int) -> int:
    return 0


GENERAL_HUNTER = SpecialRule(
    "general-hunter",
    "General Hunter",
    "He regains a point of Might by slaying the enemy General in a Combat.",
    active=True,
)


@hooks.KILLS.own(GENERAL_HUNTER)
def _takes_his_quarry(game: Battle, killer: Model, victim: Model) -> None:
    if game.fight and GENERAL in victim.has and victim.side != killer.side:
        game.tell(events.RuleActed(killer.id, GENERAL_HUNTER.id))
        regain(game, killer, "might")


def army_rule(id: str, title: str, text: str, *implies: Trait) -> SpecialRule:
    """A rule of an army list. It is in force for the battle, and must test for its own side."""
    return SpecialRule(id, title, text, implies=implies)


def free_combat(rule: Trait, hero: Trait) -> None:
    """Under this rule, that Hero's Heroic Combat is always free."""

    @hooks.PAYMENTS.everyone(rule)
    def is_free(game: Battle, model: Model, action: str) -> list[Payment]:
        return [Payment("free")] if action == "combat" and hero in model.has else []


WOODLAND_CREATURE = SpecialRule(
    "woodland-creature", "Woodland Creature", "Woods do not slow him.", active=True
)


@hooks.TERRAIN_COST.own(WOODLAND_CREATURE)
def _at_home_in_woods(game: Battle, model: Model, kind: str, times: int) -> int:
    return 1 if kind == "wood" and not model.mount else times


RESISTANT_TO_MAGIC = SpecialRule(
    "resistant-to-magic", "Resistant to Magic", "One free die whenever he resists a spell."
)


@hooks.RESISTS.own(RESISTANT_TO_MAGIC)
def _resistant(game: Battle, model: Model) -> bool:
    return True


EXPERT_SHOT = SpecialRule("expert-shot", "Expert Shot", "Two shots a turn.", active=True)


@hooks.SHOTS.own(EXPERT_SHOT)
def _expert_shot(game: Battle, model: Model, count: int) -> int:
    return max(count, 2)


POISONED = SpecialRule(
    "poisoned", "Poisoned Attacks", "His arrows or darts re-roll a 1 To Wound.", active=True
)


@hooks.SHOT_WOUND.own(POISONED)
def _poisoned(game: Battle, shooter: Model, weapon: Weapon, blow: Blow) -> Blow:
    return blow.rerolling("ones") if weapon.id in ("bow", "blowpipe") else blow


BACKSTABBERS = SpecialRule(
    "backstabbers", "Backstabbers", "+1 To Wound an enemy who is Trapped.", active=True
)


@hooks.STRIKE_WOUND.own(BACKSTABBERS)
def _backstab(game: Battle, strike: Strike, blow: Blow) -> Blow:
    return blow.plus(strike.trapped)


@hooks.SAVE.own(HORSE_LORD)
def _horse_lord(game: Battle, model: Model, against: str) -> Trait | None:
    return HORSE_LORD if against == MOUNT else None


def hatred(keyword: Trait, title: str, text: str, mounts_too: bool = False) -> SpecialRule:
    """+1 To Wound with Strikes at those who have the keyword."""
    rule = SpecialRule(f"hatred-{keyword.id}", f"Hatred ({title})", text, active=True)

    @hooks.STRIKE_WOUND.own(rule)
    def hates(game: Battle, strike: Strike, blow: Blow) -> Blow:
        target = strike.target
        if strike.part == RIDER:
            return blow.plus(keyword in target.has)
        return blow.plus(mounts_too and (keyword in target.has or mount_has(target, keyword)))

    return rule


HATRED_OF_ORCS = hatred(ORC, "Orc", "+1 To Wound Orcs with Strikes.")
HATRED_OF_URUK_HAI = hatred(URUK_HAI, "Uruk-hai", "+1 To Wound Uruk-hai with Strikes.")
HATRED_OF_ROHAN = hatred(
    ROHAN, "Rohan", "+1 To Wound the people and horses of Rohan with Strikes.", mounts_too=True
)
