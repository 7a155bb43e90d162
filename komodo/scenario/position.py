"""A position that may leave facts unstated. Marker tiles stand in for them."""

from collections.abc import Iterable

from attrs import frozen

from komodo.model.dragon import KomodoPosition
from komodo.model.museum import Museum
from komodo.model.plate import SilverPlate
from komodo.model.reward import Reward
from komodo.model.rulings import Rulings
from komodo.model.specimen import Specimen
from komodo.model.state import State
from komodo.model.tile import TILES_IN_THE_BOX, Tile

# The rules pay a marker like any tile. A reward that one is part of is never shown.
_ANY_FACE = Reward(coins=1)

THE_DRAGON = "where the dragon is"


@frozen
class Unstated(Tile):
    """A tile that is there, but whose face is not stated. Its name says which fact is missing."""

    def __str__(self) -> str:
        return "?"


@frozen
class Perhaps(Unstated):
    """A tile that may not even be there."""

    def __str__(self) -> str:
        return "(not stated)"


def unstated_tile(where: str) -> Unstated:
    return Unstated(_ANY_FACE, f"the tile {where}")


def unstated_space(space: Specimen) -> Perhaps:
    return Perhaps(_ANY_FACE, f"the {space} space")


UNSTATED_PLATE = Perhaps(_ANY_FACE, "the plate")


def missing_facts(tiles: Iterable[Tile | None]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(tile.name for tile in tiles if isinstance(tile, Unstated)))


@frozen
class Position:
    """As `State`, but with markers among the tiles, and None for a dragon that is not stated."""

    museum: Museum
    plate: SilverPlate
    dragon: KomodoPosition | None
    rulings: Rulings

    @classmethod
    def of(cls, state: State) -> "Position":
        return cls(state.museum, state.plate, state.dragon, state.rulings)

    @property
    def tiles(self) -> tuple[Tile, ...]:
        return (*self.museum.tiles.values(), *self.plate.tiles)

    @property
    def plate_is_open(self) -> bool:
        """Whether even the number of tiles on the plate is unknown."""
        return UNSTATED_PLATE in self.plate.tiles

    @property
    def spare_tiles(self) -> int:
        """How many more tiles could be in play than are known to be."""
        return TILES_IN_THE_BOX - sum(not isinstance(tile, Perhaps) for tile in self.tiles)
