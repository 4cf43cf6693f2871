"""Pyodide, PyScript and the packages from PyPI, as the site serves them."""

import hashlib
import io
import json
import re
import sys
import tempfile
from pathlib import Path

from tools.site.bytecode import Files, compiled, compiler_version, unzip, zipped
from tools.site.workshop import MODULES, ROOT, BuildFailed, cached, run

PYODIDE = MODULES / "pyodide"
_PYSCRIPT_PACKAGE = MODULES / "@pyscript" / "core" / "src" / "stdlib" / "pyscript.js"

#: Parts of the standard library that neither Pyodide, PyScript, micropip nor Hornburg imports.
UNUSED = """
    _ast_unparse _compat_pickle _pydatetime _pydecimal _pyio _pyrepl _strptime argparse bdb cProfile
    cmd compileall configparser ctypes curses dbm doctest filecmp fileinput ftplib getopt
    getpass gettext imaplib mailbox mimetypes modulefinder multiprocessing netrc optparse
    pdb pickle pickletools plistlib poplib profile pstats pty py_compile pyclbr pydoc pydoc_data
    rlcompleter runpy sched shelve smtplib socketserver sqlite3 statistics symtable tabnanny timeit
    tomllib trace tracemalloc turtle unittest uuid venv wave webbrowser wsgiref xml xmlrpc zipapp
    zoneinfo antigravity colorsys gzip http nturl2path pprint shlex stringprep this tty
"""
UNUSED_PARTS = (
    *("asyncio/__main__", "asyncio/proactor_", "asyncio/tools", "asyncio/windows_"),
    *("concurrent/futures/process", "concurrent/interpreters", "email/mime"),
    *("concurrent/futures/interpreter", "email/_header_value", "email/contentmanager"),
    *("email/headerregistry", "email/policy", "encodings/uu", "json/tool", "sysconfig/__main__"),
    *("urllib/request", "urllib/response", "urllib/error"),
    *("logging/config", "logging/handlers", "pyodide/console", "urllib/robot"),
)
CODECS = ("__init__", "aliases", "ascii", "cp437", "cp1252", "latin_1", "raw_", "u")

#: PyScript fetches its plugins even when they are switched off.
PYSCRIPT = ("core.js", "core-*.js", "toml-V4*.js", "error-*.js", "deprecations-*.js")
PYSCRIPT_PLUGINS = ("donkey-*.js", "py-editor-*.js", "py-game-*.js", "py-terminal-*.js")


def _is_used(name: str) -> bool:
    top, _, rest = name.partition("/")
    if top == "encodings" and not rest.startswith(CODECS):
        return False
    return top.removesuffix(".py") not in UNUSED.split() and not name.startswith(UNUSED_PARTS)


def _pyscript_package() -> Files:
    """What PyScript writes out and compiles at every start, unless it finds this copy first."""
    script = _PYSCRIPT_PACKAGE.read_text("utf-8")
    modules = json.loads(script.partition("export default")[2].strip().removesuffix(";"))
    return {f"pyscript/{name}": text.encode() for name, text in modules["pyscript"].items()}


def _make_library() -> bytes:
    files = {k: v for k, v in unzip(PYODIDE / "python_stdlib.zip").items() if _is_used(k)}
    # Pyodide's own modules read their docstrings.
    own = {k: files.pop(k) for k in list(files) if k.startswith(("pyodide/", "_pyodide/"))}
    return zipped(compiled(files | _pyscript_package(), optimize=2) | compiled(own))


def library() -> Path:
    inputs = [compiler_version(), Path(__file__).read_bytes(), _PYSCRIPT_PACKAGE.read_bytes()]
    return cached("stdlib.zip", inputs, _make_library)


def _download_packages() -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        # They are for a newer Python than the build may have, so are fetched but not installed.
        target = ("--python-version", "3.14", "--platform", "any", "--only-binary", ":all:")
        wanted = ("--no-deps", "-r", "requirements/browser.txt", "-d", folder)
        run(sys.executable, "-m", "pip", "download", *target, *wanted)
        return zipped({it.name.split("-")[0]: it.read_bytes() for it in Path(folder).iterdir()})


def packages() -> dict[str, Files]:
    """The source of each wheel in requirements/browser.txt, by its name."""
    pinned = (ROOT / "requirements" / "browser.txt").read_bytes()
    found = unzip(cached("packages.zip", [pinned], _download_packages))
    return {name: unzip(io.BytesIO(wheel)) for name, wheel in found.items()}


def package(name: str) -> bytes:
    """A precompiled wheel, without its command line or readme. licences.html has its notices."""
    left_out = re.compile("/cli/|/__main__|/LICENSE")
    files = {k: v for k, v in packages()[name].items() if not left_out.search(k)}
    for path in [it for it in files if it.endswith("/METADATA")]:
        files[path] = re.split(rb"\n\r?\n", files[path])[0] + b"\n"
    return zipped(compiled(files, library(), optimize=2))


def pyodide_files() -> Files:
    names = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
    files = {name: (PYODIDE / name).read_bytes() for name in names}
    if b"iPad" not in files["pyodide.asm.mjs"]:
        raise BuildFailed("This Pyodide leaves wasm-gc on for iOS, where that crashes at load.")
    micropip = package("micropip")
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_text())
    entry = lock["packages"]["micropip"] | {"sha256": hashlib.sha256(micropip).hexdigest()}
    return files | {
        "python_stdlib.zip": library().read_bytes(),
        entry["file_name"]: micropip,
        "pyodide-lock.json": json.dumps(lock | {"packages": {"micropip": entry}}).encode(),
    }


def pyscript_files() -> Files:
    folder = MODULES / "@pyscript" / "core" / "dist"
    found = [path for pattern in PYSCRIPT + PYSCRIPT_PLUGINS for path in folder.glob(pattern)]
    return {path.name: path.read_bytes() for path in found}
