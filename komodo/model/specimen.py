"""The sixteen Specimens."""

from collections.abc import Mapping
from typing import TypeVar

from komodo.rulebook.errors import InvalidValue
from komodo.support import checks
from komodo.support.frozen_map import FrozenMap
from komodo.support.term import Term

V = TypeVar("V")


class Specimen(Term):
    """In Museum order, row by row (B1). Note that `sorted` gives alphabetical order instead."""

    GREEN_REPTILE = "green reptile"
    GREEN_PLANT = "green plant"
    GREEN_BIRD = "green bird"
    GREEN_FOSSIL = "green fossil"
    BLUE_REPTILE = "blue reptile"
    BLUE_PLANT = "blue plant"
    BLUE_BIRD = "blue bird"
    BLUE_FOSSIL = "blue fossil"
    RED_REPTILE = "red reptile"
    RED_PLANT = "red plant"
    RED_BIRD = "red bird"
    RED_FOSSIL = "red fossil"
    YELLOW_REPTILE = "yellow reptile"
    YELLOW_PLANT = "yellow plant"
    YELLOW_BIRD = "yellow bird"
    YELLOW_FOSSIL = "yellow fossil"

    @property
    def color(self) -> str:
        """Its row of the Museum."""
        return self.split()[0]

    @property
    def kind(self) -> str:
        """Its column of the Museum."""
        return self.split()[1]

    @property
    def row(self) -> int:
        """The number of its row, from 0 at the top."""
        return SPECIMENS.index(self) // 4

    @property
    def column(self) -> int:
        """The number of its column, from 0 at the left."""
        return SPECIMENS.index(self) % 4


SPECIMENS = tuple(Specimen)
ROWS = FrozenMap({a.color: tuple(b for b in Specimen if b.color == a.color) for a in Specimen})
_BY_NAME: dict[str, Specimen] = {specimen: specimen for specimen in Specimen}


def as_specimen(name: str) -> Specimen:
    """As `Specimen(name)`, but quick for the usual spelling."""
    try:
        return _BY_NAME[name]
    except (KeyError, TypeError):
        pass
    return Specimen(name)


def specimen_or_none(name: str | None) -> Specimen | None:
    return None if name is None else as_specimen(name)


def by_specimen(
    entries: Mapping[Specimen, V] | Mapping[str, V], kind: type, what: str
) -> FrozenMap[Specimen, V]:
    """A checked copy of `entries`, in Museum order."""
    found: dict[Specimen, V] = {}
    each = f"each of {what}"
    for name, value in checks.instance(entries, Mapping, what).items():
        specimen = as_specimen(name)
        if specimen in found:
            raise InvalidValue(f"{what} name the {specimen} twice", "duplicate")
        found[specimen] = checks.instance(value, kind, each)
    return FrozenMap({specimen: found[specimen] for specimen in SPECIMENS if specimen in found})
