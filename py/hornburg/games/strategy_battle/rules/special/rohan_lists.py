"""The army rules of Good's lists."""

from functools import partial
from typing import Literal, NamedTuple

from hornburg.games.strategy_battle.content.scenario import GOOD
from hornburg.games.strategy_battle.content.terrain import Point, Shape
from hornburg.games.strategy_battle.rules.core import events, hooks, places
from hornburg.games.strategy_battle.rules.core.answers import PASS, Answer, Pass, point_of
from hornburg.games.strategy_battle.rules.core.armies import breaks_at, is_broken
from hornburg.games.strategy_battle.rules.core.blows import RIDER, Blow, Strike
from hornburg.games.strategy_battle.rules.core.cast import on_stage
from hornburg.games.strategy_battle.rules.core.dice import COURAGE_TESTS
from hornburg.games.strategy_battle.rules.core.events import event
from hornburg.games.strategy_battle.rules.core.geometry import length, within
from hornburg.games.strategy_battle.rules.core.hooks import Duty, Payment
from hornburg.games.strategy_battle.rules.core.models import has_charged, near_to, passenger
from hornburg.games.strategy_battle.rules.core.notes import Note
from hornburg.games.strategy_battle.rules.core.script import fallen, script
from hornburg.games.strategy_battle.rules.core.state import (
    BALKED,
    BOARD,
    COMPELLED,
    INACTIVE,
    PRONE,
    WAITING,
    Battle,
    Fight,
    Model,
)
from hornburg.games.strategy_battle.rules.core.traits import (
    HORSE_LORD,
    LONG_SHOT,
    SPRY,
    WARRIOR,
    Trait,
    Weapon,
)
from hornburg.games.strategy_battle.rules.core.units import FOOT_RADIUS, MARKER_RADIUS, named
from hornburg.games.strategy_battle.rules.damage import mounts
from hornburg.games.strategy_battle.rules.fight import combat
from hornburg.games.strategy_battle.rules.ground.field import field_of, put, touching
from hornburg.games.strategy_battle.rules.special.common import army_rule, free_combat
from hornburg.games.strategy_battle.rules.special.fellowship import ARAGORN, GANDALF, GIMLI, LEGOLAS
from hornburg.games.strategy_battle.rules.special.keywords import ORC, ROHAN, URUK_HAI
from hornburg.games.strategy_battle.rules.special.rohan import EOMER, THEODEN, THEODRED, is_under
from hornburg.games.strategy_battle.rules.turn.once import Once
from hornburg.kernel import Step, question, step

RIDE_FOR_RUIN = army_rule(
    "ride-for-ruin",
    "Ride for ruin",
    "Cavalry of Rohan have +1 Strength in a turn when they charge.",
)


@hooks.STRENGTH.everyone(RIDE_FOR_RUIN)
def _ride_for_ruin(game: Battle, model: Model, strength: int) -> int:
    return strength + (has_charged(model) and ROHAN in model.has)


# Kingdom of Rohan

HOME_OF_THE_HORSE_LORDS = army_rule(
    "home-of-the-horse-lords",
    "Home of the Horse Lords",
    "A Horse Lord’s mount ignores a Wound on a 5 as well as a 6.",
)


@hooks.SAVE_SCORE.everyone(HOME_OF_THE_HORSE_LORDS)
def _better_horses(game: Battle, model: Model, rule: Trait, need: int) -> int:
    return 5 if rule is HORSE_LORD else need


# Defenders of Helm's Deep

HALDIR = named("haldir")
ALLIES = army_rule(
    "allies-to-the-end",
    "Allies ’til the End",
    'Aragorn and Théoden are each a 6" banner to Haldir. Within 6" of either he never fails a '
    "Courage test, and may roll his failed Strikes again.",
)
FALL_BACK = army_rule(
    "fall-back-to-the-keep",
    "Fall Back to the Keep!",
    'Once the army is Broken, its Warriors have +1 on Courage tests, and within 6" of Théoden '
    "take a failed one again.",
)
VOLLEY = army_rule(
    "volley",
    "Give them a Volley",
    'A model that has not moved in the turn shoots 6" further, but throws no further.',
    LONG_SHOT,
)


