"""`now` and `removed:` lines: facts that are stated at the moment when they were seen."""

import json

import pytest
from helpers import schema_validator

from komodo import ParseError
from komodo.protocol import answer
from komodo.scenario import explain, read, write

EXAMPLE = (
    "player: Ann; deliver: red bird; player: Bo; ship: to the dragon; removed: 2 coins; "
    "now plate: 1 point, 3 coins, 2 points, 1 coin; now dragon: red bird; now red coin: gone; "
    "player: Ann; ship: to the dragon"
)
SETUP = "players: 4; filled: none; dragon: plate; plate: ?, ?, ?, ?; "
FIND = "ship: to the dragon; "
REFUSED = "filled: blue bird; deliver: blue bird; expect refused: B3; "


def ruling(lines):
    return explain(lines.replace("; ", "\n"))


def answers(lines, question="reward"):
    told = (action.get(question) for action in ruling(lines)["actions"])
    return ["?" if isinstance(each, dict) and "not_known" in each else each for each in told]


def test_what_follows_is_used_backwards_and_forwards():
    found = ruling(EXAMPLE)
    assert answers(EXAMPLE)[1:] == [{"coins": 6, "points": 3}, {"coins": 4, "points": 3}]
    red = found["start"]["museum"][2]
    assert (red["spaces"][2]["reward"], red["coin"]) == ({"coins": 1}, None)
    schema_validator().validate(found)


def test_a_now_line_above_every_action_gets_a_notice_unless_it_follows_the_setup():
    (notice,) = ruling(f"dragon: red bird; now plate: 2 points; {FIND}")["notices"]
    assert "put it below the actions" in notice["hint"]
    for lines in (EXAMPLE, f"{SETUP}now red bird: 1 coin; deliver: red bird", "now plate: 1 coin"):
        assert ruling(lines)["notices"] == []


def test_a_line_that_cannot_be_checked_gets_a_notice_until_the_space_is_stated():
    lines = "plate: 1 coin; deliver: red bird; expect refused: no; now plate: 1 coin, 9 coins"
    (notice,) = ruling(lines)["notices"]
    assert "did not use line 4, 'now plate: 1 coin, 9 coins'" in notice["text"]
    assert ruling(f"red bird: empty; {lines}")["notices"] == []


def test_a_space_that_was_seen_filled_is_not_blamed_on_the_dragon():
    (action,) = ruling("now filled: green bird; deliver: green bird")["actions"]
    assert (action["refused"], "dragon" in action["verdict"]) == ("B3", False)


def test_the_rest_stays_unknown_and_is_named_by_its_action():
    lines = EXAMPLE.replace("removed: 2 coins; ", "")
    assert answers(lines)[1:] == ["?", {"coins": 4, "points": 3}]
    (fact,) = ruling(lines)["actions"][1]["missing"]
    assert fact["text"] == "the tile that action 2 removed"
    assert answers(f"{fact['line']}; {lines}")[1] == {"coins": 6, "points": 3}


@pytest.mark.parametrize(
    ("lines", "question", "expected"),
    [
        ("ship: to red bird; now dragon: red bird", "discovered", [True]),
        ("ship: to red bird; removed: 1 coin", "discovered", [True]),
        ("plate: ?, ?; ship: to red bird; now plate: ?, ?", "discovered", [False]),
        ("plate: ?, ?; ship: to red bird; deliver: red plant; now plate: ?, ?", "dragon",
         ["red bird", "red plant"]),
        ("deliver: red bird by bonus; now dragon: blue bird", "dragon", ["blue bird"]),
        (f"{FIND}removed: nothing", "reward", [{}]),
        (f"{FIND}removed: 1 coin; now plate: empty", "reward", [{"coins": 1}]),
        (f"{FIND}now plate: empty; {FIND}", "reward", ["?", {}]),
        (f"deliver: red bird; {FIND}removed: 1 coin", "removed", [None, {"coins": 1}]),
        (f"{FIND}deliver: red bird; {FIND}removed: 1 point; now plate: empty", "reward",
         ["?", "?", {"points": 1}]),
        (f"ship: to red bird; deliver: red plant; {FIND}removed: 1 coin; now plate: 1 point",
         "reward", ["?", "?", {"coins": 1, "points": 1}]),
        *((f"plate: 2 tiles; ship: to red bird; {seen}; explorer: stays on the dragon; "
           "explorer: to red bird", "refused", [None, None, "B6"])
          for seen in ("removed: 1 coin", "now plate: 1 tile", "now dragon: red bird")),
        ("now red bird: filled; deliver: red bird", "refused", ["B3"]),
        (f"deliver: red bird; expect refused: no; now plate: 1 coin; now dragon: red bird; {FIND}",
         "reward", ["?", "?"]),
        (f"red bird: 2 coins; deliver: red bird; now plate: ?; {FIND}", "reward", ["?", "?"]),
        (f"red bird: 2 coins; deliver: red bird; now plate: 1 tile; {FIND}", "reward",
         ["?", {"coins": 2}]),
        (f"plate: ?; {FIND}{FIND}", "reward", ["?", "?"]),
        (f"plate: 1 tile; {FIND}{FIND}", "reward", ["?", {}]),
        (f"plate: 2 tiles; {FIND}removed: 1 coin; now plate: 1 point", "reward",
         [{"coins": 1, "points": 1}]),
        (f"other bonuses: tile; plate: 2 tiles; {FIND}", "reward", [{"tile": 2}]),
        (f"{FIND}removed: 2 coins; deliver: red bird by special tile; now plate: 1 coin, 3 points",
         "reward", [{"coins": 3, "points": 3}, "?"]),
        (f"{REFUSED}explorer: to the dragon on the yellow fossil", "dragon", ["yellow fossil"] * 2),
        (f"{REFUSED}ship: past the dragon on the red bird", "dragon", ["red bird"] * 2),
        ("deliver: red bird; expect refused: B3; ship: to the dragon on the blue bird",
         "discovered", [None, True]),
        (f"{FIND}now plate: 1 coin, ?; now plate: ?, 1 point; {FIND}", "reward",
         ["?", {"coins": 1, "points": 1}]),
    ],
)  # fmt: skip
def test_a_sighting_settles_just_what_follows_from_it(lines, question, expected):
    assert answers(lines, question) == expected
    scenario = read(lines.replace("; ", "\n"))
    assert read(write(scenario)) == scenario
    schema_validator().validate(ruling(lines))


