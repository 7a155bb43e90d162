import json
import subprocess
import sys

import pytest
from helpers import SITES, schema_validator, state, tile

from komodo import SAMPLE_TILES, Deliver, Move, Rulings, new_game, to_dict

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
        *(b"", b"{", b"\xff\xfe\x00", b"[" * 200_000, b"x" * 5_000_000, [], {}, {"state": START}),
        DISCOVER | {"extra": 1},
        DISCOVER | {"new_game": {"tiles": "sample", "seed": 1}},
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


@pytest.mark.parametrize("amount", [b"true", b"1.0", b'1, "coins": 1'])
def test_a_tile_that_was_read_before_does_not_vouch_for_a_lookalike(komodo, amount):
    line = json.dumps(DISCOVER).encode()
    good, bad = answers(komodo, line, line.replace(b'"coins": 1', b'"coins": ' + amount))
    assert (good["type"], bad["type"]) == ("discovery", "error")
    assert bad["message"].startswith("at state.museum['blue bird'].reward.coins: ")
