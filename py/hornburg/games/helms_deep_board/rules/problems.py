"""What makes a mission unplayable, and what is merely odd about it."""

from typing import NamedTuple

from hornburg.games.helms_deep_board.content.figures import (
    ENEMY,
    KINDS,
    REINFORCE,
    ROHAN,
    SHOOT,
    SIDE_NAMES,
    URUK,
)
from hornburg.games.helms_deep_board.rules.board import NOWHERE, Board, Links
from hornburg.games.helms_deep_board.rules.mission import LADDER, SKULL, STAIRS, WALL


class Problem(NamedTuple):
    text: str
    #: Where to look, for the editor to point at.
    spaces: tuple[int, ...] = ()


def problems(board: Board) -> list[Problem]:
    """Every reason why the mission cannot be played. None means that it can."""
    figures = _figures(board)
    found = [
        Problem(f"The {SIDE_NAMES[side]} have no Leader.")
        for side in ENEMY
        if not any(KINDS[kind].leader and KINDS[kind].side == side for kind in figures.values())
    ]
    found += _misplaced(board, figures)
    if board.blows[SKULL] == 6:
        found.append(Problem("Every face of the die is a Skull, so no attack can succeed."))
    if any(KINDS[kind].side == URUK for kind in figures.values()):
        found += _out_of_reach(board, figures)
    return found


def oddities(board: Board) -> list[Problem]:
    """Things that will do nothing, in a mission that may be playable all the same."""
    found = []
    kinds = set(_figures(board).values())
    if not board.has_skills:
        found.append(Problem("No face of the die moves with the Ring, so nobody can use a skill."))
    if "general" in kinds and not board.reinforcements:
        found.append(Problem("The General has no reinforcement space to use his skill on."))
    if board.reinforcements and not kinds >= {"general", "uruk-swordsman"}:
        text = "Reinforcement spaces need a General and an Uruk Swordsman."
        found.append(Problem(text, board.reinforcements))
    climbs = {LADDER: "ladder at {} leads", STAIRS: "stairs at {} lead"}
    for space, mark in enumerate(board.terrain):
        if mark in climbs and all(
            board.terrain[it] not in (WALL, *climbs) for it in board.around(space)
        ):
            text = f"The {climbs[mark].format(board.names[space])} to no wall."
            found.append(Problem(text, (space,)))
    return found


def _figures(board: Board) -> dict[int, str]:
    return {y * board.width + x: kind for kind, x, y in board.mission.figures}


def _misplaced(board: Board, figures: dict[int, str]) -> list[Problem]:
    things = [(space, KINDS[kind].name) for space, kind in figures.items()]
    things += [(it, "A starting space") for it in board.spaces(board.mission.starts)]
    things += [(it, "A reinforcement space") for it in board.reinforcements]
    things += [(it, "A gate’s front space") for it in sorted(board.any_front)]
    found = [
        Problem(f"{name} is at {board.names[space]}, where nobody can stand.", (space,))
        for space, name in things
        if not board.standable(space)
    ]
    if board.target in figures and KINDS[figures[board.target]].side == URUK:
        found.append(Problem("An Uruk-hai figure starts on the target.", (board.target,)))
    return found


def _regions(links: Links) -> list[int]:
    """For each space, a number that it shares with all that can be walked to from it."""
    regions = [NOWHERE] * len(links)
    for first in range(len(links)):
        waiting = [first] if regions[first] == NOWHERE else []
        while waiting:
            space = waiting.pop()
            regions[space] = first
            waiting += [it for it in links[space] if regions[it] == NOWHERE]
    return regions


def _out_of_reach(board: Board, figures: dict[int, str]) -> list[Problem]:
    army = {space: kind for space, kind in figures.items() if KINDS[kind].side == URUK}
    skills = {space: KINDS[kind].skill for space, kind in army.items() if board.has_skills}
    has_general = REINFORCE in skills.values()
    opened: list[int] = []
    while True:
        regions = _regions(board.links(opened))
        landings = {regions[it] for it in board.reinforcements if has_general}
        #: For each Uruk-hai figure, the regions that it can come to stand in.
        roams = [
            {regions[space]} | (landings if kind == "uruk-swordsman" else set())
            for space, kind in army.items()
        ]
        opening = [
            gate
            for gate, front in enumerate(board.fronts)
            if gate not in opened and _can_be_manned([regions[it] for it in front], roams)
        ]
        if not opening:
            break
        opened += opening
    found = [_shut_gate(board, it, len(army)) for it in range(len(board.gates)) if it not in opened]
    reached = set().union(*roams)
    if board.target != NOWHERE:
        if regions[board.target] not in reached:
            text = f"The Uruk-hai cannot reach the target at {board.names[board.target]}."
            found.append(Problem(text, (board.target,)))
        return found
    archers = {regions[space] for space, skill in skills.items() if skill == SHOOT}
    posts = [space for space, region in enumerate(regions) if region in archers]
    for space, kind in figures.items():
        sought = KINDS[kind].side == ROHAN and KINDS[kind].leader and regions[space] not in reached
        if sought and not any(board.in_range(post, space) for post in posts):
            text = f"The Uruk-hai cannot win: there is no target and no way to {KINDS[kind].name}."
            found.append(Problem(text, (space,)))
    return found


def _can_be_manned(front: list[int], roams: list[set[int]]) -> bool:
    """Hall's condition: any so many of the three spaces can be reached by as many figures."""
    if len(front) < 3:
        return False
    one, two, three = front
    groups = ([one], [two], [three], [one, two], [one, three], [two, three], front)
    return all(sum(not it.isdisjoint(group) for it in roams) >= len(group) for group in groups)


def _shut_gate(board: Board, gate: int, army: int) -> Problem:
    if len(board.fronts[gate]) < 3:
        why = "they need three front spaces"
    elif army < 3:
        why = "it takes three Uruk-hai figures"
    else:
        why = "the Uruk-hai cannot get to all three front spaces"
    spaces = board.gates[gate]
    text = f"The gates at {board.names[spaces[0]]} can never open: {why}."
    return Problem(text, spaces + board.fronts[gate])
