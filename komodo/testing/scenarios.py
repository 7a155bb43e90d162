"""Holding a host to an edge case that is written as a scenario."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice

from attrs import evolve

from komodo.actions.action import Deliver, Source
from komodo.actions.deal import new_game
from komodo.actions.log import GameLog
from komodo.actions.reach import ANY_SIZE, coins_left, is_reachable
from komodo.conformance.check import sources_to_play
from komodo.conformance.completions import completions
from komodo.conformance.games import SOURCES
from komodo.documents.guards import Document
from komodo.model.rulings import DEFAULT_RULINGS, Rulings
from komodo.model.state import Sites, State, as_sites
from komodo.model.tile import SAMPLE_TILES, Tile
from komodo.rulebook.errors import InvalidValue, ParseError
from komodo.scenario import Scenario, explain, read, write
from komodo.scenario.brief import advised
from komodo.scenario.cases import casebook
from komodo.scenario.notation.writer import ruling_lines
from komodo.scenario.position import Position
from komodo.scenario.runner import run
from komodo.support import checks
from komodo.testing.checker import Host, check_games

_GAMES, _TRIES = 20, 2000


def check_scenario(
    start: Callable[[State], Host],
    text: str,
    *,
    tiles: Iterable[Tile] = SAMPLE_TILES,
    sites: Sites | None = None,
) -> None:
    """Play a scenario on hosts made by `start`, with its unstated facts completed in several ways.

    Raise `Disagreement` if a host goes wrong, and a plain `AssertionError` if the scenario does.
    """
    __tracebackhide__ = True  # for pytest
    box, explanation = checks.sequence(tiles, Tile, "the tiles"), explain(text)
    scenario, tracks = read(text), as_sites({} if sites is None else sites)
    if flaws := list(_flaws(scenario, explanation)):
        raise AssertionError("\n".join(["Mend the scenario. The host was not tried.", *flaws]))

    def advice(state: State) -> str:
        lacking = ", ".join(map(str, _not_in(box, state)))
        return lacking and f"The scenario has more of these than `tiles` has: {lacking}"

    games = [*islice(_real_games(scenario, box, sites), _GAMES)]
    if not games:  # no game leads to the stated facts, so we go by what was said, as a ruling does
        tries = islice(completions(scenario, box, sites), _TRIES)
        games = sorted(tries, key=lambda game: _misfit(game.start, scenario))[:_GAMES]
    check_games(start, games, tracks, advice)


def _real_games(scenario: Scenario, box: Sequence[Tile], sites: Sites | None) -> Iterator[GameLog]:
    tries = islice(completions(scenario, box, sites), _TRIES)
    return (game for game in tries if _could_be(game.start, scenario))


def _misfit(start: State, scenario: Scenario) -> tuple[int, bool]:
    """B7: how many Coins go against the sites, and whether no plate would make a real game."""
    museum, position = start.museum, evolve(Position.of(start), players=scenario.position.players)
    due = coins_left(start.sites.keys() & museum.filled) if start.sites else museum.row_coins
    any_plate = position.outline()._replace(sizes=ANY_SIZE)
    return len({*due} ^ {*museum.row_coins}), not any_plate.is_reachable()


def _could_be(start: State, scenario: Scenario) -> bool:
    """Whether a real game has this start, and goes on to show all that was seen."""
    if not is_reachable(start, scenario.position.players):
        return False
    try:
        return not scenario.sightings or bool(
            read(write(evolve(scenario, position=Position.of(start))))
        )
    except ParseError:
        return False


def _flaws(scenario: Scenario, explanation: Document) -> Iterator[str]:
    """Why a pass would not show what the scenario says."""
    actions = explanation["actions"]
    if all(turn.barred for turn in scenario.turns):
        yield "It has no action that would reach a host, such as 'deliver: red bird'."
    for notice in (each for part in (explanation, *actions) for each in part["notices"]):
        yield advised(notice)
    for action, played in zip(actions, run(scenario), strict=True):
        for failure in action["failures"]:
            said = action["verdict" if failure["question"] == "action" else "summary"]
            yield f"line {failure['line']}: {said} {failure['text']}"
        if played.turn.expectations and not played.is_settled:
            yield f"{action['summary']} {action['unknown']} State that, with lines like these:"
            yield from dict.fromkeys(f"    {fact['line']}" for fact in action["missing"])


def cases(
    *,
    tiles: Iterable[Tile] | None = None,
    sites: Sites | None = None,
    rulings: Rulings = DEFAULT_RULINGS,
    sources: Iterable[Source | str] = SOURCES,
) -> dict[str, str]:
    """Each built-in case's text, by name, but for those that could not arise on such a host.

    On another reading, those are the cases whose expectations hang on it.
    """
    box = SAMPLE_TILES if tiles is None else checks.sequence(tiles, Tile, "the tiles")
    new_game(box, seed=0, sites=sites, rulings=rulings)  # refuses what makes no game at all
    ways, playable = sources_to_play(sources), {}
    for name, text in casebook().items():
        text = _on_reading(text, rulings)
        with suppress(InvalidValue):  # it does not fit the sites, or it respells a kind of bonus
            if (
                (game := next(_real_games(read(text), box, sites), None))
                and explain(text)["passed"]
                and all(each.source in ways for each in game.actions if isinstance(each, Deliver))
                and (tiles is None or not _not_in(box, game.start))
            ):
                playable[name] = text
    return playable


def _on_reading(case: str, rulings: Rulings) -> str:
    """The case with these readings in place of its own, below its title, rules and first note."""
    if read(case).position.rulings == rulings:
        return case
    lines = [line for line in case.splitlines() if not line.startswith("ruling:")]
    return "\n".join([*lines[:3], *ruling_lines(rulings), *lines[3:], ""])


def _not_in(box: Iterable[Tile], state: State) -> Counter[Tile]:
    return Counter([*state.museum.tiles.values(), *state.plate.tiles]) - Counter(box)
