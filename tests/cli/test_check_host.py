import doctest
import json
import os
import re
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from helpers import ROOT, python

from komodo import Action, GameLog, State, from_dict
from komodo.cli import check_host
from komodo.conformance import process
from komodo.conformance.comparison import trials
from komodo.conformance.port import Port
from komodo.scenario import explain

EXAMPLES = ROOT / "docs" / "examples"
needs_node = pytest.mark.skipif(not shutil.which("node"), reason="needs node")
needs_posix = pytest.mark.skipif(os.name != "posix", reason="needs signals and terminals")

# A right host, with room for a line that spoils each request or each answer.
HOST = """
import json, sys
from komodo.protocol import answer
for line in sys.stdin:
    request = json.loads(line)
    state, action = request["state"], request["action"]
    {before}
    full = answer(json.dumps(request))
    said = {{key: full[key] for key in ("reward", "after") if key in full}} or {{"type": "error"}}
    reward, after = said.get("reward", {{}}), said.get("after", {{}})
    {after}
    print(json.dumps(said), flush=True)
"""


def host(before="", after=""):
    return HOST.format(before=before, after=after)


@pytest.fixture
def check(komodo):
    return lambda program, *options: komodo(
        "check-host", "--games", 2, *options, "--", sys.executable, "-c", program
    )


def test_a_right_host_agrees_and_is_told_which_rules_were_exercised(check):
    run = check(host(before='assert {*request} == {"state", "action"} and not state["sites"]'))
    assert (run.status, run.err) == (0, "")
    assert re.match(r"The host agrees on \d+ actions in 2 games", run.out)
    exercised = run.out.splitlines()[-1].removeprefix("Rules exercised: ").split()
    assert {"D1", "B7", "B8", "K2", "R7", "X1"} <= {*exercised}
    assert "K5" not in exercised


def test_an_answer_may_be_written_as_other_languages_write_it(check):
    untidy = (
        'said |= {"more": 1, "reward": {k: float(n) for k, n in reward.items()} or []}; '
        'after.update(museum=after.get("museum") or [], sites=None, version=None); '
        'after.get("dragon") or after.pop("dragon", 0); after.get("row_coins", []).reverse()'
    )
    assert check(host(after=untidy)).status == 0


@pytest.mark.parametrize(
    ("before", "after", "rule"),
    [
        ('action["type"] == "move" and action.update(spaces=1)', "", "K3"),
        ('state["rulings"] = None', "", "X1"),
        ("", 'after.pop("row_coins", 0)', "B7"),
        ("", 'action.get("source") == "bonus" and after.update(dragon="red bird")', "D6"),
        ("", 'full.get("removed") and reward.update(coins=-3)', "K"),
    ],
)
def test_a_wrong_host_gets_a_scenario_that_runs_and_the_request(check, before, after, rule):
    run = check(host(before, after))
    assert (run.status, run.err) == (1, "")
    assert run.out.startswith(f"title: The host breaks {rule}")
    ruling = explain(run.out)
    assert (ruling["passed"], len(ruling["actions"])) == (True, 1)
    request = json.loads(re.search("^# The request: (.*)", run.out, re.M)[1])
    assert request["action"] == ruling["actions"][0]["action"]


def test_tiles_and_a_ruling_narrow_the_check(check, tmp_path):
    (box := tmp_path / "box.txt").write_text("1 coin\n2 points\n" * 10)
    narrow = host(before='assert "every" in line and "objectives" not in line')
    assert check(narrow, "--tiles", box, "--ruling", "objective on every discovery").status == 0
    assert check(narrow, "--tiles", box).status == 2


