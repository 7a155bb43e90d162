"""Pages as one self-contained HTML file, with no script and nothing to fetch."""

import re
from collections.abc import Container, Iterable, Iterator
from html import escape

from attrs import asdict

from komodo.documents.guards import Document
from komodo.render.formats.drawing import PALETTE, WIDTH, in_ascii, opening, panels
from komodo.render.page import (
    BASES,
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
    title,
)

_LAYOUT = """
body { max-width: 44rem; margin: 0 auto; padding: .5rem 1rem 3rem; overflow-wrap: anywhere;
  font: 1rem/1.5 system-ui, sans-serif; background: var(--page); color: var(--ink) }
h1, h2, h3, h4 { line-height: 1.25; margin: 1.75rem 0 .5rem }
h1 { font-size: 1.3rem } h2 { font-size: 1.2rem } h3 { font-size: 1.05rem }
h3[id] { padding-top: 1rem; border-top: 1px solid var(--filled) }
p { margin: .5rem 0 }
a { color: var(--dragon) } h3 a, h4 a { color: inherit; text-decoration: none }
:target a { background: var(--tile) }
.result, .failure { margin-top: 1rem; padding: .7rem .8rem; border-left: 4px solid var(--dragon);
  background: var(--paper); font-weight: 600; font-size: 1.1rem }
.failure { border-color: var(--mark); color: var(--mark); font-size: 1rem }
.note { color: var(--faint); font-size: .9rem }
ol, ul { list-style: none; padding: 0; margin: .5rem 0 }
ul a { display: block; padding: .3rem 0 }
summary { list-style: none; cursor: pointer } summary::-webkit-details-marker { display: none }
ol summary, dl div { display: grid; grid-template-columns: 7.4rem 1fr; gap: .6rem;
  align-items: start; padding: .3rem 0; font-size: .95rem }
dd { margin: 0; font-size: .9rem; color: var(--faint) }
.unsure span { color: var(--faint); font-style: italic }
.rules { display: flex; flex-wrap: wrap; gap: .4rem } .rules [open] { width: 100% }
.fold > summary { list-style: revert; padding: .3rem 0; color: var(--dragon) }
details:not(.fold) > p { margin: .3rem 0 .6rem; padding: .5rem .7rem; border-radius: .4rem;
  font-size: .9rem; background: var(--paper) } details small { display: block; color: var(--faint) }
.basis { display: inline-block; padding: .15rem .3rem; border: 2px solid transparent;
  border-radius: .35rem; font-size: .72rem; font-weight: 700; text-align: center;
  white-space: nowrap }
.printed { background: var(--dragon); color: var(--page) }
.base { border-color: var(--dragon) }
.inferred { border: 2px dashed var(--faint); background: var(--tile) }
.disputed { border: 2px dotted var(--mark); border-radius: 1rem; color: var(--mark) }
pre { padding: .7rem; border-radius: .5rem; font-size: .8rem; white-space: pre-wrap;
  background: var(--paper) }
figure { display: flex; flex-wrap: wrap; align-items: start; gap: .75rem; margin: 1rem 0 }
.k-outline { stroke: var(--mark) }
"""


def html(blocks: Iterable[Block]) -> Iterator[str]:
    blocks = list(blocks)
    anchors = {block.anchor for block in blocks if isinstance(block, Heading)}
    yield in_ascii(
        '<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{escape(title(blocks))}</title>\n<style>\n{_style()}</style>\n</head>\n"
        "<body>\n<main>\n"
    )
    yield from (in_ascii(_block(block, anchors)) + "\n" for block in blocks)
    yield "</main>\n</body>\n</html>\n"


def _style() -> str:
    light, dark = (
        "; ".join(f"--{role}: {both[i]}" for role, both in PALETTE.items()) for i in (0, 1)
    )
    fills = " ".join(f".k-{role} {{ fill: var(--{role}) }}" for role in PALETTE)
    return (
        f":root {{ color-scheme: light dark; {light} }}\n"
        f"@media (prefers-color-scheme: dark) {{ :root {{ {dark} }} }}\n{fills}{_LAYOUT}"
    )


def _block(block: Block, anchors: Container[str]) -> str:
    match block:
        case Heading(level, text, ""):
            return f"<h{level}>{escape(text)}</h{level}>"
        case Heading(level, text, anchor):
            return f'<h{level} id="{anchor}"><a href="#{anchor}">{escape(text)}</a></h{level}>'
        case Paragraph():
            words = re.sub(
                r"\b[A-Z][0-9]+\b",
                lambda id: f'<a href="#{id[0]}">{id[0]}</a>' if id[0] in anchors else id[0],
                escape(block.text),
            )
            rules = "".join(map(_opening_rule, block.rules))
            return f'<p class="{block.tone}">{words}</p>' + (
                rules and f'<div class="rules">{rules}</div>'
            )
        case Steps():
            items = (_step(step, block.rules[step["rule"]]) for step in block.steps)
            return f"<ol>{''.join(items)}</ol>"
        case Links():
            items = (f'<li><a href="#{to}">{escape(text)}</a></li>' for to, text in block.links)
            return f"<ul>{''.join(items)}</ul>"
        case Answer():
            statement = Paragraph(block.statement, rules=[asdict(rule) for rule in block.rules])
            parts = Heading(4, block.question, block.anchor), statement, Paragraph(block.detail)
            return "".join(_block(part, ()) for part in parts if part.text)
        case Fold():
            inside = "\n".join(_block(each, anchors) for each in block.blocks)
            summary = f"<summary>{escape(block.title)}</summary>"
            return f'<details class="fold">{summary}\n{inside}</details>'
        case Listing():
            return f"<pre>{escape(block.text)}</pre>"
        case Scene():
            images = "".join(
                f"{opening(d.label, WIDTH, d.height)}{d.body}</svg>" for d in panels(block)
            )
            return images and f"<figure>{images}</figure>"
    key = (
        f"<div><dt {_look(basis)}>{basis}</dt><dd>{escape(meaning)}</dd></div>"
        for basis, meaning in BASES.items()
    )
    return f"<dl>{''.join(key)}</dl>"


def _step(step: Document, rule: Document) -> str:
    item = "<li>" if step["sure"] else '<li class="unsure">'
    return f"{item}{_opening_rule(rule, step['text'])}</li>"


def _opening_rule(rule: Document, beside: str = "") -> str:
    """A rule's id, which opens its text."""
    words = beside and f" <span>{escape(beside)}</span>"
    return (
        f"<details><summary><b {_look(rule['basis'])}>{cite(rule)}</b>{words}</summary>"
        f"<p><b>{escape(rule['title'])}</b><br>{escape(rule['text'])} "
        f"<small>{escape(rule['citation'])}</small></p></details>"
    )


def _look(basis: str) -> str:
    return f'class="basis {basis.split()[0]}"'
