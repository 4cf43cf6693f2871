"""A new battle: the scenario's models, those with a fixed place put on the table."""

from hornburg.games.strategy_battle.content.scenario import Group
from hornburg.games.strategy_battle.rules.core import armies
from hornburg.games.strategy_battle.rules.core.script import script
from hornburg.games.strategy_battle.rules.core.state import BOARD, NOBODY, Battle
from hornburg.games.strategy_battle.rules.ground.field import put
from hornburg.games.strategy_battle.rules.move import howdahs
from hornburg.games.strategy_battle.rules.setup.deployment import line_up, members
from hornburg.games.strategy_battle.rules.setup.playable import require_playable
from hornburg.games.strategy_battle.rules.turn import turns


def set_up(game: Battle) -> None:
    setting = game.setting
    require_playable(setting)
    for group in setting.groups:
        _muster(game, group)
    for group in setting.groups:
        if group.zone is None and group.posts:
            for model, post in zip(members(game, group.id), group.posts, strict=True):
                put(game, model, *post)
    for gate in game.models[: len(setting.gates)]:
        (gate.x, gate.y), gate.where = setting.gates[gate.kind].centre, BOARD
    sides = dict.fromkeys(it.side for it in setting.groups if it.zone)
    armies.outfit(game)
    rules = script(game)
    game.then(
        armies.before_deployment(),
        *(rules.set_up(game) or map(line_up, sides)),
        armies.after_deployment(),
        *rules.before_first_turn(game),
        turns.turn(),
    )


def _muster(game: Battle, group: Group) -> None:
    carrier, seats = NOBODY, iter(howdahs.SEATS)
    for row in group.roll_call():
        model = game.enlist(row.kind, group.side, group.id, row.mount)
        if not row.rides:
            carrier, seats = model.id, iter(howdahs.SEATS)
            continue
        model.carrier = carrier
        if not model.unit.thing:
            model.x, model.y = next(seats)
