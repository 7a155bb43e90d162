"""A box and tracks that are not the library's, and a right host that knows no others."""

from random import Random

from by_hand import COLORS, ByHand

from komodo import Location, Specimen, Tile

FACES = ["1 coin", "2 coins", "1 point", "2 points", "1 guinea"] * 4
BOX = [Tile.parse(face, name=f"t{n}", other=["guinea"]) for n, face in enumerate(FACES)]
ISLAND = ["blue bird", "green plant", "red plant", "yellow reptile", "red bird"]
OCEAN = ["green fossil", "blue reptile", "red fossil", "yellow bird", "blue plant"]
TRACKS = dict.fromkeys(ISLAND, "island") | dict.fromkeys(OCEAN, "ocean")
SITES = {specimen: Location(specimen, track) for specimen, track in TRACKS.items()}
OFF_THE_TRACKS = {specimen for specimen in Specimen if specimen not in SITES}


def layout(seed, count):
    specimens = Random(seed).sample(list(Specimen), count)
    return {s: Location(str(n), "ocean" if n % 2 else "island") for n, s in enumerate(specimens)}


def in_play(state):
    return [*state.museum.tiles.values(), *state.plate.tiles]


class OwnGame(ByHand):
    def __init__(self, state):
        assert {*in_play(state)} <= {*BOX}
        assert len({*in_play(state)}) == len(in_play(state))
        super().__init__(state)
        self.tracks = TRACKS


class KeepsNoCoins(ByHand):
    """B7: a row has its Coin until a Specimen from the tracks is in it."""

    def __init__(self, state):
        super().__init__(state)
        delivered = {specimen.color for specimen in state.sites if specimen in state.museum}
        self.coins_beside = [int(color not in delivered) for color in COLORS]


def watched(host=ByHand):
    """A way to start the host, and a list that gets each game's start and actions."""
    games = []

    class Watched(host):
        def __init__(self, state):
            super().__init__(state)
            games.append((state, []))

        def play(self, action):
            games[-1][1].append(action)
            return super().play(action)

    return Watched, games
