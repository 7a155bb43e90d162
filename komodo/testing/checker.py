"""Playing games against a host, and reporting the shortest one that it gets wrong."""

from collections.abc import Callable, Iterable
from random import Random
from typing import NamedTuple

from komodo.actions.deal import new_game
from komodo.actions.log import GameLog
from komodo.conformance.comparison import Host, compare, main_rule
from komodo.conformance.games import attempts, random_game
from komodo.model.rulings import DEFAULT_RULINGS, Rulings
from komodo.model.state import State
from komodo.model.tile import SAMPLE_TILES, Tile
from komodo.rulebook.errors import IllegalAction, InvalidValue
from komodo.rulebook.rules import Rule
from komodo.scenario.notation.writer import write
from komodo.scenario.position import Position
from komodo.scenario.script import Expectation, Scenario, Turn
from komodo.support import checks


class Disagreement(AssertionError):
    """A host broke `rule`. `scenario` is a game that shows it, for `komodo explain`."""

    rule: Rule
    scenario: str


def check_host(
    start: Callable[[State], Host],
    *,
    tiles: Iterable[Tile] = SAMPLE_TILES,
    rulings: Rulings = DEFAULT_RULINGS,
    games: int = 200,
) -> None:
    """Play `games` fresh deals on hosts made by `start`. Raise `Disagreement` if one goes wrong."""
    box, chance = checks.sequence(tiles, Tile, "the tiles"), Random(0)
    if not checks.count(games, "games"):
        raise InvalidValue("a check needs at least one game", "out-of-range")
    for seed in range(games):
        game = random_game(new_game(box, seed=seed, rulings=rulings), chance)
        if fault := _first_fault(start, game):
            raise _report(_shortest(start, fault))


class _Fault(NamedTuple):
    """A game whose last action the host got wrong."""

    game: GameLog
    rule: Rule
    found: str


def _first_fault(start: Callable[[State], Host], game: GameLog) -> _Fault | None:
    host = start(game.start)
    for number, tried in enumerate(attempts(game), start=1):
        try:
            wrong = compare(host, tried)
        except Exception as error:  # a crash is a disagreement too, and is worth shortening
            wrong = main_rule(tried.outcome), f"raised {error!r}"
        if wrong:
            return _Fault(GameLog(game.start, game.actions[:number]), *wrong)
    return None


def _shortest(start: Callable[[State], Host], fault: _Fault) -> _Fault:
    """Start the game later, or drop one action, for as long as it still goes wrong."""
    game, actions = fault.game, fault.game.actions
    later = [GameLog(state, actions[n:]) for n, (*_, state) in enumerate(attempts(game), start=1)]
    fewer = [GameLog(game.start, actions[:n] + actions[n + 1 :]) for n in range(len(actions))]
    for shorter in (*reversed(later), *fewer):
        if smaller := _first_fault(start, shorter):
            return _shortest(start, smaller)
    return fault


def _report(fault: _Fault) -> Disagreement:
    """The game as a scenario that expects the right results, with the host's as a comment."""
    turns = []
    for _, action, outcome, state in attempts(fault.game):
        expectations = (
            Expectation("refused", outcome.rule)
            if isinstance(outcome, IllegalAction)
            else Expectation("reward", outcome.reward),
            Expectation("plate", state.plate),
            Expectation("dragon", state.dragon),
        )
        turns.append(Turn(action, expectations=expectations))
    title = f"The host breaks {fault.rule}: {fault.rule.title}"
    scenario = write(Scenario(title, Position.of(fault.game.start), tuple(turns)))
    scenario += f"# The host {' '.join(fault.found.split())}\n"
    disagreement = Disagreement(scenario)
    disagreement.rule, disagreement.scenario = fault.rule, scenario
    return disagreement
