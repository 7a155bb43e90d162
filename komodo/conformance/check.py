"""Playing games against a host, for `check_host` and `komodo check-host` alike."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from random import Random
from typing import NamedTuple

from komodo.actions.log import GameLog
from komodo.conformance.comparison import Start, Trial
from komodo.conformance.diagnosis import likeliest
from komodo.conformance.games import attempts, planned_games
from komodo.conformance.shortening import shortest, up_to
from komodo.model.rulings import Rulings
from komodo.model.tile import Tile
from komodo.rulebook.errors import IllegalAction, InvalidValue
from komodo.rulebook.rules import Rule
from komodo.scenario.notation.writer import write
from komodo.scenario.position import Position
from komodo.scenario.script import Expectation, Scenario, Turn
from komodo.support import checks
from komodo.support.text import printable

# After a fault, play goes on for this many games, to learn what else goes wrong and what does not.
_MORE_GAMES = 14
_LONGEST_NOTE = 1000


class Fault(NamedTuple):
    """The likeliest broken rule, and the last action of a smallest game that shows it."""

    rule: Rule
    trial: Trial


def games_to_play(
    tiles: Sequence[Tile], rulings: Sequence[Rulings], games: int, seed: int
) -> Iterator[GameLog]:
    if not checks.count(games, "games"):
        raise InvalidValue("a check needs at least one game", "out-of-range")
    endless = planned_games(tiles, rulings, Random(checks.count(seed, "the seed")))
    return (next(endless) for _ in range(games))


def find_fault(start: Start, played: Iterable[Iterable[Trial]]) -> Fault | None:
    """Look through games as they are played, up to the first that goes wrong and a few more."""
    games, evidence = iter(played), list[Trial]()
    for game in games:
        evidence = [*evidence[-2000:], *game]
        if any(trial.wrong for trial in evidence):
            evidence += (trial for game in islice(games, _MORE_GAMES) for trial in game)
            rule, trial = likeliest(evidence)
            return Fault(rule, shortest(start, trial, rule, evidence))
    return None


def report(fault: Fault) -> str:
    """A scenario that expects the right results, with the host's in a note."""
    game, turns = up_to(fault.trial), []
    for _, action, outcome, state in attempts(game):
        expectations = (
            Expectation("refused", outcome.rule)
            if isinstance(outcome, IllegalAction)
            else Expectation("reward", outcome.reward),
            Expectation("plate", state.plate),
            Expectation("dragon", state.dragon),
        )
        turns.append(Turn(action, expectations=expectations))
    words = " ".join(fault.trial.wrong.words.split()) if fault.trial.wrong else ""
    notes = (
        f"The host {printable(words)[:_LONGEST_NOTE]}",
        f"{fault.rule.id}: {fault.rule.text}",
    )
    title = f"The host breaks {fault.rule}: {fault.rule.title}"
    return write(Scenario(title, Position.of(game.start), tuple(turns), notes=notes))
