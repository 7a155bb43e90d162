"""Positions and actions as plain text, in the notation that the `komodo` command reads."""

from komodo.scenario.reader import read
from komodo.scenario.script import Scenario
from komodo.scenario.writer import write

__all__ = ["Scenario", "read", "write"]
