"""Heroic Actions: each is declared when it should gain more than its Might would."""

from hornburg.games.strategy_battle.opponent import (
    aiming,
    duels,
    might,
    monsters,
    pacing,
    purpose,
    rehearsal,
    spells,
)
from hornburg.games.strategy_battle.opponent.powers import failing
from hornburg.games.strategy_battle.opponent.values import apart, worth
from hornburg.games.strategy_battle.rules import queries
from hornburg.games.strategy_battle.rules.core import hooks
from hornburg.games.strategy_battle.rules.core.answers import PASS, Answer
from hornburg.games.strategy_battle.rules.core.armies import is_broken
from hornburg.games.strategy_battle.rules.core.geometry import gap, length, within
from hornburg.games.strategy_battle.rules.core.models import agent, move_value
from hornburg.games.strategy_battle.rules.core.script import script
from hornburg.games.strategy_battle.rules.core.state import BOARD, OTHER, Battle, Model
from hornburg.games.strategy_battle.rules.core.traits import BYSTANDER, DECLARES, DISGUISED
from hornburg.games.strategy_battle.rules.heroes import calls, heroics
from hornburg.games.strategy_battle.rules.move import beasts, stand_fast
from hornburg.games.strategy_battle.rules.move.mover import mover
from hornburg.opponents import Advice, Thinking

#: A gain that is worth any Might.
_DECISIVE = 60_000
#: A Heroic Move that seems to gain no more than this is not played out.
_TRIFLING = 4000


def must_get_away(game: Battle, hero: Model) -> bool:
    """Whether he is wanted alive, and would be caught if the enemy moved first."""
    errand = purpose.errand(game, hero, True) if hero.where == BOARD else None
    if not (errand and errand.vital and errand.urgent):
        return False
    return any(within(hero, it, move_value(it)) for it in game.on_board(OTHER[hero.side]))


def _impetus(rider: Model, keen: bool) -> int:
    """What a rider gains by charging rather than being charged."""
    return (5500 if keen and rider.unit.hero else 4000) * rider.unit.attacks if rider.mount else 0


def _move(game: Battle, hero: Model, keen: bool) -> int:
    """The charges by cavalry that going first would win for us or deny to them."""
    enemy = OTHER[hero.side]
    rivals = [it for it, what in game.heroics if what == "move" and game.models[it].side == enemy]
    called = [game.models[it] for it, what in game.heroics if what == "move" and it not in rivals]
    if (game.priority != enemy and not rivals) or hero.carrier >= 0:
        return 0
    if any(within(hero, it, 800) for it in called):
        return 0
    if keen and must_get_away(game, hero):
        return _DECISIVE
    band = [
        it
        for it in game.on_board(hero.side)
        if within(hero, it, 600) and not any(within(it, other, 600) for other in called)
    ]
    foes = [it for it in game.on_board(enemy) if within(hero, it, 1600) and it.z == hero.z]
    foes = [it for it in foes if DISGUISED not in it.has]
    if game.priority != enemy:
        # Only those whom the enemy's Heroic Move calls can go before us.
        foes = [it for it in foes if any(within(it, game.models[by], 600) for by in rivals)]
    saved = sum(
        _impetus(it, keen) for it in band if any(within(it, by, move_value(by)) for by in foes)
    )
    denied = sum(
        _impetus(foe, keen)
        for foe in foes
        if any(within(it, foe, move_value(it) - 50) for it in band)
    )
    gain = saved + denied
    if hero.mount and 2 * sum(bool(it.mount) for it in foes) > len(foes):
        gain //= 3  # Cavalry gains little by charging cavalry.
    return gain * 2 // 3 if rivals else gain


def _can_fight(game: Battle, band: list[Model]) -> bool:
    foes = game.on_board(OTHER[band[0].side])
    return any(within(it, foe, move_value(it)) for it in band for foe in foes if it.z == foe.z)


