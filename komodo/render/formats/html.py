"""Pages as one self-contained HTML file, with no script and nothing to fetch."""

from collections.abc import Iterable
from html import escape

from komodo.render.formats.drawing import PALETTE, WIDTH, Drawing, framed, panel, panels
from komodo.render.page import Block, Board, Heading, Links, Listing, Paragraph, Steps, title
from komodo.render.scene import Scene

_LAYOUT = """
body { max-width: 48rem; margin: 0 auto; padding: .5rem 1rem 3rem; overflow-wrap: anywhere;
  font: 1rem/1.5 system-ui, sans-serif; background: var(--page); color: var(--ink) }
h1, h2, h3, h4 { line-height: 1.25; margin: 1.75rem 0 .5rem }
h1 { font-size: 1.5rem } h2 { font-size: 1.2rem } h3 { font-size: 1.1rem }
h3 { padding-top: 1rem; border-top: 1px solid var(--filled) }
p { margin: .5rem 0 }
a { color: var(--dragon) } :is(h1, h3) a { color: inherit; text-decoration: none }
:target a { background: var(--tile) }
.result, .failure { padding: .6rem .8rem; border-left: 4px solid var(--dragon);
  background: var(--paper); font-weight: 600 }
.failure { border-color: var(--mark); color: var(--mark) }
.note { color: var(--faint); font-size: .9rem }
ol, ul { list-style: none; padding: 0; margin: .5rem 0 }
ol li { display: grid; grid-template-columns: 7.2rem 1fr; gap: .6rem; margin: .4rem 0 }
ol b { align-self: start; padding: .15rem 0; border-radius: .3rem; font-size: .72rem;
  text-align: center; background: var(--filled) }
ol b:not(.printed) { background: var(--tile) }
ul:has(li + li) { columns: 19rem } ul a { display: block; padding: .25rem 0; break-inside: avoid }
pre { padding: .7rem; border-radius: .5rem; font-size: .8rem; white-space: pre-wrap;
  background: var(--paper) }
figure { display: flex; flex-wrap: wrap; align-items: start; gap: .75rem; margin: 1rem 0 }
.k-outline { stroke: var(--mark) }
"""


def html(blocks: Iterable[Block]) -> str:
    blocks = list(blocks)
    body = "\n".join(filter(None, map(_block, blocks)))
    page = (
        '<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{escape(title(blocks))}</title>\n<style>\n{_style()}</style>\n</head>\n"
        f"<body>\n<main>\n{body}\n</main>\n</body>\n</html>\n"
    )
    return page.encode("ascii", "xmlcharrefreplace").decode()


def _style() -> str:
    light, dark = (
        "; ".join(f"--{role}: {both[i]}" for role, both in PALETTE.items()) for i in (0, 1)
    )
    fills = " ".join(f".k-{role} {{ fill: var(--{role}) }}" for role in PALETTE)
    return (
        f":root {{ color-scheme: light dark; {light} }}\n"
        f"@media (prefers-color-scheme: dark) {{ :root {{ {dark} }} }}\n{fills}{_LAYOUT}"
    )


def _block(block: Block) -> str:
    match block:
        case Heading(level, text, ""):
            return f"<h{level}>{escape(text)}</h{level}>"
        case Heading(level, text, anchor):
            return f'<h{level} id="{anchor}"><a href="#{anchor}">{escape(text)}</a></h{level}>'
        case Paragraph():
            return f'<p class="{block.tone}">{escape(block.text)}</p>'
        case Steps():
            items = (
                f'<li><b class="{step.rule.basis.split()[0]}" title="{escape(step.rule.text)}">'
                f"{step.rule}</b> <span>{escape(step.text)}</span></li>"
                for step in block.steps
            )
            return f"<ol>{''.join(items)}</ol>"
        case Links():
            items = (f'<li><a href="#{to}">{escape(text)}</a></li>' for to, text in block.links)
            return f"<ul>{''.join(items)}</ul>"
        case Listing():
            return f"<pre>{escape(block.text)}</pre>"
        case Board(in_scene=False):
            return _figure([panel(block.position)])
        case Scene():
            return _figure(panels(block))
    return ""


def _figure(drawn: list[Drawing]) -> str:
    return f"<figure>{''.join(framed(each, WIDTH) for each in drawn)}</figure>"
