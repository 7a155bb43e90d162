"""From a file as someone saved, typed or pasted it to clean `key: value` lines."""

import codecs
import json
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

from komodo.rulebook.errors import InvalidValue, KomodoError, ParseError, quoted
from komodo.support import checks
from komodo.support.text import INVISIBLE, composed, is_letter, normal, printable

_TYPOGRAPHY = str.maketrans(
    "\u2018\u2019\u201a\u201c\u201d\u201e\u2010\u2011\uff1a\uff03",
    "'''\"\"\"--:#",
    "\u00ad\u200b\u200e\u200f\u2060\ufeff",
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
    error = _at(line, message, why)
    error._other_line = other.number
    return error


def _at(line: Line, message: str, cause: KomodoError) -> ParseError:
    error = ParseError(f"{line}: {message}", cause.code, cause.rule, line.number)
    error._problem = cause.reason
    return error


class RewriteAs(InvalidValue):
    """A refusal whose reason already shows a line that would work."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason, "unreadable")


def unreadable(reason: str) -> InvalidValue:
    return InvalidValue(reason, "unreadable")


def numbered(source: str | bytes) -> Iterator[tuple[int, str]]:
    """Each line as it was typed, with its number."""
    return enumerate(decoded(source).removesuffix("\x1a").splitlines(), start=1)


def split(source: str | bytes) -> list[Line]:
    """The lines that say something."""
    lines = [clean(number, raw) for number, raw in numbered(source)]
    require_content(lines)
    return [line for line in lines if line.says_something]


def require_content(lines: Iterable[Line]) -> None:
    if not any(line.says_something for line in lines):
        raise ParseError("the file is empty, or holds only comments")


def clean(number: int, raw: str) -> Line:
    text = " ".join(composed(INVISIBLE.sub("", raw.translate(_TYPOGRAPHY))).split())
    return Line(number, raw.replace("\ufeff", ""), _BULLETS.sub("", text, count=1))


def decoded(source: str | bytes) -> str:
    try:
        checks.document_size(source)
    except InvalidValue as error:
        raise ParseError(error.reason, error.code) from None
    text = decode(source)[0]
    if "\0" in text:
        raise ParseError("this is a binary file, not text; save it as plain text, in UTF-8")
    return text.removeprefix("\ufeff")


def decode(data: str | bytes) -> tuple[str, bool]:
    """The text, and whether it took Windows-1252, in which users have stored files."""
    if isinstance(data, str):
        return data, False
    # UTF-16 with no mark is known by its first letter, so look past a bullet or a curly quote.
    sample = re.sub(rb"(?s)\A(?:[^\0\xfe\xff]{2})++(?=.?\0.\0)", b"", data)
    with suppress(UnicodeDecodeError):
        return data.decode(json.detect_encoding(sample)), False
    with suppress(UnicodeDecodeError):
        return data.removeprefix(codecs.BOM_UTF8).decode("cp1252"), True
    raise ParseError("this is a binary file, or text in an unknown encoding; save it as UTF-8")
