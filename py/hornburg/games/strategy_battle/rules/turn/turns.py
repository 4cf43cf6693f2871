"""The turn: Priority, Move, Shoot, Fight and End."""

from typing import Literal

from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD
from hornburg.games.strategy_battle.rules.core import events, hooks
from hornburg.games.strategy_battle.rules.core.notes import forget_the_turn
from hornburg.games.strategy_battle.rules.core.script import script
from hornburg.games.strategy_battle.rules.core.state import OTHER, TURN_MARKS, Battle
from hornburg.games.strategy_battle.rules.fight import fighting, pairing
from hornburg.games.strategy_battle.rules.heroes import calls, heroics
from hornburg.games.strategy_battle.rules.move import activation, entering, howdahs
from hornburg.games.strategy_battle.rules.shoot import shooting
from hornburg.games.strategy_battle.rules.siege import demolition
from hornburg.kernel import D6, question, step


@step("sbg.turn")
def turn(game: Battle) -> None:
    game.turn += 1
    game.idle += 1
    game.phase = "priority"
    game.tell(events.TurnBegan(game.turn))
    game.then(_roll_priority(), _move_phase(), _shoot_phase(), _fight_phase(), _end_phase())
    for rule in hooks.BEFORE_PRIORITY.in_force(game):
        if not script(game).fixed_priority(game):
            rule(game)
    script(game).start_turn(game)


@step("sbg.roll_priority")
def _roll_priority(game: Battle) -> None:
    fixed = script(game).fixed_priority(game)
    if fixed:
        game.priority = game.chooser = fixed
        game.tell(events.PriorityTaken(fixed))
        return
    for rule in hooks.WINS_PRIORITY.in_force(game):
        if winner := rule(game):
            game.chooser = winner
            game.then(choose_priority(winner))
            return
    while True:
        good, evil = game.roll(D6), game.roll(D6)
        if good != evil or game.chooser:
            break
    game.chooser = GOOD if good > evil else EVIL if evil > good else OTHER[game.chooser]
    game.tell(events.PriorityRolled(good, evil, game.chooser))
    game.then(choose_priority(game.chooser))


@question(
    "sbg.priority",
    options=lambda game, seat: [("priority", seat), ("priority", OTHER[seat])],
    prompt="You won the roll. The side with Priority moves first. Do you want it?",
    label=lambda game, seat, answer: "Take Priority" if answer[1] == seat else "Enemy first",
)
def choose_priority(game: Battle, seat: str, answer: tuple[Literal["priority"], str]) -> None:
    game.priority = answer[1]
    game.tell(events.PriorityTaken(game.priority))


def _enter(game: Battle, phase: Literal["move", "shoot", "fight", "end"]) -> tuple[str, str]:
    game.phase, game.declared = phase, []
    game.tell(events.PhaseBegan(phase))
    return game.priority, OTHER[game.priority]


def _begin(game: Battle) -> None:
    """Whatever special rules do now comes before the rest of the phase."""
    for rule in hooks.PHASE_BEGINS.in_force(game):
        rule(game)


@step("sbg.move_phase")
def _move_phase(game: Battle) -> None:
    sides = _enter(game, "move")
    game.then(heroics.declarations(), calls.in_order("move"), *map(_activation_phase, sides))
    _begin(game)


@step("sbg.activation_phase")
def _activation_phase(game: Battle, side: str) -> None:
    game.then(activation.activations(side), _end_activations(side))
    howdahs.rouse(game, side)
    script(game).start_activations(game, side)
    for rule in hooks.SIDE_ACTIVATES.in_force(game):
        rule(game, side)


@step("sbg.end_activations")
def _end_activations(game: Battle, side: str) -> None:
    game.then(entering.arrivals(side))
    script(game).end_activations(game, side)


@step("sbg.shoot_phase")
def _shoot_phase(game: Battle) -> None:
    sides = _enter(game, "shoot")
    game.then(calls.in_order("shoot"), *map(shooting.volley, sides))
    for rule in hooks.FIRST_SHOTS.in_force(game):
        rule(game)
    game.then(heroics.declarations())
    _begin(game)


@step("sbg.fight_phase")
def _fight_phase(game: Battle) -> None:
    sides = _enter(game, "fight")
    game.then(
        pairing.pair_off(game.priority),
        heroics.declarations(),
        calls.in_order("combat"),
        demolition.attempts(EVIL),
        fighting.fights(game.priority),
        *map(demolition.battering, sides),
    )
    _begin(game)


@step("sbg.end_phase")
def _end_phase(game: Battle) -> None:
    _enter(game, "end")
    game.then(_end_turn())
    for rule in hooks.TURN_ENDS.in_force(game):
        rule(game)
    demolition.disable(game)
    script(game).end_phase(game)


@step("sbg.end_turn")
def _end_turn(game: Battle) -> None:
    for model in game.models:
        model.marks &= ~TURN_MARKS
        model.spent, model.leaders = 0, ()
    game.heroics, game.heroic_strikes, game.unbraced = [], {}, []
    forget_the_turn(game)
    script(game).end_turn(game)
    game.then(turn())