def _march(game: Battle, hero: Model, keen: bool) -> tuple[int, str]:
    """Nobody who marches may charge, so it is for those who have somewhere to be."""
    leader = agent(game, hero)
    pace, more = move_value(leader), 500 if leader.mount else 300
    if leader is not hero:
        near, far = (
            max(
                sum(it.side != hero.side for _, it in beasts.lane(game, leader, facing, reach))
                for facing in range(0, 48, 3)
            )
            for reach in (pace, pace + more)
        )
        return 8000 * (far - near), "The longer trample reaches more of the enemy."
    band = [hero, *calls.hearers(game, hero, "march", hero)]
    if hero.where != BOARD or hero.z or any(it in band for it in _marchers(game)):
        return 0, ""
    if keen and pacing.hurries(game, hero):
        return _DECISIVE, "A march brings the charges to the culvert a turn sooner."
    if any(within(hero, it, move_value(it)) for it in game.on_board(OTHER[hero.side])):
        return 0, ""
    errand = purpose.errand(game, hero, keen)
    if errand and errand.due:
        way = length(errand.goal[0] - hero.x, errand.goal[1] - hero.y)
        moves = errand.due - game.turn + 1
        if moves * pace < way <= moves * pace + min(moves, hero.might) * more:
            return _DECISIVE, "Only a march gets them there in time."
    if _can_fight(game, band):
        return 0, ""
    if script(game).exit_edge(game, hero):
        leaving = sum(pace <= game.setting.size[1] - it.y < pace + more - 100 for it in band)
        if pace <= game.setting.size[1] - hero.y < pace + more - 100:
            return 6000 * leaving, "A march takes them off the field a turn sooner."
    goal = errand.goal if errand else None
    if not goal or (errand and errand.massed and apart(hero, *goal) > (pace + more) ** 2):
        # It is worth no Might, and so is declared only if it is free.
        how = "The drum" if DECLARES in hero.has else "The march"
        return len(band) - 1, f"{how} hurries them on, and costs nothing."
    return 0, ""


def _marchers(game: Battle) -> list[Model]:
    return [game.models[it] for it, what in game.heroics if what == "march"]


