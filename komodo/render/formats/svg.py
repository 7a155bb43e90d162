"""Pages as one picture, as wide as a phone."""

import textwrap
from collections.abc import Iterable, Iterator

from komodo.render.formats.drawing import WIDTH, Drawing, fill, in_ascii, label, opening, panels
from komodo.render.page import Block, Heading, Listing, Paragraph, Scene, Steps, cite, title

_MARGIN = 12
_PAGE = WIDTH + 2 * _MARGIN
_MOST_LETTERS = 600  # in one sentence


def svg(blocks: Iterable[Block]) -> Iterator[str]:
    # The height comes first in the file, so the page is drawn twice and never held whole.
    blocks = list(blocks)
    height = sum(drawing.height for block in blocks for drawing in _block(block)) + 2 * _MARGIN
    yield in_ascii(opening(title(blocks), _PAGE, height))
    yield f'<rect width="{_PAGE}" height="{height}" rx="8" {fill("page")}/>\n'
    y = _MARGIN
    for block in blocks:
        groups = []
        for drawing in _block(block):
            groups.append(f'<g transform="translate({_MARGIN} {y})">{drawing.body}</g>\n')
            y += drawing.height
        yield in_ascii("".join(groups))
    yield "</svg>\n"


def _block(block: Block) -> Iterator[Drawing]:
    match block:
        case Heading():
            yield _lines(block.text, "ink", size=18 - 2 * block.level, bold=True, above=8)
        case Paragraph(tone="note"):
            yield _lines(block.text, "faint", size=12)
        case Paragraph():
            role = "mark" if block.tone == "failure" else "ink"
            yield _lines(block.text, role, bold=block.tone != "plain")
        case Steps():
            for step in block.steps:
                yield Drawing(label(0, 15, cite(step), "faint"), 0)
                yield _lines(step["text"], "ink" if step["sure"] else "faint", size=12, left=104)
        case Listing():
            yield from (_lines(line, "ink", size=12, left=12) for line in block.text.splitlines())
        case Scene():
            yield from (Drawing(each.body, each.height + 8) for each in panels(block))


def _lines(
    words: str, role: str, *, size: int = 13, bold: bool = False, left: int = 0, above: int = 0
) -> Drawing:
    if len(words) > _MOST_LETTERS and left:
        words = words[:_MOST_LETTERS] + "..."
    letters = int((WIDTH - left) / (size * (0.62 if bold else 0.55)))
    lines = textwrap.wrap(words, letters)
    body = "".join(
        label(left, above + 3 + size + number * (size + 4), line, role, size=size, bold=bold)
        for number, line in enumerate(lines)
    )
    return Drawing(body, above + len(lines) * (size + 4) + 7)
