"""What lies over a page: a bottom sheet and a toast."""

from collections.abc import Callable

from hornburg.ui import Child, Html, Sheet, advance, h, join, tap
from hornburg.ui.widgets import button, icon_button

UNDO_TIME = 12_000


def out_of_reach(page: Child) -> Html:
    """Covered controls give up their hooks, so that every hook in the page can be tapped."""
    html = join(page).replace(' data-choice="', ' data-covered="')
    return Html(html.replace(' data-advance=""', " data-covered"))


def _has_hooks(html: str) -> bool:
    return ' data-choice="' in html or ' data-advance="' in html


class Overlay:
    def __init__(self, later: Callable[[int, Callable[[], None]], None]) -> None:
        self._later = later
        #: The open sheet's name and argument.
        self.sheet: tuple[str, str] | None = None
        #: What the toast's Undo button puts back.
        self.removed: dict[str, str] = {}
        self._toast = ""
        self._toasts = 0

    def toast(self, text: str, removed: dict[str, str] | None = None) -> None:
        self._toast, self.removed = text, removed or {}
        self._toasts += 1
        number = self._toasts

        def expire() -> None:
            if number == self._toasts:
                self.clear_toast()

        self._later(UNDO_TIME if removed else 2500 + 45 * len(text), expire)

    def clear_toast(self) -> None:
        self._toast, self.removed = "", {}

    def over(self, page: Child, sheet: Sheet | None) -> Html:
        toast = self._toast and h(
            ".toast",
            h("p", self._toast, data_say=True),
            bool(self.removed) and button("Undo", tap("put_back")),
            id=f"toast-{self._toasts}",
        )
        if sheet is None or self.sheet is None:
            return join(page, toast)
        page, body = join(page), join(sheet.body)
        only_way_on = _has_hooks(page) and not _has_hooks(body)
        close = icon_button("ui-x", "Close", advance("close") if only_way_on else tap("close"))
        panel = h(
            ".panel",
            h("header", h("h2", sheet.title), close),
            h(".body", body, tabindex=0, id=f"sheet-{self.sheet[0]}"),
            tabindex=-1,
            autofocus=True,
        )
        dialog = h(
            "dialog.sheet", panel, toast, id="sheet", aria_label=sheet.title, aria_modal="true"
        )
        return join(out_of_reach(page), dialog)
