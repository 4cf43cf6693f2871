"""The events of the latest action, which the map and the panel below it go on showing."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TypeVar

from hornburg.games.war_of_the_ring.content.nations import FREE
from hornburg.games.war_of_the_ring.rules.events import (
    Acted,
    BattleBegan,
    BattleEnded,
    Captured,
    CardReceived,
    CardRobbed,
    CompanionFell,
    CorruptionChanged,
    Disbanded,
    Eliminated,
    EliteReduced,
    EnteredPlay,
    FellowshipDeclared,
    FellowshipDriven,
    FellowshipHid,
    FellowshipMoved,
    FellowshipRevealed,
    Marched,
    Recruited,
    RegularPromoted,
    Retreated,
    Separated,
    SiegeLaid,
    TileDrawn,
    TokenUsed,
    Travelled,
    TurnBegan,
)
from hornburg.games.war_of_the_ring.rules.state import War
from hornburg.kernel import Event, Told
from hornburg.table.position import Position

E = TypeVar("E", bound=Event)

_LOCAL = (
    Recruited,
    Eliminated,
    EliteReduced,
    RegularPromoted,
    Disbanded,
    EnteredPlay,
    Captured,
    SiegeLaid,
    BattleBegan,
    BattleEnded,
)
_OF_THE_RING = (FellowshipMoved, FellowshipHid, TileDrawn, CorruptionChanged, CompanionFell)


class Scene:
    """A game's log is short, so what has dropped off it is kept here until the next action."""

    def __init__(self) -> None:
        self.told: list[Told] = []
        self._viewer: str | None = None

    def follow(self, position: Position[War], meanwhile: Sequence[Told]) -> None:
        """A turn's last action outlasts the turn, until the viewer has decided something."""
        told = self.told
        if position.seat != self._viewer:
            told = [it for it in told if not isinstance(it.event, CardReceived | CardRobbed)]
        self._viewer = position.seat
        for more in (meanwhile, position.fresh, position.recent):
            if more:
                told = [*(it for it in told if it.at < more[0].at), *more]
        told = _since([it for it in told if it.at <= position.game.decisions], (Acted, TokenUsed))
        turn = _since(told, (TurnBegan,))
        is_news = any(it[0].at <= turn[0].at for it in (meanwhile, position.fresh) if it and turn)
        self.told = told if is_news else turn

    @property
    def events(self) -> list[Event]:
        return [it.event for it in self.told]

    def of(self, *kinds: type[Event], since: type[Event] | None = None) -> list[Told]:
        """The events of these kinds, or only those from the last event of the kind `since`."""
        told = _since(self.told, (since,)) if since else self.told
        return [it for it in told if isinstance(it.event, kinds)]

    def all(self, kind: type[E], since: type[Event] | None = None) -> list[E]:
        return [it.event for it in self.of(kind, since=since) if isinstance(it.event, kind)]

    def last(self, kind: type[E]) -> E | None:
        return next(reversed(self.all(kind)), None)


def _since(told: list[Told], kinds: tuple[type[Event], ...]) -> list[Told]:
    return told[max((n for n, it in enumerate(told) if isinstance(it.event, kinds)), default=0) :]


def journeys(events: Sequence[Event]) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Each way that something went, with its side, or "ring"."""
    for event in events:
        match event:
            case Marched(side, origin, target, _, via):
                yield side, (origin, *via, target)
            case Retreated(side, origin, target) | Travelled(side, origin, target):
                yield side, (origin, target)
            case Separated(origin, target):
                yield FREE, (origin, target)
            case FellowshipDriven(origin, target):
                yield "ring", (origin, target)
            case FellowshipDeclared(path) | FellowshipRevealed(path) if path:
                yield "ring", path


def changes(events: Sequence[Event]) -> dict[tuple[str, str], int]:
    """The figures gained or lost, by side and region."""
    found: Counter[tuple[str, str]] = Counter()
    for event in events:
        match event:
            case Recruited(side, region, figures):
                found[side, region] += len(figures)
            case Eliminated(side, region, figures):
                found[side, region] -= len(figures)
    return {key: amount for key, amount in found.items() if amount}


def corruption(events: Sequence[Event]) -> int:
    return sum(it.change for it in events if isinstance(it, CorruptionChanged))


def concerns_the_ring(events: Sequence[Event]) -> bool:
    return any(isinstance(it, _OF_THE_RING) for it in events)


def places(events: Sequence[Event]) -> list[str]:
    named = [it.region for it in events if isinstance(it, _LOCAL)]
    return named + [region for _, way in journeys(events) for region in way]
