"""Rohan."""

from hornburg.games.strategy_battle.content.scenario import EVIL
from hornburg.games.strategy_battle.rules.core import events, hooks
from hornburg.games.strategy_battle.rules.core.armies import is_broken
from hornburg.games.strategy_battle.rules.core.blows import RIDER, Blow, Strike
from hornburg.games.strategy_battle.rules.core.dice import roll
from hornburg.games.strategy_battle.rules.core.geometry import within
from hornburg.games.strategy_battle.rules.core.hooks import Aim, Duty, Payment
from hornburg.games.strategy_battle.rules.core.models import (
    active,
    has_charged,
    is_infantry,
    near_to,
    passenger,
)
from hornburg.games.strategy_battle.rules.core.notes import Note
from hornburg.games.strategy_battle.rules.core.script import slain
from hornburg.games.strategy_battle.rules.core.state import (
    CHARGED,
    OTHER,
    SHOT,
    WAITING,
    Battle,
    Fight,
    Model,
)
from hornburg.games.strategy_battle.rules.core.traits import (
    BANNER,
    CASTER,
    EXPLOSIVE,
    THROWING_SPEARS,
    WAR_BEAST,
    WINS_TIES,
    WOUNDS_AGAIN,
    SpecialRule,
    Trait,
    Wargear,
    Weapon,
)
from hornburg.games.strategy_battle.rules.core.units import named
from hornburg.games.strategy_battle.rules.damage.mounts import stays
from hornburg.games.strategy_battle.rules.ground.sight import sees
from hornburg.games.strategy_battle.rules.heroes.heroics import WITH_MIGHT
from hornburg.games.strategy_battle.rules.shoot import shooting
from hornburg.games.strategy_battle.rules.special.bodyguard import BODYGUARD
from hornburg.games.strategy_battle.rules.special.fellowship import ARAGORN
from hornburg.games.strategy_battle.rules.special.keywords import ROHAN
from hornburg.games.strategy_battle.rules.special.wargear import WAR_HORN
from hornburg.games.strategy_battle.rules.turn.once import Once
from hornburg.kernel import step

THEODEN, EOMER, EOWYN = named("theoden"), named("eomer"), named("eowyn")
THEODRED = named("theodred")


@hooks.ON_FOOT.own(named("westfold-redshield"))
@hooks.ON_FOOT.own(named("rider-of-rohan"))
def _rider_on_foot(game: Battle, model: Model) -> list[str]:
    kits = ["shield", "bow"]
    if THROWING_SPEARS in model.has:
        kits.insert(0, "shield+throwing-spears")
    if BANNER in model.has:
        kits.insert(0, "banner")
    kept = f"+{REDSHIELD.id}" * (REDSHIELD in model.has)
    return [f"warrior-of-rohan+{it}{kept}" for it in kits]


ARISE = SpecialRule(
    "arise",
    "Arise, Riders of Rohan!",
    '+1 Fight Value in a turn when he charges on horseback within 12" of his General.',
    active=True,
)


@hooks.FIGHT_VALUE.own(ARISE)
def _arise(game: Battle, fight: Fight, model: Model, value: int) -> int:
    if not has_charged(model):
        return value
    if leader := game.general(model.side):
        return value + (ROHAN in leader.has and leader.in_play and within(model, leader, 1200))
    profile = game.options["general"] and game.setting.general
    return value + bool(profile and near_to(game, model, named(profile), 1200))


SWORN_PROTECTOR = SpecialRule(
    "sworn-protector",
    "Sworn Protector",
    "Never fails a Courage test while Théoden is on the table.",
)


@hooks.COURAGE.own(SWORN_PROTECTOR)
def _guards_the_king(game: Battle, model: Model, need: int) -> int:
    return 0 if game.present(THEODEN) else need


# Théoden and Snowmane

HERUGRIM = Wargear(
    "herugrim",
    "Herugrim",
    "Théoden wins a duel outright when the dice are level and so is his Fight Value.",
    implies=(WINS_TIES,),
    active=True,
)
FEAR_NO_DARKNESS = SpecialRule(
    "fear-no-darkness", "Forth, and Fear no Darkness", 'His Stand Fast reaches 12".', active=True
)
FAITHFUL_SERVANT = SpecialRule(
    "faithful-servant",
    "Faithful Servant",
    "His rider may re-roll a failed test against Terror.",
    active=True,
)


