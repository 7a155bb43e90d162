"""Pages as one picture, and states and outcomes as pictures for notebooks."""

import textwrap
from collections.abc import Iterable, Iterator

from komodo.actions.log import Outcome
from komodo.model.state import State
from komodo.render.formats.drawing import WIDTH, Drawing, fill, framed, label, panel, panels
from komodo.render.page import Block, Board, Heading, Paragraph, Steps, title
from komodo.render.scene import Scene
from komodo.scenario.position import Position

_MARGIN = 14
_PAGE = 2 * WIDTH + 3 * _MARGIN


def picture(value: State | Outcome) -> str:
    if isinstance(value, State):
        drawn = [panel(Position.of(value))]
    else:
        drawn = panels(Scene.of(Position.of(value.before), Position.of(value.after), value))
    return framed(_side_by_side(drawn, 0), len(drawn) * (WIDTH + _MARGIN) - _MARGIN)


def svg(blocks: Iterable[Block]) -> str:
    blocks = list(blocks)
    body, y = [], 0
    for drawing in (drawing for block in blocks for drawing in _block(block)):
        body.append(f'<g transform="translate(0 {y})">{drawing.body}</g>\n')
        y += drawing.height
    height = y + _MARGIN
    paper = f'<rect width="{_PAGE}" height="{height}" rx="8" {fill("page")}/>\n'
    return framed(Drawing(paper + "".join(body), height, title(blocks)), _PAGE) + "\n"


def _block(block: Block) -> Iterator[Drawing]:
    gap = Drawing("", 10)
    match block:
        case Heading():
            yield gap
            yield from _lines(block.text, "ink", size=20 - 3 * block.level, bold=True)
        case Paragraph(tone="note"):
            yield from _lines(block.text, "faint", size=12)
        case Paragraph():
            role = "mark" if block.tone == "failure" else "ink"
            yield from _lines(block.text, role, bold=block.tone != "plain")
        case Steps():
            for step in block.steps:
                yield Drawing(label(_MARGIN, 15, str(step.rule), "faint", size=13), 0)
                yield from _lines(step.text, "ink", left=136)
        case Board(in_scene=False):
            yield from (gap, _side_by_side([panel(block.position)], _MARGIN))
        case Scene():
            yield from (gap, _side_by_side(panels(block), _MARGIN))


def _lines(
    words: str, role: str, *, size: int = 13, bold: bool = False, left: int = _MARGIN
) -> Iterator[Drawing]:
    letters = int((_PAGE - left - _MARGIN) / (size * (0.64 if bold else 0.56)))
    for line in textwrap.wrap(words, letters):
        yield Drawing(label(left, size + 2, line, role, size=size, bold=bold), size + 7)


def _side_by_side(drawn: list[Drawing], left: int) -> Drawing:
    body = "".join(
        f'<g transform="translate({left + place * (WIDTH + _MARGIN)} 0)">{each.body}</g>'
        for place, each in enumerate(drawn)
    )
    return Drawing(body, max(each.height for each in drawn), ". ".join(d.label for d in drawn))
