"""Styles, fonts and icons. Only the icons that the source names are shipped."""

import json
import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from hornburg.kernel import catalog
from tools.site import floor
from tools.site.bytecode import Files
from tools.site.workshop import MODULES, PACKAGE, ROOT, cached, node

ICON_SETS = {"gi": ("game-icons", 512), "ui": ("lucide", 24)}
FONTS = (
    ("atkinson-hyperlegible", 400),
    ("atkinson-hyperlegible", 700),
    ("figtree", 400),
    ("figtree", 700),
    ("cinzel", 700),
)
APP_ICONS = {"icon-192": 192, "icon-512": 512, "maskable-512": 512, "apple-touch-icon": 180}


@cache
def _icon_set(prefix: str) -> dict[str, str]:
    path = MODULES / "@iconify-json" / ICON_SETS[prefix][0] / "icons.json"
    found = json.loads(path.read_text("utf-8"))
    bodies = {name: icon["body"] for name, icon in found["icons"].items()}
    aliases = found.get("aliases", {})
    return bodies | {name: bodies.get(it["parent"], "") for name, it in aliases.items()}


def icons_named(paths: Iterable[Path]) -> list[str]:
    text = "\n".join(path.read_text("utf-8") for path in paths)
    return sorted(set(re.findall(r"""["'#]((?:gi|ui)-[a-z0-9-]+)""", text)))


def symbol(name: str) -> str | None:
    prefix, _, rest = name.partition("-")
    size, body = ICON_SETS[prefix][1], _icon_set(prefix).get(rest)
    return body and f'<symbol id="{name}" viewBox="0 0 {size} {size}">{body}</symbol>'


def sprite(paths: Iterable[Path]) -> str:
    return "".join(filter(None, map(symbol, icons_named(paths))))


def _sources(folder: Path) -> list[Path]:
    return [it for it in sorted(folder.rglob("*")) if it.suffix in (".py", ".json", ".svg")]


def shared_sprite() -> str:
    return sprite(_sources(PACKAGE / "ui") + _sources(PACKAGE / "shell"))


def game_icons_shipped() -> list[str]:
    named = icons_named(_sources(PACKAGE))
    return [it.removeprefix("gi-") for it in named if it.startswith("gi-") and symbol(it)]


def games_art() -> Files:
    """Each game's styles and icons, by its id."""
    folders = {it: PACKAGE / "games" / catalog.folder_name(it) for it in catalog.manifests()}
    sheets = {
        game_id: "\n".join(path.read_text("utf-8") for path in sorted(folder.rglob("*.css")))
        for game_id, folder in folders.items()
    }
    styles = json.loads(node("styles.mjs", {"sheets": sheets, "target": floor.TARGET}))
    files = {}
    for game_id, folder in folders.items():
        icons = sprite(path for path in _sources(folder) if path.name != "cover.svg")
        files[game_id] = json.dumps({"css": styles[game_id], "icons": icons}).encode()
    return files


def cover(game_id: str) -> bytes:
    """A game's picture, with the icons that it uses. Without one it gets the app's own."""
    path = PACKAGE / "games" / catalog.folder_name(game_id) / "screen" / "cover.svg"
    if not path.exists():
        path = ROOT / "static" / "icon.svg"
    head, end, _ = path.read_text("utf-8").rpartition("</svg>")
    return f"{head}{sprite([path])}{end}".encode()


def fonts() -> Files:
    names = {f"{family}-latin-{weight}-normal.woff2": family for family, weight in FONTS}
    folder = MODULES / "@fontsource"
    return {name: (folder / it / "files" / name).read_bytes() for name, it in names.items()}


def _png(svg: str, size: int) -> bytes:
    def render() -> bytes:
        return bytes.fromhex(node("png.mjs", {"svg": svg, "size": size}))

    return cached(f"{size}.png", [svg.encode()], render).read_bytes()


def app_icons() -> Files:
    """The picture keeps to the middle of its square, so that a system may crop it to any shape."""
    svg = (ROOT / "static" / "icon.svg").read_text("utf-8")
    return {f"{name}.png": _png(svg, size) for name, size in APP_ICONS.items()} | {
        "icon.svg": svg.encode()
    }
