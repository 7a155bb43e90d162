"""The command line's dealings with files, pipes and terminals."""

import codecs
import errno
import io
import json
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import chain
from typing import TextIO, cast

from komodo.rulebook.errors import ParseError
from komodo.support.checks import MAX_BYTES
from komodo.support.text import printable


def load(name: str) -> bytes:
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


def input_lines() -> Iterator[bytes]:
    """Standard input as it arrives, as UTF-8. Of a huge line, only enough is kept to refuse it."""
    line = b""
    for chunk in _input():
        *ends, rest = chunk.split(b"\n")
        for end in ends:
            yield (line + end)[: MAX_BYTES + 2].removesuffix(b"\r")
            line = b""
        line += rest[: MAX_BYTES + 2 - len(line)]
    if line:
        yield line


def _input() -> Iterator[bytes]:
    if not sys.stdin:
        return
    read = cast("io.BufferedReader", sys.stdin.buffer).read1
    chunks: Iterator[bytes] = iter(partial(read, 2**16), b"")
    start = next(chunks, b"")
    chunks, encoding = chain([start], chunks), json.detect_encoding(start)
    if not encoding.startswith("utf-8"):
        # Half a character stays one, so that its line is refused like any other that is no text.
        texts = codecs.iterdecode(chunks, encoding, "surrogatepass")
        chunks = (text.encode(errors="surrogatepass") for text in texts)
    try:
        yield from chunks
    except UnicodeDecodeError:  # the input ends in the middle of a character
        yield b"\xff"


def set_up() -> None:
    """The same line endings everywhere, and no crash on a letter that the console lacks."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace", newline="\n")
    if not sys.stderr:  # or `print` and argparse would send errors to standard output
        sys.stderr = io.StringIO()


def show(text: str) -> bool:
    """Write to standard output at once. False if its reader has gone, as `head` does.

    A closed output is no error either, since a script may want only the exit status.
    """
    try:
        return _write(sys.stdout, text)
    except OSError as error:
        if error.errno not in (errno.EPIPE, errno.EINVAL):  # Windows reports the second
            raise
        return False


def show_all(pieces: Iterable[str]) -> None:
    all(map(show, pieces))


def complain(message: str) -> None:
    with suppress(OSError):
        _write(sys.stderr, message and f"komodo: {printable(message)}\n")


def _write(stream: TextIO | None, text: str) -> bool:
    if not stream:
        return False
    try:
        stream.write(text)
        stream.flush()
    except OSError:
        with suppress(OSError):  # so that Python's last flush does not fail again
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        raise
    return True


def is_utf_8() -> bool:
    return codecs.lookup(getattr(sys.stdout, "encoding", None) or "utf-8").name == "utf-8"


def terminal_width() -> int | None:
    """None if standard output is not a terminal."""
    try:
        return min(os.get_terminal_size(sys.stdout.fileno()).columns or 80, 100)
    except (AttributeError, OSError):
        return None


def wants_color() -> bool:
    refused = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    # Windows' classic console prints the codes. Those that obey them each leave a sign.
    signs = ("WT_SESSION", "TERM", "TERM_PROGRAM", "ANSICON")
    classic = sys.platform == "win32" and not any(map(os.environ.get, signs))
    return terminal_width() is not None and not refused and not classic
