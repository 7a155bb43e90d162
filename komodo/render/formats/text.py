"""Pages for a terminal."""

import textwrap
from collections.abc import Iterable, Iterator, Sequence

from komodo.documents.guards import Document
from komodo.render.page import (
    Answer,
    Block,
    Fold,
    Heading,
    Links,
    Listing,
    Paragraph,
    Scene,
    Steps,
    cite,
)

_COLORS = {
    "heading": "1",
    "result": "1;32",
    "failure": "1;31",
    "printed": "32",
    "base game": "36",
    "inferred": "33",
    "disputed": "35",
}


def text(
    blocks: Iterable[Block], *, color: bool = False, width: int | None = None
) -> Iterator[str]:
    """Without a `width`, a sentence stays on one line."""

    def paint(words: str, role: str) -> str:
        return f"\x1b[{_COLORS[role]}m{words}\x1b[0m" if color and role in _COLORS else words

    def wrap(words: str, indent: int) -> str:
        lines = textwrap.wrap(words, max(20, width - indent)) if width else [words]
        return f"\n{' ' * indent}".join(lines)

    margin = ""  # paragraphs are indented once there is a heading for them to stand under
    for number, block in enumerate(blocks):
        gap = "\n" if number else ""
        match block:
            case Heading():
                margin = "  "
                yield f"{gap}{paint(wrap(block.text, 0), 'heading')}\n"
            case Paragraph():
                yield f"{margin}{paint(wrap(block.text, len(margin) + 2), block.tone)}\n"
            case Steps():
                yield "".join(
                    f"  {paint(f'{cite(step):15}', step['basis'])} {wrap(step['text'], 18)}\n"
                    for step in block.steps
                )
            case Scene() | Listing():
                if drawn := preformatted(block):
                    yield f"{gap}{textwrap.indent(drawn, '    ')}\n"
            case Links():
                yield "".join(f"  {wrap(label, 4)}\n" for _, label in block.links)
            case Answer():
                basis = ", ".join(f"{rule.id} {rule.basis}" for rule in block.rules)
                answer = f"{block.statement} ({basis}) {block.detail}".rstrip()
                yield f"{gap}  {paint(wrap(block.question, 2), 'heading')}\n    {wrap(answer, 4)}\n"
            case Fold():
                yield gap
                yield from text([Heading(4, block.title), *block.blocks], color=color, width=width)


def preformatted(block: Scene | Listing) -> str:
    """A listing, or the parts of a board and then those of them that an action changed."""
    if isinstance(block, Listing):
        return block.text
    lines = [line for part in block.parts for line in _part(block.before, part)]
    if lines and block.marks:  # only an action has marks
        lines.insert(0, "Before:")
    # Of the Museum, the steps have already said all that changes.
    if changed := [part for part in block.changed if part != "museum"]:
        lines += ["", "Afterwards:", *(line for p in changed for line in _part(block.after, p))]
    return "\n".join(lines)


def _part(board: Document, part: str) -> list[str]:
    if part == "dragon":
        return [f"Dragon  on the {board['dragon']}" if board["dragon"] else "Dragon  not known"]
    if part == "plate":
        rows = [list(map(_on_plate, row)) for row in board["plate"]] or [["empty"]]
        return _grid([["" if number else "Plate", *row] for number, row in enumerate(rows)])
    kinds = [space["specimen"].split()[1] for space in board["museum"][0]["spaces"]]
    coins = {True: "yes", False: "no", None: "?"}
    rows = [
        [row["color"], *map(_in_museum, row["spaces"]), coins[row["coin"]]]
        for row in board["museum"]
    ]
    return _grid([["Museum", *kinds, "Coin"], *rows])


def _in_museum(cell: Document) -> str:
    return {"unknown": "?", "unknown tile": "empty"}.get(cell["holds"], str(cell["text"]))


def _on_plate(cell: Document) -> str:
    return f"({cell['text']})" if cell["holds"] == "unknown" else f"[{cell['text']}]"


def _grid(rows: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(len(row[n]) for row in rows if n < len(row)) for n in range(len(rows[0]))]
    widths[0] = len("Museum")
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
