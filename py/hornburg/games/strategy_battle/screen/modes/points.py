"""Before and around a points battle: markers, warbands, entry points and secret picks."""

from collections.abc import Sequence
from functools import cached_property

from hornburg.games.strategy_battle.content.terrain import Point, Shape
from hornburg.games.strategy_battle.rules import queries
from hornburg.games.strategy_battle.rules.core.answers import END, number, point_of, spot
from hornburg.games.strategy_battle.rules.core.geometry import near, ring
from hornburg.games.strategy_battle.rules.core.script import script
from hornburg.games.strategy_battle.rules.core.state import OTHER, WAITING, Model
from hornburg.games.strategy_battle.rules.points import (
    arrivals,
    gateways,
    markers,
    secrets,
    warbands,
    zones,
)
from hornburg.games.strategy_battle.screen import cards
from hornburg.games.strategy_battle.screen.art import marks
from hornburg.games.strategy_battle.screen.art.figures import portrait
from hornburg.games.strategy_battle.screen.groups.moving import Charge
from hornburg.games.strategy_battle.screen.groups.warbands import ComeOn
from hornburg.games.strategy_battle.screen.modes.base import order
from hornburg.games.strategy_battle.screen.modes.choosing import ARROWS, Choosing, Listed
from hornburg.games.strategy_battle.screen.modes.deploying import Deploying, Entering
from hornburg.ui import Attrs, Child, advance, choice, h
from hornburg.ui.widgets import button, icon, plural

_BRIEFLY = {
    "you pick,": "you:",
    "the enemy picks,": "enemy:",
    "north or south": "N or S",
    "east or west": "E or W",
    "any edge": "any",
    "it does not arrive": "stays away",
}


def _chip(captain: Model, words: str, action: Attrs, pressed: bool | None = None) -> Child:
    state = None if pressed is None else str(pressed).lower()
    return h(
        "button.chip", portrait(captain.kind, captain.mount), words, action, aria_pressed=state
    )


class _OnTheMap(Choosing):
    """The whole table is in view, and a tap on the ground answers."""

    def sights(self) -> Sequence[Point]:
        return [(0, 0), self.game.setting.size]

    def snaps(self) -> bool:
        return False

    def tap_model(self, model: Model) -> None:
        self.tap_ground((model.x, model.y))

    def _pin(self, at: Point, name: str, answer: Listed) -> Child:
        return marks.pin(at, name, choice(answer, self.position.label(answer)))

    def actions(self) -> Child:
        return button("Choose a place for me", choice(self.answers[0]))


class PlacingAMarker(_OnTheMap):
    def under(self) -> Child:
        game = self.game
        edges = (zones.strip(game, it, markers.FROM_EDGE) for it in zones.OPPOSITE)
        discs = (Shape(*it, *it, markers.APART) for it in game.markers)
        return h("g", marks.area(edges, ""), marks.area(discs, ""), opacity="0.3")

    def over(self) -> Child:
        return [self._pin(point_of(it[-1]), "ui-flag", it) for it in self.answers[:4]]

    def prompt(self) -> Child:
        return f"{super().prompt()} Tap any unshaded ground."

    def tap_ground(self, at: Point) -> None:
        """A near miss takes the nearest place that is allowed."""
        places = (it for far in range(0, 250, 25) for it in ring(*at, far, 3 if far else 48))
        place = next((it for it in places if not markers.why_not_here(self.game, *it)), at)
        self.host.play(("marker", spot(place)))


