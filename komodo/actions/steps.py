"""An outcome's record in words. The rules have decided; nothing here decides again."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from attrs import frozen

from komodo.actions.gain import Gain
from komodo.rulebook.rules import RULES, Rule

if TYPE_CHECKING:
    from komodo.actions.log import Outcome


@frozen
class Step:
    """One thing that happened, and the rule behind it. The wording may change between releases."""

    rule: Rule
    text: str

    def __str__(self) -> str:
        return f"{self.rule}: {self.text}"


# Each rule's step, filled in from the outcome. A rule that is not here speaks for itself.
_WORDS = {
    "B3": "The {o.action.specimen} is delivered to its empty space.",
    "R12": "The {o.action.specimen} is delivered again. It pays, but no tile moves.",
    "R3": "A delivery by {o.action.source} pays, and moves its tile, like any other.",
    "B4": "The {o.action.specimen.color} row and the {o.action.specimen.kind} column count.",
    "D3": "The {o.action.specimen} space itself pays nothing.",
    "R2": "Tiles that paid stay in the Museum.",
    "B7": "The first delivery into the {o.action.specimen.color} row takes the Coin beside it.",
    "R13": "The expansion leaves the rows' Coins in play.",
    "B8": "The {o.action.specimen.color} row is full, which gives 1 more evolution.",
    "R14": "A repeat gives a full row's step, but never takes a row's Coin.",
    "K6": "Each Objective is optional, and may be any one in the discard pile.",
    "D4": "The {o.action.specimen}'s tile ({o.to_plate}) goes last on the plate.",
    "D6": "This is not the main board's action, so it does not move the dragon.",
    "K3": "The {piece} has not moved, so it discovers nothing.",
    "K4": "The {piece} does not stop on the dragon, so it discovers nothing.",
    "R5": "The dragon is still on the plate, where no {piece} can reach it.",
    "R7": "The plate is empty: no tile pays, and none is removed.",
    "K2": "The first tile ({o.removed}) leaves the game; the rest close up.",
    "R10": "The dragon stays, and can be discovered again.",
    "K5": "The player researches the {o.research}, unless they have already.",
    "B5": "The player may research the {o.research}.",
}


def cited(outcome: "Outcome") -> Sequence[str]:
    """The ids of the rules that decided an outcome, in the order of play."""
    return outcome._decided_by


def steps(outcome: "Outcome") -> tuple[Step, ...]:
    gains = outcome.gains
    return tuple(
        Step(RULES[rule], text)
        for rule in cited(outcome)
        for text in _worded(rule, outcome, [gain for gain in gains if gain.rule.id == rule])
    )


def _worded(rule: str, outcome: Any, gains: Sequence[Gain]) -> Iterator[str]:
    piece = getattr(outcome.action, "piece", "").title()
    match rule:
        case "D1":
            yield from (f"The empty {g.space} space pays its tile: {g.tile}." for g in gains)
        case "D2":
            yield from (f"The filled {g.space} space gives {g.reward}." for g in gains)
        case "D5":
            site = outcome.after.dragon_location
            place = f"at {site.name}" if site else "on its track"
            yield f"The dragon moves to the {outcome.after.dragon} {place}."
        case "K1":
            yield f"The {piece} stops on the dragon, and discovers it."
            if tiles := ", ".join(str(gain.tile) for gain in gains):
                yield f"Every tile on the plate pays: {tiles}."
        case "X1" if gains:
            yield "On this reading, the discovery itself offers an Objective."
        case "X1" if piece:
            yield "On this reading, only a tile can offer an Objective."
        case "X1":
            yield "We take a tile's Objective to work in a delivery as in a discovery."
        case _:
            yield _WORDS.get(rule, RULES[rule].text).format(o=outcome, piece=piece)
