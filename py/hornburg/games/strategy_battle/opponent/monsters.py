"""Trolls and Mûmakil."""

from math import isqrt

from hornburg.games.strategy_battle.content.terrain import COMPASS, Point
from hornburg.games.strategy_battle.opponent import duels
from hornburg.games.strategy_battle.opponent.points import clock
from hornburg.games.strategy_battle.opponent.traps import ways_back
from hornburg.games.strategy_battle.opponent.values import apart, mount_worth, stake, worth
from hornburg.games.strategy_battle.rules.core.answers import PASS, Answer
from hornburg.games.strategy_battle.rules.core.blows import MOUNT, RIDER, Blow, wound_needs
from hornburg.games.strategy_battle.rules.core.geometry import along, within
from hornburg.games.strategy_battle.rules.core.script import script
from hornburg.games.strategy_battle.rules.core.state import OTHER, Battle, Model
from hornburg.games.strategy_battle.rules.fight import brutal, combat
from hornburg.games.strategy_battle.rules.move import beasts
from hornburg.games.strategy_battle.rules.move.mover import Mover
from hornburg.opponents import Advice, Thinking

_REASONS = {
    "strikes": "Its Strikes should do more harm than any Brutal Power Attack.",
    "rend": "Rending ignores his armour, and is the likeliest to wound.",
    "hurl": "Hurled, he takes two hits and is knocked down, and so may another be.",
    "barge": "There is a better fight within reach of a Barge.",
}


def _harm(game: Battle, foe: Model, part: str, dice: int, blow: Blow, peers: int = 1) -> int:
    percent = duels.landing(blow) // 10
    if part == MOUNT:
        return mount_worth(foe) * duels.toll(dice, percent, 1, 0, 1)
    return worth(game, foe) * duels.toll(dice, percent, foe.wounds, foe.fate, peers)


def _brutality(game: Battle, monster: Model, answer: Answer) -> int:
    fight = combat.current(game)
    losers, dice = combat.enemies(game, fight, monster.side), combat.attacks(game, fight, monster)
    others = [it for it in game.on_board(OTHER[monster.side]) if it not in losers]
    if answer[0] == "strikes":
        return max(
            _harm(
                game,
                it,
                RIDER,
                dice * (1 + (it.prone or not ways_back(game, it))),
                combat.blow(game, fight, monster, it, RIDER),
                len(losers),
            )
            for it in losers
        )
    if answer[0] == "barge":
        near = (it for it in others if within(monster, it, 400) and not it.foes)
        return max((duels.fight(game, [monster], [it]) // 2 for it in near), default=0)
    foe = game.models[answer[2]]
    if answer[0] == "rend":
        return _harm(game, foe, answer[3], dice, brutal.rending(game, monster, foe, answer[3]))
    far = 100 * (2 + monster.unit.strength - foe.unit.strength)
    second = max((_battered(game, it, 1) for it in others if within(monster, it, far)), default=0)
    return _battered(game, foe, 2) + second // 2


def _battered(game: Battle, foe: Model, hits: int) -> int:
    blow = Blow(*wound_needs(6, foe.unit.defence))
    return _harm(game, foe, RIDER, hits, blow) + 1000 * mount_worth(foe) * bool(foe.mount)


def attack(game: Battle, thinking: Thinking) -> Advice:
    monster = game.models[game.answers()[1][1]]
    able = [it for it in game.answers() if it[1:2] in ((), (monster.id,))]
    best = max(able, key=lambda it: _brutality(game, monster, it))
    return Advice(best, _REASONS[best[0]])


def hurl(game: Battle, thinking: Thinking) -> Advice:
    """The enemy aims it, if the Monster is too stupid to."""
    is_ours = game.models[int(str(game.asking[2]))].side == thinking.seat
    if game.answers()[0][0] != "at":
        return Advice(game.answers()[0], "Nobody is in reach for him to be thrown at.")
    ranked = sorted(game.answers(), key=lambda it: _battered(game, game.models[it[1]], 1))
    if is_ours:
        return Advice(ranked[-1], "That one has most to lose by being hit and knocked down.")
    return Advice(ranked[0], "That one has least to lose by being hit and knocked down.")


def trampled(game: Battle, beast: Model, facing: int, distance: int) -> int:
    """What lies in its path, less its friends."""
    return sum(
        min(worth(game, it), 2 * stake(game, it)) * (700 if it.side != beast.side else -1000)
        for _, it in beasts.lane(game, beast, facing, distance)
    )


def trample(plan: Mover, goal: Point, why: str) -> Advice | None:
    """Over as many of the enemy as it can, and otherwise towards its goal."""
    game, beast = plan.game, plan.model

    def gains(facing: int) -> tuple[int, int]:
        distance, stop = beasts.open_ground(game, beast, facing, plan.left)
        x, y = along(beast.x, beast.y, *COMPASS[facing], distance)
        gained = isqrt(apart(beast, *goal)) - isqrt((x - goal[0]) ** 2 + (y - goal[1]) ** 2)
        return trampled(game, beast, facing, distance), 8 * gained - 7000 * bool(stop)

    able = beasts.facings(plan)
    best = max(able[::2] or able, key=lambda it: sum(gains(it)), default=None)
    if best is None:
        return None
    harms = gains(best)[0] > 0
    return Advice(
        ("trample", beast.id, best), "That way does the enemy most harm." if harms else why
    )


def rappel(game: Battle, thinking: Thinking) -> Advice:
    beast, last = game.models[int(str(game.asking[2]))], game.answers()[-1]
    if beast.wounds <= 2:
        return Advice(last, "The beast is nearly dead, and all who are aboard will fall with it.")
    if script(game).for_points and clock.turns_left(game) <= 2:
        close = any(apart(beast, *it) < 1100**2 for it in game.markers)
        if close and len(game.answers()) > 7:
            return Advice(last, "The end is near, and he is wanted at a marker.")
    return Advice(PASS, "He is safer in the howdah, and shoots better from it.")
