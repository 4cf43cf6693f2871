"""Lurtz and Mauhûr, who lead Isengard's scouts."""

from typing import Literal

from hornburg.games.strategy_battle.rules.core import events, hooks
from hornburg.games.strategy_battle.rules.core.answers import PASS
from hornburg.games.strategy_battle.rules.core.blows import Blow, Strike
from hornburg.games.strategy_battle.rules.core.hooks import Aim
from hornburg.games.strategy_battle.rules.core.notes import Note
from hornburg.games.strategy_battle.rules.core.state import BOARD, CHARGED, Battle, Fight, Model
from hornburg.games.strategy_battle.rules.core.traits import (
    SEEKS,
    SHIELD,
    WEAPONS,
    SpecialRule,
    Weapon,
)
from hornburg.games.strategy_battle.rules.core.units import (
    FOOT_RADIUS,
    Unit,
    alters,
    named,
    without,
)
from hornburg.games.strategy_battle.rules.damage import falls
from hornburg.kernel import Step, question

LURTZ = named("lurtz")

FIND_THE_HALFLINGS = SpecialRule(
    "find-the-halflings",
    "Find the Halflings",
    "In Maelstrom of Battle he picks the result for his warband, and does not roll.",
    implies=(SEEKS,),
)
SHIELD_THROW = SpecialRule(
    "shield-throw",
    "Shield Throw",
    'If he has a shield he may throw it, once: range 6", Strength 4, with a second try to hit. A '
    "model on the smallest base that it hits is knocked Prone.",
)
THROWN_SHIELD = WEAPONS["shield"] = Weapon("shield", 600, 4, 2, thrown=True)


@alters(SHIELD_THROW)
def _armed_with_it(unit: Unit) -> Unit:
    return unit._replace(weapons=(*unit.weapons, THROWN_SHIELD)) if SHIELD in unit.has else unit


@hooks.AIM.own(SHIELD_THROW)
def _practised(game: Battle, shooter: Model, weapon: Weapon, aim: Aim) -> Aim:
    return aim._replace(rerolls_hit=True) if weapon == THROWN_SHIELD else aim


@hooks.FIRES.own(SHIELD_THROW)
def _lets_it_go(game: Battle, shooter: Model, weapon: Weapon) -> list[Step]:
    if weapon == THROWN_SHIELD:
        game.tell(events.RuleActed(shooter.id, SHIELD_THROW.id))
        game.refit(shooter, without(shooter.kind, SHIELD))
    return []


@hooks.HITS.own(SHIELD_THROW)
def _bowls_over(game: Battle, shooter: Model, weapon: Weapon, target: Model) -> list[Step]:
    small = target.radius == FOOT_RADIUS and target.where == BOARD
    return [falls.knock_down(target.id)] if weapon == THROWN_SHIELD and small else []


UNHINGED_CHARGE = SpecialRule(
    "unhinged-charge",
    "Unhinged Charge",
    "Having charged, he may take -1 on his duel dice. If his side wins even so, he may roll his "
    "failed Strikes again.",
    active=True,
)
UNHINGED = Note("unhinged", "turn")


@hooks.BEFORE_DUEL.own(UNHINGED_CHARGE)
def _may_rave(game: Battle, model: Model) -> list[Step]:
    UNHINGED.set(game, 0, model.id)
    return [_unhinge(model.side, model.id)] if model.marks & CHARGED else []


@question(
    "sbg.unhinged",
    options=lambda game, seat, model: [PASS, ("unhinged",)],
    prompt=lambda game, seat, model: (
        f"Does {game.models[model].name} take -1 on his duel dice, to re-roll failed Strikes?"
    ),
    label=lambda game, seat, answer, model: (
        "Fight as usual" if answer == PASS else "Unhinged Charge"
    ),
)
def _unhinge(
    game: Battle, seat: str, answer: tuple[Literal["unhinged", "pass"]], model: int
) -> None:
    if answer[0] != "pass":
        UNHINGED.set(game, about=model)
        game.tell(events.RuleActed(model, UNHINGED_CHARGE.id))


@hooks.DUEL_MODIFIER.own(UNHINGED_CHARGE)
def _wild(game: Battle, fight: Fight, model: Model, modifier: int) -> int:
    return modifier - UNHINGED.get(game, model.id)


@hooks.STRIKE_WOUND.own(UNHINGED_CHARGE)
def _savage(game: Battle, strike: Strike, blow: Blow) -> Blow:
    return blow.rerolling("may") if UNHINGED.get(game, strike.striker.id) else blow
