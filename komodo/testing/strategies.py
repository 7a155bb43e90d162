"""Hypothesis strategies. The library's own tests draw from these."""

from collections.abc import Iterable, Mapping, Sequence

from hypothesis import strategies as st

from komodo.actions.action import Action, Deliver, Move, Piece, Source
from komodo.actions.deal import new_game
from komodo.actions.log import GameLog
from komodo.actions.reach import coins_left, implied_coins
from komodo.conformance.check import sources_to_play
from komodo.conformance.games import SOURCES, attempt, pieces_for
from komodo.model.dragon import KomodoPosition
from komodo.model.location import Location, Track
from komodo.model.museum import Museum
from komodo.model.plate import SilverPlate
from komodo.model.reward import Reward, reward_of
from komodo.model.rulings import DEFAULT_RULINGS, READINGS, Rulings
from komodo.model.specimen import ROWS, SPECIMENS, Specimen
from komodo.model.state import Sites, State
from komodo.model.tile import SAMPLE_TILES, TILES_IN_THE_BOX, Tile
from komodo.rulebook.errors import IllegalAction
from komodo.support import checks

_KINDS = ("coins", "points", "objectives", "evolution", "wax seal")


def rewards() -> st.SearchStrategy[Reward]:
    """Rewards of one to three kinds, a further kind ("wax seal") among them."""
    amounts = st.dictionaries(st.sampled_from(_KINDS), st.integers(1, 9), min_size=1, max_size=3)
    return amounts.map(lambda bonuses: reward_of(bonuses.items()))


def tiles() -> st.SearchStrategy[tuple[Tile, ...]]:
    """A box of 20 tiles, each with a name of its own, so that a test can tell them apart."""
    faces = st.lists(rewards(), min_size=TILES_IN_THE_BOX, max_size=TILES_IN_THE_BOX)
    return faces.map(lambda box: tuple(Tile(face, f"tile {n}") for n, face in enumerate(box)))


def states(
    *,
    tiles: Iterable[Tile] | None = None,
    sites: Sites | None = None,
    rulings: Rulings | None = None,
) -> st.SearchStrategy[State]:
    """Any possible position with these. Whichever is left out is made up anew for each one."""
    box = None if tiles is None else checks.sequence(tiles, Tile, "the tiles")
    dealt = new_game(SAMPLE_TILES if box is None else box, seed=0, sites=sites)
    checks.instance(rulings, Rulings | None, "rulings")
    return _states(box, None if sites is None else dealt.sites, rulings)


@st.composite
def _states(
    draw: st.DrawFn,
    own_box: Sequence[Tile] | None,
    sites: Mapping[Specimen, Location] | None,
    rulings: Rulings | None,
) -> State:
    box = draw(st.permutations(own_box) if own_box else tiles())
    on_tracks = list(sites or SPECIMENS)
    empty = draw(st.permutations(on_tracks))[: draw(st.integers(0, len(on_tracks)))]
    filled = [specimen for specimen in on_tracks if specimen not in empty]
    rest = box[len(empty) + len(SPECIMENS) - len(on_tracks) :]  # R1: setup puts some out of play
    plate = SilverPlate(rest[: draw(st.integers(0, len(rest)))])
    dragon = draw(st.sampled_from([*filled, None]))
    must = implied_coins(empty, len(plate.tiles), dragon)
    coins = [row for row in ROWS if (must[row] if row in must else draw(st.booleans()))]
    museum = Museum(dict(zip(empty, box, strict=False)), coins_left(filled) if sites else coins)
    made_up = {}
    if sites is None and draw(st.booleans()):
        for specimen in SPECIMENS:
            if specimen in (*empty, dragon) or draw(st.booleans()):
                made_up[specimen] = Location(f"{specimen} site", draw(st.sampled_from(Track)))
    if rulings is None:
        rulings = DEFAULT_RULINGS
        for reading in READINGS:
            if draw(st.booleans()):
                rulings = reading.choose(rulings)
    return State(museum, plate, KomodoPosition(dragon), sites or made_up, rulings)


def actions(
    state: State, *, sources: Iterable[Source | str] = SOURCES
) -> st.SearchStrategy[Action]:
    """An action for `state`. Many reach the dragon, and some are illegal."""
    return _actions(state, sources_to_play(sources))


@st.composite
def _actions(draw: st.DrawFn, state: State, sources: Sequence[Source]) -> Action:
    anywhere = draw(st.sampled_from(SPECIMENS))
    if draw(st.booleans()):
        specimen = draw(st.sampled_from([*state.museum.empty, anywhere, anywhere]))
        return Deliver(specimen, draw(st.sampled_from([Source.MAIN_BOARD, *sources])))
    stop = draw(st.sampled_from([state.dragon.specimen, state.dragon.specimen, anywhere, None]))
    fitting = pieces_for(stop, state.sites) if stop in state.sites else []
    piece = draw(st.sampled_from([*fitting, *fitting, *Piece]))
    return Move(piece, stop, draw(st.sampled_from([1, 0, 2, 5])))


def games(
    *,
    tiles: Iterable[Tile] | None = None,
    sites: Sites | None = None,
    rulings: Rulings | None = None,
    sources: Iterable[Source | str] = SOURCES,
) -> st.SearchStrategy[GameLog]:
    """Up to 30 legal actions from any position that `states` gives."""
    return _games(states(tiles=tiles, sites=sites, rulings=rulings), sources_to_play(sources))


@st.composite
def _games(draw: st.DrawFn, starts: st.SearchStrategy[State], sources: Sequence[Source]) -> GameLog:
    start = state = draw(starts)
    legal = []
    for _ in range(draw(st.integers(0, 30))):
        tried = attempt(state, draw(_actions(state, sources)))
        if not isinstance(tried.outcome, IllegalAction):
            legal.append(tried.action)
        state = tried.after
    return GameLog(start, legal)
