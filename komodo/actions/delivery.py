"""Deliver Specimen."""

from collections.abc import Iterable, Mapping, Sequence

from attrs import field, frozen

from komodo.actions.action import Deliver, Source, checked_deliver
from komodo.actions.gain import Gain
from komodo.actions.steps import Step, steps
from komodo.model.dragon import ON_SPECIMEN
from komodo.model.museum import Museum, all_filled, fill, unstated_coins, without_coin
from komodo.model.plate import add_last
from komodo.model.reward import Reward
from komodo.model.specimen import Specimen
from komodo.model.state import State, unchecked_state
from komodo.model.tile import Tile, total
from komodo.rulebook.errors import IllegalAction
from komodo.rulebook.rules import RULES
from komodo.support.notebook import Pictured
from komodo.support.trusted import trusted

MAIN_BOARD, REPEAT = Source.MAIN_BOARD, Source.REPEAT
ONE_COIN, ONE_STEP = Reward(coins=1), Reward(evolution=1)

# B4: a delivery counts the spaces in the Specimen's row and column. D3: but not its own.
COUNTED = {
    own: tuple(s for s in Specimen if s != own and (s.row == own.row or s.column == own.column))
    for own in Specimen
}
ROW_OF = {own: own.color for own in Specimen}
REST_OF_ROW = {own: tuple(s for s in COUNTED[own] if s.row == own.row) for own in Specimen}


def deliver(state: State, specimen: Specimen | str, *, source: Source | str) -> "Delivery":
    """Deliver a Specimen to the Museum. Store `.after` first, then pay `.gains` (R4)."""
    action = checked_deliver(state, specimen, source)
    specimen, source = action.specimen, action.source
    museum, plate, dragon = state.museum, state.plate, state.dragon
    own_tile = museum.tiles.get(specimen)  # a filled space has no tile
    is_repeat = source is REPEAT
    rules = []  # each rule is noted here as it applies
    row_bonuses = {}

    # R12: a repeat needs the Specimen in the Museum already.
    if is_repeat:
        if own_tile:
            reason = f"the {specimen} is not in the Museum, so it cannot be delivered again"
            raise IllegalAction(reason, "not-in-museum", RULES["R12"])
        rules.append("R12")

    # B3: any other delivery needs an empty space. R3: whatever granted it, it pays the same.
    else:
        if not own_tile:
            reason = f'the {specimen} is already in the Museum; only a "repeat" delivers it again'
            raise IllegalAction(reason, "space-filled", RULES["B3"])
        rules.append("B3")
        if source is not MAIN_BOARD:
            rules.append("R3")

    # B4: the other spaces in the Specimen's row and column pay. R2: their tiles stay.
    paying_tiles, evolution_steps = _what_they_pay(museum, COUNTED[specimen])
    rules.append("B4")
    if paying_tiles:
        rules.append("D1")
    if evolution_steps:
        rules.append("D2")
    rules.append("D3")
    if paying_tiles:
        rules.append("R2")

    # B7: the first delivery into a row takes its Coin. R14: a repeat never does.
    row, row_coins = ROW_OF[specimen], museum.row_coins
    if row in row_coins:
        if is_repeat:
            rules.append("R14")
        else:
            row_coins = without_coin(row_coins, row)
            row_bonuses["B7"] = ONE_COIN
            rules.append("B7")
            rules.append("R13")
    elif row in museum.unknown_coins and not is_repeat:
        raise unstated_coins(row)

    # B8: completing the row gives one more Evolution step. R14: so does a repeat in a full row.
    if all_filled(museum, REST_OF_ROW[specimen]):
        row_bonuses["B8"] = ONE_STEP
        rules.append("B8")
        if is_repeat and "R14" not in rules:
            rules.append("R14")

    reward = total(paying_tiles, row_bonuses, evolution_steps)

    # K6: whether to take an Objective is the player's choice. X1: a tile offers one here too.
    if reward.objectives:
        rules.append("K6")
        rules.append("X1")

    # D4: the Specimen fills its space, and the tile from there goes last on the plate.
    if own_tile:
        museum = fill(museum, specimen, row_coins)
        plate = add_last(plate, own_tile)
        rules.append("D4")

    # D5: the dragon goes to the Specimen on its track. D6: for the main board's action only.
    if source is MAIN_BOARD:
        dragon = ON_SPECIMEN[specimen]
        rules.append("D5")
    else:
        rules.append("D6")

    after = unchecked_state(museum, plate, dragon, state.sites, state.rulings)
    return _delivery(state, action, after, reward, own_tile, decided_by=rules, on_top=row_bonuses)


def _what_they_pay(museum: Museum, spaces: Iterable[Specimen]) -> tuple[list[Tile], int]:
    """D1: each empty space pays its tile. D2: each filled space is one Evolution step."""
    tile_on, paying_tiles, evolution_steps = museum.tiles.get, [], 0
    for space in spaces:
        if tile := tile_on(space):
            paying_tiles.append(tile)
        else:
            evolution_steps += 1
    return paying_tiles, evolution_steps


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
    # The record: the rules that decided it, and what each of them paid on top of the spaces.
    _decided_by: Sequence[str] = field(kw_only=True, eq=False, repr=False)
    _on_top: Mapping[str, Reward] = field(kw_only=True, eq=False, repr=False)

    @property
    def gains(self) -> tuple[Gain, ...]:
        """The reward, itemised: each counted space in Museum order, then the row's bonuses."""
        museum, specimen, gains = self.before.museum, self.action.specimen, []
        for space in COUNTED[specimen]:
            tile = museum.tiles.get(space)
            paying_tiles, evolution_steps = _what_they_pay(museum, (space,))
            paid = total(paying_tiles, evolution_steps=evolution_steps)
            gains.append(Gain(paid, RULES["D1" if tile else "D2"], tile, space))
        on_top = (Gain(paid, RULES[rule], space=specimen) for rule, paid in self._on_top.items())
        return (*gains, *on_top)

    @property
    def steps(self) -> tuple[Step, ...]:
        """What happened, in the order of play."""
        return steps(self)

    def __str__(self) -> str:
        return f"The {self.action.specimen} is delivered, and pays {self.reward}."


_delivery = trusted(Delivery)
