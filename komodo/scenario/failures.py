"""Expectations that are sure to fail, and actions that are refused unexpectedly."""

from collections.abc import Iterator, Sequence

from komodo.documents.guards import Document
from komodo.model.plate import SilverPlate
from komodo.scenario.notation.phrases import say
from komodo.scenario.partial import Unknown
from komodo.scenario.runner import Played
from komodo.scenario.script import Answer, Expectation
from komodo.scenario.verdicts import deciding, gained, listed


def failures(played: Played, first_rule: str) -> Iterator[Document]:
    turn, result = played.turn, played.result
    if result.refusal and "refused" not in turn.questions:
        yield {
            "line": turn.line.number,
            "question": "action",
            "expected": "to be allowed",
            "actual": str(result.steps[0]),
            "rule": first_rule,
            "text": f"If you expect that, add 'expect refused: {first_rule}'.",
        }
    for each in filter(result.rules_out, turn.expectations):
        rules = deciding(result, each.question) or [first_rule]
        actual = result.answers[each.question]
        if isinstance(actual, Unknown):  # it fits neither of the rewards that a Coin leaves open
            said = found = gained(result)
        else:
            said, found = say(actual), _in_words(actual)
        yield {
            "line": each.line.number,
            "question": each.question,
            "expected": say(each.answer),
            "actual": said,
            "rule": rules[0],
            "text": _disappointment(each, bool(actual), found, rules),
        }


def _in_words(answer: Answer) -> str:
    return say(answer) if isinstance(answer, SilverPlate) else str(answer or "nothing")


def _disappointment(claim: Expectation, actual: bool, found: str, rules: Sequence[str]) -> str:
    """A failed expectation, as a ruling."""
    expected, wanted = claim.answer, _in_words(claim.answer)
    hope, fact = {
        "refused": (
            f"a refusal by {say(expected)}" if expected else "this to be allowed",
            "it is refused" if actual else "it is allowed",
        ),
        "discovered": (
            "a discovery" if expected else "no discovery",
            "there is one" if actual else "there is none",
        ),
        "reward": (wanted, f"the reward is {found}"),
        "removed": (f"{wanted} to leave the plate", f"{found} leaves"),
        "research": (f"research of {wanted}", f"{found} is researched"),
        "plate": (f"the plate to be {wanted}", f"it is {found}"),
        "dragon": (f"the dragon on the {wanted}", f"it is on the {found}"),
    }[claim.question]
    return f"You expected {hope}; by {listed(rules)} {fact}."
