"""Pipes, encodings and terminals."""

import errno
import io
import json
import os
import shutil
import subprocess
import sys

import pytest
from helpers import python
from markdown_it import MarkdownIt

from komodo.cli import console, main

REQUEST = '{"new_game": {"tiles": "sample", "seed": 7}, "id": "żółw \u010a"}\r\n'


@pytest.mark.parametrize(
    ("environment", "shown"),
    [
        ({"PYTHONIOENCODING": "cp1252"}, rb"\u017b" + b"\xf3"),
        ({"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}, rb"\u017b\xf3"),
    ],
)
def test_a_title_prints_on_a_narrow_console(environment, shown):
    run = python("-m", "komodo", "explain", "-", stdin="title: Żółw".encode(), **environment)
    assert (run.returncode, run.stderr, run.stdout[: len(shown)]) == (0, b"", shown)


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        ("vectors --games 1000000", 0),
        ("--help", 0),
        ("explain -e dragon:red-bird -e deliver:red-bird", 1),
    ],
)
def test_a_closed_pipe_ends_quietly(arguments, status):
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "komodo", *arguments.split()]
    run = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE, check=False)
    os.close(writer)
    assert (run.returncode, run.stderr) == (status, b"")


@pytest.mark.parametrize(("no_color", "colored"), [("", True), ("1", False)])
def test_colour_only_on_a_terminal_and_not_with_no_color(komodo, no_color, colored):
    assert "\x1b" not in komodo("explain", "declining").out
    screen, terminal = pytest.importorskip("pty").openpty()
    command = [sys.executable, "-m", "komodo", "explain", "declining"]
    environment = os.environ | {"NO_COLOR": no_color, "TERM": "xterm"}
    subprocess.run(command, stdout=terminal, env=environment, check=True)
    assert (b"\x1b[" in os.read(screen, 4096)) == colored
    os.close(screen)
    os.close(terminal)


@pytest.mark.skipif(
    not (shutil.which("sh") and os.path.exists("/dev/full")), reason="needs /dev/full"
)
@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        ("--help >/dev/full", 2, b"komodo: No space left on device\n"),
        ("rules >/dev/full", 2, b"komodo: No space left on device\n"),
        ("explain nope 2>&-", 2, b""),
        ("nonsense 2>&-", 2, b""),
        ("explain nope 2>/dev/full", 2, b""),
        ("nonsense 2>/dev/full", 2, b""),
        ("check >&-", 0, b""),
        ("apply <&-", 0, b""),
    ],
)
def test_a_closed_or_full_stream(arguments, status, message):
    command = ["sh", "-c", f'"$0" -m komodo {arguments}', sys.executable]
    run = subprocess.run(command, capture_output=True, check=False)
    assert (run.returncode, run.stdout, run.stderr) == (status, b"", message)


def test_a_broken_pipe_as_windows_reports_it_ends_quietly(monkeypatch, capsys):
    class Broken(io.StringIO):
        def flush(self):
            raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(sys, "stdout", Broken())
    assert (main(["rules"]), capsys.readouterr().err) == (0, "")


def test_json_lines_end_the_same_on_windows(monkeypatch):
    written = io.BytesIO()
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(written, "cp1252", newline="\r\n"))
    main(["rules", "K3", "--format", "json"])
    assert written.getvalue().endswith(b"}\n")


@pytest.mark.parametrize(
    ("platform", "environment", "colored"),
    [
        ("win32", {}, False),
        ("win32", {"WT_SESSION": "1"}, True),
        ("linux", {"TERM": "dumb"}, False),
    ],
)
def test_no_codes_for_a_console_that_would_print_them(monkeypatch, platform, environment, colored):
    monkeypatch.setattr(console, "terminal_width", lambda: 80)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        patch.setattr(os, "environ", environment)
        wanted = console.wants_color()
    assert wanted == colored


def test_markdown_on_a_narrow_stream_reads_the_same():
    lines = ["-e", "other bonuses: żeton", "-e", "plate: 1 żeton"]
    run = python(
        "-m", "komodo", "explain", *lines, "--format", "markdown", PYTHONIOENCODING="cp1252"
    )
    page = MarkdownIt().render(run.stdout.decode("ascii"))
    assert ("1 żeton" in page, "&amp;#" in page) == (True, False)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_three_requests_after_a_byte_order_mark_get_three_answers(komodo, encoding):
    run = komodo("apply", stdin=("\ufeff" + REQUEST * 3).encode(encoding))
    answers = map(json.loads, run.out.splitlines())
    assert [(each["type"], each["id"]) for each in answers] == [("state", "żółw \u010a")] * 3


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_request_after_a_blank_first_line_is_answered(komodo, encoding):
    run = komodo("apply", stdin=f"\r\n{REQUEST}".encode(encoding))
    assert [json.loads(line)["type"] for line in run.out.splitlines()] == ["error", "state"]


def test_bad_utf_16_is_refused_and_changes_no_id(komodo):
    halved = REQUEST.replace("ż", "\ud800").encode("utf-16", "surrogatepass")
    run = komodo("apply", stdin=halved + REQUEST.encode("utf-16-le") + b"{")
    kinds = [json.loads(line)["type"] for line in run.out.splitlines()]
    assert (run.status, kinds) == (0, ["error", "state", "error"])


@pytest.mark.slow
def test_a_request_in_utf_16_is_answered_while_the_input_is_still_open():
    command = [sys.executable, "-m", "komodo", "apply"]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0
    ) as child:
        child.stdin.write(b"\xff\xfe")
        for _ in range(2):
            child.stdin.write(REQUEST.encode("utf-16-le"))
            assert json.loads(child.stdout.readline())["type"] == "state"
