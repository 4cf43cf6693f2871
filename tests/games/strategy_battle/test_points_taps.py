"""A battle of 600 points is fought by bands in at most 30 taps a turn."""

import pytest

from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD
from hornburg.games.strategy_battle.rules.core.script import script
from hornburg.games.strategy_battle.rules.core.state import OTHER
from hornburg.games.strategy_battle.rules.points import counting
from hornburg.games.strategy_battle.rules.scenarios.destroy_the_supplies import supplies
from hornburg.games.strategy_battle.screen.groups.bands import middle, nearest_foe
from tests.games.strategy_battle import kit
from tests.games.strategy_battle.at_table import Commander
from tests.games.strategy_battle.points_kit import SCENARIOS


class Tactician(Commander):
    """Every model gets an order. A band attacks an enemy in reach, or else plays the scenario."""

    def _wanted(self, side):
        game = self.game
        if game.scenario == "destroy-the-supplies":
            return supplies(game, OTHER[side])
        return [it for it in game.markers if counting.near_marker(game, side, it) < 3]

    def _order(self):
        game, models = self.game, self.screen.mode.models(self.screen.mode.chosen)
        side, (x, y) = models[0].side, middle(models)
        foe = nearest_foe(game, side, (x, y))
        places = self._wanted(side) or game.markers
        if self.has("act:escape"):
            self.tap("act:escape")
        elif foe and self.has("act:charge"):
            self.pick(foe)
        elif places:
            near = min(places, key=lambda it: (it[0] - x) ** 2 + (it[1] - y) ** 2)
            self.send("ground", "{},{}".format(*near))
        elif edge := script(game).exit_edge(game, models[0]):
            goal = {"north": (x, 0), "south": (x, 4800), "west": (0, y), "east": (4800, y)}[edge]
            self.send("ground", "{},{}".format(*goal))
        elif foe:
            self.pick(foe)

    def command(self):
        mode, before = self.screen.mode, self.game.decisions
        if self.asked == "activate" and not mode.chosen and (mode.bands or len(mode.ready) > 1):
            self.tap("band:0" if mode.bands else "all")
            self._order()
            if self.game.decisions == before and self.has("act:stay"):
                self.tap("act:stay")
        if self.game.decisions == before:
            super().command()


def fight(scenario, side, last_turn=20):
    """The game, and the taps that each turn took. Setting up is the first."""
    table, taps = Tactician(kit.new(scenario), **{OTHER[side]: "easy"}), []
    while not table.game.result and table.game.turn <= last_turn:
        table.taps = 0
        table.play_until(table.game.turn + 1)
        taps.append(table.taps)
    print(scenario, side, table.game.result, taps)
    return table.game, taps


def test_markers_are_taken_and_the_enemy_is_fought_in_30_taps_a_turn():
    game, taps = fight("domination", GOOD, 4)
    assert max(taps) <= 30
    assert any(counting.near_marker(game, GOOD, it) for it in game.markers)
    assert counting.casualties(game, EVIL)


@pytest.mark.soak
@pytest.mark.parametrize(("scenario", "side"), list(zip(SCENARIOS, (GOOD, EVIL) * 3, strict=True)))
def test_no_turn_of_a_whole_battle_takes_more(scenario, side):
    assert max(fight(scenario, side)[1]) <= 30
