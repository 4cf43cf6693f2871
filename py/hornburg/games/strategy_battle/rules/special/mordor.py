"""Mordor."""

from hornburg.games.strategy_battle.rules.core import hooks
from hornburg.games.strategy_battle.rules.core.answers import PASS, Answer, Heroic, Pass
from hornburg.games.strategy_battle.rules.core.blows import RIDER, Blow, Strike
from hornburg.games.strategy_battle.rules.core.dice import roll, spend
from hornburg.games.strategy_battle.rules.core.geometry import within
from hornburg.games.strategy_battle.rules.core.hooks import Call, Payment
from hornburg.games.strategy_battle.rules.core.models import active, near_to
from hornburg.games.strategy_battle.rules.core.state import Battle, Fight, Model
from hornburg.games.strategy_battle.rules.core.traits import MARSHALS, SpecialRule
from hornburg.games.strategy_battle.rules.core.units import named
from hornburg.games.strategy_battle.rules.fight import combat
from hornburg.games.strategy_battle.rules.heroes import heroics
from hornburg.games.strategy_battle.rules.special.common import army_rule
from hornburg.games.strategy_battle.rules.special.keywords import MAN, MORDOR, ORC
from hornburg.games.strategy_battle.rules.special.wargear import drum
from hornburg.games.strategy_battle.rules.turn.once import Once
from hornburg.kernel import Step, question, step

GOTHMOG = named("gothmog")

END_THE_RACE_OF_MEN = SpecialRule(
    "end-the-race-of-men",
    "End the Race of Men",
    "+1 Fight Value against Men whom he is Engaged with.",
    active=True,
)


@hooks.FIGHT_VALUE.own(END_THE_RACE_OF_MEN)
def _against_men(game: Battle, fight: Fight, model: Model, value: int) -> int:
    foes = combat.enemies(game, fight, model.side) if model.id in fight.fighters else ()
    return value + any(MAN in it.has for it in foes)


# Gothmog

AGE_OF_MEN = SpecialRule(
    "age-of-men",
    "The Age of Men is Over",
    'Orcs of Mordor within 3" of him have +1 To Wound Men with Strikes.',
)


@hooks.STRIKE_WOUND.everyone(AGE_OF_MEN)
def _age_of_men(game: Battle, strike: Strike, blow: Blow) -> Blow:
    at_a_man = strike.part == RIDER and MAN in strike.target.has and _is_his(strike.striker)
    reach = 1200 if DESTRUCTION_OF_MEN in game.roster.in_force else 300
    return blow.plus(at_a_man and near_to(game, strike.striker, AGE_OF_MEN, reach))


def _is_his(model: Model) -> bool:
    return MORDOR in model.has and ORC in model.has


TIME_OF_THE_ORC = SpecialRule(
    "time-of-the-orc",
    "The time of the Orc",
    'Once in a game, as a Fight Phase begins: Orcs of Mordor within 12" may roll their failed '
    "Strikes again.",
)
ORCS_HOUR = Once(
    "time-of-the-orc",
    "Use the time of the Orc (once)? Gothmog’s Orcs re-roll To Wound this turn.",
    "The time of the Orc has come",
    "Gothmog declares the time of the Orc.",
)


@hooks.PHASE_BEGINS.everyone(TIME_OF_THE_ORC)
def _has_the_time_come(game: Battle) -> None:
    gothmog = game.present(TIME_OF_THE_ORC) if game.phase == "fight" else None
    if gothmog and active(gothmog, TIME_OF_THE_ORC) and any(it.foes for it in game.models):
        ORCS_HOUR.offer(game, gothmog.side)


@hooks.STRIKE_WOUND.everyone(TIME_OF_THE_ORC)
def _time_of_the_orc(game: Battle, strike: Strike, blow: Blow) -> Blow:
    roused = _is_his(strike.striker) and ORCS_HOUR.in_force(game)
    everywhere = DESTRUCTION_OF_MEN in game.roster.in_force
    if roused and (everywhere or near_to(game, strike.striker, TIME_OF_THE_ORC, 1200)):
        return blow.rerolling("may")
    return blow


MASTER_OF_BATTLE = SpecialRule(
    "master-of-battle",
    "Master of Battle",
    'When an enemy Hero within 6" declares a Heroic Action, a 2+ lets him declare the same for '
    "nothing.",
)


