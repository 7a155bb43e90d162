"""Moves that could hardly all happen on a real board. A scenario has no tracks to refuse them."""

from collections.abc import Iterable, Iterator

from komodo.actions.action import Move, Piece
from komodo.actions.steps import Step
from komodo.model.specimen import Specimen
from komodo.rulebook.rules import RULES
from komodo.scenario.script import Turn


def cautions(turns: Iterable[Turn]) -> Iterator[list[Step]]:
    """For each turn, what is odd about it after those before it."""
    first_piece: dict[Specimen, Piece] = {}
    explorers: dict[Specimen, dict[str, None]] = {}  # who stands there, in order of arrival
    for turn in turns:
        found, move = [], turn.action
        if not isinstance(move, Move):
            yield []
            continue
        if move.stop and first_piece.setdefault(move.stop, move.piece) is not move.piece:
            text = (
                f"A Ship and an Explorer both stop on the {move.stop}. It lies on only one track, "
                f"so one of those moves must be a mistake."
            )
            found.append(Step(RULES["B5"], text))
        if move.piece is Piece.EXPLORER and turn.player:
            # A player has several Explorers. To be safe, any later move may be this one leaving.
            for standing in explorers.values():
                standing.pop(turn.player, None)
            if move.stop:
                if other := next(iter(explorers.setdefault(move.stop, {})), None):
                    text = (
                        f"{other}'s Explorer already stands on the {move.stop}. Unless that is an "
                        f"Island's first or last spot, {turn.player}'s must skip it."
                    )
                    found.append(Step(RULES["B6"], text))
                explorers[move.stop][turn.player] = None
        yield found
