"""Search finds the question that a player asked, and says when it has no answer."""

import json
import os
import re
import shutil
import subprocess
import sys
import tomllib

import pytest
from helpers import ROOT
from hypothesis import given
from hypothesis import strategies as st

from komodo import InvalidValue
from komodo.rulebook.rules import RULES
from komodo.search import rules_document
from komodo.search.index import Index
from komodo.search.questions import COVERS, questions
from komodo.search.terms import Vocabulary


def found(words):
    return [rule["id"] for rule in rules_document(words)["rules"]]


def answers(words):
    return [answer["id"] for answer in rules_document(words)["answers"]]


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("do i get the plate when i deliver", "plate-on-delivery"),
        ("do i take all the tiles off the plate", "one-tile-leaves"),
        ("does research any specimen tile let me discover dragon", "research-from-afar"),
        ("do i skip the dragon space like an opponents explorer", "dragon-blocks"),
        ("does the beagle find the dragon", "beagle"),
        ("can i move less than my full movement", "stopping-short"),
        ("deliver 2 specimens where does dragon go", "two-deliveries-dragon"),
        ("what are all 20 tiles", "tile-faces"),
        ("can I move fewer steps than the action gives to stop on the dragon", "stopping-short"),
        ("can my six-seal worker stop on the dragon partway and walk on", "extra-stop"),
        ("does the dragon stay?", "dragon-stays"),
        ("how much evolution do I get", "evolution"),
        ("does alfred get the dragon when he walks past it", "alfred"),
    ],
)
def test_a_question_gets_its_own_answer_where_a_neighbour_would_mislead(question, answer):
    assert answers(question)[0] == answer


@pytest.mark.parametrize(
    ("question", "rule"),
    [
        ("do I still get coins when delivering a specimen", "D1"),
        ("where does the dragon go after someone finds it", "R10"),
        ("do I still research the animal on the dragon's spot", "K5"),
        ("can two players both get the komodo bonus", "R10"),
        ("how many bonus tiles are in the box", "S1"),
        ("2 player setup museum spaces already filled, do they get a tile", "R1"),
        ("does the dragon block movement", "R17"),
        ("what order: bonuses first or research first", "K5"),
        ("does the discarded tile go back in the museum or out of the game", "K2"),
        ("do I get all the tiles or just the top row", "K1"),
        ("passing", "K4"),
        ("k3", "K3"),
        ("sailed past", "K4"),
        ("empty plate", "R7"),
        ("discard pile", "K6"),
        ("zero spaces", "K3"),
        ("shifting", "K2"),
        ("disputed", "X1"),
        ("b4 row and column", "B4"),
        ("automa", "R18"),
        ("what does r9 mean?", "R9"),
        ("what does b4 mean", "B4"),
    ],
)
def test_the_right_rule_comes_first(question, rule):
    assert (found(question)[0], rules_document(question)["sure"]) == (rule, True)


@pytest.mark.parametrize(
    "question",
    [
        "compatible with Fireland expansion?",
        "does the dragon move in Oceania",
        "how do i set up the other expansion",
        "what's the price",
        "where can I buy it",
        "how much do wax seals cost",
        "how does turn order work",
        "what happens when I land on a campsite?",
        "how do I set up the Australia expansion?",
        "what is the airspeed of an unladen swallow",
    ],
)
def test_a_question_that_we_do_not_cover_gets_no_answer(question):
    document = rules_document(question)
    assert (document["sure"], document["answers"], document["covers"]) == (False, [], COVERS)


@pytest.mark.parametrize(
    ("question", "opening"),
    [
        ("is the dragon removed after it is discovered?", "The dragon stays where it is"),
        ("can I pass the dragon?", "You may move past the dragon"),
        ("do I have to stop on the dragon to get the bonuses?", "Passing the dragon pays nothing"),
        ("do I only get the first tile on the plate?", "Every tile on the plate pays"),
        ("is the objective optional?", "When an Objective is offered you may take it or turn"),
        ("are the tiles face down?", "The tiles are dealt at random and face up."),
    ],
)
def test_an_answer_is_true_for_a_question_that_was_put_the_other_way_round(question, opening):
    assert rules_document(question)["answers"][0]["answer"].startswith(opening)


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("does the dragon stay after I deliver?", "dragon-moves"),
        ("does the dragon stay until someone discovers it?", "moves-undiscovered"),
        ("I'm already on the dragon, can I discover it again?", "standing-still"),
        ("can my ship go back to the dragon?", "moving-back"),
        ("what happens if the dragon lands behind my ship?", "moving-back"),
        ("can I use a special tile to move onto the dragon?", "bonus-movement"),
        ("I landed on the dragon, do I get an objective?", "no-objective-tile"),
        ("do the plate tiles stay after they pay?", "one-tile-leaves"),
        ("can I discover the dragon while passing?", "sailed-past"),
    ],
)
def test_the_question_next_door_does_not_lead_alone(question, answer):
    assert answer in answers(question)[: rules_document(question)["lead"]]


