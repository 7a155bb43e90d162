"""Tracing what was seen of the Museum and the dragon back to the start of a scenario.

A thing that no delivery has changed yet was so from the start. One that a delivery has changed must
be as that delivery left it. The plate is left to `plate_history`.
"""

from collections.abc import Mapping
from typing import Any

from attrs import evolve

from komodo.actions.action import Deliver, Move, Source
from komodo.model.dragon import ON_SPECIMEN, KomodoPosition
from komodo.model.specimen import SPECIMENS, Specimen
from komodo.rulebook.errors import ParseError
from komodo.scenario.notation.facts import COINS, agreed
from komodo.scenario.notation.lines import Line, cannot_be
from komodo.scenario.position import Fact, Perhaps, Position, Unstated, certain
from komodo.scenario.script import SPACE_IS_FILLED, Bar, Sighting, Turn
from komodo.scenario.visits import Visit

IS_A_DELIVERY_MISSING = "Is a delivery missing?"


class Hindsight:
    """Takes in a scenario's actions and sightings, in order, and builds up its start."""

    def __init__(self, stated: Position, lines: Mapping[str, Line]) -> None:
        self.start, self.lines = stated, dict(lines)  # the line that each fact of the start is from
        self.turns: list[Turn] = []
        self.fills: list[Specimen | None] = []  # the space that each turn is sure to fill
        self.dragon_moves: dict[int, KomodoPosition | None] = {}  # by turn; None if in doubt
        self.untraced: list[Sighting] = []
        self.of_the_plate: list[Sighting] = []
        self.lessons: list[tuple[Sighting, Position, Position]] = []  # the start before, and after
        self._changed: dict[str, tuple[Any, int]] = {}  # what a fact became, and by which turn
        self._in_doubt: set[str] = set()  # what a delivery that may be refused may have changed
        self._visit = Visit()

    def act(self, turn: Turn) -> None:
        fills, is_refused = None, False
        if turn.same_visit and (reason := self._visit.objection(turn)):
            turn = evolve(turn, barred=Bar("B9", reason))
        if isinstance(action := turn.action, Deliver):
            is_filled = action.specimen in self._changed or action.specimen in self.start.museum
            turn, is_refused = self._meant(turn, action, is_filled), is_filled or bool(turn.barred)
            if not (is_refused or action.source is Source.REPEAT):
                fills = self._fill(turn, action.specimen)
        self._visit = self._visit.after(turn, is_refused)
        self.turns.append(turn)
        self.fills.append(fills)

    def _meant(self, turn: Turn, action: Deliver, is_filled: bool) -> Turn:
        space = action.specimen
        # B11: the one Special tile that delivers is Repeat Delivery.
        if is_filled and action.source is Source.SPECIAL_TILE:
            if SPACE_IS_FILLED not in turn.expectations:
                return evolve(turn, action=Deliver(space, Source.REPEAT), by="special tile")
        # The one thing that is taken for granted: a delivery was allowed, unless that is asked.
        elif not is_filled and self._is_unstated(space) and "refused" not in turn.questions:
            tile = None if action.source is Source.REPEAT else Unstated(fact=Fact("tile", space))
            self.start, self.lines[space] = self.start.with_space(space, tile), turn.line
            return evolve(turn, assumed="empty" if tile else "filled")
        return turn

    def _is_unstated(self, space: Specimen) -> bool:
        return isinstance(self.start.museum[space], Perhaps)

    def _fill(self, turn: Turn, space: Specimen) -> Specimen | None:
        index = len(self.turns)
        changes: dict[str, Any] = {f"{space.color} coin": False}
        changes |= {"dragon": ON_SPECIMEN[space]} if turn.is_at_the_museum else {}
        self._changed[space] = (None, index)
        if turn.is_at_the_museum:
            self.dragon_moves[index] = None if self._is_unstated(space) else changes["dragon"]
        if self._is_unstated(space):
            self._in_doubt |= {*changes, "plate", "removed"}
            return None
        self._changed |= {fact: (value, index) for fact, value in changes.items()}
        self._in_doubt -= {*changes}
        return space

    def see(self, seen: Sighting) -> None:
        """`ParseError` if it cannot be so."""
        if seen.fact in self._in_doubt:
            self.untraced.append(seen)
        elif seen.fact in self._changed:
            value, index = self._changed[seen.fact]
            if seen.value != value:
                raise _against_an_action(seen, self.turns[index], index + 1)
        elif seen.fact not in ("plate", "removed"):
            self._from_the_start(seen)
        else:
            self.of_the_plate.append(seen)
            # Until a delivery moves it, a discovery says where the dragon starts.
            move = self.turns[-1].action if seen.fact == "removed" and seen.value else None
            is_open = not (self.start.dragon or "dragon" in self._changed)
            if isinstance(move, Move) and move.spaces and move.stop and is_open:
                self._from_the_start(evolve(seen, fact="dragon", value=ON_SPECIMEN[move.stop]))

    def _from_the_start(self, seen: Sighting) -> None:
        try:
            start = _with(self.start, seen.fact, seen.value)
        except ValueError:
            raise self._against_the_start(seen) from None
        if start != self.start:
            self.lessons.append((seen, self.start, start))
            self.start, self.lines[seen.fact] = start, seen.line

    def _against_the_start(self, seen: Sighting) -> ParseError:
        fact, value, other = seen.fact, seen.value, self.lines.get(seen.fact)
        if fact == "dragon":
            rule, reason = "D5", f"no delivery so far takes it there. {IS_A_DELIVERY_MISSING}"
            if value.specimen in self._changed:
                index = self._changed[value.specimen][1]
                rule, other = "D6", self.turns[index].line
                reason = f"action {index + 1} cannot have moved it. Was that the Museum's action?"
            elif value.on_plate:
                rule, reason = "R10", "it had left, and nothing sends it back. Which is right?"
        elif fact in COINS:
            rule, reason = "B7", f"no delivery so far takes it. {IS_A_DELIVERY_MISSING}"
            if value:
                reason = "it was gone before, and a Coin never comes back. Which is right?"
        elif value is None:
            rule, reason = "B3", f"no delivery so far fills it. {IS_A_DELIVERY_MISSING}"
        else:
            was = self.start.museum[fact] or "filled"
            rule, reason = "R2", f"it was {was} before. Which is right?"
        return cannot_be(seen.line, f"{_in_words(seen)}, but {reason}", rule, other)


