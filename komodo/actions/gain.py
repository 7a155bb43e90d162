"""One item of a reward."""

from attrs import frozen

from komodo.model.reward import Reward
from komodo.model.specimen import Specimen
from komodo.model.tile import Tile
from komodo.rulebook.rules import Rule


@frozen
class Gain:
    """What one tile, Museum space or ruling gave, and under which rule."""

    reward: Reward
    rule: Rule
    tile: Tile | None = None
    space: Specimen | None = None
