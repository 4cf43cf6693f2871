"""Serves a built site as GitHub Pages does: under a sub-path, cached, with no special headers."""

import gzip
import io
import threading
from functools import cache
from http.server import SimpleHTTPRequestHandler
from pathlib import Path

from hornburg.cli.serve import Handler, Server

ROOT = Path(__file__).resolve().parents[1]
SITE = ROOT / "build" / "site"
SUB_PATH = "/some-fork/"


@cache
def _gzipped(path):
    return gzip.compress(path.read_bytes(), 6)


class Host:
    def __init__(self, folder=SITE, compress=False):
        self.folder = folder
        #: Every path that was sent in full.
        self.sent = []
        #: Paths that end like one of these are answered with 404.
        self.missing = ()
        host = self
        for path in folder.rglob("*") if compress else ():
            if path.is_file():
                _gzipped(path)

        class Pages(Handler):
            protocol_version = "HTTP/1.0"

            def translate_path(self, path):
                self.directory = str(host.folder)
                if not path.startswith(SUB_PATH) or path.endswith(host.missing):
                    return "/no/such/file"
                return super().translate_path(path.removeprefix(SUB_PATH))

            def send_head(self):
                path = Path(self.translate_path(self.path))
                path = path / "index.html" if path.is_dir() else path
                if not (compress and path.is_file()):
                    return super().send_head()
                body = _gzipped(path)
                self.send_response(200)
                self.send_header("Content-Type", self.guess_type(path))
                self.send_header("Content-Encoding", "gzip")
                self.send_header("Content-Length", str(len(body)))
                self.end_headers()
                return io.BytesIO(body)

            def send_response(self, code, message=None):
                if code == 200:
                    host.sent.append(self.path.removeprefix(SUB_PATH))
                super().send_response(code, message)

            def end_headers(self):
                self.send_header("Cache-Control", "max-age=600")
                SimpleHTTPRequestHandler.end_headers(self)

        self._server = Server(("127.0.0.1", 0), Pages)
        self._server.handle_error = lambda *_: None
        self.url = f"http://127.0.0.1:{self._server.server_port}{SUB_PATH}"
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()
