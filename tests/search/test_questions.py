"""The list of questions: each answer stands by itself, and its case proves it."""

import re
from collections import Counter

import pytest
from helpers import ROOT

from komodo import RULES
from komodo.scenario import explain
from komodo.scenario.cases import casebook
from komodo.search import questions as listing
from komodo.search.questions import questions, topics

EACH = pytest.mark.parametrize("entry", questions(), ids=lambda entry: entry.id)

# What the player who loses each dispute would expect of the case's last action.
OTHER_SIDE = {
    "alfred": "discovered: yes",
    "alfred-delivers": "dragon: plate",
    "alfred-discovers": "discovered: no",
    "already-delivered": "dragon: red fossil",
    "already-researched": "reward: nothing",
    "bonus-delivery": "plate: empty",
    "bonus-movement": "discovered: no",
    "completing-a-column": "reward: 1 coin, 3 points, 5 evolution",
    "completing-a-row": "reward: 1 coin, 1 point, 4 evolution",
    "declining": "plate: 1 objective",
    "discovered-again": "discovered: no",
    "dragon-lands-on-me": "discovered: yes",
    "dragon-moves": "dragon: plate",
    "dragon-on-the-plate": "discovered: yes",
    "dragon-stays": "dragon: plate",
    "dragon-stays-put": "dragon: red plant",
    "empty-plate": "discovered: no",
    "evolution": "reward: 1 coin, 3 points",
    "extra-stop": "plate: 2 coins, 1 point",
    "fifth-tile": "plate: 2 coins, 1 point, 2 points, 3 points",
    "filled-from-the-start": "reward: 3 coins, 3 points",
    "first-and-last": "reward: 2 points, 6 evolution",
    "four-players": "reward: 4 coins, 6 points",
    "move-to-the-beagle": "discovered: yes",
    "moves-undiscovered": "dragon: green fossil",
    "next-to-the-dragon": "discovered: yes",
    "no-objective-tile": "reward: 2 coins, 1 point, 1 objective",
    "no-room": "reward: 1 objective",
    "objective-from-the-museum": "reward: 5 evolution",
    "one-tile-leaves": "plate: empty",
    "own-space": "reward: 3 coins, 7 evolution",
    "paying-twice": "reward: 5 evolution",
    "plate-on-delivery": "reward: 5 coins, 4 points, 3 evolution",
    "plate-refill": "plate: 2 coins, 3 points",
    "printed-coins": "reward: 3 coins, 7 points, 3 evolution",
    "repeat-delivery": "plate: 3 points, 2 coins",
    "repeat-in-a-full-row": "reward: 1 coin, 2 points, 4 evolution",
    "repeat-takes-no-coin": "reward: 2 points, 5 evolution",
    "research-too": "research: nothing",
    "research-when-passing": "research: green fossil",
    "research-without-dragon": "research: nothing",
    "row-and-column": "reward: 6 coins, 1 point, 2 evolution",
    "row-coin": "reward: 3 coins, 2 points, 4 evolution",
    "sailed-past": "discovered: yes",
    "shifting-rows": "plate: 2 points, 2 coins, 3 coins, 1 point, 3 points",
    "special-tile": "reward: nothing",
    "standing-still": "discovered: yes",
    "two-deliveries": "reward: 1 coin, 5 evolution",
    "two-deliveries-dragon": "dragon: blue bird",
    "two-explorers": "discovered: yes",
    "two-ships": "discovered: no",
    "whole-plate": "reward: 3 coins, 3 points",
}


@pytest.mark.parametrize("name", [entry.case for entry in questions() if entry.case])
def test_the_case_bears_out_the_answer_and_refutes_the_other_side(name):
    case = casebook()[name]
    assert explain(case)["passed"]
    before, last = case.rsplit("\n\n", 1)
    action = [line for line in last.splitlines() if not line.startswith("expect")]
    disputed = explain("\n".join([before, *action, f"expect {OTHER_SIDE[name]}"]))
    assert disputed["actions"][-1]["failures"]


def test_a_second_explorer_that_does_stop_on_the_dragon_is_cautioned():
    case = casebook()["two-explorers"].replace("past red plant", "to red plant")
    assert [caution["rule"] for caution in explain(case)["actions"][-1]["cautions"]] == ["B6"]


@EACH
def test_an_answer_opens_with_one_short_statement_that_names_its_subject(entry):
    assert re.fullmatch(r"[A-Z][^.?!()]{20,120}\.", entry.statement)
    # These lean on the question, and a player may have asked it the other way round.
    leaning = r"(Yes|No|Not|Probably|Only if|It|They|He|That|This|These|Those)\b"
    assert not re.match(leaning, entry.statement)
    subjects = (
        "dragon|tile|plate|Museum|Specimen|Objective|Seal|bonus|deliver|Evolution|Alfred|rule"
    )
    assert re.search(subjects, entry.statement, re.IGNORECASE)


@EACH
def test_an_answer_leaves_it_to_the_basis_to_say_what_is_inferred(entry):
    assert "our reading" not in entry.answer
    if any(RULES[rule].basis == "disputed" for rule in entry.rules):
        assert "disputed" in entry.answer


@EACH
def test_an_answer_is_short_and_in_a_players_words(entry):
    assert entry.question.endswith("?")
    assert len(entry.answer) <= 300
    assert not re.search(r"\b[A-Z][0-9]+\b|library|host|scenario", entry.answer)


def test_the_answers_that_links_name_keep_their_ids():
    released = (ROOT / "tests" / "format_1" / "answer-ids.txt").read_text("utf-8").split()
    assert set(released) <= {entry.id for entry in questions()}


def test_each_wording_is_listed_once():
    asked = Counter(
        line.lower() for each in questions() for line in (each.question, *each.also_asked)
    )
    assert [line for line, count in asked.items() if count > 1] == []


def test_the_likeliest_disputes_come_first():
    assert [entry.likely for entry in questions()[:21]] == [True] * 20 + [False]


def test_every_rule_is_under_one_topic_and_behind_some_answer():
    assert sorted(rule for rules in topics().values() for rule in rules) == sorted(RULES)
    assert {rule for entry in questions() for rule in entry.rules} == set(RULES)


def test_a_new_rule_is_listed_under_a_last_topic(monkeypatch):
    monkeypatch.setattr(listing, "RULES", {**RULES, "R99": RULES["R1"]})
    assert list(topics().items())[-1] == ("Other rules", ["R99"])
