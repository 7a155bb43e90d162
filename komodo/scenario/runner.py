"""Playing a whole scenario, once for each reading of the disputed rules."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from attrs import evolve

from komodo.actions.action import Deliver, Move, Piece
from komodo.model.reward import NOTHING, Reward
from komodo.model.rulings import READINGS, Reading
from komodo.model.specimen import Specimen
from komodo.scenario.cautions import Caution, cautions
from komodo.scenario.notices import Notice, on_remark
from komodo.scenario.origins import with_origins
from komodo.scenario.partial import Knowledge, Result, Unknown, play, play_perhaps
from komodo.scenario.position import Position
from komodo.scenario.script import Scenario, Turn
from komodo.scenario.visits import SECOND_DELIVERY


class Played(NamedTuple):
    """One turn, with its result, and its result on each reading that would change it."""

    turn: Turn
    result: Result
    otherwise: dict[Reading, Result]
    cautions: list[Caution]
    notices: list[Notice]
    relies_on: list[str]  # the rules that it needs only because of an earlier action
    visit_began: Result | None  # the first delivery, if this is its visit's second

    @property
    def cost(self) -> Reward:
        return SECOND_DELIVERY if self.visit_began else NOTHING

    @property
    def own_coins(self) -> int:
        """B9: how much of its cost the visit's first delivery is known to have left unpaid."""
        paid = self.visit_began.rewards if self.visit_began else ()
        return max(0, self.cost.coins - paid[0].coins) if paid else 0

    @property
    def is_settled(self) -> bool:
        """A claim that fails whichever way a Coin lay is settled too."""
        result, claims = self.result, self.turn.expectations
        asked = [c.question for c in claims if not result.rules_out(c)] if claims else ["reward"]
        return not any(isinstance(result.answers[each], Unknown) for each in asked)


def run(scenario: Scenario) -> Iterator[Played]:
    start = with_origins(scenario.start)
    chosen = _results(start, scenario)
    others = {
        reading: _results(evolve(start, rulings=reading.choose(start.rulings)), scenario)
        for reading in READINGS
        if not reading.is_chosen(start.rulings)
    }
    odd, relied_on = cautions(scenario, chosen), _relied_on(scenario.turns, chosen)
    at_the_museum = None
    for index, (turn, result) in enumerate(zip(scenario.turns, chosen, strict=True)):
        otherwise = {
            reading: other
            for reading, results in others.items()
            if (other := results[index]).answers != result.answers
            or other.at_least != result.at_least
        }
        began = at_the_museum if turn.same_visit and not result.refusal else None
        notices = list(on_remark(turn))
        yield Played(turn, result, otherwise, odd.get(index, []), notices, next(relied_on), began)
        if turn.is_at_the_museum and not result.refusal:
            at_the_museum = result


def _results(start: Position, scenario: Scenario) -> list[Result]:
    # A position can change only a few dozen times, so a long scenario repeats itself. Sharing the
    # repeated results keeps its memory small, however long its tiles' words are.
    shared_play, known, results = cache(play), Knowledge.of(start), []
    removed = {each.after: each.value for each in scenario.sightings if each.fact == "removed"}
    for count, turn in enumerate(scenario.turns, start=1):
        if turn.hangs_on and isinstance(turn.action, Deliver):
            result = play_perhaps(known, turn.action, turn.hangs_on)
        else:
            result = shared_play(known, turn.action, turn.clue, turn.barred)
        if count in removed and isinstance(result.answers["removed"], Unknown):
            result = evolve(result, answers={**result.answers, "removed": removed[count]})
        results.append(result)
        known = result.after
    return results


def _relied_on(turns: Sequence[Turn], results: Sequence[Result]) -> Iterator[list[str]]:
    """R10 if the dragon is found again where it stayed, and R6 if it came to a standing piece."""
    was_found = has_arrived = False
    stops: dict[tuple[str, Piece], Specimen | None] = {}  # by player and piece
    came_later: set[tuple[str, Piece]] = set()  # those that moved after the dragon did
    for turn, result in zip(turns, results, strict=True):
        action, dragon, rules = turn.action, result.after.position.dragon, []
        if dragon and dragon != result.before.position.dragon and turn.is_at_the_museum:
            was_found, has_arrived, came_later = False, True, set()
            rules += ["R6"] * (dragon.specimen in stops.values())
        elif isinstance(action, Move) and not result.refusal:
            piece, is_found = (turn.player, action.piece), result.answers["discovered"] is True
            rules += ["R10"] * (was_found and is_found)
            stays_on_it = not action.spaces and bool(dragon and dragon.specimen == action.stop)
            rules += ["R6"] * (has_arrived and stays_on_it and piece not in came_later)
            was_found, stops[piece] = was_found or is_found, action.stop
            came_later |= {piece} if action.spaces else set()
        yield rules
