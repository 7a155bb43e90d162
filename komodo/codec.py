"""States, actions and whole games as JSON: the format that lasts across releases."""

import json
from collections.abc import Callable
from types import UnionType
from typing import Any, TypeVar, get_args, overload

from komodo.actions.action import Action, Deliver, Move, Piece, Source
from komodo.actions.delivery import Delivery
from komodo.actions.gain import Gain
from komodo.actions.log import GameLog, Outcome
from komodo.model import checks
from komodo.model.dragon import KomodoPosition
from komodo.model.location import Location, Track
from komodo.model.museum import Museum
from komodo.model.plate import SilverPlate
from komodo.model.reward import reward_of
from komodo.model.rulings import ObjectiveRuling, Rulings
from komodo.model.specimen import Specimen, as_specimen
from komodo.model.state import State
from komodo.model.tile import Tile
from komodo.rulebook.errors import quoted
from komodo.strict_json import Place, build, fields, parse, refusal, typed

VERSION = 1

T = TypeVar("T")
Stored = TypeVar("Stored", bound=State | Action | GameLog)
Document = dict[str, Any]


def to_json(value: State | Action | GameLog | Outcome) -> str:
    """One line of ASCII. Equal values give equal bytes."""
    text = one_line(to_dict(value))
    checks.document_size(len(text))
    return text


def to_dict(value: State | Action | GameLog | Outcome) -> Document:
    """The document that `to_json` writes, as plain dicts, lists, strings and numbers."""
    checks.instance(value, State | Action | GameLog | Outcome, "the value")
    if isinstance(value, State):
        return document(
            "state",
            museum={str(space): _tile(tile) for space, tile in value.museum.tiles.items()},
            plate=[_tile(tile) for tile in value.plate.tiles],
            dragon=_text(value.dragon.specimen),
            sites={
                str(specimen): {"name": site.name, "track": str(site.track)}
                for specimen, site in value.sites.items()
            },
            rulings={"objective": str(value.rulings.objective)},
        )
    if isinstance(value, Deliver):
        return document("deliver", specimen=str(value.specimen), source=str(value.source))
    if isinstance(value, Move):
        return document("move", piece=str(value.piece), stop=_text(value.stop), spaces=value.spaces)
    if isinstance(value, GameLog):
        checks.action_count(len(value.actions))
        actions = [to_dict(action) for action in value.actions]
        return document("game log", start=to_dict(value.start), actions=actions)
    return _outcome(value)


@overload
def from_json(text: str | bytes, kind: type[Stored]) -> Stored: ...
@overload
def from_json(text: str | bytes, kind: UnionType) -> Action: ...
def from_json(text: str | bytes, kind: Any) -> Any:
    """Read a `State`, a `GameLog`, a `Deliver`, a `Move` or, for either of those, an `Action`."""
    return read(parse(text), (), kind)


@overload
def from_dict(data: object, kind: type[Stored]) -> Stored: ...
@overload
def from_dict(data: object, kind: UnionType) -> Action: ...
def from_dict(data: object, kind: Any) -> Any:
    """As `from_json`, for a document that is already parsed."""
    return read(data, (), kind)


# Writing


def one_line(data: Document) -> str:
    return json.dumps(data, separators=(",", ":"), check_circular=False)


def document(kind: str, **entries: Any) -> Document:
    return {"type": kind, "version": VERSION, **entries}


def _text(specimen: Specimen | None) -> str | None:
    return None if specimen is None else str(specimen)


def _tile(tile: Tile | None) -> Document | None:
    return None if tile is None else {"reward": dict(tile.reward.items()), "name": tile.name}


def _gain(gain: Gain) -> Document:
    return {
        "reward": dict(gain.reward.items()),
        "rule": gain.rule.id,
        "tile": _tile(gain.tile),
        "space": _text(gain.space),
    }


def _outcome(outcome: Outcome) -> Document:
    if isinstance(outcome, Delivery):
        head = document("delivery", to_plate=_tile(outcome.to_plate))
    else:
        head = document(
            "discovery",
            discovered=outcome.discovered,
            removed=_tile(outcome.removed),
            research=_text(outcome.research),
        )
    return head | {
        "reward": dict(outcome.reward.items()),
        "gains": [_gain(gain) for gain in outcome.gains],
        "rules": list(dict.fromkeys(step.rule.id for step in outcome.steps)),
        "after": to_dict(outcome.after),
    }


# Reading