class DeployingAWarband(_OnTheMap):
    #: The Captain of the warband that a tap puts down, if it is not the first.
    captain: int | None = None

    @cached_property
    def offers(self) -> dict[int, Listed]:
        """By Captain, the first place that is listed."""
        found: dict[int, Listed] = {}
        for it in self.answers:
            found.setdefault(number(it[1:][0]), it)
        return found

    @property
    def _next(self) -> Model:
        return self.game.models[next(iter(self.offers)) if self.captain is None else self.captain]

    def under(self) -> Child:
        zone = queries.zone(self.game, warbands.leader_of(self.game, self._next).id)
        return marks.zone(zone, "zone-0") if zone else None

    def over(self) -> Child:
        return None

    def prompt(self) -> Child:
        return f"Tap the marked ground to draw up {self._next.name}’s warband there."

    def actions(self) -> Child:
        return button("Choose a place for me", choice(self.offers[self._next.id]))

    def card(self) -> Child:
        chips = []
        for it in self.models(self.offers):
            size = sum(each.group == it.group for each in self.game.army(self.side))
            words = f"{it.unit.name} +{size - 1}" if size > 1 else it.unit.name
            chips.append(_chip(it, words, advance("act", it.id), it is self._next))
        return cards.strip(f"{plural(len(chips), 'warband')} to deploy", chips)

    def act(self, what: str) -> None:
        if what.isdecimal() and int(what) in self.offers:
            self.captain = int(what)

    def tap_model(self, model: Model) -> None:
        Choosing.tap_model(self, model)

    def tap_ground(self, at: Point) -> None:
        self.host.play(("band", self._next.id, spot(at)))


class Adjusting(Deploying):
    """With nobody chosen, a tap on the ground draws the whole warband up there."""

    @cached_property
    def captain(self) -> Model:
        return self.game.models[self.position.args(warbands.adjust)[0]]

    @cached_property
    def ready(self) -> list[int]:
        return [it.id for it in warbands.band_of(self.game, self.captain)]

    @cached_property
    def bands(self) -> list[list[int]]:
        return []

    def sights(self) -> Sequence[Point]:
        lead = self.game.models[self.ready[0]]
        return [(lead.x + way, lead.y + way) for way in (-900, 900)]

    def under(self) -> Child:
        zone = queries.zone(self.game, self.ready[0])
        return marks.zone(zone, "zone-0") if zone and not self.chosen else super().under()

    def prompt(self) -> Child:
        if self.chosen:
            return super().prompt()
        return "Tap a model to move it, or the ground to move the whole warband."

    def tap_ground(self, at: Point) -> None:
        if self.chosen and len(self.chosen) < max(2, len(self.ready)):
            super().tap_ground(at)
        else:
            self.host.play(("band", self.captain.id, spot(at)))


class RollingToArrive(Choosing):
    """The Captains are not on the table, so they are shown in the tray."""

    @cached_property
    def named(self) -> dict[int, Listed]:
        return {}

    @cached_property
    def subject(self) -> list[int]:
        return [] if self.position.asks(arrivals.roll_in_turn) else [number(self.game.asking[2])]

    def _button(self, answer: Listed, style: str = "") -> Child:
        what, _, outcome = self.position.label(answer).partition(": ")
        words = h("span.two-lines", what, h("small", outcome)) if outcome else what
        return button(words, choice(answer), style)

    def _in_the_bar(self, answer: Listed, style: str = "") -> Child:
        """Three of these share the width of a phone."""
        label = self.position.label(answer)
        what, _, outcome = label.partition(": ")
        what = {"might": f"{answer[-1]} Might", "shift": f"Make it {answer[-1]}"}.get(
            answer[0], what.replace("the ", "")
        )
        for long, short in _BRIEFLY.items():
            outcome = outcome.replace(long, short)
        words = h("span.two-lines", what, h("small", outcome)) if outcome else what
        return button(words, choice(answer, label), style)

    def actions(self) -> Child:
        """Of many answers, the bar has the first, and the cheapest that wins the pick."""
        first, *rest = self.answers
        if len(rest) <= 2:
            return [self._in_the_bar(first, "primary"), [self._in_the_bar(it) for it in rest]]
        second = next((it for it in rest if "you pick" in self.position.label(it)), rest[0])
        more = advance("sheet", "commands:", "All the choices")
        return [
            self._in_the_bar(first, "primary"),
            self._in_the_bar(second),
            button(icon("ui-ellipsis"), more, "narrow"),
        ]


class PickingAnEntry(_OnTheMap):
    @cached_property
    def subject(self) -> list[int]:
        return [self.position.args(arrivals.pick_point)[0]]

    def under(self) -> Child:
        _, edges, _ = self.position.args(arrivals.pick_point)
        return marks.area(
            (gateways.allowed(self.game, it)._replace(r=150) for it in edges), "deploy"
        )

    def over(self) -> Child:
        places = ((point_of(it[-1]), it) for it in self.answers)
        return [self._pin(at, ARROWS[gateways.edge_at(self.game, at)], it) for at, it in places]

    def tap_ground(self, at: Point) -> None:
        self.host.play(("point", spot(at)))


