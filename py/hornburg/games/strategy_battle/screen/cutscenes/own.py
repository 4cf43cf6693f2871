"""The tale of a player's own battle, or of a narrative one with other forces."""

from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD, Scenario
from hornburg.games.strategy_battle.rules.core.state import Battle
from hornburg.games.strategy_battle.rules.core.traits import GENERAL
from hornburg.games.strategy_battle.screen import aims
from hornburg.games.strategy_battle.screen.cutscenes import stage
from hornburg.games.strategy_battle.screen.cutscenes.tales import TALES, Tale
from hornburg.ui.cutscenes.light import DAY, NIGHT

#: By a kind of terrain that a table has: where its scenes are set. The first that applies.
_PLACES = {"river": stage.ford, "tent": stage.camp, "house": stage.village, "wood": stage.forest}
_VICTORIES = "Good wins", "Evil wins"


def _place(setting: Scenario) -> stage.Place:
    kinds = {it.kind for it in setting.pieces} | {"tent" for _ in setting.tents}
    return next((place for kind, place in _PLACES.items() if kind in kinds), stage.plain)


def tale_of(game: Battle) -> Tale:
    setting = game.setting
    if setting.aims:
        rows = (row for group in setting.groups for row in group.units)
        return Tale(
            setting.story or "Two armies meet.",
            (aims.orders(setting, GOOD), aims.orders(setting, EVIL)),
            _VICTORIES,
            _place(setting),
            NIGHT if setting.night else DAY,
            leads=tuple(it.profile for it in rows if GENERAL.id in it.granted),
        )
    tale = TALES[setting.script]._replace(words=setting.story)
    if not setting.recast:
        return tale
    aim = aims.stand_ins(game) or "See the objectives under the table."
    leads = tuple(game.models[it].unit.profile for it in setting.cast.values())
    return tale._replace(aims=(aim, aim), victories=_VICTORIES, leads=leads)
