"""Tracing what was seen of the plate back to the start of a scenario.

The plate is a queue, so once the dragon's first place and the plate's first size are chosen, every
tile has a place at every moment. Each such start is played, and kept if it fits what was seen.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from attrs import evolve

from komodo.actions.action import Move
from komodo.actions.discovery import discover
from komodo.actions.reach import Outline
from komodo.model.dragon import KomodoPosition
from komodo.model.museum import Museum
from komodo.model.plate import add_last, unchecked_plate
from komodo.model.specimen import Specimen
from komodo.model.state import unchecked_state
from komodo.model.tile import Tile
from komodo.scenario.hindsight import IS_A_DELIVERY_MISSING, Hindsight
from komodo.scenario.notation.lines import Line, cannot_be
from komodo.scenario.position import UNSTATED_PLATE, Case, Fact, Position, Unstated, certain
from komodo.scenario.script import Sighting, Turn
from komodo.support.frozen_map import EMPTY

_NO_MUSEUM = Museum({})


class _Misfit(NamedTuple):
    """The first sighting that one start does not fit."""

    reached: int  # its index
    off_by: int  # tiles
    reason: str
    rule: str
    other: Line | None = None


class _History(NamedTuple):
    """The tiles that the plate started with, and what was seen of those from the Museum."""

    plate: list[Tile]
    museum: dict[Specimen, Tile]


def traced(seen: Hindsight, turns: Sequence[Turn], outline: Outline) -> Position:
    """The start, with each case that fits. `ParseError` if none does."""
    start, is_real = seen.start, outline.is_reachable()
    stops = {turn.action.stop for turn in turns if isinstance(turn.action, Move)}

    @cache
    def history(dragon: Specimen | None, size: int) -> _History | _Misfit:
        return _history(seen, turns, dragon, size)

    # The dragon's first place matters to the plate only if a move names it.
    unnamed = next((place for place in outline.dragons if place and place not in stops), None)
    tried = {
        (dragon, size): history(dragon if dragon in {*stops, None} else unnamed, size)
        for dragon in outline.dragons
        for only in [outline._replace(dragons=[dragon])]
        for size in (only.reachable_sizes() if is_real else outline.sizes)
    }
    fits: dict[Specimen | None, list[_History]] = {}
    for (dragon, _), found in tried.items():
        if isinstance(found, _History):
            fits.setdefault(dragon, []).append(found)
    if not fits:
        misfits = (each for each in tried.values() if isinstance(each, _Misfit))
        best = max(misfits, key=lambda each: (each.reached, -each.off_by))
        raise cannot_be(seen.of_the_plate[best.reached].line, best.reason, best.rule, best.other)

    first, *others = histories = [each for some in fits.values() for each in some]
    faces = {s: t for s, t in first.museum.items() if all(o.museum.get(s) == t for o in others)}
    # If the plate was never counted, its size is open to the same degree wherever the dragon is.
    is_counted = any(each.fact == "plate" or not each.value for each in seen.of_the_plate)
    most = 0 if is_counted else max(len(each.plate) for each in histories)
    cases = tuple(
        Case(KomodoPosition(dragon), unchecked_plate(_common([h.plate for h in some], most)))
        for dragon, some in fits.items()
    )
    start = evolve(
        start,
        museum=evolve(start.museum, tiles={**start.museum.tiles, **faces}),
        plate=cases[0].plate if len({case.plate for case in cases}) == 1 else start.plate,
        cases=cases,
    )
    if len(cases) == 1:
        start = evolve(start, dragon=cases[0].dragon).deduced()
    sizes = {len(each.plate) for each in histories}
    left = outline._replace(dragons=fits.keys(), sizes=sizes)
    return _with_the_coins(start, left) if is_real else start


def _history(
    seen: Hindsight, turns: Sequence[Turn], first_place: Specimen | None, size: int
) -> _History | _Misfit:
    """Play one start with a marker for each tile, and note the faces that are seen."""
    start, dragon = seen.start, KomodoPosition(first_place)
    first = [Unstated(fact=Fact("plate tile", place=place)) for place in range(size)]
    arrivals = {space: Unstated(fact=Fact("tile", space)) for space in certain(start.museum)}
    stated = [
        *((marker, tile, "plate") for marker, tile in zip(first, start.plate.tiles, strict=False)),
        *((marker, start.museum.tiles[space], space) for space, marker in arrivals.items()),
    ]
    faces: dict[Tile, tuple[Tile, Line | None]] = {
        marker: (tile, seen.lines.get(fact))
        for marker, tile, fact in stated
        if not isinstance(tile, Unstated)
    }
    plate, played, removed, found = unchecked_plate(tuple(first)), 0, None, False
    left_with: dict[Tile | None, int] = {}
    for index, sighting in enumerate(seen.of_the_plate):
        for turn in turns[played : sighting.after]:
            removed, found, move = None, False, turn.action
            if space := seen.fills[played]:
                plate = add_last(plate, arrivals[space])
                dragon = seen.dragon_moves.get(played) or dragon
            elif isinstance(move, Move) and not turn.barred:
                state = unchecked_state(_NO_MUSEUM, plate, dragon, EMPTY, start.rulings)
                stop = dragon.specimen if turn.clue == "stopped on it" else move.stop
                outcome = discover(state, move.piece, stop=stop, spaces=move.spaces)
                plate, removed, found = outcome.after.plate, outcome.removed, outcome.discovered
            played += 1
            left_with[removed] = played
        lying, said = plate.tiles, getattr(sighting.value, "tiles", ())
        if sighting.fact == "removed":
            lying, said = (removed,) if removed else (), (sighting.value,) if sighting.value else ()
        if surplus := len(said) - len(lying):
            return _Misfit(index, abs(surplus), *_miscounted(sighting, surplus, found))
        for place, (marker, tile) in enumerate(zip(lying, said, strict=True)):
            if not isinstance(tile, Unstated):
                known, line = faces.setdefault(marker, (tile, sighting.line))
                if known != tile:
                    return _Misfit(index, 0, _mistaken(sighting, place, tile, known), "K2", line)

    def face(marker: Unstated) -> Tile:
        gone = Unstated(fact=marker.fact._replace(removed_by=left_with.get(marker)))
        return faces[marker][0] if marker in faces else gone

    museum = {space: face(marker) for space, marker in arrivals.items() if marker in faces}
    return _History([*map(face, first)], museum)


def _miscounted(sighting: Sighting, surplus: int, found: bool) -> tuple[str, str]:
    if sighting.fact == "plate":
        tiles = "one tile" if abs(surplus) == 1 else f"{abs(surplus)} tiles"
        if surplus > 0:
            more = f"The plate has {tiles} more than these actions put there."
            return f"{more} {IS_A_DELIVERY_MISSING}", "D4"
        fewer = f"The plate has {tiles} fewer than these actions leave there."
        return f"{fewer} Is a discovery missing?", "K2"
    action, none = f"Action {sighting.after}", f"so it removes no tile. {IS_A_DELIVERY_MISSING}"
    if not found:
        return f"{action} discovers nothing, {none}", "K2"
    if surplus > 0:
        return f"{action} finds the plate empty, {none}", "R7"
    return f"{action} finds tiles on the plate, so it removes one. Is a discovery missing?", "K2"


def _mistaken(sighting: Sighting, place: int, said: Tile, known: Tile) -> str:
    which = f"Tile {place + 1} of the plate"
    if sighting.fact == "removed":
        which = f"The tile that action {sighting.after} removes"
    cause = "Is an action missing, or out of order?"
    return f"{which} is said to show {said}, but by these actions it shows {known}. {cause}"


def _common(plates: Sequence[Sequence[Tile]], most: int) -> tuple[Tile, ...]:
    """One plate for several of different sizes: the faces that they start with, and maybe more."""
    if len(plates) == 1:
        return tuple(plates[0])
    shared = []
    for first, *others in zip(*plates, strict=False):
        if isinstance(first, Unstated) or any(tile != first for tile in others):
            break
        shared.append(first)
    return (*shared, *[UNSTATED_PLATE] * (max(most, *map(len, plates)) - len(shared)))


def _with_the_coins(start: Position, outline: Outline) -> Position:
    for row in start.unsure_coins:
        can_be = [
            there
            for there in (True, False)
            if outline._replace(coins={**outline.coins, row: there}).is_reachable()
        ]
        start = start.with_coin(row, can_be[0]) if len(can_be) == 1 else start
    return start
