"""Playing a whole scenario, and holding each action against what is expected of it."""

from collections.abc import Iterator

from attrs import evolve, frozen

from komodo.model.reward import NOTHING, Reward
from komodo.model.rulings import ObjectiveRuling
from komodo.scenario.notation.lines import Line, blame
from komodo.scenario.notation.phrases import say
from komodo.scenario.partial import Knowledge, Result, Unknown, play, too_partial
from komodo.scenario.position import Position
from komodo.scenario.script import Answer, Scenario, Turn


@frozen
class Failure:
    """An expectation that does not hold, or a refusal that nobody expected."""

    line: int
    question: str
    expected: str
    actual: str

    def __str__(self) -> str:
        return f"line {self.line}: {self.question}: expected {self.expected}; actual {self.actual}"


@frozen
class Verdict:
    """One turn, played from what was `known`."""

    turn: Turn
    known: Knowledge
    before: Position
    after: Position
    result: Result
    failures: tuple[Failure, ...]

    def other_readings(self) -> Iterator[tuple[ObjectiveRuling, Reward]]:
        """The reward on each reading of X1 that gives a different one."""
        rulings = self.known.rulings
        for reading in ObjectiveRuling:
            if reading != rulings.objective:
                other = evolve(self.known, rulings=evolve(rulings, objective=reading))
                reward = play(other, self.turn.action).answers["reward"]
                if isinstance(reward, Reward) and reward != self.result.answers["reward"]:
                    yield reading, reward


@frozen
class Report:
    scenario: Scenario
    verdicts: tuple[Verdict, ...]

    @property
    def failures(self) -> list[Failure]:
        return [failure for verdict in self.verdicts for failure in verdict.failures]

    @property
    def expectations(self) -> int:
        return sum(len(turn.expectations) for turn in self.scenario.turns)

    @property
    def totals(self) -> dict[str, Reward | Unknown]:
        """Each named player's gains."""
        totals: dict[str, Reward | Unknown] = {}
        for verdict in self.verdicts:
            if player := verdict.turn.player:
                so_far, reward = totals.get(player, NOTHING), verdict.result.answers["reward"]
                if isinstance(so_far, Reward) and isinstance(reward, Reward):
                    totals[player] = so_far + reward
                else:
                    parts = [part for part in (so_far, reward) if isinstance(part, Unknown)]
                    facts = dict.fromkeys(fact for part in parts for fact in part.facts)
                    totals[player] = Unknown(tuple(facts))
        return totals


def run(scenario: Scenario) -> Report:
    """Play every turn. Raises `ParseError` if the position is too partial for what is asked."""
    known, verdicts = Knowledge.of(scenario.position), []
    before = known.position
    for turn in scenario.turns:
        with blame(turn.line):
            result = play(known, turn.action)
        after = result.after.position
        verdicts.append(Verdict(turn, known, before, after, result, _failures(turn, result)))
        known, before = result.after, after
    return Report(scenario, tuple(verdicts))


def _failures(turn: Turn, result: Result) -> tuple[Failure, ...]:
    if not turn.expectations:
        _known(result, "reward", turn.line, "with no 'expect' line it asks for the reward, which")
    failures = []
    if result.answers["refused"] and all(each.question != "refused" for each in turn.expectations):
        (refusal,) = result.steps
        failures.append(Failure(turn.line.number, "action", "to be allowed", str(refusal)))
    for each in turn.expectations:
        actual = _known(result, each.question, each.line, "this expectation")
        if actual != each.answer:
            failures.append(Failure(each.line.number, each.question, say(each.answer), say(actual)))
    return tuple(failures)


def _known(result: Result, question: str, line: Line, what: str) -> Answer:
    answer = result.answers[question]
    if isinstance(answer, Unknown):
        with blame(line):
            raise too_partial(what, answer.facts)
    return answer
