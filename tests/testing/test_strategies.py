import pytest
from hypothesis import Phase, find, settings

from komodo.model.rulings import READINGS
from komodo.testing import states

UNSHRUNK = settings(max_examples=500, phases=[Phase.generate])


@pytest.mark.parametrize("reading", READINGS, ids=lambda reading: reading.value)
def test_states_come_under_every_declared_reading(reading):
    assert find(states(), lambda state: reading.is_chosen(state.rulings), settings=UNSHRUNK)


@pytest.mark.parametrize("lying", [True, False])
def test_a_row_with_a_specimen_in_it_may_have_its_coin_or_not(lying):
    def shows(state):
        return "red bird" in state.museum and ("red" in state.museum.row_coins) == lying

    assert find(states(), shows, settings=UNSHRUNK)
