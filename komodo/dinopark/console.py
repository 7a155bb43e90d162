"""The standard streams, any of which may be closed or full, and what a terminal can show."""

import errno
import io
import locale
import os
import shutil
import sys
from contextlib import suppress
from typing import TextIO


def prepare() -> None:
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper) and not stream.closed:
            stream.reconfigure(errors="backslashreplace")


def read_line() -> str:
    line = sys.stdin.readline() if _is_open(sys.stdin) else ""
    if not line:
        raise EOFError
    return line


def write(text: str) -> None:
    """To standard output, at once. A reader that has gone is a `BrokenPipeError` everywhere."""
    if not _is_open(sys.stdout):
        raise OSError(errno.EBADF, "standard output is closed")
    try:
        _send(text, sys.stdout)
    except OSError as error:
        if error.errno == errno.EINVAL:  # as Windows reports it
            raise BrokenPipeError from error
        raise


def write_data(text: str) -> None:
    """The same bytes on every system."""
    if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.closed:
        sys.stdout.reconfigure(encoding="utf-8", newline="\n")
    write(text)


def remark(text: str) -> None:
    """To standard error, or else nowhere."""
    if _is_open(sys.stderr):
        with suppress(OSError):
            _send(text, sys.stderr)


def is_terminal(stream: TextIO) -> bool:
    return _is_open(stream) and stream.isatty()


def obeys_codes() -> bool:
    """Whether standard output knows ANSI codes. Of Windows' terminals, those that do say so."""
    signs = ("WT_SESSION", "TERM", "TERM_PROGRAM", "ANSICON")
    classic = sys.platform == "win32" and not any(map(os.environ.get, signs))
    return is_terminal(sys.stdout) and not classic and os.environ.get("TERM") != "dumb"


def shows_pictures() -> bool:
    """They need Unicode, 80 by 24, and more of a font than Linux's own console or a VT100 has."""
    columns, rows = shutil.get_terminal_size()
    return (
        obeys_codes()
        and sys.stdout.encoding.lower() == "utf-8"
        and (sys.platform == "win32" or locale.getencoding().lower() == "utf-8")
        and not os.environ.get("TERM", "").startswith(("linux", "vt"))
        and columns >= 80
        and rows >= 24
    )


def _is_open(stream: TextIO | None) -> bool:
    return stream is not None and not getattr(stream, "closed", False)


def _send(text: str, stream: TextIO) -> None:
    try:
        stream.write(text)
        stream.flush()
    except OSError:
        # Python's last flush would fail too, and change the exit status.
        with suppress(OSError), open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), stream.fileno())
        raise
