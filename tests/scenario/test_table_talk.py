"""Disputes in the words of the table."""

import json

import pytest
from helpers import state

from komodo import Deliver, GameLog, ParseError, to_dict, to_json
from komodo.protocol import answer
from komodo.scenario import explain

SPECIAL = "deliver: red bird by special tile"
RED_ROW = "red: 2 coins, filled, 1 point, filled; filled: green bird, blue bird, yellow bird; "
BLUE_ROW = "blue: 1 coin, 1 coin, 1 coin, 1 coin; filled: green plant, yellow plant; "
SETUP = "dragon: plate; plate: ?, ?, ?, ?; row coins: all; " + "".join(
    f"{row}: empty, empty, empty, empty; " for row in ("green", "blue", "yellow")
)
GRANTS_A_MOVE = "other bonuses: ship move; red plant: 1 ship move; "


def ruling(lines):
    return explain(lines.replace("; ", "\n"))


def last(lines):
    return ruling(lines)["actions"][-1]


def cautions(lines):
    return [[each["rule"] for each in action["cautions"]] for action in ruling(lines)["actions"]]


@pytest.mark.parametrize(
    "known", ["filled: red bird", "dragon: red bird", "deliver: red bird", "red bird: ?"]
)
def test_b11_the_special_tile_on_any_other_space_is_a_repeat_and_the_ruling_says_so(known):
    action = last(f"plate: 1 coin; {known}; {SPECIAL}")
    assert (action["refused"], action["action"]["source"]) == (None, "repeat")
    assert action["after"]["plate"] == action["before"]["plate"]
    assert "read as Repeat Delivery" in action["verdict"]
    assert ("B11" in action["decided_by"], action["cautions"]) == (True, [])


def test_b3_the_special_tile_is_still_refused_where_that_is_expected_and_in_json():
    assert ruling(f"filled: red bird; {SPECIAL}; expect refused: B3")["passed"]
    log = GameLog(state(), [Deliver("red bird", "special tile")])
    assert explain(to_json(log))["actions"][0]["refused"] == "B3"


@pytest.mark.parametrize(
    "known", ["red bird: empty; ", "now red bird: 1 coin; ", "players: 4; row coins: all; "]
)
def test_b11_on_a_space_that_is_known_to_be_empty_it_fills_it_with_a_caution(known):
    action = last(known + SPECIAL)
    (caution,) = action["cautions"]
    assert (action["action"]["source"], caution["rule"]) == ("special tile", "B11")
    assert "'deliver: red bird again'" in caution["hint"]
    assert "deliver:" not in caution["text"] + action["brief"]
    assert caution["hint"] in ruling(known + SPECIAL)["brief"]


