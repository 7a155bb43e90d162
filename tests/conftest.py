import io
import re
import sys
from collections import Counter
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from komodo.cli import main

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=list(HealthCheck),
)
settings.register_profile(
    "thorough", settings.get_profile("seeded"), derandomize=False, max_examples=1000
)
settings.load_profile("seeded")


def pytest_make_parametrize_id(val):
    """Short, plain ids, which can be passed back on a command line."""
    return re.sub("[^A-Za-z0-9]+", "_", ascii(val)[:30]) if isinstance(val, str | bytes) else None


def pytest_terminal_summary(terminalreporter):
    """One line for each reason to skip, where -rs gives one for each test."""
    reasons = Counter(each.longrepr[-1] for each in terminalreporter.stats.get("skipped", ()))
    for reason, count in reasons.items():
        terminalreporter.write_line(f"{count} skipped: {reason.removeprefix('Skipped: ')}")


class Run(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def call(monkeypatch, capsys):
    """Run a command's `main` in this process."""

    def run(main, *arguments, stdin=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin), encoding="utf-8"))
        try:
            status = main(list(map(str, arguments)))
        except SystemExit as stop:
            status = stop.code
        return Run(status, *capsys.readouterr())

    return run


@pytest.fixture
def komodo(call):
    return lambda *arguments, stdin=b"": call(main, *arguments, stdin=stdin)
