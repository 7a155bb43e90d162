import os
import subprocess
import sys
import tracemalloc
from importlib.metadata import version

import pytest
from helpers import python, tile

from komodo import SAMPLE_TILES, new_game
from komodo.scenario import read

FOUND = "plate: 2 coins\ndragon: red bird\nship: 1 space to red bird\n"
COMMANDS = ["explain", "check", "rules", "new", "apply", "vectors"]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "nothing").mkdir()
    for name, text in {
        "good.txt": FOUND + "expect reward: 2 coins",
        "wrong.txt": FOUND + "expect reward: 3 coins",
        "unasked.txt": FOUND,
        "bad.txt": "dragon: plate\nplate: 2 cions",
        "empty.txt": "",
    }.items():
        (tmp_path / name).write_text(text)
    return tmp_path


def test_explain_gives_the_result_first_then_the_steps_and_the_other_reading(komodo):
    run = komodo("explain", "rulebook-example")
    title, result, other, *rest = run.out.splitlines()
    assert (run.status, title) == (0, "The rulebook's example")
    assert result.endswith("discovered. Reward: 4 coins + 4 points + 1 objective.")
    assert "X1" in other
    assert other.endswith("4 coins + 4 points + 2 objectives.")
    assert any(line.startswith("  R10 (inferred) ") for line in rest)


def test_explain_totals_by_player_and_says_that_b4_is_unchecked(komodo):
    out = komodo("explain", "deliver-then-discover").out
    assert "Total for Red: 3 coins + 3 points + 2 evolution." in out
    assert '"Row and column" is not checked' in out
    assert "Total for Yellow: 2 coins + 8 points." in komodo("explain", "discovered-again").out


def test_explain_shows_what_it_cannot_know_as_not_known(komodo):
    out = komodo("explain", "dragon-stays-put").out
    assert "Reward: not known" in out
    assert "coin" not in out.partition("What these rules rest on")[0]


def test_explain_without_an_action_shows_the_position(komodo):
    run = komodo("explain", "-e", "blue: 1 coin, filled, empty, ?", "-e", "plate: 2 points, ?")
    rows = [line.split() for line in run.out.splitlines()]
    assert ["blue", "1", "coin", "filled", "empty", "?"] in rows
    assert ["Plate", "[2", "points]", "[?]"] in rows


def test_a_failure_shows_expected_beside_actual(komodo):
    for command in ("explain", "check"):
        run = komodo(command, "wrong.txt")
        assert run.status == 1
        assert "line 4: reward: expected 3 coins; actual 2 coins" in run.out


@pytest.mark.parametrize(
    ("lines", "status"),
    [
        (["filled: red bird", "deliver: red bird", "expect refused: B3"], 0),
        (["filled: red bird", "deliver: red bird", "expect refused: R12"], 1),
        (["filled: red bird", "deliver: red bird"], 1),
        (["red bird: empty", "deliver: red bird", "expect refused: B3"], 1),
        (["red bird: empty", "deliver: red bird"], 2),
    ],
)
def test_exit_status(komodo, lines, status):
    assert komodo("explain", *(word for line in lines for word in ("-e", line))).status == status


@pytest.mark.parametrize(
    ("arguments", "saying"),
    [
        ("explain bad.txt", "bad.txt: line 2, 'plate: 2 cions': "),
        ("explain empty.txt", "empty"),
        ("explain gone.txt", "no such file"),
        ("explain rulebok-example", "mean 'rulebook-example'"),
        ("explain nothing", "folder"),
        ("explain", "give either"),
        ("explain good.txt -e x", "give either"),
        ("check nothing", "folder is empty"),
        ("check unasked.txt", "no expectation"),
        ("rules K9", "no rule K9"),
        ("rules xyzzy", "no rule matches"),
        ("new --seed -1", "whole number"),
        ("new --tiles gone.txt", "No such file"),
        ("new --tiles good.txt", "good.txt: line 1"),
        ("", "COMMAND"),
    ],
)
def test_a_refusal_names_its_cause(komodo, arguments, saying):
    run = komodo(*arguments.split())
    assert run.status == 2
    assert saying in run.err


