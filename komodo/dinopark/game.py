"""A game's position, and setting one up."""

from collections.abc import Iterable
from enum import StrEnum
from typing import SupportsIndex

from attrs import field, frozen

from komodo.dinopark.box import STAND_INS, TYRANNOSAUR, Board, Box
from komodo.dinopark.errors import InvalidSetup, check_range, plain_int, plain_str

MOST_PLAYERS, MOST_TYRANNOSAURS = 6, 8


class Ending(StrEnum):
    WON = "won"
    METEORITE = "meteorite"
    BLOCKED = "blocked"


@frozen(kw_only=True)
class Variants:
    """They combine freely. `meteorite` is the space of the track that it starts on."""

    tyrannosaurs: int = field(default=0, converter=plain_int)
    meteorite: int = field(default=1, converter=plain_int)
    advanced: bool = False
    reverse: bool = False

    def __attrs_post_init__(self) -> None:
        check_range(self.tyrannosaurs, "the number of tyrannosaurs", 0, MOST_TYRANNOSAURS)
        if not (isinstance(self.advanced, bool) and isinstance(self.reverse, bool)):
            raise InvalidSetup("advanced and reverse must each be True or False")


BASIC_GAME = Variants()


def side(box: Box, variants: Variants) -> Board:
    return box.advanced if variants.advanced else box.basic


@frozen(kw_only=True)
class Table:
    """All that the players may see. Spaces, token places and players count from 0."""

    box: Box
    variants: Variants
    players: int
    dinosaurs: tuple[tuple[str, int], ...]  # the colour and space of each one not yet saved
    face_down: tuple[int, ...]  # the places where a token lies
    meteorite: int  # its space on the track, from 1
    tyrannosaurs: tuple[int, ...] = ()  # the spaces that they block
    player: int = 0
    rolled: int | None = None  # a roll that waits for its move
    landed: int | None = None  # the object's space that waits for a token
    ending: Ending | None = None

    @property
    def board(self) -> Board:
        return side(self.box, self.variants)

    @property
    def saved(self) -> int:
        return len(self.board.colors) - len(self.dinosaurs)


@frozen
class Game:
    """The table, and the token in each place, which the players must not see."""

    table: Table
    tokens: tuple[str, ...] = field(repr=False)


def tokens(*, box: Box = STAND_INS, variants: Variants = BASIC_GAME) -> list[str]:
    """The tokens in play, for the caller to shuffle."""
    return [*side(box, variants).objects, *[TYRANNOSAUR] * variants.tyrannosaurs]


def set_up(
    shuffled: Iterable[str],
    *,
    players: SupportsIndex = 1,
    box: Box = STAND_INS,
    variants: Variants = BASIC_GAME,
) -> Game:
    """Lay the tokens face down in the order given, and put each dinosaur on its start."""
    players = plain_int(players)
    check_range(players, "the number of players", 1, MOST_PLAYERS)
    check_range(variants.meteorite, "the meteorite's start", 1, box.track - 1)
    laid, wanted = tuple(map(plain_str, shuffled)), tokens(box=box, variants=variants)
    if sorted(laid, key=str) != sorted(wanted):
        raise InvalidSetup(f"the tokens must be these, in any order: {', '.join(wanted)}")
    board = side(box, variants)
    table = Table(
        box=box,
        variants=variants,
        players=players,
        dinosaurs=tuple((color, board.start(color)) for color in board.colors),
        face_down=tuple(range(len(laid))),
        meteorite=variants.meteorite,
    )
    return Game(table, laid)
