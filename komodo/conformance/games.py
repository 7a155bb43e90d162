"""Seeded random games, illegal actions included, for the vectors and the host checker."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple, TypeVar

from komodo.actions.action import Action, Deliver, Move, Piece, Source
from komodo.actions.log import GameLog, Outcome, apply
from komodo.model.specimen import SPECIMENS
from komodo.model.state import State
from komodo.rulebook.errors import IllegalAction

T = TypeVar("T")

_ACTIONS_IN_A_GAME = 60


class Attempt(NamedTuple):
    """An action, with its outcome or its refusal."""

    before: State
    action: Action
    outcome: Outcome | IllegalAction
    after: State


def attempt(state: State, action: Action) -> Attempt:
    try:
        outcome = apply(state, action)
    except IllegalAction as refusal:
        return Attempt(state, action, refusal, state)
    return Attempt(state, action, outcome, outcome.after)


def attempts(game: GameLog) -> Iterator[Attempt]:
    """As `GameLog.replay`, but play goes on after a refusal."""
    state = game.start
    for action in game.actions:
        yield (tried := attempt(state, action))
        state = tried.after


def random_game(start: State, chance: Random) -> GameLog:
    """Games that deliver often pile up the plate, and those that seldom do run it empty."""
    share_of_deliveries = 0.1 + 0.6 * chance.random()
    state, actions = start, list[Action]()
    for _ in range(_ACTIONS_IN_A_GAME):
        anywhere = pick(SPECIMENS, chance)
        if chance.random() < share_of_deliveries:
            specimen = pick([*state.museum.empty, anywhere, anywhere], chance)
            actions.append(Deliver(specimen, pick([Source.MAIN_BOARD, *Source], chance)))
        else:
            stop = pick([state.dragon.specimen] * 3 + [anywhere, None], chance)
            actions.append(Move(pick(list(Piece), chance), stop, pick(range(6), chance)))
        state = attempt(state, actions[-1]).after
    return GameLog(start, actions)


def pick(options: Sequence[T], chance: Random) -> T:
    """As `chance.choice`, but the same on every Python."""
    return options[int(chance.random() * len(options))]
