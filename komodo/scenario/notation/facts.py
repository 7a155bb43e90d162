"""Reading position lines. They come in any order, and may repeat as long as they agree."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from komodo.model import kinds
from komodo.model.dragon import ON_THE_PLATE
from komodo.model.museum import Museum, with_coins
from komodo.model.plate import SilverPlate
from komodo.model.rulings import Reading, Rulings
from komodo.model.specimen import ROWS, SPECIMENS, Specimen
from komodo.model.state import State
from komodo.model.tile import Tile
from komodo.rulebook.errors import InvalidValue
from komodo.scenario.notation import phrases
from komodo.scenario.notation.lines import Line, RewriteAs, blame, contradiction
from komodo.scenario.position import UNSTATED_PLATE, Fact, Perhaps, Position, Unstated
from komodo.support import checks

COINS = {f"{row} coin": row for row in ROWS}
BOARD_KEYS = ("plate", "dragon", "filled", "row coins", *ROWS, *COINS, *map(str, SPECIMENS))
KEYS = ("title", "players", "other bonuses", "ruling", *BOARD_KEYS)


def declared_spellings(lines: Iterable[Line]) -> Mapping[str, str]:
    """The spellings of the usual kinds of bonus, and of those on `other bonuses:` lines."""
    spellings = kinds.spellings(())
    for line in lines:
        if line.key == "other bonuses":
            with blame(line):
                for kind in phrases.items(line.value):
                    kinds.declare(kind, spellings)
    return spellings


def stated_by(key: str, line: Line, spellings: Mapping[str, str]) -> Iterator[tuple[str, Any]]:
    """Each fact that one position line states, with its value."""
    if line.value.rstrip(",;") == "?" and key in ("plate", "dragon", "row coins", *COINS):
        return
    if key == "title":
        yield key, checks.name(line.free_text)
    elif key == "players":
        yield key, phrases.players(line.value)
    elif key == "plate":
        yield key, phrases.plate(line.value, spellings)
    elif key == "dragon":
        yield key, phrases.dragon(line.value)
    elif key == "ruling":
        reading = phrases.reading(line.value)
        yield reading.rule, reading
    elif key == "row coins":
        there = phrases.row_coins(line.value)
        yield from ((coin, row in there) for coin, row in COINS.items())
    elif key in COINS:
        yield key, phrases.coin(line.value)
    else:
        for space, item in _spaces(key, line.value):
            if item != "?":
                yield space, _lying(space, item, spellings)


def _spaces(key: str, text: str) -> Iterable[tuple[str, str]]:
    """Each space that a line speaks of, with its words for it."""
    if key == "filled" and text == "none":
        return ((space, "empty") for space in SPECIMENS)
    if key == "filled":
        return ((str(phrases.specimen(name)), "filled") for name in phrases.items(text))
    if key not in ROWS:
        return [(key, text)] if key in SPECIMENS else []
    if len(items := phrases.items(text)) != len(ROWS[key]):
        raise RewriteAs(
            f"a Museum row has four items (reptile, plant, bird, fossil), "
            f"not {len(items)}; write it as '{key}: 1 coin, filled, empty, ?'"
        )
    return zip(ROWS[key], items, strict=True)


def _lying(space: str, item: str, spellings: Mapping[str, str]) -> Tile | None:
    if item == "empty":
        return Unstated(fact=Fact("tile", Specimen(space)))
    if item.isalpha() and item not in spellings:
        phrases.one_of(item, ("filled", "empty", "?", "2 coins"), "kind of space")
    return None if item == "filled" else phrases.tile(item, spellings)


class Facts:
    """What the lines have stated of the start so far, each fact with the line that stated it."""

    def __init__(self) -> None:
        self._values: dict[str, Any] = {}
        self.lines: dict[str, Line] = {}

    def state(self, fact: str, value: Any, line: Line) -> None:
        if fact in self._values:
            value = restated(self._values[fact], self.lines[fact], value, line)
            if value == self._values[fact]:
                return
        self._values[fact], self.lines[fact] = value, line
        try:
            self._stated()
        except InvalidValue as error:
            if error.code != "dragon-undelivered":
                raise
            other = self.lines[self._values["dragon"].specimen if fact == "dragon" else "dragon"]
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
        coins = {row: facts[coin] for coin, row in COINS.items() if coin in facts}
        return Position(
            museum=with_coins({**stated.museum.tiles, **markers}, coins),
            plate=facts.get("plate", SilverPlate([UNSTATED_PLATE])),
            dragon=facts.get("dragon"),
            rulings=stated.rulings,
            players=facts.get("players"),
            stated_spaces=tuple(space for space in SPECIMENS if space in facts),
        ).deduced()


def restated(old: Any, old_line: Line, new: Any, line: Line) -> Any:
    """As `agreed`, for two lines about one moment. `ParseError` if they disagree."""
    try:
        return agreed(old, new)
    except ValueError:
        why = None
        if isinstance(new, SilverPlate):
            why = InvalidValue("the plate goes on one line, with all its rows", "contradiction")
        raise contradiction(line, old_line, why) from None


def agreed(old: Any, new: Any) -> Any:
    """What two statements of one fact say together. ValueError if they cannot both be true."""
    if isinstance(old, SilverPlate):
        return SilverPlate(agreed(*pair) for pair in zip(old.tiles, new.tiles, strict=True))
    if isinstance(old, str) and old.casefold() == new.casefold():
        return old
    if old == new or (old and isinstance(new, Unstated)):
        return old
    if new and isinstance(old, Unstated):
        return new
    raise ValueError
