"""Deliver Specimen."""

from attrs import frozen

from komodo.actions.action import Deliver, Source, checked_deliver
from komodo.actions.gain import Gain
from komodo.actions.steps import Step, delivery_steps
from komodo.model.dragon import ON_SPECIMEN
from komodo.model.museum import Museum, fill, is_empty, tiles_on
from komodo.model.plate import add_last
from komodo.model.reward import Reward
from komodo.model.specimen import Specimen
from komodo.model.state import State, next_state
from komodo.model.tile import Tile, total
from komodo.rulebook.errors import IllegalAction
from komodo.rulebook.rules import RULES
from komodo.support.notebook import Pictured
from komodo.support.trusted import trusted

MAIN_BOARD, REPEAT = Source.MAIN_BOARD, Source.REPEAT

# B4: a delivery counts the spaces in the Specimen's row and column. D3: but not its own.
COUNTED = {
    specimen: tuple(
        space
        for space in Specimen
        if (space.color == specimen.color or space.kind == specimen.kind) and space != specimen
    )
    for specimen in Specimen
}


def deliver(state: State, specimen: Specimen | str, *, source: Source | str) -> "Delivery":
    """Deliver a Specimen to the Museum. Store `.after` first, then pay `.gains` (R4)."""
    action = checked_deliver(state, specimen, source)
    specimen, source = action.specimen, action.source
    museum, plate, dragon = state.museum, state.plate, state.dragon

    # B4: the other spaces in the Specimen's row and column pay.
    reward = _pay(museum, COUNTED[specimen])

    # R12: a repeat needs the Specimen in the Museum already. It pays, and moves nothing.
    if source is REPEAT:
        if is_empty(museum, specimen):
            reason = f"the {specimen} is not in the Museum, so it cannot be delivered again"
            raise IllegalAction(reason, "not-in-museum", RULES["R12"])
        return _delivery(state, action, state, reward, None)

    # B3: any other delivery needs an empty space.
    if not is_empty(museum, specimen):
        reason = f'the {specimen} is already in the Museum; only a "repeat" delivers it again'
        raise IllegalAction(reason, "space-filled", RULES["B3"])

    # D4: the Specimen fills its space, and the tile from there goes last on the plate.
    museum, tile = fill(museum, specimen)
    plate = add_last(plate, tile)

    # D5: the dragon goes to the Specimen on its track. D6: for the main board's action only.
    if source is MAIN_BOARD:
        dragon = ON_SPECIMEN[specimen]

    after = next_state(museum, plate, dragon, state.sites, state.rulings)
    return _delivery(state, action, after, reward, tile)


def _pay(museum: Museum, spaces: tuple[Specimen, ...]) -> Reward:
    """D1: each empty space pays its tile. D2: each filled space is one Evolution step."""
    tiles = tiles_on(museum, spaces)
    filled = len(spaces) - len(tiles)
    return total(tiles, filled)


def deliveries(state: State, *, source: Source | str) -> tuple["Delivery", ...]:
    """Every legal delivery from `source`, in Museum order."""
    legal = []
    for specimen in COUNTED:
        try:
            legal.append(deliver(state, specimen, source=source))
        except IllegalAction:
            continue
    return tuple(legal)


@frozen
class Delivery(Pictured):
    """What a delivery did. `to_plate` is the tile that it moved, or None for a repeat."""

    before: State
    action: Deliver
    after: State
    reward: Reward
    to_plate: Tile | None

    @property
    def gains(self) -> tuple[Gain, ...]:
        """The reward, itemised by counted space in Museum order."""
        museum, gains = self.before.museum, []
        for space in COUNTED[self.action.specimen]:
            tile = museum[space]
            gains.append(Gain(_pay(museum, (space,)), RULES["D1" if tile else "D2"], tile, space))
        return tuple(gains)

    @property
    def steps(self) -> tuple[Step, ...]:
        """What happened, in the order of play."""
        return tuple(delivery_steps(self))


_delivery = trusted(Delivery)