@pytest.mark.parametrize(
    ("reason", "answer"),
    [
        ("my boat sailed through the dragon's space", "sailed-past"),
        ("my explorer passes the komodo", "sailed-past"),
        ("I stand still on the dragon", "standing-still"),
        ("I move zero spaces on the dragon", "standing-still"),
        ("I stopped short of the dragon", "next-to-the-dragon"),
        ("my ship ended up next to the dragon", "next-to-the-dragon"),
        ("the dragon landed on my ship", "dragon-lands-on-me"),
        ("the dragon came to my explorer", "dragon-lands-on-me"),
    ],
)
def test_a_reason_why_there_is_no_discovery_leads_whatever_is_hoped_for(reason, answer):
    hopes = {
        "do I get all the bonuses on the plate?": answer,
        "do I get an objective?": answer,
        "can I choose any objective in the discard pile?": answer,
        "is the top left tile removed?": answer,
        "do the tiles shift?": answer,
        "can I research the specimen?": "research-when-passing",
    }
    assert {hope: answers(f"{reason}, {hope}")[0] for hope in hopes} == hopes


@pytest.mark.parametrize(
    ("question", "words"),
    [
        ("I didn't stop on the dragon, do I get the bonus?", "pays nothing|none if you do not"),
        ("I stopped on the dragon instead of passing, do I get the bonus?", "pays every tile"),
        ("can I research the specimen if I pass the dragon?", "only where it stops|none that you"),
        ("do I get an objective from passing the dragon?", "Passing the dragon pays nothing"),
        ("Can I discover the dragon without having researched the specimen?", "whether or not"),
        ("The dragon goes back to the plate, right?", "stays where it is"),
        ("can I keep the dragon?", "stays where it is"),
        ("does the removed tile pay?", "a discovery removes pays"),
        ("do I have to stop exactly on the dragon?", "must stop exactly on it"),
        ("Do I get coins for filled spaces?", "a filled one gives only an Evolution step"),
        ("we play with fireland, does the dragon stay after it is discovered?", "stays where it"),
    ],
)
def test_the_first_statement_settles_the_side_that_was_asked(question, words):
    assert re.search(words, rules_document(question)["answers"][0]["statement"])


def test_a_reply_leads_with_two_answers_only_if_they_are_close():
    asked = ["is there a bonus for a row or a column", "does the beagle find the dragon", "xyzzy"]
    assert [rules_document(question)["lead"] for question in asked] == [2, 1, 0]


def test_an_answers_basis_is_that_of_its_least_sure_rule():
    first = rules_document("can I discover the dragon and use the rest of my move")["answers"][0]
    assert (first["rules"], first["basis"]) == (["K4", "R8"], "inferred")


@pytest.mark.parametrize(
    ("words", "likeliest"),
    [
        ("evolution", "evolution"),
        ("theory of evolution", "evolution"),
        ("objective", "no-objective-tile"),
        ("Objectives?", "no-objective-tile"),
        ("explorer", "dragon-lands-on-me"),
        ("ship", "sailed-past"),
        ("special tile", "dragon-stays-put"),
    ],
)
def test_a_keyword_gives_the_questions_on_its_subject_and_no_answer(words, likeliest):
    document = rules_document(words)
    assert (document["sure"], document["answers"]) == (False, [])
    assert document["related"][0]["id"] == likeliest
    assert len(document["related"]) > 1


@pytest.mark.parametrize(("words", "typed"), [("wax seals", 3), ("discover", 3), ("objective", 2)])
def test_results_do_not_vanish_while_the_last_word_is_typed(words, typed):
    (expected, *_) = (whole := rules_document(words))["answers"] or whole["related"]
    for length in range(typed, len(words)):
        document = rules_document(words[:length])
        assert expected in document["answers"] + document["related"], words[:length]


@pytest.mark.parametrize("words", ["xyzzy", "???", "is it the", "\x00\ud800", "恐竜"])
def test_no_matching_word_gives_no_rule(words):
    assert (found(words), rules_document(words)["sure"]) == ([], False)


