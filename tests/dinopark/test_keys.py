"""The game at a terminal's keys. The tokens lie unshuffled: amber is 1, bone is 2, and so on."""

import importlib.util
import re
import sys
from contextlib import nullcontext, suppress
from random import Random

import attrs
import pytest

from komodo.dinopark import STAND_INS, Board, Variants, keyboard, set_up, tokens
from komodo.dinopark.dialogue import play


@pytest.fixture
def played(monkeypatch, capsys):
    """All that was written, cut at each wait for a key."""
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("LINES", "24")
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setattr("locale.getencoding", lambda: "UTF-8")
    monkeypatch.setattr("komodo.dinopark.console.is_terminal", lambda stream: True)
    monkeypatch.setattr("time.sleep", lambda seconds: None)
    monkeypatch.setattr(keyboard, "single_keys", nullcontext)
    monkeypatch.setattr(keyboard, "forget", lambda: None)

    def run(keys, face=1, dinosaurs=None, names=("Ola",), box=STAND_INS, **variants):
        box, variants = attrs.evolve(box, die=[face] * 6) if face else box, Variants(**variants)
        game = set_up(
            tokens(box=box, variants=variants), players=len(names), box=box, variants=variants
        )
        if dinosaurs:
            game = attrs.evolve(game, table=attrs.evolve(game.table, dinosaurs=dinosaurs))
        waiting, written = iter(keys), []

        def pressed():
            written.append(capsys.readouterr().out)
            return next(waiting, "")

        monkeypatch.setattr(keyboard, "_pressed", pressed)
        with suppress(EOFError):
            play(game, names, Random(1), "Stand-ins.")
        return [*written, capsys.readouterr().out]

    return run


def seen(written):
    """The last screenful, without its codes."""
    return re.sub(r"\x1b\[[0-9;?]*[a-zA-Z]", "", written.rpartition("\x1b[H")[2])


def cards(screen):
    lines = screen.splitlines()
    numbers = next(n for n, line in enumerate(lines) if re.search("1 +2 +3 +4 +5", line))
    return "".join(lines[numbers - 1].split())


def test_a_turn_takes_single_keys_and_the_token_turns_over_in_its_place_and_back(played):
    start, rolled, landed, turned, again, _ = map(seen, played("x13 ", face=2))
    assert ("press a key to roll" in start, "rolls" in start, "⚫" in start) == (True, False, False)
    assert (rolled.count("⚫"), "1  🔴🦕👉🦴" in rolled) == (2, True)
    assert ("🔍  🦴" in landed, cards(landed)) == (True, "❓" * 8)
    assert (cards(turned), "❌" in turned, turned.count("🔥")) == ("❓❓🥚❓❓❓❓❓", True, 1)
    assert (cards(again), "EGG" in again) == ("❓" * 8, False)


def test_a_match_is_shown(played):
    screen = seen(played(" 11")[3])
    assert ("✅" in screen, "❌" in screen, "🔥" in screen) == (True, False, False)


def test_a_tyrannosaur_is_shown_and_token_1_of_many_waits_for_enter(played):
    *_, turned, after, _ = map(seen, played(" 110 ", tyrannosaurs=2))
    assert ("Token 10 shows: TYRANNOSAUR" in turned, "🦖" in after) == (True, True)
    assert "Token 1 shows: AMBER" in seen(played(" 11\n", tyrannosaurs=2)[4])


def test_a_question_with_one_answer_is_not_asked(played):
    written = played(" ", dinosaurs=(("red", 4), ("brown", 5)))
    assert "Which dinosaur" not in "".join(written)
    assert "which token shows the footprint" in seen(written[1])


def test_a_rescue_and_the_win_are_shown(played):
    _, rescue, end = map(seen, played("  ", dinosaurs=(("red", 19),)))
    assert ("🎉  🔴🦕 🏠" in rescue, "🏆" in rescue) == (True, False)
    assert ("🏆" in end, end.endswith("together! Dinosaurs saved: 4 of 4.\n")) == (True, True)


