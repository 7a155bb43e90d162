"""Cutting a game that a host gets wrong down to the least that still shows the same fault."""

from collections.abc import Iterator, Sequence
from itertools import chain

from attrs import evolve

from komodo.actions.action import Action, Move, Source
from komodo.actions.log import GameLog
from komodo.actions.reach import is_reachable
from komodo.conformance.comparison import Start, Trial, misplaced, trials
from komodo.conformance.diagnosis import rarity, same_part, suspects
from komodo.conformance.games import attempts, pieces_for
from komodo.model.dragon import KomodoPosition
from komodo.model.museum import Museum
from komodo.model.plate import SilverPlate
from komodo.model.rulings import DEFAULT_RULINGS
from komodo.model.state import State
from komodo.rulebook.errors import IllegalAction
from komodo.rulebook.rules import Rule

_PROBES = 100
_SHORT_MOVES = 20


def shortest(start: Start, fault: Trial, rule: Rule, evidence: Sequence[Trial]) -> Trial:
    """A smallest game in which the host gets the same part wrong, and `rule` is still suspect."""
    anywhere = _starts_anywhere(start, evidence)
    default_in_play = any(trial.game.start.rulings == DEFAULT_RULINGS for trial in evidence)
    while True:
        game = up_to(fault)
        smaller = _fewer(game)
        if anywhere:
            plainer = (GameLog(s, game.actions) for s in _with_less(game.start, default_in_play))
            smaller = chain(_later(game), smaller, plainer)
        replayed = (trial for each in smaller for trial in _replay(start, each))
        if not (found := next((t for t in replayed if _shows(t, fault, rule)), None)):
            return fault
        fault = found


def up_to(trial: Trial) -> GameLog:
    return GameLog(trial.game.start, trial.game.actions[: trial.turn + 1])


def _shows(trial: Trial, fault: Trial, rule: Rule) -> bool:
    """Whether it is the same fault, with no further gain and no rarer action to cloud it."""
    return (
        same_part(trial, fault)
        and rule.id in suspects(trial).all
        and _gains(trial) <= _gains(fault)
        and rarity(trial.tried.action) <= rarity(fault.tried.action)
    )


def _gains(trial: Trial) -> int:
    outcome = trial.tried.outcome
    return 0 if isinstance(outcome, IllegalAction) else len(outcome.gains)


def _replay(start: Start, game: GameLog) -> Iterator[Trial]:
    """Nothing, if the host cannot take up the game's first position."""
    try:
        table = start(game.start)
        board = table.board()
    except Exception:  # an adapter may refuse a position in any way that it likes
        return
    if not (board and misplaced(board, game.start)):
        yield from trials(table, game)


def _starts_anywhere(start: Start, evidence: Sequence[Trial]) -> bool:
    """Whether the host, put down in the middle of a game, still gets right what it got right.

    Otherwise a game that starts later would show how it starts, and hide the true fault.
    """
    right = [trial.tried for trial in evidence if not trial.wrong]
    return all(
        [trial.wrong for trial in _replay(start, GameLog(tried.before, [tried.action]))] == [None]
        for tried in right[:: len(right) // _PROBES + 1]
    )


def _later(game: GameLog) -> Iterator[GameLog]:
    befores = [tried.before for tried in attempts(game)]
    return (GameLog(befores[n], game.actions[n:]) for n in reversed(range(1, len(befores))))


def _fewer(game: GameLog) -> Iterator[GameLog]:
    """Without all the actions that change nothing, without one action, or with a plainer one."""
    start, (*actions, last) = game.start, game.actions
    changing = [t.action for t in attempts(GameLog(start, actions)) if t.after != t.before]
    if len(changing) < len(actions):
        yield GameLog(start, [*changing, last])
    for n in range(len(actions)):
        yield GameLog(start, [*actions[:n], *actions[n + 1 :], last])
    for n, action in enumerate(game.actions):
        for plainer in _plainer(action):
            yield GameLog(start, [*game.actions[:n], plainer, *game.actions[n + 1 :]])


def _plainer(action: Action) -> list[Action]:
    if isinstance(action, Move):
        return [evolve(action, spaces=n) for n in range(1, min(action.spaces, _SHORT_MOVES))]
    return [] if action.source is Source.MAIN_BOARD else [evolve(action, source=Source.MAIN_BOARD)]


def _with_less(state: State, default_in_play: bool) -> Iterator[State]:
    """Positions with less in them, which a game can still reach."""
    for lesser in _without_one_thing(state):
        yield from filter(is_reachable, _with_the_dragon_out(lesser))
    if default_in_play and state.rulings != DEFAULT_RULINGS:
        yield evolve(state, rulings=DEFAULT_RULINGS)


def _without_one_thing(state: State) -> Iterator[State]:
    """No tile is made up, so the box stays the host's."""
    tiles, coins, plate = state.museum.tiles, {*state.museum.row_coins}, state.plate.tiles
    for n in reversed(range(len(plate))):
        yield evolve(state, plate=SilverPlate(plate[:n] + plate[n + 1 :]))
    for space in tiles:
        others = {each: tile for each, tile in tiles.items() if each is not space}
        yield evolve(state, museum=Museum(others, coins - {space.color}))
        if space.color in coins:  # the Specimen may have started there, which leaves the Coin
            yield evolve(state, museum=Museum(others, coins))
    for row in state.museum.row_coins:
        yield evolve(state, museum=Museum(tiles, coins - {row}))


def _with_the_dragon_out(state: State) -> Iterator[State]:
    """No tile leaves the game until the dragon is out, so try it in each row, without its Coin."""
    if not state.dragon.on_plate:
        yield state
        return
    on_a_track = (each for each in state.museum.filled if pieces_for(each, state.sites))
    for row, specimen in {specimen.color: specimen for specimen in on_a_track}.items():
        museum = Museum(state.museum.tiles, {*state.museum.row_coins} - {row})
        yield evolve(state, museum=museum, dragon=KomodoPosition(specimen))
