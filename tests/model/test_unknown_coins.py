"""B7: a Museum remembers which Coins nobody has stated."""

import pytest
from attrs import evolve
from by_hand import COLORS
from helpers import refused, state, tile

from komodo import (
    SAMPLE_TILES,
    Deliver,
    GameLog,
    InvalidValue,
    Move,
    Museum,
    ParseError,
    Reward,
    State,
    deliver,
    discover,
    from_dict,
    from_json,
    new_game,
    to_dict,
    to_json,
)

BLUE_ROW = dict.fromkeys(["blue reptile", "blue plant", "blue bird", "blue fossil"], "1 point")
TILES = {**BLUE_ROW, "green bird": "1 point", "red bird": "2 points"}


def stored(*arguments):
    return from_dict(to_dict(state(*arguments)) | {"row_coins": None}, State)


OPEN = stored(TILES, "1 coin", "green plant")


def test_a_stored_state_knows_the_coins_that_its_pieces_settle_and_no_others():
    assert (OPEN.museum.row_coins, OPEN.museum.unknown_coins) == (("blue",), ("red", "yellow"))


def test_only_the_delivery_that_hangs_on_an_unknown_coin_is_refused():
    with refused(InvalidValue, "unstated-coins", "B7", r"red row.*Museum\(tiles, row_coins="):
        deliver(OPEN, "red bird", source="bonus")
    with refused(InvalidValue, "unstated-coins", "B7", "^action 2: "):
        GameLog(OPEN, [Move("ship", None, 1), Deliver("red bird", "main board")]).replay()
    assert deliver(OPEN, "blue plant", source="bonus").reward == Reward(
        coins=1, points=3, evolution=3
    )
    assert deliver(OPEN, "green bird", source="bonus").reward == Reward(points=3, evolution=5)
    assert deliver(OPEN, "red plant", source="repeat").reward == Reward(points=3, evolution=4)
    assert discover(OPEN, "ship", stop="green plant", spaces=1).reward == Reward(coins=1)


@pytest.mark.parametrize(("rows", "coins"), [(["red"], 1), ([], 0)])
def test_once_they_are_stated_it_is_played(rows, coins):
    known = evolve(OPEN, museum=Museum(OPEN.museum.tiles, row_coins=rows))
    assert deliver(known, "red bird", source="bonus").reward.coins == coins


def test_a_coin_that_is_said_to_be_there_is_no_longer_unknown():
    assert evolve(OPEN.museum, row_coins=["red"]).unknown_coins == ("yellow",)


def test_saving_keeps_what_is_known_and_what_is_not():
    assert not {"row_coins", "known_coins"} & to_dict(OPEN).keys()
    later = deliver(OPEN, "blue plant", source="bonus").after
    assert to_dict(later)["known_coins"] == {"blue": False}
    later = deliver(later, "blue bird", source="main board").after
    assert (to_dict(later)["known_coins"], "row_coins" in to_dict(later)) == (
        {"green": False},
        False,
    )
    assert [from_json(to_json(each), State) for each in (OPEN, later)] == [OPEN, later]


@pytest.mark.parametrize("known", [{"rde": True}, {"red": 1}, ["red"]])
def test_known_coins_are_rows_that_are_true_or_false(known):
    with refused(ParseError, "unreadable", saying="^at known_coins"):
        from_dict(to_dict(OPEN) | {"known_coins": known}, State)


def test_nothing_is_asked_about_full_rows_alone():
    assert to_dict(stored(BLUE_ROW, "", "red bird"))["row_coins"] == ["blue"]


def test_a_fresh_deal_has_its_coins_whichever_spaces_start_filled():
    dealt = new_game(SAMPLE_TILES, seed=1, filled=["red bird", "blue bird"])
    assert from_dict(to_dict(dealt) | {"row_coins": None}, State) == dealt


def test_a_mapping_is_not_read_by_its_keys():
    with pytest.raises(TypeError, match=r"row_coins .* mapping"):
        Museum({"red bird": tile("1 coin")}, dict.fromkeys(COLORS, False))
    with pytest.raises(TypeError, match=r"filled .* mapping"):
        new_game(SAMPLE_TILES, seed=1, filled={"red bird": False})
