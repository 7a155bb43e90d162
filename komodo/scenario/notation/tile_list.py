"""A list of tiles, typed one to a line or saved from a spreadsheet."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from itertools import zip_longest
from typing import NamedTuple

from komodo.model.tile import TILES_IN_THE_BOX, Tile, check_tile_count
from komodo.rulebook.errors import InvalidValue, KomodoError, ParseError, quoted
from komodo.rulebook.rules import RULES
from komodo.scenario.notation import facts, phrases, sheet
from komodo.scenario.notation.lines import Line, blame, clean, decoded, numbered, unreadable
from komodo.scenario.notation.sheet import Row

_COLUMNS = {
    "tile": "tile tiles face faces bonus bonuses reward rewards",
    "count": "count copies quantity qty",
    "id": "no nr id name #",
    "note": "note notes comment comments",
}
_HEADINGS = {word: column for column, words in _COLUMNS.items() for word in words.split()}
_SPREADSHEET_ERROR = re.compile(r'(?:^|[\t,;"])#\u00bf?[A-Z]+[?!](?:$|[\t,;"])')
_TIMES = re.compile(r"([0-9]+) ?[x\u00d7*] ?(\+?[0-9].*)")
_FORM = (
    "write one tile to a line, like '1 coin + 1 point' or '4 x 1 coin', "
    "or use columns headed 'tile' and 'count'"
)


class TileList(NamedTuple):
    tiles: list[Tile]
    skipped: list[str]  # the headings of the columns that mean nothing here


def read_tiles(source: str | bytes) -> TileList:
    """The tiles, in order. An `other bonuses:` line may name further kinds."""
    text, _ = decoded(source)
    errors = (clean(*line) for line in numbered(text) if _SPREADSHEET_ERROR.search(line[1]))
    if not (error := next(errors, None)):
        return _read(text)
    # Such a cell looks like a comment, and may be one if the box is whole without it.
    with suppress(ParseError):
        if len((found := _read(text)).tiles) == TILES_IN_THE_BOX:
            return found
    with blame(error):
        raise unreadable("a spreadsheet took this for a formula; write '+2 coins' as '2 coins'")


def _read(text: str) -> TileList:
    lines = sheet.lines_of(text)
    spellings = facts.declared_spellings(map(_unpadded, lines))
    tables = [_Table(sheet.as_saved(lines, mark), spellings) for mark in sheet.DELIMITERS]
    saved = max(tables, key=lambda table: table.likeness)
    if not saved.headings:
        return TileList(_one_column(lines, spellings), [])

    # A table that was typed or edited by hand may have comments, stray quotes or mixed
    # delimiters. It is read that way only if that, and not the spreadsheet's way, makes a box.
    with suppress(ParseError):
        if len((found := saved.read()).tiles) == TILES_IN_THE_BOX:
            return found
    with suppress(ParseError):
        typed = _Table(list(sheet.as_typed(lines)), spellings)
        if typed.headings and len((found := typed.read()).tiles) == TILES_IN_THE_BOX:
            return found
    return saved.read()


def _one_column(lines: Iterable[Line], spellings: Mapping[str, str]) -> list[Tile]:
    tiles: list[Tile] = []
    for line in lines:
        text = sheet.cell(" ".join(line.raw.partition("#")[0].split()).strip(' ,;"'))
        cells = re.split(" ?[,;] ?", text := text.strip(",; "))
        if text and _lists_tiles(line, cells) and (tiles or not _is_title(cells, spellings)):
            with blame(line):
                _add(tiles, text, "1", spellings)
    return tiles


class _Table:
    """The rows under the last row of headings that comes before any tile."""

    def __init__(self, rows: Sequence[Row], spellings: Mapping[str, str]) -> None:
        self._spellings = spellings
        self.headings: Sequence[str] = ()
        self._rows: Sequence[Row] = ()
        self.likeness = (0, 0)  # where the headings stand, and how many of them are known
        for place, row in enumerate(rows):
            if not _lists_tiles(row.line, row.cells) or _is_comment(row):
                continue
            if not _is_title(row.cells, spellings):
                break
            headings = [cell or typed.strip() for typed, cell in zip(*row[1:], strict=True)]
            columns = [_HEADINGS.get(heading) for heading in headings]
            if "tile" in columns and any(headings[1:]):
                self.headings = headings
                self.likeness = (row.line.number, len(set(columns) - {None}))
            self._rows = rows[place + 1 :]

    def read(self) -> TileList:
        tiles: list[Tile] = []
        skipped: dict[str, None] = {}
        uncounted: list[Line] = []
        counted = False
        try:
            for row in self._rows:
                if any(row.cells) and _lists_tiles(row.line, row.cells) and not _is_comment(row):
                    with blame(row.line):
                        face, count = self._entry(row, skipped)
                        counted |= bool(count)
                        uncounted += [] if count else [row.line]
                        _add(tiles, face, count or "1", self._spellings)
        except ParseError as error:
            if error.code != "tile-count" or not (counted and uncounted):
                raise
        # A count that is left out means one. If the total is then wrong, that is the likely cause.
        if counted and uncounted and len(tiles) != TILES_IN_THE_BOX:
            with blame(uncounted[0]):
                reason = f"this tile has no count, and the list does not come to {TILES_IN_THE_BOX}"
                raise InvalidValue(reason, "tile-count", RULES["S1"])
        return TileList(tiles, list(skipped))

    def _entry(self, row: Row, skipped: dict[str, None]) -> tuple[str, str]:
        """A row's tile and count. No other cell may hold anything that could belong to them."""
        found: dict[str, str] = {}
        columns = [_HEADINGS.get(heading) for heading in self.headings]
        for place, (heading, cell) in enumerate(zip_longest(self.headings, row.cells)):
            column = _HEADINGS.get(heading)
            if not cell or (not heading and "#" in "".join(row.typed[1:place])):
                continue
            if not heading or column in found:
                raise unreadable(f"{quoted(cell)} stands in a column that means nothing; {_FORM}")
            if column in ("tile", "count"):
                found[column] = cell
            elif heading in self._spellings or self._may_be_a_bonus(row, place, columns):
                raise unreadable(
                    f"{quoted(cell)} stands in a column headed {quoted(heading)}, but reads as a "
                    f"bonus. If it is on the tile, write the tile like '1 coin + 1 point'; if it "
                    f"is not, reword it"
                )
            elif not column:
                if "count" not in columns and cell[0].isdigit():
                    raise unreadable(f"is {quoted(heading)} the count? If so, head it 'count'")
                skipped[heading] = None
        return found.get("tile", ""), found.get("count", "")

    def _may_be_a_bonus(self, row: Row, place: int, columns: Sequence[str | None]) -> bool:
        """An id, or a one-word note such as "coin", is taken for one only right after the tile."""
        cell, column, tile_place = row.cells[place], columns[place], columns.index("tile")
        is_a_label = column == "id" or (column == "note" and not re.search("[0-9]", cell))
        if is_a_label and place != tile_place + 1:
            return False
        face = "".join(row.cells[tile_place : tile_place + 1])
        shown = _bonuses(times[2] if (times := _TIMES.fullmatch(face)) else face, self._spellings)
        # A cell that only repeats the tile's bonuses, or names their kind, adds nothing to it.
        return any(
            kind not in shown or (amount != shown[kind] and re.search("[0-9]", cell))
            for kind, amount in _bonuses(cell, self._spellings).items()
        )


