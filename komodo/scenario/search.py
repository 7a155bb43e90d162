"""Finding rules by the words that a player would use."""

import re

from komodo.rulebook.rules import RULES, Rule
from komodo.scenario.cases import cases_by_rule
from komodo.scenario.notation.reader import read

_TOO_COMMON = {"a", "an", "the", "i", "my", "of", "on", "to", "in", "is", "it", "do", "can", "and"}


def search(query: str) -> list[Rule]:
    """The rules that match most of the words, best first. A word in the title counts most."""
    wanted, examples = _stems(query), cases_by_rule()

    def score(rule: Rule) -> tuple[int, int]:
        questions = " ".join(read(case.read_bytes()).title for case in examples.get(rule.id, ()))
        places = (f"{rule.id} {rule.title}", rule.text, f"{questions} {rule.basis}")
        title, text, rest = (wanted & _stems(place) for place in places)
        as_typed = query.lower() in rule.text.lower()
        return len(title | text | rest), 3 * len(title) + len(text) + len(rest) + 3 * as_typed

    scores = {rule: score(rule) for rule in RULES.values()}
    most = max(1, *(words for words, _ in scores.values()))
    found = [rule for rule, (words, _) in scores.items() if words == most]
    return sorted(found, key=scores.__getitem__, reverse=True)


def _stems(text: str) -> set[str]:
    words = set(re.findall(r"\w+", text.lower())) - _TOO_COMMON
    return {re.sub(r"(?<=...)(ing|ies|ed|es|e|y|(?<!s)s)$", "", word) for word in words}
