"""Dice and shuffles. They use `random()` alone, so that a seed replays on every Python."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

from komodo.dinopark.box import Box
from komodo.dinopark.game import Game, Variants, set_up, tokens

T = TypeVar("T")


def pick(options: Sequence[T], chance: Random) -> T:
    return options[int(chance.random() * len(options))]


def deal(box: Box, variants: Variants, players: int, chance: Random) -> Game:
    shuffled = sorted(tokens(box=box, variants=variants), key=lambda _: chance.random())
    return set_up(shuffled, players=players, box=box, variants=variants)
