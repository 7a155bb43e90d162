"""Hypothesis strategies. The library's own tests draw from these."""

from hypothesis import strategies as st

from komodo.actions.action import Action, Deliver, Move, Piece, Source
from komodo.actions.discovery import TRACK_OF
from komodo.actions.log import GameLog
from komodo.conformance.games import attempt
from komodo.model.dragon import KomodoPosition
from komodo.model.location import Location, Track
from komodo.model.museum import Museum
from komodo.model.plate import SilverPlate
from komodo.model.reward import Reward, reward_of
from komodo.model.row_coins import coin_must_be
from komodo.model.rulings import DEFAULT_RULINGS, READINGS
from komodo.model.specimen import ROWS, SPECIMENS
from komodo.model.state import State
from komodo.model.tile import TILES_IN_THE_BOX, Tile
from komodo.rulebook.errors import IllegalAction

_KINDS = ("coins", "points", "objectives", "evolution", "wax seal")


def rewards() -> st.SearchStrategy[Reward]:
    """Rewards of one to three kinds, a further kind ("wax seal") among them."""
    amounts = st.dictionaries(st.sampled_from(_KINDS), st.integers(1, 9), min_size=1, max_size=3)
    return amounts.map(lambda bonuses: reward_of(bonuses.items()))


def tiles() -> st.SearchStrategy[tuple[Tile, ...]]:
    """A box of 20 tiles, each with a name of its own, so that a test can tell them apart."""
    faces = st.lists(rewards(), min_size=TILES_IN_THE_BOX, max_size=TILES_IN_THE_BOX)
    return faces.map(lambda box: tuple(Tile(face, f"tile {n}") for n, face in enumerate(box)))


@st.composite
def states(draw: st.DrawFn) -> State:
    """Any possible position, with or without sites, under any reading of the disputed rules."""
    box = draw(tiles())
    empty = draw(st.permutations(SPECIMENS))[: draw(st.integers(0, len(SPECIMENS)))]
    filled = [specimen for specimen in SPECIMENS if specimen not in empty]
    rest = box[len(empty) :]
    plate = SilverPlate(rest[: draw(st.integers(0, len(rest)))])
    dragon = draw(st.sampled_from([*filled, None]))
    must = {row: coin_must_be(row, filled=filled, empty=empty, dragon=dragon) for row in ROWS}
    coins = [row for row in ROWS if must[row] is not False and (draw(st.booleans()) or must[row])]
    museum = Museum(dict(zip(empty, box, strict=False)), coins)
    sites = {}
    if draw(st.booleans()):
        for specimen in SPECIMENS:
            if specimen in (*empty, dragon) or draw(st.booleans()):
                sites[specimen] = Location(f"{specimen} site", draw(st.sampled_from(Track)))
    rulings = DEFAULT_RULINGS
    for reading in READINGS:
        if draw(st.booleans()):
            rulings = reading.choose(rulings)
    return State(museum, plate, KomodoPosition(dragon), sites, rulings)


@st.composite
def actions(draw: st.DrawFn, state: State) -> Action:
    """An action for `state`. Many reach the dragon, and some are illegal."""
    anywhere = draw(st.sampled_from(SPECIMENS))
    if draw(st.booleans()):
        specimen = draw(st.sampled_from([*state.museum.empty, anywhere, anywhere]))
        return Deliver(specimen, draw(st.sampled_from([Source.MAIN_BOARD, *Source])))
    stop = draw(st.sampled_from([state.dragon.specimen, state.dragon.specimen, anywhere, None]))
    site = state.sites.get(stop) if stop else None
    fitting = [piece for piece in Piece if site and TRACK_OF[piece] == site.track]
    piece = draw(st.sampled_from([*fitting, *fitting, *Piece]))
    return Move(piece, stop, draw(st.sampled_from([1, 0, 2, 5])))


@st.composite
def games(draw: st.DrawFn) -> GameLog:
    """Up to 30 legal actions from any position."""
    start = state = draw(states())
    legal = []
    for _ in range(draw(st.integers(0, 30))):
        tried = attempt(state, draw(actions(state)))
        if not isinstance(tried.outcome, IllegalAction):
            legal.append(tried.action)
        state = tried.after
    return GameLog(start, legal)
