"""Tables for points battles: ready-made ones by their ids, and generated ones by their seeds.

A link may give only the id or the seed, so what either makes is part of the stored format.
"""

from functools import lru_cache

from hornburg.games.strategy_battle.tables.generator import generate
from hornburg.games.strategy_battle.tables.layout import MARKER_PLACES, Table, landmarks
from hornburg.games.strategy_battle.tables.ready_made import READY_MADE
from hornburg.kernel import BadSetUp

__all__ = ["MARKER_PLACES", "READY_MADE", "SEEDS", "Table", "generate", "landmarks", "table_for"]

SEEDS = 1_000_000
_USUAL = {
    "domination": "westfold",
    "to-the-death": "pelennor",
    "hold-ground": "wold",
    "destroy-the-supplies": "dunharrow",
    "reconnoitre": "entwade",
    "fog-of-war": "fangorn",
}


@lru_cache(maxsize=16)
def _made(key: str | int) -> Table:
    return READY_MADE[key]() if isinstance(key, str) else generate(key)


def table_for(option: object, scenario_id: str = "") -> Table:
    """`option` is a ready-made table's id, `{"seed": N}`, or None for the scenario's usual one."""
    if option is None:
        return _made(_USUAL.get(scenario_id, "westfold"))
    if isinstance(option, str) and option in READY_MADE:
        return _made(option)
    seed = option.get("seed") if isinstance(option, dict) and len(option) == 1 else None
    if type(seed) is int and 0 <= seed < SEEDS:
        return _made(seed)
    names = ", ".join(READY_MADE)
    raise BadSetUp(f'A table is {{"seed": N}}, with N from 0 to {SEEDS - 1}, or one of: {names}.')
