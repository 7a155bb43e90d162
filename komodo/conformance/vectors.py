"""Conformance data for a port of the rules: the casebook, then random games."""

from collections.abc import Iterator
from random import Random

from komodo.actions.deal import FILLED_AT_THE_START, new_game, shuffled
from komodo.actions.log import GameLog
from komodo.conformance.games import attempts, pick, random_game
from komodo.documents.encode import error_document, to_dict
from komodo.documents.guards import Document
from komodo.model.dragon import ON_THE_PLATE
from komodo.model.location import Location, Track
from komodo.model.museum import Museum
from komodo.model.plate import SilverPlate
from komodo.model.reward import Reward
from komodo.model.rulings import EACH_READING
from komodo.model.specimen import SPECIMENS
from komodo.model.state import State
from komodo.model.tile import SAMPLE_TILES, Tile
from komodo.rulebook.errors import IllegalAction
from komodo.scenario.cases import casebook
from komodo.scenario.notation.reader import read
from komodo.scenario.position import Perhaps, Position


def vectors(games: int, seed: int) -> Iterator[Document]:
    for game in _games(games, Random(seed)):
        for state, action, outcome, _ in attempts(game):
            answer = (
                error_document(outcome) if isinstance(outcome, IllegalAction) else to_dict(outcome)
            )
            yield {"state": to_dict(state), "action": to_dict(action), "outcome": answer}


def _games(games: int, chance: Random) -> Iterator[GameLog]:
    for case in casebook().values():
        scenario = read(case.read_bytes())
        yield GameLog(_completed(scenario.position), [turn.action for turn in scenario.turns])
    for game in range(games):
        yield random_game(_deal(game, chance), chance)


def _completed(position: Position) -> State:
    """The position with unstated spaces filled, unstated faces chosen, and the dragon at home."""
    spaces = position.museum.tiles.items()
    return State(
        Museum({space: Tile(t.reward) for space, t in spaces if not isinstance(t, Perhaps)}),
        SilverPlate(Tile(t.reward) for t in position.plate.tiles if not isinstance(t, Perhaps)),
        position.dragon or ON_THE_PLATE,
        rulings=position.rulings,
    )


def _deal(game: int, chance: Random) -> State:
    """Games take turns over the readings of X1, and over having sites."""
    faces = [*(tile.reward for tile in SAMPLE_TILES[1:]), Reward(other={"wax seal": 1})]
    tiles = [Tile(face, f"stand-in {number}") for number, face in enumerate(faces, start=1)]
    on_tracks = shuffled(SPECIMENS, chance)[FILLED_AT_THE_START[2] :]
    sites = {s: Location(f"site {n}", pick(list(Track), chance)) for n, s in enumerate(on_tracks)}
    return new_game(
        tiles,
        seed=int(chance.random() * 2**32),
        sites=sites if game // len(EACH_READING) % 2 else None,
        rulings=EACH_READING[game % len(EACH_READING)],
    )
