"""Where the rules of points battles meet the special rules of armies."""

from collections.abc import Callable

from hornburg.games.strategy_battle.rules.core.hooks import Hook
from hornburg.games.strategy_battle.rules.core.notes import Note
from hornburg.games.strategy_battle.rules.core.state import Battle, Model
from hornburg.games.strategy_battle.rules.core.traits import Trait

#: An objective marker is 25 mm across.
MARKER_RADIUS = 49

# Abilities, which special rules imply

#: He may add or take 1 from his warband's arrival roll; once on the table, from any friend's.
SHIFTS_ARRIVAL = Trait()
#: He picks his warband's result in Maelstrom of Battle.
PICKS_ARRIVAL = Trait()
#: He may start with an enemy warband, and is never a scenario's target.
INFILTRATES = Trait()
#: A Hero who lets one who infiltrates start beside him. With none, he must join the enemy.
SPYMASTER = Trait()
#: His followers may deploy within 12" of his beast.
FAR_COMMAND = Trait()

#: About one who infiltrates: one more than the id of the enemy Captain with whom he starts.
PLANTED_WITH = Note("planted-with", "game")

#: (game, model, the marker's centre, the models that it counts as near that marker)
MARKER_WEIGHT: Hook[Callable[[Battle, Model, tuple[int, int], int], int]] = Hook()
#: (game, model): it has destroyed a marker.
ACTS_ON_MARKER: Hook[Callable[[Battle, Model], None]] = Hook()
#: (game, model): whether it may charge in the turn in which it arrives.
CHARGES_ON_ARRIVAL: Hook[Callable[[Battle, Model], bool]] = Hook()
