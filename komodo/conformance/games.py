"""Seeded games that aim at the corners, illegal actions included, for the vectors and the checks.

Random play seldom fills the plate or empties it, so each game follows a plan.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle
from random import Random
from typing import NamedTuple, TypeVar

from attrs import evolve

from komodo.actions.action import Action, Deliver, Move, Piece, Source
from komodo.actions.deal import FILLED_AT_THE_START, new_game, shuffled
from komodo.actions.discovery import TRACK_OF
from komodo.actions.log import GameLog, Outcome, apply
from komodo.actions.steps import cited
from komodo.model.location import Location, Track
from komodo.model.rulings import Rulings
from komodo.model.specimen import ROWS, SPECIMENS, Specimen
from komodo.model.state import State
from komodo.model.tile import Tile
from komodo.rulebook.errors import IllegalAction
from komodo.rulebook.rules import RULES, Rule
from komodo.support.checks import MAX_AMOUNT

T = TypeVar("T")

SOURCES = tuple(Source)
Layout = Mapping[Specimen, Location]


class Attempt(NamedTuple):
    """An action, with its outcome or its refusal."""

    before: State
    action: Action
    outcome: Outcome | IllegalAction
    after: State

    @property
    def rules(self) -> tuple[Rule, ...]:
        """The rules that it cites, the deciding one first."""
        if isinstance(self.outcome, IllegalAction):
            return (self.outcome.rule,) if self.outcome.rule else ()
        return tuple(RULES[rule] for rule in cited(self.outcome))


def attempt(state: State, action: Action) -> Attempt:
    try:
        outcome = apply(state, action)
    except IllegalAction as refusal:
        return Attempt(state, action, refusal, state)
    return Attempt(state, action, outcome, outcome.after)


def attempts(game: GameLog) -> Iterator[Attempt]:
    """As `GameLog.replay`, but play goes on after a refusal."""
    state = game.start
    for action in game.actions:
        yield (tried := attempt(state, action))
        state = tried.after


class _Plan(NamedTuple):
    players: int
    # How often a turn goes to the dragon while the Museum still has room.
    discovering: float
    # How many of the Specimens that start in the Museum share one row, at the least.
    in_one_row: int = 0


# There are seven, so that each in time meets each reading.
_PLANS = (
    _Plan(players=4, discovering=0),  # all 20 tiles reach the plate
    _Plan(players=2, discovering=0.6, in_one_row=3),  # one delivery earns both row bonuses
    _Plan(players=3, discovering=0),
    _Plan(players=1, discovering=0.3, in_one_row=4),  # a full row still has its Coin
    _Plan(players=4, discovering=0.5),  # the plate runs empty, and fills again
    _Plan(players=2, discovering=0.1),
    _Plan(players=3, discovering=0.3),
)
_SPACES = (*[1] * 6, *[2, 3, 4, 5] * 2, *range(6, 13), 20, 100, 256, MAX_AMOUNT)
_TURNS_AFTER_THE_END = 4


def planned_games(
    tiles: Sequence[Tile],
    rulings: Sequence[Rulings],
    chance: Random,
    *,
    sources: Sequence[Source] = SOURCES,
    with_sites: bool = False,
    own_sites: Layout | None = None,
) -> Iterator[GameLog]:
    """Whole games without end, each from a fresh deal. They take turns over `rulings`.

    `with_sites` makes up sites, and tries the wrong track too. With `own_sites`, none is tried, and
    every other game has the Specimens shuffled over the same places.
    """
    for number, (plan, reading) in enumerate(zip(cycle(_PLANS), cycle(rulings))):
        row = shuffled(pick(list(ROWS.values()), chance), chance)[: plan.in_one_row]
        order = list(dict.fromkeys(row + shuffled(SPECIMENS, chance)))
        filled = order[: FILLED_AT_THE_START[plan.players]]
        seed = int(chance.random() * 2**32)
        if own_sites:
            layout = _reshuffled(own_sites, order[-len(own_sites) :]) if number % 2 else own_sites
            start = new_game(tiles, seed=seed, sites=layout, rulings=reading)
        else:
            sites = _sites(order[len(filled) :], chance) if with_sites else None
            start = new_game(tiles, seed=seed, filled=filled, sites=sites, rulings=reading)
        actions = _actions(start, plan, sources, chance)
        if own_sites:
            actions = (_on_its_track(action, start.sites, own_sites) for action in actions)
        yield GameLog(start, actions)


def _reshuffled(sites: Layout, specimens: Sequence[Specimen]) -> Layout:
    """These Specimens on the same places. One that had a place keeps its kind of track."""
    places, layout = list(sites.values()), {}
    for specimen in sorted(specimens, key=lambda each: each not in sites):
        own = sites.get(specimen)
        layout[specimen] = next(place for place in places if not own or place.track is own.track)
        places.remove(layout[specimen])
    return layout


def _on_its_track(action: Action, *layouts: Layout) -> Action:
    """A move goes to the piece that can stop there or, if none can, to a space with no Specimen."""
    if isinstance(action, Move) and action.stop:
        pieces = pieces_for(action.stop, *layouts)
        return evolve(action, piece=pieces[0]) if pieces else evolve(action, stop=None)
    return action


def _sites(specimens: Sequence[Specimen], chance: Random) -> dict[Specimen, Location]:
    return {s: Location(f"site {n}", pick(list(Track), chance)) for n, s in enumerate(specimens)}


def _actions(
    state: State, plan: _Plan, sources: Sequence[Source], chance: Random
) -> Iterator[Action]:
    """Fill the Museum, empty the plate, and then play a little longer."""
    while state.museum.empty or state.plate.tiles:
        yield (action := _next_action(state, plan, sources, chance))
        state = attempt(state, action).after
    for _ in range(_TURNS_AFTER_THE_END):  # no action can change the position now
        yield _next_action(state, plan, sources, chance)


def _next_action(state: State, plan: _Plan, sources: Sequence[Source], chance: Random) -> Action:
    room, dragon = state.museum.empty, state.dragon.specimen
    if dragon and chance.random() < (plan.discovering if room else 0.7):
        return Move(pick(pieces_for(dragon, state.sites), chance), dragon, pick(_SPACES, chance))
    if room and chance.random() < 0.5:
        filling = [source for source in sources if source is not Source.REPEAT]
        if len(room) == 1 and not dragon:  # the last chance to bring the dragon out
            filling = [Source.MAIN_BOARD]
        return Deliver(pick(room, chance), pick(filling, chance))
    return _aside(state, sources, chance)


def _aside(state: State, sources: Sequence[Source], chance: Random) -> Action:
    """An action that should leave the position as it is: a repeat, a refusal or a miss."""
    dragon, filled = state.dragon.specimen, state.museum.filled
    roll = chance.random()
    if roll < 0.35 and Source.REPEAT in sources:
        return Deliver(pick(SPECIMENS + filled, chance), Source.REPEAT)
    if roll < 0.5 and filled:
        return Deliver(pick(filled, chance), pick(sources, chance))
    if roll < 0.65:
        return Move(pick(pieces_for(dragon, state.sites), chance), dragon, 0)
    stops = [*(specimen for specimen in SPECIMENS if specimen is not dragon), *[None] * 6]
    return Move(pick(list(Piece), chance), pick(stops, chance), pick((0, 0, *_SPACES), chance))


def pieces_for(stop: Specimen | None, *layouts: Layout) -> list[Piece]:
    """The pieces that can stop there, in each of the layouts."""
    tracks = {sites[stop].track if stop in sites else None for sites in layouts if sites and stop}
    return [piece for piece in Piece if tracks <= {TRACK_OF[piece]}]


def pick(options: Sequence[T], chance: Random) -> T:
    """As `chance.choice`, but the same on every Python."""
    return options[int(chance.random() * len(options))]
