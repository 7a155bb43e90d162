"""Words that depend on what came before: "the dragon", "by special tile", "the same visit"."""

from collections.abc import Iterator, Sequence

from attrs import evolve

from komodo.actions.action import Deliver, Move, Source
from komodo.rulebook.errors import InvalidValue
from komodo.rulebook.rules import RULES
from komodo.scenario.assumptions import assume
from komodo.scenario.notation import remarks
from komodo.scenario.notation.lines import blame
from komodo.scenario.partial import Knowledge, play
from komodo.scenario.position import Position
from komodo.scenario.script import SPACE_IS_FILLED, THE_DRAGON, Turn
from komodo.scenario.visits import Visit


def in_context(start: Position, turns: Sequence[Turn]) -> Iterator[Turn]:
    """The turns, each with the meaning that it has after those before it."""
    last = max((index for index, turn in enumerate(turns) if _needs_context(turn)), default=-1)
    known = Knowledge.of(assume(start, turns)[0]) if last >= 0 else None
    visit = Visit()
    for turn in turns[: last + 1]:
        assert known
        if turn.same_visit:
            turn = evolve(turn, barred=visit.objection(turn))
        elif _needs_context(turn):
            with blame(turn.line):
                turn = _meant(turn, known.position)
        yield turn
        is_refused = False
        # Any other move changes only the plate, on which no meaning depends.
        if isinstance(turn.action, Deliver) or turn.clue:
            result = play(known, turn.action, turn.clue, turn.barred)
            known, is_refused = result.after, bool(result.refusal)
        visit = visit.after(turn, is_refused)
    yield from turns[last + 1 :]


def _needs_context(turn: Turn) -> bool:
    if isinstance(turn.action, Deliver):
        return turn.same_visit or turn.action.source is Source.SPECIAL_TILE
    return turn.to == THE_DRAGON or "dragon" in remarks.passed(turn.past)


def _meant(turn: Turn, position: Position) -> Turn:
    action, dragon = turn.action, position.dragon
    if isinstance(action, Deliver):
        # B11: the one Special tile that delivers is Repeat Delivery.
        if action.specimen in position.museum and SPACE_IS_FILLED not in turn.expectations:
            return evolve(turn, action=Deliver(action.specimen, Source.REPEAT), by="special tile")
        return turn
    if turn.to == THE_DRAGON and action.stop and not (dragon and dragon.specimen == action.stop):
        where = f"on the {dragon}" if dragon else "in a place that is not known"
        reason = f"the dragon is {where} by then, and the move puts it on the {action.stop}"
        raise InvalidValue(reason, "contradiction", RULES["D5"])
    if not dragon:
        return evolve(turn, clue="stopped on it" if turn.to == THE_DRAGON else "passed it")
    if turn.to != THE_DRAGON:
        return turn
    if dragon.on_plate:
        reason = "the dragon is still on the plate, where no piece can stop"
        raise InvalidValue(reason, "contradiction", RULES["R5"])
    return evolve(turn, action=Move(action.piece, dragon.specimen, action.spaces))
