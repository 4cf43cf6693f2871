"""Bases, at their true size. Good's are round and Evil's are toothed. A Hero's has a bright rim."""

from functools import cache
from math import cos, sin, tau

from hornburg.games.strategy_battle.content.scenario import GOOD
from hornburg.games.strategy_battle.screen.art.pen import polygon, ring
from hornburg.games.strategy_battle.screen.art.sketch import sketch

#: By whether it is Good's and whether a Hero's: the rim, and the top.
_COLOURS = {
    (True, False): ("#f3eed8", "#4f9140"),
    (True, True): ("#ffd23e", "#2b7a45"),
    (False, False): ("#a3231a", "#a79580"),
    (False, True): ("#ff4a2e", "#f0e2c4"),
}


@cache
def base(side: str, radius: int, hero: bool = False) -> str:
    rim, top = _COLOURS[side == GOOD, hero]
    if side == GOOD:
        edge, inner = ring(0, 0, radius - 2), radius - (13 if hero else 9)
    else:
        teeth = 24 if radius < 60 else 32 if radius < 200 else 72
        reaches = [(radius - 9 * (it % 2), tau * it / teeth) for it in range(teeth)]
        edge, inner = polygon((far * sin(a), far * cos(a)) for far, a in reaches), radius - 15
    wide = radius * 3 // 5
    feet = f"M{-wide} {radius // 3}a{wide} {wide * 2 // 5} 0 1 0 0-.1z"
    return sketch(f"{rim} {edge}; {top}~ {ring(0, 0, inner)}; shade~ {feet}")


def remains(side: str) -> str:
    """What is left where a model fell: a shield, and a blade under it."""
    blade = "steel=5 M-40 18l74-30; leather=4 M-30 4l8 18"
    if side == GOOD:
        return sketch(f"{blade}; #3d7a38 {ring(6, 4, 19)}; gold~ {ring(6, 4, 6)}")
    return sketch(f"{blade}; #3a3840 M-16 20l-4-28 34-8 18 12-10 20z; white/4 M-2 0l14 6M0 8l10-10")
