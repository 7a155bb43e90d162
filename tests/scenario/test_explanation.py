"""The ruling as data."""

import json

import pytest
from helpers import SITES, refused, state

from komodo import RULES, Deliver, GameLog, Move, ParseError, to_dict, to_json
from komodo.scenario import explain
from komodo.scenario.cases import casebook

ON_BIRD = "plate: 2 coins, 1 point; dragon: blue bird; "


def ruling(lines):
    return explain(lines.replace("; ", "\n"))


def last(lines):
    return ruling(lines)["actions"][-1]


@pytest.mark.parametrize(
    ("lines", "verdict", "rules"),
    [
        (
            ON_BIRD + "red plant: empty; deliver: red plant by special tile",
            "The delivery does not move the dragon.",
            "D6",
        ),
        ("deliver: red plant by bonus", "The delivery does not move the dragon.", "D6"),
        ("deliver: red plant", "The delivery moves the dragon to the red plant.", "D5"),
        (
            ON_BIRD + "ship: 1 space to blue bird",
            "The Ship discovers the dragon. The reward is 2 coins + 1 point.",
            "K1 X1",
        ),
        (
            ON_BIRD + "ship: 3 spaces past blue bird",
            "The Ship only passes the dragon, which pays nothing. "
            "That is allowed, and the plate stays as it is.",
            "K4",
        ),
        (
            ON_BIRD + "ship: 3 spaces past red bird",
            "The Ship does not stop on the dragon, so it discovers nothing.",
            "K4",
        ),
        (
            "ship: 1 space to red bird",
            "The Ship discovers the dragon only if the dragon is standing on the red bird.",
            "K1",
        ),
    ],
)
def test_the_verdict_is_short_and_names_its_deciding_rules(lines, verdict, rules):
    assert (last(lines)["verdict"], last(lines)["decided_by"]) == (verdict, rules.split())


def test_a_reward_that_is_not_known_takes_one_line_with_what_is_sure():
    assert last("red: 2 coins, empty, filled, ?; deliver: red plant")["unknown"] == (
        "The reward is not known (at least 2 coins + 1 evolution): it depends on 4 Museum spaces "
        "and whether the red row had its Coin."
    )


def test_each_missing_fact_can_be_pointed_at():
    delivery = "red: empty, empty, filled, ?; filled: green plant, blue plant, yellow plant"
    found = ruling(f"{delivery}; plate: 1 coin, ?; deliver: red plant; ship: 1 space to red plant")
    assert [
        [(each["fact"], each["space"], each["place"], each["row"]) for each in action["missing"]]
        for action in found["actions"]
    ] == [
        [
            ("tile", "red reptile", None, None),
            ("space", "red fossil", None, None),
            ("row coin", None, None, "red"),
        ],
        [("plate tile", None, 1, None), ("tile", "red plant", None, None)],
    ]


@pytest.mark.parametrize(
    ("lines", "text"),
    [
        (
            "deliver: red bird by bonus; expect dragon: red bird",
            "the dragon on the red bird; by D6 it is on the blue bird",
        ),
        ("ship: 0 spaces to blue bird; expect discovered: yes", "a discovery; by K3 there is none"),
        (
            "ship: 1 space to blue bird; expect reward: nothing",
            "nothing; by K1 the reward is 2 coins + 1 point",
        ),
        (
            "ship: 1 space to blue bird; expect removed: 1 point",
            "1 point to leave the plate; by K2 2 coins leaves",
        ),
        (
            "ship: 1 space to blue bird; expect plate: empty",
            "the plate to be empty; by K2 it is 1 point",
        ),
        ("deliver: blue bird; expect refused: no", "this to be allowed; by B3 it is refused"),
    ],
)
def test_a_failed_expectation_reads_as_a_ruling(lines, text):
    assert [each["text"] for each in last(ON_BIRD + lines)["failures"]] == [f"You expected {text}."]


def test_the_boards_and_marks_of_a_delivery():
    action = explain(casebook()["first-and-last"] + "")["actions"][0]
    green_before, green_after = action["before"]["museum"][0], action["after"]["museum"][0]
    assert (green_before["coin"], green_after["coin"]) == (True, False)
    assert green_before["spaces"][1]["reward"] == {"points": 3}
    assert green_after["spaces"][1]["holds"] == "specimen"
    assert [cell["holds"] for cell in action["after"]["plate"][0]] == ["unknown", "tile"]
    assert (action["before"]["dragon"], action["after"]["dragon"]) == (None, "green plant")
    assert action["marks"] == {
        "counted": [
            *("green reptile", "green bird", "green fossil"),
            *("blue plant", "red plant", "yellow plant"),
        ],
        "delivered": "green plant",
        "row_coin": "green",
        "full_row": "green",
        "dragon": "green plant",
        "to_plate": 1,
        "paying": [],
        "removed": None,
    }


