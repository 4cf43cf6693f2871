"""The check of a loaded battle."""

from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD
from hornburg.games.strategy_battle.rules.core.notes import NOTES
from hornburg.games.strategy_battle.rules.core.script import script
from hornburg.games.strategy_battle.rules.core.state import (
    ABOARD,
    BOARD,
    LEFT,
    NOBODY,
    OTHER,
    SLAIN,
    WAITING,
    Battle,
)
from hornburg.games.strategy_battle.rules.core.traits import STEED
from hornburg.games.strategy_battle.rules.core.units import MOUNTED_RADIUS, UNITS
from hornburg.games.strategy_battle.rules.points import secrets, zones
from hornburg.games.strategy_battle.rules.setup.playable import require_playable
from hornburg.kernel import require


def check(game: Battle) -> None:
    if game.own_setting:
        require_playable(game.own_setting)
    models, (width, depth) = game.models, game.setting.size
    groups = {it.id: it.side for it in game.setting.groups}
    ids = range(len(models))
    require(models, "it has no models")
    require(game.priority in (GOOD, EVIL), "nobody has Priority")
    for it in models:
        unit = it.unit
        require(groups.get(it.group) == it.side, "a model belongs to no force")
        require(it.where in (BOARD, ABOARD, WAITING, SLAIN, LEFT), "a model is nowhere")
        require(not it.mount or STEED in UNITS[it.mount].has, "a model rides what is no mount")
        require(
            it.radius == (MOUNTED_RADIUS if it.mount else unit.radius), "a base is the wrong size"
        )
        require(0 <= it.hurt <= unit.wounds, "a model has impossible Wounds")
        for what in ("might", "will", "fate"):
            require(0 <= getattr(it, what) <= getattr(unit, what), f"a model has impossible {what}")
        steed = it.steed
        will, fate = (steed.will, steed.fate) if steed else (0, 0)
        require(0 <= it.mount_will <= will and 0 <= it.mount_fate <= fate, "a mount lends too much")
        require(it.carrier == NOBODY or it.carrier in ids, "a model rides with nobody")
        require(it.where != ABOARD or it.carrier != NOBODY, "a model rides with nobody")
        require(it.facing in range(48), "a model faces nowhere")
        for foe in it.foes:
            mutual = foe in ids and it.id in models[foe].foes and models[foe].side != it.side
            require(mutual and it.in_play, "a model fights nobody")
        if it.where == BOARD:
            inside = (
                it.radius <= it.x <= width - it.radius and it.radius <= it.y <= depth - it.radius
            )
            require(inside, "a model is off the table")
    require(not overlapping(game), "two bases overlap")
    named = [*game.called, *game.declared, *(it for it, _ in game.heroics)]
    named += [game.active.model] if game.active else []
    named += [*game.fight.fighters, *game.fight.supports] if game.fight else []
    named += [*game.heroic_strikes, *(it for pair in game.unbraced for it in pair)]
    require(all(it in NOTES for it in game.notes), "it remembers a rule that there is not")
    named += [it for values in game.notes.values() for it in values if it != NOBODY]
    require(all(it in ids for it in named), "it names a model that is not there")
    require(game.edge in ("", *zones.OPPOSITE), "a side has an edge that there is not")
    lie = all(0 <= x <= width and 0 <= y <= depth for x, y in game.markers)
    require(lie and len(game.markers) <= 6, "a marker is off the table")
    for side, picks in game.picks.items():
        require(game.has_secrets and side in OTHER and len(picks) <= 3, "it has stray secrets")
        for place, pick in enumerate(picks):
            able = secrets.candidates(game, side, place) or [NOBODY]
            require(pick in able, "a side has picked what it may not")
    script(game).objectives(game)


def overlapping(game: Battle) -> list[tuple[int, int]]:
    bases = sorted(
        (it for it in game.models if it.where == BOARD and it.radius), key=lambda it: it.x
    )
    found = []
    for index, one in enumerate(bases):
        for other in bases[index + 1 :]:
            if other.x - one.x > one.radius + 320:
                break
            if (one.x - other.x) ** 2 + (one.y - other.y) ** 2 < (one.radius + other.radius) ** 2:
                found.append((one.id, other.id))
    return found
