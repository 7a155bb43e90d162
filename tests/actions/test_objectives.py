import pytest
from helpers import refused, state

from komodo import IllegalAction, discover, take_objectives

TWO = discover(state(plate="2 objectives", dragon="red bird"), "ship", stop="red bird", spaces=1)


@pytest.mark.parametrize(
    ("chosen", "left"), [("", "abac"), ("b", "aac"), ("a", "bac"), ("ca", "ba"), ("aa", "bc")]
)
def test_k6_objectives_are_optional_and_come_from_anywhere_in_the_pile(chosen, left):
    pile = list("abac")
    assert take_objectives(TWO, pile, iter(chosen)) == tuple(left)
    assert pile == list("abac")


def test_k6_an_empty_pile_gives_none():
    assert take_objectives(TWO, [], []) == ()


def test_k6_no_more_than_are_offered():
    with refused(IllegalAction, "too-many-objectives", "K6"):
        take_objectives(TWO, [1, 2, 3], [1, 2, 3])


@pytest.mark.parametrize("chosen", [[{"id": 3}], [{"id": 1}, {"id": 1}]])
def test_k6_only_what_is_in_the_pile(chosen):
    with refused(IllegalAction, "not-in-pile", "K6"):
        take_objectives(TWO, [{"id": 1}, {"id": 2}], chosen)


@pytest.mark.parametrize(
    "arguments",
    [(TWO, ["a"], "a"), (TWO, "ab", []), (TWO, b"ab", []), (TWO, [1], 1), (None, [], [])],
)
def test_a_wrong_type_is_a_type_error(arguments):
    with pytest.raises(TypeError, match="must be"):
        take_objectives(*arguments)
