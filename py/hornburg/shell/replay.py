"""Stepping and scrubbing through a game."""

from itertools import islice, takewhile
from typing import TYPE_CHECKING

from hornburg.kernel import Game, IllegalChoice
from hornburg.opponents.autoplay import HUMAN, LINK
from hornburg.shell.rules import Reader
from hornburg.shell.table.host import Onlooker
from hornburg.shell.table.layout import board_and_side, status_bar
from hornburg.shell.table.recap import LATEST, log_sheet, strip
from hornburg.shell.table.story import Line
from hornburg.table.holder import DeviceHolder
from hornburg.table.sitting import Sitting
from hornburg.ui import Child, Html, Sheet, h, tap, typed
from hornburg.ui.screen import screens_of
from hornburg.ui.widgets import button, icon, icon_button, segmented

if TYPE_CHECKING:
    from hornburg.shell.app import App

#: A longer game is charted from its snapshots alone, since replaying it would take too long.
LONGEST_REPLAYED = 400
CHART_POINTS = 50


class Replay(Onlooker):
    def __init__(self, app: "App", sitting: Sitting) -> None:
        super().__init__(app, sitting)
        self._history, self._last = sitting.history, sitting.game.decisions
        self._over = sitting.game.result is not None
        self._viewer = DeviceHolder(sitting).viewer or (
            sitting.game.seats[0] if self._over else None
        )
        self._reader = Reader(self.game_id)
        self._chart = self._swings() if self._over else []
        self._game = sitting.game
        self._at = self._history.first
        self._seek(self._at)

    def helpers(self) -> tuple[object, ...]:
        return (self.screen, self._reader)

    def _position_at(self, decisions: int, start: Game | None) -> Game:
        found = None if decisions == self._last else self._history.position(decisions, start)
        return found or self.sitting.game

    def _swings(self) -> list[tuple[int, int]]:
        first, swing = self._history.first, screens_of(self.game_id).swing
        if self._last - first <= LONGEST_REPLAYED:
            stops = list(range(first, self._last, (self._last - first) // CHART_POINTS + 1))
        else:
            stops = [it.end for it in self._history.index if it.turn is not None]
        points, game = [], None
        for decisions in [*stops, self._last]:
            game = self._position_at(decisions, game)
            points.append((game.decisions, swing(game)))
        return points

    def _seek(self, decisions: int) -> None:
        before = self._game.decisions
        self._at = max(self._history.first, min(self._last, decisions))
        self._game = game = self._position_at(self._at, self._game)
        stepped = game.decisions == before + 1
        fresh = [it for it in game.log if stepped and it[0] == game.decisions]
        self.look_at(game, self._viewer, fresh, asked=False)

    def draw(self) -> Child:
        earlier = self.sitting.story(until=self._game.decisions)
        lines = self.story.grouped(self._viewer, [*islice(earlier, LATEST)][::-1])
        if "" in self._history.packed:
            lines.append(Line("Part of this replay is no longer stored."))
        lines = lines or [Line(self._game.story)]
        return h(
            "main.table.replay",
            h(
                ".frame",
                status_bar(
                    self.screen.status(),
                    f"#/game/{self.details.id}",
                    h("span.badge", "Replay"),
                    self._over
                    and h(
                        "a.icon-btn",
                        icon("ui-chart-line"),
                        href=f"#/review/{self.details.id}",
                        aria_label="Review",
                        title="Review",
                    ),
                ),
                board_and_side(self.screen, h("div", strip(lines), id="voices"), self._controls()),
            ),
            cls="upright" if self.screen.upright else None,
        )

    def sheet_log(self, pages: str) -> Sheet:
        earlier = self.sitting.story(until=self._game.decisions)
        return log_sheet(self.story, self._viewer, earlier, pages)

    def _controls(self) -> Html:
        game, first = self._game, self._history.first
        slider = h(
            "input",
            typed("scrub"),
            type="range",
            min=first,
            max=self._last,
            value=self._at,
            aria_label="Decision",
            id="scrub",
        )
        seats = [(it, self.name(it)) for it in game.seats]
        several_views = self._over and game.has_secrets and len(seats) > 1
        return h(
            "footer.scrubber",
            icon_button("ui-step-back", "Step back", tap("step", -1), self._at <= first),
            h(".track", self._draw_chart(), slider),
            icon_button("ui-step-forward", "Step forward", tap("step", 1), self._at >= self._last),
            self._may_branch
            and h(
                ".row",
                several_views and segmented("Whose secrets", "viewer", seats, self._viewer),
                button("Play on from here", tap("branch"), disabled=game.result is not None),
            ),
        )

    def _draw_chart(self) -> Child:
        if not self._chart:
            return None
        first = self._history.first
        span = max(1, self._last - first)
        line = " ".join(f"{1000 * (at - first) // span},{-swing}" for at, swing in self._chart)
        leader = self.name(self._game.seats[0])
        return [
            h("small", f"▲ {leader} ahead"),
            h(
                "svg.swing",
                h("polygon", points=f"0,0 {line} 1000,0"),
                h("path", d=f"M0 0H1000M{1000 * (self._at - first) // span} -100v200"),
                viewBox="0 -105 1000 210",
                preserveAspectRatio="none",
                role="img",
                aria_label=f"How the game swung. Above the line, {leader} is ahead.",
            ),
        ]

    def on_scrub(self, _: str, value: str) -> None:
        self._seek(int(value))

    def on_step(self, by: str) -> None:
        """Steps over the gaps that a friend's moves by link leave in the history."""
        before = self._game.decisions
        self._seek(before + int(by))
        if self._game.decisions == before and int(by) > 0:
            ends = [it.end for it in self._history.index if it.turn is not None]
            passed = len(list(takewhile(lambda end: end <= before, ends)))
            self._seek([*ends, self._last][passed])
        self._at = self._game.decisions

    def on_viewer(self, seat: str) -> None:
        self._viewer = seat
        self._seek(self._at)

    @property
    def _may_branch(self) -> bool:
        """A copy of a game by link would show a friend's secrets, and the dice to come."""
        return self._over or (self.details.casual and not self.details.by_link)

    def on_branch(self, _: str) -> None:
        if not self._may_branch:
            raise IllegalChoice("A game can be played on from here once it is over.")
        play_on_from(self.shell, self.sitting, self._game)


def play_on_from(app: "App", sitting: Sitting, game: Game) -> None:
    """Start a copy, with every person's seat at this device. It does not count in the record."""
    copy = Sitting.around(game.copy(), sitting.players, sitting.details.seed)
    copy.details.casual, copy.details.counts = sitting.details.casual, False
    for player in copy.players.values():
        player.kind = HUMAN if player.kind == LINK else player.kind
    app.saved_games.save(copy)
    app.go(f"#/game/{copy.details.id}")
