"""Conformance data for a port of the rules: the casebook, then random games."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import TypeVar

from komodo.actions.action import Action, Deliver, Move, Piece, Source
from komodo.actions.deal import FILLED_AT_THE_START, new_game, shuffled
from komodo.actions.log import apply
from komodo.codec import Document, to_dict
from komodo.model.dragon import ON_THE_PLATE
from komodo.model.location import Location, Track
from komodo.model.museum import Museum
from komodo.model.plate import SilverPlate
from komodo.model.reward import Reward
from komodo.model.rulings import ObjectiveRuling, Rulings
from komodo.model.specimen import SPECIMENS
from komodo.model.state import State
from komodo.model.tile import SAMPLE_TILES, Tile
from komodo.protocol import play
from komodo.rulebook.errors import IllegalAction
from komodo.scenario.cases import casebook
from komodo.scenario.position import Perhaps, Position
from komodo.scenario.reader import read

T = TypeVar("T")

_ACTIONS_IN_A_GAME = 50


def vectors(games: int, seed: int) -> Iterator[Document]:
    for case in casebook().values():
        scenario = read(case.read_bytes())
        state = _completed(scenario.position)
        for turn in scenario.turns:
            yield _vector(state, turn.action)
            state = _after(state, turn.action)

    chance = Random(seed)
    for game in range(games):
        state = _deal(game, chance)
        for _ in range(_ACTIONS_IN_A_GAME):
            action = _any_action(state, chance)
            yield _vector(state, action)
            state = _after(state, action)


def _vector(state: State, action: Action) -> Document:
    return {"state": to_dict(state), "action": to_dict(action), "outcome": play(state, action)}


def _after(state: State, action: Action) -> State:
    try:
        return apply(state, action).after
    except IllegalAction:
        return state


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
    on_tracks = shuffled(SPECIMENS, chance)[FILLED_AT_THE_START:]
    sites = {s: Location(f"site {n}", _pick(list(Track), chance)) for n, s in enumerate(on_tracks)}
    return new_game(
        tiles,
        seed=int(chance.random() * 2**32),
        sites=sites if game // 2 % 2 else None,
        rulings=Rulings(objective=list(ObjectiveRuling)[game % 2]),
    )


def _any_action(state: State, chance: Random) -> Action:
    """Mostly legal, and often onto the dragon."""
    anywhere = _pick(SPECIMENS, chance)
    if chance.random() < 0.35:
        specimen = _pick([*state.museum.empty, anywhere, anywhere], chance)
        return Deliver(specimen, _pick([Source.MAIN_BOARD, *Source], chance))
    stop = _pick([state.dragon.specimen] * 3 + [anywhere, None], chance)
    return Move(_pick(list(Piece), chance), stop, _pick(range(6), chance))


def _pick(options: Sequence[T], chance: Random) -> T:
    return options[int(chance.random() * len(options))]
