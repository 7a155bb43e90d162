"""Taking the Objectives that an outcome offers."""

from collections.abc import Iterable
from typing import TypeVar

from komodo.actions.log import Outcome
from komodo.rulebook.errors import IllegalAction
from komodo.rulebook.rules import RULES
from komodo.support import checks

T = TypeVar("T")


def take_objectives(
    outcome: Outcome, discard_pile: Iterable[T], chosen: Iterable[T]
) -> tuple[T, ...]:
    """K6: the discard pile that remains, in order, once the player has taken `chosen`."""
    offered = checks.instance(outcome, Outcome, "the outcome").reward.objectives
    pile = list(checks.collection(discard_pile, "the discard pile"))
    chosen = checks.collection(chosen, "chosen")

    # The player may take fewer than are offered, but no more.
    if len(chosen) > offered:
        reason = f"too many Objectives: {len(chosen)} chosen, {offered} offered"
        raise IllegalAction(reason, "too-many-objectives", RULES["K6"])

    # Each may come from anywhere in the pile.
    for objective in chosen:
        if objective not in pile:
            reason = f"the Objective {objective!r} is not in the discard pile"
            raise IllegalAction(reason, "not-in-pile", RULES["K6"])
        pile.remove(objective)
    return tuple(pile)
