"""Isengard."""

from fractions import Fraction
from typing import Literal, NamedTuple

from hornburg.games.strategy_battle.rules.core import events, forward, hooks
from hornburg.games.strategy_battle.rules.core.answers import PASS, Answer, Pass
from hornburg.games.strategy_battle.rules.core.armies import is_broken
from hornburg.games.strategy_battle.rules.core.blows import RIDER, Blow, Strike
from hornburg.games.strategy_battle.rules.core.dice import regain, roll
from hornburg.games.strategy_battle.rules.core.events import event
from hornburg.games.strategy_battle.rules.core.geometry import within
from hornburg.games.strategy_battle.rules.core.models import active, has_charged
from hornburg.games.strategy_battle.rules.core.notes import Note
from hornburg.games.strategy_battle.rules.core.state import NOBODY, Battle, Fight, Model
from hornburg.games.strategy_battle.rules.core.traits import (
    BOTH_HANDS,
    RESTLESS,
    SHIELD,
    SWEEPS,
    WARRIOR,
    WILFUL,
    SpecialRule,
    Trait,
    Wargear,
)
from hornburg.games.strategy_battle.rules.core.units import named
from hornburg.games.strategy_battle.rules.damage import casualties, falls, wounds
from hornburg.games.strategy_battle.rules.fight import combat
from hornburg.games.strategy_battle.rules.ground.field import bases_near
from hornburg.games.strategy_battle.rules.move import stand_fast
from hornburg.games.strategy_battle.rules.move.mover import DEEDS, Deed, Mover
from hornburg.games.strategy_battle.rules.special.keywords import ISENGARD, ORC, URUK_HAI
from hornburg.games.strategy_battle.rules.special.wargear import ORC_BOW, SPEAR, drum
from hornburg.kernel import Step, question, step


@hooks.ON_FOOT.own(named("isengard-warg-rider"))
def _warg_rider_on_foot(game: Battle, model: Model) -> list[str]:
    kit = next((it for it in (SHIELD, ORC_BOW) if it in model.has), SPEAR)
    return [f"isengard-orc-warrior+{kit.id}"]


# Berserkers and drummers

BERSERKER_BLADE = Wargear(
    "berserker-blade",
    "Berserker Blade",
    "One hand or both. A win with both allows one Strike at every enemy in the Combat, in place "
    "of his usual Strikes.",
    implies=(BOTH_HANDS, SWEEPS),
)
OBLIVIOUS_TO_PAIN = SpecialRule(
    "oblivious-to-pain", "Oblivious to Pain", "He ignores a Wound on a 6."
)


@hooks.SAVE.own(OBLIVIOUS_TO_PAIN)
def _oblivious(game: Battle, model: Model, against: str) -> Trait | None:
    return OBLIVIOUS_TO_PAIN if against == RIDER else None


WAR_DRUM = drum("war-drum", "War drum", URUK_HAI, "Uruk-hai")
TROLL_DRUM = drum("isengard-drum", "War drum (Isengard)", ISENGARD, "models of Isengard", SHIELD)


# Uglúk

HEAD_TAKER = SpecialRule(
    "head-taker",
    "Head Taker",
    'In a Broken army he may kill one of his Warriors within 2" instead of testing. His Stand '
    'Fast then reaches 12", and holds for Heroes too.',
    active=True,
)
MEAT_ON_THE_MENU = SpecialRule(
    "meat-on-the-menu",
    "Meat’s back on the menu",
    'As he Activates he may kill one of his Orc Warriors within 2". For that turn, Uruk-hai '
    'within 6" fail no Courage test and have +1 To Wound.',
    implies=(RESTLESS,),
)
FED, TOOK_A_HEAD = Note("fed", "turn"), Note("took-a-head", "turn")


@event("meat")
class PutOnTheMenu(NamedTuple):
    model: int
    victim: int


def _larder(plan: Mover) -> list[Answer]:
    game, model, move = plan.game, plan.model, plan.move
    fresh = move.kind == "move" and not model.spent and not FED.get(game, model.id)
    if not fresh or not active(model, MEAT_ON_THE_MENU):
        return []
    return [
        ("meat", model.id, it.id)
        for it in bases_near(game, model.x, model.y, model.radius + 200, model)
        if within(model, it, 200) and it.side == model.side and {ORC, WARRIOR} <= it.has
    ]


@step("sbg.meat")
def _meat(game: Battle, victim: int) -> None:
    if game.moving[0].in_play:
        game.then(forward.go_on())
        if game.models[victim].in_play:
            _feed(game, game.moving[0], victim)


def _feed(game: Battle, model: Model, victim: int) -> None:
    game.tell(PutOnTheMenu(model.id, victim))
    if is_broken(game, model):
        TOOK_A_HEAD.set(game, about=model.id)
    for it in game.on_board(model.side):
        if URUK_HAI in it.has and within(model, it, 600):
            FED.set(game, about=it.id)
    casualties.remove(game, game.models[victim], NOBODY, "slain")


DEEDS["meat"] = Deed(
    _larder,
    lambda game, answer: f"Put {game.models[answer[2]].name} on the menu",
    lambda plan, answer: _meat(answer[2]),
    'Uglúk may kill one Orc Warrior within 2", as he Activates.',
    needs=MEAT_ON_THE_MENU,
    always=True,
)


@hooks.COURAGE.everyone(MEAT_ON_THE_MENU)
def _fed_and_fearless(game: Battle, model: Model, need: int) -> int:
    return 0 if FED.get(game, model.id) else need


