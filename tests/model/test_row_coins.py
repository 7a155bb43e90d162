import pytest

from komodo import Specimen
from komodo.model.row_coins import coin_must_be, coins_left, placed_at_setup

RED = [Specimen(f"red {kind}") for kind in ("reptile", "plant", "bird", "fossil")]
BLUE_BIRD = Specimen("blue bird")


def test_a_delivery_takes_the_coin_of_its_own_row():
    assert coins_left([]) == ("green", "blue", "red", "yellow")
    assert coins_left([*RED[:2], BLUE_BIRD]) == ("green", "yellow")


def test_a_specimen_beside_a_coin_was_placed_at_setup():
    assert placed_at_setup([*RED[:3], BLUE_BIRD], ["red", "green"]) == 3


@pytest.mark.parametrize(
    ("filled", "empty", "dragon", "at_the_start", "must_be"),
    [
        ([], RED, None, 6, True),
        ([BLUE_BIRD], RED, BLUE_BIRD, 0, True),
        ([], RED[1:], None, 6, None),
        (RED[:1], RED[1:], None, 6, None),
        (RED[:1], RED[1:], RED[0], 6, False),
        (RED[:1], RED[1:], None, 0, False),
        (RED[:3], [], None, 3, None),
        (RED, [], None, 3, False),
    ],
)
def test_what_the_board_shows_of_a_coin(filled, empty, dragon, at_the_start, must_be):
    board = {"filled": filled, "empty": empty, "dragon": dragon}
    assert coin_must_be("red", **board, filled_at_the_start=at_the_start) is must_be


def test_without_a_number_of_players_a_full_row_may_have_its_coin():
    assert coin_must_be("red", filled=RED, empty=[], dragon=None) is None
