"""The army rules of Isengard's lists."""

from typing import Literal, NamedTuple

from hornburg.games.strategy_battle.content.scenario import EVIL
from hornburg.games.strategy_battle.content.terrain import Point, Shape
from hornburg.games.strategy_battle.rules.core import events, hooks, places
from hornburg.games.strategy_battle.rules.core.answers import PASS, Answer, Pass, point_of, spot
from hornburg.games.strategy_battle.rules.core.blows import RIDER, Blow, Strike
from hornburg.games.strategy_battle.rules.core.events import event
from hornburg.games.strategy_battle.rules.core.geometry import TOUCH, touches
from hornburg.games.strategy_battle.rules.core.hooks import Payment
from hornburg.games.strategy_battle.rules.core.models import has_charged, locked_with
from hornburg.games.strategy_battle.rules.core.notes import Note, forget_the_turn
from hornburg.games.strategy_battle.rules.core.script import script
from hornburg.games.strategy_battle.rules.core.state import (
    ACTED,
    BOARD,
    NO_CHARGE,
    NOBODY,
    SHOT,
    TURN_MARKS,
    WAITING,
    Battle,
    Fight,
    Model,
)
from hornburg.games.strategy_battle.rules.core.traits import (
    AMBUSHES,
    GENERAL,
    UNFEELING,
    WARRIOR,
    Trait,
)
from hornburg.games.strategy_battle.rules.core.units import MARKER_RADIUS, Unit, alters, named
from hornburg.games.strategy_battle.rules.fight import combat
from hornburg.games.strategy_battle.rules.ground.sight import sees
from hornburg.games.strategy_battle.rules.move import activation
from hornburg.games.strategy_battle.rules.move.mover import DEEDS, Deed
from hornburg.games.strategy_battle.rules.shoot import shooting
from hornburg.games.strategy_battle.rules.special.common import (
    GENERAL_HUNTER,
    WOODLAND_CREATURE,
    army_rule,
    free_combat,
)
from hornburg.games.strategy_battle.rules.special.keywords import MAN, ORC, URUK_HAI
from hornburg.games.strategy_battle.rules.special.saruman import SARUMAN
from hornburg.games.strategy_battle.rules.special.scouts import LURTZ
from hornburg.games.strategy_battle.rules.special.wargear import SILENT_DRUM
from hornburg.kernel import D6, Step, question, step

NO_PAIN = army_rule(
    "no-pain-no-fear",
    "You do not know pain",
    "The army is not Broken until it has lost more than 66% of its models.",
    UNFEELING,
)

# Assault upon Helm's Deep

CAPTAIN = named("uruk-hai-captain")
COMMANDER = army_rule(
    "uruk-commander",
    "Commander of the Uruk-hai",
    "The Captain who is General has three Attacks and three Wounds.",
)
BREAK_THE_WALLS = army_rule(
    "break-the-walls",
    "Break the Walls",
    "A ballista re-rolls a 1 to hit or to scatter. A Demolition Charge that goes off rolls two "
    "dice on the Detonation table, and its player picks one.",
)


@hooks.OUTFIT.everyone(COMMANDER)
def _takes_command(game: Battle, model: Model) -> Trait | None:
    return COMMANDER if {CAPTAIN, GENERAL} <= model.has else None


@alters(COMMANDER)
def _greater(unit: Unit) -> Unit:
    return unit._replace(attacks=3, wounds=3)


@hooks.REROLL.everyone(BREAK_THE_WALLS)
def _siege_craft(game: Battle, model: Model, what: str) -> bool:
    return what in ("engine", "detonation") and model.side == EVIL


# Muster of Isengard

UNLEASHED = army_rule(
    "unleashed",
    "Isengard Unleashed",
    "On the first turn every Uruk-hai Hero has a free Heroic March. Uruk-hai Captains may use "
    "Heroic Strike.",
)
NO_DAWN = army_rule(
    "no-dawn-for-men",
    "There will be no dawn for Men",
    "Uruk-hai have +1 To Wound Men with Strikes.",
)


@hooks.OUTFIT.everyone(UNLEASHED)
def _drilled(game: Battle, model: Model) -> Trait | None:
    return UNLEASHED if CAPTAIN in model.has else None


@alters(UNLEASHED)
def _learns_to_strike(unit: Unit) -> Unit:
    return unit._replace(actions=(*unit.actions, "strike"))


@hooks.PAYMENTS.everyone(UNLEASHED)
def _marches_out(game: Battle, model: Model, action: str) -> list[Payment]:
    if action != "march" or game.turn != 1 or not model.unit.hero or URUK_HAI not in model.has:
        return []
    return [Payment("free", pay=lambda game, hero: SILENT_DRUM.set(game, about=hero.id))]