def test_the_marks_of_a_discovery():
    marks = last(ON_BIRD + "ship: 1 space to blue bird")["marks"]
    assert (marks["paying"], marks["removed"], marks["counted"]) == ([0, 1], 0, [])


def test_x1_both_readings_are_given_where_they_differ_and_only_there():
    found, missed = ruling(ON_BIRD + "ship: 1 space to blue bird; ship: 1 space to elsewhere")[
        "actions"
    ]
    assert found["other_readings"] == {
        "every discovery": {"coins": 2, "points": 1, "objectives": 1}
    }
    assert [(each["line"], each["chosen"]) for each in found["readings"]] == [
        ("ruling: objective only from tiles", True),
        ("ruling: objective on every discovery", False),
    ]
    assert missed["readings"] == []
    assert (
        "1 objective"
        in last("dragon: red bird; ship: 1 space to red bird")["readings"][1]["verdict"]
    )


@pytest.mark.parametrize(
    ("lines", "rules"),
    [
        ("ship: 1 space to red bird; explorer: 1 space to red bird", ["B5"]),
        (
            "player: A; explorer: 1 space to red bird; player: B; explorer: to red bird",
            ["B6"],
        ),
        ("player: A; explorer: to red bird; player: B; explorer: stays on red bird", []),
        ("player: A; ship: 1 space to red bird; player: B; ship: 1 space to red bird", []),
        ("player: A; explorer: 1 space to red bird; explorer: stays on red bird", []),
        (
            "player: A; explorer: 1 space to red bird; explorer: 1 space to elsewhere; "
            "player: B; explorer: 1 space to red bird",
            [],
        ),
    ],
)
def test_b5_b6_moves_that_could_hardly_happen_get_a_caution_and_still_pass(lines, rules):
    found = ruling(ON_BIRD + lines)
    assert [each["rule"] for each in found["actions"][-1]["cautions"]] == rules
    assert found["passed"]


def test_totals_keep_their_reservations():
    text = casebook()["coin-not-stated"].replace("deliver:", "player: Ada\ndeliver:")
    found = explain(text + "player: Bo\nship: 1 space to red plant")
    assert found["totals"] == {
        "Ada": {"not_known": ["whether the red row had its Coin"]},
        "Bo": {"not_known": ["the plate"]},
    }
    assert [each["text"] for each in found["standings"]] == [
        "3 coins + 4 evolution, and 1 more coin if action 1 was the red row's first delivery",
        "at least 1 point",
    ]


@pytest.mark.parametrize("name", casebook())
def test_it_is_plain_data_and_what_the_command_prints(komodo, name):
    found = explain(casebook()[name])
    assert repr(found) == repr(json.loads(komodo("explain", name, "--format", "json").out))
    assert komodo("explain", name, "--brief").out == found["brief"] + "\n"
    for action in found["actions"]:
        assert set(action["decided_by"]) <= set(found["rules"]) <= set(RULES)


START = state({"blue bird": "3 coins"}, "1 point", "red plant", SITES)


def test_it_reads_a_json_state_and_a_game_log():
    assert explain(to_json(START).encode("utf-16"))["start"]["dragon"] == "red plant"
    (action,) = explain(to_json(GameLog(START, [Deliver("blue bird", "main board")])))["actions"]
    assert (action["reward"], "island 3" in action["steps"][-1]["text"]) == ({"evolution": 7}, True)
    with refused(ParseError, "unreadable", saying="'state' or 'game log'"):
        explain(to_json(Move("ship", None, 1)))


def test_it_reads_a_vector_and_holds_it_to_its_outcome():
    def vector(piece, outcome):
        move = to_dict(Move(piece, "red plant", 1))
        return explain(json.dumps({"state": to_dict(START), "action": move, "outcome": outcome}))

    assert vector("explorer", {"type": "error", "rule": "B5"})["passed"]
    assert vector("ship", {"reward": {"points": 1}})["passed"]
    assert not vector("ship", {"reward": {"points": 2}})["passed"]
