"""Which positions a real game can reach, and so which Coins are known. Nothing else judges that."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Set
from itertools import product
from typing import NamedTuple

from komodo.actions.deal import FILLED_AT_THE_START
from komodo.actions.delivery import ROW_OF
from komodo.model.museum import known_coins
from komodo.model.plate import ROW_LENGTH
from komodo.model.specimen import ROWS, SPECIMENS, Specimen
from komodo.model.state import State
from komodo.model.tile import TILES_IN_THE_BOX

ANYWHERE = (*SPECIMENS, None)
ANY_SIZE = range(TILES_IN_THE_BOX + 1)
ANY_SETUP = range(len(SPECIMENS) + 1)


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

    def known_coins(self) -> dict[str, bool]:
        """Whether each row has its Coin, for those rows on which all its games agree.

        If no game reaches it, some fact is wrong, so each row is judged by itself.
        """
        coin = self._coin if self.is_reachable() else self._coin_by_its_row
        known = {row: self.coins[row] if row in self.coins else coin(row) for row in ROWS}
        return {row: is_there for row, is_there in known.items() if is_there is not None}

    def _coin_by_its_row(self, row: str) -> bool | None:
        own = {*ROWS[row]}
        dragons = self.dragons if own.issuperset(self.dragons) else ANYWHERE
        alone = Outline(self.filled & own, self.empty & own, {}, dragons, ANY_SIZE, self.setups)
        return alone._coin(row)

    def _coin(self, row: str) -> bool | None:
        can_be = [
            is_there
            for is_there in (True, False)
            if self._replace(coins={**self.coins, row: is_there}).is_reachable()
        ]
        return can_be[0] if len(can_be) == 1 else None

    def _games(self) -> Iterator[range]:
        """For each kind of game that leads to this Museum, the sizes that its plate can have."""
        empty = Counter(ROW_OF[space] for space in self.empty)
        for dragon in (place for place in self.dragons if place not in self.empty):
            filled = Counter(ROW_OF[space] for space in {*self.filled, dragon} if space)
            rows = [
                self._row(row, filled[row], len(ROWS[row]) - empty[row], dragon) for row in ROWS
            ]
            for choice in product(*rows):
                museum = _Row._make(map(sum, zip(*choice, strict=True)))
                for setup in (count for count in self.setups if count >= museum.least_by_setup):
                    fewest = max(museum.coins_gone, museum.least_by_setup + museum.least - setup)
                    most = min(museum.most_by_setup, setup) + museum.most - setup
                    if fewest <= most:  # deliveries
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
    """How many Specimens a row holds, or all rows do. Beside a Coin, setup placed them all."""

    coins_gone: int = 0
    least_by_setup: int = 0
    most_by_setup: int = 0
    least: int = 0
    most: int = 0


def setups_for(players: int | None) -> set[int]:
    """B2: how many Specimens start in the Museum, for any number of players if none is given."""
    return {count for seats, count in FILLED_AT_THE_START.items() if players in (None, seats)}


def coins_left(delivered: Iterable[Specimen]) -> tuple[str, ...]:
    """The rows that have their Coin once just these Specimens have been delivered."""
    taken = {specimen.color for specimen in delivered}
    return tuple(row for row in ROWS if row not in taken)


def implied_coins(
    empty: Iterable[Specimen], on_the_plate: int, dragon: Specimen | None
) -> dict[str, bool]:
    """The Coins that a state's pieces settle. `new_game` can start with any spaces filled."""
    empty = {*empty}
    whole = Outline({*SPECIMENS} - empty, empty, {}, [dragon], [on_the_plate], ANY_SETUP)
    return whole.known_coins()


def is_reachable(state: State, players: int | None = None) -> bool:
    """Whether some fresh deal, with the state's sites if it has any, leads to this position."""
    museum, setups = state.museum, setups_for(players)
    if state.sites:
        delivered = [specimen for specimen in museum.filled if specimen in state.sites]
        has_its_coins = museum.row_coins == coins_left(delivered)
        setups = {len(museum.filled) - len(delivered)} if has_its_coins else set()
    coins, dragons, sizes = known_coins(museum), [state.dragon.specimen], [len(state.plate.tiles)]
    return Outline({*museum.filled}, {*museum.empty}, coins, dragons, sizes, setups).is_reachable()
