"""`komodo check-host`: play games against a program, and say what it gets wrong."""

import signal
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from komodo.actions.action import Source
from komodo.actions.log import GameLog
from komodo.cli import console
from komodo.cli.options import add_seed, add_tiles, own_tiles, whole_number
from komodo.cli.signals import exiting_on
from komodo.conformance.check import find_fault, games_to_play, sources_to_play
from komodo.conformance.comparison import Trial, counted, trials
from komodo.conformance.deals import DEALS, SETUP_RULES, find_misdeal
from komodo.conformance.games import SOURCES
from komodo.conformance.port import Port, deal_request, not_an_answer, request
from komodo.conformance.process import HostFailure, Process
from komodo.conformance.report import fault_report, misdeal_report
from komodo.conformance.varied_tiles import VARIED_TILES
from komodo.model.rulings import DEFAULT_RULINGS, EACH_READING, Rulings
from komodo.model.tile import Tile
from komodo.rulebook.rules import RULES
from komodo.scenario.notation import phrases
from komodo.support.text import normal, printable

AGREES, DISAGREES, FAILED = 0, 1, 2
GAMES = 42

EXAMPLES = """\
examples:
  komodo check-host --setup -- node port.mjs
  komodo check-host --sources "main board,repeat" -- ./my-port

exit status: 0 it agrees, 1 it does not, 2 it could not be run, ended, hung or
wrote something else"""


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("host", nargs="+", metavar="COMMAND", help="what starts it, after --")
    parser.add_argument("--setup", action="store_true", help="also ask it to deal new games")
    parser.add_argument(
        "--sources",
        default=",".join(SOURCES),
        metavar="LIST",
        help="the ways to deliver that it has (default: '%(default)s')",
    )
    parser.add_argument(
        "--ruling", metavar="WORDS", help="one reading, as on a ruling: line (default: each)"
    )
    parser.add_argument(
        "--games", type=whole_number, default=GAMES, metavar="N", help=f"default: {GAMES}"
    )
    add_seed(parser)
    add_tiles(parser)


def run(arguments: Namespace) -> int:
    """Standard output gets the result, and nothing else: for a fault, it is a scenario."""
    rulings: Sequence[Rulings] = EACH_READING
    if arguments.ruling is not None:
        rulings = [phrases.reading(normal(arguments.ruling)).choose(DEFAULT_RULINGS)]
    sources = sources_to_play(filter(str.strip, arguments.sources.split(",")))
    box = own_tiles(arguments) or VARIED_TILES
    planned = games_to_play(box, rulings, sources, arguments.games, arguments.seed)

    with exiting_on(_fatal_signals()):
        process = Process(arguments.host)
        port = Port(process.ask)
        tally = _Tally(port, arguments.games, sources, arguments.setup)
        try:
            with process, tally.shown():
                fault = _misdealt(port, box, arguments.seed) if arguments.setup else ""
                fault = fault or _misplayed(port, planned, tally)
                if fault and (line := process.left_over()):  # its answers were only out of step
                    raise not_an_answer(line, "there are more lines than requests")
        except HostFailure as failure:
            console.complain(str(failure))
            console.complain(f"the last request was: {port.last_request}")
            for text in process.errors.splitlines():
                console.complain(f"the host said: {text}")
            return FAILED

    console.show(fault or f"The host agrees on {tally}.\n{tally.exercised()}\n")
    return DISAGREES if fault else AGREES


def _misdealt(port: Port, box: Sequence[Tile], seed: int) -> str:
    if not (misdeal := find_misdeal(port.set_up, box, seed)):
        return ""
    return misdeal_report(misdeal) + _comments(deal_request(misdeal.deal), "No game was played.")


def _misplayed(port: Port, games: Iterable[GameLog], tally: "_Tally") -> str:
    if not (fault := find_fault(lambda _: port, map(tally.play, games))):
        return ""
    asked = request(fault.trial.tried.before, fault.trial.tried.action)
    return fault_report(fault) + _comments(asked, f"Played {tally}.\n{tally.exercised()}")


def _comments(asked: str, played: str) -> str:
    lines = (f"The request: {asked}", *played.splitlines())
    return "\n" + "".join(f"# {printable(line)}\n" for line in lines)


class _Tally:
    """What has been played so far. A terminal sees it grow."""

    def __init__(self, port: Port, planned: int, sources: Sequence[Source], setup: bool) -> None:
        self._port, self._planned, self._sources, self._setup = port, planned, sources, setup
        self._games = self._actions = self._width = 0
        self._cited = {*SETUP_RULES} if setup else set()

    def play(self, game: GameLog) -> Iterator[Trial]:
        self._games += 1
        self._show(f"Game {self._games} of {self._planned}")
        for trial in trials(self._port, game):
            self._actions += 1
            self._cited.update(rule.id for rule in trial.tried.rules)
            yield trial

    def __str__(self) -> str:
        played = f"{counted(self._actions, 'action')} in {counted(self._games, 'game')}"
        return f"{played}, and {DEALS} deals" if self._setup else played

    def exercised(self) -> str:
        # Outcomes cite these rules, but they change neither a reward nor a position.
        unseen = {"K6"} if self._port.tells_research else {"K5", "B5", "K6"}
        # No rule is named here, since a fault may break another part of the same rule.
        unchecked = [
            "the shuffle" if self._setup else "setup (add --setup)",
            *(f"'{source}' deliveries" for source in SOURCES if source not in self._sources),
            "tracks" if self._port.tells_research else "tracks, research",
            "choosing an Objective",
        ]
        seen = (rule for rule in RULES if rule in self._cited and rule not in unseen)
        return f"Not checked: {', '.join(unchecked)}.\nRules exercised: {' '.join(seen)}"

    @contextmanager
    def shown(self) -> Iterator[None]:
        try:
            yield
        finally:
            self._show("")

    def _show(self, text: str) -> None:
        """Overwrite the line without escape codes, which not every console has."""
        if sys.stderr and sys.stderr.isatty():
            print(f"\r{text:{self._width}}\r", end="", file=sys.stderr, flush=True)
            self._width = len(text)


def _fatal_signals() -> list[int]:
    """Those that would end us on the spot, and so leave the host running."""
    names = ("SIGTERM", "SIGHUP", "SIGQUIT")
    numbers = [getattr(signal, name) for name in names if hasattr(signal, name)]
    return [number for number in numbers if signal.getsignal(number) is signal.SIG_DFL]
