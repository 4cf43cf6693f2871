"""The Shoot Phase: the best target, and what a Heroic Shoot or Accuracy would add."""

from hornburg.games.strategy_battle.opponent import duels, values
from hornburg.games.strategy_battle.opponent.strategy import strategy_of
from hornburg.games.strategy_battle.rules import queries
from hornburg.games.strategy_battle.rules.core.answers import Answer
from hornburg.games.strategy_battle.rules.core.blows import RIDER
from hornburg.games.strategy_battle.rules.core.state import AIMING, NOBODY, OTHER, Battle, Model
from hornburg.games.strategy_battle.rules.core.traits import WEAPONS
from hornburg.games.strategy_battle.rules.heroes import calls, heroics
from hornburg.games.strategy_battle.rules.shoot import shooting, shots
from hornburg.opponents import Advice, Thinking


def _strays(game: Battle, shot: Answer) -> int:
    """What the shot does to those who are in its way, friends included."""
    shooter, weapon = game.models[shot[1]], WEAPONS[shot[3]]
    target = game.models[shot[2]]
    line = shots.line_of_fire(game, shooter, target)
    if isinstance(line, str):
        return 0
    chance, total = 1000 * (7 - shots.to_hit(game, shooter, target, weapon, "")) // 6, 0
    past = 750 if shooter.marks & AIMING else 500
    for it in (*line.obstructions, line.friend):
        if isinstance(it, int) and it != NOBODY:
            struck = game.models[it]
            harm = duels.landing(shots.blow(game, shooter, struck, RIDER, weapon))
            harm *= values.stake(game, struck) * chance * (1000 - past)
            total += harm // 10**6 * (-1 if struck.side == shooter.side else 1)
        chance = chance * past // 1000
    return total


def _gain(game: Battle, shot: Answer, keen: bool) -> int:
    odds, target = queries.shot_odds(game, shot), game.models[shot[2]]
    lives, pinpoint = 2 * target.wounds + target.fate, len(shot) > 4
    value = 2000 * values.worth(game, target) // lives + 90_000 * (target.kind == "fortress-gate")
    exact = keen and not pinpoint and shot[3] != "ballista"
    if target.foes and not exact and not pinpoint and shot[1] not in target.foes:
        value -= 1000 * values.worth(game, game.models[target.foes[0]])
    gain = int(odds.wound * value + odds.mount * 500 * values.worth(game, target))
    if exact and odds.in_the_way:
        gain += _strays(game, shot)
    return gain // 3 if pinpoint else gain


def _best(game: Battle, offered: list[Answer], count: int, keen: bool) -> tuple[int, Answer]:
    """Of the nearest few and the most prized few."""

    def promise(shot: Answer) -> int:
        target = game.models[shot[2]]
        chance = duels.wounding(3, target.unit.defence)
        return chance * values.worth(game, target) // (2 * target.wounds + target.fate)

    prized = sorted(offered, key=promise, reverse=True)
    tried = dict.fromkeys([*offered[:count], *prized[:count]])
    return max(((_gain(game, it, keen), it) for it in tried), key=lambda it: it[0])


def target(game: Battle, thinking: Thinking) -> Advice:
    answers = game.answers()
    if answers[0][0] == "hoist":
        return Advice(answers[0], "A hoisted ladder puts a warrior on the wall at once.")
    strategy, shooter = strategy_of(game), game.models[answers[0][1]]
    why = strategy.holds_fire(game, shooter)
    if why or (thinking.level == "strong" and (why := strategy.spares(game, shooter.side))):
        return Advice(answers[-1], why)
    keen = thinking.level == "strong" and not thinking.late
    gain, best = _best(game, [it for it in answers if it[0] == "shoot"], 8 if keen else 3, keen)
    if gain <= 0:
        return Advice(answers[-1], "Any shot would as soon hit a friend.")
    return Advice(best, "That shot does the most harm for its odds.")


def _volley(game: Battle, archers: list[Model]) -> list[tuple[int, Answer]]:
    """The best shot of each who has one."""
    offers = ([it for it in shooting.targets(game, each) if it[0] == "shoot"] for each in archers)
    return [_best(game, it, 2, True) for it in offers if it]


def _archers(game: Battle, hero: Model) -> list[Model]:
    band = [hero, *calls.hearers(game, hero, "shoot", hero)]
    return [it for it in shooting.shooters(game, hero.side) if it in band]


def accuracy(game: Battle, hero: Model) -> int:
    """What a second roll for all that is in the way adds to the shots of those near him."""
    archers = [it for it in _archers(game, hero) if not it.marks & AIMING]
    trial = game.copy()
    heroics.announce(trial, trial.models[hero.id], "accuracy")
    aimed = _volley(trial, [trial.models[it.id] for it in archers])
    return sum(max(0, _gain(trial, it, True)) - max(0, _gain(game, it, True)) for _, it in aimed)


def first_volley(game: Battle, hero: Model) -> int:
    """What shooting first is worth: our archers are not yet dead, and some of theirs will be."""
    enemy = OTHER[hero.side]
    if game.priority != enemy or heroics.waiting(game, hero.side, "shoot"):
        return 0
    archers = _archers(game, hero)
    ours = _volley(game, archers) if archers else []
    theirs = _volley(game, shooting.shooters(game, enemy)[:12]) if ours else []
    promise = {shot[1]: max(0, gain) for gain, shot in ours + theirs}
    return sum(
        int(queries.shot_odds(game, shot).wound * promise.get(shot[2], 0))
        for _, shot in ours + theirs
    )
