"""A test of host.py, whose rules are this library's. It checks the glue. See docs/checking.md."""

from collections import Counter
from collections.abc import Callable
from itertools import cycle

import host

import komodo
from komodo import testing

NAMES = ["Ada", "Bo"]
BOX = [komodo.Tile.parse(face, other=["wax seal"]) for face in host.FACES]
SITES = host.set_up(NAMES, discards=[], seed=0).expansion.sites
# These two are written out again. If they came from the host's tables, they would share its faults.
IDS = {specimen: f"{specimen.color[0].upper()}-{specimen.kind}" for specimen in komodo.Specimen}
TRACK = {"explorer": "island", "ship": "ocean"}
PLENTY = 999


def holdings(game: host.Game) -> dict[str, Counter[str]]:
    return {
        name: Counter(player.purse) + Counter(objectives=len(player.reserve))
        for name, player in game.players.items()
    }


class Adapter:
    """The players take turns, and keep what they gain."""

    def __init__(self, state: komodo.State) -> None:
        self.game = host.set_up(NAMES, discards=["an objective"] * PLENTY, seed=0)
        self.game.expansion = state
        for player in self.game.players.values():
            player.researched, player.slots = [*IDS.values()], PLENTY
            player.purse["coins"] = PLENTY
        self.turns = cycle(NAMES)
        self.name = next(self.turns)
        self.may_deliver_second = False

    def play(self, action: komodo.Action) -> komodo.Reward | None:
        in_a_visit, self.may_deliver_second = self.may_deliver_second, False
        if isinstance(action, komodo.Move):
            track = TRACK[action.piece]
            stop = host.TRACKS[track].index(action.stop and IDS[action.stop], 1)
            return self.travel(track, max(stop - action.spaces, 0), stop)
        own_id, source = IDS[action.specimen], action.source
        if in_a_visit and source == "main board":
            return self.gain(lambda game, player: host.deliver_second(game, player, own_id), cost=3)
        self.name = next(self.turns)
        reward = self.gain(lambda game, player: host.deliver(game, player, own_id, source))
        self.may_deliver_second = source == "main board" and reward is not None
        return reward

    def pass_through(self, piece: komodo.Piece, specimen: komodo.Specimen) -> komodo.Reward | None:
        spaces = host.TRACKS[TRACK[piece]]
        place = spaces.index(IDS[specimen])
        return self.travel(TRACK[piece], place - 1, place + 1) if spaces[place + 1 :] else None

    def travel(self, track: str, start: int, stop: int) -> komodo.Reward | None:
        self.name = next(self.turns)
        self.game.players[self.name].places[track] = start
        return self.gain(lambda game, player: host.move(game, player, track, stop - start))

    def gain(
        self, act: Callable[[host.Game, host.Player], None], cost: int = 0
    ) -> komodo.Reward | None:
        """Act, save and load. Return what the player gained before the cost was taken off."""
        before = holdings(self.game)
        try:
            act(self.game, self.game.players[self.name])
        except komodo.IllegalAction:
            assert holdings(self.game) == before, "a refused action changed what a player has"
            return None
        played, self.game = self.game, host.load(host.save(self.game))
        assert self.game == played, "saving and loading changed the game"
        after = holdings(self.game)
        had, has = before.pop(self.name), after.pop(self.name) + Counter(coins=cost)
        assert after == before, "the action changed what another player has"
        assert has >= had, f"the player lost {had - has}"
        taken = sum(len(player.reserve) for player in self.game.players.values())
        assert len(self.game.discards) == PLENTY - taken, "the discard pile is the wrong size"
        return komodo.Reward.of(has - had)

    def museum(self) -> dict[komodo.Specimen, komodo.Tile]:
        return self.game.expansion.museum.tiles

    def plate(self) -> tuple[tuple[komodo.Tile, ...], ...]:
        return self.game.expansion.plate.rows

    def dragon(self) -> str | None:
        return self.game.expansion.dragon.specimen

    def row_coins(self) -> tuple[str, ...]:
        return self.game.expansion.museum.row_coins


def test_the_glue_pays_and_stores_what_the_library_says() -> None:
    testing.check_host(Adapter, tiles=BOX, sites=SITES)
