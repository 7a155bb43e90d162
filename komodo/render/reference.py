"""The rules reference: the catalogue, with the casebook for examples."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path

from komodo.render.explanation import results, scene
from komodo.render.page import Block, Heading, Links, Listing, Paragraph
from komodo.rulebook.rules import RULES, Rule
from komodo.scenario.cases import cases_by_rule
from komodo.scenario.notation.reader import read
from komodo.scenario.runner import run

_BASES = {
    "printed": "The expansion's rulebook says so, in the section named.",
    "base game": "The expansion relies on these and does not state them. The base rulebook was "
    "not at hand, so each says what it rests on.",
    "inferred": "Nothing says so outright. Each gives the reason for the ruling.",
    "disputed": "Two readings are reasonable. Both are implemented; agree on one before you play.",
}
_NOT_KNOWN = (
    "The rulebook does not list the faces of the 20 tiles, so the tiles in these examples are "
    "stand-ins. For its own example it gives only the plate's total and first tile. No official "
    "FAQ was found. What happens when a player has no room for another Objective is the base "
    "game's matter."
)


def reference() -> Iterator[Block]:
    """Every rule. A case that shows several stands under the first, and the rest link to it."""
    yield Heading(1, "Komodo Dragon: the rules, numbered")
    yield Paragraph(
        "An unofficial reference for the Darwin's Journey expansion. Where it disagrees with the "
        "rulebook, the rulebook wins. An id such as K3 never changes its meaning."
    )
    yield Links(tuple((rule.id, f"{rule.id} {rule.title}") for rule in RULES.values()))
    examples, printed_under = cases_by_rule(), dict[Path, str]()
    for basis, rules in groupby(RULES.values(), key=lambda rule: rule.basis):
        yield Heading(2, basis.capitalize())
        yield Paragraph(_BASES[basis])
        for rule in rules:
            yield from _rule(rule, level=3, anchor=rule.id)
            for case in examples.get(rule.id, ()):
                first = printed_under.setdefault(case, rule.id)
                if first == rule.id:
                    yield from _example(case, level=4)
                else:
                    yield Links(
                        ((first, f"Example under {first}: {read(case.read_bytes()).title}"),)
                    )
    yield Heading(2, "What is not known")
    yield Paragraph(_NOT_KNOWN)


def excerpt(rules: Sequence[Rule], with_examples: int) -> Iterator[Block]:
    """Some rules, the first few with their examples."""
    examples = cases_by_rule()
    for place, rule in enumerate(rules):
        yield from _rule(rule, level=1)
        for case in examples.get(rule.id, ()) if place < with_examples else ():
            yield from _example(case, level=2)


def _rule(rule: Rule, level: int, anchor: str = "") -> Iterator[Block]:
    yield Heading(level, f"{rule}: {rule.title}", anchor)
    yield Paragraph(rule.text)
    yield Paragraph(rule.citation, "note")


def _example(case: Path, level: int) -> Iterator[Block]:
    text = case.read_text(encoding="utf-8")
    report = run(read(text))
    yield Heading(level, report.scenario.title)
    yield from results(report)
    body = re.sub(r"^(title:|# shows:).*\n", "", text, flags=re.MULTILINE)
    yield Listing(f"# komodo explain {case.stem}\n{body.rstrip()}")
    scenes = list(enumerate(map(scene, report.verdicts), start=1))
    for number, each in [pair for pair in scenes if pair[1].before != pair[1].after] or scenes[:1]:
        if len(scenes) > 1:
            yield Paragraph(f"Action {number}:", "note")
        yield each
