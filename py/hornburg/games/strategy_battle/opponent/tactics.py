"""Decisions outside the Move: Heroic Actions, Might, shots, stances and the like."""

from collections.abc import Callable
from typing import Any

from hornburg.opponents import Thinking

from ..rules import combat, demolition, queries
from ..rules.answers import END, PASS, Answer, spot
from ..rules.dice import store
from ..rules.geometry import within
from ..rules.script import script
from ..rules.state import BOARD, CHARGED, OTHER, Battle, Model
from ..rules.traits import move_value
from . import errands, siege, values
from .values import Advice, apart


def _must_get_away(game: Battle, hero: Model) -> bool:
    """Whether he is wanted alive, and would be caught if the enemy moved first."""
    errand = errands.errand(game, hero, True) if hero.where == BOARD else None
    if not (errand and errand.vital and errand.urgent):
        return False
    return any(within(hero, it, move_value(it)) for it in game.on_board(OTHER[hero.side]))


def _heroic_move(game: Battle, hero: Model, keen: bool) -> int:
    """How many charges by cavalry going first would win for us or deny to them."""
    enemy = OTHER[hero.side]
    rivals = [it for it, what in game.heroics if what == "move" and game.models[it].side == enemy]
    called = [game.models[it] for it, what in game.heroics if what == "move" and it not in rivals]
    if (game.priority != enemy and not rivals) or any(within(hero, it, 800) for it in called):
        return 0
    if hero.carrier >= 0 or (rivals and not keen and hero.might < 2):
        return 0
    if keen and _must_get_away(game, hero):
        return 9
    band = [it for it in game.on_board(hero.side) if within(hero, it, 600)]
    foes = [it for it in game.on_board(enemy) if within(hero, it, 1600) and it.z == hero.z]
    if hero.mount:
        return sum(
            bool(it.mount) and any(within(it, foe, move_value(foe)) for foe in foes) for it in band
        )
    return sum(bool(foe.mount) and any(within(it, foe, 550) for it in band) for foe in foes)


def _heroic_worth(game: Battle, answer: Answer, keen: bool) -> tuple[int, str]:
    _, hero_id, action, way, *_ = answer
    hero = game.models[hero_id]
    might = store(game, hero, "might")
    if action == "move":
        gain = _heroic_move(game, hero, keen) - (1 if keen else 2) - (might == 1)
        return gain, "Moving first decides who gets the charge."
    if not hero.foes or action in ("march", "challenge", "channelling"):
        return 0, ""
    foes = [game.models[it] for it in hero.foes]
    if action == "combat":
        odds = queries.fight_odds(game, hero_id)[hero.side]
        likely = int(odds.kill * 100) // len(foes) ** 2
        more = any(
            not it.foes and within(hero, it, move_value(hero))
            for it in game.on_board(OTHER[hero.side])
        )
        spare = might > hero.might or might > (1 if keen else 2)
        gain = (
            9
            if way == "free" and "for-theoden" not in hero.has
            else (likely >= 55 and more and spare)
        )
        return gain, "A quick kill earns a second fight."
    if action == "strike":
        rival = max((it.unit.fight for it in foes if it.unit.hero or it.radius > 300), default=0)
        return 3 * (rival >= hero.unit.fight), "Fight Value wins the ties against such a foe."
    if action == "defence" and keen:
        doom = queries.fight_odds(game, hero_id)[OTHER[hero.side]].kill
        return 4 * (doom * 5 > 1), "He may well die otherwise."
    return 0, ""


def _heroic(game: Battle, thinking: Thinking) -> Advice:
    best, why, choice = 0, "Might is better kept for the duels.", PASS
    for answer in game.answers()[1:]:
        gain, reason = _heroic_worth(game, answer, thinking.level == "strong")
        if gain > best:
            best, why, choice = gain, reason, answer
    return Advice(choice, why)