def _with(start: Position, fact: str, value: Any) -> Position:
    """The start with one more fact. ValueError if it has the opposite."""
    if fact in COINS:
        if (row := COINS[fact]) in start.unsure_coins:
            return start.with_coin(row, value)
        agreed(row in start.museum.row_coins, value)
    elif fact in SPECIMENS:
        old = start.museum[fact]
        new = value if isinstance(old, Perhaps) else agreed(old, value)
        return start if new == old else start.with_space(Specimen(fact), new)
    elif start.dragon:
        agreed(start.dragon, value)
    elif value.specimen in certain(start.museum):
        raise ValueError
    else:
        return evolve(start, dragon=value).deduced()
    return start


def _against_an_action(seen: Sighting, turn: Turn, number: int) -> ParseError:
    assert isinstance(turn.action, Deliver)
    rule, did = ("B7", "took it") if seen.fact in COINS else ("B3", "filled it")
    cause = "Is that action wrong, or did it come later?"
    if seen.fact == "dragon":
        rule, did = "D5", f"moved it to the {turn.action.specimen}"
        cause = cause if seen.value.on_plate else "Is a delivery missing, or was that one a bonus?"
    reason = f"{_in_words(seen)}, but action {number} {did}. {cause}"
    return cannot_be(seen.line, reason, rule, turn.line)


def _in_words(seen: Sighting) -> str:
    if seen.fact in COINS:
        return f"The {COINS[seen.fact]} row's Coin is {'there' if seen.value else 'gone'}"
    if seen.fact == "dragon":
        return f"The dragon is on the {seen.value}"
    holds = "is empty" if isinstance(seen.value, Unstated) else f"shows {seen.value}"
    return f"The {seen.fact} space {holds if seen.value else 'is filled'}"
