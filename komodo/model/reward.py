"""What a tile shows, or a player gains."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from operator import itemgetter

from attrs import field, frozen

from komodo.model import kinds
from komodo.rulebook.errors import InvalidValue, quoted, suggestion
from komodo.support import checks
from komodo.support.frozen_map import EMPTY, FrozenMap

_HAS_AMOUNT = itemgetter(1)


def _amount(amount: int) -> int:
    return checks.count(amount, "an amount")


def _further_kinds(other: Mapping[str, int]) -> Mapping[str, int]:
    """A checked copy of `other`, in alphabetical order and without zeros."""
    if other is EMPTY:
        return EMPTY
    kinds.spellings(checks.instance(other, Mapping, "other"))
    amounts = {kind: other[kind] for kind in sorted(other) if _amount(other[kind])}
    return FrozenMap(amounts) if amounts else EMPTY


@frozen(kw_only=True, repr=False)
class Reward:
    """Amounts of the four usual kinds of bonus, and in `other` of any further ones."""

    coins: int = field(default=0, converter=_amount)
    points: int = field(default=0, converter=_amount)
    objectives: int = field(default=0, converter=_amount)
    evolution: int = field(default=0, converter=_amount)
    other: Mapping[str, int] = field(default=EMPTY, converter=_further_kinds)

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
        spelling = kinds.normal(checks.instance(kind, str, "a kind"))
        return dict(self.items()).get(kinds.spellings(self.other).get(spelling, ""), 0)

    def __add__(self, more: "Reward") -> "Reward":
        if not isinstance(more, Reward):
            return NotImplemented
        return reward_of(self.items() + more.items())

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
    amounts: Counter[str] = Counter()
    for kind, amount in bonuses:
        amounts[kind] += _amount(amount)
    usual = {kind: amounts.pop(kind, 0) for kind in kinds.USUAL}
    return Reward(**usual, other=amounts or EMPTY)


def read_bonus(text: str, spellings: Mapping[str, str]) -> tuple[str, int]:
    """The kind and amount of one bonus in normal text, such as `2 coins` or `+4vp`."""
    match = re.fullmatch(r"\+? ?([0-9]+) ?([^\W\d_][^\d]*)", text.strip())
    if not match:
        raise InvalidValue(
            f"cannot read {quoted(text.strip())}; write each bonus as a whole number and a kind, "
            f"like '2 coins', and write out each tile",
            "unreadable",
        )
    digits, name = match.groups()
    if len(digits) > 9:
        raise InvalidValue(f"a tile's amount can be at most {checks.MAX_AMOUNT}", "out-of-range")
    if name not in spellings:
        hint = suggestion(name, dict.fromkeys(spellings.values()))
        raise InvalidValue(
            f"unknown bonus {quoted(name)}; {hint} "
            f"(a further kind must be listed among the other bonuses)",
            "unknown-name",
        )
    return spellings[name], int(digits)