@pytest.mark.parametrize(
    ("theirs", "ours"),
    [
        ("lizard on the platter", "dragon on the plate"),
        ("my boat and my meeple", "my ship and my explorer"),
        ("money or VP", "coins or points"),
        ("dargon blokcs movment", "dragon blocks movement"),
        ("stopped, delivering", "stop, deliveries"),
        ("MUSÉUM", "museum"),
    ],
)
def test_synonyms_typos_and_word_forms_change_nothing(theirs, ours):
    assert found(theirs) == found(ours) != []


@pytest.mark.parametrize(
    "forms",
    [
        "go back, goes back, going back, went back, gone back",
        "pass, passes, passed, passing, crosses, goes by, flown by",
        "pay out, pays out, paid out",
        "take off, takes off, taking off, took off, taken off",
        "use up, uses up, using up, used up",
        "sit still, sits still, sitting still, sat still",
        "game is over, game was over",
    ],
)
def test_a_phrase_means_the_same_in_all_its_forms(forms):
    read = Index(questions()).vocabulary.read
    (term,) = read(forms.split(", ")[0])
    assert [form for form in forms.split(", ") if read(form) != [term]] == []


def test_no_word_has_two_meanings_as_spot_and_spotted_would():
    words = tomllib.loads((ROOT / "komodo" / "search" / "words.toml").read_text("utf-8"))
    lists = [words["filler"], words["uncovered"], *words["same"], *words["same"].values()]
    learn = Vocabulary({}, words["irregular"]).learn
    stems = [tuple(learn(phrase)) for each in lists for phrase in each.split(",")]
    assert len(stems) == len(set(stems))
    assert {len(phrase) for phrase in stems} == {1, 2, 3}


def test_each_listed_question_finds_itself():
    assert [entry.id for entry in questions() if answers(entry.question)[:1] != [entry.id]] == []


def test_the_document_for_an_id():
    rule = RULES["K3"]
    fields = {name: getattr(rule, name) for name in ("id", "title", "text", "basis", "citation")}
    assert rules_document("K3") == {
        "type": "rules",
        "version": 1,
        "sure": True,
        "lead": 0,
        "answers": [],
        "related": [],
        "rules": [fields],
        "covers": COVERS,
    }


def test_an_answer_comes_with_its_rules_and_its_case():
    document = rules_document("I sailed past the dragon")
    first = document["answers"][0]
    assert first.pop("answer").startswith(f"{first['statement']} A Ship or Explorer")
    assert first == {
        "id": "sailed-past",
        "topic": "Reaching the dragon",
        "question": "I sailed past the dragon. Do I get anything?",
        "statement": "Passing the dragon pays nothing and removes no tile, but stopping on it pays "
        "every tile on the plate.",
        "basis": "printed",
        "rules": ["K4", "K1"],
        "case": "sailed-past",
    }
    assert document["rules"][0]["id"] == "K4"


def test_no_words_give_every_rule_and_ids_give_those_rules():
    assert found("") == found(" \n") == list(RULES)
    assert found("K3, d6 k3 S1 S2 S3 S4") == ["K3", "D6", "S1", "S2", "S3", "S4"]


def test_an_unknown_id_is_refused():
    with pytest.raises(InvalidValue, match="there is no rule K9;") as refusal:
        rules_document("K3 k9")
    assert refusal.value.code == "unknown-name"


def test_the_question_at_the_end_of_a_huge_text_is_read():
    assert found("x" * 1_000_000 + " does the dragon block movement?")[0] == "R17"


@given(st.text())
def test_any_question_gives_at_most_five_different_rules(text):
    rules = found(f"dragon {text}")
    assert 1 <= len(rules) == len(set(rules)) <= 5


@pytest.mark.slow
def test_every_process_gives_the_same_order_even_from_a_zip(tmp_path):
    unwanted = shutil.ignore_patterns("__pycache__", "web")
    shutil.copytree(ROOT / "komodo", tmp_path / "source" / "komodo", ignore=unwanted)
    archive = shutil.make_archive(tmp_path / "library", "zip", tmp_path / "source")
    asked = [entry.also_asked[-1][:30] for entry in questions()[::3]]
    program = (
        "import json, sys; from komodo import search; assert '.zip' in search.__file__;"
        "print(json.dumps([search.rules_document(words) for words in json.load(sys.stdin)]))"
    )
    for seed in "12":
        replies = subprocess.check_output(
            [sys.executable, "-c", program],
            input=json.dumps(asked).encode(),
            cwd=tmp_path,
            env={**os.environ, "PYTHONPATH": archive, "PYTHONHASHSEED": seed},
        )
        assert json.loads(replies) == [rules_document(words) for words in asked]
