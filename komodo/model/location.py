"""Spaces of the Island and Ocean tracks."""

from attrs import field, frozen

from komodo.support import checks
from komodo.support.term import Term


class Track(Term):
    ISLAND = "island"
    OCEAN = "ocean"


@frozen
class Location:
    """A space where a Specimen lies. `name` is the host's own id for it."""

    name: str = field(converter=checks.name)
    track: Track = field(converter=Track)
