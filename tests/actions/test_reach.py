"""The judge of what a real game can reach, against playing every game in outline."""

from itertools import product
from random import Random

import pytest
from by_hand import COLORS
from hypothesis import given
from ports.reachable import is_reachable, outlines

from komodo import Specimen
from komodo.actions import reach
from komodo.testing import states


@given(states(sites={}))
def test_a_position_is_reachable_just_if_some_game_reaches_it(state):
    assert reach.is_reachable(state) == is_reachable(state)


def sizes_by_playing(filled, empty, coins, dragon):
    rows = []
    for color in COLORS:
        least = sum(space.color == color for space in {*filled, dragon} - {None})
        counts = range(least, 5 - sum(space.color == color for space in empty))
        there = [coins[color]] if color in coins else [True, False]
        rows.append(product(counts, there, [bool(dragon and dragon.color == color)]))
    museums = {tuple(sorted(museum)) for museum in product(*rows)}
    return sorted({size for museum, size in outlines() if museum in museums})


@pytest.mark.slow
def test_a_partial_position_has_just_the_plates_that_some_game_gives_it():
    chance, impossible = Random(0), 0
    for _ in range(300):
        spaces, share = chance.sample(list(Specimen), chance.randint(4, 16)), chance.random()
        filled = {space for space in spaces if chance.random() < share}
        empty = {*spaces} - filled
        coins = {row: chance.random() > share for row in COLORS if chance.random() < 0.7}
        dragon = chance.choice([None, chance.choice([*filled, None])])
        outline = reach.Outline(filled, empty, coins, [dragon], range(21), {0, 3, 6})
        sizes = sizes_by_playing(filled, empty, coins, dragon)
        assert outline.reachable_sizes() == sizes
        assert bool(list(reach.objections(outline))) == (not sizes)
        impossible += not sizes
    assert 30 < impossible < 270
