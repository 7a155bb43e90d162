"""Our own drawing of the board. It uses no ids or style sheets, so pictures never clash."""

import textwrap
from collections.abc import Callable, Iterator, Mapping, Sequence
from html import escape
from typing import Any, NamedTuple

from komodo.documents.guards import Document
from komodo.render.page import Scene

# A panel fills a phone of 360 pixels without shrinking, so its letters keep their size.
WIDTH = 328
_LEFT, _COLUMN, _CELL, _LINE = 50, 64, 61, 14
_MOST_LINES = 12  # on one tile

# Each role's colour on a light page, and on a dark one.
PALETTE = {
    "page": ("#ffffff", "#16181c"),
    "paper": ("#f7f3e9", "#23262b"),
    "ink": ("#22252a", "#eceae4"),
    "faint": ("#62666d", "#a9adb5"),
    "tile": ("#ffe6a3", "#5b4a1c"),
    "filled": ("#dcdfe3", "#3b4048"),
    "mark": ("#a3300f", "#ffab8a"),
    "coin": ("#8a6500", "#e8c352"),
    "dragon": ("#3f6b3a", "#8fc786"),
}
_SWATCHES = {"green": "#3f9b4f", "blue": "#3b76d1", "red": "#d1453b", "yellow": "#e3b71f"}
_DRAGON = (
    "M0 13Q9 17 17 10Q26 3 38 7L43 4Q50 2 56 7Q52 11 44 11L41 14L43 19H47V21H40L36 15H27"
    "L25 19H29V21H21L22 15Q10 22 0 13ZM56 7L61 5L59 7.5L61 10Z"
)

# A word for each marked Museum space, row, row's Coin or place on the plate. No word means "pays".
Marks = Mapping[str | int | None, str]


class Drawing(NamedTuple):
    """SVG elements, the height that they take, and what they show in words."""

    body: str
    height: int
    label: str = ""


def panels(scene: Scene) -> list[Drawing]:
    """Before and after, or one panel if nothing changed."""
    marks = scene.marks.get
    paying = {"museum": [*marks("counted", ()), marks("row_coin")], "plate": marks("paying", ())}
    before = {
        place: "" for part in scene.parts for place in paying.get(part, ()) if place is not None
    }
    before |= {marks("delivered"): "delivery", marks("removed"): "leaves"}
    if not scene.changed:
        return [_panel(scene.before, scene.parts, "Position", before)] if scene.parts else []
    after = {marks("delivered"): "delivered", marks("to_plate"): "moved"}
    before[f"{marks('full_row')} row"] = after[f"{marks('full_row')} row"] = "full"
    return [
        _panel(scene.before, scene.parts, "Before", before),
        _panel(scene.after, scene.parts, "After", after),
    ]


def _panel(board: Document, parts: Sequence[str], caption: str, marks: Marks) -> Drawing:
    body, y = [label(8, 22, caption, size=14, bold=True)], 34
    for part in parts:
        drawn = _PARTS[part](board[part], marks)
        body.append(f'<g transform="translate(0 {y})">{drawn.body}</g>')
        y += drawn.height
    if "" in marks.values():
        body += [_outline(250, 11, 22, 13, dashed=True), label(278, 22, "pays", "mark")]
    card = f'<rect width="{WIDTH}" height="{y}" rx="8" {fill("paper")}/>'
    return Drawing(card + "".join(body), y, f"{caption}: the {', the '.join(parts)}")


