"""The rules of the Komodo Dragon expansion of Darwin's Journey. Unofficial.

Start with `new_game`, `deliver` and `discover`. Store an outcome's `.after`, then pay its `.gains`.
"""

from komodo.actions.action import Action, Deliver, Move, Piece, Source
from komodo.actions.deal import new_game
from komodo.actions.delivery import Delivery, deliver, deliveries
from komodo.actions.discovery import Discovery, discover
from komodo.actions.gain import Gain
from komodo.actions.log import GameLog, Outcome, apply
from komodo.actions.objectives import take_objectives
from komodo.actions.steps import Step
from komodo.documents.decode import from_dict, from_json
from komodo.documents.encode import to_dict, to_json
from komodo.model.dragon import KomodoPosition
from komodo.model.location import Location, Track
from komodo.model.museum import Museum
from komodo.model.plate import SilverPlate
from komodo.model.reward import Reward
from komodo.model.rulings import ObjectiveRuling, Rulings
from komodo.model.specimen import Specimen
from komodo.model.state import State
from komodo.model.tile import SAMPLE_TILES, Tile
from komodo.rulebook.errors import IllegalAction, InvalidValue, KomodoError, ParseError
from komodo.rulebook.rules import RULES, Rule

__version__ = "3.0.0"

__all__ = [
    "RULES",
    "SAMPLE_TILES",
    "Action",
    "Deliver",
    "Delivery",
    "Discovery",
    "Gain",
    "GameLog",
    "IllegalAction",
    "InvalidValue",
    "KomodoError",
    "KomodoPosition",
    "Location",
    "Move",
    "Museum",
    "ObjectiveRuling",
    "Outcome",
    "ParseError",
    "Piece",
    "Reward",
    "Rule",
    "Rulings",
    "SilverPlate",
    "Source",
    "Specimen",
    "State",
    "Step",
    "Tile",
    "Track",
    "apply",
    "deliver",
    "deliveries",
    "discover",
    "from_dict",
    "from_json",
    "new_game",
    "take_objectives",
    "to_dict",
    "to_json",
]
