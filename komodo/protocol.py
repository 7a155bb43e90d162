"""The requests and answers of `komodo apply`."""

import marshal
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar, cast

from komodo.actions.action import Action
from komodo.actions.deal import new_game
from komodo.actions.log import apply
from komodo.documents import decode
from komodo.documents.encode import document, to_dict
from komodo.documents.guards import Document, Place, build, each_item, fields, parse, typed
from komodo.model.location import Location
from komodo.model.specimen import Specimen
from komodo.model.state import State
from komodo.model.tile import SAMPLE_TILES, Tile
from komodo.rulebook.errors import KomodoError

T = TypeVar("T")


def answers(lines: Iterable[bytes]) -> Iterator[Document]:
    """For each request, the state or outcome that it asks for, or else the error."""
    reader = _Remembering()
    for line in lines:
        try:
            yield _answer(typed(parse(line.rstrip(b"\r\n")), (), dict), reader)
        except KomodoError as error:
            yield error_document(error)


def _answer(request: Document, reader: "_Remembering") -> Document:
    if "new_game" in request:
        fields(request, (), ("new_game",))
        return to_dict(_deal(request["new_game"], ("new_game",), reader))
    fields(request, (), ("state", "action"), ("outcome", "new_game"))
    state = reader.document(request["state"], ("state",), State)
    outcome = apply(state, reader.document(request["action"], ("action",), Action))
    answer = to_dict(outcome)
    reader.expect(answer["after"], outcome.after)
    return answer


def error_document(error: KomodoError) -> Document:
    rule = error.rule.id if error.rule else None
    return document("error", code=error.code, rule=rule, message=str(error))


def _deal(data: Any, place: Place, reader: decode.Decoder) -> State:
    entries = fields(data, place, ("tiles", "seed"), ("sites", "filled", "rulings"))
    tiles, filled = entries["tiles"], entries.get("filled")
    return build(
        place,
        new_game,
        SAMPLE_TILES if tiles == "sample" else each_item(tiles, (*place, "tiles"), reader.tile),
        seed=decode.count(entries["seed"], (*place, "seed"), most=None),
        sites=reader.sites(entries.get("sites", {}), (*place, "sites")),
        filled=None if filled is None else each_item(filled, (*place, "filled"), _specimen),
        rulings=decode.rulings(entries, place),
    )


def _specimen(data: Any, place: Place) -> Specimen:
    return build(place, Specimen, typed(data, place, str))


class _Remembering(decode.Decoder):
    """A game sends the same tiles and sites again and again, so each is checked once."""

    def __init__(self) -> None:
        self._known: dict[bytes, object] = {}

    def expect(self, entries: Document, state: State) -> None:
        """The state that has just been answered is likely to come back in the next request."""
        self._recall("state", lambda *_: state, entries, ())

    def state(self, entries: Document, place: Place) -> State:
        return self._recall("state", super().state, entries, place)

    def tile(self, data: Any, place: Place) -> Tile:
        return self._recall("tile", super().tile, data, place)

    def sites(self, data: Any, place: Place) -> dict[str, Location]:
        return self._recall("sites", super().sites, data, place)

    def _recall(self, kind: str, read: Callable[[Any, Place], T], data: Any, place: Place) -> T:
        try:
            key = marshal.dumps((kind, data), 2)  # unlike ==, it tells 1 from true and 1.0
        except ValueError:  # the parser has marked a fault in it, which `read` will report
            return read(data, place)
        if key not in self._known:
            if len(self._known) > 300 or len(key) > 5000:
                self._known.clear()  # so that memory stays flat
            self._known[key] = read(data, place)
        return cast("T", self._known[key])
