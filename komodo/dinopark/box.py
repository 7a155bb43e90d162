"""What comes in the box but is not in the rulebook: the die, the track and the board."""

import re
import tomllib
from collections.abc import Iterable
from typing import SupportsIndex, TypeVar

from attrs import evolve, field, fields_dict, frozen

from komodo.dinopark.errors import InvalidSetup, check_range, plain_int

T = TypeVar("T")

DINOSAURS, OBJECTS, BASIC_SPACES, ADVANCED_SPACES = 4, 8, 20, 28
TYRANNOSAUR = "tyrannosaur"
_START = " start"

# Parsing a dotted key takes memory by the square of its length, so a file's syntax is limited.
# Comments, strings and spacing cost little, and are not counted. A full box needs about 100.
_MOST_SYNTAX = 2000
_NOT_SYNTAX = re.compile(
    r"""
      \s+ | \#[^\n]*
    | "{3} (?:\\.?|[^\\])*? (?:"{3,5}|\Z) | " (?:\\.|[^"\\\n])* "?
    | '{3} .*? (?:'{3,5}|\Z)             | ' [^'\n]* '?
    """,
    re.VERBOSE | re.DOTALL,
)


def _listed(items: Iterable[T], what: str) -> tuple[T, ...]:
    if isinstance(items, str | dict) or not isinstance(items, Iterable):
        raise InvalidSetup(f"{what} must be a list")
    return tuple(items)


def _spaces(spaces: Iterable[str]) -> tuple[str, ...]:
    names = _listed(spaces, "a board")
    for number, name in enumerate(names, start=1):
        words = " ".join(name.split()) if isinstance(name, str) else ""
        if not (0 < len(words) <= 30 and words.isprintable()):
            raise InvalidSetup(f"space {number} must be a name of 1 to 30 printable characters")
    return tuple(" ".join(name.lower().split()) for name in names)


@frozen
class Board:
    """One side, clockwise. Each space is an object, or a colour's start such as `red start`."""

    spaces: tuple[str, ...] = field(converter=_spaces)

    def __attrs_post_init__(self) -> None:
        if not len(self.colors) == len(set(self.colors)) == DINOSAURS:
            raise InvalidSetup(
                f"a board needs {DINOSAURS} starts of different colours, named like 'red start'; "
                f"this has: {', '.join(self.colors) or 'none'}"
            )
        if len(self.objects) != OBJECTS or TYRANNOSAUR in self.objects:
            raise InvalidSetup(
                f"a board shows {OBJECTS} different objects, none of them a {TYRANNOSAUR}; "
                f"this has {len(self.objects)}: {', '.join(self.objects)}"
            )

    @property
    def colors(self) -> tuple[str, ...]:
        return tuple(name.removesuffix(_START) for name in self.spaces if name.endswith(_START))

    @property
    def objects(self) -> tuple[str, ...]:
        return tuple(sorted({name for name in self.spaces if not name.endswith(_START)}))

    def start(self, color: str) -> int:
        return self.spaces.index(color + _START)

    def is_start(self, space: int) -> bool:
        return self.spaces[space].endswith(_START)


def _die(faces: Iterable[SupportsIndex]) -> tuple[int, ...]:
    die = tuple(map(plain_int, _listed(faces, "the die")))
    if len(die) != 6:
        raise InvalidSetup(f"the die has 6 faces, not {len(die)}")
    for face in die:
        check_range(face, "each face of the die", 1, BASIC_SPACES)
    return die


@frozen(kw_only=True)
class Box:
    """The die's six faces, the length of the meteorite's track, and the board's two sides."""

    die: tuple[int, ...] = field(converter=_die)
    track: int = field(converter=plain_int)
    basic: Board
    advanced: Board

    def __attrs_post_init__(self) -> None:
        check_range(self.track, "the track", 2, 99)
        for side, size in (("basic", BASIC_SPACES), ("advanced", ADVANCED_SPACES)):
            board = getattr(self, side)
            if not isinstance(board, Board):
                raise InvalidSetup(f"the {side} side must be a Board")
            if len(board.spaces) != size:
                raise InvalidSetup(f"the {side} side has {size} spaces, not {len(board.spaces)}")

    @classmethod
    def from_toml(cls, text: str) -> "Box":
        """The stand-ins, with whatever the text gives in their place."""
        if len(_NOT_SYNTAX.sub("", text)) > _MOST_SYNTAX:
            raise InvalidSetup(
                f"this is too large for a box: over {_MOST_SYNTAX:,} characters, "
                "not counting comments and names"
            )
        try:
            given = tomllib.loads(text.removeprefix("\ufeff"))
        except (ValueError, RecursionError) as error:
            raise InvalidSetup(f"this is not valid TOML: {error}") from None
        keys = ", ".join(fields_dict(cls))
        if not given:
            raise InvalidSetup(f"the file is empty; give one or more of: {keys}")
        for key in given:
            if key not in fields_dict(cls):
                raise InvalidSetup(f"unknown key {key!r:.40}; the keys are: {keys}")
            if key in ("basic", "advanced"):
                try:
                    given[key] = Board(given[key])
                except InvalidSetup as error:
                    raise InvalidSetup(f"{key}: {error}") from None
        return evolve(STAND_INS, **given)


def _stand_in_board(rounds: int) -> Board:
    """Four evenly spaced starts, with the objects between them, so many times round."""
    objects = ["amber", "bone", "egg", "fern", "footprint", "palm", "shell", "volcano"] * rounds
    gap = len(objects) // DINOSAURS
    return Board(
        name
        for side, color in enumerate(["red", "brown", "purple", "green"])
        for name in (color + _START, *objects[side * gap : (side + 1) * gap])
    )


# Not the printed components. Of the names, the rulebook gives only red, brown, purple and amber.
STAND_INS = Box(
    die=(1, 1, 2, 2, 3, 3), track=12, basic=_stand_in_board(2), advanced=_stand_in_board(3)
)