@hooks.STAND_FAST.own(FEAR_NO_DARKNESS)
def _fear_no_darkness(game: Battle, hero: Model, reach: int) -> int:
    return 1200


@hooks.REROLL.own(FAITHFUL_SERVANT)
def _faithful_servant(game: Battle, model: Model, what: str) -> bool:
    return what == "terror"


# Théodred

RECKLESS_CHARGE = SpecialRule(
    "reckless-charge",
    "Reckless Charge",
    "He has to charge when he can. In that turn his failed Strikes are rolled again.",
    active=True,
)


@hooks.DUTY.own(RECKLESS_CHARGE)
def _reckless(game: Battle, model: Model) -> Duty:
    return Duty("Reckless Charge: he must charge whenever he can.")


@hooks.STRIKE_WOUND.own(RECKLESS_CHARGE)
def _reckless_strikes(game: Battle, strike: Strike, blow: Blow) -> Blow:
    return blow.rerolling("fails") if strike.striker.marks & CHARGED else blow


# Éomer

GUTHWINE = Wargear(
    "guthwine",
    "Gúthwinë",
    "A natural 6 To Wound with a Strike brings one more roll against that enemy.",
    implies=(WOUNDS_AGAIN,),
)
PRICE_OF_GRIEF = SpecialRule(
    "price-of-grief",
    "The Price of Grief",
    "After Théoden or Éowyn falls he has to charge when he can, and his failed Strikes are "
    "rolled again.",
    active=True,
)


def _grieves(game: Battle) -> bool:
    return slain(game, THEODEN) or slain(game, EOWYN)


@hooks.DUTY.own(PRICE_OF_GRIEF)
def _grief(game: Battle, model: Model) -> Duty | None:
    return Duty("The Price of Grief: he must charge whenever he can.") if _grieves(game) else None


@hooks.STRIKE_WOUND.own(PRICE_OF_GRIEF)
def _grieving_strikes(game: Battle, strike: Strike, blow: Blow) -> Blow:
    return blow.rerolling("fails") if _grieves(game) else blow


# Éowyn

SHIELDMAIDEN = SpecialRule(
    "shieldmaiden",
    "Shieldmaiden",
    'Within 3" of Théoden she re-rolls 1s To Wound. Once he is slain she fails no Courage test, '
    "and re-rolls Strikes at his killer. With Merry behind her she has three Attacks and may "
    "use his Might, Will and Fate, and has a free die to resist a spell.",
)
KINGSLAYER = Note("kingslayer", "game")


@hooks.KILLS.everyone(SHIELDMAIDEN)
def _mark_the_kingslayer(game: Battle, killer: Model, victim: Model) -> None:
    if THEODEN in victim.has:
        KINGSLAYER.set(game, about=killer.id)


@hooks.COURAGE.own(SHIELDMAIDEN)
def _nothing_to_lose(game: Battle, model: Model, need: int) -> int:
    return 0 if slain(game, THEODEN) else need


@hooks.STRIKE_WOUND.own(SHIELDMAIDEN)
def _for_her_uncle(game: Battle, strike: Strike, blow: Blow) -> Blow:
    if not active(strike.striker, SHIELDMAIDEN):
        return blow
    if strike.part == RIDER and KINGSLAYER.get(game, strike.target.id):
        return blow.rerolling("fails")
    return blow.rerolling("ones") if near_to(game, strike.striker, THEODEN, 300) else blow


@hooks.ATTACKS.own(SHIELDMAIDEN)
def _with_merry(game: Battle, fight: Fight, model: Model, count: int) -> int:
    return 3 if passenger(game, model) else count


@hooks.RESISTS.own(SHIELDMAIDEN)
def _hobbit_sense(game: Battle, model: Model) -> bool:
    return passenger(game, model) is not None


hooks.LENDER.own(SHIELDMAIDEN)(passenger)

# Gamling and Háma

