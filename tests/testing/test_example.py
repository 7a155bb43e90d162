"""The tests that the docs offer pass on their example hosts, and fail on a planted fault."""

import re
import shutil

import pytest
from doc_examples import blocks
from helpers import API_PAGE, ROOT, python

from komodo import testing

EXAMPLES = ROOT / "docs" / "examples"
RELEASED = ROOT / "tests" / "format_1"
TESTS = (EXAMPLES / "test_engine.py").read_text("utf-8")


def run_tests(folder, game, changes=()):
    """Run a copy of an example's tests, with each (old, new) of `changes` made in its game."""
    code = (EXAMPLES / f"{game}.py").read_text("utf-8")
    for old, new in changes:
        assert code.count(old) == 1
        code = code.replace(old, new)
    (folder / f"{game}.py").write_text(code, "utf-8")
    shutil.copy(EXAMPLES / f"test_{game}.py", folder)
    run = python("-m", "pytest", "-q", "--tb=short", "--hypothesis-seed=0", cwd=folder)
    return run.returncode, run.stdout.decode()


def failed(folder, old, new):
    _, said = run_tests(folder, "engine", [(old, new)])
    return {*re.findall(r"^FAILED \S+::(\w+)", said, re.M)}


def test_the_guide_shows_the_whole_example():
    shown = "".join(blocks(ROOT / "docs" / "checking.md", "py"))
    assert shown.split() == TESTS.partition("\n")[2].split()


def test_the_api_page_has_every_name():
    assert [name for name in testing.__all__ if not re.search(rf"\| `{name}\b", API_PAGE)] == []


@pytest.mark.slow
@pytest.mark.parametrize("game", ["engine", "host"])
def test_they_pass(tmp_path, game):
    status, said = run_tests(tmp_path, game)
    assert status == 0, said


@pytest.mark.slow
def test_an_adapter_with_fixed_tracks_passes_as_release_1_3_showed_it(tmp_path):
    shutil.copy(EXAMPLES / "engine.py", tmp_path)
    shutil.copy(ROOT / "tests" / "format_1" / "test_engine-1.3.txt", tmp_path / "test_engine.py")
    assert python("-m", "pytest", "-q", "-k", "whole or deliver", cwd=tmp_path).returncode == 0


@pytest.mark.slow
@pytest.mark.parametrize("game", ["engine", "host"])
def test_they_pass_as_release_2_0_showed_them(tmp_path, game):
    shutil.copy(EXAMPLES / f"{game}.py", tmp_path)
    shutil.copy(RELEASED / f"test_{game}-2.0.txt", tmp_path / f"test_{game}.py")
    assert python("-m", "pytest", "-q", cwd=tmp_path).returncode == 0


@pytest.mark.slow
@pytest.mark.parametrize(
    ("old", "new"),
    [("if step == len(way):", "if step:"), ("has_moved=True", "has_moved=False")],
    ids=["pays on the way", "never pays"],
)
def test_a_fault_in_the_movement_loop_fails(tmp_path, old, new):
    assert "test_whole_games" in failed(tmp_path, old, new)


FIRST = "settle(game, player, komodo.deliver("
SECOND = 'deliver(game, player, own_id, "main board")'
CHARGE = 'player.purse["coins"] -= 3'
STORE = "game.expansion = outcome.after"
SAVE = "komodo.to_dict(game.expansion)"
WITHOUT = f"{{key: value for key, value in {SAVE}.items() if key != %r}}"
# What the failure must say, and the changes that plant the fault.
GLUE_FAULTS = {
    "no store": ("The host left", {STORE: "pass"}),
    "second leaves the dragon": ("breaks D5", {SECOND: SECOND.replace("main board", "bonus")}),
    "second from before the visit": (
        "title: The host breaks",
        {
            FIRST: f"global BEFORE; BEFORE = game.expansion; {FIRST}",
            SECOND: f"game.expansion = BEFORE; {SECOND}",
        },
    ),
    "second is free": ("The host paid", {CHARGE: "pass"}),
    "refused second is charged": (
        "a refused action changed",
        {CHARGE: "pass", SECOND: f"{CHARGE}; {SECOND}"},
    ),
    "purse is overwritten": ("the player lost", {"player.purse.get(kind, 0) + amount": "amount"}),
    "one player gets all": ("another player", {STORE: f"{STORE}; player = game.players['Ada']"}),
    "pile is not stored": ("the discard pile", {"game.discards = list(": "list("}),
    "save has no row coins": ("saving and loading", {SAVE: WITHOUT % "row_coins"}),
    "save has no sites": ("saving and loading", {SAVE: WITHOUT % "sites"}),
    "load has no reserve": ("saving and loading", {"(**fields)": "(**fields | {'reserve': []})"}),
    "ids are swapped": ("title: The host", {'"green", "B": "blue"': '"blue", "B": "green"'}),
}


@pytest.mark.slow
@pytest.mark.parametrize("fault", GLUE_FAULTS)
def test_a_fault_in_the_glue_fails(tmp_path, fault):
    words, changes = GLUE_FAULTS[fault]
    status, said = run_tests(tmp_path, "host", changes.items())
    assert status == 1
    assert re.search(rf"^E .*{words}", said, re.M), said


@pytest.mark.slow
def test_each_fails_on_a_planted_fault(tmp_path):
    fault = failed(tmp_path, "for face in self.plate:", "for face in self.plate[1:]:")
    assert fault == {*re.findall(r"^def (test\w+)", TESTS, re.M)}
