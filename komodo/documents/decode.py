"""From parsed JSON to values. Nothing is guessed, and each refusal names its place."""

from typing import Any, get_args

from komodo.actions.action import Deliver, Move, Piece, Source
from komodo.actions.log import GameLog
from komodo.documents.guards import (
    Document,
    Place,
    build,
    each_entry,
    each_item,
    fields,
    refusal,
    require,
    typed,
    word,
)
from komodo.model.dragon import KomodoPosition
from komodo.model.location import Location, Track
from komodo.model.museum import Museum
from komodo.model.plate import SilverPlate
from komodo.model.reward import reward_of
from komodo.model.rulings import READINGS, Rulings
from komodo.model.specimen import Specimen, as_specimen
from komodo.model.state import State
from komodo.model.tile import Tile
from komodo.rulebook.errors import quoted
from komodo.support import checks

VERSION = 1
_HEAD = ("type", "version")
_TYPES = {State: "state", Deliver: "deliver", Move: "move", GameLog: "game log"}


def read(data: Any, place: Place, kind: Any) -> Any:
    """A document of the class `kind`, or of any class in that union."""
    wanted = [_TYPES.get(cls) for cls in get_args(kind) or (kind,)]
    if None in wanted:
        raise TypeError("the kind to read must be State, Action, Deliver, Move or GameLog")

    # The version is checked first, since a newer one may differ in everything else.
    entries = typed(data, place, dict)
    require(entries, place, _HEAD)
    version = typed(entries["version"], (*place, "version"), int)
    if version != VERSION:
        age = "a newer format version" if version > VERSION else "an unknown format version"
        reason = f"this document has {age}; this release reads version {VERSION}"
        raise refusal((*place, "version"), reason, "unknown-version")

    name = word(entries, place, "type", str)
    if name not in wanted:
        reason = f"expected a {' or '.join(map(repr, wanted))} document, found {quoted(name)}"
        raise refusal((*place, "type"), reason)
    readers = {"state": _state, "deliver": _deliver, "move": _move, "game log": _log}
    return readers[name](entries, place)


def tile(data: Any, place: Place) -> Tile:
    entries = fields(data, place, ("reward",), ("name",))
    amounts = each_entry(entries["reward"], (*place, "reward"), count)
    reward = build((*place, "reward"), reward_of, amounts.items())
    return build(place, Tile, reward, typed(entries.get("name", ""), (*place, "name"), str))


def sites(entries: Document, place: Place) -> dict[str, Location]:
    return each_entry(entries.get("sites", {}), (*place, "sites"), _location)


def _state(entries: Document, place: Place) -> State:
    optional = ("row_coins", "sites", "rulings")
    fields(entries, place, (*_HEAD, "museum", "plate", "dragon"), optional)
    in_museum, on_plate, in_coins = (*place, "museum"), (*place, "plate"), (*place, "row_coins")
    museum = build(in_museum, Museum, each_entry(entries["museum"], in_museum, tile))
    if "row_coins" in entries:
        colors = each_item(entries["row_coins"], in_coins, lambda data, at: typed(data, at, str))
        museum = build(in_coins, Museum, museum.tiles, colors)
    return build(
        place,
        State,
        museum,
        build(on_plate, SilverPlate, each_item(entries["plate"], on_plate, tile)),
        KomodoPosition(_specimen_or_null(entries, place, "dragon")),
        sites(entries, place),
        rulings(entries, place),
    )


def _log(entries: Document, place: Place) -> GameLog:
    fields(entries, place, (*_HEAD, "start", "actions"))
    actions, listed = entries["actions"], (*place, "actions")
    build(listed, checks.action_count, len(typed(actions, listed, list)))
    return GameLog(
        read(entries["start"], (*place, "start"), State),
        each_item(actions, listed, lambda data, at: read(data, at, Deliver | Move)),
    )


def count(data: Any, place: Place, most: int | None = checks.MAX_AMOUNT) -> int:
    return build(place, checks.count, typed(data, place, int), "the number", most)


def rulings(entries: Document, place: Place) -> Rulings:
    """A ruling that is left out has its default, so documents outlast new rulings."""
    kinds, place = {each.name: type(each.value) for each in READINGS}, (*place, "rulings")
    chosen = fields(entries.get("rulings", {}), place, (), tuple(kinds))
    return Rulings(**{name: word(chosen, place, name, kinds[name]) for name in chosen})


def _specimen_or_null(entries: Document, place: Place, key: str) -> Specimen | None:
    return None if entries[key] is None else word(entries, place, key, as_specimen)


def _location(data: Any, place: Place) -> Location:
    entries = fields(data, place, ("name", "track"))
    return Location(word(entries, place, "name", checks.name), word(entries, place, "track", Track))


def _deliver(entries: Document, place: Place) -> Deliver:
    fields(entries, place, (*_HEAD, "specimen", "source"))
    specimen = word(entries, place, "specimen", as_specimen)
    return Deliver(specimen, word(entries, place, "source", Source))


def _move(entries: Document, place: Place) -> Move:
    fields(entries, place, (*_HEAD, "piece", "stop", "spaces"))
    return Move(
        word(entries, place, "piece", Piece),
        _specimen_or_null(entries, place, "stop"),
        count(entries["spaces"], (*place, "spaces")),
    )
