"""Playing actions that are held as data, one or a whole game of them."""

from collections.abc import Iterable
from typing import overload

from attrs import field, frozen

from komodo.actions.action import Action, Deliver, Move
from komodo.actions.delivery import Delivery, deliver
from komodo.actions.discovery import Discovery, discover
from komodo.model.state import State
from komodo.rulebook.errors import KomodoError
from komodo.support import checks

Outcome = Delivery | Discovery


@overload
def apply(state: State, action: Deliver) -> Delivery: ...
@overload
def apply(state: State, action: Move) -> Discovery: ...
def apply(state: State, action: Action) -> Outcome:
    """Play one action."""
    checks.instance(action, Action, "the action")
    if isinstance(action, Deliver):
        return deliver(state, action.specimen, source=action.source)
    return discover(state, action.piece, stop=action.stop, spaces=action.spaces)


def _actions(actions: Iterable[Action]) -> tuple[Action, ...]:
    return checks.sequence(actions, Action, "the actions")


@frozen
class GameLog:
    """A game, or any stretch of one: a position and the actions played from it."""

    start: State
    actions: tuple[Action, ...] = field(converter=_actions)

    def __attrs_post_init__(self) -> None:
        checks.instance(self.start, State, "start")

    def replay(self) -> tuple[Outcome, ...]:
        """Each action's outcome. R4: each starts from the position that the last one left."""
        outcomes, state = [], self.start
        for number, action in enumerate(self.actions, start=1):
            try:
                outcome = apply(state, action)
            except KomodoError as error:
                reason = f"action {number}: {error.reason}"
                raise type(error)(reason, error.code, error.rule) from None
            outcomes.append(outcome)
            state = outcome.after
        return tuple(outcomes)
