"""The Fight Phase: each Combat, up to the end of its duel."""

from typing import Literal, NamedTuple

from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD
from hornburg.games.strategy_battle.rules.core import events, hooks
from hornburg.games.strategy_battle.rules.core.answers import PASS, Answer, Pass
from hornburg.games.strategy_battle.rules.core.dice import d3, spend, store
from hornburg.games.strategy_battle.rules.core.events import event
from hornburg.games.strategy_battle.rules.core.models import has_declared, locked_with
from hornburg.games.strategy_battle.rules.core.state import (
    FOUGHT,
    OTHER,
    SUPPORTED,
    Battle,
    Die,
    Fight,
    Model,
)
from hornburg.games.strategy_battle.rules.core.traits import PIKE
from hornburg.games.strategy_battle.rules.fight import brutal, combat, reckoning, strikes
from hornburg.games.strategy_battle.rules.fight.combat import current
from hornburg.games.strategy_battle.rules.fight.pairing import hubs
from hornburg.games.strategy_battle.rules.ground.field import touching
from hornburg.kernel import D6, question, step


def _fight_label(game: Battle, seat: str, answer: Answer) -> str:
    hub = game.models[answer[1]]
    return f"{hub.name} against {' and '.join(game.models[it].name for it in hub.foes)}"


@question(
    "sbg.fight",
    options=lambda game, seat: [("fight", it.id) for it in hubs(game)],
    prompt="Choose the next Combat.",
    label=_fight_label,
    skip_empty=True,
)
def fights(game: Battle, seat: str, answer: tuple[Literal["fight"], int]) -> None:
    game.then(resolve(answer[1]), fights(seat))


# Before the dice


@step("sbg.combat")
def resolve(game: Battle, model_id: int) -> None:
    game.fight = fight = combat.muster(game, locked_with(game, game.models[model_id]))
    game.tell(events.CombatBegan(tuple(fight.fighters)))
    for it in fight.fighters:
        model = game.models[it]
        model.marks |= FOUGHT
        if has_declared(game, model, "strike") and it not in game.heroic_strikes:
            game.heroic_strikes[it] = d3(game)
            game.tell(events.HeroicStrike(it, game.heroic_strikes[it]))
    sides = game.priority, OTHER[game.priority]
    models = [game.models[it] for it in fight.fighters]
    own = [
        it
        for one in models
        for rule in hooks.BEFORE_DUEL.about(game, one)
        for it in rule(game, one)
    ]
    game.then(*map(choose_stance, sides), *map(_seek_support, fight.fighters), *own, _duel())


def stances(game: Battle, fight: Fight, side: str) -> list[Answer]:
    ours = combat.friends(game, fight, side)
    found: list[Answer] = [("fight",)]
    if all(combat.may_shield(it) and it.id not in fight.two_handed for it in ours):
        # Those who could not strike anyway lose nothing by it.
        idle = not any(combat.may_strike(game, fight, it) for it in ours)
        found.insert(0 if idle else 1, ("shield",))
    able = (it for it in ours if combat.may_use_both_hands(it) and it.id not in fight.two_handed)
    return [*found, *(("two-handed", it.id) for it in able)]


def _stance_label(game: Battle, seat: str, answer: Answer) -> str:
    if answer[0] == "two-handed":
        return f"{game.models[answer[1]].name} uses both hands"
    return "Shield: twice the dice, no Strikes" if answer[0] == "shield" else "Fight"


@question(
    "sbg.stance",
    options=lambda game, seat: stances(game, current(game), seat),
    prompt="Choose how to fight in this duel.",
    label=_stance_label,
    auto=True,
)
def choose_stance(
    game: Battle,
    seat: str,
    answer: tuple[Literal["fight", "shield"]] | tuple[Literal["two-handed"], int],
) -> None:
    if answer[0] == "shield":
        current(game).shielding.append(seat)
        game.tell(events.Shielded(seat))
    elif answer[0] == "two-handed":
        current(game).two_handed.append(answer[1])
        game.tell(events.UsedBothHands(answer[1]))
        game.then(choose_stance(seat))


def _has_other_work(game: Battle, fight: Fight, model: Model) -> bool:
    """Whether a spear might serve in another Combat, or is wanted for a siege task."""
    return any(
        it.unit.thing
        or (
            it.side == model.side
            and it.id not in fight.fighters
            and it.id not in fight.supports
            and (it.foes or (PIKE in model.has and _backs_a_fight(game, fight, it)))
        )
        for it in touching(game, model)
    )


def _backs_a_fight(game: Battle, fight: Fight, pike: Model) -> bool:
    return PIKE in pike.has and any(
        it.foes and it.side == pike.side and it.id not in fight.fighters
        for it in touching(game, pike)
    )


def offers_support(game: Battle, fight: Fight, model: Model) -> list[Model]:
    """Who could support it: first those with nothing else to do, and of them the best fighter."""
    found = combat.supporters(game, fight, model)
    if len(found) > 1:
        found.sort(key=lambda it: (_has_other_work(game, fight, it), -it.unit.fight))
    return found


