"""The one module that touches the page, through the bridge in static/js/page.js."""

import asyncio
import json
import sys
from collections.abc import Callable, Coroutine
from importlib import invalidate_caches
from typing import Any

import pyodide_js
from js import hornburgPage as page
from pyodide.ffi import JsException, create_once_callable, create_proxy

from hornburg.kernel import Json
from hornburg.table.store import StorageFailed


class LocalStorage:
    def __init__(self) -> None:
        # Looking it up costs more than the call, and a list of games makes hundreds.
        self._get = page.storage.get

    def get(self, key: str) -> str | None:
        value: str | None = self._get(key)
        return value

    def set(self, key: str, value: str) -> None:
        if not page.storage.set(key, value):
            raise StorageFailed

    def remove(self, key: str) -> None:
        page.storage.remove(key)

    def keys(self, prefix: str) -> list[str]:
        keys: list[str] = json.loads(page.storage.keys(prefix))
        return keys


async def _micropip(game_id: str) -> None:
    await pyodide_js.loadPackage("micropip", messageCallback=page.ignore)
    import site
    import zlib
    from io import BytesIO
    from pathlib import Path
    from zipfile import ZipFile

    import micropip

    await micropip.install(page.wheel(game_id), deps=False)
    # A wheel's files come in an inner archive, which makes the download smaller.
    for contents in list(Path(site.getsitepackages()[0]).glob("*.contents.gz")):
        with ZipFile(BytesIO(zlib.decompress(contents.read_bytes(), wbits=31))) as archive:
            archive.extractall(contents.parent)
        contents.unlink()
    invalidate_caches()


class Browser:
    store = LocalStorage()

    def __init__(self) -> None:
        self._tasks: set[asyncio.Future[None]] = set()
        self._drawn = False

    def listen(
        self,
        handle: Callable[[str, str, str | bytes | None], None],
        on_reopening: Callable[[str], str],
    ) -> None:
        """Pass the page's events to `handle(verb, arg, value)`, starting with the route.

        `on_reopening` gives a saved game's drawing, for static/js/last-drawing.js.
        """

        def relay(verb: str, arg: str, value: Any = None) -> None:
            if isinstance(value, str | None):
                handle(verb, arg, value)
            else:
                self._start(relay_file(verb, arg, value.to_bytes()))

        async def relay_file(verb: str, arg: str, data: bytes) -> None:
            try:
                if "charset_normalizer" not in sys.modules:
                    await page.unpack(pyodide_js, "decoder")
            except JsException:
                handle("toast", "The file could not be opened. Check your connection.", None)
            else:
                handle(verb, arg, data)

        page.listen(create_proxy(relay), create_proxy(on_reopening))

    def _start(self, job: Coroutine[None, None, None]) -> None:
        task = asyncio.ensure_future(job)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def draw(self, html: str, title: str) -> None:
        page.draw(str(html), title)
        self._drawn = True

    def set_route(self, route: str, replace: bool) -> None:
        page.setRoute(route, replace)

    def address(self) -> str:
        return str(page.address())

    def facts(self) -> Json:
        facts: Json = json.loads(page.facts())
        return facts

    def later(self, milliseconds: int, action: Callable[[], None]) -> None:
        page.later(create_once_callable(action), milliseconds)

    def install(self, game_id: str, done: Callable[[str], None]) -> None:
        self._start(self._install(game_id, done))

    async def _install(self, game_id: str, done: Callable[[str], None]) -> None:
        try:
            art = page.addArt(game_id)
            # Importing micropip would add a fifth to a start that leads straight into a game.
            at_once = not self._drawn or page.isFetched(game_id)
            await (page.unpack(pyodide_js, game_id) if at_once else _micropip(game_id))
            await art
        except Exception as error:
            done(str(error) or type(error).__name__)
        else:
            done("")

    def think(self, game_id: str, request: str, done: Callable[[Json], None]) -> None:
        page.think(game_id, request, create_once_callable(lambda text: done(json.loads(text))))

    def qr_code(self, text: str, done: Callable[[str], None]) -> None:
        page.qrCode(text, create_once_callable(done))

    def do(self, action: str, *args: str) -> None:
        page.act(action, *args)
