"""A static file server for playing on this computer."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from hornburg.kernel import HornburgError


class Handler(SimpleHTTPRequestHandler):
    # Some systems' own tables get these wrong, and browsers then refuse the files.
    extensions_map = {  # noqa: RUF012
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".wasm": "application/wasm",
        ".svg": "image/svg+xml",
    }

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        pass


class Server(ThreadingHTTPServer):
    request_queue_size = 64


def serve(folder: Path, host: str, port: int) -> None:
    try:
        server = Server((host, port), partial(Handler, directory=str(folder)))
    except (OSError, OverflowError) as error:
        raise HornburgError(f"Cannot serve on port {port} ({error}). Try --port N.") from None
    with server:
        print(f"Hornburg is at http://{host}:{server.server_port}/ (Ctrl+C stops it)", flush=True)
        server.serve_forever()
