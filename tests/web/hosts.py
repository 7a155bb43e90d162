"""The two ways of serving the referee, and a browser to visit them with."""

import os
import shutil
import subprocess
import sys
import threading
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePath
from urllib.parse import urlsplit

PHONE = {"viewport": {"width": 375, "height": 667}, "has_touch": True, "is_mobile": True}
SUB_PATH = "/games/komodo referee/"
DISCOVERY = "plate: 2 coins, 1 point\ndragon: blue bird\nship: 2 spaces to blue bird"


def is_needed_at_start(name):
    """Whether this file of an export is part of what shows before Python loads."""
    path = PurePath(name)
    return "runtime" not in path.parts and path.suffix in (".html", ".css", ".js", ".json", ".svg")


def chromium():
    names = (os.environ.get("KOMODO_CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


def launch(playwright):
    return playwright.chromium.launch(executable_path=chromium())


def launch_with_profile(playwright, folder):
    """A phone with caches on disk. Those of a plain context are too small to hold Python."""
    return playwright.chromium.launch_persistent_context(
        folder, executable_path=chromium(), **PHONE
    )


@contextmanager
def komodo_web(*arguments, prefix=(), setup="", **environment):
    """The running command, with the address that it printed first as `.address`.

    `prefix` is a command to run it under, and `setup` is Python to run before it.
    """
    program = f"import runpy, sys\n{setup}\nrunpy.run_module('komodo', run_name='__main__')"
    with subprocess.Popen(
        [*prefix, sys.executable, "-c", program, "web", *arguments],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        env=os.environ | environment,
    ) as process:
        try:
            process.address = process.stdout.readline().strip()
            yield process
        finally:
            process.terminate()


def request(address, method, path, body=None, **headers):
    with closing(HTTPConnection(urlsplit(address).netloc, timeout=20)) as connection:
        connection.request(method, path, body, headers)
        response = connection.getresponse()
        return response.status, response.headers, response.read()


class StaticHost(ThreadingHTTPServer):
    """A folder under a sub-path, which browsers may cache for ten minutes, as on GitHub Pages."""

    request_queue_size = 64

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Files)
        self.folder = folder
        self.address = f"http://127.0.0.1:{self.server_port}{SUB_PATH.replace(' ', '%20')}"
        self.requests = []
        self.headers = {"Cache-Control": "max-age=600"}
        self.faults = {}  # by the end of a path: a function that is given the request's handler
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def stop(self):
        self.shutdown()
        self.server_close()

    def __exit__(self, *_):
        self.stop()


class _Files(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        path = path.partition("?")[0].replace("%20", " ")
        inside = path.removeprefix(SUB_PATH) if path.startswith(SUB_PATH) else "outside"
        return str(self.server.folder / (inside or "index.html"))

    def do_GET(self):
        self.server.requests.append(self.path)
        del self.headers["If-Modified-Since"]  # the folder may be swapped for one made earlier
        fault = next((f for end, f in self.server.faults.items() if self.path.endswith(end)), None)
        with suppress(ConnectionError):
            if not (fault and fault(self)):
                super().do_GET()

    def reply(self, status, body=b"", **headers):
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name.replace("_", "-"), value)
        self.send_header("Content-Length", str(len(body)))
        super().end_headers()
        self.wfile.write(body)
        return True

    def end_headers(self):
        for name, value in self.server.headers.items():
            self.send_header(name, value)
        super().end_headers()

    def log_message(self, *_):
        pass
