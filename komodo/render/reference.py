"""The rules reference: the catalogue by topic, with the casebook for examples."""

from collections.abc import Iterator

from komodo.documents.guards import Document
from komodo.render.explanation import scene, verdicts
from komodo.render.page import Block, Fold, Heading, Links, Listing, Paragraph, cite, key_to_bases
from komodo.scenario import explain
from komodo.scenario.cases import casebook, cases_by_rule, heading
from komodo.search.questions import topics

_NOT_KNOWN = (
    "The rulebook does not list the faces of the 20 tiles, so the tiles in these examples are "
    "stand-ins. No official ruling on X1 or R10 was found. That a row of the Museum is a colour "
    "rests on a fan's data (B1)."
)


def reference(catalogue: Document) -> Iterator[Block]:
    """Every rule by topic. A case is folded away under the first rule that it shows."""
    rules, cases = {rule["id"]: rule for rule in catalogue["rules"]}, casebook()
    yield Heading(1, "Komodo Dragon: the rules, numbered")
    yield Paragraph(
        "This is an unofficial reference for the Darwin's Journey expansion. Where it disagrees "
        "with a rulebook, the rulebook wins. An id such as K3 never changes its meaning."
    )
    yield key_to_bases()
    yield Links([(ids[0], topic) for topic, ids in topics().items()])
    for topic, ids in topics().items():
        yield Heading(2, topic)
        for rule in ids:
            yield from _rule(rules[rule], level=3, anchor=rule)
            for name, text in cases.items():
                if heading(text)[2][0] == rule:
                    ruling = explain(text)
                    yield Fold(f"Example: {ruling['title']}", list(_example(name, text, ruling)))
    yield Heading(2, "What is not known")
    yield Paragraph(_NOT_KNOWN)


def excerpt(rules: list[Document]) -> Iterator[Block]:
    """Some rules in full, each with the cases that are chiefly about it, or else with one."""
    cases, shown_by = casebook(), cases_by_rule()
    for rule in rules:
        yield from _rule(rule, level=1)
        names = shown_by.get(rule["id"], [])
        chief = [name for name in names if heading(cases[name])[2][0] == rule["id"]]
        for name in chief or names[:1]:
            ruling = explain(cases[name])
            yield Heading(2, ruling["title"])
            yield from _example(name, cases[name], ruling)


def _rule(rule: Document, level: int, anchor: str = "") -> Iterator[Block]:
    yield Heading(level, f"{cite(rule)}: {rule['title']}", anchor)
    yield Paragraph(rule["text"])
    lead = "Source" if rule["basis"] in ("printed", "base game") else "Why"
    yield Paragraph(f"{lead}: {rule['citation']}", "note")


def _example(name: str, text: str, ruling: Document) -> Iterator[Block]:
    """The rest of the answer that a case's title states, and then the play that bears it out."""
    yield from map(Paragraph, ruling["notes"])
    body = [
        line for line in text.splitlines() if not line.startswith(("title:", "note:", "# shows:"))
    ]
    yield Listing("\n".join([f"# komodo explain {name}", *body]))
    for block in verdicts(ruling):
        yield Paragraph(block.text, "note") if isinstance(block, Paragraph) else block
    scenes = list(enumerate(map(scene, ruling["actions"]), start=1))
    for number, each in [pair for pair in scenes if pair[1].changed] or scenes[:1]:
        if len(scenes) > 1 and each.parts:
            yield Paragraph(f"Action {number}:", "note")
        yield each
