"""What a verdict leaves out or takes for granted, where that could change who is right."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from komodo.actions.action import Deliver, Move, Piece, Source
from komodo.model.specimen import ROWS
from komodo.scenario.notation.turns import SAME_VISIT
from komodo.scenario.partial import Result, Unknown
from komodo.scenario.position import Position
from komodo.scenario.script import Turn


class Caution(NamedTuple):
    rule: str
    text: str
    hint: str | None = None  # advice on the notation


# Each kind of caution comes with the index of its turn.
_Found = Iterator[tuple[int, Caution]]


def cautions(
    start: Position, turns: Sequence[Turn], results: Sequence[Result]
) -> dict[int, list[Caution]]:
    """The cautions of each turn that has any, by its index."""
    played = [(index, turn) for index, turn in enumerate(turns) if not results[index].refusal]
    found = defaultdict(list)
    for index, caution in (
        *_shared_spaces(played),
        *_impossible_coins(start, played),
        *_second_deliveries(played),
        *_granted_moves(played, results),
        *_repeats(played, results),
        *_special_tiles(played),
        *_objectives(results),
        *_alfred(turns, results),
    ):
        found[index].append(caution)
    return dict(found)


def _shared_spaces(played: Sequence[tuple[int, Turn]]) -> _Found:
    """A scenario has no tracks, so it cannot refuse a stop."""
    first_piece: dict[str, Piece] = {}
    explorers: dict[str, dict[str, None]] = {}  # who stands there, in order of arrival
    for index, turn in played:
        move = turn.action
        if not isinstance(move, Move):
            if move.source is Source.MAIN_BOARD:  # the dragon may have moved on
                first_piece.pop("dragon's space", None)
                explorers.pop("dragon's space", None)
            continue
        stop = "dragon's space" if turn.clue == "stopped on it" else move.stop
        if stop and first_piece.setdefault(stop, move.piece) is not move.piece:
            text = (
                f"A Ship and an Explorer both stop on the {stop}. It lies on only one track, "
                f"so one of those moves must be a mistake."
            )
            yield index, Caution("B5", text)
        if move.piece is Piece.EXPLORER and turn.player:
            # A player has several Explorers. To be safe, any later move may be this one leaving.
            for standing in explorers.values():
                standing.pop(turn.player, None)
            if stop:
                if other := next(iter(explorers.setdefault(stop, {})), None):
                    text = (
                        f"{other}'s Explorer already stands on the {stop}. Unless that is an "
                        f"Island's first or last spot, {turn.player}'s must skip it, and cannot "
                        f"stop there."
                    )
                    yield index, Caution("B6", text)
                explorers[stop][turn.player] = None


def _impossible_coins(start: Position, played: Sequence[tuple[int, Turn]]) -> _Found:
    """Each goes with the first delivery into its row, or else with the first action."""
    for row, is_there in start.stated_coins.items():
        if is_there == start.coin_must_be(row) or start.coin_must_be(row) is None:
            continue
        if not is_there:
            why = "gone, but that row is wholly empty, so nobody can have taken it"
        elif start.dragon and start.dragon.specimen in ROWS[row]:
            why = f"there, but it left with the delivery that took the dragon to the {start.dragon}"
        else:
            why = f"there, but with {start.players} players setup cannot have filled those spaces"
        into_row = (
            index
            for index, turn in played
            if isinstance(turn.action, Deliver) and turn.action.specimen.color == row
        )
        text = f"The {row} row's Coin is said to be {why}. This ruling goes by what was said."
        yield next(into_row, 0), Caution("B7", text)


def _second_deliveries(played: Sequence[tuple[int, Turn]]) -> _Found:
    """Deliveries that run on are paired off, since a visit has at most two."""
    deliveries = [(index, turn) for index, turn in played if turn.is_at_the_museum]
    firsts = {index for (index, _), (_, following) in pairwise(deliveries) if following.same_visit}
    first = None
    for index, turn in played:
        goes_on = first is not None and first.may_share_player(turn)
        if not turn.is_at_the_museum:
            source = turn.action.source if isinstance(turn.action, Deliver) else None
            if not (goes_on and "bonus" in (turn.by, source)):  # a bonus may come between the two
                first = None
        elif turn.same_visit:
            first = None
        elif goes_on and index not in firsts:
            text = (
                "If this delivery and the one before were one visit to the Museum, this one "
                "costs 3 Coins. That is not taken off the reward, or off any total. On our "
                "reading (R4), it still moves the dragon again."
            )
            hint = f"If so, end its line with '{SAME_VISIT}'."
            yield index, Caution("B9", text, hint)
            first = None
        else:
            first = turn


def _granted_moves(played: Sequence[tuple[int, Turn]], results: Sequence[Result]) -> _Found:
    for (earlier, delivery), (index, turn) in pairwise(played):
        fills = isinstance(delivery.action, Deliver) and delivery.action.source is not Source.REPEAT
        if not (fills and isinstance(turn.action, Move) and delivery.may_share_player(turn)):
            continue
        # A tile can grant a move only as a further kind of bonus.
        seen = results[earlier].at_least.other and turn.by in ("", "bonus")
        unseen = turn.by == "bonus" and isinstance(results[earlier].answers["reward"], Unknown)
        if seen or unseen:
            text = (
                "If a tile of that delivery granted this move, the order is in doubt. We finish "
                "the delivery first. The base game would play the move at once, before the tile "
                "goes to the plate and the dragon moves. To see that, put the move earlier."
            )
            yield index, Caution("R4", text)


def _repeats(played: Sequence[tuple[int, Turn]], results: Sequence[Result]) -> _Found:
    for index, turn in played:
        rules = {step.rule.id for step in results[index].steps}
        if isinstance(turn.action, Deliver) and {"R14", "B8"} <= rules:
            text = (
                f"The base rulebook may give the full row's step only if the "
                f"{turn.action.specimen} was the Specimen that completed the row. If it was not, "
                f"that reading gives one step fewer."
            )
            yield index, Caution("R14", text)


def _special_tiles(played: Sequence[tuple[int, Turn]]) -> _Found:
    for index, turn in played:
        if isinstance(action := turn.action, Deliver) and action.source is Source.SPECIAL_TILE:
            text = (
                f"The base game's only Special tile that delivers is Repeat Delivery, which needs "
                f"the {action.specimen} in the Museum already and sends no tile to the plate."
            )
            hint = f"If you used that tile, say 'deliver: {action.specimen} again'."
            yield index, Caution("B11", text, hint)


def _objectives(results: Sequence[Result]) -> _Found:
    for index, result in enumerate(results):
        if result.at_least.objectives:
            yield index, Caution("K6", "An Objective is gained only if the discard pile has one.")


def _alfred(turns: Sequence[Turn], results: Sequence[Result]) -> _Found:
    for index, turn in enumerate(turns):
        if re.search(r"\balfred\b", turn.player, re.IGNORECASE):
            text = "The expansion has no solo rules, so treating Alfred as a player is our reading."
            if isinstance(turn.action, Move):
                text += " He performs actions that he passes, so you could let him discover there."
            if results[index].at_least.coins:
                text += " He holds at most 12 Coins, and each further one moves his Bonus worker."
            yield index, Caution("R18", text)
