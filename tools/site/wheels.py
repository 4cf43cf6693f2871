"""One wheel for the shared code, and one for each game."""

import gzip
import json
from pathlib import Path
from zipfile import ZIP_STORED

from hornburg import __version__
from hornburg.kernel import catalog
from hornburg.ui import markdown, rulebook
from tools.site.bytecode import Files, compiled, zipped
from tools.site.runtime import library
from tools.site.workshop import PACKAGE, digest

SHARED = "shared"


def _owner(path: Path) -> str | None:
    """The wheel that a file goes into. Manifests and what they list make up the shared catalog."""
    parts = path.relative_to(PACKAGE).parts
    if parts[0] in ("cli", "site", "__main__.py") or "__pycache__" in parts:
        return None
    if path.suffix in (".css", ".md") or path.name == "cover.svg" or parts == ("ui", "markdown.py"):
        return None
    if parts[0] != "games" or len(parts) == 2:
        return SHARED
    game_id = parts[1].replace("_", "-")
    if game_id not in catalog.manifests():
        return None
    listed = parts[2] == "scenarios" and path.suffix == ".json"
    return SHARED if listed or parts[2:] in (("__init__.py",), ("manifest.py",)) else game_id


def _wheel(owner: str, files: Files) -> tuple[str, bytes]:
    name = f"hornburg_{owner.replace('-', '_')}"
    info = f"{name}-{__version__}.dist-info"
    metadata = f"Metadata-Version: 2.1\nName: {name}\nVersion: {__version__}\n"
    files = {
        # Compressed as one piece, many small modules take a fifth less room.
        f"{name}.contents.gz": gzip.compress(zipped(files, ZIP_STORED), mtime=0),
        f"{info}/METADATA": metadata.encode(),
        f"{info}/WHEEL": b"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    }
    record = f"{info}/RECORD"
    files[record] = "".join(f"{it},,\n" for it in [*files, record]).encode()
    data = zipped(files, ZIP_STORED)
    # With its contents in the build tag, a stale cache can never pair old code with new.
    return f"{name}-{__version__}-0{digest(data)}-py3-none-any.whl", data


def wheels() -> dict[str, tuple[str, bytes]]:
    """The file name and contents of each wheel, by game id or SHARED."""
    owners: dict[str, str] = {}
    sources: Files = {}
    for path in sorted(PACKAGE.rglob("*")):
        if path.is_file() and (owner := _owner(path)):
            name = path.relative_to(PACKAGE.parent).as_posix()
            sources[name] = path.read_bytes()
            owners[name + "c" * name.endswith(".py")] = owner
    for game_id in catalog.manifests():
        folder = rulebook.folder_of(game_id)
        name = (folder.resolve() / rulebook.BUILT).relative_to(PACKAGE.parent).as_posix()
        sources[name], owners[name] = json.dumps(markdown.render(folder)).encode(), game_id
    files = compiled(sources, library(), optimize=2)
    return {
        owner: _wheel(owner, {name: files[name] for name in owners if owners[name] == owner})
        for owner in sorted(set(owners.values()))
    }
