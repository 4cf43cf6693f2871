"""After the duel: the losers give ground, the winners strike, and a Heroic Combat moves on."""

from typing import Literal

from hornburg.games.strategy_battle.rules.core import events, hooks
from hornburg.games.strategy_battle.rules.core.answers import PASS, Answer
from hornburg.games.strategy_battle.rules.core.blows import RIDER, Strike
from hornburg.games.strategy_battle.rules.core.dice import boost, roll
from hornburg.games.strategy_battle.rules.core.models import (
    active,
    disengage,
    may_stand,
    on_ladder,
    profit,
    stays_up,
)
from hornburg.games.strategy_battle.rules.core.state import (
    ACTED,
    BALKED,
    COMBAT_MOVED,
    FOUGHT,
    INACTIVE,
    MARCHING,
    NOBODY,
    OTHER,
    PRONE,
    UNHORSED,
    Battle,
    Model,
)
from hornburg.games.strategy_battle.rules.core.traits import MONSTER, SWEEPS
from hornburg.games.strategy_battle.rules.damage import falls, wounds
from hornburg.games.strategy_battle.rules.fight import backing, combat, pairing, reckoning
from hornburg.games.strategy_battle.rules.ground.field import fits, put
from hornburg.games.strategy_battle.rules.move import activation
from hornburg.games.strategy_battle.rules.move.mover import allowance
from hornburg.kernel import Step, question, step


@step("sbg.aftermath")
def aftermath(game: Battle, monster: int = NOBODY, instead: Step = ()) -> None:
    """A Monster may do something `instead` of its Strikes, before its friends make theirs."""
    fight = combat.current(game)
    winners, losers = (
        combat.friends(game, fight, it) for it in (fight.winner, OTHER[fight.winner])
    )
    before: list[Step] = []
    after: list[Step] = []
    if fight.attacker == NOBODY:
        for models in (losers, winners) if any(it.radius > 300 for it in losers) else (losers,):
            yielding = tuple(it.id for it in models if it.radius < 300)
            before.append(backing.one_by_one(models[0].side, yielding))
        if fight.crossing:
            after.append(_into_the_gap())
    else:
        after.append(_across_the_barrier())
    trampled = any(it.radius > 300 for it in winners)
    ridden_down = any(it.id in fight.charging for it in winners)
    for it in losers:
        if trampled or (ridden_down and not stays_up(game, it)):
            before.append(falls.knock_down(it.id))
        if on_ladder(game, it):
            after.append(falls.hang_on(it.id))
    alone = combat.rollers(game, fight, fight.winner)
    if len(alone) == 1:
        for rule in hooks.WINS_ALONE.about(game, alone[0]):
            before += rule(game, alone[0])
    blows = [instead, _take_up_arms(monster)] if instead else [_take_up_arms()]
    game.then(*before, *blows, unhorse(), *after, end_combat())


@step("sbg.take_up_arms")
def _take_up_arms(game: Battle, but: int = NOBODY) -> None:
    """By default a challenger strikes first, then Warriors, and Heroes last, to save Might."""
    fight = combat.current(game)
    fight.struck = True
    winners = [it for it in combat.rollers(game, fight, fight.winner) if it.id != but]
    rivals = {it for challenge in game.challenges for it in challenge[:2]}
    for model in sorted(winners, key=lambda it: (it.id not in rivals, it.unit.hero)):
        if combat.may_strike(game, fight, model):
            fight.strikes[model.id] = combat.attacks(game, fight, model)
        elif model.prone and may_stand(model):
            model.marks &= ~PRONE
            game.tell(events.Stood(model.id))
    game.then(_strike(fight.winner))


def _next_striker(game: Battle) -> Model | None:
    left = combat.current(game).strikes
    return next((game.models[it] for it in left if left[it] and game.models[it].in_play), None)


def _exposed(game: Battle, seat: str) -> list[Model]:
    """The losers whom this side may strike."""
    losers = [it for it in combat.enemies(game, combat.current(game), seat) if it.in_play]
    if len(losers) < 2:
        return losers
    return [
        it for it in losers if not any(rule(game, it) for rule in hooks.GUARDED.about(game, it))
    ] or losers


@hooks.KILLS.own(MONSTER)
def _strikes_on(game: Battle, monster: Model, victim: Model) -> None:
    """A free Strike at each who supported one whom a Strike has killed."""
    fight = game.fight
    if fight and monster.id in fight.strikes and victim.id in fight.fighters:
        file = [victim.id]
        for front in file:
            file += [spear for spear, it in fight.supports.items() if it == front]
        if file[1:]:
            game.tell(events.RuleActed(monster.id, MONSTER.id))
        game.then(*(_swing(monster.id, it, RIDER) for it in file[1:]))


