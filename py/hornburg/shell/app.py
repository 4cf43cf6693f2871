"""Takes the page's events, passes each to whoever answers it, and draws the result."""

import traceback
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, TypeVar

from hornburg.kernel import HornburgError, Json
from hornburg.opponents.autoplay import Player, sound_orders
from hornburg.opponents.levels import LEVELS
from hornburg.shell import routes
from hornburg.shell.backups import Backups
from hornburg.shell.common import Common
from hornburg.shell.gallery import Gallery
from hornburg.shell.overlay import Overlay
from hornburg.shell.paging import Paging
from hornburg.shell.placeholders import Problem, Waiting
from hornburg.table import sequels
from hornburg.table.documents import Documents
from hornburg.table.saved_games import SavedGames
from hornburg.table.settings import load_settings, save_settings
from hornburg.table.sitting import RulesFault, Sitting
from hornburg.table.storage import Storage
from hornburg.ui import Child, Form, Html, Page, Sheet, h
from hornburg.ui.platform import Platform

if TYPE_CHECKING:
    from hornburg.shell.live.exchange import Exchange

#: In milliseconds.
FRAME = 16

T = TypeVar("T")


class App:
    def __init__(self, platform: Platform) -> None:
        self.platform = platform
        self.saved_games = SavedGames(Storage(platform.store))
        self.settings = load_settings(self.saved_games.storage)
        self.settings_unsaved = False
        self.overlay = Overlay(self.later)
        self.common = Common(self)
        self.backups = Backups(self)
        self._gallery = Gallery(platform)
        self._paging = Paging()
        self.page: Page = Waiting()
        self.route = self.came_from = ""
        #: The id of a game that has just been started, until its table has shown the opening.
        self.just_started = ""
        #: Answers for the next set-up screen.
        self.form: Form | None = None
        #: The reviews that were opened last, so that going back to one loses no work.
        self.reviewers: dict[object, Any] = {}
        self._documents: dict[str, Documents] = {}
        self._visit = 0
        self._installs: dict[str, list[Callable[[str], None]] | None] = {}
        self._ready = False
        self._kept: dict[str, tuple[object, bool | None]] = {}
        self._keeping: dict[str, tuple[object, bool | None]] = {}

    @cached_property
    def live(self) -> "Exchange":
        from hornburg.shell.live.exchange import Exchange

        return Exchange(self)

    # Events

    def handle(self, verb: str, arg: str, value: str | bytes | None = None) -> None:
        self.run(partial(self._answer, verb, arg, value))

    def _answer(self, verb: str, arg: str, value: str | bytes | None) -> None:
        # A tap may arrive for a page that has just gone, and is then dropped.
        if handler := self.find(f"on_{verb}"):
            handler(arg) if value is None else handler(arg, value)

    def find(self, name: str) -> Any:
        owners = (*self.page.helpers(), self.page, self.common, self.backups, self._paging)
        return next((getattr(it, name) for it in owners if hasattr(it, name)), None)

    def run(self, action: Callable[[], None]) -> None:
        """Everything that changes the app goes through here, and is drawn afterwards."""
        try:
            action()
        except RulesFault as fault:
            self.common.report_fault(fault.trace, fault.report)
        except HornburgError as error:
            self.toast(str(error))
        except Exception:
            self.common.report_fault(traceback.format_exc())
        self._draw()

    def later(self, milliseconds: int, action: Callable[[], None]) -> None:
        self.platform.later(milliseconds, partial(self.run, action))

    def after_drawing(self, look: Callable[[], bool]) -> None:
        """For work that a tap should not wait for. The page is drawn again if `look` says so."""
        visit = self._visit

        def then() -> None:
            try:
                if visit != self._visit or not look():
                    return
            except Exception:
                self.common.report_fault(traceback.format_exc())
            self._draw()

        self.platform.later(FRAME, then)

    # Pages

    def go(self, route: str, replace: bool = False) -> None:
        self.platform.set_route(route, replace or route == self.route)
        self.visit(route)

    def visit(self, route: str) -> None:
        self.came_from, self.route = self.route, route
        self.show(Waiting())
        self._open(partial(routes.open_route, self, route))

    def show(self, page: Page) -> None:
        self.page.leave()
        self.page = page
        self._visit += 1
        self._kept = {}
        self.close_sheet()
        page.enter()

    def _open(self, action: Callable[[], None]) -> None:
        try:
            action()
        except HornburgError as error:
            self.show(Problem(error))
        except Exception:
            self.show(Problem(HornburgError("This page could not be opened.")))
            raise

    def with_games(self, game_ids: list[str], action: Callable[[], None]) -> None:
        """Go on once these games are installed, unless the person has gone elsewhere by then."""
        missing = next((it for it in game_ids if self._installs.get(it, []) is not None), None)
        if missing is None:
            action()
            return
        self.show(Waiting())
        visit = self._visit

        def go_on(error: str) -> None:
            if visit == self._visit and error:
                self.show(Problem(HornburgError(f"This game could not be loaded: {error}"), True))
            elif visit == self._visit:
                self._open(partial(self.with_games, game_ids, action))

        self.install(missing, go_on)

    def when_installed(self, game_id: str, action: Callable[[], None]) -> None:
        """Behind whatever page is shown. Nothing happens if the game cannot be loaded."""
        if self._installs.get(game_id, []) is None:
            action()
        else:
            self.install(game_id, lambda error: None if error else action())

    def install(self, game_id: str, done: Callable[[str], None]) -> None:
        def finished(error: str) -> None:
            waiting = self._installs.pop(game_id) or []
            if not error:
                self._installs[game_id] = None
            for each in waiting:
                self.run(partial(each, error))

        waiting = self._installs.setdefault(game_id, []) or []
        self._installs[game_id] = [*waiting, done]
        if not waiting:
            self.platform.install(game_id, finished)

    # Drawing

    def _draw(self) -> None:
        if isinstance(self.page, Waiting) and not self._ready:
            return
        try:
            html = self._html()
        except Exception:
            self.common.report_fault(traceback.format_exc())
            self.show(Problem(HornburgError("This page could not be drawn."), reportable=True))
            html = self._html()
        self.platform.draw(html, self.page.title)
        self._gallery.follow(self.page.game_id, html)
        if not self._ready:
            self._ready = True
            self.platform.do("ready")

    def _html(self) -> str:
        self._keeping = {}
        sheet = self._sheet()
        warning = self.backups.warning()
        content = self.page.touch_up(self.overlay.over(self.page.draw(), sheet))
        html = h(".stage", warning, content, cls=self.page.game_id, id=f"visit-{self._visit}")
        self._kept = {key: it for key, it in self._keeping.items() if f' id="{key}"' in html}
        return html

    def _sheet(self) -> Sheet | None:
        if self.overlay.sheet is None:
            return None
        name, arg = self.overlay.sheet
        make = self.find(f"sheet_{name}")
        try:
            sheet: Sheet | None = make(arg) if make else None
        except HornburgError as error:
            self.toast(str(error))
            sheet = None
        except Exception:
            self.common.report_fault(traceback.format_exc())
            return self.common.sheet_fault("")
        if sheet is None:
            self.close_sheet()
        return sheet

    def once(self, key: str, version: object, make: Callable[[], Child], tag: str = "g") -> Html:
        behind_sheet = self.overlay.sheet is not None or self.page.veiled
        kept = self._kept.get(key)
        if kept in ((version, None), (version, behind_sheet)):
            self._keeping[key] = kept
            return h(tag, id=key, data_keep=True)
        html = h(tag, make(), id=key)
        # Controls are drawn differently behind a sheet.
        controls = " data-choice=" in html or " data-advance=" in html
        self._keeping[key] = (version, behind_sheet if controls else None)
        return html

    # The rest of `Host`

    def toast(self, text: str) -> None:
        self.overlay.toast(text)

    def open_sheet(self, name: str, arg: str = "") -> None:
        self.overlay.sheet = (name, arg)

    def close_sheet(self) -> None:
        self.overlay.sheet = None

    def paged(self, name: str, items: Sequence[T]) -> tuple[Sequence[T], Child]:
        return self._paging.of(name, items)

    def documents(self, kind: str) -> Documents:
        return self._documents.setdefault(kind, Documents(self.saved_games.storage, kind))

    def receive(self, document: Json) -> None:
        from hornburg.shell.receiving import receive

        receive(self, document)

    def has_game(self, sitting_id: str) -> bool:
        return self.saved_games.has(sitting_id)

    def delete_games(self, text: str, ids: list[str]) -> None:
        from hornburg.shell.deleting import delete_games

        self.offer_undo(text, delete_games(self, ids))
        if "live" in vars(self):
            self.live.postman.forget_deleted()
        self.page.storage_changed()

    def offer_undo(self, text: str, removed: dict[str, str]) -> None:
        from hornburg.shell.deleting import put_back

        self.overlay.toast(text, "Undo", partial(put_back, self, removed))

    def download(self, name: str, text: str) -> None:
        self.platform.do("download", name, text)

    def copy(self, text: str) -> None:
        self.platform.do("copy", text)

    def share(self, title: str, document: Json) -> None:
        self.common.sharing.offer_document(title, document)

    def set_up(self, form: Form) -> None:
        self.form = form
        self.go(f"#/setup/{form.game}")

    def start(self, form: Form, replace: bool = False) -> str:
        games, after = self.saved_games, form.after
        if after and games.has(sequels.sequel_id(after)):
            self.go(f"#/game/{sequels.sequel_id(after)}", replace)
            return sequels.sequel_id(after)
        seed = sequels.sequel_seed(after) if after else form.seed
        sitting = Sitting.begin(form.game, form.scenario, form.options, _players(form), seed)
        details = sitting.details
        details.casual, details.series = form.casual, form.series
        if after:
            details.id, details.after = sequels.sequel_id(after), after.id
            details.counts = after.counts
        self.give_orders(sitting, sitting.local_seats)
        games.save(sitting)
        sequels.note_begun(games, details)
        if form.previous and details.by_link:
            self.live.invitations.carry_on(form.previous, sitting)
        form.previous = ""
        self.platform.do("persist")
        self.just_started = details.id
        self.go(f"#/game/{details.id}", replace)
        self.backups.offer_archive()
        return details.id

    def give_orders(self, sitting: Sitting, seats: list[str]) -> None:
        """Seats without standing orders get those of this device's last game."""
        usual = sound_orders(sitting.game.id, self.settings.orders.get(sitting.game.id, {}))
        for seat in seats:
            sitting.players[seat].orders = sitting.players[seat].orders or dict(usual)

    def save_settings(self) -> None:
        settings = self.settings
        self.settings_unsaved = not save_settings(self.saved_games.storage, settings)
        self.platform.do("look", settings.theme, settings.text, settings.speed)


def _players(form: Form) -> list[Player]:
    return [
        Player(
            it.kind, [name.strip() for name in it.names if name.strip() and it.kind not in LEVELS]
        )
        for it in form.seated().values()
    ]