@pytest.mark.parametrize(
    ("lines", "rules"),
    [
        ("deliver: red bird; deliver: red plant", [[], ["B9"]]),
        ("player: A; deliver: red bird; deliver: red plant", [[], ["B9"]]),
        ("player: A; deliver: red bird; player: B; deliver: red plant", [[], []]),
        ("deliver: red bird; deliver: red plant by bonus", [[], []]),
        ("deliver: red bird; ship: to elsewhere; deliver: red plant", [[], [], ["B9"]]),
        ("deliver: red bird; deliver: red plant in a separate visit", [[], []]),
        ("row coins: all; plate: ?, ?, ?, ?; ship: to the dragon", [["S3"]]),
        (f"players: 3; {SETUP}red: filled, filled, empty, empty; deliver: red bird", [["B2"]]),
        (f"players: 3; {SETUP}red: filled, filled, empty, filled; deliver: red bird", [[]]),
        (f"players: 2; {SETUP}red: filled, filled, empty, filled; deliver: red bird", [["B2"]]),
        (
            "players: 2; row coins: all; red: filled, filled, filled, filled; "
            "blue: filled, filled, filled, ?; ship: to elsewhere",
            [["B2"]],
        ),
        (
            "players: 2; player: A; ship: to elsewhere; player: B; ship: to elsewhere; "
            "player: C; ship: to elsewhere; ship: to elsewhere",
            [[], [], ["B2"], []],
        ),
        (
            "players: 1; player: A; ship: to elsewhere; player: Alfred; ship: to elsewhere",
            [[], ["R18"]],
        ),
        ("filled: red bird; deliver: red bird; deliver: red plant", [[], []]),
        ("player: ALFRED; ship: to elsewhere; player: Ada; ship: to elsewhere", [["R18"], []]),
        ("plate: objective; ship: to the dragon; ship: to the dragon", [["K6"], []]),
        ("red plant: objective; deliver: red bird", [["K6"]]),
        ("dragon: red bird; red coin: there; ship: to elsewhere; deliver: red plant", [[], ["B7"]]),
        (f"{BLUE_ROW}row coins: red; deliver: blue plant", [["B7"]]),
        ("blue: ?, empty, empty, empty; blue coin: gone; deliver: blue reptile", [["B7"]]),
        ("dragon: red bird; red coin: gone; blue coin: there; deliver: red plant", [[]]),
        ("players: 4; filled: red bird; red coin: there; deliver: red plant", [["B7"]]),
        ("deliver: red bird; ship: to the dragon by bonus", [[], ["R22"]]),
        (f"{GRANTS_A_MOVE}deliver: red bird; ship: to the dragon", [[], ["R22"]]),
        (f"{GRANTS_A_MOVE}player: A; deliver: red bird; player: B; ship: to the dragon", [[], []]),
        (f"{GRANTS_A_MOVE}deliver: red bird; ship: to elsewhere", [[], []]),
        (f"{GRANTS_A_MOVE}dragon: blue bird; deliver: red bird; ship: to green bird", [[], []]),
        (f"{GRANTS_A_MOVE}dragon: blue bird; deliver: red bird; ship: to blue bird", [[], ["R22"]]),
        (f"{GRANTS_A_MOVE}deliver: red bird; ship: to elsewhere; ship: to the dragon", [[]] * 3),
        (
            "deliver: red bird; ship: to elsewhere by bonus; ship: to the dragon by bonus",
            [[], [], ["R22"]],
        ),
        ("dragon: blue bird; ship: 3 spaces to blue bird past the dragon", [["K4"]]),
        ("ship: 3 spaces to blue bird past blue bird", [["K4"]]),
        ("dragon: blue bird; ship: 3 spaces to red bird past the dragon", [[]]),
        ("ship: 3 spaces to red bird past the dragon with an extra stop", [["R8"]]),
        ("plate: ?, ?, ?; dragon: plate; ship: to red bird", [["S2"]]),
        ("plate: ?, ?, ?, ?, ?; dragon: plate; ship: to red bird", [[]]),
        (
            "plate: ?, ?, ?, ?, ?; row coins: all; deliver: red bird; ship: to the dragon",
            [[], ["S2"]],
        ),
        ("plate: empty; filled: none; ship: to elsewhere", [["S2"]]),
        ("players: 2; plate: ?, ?, ?, ?; dragon: plate; row coins: all; deliver: red bird", [[]]),
        ("dragon: plate; row coins: all; deliver: red bird", [[]]),
        ("deliver: red bird again; ship: to the dragon by bonus", [[], []]),
        ("deliver: red bird; ship: to the dragon", [[], []]),
        ("player: A; deliver: red bird; unnamed player; deliver: red plant", [[], ["B9"]]),
        (
            f"{BLUE_ROW}red plant: 1 coin; deliver: blue plant; ship: to elsewhere by bonus; "
            f"deliver: red bird",
            [[], [], ["B9"]],
        ),
        ("red: filled, filled, filled, filled; deliver: red bird again", [["R14"]]),
        ("red: empty, filled, filled, filled; deliver: red bird again", [[]]),
        ("ship: to the dragon; explorer: to the dragon", [[], ["B5"]]),
        ("player: A; explorer: to the dragon; player: B; explorer: to the dragon", [[], ["B6"]]),
    ],
)
def test_what_could_change_who_is_right_gets_a_caution(lines, rules):
    assert cautions(lines) == rules


def test_a_total_says_which_cautions_may_change_it(komodo):
    lines = "plate: objective; player: A; ship: to the dragon; player: B; ship: to elsewhere; "
    lines += "player: C; ship: past the reef; player: D; ship: to the dragon"
    assert [each["cautioned"] for each in ruling(lines)["standings"]] == [[0], [], [2], [2]]
    out = komodo("explain", "-", stdin=lines.replace("; ", "\n").encode()).out
    assert "Total for A: 1 objective. A caution on action 1 may change it." in out
    assert "Total for B: nothing.\n" in out


def test_x1_and_k6_are_said_once_however_many_discoveries_there_are(komodo):
    lines = b"plate: 1 coin, 1 coin, objective\n" + b"ship: to the dragon\n" * 3
    out = komodo("explain", "-", stdin=lines).out
    assert (out.count("the other reading of X1"), out.count("Caution, by K6")) == (1, 1)
    assert "It changes actions 2 and 3 too." in out


