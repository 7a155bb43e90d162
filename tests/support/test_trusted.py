import attrs
import pytest

from komodo.support.trusted import trusted


def test_a_trusted_value_is_an_ordinary_frozen_one_that_skipped_its_checks():
    @attrs.frozen
    class Pair:
        first: int = attrs.field(converter=abs)
        second: int

    build = trusted(Pair)
    assert (build(1, 2), build(-1, 2).first) == (Pair(1, 2), -1)
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        build(1, 2).first = 3


def test_it_takes_the_constructors_keywords_and_leaves_room_for_a_cached_hash():
    @attrs.frozen(cache_hash=True)
    class Private:
        _hidden: int

    assert {trusted(Private)(hidden=1)} == {Private(hidden=1)}