def read(data: Any, place: Place, kind: Any) -> Any:
    """A document of one of the classes in `kind`."""
    classes = get_args(kind) or (kind,)
    if not all(cls in _READERS for cls in classes):
        raise TypeError("the kind to read must be State, Action, Deliver, Move or GameLog")
    readers = dict(_READERS[cls] for cls in classes)

    # The version is checked first, since a newer one may differ in everything else.
    entries = typed(data, place, dict)
    head = fields({key: entries[key] for key in _HEAD if key in entries}, place, _HEAD)
    version = typed(head["version"], (*place, "version"), int)
    if version != VERSION:
        age = "a newer format version" if version > VERSION else "an unknown format version"
        reason = f"this document has {age}; this release reads version {VERSION}"
        raise refusal((*place, "version"), reason, "unknown-version")
    name = typed(head["type"], (*place, "type"), str)
    if name not in readers:
        reason = f"expected a {' or '.join(map(repr, readers))} document, found {quoted(name)}"
        raise refusal((*place, "type"), reason)
    return readers[name](entries, place)


def _word(entries: Document, place: Place, key: str, make: Callable[[str], T]) -> T:
    place = (*place, key)
    return build(place, make, typed(entries[key], place, str))


def _specimen_or_null(entries: Document, place: Place, key: str) -> Specimen | None:
    return None if entries[key] is None else _word(entries, place, key, as_specimen)


def read_list(data: Any, place: Place, each: Callable[[Any, Place], T]) -> list[T]:
    return [each(item, (*place, index)) for index, item in enumerate(typed(data, place, list))]


def _read_object(data: Any, place: Place, each: Callable[[Any, Place], T]) -> dict[str, T]:
    entries = typed(data, place, dict).items()
    return {typed(key, place, str): each(value, (*place, key)) for key, value in entries}


def read_count(data: Any, place: Place, most: int | None = checks.MAX_AMOUNT) -> int:
    return build(place, checks.count, typed(data, place, int), "the number", most)


def read_tile(data: Any, place: Place) -> Tile:
    entries = fields(data, place, ("reward",), ("name",))
    amounts = _read_object(entries["reward"], (*place, "reward"), read_count)
    reward = build((*place, "reward"), reward_of, amounts.items())
    return build(place, Tile, reward, typed(entries.get("name", ""), (*place, "name"), str))


def _read_location(data: Any, place: Place) -> Location:
    entries = fields(data, place, ("name", "track"))
    name = _word(entries, place, "name", checks.name)
    return Location(name, _word(entries, place, "track", Track))


def read_sites(entries: Document, place: Place) -> dict[str, Location]:
    return _read_object(entries.get("sites", {}), (*place, "sites"), _read_location)


def read_rulings(entries: Document, place: Place) -> Rulings:
    if "rulings" not in entries:
        return Rulings()
    place = (*place, "rulings")
    rulings = fields(entries["rulings"], place, ("objective",))
    return Rulings(objective=_word(rulings, place, "objective", ObjectiveRuling))


def _read_state(entries: Document, place: Place) -> State:
    fields(entries, place, (*_HEAD, "museum", "plate", "dragon"), ("sites", "rulings"))
    in_museum, on_plate = (*place, "museum"), (*place, "plate")
    return build(
        place,
        State,
        build(in_museum, Museum, _read_object(entries["museum"], in_museum, read_tile)),
        build(on_plate, SilverPlate, read_list(entries["plate"], on_plate, read_tile)),
        KomodoPosition(_specimen_or_null(entries, place, "dragon")),
        read_sites(entries, place),
        read_rulings(entries, place),
    )


def _read_deliver(entries: Document, place: Place) -> Deliver:
    fields(entries, place, (*_HEAD, "specimen", "source"))
    specimen = _word(entries, place, "specimen", as_specimen)
    return Deliver(specimen, _word(entries, place, "source", Source))


def _read_move(entries: Document, place: Place) -> Move:
    fields(entries, place, (*_HEAD, "piece", "stop", "spaces"))
    return Move(
        _word(entries, place, "piece", Piece),
        _specimen_or_null(entries, place, "stop"),
        read_count(entries["spaces"], (*place, "spaces")),
    )


def _read_log(entries: Document, place: Place) -> GameLog:
    fields(entries, place, (*_HEAD, "start", "actions"))
    listed = (*place, "actions")
    build(listed, checks.action_count, len(typed(entries["actions"], listed, list)))
    return GameLog(
        read(entries["start"], (*place, "start"), State),
        read_list(entries["actions"], listed, lambda data, at: read(data, at, Action)),
    )


_HEAD = ("type", "version")
_READERS: dict[type, tuple[str, Callable[[Document, Place], object]]] = {
    State: ("state", _read_state),
    Deliver: ("deliver", _read_deliver),
    Move: ("move", _read_move),
    GameLog: ("game log", _read_log),
}
