"""An ntfy server on loopback: the real one if it is installed, or a stand-in with its limits."""

import json
import os
import shutil
import socket
import subprocess
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit

NTFY = os.environ.get("NTFY") or shutil.which("ntfy")
LONGEST, DAILY, BURST, REFILL = 4096, 250, 60, 5


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as it:
        return it.getsockname()[1]


class Real:
    """All players share one address here, so they share its limits too."""

    def __init__(self, folder):
        self.port, self._folder = _free_port(), folder
        self.url = f"http://127.0.0.1:{self.port}"
        (folder / "server.yml").write_text("{}")

    def start(self, burst=BURST):
        settings = {
            "config": self._folder / "server.yml",
            "listen-http": f"127.0.0.1:{self.port}",
            "cache-file": self._folder / "cache.db",
            "visitor-message-daily-limit": DAILY,
            "visitor-request-limit-burst": burst,
            "log-level": "error",
        }
        self._process = subprocess.Popen(
            [NTFY, "serve", *(f"--{k}={it}" for k, it in settings.items())]
        )
        for _ in range(400):
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", self.port)) == 0:
                    return self
            time.sleep(0.05)
        raise AssertionError("ntfy did not start")

    def stop(self):
        self._process.terminate()
        self._process.wait()


class StandIn:
    def __init__(self, folder):
        self.port, self.letters = _free_port(), []
        self.url = f"http://127.0.0.1:{self.port}"
        self._news = threading.Condition()

    def start(self, burst=BURST):
        self._burst = self._left = burst
        self._counted, self._is_up = time.time(), True
        self._server = ThreadingHTTPServer(("127.0.0.1", self.port), _Handler)
        self._server.mailbox, self._server.handle_error = self, lambda *_: None
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def stop(self):
        with self._news:
            self._is_up = False
            self._news.notify_all()
        self._server.shutdown()
        self._server.server_close()

    def allows(self):
        now = time.time()
        self._left = min(self._burst, self._left + (now - self._counted) / REFILL)
        self._counted, allowed = now, self._left >= 1 and len(self.letters) < DAILY
        self._left -= allowed
        return allowed

    def take(self, topic, text, delayed):
        with self._news:
            when = int(time.time()) + 3 * 86_400 * delayed
            self.letters.append(
                {"id": f"n{len(self.letters)}", "time": when, "topic": topic, "message": text}
            )
            self._news.notify_all()

    def stream(self, topic, since, once):
        seen = 0 if since == "all" else int(since[1:]) + 1
        is_held = lambda it: it["time"] > time.time() + 60  # noqa: E731
        found = [it for n, it in enumerate(self.letters) if n >= seen or is_held(it)]
        seen, server = len(self.letters), self._server
        yield from (it for it in sorted(found, key=is_held) if it["topic"] == topic)
        while not once and self._is_up and server is self._server:
            with self._news:
                if seen == len(self.letters):
                    self._news.wait(1)
                found, seen = self.letters[seen:], len(self.letters)
            yield from (it for it in found if it["topic"] == topic and not is_held(it))


class _Handler(BaseHTTPRequestHandler):
    def _answer(self, status):
        self.send_response(status)
        self.send_header("Access-Control-Allow-Origin", "*")
        self.send_header("Content-Type", "application/x-ndjson")
        self.end_headers()
        return status == 200

    def _asked(self):
        address = urlsplit(self.path)
        return address.path.split("/")[1], parse_qs(address.query)

    def do_POST(self):
        (topic, query), mailbox = self._asked(), self.server.mailbox
        body = self.rfile.read(int(self.headers["Content-Length"]))
        status = 413 if len(body) > LONGEST else 200 if mailbox.allows() else 429
        if status == 200:
            mailbox.take(topic, body.decode(), "delay" in query)
        self._answer(status)

    def do_GET(self):
        (topic, query), mailbox = self._asked(), self.server.mailbox
        if self._answer(200 if mailbox.allows() else 429):
            for letter in mailbox.stream(topic, query["since"][0], "poll" in query):
                self.wfile.write(json.dumps(letter).encode() + b"\n")

    def log_message(self, *_):
        pass


def mailbox_server(folder):
    return (Real if NTFY else StandIn)(folder).start()