def _add(tiles: list[Tile], face: str, count: str, spellings: Mapping[str, str]) -> None:
    if times := _TIMES.fullmatch(face):
        count, face = times.groups() if count == "1" else (count, face)
    if not re.fullmatch("[0-9]{1,4}", count := count.removesuffix(".0")):
        raise unreadable(f"the count {quoted(count)} is not a whole number of tiles")
    if re.search(r"[0-9] ?[x\u00d7*] ?[0-9]|[x\u00d7] ?[0-9]+$|^[0-9]+ [0-9]|[|,;]", face):
        raise unreadable(f"cannot read {quoted(face)}; {_FORM}")
    tiles += [phrases.tile(face, spellings)] * int(count)
    check_tile_count(len(tiles))


def _unpadded(line: Line) -> Line:
    """A declaration may stand in any cell, so it is looked for without the empty ones."""
    return line._replace(text=re.sub(r'[,;][ ,;"]*', ", ", line.text).strip(', "'))


def _lists_tiles(line: Line, cells: Iterable[str]) -> bool:
    """False for a declaration, a code fence, and a spreadsheet's row of totals."""
    is_total = re.fullmatch(r"(totals?|sum):?( [0-9.]+)*", " ".join(filter(None, cells)))
    return not (is_total or line.is_fence or _unpadded(line).key == "other bonuses")


def _is_comment(row: Row) -> bool:
    """A first cell such as `#` or `#12` is a heading or an id, if other cells follow it."""
    first = next(filter(str.strip, row.typed), "").strip()
    return first.startswith("#") and not (
        re.fullmatch(r"#(\w{0,3}[0-9]+\w?)?", first) and any(row.cells)
    )


def _is_title(cells: Sequence[str], spellings: Mapping[str, str]) -> bool:
    """Whether nothing even starts like a tile. A mistyped tile that is skipped leaves too few."""
    like_a_tile = r"^\W*[0-9]|: ?[0-9]"
    return not any(re.search(like_a_tile, cell) or _bonuses(cell, spellings) for cell in cells)


def _bonuses(text: str, spellings: Mapping[str, str]) -> dict[str, int]:
    """None, if the text is no tile."""
    with suppress(KomodoError):
        return dict(phrases.tile(text, spellings).reward.items())
    return {}
