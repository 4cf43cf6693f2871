"""The built site: carried by an installed wheel, or built on demand in a checkout."""

import shutil
import subprocess
import sys
from pathlib import Path

from hornburg.kernel import HornburgError

_PACKAGE = Path(__file__).resolve().parents[1]

#: Lists the files of the last build in a folder, so that the next removes those and no others.
_RECEIPT = ".hornburg-files"


def built_site() -> Path:
    if (_PACKAGE / "site").is_dir():
        return _PACKAGE / "site"
    checkout = _PACKAGE.parents[1]
    if not (checkout / "tools" / "site").is_dir():
        raise HornburgError(
            "This copy has no site in it. Install Hornburg from a wheel or from git."
        )
    print("Building the site...", file=sys.stderr)
    if subprocess.run([sys.executable, "-m", "tools.site"], cwd=checkout).returncode:
        raise HornburgError("The site could not be built.")
    return checkout / "build" / "site"


def publish(folder: Path) -> None:
    """Copy the site into a folder. Nothing that was not written by an earlier build is touched."""
    site, folder = built_site(), folder.resolve()
    if folder == site.resolve():
        return
    found = sorted(it for it in site.rglob("*") if it.is_file() and "__pycache__" not in it.parts)
    names = [it.relative_to(site).as_posix() for it in found]
    receipt = folder / _RECEIPT
    earlier = receipt.read_text("utf-8").splitlines() if receipt.exists() else []
    for name in names:
        if name not in earlier and (folder / name).exists():
            raise HornburgError(f"{folder / name} would be overwritten. Choose an empty folder.")
    folder.mkdir(parents=True, exist_ok=True)
    for name in earlier:
        if (folder / name).resolve().is_relative_to(folder):
            (folder / name).unlink(missing_ok=True)
    receipt.write_text("\n".join(names), "utf-8")
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(site / name, folder / name)