def _options(game: Battle, seat: str, named: bool = False) -> list[Answer]:
    """The likeliest kill first, and mounts last."""
    fight, model = combat.current(game), _next_striker(game)
    if not model:
        return []
    losers = _exposed(game, seat)
    marks = [mark for it in losers for mark in wounds.marks_on(game, it)]
    if len(marks) > 1:
        marks.sort(key=lambda it: combat.toughness(game, fight, model, game.models[it[0]], it[1]))
    found: list[Answer] = [("strike", model.id, *it) for it in marks]
    fresh = fight.strikes[model.id] == combat.attacks(game, fight, model)
    if len(losers) > 1 and fresh and model.id in fight.two_handed and active(model, SWEEPS):
        found.insert(0 if len(losers) > 2 else 1, ("sweep", model.id))
    return found if named or not found else [*found, *_keener(game, model, losers, len(marks))]


def _keener(game: Battle, striker: Model, losers: list[Model], marks: int) -> list[Answer]:
    """The others who could strike now, where it might matter who does."""
    fight = combat.current(game)
    answered = any(hooks.STRUCK_AT.about(game, it) for it in losers)

    def differs(other: Model) -> bool:
        if answered or other.unit.hero or striker.unit.hero:
            return True
        return marks > 1 and any(
            combat.blow(game, fight, other, it, RIDER)
            != combat.blow(game, fight, striker, it, RIDER)
            for it in losers
        )

    others = (game.models[it] for it, left in fight.strikes.items() if left and it != striker.id)
    return [("first", it.id) for it in others if it.in_play and differs(it)]


def _label(game: Battle, seat: str, answer: Answer, *_: object) -> str:
    if answer[0] == "sweep":
        return "One Strike at each enemy"
    if answer[0] == "first":
        return f"{game.models[answer[1]].name} strikes first"
    fight, model = combat.current(game), game.models[answer[1]]
    target = game.models[answer[2]]
    blow = combat.blow(
        game, fight, model, target, answer[3], combat.is_trapped(game, fight, target)
    )
    return f"{wounds.part_name(game, *answer[2:])} ({blow.wording})"


def _prompt(game: Battle, seat: str, *_: object) -> str:
    model = _next_striker(game)
    assert model
    return (
        f"Choose an enemy for {model.name} to strike. "
        f"(Strikes: {combat.current(game).strikes[model.id]} left)"
    )


@question("sbg.strike", options=_options, prompt=_prompt, label=_label, auto=True)
def _strike(
    game: Battle,
    seat: str,
    answer: tuple[Literal["strike"], int, int, str] | tuple[Literal["sweep", "first"], int],
    named: bool = False,
) -> None:
    """One who has been `named` to strike first cannot hand the turn on."""
    fight, striker = combat.current(game), answer[1]
    if answer[0] == "first":
        fight.strikes = {striker: 0} | fight.strikes
        game.then(_strike(seat, True))
        return
    if answer[0] == "sweep":
        fight.strikes[striker] = 0
        blows = [choose_part(seat, it.id, ("sbg.swing", striker)) for it in _exposed(game, seat)]
    else:
        fight.strikes[striker] -= 1
        blows = [_swing(*answer[1:])]
    game.then(*blows, _strike(seat))


@question(
    "sbg.strike_part",
    options=lambda game, seat, target, then: [
        ("hit", *it) for it in wounds.marks_on(game, game.models[target])
    ],
    prompt="Strike at the rider, or at the mount?",
    label=lambda game, seat, answer, *_: wounds.part_name(game, *answer[1:]),
    auto=True,
)
def choose_part(
    game: Battle, seat: str, answer: tuple[Literal["hit"], int, str], target: int, then: Step
) -> None:
    """For a Strike that must be at this model. `then` is given whom it is at, and the part."""
    game.then((*then, *answer[1:]))


@step("sbg.swing")
def _swing(game: Battle, striker: int, target: int, part: str) -> None:
    fight, model = combat.current(game), game.models[striker]
    if fight.attacker != NOBODY and game.models[fight.attacker].side == model.side:
        die = roll(game, model, "in-the-way", 4)
        boost(game, striker, "in-the-way", die, (4,), _land(striker, target, part))
    else:
        game.then(_land(striker, target, part, 6))


