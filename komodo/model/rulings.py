"""The switches for disputed rules."""

from attrs import field, frozen

from komodo.support.term import Term


class ObjectiveRuling(Term):
    """The two readings of X1."""

    ONLY_FROM_TILES = "only from tiles"
    EVERY_DISCOVERY = "every discovery"


def _objective(reading: str) -> ObjectiveRuling:
    return ObjectiveRuling(reading)


@frozen(kw_only=True)
class Rulings:
    """The reading that a table has chosen for each disputed rule."""

    objective: ObjectiveRuling = field(
        default=ObjectiveRuling.ONLY_FROM_TILES, converter=_objective
    )


DEFAULT_RULINGS = Rulings()