@hooks.STRIKE_WOUND.everyone(MEAT_ON_THE_MENU)
def _fed_and_fierce(game: Battle, strike: Strike, blow: Blow) -> Blow:
    return blow.plus(FED.get(game, strike.striker.id))


def _heads(game: Battle, seat: str, model_id: int, test: Step) -> list[Answer]:
    model = game.models[model_id]
    close = bases_near(game, model.x, model.y, model.radius + 200, model)
    return [PASS, *(("behead", it.id) for it in close if it.side == seat and WARRIOR in it.has)]


@hooks.BROKEN_TEST.own(HEAD_TAKER)
def _may_take_a_head(game: Battle, model: Model, test: Step) -> Step:
    return _take_a_head(model.side, model.id, test)


@question(
    "sbg.head_taker",
    options=_heads,
    prompt="Head Taker: kill a Warrior instead of testing Courage?",
    label=lambda game, seat, answer, *_: (
        "Take the test" if answer == PASS else f"Kill {game.models[answer[1]].name}"
    ),
    auto=True,
)
def _take_a_head(
    game: Battle, seat: str, answer: tuple[Literal["behead"], int] | Pass, model_id: int, test: Step
) -> None:
    if answer[0] == "pass":
        game.then(test)
        return
    model, victim = game.models[model_id], game.models[answer[1]]
    game.then(stand_fast.held(model_id, True))
    game.tell(events.RuleActed(model_id, HEAD_TAKER.id))
    TOOK_A_HEAD.set(game, about=model_id)
    if ORC in victim.has and active(model, MEAT_ON_THE_MENU):
        _feed(game, model, victim.id)
    else:
        casualties.remove(game, victim, NOBODY, "slain")


@hooks.RALLIES_HEROES.own(HEAD_TAKER)
def _is_feared(game: Battle, hero: Model, other: Model) -> bool:
    return bool(TOOK_A_HEAD.get(game, hero.id))


@hooks.STAND_FAST.own(HEAD_TAKER)
def _feared_far(game: Battle, hero: Model, reach: int) -> int:
    return 1200 if TOOK_A_HEAD.get(game, hero.id) else reach


# Snaga

CUNNING_MIND = SpecialRule(
    "cunning-mind",
    "Cunning Mind",
    "When another Hero’s Heroic Action helps him, a 5+ restores a point of Might. He may ignore "
    "a friend’s With Me or At the Double.",
    implies=(WILFUL,),
)


@hooks.HELPED.own(CUNNING_MIND)
def _cunning_mind(game: Battle, model: Model) -> None:
    if model.might < model.unit.might and roll(game, model, CUNNING_MIND.id, 5) >= 5:
        regain(game, model, "might")


# Grishnákh

MAGGOT_HOLE = SpecialRule(
    "maggot-hole",
    "A maggot hole in your belly",
    "When he wins a duel with no help, a 4+ lets him knock one enemy on foot Prone before he "
    "strikes.",
    active=True,
)


@hooks.WINS_ALONE.own(MAGGOT_HOLE)
def _may_trip(game: Battle, model: Model) -> list[Step]:
    return [_maggot_hole(model.id)]


@hooks.TRIP_ODDS.own(MAGGOT_HOLE)
def _trip_odds(game: Battle, fight: Fight, model: Model, target: Model) -> Fraction:
    return Fraction(target.radius < 50 and not combat.grapple(game, fight), 2)


def _upright(game: Battle, seat: str) -> list[Answer]:
    losers = combat.enemies(game, combat.current(game), seat)
    return [("trip", it.id) for it in losers if it.in_play and it.radius < 50 and not it.prone]


@step("sbg.maggot_hole")
def _maggot_hole(game: Battle, model_id: int) -> None:
    model = game.models[model_id]
    if _upright(game, model.side) and roll(game, model, MAGGOT_HOLE.id, 4) >= 4:
        game.then(_trip(model.side))


@question(
    "sbg.trip",
    options=_upright,
    prompt="Choose an enemy for Grishnákh to knock down.",
    label=lambda game, seat, answer: game.models[answer[1]].name,
    auto=True,
)
def _trip(game: Battle, seat: str, answer: tuple[Literal["trip"], int]) -> None:
    game.then(falls.knock_down(answer[1]))


# Sharku

FURY_OF_THE_PACK = SpecialRule(
    "fury-of-the-pack",
    "Fury of the Pack",
    "When he charges on his Warg he has Fight Value 5 and three Attacks.",
    active=True,
)
RIDING_DAGGER = Wargear(
    "riding-dagger",
    "Riding Dagger",
    "Whoever strikes at Sharku himself and fails to wound takes a Strength 4 hit.",
    active=True,
)


@hooks.FIGHT_VALUE.own(FURY_OF_THE_PACK)
def _furious_skill(game: Battle, fight: Fight, model: Model, value: int) -> int:
    return max(value, 5) if has_charged(model) else value


@hooks.ATTACKS.own(FURY_OF_THE_PACK)
def _furious_attacks(game: Battle, fight: Fight, model: Model, count: int) -> int:
    return 3 if has_charged(model) else count


@hooks.STRUCK_AT.own(RIDING_DAGGER)
def _draws_his_dagger(game: Battle, strike: Strike) -> list[Step]:
    return [_riding_dagger(strike.target.id, strike.striker.id)] if strike.part == RIDER else []


@step("sbg.riding_dagger")
def _riding_dagger(game: Battle, sharku: int, striker: int) -> None:
    if not combat.current(game).struck_home and game.models[sharku].in_play:
        game.tell(events.RuleActed(sharku, RIDING_DAGGER.id))
        game.then(wounds.hit(sharku, striker, RIDER, 4, "extra"))