@pytest.mark.parametrize(("expected", "on_top"), [("", True), ("no", True), ("yes", False)])
def test_k6_stays_beside_the_verdict_unless_the_expectations_hold(komodo, expected, on_top):
    lines = "plate: objective\nship: to the dragon\n" + f"expect discovered: {expected}" * bool(
        expected
    )
    out = komodo("explain", "-", stdin=lines.encode()).out
    assert (out.index("Caution, by K6") < out.index("K1 (printed)")) == on_top


@pytest.mark.parametrize(
    ("lines", "advice"),
    [
        ("dragon: red bird; deliver: red bird", ["dragon's place implies", "the dragon left"]),
        ("dragon: red bird; filled: red bird; deliver: red bird", ["the tile that lay there"]),
        ("red: 2 coins, filled, filled, ?; deliver: red bird", ["the tile that lay there"]),
        ("deliver: red bird; deliver: red bird", []),
        ("filled: red bird; deliver: red bird; expect refused: B3", []),
    ],
)
def test_b3_a_refusal_says_if_the_board_may_have_been_described_too_late(lines, advice):
    verdict = last(lines)["verdict"]
    phrases = ["dragon's place implies", "the dragon left", "the tile that lay there"]
    assert [phrase for phrase in phrases if phrase in verdict] == advice
    assert ("before the action" in verdict) == bool(advice)


def test_r12_a_repeat_is_said_to_be_allowed_and_to_move_no_tile():
    for how in ("again", "by special tile"):
        assert (
            "is allowed, and no tile moves"
            in last(f"filled: red bird; deliver: red bird {how}")["verdict"]
        )


def test_only_the_command_line_says_which_command_to_run(komodo):
    assert "komodo" not in json.dumps(answer(json.dumps({"explain": "weather: fine"})))
    assert "'komodo explain --help'" in komodo("explain", "-e", "weather: fine").err


def test_b6_a_stop_that_may_be_illegal_gets_no_plain_yes():
    first, second = ruling(
        "player: A; explorer: to the dragon; player: B; explorer: to the dragon"
    )["actions"]
    assert first["verdict"] == "The Explorer discovers the dragon."
    assert (
        second["verdict"]
        == f"The Explorer may be unable to stop there. If it can: {first['verdict']}"
    )


def test_r18_alfreds_caution_has_his_limit_when_he_gains_coins():
    for tile, limited in (("2 coins", True), ("2 points", False)):
        (caution,) = last(f"plate: {tile}; player: Alfred; ship: to the dragon")["cautions"]
        assert ("at most 12 Coins" in caution["text"]) == limited


def test_b7_an_impossible_coin_is_still_paid_as_stated():
    assert last(f"{RED_ROW}dragon: red plant; red coin: there; deliver: red bird")["reward"] == {
        "coins": 3,
        "evolution": 5,
    }


@pytest.mark.parametrize("brief", [[], ["--brief"]])
@pytest.mark.parametrize("form", ["text", "markdown", "html", "svg", "json"])
def test_a_caution_goes_wherever_the_verdict_goes(komodo, form, brief):
    lines = b"player: A\nexplorer: to the dragon\nplayer: B\nexplorer: to the dragon"
    out = komodo("explain", "-", "--format", form, *brief, stdin=lines).out
    assert "B6" in out
    assert "skip" in out


def test_an_actions_text_for_a_chat_says_who_did_what():
    assert last("player: Alfred; ship: past the dragon")["brief"].splitlines() == [
        "Alfred's Ship moves past the dragon.",
        "The Ship only passes the dragon, which pays nothing. "
        "That is allowed, and the plate stays as it is. (K4)",
        "Caution: The expansion has no solo rules, so treating Alfred as a player is our reading. "
        "He performs actions that he passes, so you could let him discover there. (R18 inferred)",
    ]


@pytest.mark.parametrize("means", ["bonus", "extra stop", "special tile", "crew card"])
def test_r8_what_granted_a_move_changes_nothing_but_is_admitted_to_be_inferred(means):
    move = "plate: 2 coins; dragon: red bird; ship: 2 spaces to the dragon"
    found = ruling(f"{move} by {means}")
    assert found["actions"][0]["verdict"] == last(move)["verdict"]
    assert "R8 inferred" in found["brief"]
    assert "R8" not in last(move)["decided_by"]


