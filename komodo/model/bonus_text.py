"""Reading bonuses from normal text, for `Tile.parse` and the notation alike."""

import re
from collections.abc import Mapping

from komodo.model import kinds
from komodo.rulebook.errors import InvalidValue, quoted
from komodo.support import checks
from komodo.support.spelling import suggestion


def read_face(text: str, spellings: Mapping[str, str]) -> list[tuple[str, int]]:
    """The bonuses of one tile, such as `2 coins + 1 point`."""
    second_sign = r"[^+ ] \+[0-9]|^\+.*[^+ ]\+[0-9]"
    if re.search(rf"{second_sign}|(\band|&) \+?[0-9]", text):
        raise InvalidValue(
            f"is {quoted(text)} one tile or two? Write one as '2 coins + 1 point', "
            f"and two as '2 coins, 1 point'",
            "unreadable",
        )
    return [read_bonus(bonus, spellings) for bonus in re.split(r"(?<=[^+ ]) ?\+", text)]


def read_bonus(text: str, spellings: Mapping[str, str]) -> tuple[str, int]:
    """The kind and amount of one bonus in normal text, such as `2 coins` or `+4vp`."""
    # A kind in the singular needs no amount: `objective` is one Objective.
    bare = re.sub("^an? ", "", text.strip())
    if bare in spellings and bare in kinds.singulars(spellings[bare]):
        return spellings[bare], 1
    match = re.fullmatch(r"\+? ?([0-9]+) ?([^\W\d_][^\d]*)", text.strip())
    if not match:
        raise InvalidValue(
            f"cannot read {quoted(text.strip())}; write each bonus as a whole number and then a "
            f"kind, like '2 coins', and write out each tile",
            "unreadable",
        )
    digits, name = match.groups()
    if len(digits) > 9:
        raise InvalidValue(f"a tile's amount can be at most {checks.MAX_AMOUNT}", "out-of-range")
    if name not in spellings:
        hint = suggestion(name, dict.fromkeys(spellings.values()))
        raise InvalidValue(
            f"unknown bonus {quoted(name)}; {hint} "
            f"(if a tile does show that, add the line {quoted(f'other bonuses: {name}')})",
            "unknown-name",
        )
    return spellings[name], int(digits)
