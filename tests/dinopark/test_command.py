import json
import re
import sys
from math import sqrt

import pytest
from helpers import ROOT

from komodo.dinopark import Box
from komodo.dinopark.cli import main

# Whatever the question, one of these is a valid answer.
PATIENT = b"red\nbrown\npurple\ngreen\n1\n2\n3\n" * 300
RECORDED = json.loads((ROOT / "tests/dinopark/piped_games.json").read_text("utf-8"))


@pytest.fixture
def dinopark(call):
    return lambda arguments, stdin=b"": call(main, *arguments.split(), stdin=stdin)


@pytest.fixture
def box(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path / "box.toml"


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


@pytest.mark.parametrize("game", RECORDED, ids=lambda game: game["arguments"].split()[2])
def test_piped_lines_play_the_game_that_they_played_in_the_first_release(dinopark, game):
    """The stories are what commit 06ac281 printed. Never renew them from later code."""
    run = dinopark(game["arguments"], game["lines"].replace(",", "\n").encode() + b"\n")
    events = re.findall(r"(\w+) rolls (\d)|Token (\d+) shows: (\w+)", run.out)
    assert " ".join(map("".join, events)) == game["story"]
    assert run.out.splitlines()[-1] == game["ending"]
    assert run.out.count("Hooray!") == int(game["ending"].split()[-3])


def test_help_quit_and_enter_alone_work_in_a_pipe(dinopark):
    run = dinopark("play --seed 1", b"\nhelp\nred\n\n1\nhelp\nQuit\nred\n1\n")
    assert "Try again: type red or brown or purple or green." in run.out
    assert "Try again: type a token's number." in run.out
    assert (run.out.count("bring all four"), run.out.count("shows:")) == (2, 1)
    assert (run.status, run.out.endswith("unfinished.\n")) == (0, True)


@pytest.mark.parametrize("words", ["Ola --seed 1 Jurek", "--seed 1 Ola --meteorite 1 Jurek"])
def test_names_may_stand_on_both_sides_of_a_flag(dinopark, words):
    run = dinopark(f"play {words}", PATIENT)
    assert (run, "Jurek rolls" in run.out) == (dinopark("play Ola Jurek --seed 1", PATIENT), True)


@pytest.mark.parametrize("side", ["", "--advanced"])
def test_the_board_fits_a_terminal_of_80_by_24(dinopark, side):
    screen = dinopark(f"play --seed 1 --tyrannosaurs 8 {side}").out.splitlines()[1:-1]
    assert (len(screen) <= 24, max(map(len, screen)) < 80) == (True, True)
    assert "\n".join(screen[:-2]).count("amber") == (3 if side else 2)


def all_miss(turns, tyrannosaurs):
    """The chance that blind guesses all miss. A tyrannosaur, once found, leaves the tokens."""
    if not turns:
        return 1
    found = tyrannosaurs and tyrannosaurs * all_miss(turns - 1, tyrannosaurs - 1)
    return (found + 7 * all_miss(turns - 1, tyrannosaurs)) / (8 + tyrannosaurs)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("flags", "chance"),
    [
        # On a track of 5, only four misses lose.
        ("--memory none", 1 - (7 / 8) ** 4),
        ("--memory none --tyrannosaurs 8", 1 - all_miss(4, 8)),
        # From space 3, a second miss loses. The first token is the object sought, and the other
        # takes two tries at most; or it is the other, and one try is left; or it is neither.
        ("--memory perfect --meteorite 3", 1 / 8 * 2 / 7 + 1 / 8 * 1 / 7 + 6 / 8 * 1 / 7 * 1 / 6),
    ],
)
def test_win_rates_agree_with_figures_worked_out(dinopark, box, flags, chance):
    """With a die of 19s each dinosaur stops just once: two on a fern, and two on a volcano."""
    box.write_text("die = [19, 19, 19, 19, 19, 19]\ntrack = 5")
    run = dinopark(f"simulate --games 2000 --seed 1 --box box.toml --format json {flags}")
    figures = json.loads(run.out)
    assert figures["won"] + figures["lost_to_meteorite"] == 2000
    assert figures["win_rate"] == pytest.approx(chance, abs=3 * sqrt(chance * (1 - chance) / 2000))


def test_the_margin_is_wilsons_even_when_every_game_is_won(dinopark):
    run = dinopark("simulate --games 10 --seed 1 --reverse --advanced")
    assert "Won 10 of 10 games: 100.0% +/- 27.8% (95% interval: 72.2% to 100.0%)" in run.out
    assert ("saved: 4.00 of 4" in run.out, run.err) == (True, "")


def test_a_long_run_shows_progress_on_a_terminal(dinopark, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    progress = dinopark("simulate --games 101 --meteorite 11").err
    assert ("100 of 101 games" in progress, "\x1b" in progress) == (True, False)


def test_a_box_file_is_used(dinopark, box):
    box.write_text("die = [5, 5, 5, 5, 5, 5]\r\n", encoding="utf-16")
    figures = json.loads(dinopark("simulate --games 3 --box box.toml --format json").out)
    assert (figures["lost_blocked"], figures["stand_ins"]) == (3, ["the track", "the board"])


@pytest.mark.parametrize(
    "text",
    [
        *(f"# one{mark}and two\ntrack = 7" for mark in "\u2028\u2029\x85"),
        *(f"# a comment{end}track = 7{end}" for end in "\r\f\u2028"),
        "# one\u2028and two\rtrack = 7\r\n",
        f"# {'a.' * 49_000}\ntrack = 7",
    ],
)
def test_a_box_files_comments_and_line_ends(dinopark, box, text):
    box.write_bytes(text.encode())
    assert "Meteorite 1 of 7" in dinopark("play --box box.toml").out


@pytest.mark.parametrize(
    ("text", "saying"), [("a." * 49_000 + "a=1", "too large"), ("#" * 100_001, "at most")]
)
def test_a_huge_box_file_is_refused(dinopark, box, text, saying):
    box.write_text(text)
    run = dinopark("play --box box.toml")
    assert (run.status, saying in run.err) == (2, True)


def test_a_stored_box_file_opens_whole(call):
    path = ROOT / "tests/format_1/box.toml"
    box = Box.from_toml(path.read_text("utf-8"))
    assert (box.die, box.track) == ((1, 1, 2, 2, 3, 4), 10)
    assert box.basic.colors == box.advanced.colors == ("red", "żółty", "purple", "blue")
    assert (box.basic.spaces[1:3], box.advanced.spaces[-1]) == (
        ("złoty bursztyn", "no. #1"),
        "rock",
    )
    run = call(main, "play", "--box", path)
    assert (run.status, "Stand-ins" in run.out, "żółty" in run.out) == (0, False, True)


@pytest.mark.parametrize(
    ("arguments", "saying"),
    [
        ("play a b c d e f g", "players"),
        ("play Ola --seed 1 Jurek --fast", "unrecognized arguments: --fast"),
        ("simulate Ola", "unrecognized arguments: Ola"),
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
