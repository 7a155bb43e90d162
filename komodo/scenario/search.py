"""Finding rules by the words that a player would use."""

import re
from typing import Any

from attrs import asdict

from komodo.rulebook.errors import InvalidValue, quoted
from komodo.rulebook.rules import RULES, Rule
from komodo.scenario.questions import topics


def rules_document(words: str) -> dict[str, Any]:
    """The rules that answer a question, best first. Ids give those rules, and no words all."""
    ids = re.findall(r"\w+", words.upper())
    if not words.strip():
        found = list(RULES.values())
    elif ids and all(re.fullmatch("[A-Z][0-9]+", word) for word in ids):
        found = [_rule(word) for word in dict.fromkeys(ids)]
    else:
        found = search(words)
    return {"type": "rules", "version": 1, "sure": bool(found), "rules": [*map(asdict, found)]}


def _rule(name: str) -> Rule:
    if name not in RULES:
        message = f"there is no rule {quoted(name)}; the rules are {', '.join(RULES)}"
        raise InvalidValue(message, "unknown-name")
    return RULES[name]


def search(query: str) -> list[Rule]:
    wanted = set(re.findall(r"\w+", query.lower()))
    scores = {
        rule: len(wanted & set(re.findall(r"\w+", f"{asked} {RULES[rule].text}".lower())))
        for rules in topics().values()
        for rule, asked in rules.items()
    }
    return [RULES[r] for r in sorted(scores, key=lambda r: -scores[r])[:5] if scores[r]]