@pytest.mark.parametrize(
    "before", ["", "dragon: blue bird; deliver: red bird; expect refused: B3; "]
)
def test_a_piece_may_stop_on_a_dragon_whose_place_is_not_known(before):
    move = last(f"plate: 2 coins; {before}ship: 1 space to the dragon")
    assert (move["discovered"], "not_known" in move["research"]) == (True, True)
    assert [step["sure"] for step in move["steps"] if step["rule"] == "K5"] == [True]


def test_a_dragon_that_was_passed_is_not_where_the_piece_stopped():
    assert last("ship: 3 spaces to red bird past the dragon")["discovered"] is False


@pytest.mark.parametrize(("players", "may_be_there"), [(2, True), (3, True), (4, False)])
def test_b2_with_four_players_a_filled_space_shows_that_its_rows_coin_is_gone(
    players, may_be_there
):
    verdict = last(f"players: {players}; {RED_ROW}deliver: red bird")["verdict"]
    assert ("1 more coin if" in verdict) == may_be_there


def test_r10_finding_the_dragon_again_is_admitted_to_be_inferred(komodo):
    lines = "ship: to the dragon; ship: to the dragon; deliver: red bird; ship: to the dragon"
    cited = ["R10" in action["decided_by"] for action in ruling(lines)["actions"]]
    out = komodo("explain", "-", stdin=lines.replace("; ", "\n").encode()).out
    assert (cited, out.count("our own reading, R10")) == ([False, True, False, False], 1)


def test_b7_one_rows_coin_says_nothing_of_another():
    lines = "blue: 1 coin, 1 coin, 1 coin, 1 coin; filled: green plant, red plant, yellow plant; "
    assert last(f"{lines}red coin: there; deliver: blue plant")["reward"]["coins"] == 4
    assert last(f"{lines}row coins: red; deliver: blue plant")["reward"]["coins"] == 3


@pytest.mark.parametrize(
    ("expected", "status", "saying"),
    [
        ("2 coins, 5 evolution", 2, "The exact reward is not known"),
        ("3 coins, 5 evolution", 2, "1 more coin if this was the red row's first delivery"),
        ("4 coins, 5 evolution", 1, "reward is 2 coins + 5 evolution, and 1 more coin if"),
    ],
)
def test_b7_an_expected_reward_may_hang_on_an_unstated_coin(komodo, expected, status, saying):
    lines = f"{RED_ROW}deliver: red bird; expect reward: {expected}".replace("; ", "\n").encode()
    run = komodo("explain", "-", stdin=lines)
    assert (run.status, saying in run.out) == (status, True)
    assert komodo("check", "-", stdin=lines).status == status
    assert ("red coin: there" in run.out) == (status == 2)


def test_b7_the_dragon_and_its_rows_coin_are_never_suggested_together():
    found = ruling("plate: 1 coin; ship: 3 spaces to blue bird; deliver: blue fossil")
    lines = {each["line"] for action in found["actions"] for each in action["missing"]}
    assert {"dragon: blue bird", "blue coin: gone"} <= lines


def test_b7_s2_a_row_is_not_suggested_to_be_empty_if_it_cannot_have_its_coin():
    lines = "blue: empty, ?, empty, empty; deliver: blue plant; expect refused: no"
    missing = last(f"blue coin: gone; {lines}")["missing"]
    assert "blue plant: filled" in {each["line"] for each in missing}
    # A tile has left the plate, so the dragon is out, and only the blue row has had a delivery.
    assert last(f"plate: 1 tile; row coins: red, green, yellow; {lines}")["refused"] == "B3"


def test_b7_a_stored_state_without_row_coins_leaves_them_unstated():
    start = state({"red bird": "1 coin"}, coins=())
    log = to_dict(GameLog(start, [Deliver("red bird", "main board")]))
    assert "1 more coin if" not in explain(json.dumps(log))["brief"]
    del log["start"]["row_coins"]
    assert "1 more coin if" in explain(json.dumps(log))["brief"]
    assert explain(json.dumps(log["start"]))["start"]["museum"][2]["coin"] is None


def test_each_tile_on_the_plate_says_where_it_started():
    lines = "plate: 1 coin, 1 coin, ?; red bird: 1 coin; deliver: red bird; deliver: red plant; "
    (row,) = last(f"{lines}ship: to the dragon")["after"]["plate"]
    assert [tuple(cell["from"].values()) for cell in row] == [
        (None, 1),
        (None, 2),
        ("red bird", None),
        ("red plant", None),
    ]


def test_only_what_was_said_counts_as_stated():
    found = ruling("dragon: red bird; blue bird: empty; green coin: gone")
    assert (found["stated_spaces"], found["stated_coins"]) == (["blue bird"], {"green": False})


