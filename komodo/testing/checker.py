"""Checking a host in Python, through an adapter."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Protocol
from unittest import SkipTest

from komodo.actions.action import Action, Move, Source
from komodo.actions.deal import FILLED_AT_THE_START
from komodo.actions.log import GameLog
from komodo.conformance.check import find_fault, games_to_play, sources_to_play
from komodo.conformance.comparison import (
    Answer,
    Board,
    Difference,
    Mishap,
    Part,
    Trial,
    misplaced,
    trials,
)
from komodo.conformance.games import SOURCES, Layout, pieces_for
from komodo.conformance.report import fault_report
from komodo.model.museum import Museum
from komodo.model.reward import Reward
from komodo.model.rulings import DEFAULT_RULINGS, Rulings
from komodo.model.specimen import Specimen, specimen_or_none
from komodo.model.state import Sites, State, as_sites
from komodo.model.tile import SAMPLE_TILES, Tile
from komodo.rulebook.rules import Rule
from komodo.scenario import write
from komodo.support import checks

_ANOTHER_SHUFFLE = (
    "This happened only under another shuffle of the Specimens than your `sites`, after games "
    "with your own. The host gets that shuffle in `state.sites`."
)


class Host(Protocol):
    """An adapter round one game of a host's implementation.

    It may have two more methods. `row_coins()` gives the colours of the rows whose Coin is still
    there. `pass_through(piece, specimen)` moves that piece over the Specimen's space and beyond,
    and returns the `Reward` that this offered, or None if the track ends there.
    """

    def play(self, action: Action) -> Reward | None:
        """Play the action. Return all that the player was offered, or None if it was refused.

        That includes what they decline or have no room for (B8, B10), and no cost (B9).
        """

    def museum(self) -> Mapping[Specimen, Tile] | Mapping[str, Tile]:
        """The tile on each empty space."""

    def plate(self) -> Sequence[Sequence[Tile]]:
        """The plate's tiles, row by row."""

    def dragon(self) -> str | None:
        """The Specimen that the dragon stands on, or None while it is on the plate."""


class Disagreement(AssertionError):
    """A host broke `rule`, or crashed. `scenario` is a game that shows it, for `komodo explain`.

    In a crash, `__cause__` is what the host raised, and `rule` is only one that the action needed.
    """

    rule: Rule
    scenario: str


def check_host(
    start: Callable[[State], Host],
    *,
    tiles: Iterable[Tile] = SAMPLE_TILES,
    rulings: Rulings = DEFAULT_RULINGS,
    games: int = 200,
    sources: Iterable[Source | str] = SOURCES,
    sites: Sites | None = None,
) -> None:
    """Play `games` fresh deals on hosts made by `start`. Raise `Disagreement` if one goes wrong.

    `sources` are the ways to deliver that the host has. With `sites`, every other game has the
    Specimens shuffled over the same places, and a piece stops only on its own track.
    """
    __tracebackhide__ = True  # for pytest
    box = checks.sequence(tiles, Tile, "the tiles")
    tracks = as_sites({} if sites is None else sites)
    ways = sources_to_play(sources)
    planned = list(games_to_play(box, [rulings], ways, games, seed=0, sites=tracks))

    def advice(state: State) -> str:
        if not tracks and len(state.museum.filled) != FILLED_AT_THE_START[2]:
            return "This game is for three or four. A host that seats only two must pass `sites`."
        return ""

    # The host's own layout comes first, so that a fault that needs another is known to.
    check_games(start, (game for game in planned if game.start.sites == tracks), tracks, advice)
    check_games(start, (game for game in planned if game.start.sites != tracks), tracks, advice)


def check_games(
    start: Callable[[State], Host],
    games: Iterable[GameLog],
    tracks: Layout,
    advice: Callable[[State], str],
) -> None:
    """`tracks` are the host's own sites. `advice` is for a host that cannot take up a position."""
    __tracebackhide__ = True

    def layout(state: State) -> str:
        places = ", ".join(f"the {each} at {site.name}" for each, site in state.sites.items())
        return "" if state.sites == tracks else f"{_ANOTHER_SHUFFLE} It has {places}."

    def play(game: GameLog) -> Iterator[Trial]:
        try:
            table = Adapted(start(game.start), tracks)
            if wrong := misplaced(table.board(), game.start):
                raise AssertionError(f"Before any action, the host {wrong.words}")
        except Exception as error:
            position = write(GameLog(game.start, []))
            notes = ["The host must be able to start from this position:", position]
            notes += [layout(game.start), advice(game.start)]
            with suppress(AttributeError):  # a frozen exception takes no note
                error.add_note("\n".join(filter(None, notes)))
            raise
        return trials(table, game)

    if fault := find_fault(lambda state: Adapted(start(state), tracks), map(play, games)):
        scenario = fault_report(fault, layout(fault.trial.game.start))
        disagreement = Disagreement(scenario)
        disagreement.rule, disagreement.scenario = fault.rule, scenario
        raise disagreement from fault.wrong.error


class Adapted:
    """An adapter as a `Table`."""

    def __init__(self, host: Host, tracks: Layout) -> None:
        self._host, self._tracks = host, tracks
        self._pass_through = getattr(host, "pass_through", None)
        self._row_coins = getattr(host, "row_coins", None)

    def play(self, state: State, action: Action) -> Answer:
        if self._pass_through and isinstance(action, Move):
            self._pass_the_dragon(self._pass_through, state, action)
        return self._answer(self._host.play, action)

    def _pass_the_dragon(self, go: Callable[..., Reward | None], state: State, move: Move) -> None:
        """K4: on the way to any other stop, a piece passes the dragon for nothing."""
        dragon = state.dragon.specimen
        pieces = pieces_for(dragon, state.sites, self._tracks)
        if dragon and pieces and move.spaces and move.stop is not dragon:
            piece = move.piece if move.piece in pieces else pieces[0]
            paid, board, _ = self._answer(go, piece, dragon)
            astray = board and misplaced(board, state)
            if words := f"paid {paid}" if paid else astray and astray.words:
                words += f", when its {piece.title()} only passed the dragon"
                raise Mishap(Difference("passing", words, rule="K4"))

    def _answer(self, play: Callable[..., Reward | None], *arguments: object) -> Answer:
        part: Part = "crash"
        try:
            paid, part = play(*arguments), "adapter"
            return Answer(checks.instance(paid, Reward | None, "the result"), self.board())
        except SkipTest:
            raise
        except Exception as error:
            words = "played the action, but reading the result from its adapter " * (
                part != "crash"
            )
            raise Mishap(Difference(part, f"{words}raised {error!r}", error=error)) from error

    def board(self) -> Board:
        museum = Museum(self._host.museum(), self._row_coins() if self._row_coins else ())
        rows = [checks.sequence(row, Tile, "a row of the plate") for row in self._host.plate()]
        return Board(
            museum=museum.tiles,
            plate=rows,
            dragon=specimen_or_none(self._host.dragon()),
            row_coins=museum.row_coins if self._row_coins else None,
        )