def _is_with_allies(game: Battle, model: Model) -> bool:
    return HALDIR in model.has and any(near_to(game, model, it, 600) for it in (ARAGORN, THEODEN))


@hooks.UNDER_BANNER.everyone(ALLIES)
def _allies_as_banners(game: Battle, model: Model) -> bool:
    return HALDIR in model.has and any(is_under(game, model, it, 600) for it in (ARAGORN, THEODEN))


@hooks.COURAGE.everyone(ALLIES)
def _allies_stand(game: Battle, model: Model, need: int) -> int:
    return 0 if _is_with_allies(game, model) else need


@hooks.STRIKE_WOUND.everyone(ALLIES)
def _allies_strike(game: Battle, strike: Strike, blow: Blow) -> Blow:
    return blow.rerolling("may") if _is_with_allies(game, strike.striker) else blow


def _falls_back(game: Battle, model: Model) -> bool:
    return model.side == GOOD and WARRIOR in model.has and is_broken(game, model)


@hooks.COURAGE.everyone(FALL_BACK)
def _to_the_keep(game: Battle, model: Model, need: int) -> int:
    return need and need - _falls_back(game, model)


@hooks.REROLL.everyone(FALL_BACK)
def _with_the_king(game: Battle, model: Model, what: str) -> bool:
    return what in COURAGE_TESTS and _falls_back(game, model) and near_to(game, model, THEODEN, 600)


@hooks.OUTFIT.everyone(VOLLEY)
def _archers(game: Battle, model: Model) -> Trait | None:
    shoots = any(not it.thrown for it in model.unit.weapons)
    return VOLLEY if model.side == GOOD and shoots else None


# Ride Out

RED_DAWN = army_rule(
    "red-dawn",
    "Now for wrath",
    "Cavalry have to charge when they can. In a turn when they do, they have +1 Strength and roll "
    "again any duel die that shows a 1.",
)
HORN_OF_HELM = army_rule(
    "horn-of-helm",
    "The horn of Helm Hammerhand",
    "Once in a game, as a Move Phase begins: Good’s cavalry cause Terror for the turn.",
)
HORN = Once(
    "horn",
    "Sound the horn? You can do it once. Your riders cause Terror this turn.",
    "Sound the horn",
    "The horn of Helm Hammerhand sounds in the Deep: the riders cause Terror.",
)
DEATH_AND_GLORY = army_rule(
    "death-and-glory", "For Death and Glory", "Nobody in the army ever fails a Courage test."
)


@hooks.DUTY.everyone(RED_DAWN)
def _for_wrath(game: Battle, model: Model) -> Duty | None:
    bound = model.side == GOOD and model.mount
    return Duty("Now for wrath: cavalry must charge whenever they can.") if bound else None


@hooks.DUEL_ONES.everyone(RED_DAWN)
def _rides_out(game: Battle, model: Model) -> bool:
    return model.side == GOOD and has_charged(model)


@hooks.STRENGTH.everyone(RED_DAWN)
def _for_ruin(game: Battle, model: Model, strength: int) -> int:
    return strength + _rides_out(game, model)


@hooks.PHASE_BEGINS.everyone(HORN_OF_HELM)
def _may_sound(game: Battle) -> None:
    """Those who are yet to arrive may do so in this turn, and be charged."""
    riders = (it for it in game.army(GOOD) if it.mount)
    if game.phase == "move" and any(it.in_play or it.where == WAITING for it in riders):
        HORN.offer(game, GOOD)


@hooks.TERROR.everyone(HORN_OF_HELM)
def _sounds(game: Battle, target: Model, charger: Model) -> bool:
    return bool(target.mount) and target.side == GOOD and HORN.in_force(game)


@hooks.COURAGE.everyone(DEATH_AND_GLORY)
def _for_glory(game: Battle, model: Model, need: int) -> int:
    return 0 if model.side == GOOD else need


# Riders of Éomer

