"""A test of host.py, whose rules are this library's. It checks the glue. Run it with pytest."""

from collections.abc import Callable

import host

import komodo
from komodo import testing

DEALT = host.set_up(["Ada", "Bo"], discards=[], seed=0).expansion
BOX = [komodo.Tile.parse(face, other=["wax seal"]) for face in host.FACES]
IDS = {
    host.specimen(f"{c}-{s.kind}"): f"{c}-{s.kind}" for c in host.COLORS for s in komodo.Specimen
}
TRACK = {piece: track for track, piece in host.PIECES.items()}


class Adapter:
    def __init__(self, state: komodo.State) -> None:
        self.game = host.Game({}, [], state)

    def paid(self, act: Callable[[host.Player], None]) -> komodo.Reward | None:
        """What a new player has after an action, with room and a pile for every Objective."""
        player = host.Player(researched=list(IDS.values()), slots=99)
        self.game.discards = ["an objective"] * 99
        try:
            act(player)
        except komodo.IllegalAction:
            return None
        return komodo.Reward.of(player.purse | {"objectives": len(player.reserve)})

    def travel(self, track: str, start: int, spaces: int) -> komodo.Reward | None:
        def move(player: host.Player) -> None:
            player.places[track] = start
            host.move(self.game, player, track, spaces)

        return self.paid(move)

    def play(self, action: komodo.Action) -> komodo.Reward | None:
        if isinstance(action, komodo.Deliver):
            own_id, source = IDS[action.specimen], action.source
            return self.paid(lambda player: host.deliver(self.game, player, own_id, source))
        track, spaces = TRACK[action.piece], min(action.spaces, 1)
        stop = host.TRACKS[track].index(action.stop and IDS[action.stop], 1)
        return self.travel(track, stop - spaces, spaces)

    def pass_through(self, piece: komodo.Piece, specimen: komodo.Specimen) -> komodo.Reward | None:
        spaces = host.TRACKS[TRACK[piece]]
        place = spaces.index(IDS[specimen])
        return self.travel(TRACK[piece], place - 1, 2) if spaces[place + 1 :] else None

    def museum(self) -> dict[komodo.Specimen, komodo.Tile]:
        return self.game.expansion.museum.tiles

    def plate(self) -> tuple[tuple[komodo.Tile, ...], ...]:
        return self.game.expansion.plate.rows

    def dragon(self) -> str | None:
        return self.game.expansion.dragon.specimen


def test_the_glue_pays_and_stores_what_the_library_says() -> None:
    testing.check_host(Adapter, tiles=BOX, sites=DEALT.sites)
