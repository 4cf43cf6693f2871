"""Special rules that are used once, or that only one Hero has."""

from collections.abc import Callable
from math import isqrt

from hornburg.games.strategy_battle.content.scenario import GOOD
from hornburg.games.strategy_battle.content.terrain import Shape
from hornburg.games.strategy_battle.opponent import duels, powers
from hornburg.games.strategy_battle.opponent.strategy import Errand, strategy_of
from hornburg.games.strategy_battle.opponent.threats import fighters, is_free
from hornburg.games.strategy_battle.opponent.values import apart, health, impetus, worth
from hornburg.games.strategy_battle.rules.core.answers import PASS
from hornburg.games.strategy_battle.rules.core.geometry import along, within
from hornburg.games.strategy_battle.rules.core.models import causes_terror, move_value
from hornburg.games.strategy_battle.rules.core.script import script
from hornburg.games.strategy_battle.rules.core.state import ACTED, BOARD, OTHER, Battle, Model
from hornburg.games.strategy_battle.rules.core.traits import DISGUISED
from hornburg.games.strategy_battle.rules.move.mover import DEEDS, Mover
from hornburg.games.strategy_battle.rules.special.fellowship import GIMLI
from hornburg.games.strategy_battle.rules.special.isengard import MEAT_ON_THE_MENU
from hornburg.games.strategy_battle.rules.special.keywords import URUK_HAI
from hornburg.games.strategy_battle.rules.special.rohan import THEODEN
from hornburg.games.strategy_battle.rules.special.rohan_lists import BACK_ON_YOUR_HORSES
from hornburg.games.strategy_battle.rules.special.saruman import EASILY_CORRUPTED
from hornburg.games.strategy_battle.rules.special.scouts import UNHINGED
from hornburg.opponents import Advice, Thinking

#: What +1 To Wound adds to one Attack, in thousandths of a point.
_FED = 1100


def charges_at_stake(ours: list[Model], theirs: list[Model]) -> int:
    """The impetus of all on either side who could be tied down before they moved."""
    return sum(
        impetus(it, not foe.mount)
        for band, foes in ((ours, theirs), (theirs, ours))
        for it in band
        for foe in [by for by in foes if within(it, by, move_value(by))][:1]
    )


