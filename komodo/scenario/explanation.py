"""A ruling as data: all that a page needs to show it, without knowing a rule."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Any

from attrs import asdict

from komodo.actions.action import Deliver
from komodo.actions.steps import Step
from komodo.documents.encode import document, readings, to_dict
from komodo.documents.guards import Document
from komodo.model.dragon import KomodoPosition
from komodo.model.plate import SilverPlate
from komodo.model.reward import Reward
from komodo.model.rulings import READINGS
from komodo.model.tile import Tile
from komodo.rulebook.rules import RULES, Rule
from komodo.scenario import boards, verdicts
from komodo.scenario.brief import brief, ruled
from komodo.scenario.failures import failures
from komodo.scenario.notation import writer
from komodo.scenario.notation.lines import decoded
from komodo.scenario.notation.reader import read_with_names
from komodo.scenario.notices import Notice, on_names, on_sightings, on_windows_1252
from komodo.scenario.origins import with_origins
from komodo.scenario.partial import Result, Unknown
from komodo.scenario.position import Fact
from komodo.scenario.runner import Played, run
from komodo.scenario.script import Answer, Scenario, Turn
from komodo.scenario.standings import standings
from komodo.scenario.stored import read_json
from komodo.scenario.suggestions import suggestions
from komodo.support.text import printable


def explain(text: str | bytes) -> dict[str, Any]:
    """The ruling on a scenario, a JSON state, a game log or a vector, or else `ParseError`.

    Equal parts of the document may be one object, so copy it before you change it.
    """
    source, is_windows_1252 = decoded(text)
    notices = [*on_windows_1252(source)] if is_windows_1252 else []
    if re.match(r"\s*\{(?!\\)", source):
        return explanation(read_json(source), notices)
    scenario, names = read_with_names(source)
    return explanation(scenario, [*notices, *on_names(names, scenario), *on_sightings(scenario)])


def explanation(scenario: Scenario, unread: Iterable[Notice] = ()) -> Document:
    turns, stated, start = list(run(scenario)), scenario.position, scenario.start
    describer = _Describer(scenario, turns)
    actions = [describer.action(played) for played in turns]
    settled = all(played.is_settled for played in turns)
    totals, notices = list(standings(turns)), [each._asdict() for each in unread]
    parts = ("steps", "readings", "cautions")
    cited = {each["rule"] for action in actions for part in parts for each in action[part]}
    cited |= {rule for played in turns for rule in played.relies_on}
    return document(
        "explanation",
        title=scenario.title,
        notes=list(scenario.notes),
        passed=settled and not any(action["failures"] for action in actions),
        settled=settled,
        notices=notices,
        brief=brief(actions, notices),
        other_bonuses=writer.further_kinds(scenario),
        rulings=readings(start.rulings),
        ruling_lines=writer.ruling_lines(start.rulings),
        position=boards.in_words(start),
        start=boards.board(with_origins(start)),
        players=start.players,
        stated_spaces=list(map(str, stated.stated_spaces)),
        stated_coins=stated.coins,
        stated=list(boards.statements(scenario)),
        actions=actions,
        totals={each.player: _plain(each.gains) for each in totals if each.player},
        standings=[{k: v for k, v in each._asdict().items() if k != "gains"} for each in totals],
        rules={rule.id: asdict(rule) for rule in RULES.values() if rule.id in cited},
    )


def step_document(step: Step, sure: bool = True) -> Document:
    rule, text = step.rule, printable(step.text)  # a site's name is the host's text
    return {
        "rule": rule.id,
        "basis": rule.basis,
        "citation": rule.citation,
        "text": text,
        "sure": sure,
    }


class _Describer:
    """Describes the actions of one scenario. What several have in common is made once."""

    def __init__(self, scenario: Scenario, turns: Sequence[Played]) -> None:
        self._start, self._stated = scenario.start, scenario.position
        facts = (fact for played in turns for fact in self._needed(played))
        self._lines = suggestions(scenario, facts)
        self._board, self._result = cache(boards.board), cache(self._describe)
        self._verdict, self._not_known = cache(verdicts.verdict), cache(verdicts.not_known)
        self._sentences, self._lined = cache(" ".join), cache("\n".join)

    def action(self, played: Played) -> Document:
        turn, result = played.turn, played.result
        described = self._result(result)
        first_rule = described["steps"][0]["rule"]
        disputed = list(dict.fromkeys(reading.rule for reading in played.otherwise))
        action = {
            "player": turn.player,
            "action": to_dict(turn.action),
            "to": turn.to,
            "by": turn.by,
            "distance": turn.distance,
            "past": turn.past,
            "same_visit": turn.same_visit,
            "separate_visit": turn.visit == "separate",
            "cost": _plain(played.cost),
            "notes": list(turn.notes),
            "lines": writer.turn_lines(turn),
            "summary": verdicts.summary(turn),
            "verdict": self._sentences(
                (
                    *verdicts.doubts(played.cautions),
                    *self._verdict(turn, result),
                    *verdicts.afterthoughts(played),
                    *verdicts.coin_said_to_be_gone(self._stated, result),
                    *verdicts.filled_at_the_start(self._start, turn, result),
                )
            ),
            "unknown": self._not_known(result, tuple(dict.fromkeys(["reward", *turn.questions]))),
            "decided_by": _decided_by(played, first_rule) + disputed,
            **described,
            "readings": list(self._readings(played, disputed)),
            "other_readings": {
                str(reading.value): _plain(other.answers["reward"])
                for reading, other in played.otherwise.items()
                if isinstance(other.answers["reward"], Reward)
            },
            "assumed": list(_assumed(turn)),
            "missing": [self._missing(fact) for fact in self._needed(played)],
            "cautions": [each._asdict() for each in played.cautions],
            "notices": [each._asdict() for each in played.notices],
            "failures": list(failures(played, first_rule)),
        }
        if granted := verdicts.granted(turn, result):
            action["steps"] = [*map(step_document, granted), *described["steps"]]
        return action | {"brief": self._lined((action["summary"], *ruled(action, hints=False)))}

    def _describe(self, result: Result) -> Document:
        return {
            **{question: _plain(answer) for question, answer in result.answers.items()},
            "steps": list(_steps(result)),
            "before": self._board(result.before.position),
            "after": self._board(result.after.position),
            "marks": boards.marks(result),
        }

    def _readings(self, played: Played, disputed: Sequence[str]) -> Iterator[Document]:
        def sentences(result: Result) -> list[str]:
            unknown = self._not_known(result, ("reward",))
            said = self._verdict(played.turn, result)
            return [*said, unknown] if unknown else said

        for reading in READINGS:
            if reading.rule in disputed:
                said = sentences(played.otherwise.get(reading, played.result))
                new = tuple(each for each in said if each not in sentences(played.result))
                yield {
                    "rule": reading.rule,
                    "line": f"ruling: {reading.words}",
                    "words": reading.words,
                    "chosen": reading.is_chosen(self._start.rulings),
                    "verdict": self._sentences(tuple(said)),
                    "difference": self._sentences(new),
                }

    def _needed(self, played: Played) -> Iterable[Fact]:
        result, questions = played.result, ("discovered", "reward", *played.turn.questions)
        answers = (result.answers.get(question) for question in questions)
        facts = [fact for each in answers if isinstance(each, Unknown) for fact in each.facts]
        # A Coin that was there at the start hangs on an earlier delivery, which asks for itself.
        return dict.fromkeys(fact for fact in facts if fact.row not in self._start.museum.row_coins)

    def _missing(self, fact: Fact) -> Document:
        return {
            "fact": fact.kind,
            "space": fact.space and str(fact.space),
            "place": fact.place,
            "row": fact.row,
            "text": str(fact),
            "line": self._lines[fact],
        }


def _decided_by(played: Played, first_rule: str) -> list[str]:
    """The rules behind what the verdict is sure of, and then any that the words rely on."""
    result = played.result
    said = ["reward"] if result.rewards else []
    if isinstance(played.turn.action, Deliver):
        said.append("dragon")
    elif not isinstance(result.answers["discovered"], Unknown):
        said.insert(0, "discovered")
    decided = (rule for question in said for rule in verdicts.deciding(result, question))
    rules = list(dict.fromkeys(decided)) or [first_rule]
    rules += (step.rule.id for step in verdicts.granted(played.turn, result))
    return rules + played.relies_on


def _steps(result: Result) -> Iterator[Document]:
    """What is sure, and then the rules that may apply too. Inferred ones would only be noise."""
    yield from map(step_document, result.steps)
    if isinstance(result.answers.get("discovered"), Unknown):
        text = "The dragon is discovered if the piece stops on it, and not otherwise."
        yield step_document(Step(RULES["K1"], text), sure=False)
    if isinstance(result.answers["refused"], Unknown):
        yield step_document(Step(RULES["B3"], RULES["B3"].text), sure=False)
    for rule in sorted(result.may_apply, key=lambda rule: rule.id[0] != "D"):  # spaces, then row
        if any(step.rule is rule for step in result.steps):
            text = "The parts of the board that you left out may add to this."
            yield step_document(Step(rule, text), sure=False)
        elif rule.basis != "inferred":
            text = f"May apply. {rule.text.partition('. ')[0].removesuffix('.')}."
            yield step_document(Step(rule, text), sure=False)


def _assumed(turn: Turn) -> Iterator[Document]:
    if turn.assumed and isinstance(turn.action, Deliver):
        space = str(turn.action.specimen)
        where = {"filled": "in the Museum already", "empty": "not in the Museum before"}
        text = f"We assume that the {space} was {where[turn.assumed]}."
        yield {"space": space, "text": text, "line": f"{space}: {turn.assumed}"}


def _plain(answer: Answer | Unknown) -> object:
    match answer:
        case Unknown():
            return {"not_known": list(map(str, answer.facts))}
        case Reward():
            return dict(answer.items())
        case Tile():
            return _plain(answer.reward)
        case SilverPlate():
            return list(map(_plain, answer.tiles))
        case KomodoPosition():
            return _plain(answer.specimen)
        case Rule():
            return answer.id
        case str():
            return str(answer)
    return answer
