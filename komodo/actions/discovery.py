"""Discovering the Komodo Dragon."""

from collections.abc import Mapping, Sequence

from attrs import field, frozen

from komodo.actions.action import Move, Piece, checked_move
from komodo.actions.gain import Gain
from komodo.actions.steps import Step, steps
from komodo.model.location import Track
from komodo.model.plate import remove_first
from komodo.model.reward import NOTHING, Reward
from komodo.model.rulings import ObjectiveRuling
from komodo.model.specimen import Specimen
from komodo.model.state import State, unchecked_state
from komodo.model.tile import Tile, total
from komodo.rulebook.errors import IllegalAction
from komodo.rulebook.rules import RULES
from komodo.support.notebook import Pictured
from komodo.support.trusted import trusted

# B5: Explorers move on Islands, and Ships on the Ocean.
TRACK_OF = {Piece.EXPLORER: Track.ISLAND, Piece.SHIP: Track.OCEAN}

ONE_OBJECTIVE = Reward(objectives=1)
EVERY_DISCOVERY = ObjectiveRuling.EVERY_DISCOVERY


def discover(
    state: State, piece: Piece | str, *, stop: Specimen | str | None, spaces: int
) -> "Discovery":
    """End a move of `spaces` on the Specimen `stop`, or on a space without one (None).

    Finding no dragon is a normal result, and false. Store `.after` first, then pay `.gains`.
    """
    move = checked_move(state, piece, stop, spaces)
    stop, dragon, plate = move.stop, state.dragon.specimen, state.plate
    removed, on_top = None, {}

    # B5: a piece stops only on its own track.
    if stop and state.sites:
        _check_track(state, move.piece, stop)

    # K3: a piece that has not moved discovers nothing, and researches nothing.
    if move.spaces == 0:
        return _no_discovery(state, move, because="K3", research=None)

    # R5: nobody reaches the dragon while it is on the plate.
    if dragon is None:
        return _no_discovery(state, move, because="R5", research=stop)

    # K4: stopping anywhere else pays nothing, even after passing the dragon.
    if stop is not dragon:
        return _no_discovery(state, move, because="K4", research=stop)

    # X1: on one reading, the discovery itself offers an Objective.
    if state.rulings.objective is EVERY_DISCOVERY:
        on_top["X1"] = ONE_OBJECTIVE

    # K1: every tile on the plate pays. R7: there may be none.
    reward = total(plate.tiles, on_top)
    rules = ["K1"]  # each rule is noted here as it applies
    if not plate.tiles:
        rules.append("R7")
    rules.append("X1")

    # K6: whether to take an Objective is the player's choice.
    if reward.objectives:
        rules.append("K6")

    # K2: the first tile leaves the game, and the rest close up.
    if plate.tiles:
        plate, removed = remove_first(plate)
        rules.append("K2")

    # R10: the dragon stays. K5: the player researches the Specimen where the piece stopped.
    rules.append("R10")
    rules.append("K5")
    return _discovery(
        before=state,
        action=move,
        after=unchecked_state(state.museum, plate, state.dragon, state.sites, state.rulings),
        reward=reward,
        discovered=True,
        removed=removed,
        research=stop,
        decided_by=rules,
        on_top=on_top,
    )


def _no_discovery(state: State, move: Move, because: str, research: Specimen | None) -> "Discovery":
    return _discovery(
        before=state,
        action=move,
        after=state,
        reward=NOTHING,
        discovered=False,
        removed=None,
        research=research,
        decided_by=(because, "B5") if research else (because,),
        on_top={},
    )


def _check_track(state: State, piece: Piece, stop: Specimen) -> None:
    site = state.sites.get(stop)
    if not site:
        reason = f"the {stop} has no site, so no piece can stop on it"
        raise IllegalAction(reason, "no-site", RULES["B5"])
    if site.track is not TRACK_OF[piece]:
        reason = f"the {stop} lies on an {site.track} track, where no {piece} can stop"
        raise IllegalAction(reason, "wrong-track", RULES["B5"])


@frozen
class Discovery(Pictured):
    """What the end of a move did. It is true if the dragon was discovered."""

    before: State
    action: Move
    after: State
    reward: Reward
    discovered: bool
    removed: Tile | None
    research: Specimen | None
    # The record: the rules that decided it, and what each of them paid on top of the plate.
    _decided_by: Sequence[str] = field(eq=False, repr=False)
    _on_top: Mapping[str, Reward] = field(kw_only=True, eq=False, repr=False)

    def __bool__(self) -> bool:
        return self.discovered

    @property
    def gains(self) -> tuple[Gain, ...]:
        """The reward, itemised by tile in plate order, and then X1's extra Objective."""
        paying = self.before.plate.tiles if self.discovered else ()
        return (
            *(Gain(tile.reward, RULES["K1"], tile) for tile in paying),
            *(Gain(paid, RULES[rule]) for rule, paid in self._on_top.items()),
        )

    @property
    def steps(self) -> tuple[Step, ...]:
        """What happened, in the order of play."""
        return steps(self)

    def __str__(self) -> str:
        if not self.discovered:
            return self.steps[0].text
        return f"The {self.action.piece.title()} discovers the dragon, which pays {self.reward}."


_discovery = trusted(Discovery)
