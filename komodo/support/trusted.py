"""The one way round the constructors' checks, for values that a rule has already made sure of."""

from collections.abc import Callable
from typing import Any, ParamSpec, TypeVar, cast

import attrs

P = ParamSpec("P")
T = TypeVar("T")


def trusted(constructor: Callable[P, T]) -> Callable[P, T]:
    """A twin of an attrs class's constructor that checks nothing, and needs every argument.

    It fills in a writable subclass and then turns that into the class, several times faster than
    a frozen class can set its own fields. Like attrs, it writes the function out as source.
    """
    cls: Any = constructor
    fields = attrs.fields(cls)
    writable = {name: getattr(object, name) for name in ("__init__", "__setattr__", "__delattr__")}
    scope = {"cls": cls, "Draft": type("Draft", (cls,), {"__slots__": (), **writable})}
    lines = [
        f"def build({', '.join(field.alias for field in fields)}):",
        "value = Draft()",
        *(f"value.{field.name} = {field.alias}" for field in fields),
        *(["value._attrs_cached_hash = None"] if hasattr(cls, "_attrs_cached_hash") else []),
        "value.__class__ = cls",
        "return value",
    ]
    exec("\n    ".join(lines), scope)
    return cast("Callable[P, T]", scope["build"])
