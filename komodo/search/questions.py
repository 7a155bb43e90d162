"""The list of players' questions and their answers, which questions.toml holds."""

import tomllib
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Any

from attrs import frozen

from komodo.rulebook.rules import RULES
from komodo.scenario.cases import casebook, heading

COVERS = (
    "We cover the Komodo Dragon expansion of Darwin's Journey: setup, deliveries, the silver "
    "plate, moving to the dragon and discovering it, its Objectives, solo play and scoring. "
    "We do not cover the rest of the base game, or other expansions."
)


@frozen
class Question:
    """A question and its answer. `case` names the case that proves the answer, if one does."""

    id: str
    topic: str
    question: str
    statement: str
    detail: str
    rules: tuple[str, ...]
    case: str | None
    likely: bool
    also_asked: tuple[str, ...]

    @property
    def answer(self) -> str:
        return f"{self.statement} {self.detail}"


@cache
def questions() -> Sequence[Question]:
    """The likely disputes, the likeliest first, and then the rest in order of play."""
    cases, likely = casebook(), _listed()["likely"]

    def question(name: str, topic: str, entry: dict[str, Any]) -> Question:
        case = None if "statement" in entry else name
        statement, detail, rules = (
            heading(cases[case]) if case else (entry["statement"], entry["detail"], entry["rules"])
        )
        return Question(
            id=name,
            topic=topic,
            question=entry["question"],
            statement=statement,
            detail=detail,
            rules=tuple(rules),
            case=case,
            likely=name in likely,
            also_asked=tuple(entry["also_asked"].splitlines()),
        )

    by_id = {
        name: question(name, topic["title"], entry)
        for topic in _listed()["topic"]
        for name, entry in topic["questions"].items()
    }
    return tuple(by_id[name] for name in dict.fromkeys([*likely, *by_id]))


def topics() -> dict[str, list[str]]:
    """Every rule's id once, under its topic. A rule that is not listed comes under a last topic."""
    listed = {topic["title"]: list(topic["rules"]) for topic in _listed()["topic"]}
    others = [rule for rule in RULES if not any(rule in rules for rules in listed.values())]
    return listed | ({"Other rules": others} if others else {})


@cache
def _listed() -> dict[str, Any]:
    return tomllib.loads(files("komodo.search").joinpath("questions.toml").read_text("utf-8"))
