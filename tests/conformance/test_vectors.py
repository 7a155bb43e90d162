import json
import re

from by_hand import ByHand
from helpers import ROOT, python, schema_validator

from komodo import Action, Reward, State, from_dict


def test_the_default_set_reaches_every_rule_that_an_action_can_cite(komodo):
    vectors = [json.loads(line) for line in komodo("vectors").out.splitlines()]
    outcomes = [vector["outcome"] for vector in vectors]
    actions = ROOT / "komodo" / "actions"
    source = "".join((actions / f"{n}.py").read_text() for n in ("steps", "delivery", "discovery"))
    citable = set(re.findall(r'"([A-Z][0-9]+)"', source))
    assert len(citable) == 22
    assert {rule for outcome in outcomes for rule in outcome.get("rules", ())} == citable
    assert {(each["code"], each["rule"]) for each in outcomes if each["type"] == "error"} == {
        ("space-filled", "B3"),
        ("not-in-museum", "R12"),
        ("wrong-track", "B5"),
        ("no-site", "B5"),
    }
    readings = {
        each["after"]["rulings"]["objective"] for each in outcomes if each.get("discovered")
    }
    assert readings == {"only from tiles", "every discovery"}


def test_the_vectors_agree_with_the_independent_model_and_the_schema(komodo):
    vectors = [json.loads(line) for line in komodo("vectors", "--games", 4).out.splitlines()]
    for vector in vectors:
        model, outcome = ByHand(from_dict(vector["state"], State)), vector["outcome"]
        reward = model.play(from_dict(vector["action"], Action))
        assert (outcome["type"] == "error") == (reward is None)
        if isinstance(reward, Reward):
            assert outcome["reward"] == dict(reward.items())
            assert list(map(list, from_dict(outcome["after"], State).plate.rows)) == model.rows
    schema = schema_validator()
    assert all(map(schema.is_valid, vectors[::10]))


def test_apply_answers_each_vector_with_its_outcome(komodo):
    lines = komodo("vectors", "--games", 4).out
    answers = komodo("apply", stdin=lines.encode()).out.splitlines()
    assert list(map(json.loads, answers)) == [json.loads(x)["outcome"] for x in lines.splitlines()]


def test_the_same_seed_gives_the_same_bytes(komodo):
    arguments = ("vectors", "--games", 4, "--seed", 5)
    elsewhere = python("-m", "komodo", *arguments, PYTHONHASHSEED="9").stdout.decode()
    assert komodo(*arguments).out == elsewhere != komodo(*arguments[:-1], 6).out
