"""The blocks that a page is made of. All their text is plain, and each format escapes it."""

from collections.abc import Iterable
from typing import Literal

from attrs import frozen

from komodo.actions.steps import Step
from komodo.render.scene import Scene
from komodo.scenario.position import Position


@frozen
class Heading:
    level: int
    text: str
    anchor: str = ""


@frozen
class Paragraph:
    text: str
    tone: Literal["plain", "result", "failure", "note"] = "plain"


@frozen
class Steps:
    steps: tuple[Step, ...]


@frozen
class Board:
    """A position. Where a format draws each scene whole, `in_scene` makes this one redundant."""

    position: Position
    in_scene: bool = False


@frozen
class Listing:
    """A scenario's own text."""

    text: str


@frozen
class Links:
    """Pairs of an anchor on this page and its label."""

    links: tuple[tuple[str, str], ...]


Block = Heading | Paragraph | Steps | Board | Scene | Listing | Links


def title(blocks: Iterable[Block]) -> str:
    return next((block.text for block in blocks if isinstance(block, Heading)), "")
