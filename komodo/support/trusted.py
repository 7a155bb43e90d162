"""The one way round the constructors' checks, for values that a rule has already made sure of."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

T = TypeVar("T")


def trusted(cls: type[T]) -> Callable[..., T]:
    """A function that builds a slotted `cls` from all of its fields, in order, unchecked.

    It fills in a writable subclass and then turns that into `cls`, several times faster than
    a frozen class can set its own fields. Like attrs, it writes the function out as source.
    """
    fields = [slot for slot in vars(cls)["__slots__"] if slot != "__weakref__"]
    writable = {name: getattr(object, name) for name in ("__init__", "__setattr__", "__delattr__")}
    scope: dict[str, Any] = {
        "cls": cls,
        "Draft": type("Draft", (cls,), {"__slots__": (), **writable}),
    }
    lines = [
        f"def build({', '.join(fields)}):",
        "value = Draft()",
        *(f"value.{field} = {field}" for field in fields),
        "value.__class__ = cls",
        "return value",
    ]
    exec("\n    ".join(lines), scope)
    return cast("Callable[..., T]", scope["build"])
