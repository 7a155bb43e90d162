"""The rules of Park Dinozaurów, a cooperative memory game for children. Unofficial.

Start with `set_up`. Each turn is a `roll`, a `move` and, on an object's space, a `reveal`.
"""

from komodo.dinopark.box import STAND_INS, TYRANNOSAUR, Board, Box
from komodo.dinopark.errors import DinoparkError, IllegalMove, InvalidSetup
from komodo.dinopark.game import Ending, Game, Table, Variants, set_up, tokens
from komodo.dinopark.turn import legal_moves, move, reveal, roll

__all__ = [
    "STAND_INS",
    "TYRANNOSAUR",
    "Board",
    "Box",
    "DinoparkError",
    "Ending",
    "Game",
    "IllegalMove",
    "InvalidSetup",
    "Table",
    "Variants",
    "legal_moves",
    "move",
    "reveal",
    "roll",
    "set_up",
    "tokens",
]
