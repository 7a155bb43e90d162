"""B6: a spot holds one Explorer. A scenario has no tracks, so it goes by what was said."""

from komodo.actions.action import Move, Piece
from komodo.scenario.script import Turn

UNKNOWN_SPOT = "dragon's space"


def spot(turn: Turn) -> str | None:
    """The Specimen where a move stops, or the dragon's space if that is not known."""
    if not isinstance(turn.action, Move):
        return None
    return UNKNOWN_SPOT if turn.clue == "stopped on it" else turn.action.stop


class Explorers:
    """Where Explorers were last said to be. A player has several, and any may be the one to go."""

    def __init__(self) -> None:
        self._standing: dict[str, Turn] = {}  # those that are said to be there now, by spot
        self._stopped: dict[str, Turn] = {}  # those that were there, and may have left

    def objection(self, turn: Turn) -> str:
        """Why this move cannot stop where it does, if it cannot."""
        if not (other := _in_the_way(turn, self._standing)):
            return ""
        return (
            f"{_piece(other)} stands on the {spot(turn)}, and a spot holds only one. If it is an "
            f"Island's first or last spot, which holds any number, leave the standing piece out"
        )

    def doubt(self, turn: Turn) -> str:
        other = _in_the_way(turn, self._stopped)
        if not other or not (other.player or turn.player):
            return ""
        return (
            f"If {_piece(other)} is still on the {spot(turn)}, this one must skip that spot and "
            f"cannot stop there, unless it is an Island's first or last."
        )

    def note(self, turn: Turn) -> None:
        """Take in an action that was allowed."""
        if turn.is_at_the_museum:  # the dragon has moved on
            self._standing.pop(UNKNOWN_SPOT, None)
            self._stopped.pop(UNKNOWN_SPOT, None)
        if not (isinstance(turn.action, Move) and turn.action.piece is Piece.EXPLORER):
            return
        if turn.action.spaces:
            self._stopped = {s: t for s, t in self._stopped.items() if t.player != turn.player}
            for place in [s for s, t in self._standing.items() if t.may_share_player(turn)]:
                self._stopped[place] = self._standing.pop(place)
        if stop := spot(turn):
            (self._standing if turn.shows_a_piece else self._stopped)[stop] = turn


def _in_the_way(turn: Turn, among: dict[str, Turn]) -> Turn | None:
    move = turn.action
    arrives = isinstance(move, Move) and move.piece is Piece.EXPLORER and move.spaces
    return among.get(spot(turn) or "") if arrives else None


def _piece(turn: Turn) -> str:
    return f"{turn.player}'s Explorer" if turn.player else "another Explorer"
