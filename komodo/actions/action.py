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


def _source(name: str) -> Source:
    return Source(name)


def _piece(name: str) -> Piece:
    return Piece(name)


def _spaces(spaces: int) -> int:
    return checks.count(spaces, "a move's spaces", checks.MAX_AMOUNT)


@frozen
class Deliver:
    specimen: Specimen = field(converter=as_specimen)
    source: Source = field(converter=_source)


@frozen
class Move:
    """`stop` is the Specimen on the space where the piece stopped, or None if there is none."""

    piece: Piece = field(converter=_piece)
    stop: Specimen | None = field(converter=specimen_or_none)
    spaces: int = field(converter=_spaces)


Action = Deliver | Move

# The arguments of `deliver` and `discover` are looked up in tables. Whatever the tables lack,
# such as "Blue_Bird" or a mistake, goes to the constructors above to be read or refused.
_DELIVERS: dict[str, dict[str, Deliver]] = {
    source: {specimen: Deliver(specimen, source) for specimen in Specimen} for source in Source
}
_PIECES: dict[str, Piece] = {piece: piece for piece in Piece}
_STOPS: dict[str | None, Specimen | None] = {stop: stop for stop in (None, *Specimen)}
_move = trusted(Move)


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
        if type(state) is State and type(spaces) is int and 0 <= spaces <= checks.MAX_AMOUNT:
            return _move(_PIECES[piece], _STOPS[stop], spaces)
    except (KeyError, TypeError):
        pass
    checks.instance(state, State, "state")
    return Move(piece, stop, spaces)
