"""The sheet that offers a link: by the share sheet, by copy, as a QR code, or as a file."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from hornburg.kernel import Json
from hornburg.kernel.records import dumps
from hornburg.ui import Child, Sheet, h, tap
from hornburg.ui.widgets import button, icon

if TYPE_CHECKING:
    from hornburg.shell.app import App

#: A denser code cannot be scanned from a phone's screen.
LONGEST_QR_CODE = 1800


@dataclass(slots=True)
class Offer:
    title: str
    note: str
    #: Empty when it is too large for a link.
    url: str
    #: The same as a file, if it can be one.
    file: str = ""
    qr_code: str = ""
    #: Draws what can still be changed in it.
    first: Callable[[], Child] = lambda: None


def qr_picture(qr_code: str) -> Child:
    """From what `Platform.qr_code` gives."""
    size, _, path = qr_code.partition(" ")
    view = f"0 0 {size} {size}"
    return path and h("svg.qr", h("path", d=path), viewBox=view, role="img", aria_label="QR code")


class Sharing:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._offer = Offer("", "", "")

    def offer(self, offer: Offer) -> None:
        self._offer = offer
        self._app.open_sheet("share")

    def offer_document(self, title: str, document: Json) -> None:
        from hornburg.table.links import TooLongForALink, make_link

        try:
            url = make_link(document, self._app.platform.address())
        except TooLongForALink:
            url = ""
        note = "Whoever opens the link gets a copy of their own."
        self.offer(Offer(title, note, url, dumps(document)))

    def sheet(self) -> Sheet:
        offer = self._offer
        as_file = offer.file and button(
            [icon("ui-download"), "Save as a file"], tap("send", "file")
        )
        if not offer.url:
            return Sheet(
                offer.title, [h("p", "This is too large for a link. Send it as a file."), as_file]
            )
        can_share = self._app.platform.facts()["can_share"]
        ways = [
            can_share and button([icon("ui-share-2"), "Share"], tap("send", "share"), "primary"),
            button([icon("ui-copy"), "Copy"], tap("send", "copy"), "" if can_share else "primary"),
            len(offer.url) <= LONGEST_QR_CODE
            and button([icon("ui-qr-code"), "QR code"], tap("send", "qr")),
            as_file,
        ]
        field = h("input.link", value=offer.url, readonly=True, aria_label="The link", id="link")
        return Sheet(
            offer.title,
            [
                h("p", offer.note),
                offer.first(),
                qr_picture(offer.qr_code),
                field,
                h(".row.sending", ways),
            ],
        )

    def send(self, how: str) -> None:
        app, offer = self._app, self._offer
        if how == "share":
            app.platform.do("share", offer.title, offer.url)
        elif how == "copy":
            app.copy(offer.url)
        elif how == "file":
            app.download("hornburg-shared.json", offer.file)
        else:
            app.platform.qr_code(
                offer.url, lambda it: app.run(lambda: setattr(offer, "qr_code", it))
            )
