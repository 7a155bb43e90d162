import pytest

from komodo import RULES


def test_every_id_keeps_its_basis():
    def ids(letter, last):
        return [f"{letter}{number}" for number in range(1, last + 1)]

    expected = (
        dict.fromkeys(ids("S", 4) + ids("D", 6) + ids("K", 6), "printed")
        | dict.fromkeys(ids("B", 6), "base game")
        | dict.fromkeys(ids("R", 12), "inferred")
        | {"X1": "disputed"}
    )
    assert {key: rule.basis for key, rule in RULES.items()} == expected


def test_b4_admits_that_it_is_unchecked():
    assert "not checked" in RULES["B4"].citation


def test_the_catalogue_cannot_be_changed():
    with pytest.raises(TypeError):
        RULES["K3"] = RULES["K4"]
