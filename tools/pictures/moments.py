"""Games at the moments that are pictured. The computer plays up to each once, and it is kept."""

import json
from typing import Any

import hornburg
from hornburg.opponents.autoplay import HUMAN, Player
from hornburg.table.library import Library
from hornburg.table.sitting import Sitting
from tests.headless import Device, MemoryStore
from tools.site.workshop import CACHE, write

SEED = 3
#: The scenarios that stand for each game, with the decisions that make it early and late.
STAGES = {
    "helms-deep-cards": {"standard": (2, 24)},
    "helms-deep-board": {"battle-of-the-hornburg": (8, 150)},
    "war-of-the-ring": {"standard": (14, 330)},
    "two-towers": {"the-uruk-hai": (8, 60), "helms-deep": (8, 80)},
    "strategy-battle": {"rampage-over-rohan": (40, 200), "siege-of-helms-deep": (300, 1000)},
}


def _played(game_id: str, scenario: str, decisions: int, seat: int) -> Sitting:
    """Up to the person's first question after so many decisions, or else to the end."""
    seats = hornburg.new_game(game_id, scenario).seats
    players = [Player(HUMAN if n == seat else "normal") for n in range(len(seats))]
    sitting = Sitting.begin(game_id, scenario, {}, players, SEED)
    computer = hornburg.opponent("normal", SEED)
    while sitting.game.result is None:
        if sitting.routine():
            sitting.play(computer.pick(sitting.game))
        elif sitting.game.decisions < decisions:
            sitting.decide(computer.pick(sitting.game))
        else:
            break
    return sitting


def device_at(
    game_id: str, scenario: str, decisions: int, seat: int = 0, afresh: bool = False
) -> Any:
    """A `Device` at that table, with a person in one seat and the normal computer in the rest."""
    kept = CACHE / "moments" / f"{game_id}-{scenario}-{seat}-{decisions}.json"
    if afresh or not kept.exists():
        sitting = _played(game_id, scenario, decisions, seat)
        write(kept, json.dumps([sitting.details.id, Library.records(sitting)]))
    store = MemoryStore()
    sitting_id, store.data = json.loads(kept.read_text("utf-8"))
    return Device(f"#/game/{sitting_id}", store)
