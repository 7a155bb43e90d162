"""Tracing what was seen of the Museum and the dragon back to the start of a scenario.

A thing that no delivery has changed yet was so from the start. One that a delivery has changed must
be as that delivery left it. The plate is left to `plate_history`.
"""

from collections.abc import Mapping

from attrs import evolve

from komodo.actions.action import Deliver, Move, Source
from komodo.model.dragon import ON_SPECIMEN, KomodoPosition
from komodo.model.plate import SilverPlate
from komodo.model.specimen import Specimen
from komodo.scenario.causes import misfit
from komodo.scenario.notation import remarks
from komodo.scenario.notation.facts import COINS, agreed
from komodo.scenario.notation.lines import Line
from komodo.scenario.position import Fact, Perhaps, Position, Unstated, certain
from komodo.scenario.script import SPACE_IS_FILLED, THE_DRAGON, Bar, Seen, Sighting, Turn
from komodo.scenario.visits import Visit


class Hindsight:
    """Takes in a scenario's actions and sightings, in order, and builds up its start."""

    def __init__(self, stated: Position, lines: Mapping[str, Line]) -> None:
        self.start, self.lines = stated, dict(lines)  # the line that each fact of the start is from
        self.turns: list[Turn] = []
        self.fills: list[Specimen | None] = []  # the space that each turn is sure to fill
        self.dragon_moves: dict[int, KomodoPosition | None] = {}  # by turn; None if in doubt
        self.of_the_plate: list[Sighting] = []
        self.lessons: list[tuple[Sighting, Position, Position]] = []  # the start before, and after
        self.changed: dict[str, tuple[Seen, int]] = {}  # what a fact became, and by which turn
        self.unused: Line | None = None  # the first that cannot be checked
        self._in_doubt: set[str] = set()  # what a delivery that may be refused may have changed
        self._visits = [Visit()]  # what the latest may be, if a delivery is in doubt
        self._doubt: Fact | None = None  # the space that would settle that

    def act(self, turn: Turn) -> None:
        fills, is_refused = None, False
        reasons = [visit.objection(turn) for visit in self._visits if turn.same_visit]
        if any(reasons) and all(reasons):
            turn = evolve(turn, barred=Bar("B9", reasons[0]))
        elif any(reasons) and "refused" in turn.questions:
            turn = evolve(turn, hangs_on=self._doubt)
        if isinstance(action := turn.action, Deliver):
            space = action.specimen
            is_filled = space in self.changed or space in self.start.museum
            turn, is_refused = self._meant(turn, action, is_filled), is_filled or bool(turn.barred)
            if not (is_refused or turn.is_a_repeat):
                fills = self._fill(turn, space)
        elif not self.start.dragon and (dragon := dragon_said_to_be(turn)):
            turn = evolve(turn, places_the_dragon=True)
            if not self.dragon_moves:  # no delivery has moved it, so it started there
                self._from_the_start(Sighting(len(self.turns), "dragon", dragon, turn.line))
        refusals = (is_refused,) if is_refused or fills else (False, True)
        self._visits = [*dict.fromkeys(v.after(turn, r) for r in refusals for v in self._visits)]
        self.turns.append(turn)
        self.fills.append(fills)

    def _meant(self, turn: Turn, action: Deliver, is_filled: bool) -> Turn:
        space = action.specimen
        # B11: the one Special tile that delivers is Repeat Delivery.
        is_tile = action.source is Source.SPECIAL_TILE and SPACE_IS_FILLED not in turn.expectations
        if is_tile and (is_filled or not self._is_empty(space)):
            turn = evolve(turn, action=Deliver(space, Source.REPEAT), by="special tile")
        # The one thing that is taken for granted: a delivery was allowed, unless that is asked.
        is_open = not (is_filled or space in self._in_doubt or "refused" in turn.questions)
        if is_open and self._is_unstated(space):
            tile = None if turn.is_a_repeat else Unstated(fact=Fact("tile", space))
            self.start, self.lines[space] = self.start.with_space(space, tile), turn.line
            return evolve(turn, assumed="empty" if tile else "filled")
        return turn

    def _is_unstated(self, space: Specimen) -> bool:
        return isinstance(self.start.museum[space], Perhaps)

    def _is_empty(self, space: Specimen) -> bool:
        """Whether it is said to be, or every game that fits the start so far has it so."""
        start = self.start.outline()
        filled = start._replace(filled={*start.filled, space})
        return space in start.empty or (start.is_reachable() and not filled.is_reachable())

    def _fill(self, turn: Turn, space: Specimen) -> Specimen | None:
        index = len(self.turns)
        changes: dict[str, Seen] = {f"{space.color} coin": False}
        is_sure = not (turn.hangs_on or self._is_unstated(space) or space in self._in_doubt)
        if turn.is_at_the_museum:
            changes["dragon"] = ON_SPECIMEN[space]
            self.dragon_moves[index] = ON_SPECIMEN[space] if is_sure else None
        if turn.hangs_on:
            self._in_doubt.add(space)
        else:
            self.changed[space] = (None, index)  # if it was refused, the space was filled before
        if not is_sure:
            self._in_doubt |= {*changes, "plate", "removed"}
            if turn.is_at_the_museum and self._is_unstated(space):
                self._doubt = Fact("space", space)
            return None
        self.changed |= {fact: (value, index) for fact, value in changes.items()}
        self._in_doubt -= {*changes}
        return space

    def see(self, seen: Sighting) -> None:
        """`ParseError` if it cannot be so. One that cannot be checked is not used."""
        if seen.fact in self._in_doubt:
            self.unused = self.unused or seen.line
        elif seen.fact in self.changed:
            if seen.value != self.changed[seen.fact][0]:
                raise misfit(self, seen)
        elif seen.fact not in ("plate", "removed"):
            self._from_the_start(seen)
        else:
            self.of_the_plate.append(seen)

    def _from_the_start(self, seen: Sighting) -> None:
        try:
            start = _with(self.start, seen)
        except ValueError:
            raise misfit(self, seen) from None
        if start != self.start:
            self.lessons.append((seen, self.start, start))
            self.start, self.lines[seen.fact] = start, seen.line


def dragon_said_to_be(turn: Turn) -> KomodoPosition | None:
    """Where a move says that the dragon is, as in "to the dragon on the red bird"."""
    stop = turn.action.stop if isinstance(turn.action, Move) and turn.to == THE_DRAGON else None
    place = stop or remarks.under_the_dragon(turn.past)
    return ON_SPECIMEN[place] if place else None


def _with(start: Position, seen: Sighting) -> Position:
    """The start with one more fact. ValueError if it has the opposite."""
    fact, value = seen.fact, seen.value
    if isinstance(value, bool):
        if COINS[fact] not in start.coins:
            return start.with_coins({COINS[fact]: value})
        agreed(start.coins[COINS[fact]], value)
    elif isinstance(value, KomodoPosition):
        if not (start.dragon or value.specimen in certain(start.museum)):
            return evolve(start, dragon=value).deduced()
        if start.dragon != value:
            raise ValueError
    elif not isinstance(value, SilverPlate):
        old = start.museum[fact]
        new = value if isinstance(old, Perhaps) else agreed(old, value)
        return start if new == old else start.with_space(Specimen(fact), new)
    return start
