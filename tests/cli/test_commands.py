import tracemalloc
from importlib.metadata import version

import pytest
from helpers import tile

from komodo import SAMPLE_TILES, new_game
from komodo.scenario import read

FOUND = "plate: 2 coins\ndragon: red bird\nship: 1 space to red bird\n"
COMMANDS = ["explain", "check", "rules", "new", "apply", "vectors", "check-host", "web"]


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


def test_explain_gives_the_verdict_first_then_the_steps_and_then_the_doubts(komodo):
    run = komodo("explain", "rulebook-example")
    title, verdict, *rest = run.out.splitlines()
    assert (run.status, title) == (0, "The rulebook's example")
    assert verdict.endswith("The reward is 4 coins + 4 points + 1 objective.")
    above, _, below = run.out.partition("K5 (printed)")
    for doubt in ("Caution, by K6", "4 coins + 4 points + 2 objectives.", "our fifth tile"):
        assert (doubt in above, doubt in below) == (False, True)
    assert any(line.startswith("  R10 (inferred) ") for line in rest)
    assert "Museum" not in run.out


def test_explain_totals_by_player(komodo):
    assert "Total for Yellow: 3 coins + 7 points." in komodo("explain", "discovered-again").out


def test_a_partial_dispute_gets_its_verdict_and_the_lines_that_would_settle_the_rest(komodo):
    run = komodo("explain", "-e", "dragon: blue bird", "-e", "deliver: red plant with a bonus")
    assert run.out.splitlines()[:3] == [
        "The delivery does not move the dragon.",
        "The reward is not known: it depends on 6 Museum spaces and whether the red row had its "
        "Coin.",
        "We assume that the red plant was not in the Museum before.",
    ]
    assert (run.status, "\n    red fossil: filled\n" in run.out) == (2, True)


def test_brief_is_the_verdicts_and_their_rules(komodo):
    assert komodo("explain", "--brief", "standing-still").out == (
        "The Explorer has not moved, so it discovers nothing. (K3)\n"
    )
    assert "R12 inferred" in komodo("explain", "--brief", "repeat-delivery").out


def test_a_flag_may_stand_between_cases(komodo):
    run = komodo("explain", "own-space", "--format", "markdown", "declining")
    assert (run.status, run.out.count("\n# ") + run.out.startswith("# ")) == (0, 2)


def test_explain_without_an_action_shows_the_position(komodo):
    run = komodo("explain", "-e", "blue: 1 coin, filled, empty, ?", "-e", "plate: 2 points, ?")
    rows = [line.split() for line in run.out.splitlines()]
    assert ["blue", "1", "coin", "filled", "empty", "?", "?"] in rows
    assert ["Plate", "[2", "points]", "[?]"] in rows


def test_a_failure_is_a_log_line_in_check_and_a_ruling_in_explain(komodo):
    checked, explained = komodo("check", "wrong.txt"), komodo("explain", "wrong.txt")
    assert (checked.status, explained.status) == (1, 1)
    assert "line 4: reward: expected 3 coins; actual 2 coins" in checked.out
    assert "You expected 3 coins; by K1 the reward is 2 coins." in explained.out


def test_check_refuses_what_is_not_known(komodo):
    run = komodo(
        "check", "-", stdin=b"plate: 1 coin\nship: 1 space to red bird\nexpect plate: empty"
    )
    assert (run.status, run.err.endswith("Please state where the dragon is\n")) == (2, True)


@pytest.mark.parametrize(
    ("lines", "status"),
    [
        (["filled: red bird", "deliver: red bird", "expect refused: B3"], 0),
        (["filled: red bird", "deliver: red bird", "expect refused: R12"], 1),
        (["filled: red bird", "deliver: red bird"], 1),
        (["red bird: empty", "deliver: red bird", "expect refused: B3"], 1),
        (["red bird: empty", "deliver: red bird"], 2),
        (["deliver: red bird", "expect dragon: red bird"], 0),
        (["deliver: red bird", "expect refused: B3"], 2),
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
        ("new --players 5", "invalid choice"),
        ("web --port 70000", "65535"),
        ("check-host --ruling maybe -- true", "unknown ruling"),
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
    assert (run.status, "You expected" in run.out) == (2, True)


def test_check_with_no_path_runs_the_casebook(komodo):
    run = komodo("check")
    assert (run.status, "ok     sailed-past: " in run.out) == (0, True)


def test_a_50_mb_file_is_refused_without_being_read_whole(komodo):
    with open("huge.txt", "wb") as file:
        file.truncate(50_000_000)
    tracemalloc.start()
    run = komodo("explain", "huge.txt")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (run.status, "2 MiB" in run.err, peak < 5_000_000) == (2, True, True)


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_new_deals_for_the_players(komodo, players):
    out = komodo("new", "--seed", 7, "--players", players).out
    assert read(out).game_log().start == new_game(SAMPLE_TILES, seed=7, players=players)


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
