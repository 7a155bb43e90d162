"""Why no real game reaches a position, in words."""

from collections.abc import Iterator
from typing import NamedTuple

from komodo.actions.reach import ANY_SETUP, ANY_SIZE, Outline
from komodo.model.specimen import ROWS


class Objection(NamedTuple):
    rule: str
    text: str
    row: str | None = None  # if it is to one row's Coin


def objections(outline: Outline) -> Iterator[Objection]:
    """Why no game reaches it, if none does: each Coin that cannot be, and then whatever else."""
    if outline.is_reachable():
        return
    due, rest = outline._replace(coins={}).known_coins(), dict(outline.coins)
    for row in (row for row, said in outline.coins.items() if due.get(row, said) != said):
        why = _against_the_coin(outline, row, rest.pop(row))
        yield Objection("B7", f"The {row} row's Coin is said to be {why}", row)
    outline = outline._replace(coins=rest)
    if outline.is_reachable():
        return
    if None not in outline.dragons and outline._replace(dragons=[None]).is_reachable():
        text = "The dragon is said to be out, but no delivery can have taken it off the plate"
        yield Objection("S3", text)
    elif outline._replace(setups=ANY_SETUP).is_reachable():
        counts = " or ".join(map(str, sorted(outline.setups, reverse=True)))
        yield Objection("B2", f"Setup fills {counts} Museum spaces, which does not fit this board")
    elif sizes := outline._replace(sizes=ANY_SIZE).reachable_sizes():
        size = sizes[0] if len(sizes) == 1 else f"{sizes[0]} to {sizes[-1]}"
        how = "The plate starts with four tiles, gains one with each delivery and loses one only"
        yield Objection("S2", f"{how} with a discovery, so here it would have {size}")
    else:
        yield Objection("B2", "No setup and deliveries lead to this Museum with these Coins")


def _against_the_coin(outline: Outline, row: str, is_there: bool) -> str:
    if not is_there:
        return "gone, but by the rest of the board nobody can have taken it yet"
    if len(outline.dragons) == 1 and (dragon := next(iter(outline.dragons))) in ROWS[row]:
        return f"there, but it left with the delivery that took the dragon to the {dragon}"
    return "there, but setup alone cannot have filled that row's spaces"
