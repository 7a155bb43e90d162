"""The judge of what a real game can reach, against playing every game in outline."""

from itertools import compress, product
from random import Random

import pytest
from attrs import evolve
from by_hand import COLORS
from hypothesis import given
from ports.reachable import is_reachable, outlines

from komodo import SAMPLE_TILES, Location, Museum, Specimen, deliver, new_game
from komodo.actions import reach
from komodo.scenario.objections import objections
from komodo.testing import states


@given(states(sites={}))
def test_a_coin_is_known_just_if_every_game_agrees_on_it(state):
    empty, dragon = {*state.museum.empty}, state.dragon.specimen
    outline = reach.Outline(
        {*state.museum.filled}, empty, {}, [dragon], [len(state.plate.tiles)], {0, 3, 6}
    )
    choices = (list(compress(COLORS, there)) for there in product([True, False], repeat=4))
    possible = [
        rows
        for rows in choices
        if is_reachable(evolve(state, museum=Museum(state.museum.tiles, rows)))
    ]
    ways = {row: {row in rows for rows in possible} for row in COLORS}
    known = {row: min(ways[row]) for row in COLORS if len(ways[row]) == 1}
    if not possible:  # each row speaks for itself
        known = {row: True for row in COLORS if sum(space.color == row for space in empty) == 4}
        known |= {dragon.color: False} if dragon else {}
    assert outline.known_coins() == known


@pytest.mark.parametrize(("coins", "reached"), [([], True), (["red"], False)])
def test_with_sites_the_coins_are_those_that_the_deliveries_left(coins, reached):
    sites = {each: Location(each, "ocean") for each in Specimen}
    dealt = new_game(SAMPLE_TILES, seed=1, sites=sites)
    after = deliver(dealt, "red bird", source="main board").after
    museum = Museum(after.museum.tiles, ["green", "blue", "yellow", *coins])
    assert reach.is_reachable(evolve(after, museum=museum)) == reached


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


@pytest.mark.parametrize("positions", [20, pytest.param(300, marks=pytest.mark.slow)])
def test_a_partial_position_has_just_the_plates_that_some_game_gives_it(positions):
    chance, impossible = Random(0), 0
    for _ in range(positions):
        spaces, share = chance.sample(list(Specimen), chance.randint(4, 16)), chance.random()
        filled = {space for space in spaces if chance.random() < share}
        empty = {*spaces} - filled
        coins = {row: chance.random() > share for row in COLORS if chance.random() < 0.7}
        dragon = chance.choice([None, chance.choice([*sorted(filled), None])])
        outline = reach.Outline(filled, empty, coins, [dragon], range(21), {0, 3, 6})
        sizes = sizes_by_playing(filled, empty, coins, dragon)
        assert outline.reachable_sizes() == sizes
        assert bool(list(objections(outline))) == (not sizes)
        impossible += not sizes
    assert 0.1 < impossible / positions < 0.9
