"""Following each tile from where it started, for the key `from` of an explanation.

The rules carry a tile's name along without reading it, so the name is made to say its origin.
"""

from functools import cache

from attrs import evolve

from komodo.documents.guards import Document
from komodo.model.plate import SilverPlate, unchecked_plate
from komodo.model.tile import Tile
from komodo.scenario.position import Perhaps, Position, Unstated
from komodo.support.trusted import trusted


def with_origins(start: Position) -> Position:
    """If it is not known how many tiles the plate started with, they are counted from its end."""
    museum = {space: _named(tile, space) for space, tile in start.museum.tiles.items()}
    from_the_end = len({len(case.plate.tiles) for case in start.cases}) > 1

    @cache
    def placed(plate: SilverPlate) -> SilverPlate:
        places = enumerate(plate.tiles, -len(plate.tiles) * from_the_end)
        return unchecked_plate(tuple(_placed(tile, place) for place, tile in places))

    return evolve(
        start,
        museum=evolve(start.museum, tiles=museum),
        plate=placed(start.plate),
        cases=tuple(case._replace(plate=placed(case.plate)) for case in start.cases),
    )


def origin(tile: Tile) -> Document:
    """The Museum space, or the place on the plate, where a tile of `with_origins` started."""
    if isinstance(tile, Unstated):
        return {"space": tile.fact.space and str(tile.fact.space), "place": tile.fact.place}
    if tile.name.lstrip("-").isdigit():
        return {"space": None, "place": int(tile.name)}
    return {"space": tile.name or None, "place": None}


def face(tile: Tile) -> Tile:
    """The tile without its origin, so that it equals any other that shows the same."""
    return _named(tile, "")


def _placed(tile: Tile, place: int) -> Tile:
    if isinstance(tile, Unstated) and not isinstance(tile, Perhaps):
        return Unstated(fact=tile.fact._replace(place=place))
    return _named(tile, str(place))


def _named(tile: Tile, name: str) -> Tile:
    return tile if isinstance(tile, Unstated) else _tile(tile.reward, name)


_tile = trusted(Tile)
