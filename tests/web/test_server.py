"""`komodo web`, as a real process on a port of its own."""

import json
import os
import signal
import socket
import sys
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest
from hosts import komodo_web, request

from komodo import RULES
from komodo.scenario import explain
from komodo.scenario.cases import casebook
from komodo.web import server

pytestmark = pytest.mark.slow
posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and pipes")
LIMIT = 2 * 1024 * 1024


def test_it_listens_on_loopback_only():
    with ExitStack() as stack:
        (listening,) = server._listen(stack, 0, [])
        host, port = listening.socket.getsockname()
        assert (host, listening.address) == ("127.0.0.1", f"http://127.0.0.1:{port}/")


@pytest.mark.parametrize(
    ("path", "media_type"),
    [
        ("/", "text/html"),
        ("/?from=chat", "text/html"),
        ("/main.js", "text/javascript"),
        ("/styles/theme.css", "text/css"),
        ("/icon.svg", "image/svg+xml"),
        ("/icons/180.png", "image/png"),
    ],
)
def test_it_serves_the_page(served, path, media_type):
    status, headers, body = request(served, "GET", path)
    assert (status, headers.get_content_type()) == (200, media_type)
    assert headers["X-Content-Type-Options"] == "nosniff"
    status, headers, nothing = request(served, "HEAD", path)
    assert (status, int(headers["Content-Length"]), nothing) == (200, len(body), b"")


def test_the_reference_has_every_rule_and_case(served):
    reference = json.loads(request(served, "GET", "/reference.json")[2])
    assert sorted(rule["id"] for rule in reference["rules"]) == sorted(RULES)
    assert sorted(rule for topic in reference["topics"] for rule in topic["rules"]) == sorted(RULES)
    assert {case["case"]: case["text"] for case in reference["cases"]} == casebook()


@pytest.mark.parametrize("path", ["/../server.py", "/%2e%2e/server.py", "/styles/", "/apply"])
def test_it_serves_nothing_else(served, path):
    assert request(served, "GET", path)[0] == 404


def test_it_answers_the_requests_of_apply(served):
    text = casebook()["rulebook-example"]
    assert json.loads(request(served, "POST", "/apply", json.dumps({"explain": text}))[2]) == (
        explain(text)
    )
    assert json.loads(request(served, "POST", "/apply", "{")[2])["code"] == "unreadable"
    assert request(served, "POST", "/", "{}")[0] == 404


@pytest.mark.parametrize("method", ["GET", "POST"])
def test_it_refuses_other_names_and_other_sites(served, method):
    port, path = urlsplit(served).port, {"GET": "/", "POST": "/apply"}[method]
    assert request(served, method, path, Host=f"localhost:{port}")[0] == 200
    for name in (f"other.invalid:{port}", f"localhost.other.invalid:{port}", "localhost", ""):
        assert request(served, method, path, Host=name)[0] == 403
    assert request(served, method, path, Origin="http://other.invalid")[0] == 403


def test_it_refuses_a_body_over_the_document_limit(served):
    body = '{"rules": "K3"}'
    status, _, answer = request(served, "POST", "/apply", body.ljust(LIMIT))
    assert (status, json.loads(answer)["rules"][0]["id"]) == (200, "K3")
    status, _, reason = request(served, "POST", "/apply", body.ljust(LIMIT + 1))
    assert (status, reason) == (413, b"a document can be at most 2 MiB")


@pytest.mark.parametrize(("length", "status"), [("-1", 411), ("many", 411), (str(10**12), 413)])
def test_it_does_not_wait_for_a_body_that_it_will_refuse(served, length, status):
    assert request(served, "POST", "/apply", **{"Content-Length": length})[0] == status


@posix
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_it_stops_cleanly_though_a_browser_holds_a_connection(stop):
    with komodo_web("--port", "0", "--no-browser") as process:
        port = urlsplit(process.address).port
        with socket.create_connection(("127.0.0.1", port)):
            assert request(process.address, "GET", "/")[0] == 200
            process.send_signal(stop)
            assert (process.wait(20), process.stderr.read()) == (0, "")
    with komodo_web("--port", str(port), "--no-browser") as again:
        assert again.address == process.address


@posix
def test_it_opens_the_browser_at_its_address():
    echo = f'"{sys.executable}" -c "import sys; print(\'opened\', sys.argv[1])" %s'
    with komodo_web("--port", "0", BROWSER=echo) as process:
        process.stdout.readline()
        assert process.stdout.readline() == f"opened {process.address}\n"


def test_a_busy_port_is_refused_if_named_and_avoided_with_a_warning_if_not(served, komodo):
    port = urlsplit(served).port
    run = komodo("web", "--port", port, "--no-browser")
    assert run.status == 2
    assert f"cannot listen on port {port}" in run.err
    setup = f"from komodo.web import server; server.USUAL_PORT = {port}"
    with komodo_web("--no-browser", setup=setup) as process:
        assert process.address != served
        assert request(process.address, "GET", "/")[0] == 200
        process.terminate()
        warning = process.stderr.read()
    assert f"port {port} is busy" in warning
    assert "belong to that address" in warning


def test_a_fault_is_a_500_and_reaches_the_page_as_no_refusal(visit):
    setup = "from komodo.web import server; server.answer = lambda _: 1 / 0"
    ask = "import('./engine/engine.js').then(({ explain }) => explain('deliver: red bird'))"
    with komodo_web("--port", "0", "--no-browser", setup=setup) as process:
        assert request(process.address, "POST", "/apply", "{}")[0] == 500
        assert visit(process.address).open().page.evaluate(ask) == {
            "type": "fault",
            "message": "The referee could not answer: "
            "its server has a fault, which its terminal shows.",
        }
        process.terminate()
        assert "ZeroDivisionError" in process.stderr.read()
