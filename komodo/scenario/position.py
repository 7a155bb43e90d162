"""A position that may leave facts unstated. Marker tiles stand in for them."""

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from attrs import evolve, field, frozen

from komodo.actions.reach import ANYWHERE, Outline, setups_for
from komodo.model.dragon import ON_THE_PLATE, KomodoPosition
from komodo.model.location import Location
from komodo.model.museum import Museum, for_play, known_coins, with_coins
from komodo.model.plate import SilverPlate, unchecked_plate
from komodo.model.reward import Reward
from komodo.model.rulings import Rulings
from komodo.model.specimen import SPECIMENS, Specimen
from komodo.model.state import State
from komodo.model.tile import TILES_IN_THE_BOX, Tile
from komodo.support.frozen_map import EMPTY, FrozenMap

# The rules pay a marker like any tile. A reward that one is part of is never shown.
_ANY_FACE = Reward(coins=1)


class Fact(NamedTuple):
    """Something about the start that a scenario could state. `place` is as a list's index."""

    kind: Literal["space", "tile", "plate", "plate tile", "dragon", "row coin"]
    space: Specimen | None = None
    place: int | None = None
    row: str | None = None
    removed_by: int | None = None  # the number of the action that took this tile off the plate

    def __str__(self) -> str:
        if self.removed_by:
            return f"the tile that action {self.removed_by} removed"
        place = self.place or 0
        where = f"place {place + 1}" if place >= 0 else f"place {-place} from the end"
        return {
            "space": f"the {self.space} space",
            "tile": f"the tile on the {self.space} space",
            "plate": "the plate",
            "plate tile": f"the tile in {where} of the given plate",
            "dragon": "where the dragon is",
            "row coin": f"whether the {self.row} row had its Coin",
        }[self.kind]


@frozen(cache_hash=True)
class Unstated(Tile):
    """A tile that is there, but whose face is not stated."""

    reward: Reward = field(default=_ANY_FACE, init=False)
    name: str = field(default="", init=False)
    fact: Fact = field(kw_only=True)

    def __str__(self) -> str:
        return "?"


@frozen(cache_hash=True)
class Perhaps(Unstated):
    """A tile that may not even be there."""

    def __str__(self) -> str:
        return "(not stated)"


DRAGON_FACT = Fact("dragon")
UNSTATED_PLATE = Perhaps(fact=Fact("plate"))


def missing_facts(tiles: Iterable[Tile | None]) -> tuple[Fact, ...]:
    return tuple(dict.fromkeys(tile.fact for tile in tiles if isinstance(tile, Unstated)))


def certain(museum: Museum) -> dict[Specimen, Tile]:
    """The tiles that are sure to lie in the Museum."""
    return {space: tile for space, tile in museum.tiles.items() if not isinstance(tile, Perhaps)}


def certain_plate(plate: SilverPlate) -> SilverPlate:
    """The plate with only the tiles that are sure to lie on it."""
    return unchecked_plate(tuple(tile for tile in plate.tiles if not isinstance(tile, Perhaps)))


class Case(NamedTuple):
    """One place where the dragon could be, and the plate if it is there."""

    dragon: KomodoPosition
    plate: SilverPlate


@frozen
class Position:
    """As `State`, but with markers among the tiles, and None for a dragon that is not stated."""

    museum: Museum
    plate: SilverPlate
    dragon: KomodoPosition | None
    rulings: Rulings
    sites: FrozenMap[Specimen, Location] = EMPTY
    players: int | None = None
    cases: tuple[Case, ...] = field(default=(), eq=False)  # at the start, once worked out
    stated_spaces: tuple[Specimen, ...] = field(default=SPECIMENS, eq=False)  # and not worked out

    @classmethod
    def of(cls, state: State) -> "Position":
        return cls(
            state.museum,
            state.plate,
            state.dragon,
            state.rulings,
            sites=state.sites,
            cases=(Case(state.dragon, state.plate),),
        )

    def outline(self) -> Outline:
        sure = len(certain_plate(self.plate).tiles)
        return Outline(
            filled={*self.museum.filled},
            empty={*certain(self.museum)},
            coins=self.coins,
            dragons=[self.dragon.specimen] if self.dragon else ANYWHERE,
            sizes=range(sure, sure + self.spare_tiles * self.plate_is_open + 1),
            setups=setups_for(self.players),
        )

    @property
    def coins(self) -> dict[str, bool]:
        return known_coins(self.museum)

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

    def with_coins(self, coins: Mapping[str, bool]) -> "Position":
        return evolve(self, museum=with_coins(self.museum.tiles, {**self.coins, **coins}))

    def with_space(self, space: Specimen, tile: Tile | None) -> "Position":
        tiles = {**self.museum.tiles, space: tile}
        lying = {each: tile for each, tile in tiles.items() if tile}
        return evolve(self, museum=evolve(self.museum, tiles=lying)).deduced()

    def deduced(self) -> "Position":
        """The start of a scenario, with the spaces that its other facts show to be filled."""
        # With no tile to spare, every unstated space is filled.
        tiles = dict(self.museum.tiles) if self.spare_tiles else certain(self.museum)
        if self.dragon and self.dragon.specimen:
            tiles.pop(self.dragon.specimen, None)
        return evolve(self, museum=evolve(self.museum, tiles=tiles))

    def completed(self) -> State:
        """One game that fits: nothing lies where nothing is stated, and any face will do."""
        tiles = {space: Tile(tile.reward) for space, tile in certain(self.museum).items()}
        plate = [Tile(tile.reward) for tile in certain_plate(self.plate).tiles]
        museum, dragon = for_play(evolve(self.museum, tiles=tiles)), self.dragon or ON_THE_PLATE
        return State(museum, SilverPlate(plate), dragon, self.sites, self.rulings)
