"""Checking a host in Python, through an adapter."""

import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Protocol

from komodo.actions.action import Action, Source
from komodo.actions.deal import FILLED_AT_THE_START
from komodo.actions.log import GameLog
from komodo.conformance.check import find_fault, games_to_play, sources_to_play
from komodo.conformance.comparison import Answer, Board, Difference, Mishap, Trial, trials
from komodo.conformance.games import SOURCES
from komodo.conformance.report import fault_report
from komodo.model.museum import Museum
from komodo.model.reward import Reward
from komodo.model.rulings import DEFAULT_RULINGS, Rulings
from komodo.model.specimen import Specimen, specimen_or_none
from komodo.model.state import Sites, State, as_sites
from komodo.model.tile import SAMPLE_TILES, Tile
from komodo.rulebook.rules import Rule
from komodo.support import checks


class Host(Protocol):
    """An adapter round one game of a host's implementation.

    If it also has `row_coins()`, for the colours of the rows whose Coin is still there, they are
    compared too.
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

    `sources` are the ways to deliver that the host has. With `sites`, every game is dealt with
    them, and a piece stops only on its own track.
    """
    __tracebackhide__ = True  # for pytest
    box = checks.sequence(tiles, Tile, "the tiles")
    tracks = as_sites({} if sites is None else sites)
    planned = games_to_play(box, [rulings], sources_to_play(sources), games, seed=0, sites=tracks)
    unstarted: list[Exception] = []

    def play(game: GameLog) -> Iterable[Trial]:
        try:
            return trials(Adapted(start(game.start)), game)
        except Exception as error:
            if tracks or len(game.start.museum.filled) == FILLED_AT_THE_START[2]:
                raise
            unstarted.append(error)  # a host need not seat three or four players
            return ()

    raise_any_fault(start, map(play, planned))
    if len(unstarted) == games:
        raise unstarted[0]
    if unstarted:
        warnings.warn(
            f"{len(unstarted)} games for three or four players went unchecked, "
            f"since the host could not start them: {unstarted[0]!r}",
            stacklevel=2,
        )


def raise_any_fault(start: Callable[[State], Host], played: Iterable[Iterable[Trial]]) -> None:
    __tracebackhide__ = True
    if fault := find_fault(lambda state: Adapted(start(state)), played):
        scenario = fault_report(fault)
        disagreement = Disagreement(scenario)
        disagreement.rule, disagreement.scenario = fault.rule, scenario
        raise disagreement from fault.wrong.error


class Adapted:
    """An adapter as a `Table`."""

    def __init__(self, host: Host) -> None:
        self._host = host

    def play(self, state: State, action: Action) -> Answer:
        try:
            paid = self._host.play(action)
        except Exception as error:
            raise Mishap(Difference("crash", f"raised {error!r}", error=error)) from error
        try:
            return Answer(checks.instance(paid, Reward | None, "what play returns"), self.board())
        except Exception as error:
            words = f"played the action, but reading the result from its adapter raised {error!r}"
            raise Mishap(Difference("adapter", words, error=error)) from error

    def board(self) -> Board:
        # A released adapter may have an attribute of this name that is no method.
        offered = getattr(self._host, "row_coins", None)
        museum = Museum(self._host.museum(), offered() if callable(offered) else ())
        rows = [checks.sequence(row, Tile, "a row of the plate") for row in self._host.plate()]
        return Board(
            museum=museum.tiles,
            plate=rows,
            dragon=specimen_or_none(self._host.dragon()),
            row_coins=museum.row_coins if callable(offered) else None,
        )
