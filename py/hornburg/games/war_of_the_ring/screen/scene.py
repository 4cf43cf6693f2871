"""The events of the latest action, which the map and the panel below it go on showing."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from hornburg.games.war_of_the_ring.content.nations import FREE
from hornburg.kernel import Json

_OPENERS = ("acted", "turn")
_JOURNEYS = ("moved", "retreated", "travelled")
#: Where in an event's data its region is.
_PLACES = {
    **dict.fromkeys(("recruited", "lost", "reduced", "promoted", "disbanded"), 1),
    **dict.fromkeys(("entered", "captured", "siege", "battle-over", "driven"), 1),
    "battle": 2,
}


class Scene:
    """A view's log is short, so what has dropped off it is kept here until the next action."""

    def __init__(self) -> None:
        self.events: list[Json] = []

    def follow(self, view: Json, fresh: list[Json]) -> None:
        events = self.events
        for more in (fresh, view["log"]):
            if more:
                events = [it for it in events if it["at"] < more[0]["at"]] + more
        events = [it for it in events if it["at"] <= view["decisions"]]
        start = max((n for n, it in enumerate(events) if it["kind"] in _OPENERS), default=0)
        self.events = events[start:]

    def of(self, *kinds: str, since: str = "") -> list[Json]:
        """The events of these kinds, or only those after the last event of the kind `since`."""
        start = max((n for n, it in enumerate(self.events) if it["kind"] == since), default=0)
        return [it for it in self.events[start:] if it["kind"] in kinds]

    def last(self, kind: str) -> Any:
        """The data of the latest such event, or None."""
        return next((it["data"] for it in reversed(self.events) if it["kind"] == kind), None)


def journeys(events: Sequence[Json]) -> Iterator[tuple[str, list[str]]]:
    """Each way that something went, with its side, or "ring"."""
    for event in events:
        kind, data = event["kind"], event["data"]
        if kind in _JOURNEYS:
            yield data[0], [data[1], *(data[4] if kind == "moved" else ()), data[2]]
        elif kind == "separated":
            yield FREE, data[:2]
        elif kind == "driven":
            yield "ring", data
        elif kind in ("declared", "revealed") and data[0]:
            yield "ring", data[0]


def changes(events: Sequence[Json]) -> dict[tuple[str, str], int]:
    """The figures gained or lost, by side and region."""
    found: Counter[tuple[str, str]] = Counter()
    for event in events:
        if event["kind"] in ("recruited", "lost"):
            side, region, figures = event["data"]
            found[side, region] += len(figures) * (1 if event["kind"] == "recruited" else -1)
    return {key: amount for key, amount in found.items() if amount}


def places(events: Sequence[Json]) -> list[str]:
    named = [it["data"][_PLACES[it["kind"]]] for it in events if it["kind"] in _PLACES]
    return named + [region for _, way in journeys(events) for region in way]
