"""Tests of engine.py, to copy for your own host. Run them with pytest. See docs/checking.md."""

from collections import Counter

import pytest
from engine import FACES, TRACKS, Engine, Refused
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

import komodo
from komodo import testing

BOX = [komodo.Tile(komodo.Reward.of(face)) for face in FACES]
SITES = {
    specimen: komodo.Location(f"{track} {place}", track)
    for track, specimens in TRACKS.items()
    for place, specimen in enumerate(specimens)
}
TRACK = {"explorer": "island", "ship": "ocean"}
SOURCES = ["main board", "repeat"]
RULINGS = komodo.Rulings()


class Adapter:
    def __init__(self, state: komodo.State) -> None:
        layout = {site: specimen for specimen, site in state.sites.items()}
        self.engine = Engine(
            museum={space: dict(tile.reward.items()) for space, tile in state.museum.tiles.items()},
            coins=set(state.museum.row_coins),
            plate=[dict(tile.reward.items()) for tile in state.plate.tiles],
            dragon=state.dragon.specimen,
            tracks={track: [layout[SITES[usual]] for usual in TRACKS[track]] for track in TRACKS},
        )

    def play(self, action: komodo.Action) -> komodo.Reward | None:
        try:
            if isinstance(action, komodo.Deliver):
                offer = self.engine.deliver(action.specimen, action.source == "repeat")
            else:
                offer = self.move(TRACK[action.piece], action.stop, min(action.spaces, 1))
        except Refused:
            return None
        return komodo.Reward.of(offer)

    def move(self, track: str, stop: str | None, spaces: int) -> Counter[str]:
        places = self.engine.tracks[track]
        if stop in places:
            return self.engine.travel(track, places.index(stop) - spaces, spaces)
        return self.engine.stop(track, stop, spaces > 0)  # `travel` cannot get there

    def pass_through(self, piece: komodo.Piece, specimen: komodo.Specimen) -> komodo.Reward | None:
        places = self.engine.tracks[TRACK[piece]]
        if specimen == places[-1]:
            return None
        return komodo.Reward.of(self.engine.travel(TRACK[piece], places.index(specimen) - 1, 2))

    def museum(self) -> dict[str, komodo.Tile]:
        return {
            space: komodo.Tile(komodo.Reward.of(face)) for space, face in self.engine.museum.items()
        }

    def plate(self) -> list[list[komodo.Tile]]:
        tiles = [komodo.Tile(komodo.Reward.of(face)) for face in self.engine.plate]
        return [tiles[first : first + 4] for first in range(0, len(tiles), 4)]

    def dragon(self) -> str | None:
        return self.engine.dragon

    def row_coins(self) -> set[str]:
        return self.engine.coins


def test_whole_games() -> None:
    testing.check_host(Adapter, tiles=BOX, sites=SITES, rulings=RULINGS, sources=SOURCES)


def test_a_discovery_pays_the_tile_that_was_just_delivered() -> None:
    scenario = """
        other bonuses: temporary knowledge
        green fossil: 1 temporary knowledge
        plate: 2 coins, 1 objective

        deliver: green fossil
        ship: 2 spaces to the dragon
        expect reward: 2 coins, 1 objective, 1 temporary knowledge
        expect plate: 1 objective, 1 temporary knowledge
    """
    testing.check_scenario(Adapter, scenario, tiles=BOX, sites=SITES)


CASES = testing.cases(sites=SITES, rulings=RULINGS, sources=SOURCES)


@pytest.mark.parametrize("name", CASES)
def test_a_built_in_case(name: str) -> None:
    testing.check_scenario(Adapter, CASES[name], tiles=BOX, sites=SITES)


QUICK = settings(deadline=None, phases=set(Phase) - {Phase.explain})


@QUICK
@given(testing.games(tiles=BOX, sites=SITES, rulings=RULINGS, sources=SOURCES))
def test_every_reward_of_a_game(game: komodo.GameLog) -> None:
    host = Adapter(game.start)
    for outcome in game.replay():
        assert host.play(outcome.action) == outcome.reward
        assert host.dragon() == outcome.after.dragon.specimen
        faces = [tile.reward for row in host.plate() for tile in row]
        assert faces == [tile.reward for tile in outcome.after.plate.tiles]


@QUICK
@given(testing.states(tiles=BOX, sites=SITES, rulings=RULINGS), st.data())
def test_just_the_illegal_actions_are_refused(state: komodo.State, data: st.DataObject) -> None:
    action = data.draw(testing.actions(state, sources=SOURCES))
    try:
        due = komodo.apply(state, action).reward
    except komodo.IllegalAction:
        due = None
    assert Adapter(state).play(action) == due
