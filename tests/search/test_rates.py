"""How often search is right on labelled questions. Run with -s for the figures and the misses.

Each line of a file is a question, a tab, and the ids of the answers that would do, with commas
between them. A rule's id stands for every answer that rests on it, and "-" means that we should
decline. "?" means that no one answer would do, so it counts as a miss. Each answer that leads the
reply counts, and for a keyword the first that is listed. Search is tuned only on tuning.tsv.
"""

import re
import tomllib
from pathlib import Path

import pytest
from helpers import ROOT

from komodo import RULES
from komodo.search import rules_document
from komodo.search.questions import questions

# For each file, the least share that is answered rightly, and the least that is rightly declined.
FLOORS = {
    "tuning.tsv": (0.96, 0.95),
    "held_out.tsv": (0.93, 0.95),
    "next_door.tsv": (0.8, 1),
    "both_sides.tsv": (0.85, 1),
}
# The writer of next_door.tsv hit on this tuning question without seeing it.
BY_CHANCE = "can the plate hold more than 4 tiles"


def labelled(name):
    lines = Path(__file__).with_name(name).read_text("utf-8").splitlines()
    rows = (line.split("\t") for line in lines if line and not line.startswith("#"))
    return [(question, set(labels.replace(" ", "").split(","))) for question, labels in rows]


@pytest.mark.parametrize("name", FLOORS)
def test_every_label_is_an_answer_or_a_rule(name):
    known = {"-", "?", *RULES, *(entry.id for entry in questions())}
    assert {label for _, labels in labelled(name) for label in labels} <= known


def test_no_held_out_question_is_among_the_wordings_or_the_tuning():
    def plain(lines):
        return {" ".join(re.findall(r"\w+", line.lower())) for line in lines}

    words = tomllib.loads((ROOT / "komodo" / "search" / "words.toml").read_text("utf-8"))
    known = plain(words["unanswered"].splitlines())
    known |= plain(line for entry in questions() for line in (entry.question, *entry.also_asked))
    known |= plain(question for question, _ in labelled("tuning.tsv"))
    held_out = [row for name in FLOORS.keys() - {"tuning.tsv"} for row in labelled(name)]
    assert plain(question for question, _ in held_out) & known <= {BY_CHANCE}


@pytest.mark.slow
@pytest.mark.parametrize("name", FLOORS)
def test_the_first_reply_is_right_often_enough(name):
    answered, declined, leads = [], [], []
    for question, labels in labelled(name):
        document = rules_document(question)
        shown = document["answers"][: document["lead"]] or document["related"][:1]
        reply = [label for each in shown for label in (each["id"], *each["rules"])] or ["-"]
        right = not labels.isdisjoint(reply)
        (declined if labels == {"-"} else answered).append(right)
        leads += [document["lead"] == 2] * bool(document["lead"])
        if not right:
            print(f"{question} -> {', '.join(each['id'] for each in shown) or '-'}")
    for words, results in (("answered", answered), ("declined", declined), ("led by two", leads)):
        print(f"{name}: {words} {sum(results)} of {len(results)}")
    least_answered, least_declined = FLOORS[name]
    assert sum(answered) >= least_answered * len(answered)
    assert sum(declined) >= least_declined * len(declined)
