"""Conformance data for a port of the rules: the casebook, then planned games."""

from collections.abc import Iterator, Sequence
from random import Random

from attrs import evolve

from komodo.actions.log import GameLog
from komodo.conformance.games import attempts, planned_games
from komodo.conformance.varied_tiles import VARIED_TILES
from komodo.documents.encode import error_document, to_dict
from komodo.documents.guards import Document
from komodo.model.museum import Museum
from komodo.model.rulings import EACH_READING
from komodo.model.tile import Tile
from komodo.rulebook.errors import IllegalAction
from komodo.scenario.cases import casebook
from komodo.scenario.notation.reader import read


def vectors(games: int, seed: int, tiles: Sequence[Tile] | None = None) -> Iterator[Document]:
    """With `tiles`, only games from that box: the casebook has tiles of its own."""
    for game in _games(games, Random(seed), tiles):
        for state, action, outcome, _ in attempts(game):
            answer = (
                error_document(outcome) if isinstance(outcome, IllegalAction) else to_dict(outcome)
            )
            yield {"state": to_dict(state), "action": to_dict(action), "outcome": answer}


def _games(games: int, chance: Random, tiles: Sequence[Tile] | None) -> Iterator[GameLog]:
    if tiles is None:
        for scenario in map(read, casebook().values()):
            start, coins = scenario.position.completed(), scenario.start.museum.row_coins
            start = evolve(start, museum=Museum(start.museum.tiles, coins))  # with none unknown
            yield GameLog(start, [turn.action for turn in scenario.turns])

    # Every other game has sites, and names for the stand-ins: a port must carry both along.
    named = [evolve(tile, name=f"stand-in {n}") for n, tile in enumerate(VARIED_TILES, start=1)]
    plain = planned_games(VARIED_TILES if tiles is None else tiles, EACH_READING, chance)
    labelled = planned_games(tiles or named, EACH_READING[::-1], chance, with_sites=True)
    for number in range(games):
        yield next(labelled if number % 2 else plain)
