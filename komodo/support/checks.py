"""The limits, and the checks that every constructor shares."""

from collections.abc import Iterable, Mapping
from operator import index
from types import UnionType
from typing import Any, TypeVar, get_args

from komodo.rulebook.errors import InvalidValue, quoted

T = TypeVar("T")

MAX_AMOUNT = 999
MAX_NAME = 200
MAX_ACTIONS = 10_000
MAX_BYTES = 2 * 1024 * 1024


def instance(value: T, kind: type | UnionType, what: str) -> T:
    if not isinstance(value, kind):
        options: tuple[Any, ...] = get_args(kind) or (kind,)
        wanted = " or ".join(option.__name__ for option in options)
        raise TypeError(f"{what} must be of type {wanted}, not {type(value).__name__}")
    return value


def count(value: int, what: str, most: int | None = None) -> int:
    """A plain int, from any kind of integer but a bool."""
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise TypeError(f"{what} must be a whole number, not {type(value).__name__}")
    value = index(value)
    if value < 0:
        raise InvalidValue(f"{what} cannot be negative", "out-of-range")
    if most is not None and value > most:
        raise InvalidValue(f"{what} can be at most {most}", "out-of-range")
    return value


def name(value: str) -> str:
    if len(instance(value, str, "a name")) > MAX_NAME:
        raise InvalidValue(f"a name can have at most {MAX_NAME} characters", "out-of-range")
    if not value.isascii() and any("\ud800" <= letter <= "\udfff" for letter in value):
        raise InvalidValue(f"the name {quoted(value)} is not valid Unicode", "out-of-range")
    return str.__str__(value)  # plain text, even from a member of the host's own enum


def collection(values: Iterable[T], what: str) -> tuple[T, ...]:
    if isinstance(values, str | bytes) or not isinstance(values, Iterable):
        raise TypeError(f"{what} must be a collection, not one {type(values).__name__}")
    return tuple(values)


def selection(values: Iterable[T], what: str) -> tuple[T, ...]:
    """Some of a few choices. A mapping such as `{"red": False}` would be read by its keys."""
    if isinstance(values, Mapping):
        raise TypeError(f"{what} must list just those that are meant, so a mapping will not do")
    return collection(values, what)


def sequence(values: Iterable[T], kind: type | UnionType, what: str) -> tuple[T, ...]:
    """A copy of values whose order matters. A set's order changes from process to process."""
    if isinstance(values, set | frozenset):
        raise TypeError(f"{what} must be in order, so a set will not do")
    copy = collection(values, what)
    for value in copy:
        instance(value, kind, f"each of {what}")
    return copy


def document_size(text: str | bytes) -> None:
    instance(text, str | bytes, "the text")
    if len(text.encode(errors="replace") if isinstance(text, str) else text) > MAX_BYTES:
        raise InvalidValue("a document can be at most 2 MiB", "too-large")


def action_count(actions: int) -> None:
    if actions > MAX_ACTIONS:
        raise InvalidValue(f"a document can hold at most {MAX_ACTIONS:,} actions", "too-large")
