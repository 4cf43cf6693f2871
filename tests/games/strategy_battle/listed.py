"""Positions on an open table, under the rules of an army list."""

from dataclasses import replace

from hornburg.games.strategy_battle.content.terrain import Piece, Shape
from hornburg.games.strategy_battle.rules import odds
from hornburg.games.strategy_battle.rules.core import armies, dice
from hornburg.games.strategy_battle.rules.core.events import event
from hornburg.games.strategy_battle.rules.fight import combat
from hornburg.games.strategy_battle.rules.heroes import heroics
from hornburg.games.strategy_battle.rules.move import howdahs
from hornburg.games.strategy_battle.rules.special import lists
from hornburg.games.strategy_battle.screen.narration import SENTENCES
from tests.games.strategy_battle import kit

TROLL, SCOUT, WARG_RIDER = "mordor-troll", "uruk-hai-scout", "isengard-warg-rider+shield@warg"
WOOD = Piece("wood", Shape(1300, 4000, 2300, 4800, 0, True))


def field(list_id, *models, pieces=(), turn=2):
    """As `kit.table`, with no terrain but `pieces`."""
    game, *placed = kit.table(*models, turn=turn)
    rules = lists.rules_of(list_id) if list_id else ()
    game.setting = replace(game.setting, rules=rules, script="", general="", pieces=pieces)
    game._roster = None
    armies.outfit(game)
    return kit.run(game), *placed


def clash(list_id, first, second, *others, charged=False, **named):
    """The first two are Engaged, and the first may have charged."""
    game, one, other, *rest = field(list_id, (first, 10), (second, 11), *others, **named)
    other.x = one.x + one.radius + other.radius + 2
    kit.engage(one, other, charged=charged)
    game.phase = "fight"
    return game, one, other, *rest


def mumak(
    list_id, options="", *others, riders=("haradrim-warrior+spear",), leader="haradrim-commander"
):
    """A beast at (24, 24) that faces east, its howdah, its commander and its riders."""
    game, beast = field("", (f"mumak{options}", 24, 24))
    aboard = [kit.behind(game, beast, it) for it in ("howdah", leader, *riders)]
    for model, (x, y) in zip(aboard[1:], howdahs.SEATS, strict=False):
        model.x, model.y, model.z = beast.x + x, beast.y + y, 600
    rest = [kit.add(game, *it) for it in others]
    game.setting = replace(game.setting, rules=lists.rules_of(list_id) if list_id else ())
    game._roster = None
    armies.outfit(game)
    return kit.run(game), beast, *aboard[1:], *rest


def needs(game, *models):
    """The Courage that each needs; 0 if it cannot fail."""
    return [dice.courage_needed(game, it) for it in models]


def strike_of(game, striker, target, part="rider", trapped=False):
    """(bonus, re-roll) of a Strike."""
    found = combat.blow(*odds.foresee(game, striker.id), striker, target, part, trapped)
    return found.bonus, found.reroll


def prowess(game, model):
    """(Fight Value, Attacks, Strength) in its Combat."""
    game, fight = odds.foresee(game, model.id)
    values = combat.fight_value(game, fight, model), combat.attacks(game, fight, model)
    return *values, combat.strength(game, model)


def ways(game, hero, action):
    return list(heroics.payments(game, hero, action))


def told(game):
    """The whole log, in words."""
    return " ".join(
        SENTENCES[type(it)](it, lambda n: game.models[n].name) for it in map(event.read, game.log)
    )