def _duel_dice(game: Battle, thinking: Thinking) -> Advice | None:
    if game.asking[2] != "might":
        return None
    assert game.fight
    answer = min(game.answers()[1:], key=lambda it: it[2])
    hero, foes = game.models[answer[1]], combat.enemies(game, game.fight, thinking.seat)
    danger = (
        hero.wounds == 1
        or len(foes) > 1
        or any(it.unit.hero or (it.marks & CHARGED and it.mount) for it in foes)
    )
    limit = 1 + 2 * bool(danger) + ((hero.id, "combat") in game.heroics)
    if answer[2] <= limit:
        return Advice(answer, "Winning the duel turns their Strikes into his.")
    return Advice(PASS, "It would cost more Might than this duel is worth.")


def _might(game: Battle, thinking: Thinking) -> Advice:
    _, _, hero_id, what, score, _, then = game.asking
    assert isinstance(hero_id, int) and isinstance(then, tuple)
    answer, hero = game.answers()[1], game.models[hero_id]
    if what == "Fate" or (what in ("Swim", "Thrown Rider") and score == 1):
        return Advice(answer, "His life is worth more than his Might.")
    if what == "To Wound" and isinstance(then[2], int):
        target = game.models[then[2]]
        telling = values.worth(game, target) > 40 and (target.wounds == 1 or not target.fate)
        if answer[1] <= 2 * telling + ((hero_id, "combat") in game.heroics) + (
            store(game, hero, "might") > hero.might
        ):
            return Advice(answer, "This Wound matters.")
    return Advice(PASS, "Might is better kept for a roll that matters more.")


def _stance(game: Battle, thinking: Thinking) -> Advice | None:
    if thinking.level != "strong":
        return None
    assert game.fight
    side, fight = thinking.seat, game.fight

    def gain(stance: Answer) -> int:
        odds = queries.fight_odds(game, combat.friends(game, fight, side)[0].id, stance)
        harm = [
            (it.kill + (it.wound - it.kill) / 3) * values.worth(game, game.models[it.target])
            for it in (odds[side], odds[OTHER[side]])
        ]
        return int(1000 * (harm[0] - harm[1]))

    return Advice(
        max(game.answers(), key=gain), "That gives the best balance of Wounds dealt and taken."
    )


def _target(game: Battle, thinking: Thinking) -> Advice:
    answers = game.answers()
    if answers[0][0] == "hoist":
        return Advice(answers[0], "A hoisted ladder puts a warrior on the wall at once.")
    shots = [it for it in answers if it[0] == "shoot"]

    def promise(shot: Answer) -> int:
        target = game.models[shot[2]]
        chance = values.wounding(3, target.unit.defence)
        return chance * values.worth(game, target) // (2 * target.wounds + target.fate)

    prized = sorted(shots, key=promise, reverse=True)

    def gain(shot: Answer) -> int:
        odds, target = queries.shot_odds(game, shot), game.models[shot[2]]
        lives = 2 * target.wounds + target.fate
        value = 2000 * values.worth(game, target) // lives + 90_000 * (
            target.kind == "fortress-gate"
        )
        if target.foes and len(shot) < 5 and shot[1] not in target.foes:
            value -= 1000 * values.worth(game, game.models[target.foes[0]])
        return int(odds.wound * value + odds.mount * 500 * values.worth(game, target)) // (
            1 + (len(shot) > 4) * 2
        )

    count = 8 if thinking.level == "strong" else 3
    gains = {it: gain(it) for it in dict.fromkeys([*shots[:count], *prized[:count]])}
    best = max(gains, key=lambda it: gains[it])
    if gains[best] <= 0:
        return Advice(answers[-1], "Any shot would as soon hit a friend.")
    return Advice(best, "That shot does the most harm for its odds.")


def _detonate(game: Battle, thinking: Thinking) -> Advice:
    for answer in [it for it in game.answers() if it != PASS]:
        charge = game.models[answer[2]]
        caught = [it for it in demolition.in_blast(game, charge) if not it.unit.thing]
        gain = sum(
            values.worth(game, it) * (1 if it.side != thinking.seat else -1) for it in caught
        )
        if gain > 0 or (siege.mark_for(game, charge) and siege.is_placed(game, charge)):
            return Advice(answer, "The charge is where it will do most harm.")
    return Advice(PASS, "The charge is not yet in place.")


