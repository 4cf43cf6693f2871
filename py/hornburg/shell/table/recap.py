"""What just happened: all since a player's last decision, in a few lines above the prompt."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from hornburg.kernel import LogEntry, Told
from hornburg.shell.table.story import Line, Story, log
from hornburg.table.seats import person
from hornburg.table.sitting import Note
from hornburg.ui import GREAT, Child, Html, Position, Sheet, h, opens, tap
from hornburg.ui.html import classes
from hornburg.ui.taps import SLOW
from hornburg.ui.widgets import button, icon, icon_button

if TYPE_CHECKING:
    from hornburg.shell.table.page import TablePage

#: In events: how far back the strip reads while play goes on, a page of the log, and a recap.
LATEST, LOG_PAGE, LONGEST = 60, 500, 4000
#: The strip's rows: usually, for a recap on a short screen, and for one on a tall screen.
ROWS, SHORT, TALL = 3, 4, 7
#: The characters that a row holds on a small phone.
_ROW = 44


class _Move(NamedTuple):
    """A tap that made decisions: the count before it, and after it."""

    seat: str
    began: int
    ended: int


class Recap:
    def __init__(self, page: "TablePage") -> None:
        self._page, self._sitting = page, page.sitting
        seen = sorted(page.details.seen.items(), key=lambda it: it[1])
        #: A save holds only each seat's last, but undo can lead back to earlier ones.
        self._moves = [_Move(seat, at - 1, at) for seat, at in seen]
        self._making: tuple[str, int] | None = None
        self._lines: tuple[list[Line], list[Line]] | None = None
        self._meanwhile: list[Told] | None = None
        self._folded = False

    def note_decision(self) -> None:
        game = self._sitting.game
        self._making, self._folded = (str(game.to_act), game.decisions), False

    def follow(self) -> None:
        """The position is new."""
        if self._making:
            seat, began = self._making
            self._moves.append(_Move(seat, began, self._sitting.details.seen.get(seat, began)))
        now = self._sitting.game.decisions
        self._moves = [it for it in self._moves[-400:] if it.began < it.ended <= now]
        self._making = self._lines = self._meanwhile = None

    @property
    def is_watching(self) -> bool:
        """Whether play goes on without anybody's tap."""
        flow = self._page.flow
        return flow.pausing or not (flow.waiting_for or flow.stuck or self._sitting.game.result)

    @property
    def last_move(self) -> _Move:
        """The viewer's. Someone who has no seat, or is not known yet, gets the last of anyone's."""
        seat, details, now = self._page.seat, self._sitting.details, self._sitting.game.decisions
        if seat is None:
            return self._moves[-1] if self._moves else _Move("", now - 1, now - 1)
        own = person(details, seat)
        seen = details.seen.get(seat, 0)
        found = (it for it in reversed(self._moves) if it.seat in own)
        return next(found, _Move(seat, seen - 1, seen))

    def _since(self) -> list[LogEntry | Note]:
        """Oldest first, and without the notes on what the viewer did."""
        move, most = self.last_move, LATEST if self.is_watching else LONGEST
        told = islice(self._sitting.story(move.began), most)
        return [it for it in told if not (isinstance(it, Note) and _is_stale(it, move))][::-1]

    def meanwhile(self) -> list[Told]:
        if self._meanwhile is None:
            page = self._page
            entries = page.events_after(self.last_move.ended)[-LONGEST:]
            seen = Position(self._sitting.game, page.holder.viewer, False, entries, page.story.read)
            self._meanwhile = seen.fresh
        return self._meanwhile

    def lines(self) -> tuple[list[Line], list[Line]]:
        """What the viewer's own move brought, and what happened after it."""
        if self._lines is None:
            since, ended = self._since(), self.last_move.ended
            own = [it for it in since if not isinstance(it, Note) and it[0] <= ended]
            rest = [it for it in since if isinstance(it, Note) or it[0] > ended]
            story, viewer = self._page.story, self._page.holder.viewer
            self._lines = story.grouped(viewer, own), story.grouped(viewer, rest)
            if not any(self._lines):
                latest = [*islice(self._sitting.story(), LATEST)][::-1]
                self._lines = story.grouped(viewer, latest)[-1:], []
        return self._lines

    def draw(self) -> Html:
        (own, rest), game = self.lines(), self._sitting.game
        if not own and not rest:
            own = [Line(game.story)]
        if self.is_watching:
            return strip([*own, *rest])
        again = self._page.reruns.is_possible and icon_button(
            "ui-rotate-ccw", "Show it again", {**tap("rerun"), **SLOW}
        )
        return _recap(own, rest, self._folded, again)

    def on_fold_recap(self, _: str) -> None:
        self._folded = True

    def sheet_log(self, pages: str) -> Sheet:
        page, move = self._page, self.last_move
        news = [] if self.is_watching else self.lines()[1]
        if not news:
            return log_sheet(page.story, page.holder.viewer, self._sitting.story(), pages)
        earlier = (
            it
            for it in self._sitting.story()
            if (_is_stale(it, move) if isinstance(it, Note) else it[0] <= move.ended)
        )
        return log_sheet(page.story, page.holder.viewer, earlier, pages, news)


