"""What can be checked of the page without a browser."""

import json
import posixpath
import re
from graphlib import TopologicalSorter

import pytest

from komodo.scenario import explain
from komodo.scenario.cases import casebook
from komodo.web.site import page_files

LAYERS = ["engine", "model", "parts", "sheets", "views"]


@pytest.fixture(scope="module")
def files():
    return page_files()


@pytest.fixture(scope="module")
def imports(files):
    """What each script imports when it runs, which leaves out the types in its comments."""
    return {
        path: [
            posixpath.normpath(posixpath.join(posixpath.dirname(path), target))
            for target in re.findall(r'from "(\.[^"]+)";', source.decode())
        ]
        for path, source in files.items()
        if path.partition("/")[0] in LAYERS
    }


def test_imports_run_only_downwards(imports):
    assert "sheets/action.js" in imports["views/start.js"]
    layer = ["dom.js", *LAYERS].index
    upwards = [
        (path, target)
        for path, targets in imports.items()
        for target in targets
        if layer(target.split("/")[0]) > layer(path.split("/")[0])
    ]
    assert upwards == []


def test_no_scripts_import_one_another_in_a_circle(imports):
    assert set(TopologicalSorter(imports).static_order()) == {*imports, "dom.js"}


def test_every_stylesheet_that_a_script_names_exists(files):
    scripts = b"".join(source for path, source in files.items() if path.endswith(".js"))
    named = set(re.findall(r"styles/\w+\.css", scripts.decode()))
    assert named
    assert named <= files.keys()


@pytest.mark.parametrize(
    ("case", "rules", "verdict"),
    [
        ("deliver-then-discover", ["D1", "D2", "D5"], "moves the dragon to the blue bird"),
        ("row-coin", ["B7", "R13"], "The reward is 4 coins"),
        ("repeat-delivery", ["B11", "R12"], "The reward is"),
        ("repeat-takes-no-coin", ["R14", "B7"], "does not move the dragon"),
        ("discovered-again", ["R10"], "The reward is 4 points."),
        ("extra-stop", ["R8"], "The Ship discovers the dragon"),
        ("dragon-lands-on-me", ["R6"], "has not moved"),
    ],
)
def test_a_case_opens_on_the_action_that_shows_its_rule(files, case, rules, verdict):
    examples = {
        rule["id"]: rule["examples"] for rule in json.loads(files["reference.json"])["rules"]
    }
    actions = explain(casebook()[case])["actions"]
    assert len(actions) > 1
    for rule in rules:
        (turn,) = (each["turn"] for each in examples[rule] if each["case"] == case)
        assert verdict in actions[turn]["verdict"]
