"""`komodo rules`: the reply to a question, a rule, the reference and the list of questions."""

import json
import re

import pytest

from komodo import RULES
from komodo.cli import console
from komodo.search.questions import COVERS, questions


def test_a_reply_leads_with_a_statement_and_its_basis_and_then_the_question(komodo):
    run = komodo("rules", *["do", "i", "get", "the", "plate", "when", "i", "deliver"])
    assert run.status == 0
    assert run.out.splitlines()[:3] == [
        "A delivery pays only Museum tiles and takes nothing from the plate, which pays when you "
        "stop on the dragon.",
        "  Basis: R20 (inferred), K1 (printed)",
        "  Question: Does a delivery also pay the tiles on the plate?",
    ]


@pytest.mark.parametrize("form", ["text", "markdown", "html"])
def test_a_keyword_lists_its_questions_with_their_statements_and_bases(komodo, form):
    run = komodo("rules", "objective", "--format", form)
    parts = ["Questions on that subject", "Does every discovery", "is disputed", "X1", "Can I"]
    assert re.search(".*".join(parts), run.out, re.DOTALL)
    assert (run.status, "no answer" in run.out) == (0, False)


def test_the_commands_that_a_reply_suggests_run(komodo):
    commands = re.findall(r": komodo (.*)", komodo("rules", "passing").out)
    assert [komodo(*command.split()).status for command in commands] == [0, 0, 0]


@pytest.mark.slow
def test_every_reply_fits_a_screen(komodo, monkeypatch):
    monkeypatch.setattr(console, "terminal_width", lambda: 80)
    monkeypatch.setenv("NO_COLOR", "1")
    for question in [
        "where can I buy it",
        "objective",
        "dragon",
        *(entry.question for entry in questions()),
    ]:
        lines = komodo("rules", question).out.splitlines()
        assert len(lines) < 24
        assert max(map(len, lines)) <= 80


def test_with_no_answer_it_says_what_we_cover_and_offers_no_rule(komodo):
    words = "compatible with Fireland expansion?"
    run = komodo("rules", words)
    assert (run.status, run.out.splitlines()[:2]) == (0, ["We have no answer to that.", COVERS])
    assert not re.search(r"\b[A-Z][0-9]", run.out)
    assert json.loads(komodo("rules", words, "--format", "json").out)["sure"] is False


def test_words_that_match_nothing_are_refused_with_what_we_cover(komodo):
    run = komodo("rules", "xyzzy")
    assert (run.status, run.out, COVERS in run.err) == (2, "", True)


@pytest.mark.parametrize("words", ["k4", "what does K4 say?"])
def test_an_id_gives_the_rule_in_full_and_then_an_example_that_opens_with_its_point(komodo, words):
    lines = komodo("rules", words).out.splitlines()
    (statement,) = (entry.statement for entry in questions() if entry.id == "sailed-past")
    assert lines[0].startswith("K4 (printed)")
    assert lines[1:3] == [f"  {RULES['K4'].text}", f"  Source: {RULES['K4'].citation}"]
    assert f"{statement} (K4 printed, K1 printed)" in lines


def test_a_question_that_names_a_rule_gets_an_answer_only_if_it_rests_on_that_rule(komodo):
    question = "how do I set up the expansion?"
    assert komodo("rules", f"by S2, {question}").out.startswith("Set up Komodo Dragon")
    assert komodo("rules", f"by K3, {question}").out.startswith("K3 (printed)")


@pytest.mark.parametrize("form", ["markdown", "html"])
def test_the_reference_has_every_rule_in_the_open_and_its_examples_folded(komodo, form):
    page = komodo("rules", "--format", form).out
    depth, in_the_open = 0, ""
    for part in re.split("(</?details)", page):
        depth += {"<details": 1, "</details": -1}.get(part, 0)
        in_the_open += "" if depth else part
    assert sorted(re.findall(r' id="(\w+)"', in_the_open)) == sorted(RULES)
    assert "komodo explain" in page
    assert "komodo explain" not in in_the_open


@pytest.mark.parametrize("form", ["text", "markdown", "html"])
def test_the_list_has_every_question_once_and_the_likeliest_first(komodo, form):
    page = komodo("rules", "--faq", "--format", form).out.replace("&#x27;", "'")
    assert {page.count(entry.question) for entry in questions()} == {1}
    places = [page.index(entry.question) for entry in questions()]
    assert max(places[:20]) < min(places[20:])
    assert "expect " not in page


@pytest.mark.parametrize("more", [["dragon"], ["--format", "json"]])
def test_the_list_takes_no_question_and_is_not_json(komodo, more):
    assert komodo("rules", "--faq", *more).status == 2


def test_an_example_labels_the_board_before_its_action_and_after(komodo):
    lines = [line.strip() for line in komodo("rules", "K2").out.splitlines()]
    assert lines.index("Before:") < lines.index("Afterwards:")
