"""The one thing that a scenario takes for granted: that a delivery in it was allowed."""

from collections.abc import Iterable

from komodo.actions.action import Deliver, Source
from komodo.scenario.position import Fact, Perhaps, Position, Unstated
from komodo.scenario.script import Turn


def assume(start: Position, turns: Iterable[Turn]) -> tuple[Position, dict[int, str]]:
    """The start with each delivery's unstated space taken to be empty or, for a repeat, filled.

    It also gives what was taken, by the index of the turn. A turn that asks whether it is
    refused takes nothing for granted.
    """
    assumed, filled_by_now = {}, set()
    for index, turn in enumerate(turns):
        if not isinstance(turn.action, Deliver):
            continue
        space, repeat = turn.action.specimen, turn.action.source is Source.REPEAT
        unstated = isinstance(start.museum[space], Perhaps) and space not in filled_by_now
        if unstated and "refused" not in turn.questions:
            start = start.with_space(space, None if repeat else Unstated(fact=Fact("tile", space)))
            assumed[index] = "filled" if repeat else "empty"
        if not repeat:
            filled_by_now.add(space)
    return start, assumed