def _for_the_orcs(game: Battle, ours: list[Model], theirs: list[Model]) -> bool:
    return sum(bool(it.foes) for it in ours) >= min(8, max(2, min(len(ours), len(theirs)) // 2))


def _for_the_horn(game: Battle, ours: list[Model], theirs: list[Model]) -> bool:
    close = sum(any(within(it, rider, 600) for rider in ours) for it in theirs)
    return close >= min(6, len(theirs)) and game.priority != game.to_act


def _for_the_palantir(game: Battle, ours: list[Model], theirs: list[Model]) -> bool:
    return charges_at_stake(ours, theirs) >= max(14, 130 - 12 * game.turn)


def _for_the_hammerhand(game: Battle, ours: list[Model], theirs: list[Model]) -> bool:
    heroes = [it for it in ours if it.unit.hero]
    tested = [
        it
        for it in theirs
        if game.is_broken(it.side)
        or any(within(it, by, move_value(it)) and causes_terror(game, by, it) for by in heroes)
    ]
    return sum(bool(powers.failing(game, it, 1)) for it in tested) >= min(8, len(theirs))


def _for_death(game: Battle, ours: list[Model], theirs: list[Model]) -> bool:
    king = game.present(THEODEN)
    heroes = [it for it in ours if it.unit.hero and king and within(it, king, 1200)]
    wanted = 1 if health(king) < 600 else min(3, len(heroes)) - (game.turn > 5)
    return sum(bool(it.foes) for it in heroes) >= wanted


def _for_the_sun(game: Battle, ours: list[Model], theirs: list[Model]) -> bool:
    free = [it for it in ours if it.mount and not it.foes]
    return sum(any(within(it, foe, 950) for foe in theirs) for it in free) * 2 > len(ours)


_FIGHTS = "It will tell in more fights now than later.", "It will tell in more fights later."
_CHARGES = "Many charges hang on who moves first.", "Too few charges hang on this Priority."
_TESTS = "Many of them have a Courage test to take.", "Few of them have a test to take yet."

#: By what is used once: whether it is time, given our models and theirs; why now, and why not yet.
MOMENTS: dict[str, tuple[Callable[[Battle, list[Model], list[Model]], bool], tuple[str, str]]] = {
    "time-of-the-orc": (_for_the_orcs, _FIGHTS),
    "horn": (_for_the_horn, _FIGHTS),
    "palantir": (_for_the_palantir, _CHARGES),
    "hammerhand": (_for_the_hammerhand, _TESTS),
    "death": (_for_death, _FIGHTS),
    "look-to-the-sun": (_for_the_sun, _FIGHTS),
}


def once(game: Battle, thinking: Thinking) -> Advice:
    """A rule that is not listed is used as a great charge is about to be made."""
    is_time, (now, later) = MOMENTS.get(str(game.asking[2]), (_for_the_sun, _FIGHTS))
    if is_time(game, game.on_board(thinking.seat), game.on_board(OTHER[thinking.seat])):
        return Advice(game.answers()[1], now)
    return Advice(PASS, later)


def _flight(game: Battle, model: Model) -> int:
    """What a Broken army can expect to lose by his test, in thousandths of a point."""
    return 1000 * worth(game, model) * powers.failing(game, model) // 36


def feast(plan: Mover) -> Advice | None:
    """Uglúk kills an Orc when enough Uruk-hai about him are going to fight."""
    game, ugluk = plan.game, plan.model
    offers = DEEDS["meat"].offers(plan) if MEAT_ON_THE_MENU in ugluk.has else ()
    if not offers:
        return None
    foes, gain = fighters(game, OTHER[ugluk.side]), 0
    for it in game.on_board(ugluk.side):
        if URUK_HAI in it.has and within(ugluk, it, 600):
            may_charge = is_free(game, it) and any(within(it, foe, 400) for foe in foes)
            gain += _FED * it.unit.attacks * bool(it.foes or may_charge)
            gain += _flight(game, it) * (game.is_broken(it.side) and not it.marks & ACTED)
    best = min(offers, key=lambda it: worth(game, game.models[it[2]]))
    if gain <= 1000 * worth(game, game.models[best[2]]):
        return None
    return Advice(best, "So many Uruk-hai will wound more easily that it is worth an Orc.")


def take_a_head(game: Battle, thinking: Thinking) -> Advice:
    hero = game.models[int(str(game.asking[2]))]
    untested = [it for it in game.on_board(hero.side) if not it.marks & ACTED or it is hero]
    # If he passed the test, those within 6" would stand anyway.
    gain = sum(
        _flight(game, it) * (powers.failing(game, hero) if within(hero, it, 600) else 36) // 36
        for it in untested
        if it is not hero and within(hero, it, 1200)
    )
    best = min(game.answers()[1:], key=lambda it: worth(game, game.models[it[1]]), default=None)
    if best and gain + _flight(game, hero) > 1000 * worth(game, game.models[best[1]]):
        return Advice(best, "One Warrior is less to lose than those who would otherwise flee.")
    return Advice(PASS, "He will most likely pass, and every Warrior is needed.")


def unhinged(game: Battle, thinking: Thinking) -> Advice:
    hero, trial = game.models[int(str(game.asking[2]))], game.copy()
    UNHINGED.set(trial, about=hero.id)
    if duels.engaged(trial, hero).balance > duels.engaged(game, hero).balance:
        return Advice(game.answers()[1], "The second rolls To Wound are worth the worse duel.")
    return Advice(PASS, "Winning the duel matters more than second rolls To Wound.")


def scout(game: Battle, thinking: Thinking) -> Advice:
    rules, first = script(game), game.answers()[1]
    if not rules.maelstrom and (rules.by_roll or rules.marker_range):
        return Advice(first, "A Move before the battle is a start in the race for the objectives.")
    if not rules.by_roll and any(not it.thrown for it in game.models[first[1]].unit.weapons):
        return Advice(first, "He can move up and shoot before the battle begins.")
    return Advice(PASS, "A scout would only be caught alone.")


def nerve(game: Battle, thinking: Thinking) -> Advice | None:
    passing = [it for it in game.answers() if it[0] == "will"]
    if game.asking[3] in ("broken", "stampede") and passing and game.answers()[0] == PASS:
        return Advice(passing[0], "Failing this test would cost far more than the Might.")
    return None


def _whisper(game: Battle, spy: Model) -> Errand | None:
    heroes = [it for it in game.on_board(OTHER[spy.side]) if it.unit.hero]
    hero = max(
        heroes,
        key=lambda it: (
            EASILY_CORRUPTED in it.has,
            3000 * it.might - isqrt(apart(spy, it.x, it.y)),
        ),
        default=None,
    )
    if not hero:
        return None
    # On the side towards our own army, which is the way that the Hero will go.
    friend = min(fighters(game, spy.side), key=lambda it: apart(hero, it.x, it.y), default=spy)
    goal = along(hero.x, hero.y, friend.x - hero.x, friend.y - hero.y, 200 if hero.foes else 420)
    return Errand(goal, f"Near him, {hero.name} pays dearly for any Heroic Action.", True)


def _remount(game: Battle, hero: Model) -> Errand | None:
    if hero.mount or hero.unit.attacks < 2 or GIMLI in hero.has or hero.unit.profile == "hama":
        return None
    riders = [it for it in game.on_board(hero.side) if it.mount and not (it.unit.hero or it.foes)]
    for rider in sorted(riders, key=lambda it: apart(hero, it.x, it.y))[:1]:
        is_pressed = any(
            within(hero, it, move_value(hero)) for it in fighters(game, OTHER[hero.side])
        )
        if within(hero, rider, move_value(hero) - 20) and not is_pressed:
            shape = Shape(rider.x, rider.y, rider.x, rider.y, rider.radius)
            return Errand((rider.x, rider.y), "He can take that rider’s horse.", shape=shape)
    return None


def errand(game: Battle, model: Model) -> Errand | None:
    """What a Hero's own rules ask of him."""
    if not model.unit.hero or model.where != BOARD:
        return None
    if DISGUISED in model.has:
        return strategy_of(game).sabotage(game, model) or _whisper(game, model)
    if BACK_ON_YOUR_HORSES in game.roster.in_force and model.side == GOOD:
        return _remount(game, model)
    return None
