"""Events as sentences, and how long each takes to watch."""

from hornburg.games.helms_deep_board.content.figures import (
    CHARGE,
    HEAL,
    KINDS,
    REINFORCE,
    SHOOT,
    SIDE_NAMES,
)
from hornburg.games.helms_deep_board.rules.board import NOWHERE, Board
from hornburg.games.helms_deep_board.rules.mission import SKULL
from hornburg.games.helms_deep_board.screen.art.marks import BLOW_NAMES
from hornburg.kernel import Json
from hornburg.ui.widgets import capitalised, plural

SKILLS = {
    CHARGE: "Charge: move up to 2 spaces, then one enemy next to it loses 2 health.",
    HEAL: "Heal: stay still and give any of your Leaders up to 2 health back.",
    SHOOT: "Shoot: stay still and roll to hit an enemy in range.",
    REINFORCE: "Reinforce: stay still and bring a defeated Swordsman back.",
}

PAUSES = {
    "gates": 1500,
    "wounded": 1250,
    "warning": 1200,
    "shot": 1100,
    "healed": 1000,
    "struck": 1000,
    "reinforced": 900,
    "moved": 700,
    "rolled": 650,
    "advanced": 600,
    "replaced": 600,
    "placed": 250,
}
SOUNDS = {
    "crash": ("gates",),
    "horn": ("warning", "reinforced", "replaced"),
    "hit": ("wounded",),
    "magic": ("healed",),
    "dice": ("rolled", "struck", "shot"),
    "move": ("moved", "advanced", "placed"),
}


def narrate(board: Board, event: Json) -> str:
    return capitalised(_sentence(board, [event["kind"], *event["data"]]))


def _sentence(board: Board, event: list[object]) -> str:
    def who(kind: str) -> str:
        return KINDS[kind].called

    match event:
        case ["briefed"]:
            target = " The Uruk-hai also win on the red target." * (board.target != NOWHERE)
            return f"{board.mission.story} Defeat every enemy Leader to win.{target}".strip()
        case ["rolled", str(side), _, ring, int(steps)]:
            rolled = "the Ring: a skill, or" if ring else "a move of"
            return f"the {SIDE_NAMES[side]} roll {rolled} up to {plural(steps, 'space')}."
        case ["moved", _, str(kind), [int(space)], _]:
            return f"{who(kind)} stays at {board.names[space]}."
        case ["moved", _, str(kind), [int(start), *_, int(end)] as path, int(steps)]:
            past = ", carrying on past friends" * (len(list(path)) - 1 > steps)
            return f"{who(kind)} moves from {board.names[start]} to {board.names[end]}{past}."
        case ["advanced", _, str(kind), [_, int(end)]]:
            return f"{who(kind)} advances to {board.names[end]}."
        case ["struck", _, str(kind), _, str(foe), _, _, str(blow)]:
            return f"{who(kind)} fights {who(foe)} and rolls {BLOW_NAMES[blow]}."
        case ["shot", _, str(kind), _, str(foe), _, _, str(blow)]:
            result = "a miss" if blow == SKULL else "a hit"
            return f"{who(kind)} shoots at {who(foe)} and rolls {BLOW_NAMES[blow]}: {result}."
        case ["charged", _, str(kind), _, str(foe), _]:
            return f"{who(kind)} charges {who(foe)}."
        case ["spared"]:
            return "lucky! That Skull is rolled again."
        case ["wounded", _, str(kind), _, _, 0]:
            return f"{who(kind)} is defeated."
        case ["wounded", _, str(kind), _, lost, left]:
            return f"{who(kind)} loses {lost} health and has {left} left."
        case ["pushed", _, str(kind), _, int(back)]:
            if back == NOWHERE:
                return f"{who(kind)} has no room to fall back."
            return f"{who(kind)} is pushed back to {board.names[back]}."
        case ["healed", str(healer), str(kind), _, gained, health]:
            cure = "recovers" if healer == kind else f"gives {who(kind)}"
            return f"{who(healer)} {cure} {gained} health, making {health}."
        case ["reinforced", _, int(space)]:
            return f"the General brings a Swordsman back at {board.names[space]}."
        case ["gates", _]:
            return "the lock breaks, and the gates swing open!"
        case ["warning", turns]:
            return f"dawn is near: after {turns} more quiet turns each, the Rohirrim win."
        case ["placed", str(kind), int(space)]:
            return f"{who(kind)} takes up position at {board.names[space]}."
        case ["replaced", str(kind), str(old)]:
            return f"{who(kind)} takes the place of {who(old)}."
        case ["arranged", str(side)]:
            return f"the {SIDE_NAMES[side]} are ready."
    return ""