LOOK_TO_THE_SUN = army_rule(
    "look-to-the-sun",
    "Look to the sun",
    "Once in a game, as Good begins to Activate with Gandalf on the table: for that turn, enemies "
    "who fight or support against cavalry that has charged have -1 on their duel dice.",
)
SUNRISE = Once(
    "look-to-the-sun",
    "Use the sunrise? You can do it once. Enemies that your riders charge get -1 this turn.",
    "Use the sunrise",
    "The sun rises behind the riders, and blinds their enemies.",
)
TO_THE_KING = army_rule("to-the-king", "To the King!", "Éomer’s Heroic Combat is always free.")
free_combat(TO_THE_KING, EOMER)


@hooks.SIDE_ACTIVATES.everyone(LOOK_TO_THE_SUN)
def _may_look(game: Battle, side: str) -> None:
    if side == GOOD and on_stage(game, GANDALF):
        SUNRISE.offer(game, GOOD)


@hooks.DUEL_MODIFIER.everyone(LOOK_TO_THE_SUN)
def _dazzled(game: Battle, fight: Fight, model: Model, modifier: int) -> int:
    if model.side == GOOD or not SUNRISE.in_force(game):
        return modifier
    return modifier - any(map(has_charged, combat.friends(game, fight, GOOD)))


# Riders of Théoden

DEATH = army_rule(
    "death",
    "Death!",
    'Once in a game, as a Fight Phase begins: in it each Hero of Rohan within 12" of Théoden has '
    "a free Heroic Combat, or a free Heroic Strike if he knows it.",
)
DEATH_CRY = Once(
    "death",
    'Cry “Death!” (once)? Heroes within 12" of Théoden get a free Heroic Combat or Strike now.',
    "Death!",
    "Théoden cries “Death!”, and his captains take it up.",
)
EORLINGAS = army_rule(
    "eorlingas",
    "Forth Eorlingas!",
    'Mounted Warriors within 3" of Théoden or Éomer count as two models when holding ground.',
)


def _hears_the_cry(game: Battle, model: Model) -> bool:
    king = game.present(THEODEN)
    if not king or king.marks & INACTIVE:
        return False
    return model.unit.hero and ROHAN in model.has and within(model, king, 1200)


@hooks.PHASE_BEGINS.everyone(DEATH)
def _may_cry(game: Battle) -> None:
    if game.phase != "fight":
        return
    # An enemy's Heroic Combat may yet bring a foe to one who is not Engaged.
    threat = any(it.foes and it.unit.hero and it.side != GOOD for it in game.models)
    if any((it.foes or threat) and _hears_the_cry(game, it) for it in game.models):
        DEATH_CRY.offer(game, GOOD)


@hooks.PAYMENTS.everyone(DEATH)
def _death(game: Battle, model: Model, action: str) -> list[Payment]:
    known = action in ("combat", "strike") and action in model.unit.actions
    free = known and DEATH_CRY.in_force(game) and _hears_the_cry(game, model)
    return [Payment("free")] if free else []


@hooks.WEIGHT.everyone(EORLINGAS)
def _about_their_lords(game: Battle, model: Model, count: int) -> int:
    rider = model.side == GOOD and model.mount and WARRIOR in model.has and model.in_play
    led = rider and any(near_to(game, model, it, 300) for it in (THEODEN, EOMER))
    return max(count, 2) if led else count


# Fords of Isen

PROTECT_THE_PRINCE = army_rule(
    "protect-the-prince",
    "Protect the Prince",
    "Nobody in the army fails a Courage test while Théodred is on the table.",
)
RESOLUTE = army_rule(
    "resolute-rohirrim",
    "Resolute Rohirrim",
    "Once the army is Broken, each of its models counts as two when holding ground.",
)
COURAGE_OF_ELFHELM = army_rule(
    "courage-of-elfhelm",
    "The Courage of Elfhelm",
    'Within 6" of Elfhelm, Théodred is struck only by an enemy who has nobody else to strike.',
)


@hooks.COURAGE.everyone(PROTECT_THE_PRINCE)
def _for_the_prince(game: Battle, model: Model, need: int) -> int:
    return 0 if model.side == GOOD and game.present(THEODRED) else need


