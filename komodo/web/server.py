"""`komodo web`: the page, with its requests answered by this Python."""

import json
import signal
import socket
import sys
import threading
import time
import webbrowser
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from typing import Any

from komodo.documents.encode import one_line
from komodo.protocol import answer
from komodo.rulebook.errors import KomodoError
from komodo.support import checks
from komodo.web.site import MEDIA_TYPES, page_files

# A browser keeps saved rulings by origin, so the port should be the same from one run to the next.
USUAL_PORT = 8735

# What a network may hold of the server. A browser opens six connections at a time.
MOST_CONNECTIONS = 64
MOST_FROM_ONE_CLIENT = 16
MOST_SECONDS = 20.0

_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "frame-ancestors 'none'",  # index.html states the rest
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def serve(
    port: int | None,
    browser: bool,
    networks: Sequence[str],
    announce: Callable[[str, list[str]], None],
    warn: Callable[[str], None],
) -> None:
    """Serve loopback, and this computer's addresses on `networks`, until Ctrl-C or SIGTERM."""
    with ExitStack() as stack, suppress(KeyboardInterrupt):
        here, *for_phones = _listen(stack, port, networks)
        if port is None and here.server_address[1] != USUAL_PORT:
            warn(
                f"port {USUAL_PORT} is busy, so this is another address. The rulings that were "
                f"saved at port {USUAL_PORT} belong to that address, and are not shown at this one"
            )
        before = signal.signal(signal.SIGTERM, signal.default_int_handler)
        stack.callback(signal.signal, signal.SIGTERM, before)
        for server in for_phones:
            threading.Thread(target=server.serve_forever, daemon=True).start()
            stack.callback(server.shutdown)
        announce(here.address, [server.address for server in for_phones])
        if browser:  # in a thread, since a terminal's browser returns only when it is closed
            threading.Thread(target=webbrowser.open, args=[here.address], daemon=True).start()
        here.serve_forever()


def _listen(stack: ExitStack, port: int | None, networks: Sequence[str]) -> list["Server"]:
    """With no port it takes the usual one, or else a free one."""
    if port is None:
        with suppress(KomodoError):
            return _listen(stack, USUAL_PORT, networks)
    try:
        return stack.enter_context(_servers(port or 0, networks))
    except OSError as error:
        reason = f"cannot listen on port {port or 0}: {error.strerror}; --port 0 picks a free one"
        raise KomodoError(reason) from None


@contextmanager
def _servers(port: int, networks: Sequence[str]) -> Iterator[list["Server"]]:
    """One for loopback, then one for each network, all on the same port."""
    files = page_files()
    with ExitStack() as stack:
        here = stack.enter_context(Server("127.0.0.1", port, files))
        port = here.server_address[1]
        for_phones = [stack.enter_context(LanServer(each, port, files)) for each in networks]
        if for_phones:
            address = json.dumps(for_phones[0].address)
            files["engine/lan.js"] = f"export const lanAddress = {address};\n".encode()
        yield [here, *for_phones]


class Server(ThreadingTCPServer):
    """It holds the files in memory, so that no request's path ever reaches the disk."""

    allow_reuse_address = sys.platform != "win32"  # there it would share a port that is in use
    daemon_threads = True
    request_queue_size = 64

    def __init__(self, host: str, port: int, files: Mapping[str, bytes]) -> None:
        super().__init__((host, port), _Handler)
        self.files = files
        port = self.server_address[1]
        self.address = f"http://{host}:{port}/"
        names = [host, "localhost"] if host == "127.0.0.1" else [host]
        endings = [f":{port}", ""] if port == 80 else [f":{port}"]
        self.hosts = {name + ending for name in names for ending in endings}

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a closed tab is no fault
            super().handle_error(request, client_address)


class LanServer(Server):
    """A server that strangers can reach, so it limits how many connections stay and how long."""

    def __init__(self, host: str, port: int, files: Mapping[str, bytes]) -> None:
        super().__init__(host, port, files)
        self._lock = threading.Lock()
        self._open: dict[socket.socket, tuple[str, float]] = {}  # the client, and the deadline

    def verify_request(self, request: Any, client_address: Any) -> bool:
        client = client_address[0]
        with self._lock:
            clients = [each for each, _ in self._open.values()]
            if len(clients) >= MOST_CONNECTIONS or clients.count(client) >= MOST_FROM_ONE_CLIENT:
                return False
            self._open[request] = (client, time.monotonic() + MOST_SECONDS)
            return True

    def shutdown_request(self, request: Any) -> None:
        with self._lock:
            self._open.pop(request, None)
        super().shutdown_request(request)

    def service_actions(self) -> None:
        """Cut off overdue connections. A socket's own timeout starts again with each byte."""
        with self._lock:
            for connection, (_, deadline) in self._open.items():
                if deadline < time.monotonic():
                    with suppress(OSError):
                        connection.shutdown(socket.SHUT_RDWR)


class _Handler(BaseHTTPRequestHandler):
    server: Server
    timeout = 30

    def parse_request(self) -> bool:
        """Refuse other sites, which could reach this server by a form or by a name of their own."""
        if not super().parse_request():
            return False
        host = self.headers.get("Host", "").lower()
        origin = self.headers.get("Origin", f"http://{host}")
        if host in self.server.hosts and origin == f"http://{host}":
            return True
        self._refuse(HTTPStatus.FORBIDDEN, f"The referee answers only at {self.server.address}")
        return False

    def do_GET(self) -> None:
        path = self.path.partition("?")[0].removeprefix("/") or "index.html"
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
            self._answer(self.rfile.read(int(length)))

    def _answer(self, request: bytes) -> None:
        try:
            document = one_line(answer(request))
        except Exception:
            reason = "its server has a fault, which its terminal shows"
            self._refuse(HTTPStatus.INTERNAL_SERVER_ERROR, reason)
            raise
        self._send(HTTPStatus.OK, MEDIA_TYPES["json"], document.encode())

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
