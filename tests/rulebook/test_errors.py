import copy
import pickle

import pytest

from komodo import RULES, IllegalAction, InvalidValue, KomodoError, ParseError


@pytest.mark.parametrize(
    "error",
    [
        IllegalAction("no", "space-filled", RULES["B3"]),
        InvalidValue("no", "out-of-range"),
        ParseError("no", "tile-count", RULES["S1"], 7),
    ],
)
@pytest.mark.parametrize("clone", [copy.copy, lambda error: pickle.loads(pickle.dumps(error))])
def test_an_error_survives_a_copy_or_a_pickle(error, clone):
    twin = clone(error)
    assert (type(twin), str(twin), vars(twin)) == (type(error), str(error), vars(error))
    assert isinstance(twin, KomodoError)
    assert isinstance(twin, ValueError)


def test_a_message_names_its_rule_and_basis():
    assert str(IllegalAction("no", "space-filled", RULES["B3"])) == "no [B3, base game]"
