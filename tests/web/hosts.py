"""The two ways of serving the referee, and a browser to visit them with."""

import os
import shutil
import subprocess
import sys
import threading
from contextlib import contextmanager, suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

PHONE = {"viewport": {"width": 375, "height": 667}, "has_touch": True, "is_mobile": True}
SUB_PATH = "/games/komodo referee/"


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
def komodo_web(*arguments, **environment):
    """The running command, with the address that it printed first as `.address`."""
    with subprocess.Popen(
        [sys.executable, "-m", "komodo", "web", *arguments],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        env=os.environ | environment,
    ) as process:
        try:
            process.address = process.stdout.readline().strip()
            yield process
        finally:
            process.terminate()


class StaticHost(ThreadingHTTPServer):
    """A folder under a sub-path, which browsers may cache for ten minutes, as on GitHub Pages."""

    request_queue_size = 64

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Files)
        self.folder = folder
        self.address = f"http://127.0.0.1:{self.server_port}{SUB_PATH.replace(' ', '%20')}"
        self.requests = []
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
        self.send_header("Cache-Control", "max-age=600")
        super().end_headers()

    def log_message(self, *_):
        pass
