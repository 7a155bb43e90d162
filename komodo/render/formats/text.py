"""Pages for a terminal."""

import textwrap
from collections.abc import Iterable, Iterator

from komodo.model.specimen import ROWS
from komodo.model.tile import Tile
from komodo.render.page import Block, Board, Heading, Links, Listing, Paragraph, Steps
from komodo.render.scene import Scene, dragon_place, plate_rows
from komodo.scenario.notation.writer import space_word
from komodo.scenario.position import Perhaps, Position

_COLORS = {
    "heading": "1",
    "result": "1;32",
    "failure": "1;31",
    "printed": "32",
    "base game": "36",
    "inferred": "33",
    "disputed": "35",
}


def text(blocks: Iterable[Block], *, color: bool = False, width: int | None = None) -> str:
    """Without a `width`, a sentence stays on one line."""

    def paint(words: str, role: str) -> str:
        return f"\x1b[{_COLORS[role]}m{words}\x1b[0m" if color and role in _COLORS else words

    def wrap(words: str, indent: int) -> str:
        lines = textwrap.wrap(words, max(20, width - indent)) if width else [words]
        return f"\n{' ' * indent}".join(lines)

    lines: list[str] = []
    for block in blocks:
        match block:
            case Heading():
                lines += ["", paint(wrap(block.text, 0), "heading")]
            case Paragraph():
                lines.append(f"  {paint(wrap(block.text, 4), block.tone)}")
            case Steps():
                for step in block.steps:
                    label = paint(f"{step.rule!s:15}", step.rule.basis)
                    lines.append(f"  {label} {wrap(step.text, 18)}")
            case Board() | Scene() | Listing():
                if drawn := preformatted(block):
                    lines += ["", textwrap.indent(drawn, "    ")]
            case Links():
                lines += [f"  {wrap(label, 4)}" for _, label in block.links]
    return "\n".join(lines).lstrip("\n") + "\n"


def preformatted(block: Board | Scene | Listing) -> str:
    """A listing, a whole board, or the parts of one that an action changed."""
    if isinstance(block, Listing):
        return block.text
    if isinstance(block, Board):
        return "\n".join(line for part in _parts(block.position) for line in part)
    if block.before == block.after:
        return ""
    parts = zip(_parts(block.before), _parts(block.after), strict=True)
    changed = [line for old, new in parts if new != old for line in new]
    return "\n".join(["Afterwards:", *changed]) if changed else ""


def _parts(position: Position) -> Iterator[list[str]]:
    kinds = [specimen.kind for specimen in ROWS["green"]]
    rows = zip(ROWS, position.museum.rows, strict=True)
    yield _grid([("Museum", kinds), *((color, list(map(space_word, row))) for color, row in rows)])
    plate = [list(map(_on_plate, row)) for row in plate_rows(position)] or [["empty"]]
    yield _grid([("" if number else "Plate", row) for number, row in enumerate(plate)])
    yield _grid([("Dragon", [dragon_place(position)])])


def _on_plate(tile: Tile) -> str:
    return str(tile) if isinstance(tile, Perhaps) else f"[{tile}]"


def _grid(rows: list[tuple[str, list[str]]]) -> list[str]:
    def widest(column: int) -> int:
        return max(len(cells[column]) for _, cells in rows if column < len(cells))

    return [
        "  ".join([f"{label:6}", *(cell.ljust(widest(i)) for i, cell in enumerate(cells))]).rstrip()
        for label, cells in rows
    ]
