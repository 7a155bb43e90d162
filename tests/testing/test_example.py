"""The tests that the integration guide shows pass on its engine, and fail on a planted fault."""

import re
import shutil

import pytest
from doc_examples import blocks
from helpers import API_PAGE, ROOT, python

from komodo import testing

EXAMPLES = ROOT / "docs" / "examples"
TESTS = (EXAMPLES / "test_engine.py").read_text("utf-8")


def failed(folder, old="", new=""):
    engine = (EXAMPLES / "engine.py").read_text("utf-8")
    assert old in engine
    (folder / "engine.py").write_text(engine.replace(old, new), "utf-8")
    shutil.copy(EXAMPLES / "test_engine.py", folder)
    run = python("-m", "pytest", "-q", "--tb=no", "--hypothesis-seed=0", cwd=folder)
    return run.returncode, {*re.findall(r"^FAILED \S+::(\w+)", run.stdout.decode(), re.M)}


def test_the_guide_shows_the_whole_example():
    shown = "".join(blocks(ROOT / "docs" / "integration.md", "py"))
    assert shown.split() == TESTS.partition("\n")[2].split()


def test_the_api_page_has_every_name():
    assert [name for name in testing.__all__ if not re.search(rf"\| `{name}\b", API_PAGE)] == []


@pytest.mark.slow
def test_they_pass(tmp_path):
    assert failed(tmp_path) == (0, set())


@pytest.mark.slow
def test_each_fails_on_a_planted_fault(tmp_path):
    fault = failed(tmp_path, "for face in self.plate:", "for face in self.plate[1:]:")
    assert fault == (1, {*re.findall(r"^def (test\w+)", TESTS, re.M)})
