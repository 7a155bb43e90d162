"""Actions as data."""

from attrs import field, frozen

from komodo.model.specimen import Specimen, as_specimen, specimen_or_none
from komodo.model.state import State
from komodo.support import checks
from komodo.support.term import Term
from komodo.support.trusted import trusted


class Source(Term):
    """What lets the player deliver."""

    MAIN_BOARD = "main board"
    SPECIAL_TILE = "special tile"
    BONUS = "bonus"
    REPEAT = "repeat"


class Piece(Term):
    EXPLORER = "explorer"
    SHIP = "ship"


def _spaces(spaces: int) -> int:
    return checks.count(spaces, "a move's spaces", checks.MAX_AMOUNT)


@frozen
class Deliver:
    specimen: Specimen = field(converter=as_specimen)
    source: Source = field(converter=Source)


@frozen
class Move:
    """`stop` is the Specimen on the space where the piece stopped, or None if there is none."""

    piece: Piece = field(converter=Piece)
    stop: Specimen | None = field(converter=specimen_or_none)
    spaces: int = field(converter=_spaces)


Action = Deliver | Move

# The arguments of `deliver` and `discover` are looked up in tables. Whatever the tables lack,
# such as "Blue_Bird", a long move or a mistake, goes to the constructors to be read or refused.
_move = trusted(Move)
_DELIVERS: dict[str, dict[str, Deliver]] = {
    str(source): {specimen: Deliver(specimen, source) for specimen in Specimen} for source in Source
}
_MOVES: dict[str, dict[str | None, list[Move]]] = {
    str(piece): {stop: [_move(piece, stop, n) for n in range(10)] for stop in (None, *Specimen)}
    for piece in Piece
}


def checked_deliver(state: State, specimen: str, source: str) -> Deliver:
    try:
        if type(state) is State:
            return _DELIVERS[source][specimen]
    except (KeyError, TypeError):
        pass
    checks.instance(state, State, "state")
    return Deliver(specimen, source)


def checked_move(state: State, piece: str, stop: str | None, spaces: int) -> Move:
    try:
        if type(state) is State and type(spaces) is int and spaces >= 0:
            return _MOVES[piece][stop][spaces]
    except (LookupError, TypeError):
        pass
    checks.instance(state, State, "state")
    return Move(piece, stop, spaces)
