import json

import pytest
from helpers import refused

from komodo import InvalidValue, ObjectiveRuling, Piece, Source, Specimen, Track

TERMS = [*Specimen, *Track, *Piece, *Source, *ObjectiveRuling]


def test_b1_specimens_are_in_museum_order():
    colors, kinds = ["green", "blue", "red", "yellow"], ["reptile", "plant", "bird", "fossil"]
    expected = [(f"{color} {kind}", color, kind) for color in colors for kind in kinds]
    assert [(specimen, specimen.color, specimen.kind) for specimen in Specimen] == expected


def test_a_term_prints_the_same_everywhere():
    for term in TERMS:
        words = term.name.lower().replace("_", " ")
        assert {str(term), f"{term}", "%s" % term, json.loads(json.dumps(term))} == {words}  # noqa: UP031
        assert repr([term]) == repr([words])


def test_any_case_and_separator_is_accepted():
    for term in TERMS:
        for text in (term.name, term.title(), term.replace(" ", "-"), f" {term} "):
            assert type(term)(text) is term


def test_a_near_miss_gets_a_suggestion():
    with refused(InvalidValue, "unknown-name", saying="specimen 'bleu bird'.*mean 'blue bird'"):
        Specimen("bleu bird")
    with refused(InvalidValue, "unknown-name", saying="unknown objective ruling 'zz'.*only from"):
        ObjectiveRuling("zz")


@pytest.mark.parametrize("value", [None, 1, ["ship"], b"ship"])
def test_a_term_is_text(value):
    with pytest.raises(TypeError):
        Piece(value)