@hooks.DECLARED.everyone(MASTER_OF_BATTLE)
def _overhears(game: Battle, hero: Model, action: str, payment: Payment) -> list[Step]:
    drummed = action == "march" and payment.way == "free"
    return [_master_of_battle(hero.id, action)] if hero.unit.hero and not drummed else []


@step("sbg.master_of_battle")
def _master_of_battle(game: Battle, caller: int, action: str) -> None:
    enemy, master = game.models[caller], game.present(MASTER_OF_BATTLE)
    if master and enemy.side != master.side and within(master, enemy, 600):
        able = active(master, MASTER_OF_BATTLE) and not heroics.why_closed(game, master, action)
        if able and roll(game, master, MASTER_OF_BATTLE.id, 2) >= 2:
            game.then(_copy(master.side, master.id, action))


def _copies(game: Battle, seat: str, hero: int, action: str) -> list[Answer]:
    rivals = [(it.id,) for it in heroics.rivals(game, game.models[hero])]
    extras = rivals if action == "challenge" else [()]
    found = [("heroic", hero, action, "free", *it) for it in extras]
    return [PASS, *found] if action == "march" else [*found, PASS]


@question(
    "sbg.copy_heroic",
    options=_copies,
    prompt="Master of Battle: copy the enemy’s Heroic Action? It costs no Might.",
    label=lambda game, seat, answer, hero, action: (
        "No Heroic Action" if answer == PASS else heroics.wording(game, answer, "free")
    ),
)
def _copy(game: Battle, seat: str, answer: Heroic | Pass, hero: int, action: str) -> None:
    if answer[0] != "pass":
        heroics.announce(game, game.models[hero], action, *answer[4:])


# His Enforcer

RIGHT_HAND = SpecialRule(
    "right-hand",
    "Gothmog’s Right Hand",
    'Within 3", Gothmog may pay for a Heroic Move or March with the Enforcer’s Will, and have '
    "it called from where the Enforcer stands.",
)


def _enforcer(game: Battle, hero: Model, action: str) -> Model | None:
    enforcer = game.present(RIGHT_HAND) if action in ("move", "march") else None
    return enforcer if enforcer and within(hero, enforcer, 300) else None


@hooks.PAYMENTS.own(GOTHMOG)
def _enforcers_will(game: Battle, hero: Model, action: str) -> list[Payment]:
    enforcer = _enforcer(game, hero, action)
    if not enforcer or not enforcer.will:
        return []
    return [
        Payment("will", "1 of the Enforcer’s Will", lambda game, _: spend(game, enforcer, "will"))
    ]


@hooks.CALL.own(GOTHMOG)
def _enforcers_voice(game: Battle, hero: Model, action: str, call: Call) -> Call:
    enforcer = _enforcer(game, hero, action)
    return call._replace(voices=(*call.voices, enforcer)) if enforcer else call


# Guritz and the Trolls

MASTER_OF_RESERVES = SpecialRule(
    "master-of-reserves",
    "Master of Reserves",
    "He may add 1 to his warband’s roll to arrive, or take 1 from it. Once he is on the table he "
    "may do so for any friendly warband.",
    implies=(MARSHALS,),
)
MORDOR_DRUM = drum("mordor-drum", "War drum (Mordor)", MORDOR, "models of Mordor")

# The army rules of the Army of Gothmog

DESTRUCTION_OF_MEN = army_rule(
    "destruction-of-men",
    "The Destruction of Men",
    'The Age of Men is Over reaches 12", and the time of the Orc covers the whole table.',
)
TYRANNICAL_RULE = army_rule(
    "tyrannical-rule", "Tyrannical Rule", "Gothmog’s Stand Fast holds for Orc Heroes too."
)
RUTHLESS_ASSAULT = army_rule(
    "ruthless-assault",
    "Ruthless Assault",
    "Orcs re-roll a 1 To Wound with Strikes at an enemy who is Trapped.",
)


@hooks.RALLIES_HEROES.everyone(TYRANNICAL_RULE)
def _tyrant(game: Battle, hero: Model, other: Model) -> bool:
    return GOTHMOG in hero.has and ORC in other.has


@hooks.STRIKE_WOUND.everyone(RUTHLESS_ASSAULT)
def _ruthless(game: Battle, strike: Strike, blow: Blow) -> Blow:
    return blow.rerolling("ones") if strike.trapped and ORC in strike.striker.has else blow
