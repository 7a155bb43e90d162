"""Holding a host to an edge case that is written as a scenario."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import islice

from komodo.actions.action import Deliver, Source
from komodo.actions.deal import new_game
from komodo.actions.log import GameLog
from komodo.conformance.check import sources_to_play
from komodo.conformance.comparison import Trial, misplaced, trials
from komodo.conformance.completions import completions
from komodo.conformance.games import SOURCES
from komodo.documents.guards import Document
from komodo.model.rulings import DEFAULT_RULINGS, Rulings
from komodo.model.state import Sites, State
from komodo.model.tile import SAMPLE_TILES, Tile
from komodo.rulebook.errors import InvalidValue
from komodo.scenario import explain, read, write
from komodo.scenario.cases import casebook
from komodo.scenario.reach import is_reachable
from komodo.scenario.runner import run
from komodo.support import checks
from komodo.testing.checker import Adapted, Host, raise_any_fault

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
    if flaws := list(_flaws(text, explanation)):
        raise AssertionError("\n".join(["Mend the scenario. The host was not tried.", *flaws]))

    def play(game: GameLog) -> Iterator[Trial]:
        try:
            table = Adapted(start(game.start))
            if wrong := misplaced(table.board(), game.start):
                raise AssertionError(f"Before any action, the host {wrong.words}")
        except Exception as error:
            error.add_note(f"The host must be able to start from this position:\n{write(game)}")
            if lacking := ", ".join(map(str, _not_in(box, game.start))):
                error.add_note(f"The scenario has more of these than `tiles` has: {lacking}")
            raise
        return trials(table, game)

    tries = islice(completions(explanation, box, sites), _TRIES)
    real = (game for game in tries if is_reachable(game.start, explanation["players"]))
    # If no game leads to the facts that are stated, we go by what was said, as a ruling does.
    games = [*islice(real, _GAMES)] or islice(completions(explanation, box, sites), _GAMES)
    raise_any_fault(start, map(play, games))


def _flaws(text: str, explanation: Document) -> Iterator[str]:
    """Why a pass would not show what the scenario says."""
    actions = explanation["actions"]
    if not actions:
        yield "It has no action, such as 'deliver: red bird'."
    for notice in (each for part in (explanation, *actions) for each in part["notices"]):
        yield " ".join(filter(None, [notice["text"], notice["hint"]]))
    for action, played in zip(actions, run(read(text)), strict=True):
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
    """Each built-in case's text, by name, but for those that such a host could not play."""
    box = SAMPLE_TILES if tiles is None else checks.sequence(tiles, Tile, "the tiles")
    new_game(box, seed=0, sites=sites, rulings=rulings)  # refuses what makes no game at all
    ways, playable = sources_to_play(sources), {}
    for name, text in casebook().items():
        with suppress(InvalidValue):  # it does not fit the sites, or it respells a kind of bonus
            game = next(completions(explain(text), box, sites))
            if (
                game.start.rulings == rulings
                and all(each.source in ways for each in game.actions if isinstance(each, Deliver))
                and (tiles is None or not _not_in(box, game.start))
            ):
                playable[name] = text
    return playable


def _not_in(box: Iterable[Tile], state: State) -> Counter[Tile]:
    return Counter([*state.museum.tiles.values(), *state.plate.tiles]) - Counter(box)
