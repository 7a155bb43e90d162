"""What a scenario's lines mean together: each action after those before it, and the whole start."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from attrs import evolve

from komodo.actions.action import Deliver, Move
from komodo.actions.reach import Outline
from komodo.model.dragon import KomodoPosition
from komodo.rulebook.errors import InvalidValue
from komodo.rulebook.rules import RULES
from komodo.scenario.causes import idle_delivery, misfit
from komodo.scenario.explorers import Explorers
from komodo.scenario.hindsight import Hindsight, dragon_said_to_be
from komodo.scenario.notation import remarks
from komodo.scenario.notation.lines import Line, blame, cannot_be
from komodo.scenario.objections import objections
from komodo.scenario.plate_history import traced
from komodo.scenario.position import Position
from komodo.scenario.script import THE_DRAGON, Bar, Scenario, Turn


def in_context(told: Scenario, lines: Mapping[str, Line]) -> Scenario:
    """`lines` are those that state the position's facts. `ParseError` if any line cannot be."""
    seen, below = Hindsight(told.position, lines), defaultdict(list)
    for sighting in told.sightings:
        below[sighting.after].append(sighting)
    for count in range(len(told.turns) + 1):
        if count:
            seen.act(told.turns[count - 1])
        for sighting in below[count]:
            seen.see(sighting)
    return _worked_out(told, seen)


def _worked_out(told: Scenario, seen: Hindsight) -> Scenario:
    turns = tuple(_moves_meant(seen))
    said = start_outline(seen.start, turns)
    for sighting, before, after in () if said.is_reachable() else seen.lessons:
        why = next(objections(start_outline(after, turns)), None)
        if why and start_outline(before, turns).is_reachable():
            if idle_delivery(seen, sighting):
                raise misfit(seen, sighting)
            raise cannot_be(sighting.line, f"{why.text}. Is an action missing or wrong?", why.rule)
    if not said.dragons:  # we go by what was said, though the moves cannot all be so
        said = start_outline(seen.start, ())
    start, histories = traced(seen, turns, said)
    if start.dragon and not seen.start.dragon:  # that says where a move "to the dragon" stops
        seen.start = evolve(seen.start, dragon=start.dragon).deduced()
        return _worked_out(told, seen)
    return evolve(told, turns=turns, start=start, histories=histories, unused=seen.unused)


def start_outline(start: Position, turns: Sequence[Turn]) -> Outline:
    """The start, with what the moves say of a dragon that no delivery has moved yet."""
    outline = start.outline()
    places = [place for place in outline.dragons if place not in outline.empty]
    for turn in turns:
        if isinstance(turn.action, Deliver):
            if turn.is_at_the_museum and turn.action.specimen not in start.museum:
                break
        elif turn.clue:
            passed = turn.action.stop if turn.clue == "passed it" else None
            places = [place for place in places if place not in (None, passed)]
    return outline._replace(dragons=places)


def _moves_meant(seen: Hindsight) -> Iterator[Turn]:
    dragon, explorers = seen.start.dragon, Explorers()
    for index, turn in enumerate(seen.turns):
        dragon = seen.dragon_moves.get(index, dragon)
        if isinstance(turn.action, Move):
            with blame(turn.line):
                turn = _meant(turn, turn.action, dragon)
            if reason := explorers.objection(turn):
                turn = evolve(turn, barred=Bar("B6", reason))
        if index in seen.dragon_moves or not (turn.barred or turn.is_at_the_museum):
            explorers.note(turn)
        yield turn


def _meant(turn: Turn, move: Move, dragon: KomodoPosition | None) -> Turn:
    """A move that speaks of "the dragon", given where that is by then."""
    if turn.to != THE_DRAGON and "dragon" not in remarks.passed(turn.past):
        return turn
    if (said := dragon_said_to_be(turn)) and dragon and dragon != said:
        reason = f"the dragon is on the {dragon} by then, and the move puts it on the {said}"
        raise InvalidValue(reason, "contradiction", RULES["D5"])
    if not dragon:
        return evolve(turn, clue="stopped on it" if turn.to == THE_DRAGON else "passed it")
    if turn.to != THE_DRAGON:
        return turn
    if dragon.on_plate:
        reason = "the dragon is still on the plate, where no piece can stop"
        raise InvalidValue(reason, "contradiction", RULES["R5"])
    return evolve(turn, action=Move(move.piece, dragon.specimen, move.spaces))
