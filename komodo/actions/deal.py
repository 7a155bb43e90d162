"""Setup."""

from collections.abc import Iterable
from random import Random
from typing import TypeVar

from komodo.model.dragon import ON_THE_PLATE
from komodo.model.museum import Museum
from komodo.model.plate import SilverPlate
from komodo.model.rulings import DEFAULT_RULINGS, Rulings
from komodo.model.specimen import ROWS, SPECIMENS, Specimen
from komodo.model.state import Sites, State, as_sites
from komodo.model.tile import TILES_IN_THE_BOX, Tile, check_one_box
from komodo.rulebook.errors import InvalidValue
from komodo.rulebook.rules import RULES
from komodo.support import checks

T = TypeVar("T")

# B2: how many Specimens start in the Museum, by the number of players.
FILLED_AT_THE_START = {1: 6, 2: 6, 3: 3, 4: 0}


def new_game(
    tiles: Iterable[Tile],
    *,
    seed: int,
    players: int | None = None,
    sites: Sites | None = None,
    filled: Iterable[Specimen | str] | None = None,
    rulings: Rulings = DEFAULT_RULINGS,
) -> State:
    """Deal the 20 tiles. One seed gives one deal, on every Python and in every release.

    `filled` defaults to the Specimens without a site. With no sites, the seed draws as many as
    B2 gives for `players`, or for two.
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
    expected = _filled_for(2 if players is None else players)
    off_track = {specimen for specimen in SPECIMENS if specimen not in sites}
    if filled is None:
        filled = off_track if sites else shuffled(SPECIMENS, chance)[:expected]
    in_museum = {Specimen(name) for name in checks.selection(filled, "filled")}
    if players is not None and (len(in_museum) != expected or (sites and in_museum != off_track)):
        reason = (
            f"with players={players}, {expected} Specimens start in the Museum and just the other "
            f"{len(SPECIMENS) - expected} have sites; here {len(in_museum)} are filled"
        ) + (f" and {len(sites)} have sites" if sites else "")
        raise InvalidValue(reason, "player-count", RULES["B2"])

    # R1: a tile on a filled space is out of play. B7: every row has its Coin.
    in_play = {space: tile for space, tile in dealt.items() if space not in in_museum}
    museum = Museum(in_play, row_coins=ROWS.keys())

    # S3: the dragon starts on the plate.
    return State(museum, plate, ON_THE_PLATE, sites, rulings)


def _filled_for(players: int) -> int:
    if (players := checks.count(players, "players")) not in FILLED_AT_THE_START:
        raise InvalidValue("the game is for 1 to 4 players", "out-of-range", RULES["B2"])
    return FILLED_AT_THE_START[players]


def shuffled(items: Iterable[T], chance: Random) -> list[T]:
    """Shuffle by `random()` alone, the one method whose sequence Python guarantees."""
    return sorted(items, key=lambda _: chance.random())