def test_a_museum_that_is_seen_late_pays_an_earlier_delivery():
    lines = "deliver: red bird by bonus; now red: 2 coins, filled, filled, 1 point; "
    lines += "now filled: green bird, blue bird; now yellow bird: 1 coin; now red coin: gone; "
    assert answers(lines) == ["?"]
    assert "is 3 coins + 1 point + 3 evolution, and 1 more coin if" in ruling(lines)["brief"]
    # The dragon has never left the plate, which has had one tile, so this was the first delivery.
    first = answers(f"{lines}now dragon: plate; now plate: ?, ?, ?, ?, ?")
    assert first == [{"coins": 4, "points": 1, "evolution": 3}]


@pytest.mark.parametrize(
    ("lines", "rule", "saying"),
    [
        (f"{SETUP}deliver: red bird; now plate: ?, ?, ?, ?, ?, ?", "D4",
         "The plate has one tile more than these actions put there. Is a delivery missing?"),
        (f"{SETUP}deliver: red bird; now plate: ?, ?, ?", "K2", "2 tiles fewer.*discovery missing"),
        ("now dragon: plate; now plate: 1 tile", "K2", "3 tiles fewer"),
        (f"deliver: red bird; deliver: red plant; {FIND}now plate: empty", "K2", "one tile fewer"),
        (f"{SETUP}now red bird: filled", "B3", "fills it. Is a delivery missing"),
        (f"{SETUP}now red coin: gone", "B7", "nobody can have taken it yet. Is an action missing"),
        ("red coin: there; now red coin: gone", "B7", "no delivery so far takes it"),
        (f"{SETUP}now dragon: red bird", "D5", "no delivery so far takes it there"),
        ("deliver: red bird by bonus; now dragon: red bird", "D6", "action 1 cannot have moved"),
        ("deliver: red bird; now dragon: blue bird", "D5", "action 1 moved it to the red bird"),
        (f"dragon: red bird; {FIND}now dragon: plate", "R10", "nothing sends it back"),
        ("deliver: red bird; now red bird: 1 coin", "B3", "shows 1 coin, but action 1 filled it"),
        ("deliver: red bird; now red coin: there", "B7", "is there, but action 1 took it"),
        ("red coin: gone; now red coin: there", "B7", "never comes back"),
        ("red bird: 1 coin; now red bird: 2 coins", "R2", "it was 1 coin before"),
        (f"plate: 1 coin, 1 point; {FIND}now plate: 1 coin", "K2", "Tile 1 .* shows 1 point"),
        (f"plate: 1 coin; {FIND}removed: 1 point", "K2", "action 1 removes .* shows 1 coin"),
        (f"plate: empty; {FIND}removed: 1 point", "R7", "finds the plate empty"),
        (f"plate: 1 tile; {FIND}removed: nothing", "K2", "so it removes one"),
        ("ship: past the dragon; removed: 1 point", "K2", "discovers nothing"),
        (f"{FIND}now row coins: all", "S3", "no delivery can have taken it off the plate"),
        ("players: 3; row coins: all; now red: filled, filled, filled, filled", "B7", "setup"),
        ("filled: red bird; plate: 1 coin; deliver: red bird; now plate: 1 coin, 2 coins", "B3",
         "action 1 was refused.*line 3, 'deliver: red bird'"),
        ("filled: red bird; dragon: plate; deliver: red bird; now dragon: red bird", "B3",
         "action 1 was refused"),
        (f"plate: 1 coin; {REFUSED}now plate: 1 coin, 2 coins", "D4", "Is a delivery missing"),
        *((f"{SETUP}deliver: red bird in the same visit; now {fact}", "B9", "action 1 was refused")
          for fact in ("plate: 5 tiles", "filled: red bird", "red coin: gone", "dragon: red bird")),
        ("plate: 1 coin; deliver: red bird by special tile; now plate: 1 coin, 2 coins", "B11",
         "action 1 is read as Repeat Delivery.*'red bird: empty'"),
        ("blue bird: 1 coin; deliver: blue bird; deliver: red bird by special tile; "
         "now plate: 1 coin, 2 coins", "B11", "action 2 is read as Repeat Delivery"),
        ("red coin: there; deliver: red bird by special tile; now red coin: gone", "B11", "Repeat"),
        ("plate: 1 coin; deliver: red bird; deliver: blue bird by bonus; now dragon: blue bird",
         "D6", "action 2 cannot have moved it. Was that the Museum's action. See line 3"),
        ("deliver: red bird; deliver: blue bird again; now dragon: blue bird", "D6", "action 2"),
        ("deliver: red bird; now plate: 1 coin, 1 coin, 1 coin, 1 coin; now plate: 1 point", None,
         "contradicts line 2.*the plate goes on one line"),
    ],
)  # fmt: skip
def test_a_sighting_that_cannot_be_names_its_likely_cause(lines, rule, saying):
    text = lines.replace("; ", "\n")
    with pytest.raises(ParseError, match=saying):
        read(text)
    error = answer(json.dumps({"explain": text}))
    assert (error["code"], error["rule"]) == ("contradiction", rule)
    assert error["line"] == len(text.splitlines())


