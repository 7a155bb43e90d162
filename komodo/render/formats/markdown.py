"""Pages for a forum or a chat. They use no tables, which chats lack."""

import re
from collections.abc import Iterable, Iterator
from html import escape

from komodo.render.formats.drawing import in_ascii
from komodo.render.formats.text import preformatted
from komodo.render.page import Answer, Block, Fold, Heading, Key, Links, Paragraph, Steps, cite


def markdown(blocks: Iterable[Block], *, only_ascii: bool = False) -> Iterator[str]:
    """With `only_ascii`, other letters become references, which read the same in any encoding."""
    for number, words in enumerate(filter(None, (_block(each, only_ascii) for each in blocks))):
        words = in_ascii(words) if only_ascii else words
        yield f"\n{words}\n" if number else f"{words}\n"


def _block(block: Block, only_ascii: bool) -> str:
    match block:
        case Heading():
            anchor = f'<a id="{block.anchor}"></a>\n\n' if block.anchor else ""
            return f"{anchor}{'#' * block.level} {_escaped(block.text)}"
        case Paragraph(tone="result" | "failure"):
            return f"**{_escaped(block.text)}**"
        case Paragraph():
            return _unlisted(_escaped(block.text))
        case Steps():
            return "\n".join(f"- **{cite(step)}** {_escaped(step['text'])}" for step in block.steps)
        case Links():
            return "\n".join(f"- [{_escaped(label)}](#{anchor})" for anchor, label in block.links)
        case Answer():
            rules = ", ".join(
                f"[{rule.id}](rules.md#{rule.id}) {rule.basis}" for rule in block.rules
            )
            question = f'<a id="{block.anchor}"></a>**{_escaped(block.question)}**'
            answer = f"{_escaped(block.statement)} <sub>{rules}</sub> {_escaped(block.detail)}"
            return f"{question} {answer}".rstrip()
        case Fold():
            inside = "".join(markdown(block.blocks, only_ascii=only_ascii))
            summary = f"<summary>{escape(block.title, quote=False)}</summary>"
            return f"<details>{summary}\n\n{inside}\n</details>"
        case Key():
            return ""
    drawn = preformatted(block)
    if only_ascii and not drawn.isascii():  # a code block would show the references themselves
        lines = (re.sub("  +", " / ", line.strip()) for line in drawn.splitlines() if line)
        return "\n".join(f"- {_escaped(line)}" for line in lines)
    return drawn and f"```text\n{drawn}\n```"


def _escaped(text: str) -> str:
    """Markup, and whatever would turn an address into a link."""
    return re.sub(r"[\\`*_\[\]<>#|~&$@]|:(?=//)|(?<=\w)\.(?=\w)", r"\\\g<0>", text)


def _unlisted(text: str) -> str:
    """A paragraph must not start like a list or a rule."""
    return re.sub(r"^([0-9]+(?=[.)])|(?=[-+]))", r"\1\\", text)
