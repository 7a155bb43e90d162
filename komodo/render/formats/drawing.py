"""Our own drawing of the board. It uses no ids or style sheets, so pictures never clash."""

import textwrap
from collections.abc import Iterator, Mapping
from html import escape
from typing import NamedTuple

from komodo.model.specimen import ROWS
from komodo.model.tile import Tile
from komodo.render.scene import Scene, dragon_place, plate_rows
from komodo.scenario.notation.writer import space_word
from komodo.scenario.position import Perhaps, Position
from komodo.support.frozen_map import EMPTY

WIDTH = 372
_LEFT, _COLUMN, _CELL, _LINE = 62, 76, 71, 13

# Each role's colour on a light page, and on a dark one.
PALETTE = {
    "page": ("#ffffff", "#16181c"),
    "paper": ("#f7f3e9", "#23262b"),
    "ink": ("#22252a", "#eceae4"),
    "faint": ("#62666d", "#a9adb5"),
    "tile": ("#ffe6a3", "#5b4a1c"),
    "filled": ("#dcdfe3", "#3b4048"),
    "mark": ("#a3300f", "#ffab8a"),
    "dragon": ("#3f6b3a", "#8fc786"),
}
_SWATCHES = {"green": "#3f9b4f", "blue": "#3b76d1", "red": "#d1453b", "yellow": "#e3b71f"}
_DRAGON = (
    "M0 13Q9 17 17 10Q26 3 38 7L43 4Q50 2 56 7Q52 11 44 11L41 14L43 19H47V21H40L36 15H27"
    "L25 19H29V21H21L22 15Q10 22 0 13ZM56 7L61 5L59 7.5L61 10Z"
)


# A word for each marked Museum space or place on the plate. No word means "counted".
Marks = dict[str | int, str]


class Drawing(NamedTuple):
    """SVG elements, the height that they take, and what they show in words."""

    body: str
    height: int
    label: str = ""


def panels(scene: Scene) -> list[Drawing]:
    """Before and after, or one panel if nothing changed."""
    before: Marks = dict.fromkeys(scene.counted, "")
    after: Marks = {}
    if scene.before == scene.after:
        return [panel(scene.before, "Before and after", before)]
    if scene.moved_from:
        before[scene.moved_from], after[scene.moved_from] = "moves", "delivered"
        after[sum(map(len, plate_rows(scene.after))) - 1] = "moved"
    if scene.first_tile_left:
        before[0] = "leaves"
    return [panel(scene.before, "Before", before), panel(scene.after, "After", after)]


def panel(
    position: Position, caption: str = "Position", marks: Mapping[str | int, str] = EMPTY
) -> Drawing:
    parts = [label(12, 22, caption, size=14, bold=True)]
    if "" in marks.values():
        parts += [_outline(262, 11, 22, 13, dashed=True), label(290, 22, "counted", "mark")]
    parts.append(label(12, 44, "Museum", "faint", size=10))
    for column, specimen in enumerate(ROWS["green"]):
        parts.append(label(_LEFT + column * _COLUMN + _CELL // 2, 44, specimen.kind, centred=True))

    y = 54
    for (color, spaces), tiles in zip(ROWS.items(), position.museum.rows, strict=True):
        row = _row(y, tiles, [marks.get(space) for space in spaces])
        swatch = f'<rect x="12" y="{y + 22}" width="36" height="4" fill="{_SWATCHES[color]}"/>'
        parts += [label(12, y + 17, color), swatch, row.body]
        y += row.height

    y += 12
    parts.append(label(12, y + 21, "Plate"))
    rows, place = plate_rows(position), 0
    for tiles in rows:
        row = _row(y, tiles, [marks.get(place + index) for index in range(len(tiles))], plate=True)
        parts.append(row.body)
        y, place = y + row.height, place + len(tiles)
    if not rows:
        parts.append(label(_LEFT, y + 21, "empty", "faint"))
        y += 36

    dragon = dragon_place(position)
    parts += [
        label(12, y + 21, "Dragon"),
        f'<path transform="translate({_LEFT} {y + 5})" d="{_DRAGON}" {fill("dragon")}/>',
        label(_LEFT + 70, y + 21, dragon, size=12, bold=True),
    ]
    card = f'<rect width="{WIDTH}" height="{y + 38}" rx="8" {fill("paper")}/>'
    summary = f"{caption}: the Museum, the plate, and the dragon {dragon}"
    return Drawing(card + "".join(parts), y + 38, summary)


def _row(
    y: int, tiles: tuple[Tile | None, ...], marks: list[str | None], plate: bool = False
) -> Drawing:
    words = [str(tile) if plate else space_word(tile) for tile in tiles]
    faces = [
        [line for bonus in face.split(" + ") for line in textwrap.wrap(bonus, 12)] for face in words
    ]
    height = max(36, 14 + _LINE * max(map(len, faces)))
    cells = (
        "".join(_cell(_LEFT + column * _COLUMN, y, height, tile, lines, mark))
        for column, (tile, lines, mark) in enumerate(zip(tiles, faces, marks, strict=True))
    )
    return Drawing("".join(cells), height + 8)


def _cell(
    x: int, y: int, height: int, tile: Tile | None, lines: list[str], mark: str | None
) -> Iterator[str]:
    box = f'<rect x="{x}" y="{y}" width="{_CELL}" height="{height}" rx="5"'
    if isinstance(tile, Perhaps):
        yield f'{box} fill="none" stroke="#8a8e95" stroke-opacity=".5"/>'
    else:
        yield f"{box} {fill('tile' if tile else 'filled')}/>"
    middle, top = x + _CELL // 2, y + (height - _LINE * len(lines)) // 2 + 11
    for number, line in enumerate(lines):
        role = "ink" if tile and not isinstance(tile, Perhaps) else "faint"
        yield label(middle, top + _LINE * number, line, role, size=10, centred=True)
    if mark is not None:
        yield _outline(x, y, _CELL, height, dashed=not mark)
    if mark:
        yield f'<rect x="{middle - 28}" y="{y - 6}" width="56" height="13" rx="6" {fill("mark")}/>'
        yield label(middle, y + 4, mark, "paper", size=9, bold=True, centred=True)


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
    size: int = 11,
    bold: bool = False,
    centred: bool = False,
) -> str:
    style = ' font-weight="bold"' * bold + ' text-anchor="middle"' * centred
    return f'<text x="{x}" y="{y}" font-size="{size}" {fill(role)}{style}>{escape(words)}</text>'


def framed(drawing: Drawing, width: int) -> str:
    """A whole SVG image, in ASCII, so that it survives any encoding."""
    image = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{drawing.height}" '
        f'viewBox="0 0 {width} {drawing.height}" style="max-width:100%;height:auto" role="img" '
        f'font-family="system-ui,Helvetica,Arial,sans-serif">'
        f"<title>{escape(drawing.label)}</title>{drawing.body}</svg>"
    )
    return image.encode("ascii", "xmlcharrefreplace").decode()
