"""A box made to find faults."""

from komodo.model.tile import Tile

# Stand-ins, not the printed tiles. They have no names, so that twins are truly alike.
VARIED_TILES = tuple(
    Tile.parse(face, other=["wax seal", "stamp"])
    for face in (
        *["1 coin"] * 3,
        *["2 points"] * 2,
        *["1 objective"] * 2,
        *["1 wax seal"] * 2,
        "3 coins",
        "12 points",
        "2 objectives",
        "1 evolution",
        "3 evolution",
        "2 stamps",
        "2 coins + 1 point",
        "1 coin + 2 evolution",
        "1 point + 3 objectives",
        "2 wax seals + 1 stamp",
        "4 coins + 3 points + 1 objective + 1 evolution + 1 wax seal",
    )
)
