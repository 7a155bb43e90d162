"""The pictures of a board."""

import pytest

from komodo.render.explanation import scene
from komodo.render.formats.drawing import panels
from komodo.scenario import explain


@pytest.mark.parametrize(
    ("scenario", "pays"),
    [
        ("red plant: 1 coin\ndeliver: red bird", True),
        ("deliver: red bird", False),  # the Museum is not drawn
        ("plate: 1 coin, 1 point\nship: to the dragon", True),
        ("plate: 1 coin\nship: to the dragon", False),  # its one tile is marked as leaving
    ],
)
def test_the_key_to_paying_tiles_is_drawn_only_beside_such_a_tile(scenario, pays):
    before = panels(scene(explain(scenario)["actions"][0]))[0]
    assert (">pays<" in before.body) == pays
