import pytest

from komodo import RULES
from komodo.scenario import read
from komodo.scenario.cases import casebook, cases_by_rule
from komodo.scenario.runner import run


@pytest.mark.parametrize("name", casebook())
def test_the_case_holds(name):
    report = run(read(casebook()[name].read_bytes()))
    assert report.scenario.title
    assert report.expectations
    assert report.failures == []


def test_every_rule_that_a_scenario_can_show_has_a_case():
    about_the_box_or_the_tracks = {"S1", "S2", "S4", "B2", "B6"}
    assert set(cases_by_rule()) == set(RULES) - about_the_box_or_the_tracks
