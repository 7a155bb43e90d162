import zipapp

import pytest
from helpers import ROOT, python

from komodo import RULES
from komodo.scenario import explain
from komodo.scenario.cases import casebook, cases_by_rule, heading

CASES = casebook()


@pytest.mark.parametrize("name", CASES)
def test_the_case_holds_and_could_happen_at_a_table(name):
    ruling = explain(CASES[name])
    title, note, shows = heading(CASES[name])
    basis = ", ".join(f"{rule} {RULES[rule].basis}" for rule in shows)
    assert ruling["title"] == (title if name == "rulebook-example" else f"{title} ({basis})")
    assert ruling["notes"][0] == note
    assert ruling["passed"]
    assert any(action["lines"][1:] for action in ruling["actions"])
    for action in ruling["actions"]:
        assert not action["assumed"]
        # The other cautions qualify a fair ruling. These say that the position cannot be.
        assert not {caution["rule"] for caution in action["cautions"]} & {"B5", "B6", "B7"}


@pytest.mark.parametrize("name", CASES)
def test_only_a_case_that_owns_up_to_it_has_a_delivery_that_the_base_game_cannot_make(name):
    ruling = explain(CASES[name])
    assert ("R3" in ruling["rules"]) == any("in the base game makes" in n for n in ruling["notes"])


def test_every_rule_that_a_scenario_can_show_has_a_case():
    outside_any_scenario = {"S1", "S4", "B1", "B12", "B13", "R15", "R17", "R21"}
    assert set(cases_by_rule()) == set(RULES) - outside_any_scenario


def test_the_released_cases_keep_their_names():
    released = """
        alfred already-delivered base-rulebook-example bonus-movement coin-not-stated
        completing-a-column completing-a-row declining deliver-then-discover discovered-again
        dragon-lands-on-me dragon-on-the-plate dragon-stays-put empty-plate fifth-tile
        filled-from-the-start first-and-last four-players no-objective-tile no-room
        objective-from-the-museum objective-on-every-discovery own-space paying-twice
        repeat-delivery repeat-takes-no-coin research-without-dragon row-and-column row-coin
        rulebook-example rulebook-example-other-reading sailed-past shifting-rows special-tile
        standing-still two-deliveries two-explorers
    """
    assert set(released.split()) <= set(CASES)


@pytest.mark.slow
def test_the_package_works_from_a_zip(tmp_path):
    def in_package(path):
        return path.parts[0] == "komodo" and "__pycache__" not in path.parts

    zipapp.create_archive(ROOT, tmp_path / "k.pyz", main="komodo.cli:main", filter=in_package)
    run = python("k.pyz", "check", cwd=tmp_path)
    assert run.stdout.endswith(f"{len(CASES)} passed, 0 failed, 0 refused\n".encode())
    assert b"K4 (printed)" in python("k.pyz", "rules", "passing", cwd=tmp_path).stdout
