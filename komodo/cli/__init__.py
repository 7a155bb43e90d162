"""The `komodo` command."""

from komodo.cli.commands import main

__all__ = ["main"]
