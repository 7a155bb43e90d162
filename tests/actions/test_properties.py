"""Tile order and shifting, over generated games in which every tile has a name of its own."""

import pickle
from collections import Counter

import attrs
import pytest
from by_hand import ByHand
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from komodo import (
    Deliver,
    Delivery,
    Discovery,
    GameLog,
    IllegalAction,
    Reward,
    Source,
    apply,
    deliveries,
    discover,
    new_game,
    testing,
)

PLAYERS = st.integers(1, 4)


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


@given(testing.states(), st.data())
def test_r4_a_move_played_before_a_delivery_leaves_the_deliverys_reward_the_same(state, data):
    """So a table that plays a tile's move at once can put that move first."""
    state = attrs.evolve(state, sites={})
    stop = data.draw(st.sampled_from([state.dragon.specimen, None]))
    moved = discover(state, "ship", stop=stop, spaces=1).after
    for source in Source:
        pairs = zip(deliveries(state, source=source), deliveries(moved, source=source), strict=True)
        for first, second in pairs:
            assert (second.action, second.gains) == (first.action, first.gains)
            assert (second.reward, second.to_plate) == (first.reward, first.to_plate)
            assert second.after.museum == first.after.museum
            assert second.after.dragon == first.after.dragon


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


@st.composite
def whole_games(draw, players=PLAYERS):
    """A deal, then every delivery in any order from any source, with repeats in between."""
    start = new_game(draw(testing.tiles()), seed=draw(st.integers(0, 999)), players=draw(players))
    actions, there = [], list(start.museum.filled)
    for specimen in draw(st.permutations(start.museum.empty)):
        source = draw(st.sampled_from(["main board", "special tile", "bonus"]))
        there.append(specimen)
        actions += [Deliver(specimen, source), Deliver(draw(st.sampled_from(there)), "repeat")]
    return GameLog(start, actions)


def paid_by(rule, outcome):
    return [gain.reward for gain in outcome.gains if gain.rule.id == rule]


@given(whole_games(), st.integers(0, 32))
def test_b7_each_rows_coin_is_paid_once_if_anything_is_delivered_into_it(game, length):
    played = game.replay()[:length]
    coins = Counter(each.action.specimen.color for each in played for _ in paid_by("B7", each))
    assert coins == {e.action.specimen.color: 1 for e in played if e.action.source != "repeat"}


@given(whole_games())
def test_b8_r12_the_step_is_paid_just_when_the_row_is_full_and_a_repeat_changes_nothing(game):
    for outcome in game.replay():
        full = outcome.after.museum.rows[outcome.action.specimen.row] == (None,) * 4
        assert paid_by("B8", outcome) == [Reward(evolution=1)] * full
        assert (outcome.after == outcome.before) == (outcome.action.source == "repeat")


@given(whole_games(st.just(4)))
def test_d4_with_four_players_the_plate_reaches_five_full_rows_in_order(game):
    delivered = [game.start.museum[action.specimen] for action in game.actions[::2]]
    order = (*game.start.plate.tiles, *delivered)
    assert game.replay()[-1].after.plate.rows == tuple(order[n : n + 4] for n in range(0, 20, 4))


class BesideTheModel(RuleBasedStateMachine):
    @initialize(
        state=st.builds(new_game, testing.tiles(), seed=st.integers(0, 999), players=PLAYERS)
        | testing.states()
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
            assert getattr(outcome, "research", None) == self.model.researched
            assert getattr(outcome, "removed", None) == self.model.removed
            self.state = outcome.after

    @invariant()
    def agree(self):
        assert list(map(list, self.state.plate.rows)) == self.model.rows
        assert list(map(list, self.state.museum.rows)) == self.model.grid
        assert list(self.state.museum.row_coins) == self.model.row_coins()
        assert self.state.dragon.specimen == self.model.dragon_at


TestBesideTheModel = BesideTheModel.TestCase
TestBesideTheModel.settings = settings(stateful_step_count=80)
