"""Refusals."""


class DinoparkError(ValueError):
    """Anything that the game refuses."""


class InvalidSetup(DinoparkError):
    """The box, the variants or the tokens cannot make a game."""


class IllegalMove(DinoparkError):
    """The rules forbid this now. The message says why."""


def check_range(number: int, what: str, least: int, most: int) -> None:
    if type(number) is not int or not least <= number <= most:
        raise InvalidSetup(f"{what} must be a whole number from {least} to {most}")