ROYAL_STANDARD = Wargear(
    "royal-standard",
    "Royal Standard of Rohan",
    'A banner that reaches 6" and does not hamper its bearer. Might spent by a Hero of Rohan '
    'within 6" comes back on a 6.',
    banner=600,
    burden=True,
)
DOORWARD = SpecialRule(
    "doorward-of-meduseld",
    "Doorward of Meduseld",
    'With Théoden on the table, he and Royal Guard within 6" each count as two models when '
    "holding ground.",
)


@hooks.REPAYS.everyone(ROYAL_STANDARD)
def _royal_standard(game: Battle, hero: Model) -> bool:
    near = ROHAN in hero.has and near_to(game, hero, ROYAL_STANDARD, 600)
    return near and roll(game, hero, ROYAL_STANDARD.id, 6) == 6


@hooks.WEIGHT.everyone(DOORWARD)
def _doorward(game: Battle, model: Model, count: int) -> int:
    guard = DOORWARD in model.has or (
        BODYGUARD in model.has and model.in_play and near_to(game, model, DOORWARD, 600)
    )
    return max(count, 2) if guard and game.present(THEODEN) else count


# Déorwine

FOR_THEODEN = SpecialRule(
    "for-theoden",
    "For Théoden!",
    'His Heroic Combat is free when the King fights in another Combat within 6". The move that '
    "it earns must take him to the King.",
)
RIDES_TO_THE_KING = Note("for-theoden", "turn")


@hooks.PAYMENTS.own(FOR_THEODEN)
def _for_theoden(game: Battle, hero: Model, action: str) -> list[Payment]:
    """He may rather pay, since his free Heroic Combat binds his Move."""
    king = game.present(THEODEN) if action == "combat" and active(hero, FOR_THEODEN) else None
    if not king or not king.foes or not within(hero, king, 600) or set(king.foes) & set(hero.foes):
        return [WITH_MIGHT]
    free = Payment("free", pay=lambda game, hero: RIDES_TO_THE_KING.set(game, about=hero.id))
    return [free, WITH_MIGHT]


@hooks.DUTY.own(FOR_THEODEN)
def _to_the_king(game: Battle, hero: Model) -> Duty | None:
    king = game.present(THEODEN) if RIDES_TO_THE_KING.get(game, hero.id) else None
    if not king:
        return None
    return Duty(
        "For Théoden!: he must join the King’s Combat.",
        king.foes,
        urgent=True,
        goal=king,
        why_goal="For Théoden!: he must end as near the King as he can.",
    )


# Elfhelm

PINPOINT_ACCURACY = SpecialRule(
    "pinpoint-accuracy",
    "Pinpoint Accuracy",
    "Moving does not spoil his throw, and he may re-roll any of its dice that fail.",
    active=True,
)


@hooks.AIM.own(PINPOINT_ACCURACY)
def _pinpoint_accuracy(game: Battle, shooter: Model, weapon: Weapon, aim: Aim) -> Aim:
    return Aim(steady=True, rerolls=True, rerolls_way=True) if weapon.thrown else aim


# Aldor

LUCKY_SHOT = SpecialRule(
    "lucky-shot",
    "Lucky Shot",
    "His failed dice to hit and To Wound with a shot are rolled again.",
    active=True,
)
UNSTEADY_NERVES = SpecialRule(
    "unsteady-nerves",
    "Unsteady Nerves",
    "He shoots before anyone else, and cannot call a Heroic Shoot.",
)


@hooks.AIM.own(LUCKY_SHOT)
def _lucky_shot(game: Battle, shooter: Model, weapon: Weapon, aim: Aim) -> Aim:
    return aim._replace(rerolls=True, forced=True)


@hooks.NO_HEROIC.own(UNSTEADY_NERVES)
def _cannot_wait(game: Battle, hero: Model, action: str) -> str:
    return "Unsteady Nerves: he shoots first anyway." if action == "shoot" else ""


@hooks.FIRST_SHOTS.everyone(UNSTEADY_NERVES)
def _shoots_first(game: Battle) -> None:
    game.then(unsteady_nerves())


@step("sbg.unsteady_nerves")
def unsteady_nerves(game: Battle) -> None:
    aldor = game.present(UNSTEADY_NERVES)
    if aldor and active(aldor, UNSTEADY_NERVES) and not shooting.why_unable(game, aldor):
        aldor.marks |= SHOT
        game.then(shooting.choose_target(aldor.side, aldor.id, 1))


