"""The page that takes a pasted link or a file. An installed iPhone app gets links no other way."""

from typing import TYPE_CHECKING

from hornburg.shell.importing import import_anything
from hornburg.ui import Child, Page, h, tap
from hornburg.ui.page import frame
from hornburg.ui.widgets import button, file_button, icon, text_field

if TYPE_CHECKING:
    from hornburg.shell.app import App

#: A pasted backup stays in its field, and is not sent back to the page with every drawing.
_LONGEST_SHOWN = 20_000


class OpenPage(Page):
    title = "Open a link or file"

    def __init__(self, app: "App") -> None:
        self._app = app
        self._text = ""

    def draw(self) -> Child:
        return frame(
            self.title,
            h(
                "p",
                "Open a friend’s move, a saved game, a backup, or a shared mission, deck, "
                "campaign, army or battle. A later state of something updates it, and nothing here "
                "is lost.",
            ),
            text_field(
                "Paste a link, or your copied games",
                self._text[:_LONGEST_SHOWN],
                "paste",
                rows=6,
                spellcheck="false",
            ),
            foot=[
                file_button([icon("ui-upload"), "Choose a file"], "file"),
                button("Open", tap("open"), "primary"),
            ],
        )

    def on_paste(self, _: str, text: str) -> None:
        self._text = text

    def on_open(self, _: str) -> None:
        import_anything(self._app, self._text)

    def on_file(self, _: str, data: bytes) -> None:
        import_anything(self._app, data)