def test_a_seed_gives_its_own_games_each_time(check):
    first, again, other = (check(host(), "--seed", seed).out for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize(
    ("program", "saying"),
    [
        ("", "ended with status 0 without answering"),
        ("input(); 1 / 0", "ended with status 1 without.*the host said: ZeroDivisionError"),
        ("print('Hello\\x1b[2J')", r"other than an answer \(not valid JSON.*'Hello\\x1b\[2J'"),
        ("import sys; sys.exit('\\x1b[2J' * 100_000)", "ended with status 1"),
        ("print('\\nWarning: x')", "a blank line.*'Warning: x'"),
        ("print(input())", "the key 'reward' is missing"),
        (
            """print('{"reward": {}, "after": {"museum": {}, "plate": [null]}}')""",
            r"after.plate\[0\]",
        ),
        ("while True: print('x' * 9999, end='')", "at most 2 MiB"),
        (host(after="print(json.dumps(said))"), "more lines than requests"),
    ],
)
def test_a_host_that_gives_no_answer_is_told_what_it_did(check, program, saying):
    run = check(program)
    assert (run.status, run.out) == (2, "")
    assert re.search(saying, run.err, re.S)
    assert run.err.replace("\n", "").isprintable()
    assert len(run.err) < 10_000


def test_a_command_that_cannot_be_run(komodo, tmp_path):
    for command in (tmp_path / "missing", tmp_path):
        run = komodo("check-host", "--", command)
        assert (run.status, run.err.startswith("komodo: cannot run ")) == (2, True)


def test_a_check_needs_a_game(check):
    assert "at least one game" in check(host(), "--games", 0).err


# It starts a child of its own, and both ignore polite requests to end.
STUBBORN = """
import os, signal, sys, time
signal.signal(signal.SIGTERM, signal.SIG_IGN)
held = open(sys.argv[1], "w")
if os.fork():
    print("started", file=held, flush=True)
time.sleep(60)
"""


@pytest.fixture
def lifeline(tmp_path):
    """A named pipe, which reads as ended only when no process holds it any more."""
    os.mkfifo(path := tmp_path / "lifeline")
    with open(os.open(path, os.O_RDONLY | os.O_NONBLOCK), "rb", buffering=0) as pipe:
        yield path, pipe


def comes(pipe, text):
    deadline = time.monotonic() + 20
    while pipe.read(100) != text and time.monotonic() < deadline:
        time.sleep(0.01)
    return time.monotonic() < deadline


@needs_posix
def test_a_host_that_hangs_is_ended_with_its_children(komodo, monkeypatch, lifeline):
    monkeypatch.setattr(process, "PATIENCE", 0.5)
    path, pipe = lifeline
    run = komodo("check-host", "--", sys.executable, "-c", STUBBORN, path)
    assert (run.status, "the host hung" in run.err, "flush" in run.err) == (2, True, True)
    assert comes(pipe, b"started\n")
    assert comes(pipe, b"")


@needs_posix
@pytest.mark.slow
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
def test_the_host_ends_when_the_check_is_interrupted(lifeline, name):
    (path, pipe), number = lifeline, getattr(signal, name)
    command = [sys.executable, "-m", "komodo", "check-host", "--", sys.executable, "-c", STUBBORN]
    with subprocess.Popen(
        [*command, path],
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(number, signal.SIG_DFL),
    ) as checker:
        assert comes(pipe, b"started\n")
        checker.send_signal(number)
        assert (checker.stderr.read(), checker.wait()) == (b"", 128 + number)
    assert comes(pipe, b"")


def test_a_terminal_sees_progress_which_is_then_wiped(check, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    shown = [text for text in check(host()).err.split("\r") if text]
    assert shown == ["Game 1 of 2", "Game 2 of 2", " " * 11]


def test_it_needs_no_hypothesis():
    program = "import sys; sys.modules['hypothesis'] = None; import komodo.__main__"
    apply = (sys.executable, "-m", "komodo", "apply")
    assert python("-c", program, "check-host", "--games", 1, "--", *apply).returncode == 0


@needs_node
def test_the_reference_port_agrees(komodo):
    run = komodo("check-host", "--", "node", EXAMPLES / "answer.mjs")
    assert (run.status, f"in {check_host.GAMES} games" in run.out) == (0, True)


@needs_node
@pytest.mark.skipif(not shutil.which("bash"), reason="needs bash")
def test_the_porters_guide(tmp_path):
    page = (ROOT / "docs" / "json.md").read_text("utf-8")
    shutil.copytree(EXAMPLES, tmp_path / "docs" / "examples")
    (stub,) = re.findall(r"^```js\n(.*?)^```", page, re.M | re.S)
    (tmp_path / "mine.mjs").write_text(stub)
    sessions = "".join(re.findall(r"^```shellsession\n(.*?)^```", page, re.M | re.S))
    examples = re.findall(r"^\$ (.*)\n((?:(?!\$).*\n)*)", sessions, re.M)
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    assert examples
    for command, shown in examples:
        run = subprocess.run(
            ["bash", "-c", command],
            cwd=tmp_path,
            env=os.environ | {"PATH": path},
            capture_output=True,
            text=True,
            check=False,
        )
        printed = run.stdout + run.stderr
        assert doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS), printed


def test_the_guides_answer_is_all_that_its_request_needs():
    page = (ROOT / "docs" / "json.md").read_text("utf-8")
    request, reply = re.findall(r"^```json\n(.*?)^```", page, re.M | re.S)
    state, action = json.loads(request).values()
    game = GameLog(from_dict(state, State), [from_dict(action, Action)])
    assert [trial.wrong for trial in trials(Port(lambda _: reply.encode()), game)] == [None]
