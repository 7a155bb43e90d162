"""From parsed JSON to values. Nothing is guessed, and each refusal names its place.

A state holds dozens of small values, so their usual forms are taken at a glance, and built
without a second check. Anything else goes the long way, to be read or refused.
"""

from collections.abc import Callable
from types import UnionType
from typing import Any, TypeVar, get_args, overload

from komodo.actions.action import Action, Deliver, Move, Piece, Source
from komodo.actions.log import GameLog
from komodo.actions.reach import implied_coins
from komodo.documents.guards import (
    Document,
    Place,
    build,
    each_item,
    fields,
    mapping,
    parse,
    refusal,
    require,
    typed,
    word,
)
from komodo.model import kinds
from komodo.model.dragon import KomodoPosition
from komodo.model.location import Location, Track
from komodo.model.museum import Museum, for_play, with_coins
from komodo.model.plate import unchecked_plate
from komodo.model.reward import Reward, reward_of
from komodo.model.rulings import DEFAULT_RULINGS, READINGS, Rulings
from komodo.model.specimen import ROWS, Specimen, as_specimen
from komodo.model.state import State
from komodo.model.tile import Tile, check_tile_count, unchecked_reward
from komodo.rulebook.errors import quoted
from komodo.support import checks
from komodo.support.frozen_map import EMPTY, FrozenMap
from komodo.support.trusted import trusted

T = TypeVar("T")
Stored = TypeVar("Stored", bound=State | Action | GameLog)

VERSION = 1
_HEAD = ("type", "version")
_TYPES = {State: "state", Deliver: "deliver", Move: "move", GameLog: "game log"}
_RULINGS = {reading.name: type(reading.value) for reading in READINGS}
_SPECIMENS, _TRACKS = {str(each): each for each in Specimen}, {str(each): each for each in Track}
_tile, _site = trusted(Tile), trusted(Location)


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

    name = typed(entries["type"], (*place, "type"), str)
    if name not in wanted:
        reason = f"expected a {' or '.join(map(repr, wanted))} document, found {quoted(name)}"
        raise refusal((*place, "type"), reason)
    readers = {"state": _state, "deliver": _deliver, "move": _move, "game log": _log}
    return readers[name](entries, place)


def _state(entries: Document, place: Place) -> State:
    # The answer to a new game is a state that may carry the request's id.
    optional = ("dragon", "row_coins", "known_coins", "sites", "rulings", "id")
    fields(entries, place, (*_HEAD, "museum", "plate"), optional)
    lying, on_plate = museum_tiles(entries, place), (*place, "plate")
    tiles = each_item(entries["plate"], on_plate, tile)
    build(on_plate, check_tile_count, len(tiles))
    dragon, coins = specimen_or_null(entries, place, "dragon"), row_coins(entries, place)
    known = _known_coins(entries, place)
    if coins is None:
        museum = for_play(with_coins(lying, implied_coins(lying, len(tiles), dragon) | known))
    else:
        museum = build((*place, "row_coins"), Museum, lying, coins)
    return build(
        place,
        State,
        museum,
        unchecked_plate(tuple(tiles)),  # the state checks that all its tiles come from one box
        KomodoPosition(dragon),
        sites(entries, place),
        rulings(entries, place),
    )


def _deliver(entries: Document, place: Place) -> Deliver:
    fields(entries, place, (*_HEAD, "source", "specimen"), unused=("piece", "stop", "spaces"))
    delivered = word(entries, place, "specimen", as_specimen)
    return Deliver(delivered, word(entries, place, "source", Source))


def _move(entries: Document, place: Place) -> Move:
    fields(entries, place, (*_HEAD, "spaces", "piece"), ("stop",), unused=("specimen", "source"))
    return Move(
        word(entries, place, "piece", Piece),
        specimen_or_null(entries, place, "stop"),
        count(entries["spaces"], (*place, "spaces")),
    )


def _log(entries: Document, place: Place) -> GameLog:
    fields(entries, place, (*_HEAD, "start", "actions"))
    actions, listed = entries["actions"], (*place, "actions")
    build(listed, checks.action_count, len(typed(actions, listed, list)))
    return GameLog(
        read(entries["start"], (*place, "start"), State),
        each_item(actions, listed, lambda data, at: read(data, at, Deliver | Move)),
    )


