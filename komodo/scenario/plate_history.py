"""Tracing what was seen of the plate back to the start of a scenario.

The plate is a queue, so once the dragon's first place and the plate's first size are chosen, every
tile has a place at every moment. Each such start is played, and kept if it fits what was seen.
"""

from collections import defaultdict
from collections.abc import Sequence, Set
from functools import cache
from typing import NamedTuple

from attrs import evolve

from komodo.actions.action import Move
from komodo.actions.discovery import discover
from komodo.actions.reach import ANY_SIZE, Outline
from komodo.model.dragon import KomodoPosition
from komodo.model.museum import Museum
from komodo.model.plate import SilverPlate, add_last, remove_first, unchecked_plate
from komodo.model.specimen import Specimen
from komodo.model.state import unchecked_state
from komodo.model.tile import Tile
from komodo.rulebook.errors import ParseError
from komodo.scenario.causes import IS_A_DELIVERY_MISSING, Cause, idle_delivery
from komodo.scenario.hindsight import Hindsight
from komodo.scenario.notation.lines import Line, cannot_be
from komodo.scenario.position import UNSTATED_PLATE, Case, Fact, Position, Unstated
from komodo.scenario.script import History, Sighting, Turn
from komodo.support.frozen_map import EMPTY

_NO_MUSEUM, _NO_PLATE = Museum({}), SilverPlate(())
_MARKERS = tuple(Unstated(fact=Fact("plate tile", place=place)) for place in ANY_SIZE)


class _Misfit(NamedTuple):
    """The first sighting that one start does not fit."""

    reached: int  # its index
    surplus: int  # the tiles that it has too many
    cause: Cause


def traced(
    seen: Hindsight, turns: Sequence[Turn], outline: Outline
) -> tuple[Position, tuple[History, ...]]:
    """The start with all that follows, and each history that fits. `ParseError` if none does."""
    start, is_real = seen.start, outline.is_reachable()
    finds = cache(lambda dragon: _discoveries(seen, turns, dragon))
    history = cache(lambda found, size: _history(seen, found, size))
    tried = [
        (dragon, history(finds(dragon), size))
        for dragon in outline.dragons
        for only in [outline._replace(dragons=[dragon])]
        for size in (only.reachable_sizes() if is_real else outline.sizes)
    ]
    histories = tuple(History(d, h.plate, h.museum) for d, h in tried if isinstance(h, History))
    if not histories:
        raise _contradiction(seen, [each for _, each in tried if isinstance(each, _Misfit)])

    first, *others = histories
    faces = {s: t for s, t in first.museum.items() if all(o.museum.get(s) == t for o in others)}
    sizes, plates = {len(each.plate) for each in histories}, defaultdict(list)
    for each in histories:
        plates[each.dragon].append(each.plate)
    # If the plate was never counted, its size is open to the same degree wherever the dragon is.
    is_counted = len(sizes) == 1 or any(
        each.fact == "plate" or not each.value for each in seen.of_the_plate
    )
    most = 0 if is_counted else max(sizes)
    cases = tuple(
        Case(KomodoPosition(dragon), unchecked_plate(_common(some, most)))
        for dragon, some in plates.items()
    )
    start = evolve(
        start,
        museum=evolve(start.museum, tiles={**start.museum.tiles, **faces}),
        plate=cases[0].plate if len({case.plate for case in cases}) == 1 else start.plate,
        cases=cases,
    )
    if len(cases) == 1:
        start = evolve(start, dragon=cases[0].dragon).deduced()
    coins = outline._replace(dragons=plates.keys(), sizes=sizes).known_coins()
    return start.with_coins(coins), histories


def _discoveries(seen: Hindsight, turns: Sequence[Turn], place: Specimen | None) -> Set[int]:
    """The numbers of the actions that discover the dragon, up to the last look at the plate."""
    dragon, found = KomodoPosition(place), set()
    for index, turn in enumerate(turns[: seen.of_the_plate[-1].after if seen.of_the_plate else 0]):
        dragon = seen.dragon_moves.get(index) or dragon
        if isinstance(move := turn.action, Move) and not turn.barred:
            state = unchecked_state(_NO_MUSEUM, _NO_PLATE, dragon, EMPTY, seen.start.rulings)
            stop = dragon.specimen if turn.clue == "stopped on it" else move.stop
            if discover(state, move.piece, stop=stop, spaces=move.spaces):
                found.add(index + 1)
    return frozenset(found)


