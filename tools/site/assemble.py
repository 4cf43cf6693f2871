"""Puts the site together: every file, by its path."""

import json
import re
from pathlib import Path

from hornburg.kernel import catalog
from hornburg.shell.home import static_home
from tools.site import art, floor, notices, runtime
from tools.site.bytecode import Files
from tools.site.wheels import SHARED, wheels
from tools.site.workshop import ROOT, digest, install_node_packages, node, write


def _under(folder: str, files: Files) -> Files:
    return {f"static/{folder}/{name}": data for name, data in files.items()}


def _bundle(entries: dict[str, str], **constants: object) -> tuple[dict[str, str], set[str]]:
    """Each entry's bundle, and the npm packages that went into them."""
    define = {name: json.dumps(value) for name, value in constants.items()}
    request = {"entries": entries, "define": define, "target": floor.TARGET}
    done = json.loads(node("bundle.mjs", request))
    found = (re.match(r".*node_modules/((?:@[^/]+/)?[^/]+)", it) for it in done["inputs"])
    return done["bundles"], {it[1] for it in found if it}


def _add(site: Files, stem: str, suffix: str, data: bytes) -> str:
    path = f"static/{stem}-{digest(data)}.{suffix}"
    site[path] = data
    return path


def _fill(template: str, **parts: str) -> str:
    """Replace what stands between each pair of `<!-- name -->` and `<!-- /name -->`."""
    return re.sub(r"<!-- (\w+) -->.*?<!-- /\1 -->", lambda it: parts[it[1]], template, flags=re.S)


def _preloads(site: Files, shared_wheel: str) -> str:
    """Without these the large files would be asked for one after another.

    static/js/preload.js gives the data files their `rel`.
    """
    modules = [it for it in site if re.fullmatch(r"static/(pyodide/.*\.mjs|pyscript/.*)", it)]
    names = ("pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
    data = [*(f"static/pyodide/{name}" for name in names), shared_wheel]
    return "".join(
        [f'<link rel="modulepreload" href="{it}" data-size="{len(site[it])}">' for it in modules]
        + [f'<link as="fetch" crossorigin href="{it}" data-size="{len(site[it])}">' for it in data]
    )


def site_files() -> Files:
    install_node_packages()
    site = {name: (ROOT / name).read_bytes() for name in ("pyscript.toml", "manifest.json")}
    site["py/main.py"] = (ROOT / "py" / "main.py").read_bytes()
    site |= _under("pyodide", runtime.pyodide_files()) | _under("fonts", art.fonts())
    site |= _under("pyscript", runtime.pyscript_files()) | _under("icons", art.app_icons())
    site |= _under("covers", {f"{it}.svg": art.cover(it) for it in catalog.manifests()})
    built = wheels()
    site |= _under("wheels", dict(built.values()))

    scripts, bundled = _bundle(
        {f"js/{it}.js": "esm" for it in ("page", "worker", "qr", "interpreter", "live/index")}
        | {"js/boot.js": "iife", "js/preload.js": "iife", "js/sw.js": "iife", "css/app.css": "esm"},
        FLOOR=floor.IN_WORDS,
    )
    page, worker, qr = (
        _add(site, it, "js", scripts[f"js/{it}.js"].encode()) for it in ("page", "worker", "qr")
    )
    wheel_paths = {owner: f"static/wheels/{name}" for owner, (name, _) in built.items()}
    decoder = runtime.package("charset_normalizer")
    wheel_paths["decoder"] = _add(site, "wheels/charset_normalizer", "whl", decoder)
    site["static/pyodide/interpreter.mjs"] = scripts["js/interpreter.js"].encode()
    in_snapshot = (worker, wheel_paths[SHARED], *(it for it in site if "/pyodide/" in it))
    art_paths = {it: _add(site, f"art/{it}", "json", data) for it, data in art.games_art().items()}
    paths = {
        "build": digest(*(site[it] for it in in_snapshot)),
        "worker": worker,
        "qr": qr,
        "live": _add(site, "live", "js", scripts["js/live/index.js"].encode()),
        "wheels": wheel_paths,
        "art": art_paths,
    }
    versions = {
        "release": digest(*(site[it] for it in sorted(site))),
        "python": digest(*(site[it] for it in sorted(site) if "/pyodide/" in it)),
    }
    site["licences.html"] = notices.page(bundled)
    site["index.html"] = _fill(
        (ROOT / "index.html").read_text("utf-8"),
        head=f"<style>{scripts['css/app.css']}</style><script>{scripts['js/boot.js']}</script>"
        + _preloads(site, wheel_paths[SHARED])
        + f"<script>{scripts['js/preload.js']}</script>",
        home=static_home(),
        icons=art.shared_sprite(),
        start=f"<script>hornburgPaths={json.dumps(paths | versions)}</script>"
        # It alone imports PyScript: WebKit hands a second importer a module that is half run.
        f'<script type="module" src="{page}"></script>',
    ).encode()

    precache = [{"url": path, "revision": digest(site[path])} for path in sorted(site)]
    games = {it: [art_paths[it], wheel_paths[it]] for it in catalog.manifests()}
    of_games = [path for files in games.values() for path in files]
    sizes = {path: len(site[path]) for path in [*of_games, *site]}
    scripts, _ = _bundle(
        {"js/sw.js": "iife"}, PRECACHE=precache, SIZES=sizes, GAMES=games, BUILD=versions
    )
    site["sw.js"] = scripts["js/sw.js"].encode()
    return site


def build(folder: Path) -> None:
    """Touches only what has changed, since the folder may be being served."""
    site = {folder / path: data for path, data in site_files().items()}
    for path, data in site.items():
        if not path.exists() or path.read_bytes() != data:
            write(path, data)
    for path in list(folder.rglob("*")):
        if path.is_file() and path not in site:
            path.unlink()