def test_all_files_run_and_the_highest_status_wins(komodo):
    assert komodo("check", "wrong.txt", "good.txt").status == 1
    run = komodo("check", ".")
    assert (run.status, run.out.splitlines()[-1]) == (2, "1 passed, 1 failed, 3 refused")
    run = komodo("explain", "bad.txt", "wrong.txt")
    assert (run.status, "FAILED" in run.out) == (2, True)


def test_check_with_no_path_runs_the_casebook(komodo):
    run = komodo("check")
    assert (run.status, "ok     sailed-past: I sailed" in run.out) == (0, True)


def test_a_50_mb_file_is_refused_without_being_read_whole(komodo):
    with open("huge.txt", "wb") as file:
        file.truncate(50_000_000)
    tracemalloc.start()
    run = komodo("explain", "huge.txt")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (run.status, "2 MiB" in run.err, peak < 5_000_000) == (2, True, True)


@pytest.mark.parametrize(
    ("query", "rule"),
    [
        ("special tile", "D6"),
        ("passing", "K4"),
        ("k3", "K3"),
        ("sailed past", "K4"),
        ("empty plate", "R7"),
        ("discard pile", "K6"),
        ("zero spaces", "K3"),
        ("shifting", "K2"),
    ],
)
def test_rules_finds_the_right_rule_first_with_its_example(komodo, query, rule):
    out = komodo("rules", *query.split()).out
    assert out.startswith(f"{rule} (")
    assert "# komodo explain " in out


def test_new_deals_the_seed_and_owns_up_to_its_stand_ins(komodo):
    out = komodo("new", "--seed", 7).out
    assert read(out).game_log().start == new_game(SAMPLE_TILES, seed=7)
    assert "stand-ins" in out
    assert "(S4)" in out


def test_new_with_the_users_own_tiles(komodo):
    faces = [f"{number} coins + 1 wax seal" for number in range(1, 21)]
    listed = "\r\n".join(["# my box", "other bonuses: wax seal", *faces]).encode("utf-16")
    out = komodo("new", "--seed", 0, "--tiles", "-", stdin=listed).out
    assert read(out).game_log().start == new_game(map(tile, faces), seed=0)
    assert "stand-in" not in out
    assert "20 tiles, not 1" in komodo("new", "--tiles", "-", stdin=b"1 coin").err


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_help_shows_an_example(komodo, command):
    assert f"komodo {command}" in komodo(*command.split(), "--help").out.partition("example")[2]


def test_version(komodo):
    assert komodo("--version").out == f"komodo {version('darwins-journey-komodo')}\n"


@pytest.mark.parametrize(
    ("environment", "shown"),
    [
        ({"PYTHONIOENCODING": "cp1252"}, rb"\u017b" + b"\xf3"),
        ({"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}, rb"\u017b\xf3"),
    ],
)
def test_a_title_prints_on_a_narrow_console(environment, shown):
    run = python("-m", "komodo", "explain", "-e", "title: Żółw", **environment)
    assert (run.returncode, run.stderr, run.stdout[: len(shown)]) == (0, b"", shown)


@pytest.mark.parametrize(
    ("arguments", "status"), [("vectors --games 1000000", 0), ("--help", 0), ("check wrong.txt", 1)]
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
    assert "\x1b" not in komodo("explain", "good.txt").out
    screen, terminal = pytest.importorskip("pty").openpty()
    command = [sys.executable, "-m", "komodo", "explain", "good.txt"]
    environment = os.environ | {"NO_COLOR": no_color, "TERM": "xterm"}
    subprocess.run(command, stdout=terminal, env=environment, check=True)
    assert (b"\x1b[" in os.read(screen, 4096)) == colored
    os.close(screen)
    os.close(terminal)
