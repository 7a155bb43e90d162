"""The Museum display."""

from collections.abc import Iterable, Mapping

from attrs import frozen

from komodo.model.specimen import ROWS, SPECIMENS, Specimen, as_specimen, by_specimen
from komodo.model.tile import Tile
from komodo.rulebook.errors import InvalidValue, quoted
from komodo.rulebook.rules import RULES
from komodo.support import checks
from komodo.support.frozen_map import FrozenMap
from komodo.support.spelling import suggestion
from komodo.support.trusted import trusted


@frozen(init=False)
class Museum:
    """The tile on each empty space, and the rows whose Coin still lies beside them (B7).

    Every other space is filled with its Specimen. `row_coins` may be left out only if each row is
    wholly empty, and so has its Coin, or full, and so can pay none. `unknown_coins` are the rows
    whose Coin nobody has stated, as in a state that was stored without them.
    """

    tiles: FrozenMap[Specimen, Tile]
    row_coins: tuple[str, ...]
    unknown_coins: tuple[str, ...]

    def __init__(
        self,
        tiles: Mapping[Specimen, Tile] | Mapping[str, Tile],
        row_coins: Iterable[str] | None = None,
        *,
        unknown_coins: Iterable[str] = (),
    ) -> None:
        lying = by_specimen(tiles, Tile, "the Museum's tiles")
        unknown = _rows(unknown_coins, "unknown_coins")
        if row_coins is None:
            row_coins = {space.color for space in lying}.difference(unknown)
            for space in SPECIMENS:
                if space.color in row_coins and space not in lying:
                    raise unstated_coins(space.color)
        there = _rows(row_coins, "row_coins")
        self.__attrs_init__(lying, there, tuple(row for row in unknown if row not in there))

    def __getitem__(self, specimen: str) -> Tile | None:
        """The tile on a space, or None if it is filled."""
        return self.tiles.get(as_specimen(specimen))

    def __contains__(self, specimen: str) -> bool:
        """Whether the Specimen is in the Museum, so that its space is filled."""
        return self[specimen] is None

    __iter__ = None  # or Python would try `museum[0]`; `empty`, `filled` and `rows` list it

    @property
    def empty(self) -> tuple[Specimen, ...]:
        return tuple(self.tiles)

    @property
    def filled(self) -> tuple[Specimen, ...]:
        return tuple(specimen for specimen in SPECIMENS if specimen in self)

    @property
    def rows(self) -> tuple[tuple[Tile | None, ...], ...]:
        return tuple(tuple(self[specimen] for specimen in row) for row in ROWS.values())


def _rows(colors: Iterable[str], what: str) -> tuple[str, ...]:
    """A checked copy of some rows' colours, in Museum order."""
    named = [
        checks.instance(color, str, "a row's colour").strip().lower()
        for color in checks.selection(colors, what)
    ]
    for color in named:
        if color not in ROWS:
            reason = f"unknown row {quoted(color)}; {suggestion(color, ROWS)}"
            raise InvalidValue(reason, "unknown-name")
        if named.count(color) > 1:
            raise InvalidValue(f"the {color} row has one Coin, but is named twice", "duplicate")
    return tuple(color for color in ROWS if color in named)


_museum = trusted(Museum)


def known_coins(museum: Museum) -> dict[str, bool]:
    """Whether each row has its Coin, for the rows of which that is known."""
    return {row: row in museum.row_coins for row in ROWS if row not in museum.unknown_coins}


def with_coins(tiles: Mapping[Specimen, Tile], known: Mapping[str, bool]) -> Museum:
    """The inverse of `known_coins`."""
    return Museum(tiles, filter(known.get, known), unknown_coins=ROWS.keys() - known.keys())


def for_play(museum: Museum) -> Museum:
    """A full row can pay no Coin, so if only full rows' are unknown there is nothing to ask."""
    is_open = any(space.color in museum.unknown_coins for space in museum.tiles)
    return museum if is_open else Museum(museum.tiles, museum.row_coins)


def unstated_coins(row: str) -> InvalidValue:
    reason = (
        f"nobody has said whether the {row} row has its Coin; give row_coins, all the rows that "
        f"have theirs, in the state's JSON or to Museum(tiles, row_coins=...). Only in a new game "
        f'is that all four: ["green", "blue", "red", "yellow"]'
    )
    return InvalidValue(reason, "unstated-coins", RULES["B7"])


def without_coin(row_coins: tuple[str, ...], row: str) -> tuple[str, ...]:
    """The rows that still have their Coin once this row's has been taken."""
    left = [*row_coins]
    left.remove(row)
    return tuple(left)


def all_filled(museum: Museum, spaces: Iterable[Specimen]) -> bool:
    return museum.tiles.keys().isdisjoint(spaces)


def fill(museum: Museum, space: Specimen, row_coins: tuple[str, ...]) -> Museum:
    """The Museum with an empty space filled, and with those Coins still beside its rows."""
    return _museum(museum.tiles.without(space), row_coins, unknown_coins=museum.unknown_coins)
