import pytest
from helpers import SITES, cited, refused, state, tile, tiles

from komodo import (
    RULES,
    Gain,
    IllegalAction,
    InvalidValue,
    Move,
    Reward,
    Specimen,
    discover,
)

EXAMPLE = state(plate="2 coins, 2 points, 2 coins, 2 points, 1 objective", dragon="blue bird")


def stop_on_dragon(start):
    return discover(start, "explorer", stop="blue bird", spaces=1)


def assert_nothing_happened(start, outcome):
    assert (bool(outcome), outcome.discovered, outcome.removed) == (False, False, None)
    assert (outcome.before, outcome.after, outcome.reward, outcome.gains) == (
        start,
        start,
        Reward(),
        (),
    )


@pytest.mark.parametrize("piece", ["explorer", "ship"])
def test_k1_k2_k5_the_rulebooks_example(piece):
    found = discover(EXAMPLE, piece, stop="blue bird", spaces=2)
    assert (bool(found), found.discovered) == (True, True)
    assert (found.before, found.action) == (EXAMPLE, Move(piece, "blue bird", 2))
    assert found.reward == Reward(coins=4, points=4, objectives=1)
    assert found.removed == tile("2 coins")
    assert found.after.plate.rows == (tiles("2 points, 2 coins, 2 points, 1 objective"),)
    assert found.research is Specimen.BLUE_BIRD
    assert cited(found) == "K1 K1 X1 K6 K2 R10 K5"
    assert found.gains == tuple(Gain(t.reward, RULES["K1"], t) for t in EXAMPLE.plate.tiles)


@pytest.mark.parametrize("start", [EXAMPLE, state()])
def test_k3_r6_a_piece_that_has_not_moved_finds_and_researches_nothing(start):
    still = discover(start, "explorer", stop="blue bird", spaces=0)
    assert_nothing_happened(start, still)
    assert (still.research, cited(still)) == (None, "K3")


@pytest.mark.parametrize(("stop", "rules"), [(None, "K4"), ("red bird", "K4 B5")])
def test_k4_b5_stopping_elsewhere_pays_nothing_but_still_researches(stop, rules):
    passed = discover(EXAMPLE, "ship", stop=stop, spaces=3)
    assert_nothing_happened(EXAMPLE, passed)
    assert (passed.research, cited(passed), passed.action) == (stop, rules, Move("ship", stop, 3))


@pytest.mark.parametrize(("stop", "rules"), [(None, "R5"), ("red bird", "R5 B5")])
def test_r5_the_dragon_on_the_plate_cannot_be_discovered(stop, rules):
    start = state(plate="1 coin", objective="every discovery")
    missed = discover(start, "ship", stop=stop, spaces=1)
    assert_nothing_happened(start, missed)
    assert (missed.research, cited(missed), missed.action) == (stop, rules, Move("ship", stop, 1))


def test_r7_an_empty_plate_is_still_a_discovery():
    start = state(dragon="blue bird")
    found = stop_on_dragon(start)
    assert (found.discovered, found.reward, found.removed, found.after) == (
        True,
        Reward(),
        None,
        start,
    )
    assert cited(found) == "K1 R7 X1 R10 K5"


def test_r10_the_dragon_stays_and_can_be_discovered_again():
    again = stop_on_dragon(stop_on_dragon(EXAMPLE).after)
    assert (again.reward, again.removed) == (
        Reward(coins=2, points=4, objectives=1),
        tile("2 points"),
    )


def test_x1_by_default_only_a_tile_offers_an_objective():
    found = stop_on_dragon(state(plate="1 coin", dragon="blue bird"))
    assert found.reward == Reward(coins=1)
    assert "only a tile" in found.steps[2].text


def test_x1_on_the_other_reading_every_discovery_offers_one_more():
    spaces = {"red plant": "1 point"}
    found = stop_on_dragon(state(spaces, "1 objective", "blue bird", SITES, "every discovery"))
    assert found.reward == Reward(objectives=2)
    assert found.gains[1:] == (Gain(Reward(objectives=1), RULES["X1"], None, None),)
    assert found.after == state(spaces, "", "blue bird", SITES, "every discovery")
    assert "itself offers" in found.steps[2].text


def test_k4_does_not_speak_of_passing():
    assert "pass" not in discover(EXAMPLE, "ship", stop=None, spaces=1).steps[0].text.lower()


def test_an_outcome_prints_as_a_sentence():
    assert str(stop_on_dragon(state(plate="1 coin", dragon="blue bird"))) == (
        "The Explorer discovers the dragon, which pays 1 coin."
    )
    assert str(discover(EXAMPLE, "ship", stop=None, spaces=0)).startswith("The Ship has not moved")


def test_b5_each_piece_keeps_to_its_track():
    start = state(dragon="red plant", sites=SITES)
    assert discover(start, "ship", stop="red plant", spaces=1)
    assert discover(start, "explorer", stop="blue bird", spaces=1).research == "blue bird"
    assert not discover(start, "ship", stop=None, spaces=1)
    for piece, stop in [("ship", "blue bird"), ("explorer", "red plant")]:
        with refused(IllegalAction, "wrong-track", "B5"):
            discover(start, piece, stop=stop, spaces=1)
    with refused(IllegalAction, "no-site", "B5"):
        discover(start, "ship", stop="red bird", spaces=1)


def test_names_are_accepted_in_any_spelling():
    assert discover(EXAMPLE, "Explorer", stop="BLUE_BIRD", spaces=1) == stop_on_dragon(EXAMPLE)
    with refused(InvalidValue, "unknown-name", saying="'blue bird'"):
        discover(EXAMPLE, "ship", stop="bleu bird", spaces=1)


def test_spaces_run_from_0_to_999():
    assert discover(EXAMPLE, "ship", stop="blue bird", spaces=999).action == Move(
        "ship", "blue bird", 999
    )
    for spaces in (-1, 1000):
        with refused(InvalidValue, "out-of-range"):
            discover(EXAMPLE, "ship", stop="blue bird", spaces=spaces)


@pytest.mark.parametrize(
    "wrong",
    [{"spaces": True}, {"spaces": 2.0}, {"spaces": "2"}, {"stop": []}, {"piece": 0}, {"state": 0}],
)
def test_a_wrong_type_is_a_type_error(wrong):
    with pytest.raises(TypeError, match="must be"):
        discover(**{"state": EXAMPLE, "piece": "ship", "stop": "blue bird", "spaces": 1} | wrong)
