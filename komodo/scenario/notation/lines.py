"""From a file as someone saved, typed or pasted it to clean `key: value` lines."""

import json
import re
from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from komodo.rulebook.errors import InvalidValue, KomodoError, ParseError, quoted
from komodo.rulebook.rules import RULES
from komodo.support import checks
from komodo.support.text import INVISIBLE, composed, is_letter, normal, printable

_TYPOGRAPHY = str.maketrans(
    "\u2018\u2019\u201a\u201c\u201d\u201e\u2010\u2011\uff1a\uff03",
    "'''\"\"\"--:#",
    "\u00ad\u200b\u200e\u200f\u2060",
)
_FENCE = re.compile(r"(```+|~~~+) ?\w*|\[/?code\]|-{3,}", re.IGNORECASE)
_BULLETS = re.compile(r"(?:> ?|[-*+\u2013\u2014] |\u2022 ?|[0-9]{1,5}[.)] )*+")
_EMPHASIS = "*_`\"'"
_WRAPPED = re.compile(r"""([*_~`"'])(.*[^*_~`"' ].*)\1|\u00ab(.*\S.*)\u00bb""")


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
    def says_something(self) -> bool:
        return bool(self.plain) and not self.is_fence

    @property
    def is_fence(self) -> bool:
        return bool(_FENCE.fullmatch(self.text))

    @property
    def free_text(self) -> str:
        """What follows the colon, as typed, less a final full stop."""
        return self._typed(full_stop=False)

    @property
    def sentence(self) -> str:
        return self._typed(full_stop=True)

    def _typed(self, full_stop: bool) -> str:
        """Here `#3` is text, and only a lone `#` starts a comment. A lone `\\#` is text too."""
        key, _, value = self.text.partition(":")
        value = re.split(r"(?:^| )#(?: |\.?$)", value)[0]
        value = value if full_stop else re.sub(r"(?<!\.)\.$", "", value)
        mark = key[: len(key) - len(key.lstrip(_EMPHASIS))][::-1]
        if mark and not key.endswith(mark):
            value = value.removeprefix(mark) if value.startswith(mark) else value.removesuffix(mark)
        return re.sub(r"(?<!\S)\\(\\*#)(?!\S)", r"\1", " ".join(printable(value).split()))

    @property
    def name(self) -> str:
        """The free text, less any markup round the whole of it."""
        name = checks.name(self.free_text)
        while wrapped := _WRAPPED.fullmatch(name):
            name = (wrapped[2] or wrapped[3]).strip()
        return name

    def __str__(self) -> str:
        return f"line {self.number}, {quoted(self.raw.strip())}"


def _plain(text: str) -> str:
    unmarked = re.sub("[*`\"']+", _unmarked, text)
    return normal(unmarked.replace("_", " ")).removesuffix(".").strip()


def _unmarked(marks: re.Match[str]) -> str:
    """Marks inside a word or a number are part of it: to drop them would change what it says."""
    text, (start, end) = marks.string, marks.span()
    sides = text[start - 1 : start] + text[end : end + 1] if start else ""
    inside = len(sides) == 2 and (sides.isdigit() or all(map(is_letter, sides)))
    return marks[0] if inside else ""


@contextmanager
def blame(line: Line, example: str = "") -> Iterator[None]:
    """Report a refusal as that line's. If it suggests nothing itself, add the example."""
    try:
        yield
    except KomodoError as error:
        if isinstance(error, ParseError) and error.line:
            raise
        message = error.reason
        is_misspelt = error.code in ("unreadable", "unknown-name")
        if example and is_misspelt and not (isinstance(error, RewriteAs) or message.endswith("?")):
            message += f". Such a line looks like {example}"
        raise _at(line, message, error) from None


def contradiction(line: Line, other: Line, why: KomodoError | None = None) -> ParseError:
    message = f"this contradicts {other}" + (f": {why.reason}" if why else "")
    why = why or InvalidValue("this contradicts what was said before", "contradiction")
    return _at(line, message, why, other)


def cannot_be(line: Line, reason: str, rule: str, other: Line | None = None) -> ParseError:
    """A sighting that does not fit. The reason is in the table's words, with its likely cause."""
    message = f"{reason} See {other}." if other else reason
    return _at(line, message, InvalidValue(reason, "contradiction", RULES[rule]), other)


def _at(line: Line, message: str, cause: KomodoError, other: Line | None = None) -> ParseError:
    error = ParseError(f"{line}: {message}", cause.code, cause.rule, line.number)
    error._problem, error._other_line = cause.reason, other and other.number
    return error


class RewriteAs(InvalidValue):
    """A refusal whose reason already shows a line that would work."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason, "unreadable")


def unreadable(reason: str) -> InvalidValue:
    return InvalidValue(reason, "unreadable")


def numbered(text: str) -> Iterator[tuple[int, str]]:
    """Each line as it was typed, with its number."""
    return enumerate(text.removesuffix("\x1a").splitlines(), start=1)


def split(text: str) -> list[Line]:
    """The lines that say something."""
    lines = [clean(number, raw) for number, raw in numbered(text)]
    require_content(lines)
    return [line for line in lines if line.says_something]


def require_content(lines: Iterable[Line]) -> None:
    if not any(line.says_something for line in lines):
        raise ParseError("the file is empty, or holds only comments")


def clean(number: int, raw: str) -> Line:
    text = " ".join(composed(INVISIBLE.sub("", raw.translate(_TYPOGRAPHY))).split())
    return Line(number, raw, _BULLETS.sub("", text, count=1))


def decoded(source: str | bytes) -> tuple[str, bool]:
    """The text, and whether it took Windows-1252, in which users have stored files."""
    try:
        checks.document_size(source)
    except InvalidValue as error:
        raise ParseError(error.reason, error.code) from None
    if isinstance(source, str):
        text, is_windows_1252 = source, False
    else:
        try:
            text, is_windows_1252 = source.decode(json.detect_encoding(source)), False
        except UnicodeDecodeError:
            text, is_windows_1252 = source.removeprefix(BOM_UTF8).decode("cp1252", "replace"), True
    if "\0" in text or (is_windows_1252 and "\ufffd" in text):
        raise ParseError("this is a binary file, or text in an unknown encoding; save it as UTF-8")
    return text.replace("\ufeff", ""), is_windows_1252