@hooks.WEIGHT.everyone(RESOLUTE)
def _resolute(game: Battle, model: Model, count: int) -> int:
    """When points are counted, an army that has passed its Break Point is Broken already."""
    if model.side != GOOD:
        return count
    breaking = script(game).for_points and fallen(game.army(GOOD)) >= breaks_at(game, GOOD)
    return max(count, 2) if breaking or is_broken(game, model) else count


@hooks.GUARDED.everyone(COURAGE_OF_ELFHELM)
def _guarded(game: Battle, model: Model) -> bool:
    return THEODRED in model.has and near_to(game, model, named("elfhelm"), 600)


# Road to Helm's Deep

LEGOLAS_AND_GIMLI = army_rule(
    "legolas-and-gimli",
    "Legolas and Gimli",
    "With Gimli behind him, Legolas has three Attacks and may use his Might, Will and Fate, though "
    "not on a shot. Gimli may Activate after he is set down.",
    SPRY,
)
#: About Legolas, while a shot of his is being rolled for.
_SHOOTING = Note("mid-shot", "turn")
BACK_ON_YOUR_HORSES = army_rule(
    "back-on-your-horses",
    "Back on your horses",
    "A Hero on foot who ends his Move touching an unengaged mounted Warrior may take his horse, "
    "and they change places. Gimli and Háma may not.",
)


def _gimli_behind(game: Battle, model: Model) -> Model | None:
    behind = passenger(game, model) if LEGOLAS in model.has else None
    return behind if behind and GIMLI in behind.has else None


@hooks.OUTFIT.everyone(LEGOLAS_AND_GIMLI)
def _gimli_is_spry(game: Battle, model: Model) -> Trait | None:
    return LEGOLAS_AND_GIMLI if GIMLI in model.has else None


@hooks.ATTACKS.everyone(LEGOLAS_AND_GIMLI)
def _axe_and_knives(game: Battle, fight: Fight, model: Model, count: int) -> int:
    return 3 if _gimli_behind(game, model) else count


@hooks.LENDER.everyone(LEGOLAS_AND_GIMLI)
def _gimli_lends(game: Battle, model: Model) -> Model | None:
    return None if _SHOOTING.get(game, model.id) else _gimli_behind(game, model)


@hooks.FIRES.everyone(LEGOLAS_AND_GIMLI)
def _shoots_unaided(game: Battle, shooter: Model, weapon: Weapon) -> list[Step]:
    if not _gimli_behind(game, shooter):
        return []
    _SHOOTING.set(game, about=shooter.id)
    return [_shot_is_over(shooter.id)]


@step("sbg.shot_is_over")
def _shot_is_over(game: Battle, shooter: int) -> None:
    _SHOOTING.set(game, 0, shooter)


@event("horse-taken")
class HorseTaken(NamedTuple):
    hero: int
    warrior: int


@hooks.MOVED.everyone(BACK_ON_YOUR_HORSES)
def _looks_for_a_horse(game: Battle, hero: Model) -> list[Step]:
    afoot = hero.side == GOOD and hero.unit.hero and hero.where == BOARD and not hero.mount
    able = afoot and not hero.foes and not hero.marks & (PRONE | BALKED | COMPELLED)
    return [_take_horse(GOOD, hero.id)] if able and not hero.has & {GIMLI, named("hama")} else []


def _horses(game: Battle, seat: str, hero_id: int) -> list[Answer]:
    riders = (it for it in touching(game, game.models[hero_id]) if it.side == seat and it.mount)
    return [*(("mount", it.id) for it in riders if WARRIOR in it.has and not it.foes), PASS]


