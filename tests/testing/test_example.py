"""The tests that the integration guide shows pass on its engine, and fail on a planted fault."""

import re
import shutil

import pytest
from doc_examples import blocks
from helpers import API_PAGE, ROOT, python

from komodo import testing

EXAMPLES = ROOT / "docs" / "examples"
TESTS = (EXAMPLES / "test_engine.py").read_text("utf-8")


def failed(folder, old="", new="", game="engine"):
    code = (EXAMPLES / f"{game}.py").read_text("utf-8")
    assert old in code
    (folder / f"{game}.py").write_text(code.replace(old, new), "utf-8")
    shutil.copy(EXAMPLES / f"test_{game}.py", folder)
    run = python("-m", "pytest", "-q", "--tb=no", "--hypothesis-seed=0", cwd=folder)
    return run.returncode, {*re.findall(r"^FAILED \S+::(\w+)", run.stdout.decode(), re.M)}


def test_the_guide_shows_the_whole_example():
    shown = "".join(blocks(ROOT / "docs" / "integration.md", "py"))
    assert shown.split() == TESTS.partition("\n")[2].split()


def test_the_api_page_has_every_name():
    assert [name for name in testing.__all__ if not re.search(rf"\| `{name}\b", API_PAGE)] == []


@pytest.mark.slow
@pytest.mark.parametrize("game", ["engine", "host"])
def test_they_pass(tmp_path, game):
    assert failed(tmp_path, game=game) == (0, set())


@pytest.mark.slow
def test_an_adapter_with_fixed_tracks_passes_as_release_1_3_showed_it(tmp_path):
    shutil.copy(EXAMPLES / "engine.py", tmp_path)
    shutil.copy(ROOT / "tests" / "format_1" / "test_engine-1.3.txt", tmp_path / "test_engine.py")
    assert python("-m", "pytest", "-q", "-k", "whole or deliver", cwd=tmp_path).returncode == 0


@pytest.mark.slow
def test_a_movement_loop_that_pays_on_the_way_fails(tmp_path):
    assert "test_whole_games" in failed(tmp_path, "if step == len(way):", "if step:")[1]


@pytest.mark.slow
def test_glue_that_forgets_to_store_fails(tmp_path):
    assert failed(tmp_path, "game.expansion = outcome.after", "pass", game="host")[0] == 1


@pytest.mark.slow
def test_each_fails_on_a_planted_fault(tmp_path):
    fault = failed(tmp_path, "for face in self.plate:", "for face in self.plate[1:]:")
    assert fault == (1, {*re.findall(r"^def (test\w+)", TESTS, re.M)})
