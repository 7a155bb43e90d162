"""Hypothesis strategies for the library's values, and a checker for a host's own rules."""

from importlib.util import find_spec

if not find_spec("hypothesis"):
    raise ModuleNotFoundError(
        "komodo.testing needs Hypothesis: run 'pip install hypothesis', "
        "or install this package with its 'testing' extra"
    )

from komodo.conformance.varied_tiles import VARIED_TILES
from komodo.testing.checker import Disagreement, Host, check_host
from komodo.testing.scenarios import cases, check_scenario
from komodo.testing.strategies import actions, games, rewards, states, tiles

__all__ = [
    "VARIED_TILES",
    "Disagreement",
    "Host",
    "actions",
    "cases",
    "check_host",
    "check_scenario",
    "games",
    "rewards",
    "states",
    "tiles",
]
