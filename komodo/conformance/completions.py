"""Whole games that fit a scenario, which may leave facts out. It is read from its explanation."""

from collections.abc import Iterator, Sequence
from random import Random

from attrs import evolve

from komodo.actions.action import Action, Move
from komodo.actions.deal import FILLED_AT_THE_START, new_game, shuffled
from komodo.actions.log import GameLog
from komodo.conformance.games import pick, pieces_for
from komodo.documents import decode
from komodo.documents.guards import Document
from komodo.model.dragon import KomodoPosition
from komodo.model.museum import Museum
from komodo.model.plate import SilverPlate
from komodo.model.reward import reward_of
from komodo.model.row_coins import coins_left
from komodo.model.rulings import Rulings
from komodo.model.specimen import SPECIMENS, Specimen
from komodo.model.state import Sites, State
from komodo.model.tile import TILES_IN_THE_BOX, Tile
from komodo.rulebook.errors import InvalidValue

_SHARES = (0, 0.2, 0.4, 0.6, 0.8, 1)


def completions(
    explanation: Document, box: Sequence[Tile], sites: Sites | None
) -> Iterator[GameLog]:
    """Seeded games without end. Each has the stated facts, but real play may not lead to it."""
    actions, rulings, chance = explanation["actions"], Rulings(**explanation["rulings"]), Random(0)
    dealt = new_game(box, seed=0, players=explanation["players"], sites=sites, rulings=rulings)
    board = actions[0]["before"]  # it has what the deliveries take for granted
    cells = {Specimen(cell["specimen"]): cell for row in board["museum"] for cell in row["spaces"]}
    empty = [space for space in SPECIMENS if cells[space]["holds"] in ("tile", "unknown tile")]
    on_tracks = [space for space in SPECIMENS if pieces_for(space, dealt.sites)]
    for space in (*empty, board["dragon"]):
        if space in SPECIMENS and space not in on_tracks:
            raise _off_track(f"the {space} has no site, so it starts in the Museum")
    places = [
        place
        for place in (*on_tracks, None)
        if place not in empty and all(_allows_the_dragon(each, place, dealt) for each in actions)
        if board["dragon"] in (None, place or "plate")
    ]
    if not places:
        raise _off_track("no place for the dragon suits all of the moves")

    while True:
        dragon, share = pick(places, chance), pick(_SHARES, chance)
        unstated = [s for s in on_tracks if cells[s]["holds"] == "unknown" and s is not dragon]
        more = [space for space in unstated if chance.random() < share]
        plate = _plate(board, TILES_IN_THE_BOX - len(empty + more), dragon, chance)
        spaces = (empty + more)[: TILES_IN_THE_BOX - len(plate)]
        tiles = _tiles([*map(cells.__getitem__, spaces), *plate], shuffled(box, chance))
        # With sites, each Specimen that has one was delivered. Without, any may have been.
        share = 1 if dealt.sites else pick(_SHARES, chance)
        left = coins_left(s for s in on_tracks if s not in spaces and chance.random() < share)
        stated = {row["color"]: row["coin"] for row in board["museum"]}
        coins = [row for row, coin in stated.items() if coin or (coin is None and row in left)]
        museum = Museum(dict(zip(spaces, tiles, strict=False)), coins)
        on_the_plate = SilverPlate(tiles[len(spaces) :])
        start = State(museum, on_the_plate, KomodoPosition(dragon), dealt.sites, rulings)
        yield GameLog(start, _actions(actions, start))


def _allows_the_dragon(action: Document, place: Specimen | None, dealt: State) -> bool:
    """Whether the dragon can start at `place`, for all that this action says."""
    move = action["action"]
    if action["before"]["dragon"]:
        return True
    if action["to"] == "the dragon":
        return bool(place) and move["piece"] in pieces_for(place, dealt.sites)
    if not place:
        return not action["past"]
    return not (move.get("stop") == place and move["spaces"] and action["discovered"] is False)


def _plate(board: Document, spare: int, dragon: Specimen | None, chance: Random) -> list[Document]:
    """The plate's cells. Until the dragon is out, it has each tile that setup left in play."""
    cells = [cell for row in board["plate"] for cell in row]
    if any(cell["holds"] == "unknown" for cell in cells):
        out = pick(range(spare + 1) if dragon else [*FILLED_AT_THE_START.values()], chance)
        return cells[:1] * (spare - out)
    return cells


def _tiles(cells: Sequence[Document], pile: list[Tile]) -> list[Tile]:
    """A stated face is a tile of the box, with its name, for as long as the box has one."""
    stated = []
    for face in (reward_of(cell["reward"].items()) for cell in cells if cell["reward"]):
        found = next((tile for tile in pile if tile.reward == face), None)
        stated.append(pile.pop(pile.index(found)) if found else Tile(face))
    return [stated.pop(0) if cell["reward"] else pile.pop() for cell in cells]


def _actions(actions: Sequence[Document], start: State) -> Iterator[Action]:
    for told in actions:
        action = decode.read(told["action"], (), Action)
        if isinstance(action, Move):
            if told["to"] == "the dragon" and not action.stop:
                action = evolve(action, stop=start.dragon.specimen)
            if action.piece not in pieces_for(action.stop, start.sites):
                raise _off_track(f"the {action.stop} is not on the {action.piece.title()}'s track")
        if told["refused"] != "B9":  # a host is not told where a visit ends
            yield action


def _off_track(reason: str) -> InvalidValue:
    return InvalidValue(f"the scenario does not fit the sites: {reason}", "off-track")
