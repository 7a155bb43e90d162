"""Setup."""

from collections.abc import Iterable
from random import Random
from typing import TypeVar

from komodo.model.dragon import ON_THE_PLATE
from komodo.model.museum import Museum
from komodo.model.plate import SilverPlate
from komodo.model.rulings import DEFAULT_RULINGS, Rulings
from komodo.model.specimen import SPECIMENS, Specimen
from komodo.model.state import Sites, State, as_sites
from komodo.model.tile import TILES_IN_THE_BOX, Tile, check_one_box
from komodo.rulebook.errors import InvalidValue
from komodo.rulebook.rules import RULES
from komodo.support import checks

T = TypeVar("T")

FILLED_AT_THE_START = 6  # B2


def new_game(
    tiles: Iterable[Tile],
    *,
    seed: int,
    sites: Sites | None = None,
    filled: Iterable[Specimen | str] | None = None,
    rulings: Rulings = DEFAULT_RULINGS,
) -> State:
    """Deal the 20 tiles. One seed gives one deal, on every Python and in every release.

    `filled` defaults to the Specimens without a site or, with no sites, to six drawn by the seed.
    """
    chance = Random(checks.count(seed, "the seed"))
    sites = as_sites({} if sites is None else sites)

    # S1: there are 20 tiles.
    tiles = checks.sequence(tiles, Tile, "the tiles")
    if len(tiles) != TILES_IN_THE_BOX:
        reason = f"a new game needs exactly {TILES_IN_THE_BOX} tiles, not {len(tiles)}"
        raise InvalidValue(reason, "tile-count", RULES["S1"])
    check_one_box(tiles)

    # S2: at random, one tile goes to each Museum space, and the other four to the plate.
    pile = shuffled(tiles, chance)
    dealt = {space: pile.pop() for space in SPECIMENS}
    plate = SilverPlate(pile)

    # B2: the Specimens that are not on the tracks start in the Museum.
    if filled is None and sites:
        filled = [specimen for specimen in SPECIMENS if specimen not in sites]
    elif filled is None:
        filled = shuffled(SPECIMENS, chance)[:FILLED_AT_THE_START]
    in_museum = {Specimen(name) for name in checks.collection(filled, "filled")}

    # R1: a tile on a filled space is out of play. S3: the dragon starts on the plate.
    museum = Museum({space: tile for space, tile in dealt.items() if space not in in_museum})
    return State(museum, plate, ON_THE_PLATE, sites, rulings)


def shuffled(items: Iterable[T], chance: Random) -> list[T]:
    """Shuffle by `random()` alone, the one method whose sequence Python guarantees."""
    return sorted(items, key=lambda _: chance.random())
