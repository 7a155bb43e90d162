"""Pages for a forum or a chat. They use no tables, which chats lack."""

import re
from collections.abc import Iterable

from komodo.render.formats.text import preformatted
from komodo.render.page import Block, Heading, Links, Paragraph, Steps


def markdown(blocks: Iterable[Block]) -> str:
    return "\n\n".join(filter(None, map(_block, blocks))) + "\n"


def _block(block: Block) -> str:
    match block:
        case Heading():
            anchor = f'<a id="{block.anchor}"></a>\n\n' if block.anchor else ""
            return f"{anchor}{'#' * block.level} {_escaped(block.text)}"
        case Paragraph():
            words = _escaped(block.text)
            return f"**{words}**" if block.tone in ("result", "failure") else words
        case Steps():
            return "\n".join(f"- **{step.rule}** {_escaped(step.text)}" for step in block.steps)
        case Links():
            return "\n".join(f"- [{_escaped(label)}](#{anchor})" for anchor, label in block.links)
    drawn = preformatted(block)
    return drawn and f"```text\n{drawn}\n```"


def _escaped(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>#|~&$@]|:(?=//)", r"\\\g<0>", text)
