"""B6: a spot holds one Explorer."""

import pytest
from helpers import state

from komodo import GameLog, Move
from komodo.scenario import explain, read, write

ROSA = "plate: 2 coins; dragon: red bird; player: Rosa; "
STAYS, STOPS = "explorer: stays on the dragon; ", "explorer: to the dragon; "


def ruling(lines):
    return explain(lines.replace("; ", "\n"))


@pytest.mark.parametrize("mover", ["player: Tom; ", "unnamed player; ", ""])
@pytest.mark.parametrize(
    "start",
    [
        ROSA + STAYS,
        ROSA + "explorer: 0 spaces to red bird; ",
        ROSA + STAYS + "explorer: stays on blue bird; ",
        ROSA + STAYS + "player: Tom; explorer: to elsewhere; ",
        "plate: 2 coins; " + STAYS,
    ],
)
def test_a_stop_where_an_explorer_stands_is_refused_whoever_makes_it(start, mover):
    found = ruling(start + mover + STOPS)
    move = found["actions"][-1]
    assert (move["refused"], move["reward"], move["plate"]) == ("B6", {}, [{"coins": 2}])
    assert "first or last spot, which holds any number, leave the standing" in move["verdict"]
    assert not any(found["totals"].values())
    assert ruling(f"{start}{mover}{STOPS}expect refused: B6")["passed"]
    scenario = read((start + mover + STOPS).replace("; ", "\n"))
    assert read(write(scenario)) == scenario


@pytest.mark.parametrize(
    "lines",
    [
        f"{ROSA}{STOPS}",
        f"{ROSA}{STOPS}player: Tom; ",
        f"{ROSA}{STOPS}unnamed player; ",
        f"{ROSA}{STAYS}explorer: to elsewhere; player: Tom; ",
        f"{ROSA}{STAYS}unnamed player; explorer: to elsewhere; player: Tom; ",
    ],
)
def test_an_explorer_that_may_have_left_is_a_caution(lines):
    move = ruling(lines + STOPS)["actions"][-1]
    assert (move["discovered"], [each["rule"] for each in move["cautions"]]) == (True, ["B6"])


@pytest.mark.parametrize(
    "lines",
    [
        f"{ROSA}ship: stays on the dragon; player: Tom; ship: to the dragon",
        f"player: Rosa; {STAYS}player: Tom; deliver: blue bird; {STOPS}",
    ],
)
def test_a_ship_blocks_nobody_and_the_dragon_leaves_an_explorer_behind(lines):
    move = ruling(lines)["actions"][-1]
    assert (move["discovered"], move["cautions"]) == (True, [])


def test_a_game_log_knows_no_standing_pieces_and_is_read_back_whole():
    moves = [Move("explorer", "red bird", 0), Move("explorer", "red bird", 1)]
    log = GameLog(state(plate="1 coin", dragon="red bird"), moves)
    assert read(write(log)).game_log() == log