def _museum(rows: Sequence[Document], marks: Marks) -> Drawing:
    body, y = [], 20
    for column, space in enumerate(rows[0]["spaces"]):
        kind = space["specimen"].split()[1]
        body.append(label(_LEFT + column * _COLUMN + _CELL // 2, 10, kind, centred=True))
    for row in rows:
        color, spaces = row["color"], row["spaces"]
        cells = _row(y, spaces, [marks.get(space["specimen"]) for space in spaces])
        swatch = f'<rect x="8" y="{y + 23}" width="36" height="4" fill="{_SWATCHES[color]}"/>'
        body += [label(8, y + 18, color), swatch, cells.body]
        if full := marks.get(f"{color} row"):
            body.append(label(8, y + 39, full, "mark", size=11, bold=True))
        if row["coin"]:
            body.append(f'<circle cx="315" cy="{y + 19}" r="8" {fill("coin")}/>')
        if row["coin"] is not False:
            role, words = ("page", "1") if row["coin"] else ("faint", "?")
            body.append(label(315, y + 23, words, role, bold=True, centred=True))
        if color in marks:
            body.append(_outline(305, y + 7, 20, 24, dashed=True))
        y += cells.height
    return Drawing(label(312, 10, "Coin", centred=True) + "".join(body), y + 6)


def _plate(rows: Sequence[Sequence[Document]], marks: Marks) -> Drawing:
    body, y, place = [label(8, 27, "Plate")], 4, 0
    for cells in rows:
        row = _row(y, cells, [marks.get(place + index) for index in range(len(cells))])
        body.append(row.body)
        y, place = y + row.height, place + len(cells)
    return Drawing(
        "".join(body) if rows else body[0] + label(_LEFT, 27, "empty", "faint"), max(y, 42)
    )


def _dragon(place: str | None, marks: Marks) -> Drawing:
    figure = f'<path transform="translate(8 2)" d="{_DRAGON}" {fill("dragon")}/>'
    words = f"Dragon on the {place}" if place else "Dragon: not known"
    return Drawing(figure + label(78, 19, words, size=13, bold=True), 34)


_PARTS: dict[str, Callable[[Any, Marks], Drawing]] = {
    "museum": _museum,
    "plate": _plate,
    "dragon": _dragon,
}


def _row(y: int, cells: Sequence[Document], marks: Sequence[str | None]) -> Drawing:
    # An unstated space that plays no part is left blank.
    faces = [
        [] if cell["holds"] == "unknown" and "specimen" in cell and mark is None else _face(cell)
        for cell, mark in zip(cells, marks, strict=True)
    ]
    height = max(38, 14 + _LINE * max(map(len, faces)))
    drawn = (
        "".join(_cell(_LEFT + column * _COLUMN, y, height, cell["holds"], lines, mark))
        for column, (cell, lines, mark) in enumerate(zip(cells, faces, marks, strict=True))
    )
    return Drawing("".join(drawn), height + 9)


def _face(cell: Document) -> list[str]:
    bonuses = cell["text"][:500].split(" + ")
    lines = [line for bonus in bonuses for line in textwrap.wrap(bonus, 9, break_long_words=False)]
    lines = [line[start : start + 10] for line in lines for start in range(0, len(line), 10)]
    return lines if len(lines) <= _MOST_LINES else [*lines[: _MOST_LINES - 1], "..."]


def _cell(
    x: int, y: int, height: int, holds: str, lines: Sequence[str], mark: str | None
) -> Iterator[str]:
    box = f'<rect x="{x}" y="{y}" width="{_CELL}" height="{height}" rx="5"'
    if holds == "unknown":
        yield f'{box} fill="none" stroke="#8a8e95" stroke-opacity=".5"/>'
    else:
        yield f"{box} {fill('filled' if holds == 'specimen' else 'tile')}/>"
    middle, top = x + _CELL // 2, y + (height - _LINE * len(lines)) // 2 + 12
    for number, line in enumerate(lines):
        role = "faint" if holds == "unknown" else "ink"
        yield label(middle, top + _LINE * number, line, role, centred=True)
    if mark is not None:
        yield _outline(x, y, _CELL, height, dashed=not mark)
    if mark:
        yield f'<rect x="{x}" y="{y - 7}" width="{_CELL}" height="14" rx="6" {fill("mark")}/>'
        yield label(middle, y + 4, mark, "paper", size=11, centred=True)


def _outline(x: int, y: int, width: int, height: int, dashed: bool) -> str:
    dashes = ' stroke-dasharray="5 3"' if dashed else ""
    return (
        f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="5" fill="none" '
        f'class="k-outline" stroke="{PALETTE["mark"][0]}" stroke-width="2"{dashes}/>'
    )


def fill(role: str) -> str:
    return f'class="k-{role}" fill="{PALETTE[role][0]}"'


def label(
    x: int,
    y: int,
    words: str,
    role: str = "ink",
    *,
    size: int = 12,
    bold: bool = False,
    centred: bool = False,
) -> str:
    style = ' font-weight="bold"' * bold + ' text-anchor="middle"' * centred
    return f'<text x="{x}" y="{y}" font-size="{size}" {fill(role)}{style}>{escape(words)}</text>'


def opening(title: str, width: int, height: int) -> str:
    """The start of an SVG image, up to its first element."""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" style="max-width:100%;height:auto" role="img" '
        f'font-family="system-ui,Helvetica,Arial,sans-serif"><title>{escape(title)}</title>'
    )


def in_ascii(markup: str) -> str:
    """HTML, SVG or Markdown that survives any encoding."""
    return markup.encode("ascii", "xmlcharrefreplace").decode()
