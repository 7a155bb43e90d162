"""Tile order and shifting, over generated games in which every tile has a name of its own."""

import pickle
from collections import Counter

import attrs
import pytest
from by_hand import ByHand
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from komodo import Delivery, Discovery, IllegalAction, Reward, apply, discover, new_game, testing

pytestmark = pytest.mark.slow


def in_play(state):
    return Counter([*state.museum.tiles.values(), *state.plate.tiles])


@given(testing.games())
def test_d4_k2_the_plate_is_its_first_tiles_plus_the_delivered_ones_less_a_prefix(game):
    queue, gone = list(game.start.plate.tiles), 0
    for outcome in game.replay():
        if isinstance(outcome, Discovery):
            gone = min(gone + outcome.discovered, len(queue))
        elif outcome.action.source != "repeat":
            queue.append(game.start.museum[outcome.action.specimen])
        assert list(outcome.after.plate.tiles) == queue[gone:]


@given(testing.games())
def test_d4_every_row_but_the_last_holds_four(game):
    for outcome in game.replay():
        lengths = [len(row) for row in outcome.after.plate.rows]
        assert set(lengths[:-1]) <= {4}
        assert set(lengths[-1:]) <= {1, 2, 3, 4}


@given(testing.states().filter(lambda state: state.dragon.specimen and len(state.plate.rows) > 1))
def test_k2_a_discovery_moves_each_rows_first_tile_to_the_end_of_the_row_above(state):
    found = discover(attrs.evolve(state, sites={}), "ship", stop=state.dragon.specimen, spaces=1)
    before, after = state.plate.rows, found.after.plate.rows
    assert found.removed == before[0][0]
    for number in range(1, len(before)):
        assert after[number - 1] == (*before[number - 1][1:], before[number][0])


@given(testing.games())
def test_s1_no_tile_is_made_lost_or_doubled(game):
    removed = Counter()
    for outcome in game.replay():
        if isinstance(outcome, Discovery) and outcome.removed:
            removed[outcome.removed] += 1
        assert in_play(outcome.after) + removed == in_play(game.start)


@given(testing.games())
def test_d5_d6_r10_only_a_main_board_delivery_moves_the_dragon(game):
    for outcome in game.replay():
        if isinstance(outcome, Delivery) and outcome.action.source == "main board":
            assert outcome.after.dragon.specimen == outcome.action.specimen
        else:
            assert outcome.after.dragon == outcome.before.dragon


@given(testing.games())
def test_no_call_changes_its_input(game):
    state = game.start
    for action in game.actions:
        twin = pickle.loads(pickle.dumps(state))
        outcome = apply(state, action)
        assert state == twin
        state = outcome.after


@given(testing.games())
def test_the_gains_sum_to_the_reward_and_every_result_passes_the_constructors(game):
    for outcome in game.replay():
        assert sum((gain.reward for gain in outcome.gains), Reward()) == outcome.reward
        for value in (outcome.after, outcome.after.museum, outcome.after.plate, outcome.reward):
            assert repr(attrs.evolve(value)) == repr(value)


class BesideTheModel(RuleBasedStateMachine):
    @initialize(
        state=st.builds(new_game, testing.tiles(), seed=st.integers(0, 999)) | testing.states()
    )
    def set_up(self, state):
        self.state, self.model = state, ByHand(state)

    @rule(data=st.data())
    def act(self, data):
        action = data.draw(testing.actions(self.state))
        reward = self.model.play(action)
        if reward is None:
            with pytest.raises(IllegalAction):
                apply(self.state, action)
        else:
            outcome = apply(self.state, action)
            assert outcome.reward == reward
            self.state = outcome.after

    @invariant()
    def agree(self):
        assert list(map(list, self.state.plate.rows)) == self.model.rows
        assert list(map(list, self.state.museum.rows)) == self.model.grid
        assert self.state.dragon.specimen == self.model.dragon_at


TestBesideTheModel = BesideTheModel.TestCase
TestBesideTheModel.settings = settings(stateful_step_count=80)
