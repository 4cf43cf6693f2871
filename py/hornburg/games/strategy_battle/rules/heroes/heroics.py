"""Declaring Heroic Actions."""

from typing import Literal

from hornburg.games.strategy_battle.rules.core import events, hooks
from hornburg.games.strategy_battle.rules.core.answers import PASS, Answer, Heroic, Pass
from hornburg.games.strategy_battle.rules.core.armies import is_broken
from hornburg.games.strategy_battle.rules.core.dice import spend, store
from hornburg.games.strategy_battle.rules.core.geometry import touches, within
from hornburg.games.strategy_battle.rules.core.hooks import Payment
from hornburg.games.strategy_battle.rules.core.models import (
    agent,
    commander,
    faces_magic,
    in_howdah,
    on_ladder,
)
from hornburg.games.strategy_battle.rules.core.state import (
    AIMING,
    BOARD,
    MARCHING,
    OTHER,
    TRANSFIXED,
    Battle,
    Model,
)
from hornburg.games.strategy_battle.rules.core.traits import DECLARES, DISGUISED, TIERS
from hornburg.games.strategy_battle.rules.ground.field import touching
from hornburg.games.strategy_battle.rules.move.mover import allowance
from hornburg.kernel import question, step

ACTIONS = {
    "move": ("move", "march", "channelling", "resolve"),
    "shoot": ("shoot", "accuracy"),
    "fight": ("combat", "strike", "strength", "defence", "challenge"),
}


def why_closed(game: Battle, hero: Model, action: str) -> str:
    """The rule that stops a Hero from declaring this now, whatever it costs."""
    if not hero.in_play or hero.marks & TRANSFIXED:
        return "He is in no state to act."
    if hero.id in game.declared:
        return "A Hero declares one Heroic Action in a phase."
    for rule in hooks.NO_HEROIC.about(game, hero):
        if reason := rule(game, hero, action):
            return reason
    riding = hero.where != BOARD and not on_ladder(game, hero)
    if riding and not (in_howdah(game, hero) and game.phase != "fight"):
        return "He rides with another."
    if action == "resolve":
        tried = is_broken(game, hero) or faces_magic(game, hero.side)
        return "" if tried else "No enemy casts spells, and his army is not Broken."
    if game.phase == "move":
        if riding and commander(game, agent(game, hero)) is not hero:
            return "Only its commander drives a War Beast."
        return "" if allowance(game, hero) else "Evil models cannot move on the first turn."
    if game.phase == "shoot":
        return "Not while he is Engaged." if hero.foes else ""
    if action == "challenge":
        return "" if rivals(game, hero) else 'No Hero of his tier or higher is within 6".'
    # An enemy's Heroic Combat may yet bring him into a fight.
    threatened = action != "combat" and waiting(game, OTHER[hero.side], "combat")
    battering = action == "strength" and any(
        it.unit.thing and it.side != hero.side for it in _things_at_hand(game, hero)
    )
    return "" if hero.foes or threatened or battering else "He is not Engaged."


def _things_at_hand(game: Battle, hero: Model) -> list[Model]:
    gates = game.setting.gates
    shut = (it for it in game.models[: len(gates)] if it.where == BOARD)
    return [*touching(game, hero), *(it for it in shut if touches(hero, gates[it.kind]))]


def tier(model: Model) -> int:
    return max(index for index, it in enumerate(TIERS) if it in model.has)


def rivals(game: Battle, hero: Model) -> list[Model]:
    taken = {it for *pair, accepted in game.challenges if accepted for it in pair}
    if hero.id in taken or any(it[0] == hero.id for it in game.challenges):
        return []
    return [
        it
        for it in game.on_board(OTHER[hero.side])
        if it.unit.hero
        and within(hero, it, 600)
        and tier(it) >= tier(hero)
        and it.id not in taken
        and DISGUISED not in it.has
        and (it.id, hero.id, False) not in game.challenges
    ]


#: A rule that offers this as well lets its Hero pay even for what could be free.
WITH_MIGHT = Payment("might", "1 Might", lambda game, hero: spend(game, hero, "might"))


def payments(game: Battle, hero: Model, action: str) -> dict[str, Payment]:
    """The ways in which it can be paid for. A second `free` one is the army's."""
    offers = [it for rule in hooks.PAYMENTS.about(game, hero) for it in rule(game, hero, action)]
    found: dict[str, Payment] = {}
    for it in offers:
        if it.way == "free" and "free" in found:
            found["army"] = it._replace(words="the army’s free one")
        elif it is not WITH_MIGHT:
            found[it.way] = it
    may_pay = action in hero.unit.actions and ("free" not in found or WITH_MIGHT in offers)
    if may_pay:
        prices = (rule(game, hero, action) for rule in hooks.PRICE.about(game, hero))
        payment, might = next(filter(None, prices), (WITH_MIGHT, 1))
        if store(game, hero, "might") >= might:
            found["might"] = payment
    return found


