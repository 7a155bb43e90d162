"""Pictures in Jupyter."""

from typing import Any


class Pictured:
    """A state or an outcome, which a notebook shows as a picture."""

    __slots__ = ()

    def _repr_svg_(self: Any) -> str:
        # The package's one upward import. It waits until a notebook asks.
        from komodo.render.notebook import picture

        return picture(self)
