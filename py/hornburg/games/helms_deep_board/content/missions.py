"""The three missions, in the format of a mission file. All are our reconstruction.

A saved game names its mission and does not hold it, so changing one needs a rules migration.
"""

from hornburg.games.helms_deep_board.manifest import MANIFEST
from hornburg.kernel import Json


def _mission(scenario_id: str, figures: dict[str, list[tuple[int, int]]], **rest: object) -> Json:
    scenario = MANIFEST.scenario(scenario_id)
    return {
        "hornburg": "mission",
        "format": 1,
        "title": scenario.title,
        "story": scenario.story,
        "figures": [[kind, x, y] for kind, points in figures.items() for x, y in points],
        **rest,
    }


MISSIONS = {
    "first-skirmish": _mission(
        "first-skirmish",
        map=[
            "^^,,,^^",
            "^=,,,=^",
            "T#####T",
            "...H...",
            ".......",
            "~......",
            ".......",
            ".......",
        ],
        figures={
            "gimli": [(4, 2)],
            "legolas": [(1, 2)],
            "rohan-swordsman": [(2, 2), (5, 2)],
            "general": [(4, 7)],
            "uruk-archer": [(2, 7)],
            "berserker": [(3, 6)],
            "uruk-swordsman": [(2, 6), (4, 6)],
        },
        reinforcements=[[3, 7]],
    ),
    "fight-for-the-gates": _mission(
        "fight-for-the-gates",
        map=[
            "^^^,,,^^^",
            "^,,,,,,,^",
            "^=,,,,,=^",
            "T###,###T",
            ".H.,,,..^",
            "...,,,..^",
            "..~,,,~~~",
            "...,,,...",
            ".........",
            ".........",
        ],
        gates=[{"spaces": [[4, 3]], "front": [[3, 4], [4, 4], [5, 4]]}],
        figures={
            "aragorn": [(4, 1)],
            "gimli": [(2, 3)],
            "legolas": [(6, 3)],
            "rohan-swordsman": [(1, 3), (3, 2), (5, 2)],
            "general": [(4, 9)],
            "uruk-archer": [(5, 9)],
            "berserker": [(1, 8), (4, 8)],
            "uruk-swordsman": [(2, 8), (3, 8), (5, 8), (6, 8), (3, 9)],
        },
        reinforcements=[[3, 7], [5, 7]],
        target=[4, 0],
    ),
    "battle-of-the-hornburg": _mission(
        "battle-of-the-hornburg",
        map=[
            "^^T###T^^",
            "^^#####^^",
            "^,=,,,=,^",
            "^,,,,,,,^",
            ",=,,,,,=,",
            "T###,###T",
            ".H.,,,.H.",
            "...,,,...",
            "~~..,...^",
            "....,....",
            ".........",
            ".........",
        ],
        gates=[{"spaces": [[4, 5]], "front": [[3, 6], [4, 6], [5, 6]]}],
        figures={
            "aragorn": [(2, 5)],
            "gimli": [(4, 3)],
            "legolas": [(6, 5)],
            "theoden": [(4, 1)],
            "rohan-swordsman": [(1, 5), (7, 5), (3, 4), (5, 4)],
            "general": [(4, 11)],
            "uruk-archer": [(5, 11)],
            "berserker": [(1, 10), (4, 10), (7, 10)],
            "uruk-swordsman": [
                (2, 10),
                (3, 10),
                (5, 10),
                (6, 10),
                (1, 11),
                (2, 11),
                (3, 11),
                (6, 11),
                (7, 11),
            ],
        },
        starts=[[2, 5], [4, 3], [6, 5], [4, 1]],
        reinforcements=[[2, 9], [6, 9]],
        target=[4, 0],
    ),
}
