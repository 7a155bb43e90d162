"""A list of tiles, typed one to a line or saved from a spreadsheet."""

import csv
import re
from collections.abc import Mapping, Sequence

from komodo.model.tile import Tile, check_tile_count
from komodo.rulebook.errors import InvalidValue, quoted
from komodo.scenario.notation import facts, phrases
from komodo.scenario.notation.lines import Line, blame, clean, split, unreadable

_COLUMNS = {
    "tile": "tile tiles face faces bonus bonuses reward rewards",
    "count": "count copies quantity qty",
    "": "no nr id name note notes comment comments",  # these say nothing of the face
}
_HEADINGS = {word: column for column, words in _COLUMNS.items() for word in words.split()}
_FORM = (
    "write one tile to a line, like '1 coin + 1 point' or '4 x 1 coin', "
    "or use columns headed 'tile' and 'count'"
)


def read_tiles(text: str | bytes) -> list[Tile]:
    """The tiles, in order. An `other bonuses:` line may name further kinds."""
    # A declaration may stand in any cell, so each line is also seen without its empty ones.
    lines = {line: _unpadded(line) for line in split(text)}
    spellings = facts.declared_spellings(lines.values())
    tiles: list[Tile] = []
    columns: Sequence[str] = ()
    for line in (
        line for line, bare in lines.items() if bare.plain and bare.key != "other bonuses"
    ):
        with blame(line):
            cells = _cells(line)
            if not tiles and _is_heading(line, cells, spellings):
                # Skipping a mistyped tile here would leave too few, so nothing is lost unseen.
                columns = (
                    cells if len(cells) > 1 and "tile" in map(_HEADINGS.get, cells) else columns
                )
                continue
            face, count = _by_column(cells, columns) if columns else (_only_cell(cells, line), "1")
            if times := re.fullmatch(r"([0-9]+) ?[x\u00d7*] ?(\+?[0-9].*)", face):
                count, face = times.groups() if count == "1" else (count, face)
            if not re.fullmatch("[0-9]{1,4}", count := count.removesuffix(".0")):
                raise unreadable(f"the count {quoted(count)} is not a whole number of tiles")
            if re.search(r"[0-9] ?[x\u00d7*] ?[0-9]|[x\u00d7] ?[0-9]+$|^[0-9]+ [0-9]|[|,]", face):
                raise unreadable(f"cannot read {quoted(face)}; {_FORM}")
            tiles += [phrases.tile(face, spellings)] * int(count)
            check_tile_count(len(tiles))
    return tiles


def _unpadded(line: Line) -> Line:
    return line._replace(text=re.sub(r'[,;][ ,;"]*', ", ", line.text).strip(', "'))


def _cells(line: Line) -> list[str]:
    """The line's cells, less the empty ones at its end."""
    row = re.split(r"(?:^|\s)#", line.raw)[0][: csv.field_size_limit()]
    delimiter = next((mark for mark in "\t;," if mark in re.sub('"[^"]*"', "", row)), ",")
    parts = next(csv.reader([row], delimiter=delimiter, skipinitialspace=True), [])
    # A star between two numbers multiplies them here, and is no markup.
    parts = [re.sub(r"(?<=[0-9]) ?\* ?(?=\+?[0-9])", " x ", part) for part in parts]
    cells = [clean(line.number, part).plain for part in parts]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _is_heading(line: Line, cells: Sequence[str], spellings: Mapping[str, str]) -> bool:
    """A title or the columns' headings: anything that does not even start like a tile."""
    if re.search(": ?[0-9]", line.plain):  # a scenario's line, more likely
        return False
    try:
        phrases.tile(line.plain.strip(",; "), spellings)
    except InvalidValue:
        return not any(re.match(r"\W*[0-9]", cell) for cell in cells)
    return False


def _only_cell(cells: Sequence[str], line: Line) -> str:
    filled = [cell for cell in cells if cell]
    # Tabs may stand for the spaces inside one tile, but then no cell is a tile by itself.
    if len(filled) > 1 and (
        "\t" not in line.raw or any(" " in cell for cell in filled if cell[0].isdigit())
    ):
        raise unreadable(_FORM)
    return " ".join(filled)


def _by_column(cells: Sequence[str], columns: Sequence[str]) -> tuple[str, str]:
    found = {}
    for place, cell in enumerate(cells):
        heading = columns[place] if place < len(columns) else ""
        column = _HEADINGS.get(heading)
        if cell and (column is None or (column and column in found)):
            raise unreadable(f"{quoted(cell)} stands in a column that means nothing here; {_FORM}")
        if cell:
            found[column] = cell
    return found.get("tile", ""), found.get("count", "1")
