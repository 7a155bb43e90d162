import pytest
from by_hand import COLORS
from helpers import refused
from hypothesis import Phase, find, given, settings
from hypothesis.errors import NoSuchExample
from own_game import BOX, OFF_THE_TRACKS, SITES, OwnGame, in_play

from komodo import Deliver, InvalidValue, Move, Rulings, new_game
from komodo.model.rulings import READINGS
from komodo.testing import actions, games, states

UNSHRUNK = settings(max_examples=500, phases=[Phase.generate])


@pytest.mark.parametrize("reading", READINGS, ids=lambda reading: reading.value)
def test_states_come_under_every_declared_reading(reading):
    assert find(states(), lambda state: reading.is_chosen(state.rulings), settings=UNSHRUNK)


@pytest.mark.parametrize("lying", [True, False])
def test_a_row_with_a_specimen_in_it_may_have_its_coin_or_not(lying):
    def shows(state):
        return "red bird" in state.museum and ("red" in state.museum.row_coins) == lying

    assert find(states(), shows, settings=UNSHRUNK)


@given(games(tiles=iter(BOX), sites=SITES, rulings=Rulings(), sources=["main board", "repeat"]))
def test_games_keep_to_a_hosts_own_box_tracks_reading_and_sources(game):
    start, host = game.start, OwnGame(game.start)
    assert (start.sites, start.rulings) == (SITES, Rulings())
    assert {*start.museum.filled} >= OFF_THE_TRACKS
    assert len(in_play(start)) <= 14
    delivered_into = {specimen.color for specimen in {*start.museum.filled} - OFF_THE_TRACKS}
    assert {*start.museum.row_coins} == {*COLORS} - delivered_into
    for action in game.actions:
        assert getattr(action, "source", "repeat") in ("main board", "repeat")
        assert host.play(action) is not None


@given(states(sites={}))
def test_no_sites_can_be_asked_for(state):
    assert not state.sites


def test_an_own_box_and_tracks_still_reach_the_corners():
    own = states(tiles=BOX, sites=SITES)
    assert find(own, lambda state: len(state.plate.tiles) == 14, settings=UNSHRUNK)
    assert find(own, lambda state: len(state.museum.empty) == 10, settings=UNSHRUNK)
    assert find(own, lambda state: state.rulings != Rulings(), settings=UNSHRUNK)


def test_actions_come_from_the_sources_and_may_be_illegal():
    start = new_game(BOX, seed=1, sites=SITES)
    drawn = actions(start, sources=["main board"])
    with pytest.raises(NoSuchExample):
        find(drawn, lambda a: isinstance(a, Deliver) and a.source == "repeat", settings=UNSHRUNK)
    assert find(drawn, lambda a: isinstance(a, Move) and OwnGame(start).play(a) is None)


def test_arguments_that_make_no_game_are_refused_at_once():
    with refused(InvalidValue, "tile-count", "S1"):
        games(tiles=[])
    with refused(InvalidValue, "out-of-range", "D6"):
        games(sources=["repeat"])
    with pytest.raises(TypeError, match="rulings must be of type Rulings"):
        states(rulings="every discovery")
    with pytest.raises(TypeError, match="sites must be of type Location"):
        states(sites={"red bird": "island"})
