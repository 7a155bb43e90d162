"""Refusals, and the checks on a caller's numbers and names."""

import operator
from typing import SupportsIndex, cast


class DinoparkError(ValueError):
    """Anything that the game refuses."""


class InvalidSetup(DinoparkError):
    """The box, the variants or the tokens cannot make a game."""


class IllegalMove(DinoparkError):
    """The rules forbid this now. The message says why."""


def plain_int(number: SupportsIndex) -> int:
    """Any integer, such as NumPy's, as an `int`. The rest, bools too, is left to be refused."""
    try:
        return number if isinstance(number, bool) else operator.index(number)
    except TypeError:
        return cast(int, number)


def plain_str(name: str) -> str:
    """Any string, such as a member of an enum, as a `str`. The rest is left to be refused."""
    return str.__str__(name) if isinstance(name, str) else name


def check_range(number: int, what: str, least: int, most: int) -> None:
    if type(number) is not int or not least <= number <= most:
        raise InvalidSetup(f"{what} must be a whole number from {least} to {most}")
