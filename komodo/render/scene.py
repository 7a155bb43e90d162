"""A board to draw, in a form that every format can lay out."""

from attrs import frozen

from komodo.actions.delivery import Delivery
from komodo.actions.log import Outcome
from komodo.model.plate import SilverPlate
from komodo.model.specimen import Specimen
from komodo.model.tile import Tile
from komodo.scenario.position import UNSTATED_PLATE, Position


@frozen
class Scene:
    """A position before and after an action, and what to mark on it."""

    before: Position
    after: Position
    counted: tuple[Specimen, ...] = ()
    moved_from: Specimen | None = None
    first_tile_left: bool = False

    @classmethod
    def of(cls, before: Position, after: Position, outcome: Outcome | None) -> "Scene":
        if isinstance(outcome, Delivery):
            counted = tuple(gain.space for gain in outcome.gains if gain.space)
            return cls(
                before, after, counted, outcome.action.specimen if outcome.to_plate else None
            )
        left = outcome is not None and outcome.removed not in (None, UNSTATED_PLATE)
        return cls(before, after, first_tile_left=left)


def plate_rows(position: Position) -> tuple[tuple[Tile, ...], ...]:
    """The plate's rows, with one marker for however many tiles are not stated."""
    known = [tile for tile in position.plate.tiles if tile != UNSTATED_PLATE]
    return SilverPlate([UNSTATED_PLATE, *known] if position.plate_is_open else known).rows


def dragon_place(position: Position) -> str:
    return f"on the {position.dragon}" if position.dragon else "not known"
