"""Asking a port of the rules for an outcome in JSON, and reading no more of it than is needed."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from komodo.actions.action import Action, Move
from komodo.actions.reach import coins_left
from komodo.conformance.comparison import Answer, Board, Difference, Mishap, Part
from komodo.conformance.deals import Deal
from komodo.conformance.process import HostFailure
from komodo.documents import decode
from komodo.documents.encode import one_line, tile_or_null, to_dict
from komodo.documents.guards import Document, Place, build, each_item, parse, require, typed
from komodo.model.museum import Museum
from komodo.model.plate import unchecked_plate
from komodo.model.specimen import Specimen
from komodo.model.state import State
from komodo.rulebook.errors import InvalidValue, ParseError, quoted

_MOST_SHOWN = 3000  # bytes, which is a whole answer of the usual size

# A well-formed answer can hold these, from a wrong rule: a cost taken off a reward, for one.
_WRONG_VALUES = ("out-of-range", "blank-tile", "duplicate")


class Port:
    """A `Table` that keeps no position, so one serves for every game."""

    def __init__(self, ask: Callable[[str], bytes]) -> None:
        self._ask = ask
        self.last_request = ""
        self.tells_research = False

    def play(self, state: State, action: Action) -> Answer:
        with self._answer_to(request(state, action)) as answer:
            if answer.get("type") == "error":
                return Answer(None, None)
            require(answer, (), ("reward", "after"))
            with _reading("reward"):
                reward = decode.reward(answer["reward"], ("reward",))
            research = self._research(answer) if isinstance(action, Move) else None
            return Answer(reward, _board(answer["after"], ("after",)), research)

    def board(self) -> None:
        return None

    def set_up(self, deal: Deal) -> Board | None:
        with self._answer_to(deal_request(deal)) as answer:
            return None if answer.get("type") == "error" else _board(answer, ())

    @contextmanager
    def _answer_to(self, asked: str) -> Iterator[Document]:
        self.last_request = asked
        line = self._ask(asked)
        try:
            yield typed(parse(line), (), dict)
        except ParseError as error:
            raise not_an_answer(line, error.reason) from None

    def _research(self, answer: Document) -> str | None:
        """A serialiser may write null for a key that the port never fills in.

        So null means "nothing" only from a port that has once named a Specimen.
        """
        if not isinstance(name := answer.get("research", False), str | None):
            return None
        if not name:
            return "" if self.tells_research else None
        self.tells_research = True
        try:
            return Specimen(name)
        except InvalidValue:
            return f"unknown Specimen {quoted(name)}"


def request(state: State, action: Action) -> str:
    return one_line({"state": to_dict(state), "action": to_dict(action)})


def deal_request(deal: Deal) -> str:
    tiles = list(map(tile_or_null, deal.tiles))
    return one_line({"new_game": {"tiles": tiles, "seed": deal.seed, "players": deal.players}})


def not_an_answer(line: bytes, reason: str) -> HostFailure:
    written = repr(line[:_MOST_SHOWN].decode(errors="replace").rstrip("\r\n"))
    return HostFailure(f"the host wrote something other than an answer ({reason}): {written}")


def _board(data: Any, place: Place) -> Board:
    state = typed(data, place, dict)
    require(state, place, ("museum", "plate"))
    with _reading("museum"):
        tiles = decode.museum_tiles(state, place)
    with _reading("row coins"):
        coins = decode.row_coins(state, place)
        coins = [*coins_left({*Specimen} - {*tiles})] if coins is None else coins
        row_coins = build((*place, "row_coins"), Museum, {}, coins).row_coins
    with _reading("plate"):
        plate = each_item(state["plate"], (*place, "plate"), decode.tile)
    return Board(
        museum=tiles,
        plate=unchecked_plate(tuple(plate)).rows,
        dragon=decode.specimen_or_null(state, place, "dragon"),
        row_coins=row_coins,
        rulings=decode.rulings(state, place),
    )


@contextmanager
def _reading(part: Part) -> Iterator[None]:
    """An impossible value here is a fault in that part of the result."""
    try:
        yield
    except ParseError as error:
        if error.code not in _WRONG_VALUES:
            raise
        words = f"answered with an impossible value {error.reason}"
        raise Mishap(Difference(part, words)) from None