def test_a_name_may_hold_a_hash_and_may_be_dropped_again():
    move = "ship: to elsewhere"
    found = ruling(rf"player: Ann \# 2; {move}; player: Ann \# 3; {move}; unnamed player; {move}")
    assert [action["player"] for action in found["actions"]] == ["Ann # 2", "Ann # 3", ""]


def test_a_refused_scenario_gives_its_lines_and_reason_as_data():
    error = answer(json.dumps({"explain": "red bird: empty\n\ndragon: red bird"}))
    assert (error["line"], error["other_line"], error["rule"]) == (3, 1, "D5")
    assert error["reason"] == "the dragon cannot be on the red bird, which has not been delivered"


@pytest.mark.parametrize(
    ("line", "advice"),
    [("red coin: gone", "'now red coin: ...'"), ("dragon: red bird", "'expect dragon: ...'")],
)
def test_a_fact_after_an_action_gets_advice_that_fits_it(line, advice):
    with pytest.raises(ParseError, match=advice):
        ruling(f"deliver: red bird; {line}")


@pytest.mark.parametrize(
    ("repeated", "said"), [("red bird", []), ("red plant", ["The red bird completed it, so"])]
)
def test_r14_a_repeat_is_cautioned_only_if_another_specimen_completed_the_row(repeated, said):
    lines = f"red: filled, filled, 1 coin, filled; deliver: red bird; deliver: {repeated} again"
    texts = [each["text"] for each in last(lines)["cautions"]]
    assert len(texts) == len(said)
    assert all(words in text for words, text in zip(said, texts, strict=True))


def test_an_impossible_start_keeps_its_result():
    move = last("row coins: all; plate: 1 coin, 1 coin, 1 coin, 1 point; ship: to the dragon")
    assert move["reward"] == {"coins": 3, "points": 1}


@pytest.mark.parametrize(
    "move",
    [
        "already on red bird, sails past the dragon",
        "stays on red bird and passes the dragon",
        "stays on red bird and moves",
        "stops on red bird and moves 2 spaces",
        "lands on the dragon, sails 2 spaces",
        "to red bird and goes past the dragon",
    ],
)
def test_a_piece_cannot_both_stop_and_move_on(move):
    with pytest.raises(ParseError, match="both stop and move on"):
        ruling(f"dragon: blue bird; ship: {move}")


def test_a_verb_does_not_repeat():
    with pytest.raises(ParseError, match="write a move as"):
        ruling(f"ship: {'go ' * 600_000}to the dragon")


@pytest.mark.parametrize("way", ["to", "past"])
def test_d5_a_move_that_says_where_the_dragon_is_must_be_right(way):
    move = f"ship: {way} the dragon on the red bird"
    with pytest.raises(ParseError) as caught:
        ruling(f"dragon: blue bird; {move}")
    assert caught.value.code == "contradiction"
    with pytest.raises(ParseError, match="on the green bird by then"):
        ruling(f"deliver: green bird; {move}")
    assert last(move)["dragon"] == "red bird"


@pytest.mark.parametrize(
    ("lines", "cited"),
    [
        ("player: A; deliver: red bird; player: B; explorer: stays on red bird", [False, True]),
        ("player: B; ship: stays on red bird; player: A; deliver: red bird", [False, True]),
        ("deliver: red bird; ship: to the dragon; ship: stays on the dragon", [False] * 3),
        ("dragon: red bird; ship: stays on red bird", [False]),
    ],
)
def test_r6_is_cited_whenever_the_dragon_came_to_a_standing_piece(lines, cited):
    assert ["R6" in action["decided_by"] for action in ruling(lines)["actions"]] == cited


def test_check_shows_what_was_not_read(komodo):
    lines = b"player: 4\nship: past the reef\nexpect discovered: no"
    run = komodo("check", "-", stdin=lines)
    assert (run.status, run.out[:2]) == (0, "ok")
    assert ('did not read "the reef"' in run.out, 'took "4"' in run.out) == (True, True)


def test_b7_a_coin_that_is_said_to_be_gone_is_named_since_this_delivery_may_have_taken_it():
    said = "The red row's Coin is left out, as it was gone before this delivery."
    assert said in last(f"{RED_ROW}red coin: gone; deliver: red bird")["verdict"]
    assert said not in last(f"{RED_ROW}red coin: there; deliver: red bird")["verdict"]
    fresh = f"{RED_ROW}red coin: gone; dragon: plate; plate: 4 tiles; deliver: red bird"
    assert cautions(fresh) == [["B7"]]
