"""The requests and answers of `komodo apply`."""

from typing import Any

from komodo import codec
from komodo.actions.action import Action
from komodo.actions.deal import new_game
from komodo.actions.log import apply
from komodo.codec import Document
from komodo.model.specimen import Specimen
from komodo.model.state import State
from komodo.model.tile import SAMPLE_TILES
from komodo.rulebook.errors import KomodoError
from komodo.strict_json import Place, build, fields, parse, typed


def answer(line: bytes) -> Document:
    """The state or outcome that one request asks for, or else the error."""
    try:
        request = typed(parse(line.rstrip(b"\r\n")), (), dict)
        if "new_game" in request:
            fields(request, (), ("new_game",))
            return codec.to_dict(_deal(request["new_game"], ("new_game",)))
        fields(request, (), ("state", "action"), ("outcome", "new_game"))
        state = codec.read(request["state"], ("state",), State)
        return play(state, codec.read(request["action"], ("action",), Action))
    except KomodoError as error:
        return _error(error)


def play(state: State, action: Action) -> Document:
    try:
        return codec.to_dict(apply(state, action))
    except KomodoError as error:
        return _error(error)


def _error(error: KomodoError) -> Document:
    rule = error.rule.id if error.rule else None
    return codec.document("error", code=error.code, rule=rule, message=str(error))


def _deal(data: Any, place: Place) -> State:
    entries = fields(data, place, ("tiles", "seed"), ("sites", "filled", "rulings"))
    tiles, filled = entries["tiles"], entries.get("filled")
    return build(
        place,
        new_game,
        SAMPLE_TILES
        if tiles == "sample"
        else codec.read_list(tiles, (*place, "tiles"), codec.read_tile),
        seed=codec.read_count(entries["seed"], (*place, "seed"), most=None),
        sites=codec.read_sites(entries, place),
        filled=None if filled is None else codec.read_list(filled, (*place, "filled"), _specimen),
        rulings=codec.read_rulings(entries, place),
    )


def _specimen(data: Any, place: Place) -> Specimen:
    return build(place, Specimen, typed(data, place, str))
