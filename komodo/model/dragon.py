"""Where the dragon is."""

from attrs import field, frozen

from komodo.model.specimen import Specimen, specimen_or_none


@frozen
class KomodoPosition:
    """The Specimen on a track that the dragon stands on, or None for the silver plate."""

    specimen: Specimen | None = field(default=None, converter=specimen_or_none)

    @property
    def on_plate(self) -> bool:
        return self.specimen is None

    def __str__(self) -> str:
        return str(self.specimen or "plate")


ON_THE_PLATE = KomodoPosition()
ON_SPECIMEN = {specimen: KomodoPosition(specimen) for specimen in Specimen}
