"""The sheets in which a seat of a game by link is taken up or given back."""

from typing import TYPE_CHECKING

from hornburg.shell.words import person_name
from hornburg.table import seats
from hornburg.ui import Child, Sheet, h, opens, tap
from hornburg.ui.widgets import button

if TYPE_CHECKING:
    from hornburg.shell.table.page import TablePage


class Seating:
    def __init__(self, page: "TablePage") -> None:
        self._page, self._app, self._sitting = page, page.shell, page.sitting

    def sheet_seats(self, _: str) -> Sheet:
        rows = [self._row(it[0]) for it in seats.people(self._sitting.details)]
        return Sheet("Seats", [h("ul.rows", rows), h("small", "Everyone’s log shows each change.")])

    def _row(self, seat: str) -> Child:
        here = seat in self._sitting.local_seats
        name = h("b", person_name(self._sitting.details, seat))
        return h(
            "li",
            h("span", name, h("small", "On this device" if here else "On another device")),
            button("Give back", tap("leave_seat", seat))
            if here
            else button("Take", opens("take_seat", seat)),
        )

    def sheet_take_seat(self, seat: str) -> Sheet:
        name = person_name(self._sitting.details, seat)
        secrets = " and show its secrets" if self._sitting.game.has_secrets else ""
        ways = [
            button("No, it is not mine", tap("close"), "primary"),
            button("Yes, take the seat", tap("take_seat", seat), "danger"),
        ]
        warning = f"This device will play that seat{secrets}. The other players’ logs will say so."
        return Sheet(f"Play {name} here?", [h("p", warning), h(".menu", ways)])

    def on_take_seat(self, seat: str) -> None:
        self._app.give_orders(self._sitting, seats.take(self._sitting, seat))
        self._reopen()

    def on_leave_seat(self, seat: str) -> None:
        seats.leave(self._sitting, seat)
        self._reopen()

    def _reopen(self) -> None:
        """Nothing that was drawn for the old seats may stay."""
        try:
            self._app.saved_games.save(self._sitting)
        finally:
            self._app.visit(self._app.route)
