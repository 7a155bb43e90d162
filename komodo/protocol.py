"""One request in, one answer out: for `komodo apply` and the referee."""

from typing import Any

from komodo.actions.action import Action
from komodo.actions.deal import new_game
from komodo.actions.log import apply
from komodo.documents import decode
from komodo.documents.encode import error_document, to_dict
from komodo.documents.guards import Document, Place, build, each_item, fields, parse, typed
from komodo.model.specimen import Specimen
from komodo.model.state import State
from komodo.model.tile import SAMPLE_TILES
from komodo.rulebook.errors import KomodoError


def answer(line: bytes | str) -> Document:
    """What the request asks for, or else the error."""
    try:
        request = typed(parse(line), (), dict)
        kind = next((key for key in _KINDS if key in request), None)
        if kind is None:
            return _play(request)
        return _KINDS[kind](fields(request, (), (kind,))[kind], (kind,))
    except KomodoError as error:
        return error_document(error)


def _play(request: Document) -> Document:
    fields(request, (), ("state", "action"), ("outcome", *_KINDS))
    state = decode.read(request["state"], ("state",), State)
    return to_dict(apply(state, decode.read(request["action"], ("action",), Action)))


def _new_game(data: Any, place: Place) -> Document:
    entries = fields(data, place, ("tiles", "seed"), ("players", "sites", "filled", "rulings"))
    tiles, players, filled = entries["tiles"], entries.get("players"), entries.get("filled")
    state = build(
        place,
        new_game,
        SAMPLE_TILES if tiles == "sample" else each_item(tiles, (*place, "tiles"), decode.tile),
        seed=decode.count(entries["seed"], (*place, "seed"), most=None),
        players=None if players is None else decode.count(players, (*place, "players")),
        sites=decode.sites(entries, place),
        filled=None if filled is None else each_item(filled, (*place, "filled"), _specimen),
        rulings=decode.rulings(entries, place),
    )
    return to_dict(state)


def _specimen(data: Any, place: Place) -> Specimen:
    return build(place, Specimen, typed(data, place, str))


_KINDS = {"new_game": _new_game}