def _history(seen: Hindsight, found: Set[int], size: int) -> History | _Misfit:
    """Play one start with a marker for each tile, and note the faces that are seen."""
    start = seen.start
    first = _MARKERS[:size]
    arrivals = {space: Unstated(fact=Fact("tile", space)) for space in seen.fills if space}
    stated = [
        *((marker, tile, "plate") for marker, tile in zip(first, start.plate.tiles, strict=False)),
        *((marker, start.museum.tiles[space], space) for space, marker in arrivals.items()),
    ]
    faces: dict[Tile, tuple[Tile, Line | None]] = {
        marker: (tile, seen.lines.get(fact))
        for marker, tile, fact in stated
        if not isinstance(tile, Unstated)
    }
    plate, played, removed = unchecked_plate(first), 0, None
    left_with: dict[Tile, int] = {}
    for index, sighting in enumerate(seen.of_the_plate):
        while played < sighting.after:
            space, played, removed = seen.fills[played], played + 1, None
            if space:
                plate = add_last(plate, arrivals[space])
            elif plate.tiles and played in found:
                plate, removed = remove_first(plate)
                left_with[removed] = played
        if isinstance(value := sighting.value, SilverPlate):
            lying, said = plate.tiles, value.tiles
        else:
            lying, said = (removed,) if removed else (), (value,) if isinstance(value, Tile) else ()
        if surplus := len(said) - len(lying):
            return _Misfit(index, surplus, _miscounted(sighting, surplus, played in found))
        for place, tile in enumerate(said):
            if not isinstance(tile, Unstated):
                known, line = faces.setdefault(lying[place], (tile, sighting.line))
                if known != tile:
                    words = _mistaken(sighting, place, tile, known)
                    return _Misfit(index, 0, Cause("K2", words, line))

    def face(marker: Unstated) -> Tile:
        if marker in faces:
            return faces[marker][0]
        action = left_with.get(marker)
        return Unstated(fact=marker.fact._replace(removed_by=action)) if action else marker

    museum = {space: face(marker) for space, marker in arrivals.items() if marker in faces}
    return History(None, tuple(map(face, first)), museum)


def _contradiction(seen: Hindsight, misfits: Sequence[_Misfit]) -> ParseError:
    """Tell of the start that came nearest. A delivery that sent no tile is the likeliest cause."""
    best = max(misfits, key=lambda each: (each.reached, -abs(each.surplus)))
    sighting, (rule, words, other) = seen.of_the_plate[best.reached], best.cause
    if best.surplus >= 0 and (idle := idle_delivery(seen, sighting)):
        rule, other = idle.rule, idle.other
        words = f"{words.partition('. ')[0]}, and {idle.words}"
    return cannot_be(sighting.line, words, rule, other)


def _miscounted(sighting: Sighting, surplus: int, found: bool) -> Cause:
    if sighting.fact == "plate":
        tiles = "one tile" if abs(surplus) == 1 else f"{abs(surplus)} tiles"
        if surplus > 0:
            more = f"The plate has {tiles} more than these actions put there."
            stayed = " Or was the discovery's tile left on the plate?" * found
            return Cause("D4", f"{more} {IS_A_DELIVERY_MISSING}{stayed}")
        fewer = f"The plate has {tiles} fewer than these actions leave there."
        return Cause("K2", f"{fewer} Is a discovery missing?")
    action, none = f"Action {sighting.after}", f"so it removes no tile. {IS_A_DELIVERY_MISSING}"
    if not found:
        return Cause("K2", f"{action} discovers nothing, {none}")
    if surplus > 0:
        return Cause("R7", f"{action} finds the plate empty, {none}")
    words = "finds tiles on the plate, so it removes one. Is a discovery missing?"
    return Cause("K2", f"{action} {words}")


def _mistaken(sighting: Sighting, place: int, said: Tile, known: Tile) -> str:
    which = f"Tile {place + 1} of the plate"
    if sighting.fact == "removed":
        which = f"The tile that action {sighting.after} removes"
    cause = "Is an action missing, or out of order?"
    return f"{which} is said to show {said}, but by these actions it shows {known}. {cause}"


def _common(plates: Sequence[Sequence[Tile]], most: int) -> tuple[Tile, ...]:
    """One plate for several of different sizes: the faces that they start with, and maybe more."""
    if len(plates) == 1 and not most:
        return tuple(plates[0])
    shared = []
    for first, *others in zip(*plates, strict=False):
        if isinstance(first, Unstated) or any(tile != first for tile in others):
            break
        shared.append(first)
    return (*shared, *[UNSTATED_PLATE] * (max(most, *map(len, plates)) - len(shared)))
