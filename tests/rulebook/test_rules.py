import re

import pytest

from komodo import RULES


def test_every_id_keeps_its_basis():
    def ids(letter, last):
        return [f"{letter}{number}" for number in range(1, last + 1)]

    expected = (
        dict.fromkeys(ids("S", 4) + ids("D", 6) + ids("K", 6), "printed")
        | dict.fromkeys(ids("B", 14), "base game")
        | dict.fromkeys(ids("R", 23), "inferred")
        | {"X1": "disputed"}
    )
    assert {key: rule.basis for key, rule in RULES.items()} == expected


def test_each_base_game_rule_cites_a_section_of_the_base_rulebook():
    for rule in RULES.values():
        assert rule.citation.startswith("Base rulebook, section") == (rule.basis == "base game")


def test_each_printed_rule_cites_its_place_in_a_section():
    place = r'Rulebook, section "[\w ]+", .*(paragraph|step|[Nn]ote|lines)'
    assert all(re.match(place, r.citation) for r in RULES.values() if r.basis == "printed")


def test_the_rules_speak_to_players_and_each_reason_stands_by_itself():
    for rule in RULES.values():
        assert not re.search("library|host|notation|ends (its|a) move", rule.text + rule.citation)
        assert rule.basis != "inferred" or not re.search(r"\b[A-Z][0-9]", rule.citation)


def test_b1_admits_that_the_colours_of_the_rows_are_unconfirmed():
    assert "fan engine" in RULES["B1"].citation


def test_the_catalogue_cannot_be_changed():
    with pytest.raises(TypeError):
        RULES["K3"] = RULES["K4"]