@step("sbg.seek_support")
def _seek_support(game: Battle, model_id: int) -> None:
    model = game.models[model_id]
    if combat.supporters(game, current(game), model):
        game.then(_support(model.side, model_id))


def _lend(game: Battle, spear: int, model_id: int) -> None:
    current(game).supports[spear] = model_id
    game.models[spear].marks |= SUPPORTED
    game.tell(events.Supported(spear, model_id))
    game.then(_seek_support(spear))


@question(
    "sbg.support",
    options=lambda game, seat, model: [
        *(("support", it.id) for it in offers_support(game, current(game), game.models[model])),
        PASS,
    ],
    prompt=lambda game, seat, model: (
        f"Who helps {game.models[model].name} from behind? He adds a die."
    ),
    label=lambda game, seat, answer, model: (
        "Nobody" if answer == PASS else game.models[answer[1]].name
    ),
)
def _support(
    game: Battle, seat: str, answer: tuple[Literal["support"], int] | Pass, model_id: int
) -> None:
    if answer[0] != "pass":
        _lend(game, answer[1], model_id)


# The duel


@step("sbg.duel")
def _duel(game: Battle) -> None:
    fight = current(game)
    for side in (GOOD, EVIL):
        rolled: list[int] = []
        for model in combat.rollers(game, fight, side):
            reckoning.tell_duel(game, fight, model)
            for _ in range(combat.dice(game, fight, model)):
                natural = game.roll(D6)
                fight.dice.append(Die(model.id, natural, combat.score(game, fight, model, natural)))
                rolled.append(fight.dice[-1].score)
        game.tell(events.DuelRolled(side, tuple(rolled)))
    for die in fight.dice:
        if die.natural == 1:
            _reroll_a_one(game, fight, die)
    game.then(_contest("reroll"), _contest("might"), _decide())


@event("duel-one")
class OneRerolled(NamedTuple):
    model: int
    rule: str
    now: int


def _reroll_a_one(game: Battle, fight: Fight, die: Die) -> None:
    """No die is worse, so its player is not asked."""
    model = game.models[die.owner]
    for rule in hooks.DUEL_ONES.about(game, model):
        if not die.again and rule(game, model):
            die.natural, die.again = game.roll(D6), True
            die.score = combat.score(game, fight, model, die.natural)
            game.tell(OneRerolled(model.id, hooks.DUEL_ONES.owner(game, model, rule).id, die.score))


def _lowest(game: Battle, model_id: int) -> Die | None:
    """Of those that may still be rolled again."""
    fresh = (it for it in _dice_of(game, model_id) if not it.again)
    return min(fresh, key=lambda it: it.score, default=None)


def best(game: Battle, fight: Fight, side: str) -> int:
    return max(it.score for it in fight.dice if game.models[it.owner].side == side)


def leader(game: Battle, fight: Fight) -> str:
    """The side that wins as the dice lie; nothing if it would take a roll-off."""
    lead = best(game, fight, GOOD) - best(game, fight, EVIL)
    side = GOOD if lead > 0 else EVIL if lead else combat.tie_goes_to(game, fight)
    return side if isinstance(side, str) else ""


def _marks_to_beat(game: Battle, fight: Fight, side: str) -> list[int]:
    """The scores that would better a side's lot: a win, then a roll-off."""
    theirs, tie = best(game, fight, OTHER[side]), combat.tie_goes_to(game, fight)
    marks = (
        [theirs] if tie == side else [theirs + 1] if tie == OTHER[side] else [theirs + 1, theirs]
    )
    return [it for it in marks if best(game, fight, side) < it <= 6]


def boosts(game: Battle, fight: Fight, side: str) -> list[Answer]:
    heroes = [it for it in combat.rollers(game, fight, side) if store(game, it, "might")]
    found: list[Answer] = []
    for mark in _marks_to_beat(game, fight, side) if heroes else ():
        for hero in heroes:
            points = mark - max(it.score for it in fight.dice if it.owner == hero.id)
            if points <= store(game, hero, "might"):
                found.append(("might", hero.id, points))
    return found


def _is_sole_best(game: Battle, fight: Fight, die: Die) -> bool:
    side = game.models[die.owner].side
    ours = (it for it in fight.dice if it is not die and game.models[it.owner].side == side)
    return all(it.score < die.score for it in ours)


def _rerolls(game: Battle, fight: Fight, side: str) -> list[Answer]:
    """Each model's lowest die, while a better one could matter."""
    top = best(game, fight, side)
    if side in fight.rerolled or top == 6:
        return []
    ahead = leader(game, fight) == side
    if not (boosts(game, fight, OTHER[side]) if ahead else _marks_to_beat(game, fight, side)):
        return []
    lowest = [die for it in combat.bannered(game, fight, side) if (die := _lowest(game, it))]
    if ahead:
        lowest = [it for it in lowest if not _is_sole_best(game, fight, it)]
    # Whoever is behind with no Might has nothing to lose, even by re-rolling his best die.
    careful = not leader(game, fight) or any(
        store(game, it, "might") for it in combat.rollers(game, fight, side)
    )
    lowest.sort(
        key=lambda it: (
            careful and _is_sole_best(game, fight, it),
            -sum(combat.score(game, fight, game.models[it.owner], die) for die in D6),
            -store(game, game.models[it.owner], "might"),
        )
    )
    return [("reroll", it.owner) for it in lowest]


