"""Lays pages out in Chromium with the app's styles and its drawing script, but without Python.

A sheet is one screenshot of a page of frames, so it costs about a second:

    with studio() as it:
        it.sheet("siege", every_size(page_of(device)))
"""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

from playwright.sync_api import Page, sync_playwright

from e2e.hosting import Host
from hornburg.kernel import catalog
from hornburg.shell.gallery import named_in, painted
from hornburg.ui import h
from tools.chromium import launch
from tools.site import art, floor
from tools.site.workshop import ROOT, node, write

FOLDER = ROOT / "build" / "pictures"
SIZES = {"small": (360, 640), "phone": (390, 844), "tablet": (1180, 820), "sideways": (844, 390)}
THEMES = ("light", "dark")
WIDEST = 2000

_SHEET = """<!doctype html><meta charset="utf-8"><body style="margin:0">
<div id="sheet" style="display:inline-flex;flex-wrap:wrap;gap:8px;background:#777">
"""
_LAY_OUT = """async ([shots, widest]) => {
  const sheet = document.getElementById("sheet");
  const load = (frame) => new Promise((onload) => Object.assign(frame, {onload, src: "app.html"}));
  sheet.style.maxWidth = `${widest}px`;
  while (sheet.children.length > shots.length) sheet.lastChild.remove();
  await Promise.all(shots.map(async ([html, [width, height], theme], n) => {
    const frame = sheet.children[n] ?? sheet.appendChild(document.createElement("iframe"));
    frame.style.cssText = `border:0;width:${width}px;height:${height}px`;
    if (!frame.src) await load(frame);
    const inside = frame.contentWindow;
    Object.assign(inside.document.documentElement.dataset, { theme, speed: "instant" });
    await Promise.all([...inside.document.fonts].map((it) => it.load()));
    inside.draw("", "");
    inside.draw(html, "");
    await Promise.all([...inside.document.images].map((it) => it.decode().catch(() => {})));
  }));
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
}"""


class Shot(NamedTuple):
    html: str
    size: tuple[int, int] = SIZES["phone"]
    theme: str = "light"


def page_of(device: Any) -> str:
    """What a `tests.headless.Device` shows, with the parts that the app sends only once."""
    device.app.once = lambda key, version, make, tag="g": h(tag, make(), id=key)
    device.send("refresh", settle=False)
    keys = named_in(device.html)
    pictures = painted(device.app.page.game_id, keys) if keys else {}
    rules = (
        f'.{name}{{background-image:url("data:image/svg+xml,{quote(svg)}")}}'
        for name, svg in pictures.items()
    )
    return f"{device.html}<style>{''.join(rules)}</style>"


def every_size(
    html: str, sizes: Sequence[str] = tuple(SIZES), themes: Sequence[str] = THEMES
) -> list[Shot]:
    shots = [Shot(html, SIZES[size], theme) for theme in themes for size in sizes]
    return sorted(shots, key=lambda it: it.size == SIZES["sideways"])


class Studio:
    def __init__(self, page: Page) -> None:
        #: Its frames hold the last sheet's shots, in order, for measuring.
        self.page = page

    def sheet(self, name: str, shots: Sequence[Shot], widest: int = WIDEST) -> Path:
        """Saves build/pictures/NAME.png."""
        path = FOLDER / f"{name}.png"
        self.page.evaluate(f"(text) => ({_LAY_OUT})(JSON.parse(text))", json.dumps([shots, widest]))
        box = self.page.locator("#sheet").bounding_box()
        assert box
        self.page.screenshot(path=path, clip=box, full_page=True, animations="disabled")
        print(path.relative_to(ROOT))
        return path


def _build(folder: Path) -> None:
    entries = {"js/draw.js": "esm", "css/app.css": "esm"}
    request = {"entries": entries, "define": {}, "target": floor.TARGET}
    bundles = json.loads(node("bundle.mjs", request))["bundles"]
    games = [json.loads(it) for it in art.games_art().values()]
    styles = bundles["css/app.css"] + "".join(it["css"] for it in games)
    icons = art.shared_sprite() + "".join(it["icons"] for it in games)
    write(folder / "index.html", _SHEET)
    write(folder / "draw.js", bundles["js/draw.js"])
    write(
        folder / "app.html",
        f'<!doctype html><meta charset="utf-8"><style>{styles}</style>'
        f'<div id="app"></div><div id="live"></div><svg id="icons">{icons}</svg>'
        '<script type="module">import { draw } from "./draw.js"; window.draw = draw</script>',
    )
    for name, data in art.fonts().items():
        write(folder / "static" / "fonts" / name, data)
    for game_id in catalog.manifests():
        write(folder / "static" / "covers" / f"{game_id}.svg", art.cover(game_id))


@contextmanager
def studio(scale: float = 1) -> Iterator[Studio]:
    """`scale` is the number of the picture's pixels to one of the page's."""
    _build(FOLDER / "studio")
    host = Host(FOLDER / "studio")
    try:
        with sync_playwright() as playwright:
            page = launch(playwright).new_page(
                viewport={"width": WIDEST, "height": 2200},
                has_touch=True,
                device_scale_factor=scale,
            )
            page.on("pageerror", lambda error: print(error))
            page.goto(host.url)
            yield Studio(page)
    finally:
        host.stop()
