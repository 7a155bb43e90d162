"""What a tile shows, or a player gains."""

import re
from collections.abc import Iterable, Mapping
from operator import itemgetter
from typing import Literal

from attrs import field, frozen

from komodo.model import kinds
from komodo.support import checks
from komodo.support.frozen_map import EMPTY, FrozenMap
from komodo.support.text import normal

_HAS_AMOUNT = itemgetter(1)


def _amount(amount: int) -> int:
    return checks.count(amount, "an amount")


def _further_kinds(other: Mapping[str, int]) -> Mapping[str, int]:
    """A checked copy of `other`, in alphabetical order and without zeros."""
    if other is EMPTY:
        return EMPTY
    kinds.spellings(checks.instance(other, Mapping, "other"))
    amounts = {checks.name(kind): _amount(other[kind]) for kind in sorted(other)}
    return FrozenMap(filter(_HAS_AMOUNT, amounts.items())) or EMPTY


@frozen(kw_only=True, repr=False)
class Reward:
    """Amounts of the four usual kinds of bonus, and in `other` of any further ones."""

    coins: int = field(default=0, converter=_amount)
    points: int = field(default=0, converter=_amount)
    objectives: int = field(default=0, converter=_amount)
    evolution: int = field(default=0, converter=_amount)
    other: Mapping[str, int] = field(default=EMPTY, converter=_further_kinds)

    @classmethod
    def of(cls, amounts: Mapping[str, int]) -> "Reward":
        """The inverse of `dict(reward.items())`."""
        return reward_of(checks.instance(amounts, Mapping, "the amounts").items())

    def items(self) -> tuple[tuple[str, int], ...]:
        """Each kind that is present, with its amount. The usual kinds come first."""
        usual = (
            ("coins", self.coins),
            ("points", self.points),
            ("objectives", self.objectives),
            ("evolution", self.evolution),
        )
        return (*filter(_HAS_AMOUNT, usual), *self.other.items())

    def __getitem__(self, kind: str) -> int:
        """The amount of a kind, in any letter case and with `_` or `-` for the space."""
        spelling = normal(re.sub("[_-]", " ", checks.instance(kind, str, "a kind")))
        return dict(self.items()).get(kinds.spellings(self.other).get(spelling, ""), 0)

    def __contains__(self, kind: str) -> bool:
        return self[kind] > 0

    __iter__ = None  # or Python would try `reward[0]`; `items` lists the kinds

    def __add__(self, more: "Reward") -> "Reward":
        if not isinstance(more, Reward):
            return NotImplemented
        return reward_of(self.items() + more.items())

    def __radd__(self, zero: Literal[0]) -> "Reward":
        """For `sum`, which starts from 0."""
        return self if type(zero) is int and zero == 0 else NotImplemented

    def __bool__(self) -> bool:
        return bool(self.items())

    def __str__(self) -> str:
        bonuses = [
            f"1 {kinds.USUAL[kind][0]}"
            if amount == 1 and kind in kinds.USUAL
            else f"{amount} {kind}"
            for kind, amount in self.items()
        ]
        return " + ".join(bonuses) or "nothing"

    def __repr__(self) -> str:
        shown = [
            f"{name}={value!r}"
            for name in (*kinds.USUAL, "other")
            if (value := getattr(self, name))
        ]
        return f"Reward({', '.join(shown)})"


NOTHING = Reward()


def reward_of(bonuses: Iterable[tuple[str, int]]) -> Reward:
    """The sum of some (kind, amount) pairs: the inverse of `Reward.items`."""
    amounts: dict[str, int] = {}
    for kind, amount in bonuses:
        amounts[kind] = amounts.get(kind, 0) + _amount(amount)
    usual = {kind: amounts.pop(kind, 0) for kind in kinds.USUAL}
    return Reward(**usual, other=amounts or EMPTY)
