"""B7: which rows can still have their Coin. The first delivery into a row takes it."""

from collections.abc import Collection, Iterable

from komodo.model.specimen import ROWS, SPECIMENS, Specimen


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
