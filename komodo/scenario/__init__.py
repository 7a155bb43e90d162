"""Positions and actions as plain text, and the ruling on them."""

from komodo.scenario.explanation import explain
from komodo.scenario.notation.reader import read
from komodo.scenario.notation.writer import write
from komodo.scenario.script import Scenario

__all__ = ["Scenario", "explain", "read", "write"]