def open_actions(game: Battle, side: str) -> list[Answer]:
    """("heroic", Hero, action, payment), with the rival added for a challenge."""
    found: list[Answer] = []
    for hero in game.models:
        if hero.side != side:
            continue
        if not (hero.unit.hero or (hero.foes and hero.mount) or DECLARES in hero.has):
            continue
        for action in ACTIONS.get(game.phase, ()):
            ways = payments(game, hero, action)
            if ways and not why_closed(game, hero, action):
                extras = [(it.id,) for it in rivals(game, hero)] if action == "challenge" else [()]
                found += [("heroic", hero.id, action, way, *it) for way in ways for it in extras]
    return found


@step("sbg.declarations")
def declarations(game: Battle) -> None:
    game.declared = []
    game.then(declare(OTHER[game.priority], 0))


def wording(game: Battle, answer: Answer, cost: str) -> str:
    _, hero, action, _, *rival = answer
    against = f" to {game.models[rival[0]].name}" if rival else ""
    return f"{game.models[hero].name}: Heroic {action.title()}{against} ({cost})"


def _label(game: Battle, seat: str, answer: Answer, passes: int) -> str:
    if answer == PASS:
        return "No Heroic Action"
    return wording(game, answer, payments(game, game.models[answer[1]], answer[2])[answer[3]].words)


def _why(game: Battle, seat: str, choice: str, passes: int) -> str | None:
    for hero in game.in_play(seat):
        for action in ACTIONS[game.phase]:
            if choice.startswith(f"heroic:{hero.id}:{action}:"):
                if action not in hero.unit.actions:
                    return f"{hero.name} does not have that Heroic Action."
                cost = (
                    "more Might than he has" if store(game, hero, "might") else "a point of Might"
                )
                return why_closed(game, hero, action) or f"A Heroic Action costs {cost}."
    return None


@question(
    "sbg.heroic",
    options=lambda game, seat, passes: [PASS, *open_actions(game, seat)],
    prompt="Does a Hero use a Heroic Action?",
    label=_label,
    why=_why,
    auto=True,
)
def declare(game: Battle, seat: str, answer: Heroic | Pass, passes: int) -> None:
    """The sides take turns until both pass in a row."""
    if answer[0] == "pass":
        if not passes:
            game.then(declare(OTHER[seat], 1))
        return
    _, hero_id, action, way, *rival = answer
    hero = game.models[hero_id]
    game.then(declare(OTHER[seat], 0))
    payment = payments(game, hero, action)[way]
    for rule in hooks.DECLARED.about(game, hero):
        game.then(*rule(game, hero, action, payment))
    announce(game, hero, action, *rival)
    if payment.pay:
        payment.pay(game, hero)


def announce(game: Battle, hero: Model, action: str, rival: int | None = None) -> None:
    game.declared.append(hero.id)
    game.tell(events.HeroicDeclared(hero.id, action))
    if rival is not None:
        game.then(_answer_challenge(OTHER[hero.side], hero.id, rival))
    elif any(rule(game, hero, action) for rule in hooks.CANCELS.about(game, hero)):
        game.tell(events.HeroicLost(hero.id, action))
    elif action == "march":
        agent(game, hero).marks |= MARCHING
        game.heroics.append((hero.id, action))
    else:
        game.heroics.append((hero.id, action))
        if action == "accuracy":
            for it in game.in_play(hero.side):
                it.marks |= AIMING * (within(hero, it, 600) and not it.foes)


@question(
    "sbg.challenge",
    options=lambda game, seat, one, other: [("accept",), ("decline",)],
    prompt=lambda game, seat, one, other: (
        f"{game.models[one].name} challenges {game.models[other].name} to fight. Do you accept?"
    ),
    label=lambda game, seat, answer, one, other: f"{answer[0].title()} the challenge",
)
def _answer_challenge(
    game: Battle, seat: str, answer: tuple[Literal["accept", "decline"]], one: int, other: int
) -> None:
    game.challenges.append((one, other, answer[0] == "accept"))
    game.tell(events.Challenged(one, other, answer == ("accept",)))


def waiting(game: Battle, side: str, action: str) -> list[int]:
    return [it for it, what in game.heroics if what == action and game.models[it].side == side]
