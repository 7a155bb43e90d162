"""The one naming rule for kinds of bonus, shared by Python, JSON and scenarios."""

import unicodedata
from collections.abc import Iterable

from komodo.model import checks
from komodo.model.frozen_map import FrozenMap
from komodo.rulebook.errors import InvalidValue, quoted

# The four kinds that every game has. Each lists its singular first, then its other names.
USUAL = FrozenMap(
    {
        "coins": ("coin",),
        "points": ("point", "vp", "victory point"),
        "objectives": ("objective", "objective tile"),
        "evolution": ("evolution", "evolution step"),
    }
)


def _forms(name: str) -> set[str]:
    """The name, with whatever could be its singular or its plural."""
    endings = [("", "s"), ("", "es"), ("y", "ies")]
    swaps = endings + [(plural, singular) for singular, plural in endings]
    return {name} | {name.removesuffix(old) + new for old, new in swaps if name.endswith(old)}


_USUAL_SPELLINGS = {
    form: kind for kind, names in USUAL.items() for name in names for form in _forms(name)
}


def spellings(further: Iterable[str]) -> dict[str, str]:
    """Every spelling of the usual and the `further` kinds, with the kind that it means.

    Refuses a further kind that is badly named or that respells another kind.
    """
    table = dict(_USUAL_SPELLINGS)
    for kind in dict.fromkeys(map(checks.name, further)):
        if not all(map(str.isalpha, kind.split(" "))) or kind != normal(kind):
            raise InvalidValue(
                f"a kind of bonus is named in lower-case words, like 'wax seal', "
                f"not {quoted(kind)}",
                "bad-kind",
            )
        if kind in table:
            raise InvalidValue(
                f"{quoted(kind)} is another spelling of the kind {quoted(table[kind])}", "bad-kind"
            )
        table |= {form: kind for form in _forms(kind) if form not in table}
    return table


def normal(text: str) -> str:
    """Lower case with single spaces, and one form for each accented or full-width letter."""
    narrow = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} if not text.isascii() else {}
    return " ".join(unicodedata.normalize("NFC", text.translate(narrow).lower()).split())
