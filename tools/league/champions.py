"""Earlier computers, read from git history and played under today's rules."""

import io
import subprocess
import sys
import tarfile
from functools import cache
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hornburg.kernel import catalog
from hornburg.opponents import Brain
from tools.site.workshop import ROOT

#: A release's own code cannot answer questions that later rules ask. Its name therefore stands for
#: the last commit in which its computer was only carried along with the rules.
NAMES = {"0.1.0": "60c1b7a"}

_kept = TemporaryDirectory(prefix="champions-")
sys.path.append(_kept.name)


def _git(*command: str) -> bytes:
    return subprocess.run(["git", *command], cwd=ROOT, stdout=subprocess.PIPE, check=True).stdout


@cache
def commit_of(revision: str) -> str:
    named = NAMES.get(revision, revision)
    return _git("rev-parse", "--short=12", f"{named}^{{commit}}").decode().strip()


@cache
def champion(game_id: str, revision: str) -> Brain[Any]:
    """The game's `opponent` at that revision, with the shared search of its day."""
    folder, commit = catalog.folder_name(game_id), commit_of(revision)
    name = f"{folder}_{commit}"
    renamed = {f"games/{folder}/opponent": name, "opponents": f"opponents_{commit}"}
    archive = _git("archive", f"{commit}:py/hornburg", f"games/{folder}", "opponents")
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        for member in files:
            old = next((it for it in renamed if member.name.startswith(it)), None)
            if old and (file := files.extractfile(member)):
                path = Path(_kept.name, member.name.replace(old, renamed[old], 1))
                path.parent.mkdir(parents=True, exist_ok=True)
                text = file.read()
                for place, package in renamed.items():
                    module = f"hornburg.{place.replace('/', '.')}"
                    text = text.replace(module.encode(), package.encode())
                path.write_bytes(text)
    sys.path_importer_cache.pop(_kept.name, None)
    brain: Brain[Any] = import_module(name).BRAIN
    return brain
