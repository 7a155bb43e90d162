"""Holding what a host made of one action against what the library makes of it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Literal, NamedTuple, Protocol

from komodo.actions.action import Action
from komodo.actions.log import GameLog
from komodo.conformance.games import Attempt, attempts
from komodo.model.reward import Reward
from komodo.model.rulings import READINGS, Rulings
from komodo.model.specimen import SPECIMENS, Specimen
from komodo.model.state import State
from komodo.model.tile import Tile
from komodo.rulebook.errors import IllegalAction

Part = Literal["verdict", "reward", "plate", "dragon", "museum", "row coins", "rulings"]


class Board(NamedTuple):
    """A host's position. Unlike a `State`, it may be impossible. None is a part left unsaid."""

    museum: Mapping[Specimen, Tile]
    plate: Sequence[Sequence[Tile]]
    dragon: Specimen | None
    row_coins: Sequence[str] | None = None
    rulings: Rulings | None = None


class Answer(NamedTuple):
    """What a host made of an action. A refusal has no reward, and need not show the board."""

    reward: Reward | None
    board: Board | None


class Mishap(Exception):
    """The host failed on an action, in a way that is worth shortening. The text says how."""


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
            yield Trial(game, turn, tried, Difference("verdict", str(mishap)))
            return
        astray = answer.board and misplaced(answer.board, tried.after)
        yield Trial(game, turn, tried, _mispaid(answer.reward, tried) or astray)
        if astray:
            return


def _mispaid(paid: Reward | None, tried: Attempt) -> Difference | None:
    if isinstance(tried.outcome, IllegalAction):
        return None if paid is None else Difference("verdict", "allowed the action")
    if paid is None:
        return Difference("verdict", "refused the action")
    if paid != tried.outcome.reward:
        return Difference("reward", f"paid {paid}, not {tried.outcome.reward}", paid=paid)
    return None


def misplaced(board: Board, state: State) -> Difference | None:
    """Faces are compared, since a host need not keep the tiles' names."""
    theirs, ours = _faces(board.plate), _faces(state.plate.rows)
    if theirs != ours:
        return Difference("plate", f"left the plate as {_rows(theirs)}, not {_rows(ours)}")

    if board.dragon is not state.dragon.specimen:
        words = f"left the dragon on the {board.dragon or 'plate'}, not the {state.dragon}"
        return Difference("dragon", words)

    for space in SPECIMENS:
        found, right = board.museum.get(space), state.museum.tiles.get(space)
        if (found and found.reward) != (right and right.reward):
            words = f"left the {space} space as {found or 'filled'}, not {right or 'filled'}"
            return Difference("museum", words, space=space)

    if board.row_coins is not None and tuple(board.row_coins) != state.museum.row_coins:
        found_by, right_by = (
            ", ".join(c) or "none" for c in (board.row_coins, state.museum.row_coins)
        )
        return Difference("row coins", f"left the row Coins as [{found_by}], not [{right_by}]")

    for reading in READINGS:
        if reading.is_chosen(state.rulings) and not reading.is_chosen(
            board.rulings or state.rulings
        ):
            return Difference(
                "rulings", f"lost the ruling '{reading.words}' from the state", rule=reading.rule
            )
    return None


def _faces(rows: Sequence[Sequence[Tile]]) -> list[list[Reward]]:
    return [[tile.reward for tile in row] for row in rows if row]


def _rows(faces: list[list[Reward]]) -> str:
    return f"[{' / '.join(', '.join(map(str, row)) for row in faces) or 'empty'}]"
