"""What a game says about itself, as data. The catalog and the home screen are made from it."""

import json
from typing import Any, NamedTuple

from hornburg.kernel.errors import BadSetUp
from hornburg.kernel.records import Json


class Seat(NamedTuple):
    id: str
    name: str
    #: Seats with the same team win and lose together. By default a seat is its own team.
    team: str = ""


class Scenario(NamedTuple):
    id: str
    title: str
    story: str
    length: str = ""


class Option(NamedTuple):
    name: str
    label: str
    default: Any
    #: (value, label) pairs. A bool needs none. Any other option without them holds free JSON,
    #: which the game's set-up checks and its own set-up screen edits.
    values: tuple[tuple[Any, str], ...] = ()
    help: str = ""
    #: For one that is added after a release. A game leaves it out while it is at its default, so
    #: that the checksums of stored games stay as they were. Read it with `game.options.get`.
    added: bool = False

    @property
    def allowed(self) -> tuple[Any, ...]:
        if type(self.default) is bool:
            return (False, True)
        return tuple(value for value, _ in self.values)


class Tool(NamedTuple):
    """A page of the game's own, such as an editor, at `#/tool/GAME/ID`."""

    id: str
    title: str
    #: The kind of document that it keeps, such as "mission". Links and files of it open here.
    keeps: str = ""


class Prelude(NamedTuple):
    """A short game with seats of its own, such as an auction, that sets up the real one.

    Nobody wins it, and it is in no record. The real game is its sequel, as in a match.
    """

    #: The option that asks for it, with any value but its default.
    option: str
    title: str
    seating: tuple[tuple[int, tuple[str, ...]], ...]


class Manifest(NamedTuple):
    id: str
    title: str
    kind: str
    blurb: str
    credit: str
    players: str
    length: str
    #: From 1 (learnt in a minute) to 5.
    weight: int
    #: The place on the home screen.
    order: int
    seats: tuple[Seat, ...]
    scenarios: tuple[Scenario, ...]
    options: tuple[Option, ...] = ()
    #: Seat ids by the value of the `players` option, for a game that has one.
    seating: tuple[tuple[int, tuple[str, ...]], ...] = ()
    #: Whether one seat can know what another may not, so that a shared device is handed over.
    secrets: bool = False
    #: How many people may share one seat.
    people_per_seat: int = 1
    tools: tuple[Tool, ...] = ()
    #: Shown on the set-up screen.
    note: str = ""
    prelude: Prelude | None = None

    def scenario(self, scenario_id: str) -> Scenario:
        for scenario in self.scenarios:
            if scenario.id == scenario_id:
                return scenario
        known = ", ".join(scenario.id for scenario in self.scenarios)
        raise BadSetUp(f"{self.title} has no scenario {scenario_id!r}. It has: {known}.")

    def seat(self, seat_id: str) -> Seat:
        for seat in self.seats:
            if seat.id == seat_id:
                return seat
        raise BadSetUp(f"{self.title} has no seat {seat_id!r}.")

    def team(self, seat_id: str) -> str:
        return self.seat(seat_id).team or seat_id

    def seats_for(self, options: Json) -> tuple[str, ...]:
        if self.prelude and options.get(self.prelude.option):
            return dict(self.seating + self.prelude.seating)[options["players"]]
        if self.seating:
            return dict(self.seating)[options["players"]]
        return tuple(seat.id for seat in self.seats)

    def kept(self, given: Json | None) -> Json:
        """The settled options as a game keeps them."""
        unset = {it.name: it.default for it in self.options if it.added}
        settled = self.settle(given).items()
        return {name: it for name, it in settled if name not in unset or it != unset[name]}

    def settle(self, given: Json | None) -> Json:
        """Every option's value: those given, checked, and the defaults of the rest."""
        if not isinstance(given, dict | None):
            raise BadSetUp("Options are a mapping from names to values.")
        defaults = {option.name: option.default for option in self.options}
        for name in given or ():
            if name not in defaults:
                known = ", ".join(defaults) or "none"
                raise BadSetUp(f"{self.title} has no option {name!r}. It has: {known}.")
        try:
            options: Json = json.loads(json.dumps(defaults | (given or {}), allow_nan=False))
        except (TypeError, ValueError, RecursionError):
            raise BadSetUp("Options must be plain JSON data.") from None
        for option in self.options:
            value, allowed = options[option.name], option.allowed
            if allowed and not any(value == it and type(value) is type(it) for it in allowed):
                known = ", ".join(json.dumps(it) for it in allowed)
                raise BadSetUp(f"The option {option.name!r} must be one of: {known}.")
        return options
