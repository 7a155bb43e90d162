"""B9: one visit to the Museum, and two deliveries."""

import pytest

from komodo import ParseError
from komodo.scenario import explain, read, write

# The red reptile pays N coins and 5 evolution. The red plant then completes the row: 7 evolution.
TABLE = (
    "red: 1 point, {} coins, filled, filled; red coin: gone; "
    "filled: green reptile, blue reptile, yellow reptile, green plant, blue plant, yellow plant; "
)
FIRST, SECOND = "deliver: red reptile; ", "deliver: red plant in the same visit; "
THIRD = "deliver: green bird in the same visit; "


def ruling(lines):
    return explain(lines.replace("; ", "\n"))


@pytest.mark.parametrize(
    ("coins", "net"), [(8, "5 coins"), (4, "1 coin"), (3, "0 coins"), (2, "-1 coin")]
)
def test_the_total_in_words_is_net_and_the_amounts_are_what_is_gained(coins, net):
    found = ruling(f"{TABLE.format(coins)}player: Ada; {FIRST}{SECOND}")
    first, second = found["actions"]
    assert (first["cost"], first["same_visit"]) == ({}, False)
    assert (second["cost"], second["same_visit"]) == ({"coins": 3}, True)
    assert (second["reward"], second["cautions"]) == ({"evolution": 7}, [])
    assert "costs 3 Coins" in second["verdict"]
    assert {"B9", "R4"} <= set(second["decided_by"]) <= set(found["rules"])
    assert found["totals"] == {"Ada": {"coins": coins, "evolution": 12}}
    assert found["standings"][0]["text"] == (
        f"{net} + 12 evolution ({coins} coins gained, less 3 for a second delivery)"
    )


def test_a_player_with_no_name_is_spared_the_subtraction_too(komodo):
    lines = (TABLE.format(8) + FIRST + SECOND).replace("; ", "\n")
    assert "unnamed player: 5 coins + 12" in komodo("explain", "-", stdin=lines.encode()).out
    assert explain(lines)["totals"] == {}
    assert explain(lines.replace(" in the same visit", ""))["standings"] == []


@pytest.mark.parametrize(
    ("lines", "refusals"),
    [
        (SECOND, ["B9"]),
        (FIRST + SECOND + THIRD, [None, None, "B9"]),
        (f"deliver: red reptile by bonus; {SECOND}", [None, "B9"]),
        (f"filled: red reptile; {FIRST}{SECOND}", ["B3", "B9"]),
        (f"filled: red plant; {FIRST}{SECOND}{THIRD}", [None, "B3", None]),
        (f"player: A; {FIRST}player: B; {SECOND}", [None, "B9"]),
        (
            f"player: A; {FIRST}player: B; ship: to elsewhere; player: A; {SECOND}",
            [None, None, "B9"],
        ),
        (f"player: A; {FIRST}ship: to the dragon by bonus; {SECOND}", [None] * 3),
        (f"{FIRST}{SECOND}deliver: blue bird; {THIRD}", [None] * 4),
    ],
)
def test_a_visit_has_one_first_delivery_and_at_most_one_second(lines, refusals):
    actions = ruling(lines)["actions"]
    assert [action["refused"] for action in actions] == refusals
    for action in actions:
        assert bool(action["cost"]) == (action["same_visit"] and not action["refused"])
        assert not action["refused"] or action["after"] == action["before"]
    scenario = read(lines.replace("; ", "\n"))
    assert read(write(scenario)) == scenario


def test_a_refused_third_leaves_the_dragon_and_is_left_out_of_the_total():
    found = ruling(f"player: A; {FIRST}{SECOND}{THIRD}expect refused: B9; ship: to the dragon")
    assert found["actions"][-1]["action"]["stop"] == "red plant"
    assert found["standings"][0]["left_out"] == [2]


@pytest.mark.parametrize(
    ("endings", "cautioned"),
    [
        (["", ""], [1]),
        (["", "", ""], [1]),
        (["", "", "", ""], [1, 3]),
        (["", "in the same visit", ""], []),
        (["", "", "in the same visit"], []),
    ],
)
def test_the_caution_names_the_words_and_pairs_deliveries_off(endings, cautioned):
    kinds = ("reptile", "plant", "bird", "fossil")
    lines = (f"deliver: red {kind} {ending}" for kind, ending in zip(kinds, endings, strict=False))
    found = ruling(f"player: A; {'; '.join(lines)}")
    assert found["standings"][0]["cautioned"] == cautioned
    for index in cautioned:
        assert "'in the same visit'" in found["actions"][index]["cautions"][0]["hint"]


@pytest.mark.parametrize("how", ["again", "by bonus"])
def test_only_the_main_boards_action_is_a_visit(how):
    with pytest.raises(ParseError, match="main board"):
        read(f"deliver: red bird {how} in the same visit")