def _is_risky(game: Battle, fight: Fight, owner: int) -> bool:
    """Whether a worse die could cost a tie, or a win that Might would buy."""
    die = _lowest(game, owner)
    assert die
    others = (it for it in _dice_of(game, owner) if it is not die)
    if die.score == 1 or any(it.score >= die.score for it in others):
        return False
    model, ahead = game.models[owner], leader(game, fight)
    if not ahead and _is_sole_best(game, fight, die):
        return True
    if ahead == model.side:
        return die.score + store(game, model, "might") > best(game, fight, ahead)
    return any(it[1] == owner for it in boosts(game, fight, model.side))


def _answers(game: Battle, seat: str, stage: str) -> list[Answer]:
    """A re-roll comes before passing only if it can do no harm."""
    fight = current(game)
    if stage == "might":
        return [PASS, *boosts(game, fight, seat)]
    found = _rerolls(game, fight, seat)
    safe = [it for it in found if not _is_risky(game, fight, it[1])]
    risky = [it for it in found if it not in safe]
    return [*safe, *risky, PASS] if safe else [PASS, *risky]


@step("sbg.contest")
def _contest(game: Battle, stage: str) -> None:
    """Re-rolls, and then Might. The losing side acts first, and each may answer the other."""
    fight = current(game)
    first = OTHER[leader(game, fight) or game.priority]
    for side in (first, OTHER[first]):
        if side not in fight.passed and len(_answers(game, side, stage)) > 1:
            game.then(alter_dice(side, stage), _contest(stage))
            return
    fight.passed = []


def _alter_prompt(game: Battle, seat: str, stage: str) -> str:
    fight = current(game)
    ahead = leader(game, fight)
    state = (
        "You are winning" if ahead == seat else "You are losing" if ahead else "The dice are equal"
    )
    scores = f"{best(game, fight, seat)} against {best(game, fight, OTHER[seat])}"
    return (
        f"{state}, {scores}. "
        f"{'Roll a die again with the banner' if stage == 'reroll' else 'Spend Might'}?"
    )


def _alter_label(game: Battle, seat: str, answer: Answer, stage: str) -> str:
    if answer == PASS:
        return "Keep the dice"
    name, scores = game.models[answer[1]].name, [it.score for it in _dice_of(game, answer[1])]
    if stage == "reroll" and (die := _lowest(game, answer[1])):
        return f"Re-roll {name}’s {die.score}"
    return f"{name} spends {answer[2]} Might for a {max(scores) + answer[2]}"


def _dice_of(game: Battle, model_id: int) -> list[Die]:
    return [it for it in current(game).dice if it.owner == model_id]


@question("sbg.duel_dice", options=_answers, prompt=_alter_prompt, label=_alter_label)
def alter_dice(
    game: Battle,
    seat: str,
    answer: tuple[Literal["reroll"], int] | tuple[Literal["might"], int, int] | Pass,
    stage: str,
) -> None:
    fight = current(game)
    if answer[0] == "pass":
        fight.passed.append(seat)
        return
    fight.passed = []
    model = game.models[answer[1]]
    if answer[0] == "reroll":
        die = _lowest(game, model.id)
        assert die
        was, die.natural = die.score, game.roll(D6)
        die.score = combat.score(game, fight, model, die.natural)
        fight.rerolled.append(seat)
        game.tell(events.DuelRerolled(model.id, was, die.score))
    else:
        game.then(_lift(model.id, answer[2]))
        spend(game, model, "might", answer[2])


@step("sbg.lift_duel_die")
def _lift(game: Battle, hero: int, points: int) -> None:
    die = max(_dice_of(game, hero), key=lambda it: it.score)
    game.tell(events.Lifted(hero, die.score, die.score + points))
    die.score += points


@step("sbg.decide")
def _decide(game: Battle) -> None:
    fight = current(game)
    fight.winner, die = leader(game, fight), 0
    if not fight.winner:
        die = game.roll(D6)
        fight.winner = GOOD if die >= int(combat.tie_goes_to(game, fight)) else EVIL
    sides = fight.winner, OTHER[fight.winner]
    scores = [best(game, fight, it) for it in sides]
    if scores[0] == scores[1]:
        for side in sides:
            ours = combat.rollers(game, fight, side)
            scores.append(max(combat.fight_value(game, fight, it) for it in ours))
    ties = (*scores[2:], die) if die else tuple(scores[2:])
    game.tell(events.DuelWon(fight.winner, scores[0], scores[1], ties))
    game.then(brutal.choice(game) or strikes.aftermath())
