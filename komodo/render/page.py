"""The blocks that a page is made of. All their text is plain, and each format escapes it.

Steps, rules and boards are the documents that an explanation holds. The blocks are named tuples,
which are quicker to define than attrs classes when a command starts.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from komodo.documents.guards import Document
from komodo.rulebook.rules import Rule

BASES = {
    "printed": "the expansion's rulebook says so",
    "base game": "it is a rule of the base game",
    "inferred": "our own reading, where the rulebooks are silent",
    "disputed": "two readings are reasonable, so agree on one",
}


class Heading(NamedTuple):
    level: int
    text: str
    anchor: str = ""


class Paragraph(NamedTuple):
    """`rules` are those behind it, for a format that can open their text."""

    text: str
    tone: Literal["plain", "result", "failure", "note"] = "plain"
    rules: Sequence[Document] = ()


class Steps(NamedTuple):
    steps: Sequence[Document]
    rules: Mapping[str, Document]


class Scene(NamedTuple):
    """Some `parts` of a board, before and after an action, and what to mark on them."""

    before: Document
    after: Document
    parts: Sequence[str]
    marks: Document

    @property
    def changed(self) -> list[str]:
        return [part for part in self.parts if self.before[part] != self.after[part]]


class Listing(NamedTuple):
    """Lines of a scenario."""

    text: str


class Links(NamedTuple):
    """Pairs of an anchor on this page and its label."""

    links: Sequence[tuple[str, str]]


class Key(NamedTuple):
    """What the bases mean, for a format that gives each its own look."""


class Answer(NamedTuple):
    """A question, the statement that answers it, the rules that this rests on, and any more."""

    anchor: str
    question: str
    statement: str
    rules: Sequence[Rule]
    detail: str = ""


class Fold(NamedTuple):
    """Blocks that stay hidden behind their title until a reader opens it, where a format can."""

    title: str
    blocks: Sequence["Block"]


Block = Heading | Paragraph | Steps | Scene | Listing | Links | Key | Answer | Fold


def key_to_bases() -> Paragraph:
    bases = " ".join(f"{basis.capitalize()}: {meaning}." for basis, meaning in BASES.items())
    return Paragraph(f"Each rule has a basis. {bases}", "note")


def title(blocks: Iterable[Block]) -> str:
    headings = (block.text for block in blocks if isinstance(block, Heading) and block.level == 1)
    return next(headings, "Komodo Dragon ruling")


def cite(rule: Document) -> str:
    """A rule or a step's rule, as in `K3 (printed)`."""
    return f"{rule.get('id') or rule['rule']} ({rule['basis']})"
