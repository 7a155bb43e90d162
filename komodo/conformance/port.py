"""Asking a port of the rules for an outcome in JSON, and reading no more of it than is needed."""

from collections.abc import Callable
from typing import Any

from komodo.actions.action import Action
from komodo.conformance.comparison import Answer, Board, Mishap
from komodo.conformance.process import HostFailure
from komodo.documents import decode
from komodo.documents.encode import one_line, to_dict
from komodo.documents.guards import each_item, parse, require, typed
from komodo.model.plate import unchecked_plate
from komodo.model.state import State
from komodo.rulebook.errors import ParseError

_MOST_SHOWN = 3000  # bytes, which is a whole answer of the usual size

# A well-formed answer can hold these, from a wrong rule: a cost taken off a reward, for one.
_WRONG_VALUES = ("out-of-range", "blank-tile", "duplicate")


class Port:
    """A `Table` that keeps no position, so one serves for every game."""

    def __init__(self, ask: Callable[[str], bytes]) -> None:
        self._ask = ask
        self.last_request = ""

    def play(self, state: State, action: Action) -> Answer:
        self.last_request = request(state, action)
        line = self._ask(self.last_request)
        try:
            return _answer(parse(line))
        except ParseError as error:
            if error.code in _WRONG_VALUES:
                raise Mishap(f"answered with an impossible value {error.reason}") from None
            raise not_an_answer(line, error.reason) from None

    def board(self) -> None:
        return None


def request(state: State, action: Action) -> str:
    return one_line({"state": to_dict(state), "action": to_dict(action)})


def not_an_answer(line: bytes, reason: str) -> HostFailure:
    written = repr(line[:_MOST_SHOWN].decode(errors="replace").rstrip("\r\n"))
    return HostFailure(f"the host wrote something other than an answer ({reason}): {written}")


def _answer(data: Any) -> Answer:
    entries, place = typed(data, (), dict), ("after",)
    if entries.get("type") == "error":
        return Answer(None, None)
    require(entries, (), ("reward", "after"))
    after = typed(entries["after"], place, dict)
    require(after, place, ("museum", "plate"))
    museum = decode.museum(after, place)
    plate = each_item(after["plate"], (*place, "plate"), decode.tile)
    board = Board(
        museum=museum.tiles,
        plate=unchecked_plate(tuple(plate)).rows,
        dragon=decode.specimen_or_null(after, place, "dragon"),
        row_coins=museum.row_coins,
        rulings=decode.rulings(after, place),
    )
    return Answer(decode.reward(entries["reward"], ("reward",)), board)
