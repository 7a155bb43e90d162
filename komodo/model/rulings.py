"""The switches for disputed rules. JSON, the notation and the checks follow what is declared."""

from typing import Any, NamedTuple

from attrs import evolve, field, fields, frozen

from komodo.support.term import Term


class ObjectiveRuling(Term):
    """The two readings of X1."""

    ONLY_FROM_TILES = "only from tiles"
    EVERY_DISCOVERY = "every discovery"


@frozen(kw_only=True)
class Rulings:
    """The reading that a table has chosen for each disputed rule."""

    # The metadata names the rule, and words each of its readings, in order, for a `ruling:` line.
    objective: ObjectiveRuling = field(
        default=ObjectiveRuling.ONLY_FROM_TILES,
        converter=ObjectiveRuling,
        metadata={
            "rule": "X1",
            "words": ("objective only from tiles", "objective on every discovery"),
        },
    )


class Reading(NamedTuple):
    """One side of a disputed rule: the `value` that it gives the field `name` of `Rulings`."""

    rule: str
    name: str
    value: Term
    words: str

    def is_chosen(self, rulings: Rulings) -> bool:
        return getattr(rulings, self.name) is self.value

    def choose(self, rulings: Rulings) -> Rulings:
        return evolve(rulings, **{self.name: self.value})


DEFAULT_RULINGS = Rulings()
_DECLARED: tuple[Any, ...] = fields(Rulings)
READINGS = tuple(
    Reading(declared.metadata["rule"], declared.name, value, words)
    for declared in _DECLARED
    for value, words in zip(declared.type, declared.metadata["words"], strict=True)
)
# The default, and then each other reading on its own.
EACH_READING = tuple(dict.fromkeys(reading.choose(DEFAULT_RULINGS) for reading in READINGS))
