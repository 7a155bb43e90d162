"""An outcome in words. These functions describe what the rules did; they decide nothing.

A step names tiles but never a total or a place on the plate, so that it stays true in a scenario
that leaves part of the position unstated.
"""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from attrs import frozen

from komodo.actions.action import Source
from komodo.rulebook.rules import RULES, Rule

if TYPE_CHECKING:
    from komodo.actions.delivery import Delivery
    from komodo.actions.discovery import Discovery


@frozen
class Step:
    """One thing that happened, and the rule behind it. The wording may change between releases."""

    rule: Rule
    text: str

    def __str__(self) -> str:
        return f"{self.rule}: {self.text}"


def _step(rule: str, text: str) -> Step:
    return Step(RULES[rule], text)


_OBJECTIVE = _step("K6", "Each Objective is optional, and may be any one in the discard pile.")


def delivery_steps(delivery: "Delivery") -> Iterator[Step]:
    specimen, source = delivery.action.specimen, delivery.action.source
    if delivery.to_plate is None:
        yield _step("R12", f"The {specimen} is delivered again. It pays, but no tile moves.")
    else:
        yield _step("B3", f"The {specimen} is delivered to its empty space.")
    if source in (Source.SPECIAL_TILE, Source.BONUS):
        yield _step("R3", f"A delivery by {source} pays, and moves its tile, like any other.")

    gains = delivery.gains
    yield _step("B4", f"The {specimen.color} row and the {specimen.kind} column count.")
    for gain in gains:
        if gain.tile:
            yield Step(gain.rule, f"The empty {gain.space} space pays its tile: {gain.tile}.")
    for gain in gains:
        if not gain.tile:
            yield Step(gain.rule, f"The filled {gain.space} space gives {gain.reward}.")
    yield _step("D3", f"The {specimen} space itself pays nothing.")
    if delivery.reward.objectives:
        yield _OBJECTIVE
    if any(gain.tile for gain in gains):
        yield _step("R2", "Tiles that paid stay in the Museum.")

    if delivery.to_plate:
        yield _step("D4", f"The {specimen}'s tile ({delivery.to_plate}) goes last on the plate.")
    if delivery.after.dragon == delivery.before.dragon:
        yield _step("D6", "The dragon stays where it is: this is not the main board's action.")
    else:
        site = delivery.after.dragon_location
        place = f"at {site.name}" if site else "on its track"
        yield _step("D5", f"The dragon moves to the {specimen} {place}.")


def discovery_steps(discovery: "Discovery", decided_by: str) -> Iterator[Step]:
    piece = discovery.action.piece.capitalize()
    verdicts = {
        "K1": f"The {piece} ends its move on the dragon, and discovers it.",
        "K3": f"The {piece} has not moved, so it discovers nothing.",
        "K4": f"The {piece} does not stop on the dragon. Passing it pays nothing.",
        "R5": f"The dragon is still on the plate, where no {piece} can reach it.",
    }
    yield _step(decided_by, verdicts[decided_by])
    research = f"The player researches the {discovery.research}."
    if not discovery:
        if discovery.research:
            yield _step("B5", research)
        return

    gains = discovery.gains
    if tiles := [str(gain.tile) for gain in gains if gain.tile]:
        yield _step("K1", f"Every tile on the plate pays: {', '.join(tiles)}.")
    else:
        yield _step("R7", "The plate is empty: no tile pays, and none is removed.")
    if len(gains) > len(tiles):
        yield _step("X1", "On this reading, the discovery itself offers an Objective.")
    else:
        yield _step("X1", "On this reading, only a tile can offer an Objective.")
    if discovery.reward.objectives:
        yield _OBJECTIVE
    if discovery.removed:
        yield _step(
            "K2", f"The first tile ({discovery.removed}) leaves the game; the rest close up."
        )
    yield _step("R10", "The dragon stays, and can be discovered again.")
    yield _step("K5", research)
