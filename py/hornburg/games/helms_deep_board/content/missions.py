"""The three missions, in the format of a mission file. All are our reconstruction.

A saved game names its mission and does not hold it, so changing one needs a rules migration.
"""

from hornburg.games.helms_deep_board.manifest import MANIFEST
from hornburg.kernel import Json


def points(names: str) -> tuple[tuple[int, int], ...]:
    """Columns and rows from names such as "A1 C4"."""
    return tuple((ord(name[0]) - ord("A"), int(name[1:]) - 1) for name in names.split())


def _mission(scenario_id: str, figures: dict[str, str], **rest: object) -> Json:
    scenario = MANIFEST.scenario(scenario_id)
    return {
        "hornburg": "mission",
        "format": 1,
        "title": scenario.title,
        "story": scenario.story,
        "figures": [[kind, *it] for kind, names in figures.items() for it in points(names)],
        **rest,
    }


MISSIONS = {
    "first-skirmish": _mission(
        "first-skirmish",
        map=[
            "^~^,,^^",
            "^~=,,=^",
            "T#####T",
            "^~.H...",
            "~~.....",
            ".......",
            ".......",
            ".......",
        ],
        figures={
            "gimli": "E3",
            "legolas": "B3",
            "rohan-swordsman": "C3 F3 D2 E2",
            "general": "E8",
            "uruk-archer": "C8",
            "berserker": "D7",
            "uruk-swordsman": "C7 E7",
        },
        reinforcements=points("D8"),
    ),
    "fight-for-the-gates": _mission(
        "fight-for-the-gates",
        map=[
            "^^^T,T^^^",
            "^^,,,,,^^",
            "^,,,,,,,^",
            "^=,,,,,=^",
            "T###,###T",
            ".H.,,,..^",
            "...,,,..^",
            "~~.,,,.~~",
            "...,,,...",
            ".........",
            ".........",
        ],
        gates=[{"spaces": points("E5"), "front": points("D6 E6 F6")}],
        figures={
            "aragorn": "E3",
            "legolas": "G5",
            "theoden": "D2",
            "rohan-swordsman": "B5 C5 H5 D4 E4 F4",
            "general": "E11",
            "uruk-archer": "F11",
            "berserker": "C10 E10 G10",
            "uruk-swordsman": "B10 D10 F10 H10 C11 D11 G11",
        },
        reinforcements=points("D8 F8"),
        target=points("E1")[0],
    ),
    "battle-of-the-hornburg": _mission(
        "battle-of-the-hornburg",
        map=[
            "^^~^T###T",
            "^^~.#####",
            "^^~.,=,=^",
            "^^~=,,,,,",
            "T####=,=#",
            "^H~H##,#T",
            "..~..,,,^",
            ".....,,,^",
            "....,,,..",
            "...,,....",
            ".........",
            ".........",
        ],
        gates=[{"spaces": points("G6"), "front": points("F7 G7 H7")}],
        figures={
            "aragorn": "D5",
            "gimli": "G4",
            "legolas": "H6",
            "theoden": "G2",
            "rohan-swordsman": "B5 C5 E6 F6 G5 E4 H4",
            "general": "E12",
            "uruk-archer": "F12",
            "berserker": "B11 D11 F11 H11",
            "uruk-swordsman": "A11 C11 E11 G11 I11 B12 C12 D12 G12 H12",
        },
        starts=points("D5 G4 H6 G2"),
        reinforcements=points("C9 G9"),
        target=points("G1")[0],
    ),
}
