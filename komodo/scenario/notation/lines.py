"""From a file as someone saved, typed or pasted it to clean `key: value` lines."""

import codecs
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from komodo.rulebook.errors import InvalidValue, KomodoError, ParseError, quoted
from komodo.support import checks, kinds

_TYPOGRAPHY = str.maketrans(
    "\u2018\u2019\u201a\u201c\u201d\u201e\u2010\u2011\uff1a\uff03",
    "'''\"\"\"--:#",
    "\u00ad\u200b\u200e\u200f\u2060\ufeff",
)
_JOINERS = "\u200c\u200d"  # they mean something inside an emoji or a Persian word, and only there
_INVISIBLE = re.compile(rf"\x1b\[[0-9;]*m|(?<![^\0-\u05ff])[{_JOINERS}]+")
_FENCE = re.compile(r"(```+|~~~+) ?\w*|\[/?code\]|-{3,}", re.IGNORECASE)
_BULLETS = re.compile(r"(?:> ?|[-*+\u2013\u2014] |\u2022 ?|[0-9]{1,5}[.)] )*+")
_EMPHASIS = "*_`"


class Line(NamedTuple):
    number: int
    raw: str
    text: str = ""  # without typography, forum markup or surplus spaces

    @property
    def key(self) -> str:
        return _plain(self.text.partition("#")[0].partition(":")[0])

    @property
    def value(self) -> str:
        """What follows the colon, in lower case."""
        return _plain(self.text.partition("#")[0].partition(":")[2])

    @property
    def plain(self) -> str:
        return _plain(self.text.partition("#")[0])

    @property
    def free_text(self) -> str:
        """What follows the colon, as typed. Here `#3` is text, and only a lone `#` a comment."""
        key, _, value = self.text.partition(":")
        value = re.sub(r"(?<!\.)\.$", "", re.split(r"(?:^| )#(?: |\.?$)", value)[0])
        mark = key[: len(key) - len(key.lstrip(_EMPHASIS))][::-1]
        if mark and not key.endswith(mark):
            value = value.removeprefix(mark) if value.startswith(mark) else value.removesuffix(mark)
        return checks.name(" ".join(printable(value).split()))

    def __str__(self) -> str:
        return f"line {self.number}, {quoted(self.raw.strip())}"


def _plain(text: str) -> str:
    return kinds.normal(re.sub("[*`\"']", "", text).replace("_", " ")).removesuffix(".").strip()


def printable(text: str) -> str:
    """`text` with whatever could steer a terminal, or spoil XML, spelled out as an escape."""
    escaped = "".join(c if c.isprintable() or c in _JOINERS else ascii(c)[1:-1] for c in text)
    return _INVISIBLE.sub("", escaped)


@contextmanager
def blame(line: Line) -> Iterator[None]:
    """Report a refusal as that line's."""
    try:
        yield
    except KomodoError as error:
        raise ParseError(f"{line}: {error.reason}", error.code, error.rule, line.number) from None


def unreadable(reason: str) -> InvalidValue:
    return InvalidValue(reason, "unreadable")


def split(source: str | bytes) -> list[Line]:
    """The lines that say something."""
    try:
        checks.document_size(source)
    except InvalidValue as error:
        raise ParseError(error.reason, error.code) from None
    text = _decode(source) if isinstance(source, bytes) else source
    if "\0" in text:
        raise ParseError("this is a binary file, not text; save it as plain text")

    lines = []
    for number, raw in enumerate(text.removesuffix("\x1a").splitlines(), start=1):
        clean = " ".join(
            unicodedata.normalize("NFC", _INVISIBLE.sub("", raw.translate(_TYPOGRAPHY))).split()
        )
        line = Line(number, raw, _BULLETS.sub("", clean, count=1))
        if line.plain and not _FENCE.fullmatch(line.text):
            lines.append(line)
    if not lines:
        raise ParseError("the file is empty, or holds only comments")
    return lines


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encoding = "utf-32"
    elif data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif data[1::2].count(0) > len(data) / 4:
        encoding = "utf-16-le"
    elif data[0::2].count(0) > len(data) / 4:
        encoding = "utf-16-be"
    else:
        encoding = "utf-8"
    for attempt in (encoding, "cp1252"):
        try:
            return data.decode(attempt)
        except UnicodeDecodeError:
            data = data.removeprefix(codecs.BOM_UTF8)
    raise ParseError("this is a binary file, or text in an unknown encoding; save it as UTF-8")
