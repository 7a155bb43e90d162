"""Which positions a real game can come to."""

from komodo.actions.deal import FILLED_AT_THE_START
from komodo.model.row_coins import coins_left, placed_at_setup
from komodo.model.specimen import ROWS
from komodo.model.state import State
from komodo.model.tile import TILES_IN_THE_BOX


def is_reachable(state: State, players: int | None = None) -> bool:
    """Whether some fresh deal, with the state's sites if it has any, leads to this position."""
    filled, coins, dragon = state.museum.filled, state.museum.row_coins, state.dragon.specimen
    if not {*coins_left(filled)} <= {*coins} or (dragon and dragon.color in coins):
        return False
    setups = [n for seats, n in FILLED_AT_THE_START.items() if players in (None, seats)]
    if state.sites:
        delivered = [specimen for specimen in filled if specimen in state.sites]
        setups = [len(filled) - len(delivered)] if coins == coins_left(delivered) else []
    fewest = placed_at_setup(filled, coins)
    most = len(filled) - (len(ROWS) - len(coins))  # each Coin that is gone took a delivery
    # Setup puts a tile out of play for each space that it fills. Only a discovery removes another.
    out = TILES_IN_THE_BOX - len(state.museum.tiles) - len(state.plate.tiles)
    return any(fewest <= n <= most and (n <= out if dragon else n == out) for n in setups)
