"""A points battle's score: on the table, in the tray, and line by line in its sheet."""

import re
from functools import cached_property

from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD
from hornburg.games.strategy_battle.content.terrain import Point, Shape
from hornburg.games.strategy_battle.rules.core.script import Line, script
from hornburg.games.strategy_battle.rules.core.state import NOBODY, OTHER, Battle
from hornburg.games.strategy_battle.rules.points import counting, scoring, secrets, zones
from hornburg.games.strategy_battle.rules.scenarios import destroy_the_supplies
from hornburg.games.strategy_battle.rules.special.isengard_lists import campfire
from hornburg.games.strategy_battle.rules.special.rohan_lists import WAYPOINT_REACH, waypoints
from hornburg.games.strategy_battle.screen import cards
from hornburg.games.strategy_battle.screen.art import markers, marks
from hornburg.ui import Child, Html, h, opens, tap
from hornburg.ui.widgets import button, icon

_SIDES = (GOOD, EVIL)
#: How deep the band is that shows whose an edge is.
_TRIM = 40


class Score:
    """It holds only what the seat may know, and lasts for one position."""

    def __init__(self, game: Battle, seat: str | None) -> None:
        self._game, self._seat = game, seat

    @cached_property
    def _lines(self) -> list[Line]:
        return scoring.known(self._game, self._seat)

    def _total(self, side: str) -> str:
        hidden = self._game.has_secrets and side != self._seat and not self._game.result
        return f"{scoring.added(self._lines)[side]}{'+?' * hidden}"

    def _losses(self, side: str) -> tuple[str, int]:
        """How near an army is to breaking, or then to being quartered; and that in hundredths."""
        game = self._game
        lost, limit = counting.casualties(game, side), counting.break_point(game, side)
        if not game.setting.breaking:
            return f"{lost} lost", 99 * lost // len(game.army(side))
        if lost < limit:
            return f"{lost} lost; Broken at {limit}", 100 * lost // limit
        left = f"Broken; {counting.left(game, side)} left"
        rolls = getattr(script(game), "random_end", False) or (
            game.setting.aims and game.setting.turns
        )
        return left if rolls else f"{left}, ends at {counting.quarter(game, side)}", 100

    def _army(self, side: str) -> Html:
        force, (words, share) = self._game.force(side), self._losses(side)
        # A ready-made army's name ends in its size, for which a phone has no room.
        name = re.sub(r", \d+$", "", force.name) if force else side.title()
        return h(
            "span.army",
            cards.emblem(side),
            h("b", name),
            h("span.points", self._total(side), h("span.unseen", " Victory Points. ")),
            h("span.status", words),
            h("span.meter", h("span", style=f"width:{share}%")),
            cls="broken" if share == 100 else None,
        )

    # Beside the table

    def badge(self) -> Html:
        """It lies on the table, since a card may cover the tray."""
        good, evil = map(self._total, _SIDES)
        return h(
            "button.tally",
            h("span", cards.emblem(GOOD), h("b", f"{good} – {evil}"), cards.emblem(EVIL)),
            opens("objectives", label=f"Score: Good {good} – {evil} Evil"),
            id="tally",
        )

    def tray(self) -> Html:
        armies = [self._army(it) for it in _SIDES]
        return h("button.objectives.armies", armies, opens("objectives"), id="objectives")

    def _cell(self, line: Line | None) -> Html:
        if line is None:
            return h("td", h("b", "?"), h("small", "Secret"))
        return h(
            "td",
            h("b", line.points),
            h("small", line.status),
            cls="won" * bool(line.points) or None,
        )

    def lines(self, covered: bool = False) -> Child:
        known = {(it.title, it.side): it for it in self._lines}
        # Which lines there are, and what each can give, is no secret.
        most = {it.title: it.most for it in scoring.score(self._game)}
        if self._game.result:
            # The result has room for only a few lines, so those that scored come first.
            scored = {it.title for it in self._lines if it.points}
            most = dict(sorted(most.items(), key=lambda it: it[0] not in scored))
        rows = [
            h(
                "tr",
                h("th", title, h("small", f"up to {points}"), scope="row"),
                [self._cell(known.get((title, side))) for side in _SIDES],
            )
            for title, points in most.items()
        ]
        heads = [h("th", cards.emblem(it), " ", self._total(it), scope="col") for it in _SIDES]
        title = "Victory Points" if self._game.result else "If it ended now"
        peek = covered and bool(self._game.picks) and not self._game.result
        return [
            h("table.lines", h("tr", h("th", title, scope="col"), heads), rows),
            peek and button([icon("ui-eye"), "Show my secret picks"], tap("peek")),
        ]

    def sheet(self, covered: bool) -> Child:
        return [self.lines(covered), h(".armies", [self._army(it) for it in _SIDES])]

    # On the table

    @cached_property
    def _counts(self) -> dict[Point, tuple[int, int]]:
        game = self._game
        return {
            it: (counting.near_marker(game, GOOD, it), counting.near_marker(game, EVIL, it))
            for it in game.markers
        }

    def _edges(self) -> Child:
        game, rules = self._game, script(self._game)
        if not game.edge or rules.maelstrom:
            return None
        deploying = game.phase == "deploy" and rules.zone_depth
        edges = {it: zones.edge_of(game, it) for it in _SIDES}
        found: list[Child] = [
            markers.home(zones.strip(game, edge, _TRIM), side) for side, edge in edges.items()
        ]
        for side, edge in edges.items():
            if deploying and (zone := zones.zone_of(game, side)):
                found.append(markers.home(zone, f"{side} faint"))
            elif rules.by_roll:
                at = zones.point_by(game, edge, zones.extent(game, edge)[0] // 2, 0)
                way = f"{OTHER[side].title()} escapes here"
                x, y = zones.INWARDS[edge]
                found.append(marks.tag((at[0] + 850 * x, at[1] + 60 + 360 * y), way, "quiet"))
        return found

    def _markers(self) -> Child:
        game, rules = self._game, script(self._game)
        stores = isinstance(rules, destroy_the_supplies.DestroyTheSupplies) and game.edge
        owners = {
            at: it for it in _SIDES if stores for at in destroy_the_supplies.supplies(game, it)
        }
        own = (it for it in game.setting.aims if it.kind == "supplies")
        owners |= {it.area.centre: OTHER[it.side] for it in own if it.area}
        found: list[Child] = [markers.ashes(it) for it in owners if it not in game.markers]
        for at in (at for it in _SIDES if stores for at in destroy_the_supplies.places(game, it)):
            if all(abs(at[0] - x) + abs(at[1] - y) > 500 for x, y in game.markers):
                found.append(markers.ashes(at))
        for at, (good, evil) in self._counts.items():
            holder = GOOD if good > evil else EVIL if evil > good else ""
            thing = markers.SUPPLIES if at in owners else markers.STANDARD
            found += [
                (stores or at not in owners) and markers.scope(at, rules.marker_range, holder),
                markers.marker(at, thing, owners.get(at, holder)),
            ]
        return found

    def _picks(self) -> Child:
        game = self._game
        found: list[Child] = []
        for side in [self._seat] if self._seat else ():
            for what, words in ((secrets.PROTECT, "Protect"), (secrets.KILL, "Kill")):
                pick = secrets.picked(game, side, what)
                if pick != NOBODY and (hero := game.models[pick]).in_play:
                    ring = Shape(hero.x, hero.y, hero.x, hero.y, hero.radius + 26)
                    found.append(markers.secret(ring, words))
            if (pick := secrets.picked(game, side, secrets.TAKE)) != NOBODY:
                shape = game.setting.pieces[pick].shape
                found.append(markers.secret(shape._replace(r=shape.r + 30), "Take"))
        return found

    def _own_markers(self) -> Child:
        """Those that an army's rules put down."""
        fire = campfire(self._game)
        return [
            [
                [marks.circle(it, WAYPOINT_REACH, "half"), markers.marker(it, markers.WAYPOINT, "")]
                for it in waypoints(self._game)
            ],
            fire and markers.marker((fire[0] - 40, fire[1] + 20), markers.CAMPFIRE, ""),
        ]

    def under(self) -> Child:
        return h("g", self._edges(), self._markers(), self._own_markers(), id="aims")

    def over(self) -> Child:
        counts = [markers.count(at, *it) for at, it in self._counts.items() if any(it)]
        return h("g", counts, self._picks(), id="counts")
