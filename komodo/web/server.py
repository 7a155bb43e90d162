"""`komodo web`: the page on loopback, with its requests answered by this Python."""

import signal
import sys
import threading
import webbrowser
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from typing import Any

from komodo.documents.encode import one_line
from komodo.protocol import answer
from komodo.rulebook.errors import KomodoError
from komodo.support import checks
from komodo.web.site import MEDIA_TYPES, page_files

# A browser keeps saved games by address, so the port should be the same from one run to the next.
USUAL_PORT = 8735

_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "frame-ancestors 'none'",  # index.html states the rest
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def serve(port: int | None, browser: bool) -> None:
    """Serve until Ctrl-C or SIGTERM. With no port it takes the usual one, or else a free one."""
    with _listen(port) as server, suppress(KeyboardInterrupt):
        before = signal.signal(signal.SIGTERM, signal.default_int_handler)
        try:
            print(f"{server.address}\nThe referee is at that address. Ctrl-C stops it.", flush=True)
            if browser:  # in a thread, since a terminal's browser returns only when it is closed
                threading.Thread(target=webbrowser.open, args=[server.address], daemon=True).start()
            server.serve_forever()
        finally:
            signal.signal(signal.SIGTERM, before)


def _listen(port: int | None) -> "Server":
    if port is None:
        try:
            return Server(USUAL_PORT)
        except OSError:
            return Server(0)
    try:
        return Server(port)
    except OSError as error:
        reason = f"cannot listen on port {port}: {error.strerror}; --port 0 picks a free one"
        raise KomodoError(reason) from None


class Server(ThreadingTCPServer):
    """It holds the files in memory, so that no request's path ever reaches the disk."""

    allow_reuse_address = sys.platform != "win32"  # there it would share a port that is in use
    daemon_threads = True
    request_queue_size = 64

    def __init__(self, port: int) -> None:
        self.files = {f"/{name}": content for name, content in page_files().items()}
        super().__init__(("127.0.0.1", port), _Handler)
        port = self.server_address[1]
        self.address = f"http://127.0.0.1:{port}/"
        endings = [f":{port}", ""] if port == 80 else [f":{port}"]
        self.hosts = {name + ending for name in ("127.0.0.1", "localhost") for ending in endings}

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a closed tab is no fault
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    server: Server
    timeout = 30

    def parse_request(self) -> bool:
        """Refuse other sites, which could reach loopback by a form or by a name of their own."""
        if not super().parse_request():
            return False
        host = self.headers.get("Host", "").lower()
        origin = self.headers.get("Origin", f"http://{host}")
        if host in self.server.hosts and origin == f"http://{host}":
            return True
        self._refuse(HTTPStatus.FORBIDDEN, f"The referee answers only at {self.server.address}")
        return False

    def do_GET(self) -> None:
        path = self.path.partition("?")[0]
        path = "/index.html" if path == "/" else path
        if path in self.server.files:
            self._send(HTTPStatus.OK, MEDIA_TYPES[path.rpartition(".")[2]], self.server.files[path])
        else:
            self._refuse(HTTPStatus.NOT_FOUND, "The referee has no such file.")

    do_HEAD = do_GET

    def do_POST(self) -> None:
        length = self.headers.get("Content-Length", "")
        if self.path != "/apply":
            self._refuse(HTTPStatus.NOT_FOUND, "Requests go to /apply.")
        elif not (length.isdecimal() and len(length) < 20):
            self._refuse(HTTPStatus.LENGTH_REQUIRED, "A request must state its length.")
        elif int(length) > checks.MAX_BYTES:
            self._refuse(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "a document can be at most 2 MiB")
            self._discard(int(length))
        else:
            document = answer(self.rfile.read(int(length)))
            self._send(HTTPStatus.OK, MEDIA_TYPES["json"], one_line(document).encode())

    def _discard(self, length: int) -> None:
        """A browser that is cut off while it sends never reads the refusal."""
        while length > 0 and (part := self.rfile.read(min(length, 65536))):
            length -= len(part)

    def _refuse(self, status: HTTPStatus, reason: str) -> None:
        self._send(status, "text/plain; charset=utf-8", reason.encode())

    def _send(self, status: HTTPStatus, media_type: str, body: bytes) -> None:
        self.send_response(status)
        headers = {**_HEADERS, "Content-Type": media_type, "Content-Length": str(len(body))}
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)

    def log_message(self, format: str, *arguments: Any) -> None:
        """Every tap is a request, and a line for each would bury the address."""
