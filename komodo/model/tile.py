"""Museum Bonus tiles. The rulebook does not list their faces, so they are the caller's data."""

import re
from collections.abc import Iterable, Mapping

from attrs import field, frozen

from komodo.model import kinds
from komodo.model.reward import Reward, read_bonus, reward_of
from komodo.rulebook.errors import InvalidValue, ParseError, quoted
from komodo.rulebook.rules import RULES
from komodo.support import checks
from komodo.support.frozen_map import EMPTY, FrozenMap
from komodo.support.trusted import trusted

TILES_IN_THE_BOX = 20  # S1


def _face(reward: Reward) -> Reward:
    bonuses = checks.instance(reward, Reward, "a tile's reward").items()
    if not bonuses:
        raise InvalidValue("a tile shows at least one bonus", "blank-tile")
    for _, amount in bonuses:
        checks.count(amount, "a tile's amount", checks.MAX_AMOUNT)
    return reward


@frozen
class Tile:
    """One tile. `name` is the host's own id for it: carried along, never read."""

    reward: Reward = field(converter=_face)
    name: str = field(default="", converter=checks.name)

    @classmethod
    def parse(cls, text: str, *, name: str = "", other: Iterable[str] = ()) -> "Tile":
        """Read `2 coins + 1 point`. A further kind is a typo unless `other` lists it."""
        spellings = kinds.spellings(checks.collection(other, "other"))
        try:
            tile = read_tile(kinds.normal(checks.instance(text, str, "a tile's text")), spellings)
        except InvalidValue as error:
            raise ParseError(error.reason, error.code) from None
        return cls(tile.reward, name)

    def __str__(self) -> str:
        return str(self.reward)


def read_tile(text: str, spellings: Mapping[str, str]) -> Tile:
    """One tile from normal text."""
    second_sign = r"[^+ ] \+[0-9]|^\+.*[^+ ]\+[0-9]"
    if re.search(rf"{second_sign}|(\band|&) \+?[0-9]", text):
        raise InvalidValue(
            f"is {quoted(text)} one tile or two? Write one as '2 coins + 1 point', "
            f"and two as '2 coins, 1 point'",
            "unreadable",
        )
    bonuses = re.split(r"(?<=[^+ ]) ?\+", text)
    return Tile(reward_of(read_bonus(bonus, spellings) for bonus in bonuses))


def check_tile_count(count: int) -> None:
    if count > TILES_IN_THE_BOX:
        reason = f"{count} tiles are in play, but there are only {TILES_IN_THE_BOX}"
        raise InvalidValue(reason, "tile-count", RULES["S1"])


def check_one_box(tiles: tuple[Tile, ...]) -> None:
    """Refuse tiles that cannot be in play together: too many, or one kind in two spellings."""
    check_tile_count(len(tiles))
    further = [tile.reward.other for tile in tiles if tile.reward.other is not EMPTY]
    if len(further) > 1:
        kinds.spellings(kind for other in further for kind in other)


_reward = trusted(Reward)


def total(tiles: Iterable[Tile], evolution: int = 0) -> Reward:
    """All that `tiles` show, on top of some Evolution. Every action runs this loop."""
    coins = points = objectives = 0
    other: Mapping[str, int] = EMPTY
    for tile in tiles:
        face = tile.reward
        coins += face.coins
        points += face.points
        objectives += face.objectives
        evolution += face.evolution
        if face.other is not EMPTY:
            other = _merged(other, face.other)
    return _reward(coins, points, objectives, evolution, other)


def _merged(some: Mapping[str, int], more: Mapping[str, int]) -> Mapping[str, int]:
    if some is EMPTY:
        return more
    return FrozenMap(
        {kind: some.get(kind, 0) + more.get(kind, 0) for kind in sorted({*some, *more})}
    )


# Stand-ins, not the printed tiles: the rulebook shows only that tiles give Coins and Points.
SAMPLE_TILES = tuple(
    Tile(reward)
    for reward, copies in (
        (Reward(coins=1), 4),
        (Reward(coins=2), 4),
        (Reward(coins=3), 1),
        (Reward(points=1), 3),
        (Reward(points=2), 3),
        (Reward(points=3), 1),
        (Reward(coins=1, points=1), 2),
        (Reward(objectives=1), 2),
    )
    for _ in range(copies)
)
