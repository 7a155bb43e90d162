"""The silver plate."""

from collections.abc import Iterable

from attrs import field, frozen

from komodo.model.reward import Reward
from komodo.model.tile import Tile, check_one_box, total
from komodo.support import checks
from komodo.support.trusted import trusted

ROW_LENGTH = 4  # D4


def _tiles(tiles: Iterable[Tile]) -> tuple[Tile, ...]:
    copy = checks.sequence(tiles, Tile, "the plate's tiles")
    check_one_box(copy)
    return copy


@frozen
class SilverPlate:
    """Tiles in order. The rows follow from the order, so they can never be left with a gap."""

    tiles: tuple[Tile, ...] = field(converter=_tiles)

    @property
    def rows(self) -> tuple[tuple[Tile, ...], ...]:
        starts = range(0, len(self.tiles), ROW_LENGTH)
        return tuple(self.tiles[start : start + ROW_LENGTH] for start in starts)

    @property
    def reward(self) -> Reward:
        return total(self.tiles)


unchecked_plate = trusted(SilverPlate)


def add_last(plate: SilverPlate, tile: Tile) -> SilverPlate:
    return unchecked_plate(plate.tiles + (tile,))  # noqa: RUF005 (unpacking is slower)


def remove_first(plate: SilverPlate) -> tuple[SilverPlate, Tile]:
    """The plate without its first tile, and that tile."""
    return unchecked_plate(plate.tiles[1:]), plate.tiles[0]
