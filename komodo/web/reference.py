"""The questions, rules and cases as data, so that the page can show them before Python loads."""

from collections.abc import Iterable, Sequence
from functools import partial

from attrs import asdict

from komodo.documents.guards import Document
from komodo.render.page import BASES
from komodo.rulebook.rules import RULES
from komodo.scenario import explain
from komodo.scenario.cases import casebook, cases_by_rule, heading
from komodo.search.questions import COVERS, questions, topics

# Enough for the page's stand-in search. All of them would double what a first visit waits for.
_MOST_WORDINGS = 6


def reference() -> Document:
    texts, shown_by = casebook(), cases_by_rule()
    explained = {name: explain(text) for name, text in texts.items()}
    shows = {name: heading(text)[2] for name, text in texts.items()}

    def example(case: str) -> Document:
        return {"case": case, "turn": _turn_showing(shows[case], explained[case]["actions"])}

    return {
        "questions": [
            {
                **asdict(question, filter=lambda field, _: field.name != "case"),
                "also_asked": question.also_asked[:_MOST_WORDINGS],
                "example": question.case and example(question.case),
            }
            for question in questions()
        ],
        "covers": COVERS,
        "rules": [
            {**asdict(rule), "examples": list(map(example, shown_by.get(id, ())))}
            for id, rule in RULES.items()
        ],
        "bases": BASES,
        "topics": [{"title": title, "rules": list(ids)} for title, ids in topics().items()],
        "cases": [
            {**example(name), "title": heading(text)[0], "rules": shows[name], "text": text}
            for name, text in texts.items()
        ],
    }


def _turn_showing(rules: Iterable[str], actions: Sequence[Document]) -> int:
    """The action that shows the first of these rules to be cited at all, or else the last action.

    A case may add a refusal or a miss for contrast, so an action that succeeds is preferred, and
    then one that the rule decides.
    """

    def fitness(rule: str, turn: int) -> tuple[bool, bool, bool, int]:
        action = actions[turn]
        is_found = action.get("discovered") is not False
        return not action["refused"], rule in action["decided_by"], is_found, turn

    for rule in rules:
        if citing := [turn for turn, action in enumerate(actions) if rule in _cited(action)]:
            return max(citing, key=partial(fitness, rule))
    return max(len(actions) - 1, 0)


def _cited(action: Document) -> set[str]:
    return {*action["decided_by"], *(each["rule"] for each in action["steps"] + action["cautions"])}
