"""From a list as someone typed it, or a spreadsheet saved it, to rows of clean cells."""

import csv
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from komodo.rulebook.errors import ParseError
from komodo.scenario.notation.lines import Line, clean, numbered, require_content

DELIMITERS = "\t;,"
MOST_LINES, MOST_CELLS = 1_000, 10_000

# A spreadsheet may save thousands of empty rows, so these are dropped before any real work.
_SAYS_NOTHING = re.compile(r'(?:[\s,;]|"")*+(?:#(?:\s[^"]*)?)?')
_COMMENT = re.compile(r"(?:^|\s)#")


class Row(NamedTuple):
    line: Line  # the first, if a cell runs over several
    typed: Sequence[str]
    cells: Sequence[str]  # in lower case, without markup or comments


def lines_of(text: str) -> list[Line]:
    kept = [(number, raw) for number, raw in numbered(text) if not _SAYS_NOTHING.fullmatch(raw)]
    if len(kept) > MOST_LINES or sum(_count_cells(raw) for _, raw in kept) > MOST_CELLS:
        reason = f"a tile list can have at most {MOST_LINES:,} lines and {MOST_CELLS:,} cells"
        raise ParseError(reason, "too-large")
    lines = [clean(number, raw) for number, raw in kept]
    require_content(lines)
    return lines


def _count_cells(raw: str) -> int:
    return len(re.findall(f'[^{DELIMITERS}"]+', raw))


def as_saved(lines: Sequence[Line], delimiter: str) -> list[Row]:
    """One delimiter for the whole text, in which a quoted cell may hold anything."""
    texts = (f"{line.raw[: csv.field_size_limit() - 1]}\n" for line in lines)
    reader, rows = csv.reader(texts, delimiter=delimiter, skipinitialspace=True), []
    try:
        while (first := reader.line_num) < len(lines):
            rows.append(_row(lines[first], next(reader)))
    except csv.Error:
        raise ParseError(f"{lines[first]}: a cell is too long", line=lines[first].number) from None
    return rows


def as_typed(lines: Sequence[Line]) -> Iterator[Row]:
    """Each line by itself. Its first delimiter is its only one, and `#` starts a comment."""
    for line in lines:
        text = _COMMENT.split(line.raw)[0][: csv.field_size_limit()]
        first = re.search(f"[{DELIMITERS}]", re.sub('"[^"]*"', "", text))
        reader = csv.reader([text], delimiter=first[0] if first else ",", skipinitialspace=True)
        yield _row(line, next(reader, []))


def _row(line: Line, typed: Sequence[str]) -> Row:
    return Row(line, typed, [text and cell(text) for text in typed])


def cell(text: str) -> str:
    # A star between two numbers multiplies them here, and is no markup.
    return clean(0, re.sub(r"(?<=[0-9])\s*\*\s*(?=\+?[0-9])", " x ", text)).plain