def test_each_players_face_is_shown_from_the_roll_until_the_token_is_turned_back(played):
    written = played(" 11  21  31  41  11  21 ", names="ABCDEF")
    faces = [re.findall("[🐱🐶🐰🐷🐼🦊]", seen(each)) for each in written[:-1]]
    assert faces == [[face] for face in "🐱🐶🐰🐷🐼🦊" for _ in range(4)] + [["🐱"]]


def test_a_roll_that_nobody_can_use_keeps_its_players_face(played):
    stuck = {"red": 1, "brown": 6, "purple": 11, "green": 16}
    box = attrs.evolve(STAND_INS, die=[5, 5, 5, 5, 5, 1])
    _, passed, again, _ = map(seen, played("  ", None, tuple(stuck.items()), "AB", box))
    assert ("no dinosaur can move" in passed, "🐱" in passed, "🐶" in again) == (True, True, True)


def test_a_lone_player_needs_no_face(played):
    assert "🐱" not in "".join(played(" 11 "))


def test_the_stand_in_notice_is_on_the_first_screen_and_the_win_has_a_screen_to_itself(played):
    written = played(" 1   ", dinosaurs=(("red", 19), ("brown", 4)))
    assert ["Stand-ins." in seen(each) for each in written] == [True] + [False] * 5
    # Back on the usual screen, 23 new lines push the line with the seed off the top.
    assert written[-1].partition("\x1b[?1049l")[2].startswith("\n" * 23 + "\x1b[H")


def test_each_defeat_is_shown(played):
    assert "💥 🌠 💥" in seen(played(" 12 ", meteorite=11)[-1])
    assert "🚧" in seen(played("  ", face=5)[-1])


def test_enter_alone_gets_a_hint_and_stray_keys_do_no_harm(played):
    screens = [
        seen(each) for each in played(["\x1b[A", "\n", "rex\x7fd\r", "\n", "zq\x1b[3~", "1"])
    ]
    assert "press 1 for red, 2 for brown, 3 for purple, 4 for green" in screens[2]
    assert "type a token's number" in screens[4]
    assert "A match!" in screens[6]


@pytest.mark.parametrize("before", ["", " ", " 1", " 11"])
def test_help_and_quit_work_at_every_wait(played, before):
    *_, asked, helped, back, left = played([*before, "help\n", " ", "quit\n", "never read"])
    assert ("bring all four" in helped, seen(back)) == (True, seen(asked))
    assert left.endswith("\x1b[?1049l")


LONG_NAME = "Aleksandra Konstancja Zielonka"


@pytest.mark.parametrize("term", ["xterm", "linux"])
@pytest.mark.parametrize("advanced", [False, True])
def test_no_words_are_cut_off_at_80_by_24(played, monkeypatch, term, advanced):
    monkeypatch.setenv("TERM", term)
    side = 7 if advanced else 5

    def last_screen(keys, **spaces):
        written = played(keys, 1, tuple(spaces.items()), [LONG_NAME], advanced=advanced)
        lines = seen(written[len(keys)]).split("\n")
        assert (len(lines) <= 24, max(map(len, lines)) < 80) == (True, True)
        return " ".join(lines)

    assert last_screen(
        " ", red=2 * side - 1, brown=3 * side - 1, purple=4 * side - 1, green=side - 1
    ).endswith(
        "1 red: purple start, 2 brown: green start, 3 purple: red start, 4 green: brown start "
        f"{LONG_NAME} rolls 1. Which dinosaur moves? "
    )
    assert "purple dinosaur would stop on a space where the brown dinosaur stands." in last_screen(
        " 3", red=8, brown=2, purple=1
    )


def test_a_box_with_the_longest_names_still_offers_every_move(played):
    board = Board(name.rjust(30, "x") for name in STAND_INS.basic.spaces)
    written = played(" 1", names=[LONG_NAME], box=attrs.evolve(STAND_INS, basic=board))
    _, choice, question, _ = map(seen, written)
    assert re.findall(r"(\d)\sx+([a-z]+):", choice) == list(
        zip("1234", ["red", "brown", "purple", "green"], strict=True)
    )
    assert (question.endswith("xamber? "), choice.count("\n"), question.count("\n")) == (
        True,
        23,
        23,
    )


