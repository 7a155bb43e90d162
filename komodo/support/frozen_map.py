"""A mapping that cannot change and, unlike MappingProxyType, hashes and pickles."""

from collections.abc import ItemsView, Iterator, Mapping, ValuesView
from typing import Any, TypeVar

K = TypeVar("K")
V = TypeVar("V")


class FrozenMap(Mapping[K, V]):
    """Takes over the dict that it is given. The rules' inner loops read `_dict` directly."""

    __slots__ = ("_dict",)

    def __init__(self, entries: dict[K, V]) -> None:
        self._dict = entries

    def __getitem__(self, key: K) -> V:
        return self._dict[key]

    def __contains__(self, key: object) -> bool:
        return key in self._dict

    def __iter__(self) -> Iterator[K]:
        return iter(self._dict)

    def __len__(self) -> int:
        return len(self._dict)

    def __hash__(self) -> int:
        return hash(frozenset(self.items()))

    def __repr__(self) -> str:
        return repr(self._dict)

    def __reduce__(self) -> tuple[Any, ...]:
        return FrozenMap, (self._dict,)

    def items(self) -> ItemsView[K, V]:
        return self._dict.items()

    def values(self) -> ValuesView[V]:
        return self._dict.values()


EMPTY: FrozenMap[Any, Any] = FrozenMap({})
