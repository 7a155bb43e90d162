from komodo import RULES, Rulings
from komodo.model.rulings import READINGS


def test_every_disputed_rule_is_declared():
    disputed = {rule.id for rule in RULES.values() if rule.basis == "disputed"}
    assert {reading.rule for reading in READINGS} == disputed


def test_a_reading_can_be_chosen():
    (other,) = (each for each in READINGS if each.words == "objective on every discovery")
    assert other.choose(Rulings()) == Rulings(objective="every discovery")
    assert (other.is_chosen(Rulings()), other.is_chosen(other.choose(Rulings()))) == (False, True)
