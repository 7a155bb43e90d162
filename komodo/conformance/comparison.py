"""Holding what a host made of one action against what the library makes of it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import zip_longest
from typing import Literal, NamedTuple, Protocol

from komodo.actions.action import Action, Move
from komodo.actions.discovery import Discovery
from komodo.actions.log import GameLog
from komodo.conformance.games import Attempt, attempts
from komodo.model.plate import SilverPlate
from komodo.model.reward import Reward
from komodo.model.rulings import READINGS, Rulings
from komodo.model.specimen import ROWS, SPECIMENS, Specimen
from komodo.model.state import State
from komodo.model.tile import Tile
from komodo.rulebook.errors import IllegalAction

Part = Literal[
    "crash",
    "adapter",
    "verdict",
    "reward",
    "plate",
    "dragon",
    "museum",
    "row coins",
    "rulings",
    "research",
    "passing",
]


class Board(NamedTuple):
    """A host's position. Unlike a `State`, it may be impossible. None is a part left unsaid."""

    museum: Mapping[Specimen, Tile]
    plate: Sequence[Sequence[Tile]]
    dragon: Specimen | None
    row_coins: Sequence[str] | None = None
    rulings: Rulings | None = None


class Answer(NamedTuple):
    """What a host made of an action. A refusal has no reward, and need not show the board.

    `research` is what the player may research: "" for nothing, or None if the host does not say.
    """

    reward: Reward | None
    board: Board | None
    research: str | None = None


class Table(Protocol):
    """One game on a host."""

    def play(self, state: State, action: Action) -> Answer:
        """Play the action. `state` is the right position, for a host that keeps none."""

    def board(self) -> Board | None:
        """The position now, if the host keeps one."""


Start = Callable[[State], Table]


class Difference(NamedTuple):
    """The first thing that a host got wrong in an action. `words` follow "The host"."""

    part: Part
    words: str
    paid: Reward | None = None
    space: Specimen | None = None
    rule: str = ""
    added: Sequence[Reward] = ()  # the faces at the end of a plate that is otherwise right
    error: Exception | None = None  # what was raised, if the part is "crash" or "adapter"


class Mishap(Exception):
    """The host gave no answer that can be compared, in a way that is worth shortening."""

    def __init__(self, wrong: Difference) -> None:
        super().__init__(wrong.words)
        self.wrong = wrong


class Trial(NamedTuple):
    """The action of `game` at `turn`, from 0, and what the host got wrong in it, if anything."""

    game: GameLog
    turn: int
    tried: Attempt
    wrong: Difference | None


def trials(table: Table, game: GameLog) -> Iterator[Trial]:
    """Play `game` for as long as the host's position stays right."""
    for turn, tried in enumerate(attempts(game)):
        try:
            answer = table.play(tried.before, tried.action)
        except Mishap as mishap:
            yield Trial(game, turn, tried, mishap.wrong)
            return
        astray = answer.board and misplaced(answer.board, tried.after)
        wrong = _mispaid(answer.reward, tried) or astray or _misresearched(answer.research, tried)
        yield Trial(game, turn, tried, wrong)
        if astray:
            return


def _mispaid(paid: Reward | None, tried: Attempt) -> Difference | None:
    if isinstance(tried.outcome, IllegalAction):
        return None if paid is None else Difference("verdict", "allowed the action")
    if paid is None:
        # The base game's unofficial FAQ forbids a move of no spaces. Either way it pays nothing.
        stays = isinstance(tried.action, Move) and not tried.action.spaces
        return None if stays else Difference("verdict", "refused the action")
    if paid != tried.outcome.reward:
        return Difference("reward", f"paid {paid}, not {tried.outcome.reward}", paid=paid)
    return None


def _misresearched(research: str | None, tried: Attempt) -> Difference | None:
    if research is None or not isinstance(tried.outcome, Discovery):
        return None
    found, right = (
        f"the {name}" if name else "nothing" for name in (research, tried.outcome.research)
    )
    if found != right:
        return Difference("research", f"let the player research {found}, not {right}")
    return None


def misplaced(board: Board, state: State) -> Difference | None:
    """Faces are compared, since a host need not keep the tiles' names."""
    if wrong := _mislaid_plate(board.plate, state.plate):
        return wrong

    if board.dragon is not state.dragon.specimen:
        words = f"left the dragon on the {board.dragon or 'plate'}, not the {state.dragon}"
        return Difference("dragon", words)

    for space in SPECIMENS:
        found, right = board.museum.get(space), state.museum.tiles.get(space)
        if (found and found.reward) != (right and right.reward):
            words = f"left the {space} space as {found or 'filled'}, not {right or 'filled'}"
            return Difference("museum", words, space=space)

    if words := mislaid_coins(board, state):
        return Difference("row coins", words)

    for reading in READINGS:
        if reading.is_chosen(state.rulings) and not reading.is_chosen(
            board.rulings or state.rulings
        ):
            return Difference(
                "rulings", f"lost the ruling '{reading.words}' from the state", rule=reading.rule
            )
    return None


def _mislaid_plate(rows: Sequence[Sequence[Tile]], right: SilverPlate) -> Difference | None:
    """The first tile that differs, or else the first row of the wrong length."""
    tiles = [tile for row in rows for tile in row]
    for place, (found, due) in enumerate(zip_longest(tiles, right.tiles), start=1):
        if (found and found.reward) != (due and due.reward):
            words = (
                f"left {_named(found)} in place {place} of the plate, where {_named(due)} belongs"
            )
            if len(tiles) != len(right.tiles):
                words += f"; its plate has {counted(len(tiles), 'tile')}, not {len(right.tiles)}"
            added = [] if due else [tile.reward for tile in tiles[len(right.tiles) :]]
            return Difference("plate", words, added=added)
    lengths = zip(map(len, filter(None, rows)), map(len, right.rows), strict=False)
    for number, (length, right_length) in enumerate(lengths, start=1):
        if length != right_length:
            words = f"left {counted(length, 'tile')} in row {number} of the plate"
            return Difference("plate", f"{words}, not {right_length}")
    return None


def mislaid_coins(board: Board, state: State) -> str:
    """The first row whose Coin is wrong, if the host shows its row Coins."""
    if board.row_coins is None:
        return ""
    for row in ROWS:
        if row in board.row_coins and row not in state.museum.row_coins:
            return f"left a Coin beside the {row} row, whose Coin has been taken"
        if row in state.museum.row_coins and row not in board.row_coins:
            return f"left no Coin beside the {row} row, where one belongs"
    return ""


def _named(tile: Tile | None) -> str:
    return f"'{tile}'" if tile else "no tile"


def counted(number: int, noun: str) -> str:
    return f"1 {noun}" if number == 1 else f"{number:,} {noun}s"
