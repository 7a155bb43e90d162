"""Which positions a real game can reach. Nothing else judges that."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Set
from itertools import product
from typing import NamedTuple

from komodo.actions.deal import FILLED_AT_THE_START
from komodo.model.plate import ROW_LENGTH
from komodo.model.row_coins import coin_must_be, coins_left
from komodo.model.specimen import ROWS, SPECIMENS, Specimen
from komodo.model.state import State
from komodo.model.tile import TILES_IN_THE_BOX

ANYWHERE = (*SPECIMENS, None)
ANY_SIZE = range(TILES_IN_THE_BOX + 1)


class Outline(NamedTuple):
    """A position without its faces. A space or a Coin that it does not name may be either way."""

    filled: Set[Specimen]
    empty: Set[Specimen]
    coins: Mapping[str, bool]
    dragons: Collection[Specimen | None]  # where the dragon may be; None is the plate
    sizes: Collection[int]  # how many tiles the plate may have
    setups: Collection[int]  # how many Specimens may have started in the Museum

    def is_reachable(self) -> bool:
        return any(size in self.sizes for sizes in self._games() for size in sizes)

    def reachable_sizes(self) -> list[int]:
        return sorted(set[int]().union(*self._games()).intersection(self.sizes))

    def _games(self) -> Iterator[range]:
        """For each kind of game that leads to this Museum, the sizes that its plate can have."""
        empty = Counter(_ROW_OF[space] for space in self.empty)
        for dragon in (place for place in self.dragons if place not in self.empty):
            filled = Counter(_ROW_OF[space] for space in {*self.filled, dragon} if space)
            rows = [
                self._row(row, filled[row], len(ROWS[row]) - empty[row], dragon) for row in ROWS
            ]
            for choice, setup in product(product(*rows), self.setups):
                gone, by_setup, up_to, others, others_up_to = map(sum, zip(*choice, strict=True))
                fewest = max(gone, by_setup + others - setup)  # deliveries
                most = min(up_to, setup) + others_up_to - setup
                if by_setup <= setup and fewest <= most:
                    # D4: each delivery added a tile. R5: none leaves until the dragon is out.
                    yield range(0 if dragon else ROW_LENGTH + fewest, ROW_LENGTH + most + 1)

    def _row(self, row: str, least: int, most: int, dragon: Specimen | None) -> list["_Row"]:
        """B7: a row has its Coin until its first delivery. D5: the dragon comes with one."""
        ways, said = [], self.coins.get(row)
        if said is not False and dragon not in ROWS[row]:
            ways.append(_Row(least_by_setup=least, most_by_setup=most))
        if said is not True and most:
            ways.append(_Row(coins_gone=1, least=max(least, 1), most=most))
        return ways


class _Row(NamedTuple):
    """How many Specimens a row holds. If it has its Coin, setup placed them all."""

    coins_gone: int = 0
    least_by_setup: int = 0
    most_by_setup: int = 0
    least: int = 0
    most: int = 0


_ROW_OF = {space: space.color for space in SPECIMENS}


def setups_for(players: int | None) -> set[int]:
    """B2: how many Specimens start in the Museum, for any number of players if none is given."""
    return {count for seats, count in FILLED_AT_THE_START.items() if players in (None, seats)}


def is_reachable(state: State, players: int | None = None) -> bool:
    """Whether some fresh deal, with the state's sites if it has any, leads to this position."""
    museum, setups = state.museum, setups_for(players)
    if state.sites:
        delivered = [specimen for specimen in museum.filled if specimen in state.sites]
        has_its_coins = museum.row_coins == coins_left(delivered)
        setups = {len(museum.filled) - len(delivered)} if has_its_coins else set()
    coins = {row: row in museum.row_coins for row in ROWS}
    dragons, sizes = [state.dragon.specimen], [len(state.plate.tiles)]
    return Outline({*museum.filled}, {*museum.empty}, coins, dragons, sizes, setups).is_reachable()


class Objection(NamedTuple):
    rule: str
    text: str
    row: str | None = None  # if it is to one row's Coin


def objections(outline: Outline) -> Iterator[Objection]:
    """Why no game reaches it, if none does: each Coin that cannot be, and then whatever else."""
    if outline.is_reachable():
        return
    rest = dict(outline.coins)
    for row, is_there in outline.coins.items():
        if why := _against_the_coin(outline, row, is_there):
            yield Objection("B7", f"The {row} row's Coin is said to be {why}", row)
            del rest[row]
    outline = outline._replace(coins=rest)
    if outline.is_reachable():
        return
    if None not in outline.dragons and outline._replace(dragons=[None]).is_reachable():
        text = "The dragon is said to be out, but no delivery can have taken it off the plate"
        yield Objection("S3", text)
    elif outline._replace(setups=range(len(SPECIMENS) + 1)).is_reachable():
        counts = " or ".join(map(str, sorted(outline.setups, reverse=True)))
        yield Objection("B2", f"Setup fills {counts} Museum spaces, which does not fit this board")
    elif sizes := outline._replace(sizes=ANY_SIZE).reachable_sizes():
        size = sizes[0] if len(sizes) == 1 else f"{sizes[0]} to {sizes[-1]}"
        how = "The plate starts with four tiles, gains one with each delivery and loses one only"
        yield Objection("S2", f"{how} with a discovery, so here it would have {size}")
    else:
        yield Objection("B2", "No setup and deliveries lead to this Museum with these Coins")


def _against_the_coin(outline: Outline, row: str, is_there: bool) -> str:
    dragon = next(iter(outline.dragons)) if len(outline.dragons) == 1 else None
    board = {"filled": outline.filled, "empty": outline.empty}
    must = coin_must_be(row, **board, dragon=dragon, filled_at_the_start=max(outline.setups))
    if must in (None, is_there):
        return ""
    if must:
        return "gone, but that row is wholly empty, so nobody can have taken it"
    if dragon in ROWS[row]:
        return f"there, but it left with the delivery that took the dragon to the {dragon}"
    return "there, but with so many players setup cannot have filled those spaces"
