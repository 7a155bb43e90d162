"""A JSON state, a game log or a line of `komodo vectors`, as a scenario."""

from attrs import evolve

from komodo.actions.action import Action
from komodo.actions.log import GameLog
from komodo.documents import decode
from komodo.documents.guards import Document, fields, parse, typed
from komodo.model.state import State
from komodo.rulebook.rules import RULES
from komodo.scenario.script import Expectation, Scenario, Turn, scenario_of


def read_json(text: str) -> Scenario:
    data = typed(parse(text), (), dict)
    if "state" not in data:
        stored = decode.read(data, (), State | GameLog)
        return scenario_of(GameLog(stored, ()) if isinstance(stored, State) else stored)
    fields(data, (), ("state", "action"), ("outcome", "id", "steps"))
    start = decode.read(data["state"], ("state",), State)
    action = decode.read(data["action"], ("action",), Action)
    expected = _expected(typed(data.get("outcome") or {}, ("outcome",), dict))
    return evolve(scenario_of(GameLog(start, ())), turns=(Turn(action, expectations=expected),))


def _expected(outcome: Document) -> tuple[Expectation, ...]:
    """A vector's outcome says what to expect: a reward, or a refusal."""
    if "reward" in outcome:
        return (Expectation("reward", decode.reward(outcome["reward"], ("outcome", "reward"))),)
    rule = RULES.get(str(outcome.get("rule")))
    return (Expectation("refused", rule),) if rule else ()
