"""The command line's dealings with files, pipes and terminals."""

import io
import os
import sys
from collections.abc import Iterator
from pathlib import Path

from komodo.rulebook.errors import ParseError
from komodo.scenario.notation.lines import printable
from komodo.support.checks import MAX_BYTES


def load(name: str | Path) -> bytes:
    """A file, or for `-` standard input. It reads only enough of a huge one to refuse it."""
    if name == "-":
        return sys.stdin.buffer.read(MAX_BYTES + 1) if sys.stdin else b""
    if os.path.isdir(name):
        raise ParseError("this is a folder, not a file")
    try:
        with open(name, "rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise ParseError(f"cannot read this file: {error.strerror}") from None


def scenario_files(folder: str) -> list[Path]:
    """The .txt files in and below a folder, hidden ones aside."""
    return sorted(
        path
        for path in Path(folder).rglob("*.[tT][xX][tT]")
        if not path.is_dir()
        if not any(part.startswith(".") for part in path.relative_to(folder).parts)
    )


def input_lines() -> Iterator[bytes]:
    """Standard input as it arrives. Of a huge line, only enough is kept to refuse it."""
    room = MAX_BYTES + 3
    while sys.stdin and (line := sys.stdin.buffer.readline(room)):
        rest = line
        while len(rest) == room and not rest.endswith(b"\n"):
            rest = sys.stdin.buffer.readline(room)
        yield line


def show(text: str, unencodable: str = "backslashreplace") -> bool:
    """Write to standard output at once. False if its reader has gone, as `head` does."""
    if not sys.stdout:
        return False
    if isinstance(sys.stdout, io.TextIOWrapper) and sys.stdout.errors != unencodable:
        sys.stdout.reconfigure(errors=unencodable)
    try:
        sys.stdout.write(text)
        sys.stdout.flush()
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # for Python's last flush
        if not isinstance(error, BrokenPipeError):
            raise
        return False
    return True


def complain(message: str) -> None:
    print(f"komodo: {printable(message)}", file=sys.stderr)


def terminal_width() -> int | None:
    """None if standard output is not a terminal."""
    try:
        return min(os.get_terminal_size(sys.stdout.fileno()).columns or 80, 100)
    except (AttributeError, OSError):
        return None


def wants_color() -> bool:
    refused = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    return terminal_width() is not None and not refused
