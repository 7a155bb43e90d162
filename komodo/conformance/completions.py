"""Whole games that fit a scenario, which may leave facts out."""

from collections.abc import Iterator, Sequence
from random import Random

from attrs import evolve

from komodo.actions.action import Action, Move
from komodo.actions.deal import new_game, shuffled
from komodo.actions.log import GameLog
from komodo.actions.reach import coins_left
from komodo.conformance.games import pick, pieces_for
from komodo.model.museum import Museum
from komodo.model.plate import SilverPlate
from komodo.model.specimen import ROWS, SPECIMENS
from komodo.model.state import Sites, State
from komodo.model.tile import TILES_IN_THE_BOX, Tile
from komodo.rulebook.errors import InvalidValue
from komodo.scenario.position import Unstated, certain, certain_plate
from komodo.scenario.script import Scenario, Turn

_SHARES = (0, 0.2, 0.4, 0.6, 0.8, 1)


def completions(scenario: Scenario, box: Sequence[Tile], sites: Sites | None) -> Iterator[GameLog]:
    """Seeded games without end. Each has the stated start, but real play may not lead to it."""
    known, turns, chance = scenario.start, scenario.turns, Random(0)
    dealt = new_game(box, seed=0, players=known.players, sites=sites, rulings=known.rulings)
    outline, empty = known.outline(), [*certain(known.museum)]
    on_tracks = [space for space in SPECIMENS if pieces_for(space, dealt.sites)]
    for space in (*empty, known.dragon and known.dragon.specimen):
        if space and space not in on_tracks:
            raise _off_track(f"the {space} has no site, so it starts in the Museum")
    finders = {
        turn.action.piece for turn in turns if isinstance(turn.action, Move) and _finds(turn)
    }
    cases = [
        case
        for case in known.cases
        if (pieces := {*pieces_for(case.dragon.specimen, dealt.sites)}) and finders <= pieces
    ]
    if not cases:
        raise _off_track("no place for the dragon suits all of the moves")

    while True:
        (dragon, plate), share = pick(cases, chance), pick(_SHARES, chance)
        unstated = [s for s in on_tracks if known.museum[s] and s not in (*empty, dragon.specimen)]
        spaces = empty + [space for space in unstated if chance.random() < share]
        spaces = spaces[: TILES_IN_THE_BOX - (least := len(certain_plate(plate).tiles))]
        # The dragon's Specimen was delivered, and so was any with a site. Any other may have been.
        share = 1 if dealt.sites else pick(_SHARES, chance)
        left = coins_left(s for s in on_tracks if s not in spaces and chance.random() < share)
        coins = {row: row in left and dragon.specimen not in ROWS[row] for row in ROWS}
        coins |= outline.coins
        sizes = outline._replace(
            filled={*SPECIMENS} - {*spaces},
            empty={*spaces},
            coins=coins,
            dragons=[dragon.specimen],
            sizes=range(least, len(plate.tiles) + 1),
        ).reachable_sizes()
        lying = [*map(known.museum.tiles.__getitem__, spaces), *plate.tiles]
        tiles = _tiles(lying[: len(spaces) + pick(sizes or [least], chance)], shuffled(box, chance))
        museum = Museum(dict(zip(spaces, tiles, strict=False)), filter(coins.get, ROWS))
        on_the_plate = SilverPlate(tiles[len(spaces) :])
        start = State(museum, on_the_plate, dragon, dealt.sites, known.rulings)
        yield GameLog(start, _actions(turns, start))


def _finds(turn: Turn) -> bool:
    """Whether it stops on a dragon whose place the scenario leaves open."""
    return turn.clue == "stopped on it"


def _tiles(told: Sequence[Tile], pile: list[Tile]) -> list[Tile]:
    """A stated face is a tile of the box, with its name, for as long as the box has one."""
    stated = []
    for face in (tile.reward for tile in told if not isinstance(tile, Unstated)):
        found = next((tile for tile in pile if tile.reward == face), None)
        stated.append(pile.pop(pile.index(found)) if found else Tile(face))
    return [pile.pop() if isinstance(tile, Unstated) else stated.pop(0) for tile in told]


def _actions(turns: Sequence[Turn], start: State) -> Iterator[Action]:
    for turn in turns:
        action = turn.action
        if isinstance(action, Move):
            action = evolve(action, stop=start.dragon.specimen) if _finds(turn) else action
            if action.piece not in pieces_for(action.stop, start.sites):
                raise _off_track(f"the {action.stop} is not on the {action.piece.title()}'s track")
        if not turn.barred:  # a host is told neither where a visit ends nor where a piece stands
            yield action


def _off_track(reason: str) -> InvalidValue:
    return InvalidValue(f"the scenario does not fit the sites: {reason}", "off-track")
