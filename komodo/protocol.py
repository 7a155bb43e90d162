"""One request in, one answer out: for `komodo apply` and the referee.

The scenario package is imported where it is needed, so that a host that only plays starts quickly.
"""

from collections.abc import Callable
from typing import Any

from komodo.actions.action import Action, Source
from komodo.actions.deal import new_game
from komodo.actions.delivery import deliveries
from komodo.actions.log import apply
from komodo.documents import decode
from komodo.documents.encode import document, error_document, to_dict
from komodo.documents.guards import (
    Document,
    Place,
    build,
    each_item,
    fields,
    parse,
    typed,
    whole_json,
    word,
)
from komodo.model.state import State
from komodo.model.tile import SAMPLE_TILES
from komodo.rulebook.errors import KomodoError, ParseError


def answer(line: bytes | str) -> Document:
    """What the request asks for, or else the error. Either carries the request's `id`."""
    label = {}
    try:
        request = typed(parse(line), (), dict)
        if "id" in request:
            label["id"] = whole_json(request.pop("id"), ("id",))
        for kind, handle in _KINDS.items():
            if request.get(kind) is not None:
                return handle(fields(request, (), (kind,), unused=_KEYS)[kind], (kind,)) | label
        return _play(request) | label
    except KomodoError as error:
        return error_document(error) | label


def _play(request: Document) -> Document:
    # A line of the vectors is a request too, so its outcome is passed over.
    request = fields(request, (), ("state", "action"), ("steps", "outcome"), unused=_KEYS)
    with_steps = typed(request.get("steps", False), ("steps",), bool)
    state = decode.read(request["state"], ("state",), State)
    outcome = apply(state, decode.read(request["action"], ("action",), Action))
    answered = to_dict(outcome)
    if not with_steps:
        return answered

    from komodo.scenario.explanation import step_document

    return answered | {"steps": [step_document(step) for step in outcome.steps]}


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
        filled=None if filled is None else each_item(filled, (*place, "filled"), decode.specimen),
        rulings=decode.rulings(entries, place),
    )
    return to_dict(state)


def _deliveries(data: Any, place: Place) -> Document:
    entries = fields(data, place, ("state", "source"))
    state = decode.read(entries["state"], (*place, "state"), State)
    legal = deliveries(state, source=word(entries, place, "source", Source))
    listed = [{"action": to_dict(each.action), "outcome": to_dict(each)} for each in legal]
    return document("deliveries", deliveries=listed)


def _explain(data: Any, place: Place) -> Document:
    from komodo.scenario import explain

    try:
        return explain(typed(data, place, str))
    except ParseError as error:
        where = {"line": error.line, "other_line": error._other_line}
        return error_document(error) | {"reason": error._problem or error.reason} | where


def _rules(data: Any, place: Place) -> Document:
    from komodo.search import rules_document

    return rules_document(typed(data, place, str))


# A request is of the kind whose key it has. With none of these, it plays an action.
_KINDS: dict[str, Callable[[Any, Place], Document]] = {
    "new_game": _new_game,
    "deliveries": _deliveries,
    "explain": _explain,
    "rules": _rules,
}
_KEYS = ("state", "action", "steps", "outcome", "id", *_KINDS)