@step("sbg.land")
def _land(game: Battle, striker: int, target: int, part: str, score: int = 0) -> None:
    fight, model, victim = combat.current(game), game.models[striker], game.models[target]
    if score < 4 or not wounds.stands(victim, part):
        return
    trapped = combat.is_trapped(game, fight, victim)
    blow = combat.blow(game, fight, model, victim, part, trapped)
    reckoning.tell_strike(game, fight, Strike(model, victim, part, trapped))
    fight.struck_home = False
    for rule in hooks.STRUCK_AT.about(game, victim):
        game.then(*rule(game, Strike(model, victim, part, trapped)))
    game.then(*[wounds.to_wound(striker, target, part, tuple(blow), "strike")] * (1 + trapped))


@step("sbg.unhorse")
def unhorse(game: Battle) -> None:
    fight = combat.current(game)
    thrown = [it for it in fight.fighters if game.models[it].marks & UNHORSED]
    drops = [falls.fall(it, game.models[it].z, x, y) for it, x, y in fight.falling]
    game.then(*map(falls.throw_rider, thrown), *drops)


@step("sbg.across_the_barrier")
def _across_the_barrier(game: Battle) -> None:
    """A defender who lives holds the barrier. If he dies, the attacker may take his place."""
    fight = combat.current(game)
    attacker = game.models[fight.attacker]
    defender = combat.enemies(game, fight, attacker.side)[0]
    if not attacker.in_play:
        return
    if defender.in_play:
        game.then(backing.give_ground(attacker.id))
    elif fits(game, attacker, defender.x, defender.y):
        game.then(_cross(attacker.side, attacker.id, defender.x, defender.y))


@step("sbg.into_the_gap")
def _into_the_gap(game: Battle) -> None:
    """A barrier that no longer protected its defender may still be crossed when he dies."""
    fight = combat.current(game)
    model_id, x, y = fight.crossing
    model = game.models[model_id]
    held = any(it.in_play for it in combat.enemies(game, fight, model.side))
    if model.in_play and model.side == fight.winner and not held and fits(game, model, x, y):
        game.then(_cross(model.side, model_id, x, y))


@question(
    "sbg.cross",
    options=lambda game, seat, model, x, y: [("cross",), PASS],
    prompt=lambda game, seat, model, x, y: (
        f"The defender is dead. Does {game.models[model].name} move into his place?"
    ),
    label=lambda game, seat, answer, *_: "Stay on this side" if answer == PASS else "Cross over",
)
def _cross(
    game: Battle, seat: str, answer: tuple[Literal["cross", "pass"]], model_id: int, x: int, y: int
) -> None:
    if answer[0] != "pass":
        model = game.models[model_id]
        over = events.Scaled if on_ladder(game, model) else events.Crossed
        game.tell(over(model_id, x, y))
        put(game, model, x, y)


@step("sbg.end_combat")
def end_combat(game: Battle) -> None:
    fight = combat.current(game)
    game.fight = None
    models = [game.models[it] for it in fight.fighters]
    for model in models:
        disengage(game, model)
    living = [it for it in models if it.in_play]
    for loser in (it for it in living if it.id in fight.trapped):
        for model in (it for it in living if it.side == fight.winner):
            backing.ease_apart(game, model, loser)
    heroes = [it for it in models if (it.id, "combat") in game.heroics]
    for hero in heroes:
        game.heroics.remove((hero.id, "combat"))
    heroes = [it for it in heroes if it.in_play and it.side == fight.winner]
    if heroes and all(it.side == fight.winner for it in living):
        _move_on(game, living, heroes)


def _move_on(game: Battle, winners: list[Model], heroes: list[Model]) -> None:
    """A Heroic Combat's Move, for a side that has won the duel and killed every enemy in it."""
    barred = COMBAT_MOVED | INACTIVE | BALKED
    movers = [
        it
        for it in winners
        if not it.marks & barred and (it.radius < 300 or it in heroes) and allowance(game, it)
    ]
    if not movers:
        return
    game.called = [it.id for it in movers]
    game.tell(events.HeroicCombatWon(tuple(game.called)))
    for model in movers:
        # The Move is a fresh one: no call of the Move Phase reaches it.
        model.marks = model.marks & ~(ACTED | FOUGHT | MARCHING) | COMBAT_MOVED
        model.leaders = ()
        if any(it is not model for it in heroes):
            profit(game, model)
    game.then(activation.activations(movers[0].side), pairing.pair_off(game.priority))