def _is_stale(note: Note, move: _Move) -> bool:
    own = note.seat == move.seat and note.kind in ("joined", "undid", "went-back", "switched")
    return own or note.at < move.ended


def _fitting(ranked: Iterable[tuple[int, Line]], rows: int) -> set[int]:
    """The places of those lines that go into so many rows. The first always does."""
    kept: set[int] = set()
    for place, line in ranked:
        rows -= len(line.text) // _ROW + 1
        if rows < 0 and kept:
            break
        kept.add(place)
    return kept


def _row(line: Line, **flags: bool) -> Html:
    style = classes(great=line.weight == GREAT, chapter=line.is_chapter, **flags)
    return h("span", icon(line.icon) if line.icon else h("i"), h("span", line.text, " "), cls=style)


def _box(rows: Child, more: Child, *tools: Child, cls: str = "") -> Html:
    opener = h(
        "button.recap-lines",
        h("span.recap-said", rows, data_say=True),
        more,
        h("span.unseen", "Open the log"),
        opens("log"),
    )
    return h(
        "aside", opener, h(".recap-tools", tools), id="recap", cls=cls, aria_label="What happened"
    )


def strip(lines: Sequence[Line]) -> Html:
    """The newest lines, at a height that does not change as play goes on."""
    newest = [*enumerate(lines)][::-1]
    short, tall = _fitting(newest, ROWS), _fitting(newest, TALL)
    rows = [_row(lines[it], roomy=it not in short) for it in sorted(tall)]
    return _box(rows, None, cls="running")


def _recap(own: list[Line], rest: list[Line], folded: bool, again: Child) -> Html:
    """The weightiest lines, in their order, and a count of those that are a tap away."""
    lines = [*own, *rest]
    ranked = sorted(enumerate(lines), key=lambda it: (it[1].weight, it[0]), reverse=True)
    usual = _fitting(ranked, ROWS)
    short = usual if folded else _fitting(ranked, SHORT)
    tall = usual if folded else _fitting(ranked, TALL)
    rows = [
        [
            place == min(tall - set(range(len(own))), default=None) and _MEANWHILE,
            _row(lines[place], recap_own=bool(rest) and place < len(own), roomy=place not in short),
        ]
        for place in sorted(tall)
    ]
    more = [
        h("small.recap-more", f"{len(lines) - len(shown)} more in the log", cls=room)
        for room, shown in (("cramped", short), ("roomy", tall))
        if len(shown) < len(lines)
    ]
    fold = tall != short and icon_button("ui-chevron-down", "Fold the recap", tap("fold_recap"))
    return _box(rows, more, again, fold, cls=classes(news=bool(rest)))


_MEANWHILE = h("b.unseen", "Meanwhile: ")


def log_sheet(
    story: Story,
    viewer: str | None,
    newest_first: Iterable[LogEntry | Note],
    pages: str,
    news: Sequence[Line] = (),
) -> Sheet:
    count = int(pages or 1)
    told = [*islice(newest_first, count * LOG_PAGE)][::-1]
    lines = story.grouped(viewer, told)
    if not lines and not news:
        return Sheet("Log", h("p", "Nothing has happened yet."))
    earlier = len(told) == count * LOG_PAGE and button("Earlier", opens("log", count + 1), "quiet")
    return Sheet("Log", [earlier, log(story, lines, news)])
