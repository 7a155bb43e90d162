"""Holding one action of a host against the library's, and naming the rule that it breaks."""

from collections.abc import Mapping, Sequence
from typing import Protocol, cast

from attrs import evolve

from komodo.actions.action import Action, Deliver
from komodo.actions.delivery import Delivery
from komodo.actions.log import Outcome
from komodo.conformance.games import Attempt
from komodo.model.dragon import KomodoPosition
from komodo.model.museum import Museum
from komodo.model.reward import NOTHING, Reward
from komodo.model.specimen import SPECIMENS, Specimen
from komodo.model.tile import Tile
from komodo.rulebook.errors import IllegalAction
from komodo.rulebook.rules import RULES, Rule


class Host(Protocol):
    """An adapter round one game of a host's implementation."""

    def play(self, action: Action) -> Reward | None:
        """Play the action. Return all that the player gained, or None if it was refused."""

    def museum(self) -> Mapping[Specimen, Tile] | Mapping[str, Tile]:
        """The tile on each empty space."""

    def plate(self) -> Sequence[Sequence[Tile]]:
        """The plate's tiles, row by row."""

    def dragon(self) -> str | None:
        """The Specimen that the dragon stands on, or None while it is on the plate."""


def compare(host: Host, tried: Attempt) -> tuple[Rule, str] | None:
    """The rule that the host breaks in playing the same action, and what it did."""
    _, action, outcome, state = tried
    paid = host.play(action)
    if (paid is None) != isinstance(outcome, IllegalAction):
        return main_rule(outcome), "refused the action" if paid is None else "allowed the action"
    if not isinstance(outcome, IllegalAction) and paid is not None and paid != outcome.reward:
        return _rule_for_reward(outcome, paid), f"paid {paid}"

    # Faces are compared, since a host need not keep the tiles' names.
    plate = [[tile.reward for tile in row] for row in host.plate() if row]
    if plate != [[tile.reward for tile in row] for row in state.plate.rows]:
        rows = " / ".join(", ".join(map(str, row)) for row in plate) or "nothing"
        return _cited(outcome, "D4", "K2", "R7"), f"left these rows on the plate: {rows}"
    if (dragon := KomodoPosition(host.dragon())) != state.dragon:
        return _cited(outcome, "D5", "D6", "R10"), f"left the dragon on the {dragon}"
    museum = Museum(host.museum())
    for space in SPECIMENS:
        theirs, ours = museum[space], state.museum[space]
        if (theirs and theirs.reward) != (ours and ours.reward):
            own = isinstance(action, Deliver) and space == action.specimen
            rule = _cited(outcome, "D4" if own else "R2")
            return rule, f"left the {space} space as: {theirs or 'filled'}"
    return None


def main_rule(outcome: Outcome | IllegalAction) -> Rule:
    return (
        cast("Rule", outcome.rule) if isinstance(outcome, IllegalAction) else outcome.steps[0].rule
    )


def _cited(outcome: Outcome | IllegalAction, *ids: str) -> Rule:
    """Whichever of these rules the outcome's steps cite, or else its main rule."""
    steps = () if isinstance(outcome, IllegalAction) else outcome.steps
    return next((step.rule for step in steps if step.rule.id in ids), main_rule(outcome))


def _rule_for_reward(outcome: Outcome, paid: Reward) -> Rule:
    """The likeliest cause of a wrong reward."""
    right = outcome.reward
    if not isinstance(outcome, Delivery):
        by_one_objective = abs(paid.objectives - right.objectives) == 1
        only_that = evolve(paid, objectives=right.objectives) == right
        plate_has_none = not outcome.before.plate.reward.objectives
        return _cited(outcome, "X1" if by_one_objective and only_that and plate_has_none else "K1")
    own_space = outcome.to_plate.reward if outcome.to_plate else NOTHING
    if paid in (right + own_space, right + Reward(evolution=1)):
        return RULES["D3"]
    return RULES["D2" if evolve(paid, evolution=right.evolution) == right else "D1"]
