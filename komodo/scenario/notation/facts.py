"""Reading position lines. They come in any order, and may repeat as long as they agree."""

from collections.abc import Iterable, Mapping
from typing import Any

from komodo.model import kinds
from komodo.model.dragon import ON_THE_PLATE
from komodo.model.museum import Museum
from komodo.model.plate import SilverPlate
from komodo.model.rulings import Reading, Rulings
from komodo.model.specimen import ROWS, SPECIMENS, Specimen
from komodo.model.state import State
from komodo.rulebook.errors import InvalidValue
from komodo.scenario.notation import phrases
from komodo.scenario.notation.lines import Line, RewriteAs, blame, contradiction
from komodo.scenario.position import UNSTATED_PLATE, Fact, Perhaps, Position, Unstated
from komodo.support import checks

COINS = {f"{row} coin": row for row in ROWS}
KEYS = (
    "title",
    "players",
    "plate",
    "dragon",
    "filled",
    "row coins",
    "other bonuses",
    "ruling",
    *ROWS,
    *COINS,
    *map(str, SPECIMENS),
)


def declared_spellings(lines: Iterable[Line]) -> Mapping[str, str]:
    """The spellings of the usual kinds of bonus, and of those on `other bonuses:` lines."""
    spellings = kinds.spellings(())
    for line in lines:
        if line.key == "other bonuses":
            with blame(line):
                for kind in phrases.items(line.value):
                    kinds.declare(kind, spellings)
    return spellings


class Facts:
    """What the lines have stated so far, each fact with the line that stated it."""

    def __init__(self, spellings: Mapping[str, str]) -> None:
        self._spellings = spellings
        self._values: dict[str, Any] = {}
        self._lines: dict[str, Line] = {}

    def add(self, key: str, line: Line) -> None:
        """Take in one position line."""
        if line.value == "?" and (key == "dragon" or key in COINS):
            return
        if key == "title":
            self.state(key, checks.name(line.free_text), line)
        elif key == "players":
            self.state(key, phrases.players(line.value), line)
        elif key == "plate":
            self.state(key, phrases.plate(line.value, self._spellings), line)
        elif key == "dragon":
            self.state(key, phrases.dragon(line.value), line)
        elif key == "ruling":
            reading = phrases.reading(line.value)
            self.state(reading.rule, reading, line)
        elif key == "row coins":
            there = phrases.row_coins(line.value)
            for coin, row in COINS.items():
                self.state(coin, row in there, line)
        elif key in COINS:
            self.state(key, phrases.coin(line.value), line)
        elif key == "filled" and line.value == "none":
            for space in SPECIMENS:
                self._space(space, "empty", line)
        elif key == "filled":
            for name in phrases.items(line.value):
                self._space(str(phrases.specimen(name)), "filled", line)
        elif key in ROWS:
            items = phrases.items(line.value)
            if len(items) != len(ROWS[key]):
                raise RewriteAs(
                    f"a Museum row has four items (reptile, plant, bird, fossil), "
                    f"not {len(items)}; write it as '{key}: 1 coin, filled, empty, ?'"
                )
            for space, item in zip(ROWS[key], items, strict=True):
                self._space(space, item, line)
        elif key in SPECIMENS:
            self._space(key, line.value, line)

    def _space(self, space: str, item: str, line: Line) -> None:
        if item == "filled":
            self.state(space, None, line)
        elif item == "empty":
            self.state(space, Unstated(fact=Fact("tile", Specimen(space))), line)
        elif item.isalpha() and item not in self._spellings:
            phrases.one_of(item, ("filled", "empty", "?", "2 coins"), "kind of space")
        elif item != "?":
            self.state(space, phrases.tile(item, self._spellings), line)

    def state(self, fact: str, value: Any, line: Line) -> None:
        if fact in self._values:
            try:
                value = _agreed(self._values[fact], value)
            except ValueError:
                raise contradiction(line, self._lines[fact]) from None
            if value == self._values[fact]:
                return
        self._values[fact], self._lines[fact] = value, line
        try:
            self._stated()
        except InvalidValue as error:
            if error.code != "dragon-undelivered":
                raise
            other = self._lines[self._values["dragon"].specimen if fact == "dragon" else "dragon"]
            raise contradiction(line, other, error) from None

    def _stated(self) -> State:
        """The smallest game that has these facts. `State` refuses them if they are impossible."""
        facts = self._values
        return State(
            Museum({space: facts[space] for space in SPECIMENS if facts.get(space)}, ()),
            facts.get("plate", SilverPlate(())),
            facts.get("dragon", ON_THE_PLATE),
            rulings=Rulings(**{r.name: r.value for r in facts.values() if isinstance(r, Reading)}),
        )

    @property
    def title(self) -> str:
        return str(self._values.get("title", ""))

    def position(self) -> Position:
        """The facts, with a marker for each one that is missing."""
        facts, stated = self._values, self._stated()
        markers = {s: Perhaps(fact=Fact("space", s)) for s in SPECIMENS if s not in facts}
        return Position(
            museum=Museum({**stated.museum.tiles, **markers}, ()),
            plate=facts.get("plate", SilverPlate([UNSTATED_PLATE])),
            dragon=facts.get("dragon"),
            rulings=stated.rulings,
            players=facts.get("players"),
            stated_spaces=tuple(space for space in SPECIMENS if space in facts),
        ).with_coins({row: facts[coin] for coin, row in COINS.items() if coin in facts})


def _agreed(old: Any, new: Any) -> Any:
    """What two statements of one fact say together. ValueError if they cannot both be true."""
    if isinstance(old, SilverPlate):
        return SilverPlate(_agreed(*pair) for pair in zip(old.tiles, new.tiles, strict=True))
    if isinstance(old, str) and old.casefold() == new.casefold():
        return old
    if old == new or (old and isinstance(new, Unstated)):
        return old
    if new and isinstance(old, Unstated):
        return new
    raise ValueError
