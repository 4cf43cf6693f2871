"""The ways that the Ring-bearers can have come, when they are declared or revealed."""

from functools import lru_cache

from hornburg.games.war_of_the_ring.content.nations import SHADOW
from hornburg.games.war_of_the_ring.content.regions import ADJACENT, STRONGHOLDS
from hornburg.games.war_of_the_ring.rules.forces import Force
from hornburg.games.war_of_the_ring.rules.politics import is_haven
from hornburg.games.war_of_the_ring.rules.state import HOME, War


@lru_cache(maxsize=256)
def _ways(origin: str, steps: int, perils: tuple[str, ...]) -> dict[tuple[str, ...], Force]:
    """A shortest path by (end, perils touched...), unless another touches only some of those."""
    start = (origin,) if origin in perils else ()
    ways: dict[tuple[str, ...], Force] = {(origin, *start): (origin,)}
    touched = {origin: [set(start)]}
    for key, path in (queue := list(ways.items())):
        if len(path) > steps:
            break
        for near in ADJACENT[key[0]]:
            met = {*key[1:], near} if near in perils else set(key[1:])
            if not any(it <= met for it in touched.setdefault(near, [])):
                touched[near].append(met)
                queue.append(((near, *sorted(met)), (*path, near)))
    return {key: path for key, path in queue if not any(it < {*key[1:]} for it in touched[key[0]])}


def ways(game: War, revealed: bool) -> dict[tuple[str, ...], Force]:
    """Each way as (end, perils...), with its path. Perils are the regions that can cost a tile."""
    perils = [it for it in STRONGHOLDS if revealed and costs_a_tile(game, it)]
    if "balrog-of-moria" in game.table and "moria" not in perils:
        perils.append("moria")
    found = _ways(game.fellowship.region, game.fellowship.progress, tuple(perils))
    return {key: it for key, it in found.items() if not (revealed and is_haven(game, key[0]))}


def costs_a_tile(game: War, region: str) -> bool:
    return region in STRONGHOLDS and HOME[region] == SHADOW and region not in game.captured
