"""Playing a whole scenario, once for each reading of the disputed rules."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from attrs import evolve

from komodo.model.reward import NOTHING, Reward
from komodo.model.rulings import READINGS, Reading, Rulings
from komodo.scenario.assumptions import assume
from komodo.scenario.cautions import Caution, cautions
from komodo.scenario.notices import Notice, on_remark
from komodo.scenario.origins import with_origins
from komodo.scenario.partial import Knowledge, Result, Unknown, play
from komodo.scenario.position import Position
from komodo.scenario.script import Expectation, Scenario, Turn
from komodo.scenario.visits import SECOND_DELIVERY


class Played(NamedTuple):
    """One turn, with its result, and its result on each reading that would change it."""

    turn: Turn
    result: Result
    otherwise: dict[Reading, Result]
    assumed: str | None  # what its space was taken to be
    cautions: list[Caution]
    notices: list[Notice]
    finds_it_again: bool  # the dragon has stayed where it was discovered before

    @property
    def cost(self) -> Reward:
        return SECOND_DELIVERY if self.turn.same_visit and not self.result.refusal else NOTHING

    @property
    def hangs_on_the_coin(self) -> bool:
        """Whether the expected reward is right only if a Coin that may be gone is there."""
        reward = self.result.with_the_coin
        return bool(reward) and Expectation("reward", reward) in self.turn.expectations

    @property
    def is_settled(self) -> bool:
        asked = (self.result.answers[question] for question in self.turn.questions)
        return not self.hangs_on_the_coin and not any(isinstance(a, Unknown) for a in asked)


def run(scenario: Scenario) -> Iterator[Played]:
    start, assumed = assume(scenario.position, scenario.turns)
    start = with_origins(start)
    others = {
        reading: _results(start, reading.choose(start.rulings), scenario)
        for reading in READINGS
        if not reading.is_chosen(start.rulings)
    }
    chosen = _results(start, start.rulings, scenario)
    odd = cautions(start, scenario.turns, chosen)
    was_found = False
    for index, turn in enumerate(scenario.turns):
        result = chosen[index]
        is_found = result.answers.get("discovered") is True
        otherwise = {
            reading: other
            for reading, results in others.items()
            if (other := results[index]).answers != result.answers
            or other.at_least != result.at_least
        }
        yield Played(
            turn,
            result,
            otherwise,
            assumed.get(index),
            odd.get(index, []),
            list(on_remark(turn)),
            was_found and is_found,
        )
        has_moved = result.after.position.dragon != result.before.position.dragon
        was_found = (was_found or is_found) and not has_moved


def _results(start: Position, rulings: Rulings, scenario: Scenario) -> list[Result]:
    # A position can change only a few dozen times, so a long scenario repeats itself. Sharing the
    # repeated results keeps its memory small, however long its tiles' words are.
    shared_play, known, results = cache(play), Knowledge.of(evolve(start, rulings=rulings)), []
    for turn in scenario.turns:
        results.append(shared_play(known, turn.action, turn.clue, turn.barred))
        known = results[-1].after
    return results