def _resolve(game: Battle, hero: Model) -> int:
    """Those of a Broken army who would flee if he failed his test, or were charged before it."""
    if not is_broken(game, hero):
        return 0
    side, reach = hero.side, stand_fast.reach(game, hero)
    if any(within(hero, game.models[it], 600) for it in heroics.waiting(game, side, "resolve")):
        return 0
    near = [it for it in game.on_board(side) if not it.unit.hero and within(hero, it, reach)]
    at_risk = sum(1000 * worth(game, it) * failing(game, it) // 36 for it in near)
    foes = game.on_board(OTHER[side])
    caught = game.priority != side and any(within(hero, it, move_value(it)) for it in foes)
    # Will mends most of his own failures.
    own = failing(game, hero, -hero.will)
    return max(at_risk // 2 * caught, (at_risk + 1000 * worth(game, hero)) * own // 36)


def _combat(game: Battle, hero: Model) -> int:
    """The chance of clearing this Combat, times the worth of the best that he could join next."""
    if hero.radius > 300:
        ahead = monsters.trampled(game, hero, hero.facing, move_value(hero))
        return ahead - sum(1000 * worth(game, game.models[it]) for it in hero.foes) - 8000
    plan = mover(game, hero.id)
    free = [
        it
        for it in plan.survey.enemies
        if it.id not in hero.foes
        and BYSTANDER not in it.has
        and it.z == hero.z
        and it.radius < 300
        and within(hero, it, move_value(hero) // (2 if hero.z else 1))
    ]
    charger = duels.charging(hero)
    nearest = sorted(free, key=lambda it: gap(hero, it))[:3]
    second = max((duels.fight(game, [charger], [it]) for it in nearest), default=0)
    if second <= 0:
        return 0
    odds = queries.fight_odds(game, hero.id)[hero.side]
    foes = [game.models[it] for it in hero.foes]
    chance = int(odds.kill * 1000)
    for _ in range(len(foes) - 1 + sum(it.fate for it in foes)):
        chance = chance * int(odds.kill * 750) // 1000
    # The extra Move, and Might spent on a Wound, add about a third.
    return chance * min(second, 20_000) * 13 // 10_000


def _in_the_fight(game: Battle, hero: Model, answer: Answer) -> int:
    """How much better his Combat looks with the action declared, and any challenge accepted."""
    trial = game.copy()
    if answer[2] == "challenge":
        trial.challenges.append((hero.id, answer[4], True))
    else:
        trial.heroics.append((hero.id, answer[2]))
    return duels.engaged(trial, hero).balance - duels.engaged(game, hero).balance


_REASONS = {
    "strike": "Fight Value wins the ties against such a foe.",
    "challenge": "Another Attack and surer Wounds will do more for him than for his rival.",
    "strength": "Twice the Strength gets through that armour.",
    "defence": "He may well die otherwise.",
}


def _gain(game: Battle, answer: Answer, keen: bool) -> tuple[int, str]:
    hero, action = game.models[answer[1]], answer[2]
    if action == "move":
        gain = _move(game, hero, keen)
        return gain if keen else gain * 2 // 3, "Moving first decides who gets the charge."
    if action == "march":
        return _march(game, hero, keen)
    if action == "resolve":
        return _resolve(game, hero), "His Stand Fast is then sure, even if he is charged first."
    if keen and action == "channelling":
        return spells.channelling(
            game, hero
        ), "A sure 6 is worth it for the spell that he has in mind."
    if keen and action == "shoot":
        return aiming.first_volley(game, hero), "Those who are shot first do not shoot back."
    if keen and action == "accuracy":
        return aiming.accuracy(game, hero), "Many of their shots have something in the way."
    if not hero.foes or game.phase != "fight":
        return 0, ""
    if action == "combat":
        return _combat(game, hero), "A quick kill earns a second fight."
    if action == "challenge" and answer[4] not in hero.foes:
        return 0, ""
    if keen or action in ("strike", "challenge"):
        return _in_the_fight(game, hero, answer), _REASONS[action]
    return 0, ""


def _cost(game: Battle, hero: Model, action: str) -> int:
    prices = (rule(game, hero, action) for rule in hooks.PRICE.about(game, hero))
    return next((it[1] for it in prices if it), 1)


def declare(game: Battle, thinking: Thinking) -> Advice:
    keen = thinking.level == "strong" and not thinking.late
    weighed = {it: _gain(game, it, keen) for it in game.answers()[1:]}

    def profit(answer: Answer) -> int:
        gain, _ = weighed[answer]
        is_paid = gain > 0 and answer[3] == "might"
        hero = game.models[answer[1]]
        return gain - might.price(game, hero, _cost(game, hero, answer[2])) if is_paid else gain

    moves = [it for it, (gain, _) in weighed.items() if it[2] == "move" and gain > _TRIFLING]
    likeliest = max(moves, key=profit, default=None)
    if keen and likeliest and weighed[likeliest][0] < _DECISIVE:
        guess, why = weighed[likeliest]
        played = rehearsal.heroic_move(game, likeliest, thinking)
        if played is not None:
            weighed = {it: found for it, found in weighed.items() if it[2] != "move"}
            # One playing-out is only one of the ways that the phase could go.
            weighed[likeliest] = (2 * played + guess) // 3, why
    best = max(weighed, key=profit, default=None)
    if best and profit(best) > 0:
        return Advice(best, weighed[best][1])
    return Advice(PASS, "Might is better kept for the duels.")


def answer_challenge(game: Battle, thinking: Thinking) -> Advice:
    """The challenger has his bonuses either way, so only one who means to run declines."""
    hero = game.models[int(str(game.asking[3]))]
    errand = purpose.errand(game, hero, thinking.level == "strong")
    if errand and errand.urgent:
        return Advice(("decline",), "Accepting would bind him to charge his rival.")
    return Advice(("accept",), "Accepting gives him the same bonuses as his rival.")
