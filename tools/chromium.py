"""Finds the Chromium that the browser tests drive, and installs one where there is none."""

import os
import shutil
import subprocess
import sys

from playwright.sync_api import Browser, Playwright, sync_playwright

_NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
)
_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


def _on_this_system() -> str | None:
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, _NAMES)), None)


def launch(playwright: Playwright, *flags: str) -> Browser:
    return playwright.chromium.launch(executable_path=_on_this_system(), args=[*_FLAGS, *flags])


def _is_there() -> bool:
    with sync_playwright() as playwright:
        return bool(_on_this_system()) or os.path.exists(playwright.chromium.executable_path)


def install() -> None:
    """From the system's packages where that needs no password, and otherwise Playwright's own."""
    if _is_there():
        return
    if shutil.which("apt-get") and os.geteuid() == 0:
        quietly = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        subprocess.run(["apt-get", "update", "-qq"], env=quietly)
        for browser in _NAMES[:2]:
            packages = ["--no-install-recommends", browser, "fonts-dejavu-core"]
            if not _on_this_system():
                subprocess.run(["apt-get", "install", "-qq", "-y", *packages], env=quietly)
    if not _is_there():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"])
    if not _is_there():
        sys.exit("No Chromium could be installed. Install one, or name it in $CHROMIUM.")


if __name__ == "__main__":
    install()
