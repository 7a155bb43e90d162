"""Phrasings that have one meaning."""

from itertools import permutations

import pytest

from komodo import Move, ParseError
from komodo.scenario import explain, read, write

TABLE = "plate: 2 coins, 1 point\ndragon: blue bird\n"
VERBS = ["moves", "moved", "sails", "sailed", "walks", "walked", "goes", "went"]


@pytest.mark.parametrize(
    ("move", "stop", "spaces", "past"),
    [
        *((f"{verb} 2 spaces to the dragon", "blue bird", 2, "") for verb in VERBS),
        ("two spaces to the dragon", "blue bird", 2, ""),
        ("moves 2 to the dragon", "blue bird", 2, ""),
        ("lands on the dragon", "blue bird", 1, ""),
        ("2 spaces, stops on the dragon", "blue bird", 2, ""),
        ("moves one space and ends on the blue bird", "blue bird", 1, ""),
        ("2 spaces to the dragon on the blue bird", "blue bird", 2, ""),
        ("stayed on the dragon", "blue bird", 0, ""),
        ("already on the dragon", "blue bird", 0, ""),
        ("0 spaces, stays on the dragon", "blue bird", 0, ""),
        ("2 spaces to somewhere else", None, 2, ""),
        ("sails past the dragon", None, 1, "the dragon"),
        ("passes the dragon", None, 1, "the dragon"),
        ("past the dragon to red bird", "red bird", 1, "the dragon"),
        ("3 spaces to red bird, passing the dragon", "red bird", 3, "the dragon"),
        ("3 spaces past red plant and landed on the dragon", "blue bird", 3, "the red plant"),
    ],
)
def test_a_move_in_plain_words(move, stop, spaces, past):
    scenario = read(f"{TABLE}ship: {move}")
    (turn,) = scenario.turns
    assert (turn.action, turn.past) == (Move("ship", stop, spaces), past)
    assert explain(f"{TABLE}ship: {move}")["actions"][0]["notices"] == []
    assert read(write(scenario)) == scenario


@pytest.mark.parametrize("clauses", [*permutations(["2 spaces", "to red bird", "by a crew card"])])
def test_the_clauses_come_in_any_order(clauses):
    assert read(f"ship: {', '.join(clauses)}") == read("ship: 2 spaces to red bird by crew card")


@pytest.mark.parametrize(
    "move",
    [
        "2 spaces to red bird and stops on the dragon",
        "2 spaces and 3 spaces to red bird",
        "2 spaces and stays on the dragon",
        "moves 2 spaces",
        "never stops on the dragon",
        "2 spaces past the dragon to red bird, 1 space",
    ],
)
def test_a_move_that_says_too_much_or_too_little_is_refused(move):
    with pytest.raises(ParseError, match="write a move as"):
        read(f"{TABLE}ship: {move}")


def test_our_own_summary_of_a_move_can_be_typed_back():
    for move in ("2 spaces to the dragon by bonus", "3 spaces to red bird past the dragon"):
        (action,) = explain(f"{TABLE}ship: {move}")["actions"]
        typed_back = action["summary"].replace("The Ship", "ship:")
        assert read(TABLE + typed_back) == read(f"{TABLE}ship: {move}")


def test_the_dragon_on_a_specimen_says_where_the_dragon_is():
    assert read("ship: to the dragon on the blue bird") == read(
        "dragon: blue bird\nship: to blue bird"
    )


@pytest.mark.parametrize(
    "known",
    [
        "dragon: red bird",
        "dragon: plate",
        "blue bird: empty",
        "dragon: blue bird\ndeliver: red bird",
        "filled: red bird\nblue bird: empty\ndeliver: red bird\nexpect refused: B3",
    ],
)
def test_it_is_refused_if_the_dragon_is_elsewhere(known):
    with pytest.raises(ParseError) as caught:
        read(f"{known}\nship: 2 spaces to the dragon on the blue bird")
    assert caught.value.line == known.count("\n") + 2


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("red coin: taken", "red coin: gone"),
        ("row coins: all", "row coins: green, blue, red, yellow"),
        ("dragon: ?\nred coin: ?\nplayers: 2", "players: 2"),
        ("dragon: ?\ndragon: plate", "dragon: plate"),
        (
            "filled: none",
            "\n".join(
                f"{row}: empty, empty, empty, empty" for row in ("green", "blue", "red", "yellow")
            ),
        ),
    ],
)
def test_a_fact_in_plain_words(typed, meant):
    assert read(typed) == read(meant)


@pytest.mark.parametrize("kind", ["explore", "temporary knowledge"])
def test_an_unknown_bonus_shows_the_very_line_to_add(kind):
    with pytest.raises(ParseError, match=f"'other bonuses: {kind}'"):
        read(f"plate: 1 {kind}")
