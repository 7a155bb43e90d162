"""The Museum display."""

from collections.abc import Iterable, Mapping

from attrs import field, frozen

from komodo.model.specimen import ROWS, SPECIMENS, Specimen, as_specimen, by_specimen
from komodo.model.tile import Tile
from komodo.support.frozen_map import FrozenMap
from komodo.support.trusted import trusted


def _tiles(tiles: Mapping[Specimen, Tile] | Mapping[str, Tile]) -> FrozenMap[Specimen, Tile]:
    return by_specimen(tiles, Tile, "the Museum's tiles")


@frozen
class Museum:
    """The tile on each empty space. Every other space is filled with its Specimen."""

    tiles: FrozenMap[Specimen, Tile] = field(converter=_tiles)

    def __getitem__(self, specimen: str) -> Tile | None:
        """The tile on a space, or None if it is filled."""
        return self.tiles._dict.get(as_specimen(specimen))

    def __contains__(self, specimen: str) -> bool:
        """Whether the Specimen is in the Museum, so that its space is filled."""
        return self[specimen] is None

    @property
    def empty(self) -> tuple[Specimen, ...]:
        return tuple(self.tiles)

    @property
    def filled(self) -> tuple[Specimen, ...]:
        return tuple(specimen for specimen in SPECIMENS if specimen in self)

    @property
    def rows(self) -> tuple[tuple[Tile | None, ...], ...]:
        return tuple(tuple(self[specimen] for specimen in row) for row in ROWS.values())


_museum = trusted(Museum)
_mapping = trusted(FrozenMap)


def is_empty(museum: Museum, space: Specimen) -> bool:
    return space in museum.tiles._dict


def tiles_on(museum: Museum, spaces: Iterable[Specimen]) -> list[Tile]:
    """The tiles on those of `spaces` that are empty."""
    tiles = museum.tiles._dict
    return [tiles[space] for space in spaces if space in tiles]


def fill(museum: Museum, space: Specimen) -> tuple[Museum, Tile]:
    """The Museum with an empty space filled, and the tile that lay there."""
    tiles = museum.tiles._dict.copy()
    tile = tiles.pop(space)
    return _museum(_mapping(tiles)), tile