def museum_tiles(entries: Document, place: Place) -> dict[Specimen, Tile]:
    return _by_specimen(entries["museum"], (*place, "museum"), tile)


def row_coins(entries: Document, place: Place) -> list[str] | None:
    if (given := entries.get("row_coins")) is None:
        return None
    return each_item(given, (*place, "row_coins"), lambda data, at: typed(data, at, str))


def _known_coins(entries: Document, place: Place) -> dict[str, bool]:
    if (given := entries.get("known_coins")) is None:
        return {}
    place = (*place, "known_coins")
    known = fields(given, place, (), tuple(ROWS))
    return {row: typed(is_there, (*place, row), bool) for row, is_there in known.items()}


def sites(entries: Document, place: Place) -> dict[Specimen, Location]:
    given = entries.get("sites")
    return {} if given is None else _by_specimen(given, (*place, "sites"), _location)


def rulings(entries: Document, place: Place) -> Rulings:
    """A ruling that is left out has its default, so documents outlast new rulings."""
    if (given := entries.get("rulings")) is None:
        return DEFAULT_RULINGS
    place = (*place, "rulings")
    chosen = fields(given, place, (), tuple(_RULINGS))
    return Rulings(**{name: word(chosen, place, name, _RULINGS[name]) for name in chosen})


def specimen(data: Any, place: Place) -> Specimen:
    return build(place, Specimen, typed(data, place, str))


def specimen_or_null(entries: Document, place: Place, key: str) -> Specimen | None:
    return None if entries.get(key) is None else word(entries, place, key, as_specimen)


def _by_specimen(data: Any, place: Place, read: Callable[[Any, Place], T]) -> dict[Specimen, T]:
    """The entries that are not null. Even a null one must name a Specimen."""
    found = {}
    for name, value in mapping(data, place).items():
        key = _SPECIMENS.get(name) or specimen(name, place)
        if value is not None:
            if key in found:
                raise refusal(place, f"the {key} is named twice", "duplicate")
            found[key] = read(value, (*place, name))
    return found


def tile(data: Any, place: Place) -> Tile:
    entries = fields(data, place, ("reward",), ("name",))
    face = reward(entries["reward"], (*place, "reward"), checks.MAX_AMOUNT)
    name = entries.get("name", "")
    if _is_plain(name) and entries["reward"] and all(entries["reward"].values()):
        return _tile(face, name)
    return build(place, Tile, face, typed(name, (*place, "name"), str))


def reward(data: Any, place: Place, most: int | None = None) -> Reward:
    amounts, further = mapping(data, place), []
    for kind, amount in amounts.items():
        if type(kind) is not str or type(amount) is not int or not 0 < amount <= checks.MAX_AMOUNT:
            return build(place, reward_of, _bonuses(amounts, place, most))
        if kind not in kinds.USUAL:
            further.append((kind, amount))
    other = EMPTY
    if further:
        other = FrozenMap(sorted(further))
        build(place, kinds.spellings, other)
    return unchecked_reward(
        coins=amounts.get("coins", 0),
        points=amounts.get("points", 0),
        objectives=amounts.get("objectives", 0),
        evolution=amounts.get("evolution", 0),
        other=other,
    )


def _bonuses(amounts: Document, place: Place, most: int | None) -> list[tuple[str, int]]:
    return [
        (typed(kind, place, str), 0 if amount is None else count(amount, (*place, kind), most))
        for kind, amount in amounts.items()
    ]


def _location(data: Any, place: Place) -> Location:
    entries = fields(data, place, ("name", "track"))
    name, track = entries["name"], entries["track"]
    if type(track) is str and track in _TRACKS and _is_plain(name):
        return _site(name, _TRACKS[track])
    return Location(word(entries, place, "name", checks.name), word(entries, place, "track", Track))


def _is_plain(name: Any) -> bool:
    return type(name) is str and name.isascii() and len(name) <= checks.MAX_NAME


def count(data: Any, place: Place, most: int | None = checks.MAX_AMOUNT) -> int:
    return build(place, checks.count, typed(data, place, int), "the number", most)