def test_without_codes_a_tyrannosaurs_news_is_whole(played, monkeypatch):
    monkeypatch.setenv("TERM", "dumb")
    assert played(" 110", tyrannosaurs=2)[4].endswith(
        "Press a key. \nToken 10 shows: TYRANNOSAUR. It blocks a space. The meteorite moves. "
    )


def test_no_color_leaves_the_pictures(played, monkeypatch):
    assert re.search(r"\x1b\[[0-9;]*m", "".join(played(" 12 ")))
    monkeypatch.setenv("NO_COLOR", "1")
    written = "".join(played(" 12 "))
    assert (re.search(r"\x1b\[[0-9;]*m", written), "🦕" in written) == (None, True)


@pytest.mark.parametrize(
    "limit",
    [
        lambda patch: patch.setenv("TERM", "linux"),
        lambda patch: patch.setenv("COLUMNS", "79"),
        lambda patch: patch.setenv("LINES", "23"),
        lambda patch: patch.setattr("locale.getencoding", lambda: "ISO-8859-2"),
    ],
)
def test_a_terminal_without_pictures_gets_the_plain_board(played, monkeypatch, limit):
    monkeypatch.setattr(sys, "platform", "linux")
    limit(monkeypatch)
    written = played(" 13 ")
    assert "".join(written).isascii()
    assert ("[2]  [EGG] [4]" in seen(written[3]), "EGG" in seen(written[4])) == (True, False)


@pytest.mark.parametrize("console", ["dumb", "classic Windows"])
def test_without_codes_none_is_printed_and_the_token_is_still_hidden(played, monkeypatch, console):
    monkeypatch.setenv("TERM", "dumb")
    if console != "dumb":
        monkeypatch.setattr(sys, "platform", "win32")
        for sign in ("TERM", "TERM_PROGRAM", "WT_SESSION", "ANSICON"):
            monkeypatch.delenv(sign, raising=False)
    written = played(" 13 ")
    assert ("\x1b" in "".join(written), "EGG" in written[3]) == (False, True)
    for line in "".join(written).split("\n"):
        shown = ""
        for stroke in line.split("\r"):
            shown = stroke + shown[len(stroke) :]
        assert "EGG" not in shown


class Msvcrt:
    """As in Microsoft's C runtime, a key's second half waits in the slot that `ungetwch` fills."""

    def __init__(self):
        self.queue, self.slot = [], ""

    def kbhit(self):
        return bool(self.queue)

    def getwch(self):
        key = self.slot or self.queue.pop(0)
        self.slot = key[1:]
        return key[0]

    def ungetwch(self, key):
        if self.slot:
            raise OSError
        self.slot = key


@pytest.fixture
def windows(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setitem(sys.modules, "msvcrt", Msvcrt())
    module = importlib.util.module_from_spec(keyboard.__spec__)
    keyboard.__spec__.loader.exec_module(module)
    return module


UP, F1 = "\xe0H", "\x00;"


def test_windows_keys(windows):
    windows.msvcrt.queue += ["a", UP, F1, "\r", "\x08", "\x03"]
    keys = windows.keys()
    assert [next(keys) for _ in range(5)] == ["a", keyboard.OTHER, keyboard.OTHER, "\n", "\b"]
    with pytest.raises(KeyboardInterrupt):
        next(keys)


def test_on_windows_a_grave_accent_is_not_half_an_arrow(windows):
    windows.msvcrt.queue += ["à", "H", "à"]
    keys = windows.keys()
    assert [next(keys) for _ in range(3)] == ["à", "H", "à"]


def test_on_windows_a_forgotten_arrow_leaves_no_half_behind(windows):
    windows.msvcrt.queue += ["x", UP]
    windows.forget()
    windows.msvcrt.queue += ["1"]
    assert next(windows.keys()) == "1"
