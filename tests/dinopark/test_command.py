import json
import sys

import pytest

from komodo.dinopark.cli import main

# Whatever the question, one of these is a valid answer.
PATIENT = b"red\nbrown\npurple\ngreen\n1\n2\n3\n" * 300


@pytest.fixture
def dinopark(call):
    return lambda arguments, stdin=b"": call(main, *arguments.split(), stdin=stdin)


def test_a_game_is_played_to_its_end_and_replays_from_its_seed(dinopark):
    run = dinopark("play Ola Żaneta --seed 3", PATIENT)
    assert (run.status, run) == (0, dinopark("play Ola Żaneta --seed 3", PATIENT))
    assert run.out.index("Ola rolls") < run.out.index("Żaneta rolls")
    assert "The meteorite has landed" in run.out.splitlines()[-1]
    assert "Stand-ins" in run.out
    assert "\x1b" not in run.out


def test_a_mistyped_answer_asks_again_and_end_of_input_leaves_cleanly(dinopark):
    run = dinopark("play --seed 1", b"pink\n\n\xff\n R \nnine\n0\n99\n1\n")
    assert (run.status, run.out.count("Try again"), run.out.count("Token 1 shows")) == (0, 6, 1)
    assert run.out.endswith("unfinished.\n")


def test_on_a_terminal_the_token_is_wiped_and_ctrl_c_puts_the_screen_back(dinopark, monkeypatch):
    answers = ["", "1", "red"]

    def keyboard():
        if not answers:
            raise KeyboardInterrupt
        return answers.pop()

    monkeypatch.setattr("builtins.input", keyboard)
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    run = dinopark("play --seed 1")
    screens = run.out.split("\x1b[2J")
    assert ["shows:" in screen for screen in screens] == [False, False, False, True, False, False]
    assert (run.status, screens[-1]) == (130, "\x1b[H\x1b[?1049l")


@pytest.mark.parametrize("side", ["", "--advanced"])
def test_the_board_fits_a_terminal_of_80_by_24(dinopark, side):
    screen = dinopark(f"play --seed 1 --tyrannosaurs 8 {side}").out.splitlines()[1:-1]
    assert (len(screen) <= 24, max(map(len, screen)) < 80) == (True, True)
    assert "\n".join(screen[:-2]).count("amber") == (3 if side else 2)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("flags", "low", "high"),
    [
        ("--memory none", 0, 0.01),
        ("--memory 3", 0.4, 0.6),
        ("--memory perfect", 1, 1),
        ("--tyrannosaurs 4", 0.4, 0.65),
        ("--tyrannosaurs 8", 0.12, 0.25),
    ],
)
def test_win_rates_agree_with_an_independent_simulation(dinopark, flags, low, high):
    figures = json.loads(dinopark(f"simulate --games 200 --seed 1 --format json {flags}").out)
    assert figures["won"] + figures["lost_blocked"] + figures["lost_to_meteorite"] == 200
    assert figures["win_rate_low"] <= high
    assert figures["win_rate_high"] >= low


def test_the_margin_is_wilsons_even_when_every_game_is_won(dinopark):
    run = dinopark("simulate --games 10 --seed 1 --reverse --advanced")
    assert "Won 10 of 10 games: 100.0% +/- 27.8% (95% interval: 72.2% to 100.0%)" in run.out
    assert ("saved: 4.00 of 4" in run.out, run.err) == (True, "")


def test_a_long_run_shows_progress_on_a_terminal(dinopark, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert "100 of 101 games" in dinopark("simulate --games 101 --meteorite 11").err


def test_a_box_file_is_used(dinopark, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "box.toml").write_text("die = [5, 5, 5, 5, 5, 5]\r\n", encoding="utf-16")
    figures = json.loads(dinopark("simulate --games 3 --box box.toml --format json").out)
    assert (figures["lost_blocked"], figures["stand_ins"]) == (3, ["the track", "the board"])


@pytest.mark.parametrize(
    ("arguments", "saying"),
    [
        ("play a b c d e f g", "players"),
        ("play \x1b[2J", "printable"),
        ("play --box gone.toml", "No such file"),
        ("simulate --games 0", "games"),
        ("simulate --memory some", "none, perfect"),
        ("simulate --tyrannosaurs 9", "0 to 8"),
        ("simulate --meteorite 12", "1 to 11"),
    ],
)
def test_a_refusal_names_its_cause(dinopark, arguments, saying):
    run = dinopark(arguments)
    assert (run.status, saying in run.err) == (2, True)
