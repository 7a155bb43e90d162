"""Positions and actions as plain text, in the notation that the `komodo` command reads."""

from komodo.scenario.notation.reader import read
from komodo.scenario.notation.writer import write
from komodo.scenario.script import Scenario

__all__ = ["Scenario", "read", "write"]