@question(
    "sbg.take_horse",
    options=_horses,
    prompt=lambda game, seat, hero: (
        f"Does {game.models[hero].name} take a horse? Its rider goes on foot."
    ),
    label=lambda game, seat, answer, hero: (
        "Stay on foot" if answer == PASS else f"Take {game.models[answer[1]].name}’s"
    ),
    auto=True,
)
def _take_horse(
    game: Battle, seat: str, answer: tuple[Literal["mount"], int] | Pass, hero_id: int
) -> None:
    if answer[0] == "pass":
        return
    hero, rider = game.models[hero_id], game.models[answer[1]]
    afoot, saddle = (hero.x, hero.y), (rider.x, rider.y)
    rider.mount, rider.radius = "", FOOT_RADIUS
    hero.saddle("horse")
    game.tell(HorseTaken(hero_id, rider.id))
    for model, at in ((hero, saddle), (rider, afoot)):
        put(game, model, *at)
        game.tell(events.Placed(model.id, *at))
    game.then(mounts.choose_kit(seat, rider.id))


# Paths of the Drúadan

KNOW_ALL_PATHS = army_rule(
    "know-all-paths",
    "Know All Paths",
    "When both sides have declared Heroic Moves, Good goes first on a 3+.",
)
KILL_ORC_FOLK = army_rule(
    "kill-orc-folk", "Kill Orc-folk", "Strikes at Orcs and Uruk-hai re-roll a 1 To Wound."
)
WAYPOINTS = army_rule(
    "waypoints",
    "Waypoints",
    'After deployment, place up to three markers anywhere. Within 6" of one, difficult terrain '
    "neither slows a model of Rohan nor spoils its charge.",
)
_WAYPOINTS = tuple(Note(f"waypoint-{it}", "game") for it in (1, 2, 3))
#: From a waypoint's centre.
WAYPOINT_REACH = 600 + MARKER_RADIUS


@hooks.ROLL_OFF.everyone(KNOW_ALL_PATHS)
def _knows_the_way(game: Battle, action: str, need: int) -> int:
    return need - (action == "move")


@hooks.STRIKE_WOUND.everyone(KILL_ORC_FOLK)
def _kill_orc_folk(game: Battle, strike: Strike, blow: Blow) -> Blow:
    hated = strike.part == RIDER and strike.target.has & {ORC, URUK_HAI}
    return blow.rerolling("ones") if hated and strike.striker.side == GOOD else blow


@event("waypoint")
class WaypointPlaced(NamedTuple):
    x: int
    y: int


def waypoints(game: Battle) -> list[Point]:
    return [at for it in _WAYPOINTS if (at := places.recall(game, it))]


@hooks.EASY_GROUND.everyone(WAYPOINTS)
def _shown_the_way(game: Battle, model: Model) -> list[Shape]:
    return [Shape(*it, *it, WAYPOINT_REACH) for it in waypoints(game) if ROHAN in model.has]


@hooks.AFTER_DEPLOYMENT.everyone(WAYPOINTS)
def _marks_the_way(game: Battle) -> list[Step]:
    return [place_waypoint(GOOD)] if field_of(game).rough else []


def _thickets(game: Battle, seat: str) -> list[Answer]:
    """The difficult terrain that no waypoint yet serves, from the middle of the table outwards."""
    x, y = (it // 2 for it in game.setting.size)
    centres = [it.shape.centre for it in field_of(game).rough]
    bare = [
        it for it in centres if all(length(it[0] - a, it[1] - b) > 400 for a, b in waypoints(game))
    ]
    bare.sort(key=lambda it: length(it[0] - x, it[1] - y))
    return [*places.spots(bare[:6]), PASS]


@question(
    "sbg.waypoint",
    options=_thickets,
    prompt=lambda game, seat: (
        f'Place waypoint {len(waypoints(game)) + 1} of 3. Within 6" of it, difficult terrain does '
        "not hinder Rohan."
    ),
    label=lambda game, seat, answer: "No more" if answer == PASS else places.bearings(answer),
    accept=lambda game, seat, choice: places.tapped(
        choice, _thickets(game, seat), partial(places.on_table, game)
    ),
)
def place_waypoint(game: Battle, seat: str, answer: places.Spot | Pass) -> None:
    if answer[0] != "pass":
        at, placed = point_of(answer[1]), len(waypoints(game))
        places.remember(game, _WAYPOINTS[placed], at)
        game.tell(WaypointPlaced(*at))
        if placed < 2:
            game.then(place_waypoint(seat))
