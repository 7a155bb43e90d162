"""B7: which rows can still have their Coin. The first delivery into a row takes it."""

from collections.abc import Collection, Iterable

from komodo.model.plate import ROW_LENGTH
from komodo.model.specimen import ROWS, SPECIMENS, Specimen
from komodo.rulebook.errors import InvalidValue
from komodo.rulebook.rules import RULES


def coins_left(delivered: Iterable[Specimen]) -> tuple[str, ...]:
    """The rows that have their Coin once just these Specimens have been delivered."""
    taken = {specimen.color for specimen in delivered}
    return tuple(row for row in ROWS if row not in taken)


def placed_at_setup(filled: Iterable[Specimen], row_coins: Collection[str]) -> int:
    """How many of the `filled` spaces setup must have filled, since their row has its Coin."""
    return sum(specimen.color in row_coins for specimen in filled)


def coin_must_be(
    row: str,
    *,
    filled: Iterable[Specimen],
    empty: Iterable[Specimen],
    dragon: Specimen | None,
    filled_at_the_start: int = len(SPECIMENS),
) -> bool | None:
    """True if the row must have its Coin, False if it cannot, and None if either may be so.

    A space that is neither `filled` nor `empty` is not known.
    """
    if dragon in ROWS[row]:
        return False  # only a delivery takes the dragon to a Specimen
    if placed_at_setup(filled, [row]) > filled_at_the_start:
        return False
    return {*empty} >= {*ROWS[row]} or None


def implied_coins(
    empty: Collection[Specimen], on_the_plate: int, dragon: Specimen | None
) -> dict[str, bool | None]:
    """What a whole position says of each row's Coin, given how many tiles are on its plate."""
    if dragon is None and on_the_plate == ROW_LENGTH:
        return dict.fromkeys(ROWS, True)  # S2, S3: the plate is as dealt, so nobody has delivered
    return {row: coin_must_be(row, filled=(), empty=empty, dragon=dragon) for row in ROWS}


def unstated_coins(row: str) -> InvalidValue:
    reason = (
        f"the {row} row is partly filled, so its Coin may be there or gone; give row_coins, the "
        f"rows that still have theirs. Only in a new game is that all four: "
        f'["green", "blue", "red", "yellow"]'
    )
    return InvalidValue(reason, "unstated-coins", RULES["B7"])
