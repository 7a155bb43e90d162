"""Whole games, whose totals follow from the rulebooks by counting. CI runs this on the wheel."""

import pytest

from komodo import Reward, Specimen, Tile, deliver, new_game

ALL = list(Specimen)


# With 1 coin on every tile, each pair of spaces in one row or column (there are 48) pays by how
# many of the two are delivered. Both: a Coin for the first, and a step for the second. One: a step.
# Each row that is delivered into adds its Coin and its last step.
@pytest.mark.parametrize(
    ("players", "filled", "both", "one", "rows"),
    [
        (4, [], 48, 0, 4),
        (3, ALL[0:11:5], 30, 18, 4),  # three on the diagonal, each in six pairs
        (2, ALL[:6], 21, 18, 3),  # the green row and two blue: 6 + 1 + 2 pairs among themselves
    ],
)
def test_the_totals_of_a_game_that_fills_the_museum(players, filled, both, one, rows):
    state = new_game([Tile(Reward(coins=1))] * 20, seed=1, players=players, filled=filled)
    total = Reward()
    for specimen in state.museum.empty:
        delivery = deliver(state, specimen, source="main board")
        state, total = delivery.after, total + delivery.reward
    assert total == Reward(coins=both + rows, evolution=both + one + rows)
    assert len(state.plate.tiles) == 20 - len(filled)
