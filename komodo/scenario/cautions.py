"""What a verdict leaves out or takes for granted, where that could change who is right."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from komodo.actions.action import Deliver, Move, Piece, Source
from komodo.model.dragon import ON_THE_PLATE
from komodo.model.plate import ROW_LENGTH
from komodo.model.specimen import ROWS, Specimen
from komodo.scenario.notation.remarks import passed
from komodo.scenario.notation.turns import SAME_VISIT
from komodo.scenario.partial import Result, Unknown, play
from komodo.scenario.position import Position
from komodo.scenario.script import Turn


class Caution(NamedTuple):
    rule: str
    text: str
    hint: str | None = None  # advice on the notation

    @property
    def is_about_the_board(self) -> bool:
        """Whether it may reach later actions, and not just this one's gains."""
        return self.rule not in ("B9", "K6", "R14", "R18")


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
        *_impossible_plate(start, results),
        *_passes(played, results),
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
                other = next(iter(explorers.setdefault(stop, {})), None)
                if other and move.spaces:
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


def _impossible_plate(start: Position, results: Sequence[Result]) -> _Found:
    """It goes with the first discovery, or else with the first action."""
    if start.plate_is_open or (tiles := len(start.plate.tiles)) == ROW_LENGTH:
        return
    if len(start.museum.row_coins) == len(ROWS):
        why = "all four rows have their Coin, so nothing has been delivered or discovered"
    elif start.dragon == ON_THE_PLATE and tiles < ROW_LENGTH:
        why = "the dragon is still on it, so no discovery has removed one"
    else:
        return
    text = (
        f"The plate starts with four tiles, and is said to have {tiles or 'none'}. But {why}. "
        f"This ruling goes by what was said."
    )
    discoveries = (index for index, result in enumerate(results) if _may_discover(result))
    yield next(discoveries, 0), Caution("S2", text)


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
    """The order matters only to a move that may find the dragon in one order or the other."""
    delivery, paid, moves = None, None, 0
    for index, turn in played:
        if isinstance(turn.action, Deliver):
            fills = turn.action.source is not Source.REPEAT
            delivery, paid, moves = turn, results[index] if fills else None, 0
        elif not (delivery and paid and delivery.may_share_player(turn)):
            delivery = None
        else:
            # A tile can grant a move only as a further kind of bonus.
            moves += 1
            seen = moves <= sum(paid.at_least.other.values()) and turn.by in ("", "bonus")
            unseen = turn.by == "bonus" and isinstance(paid.answers["reward"], Unknown)
            if (seen or unseen) and (
                _may_discover(results[index]) or _may_discover(play(paid.before, turn.action))
            ):
                text = (
                    "If a tile of that delivery granted this move, put the move before the "
                    "delivery: a tile pays before the plate changes and the dragon moves. This "
                    "ruling follows the order given."
                )
                yield index, Caution("R22", text)


def _passes(played: Sequence[tuple[int, Turn]], results: Sequence[Result]) -> _Found:
    for index, turn in played:
        if isinstance(turn.action, Move) and (passes := passed(turn.past)):
            dragon = str(results[index].before.position.dragon)
            if _may_discover(results[index]) and passes & {"dragon", turn.action.stop}:
                what = "dragon" if "dragon" in passes else turn.action.stop
                text = f"The move is said to pass the {what}, but it stops on that very space."
                yield index, Caution("K4", f"{text} This ruling goes by the stop.")
            elif turn.by == "extra stop" and passes & {"dragon", dragon}:
                text = "If the Extra Stop was on the dragon, the piece discovers it there."
                yield index, Caution("R8", text, "Give that stop a line of its own.")


def _may_discover(result: Result) -> bool:
    return result.answers.get("discovered", False) is not False


def _repeats(played: Sequence[tuple[int, Turn]], results: Sequence[Result]) -> _Found:
    came_last: dict[str, Specimen] = {}  # by row, if the scenario has delivered into it
    for index, turn in played:
        if not isinstance(turn.action, Deliver):
            continue
        specimen, rules = turn.action.specimen, {step.rule.id for step in results[index].steps}
        if turn.action.source is not Source.REPEAT:
            came_last[specimen.color] = specimen
        elif "B8" in rules and (last := came_last.get(specimen.color)) != specimen:
            whether = f"The {last} completed it, so" if last else "If it was not,"
            text = (
                f"The base rulebook may give the full row's step only if the {specimen} was the "
                f"Specimen that completed the row. {whether} that reading gives one step fewer."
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
