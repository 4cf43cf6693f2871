"""What is built and shipped."""

import gzip
import json
import os
import re
import subprocess
import sys
import venv
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest

from e2e import fingerprints
from e2e.hosting import ROOT, SITE


def run(*command, **settings):
    done = subprocess.run(command, capture_output=True, text=True, **settings)
    assert done.returncode == 0, done.stderr[-3000:]
    return done.stdout


def test_the_same_seeds_give_the_same_games_in_pyodide():
    source = (ROOT / "e2e" / "fingerprints.py").read_text()
    source += "\nimport json\nimport_everything()\nprint(json.dumps(fingerprints()))"
    printed = run("node", ROOT / "e2e" / "in_pyodide.mjs", SITE, input=source)
    assert json.loads(printed) == fingerprints.fingerprints()


def test_the_offline_download_is_at_most_10_mb():
    files = [it for it in SITE.rglob("*") if it.is_file()]
    assert sum(len(gzip.compress(it.read_bytes(), 6)) for it in files) <= 10_000_000


def test_the_install_manifest_has_its_icons():
    icons = json.loads((SITE / "manifest.json").read_text())["icons"]
    assert any(it.get("purpose") == "maskable" for it in icons)
    for icon in [*icons, {"src": "static/icons/apple-touch-icon.png", "sizes": "180x180"}]:
        header = (SITE / icon["src"]).read_bytes()[16:24]
        assert f"{int.from_bytes(header[:4])}x{int.from_bytes(header[4:])}" == icon["sizes"]


def test_an_unbuilt_page_says_what_to_do():
    assert "make play" in (ROOT / "index.html").read_text("utf-8")
    assert "make play" not in (SITE / "index.html").read_text("utf-8")


def test_an_installed_wheel_builds_and_serves_without_node_or_the_checkout(tmp_path):
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, cwd=ROOT)
    venv.create(tmp_path / "venv")
    bin_dir = tmp_path / "venv" / "bin"
    clean = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    install = ("--python", bin_dir / "python", "install", "--no-deps", *tmp_path.glob("*.whl"))
    run(sys.executable, "-m", "pip", *install, env=clean)

    outside = {"cwd": tmp_path, "env": clean | {"PATH": str(bin_dir)}}
    run("hornburg", "build", "out", **outside)
    assert (tmp_path / "out" / "sw.js").read_bytes() == (SITE / "sw.js").read_bytes()
    command = ["hornburg", "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **outside) as server:
        try:
            url = re.search(r"http://\S+/", server.stdout.readline())[0]
            with urlopen(url + "static/pyodide/pyodide.asm.wasm") as response:
                assert response.headers["Content-Type"] == "application/wasm"
        finally:
            server.terminate()


def test_the_site_carries_the_notice_of_all_that_it_ships():
    page = (SITE / "licences.html").read_text("utf-8")
    named = set(re.findall("<summary>(.*?)</summary>", page))
    shipped = """Hornburg Pyodide Python Lucide micropip charset_normalizer @pyscript/core
        polyscript morphdom fflate qr d3-zoom d3-color workbox-precaching @fontsource/cinzel"""
    assert named >= set(shipped.split())
    assert "esbuild" not in named
    for words in ("Mozilla Public License", "SIL OPEN FONT LICENSE", "Icons made by Kier Heyl"):
        assert words in page


def test_make_dev_serves_the_app_without_an_offline_copy():
    command = [sys.executable, "-m", "tools.dev", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=ROOT) as server:
        try:
            assert "Built" in server.stdout.readline()
            url = re.search(r"http://\S+/", server.stdout.readline())[0]
            with urlopen(url) as response:
                assert b"hornburgPaths" in response.read()
            with pytest.raises(HTTPError, match="404"):
                urlopen(url + "sw.js")
        finally:
            server.terminate()