@pytest.mark.parametrize(
    ("lines", "saying"),
    [
        ("removed: 1 coin", "below the move"),
        ("deliver: red bird; removed: 1 coin", "below the move"),
        ("now players: 2", "'now' starts a line about"),
        ("plate now: 1 coin", "like 'now plate: "),
        ("now red brid: filled", "like 'now red bird: "),
        (f"{FIND}now plate:", "nothing follows"),
    ],
)
def test_a_line_that_is_not_quite_a_sighting_gets_advice(lines, saying):
    with pytest.raises(ParseError, match=saying):
        ruling(lines)


@pytest.mark.parametrize(
    "lines",
    [
        f"{FIND}{FIND}removed: 3 points",
        f"{FIND}deliver: red bird; {FIND}removed: 3 points; {FIND}removed: 4 points",
        f"{FIND}{FIND}deliver: red bird; {FIND}removed: 3 points; now plate: empty",
    ],
)
def test_the_suggested_lines_fit_what_was_seen(lines):
    suggested = {each["line"] for action in ruling(lines)["actions"] for each in action["missing"]}
    assert ruling("; ".join([*suggested, lines]))["settled"]


def test_a_line_that_is_repeated_is_kept_once():
    again = f"{FIND}{'removed: nothing; now filled: red bird; now red bird: filled; ' * 50}"
    assert [each["fact"] for each in ruling(again)["stated"]] == ["removed", "red bird"]


def test_an_expectation_is_still_a_claim():
    found = ruling(f"{FIND}removed: 1 coin; now plate: empty; expect reward: 2 coins")
    assert (found["settled"], found["passed"]) == (True, False)


@pytest.mark.parametrize("form", ["text", "markdown", "html", "svg", "json"])
def test_every_format_takes_them(komodo, form):
    lines = f"{EXAMPLE}; expect reward: 4 coins, 3 points".replace("; ", "\n").encode()
    assert "6 coins + 3 points" in komodo("explain", "-", "--format", form, stdin=lines).out


@pytest.mark.parametrize(
    ("known", "refused"),
    [("", "?"), ("red plant: empty; ", "B9"), ("red plant: filled; ", None)],
)
def test_a_delivery_that_may_be_refused_may_or_may_not_use_up_the_visit(known, refused):
    lines = f"{known}blue bird: empty; deliver: red bird; deliver: red plant in the same visit; "
    lines += "expect refused: no; deliver: blue bird in the same visit; expect refused: no"
    assert answers(lines, "refused")[2] == refused
    assert ("whether the red plant was in" in ruling(lines)["actions"][2]["verdict"]) == (not known)


@pytest.mark.parametrize("more", ["", "; now dragon: red bird"])
def test_b7_a_fresh_deal_has_its_coins_with_or_without_a_now_line(more):
    lines = "red: 2 coins, filled, empty, 1 point; filled: green bird, blue bird; "
    lines += f"yellow bird: 1 coin; dragon: plate; plate: ?, ?, ?, ?; deliver: red bird{more}"
    assert answers(lines) == [{"coins": 4, "points": 1, "evolution": 3}]
