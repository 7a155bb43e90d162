import json
import shutil
import subprocess
import sys

import pytest
from helpers import ROOT, SITES, schema_validator, state, tile

from komodo import RULES, SAMPLE_TILES, Deliver, Move, Rulings, new_game, to_dict
from komodo.scenario import explain

START = to_dict(state({"blue bird": "1 coin"}, "2 points", "red plant"))
DISCOVER = {"state": START, "action": to_dict(Move("ship", "red plant", 1))}


def answers(komodo, *requests):
    lines = [each if isinstance(each, bytes) else json.dumps(each).encode() for each in requests]
    run = komodo("apply", stdin=b"\n".join(lines))
    assert (run.status, run.err) == (0, "")
    return [json.loads(line) for line in run.out.splitlines()]


def test_a_new_game_is_the_librarys_deal(komodo):
    own = {
        "tiles": [{"reward": {"coins": n + 1}, "name": str(n)} for n in range(20)],
        "seed": 2**70,
        "sites": {name: {"name": site.name, "track": site.track} for name, site in SITES.items()},
        "rulings": {"objective": "every discovery"},
    }
    sample = {"tiles": "sample", "seed": 7, "filled": ["red bird"]}
    box = [tile(f"{n + 1} coins", str(n)) for n in range(20)]
    other_reading = Rulings(objective="every discovery")
    assert answers(komodo, {"new_game": own}, {"new_game": sample}) == [
        to_dict(new_game(box, seed=2**70, sites=SITES, rulings=other_reading)),
        to_dict(new_game(SAMPLE_TILES, seed=7, filled=["red bird"])),
    ]
    for request in (own, sample):
        schema_validator().validate({"new_game": request})


def test_a_refusal_is_an_error_with_its_code_and_rule(komodo):
    (error,) = answers(komodo, DISCOVER | {"action": to_dict(Deliver("red bird", "bonus"))})
    assert (error["type"], error["code"], error["rule"]) == ("error", "space-filled", "B3")
    schema_validator().validate(error)


@pytest.mark.parametrize(
    "bad",
    [
        *(b"", b"{", b"\xff\xfd\x80", b"[" * 200_000, b"x" * 5_000_000, [], {}, {"state": START}),
        DISCOVER | {"extra": 1},
        DISCOVER | {"new_game": {"tiles": "sample", "seed": 1}},
        DISCOVER | {"steps": "yes"},
        DISCOVER | {"stepz": None},
        b'{"id": NaN, "rules": ""}',
        b'{"id": [1e999], "rules": ""}',
        b'{"id": 1, "id": 2, "rules": ""}',
        {"explain": "plate: 1 coin", "rules": ""},
        {"explain": 1},
        {"rules": ["K1"]},
        {"deliveries": {"state": START}},
        {"deliveries": {"state": START, "source": "crew"}},
        {"new_game": {"seed": 1}},
        {"new_game": {"tiles": [], "seed": 1}},
        {"new_game": {"tiles": "sample", "seed": True}},
        {"new_game": {"tiles": "sample", "seed": 1, "filled": "red bird"}},
        {"new_game": {"tiles": "sample", "seed": 1, "filled": [1]}},
    ],
)
def test_a_bad_line_gets_one_error_line_and_the_stream_goes_on(komodo, bad):
    error, outcome = answers(komodo, bad, DISCOVER)
    assert (error["type"], outcome["reward"]) == ("error", {"points": 2})