@hooks.STRIKE_WOUND.everyone(NO_DAWN)
def _no_dawn(game: Battle, strike: Strike, blow: Blow) -> Blow:
    at_a_man = strike.part == RIDER and MAN in strike.target.has
    return blow.plus(at_a_man and URUK_HAI in strike.striker.has)


# Army of the White Hand

SERVE = army_rule(
    "serve-the-white-wizard",
    "Serve the White Wizard",
    "Friends who can see Saruman have +1 on Courage tests.",
)
SPIES = army_rule(
    "spies-of-saruman", "Spies of Saruman", "Saruman sees whatever any of his Crebain can see."
)


@hooks.COURAGE.everyone(SERVE)
def _under_his_eye(game: Battle, model: Model, need: int) -> int:
    master = game.present(SARUMAN) if need and model.side == EVIL else None
    return need - bool(master and master is not model and sees(game, model, master))


@hooks.EYES.everyone(SPIES)
def _spies(game: Battle, model: Model) -> list[Model]:
    return game.bearers(named("crebain")) if SARUMAN in model.has else []


# Uglúk's Scouts and Lurtz's Scouts

QUICKENED = army_rule(
    "quickened",
    "Their pace has quickened",
    'Uruk-hai move 8", and woods do not slow them.',
    WOODLAND_CREATURE,
)
RELENTLESS = army_rule(
    "relentless",
    "Relentless March",
    'The whole army moves 8", and woods do not slow it.',
    WOODLAND_CREATURE,
)
GET_A_FIRE_GOING = army_rule(
    "get-a-fire-going",
    "Get a fire going",
    "Once in a game, in his Move, Uglúk picks an objective marker that he touches. While he is on "
    "the table, friends who are near enough to score it count as two models.",
)
ANIMOSITY = army_rule(
    "animosity",
    "Animosity",
    "An Orc has +1 To Wound with Strikes when a friendly Uruk-hai is Engaged in the same Combat, "
    "and so has an Uruk-hai with an Orc.",
)
KILL_THE_OTHERS = army_rule(
    "kill-the-others",
    "Kill the others",
    "Lurtz has General Hunter, and his Heroic Combat is always free.",
)
free_combat(KILL_THE_OTHERS, LURTZ)
UGLUK = named("ugluk")
_FIRE = Note("campfire", "game")


@hooks.OUTFIT.everyone(QUICKENED)
def _quickens(game: Battle, model: Model) -> Trait | None:
    return QUICKENED if URUK_HAI in model.has else None


@hooks.OUTFIT.everyone(RELENTLESS)
def _never_rests(game: Battle, model: Model) -> Trait | None:
    return RELENTLESS if model.side == EVIL and not model.unit.thing else None


@alters(QUICKENED)
@alters(RELENTLESS)
def _runs(unit: Unit) -> Unit:
    return unit._replace(move=800)


@hooks.OUTFIT.everyone(KILL_THE_OTHERS)
def _hunts(game: Battle, model: Model) -> Trait | None:
    return GENERAL_HUNTER if LURTZ in model.has else None


@hooks.STRIKE_WOUND.everyone(ANIMOSITY)
def _outdoes(game: Battle, strike: Strike, blow: Blow) -> Blow:
    striker = strike.striker
    rival = ORC if URUK_HAI in striker.has else URUK_HAI if ORC in striker.has else None
    # A supporter has no part in it. Pairing off has already parted the Combats.
    fight = game.fight if game.fight and striker.id in game.fight.fighters else None
    together = fight.fighters if fight else locked_with(game, striker)
    return blow.plus(any(rival in game.models[it].has for it in together))


def campfire(game: Battle) -> Point | None:
    return places.recall(game, _FIRE)


def _is_by(model: Model, at: Point, distance: int) -> bool:
    return touches(model, Shape(*at, *at, MARKER_RADIUS), distance)


def _hearths(game: Battle, model: Model) -> list[Answer]:
    if GET_A_FIRE_GOING not in game.roster.in_force or campfire(game) or model.where != BOARD:
        return []
    return [("kindle", model.id, spot(it)) for it in game.markers if _is_by(model, it, TOUCH)]


def _light(game: Battle, model: Model, at: Point) -> None:
    places.remember(game, _FIRE, at)
    game.tell(events.RuleActed(model.id, GET_A_FIRE_GOING.id))


@step("sbg.kindle")
def _kindle(game: Battle, x: int, y: int) -> None:
    if game.moving[0].in_play:
        _light(game, game.moving[0], (x, y))
        game.then(activation.go_on())


DEEDS["kindle"] = Deed(
    lambda plan: _hearths(plan.game, plan.model),
    lambda game, answer: "Get a fire going at this marker (once)",
    lambda plan, answer: _kindle(*point_of(answer[2])),
    "Uglúk may light one fire in a game, at an objective marker that he touches.",
    needs=UGLUK,
)


