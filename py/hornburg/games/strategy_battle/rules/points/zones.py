"""Edges, halves and deployment zones, and the roll-off that shares them out."""

from typing import Literal, NamedTuple

from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD
from hornburg.games.strategy_battle.content.terrain import Point, Shape
from hornburg.games.strategy_battle.rules.core.events import event
from hornburg.games.strategy_battle.rules.core.script import script
from hornburg.games.strategy_battle.rules.core.state import Battle
from hornburg.kernel import D6, question

OPPOSITE = {"south": "north", "north": "south", "west": "east", "east": "west"}
#: The way that leads in from each edge.
INWARDS = {"south": (0, -1), "north": (0, 1), "west": (1, 0), "east": (-1, 0)}


@event("sides-rolled")
class SidesRolledOff(NamedTuple):
    """`what` is `markers` or `edge`."""

    what: str
    good: int
    evil: int


@event("edge-taken")
class EdgeTaken(NamedTuple):
    side: str
    edge: str


def roll_off(game: Battle, what: str) -> str:
    """The side that wins. A tie is rolled again."""
    while True:
        good, evil = game.roll(D6), game.roll(D6)
        game.tell(SidesRolledOff(what, good, evil))
        if good != evil:
            return GOOD if good > evil else EVIL


def centre(game: Battle) -> Point:
    width, depth = game.setting.size
    return width // 2, depth // 2


def edge_of(game: Battle, side: str) -> str:
    """Nothing until edges are chosen."""
    return game.edge if side == GOOD else OPPOSITE.get(game.edge, "")


def extent(game: Battle, edge: str) -> tuple[int, int]:
    """An edge's length, and how far it is from the opposite one."""
    width, depth = game.setting.size
    return (width, depth) if edge in ("north", "south") else (depth, width)


def point_by(game: Battle, edge: str, along: int, inwards: int) -> Point:
    """So far along an edge, from its west or north end, and so far in from it."""
    out = inwards if edge in ("north", "west") else extent(game, edge)[1] - inwards
    return (along, out) if edge in ("north", "south") else (out, along)


def measured_by(game: Battle, edge: str, at: Point) -> tuple[int, int]:
    """The reverse of `point_by`."""
    along, out = at if edge in ("north", "south") else at[::-1]
    return along, out if edge in ("north", "west") else extent(game, edge)[1] - out


def strip(game: Battle, edge: str, depth: int) -> Shape:
    (x1, y1), (x2, y2) = sorted(
        (point_by(game, edge, 0, 0), point_by(game, edge, extent(game, edge)[0], depth))
    )
    return Shape(x1, min(y1, y2), x2, max(y1, y2), box=True)


def half_of(game: Battle, side: str) -> Shape:
    edge = edge_of(game, side)
    return strip(game, edge, extent(game, edge)[1] // 2)


def depth_from(game: Battle, edge: str) -> int:
    """Of the deployment zone by an edge. On a small table it stops at the middle."""
    return min(script(game).zone_depth, extent(game, edge)[1] // 2)


def zone_of(game: Battle, side: str) -> Shape | None:
    """None until edges are chosen, and where nobody deploys."""
    edge = edge_of(game, side)
    return strip(game, edge, depth_from(game, edge)) if edge and script(game).zone_depth else None


def _edge_prompt(game: Battle, seat: str) -> str:
    if script(game).maelstrom:
        return "Choose the edge for your siege engines. Any of the enemy’s go opposite."
    then = "come on from it" if script(game).by_roll else "deploy there, and do so first"
    return f"You won the roll-off. Choose your edge of the table: you {then}."


@question(
    "sbg.table_edge",
    options=lambda game, seat: [("edge", it) for it in OPPOSITE],
    prompt=_edge_prompt,
    label=lambda game, seat, answer: answer[1].title(),
)
def choose_edge(game: Battle, seat: str, answer: tuple[Literal["edge"], str]) -> None:
    game.edge = answer[1] if seat == GOOD else OPPOSITE[answer[1]]
    game.tell(EdgeTaken(seat, answer[1]))
