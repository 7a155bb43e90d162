import attrs
import pytest
from hypothesis import given

from komodo import testing
from komodo.scenario import read, write
from komodo.scenario.cases import casebook


def faces(tiles):
    return [tile and tile.reward for tile in tiles]


@pytest.mark.slow
@given(testing.games())
def test_a_written_game_plays_the_same(game):
    twin = read(write(game)).game_log()
    assert twin.actions == game.actions
    assert (twin.start.dragon, twin.start.rulings) == (game.start.dragon, game.start.rulings)
    assert faces(twin.start.plate.tiles) == faces(game.start.plate.tiles)
    assert list(map(faces, twin.start.museum.rows)) == list(map(faces, game.start.museum.rows))
    assert [each.reward for each in twin.replay()] == [each.reward for each in game.replay()]


@pytest.mark.parametrize("name", casebook())
def test_a_partial_scenario_is_written_whole(name):
    scenario = read(casebook()[name].read_bytes())
    assert read(write(scenario)) == scenario


def test_a_bonus_named_like_a_move_reads_back():
    scenario = read("other bonuses: space\nplate: 2 spaces + 1 coin, 1 space, 1 coin")
    assert read(write(scenario)) == scenario


@pytest.mark.parametrize("title", ["Wait...", "Co.", "a: b", "*really*", "Game #3"])
def test_an_awkward_title_reads_back(title):
    scenario = attrs.evolve(read("dragon: plate"), title=title)
    assert read(write(scenario)) == scenario