def _enter(game: Battle, thinking: Thinking) -> Advice:
    first = game.answers()[0]
    if first == END or script(game).arrive_by != "edge":
        return Advice(first, "Every model is needed.")
    model, (width, depth) = game.models[first[1]], game.setting.size
    x, y = map(int, first[2].split(","))
    foes = game.on_board(OTHER[thinking.seat])
    foe = min(foes, key=lambda it: apart(it, x, y), default=None)
    goal = (foe.x, foe.y) if foe else (width // 2, depth // 2)
    return Advice(f"enter:{model.id}:{spot(goal)}", "It comes on near the enemy.")


def _once(game: Battle, thinking: Thinking) -> Advice:
    name = game.asking[2]
    ours, theirs = game.on_board(thinking.seat), game.on_board(OTHER[thinking.seat])
    if name == "time-of-the-orc":
        now = sum(bool(it.foes) for it in ours) >= 8
    elif name == "horn":
        close = sum(any(within(it, rider, 600) for rider in ours) for it in theirs)
        now = close >= 6 and game.priority != thinking.seat
    else:
        free = [it for it in ours if it.mount and not it.foes]
        now = sum(any(within(it, foe, 950) for foe in theirs) for it in free) * 2 > len(ours)
    if now:
        return Advice(game.answers()[1], "It will tell in more fights now than later.")
    return Advice(PASS, "It will tell in more fights later.")


def _pair(game: Battle, thinking: Thinking) -> Advice | None:
    if thinking.level != "strong":
        return None

    def pairing(answer: Answer) -> int:
        ours, theirs = game.models[answer[1]], game.models[answer[2]]
        return values.fight(game, [ours], [theirs], (0, 0))

    return Advice(min(game.answers(), key=pairing), "That is the worst of the possible pairings.")


def _strike(game: Battle, thinking: Thinking) -> Advice | None:
    assert game.fight
    fight = game.fight

    def gain(answer: Any) -> int:
        target = game.models[answer[2]]
        blow = combat.blow(game, fight, game.models[answer[1]], target, answer[3])
        chance = (
            (7 - blow.need + blow.bonus) * (7 - blow.second if blow.second else 6) * bool(blow.need)
        )
        lives = 6 if answer[3] == "mount" else 2 * target.wounds + target.fate
        return int(
            chance
            * values.worth(game, target)
            * 100
            // (lives + 4 * (answer[3] == "mount" and target.unit.hero))
        )

    strikes = [it for it in game.answers() if it[0] == "strike"]
    if thinking.level != "strong" or game.answers()[0][0] == "sweep":
        return None
    return Advice(max(strikes, key=gain), "That Strike does the most harm for its odds.")


def _priority(game: Battle, thinking: Thinking) -> Advice | None:
    if thinking.level != "strong" or game.setting.culvert or game.fires:
        return None
    ours, theirs = game.on_board(thinking.seat), game.on_board(OTHER[thinking.seat])
    if any(within(a, b, min(move_value(a), move_value(b))) for a in ours for b in theirs):
        return None
    if any(_must_get_away(game, it) for it in ours if it.unit.hero):
        return None
    return Advice(
        game.answers()[1], "Neither side can steal the other’s charge, so it pays to move second."
    )


def _douse(game: Battle, thinking: Thinking) -> Advice | None:
    model = game.models[int(str(game.asking[2]))]
    raided = any(within(model, it, 700) for it in game.on_board(OTHER[model.side]))
    if thinking.level == "strong" and raided and game.turn < 9:
        return Advice(PASS, "The raiders would only light it again, and a 1 loses it for good.")
    return None


#: By question. One that gives nothing leaves the default answer.
TACTICS: dict[str, Callable[[Battle, Thinking], Advice | None]] = {
    "sbg.priority": _priority,
    "sbg.heroic": _heroic,
    "sbg.duel_dice": _duel_dice,
    "sbg.might": _might,
    "sbg.stance": _stance,
    "sbg.target": _target,
    "sbg.detonate": _detonate,
    "sbg.enter": _enter,
    "sbg.douse": _douse,
    "sbg.once": _once,
    "sbg.pair": _pair,
    "sbg.strike": _strike,
}