@hooks.MOVED.everyone(GET_A_FIRE_GOING)
def _ends_at_a_marker(game: Battle, model: Model) -> list[Step]:
    return [_offer_fire(model.side, model.id)] if UGLUK in model.has and not model.foes else []


@question(
    "sbg.fire_going",
    options=lambda game, seat, model: [*_hearths(game, game.models[model]), PASS],
    prompt="Get a fire going at this marker (once)? Friends near it then count as two models.",
    label=lambda game, seat, answer, model: "Not here" if answer == PASS else "Get a fire going",
    auto=True,
)
def _offer_fire(
    game: Battle, seat: str, answer: tuple[Literal["kindle"], int, str] | Pass, model: int
) -> None:
    if answer[0] != "pass":
        _light(game, game.models[model], point_of(answer[2]))


@hooks.WEIGHT.everyone(GET_A_FIRE_GOING)
def _round_the_fire(game: Battle, model: Model, count: int) -> int:
    at = campfire(game) if model.side == EVIL and model.in_play and game.present(UGLUK) else None
    return max(count, 2) if at and _is_by(model, at, script(game).marker_range) else count


# Wolves of Isengard

LEADER_OF_THE_PACK = army_rule(
    "leader-of-the-pack", "Leader of the Pack", "Sharku’s Heroic Combat is always free."
)
free_combat(LEADER_OF_THE_PACK, named("sharku"))
SAVAGE_CHARGE = army_rule(
    "savage-charge",
    "Savage Charge",
    "Cavalry that has charged keeps its extra Attack against enemy cavalry.",
)
WARG_SCOUTS = army_rule(
    "warg-scouts",
    "Warg Scouts",
    "Before the first turn, up to D6 Warriors may each Move, without charging, and then shoot. "
    "Where armies arrive by a roll, each comes on alone as if a 6 were rolled.",
)
AMBUSH = army_rule(
    "ambush",
    "Ambush",
    "In Maelstrom of Battle the army wins the first roll for Priority, and may charge as it "
    "arrives, with no test for Terror.",
    AMBUSHES,
)


@hooks.ATTACKS.everyone(SAVAGE_CHARGE)
def _savage(game: Battle, fight: Fight, model: Model, count: int) -> int:
    if model.side != EVIL or not has_charged(model) or model.id in fight.charging:
        return count
    return count + (fight.attacker == NOBODY and combat.is_unhindered(game, model))


@hooks.WINS_PRIORITY.everyone(AMBUSH)
def _falls_on_them(game: Battle) -> str:
    return EVIL if game.turn == 1 and script(game).maelstrom else ""


@event("scouts")
class ScoutsRolled(NamedTuple):
    scouts: int


@hooks.AFTER_DEPLOYMENT.everyone(WARG_SCOUTS)
def _sends_scouts(game: Battle) -> list[Step]:
    return [_roll_for_scouts()]


@step("sbg.roll_for_scouts")
def _roll_for_scouts(game: Battle) -> None:
    count = game.roll(D6)
    game.tell(ScoutsRolled(count))
    game.phase = "move"
    game.then(_scout(EVIL, count), _scouts_rest())


def _scouts(game: Battle, seat: str, left: int) -> list[Answer]:
    """Those with bows first. None is sent unless its player asks."""
    where = WAITING if script(game).by_roll else BOARD
    able = [
        it
        for it in game.army(seat)
        if left and WARRIOR in it.has and it.where == where and not it.marks & ACTED
    ]
    able.sort(key=lambda it: all(arm.thrown for arm in it.unit.weapons))
    return [PASS, *(("at", it.id) for it in able)]


@question(
    "sbg.scout",
    options=_scouts,
    prompt=lambda game, seat, left: (
        f"Warg Scouts: choose a Warrior to move and shoot before the battle. ({left} left)"
    ),
    label=lambda game, seat, answer, left: (
        "No more scouts" if answer == PASS else game.models[answer[1]].name
    ),
    auto=True,
)
def _scout(game: Battle, seat: str, answer: places.At | Pass, left: int) -> None:
    if answer[0] == "pass":
        return
    model = game.models[answer[1]]
    model.marks |= NO_CHARGE
    game.then(_scout_shoots(model.id), _scout(seat, left - 1))
    if model.where == WAITING:
        game.then(*script(game).come_on_alone(game, model))
    else:
        activation.start(game, model, activation.go_on())


@step("sbg.scout_shoots")
def _scout_shoots(game: Battle, model_id: int) -> None:
    model = game.models[model_id]
    model.marks |= ACTED
    if model.in_play and not shooting.why_unable(game, model):
        model.marks |= SHOT
        game.then(shooting.choose_target(model.side, model_id, 1))


@step("sbg.scouts_rest")
def _scouts_rest(game: Battle) -> None:
    """The first turn finds everyone fresh."""
    for model in game.models:
        model.marks &= ~TURN_MARKS
        model.spent = 0
    forget_the_turn(game)