class ComingOn(Entering):
    """With nobody chosen, a tap brings on the Captain and all who follow him."""

    @cached_property
    def band(self) -> list[Model]:
        first = self.game.models[self.ready[0]]
        if first.radius > 300 or self.game.turn == 0:
            return [first]
        due = arrivals.newcomers(self.game, first, False)
        return [first, *(it for it in due if it is not first and not it.unit.thing)]

    def sights(self) -> Sequence[Point]:
        x, y = arrivals.entry_point(self.game)
        return [(x + way, y + way) for way in (-1000, 1000)]

    def under(self) -> Child:
        game = self.game
        way_in = gateways.gateway(game, arrivals.entry_point(game))
        return super().under() if self.one else marks.area([way_in._replace(r=110)], "deploy")

    def card(self) -> Child:
        lead, *rest = self.band
        if len(self.ready) > 1 or not rest:
            return super().card()
        chip = _chip(lead, lead.name, advance("model", lead.id), lead.id in self.chosen)
        return cards.strip(f"First the Captain, then {plural(len(rest), 'follower')}", chip)

    def prompt(self) -> Child:
        if self.one or len(self.band) == 1:
            return f"Tap where {(self.one or self.band[0]).name} should go."
        return f"Tap where all {len(self.band)} should go, or pick one below to bring on alone."

    def actions(self) -> Child:
        if self.one:
            return super().actions()
        return [
            self.screen.resume() or button("Advance", order("all"), "primary"),
            button("Just enter", choice(END)),
            self.screen.finish(),
        ]

    def tap_ground(self, at: Point) -> None:
        if self.one or self.band[0].radius > 300:
            super().tap_ground(at)
        else:
            self.screen.give(ComeOn(self.game, self.band, at))

    def tap_model(self, model: Model) -> None:
        charges = script(self.game).enters_charging(self.game, self.band[0])
        if model.side == OTHER[self.side] and charges and not self.one:
            self.screen.give(Charge(self.game, [it.id for it in self.band], model))
        elif model.where == WAITING:
            super().tap_model(model)
        else:
            self.tap_ground((model.x, model.y))

    def act(self, what: str) -> None:
        game, point = self.game, arrivals.entry_point(self.game)
        dx, dy = zones.INWARDS[gateways.edge_at(game, point)]
        ahead = point[0] + 1200 * dx, point[1] + 1200 * dy
        self.tap_ground(game.markers[0] if game.markers else ahead)


class PickingAHero(Choosing):
    def sights(self) -> Sequence[Point]:
        return [(it.x + way, it.y + way) for it in self.models(self.named) for way in (-450, 450)]

    def card(self) -> Child:
        heroes = ((self.game.models[number(it[1:][0])], it) for it in self.answers)
        return cards.strip(
            "Only you will know", [_chip(hero, hero.name, choice(it)) for hero, it in heroes]
        )


class PickingTerrain(_OnTheMap):
    @cached_property
    def pieces(self) -> dict[Shape, Listed]:
        return {self.game.setting.pieces[number(it[1:][0])].shape: it for it in self.answers}

    def under(self) -> Child:
        return marks.area((it._replace(r=it.r + 30) for it in self.pieces), "deploy")

    def over(self) -> Child:
        return [self._pin(shape.centre, "ui-flag", it) for shape, it in self.pieces.items()]

    def prompt(self) -> Child:
        return f"{super().prompt()} Tap it."

    def actions(self) -> Child:
        return Choosing.actions(self)

    def tap_ground(self, at: Point) -> None:
        for answer in [it for shape, it in self.pieces.items() if near(shape, *at, 60)][:1]:
            self.host.play(answer)


MODES = {
    markers.place_marker.name: PlacingAMarker,
    warbands.deploy_warband.name: DeployingAWarband,
    warbands.adjust.name: Adjusting,
    arrivals.roll_in_turn.name: RollingToArrive,
    arrivals.pick_result.name: RollingToArrive,
    arrivals.alter_roll.name: RollingToArrive,
    arrivals.pick_point.name: PickingAnEntry,
    secrets.pick_hero.name: PickingAHero,
    secrets.pick_terrain.name: PickingTerrain,
}
