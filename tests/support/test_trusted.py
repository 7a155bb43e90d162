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
