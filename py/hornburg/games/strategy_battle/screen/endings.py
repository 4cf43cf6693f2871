"""How a battle ended, and who was ahead along the way."""

from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD
from hornburg.games.strategy_battle.rules.core.cast import CASTINGS, Casting, worded
from hornburg.games.strategy_battle.rules.core.script import script
from hornburg.games.strategy_battle.rules.core.state import OTHER, SLAIN, Battle
from hornburg.games.strategy_battle.rules.points import counting, scoring
from hornburg.games.strategy_battle.rules.queries import objectives

ENDINGS = {
    "stalemate": "Ten turns have passed without a Wound or any progress.",
    "wiped-out": "An army has been wiped out.",
}


def _counted(game: Battle, reason: str) -> str:
    told, points = script(game).endings[reason], scoring.totals(game)
    test = counting.is_breaking if reason == "random-end" else counting.is_quartered
    beaten = [it for it in OTHER if test(game, it)]
    if reason == "sudden-death":
        beaten = [it for it in OTHER if not counting.left(game, it)]
    told = told.replace(
        "An army", f"The {beaten[0].title()} army" if len(beaten) == 1 else "Each army"
    )
    return f"{told} Victory Points: Good {points[GOOD]}, Evil {points[EVIL]}."


def sentence(game: Battle) -> str:
    assert game.result
    reason, winners = game.result.reason, game.result.winners
    if script(game).for_points:
        return _counted(game, reason)
    if reason == "objectives":
        holders = [it.holder for it in objectives(game)]
        return f"Objectives held: Good {holders.count(GOOD)}, Evil {holders.count(EVIL)}."
    recast = CASTINGS.get(game.setting.script, Casting()).endings if game.setting.recast else {}
    told = {**ENDINGS, **script(game).endings, **recast}[reason]
    if winners:
        return told.replace("An army", f"The {OTHER[winners[0]].title()} army")
    if reason == "quartered" and script(game).spoilt(game):
        captive = worded(game, GOOD, "Hobbit", "captive")
        return f"{told} But a {captive} is dead, so Good can do no better than draw."
    costly = reason in ("camp-destroyed", "rode-through")
    return f"{told} But their lord is dead." if costly else told


def swing(game: Battle) -> int:
    """Mostly the share of each army that is left, and partly the objectives held."""
    if game.result:
        return 100 * (2 * (GOOD in game.result.winners) - len(game.result.winners))

    def left(side: str) -> float:
        worth = [(it.unit.points + 5, it.where != SLAIN) for it in game.army(side)]
        return sum(points for points, alive in worth if alive) / sum(it for it, _ in worth)

    if script(game).for_points:
        points = scoring.added(scoring.known(game, None))
        return round(50 * (left(GOOD) - left(EVIL)) + 2.5 * (points[GOOD] - points[EVIL]))
    holders = [it.holder for it in objectives(game)]
    lead = (holders.count(GOOD) - holders.count(EVIL)) / len(holders)
    return round(75 * (left(GOOD) - left(EVIL)) + 25 * lead)
