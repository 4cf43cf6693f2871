"""Who made what."""

from typing import TYPE_CHECKING

from hornburg import __version__
from hornburg.kernel import catalog
from hornburg.ui import Child, Page, h
from hornburg.ui.page import frame

if TYPE_CHECKING:
    from hornburg.shell.app import App

_DEPENDENCIES = (
    ("Pyodide and micropip", "MPL 2.0. They run Python (PSF licence) in the browser."),
    ("PyScript", "Apache 2.0."),
    ("Workbox, morphdom, fflate, qr and charset-normalizer", "MIT."),
    ("d3-zoom and Lucide", "ISC."),
    ("Cinzel", "By Natanael Gama. SIL Open Font License."),
    ("Atkinson Hyperlegible", "By the Braille Institute of America. SIL Open Font License."),
    ("game-icons.net", "By the artists named in the credits below. CC BY 3.0; recoloured by us."),
)


class About(Page):
    title = "About"

    def __init__(self, app: "App") -> None:
        pass

    def draw(self) -> Child:
        credits = [(it.title, it.credit) for it in catalog.manifests().values()]
        return frame(
            self.title,
            h(
                "p",
                "Hornburg is an unofficial, non-commercial fan project. It is not endorsed by the "
                "Tolkien Estate, Middle-earth Enterprises or any publisher of these games, whose "
                "names and marks are their owners’. If you enjoy a game here, buy the real one.",
            ),
            h(
                "p",
                "The rules run on your device, and your games stay on it. There is no account and "
                "no tracking. The wording, maps and drawings are ours.",
            ),
            h("p", f"Version {__version__}. Our code is under the MIT licence."),
            h("h2", "The games"),
            h("dl", [(h("dt", name), h("dd", text)) for name, text in credits]),
            h("h2", "Built with"),
            h("dl", [(h("dt", name), h("dd", text)) for name, text in _DEPENDENCIES]),
            h("a.btn", "Licences and icon credits", href="licences.html", target="_blank"),
        )
