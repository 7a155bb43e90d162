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


@pytest.mark.parametrize(("coins", "net"), [(8, "5 coins"), (4, "1 coin"), (3, "0 coins")])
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


def test_a_second_delivery_says_what_the_first_left_to_pay():
    found = ruling(f"{TABLE.format(1)}player: Ada; {FIRST}{SECOND}")
    total = found["standings"][0]["text"]
    assert total.startswith("-2 coins + 12 evolution (1 coin gained, less 3")
    for text in (total, found["actions"][1]["verdict"]):
        assert "the player needs 2 Coins of their own" in text


def test_a_total_that_is_not_known_yet_still_has_its_cost():
    found = ruling(f"player: Ada; {FIRST}{SECOND}")
    assert found["standings"][0]["text"] == (
        "not known yet (at least 1 evolution gained), and it costs 3 Coins for a second delivery"
    )


@pytest.mark.parametrize("which", ["a separate", "another", "a later", "a different"])
def test_a_delivery_in_another_visit_is_an_ordinary_one(which):
    lines = f"{TABLE.format(1)}player: Ada; {FIRST}deliver: red plant in {which} visit"
    second = ruling(lines)["actions"][1]
    assert (second["cost"], second["cautions"], second["dragon"]) == ({}, [], "red plant")
    scenario = read(lines.replace("; ", "\n"))
    assert read(write(scenario)) == scenario


def test_a_delivery_that_b9_refuses_fills_nothing():
    lines = f"player: A; {FIRST}{SECOND}{THIRD}expect refused: B9; player: B; deliver: green bird"
    last = ruling(lines)["actions"][-1]
    assert (last["refused"], last["assumed"][0]["line"]) == (None, "green bird: empty")


@pytest.mark.parametrize(
    ("between", "goes_on"),
    [
        ("ship: to elsewhere", True),
        ("player: B; explorer: stays on blue bird; player: A", True),
        ("player: B; ship: to elsewhere; player: A", False),
    ],
)
def test_the_caution_and_the_refusal_agree_on_what_ends_a_visit(between, goes_on):
    lines = f"player: A; {FIRST}{between}; deliver: red plant"
    assert bool(ruling(lines)["actions"][-1]["cautions"]) == goes_on
    assert (ruling(f"{lines} in the same visit")["actions"][-1]["refused"] is None) == goes_on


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
        assert "same visit' or 'in a separate" in found["actions"][index]["cautions"][0]["hint"]


@pytest.mark.parametrize("how", ["again", "by bonus"])
def test_only_the_main_boards_action_is_a_visit(how):
    with pytest.raises(ParseError, match="main board"):
        read(f"deliver: red bird {how} in the same visit")
