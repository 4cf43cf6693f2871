"""Carrying out the Heroic Actions that change the order of play, and calling friends to them."""

from typing import Literal

from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD
from hornburg.games.strategy_battle.rules.core import events, hooks
from hornburg.games.strategy_battle.rules.core.answers import PASS, Answer, Pass
from hornburg.games.strategy_battle.rules.core.geometry import within
from hornburg.games.strategy_battle.rules.core.hooks import Call
from hornburg.games.strategy_battle.rules.core.models import agent, in_howdah, on_ladder, profit
from hornburg.games.strategy_battle.rules.core.state import (
    ACTED,
    BOARD,
    DAZED,
    HEROIC_MOVED,
    MARCHING,
    OTHER,
    SHOT,
    TRANSFIXED,
    Battle,
    Model,
)
from hornburg.games.strategy_battle.rules.fight import fighting
from hornburg.games.strategy_battle.rules.heroes.heroics import waiting
from hornburg.games.strategy_battle.rules.move import activation
from hornburg.games.strategy_battle.rules.shoot import shooting
from hornburg.kernel import D6, question, step


@step("sbg.heroic_order")
def in_order(game: Battle, action: str) -> None:
    """If both sides have declared this action, a die says who starts. Then they alternate."""
    sides = [side for side in (EVIL, GOOD) if waiting(game, side, action)]
    if len(sides) == 2:
        die, need = game.roll(D6), 4
        for rule in hooks.ROLL_OFF.in_force(game):
            need = rule(game, action, need)
        game.tell(events.RolledOff(action, die, sides[die >= need]))
        game.then(_take_turns(sides[die >= need], action))
    elif sides:
        game.then(_take_turns(sides[0], action))


def _is_possible(game: Battle, hero: Model, action: str) -> bool:
    if not hero.in_play or hero.marks & TRANSFIXED:
        return False
    if action == "move":
        mover = agent(game, hero)
        return not mover.marks & (ACTED | DAZED) and (not mover.foes or mover.radius > 300)
    return bool(hero.foes) if action == "combat" else not hero.foes


@step("sbg.heroic_turns")
def _take_turns(game: Battle, side: str, action: str) -> None:
    for hero, what in list(game.heroics):
        if what == action and not _is_possible(game, game.models[hero], action):
            game.heroics.remove((hero, what))
            game.tell(events.HeroicLost(hero, action))
    for it in (side, OTHER[side]):
        if waiting(game, it, action):
            if action == "move" and activation.stampedes(game, it, _take_turns(it, action)):
                return
            game.then(_next(it, action), _take_turns(OTHER[it], action))
            return


@question(
    "sbg.next_heroic",
    options=lambda game, seat, action: [("hero", it) for it in waiting(game, seat, action)],
    prompt=lambda game, seat, action: f"Whose Heroic {action.title()} is next?",
    label=lambda game, seat, answer, action: game.models[answer[1]].name,
    auto=True,
)
def _next(game: Battle, seat: str, answer: tuple[Literal["hero"], int], action: str) -> None:
    hero = game.models[answer[1]]
    if action == "combat":
        game.then(fighting.resolve(hero.id))
        return
    game.heroics.remove((hero.id, action))
    game.then(_call(seat, hero.id, action))


@step("sbg.at_the_double")
def at_the_double(game: Battle, model_id: int) -> None:
    game.heroics.remove((model_id, "march"))
    if game.models[model_id].in_play:
        game.then(_call(game.models[model_id].side, model_id, "march"))


def call_of(game: Battle, hero: Model, action: str) -> Call:
    call = Call((hero,))
    for rule in hooks.CALL.about(game, hero):
        call = rule(game, hero, action, call)
    return call


def hearers(game: Battle, hero: Model, action: str, source: Model) -> list[Model]:
    """The friends whom a With Me, At the Double or Loose would reach."""
    call = call_of(game, hero, action)
    if action == "shoot":
        able = [it for it in game.in_play(hero.side) if it.unit.weapons and not it.marks & SHOT]
    elif hero.where != BOARD and in_howdah(game, hero):
        return []
    else:
        done = ACTED | DAZED | TRANSFIXED | (MARCHING if action == "march" else HEROIC_MOVED)
        able = [
            it
            for it in game.in_play(hero.side)
            if not it.marks & done
            and not it.foes
            and it.radius < 300
            and (it.where == BOARD or on_ladder(game, it))
            and (call.heard_by is None or call.heard_by in it.has)
        ]
    return [it for it in able if it is not hero and within(source, it, call.reach)]


def _calls(game: Battle, seat: str, hero_id: int, action: str) -> list[Answer]:
    hero = game.models[hero_id]
    call = call_of(game, hero, action)
    found: list[Answer] = [("call", it.id) for it in call.voices if hearers(game, hero, action, it)]
    return [*found, PASS] if call.optional or not found else found


CRIES = {"move": "With Me!", "march": "At the Double!", "shoot": "Loose!"}


@question(
    "sbg.call",
    options=_calls,
    prompt=lambda game, seat, hero, action: (
        f"Does {game.models[hero].name} call “{CRIES[action]}”, so that friends near him join in?"
    ),
    label=lambda game, seat, answer, hero, action: (
        "Go alone"
        if answer == PASS
        else CRIES[action] + f" (from {game.models[answer[1]].name})" * (answer[1] != hero)
    ),
    auto=True,
)
def _call(
    game: Battle, seat: str, answer: tuple[Literal["call"], int] | Pass, hero_id: int, action: str
) -> None:
    hero = game.models[hero_id]
    source = hero if answer[0] == "pass" else game.models[answer[1]]
    called = [] if answer[0] == "pass" else hearers(game, hero, action, source)
    if called:
        game.tell(events.Called(hero_id, action, len(called)))
    if action == "shoot":
        game.called = [hero_id, *(it.id for it in called)]
        for it in called:
            profit(game, it)
        game.then(shooting.volley(seat))
        return
    for it in called:
        it.marks |= MARCHING if action == "march" else HEROIC_MOVED
        # Ruling: a call measured from another is answered by ending near the Hero.
        it.leaders += ((hero_id, call_of(game, hero, action).reach),)
        if (it.id, action) in game.heroics:
            game.heroics.remove((it.id, action))
            game.tell(events.HeroicLost(it.id, action))
    if action == "move":
        leader = agent(game, hero)
        game.called = [leader.id, *(it.id for it in called)]
        game.then(activation.activations(seat))
        activation.start(game, leader, activation.go_on())
