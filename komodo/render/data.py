"""An explanation as JSON, for a bot or a script."""

from attrs import asdict

from komodo.documents.encode import document, one_line, to_dict
from komodo.documents.guards import Document
from komodo.model.dragon import KomodoPosition
from komodo.model.plate import SilverPlate
from komodo.model.reward import Reward
from komodo.model.tile import Tile
from komodo.render.scene import plate_rows
from komodo.rulebook.rules import Rule
from komodo.scenario.notation.writer import space_word
from komodo.scenario.partial import Unknown
from komodo.scenario.runner import Report, Verdict
from komodo.scenario.script import Answer


def data(report: Report) -> str:
    position = report.scenario.position
    explanation = document(
        "explanation",
        title=report.scenario.title,
        passed=not report.failures,
        position={
            "museum": [list(map(space_word, row)) for row in position.museum.rows],
            "plate": [list(map(str, row)) for row in plate_rows(position)],
            "dragon": str(position.dragon or "?"),
        },
        actions=[_verdict(verdict) for verdict in report.verdicts],
        totals={player: _answer(total) for player, total in report.totals.items()},
    )
    return one_line(explanation) + "\n"


def _verdict(verdict: Verdict) -> Document:
    return {
        "player": verdict.turn.player,
        "action": to_dict(verdict.turn.action),
        **{question: _answer(answer) for question, answer in verdict.result.answers.items()},
        "other_readings": {
            reading: _answer(reward) for reading, reward in verdict.other_readings()
        },
        "steps": [
            {"rule": s.rule.id, "basis": s.rule.basis, "citation": s.rule.citation, "text": s.text}
            for s in verdict.result.steps
        ],
        "failures": [asdict(failure) for failure in verdict.failures],
    }


def _answer(answer: Answer | Unknown) -> object:
    match answer:
        case Unknown():
            return {"not_known": answer.facts}
        case Reward():
            return dict(answer.items())
        case Tile():
            return _answer(answer.reward)
        case SilverPlate():
            return list(map(_answer, answer.tiles))
        case KomodoPosition():
            return answer.specimen
        case Rule():
            return answer.id
    return answer