@pytest.mark.slow
def test_each_answer_arrives_while_the_input_is_still_open():
    command = [sys.executable, "-m", "komodo", "apply"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        for _ in range(2):
            process.stdin.write(b"\xef\xbb\xbf" + json.dumps(DISCOVER).encode() + b"\r\n")
            process.stdin.flush()
            assert json.loads(process.stdout.readline())["discovered"]
    assert process.returncode == 0


@pytest.mark.parametrize("amount", [b"true", b"1.5", b'1, "coins": 1'])
def test_a_tile_that_was_read_before_does_not_vouch_for_a_lookalike(komodo, amount):
    line = json.dumps(DISCOVER).encode()
    good, bad = answers(komodo, line, line.replace(b'"coins": 1', b'"coins": ' + amount))
    assert (good["type"], bad["type"]) == ("discovery", "error")
    assert bad["message"].startswith("at state.museum['blue bird'].reward.coins: ")


@pytest.mark.parametrize(("players", "empty"), [(1, 10), (2, 10), (3, 13), (4.0, 16), (None, 10)])
def test_a_new_game_seats_its_players_and_puts_out_four_coins(komodo, players, empty):
    (dealt,) = answers(komodo, {"new_game": {"tiles": "sample", "seed": 7, "players": players}})
    assert (len(dealt["museum"]), dealt["row_coins"]) == (empty, ["green", "blue", "red", "yellow"])


@pytest.mark.parametrize(
    ("more", "code", "rule"),
    [
        ({"players": 5}, "out-of-range", "B2"),
        ({"players": 0}, "out-of-range", "B2"),
        ({"players": True}, "unreadable", None),
        ({"players": 4, "filled": ["red bird"]}, "player-count", "B2"),
    ],
)
def test_players_that_cannot_be_are_refused(komodo, more, code, rule):
    (error,) = answers(komodo, {"new_game": {"tiles": "sample", "seed": 7} | more})
    assert (error["code"], error["rule"], error["message"][:11]) == (code, rule, "at new_game")


RED_ROW = dict.fromkeys(["red reptile", "red plant", "red bird", "red fossil"], "1 point")


def without_coins(*arguments):
    return to_dict(state(*arguments)) | {"row_coins": None}


@pytest.mark.parametrize(
    ("start", "source", "coins"),
    [
        (without_coins({"red bird": "1 point"}, "1 point, " * 4), "main board", 1),
        (without_coins(RED_ROW, "", "blue bird"), "bonus", 1),
        (without_coins({"red bird": "1 point"}, "", "red plant"), "main board", 0),
        (without_coins({"red plant": "1 point"}, "", "blue bird"), "repeat", 0),
        (without_coins({"red bird": "1 point"}, "", "blue bird"), "main board", None),
        (without_coins({"red bird": "1 point"}, "1 point, " * 5), "bonus", None),
    ],
)
def test_b7_a_coin_is_stated_implied_or_asked_for(komodo, start, source, coins):
    play = {"state": start, "action": to_dict(Deliver("red bird", source))}
    one, listed = answers(komodo, play, {"deliveries": {"state": start, "source": source}})
    if coins is None:
        assert (one["code"], one["rule"], listed) == ("unstated-coins", "B7", one)
    else:
        assert (one["reward"].get("coins", 0), listed["type"]) == (coins, "deliveries")


def test_b7_an_answer_does_not_write_down_a_coin_that_nobody_stated(komodo):
    start = without_coins({"red bird": "1 point"}, "1 coin", "blue bird")
    (moved,) = answers(komodo, {"state": start, "action": to_dict(Move("ship", "blue bird", 1))})
    schema_validator().validate(moved)
    deliver = {"state": moved["after"], "action": to_dict(Deliver("red bird", "main board"))}
    assert (moved["reward"], answers(komodo, deliver)[0]["code"]) == (
        {"coins": 1},
        "unstated-coins",
    )


def test_the_requests_on_file_are_still_answered(komodo):
    requests = json.loads((ROOT / "tests" / "format_1" / "requests.json").read_bytes())
    replies = answers(komodo, *requests)
    # The third never said whether the Coin that its delivery would take is there.
    assert replies[2]["code"] == "unstated-coins"
    requests[2]["deliveries"]["state"]["row_coins"] = ["red"]
    replies = answers(komodo, *requests)
    kinds = ["state", "delivery", "deliveries", "explanation", "rules"]
    assert [(each["type"], each["id"]) for each in replies] == list(
        zip(kinds, range(5), strict=True)
    )
    for document in requests + replies:
        schema_validator().validate(document)


@pytest.mark.parametrize("release", ["1.2", "1.3", "2.0"])
def test_the_keys_on_file_are_still_in_the_answers(komodo, release):
    for stored in json.loads((ROOT / "tests" / "format_1" / f"keys-{release}.json").read_bytes()):
        if release == "1.3" and "explain" in stored["request"]:  # the upgrade step of 3.0.0
            stored["request"]["explain"] = f"blue bird: empty\n{stored['request']['explain']}"
        (reply,) = answers(komodo, stored["request"])
        schema_validator().validate(reply)
        for path in stored["keys"]:
            *steps, key = path.split(".")
            holder = reply
            for step in steps:
                holder = holder[int(step) if step.isdigit() else step]
            assert key in holder, path


@pytest.mark.parametrize("label", [7, "seven", None, 0, 2**70, {"table": [1, 2.5]}])
def test_an_id_comes_back_on_answers_and_on_errors(komodo, label):
    requests = (DISCOVER, DISCOVER | {"action": 1}, {}, {"explain": "?"}, {"rules": "Z9"})
    plain = answers(komodo, *requests)
    assert [each["type"] for each in plain] == ["discovery", *["error"] * 4]
    labelled = answers(komodo, *(request | {"id": label} for request in requests))
    assert labelled == [each | {"id": label} for each in plain]


def test_a_new_game_with_an_id_can_be_played_as_it_came(komodo):
    (dealt,) = answers(komodo, {"id": 1, "new_game": {"tiles": "sample", "seed": 7}})
    (outcome,) = answers(komodo, {"state": dealt, "action": DISCOVER["action"]})
    assert outcome["after"] | {"id": 1} == dealt


def test_one_class_may_hold_every_request(komodo):
    blank = dict.fromkeys(
        ["state", "action", "steps", "new_game", "deliveries", "explain", "rules"]
    )
    requests = (DISCOVER, {"rules": "K1"}, {"new_game": {"tiles": "sample", "seed": 1}})
    assert answers(komodo, *(blank | each for each in requests)) == answers(komodo, *requests)


def test_steps_are_as_in_an_explanation(komodo):
    plain, worded = answers(komodo, DISCOVER | {"steps": False}, DISCOVER | {"steps": True})
    ruling = explain("plate: 2 points\ndragon: red plant\nship: 1 space to red plant")
    assert worded == plain | {"steps": ruling["actions"][0]["steps"]}
    assert "steps" not in plain


def test_deliveries_are_the_legal_ones_each_with_its_outcome(komodo):
    requests = ({"deliveries": {"state": START, "source": each}} for each in ("bonus", "repeat"))
    first, again = (each["deliveries"] for each in answers(komodo, *requests))
    action = to_dict(Deliver("blue bird", "bonus"))
    (outcome,) = answers(komodo, {"state": START, "action": action})
    assert (first, len(again)) == ([{"action": action, "outcome": outcome}], 15)
    assert outcome["reward"] == {"evolution": 7}  # six filled spaces, and the row is complete


def test_a_scenario_is_explained_or_refused_with_its_line(komodo):
    text = "plate: 2 points\ndragon: red plant\nship: 0 spaces to red plant"
    ruling, error = answers(komodo, {"explain": text}, {"explain": f"{text}\nboat: 1"})
    assert ruling["actions"][0]["decided_by"] == ["K3"]
    assert (error["type"], error["message"][:7]) == ("error", "line 4,")


def test_rules_are_found_by_id_or_all_given(komodo):
    some, every = answers(komodo, {"rules": "k3 D6"}, {"rules": ""})
    assert [rule["id"] for rule in some["rules"]] == ["K3", "D6"]
    assert [rule["id"] for rule in every["rules"]] == list(RULES)


# It decodes into arrays, as PHP programs do, so that each empty map comes back as a list.
PHP_HOST = r"""
$komodo = proc_open(array_slice($argv, 1), [["pipe", "r"], ["pipe", "w"]], $pipes);
$ask = function ($request) use ($pipes) {
    fwrite($pipes[0], json_encode($request) . "\n");
    return json_decode(fgets($pipes[1]), true);
};
$state = $ask(["new_game" => ["tiles" => "sample", "seed" => 7, "players" => 4, "sites" => []]]);
foreach ([...array_keys($state["museum"]), "red bird"] as $turn => $specimen) {
    $source = $turn < 16 ? "main board" : "repeat";
    $action = ["type" => "deliver", "version" => 1, "specimen" => $specimen, "source" => $source];
    $state = $ask(["state" => $state, "action" => $action])["after"];
}
echo json_encode([$state["museum"], $state["sites"], count($state["plate"])]);
"""


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("php"), reason="needs php")
def test_php_plays_a_whole_game():
    command = ["php", "-r", PHP_HOST, "--", sys.executable, "-m", "komodo", "apply"]
    assert subprocess.run(command, capture_output=True, check=True).stdout == b"[[],[],20]"
