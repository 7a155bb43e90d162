"""A damaged scenario plays the same, is refused or is quoted, unless it is another valid one."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from komodo import ParseError
from komodo.scenario import explain, read

pytestmark = pytest.mark.slow

LINES = [
    "other bonuses: wax seal",
    "blue: 12 coins, filled, 4 points, 1 coin + 2 wax seal",
    "filled: green bird, red bird",
    "row coins: blue, red",
    "plate: 25 points, 1 coin",
    "dragon: red bird",
    "player: Ada",
    "deliver: blue bird by special tile",
    "expect reward: 14 coins, 2 wax seal",
    "player: Ada",
    "ship: 10 spaces to red plant past red bird",
    "expect discovered: no",
    "explorer: 3 spaces past the reef",
]
CLEAN = read("\n".join(LINES))
NUMBER = st.integers(0, len(LINES) - 1)
MANY = settings(max_examples=settings().max_examples * 10)


def play(scenario):
    turns = [(turn.player, turn.action, turn.expectations) for turn in scenario.turns]
    return scenario.position, turns


def same_or_refused(number, line):
    try:
        return play(read("\n".join([*LINES[:number], line, *LINES[number + 1 :]]))) == play(CLEAN)
    except ParseError:
        return True


@MANY
@given(NUMBER, st.sampled_from(["*", "**", "_", "__", "`", '"', "'", "~~"]), st.data())
def test_markup_round_any_run_of_words(number, mark, data):
    line = LINES[number]
    words = list(re.finditer(r"\w+:?", line))
    first, last = sorted(data.draw(st.tuples(*[st.integers(0, len(words) - 1)] * 2)))
    start, end = words[first].start(), words[last].end()
    assert same_or_refused(number, f"{line[:start]}{mark}{line[start:end]}{mark}{line[end:]}")


@pytest.mark.parametrize("stray", "*_`'\"~-+.,;:?!()[]/\\&=%xe \u00d7\u2019\u200b\u0301")
def test_any_stray_character_anywhere(stray):
    # A digit or a # makes another valid statement, as does anything in a name.
    for number, line in enumerate(LINES):
        for at in range(len(line) + 1) if not line.startswith("player") else ():
            assert same_or_refused(number, line[:at] + stray + line[at:]), (line, at)


@MANY
@given(
    NUMBER,
    st.sampled_from([" ", ", ", "; ", ". ", " and ", " then ", " - ", " / "]),
    st.sampled_from([*LINES, "ending on blue bird", "stopping at the dragon", "to red bird"]),
)
def test_a_clause_after_any_line(number, joint, clause):
    line = LINES[number] + joint + clause
    try:
        ruling = explain("\n".join([*LINES[:number], line, *LINES[number + 1 :]]))
    except ParseError:
        return
    is_a_longer_name = line.startswith("player") and clause == "to red bird"
    is_a_further_kind = line.startswith("other") and ":" not in clause
    notices = [each for part in (ruling, *ruling["actions"]) for each in part["notices"]]
    is_quoted = any(clause.lower() in each["words"].lower() for each in notices)
    assert is_a_longer_name or is_a_further_kind or is_quoted
