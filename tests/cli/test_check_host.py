import json
import os
import re
import signal
import subprocess
import sys
import time

import pytest
from helpers import ROOT, python, schema_validator

from komodo import Action, GameLog, State, from_dict
from komodo.conformance import process
from komodo.conformance.comparison import trials
from komodo.conformance.port import Port
from komodo.protocol import answer
from komodo.scenario import explain, read

needs_posix = pytest.mark.skipif(os.name != "posix", reason="needs signals and terminals")

# A right host, with room for a line that spoils each request or each answer.
HOST = """
import json, sys
from komodo.protocol import answer
for line in sys.stdin:
    request = json.loads(line)
    state, action = request.get("state"), request.get("action")
    {before}
    full = answer(json.dumps(request))
    keys = ("reward", "after") if action else ("museum", "row_coins", "plate", "dragon")
    said = {{key: full[key] for key in keys if key in full}} or {{"type": "error"}}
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
    assert "Not checked: setup (add --setup), tracks, research, choosing an Objective." in run.out


@pytest.mark.slow
def test_setup_is_asked_for_each_number_of_players_with_the_box(check, tmp_path):
    (box := tmp_path / "box.txt").write_text("1 coin\n2 points\n" * 10)
    log = tmp_path / "deals"
    program = host(before=f"action or print(line, end='', file=open({str(log)!r}, 'a'))")
    run = check(program, "--setup", "--tiles", box)
    assert (run.status, run.err) == (0, "")
    assert re.search("500 deals.\nNot checked: the shuffle, .*\n.*: S1 S2 S3 .* B2 ", run.out)
    requests = list(map(json.loads, log.read_text().splitlines()))
    assert schema_validator().is_valid(requests[0])
    deals = [request["new_game"] for request in requests]
    assert {deal["players"] for deal in deals} == {1, 2, 3, 4}
    assert len({deal["seed"] for deal in deals if 0 <= deal["seed"] < 2**31}) == 500
    assert [tile["reward"] for tile in deals[0]["tiles"]] == [{"coins": 1}, {"points": 2}] * 10


@pytest.mark.slow
@pytest.mark.parametrize(
    ("spoiled", "rule", "saying"),
    [
        ('said["plate"].pop()', "S2", "put 3 tiles on the plate, not 4"),
        ('said["plate"][0].update(reward={"coins": 9})', "S1", "'9 coins', but the box has none"),
        ('said["row_coins"].remove("red")', "B7", "no Coin beside the red row"),
    ],
)
def test_a_wrong_deal_gets_a_scenario_that_runs_and_the_request(
    check, komodo, spoiled, rule, saying
):
    run = check(host(after=f"action or {spoiled}"), "--setup")
    assert (run.status, run.out.startswith(f"title: The host breaks {rule} ")) == (1, True)
    assert re.search(f"note: In a game for 2 players, the host .*{saying}", run.out)
    assert komodo("check", "-", stdin=run.out.encode()).status == 0
    dealt = answer(re.search("^# The request: (.*)", run.out, re.M)[1])
    assert from_dict(dealt, State) == read(run.out).game_log().start


@pytest.mark.slow
@pytest.mark.parametrize(
    ("research", "checked"),
    [('full.get("research")', True), ("None", False), ('""', False), ("True", False)],
)
def test_research_is_checked_only_if_the_host_names_specimens(check, research, checked):
    run = check(host(after=f'said["research"] = {research}'))
    assert (run.status, "K5" in run.out.splitlines()[-1]) == (0, checked)


@pytest.mark.slow
def test_a_fault_in_research_is_not_listed_as_unchecked(check):
    run = check(
        host(after='said["research"] = full.get("discovered") and full["research"] or None')
    )
    assert run.out.startswith("title: The host breaks B5")
    unchecked, exercised = run.out.splitlines()[-2:]
    assert unchecked == "# Not checked: setup (add --setup), tracks, choosing an Objective."
    assert "B5" in exercised.split()


@pytest.mark.slow
def test_sources_narrow_the_check_and_the_rest_are_listed_as_not_checked(check):
    base_game = host(before='assert action.get("source") not in ("special tile", "bonus")')
    run = check(base_game, "--sources", "Main board, repeat,")
    assert (run.status, "R3" in run.out) == (0, False)
    assert "'special tile' deliveries, 'bonus' deliveries" in run.out
    assert check(base_game).status == 2


@pytest.mark.parametrize(
    ("sources", "saying"),
    [("", "must include 'main board'"), ("main board,repaet", "did you mean 'repeat'")],
)
def test_sources_that_make_no_game_are_refused(check, sources, saying):
    run = check(host(), "--sources", sources)
    assert (run.status, saying in run.err) == (2, True)


def test_an_answer_may_be_written_as_other_languages_write_it(check):
    untidy = (
        'said |= {"more": 1, "reward": {k: float(n) for k, n in reward.items()} or []}; '
        'after.update(museum=after.get("museum") or [], sites=None, version=None); '
        'after.get("dragon") or after.pop("dragon", 0); after.get("row_coins", []).reverse()'
    )
    assert check(host(after=untidy)).status == 0


@pytest.mark.slow
@pytest.mark.parametrize(
    ("before", "after", "rule"),
    [
        ('action["type"] == "move" and action.update(spaces=1)', "", "K3"),
        ('state["rulings"] = None', "", "X1"),
        ("", 'after.pop("row_coins", 0)', "B7"),
        ("", 'action.get("source") == "bonus" and after.update(dragon="red bird")', "D6"),
        ("", 'full.get("removed") and reward.update(coins=-3)', "K1"),
        ("", 'said["research"] = "green plant"', "K5"),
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


@pytest.mark.slow
def test_tiles_and_a_ruling_narrow_the_check(check, tmp_path):
    (box := tmp_path / "box.txt").write_text("1 coin\n2 points\n" * 10)
    narrow = host(before='assert "every" in line and "objectives" not in line')
    assert check(narrow, "--tiles", box, "--ruling", "objective on every discovery").status == 0
    assert check(narrow, "--tiles", box).status == 2


@pytest.mark.slow
def test_a_seed_gives_its_own_games_each_time(check):
    first, again, other = (check(host(), "--seed", seed).out for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.slow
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


@pytest.mark.slow
@needs_posix
def test_a_host_that_hangs_is_ended_with_its_children(komodo, monkeypatch, lifeline):
    monkeypatch.setattr(process, "PATIENCE", 0.5)
    monkeypatch.setattr(process, "_GRACE", 0.1)
    path, pipe = lifeline
    run = komodo("check-host", "--", sys.executable, "-c", STUBBORN, path)
    assert (run.status, "the host hung" in run.err, "flush" in run.err) == (2, True, True)
    assert comes(pipe, b"started\n")
    assert comes(pipe, b"")


@pytest.mark.slow
@needs_posix
@pytest.mark.parametrize(("status", "patience"), [(3, 3600), (0, 2)])  # only 0 may be a launcher
def test_a_host_that_exits_is_not_called_hung_though_its_child_lives(
    komodo, monkeypatch, lifeline, status, patience
):
    monkeypatch.setattr(process, "PATIENCE", patience)
    monkeypatch.setattr(process, "_GRACE", 0.1)
    path, pipe = lifeline
    script = f'exec 3>"$0"; echo started >&3; read line; sleep 3600 & exit {status}'
    run = komodo("check-host", "--", "sh", "-c", script, path)
    assert (run.status, f"ended with status {status} without answering" in run.err) == (2, True)
    assert comes(pipe, b"started\n")
    assert comes(pipe, b"")


@pytest.mark.slow
@needs_posix
def test_a_launcher_may_exit_and_leave_its_child_to_answer(komodo, monkeypatch):
    monkeypatch.setattr(process, "_GRACE", 0.01)
    late = "import os, time; os.fork() and os._exit(0); time.sleep(0.2)" + host()
    assert komodo("check-host", "--games", 1, "--", sys.executable, "-c", late).status == 0


@pytest.mark.slow
@needs_posix
def test_a_child_in_a_group_of_its_own_ends_with_the_check(komodo, monkeypatch, lifeline):
    """`timeout` in a wrapper script makes such a group."""
    monkeypatch.setattr(process, "_GRACE", 0.1)
    path, pipe = lifeline
    program = f"import os; os.setpgid(0, 0){STUBBORN}".replace("True)", "True); print('no answer')")
    run = komodo(
        "check-host", "--", "sh", "-c", '"$@"; exit', "sh", sys.executable, "-uc", program, path
    )
    assert run.status == 2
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


@pytest.mark.slow
def test_a_terminal_sees_progress_which_is_then_wiped(check, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    shown = [text for text in check(host()).err.split("\r") if text]
    assert shown == ["Game 1 of 2", "Game 2 of 2", " " * 11]


@pytest.mark.slow
def test_it_needs_no_hypothesis():
    program = "import sys; sys.modules['hypothesis'] = None; import komodo.__main__"
    apply = (sys.executable, "-m", "komodo", "apply")
    assert python("-c", program, "check-host", "--games", 1, "--", *apply).returncode == 0


def test_the_guides_answer_is_all_that_its_request_needs():
    page = (ROOT / "docs" / "json.md").read_text("utf-8")
    request, reply = re.findall(r"^```json\n(.*?)^```", page, re.M | re.S)
    state, action = json.loads(request).values()
    game = GameLog(from_dict(state, State), [from_dict(action, Action)])
    assert [trial.wrong for trial in trials(Port(lambda _: reply.encode()), game)] == [None]
