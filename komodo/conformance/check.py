"""Playing games against a host, for `check_host` and `komodo check-host` alike."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from random import Random
from typing import NamedTuple, cast

from komodo.actions.action import Source
from komodo.actions.log import GameLog
from komodo.conformance.comparison import Difference, Start, Trial
from komodo.conformance.diagnosis import likeliest
from komodo.conformance.games import Layout, planned_games
from komodo.conformance.shortening import shortest
from komodo.model.rulings import Rulings
from komodo.model.tile import Tile
from komodo.rulebook.errors import InvalidValue
from komodo.rulebook.rules import RULES, Rule
from komodo.support import checks

# After a fault, play goes on for this many games, to learn what else goes wrong and what does not.
_MORE_GAMES = 14


class Fault(NamedTuple):
    """The likeliest broken rule, and the last action of a smallest game that shows it."""

    rule: Rule
    trial: Trial

    @property
    def wrong(self) -> Difference:
        return cast("Difference", self.trial.wrong)


def sources_to_play(names: Iterable[Source | str]) -> tuple[Source, ...]:
    """In one order, so that the order in which they are named does not change the games."""
    named = {Source(name) for name in checks.collection(names, "the sources")}
    if Source.MAIN_BOARD not in named:
        reason = "the sources must include 'main board', since no other brings the dragon out"
        raise InvalidValue(reason, "out-of-range", RULES["D6"])
    return tuple(source for source in Source if source in named)


def games_to_play(
    tiles: Sequence[Tile],
    rulings: Sequence[Rulings],
    sources: Sequence[Source],
    games: int,
    seed: int,
    sites: Layout | None = None,
) -> Iterator[GameLog]:
    if not checks.count(games, "games"):
        raise InvalidValue("a check needs at least one game", "out-of-range")
    chance = Random(checks.count(seed, "the seed"))
    endless = planned_games(tiles, rulings, chance, sources=sources, own_sites=sites)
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
