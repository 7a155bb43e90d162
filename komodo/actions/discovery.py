"""Discovering the Komodo Dragon."""

from attrs import field, frozen

from komodo.actions.action import Move, Piece, checked_move
from komodo.actions.gain import Gain
from komodo.actions.steps import Step, discovery_steps
from komodo.model.location import Track
from komodo.model.plate import remove_first
from komodo.model.reward import NOTHING, Reward
from komodo.model.rulings import ObjectiveRuling
from komodo.model.specimen import Specimen
from komodo.model.state import State, next_state
from komodo.model.tile import Tile, total
from komodo.rulebook.errors import IllegalAction
from komodo.rulebook.rules import RULES
from komodo.support.notebook import Pictured
from komodo.support.trusted import trusted

# B5: Explorers move on Islands, and Ships on the Ocean.
TRACK_OF = {Piece.EXPLORER: Track.ISLAND, Piece.SHIP: Track.OCEAN}

# X1: what a discovery offers on top of the plate, under each reading. It pays like a tile.
ON_TOP = {
    ObjectiveRuling.ONLY_FROM_TILES: (),
    ObjectiveRuling.EVERY_DISCOVERY: (Tile(Reward(objectives=1)),),
}


def discover(
    state: State, piece: Piece | str, *, stop: Specimen | str | None, spaces: int
) -> "Discovery":
    """End a move of `spaces` on the Specimen `stop`, or on a space without one (None).

    Finding no dragon is a normal result, and false. Store `.after` first, then pay `.gains`.
    """
    move = checked_move(state, piece, stop, spaces)
    stop, dragon = move.stop, state.dragon.specimen

    # B5: a piece stops only on its own track.
    if stop is not None:
        _check_track(state, move.piece, stop)

    # K3: a piece that has not moved discovers nothing, and researches nothing.
    if spaces == 0:
        return _no_discovery(state, move, "K3", research=None)

    # R5: nobody reaches the dragon while it is on the plate.
    if dragon is None:
        return _no_discovery(state, move, "R5", research=stop)

    # K4: stopping anywhere else pays nothing, even after passing the dragon.
    if stop is not dragon:
        return _no_discovery(state, move, "K4", research=stop)

    # K1: every tile on the plate pays. X1: on one reading, an Objective comes on top.
    reward = total(state.plate.tiles + ON_TOP[state.rulings.objective])

    # K2: the first tile leaves the game and the rest close up. R7: there may be none.
    plate, removed = remove_first(state.plate)

    # R10: the dragon stays. K5: the player researches the Specimen where the piece stopped.
    after = next_state(state.museum, plate, state.dragon, state.sites, state.rulings)
    return _discovery(state, move, after, reward, True, removed, stop, "K1")


def _no_discovery(state: State, move: Move, rule: str, research: Specimen | None) -> "Discovery":
    return _discovery(state, move, state, NOTHING, False, None, research, rule)


def _check_track(state: State, piece: Piece, stop: Specimen) -> None:
    """A game without sites has no tracks to check."""
    sites = state.sites._dict
    if not sites:
        return
    if stop not in sites:
        reason = f"the {stop} has no site, so no piece can stop on it"
        raise IllegalAction(reason, "no-site", RULES["B5"])
    if sites[stop].track is not TRACK_OF[piece]:
        reason = f"the {stop} lies on an {sites[stop].track} track, where no {piece} can stop"
        raise IllegalAction(reason, "wrong-track", RULES["B5"])


@frozen
class Discovery(Pictured):
    """What the end of a move did. It is true if the dragon was discovered."""

    before: State
    action: Move
    after: State
    reward: Reward
    discovered: bool
    removed: Tile | None
    research: Specimen | None
    _decided_by: str = field(repr=False)

    def __bool__(self) -> bool:
        return self.discovered

    @property
    def gains(self) -> tuple[Gain, ...]:
        """The reward, itemised by tile in plate order, and then X1's extra Objective."""
        if not self.discovered:
            return ()
        return (
            *(Gain(tile.reward, RULES["K1"], tile) for tile in self.before.plate.tiles),
            *(Gain(extra.reward, RULES["X1"]) for extra in ON_TOP[self.before.rulings.objective]),
        )

    @property
    def steps(self) -> tuple[Step, ...]:
        """What happened, in the order of play."""
        return tuple(discovery_steps(self, self._decided_by))


_discovery = trusted(Discovery)
