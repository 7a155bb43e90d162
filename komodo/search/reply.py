"""The `rules` document: the reply to a question, to rules' ids, or to no words at all."""

import re
from collections.abc import Iterable
from functools import cache
from typing import get_args

from attrs import asdict

from komodo.documents.encode import document
from komodo.documents.guards import Document
from komodo.rulebook.errors import InvalidValue
from komodo.rulebook.rules import RULES, Basis, Rule
from komodo.search.index import Index
from komodo.search.questions import COVERS, Question, questions

_MOST_ANSWERS = 3
_MOST_RULES = 5
_LONGEST_SUBJECT = 3  # words, as in "theory of evolution"
_MOST_LETTERS = 1000  # of a longer question, only the start and the end are read


def rules_document(words: str) -> Document:
    """A question gives its answers and their rules, best first. Ids give just those rules, and
    no words give every rule. If the words find nothing, the last may be half typed."""
    ids = dict.fromkeys(re.findall(r"\w+", words.upper()))
    if not words.strip():
        return _document(RULES)
    if ids and all(re.fullmatch("[A-Z][0-9]+", word) for word in ids):
        return _document(ids)

    if len(words) > _MOST_LETTERS:
        words = f"{words[: _MOST_LETTERS // 2]} {words[-_MOST_LETTERS // 2 :]}"
    reply = _reply(words, [word for word in ids if word in RULES])
    if reply["sure"] or reply["related"]:
        return reply
    finished = _reply(_index().vocabulary.finish(words), [])
    return finished if finished["sure"] or finished["related"] else reply


def _reply(words: str, named: list[str]) -> Document:
    # A rule that the question names comes first.
    nearest, lead = _index().search(re.sub(rf"(?i)\b({'|'.join(named)})\b", "", words))
    rules = dict.fromkeys([*named, *(rule for each in nearest for rule in each.rules)])
    # If the best answer is not about a rule that was named, the rule itself is the safer reply.
    apt = lead and (not named or any(rule in named for rule in nearest[0].rules))
    answers = nearest[:_MOST_ANSWERS] if apt else []
    subject = _index().on_subject(words) if len(words.split()) <= _LONGEST_SUBJECT else []
    related = [each for each in subject if each not in answers[:lead]]
    sure = bool(lead or named)
    return _document(list(rules)[:_MOST_RULES], answers, related, sure, lead if apt else 0)


def _document(
    rules: Iterable[str],
    answers: Iterable[Question] = (),
    related: Iterable[Question] = (),
    sure: bool = True,
    lead: int = 0,
) -> Document:
    return document(
        "rules",
        sure=sure,
        lead=lead,
        answers=[_answer(each) for each in answers],
        related=[_answer(each) for each in related],
        rules=[asdict(_rule(name)) for name in rules],
        covers=COVERS,
    )


def _answer(entry: Question) -> Document:
    return {
        "id": entry.id,
        "topic": entry.topic,
        "question": entry.question,
        "statement": entry.statement,
        "basis": max((RULES[rule].basis for rule in entry.rules), key=get_args(Basis).index),
        "answer": entry.answer,
        "rules": list(entry.rules),
        "case": entry.case,
    }


def _rule(name: str) -> Rule:
    if name not in RULES:
        message = f"there is no rule {name[:20]}; the rules are {', '.join(RULES)}"
        raise InvalidValue(message, "unknown-name")
    return RULES[name]


@cache
def _index() -> Index:
    return Index(questions())
