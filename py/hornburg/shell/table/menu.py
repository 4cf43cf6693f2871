"""The table's sheets: its menu, standing orders, conceding, links and the rematch."""

from functools import partial
from typing import TYPE_CHECKING

from hornburg.opponents.autoplay import HUMAN, LINK, orders_of
from hornburg.shell.rules import Reader
from hornburg.shell.settings import Preferences
from hornburg.shell.sharing import Offer
from hornburg.table.setup import deal_route
from hornburg.ui import Sheet, h, opens, tap
from hornburg.ui.widgets import button, icon, link, option_field, picked

if TYPE_CHECKING:
    from hornburg.shell.table.page import TablePage


class Menu:
    def __init__(self, page: "TablePage") -> None:
        self._page, self._app, self._sitting = page, page.shell, page.sitting
        self.reader = Reader(page.game_id)
        self.preferences = Preferences(page.shell)

    def sheet_menu(self, _: str) -> Sheet:
        page, sitting = self._page, self._sitting
        playing = sitting.game.result is None and bool(sitting.local_seats)
        playing &= not sitting.details.is_prelude
        items = [
            page.screen.menu(),
            page.screen.opening()
            and button([icon("ui-clapperboard"), "Story and aim"], tap("opening")),
            button([icon("ui-scroll-text"), "Log"], opens("log")),
            button([icon("ui-book-open"), "Rules"], opens("rules")),
            playing
            and bool(orders_of(page.game_id).offered)
            and button([icon("ui-list-checks"), "Standing orders"], opens("orders")),
            sitting.details.by_link
            and button([icon("ui-radio"), "Play together"], opens("together")),
            (sitting.details.by_link or bool(sitting.details.notes))
            and button([icon("ui-users"), "Seats"], opens("seats")),
            button([icon("ui-settings"), "Settings"], opens("settings")),
            link([icon("ui-history"), "Replay"], f"#/replay/{sitting.details.id}"),
            button([icon("ui-download"), "Export this game"], tap("export_game")),
            playing and button([icon("ui-flag"), "Concede"], opens("concede"), "danger"),
        ]
        return Sheet(page.title, h(".menu", items))

    def sheet_settings(self, _: str) -> Sheet:
        return Sheet("Settings", self.preferences.draw())

    def sheet_orders(self, _: str) -> Sheet:
        page = self._page
        if page.seat is None:
            return Sheet("Standing orders", h("p", "Standing orders can be given on your turn."))
        fields = [
            option_field(it, page.orders[it.name], "standing_order")
            for it in orders_of(page.game_id).offered
        ]
        return Sheet(f"Standing orders: {page.name(page.seat)}", fields)

    def on_standing_order(self, arg: str) -> None:
        self._page.set_order(*picked(orders_of(self._page.game_id).offered, arg))

    def sheet_peek(self, _: str) -> Sheet:
        page = self._page
        seats = [page.flow.asked] if page.flow.asked else self._sitting.local_seats
        takes = [button(f"Show {page.name(it)}", tap("take", it), "primary") for it in seats]
        return Sheet(
            "Show secrets",
            [h("p", "Make sure that nobody else can see the screen."), h(".menu", takes)],
        )

    def sheet_concede(self, _: str) -> Sheet:
        seats = [
            button(f"Concede as {self._page.name(it)}", tap("concede", it), "danger")
            for it in self._sitting.local_seats
        ]
        warning = h("p", "This ends the game for the whole side, and cannot be taken back.")
        return Sheet(
            "Concede", [warning, h(".menu", button("Play on", tap("close"), "primary"), seats)]
        )

    def on_concede(self, seat: str) -> None:
        self._app.close_sheet()
        self._page.flow.change(partial(self._sitting.concede, seat))

    def on_export_game(self, _: str) -> None:
        from hornburg.shell.saved import export

        export(self._app, self._sitting)

    def on_share_deal(self, _: str) -> None:
        sitting = self._sitting
        kinds = [HUMAN if it.kind == LINK else it.kind for it in sitting.players.values()]
        url = self._app.platform.address() + deal_route(sitting.game, sitting.details.seed, kinds)
        note = "This link starts the same game from the same deal. Can they do better?"
        self._app.common.sharing.offer(Offer("Try my deal", note, url))

    def sheet_rematch(self, _: str) -> Sheet:
        game = self._sitting.game
        two_sides = len(game.seats) == 2 == len({game.manifest.team(it) for it in game.seats})
        ways = [
            button("Play again", tap("rematch"), "primary"),
            two_sides and button("Swap sides", tap("rematch", "swap")),
            self._page.screen.rematches(),
            button("Change the set-up", tap("rematch", "change")),
        ]
        return Sheet("Rematch", h(".menu", ways))

    def on_rematch(self, how: str) -> None:
        form = self._page.again()
        if how == "swap":
            form.swap_sides()
        if how == "change":
            self._app.set_up(form)
        else:
            self._app.start(form)
