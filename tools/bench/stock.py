"""The yardstick in the browser: a PyScript hello page with the stock standard library."""

import json
from pathlib import Path

from tools.site.runtime import PYODIDE, pyscript_files
from tools.site.workshop import write

_PAGE = """<!doctype html>
<meta charset="utf-8"><meta name="viewport" content="width=device-width">
<link rel="icon" href="data:,">
<script type="module" src="pyscript/core.js"></script>
<button id="hello">Hello</button><div id="table"></div>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
from pyscript import document, when, window
from pyscript.ffi import create_proxy

@when("click", "#hello")
def hello(event):
    event.target.textContent = "Hello, world"

def redraw(shift):
    start, table = window.performance.now(), document.getElementById("table")
    tokens = "".join(
        f'<g id="t{n}" transform="translate({(n * 37 + shift) % 380} {(n * 53 + shift) % 600})">'
        f'<circle r="8" fill="#2f6b3a"/><text y="4" font-size="9">{n}</text></g>'
        for n in range(260)
    )
    table.innerHTML = f'<svg viewBox="0 0 390 600">{tokens}</svg>'
    table.getBoundingClientRect()
    return window.performance.now() - start

window.redraw = create_proxy(redraw)
document.documentElement.dataset.app = "ready"
</script>
"""
_WORKER = """
oninstall = (event) => event.waitUntil(caches.open("stock").then((it) => it.addAll(%s)));
onfetch = (event) =>
  event.respondWith(caches.match(event.request).then((it) => it ?? fetch(event.request)));
"""
_RUNTIME = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
)


def build_stock(folder: Path) -> Path:
    files = {f"pyscript/{name}": data for name, data in pyscript_files().items()}
    files |= {f"pyodide/{name}": (PYODIDE / name).read_bytes() for name in _RUNTIME}
    files |= {
        "index.html": _PAGE.encode(),
        "sw.js": (_WORKER % json.dumps(["./", *files])).encode(),
    }
    for name, data in files.items():
        write(folder / name, data)
    return folder