# Haleth

ALWAYS_HOPE = SpecialRule(
    "always-hope", "There is always hope", 'Two Attacks while Aragorn is within 6".', active=True
)
FIGHT_TO_THE_LAST = SpecialRule(
    "fight-to-the-last",
    "Fight to the Last",
    'If he is Engaged when the Fight Phase begins, Aragorn and Rohan’s Infantry within 6" have '
    "+1 Fight Value for as long as he lives in that phase.",
)
STIRRING = Note("fight-to-the-last", "turn")


@hooks.ATTACKS.own(ALWAYS_HOPE)
def _always_hope(game: Battle, fight: Fight, model: Model, count: int) -> int:
    return 2 if near_to(game, model, ARAGORN, 600) else count


@hooks.PHASE_BEGINS.everyone(FIGHT_TO_THE_LAST)
def _haleth_is_engaged(game: Battle) -> None:
    haleth = game.present(FIGHT_TO_THE_LAST)
    if game.phase == "fight" and haleth and haleth.foes:
        STIRRING.set(game, about=haleth.id)
        game.tell(events.RuleActed(haleth.id, FIGHT_TO_THE_LAST.id))


@hooks.FIGHT_VALUE.everyone(FIGHT_TO_THE_LAST)
def _stirred(game: Battle, fight: Fight, model: Model, value: int) -> int:
    for haleth in STIRRING.models(game):
        stirred = (ROHAN in model.has and is_infantry(model)) or ARAGORN in model.has
        value += stirred and model is not haleth and haleth.in_play and within(model, haleth, 600)
    return value


# Erkenbrand

HORN_OF_THE_HAMMERHAND = Wargear(
    "horn-of-the-hammerhand",
    "Horn of the Hammerhand",
    'A war horn. Once in a game, as a Move Phase begins: for that turn, enemies within 24" have '
    "-1 on Courage tests.",
    implies=(WAR_HORN,),
    active=True,
)
HAMMERHAND = Once(
    "hammerhand",
    'Sound the Horn of the Hammerhand (once)? Enemies within 24" have -1 on Courage this turn.',
    "Sound the horn",
    "Erkenbrand sounds the Horn of the Hammerhand.",
)
REDSHIELD = SpecialRule(
    "redshield",
    "Westfold Redshield",
    'Erkenbrand, on his feet or his horse, is a 3" banner to him.',
)


@hooks.PHASE_BEGINS.everyone(HORN_OF_THE_HAMMERHAND)
def _may_wind_it(game: Battle) -> None:
    bearer = game.present(HORN_OF_THE_HAMMERHAND) if game.phase == "move" else None
    if bearer and active(bearer, HORN_OF_THE_HAMMERHAND) and _could_test(game, OTHER[bearer.side]):
        HAMMERHAND.offer(game, bearer.side)


def _could_test(game: Battle, side: str) -> bool:
    """Whether anything could make one of these take a Courage test in this turn."""
    # Gandalf's aura is Terror; and a beast may stampede, a charge be lit, or a Warg lose its rider.
    # One who is yet to arrive may do so in this turn.
    living = (it for it in game.models if it.in_play or it.where == WAITING)
    return any(
        is_broken(game, it) or stays(it) or it.has & {WAR_BEAST, EXPLOSIVE}
        if it.side == side
        else CASTER in it.has
        for it in living
    )


@hooks.COURAGE.everyone(HORN_OF_THE_HAMMERHAND)
def _shaken(game: Battle, model: Model, need: int) -> int:
    heard = model.side == EVIL and HAMMERHAND.in_force(game)
    return need and need + (heard and near_to(game, model, HORN_OF_THE_HAMMERHAND, 2400))


def is_under(game: Battle, model: Model, lord: Trait, reach: int) -> bool:
    """Whether a Hero who serves it as a banner is standing, in range and in sight."""
    bearers = (it for it in game.bearers(lord) if not it.prone and within(model, it, reach))
    return any(sees(game, model, it) for it in bearers)


@hooks.UNDER_BANNER.own(REDSHIELD)
def _beside_his_lord(game: Battle, model: Model) -> bool:
    return is_under(game, model, named("erkenbrand"), 300)
