"""`hindsight` and `plate_history` restate what a delivery changes. They must match `deliver`."""

from random import Random

import pytest

from komodo import SAMPLE_TILES, GameLog, ParseError, Source, deliveries, new_game
from komodo.model.rulings import EACH_READING
from komodo.scenario import read, write


def now(state):
    """The `now` lines for a whole board."""
    lines = write(GameLog(state, [])).splitlines()
    return {f"now {line}" for line in lines if not line.startswith("ruling")}


def some_deliveries(source, rulings):
    """One from each position of a game."""
    chance, state = Random(0), new_game(SAMPLE_TILES, seed=0, rulings=rulings)
    while state.museum.empty:
        yield chance.choice(deliveries(state, source=source))
        state = chance.choice(deliveries(state, source="main board")).after


@pytest.mark.parametrize("rulings", EACH_READING)
@pytest.mark.parametrize("source", Source)
def test_the_board_that_deliver_leaves_is_accepted_and_no_other(source, rulings):
    for delivery in some_deliveries(source, rulings):
        text, after = write(GameLog(delivery.before, [delivery.action])), now(delivery.after)
        assert read(text + "\n".join(after)).game_log().start == delivery.before

        # What any other delivery, or none, would leave instead.
        others = [each.after for way in Source for each in deliveries(delivery.before, source=way)]
        for line in set().union(now(delivery.before), *map(now, others[::5])) - after:
            with pytest.raises(ParseError) as refused:
                read(text + line)
            assert refused.value.code == "contradiction"
