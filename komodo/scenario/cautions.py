"""What a verdict leaves out or takes for granted, where that could change who is right."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from komodo.actions.action import Deliver, Move, Piece, Source
from komodo.model.specimen import ROWS, Specimen
from komodo.scenario.context import start_outline
from komodo.scenario.explorers import UNKNOWN_SPOT, Explorers, spot
from komodo.scenario.notation.remarks import passed
from komodo.scenario.notation.turns import VISITS
from komodo.scenario.objections import objections
from komodo.scenario.partial import Result, play
from komodo.scenario.script import Scenario, Turn
from komodo.scenario.visits import Visit

_AS_SAID = "This ruling goes by what was said."


class Caution(NamedTuple):
    rule: str
    text: str
    hint: str | None = None  # advice on the notation
    # What it may change: later actions too, or this one's gains, or those of any action like it.
    scope: Literal["board", "action", "general"] = "board"


# Each kind of caution comes with the index of its turn.
_Found = Iterator[tuple[int, Caution]]


def cautions(scenario: Scenario, results: Sequence[Result]) -> dict[int, list[Caution]]:
    """The cautions of each turn that has any, by its index."""
    turns = scenario.turns
    played = [(index, turn) for index, turn in enumerate(turns) if not results[index].refusal]
    found = defaultdict(list)
    for index, caution in (
        *_shared_spaces(played),
        *_impossible_start(scenario, played, results),
        *_too_many_names(scenario),
        *_passes(played, results),
        *_second_deliveries(turns, results),
        *_granted_moves(played, results),
        *_repeats(played, results),
        *_special_tiles(played),
        *_objectives(results),
        *_alfred(turns, results),
    ):
        found[index].append(caution)
    return dict(found)


def _shared_spaces(played: Sequence[tuple[int, Turn]]) -> _Found:
    first_piece: dict[str, Piece] = {}
    explorers = Explorers()
    for index, turn in played:
        if turn.is_at_the_museum:  # the dragon may have moved on
            first_piece.pop(UNKNOWN_SPOT, None)
        if isinstance(move := turn.action, Move) and (stop := spot(turn)):
            if first_piece.setdefault(stop, move.piece) is not move.piece:
                text = (
                    f"A Ship and an Explorer both stop on the {stop}. It lies on only one track, "
                    f"so one of those moves must be a mistake."
                )
                yield index, Caution("B5", text)
            if text := explorers.doubt(turn):
                yield index, Caution("B6", text)
        explorers.note(turn)


def _impossible_start(
    scenario: Scenario, played: Sequence[tuple[int, Turn]], results: Sequence[Result]
) -> _Found:
    """Each goes with the first action that it bears on, or else with the first of all."""
    for why in objections(start_outline(scenario.start, scenario.turns)):
        if why.row:
            into = (i for i, t in played if getattr(t.action, "specimen", None) in ROWS[why.row])
        else:
            into = (index for index, result in enumerate(results) if _may_discover(result))
        yield next(into, 0), Caution(why.rule, f"{why.text}. {_AS_SAID}")


def _too_many_names(scenario: Scenario) -> _Found:
    seats, names = scenario.position.players, dict[str, int]()
    for index, turn in enumerate(scenario.turns):
        if turn.player and not _is_alfred(turn):
            names.setdefault(turn.player, index)
    if seats and len(names) > seats:
        *others, name = list(names)[: seats + 1]
        text = (
            f"The game is for {seats}, and {' and '.join(others)} played before {name}. "
            f"Is {name} a second name for one player?"
        )
        yield names[name], Caution("B2", text)


def _second_deliveries(turns: Sequence[Turn], results: Sequence[Result]) -> _Found:
    """Deliveries that run on are paired off, since a visit has at most two."""
    allowed = (
        i for i, turn in enumerate(turns) if turn.is_at_the_museum and not results[i].refusal
    )
    firsts = {index for index, following in pairwise(allowed) if turns[following].same_visit}
    visit = Visit()
    for index, turn in enumerate(turns):
        is_refused = bool(results[index].refusal)
        is_open = turn.is_at_the_museum and not (is_refused or turn.visit or index in firsts)
        if is_open and not visit.objection(turn):
            text = (
                "If this delivery and the one before were one visit to the Museum, this one "
                "costs 3 Coins. That is not taken off the reward, or off any total."
            )
            hint = f"End its line with '{VISITS['same']}' or '{VISITS['separate']}'."
            yield index, Caution("B9", text, hint, "action")
            visit = Visit()
        else:
            visit = visit.after(turn, is_refused)


def _granted_moves(played: Sequence[tuple[int, Turn]], results: Sequence[Result]) -> _Found:
    """The order matters only to a move that may find the dragon in one order or the other."""
    delivery, paid, moves = None, None, 0
    for index, turn in played:
        if isinstance(turn.action, Deliver):
            delivery, paid, moves = turn, None if turn.is_a_repeat else results[index], 0
        elif not (delivery and paid and delivery.may_share_player(turn)):
            delivery = None
        else:
            # A tile can grant a move only as a further kind of bonus.
            moves += 1
            seen = moves <= sum(paid.at_least.other.values()) and turn.by in ("", "bonus")
            unseen = turn.by == "bonus" and not paid.rewards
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
        specimen, rules = turn.action.specimen, results[index].rules
        if not turn.is_a_repeat:
            came_last[specimen.color] = specimen
        elif "B8" in rules and (last := came_last.get(specimen.color)) != specimen:
            whether = f"The {last} completed it, so" if last else "If it was not,"
            text = (
                f"The base rulebook may give the full row's step only if the {specimen} was the "
                f"Specimen that completed the row. {whether} that reading gives one step fewer."
            )
            yield index, Caution("R14", text, scope="action")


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
            text = "An Objective is gained only if the discard pile has one."
            yield index, Caution("K6", text, scope="general")


def _is_alfred(turn: Turn) -> bool:
    return bool(re.search(r"\balfred\b", turn.player, re.IGNORECASE))


def _alfred(turns: Sequence[Turn], results: Sequence[Result]) -> _Found:
    for index, turn in enumerate(turns):
        if _is_alfred(turn):
            text = "The expansion has no solo rules, so treating Alfred as a player is our reading."
            if isinstance(turn.action, Move):
                text += " He performs actions that he passes, so you could let him discover there."
            if results[index].at_least.coins:
                text += " He holds at most 12 Coins, and each further one moves his Bonus worker."
            yield index, Caution("R18", text, scope="action")
